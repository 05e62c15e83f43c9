// Chips move once, and none appear or vanish.
#include "base/random.h"
#include "check.h"
#include "profile/card_backs.h"

static ledger_t ledger_with(int64_t bank)
{
    ledger_t ledger = {0};
    ledger_set_bank(&ledger, bank);
    return ledger;
}

static void test_a_round_is_debited_once_and_settled_once(void)
{
    ledger_t ledger = ledger_with(2000);
    CHECK(ledger_open_round(&ledger, "scratch", 50, 150));
    CHECK(!ledger_open_round(&ledger, "scratch", 50, 0));
    CHECK_EQ(ledger.bank, 1950);
    CHECK_EQ(ledger_pending(&ledger), 150);
    CHECK_EQ(ledger_settle(&ledger, "scratch", 150), 150);
    CHECK_EQ(ledger_settle(&ledger, "scratch", 150), 0);
    CHECK_EQ(ledger.bank, 2100);
    CHECK_EQ(ledger.rounds, 1);
}

static void test_a_refused_stake_changes_nothing(void)
{
    ledger_t ledger = ledger_with(49);
    uint32_t revision = ledger.revision;
    CHECK(!ledger_open_round(&ledger, "scratch", 50, 0));
    CHECK(!ledger_open_round(&ledger, "scratch", -1, 0));
    CHECK(ledger.bank == 49 && ledger.debits == 0 && ledger.revision == revision);
    CHECK(ledger_open_round(&ledger, "scratch", 49, 0));
}

static void test_credits_stop_at_the_cap(void)
{
    ledger_t ledger = ledger_with(BANK_CAP);
    CHECK(ledger_open_round(&ledger, "scratch", 50, 1250));
    CHECK_EQ(ledger_pending(&ledger), 50);
    CHECK_EQ(ledger_settle(&ledger, "scratch", INT64_MAX), 50);
    CHECK_EQ(ledger.bank, 1000000000);
}

static void test_interleaved_games_keep_the_books(void)
{
    static const char *const GAMES[] = {"scratch", "slots", "keno"};
    enum { START = 100000 };
    random_t random = random_stream(1, "ledger");
    ledger_t ledger = ledger_with(START);
    int owed[COUNT_OF(GAMES)] = {0};
    for (int step = 0; step < 5000; step++) {
        int game = random_below(&random, COUNT_OF(GAMES));
        int payout = random_below(&random, 100);
        if (ledger_open_round(&ledger, GAMES[game], 50, payout)) {
            owed[game] = payout;
        } else {
            CHECK_EQ(ledger_settle(&ledger, GAMES[game], owed[game]), owed[game]);
            owed[game] = 0;
        }
        CHECK_EQ(ledger_pending(&ledger), owed[0] + owed[1] + owed[2]);
        CHECK_EQ(ledger.bank, START - ledger.debits + ledger.credits);
        CHECK_EQ(ledger.debits, 50 * (ledger.rounds + ledger.open_count));
    }
}

static void test_a_card_back_is_paid_for_once_and_only_then_equipped(void)
{
    static profile_t profile;
    profile_start(&profile, "Аня");
    CHECK(card_back_is_owned(&profile, 0) && !card_back_equip(&profile, 12));
    CHECK(!card_back_buy(&profile, 12, 2001) && !card_back_buy(&profile, 13, 1));
    CHECK(card_back_buy(&profile, 12, 800) && !card_back_buy(&profile, 12, 800));
    CHECK(card_back_equip(&profile, 12));
    CHECK_EQ(card_back_equipped(&profile), 12);
    CHECK(profile.ledger.bank == 1200 && profile.ledger.debits == 800);
}

int main(void)
{
    RUN(test_a_card_back_is_paid_for_once_and_only_then_equipped);
    RUN(test_a_round_is_debited_once_and_settled_once);
    RUN(test_a_refused_stake_changes_nothing);
    RUN(test_credits_stop_at_the_cap);
    RUN(test_interleaved_games_keep_the_books);
    return check_finish();
}
