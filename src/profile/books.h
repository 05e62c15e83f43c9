// Each game's books: what was staked and paid, and what should have been paid on average.
#ifndef PROFILE_BOOKS_H
#define PROFILE_BOOKS_H
#include "profile/journal.h"

enum { WHOLE_RETURN_PPM = 1000000, RETURN_UNKNOWN = -1 };

// A decided bet. `return_ppm` is its true return in millionths, or RETURN_UNKNOWN.
void books_add_bet(journal_t *journal, const char *game, int64_t stake, int64_t gross,
                   int return_ppm);
// After a round: keeps its best win, and adds a point to every graph that it has moved.
// `unsettled` is a gain or loss that no bet has brought to the books yet.
void books_close_round(journal_t *journal, const char *game, int64_t net, int64_t unsettled,
                       int64_t bank);

int64_t book_net(const game_book_t *book);
int64_t book_expected_net(const game_book_t *book);
#endif
