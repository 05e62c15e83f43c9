// Debits, credits and the records of open rounds.
#include "profile/ledger.h"

#include "base/hash.h"

#include <string.h>

static int64_t at_most(int64_t chips, int64_t limit)
{
    if (chips < 0) {
        return 0;
    }
    return chips < limit ? chips : limit;
}

static int find_round(const ledger_t *ledger, const char *game)
{
    for (int index = 0; index < ledger->open_count; index++) {
        if (strcmp(ledger->open[index].game, game) == 0) {
            return index;
        }
    }
    return -1;
}

void ledger_set_bank(ledger_t *ledger, int64_t bank)
{
    bank = at_most(bank, BANK_CAP);
    ledger->revision += bank != ledger->bank;
    ledger->bank = bank;
    ledger->debits = ledger->credits = ledger->rounds = 0;
}

bool ledger_spend(ledger_t *ledger, int64_t price)
{
    if (price < 0 || price > ledger->bank) {
        return false;
    }
    ledger->bank -= price;
    ledger->debits += price;
    ledger->revision++;
    return true;
}

bool ledger_open_round(ledger_t *ledger, const char *game, int64_t stake, int64_t leaving_pays)
{
    if (find_round(ledger, game) >= 0 || ledger->open_count == LEDGER_MOST_OPEN_ROUNDS ||
        strlen(game) >= GAME_ID_CAPACITY || !ledger_spend(ledger, stake)) {
        return false;
    }
    open_round_t *round = &ledger->open[ledger->open_count++];
    *round = (open_round_t){.stake = stake, .leaving_pays = at_most(leaving_pays, BANK_CAP)};
    memcpy(round->game, game, strlen(game) + 1);
    return true;
}

int64_t ledger_settle(ledger_t *ledger, const char *game, int64_t payout)
{
    int index = find_round(ledger, game);
    if (index < 0) {
        return 0;
    }
    ledger->open[index] = ledger->open[--ledger->open_count];
    int64_t credited = at_most(payout, BANK_CAP - ledger->bank);
    ledger->bank += credited;
    ledger->credits += credited;
    ledger->rounds++;
    ledger->revision++;
    return credited;
}

int64_t ledger_settle_all(ledger_t *ledger)
{
    int64_t credited = 0;
    while (ledger->open_count > 0) {
        credited += ledger_settle(ledger, ledger->open[0].game, ledger->open[0].leaving_pays);
    }
    return credited;
}

int64_t ledger_pending(const ledger_t *ledger)
{
    ledger_t copy = *ledger;
    return ledger_settle_all(&copy);
}

uint64_t ledger_hash(const ledger_t *ledger, uint64_t hash)
{
    hash = hash_integer(hash, ledger->bank);
    hash = hash_integer(hash, ledger->debits);
    hash = hash_integer(hash, ledger->credits);
    hash = hash_integer(hash, ledger->rounds);
    for (int index = 0; index < ledger->open_count; index++) {
        hash = hash_text(hash, ledger->open[index].game);
        hash = hash_integer(hash, ledger->open[index].stake);
        hash = hash_integer(hash, ledger->open[index].leaving_pays);
    }
    return hash;
}
