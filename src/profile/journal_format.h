// The journal's records in a save; docs/saves.md describes them.
#ifndef PROFILE_JOURNAL_FORMAT_H
#define PROFILE_JOURNAL_FORMAT_H
#include "base/text_builder.h"
#include "profile/journal.h"

void journal_encode(const journal_t *journal, text_builder_t *text);
// False for a record of another kind, and for one that this release would not have written.
bool journal_read_record(journal_t *journal, const char *kind, char *words);
#endif
