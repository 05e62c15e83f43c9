// kazik-rules: puts questions to the game's own rules, one query a line and one answer to each.
// A game adds a file of queries and lists it in main.c.
#ifndef REFEREE_REFEREE_H
#define REFEREE_REFEREE_H
#include "base/common.h"

enum { LINE_CAPACITY = 1024 };

typedef struct {
    char *words; // Those after the query's name that have not been taken yet.
    char answer[LINE_CAPACITY];
} query_t;

// False makes the answer an error. Words left over afterwards are an error too.
typedef bool answer_function_t(query_t *query);

typedef struct {
    const char *name; // NULL ends a list.
    answer_function_t *answer;
} query_kind_t;

extern const query_kind_t machine_queries[];
extern const query_kind_t clover_queries[];
extern const query_kind_t poker_queries[];
extern const query_kind_t poker_match_queries[];
extern const query_kind_t durak_queries[];
extern const query_kind_t roulette_queries[];
extern const query_kind_t house_card_queries[];
extern const query_kind_t scratch_queries[];
extern const query_kind_t dice_queries[];
extern const query_kind_t pool_queries[];
extern const query_kind_t draw_queries[];
extern const query_kind_t bowling_queries[];

// Both replace the answer. `refuse` returns false, so a query can end in `return refuse(...)`.
bool reply(query_t *query, const char *pattern, ...) PRINTF_LIKE(2, 3);
bool refuse(query_t *query, const char *reason);
// Takes the next word as a decimal number in the range, or refuses.
bool take_number(query_t *query, int lowest, int highest, int *number);
#endif
