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

int64_t ledger_earn(ledger_t *ledger, int64_t chips)
{
    int64_t credited = at_most(chips, BANK_CAP - ledger->bank);
    ledger->bank += credited;
    ledger->credits += credited;
    ledger->revision++;
    return credited;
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

bool ledger_raise(ledger_t *ledger, const char *game, int64_t chips, int64_t leaving_pays)
{
    int index = find_round(ledger, game);
    if (index < 0) {
        return ledger_open_round(ledger, game, chips, leaving_pays);
    }
    if (!ledger_spend(ledger, chips)) {
        return false;
    }
    ledger->open[index].stake = at_most(ledger->open[index].stake + chips, BANK_CAP);
    ledger_set_leaving(ledger, game, leaving_pays);
    return true;
}

const open_round_t *ledger_round(const ledger_t *ledger, const char *game)
{
    int index = find_round(ledger, game);
    return index < 0 ? NULL : &ledger->open[index];
}

void ledger_set_leaving(ledger_t *ledger, const char *game, int64_t leaving_pays)
{
    int index = find_round(ledger, game);
    leaving_pays = at_most(leaving_pays, BANK_CAP);
    if (index >= 0 && ledger->open[index].leaving_pays != leaving_pays) {
        ledger->open[index].leaving_pays = leaving_pays;
        ledger->revision++;
    }
}

int64_t ledger_pay_part(ledger_t *ledger, const char *game, int64_t stake, int64_t payout)
{
    int index = find_round(ledger, game);
    if (index < 0) {
        return 0;
    }
    open_round_t *round = &ledger->open[index];
    round->stake = at_most(round->stake - stake, BANK_CAP);
    round->leaving_pays = at_most(round->leaving_pays - at_most(payout, BANK_CAP), BANK_CAP);
    return ledger_earn(ledger, payout);
}

int64_t ledger_close(ledger_t *ledger, const char *game, int64_t payout)
{
    int index = find_round(ledger, game);
    int64_t credited = ledger_pay_part(ledger, game, 0, payout);
    if (index >= 0) {
        ledger->open[index] = ledger->open[--ledger->open_count];
    }
    return credited;
}

void ledger_count_round(ledger_t *ledger)
{
    ledger->rounds++;
}

int64_t ledger_settle(ledger_t *ledger, const char *game, int64_t payout)
{
    ledger->rounds += find_round(ledger, game) >= 0;
    return ledger_close(ledger, game, payout);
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
