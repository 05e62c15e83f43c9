// The one place where chips move. A round opens with a debit and settles exactly once.
#ifndef PROFILE_LEDGER_H
#define PROFILE_LEDGER_H
#include "base/common.h"

enum { BANK_CAP = 1000000000, STARTING_BANK = 2000 };
enum { LEDGER_MOST_OPEN_ROUNDS = 64, GAME_ID_CAPACITY = 24 };

// Saved with the profile, so that the next launch can settle a round that was never finished.
typedef struct {
    char game[GAME_ID_CAPACITY];
    int64_t stake;
    int64_t leaving_pays; // The gross payout of leaving now.
} open_round_t;

// Anyone may read the fields; only these functions change them.
typedef struct {
    int64_t bank;
    int64_t debits, credits, rounds; // Since ledger_set_bank. Not saved.
    open_round_t open[LEDGER_MOST_OPEN_ROUNDS];
    int open_count;
    uint32_t revision; // Grows with every change, which is how the saver notices one.
} ledger_t;

// Sets the bank and restarts the counts of debits, credits and rounds.
void ledger_set_bank(ledger_t *ledger, int64_t bank);
// Debits the price of something bought. Refuses, changing nothing, if the bank does not cover it.
bool ledger_spend(ledger_t *ledger, int64_t price);
// Credits chips that no round has won, and returns them: all, or fewer at the cap.
int64_t ledger_earn(ledger_t *ledger, int64_t chips);
// Debits the stake. Refuses, changing nothing, if the bank does not cover it or the game already
// has an open round.
bool ledger_open_round(ledger_t *ledger, const char *game, int64_t stake, int64_t leaving_pays);
// Debits more for the game's round, opening one if there is none. Refuses as opening does.
bool ledger_raise(ledger_t *ledger, const char *game, int64_t chips, int64_t leaving_pays);
// The game's open round, or NULL. Without one, the next three do nothing.
const open_round_t *ledger_round(const ledger_t *ledger, const char *game);
void ledger_set_leaving(ledger_t *ledger, const char *game, int64_t leaving_pays);
// Pays part of a round that stays open: both its stake and what leaving pays go down. Returns the
// chips credited.
int64_t ledger_pay_part(ledger_t *ledger, const char *game, int64_t stake, int64_t payout);
// Settles as `ledger_settle` does, without counting a round.
int64_t ledger_close(ledger_t *ledger, const char *game, int64_t payout);
// For a round that has no record of its own, such as one hand of many played from a buy-in.
void ledger_count_round(ledger_t *ledger);
// Closes the game's round and returns the chips credited: the gross payout, or less at the cap.
// Without an open round it does nothing and returns 0.
int64_t ledger_settle(ledger_t *ledger, const char *game, int64_t payout);
// Settles every open round as leaving it would, and returns the chips credited.
int64_t ledger_settle_all(ledger_t *ledger);
// What ledger_settle_all would return.
int64_t ledger_pending(const ledger_t *ledger);
uint64_t ledger_hash(const ledger_t *ledger, uint64_t hash);
#endif
