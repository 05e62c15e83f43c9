// One file of strings: one group in one language.
#ifndef ASSETS_STRING_TABLE_H
#define ASSETS_STRING_TABLE_H
#include "assets/store.h"

typedef struct string_table string_table_t;

// NULL if there is no valid file.
const string_table_t *string_table_load(asset_store_t *assets, const char *group,
                                        const char *language_code);
// NULL if the key is unknown. The braces of the text are balanced and never nested.
const char *string_table_find(const string_table_t *table, const char *key);
#endif
