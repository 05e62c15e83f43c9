// Whatever is drawn and whoever asks, the teller has words for it, and her facts are true.
#include "check.h"

#include "assets/strings.h"
#include "hall_fixture.h"
#include "scenes/fortune/reading.h"

static strings_t *strings;
static profile_t profile;

static void check_is_written(teller_line_t line)
{
    CHECK(strcmp(strings_get_in(strings, LANGUAGE_RUSSIAN, line.key), line.key) != 0);
    CHECK(strcmp(strings_get_in(strings, LANGUAGE_ENGLISH, line.key), line.key) != 0);
}

static void test_every_spread_has_its_lines(void)
{
    random_t random = {1};
    for (int spread = 0; spread < OMEN_COUNT * OMEN_COUNT * OMEN_COUNT; spread++) {
        int omens[] = {spread % OMEN_COUNT, spread / OMEN_COUNT % OMEN_COUNT,
                       spread / (OMEN_COUNT * OMEN_COUNT)};
        check_is_written(reading_of_card(omens[0], omens[1] % SPREAD_SIZE));
        check_is_written(reading_verdict(omens, &random));
    }
}

static void check_fact(int turn, const char *key, int64_t number, const char *game)
{
    teller_line_t line = reading_of_history(&profile, turn);
    check_is_written(line);
    CHECK_TEXT(line.key, key);
    CHECK_EQ(line.number, number);
    CHECK_TEXT(line.game, game);
}

static void test_she_tells_only_what_is_in_the_books(void)
{
    profile_start(&profile, "A");
    check_fact(0, "fortune.history.blank", 0, "");
    check_fact(1, "fortune.history.bank", 2000, "");

    book_open(&profile.journal, "coin")->staked = 700;
    game_book_t *keno = book_open(&profile.journal, "keno");
    keno->staked = 100;
    keno->paid = 400;
    keno->best_net = 350;
    tally_raise(&profile.journal, "coin.round", 14);
    tally_raise(&profile.journal, "bar.drink", 3);
    ledger_set_bank(&profile.ledger, 0);
    check_fact(0, "fortune.history.worst", 700, "coin");
    check_fact(1, "fortune.history.peak", 350, "keno");
    check_fact(2, "fortune.history.habit", 14, "coin");
    check_fact(3, "fortune.history.kindest", 300, "keno");
    check_fact(4, "fortune.history.poor", 0, "");
    check_fact(5, "fortune.history.drinks", 3, "");
    check_fact(6, "fortune.history.worst", 700, "coin");
}

int main(void)
{
    arena_t arena = {0};
    asset_store_t *store = asset_store_create(NULL, (reporter_t){fail_on_report, NULL});
    strings = strings_create(store, &arena);
    strings_add_group(strings, "fortune");
    RUN(test_every_spread_has_its_lines);
    RUN(test_she_tells_only_what_is_in_the_books);
    asset_store_destroy(store);
    arena_release(&arena);
    return check_finish();
}
