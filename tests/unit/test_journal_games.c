// The real games raise the journal's events, and its words fit its pages. For a rare outcome the
// game's stream is wound on to a state that the rules say gives it.
#include "app/machine.h"
#include "app/remote.h"
#include "app/script.h"
#include "check.h"
#include "profile/books.h"
#include "rules/andarbahar.h"
#include "rules/baccarat.h"
#include "rules/keno.h"
#include "rules/reddog.h"
#include "rules/roulette.h"
#include "rules/scratch.h"
#include "rules/sicbo.h"
#include "rules/slots.h"
#include "rules/videopoker.h"
#include "rules/war.h"
#include "scenes/journal/goals.h"
#include "scenes/journal/notebook.h"
#include "scenes/talismans/talismans.h"

static app_t *app;
static stage_t *stage;

static void run(const char *script)
{
    CHECK_EQ(script_run_text(app, script, script), EXIT_CODE_SUCCESS);
}

static int64_t tally(const char *name)
{
    return tally_value(&stage->profile->journal, name);
}

static void check_raised(const char *event)
{
    if (!CHECK(tally(event) > 0)) {
        printf("    %s\n", event);
    }
}

static void sit_at(const char *game)
{
    char script[64];
    snprintf(script, sizeof script, "goto %s\nkey e\nwait 1000\nkey f", game);
    run(script);
}

static void wind_to(const char *game, bool (*is_wanted)(random_t random))
{
    random_t *outcomes = &machine_find_slot(app, game)->outcomes;
    while (!is_wanted(*outcomes)) {
        random_below(outcomes, 2);
    }
}

static shoe_t shuffled(random_t random, int decks)
{
    shoe_t shoe;
    shoe_shuffle(&shoe, decks, RANK_TWO, &random);
    return shoe;
}

static bool gives_sevens(random_t random)
{
    return slots_payout(slots_spin(&random), 1) == 777;
}

static bool gives_zero(random_t random)
{
    return roulette_spin(&random) == 0;
}

static bool gives_triple(random_t random)
{
    int faces[SICBO_DICE];
    dice_draw(&random, faces, SICBO_DICE);
    return faces[0] == faces[1] && faces[1] == faces[2];
}

static bool gives_five_hits(random_t random)
{
    keno_draw_t draw = keno_draw(&random);
    return keno_hits(&(keno_ticket_t){{1, 2, 3, 4, 5}, 5}, &draw, KENO_BALLS_DRAWN) == 5;
}

static bool gives_full_house(random_t random)
{
    videopoker_deal_t deal = videopoker_deal(&random);
    return videopoker_classify(deal.cards) == VIDEOPOKER_FULL_HOUSE;
}

static bool gives_bankers_nine(random_t random)
{
    shoe_t shoe = shuffled(random, BACCARAT_DECKS);
    baccarat_coup_t coup = baccarat_deal(&shoe);
    return baccarat_winner(&coup) == BACCARAT_BANKER &&
           baccarat_total(&coup, BACCARAT_BANKER, 2) == 9;
}

static bool gives_war_won(random_t random)
{
    shoe_t shoe = shuffled(random, WAR_DECKS);
    war_t war = war_deal(10, 0, &shoe);
    return war_is_tie(&war) &&
           card_rank(war.cards[WAR_PLAYER_AGAIN]) > card_rank(war.cards[WAR_DEALER_AGAIN]);
}

static bool gives_narrow_win(random_t random)
{
    shoe_t shoe = shuffled(random, REDDOG_DECKS);
    reddog_t round = reddog_deal(10, &shoe);
    return reddog_payout(&round) == 30;
}

static bool gives_thirty_cards(random_t random)
{
    shoe_t shoe = shuffled(random, 1);
    return andarbahar_deal(&shoe).count == 30;
}

static bool gives_lucky_ticket(random_t random)
{
    scratch_ticket_t ticket = scratch_issue(SCRATCH_GOLDEN_TRIPLE, scratch_price(0), &random);
    return scratch_payout(&ticket) == 5 * ticket.price;
}

static void test_a_jackpot_is_announced_only_once_it_shows(void)
{
    run("bank 500");
    sit_at("slots");
    wind_to("slots", gives_sevens);
    run("key 6\nkey space\nexpect bank == 0\nwait 700\nexpect slots.phase == playing\n"
        "expect journal.awards == 0\nexpect journal.waiting == 0\nexpect journal.slip == none\n"
        "autoplay 1\nwait 700\nexpect journal.slip == award\nexpect bank == 388500\n"
        "expect journal.award.sevens == earned\nexpect journal.award.all_in == earned\n"
        "expect journal.award.big_win == earned\nexpect journal.award.limousine == earned\n"
        "expect journal.award.jacket == earned\nexpect journal.award.first_win == earned\n"
        "expect journal.award.first_round == earned\nexpect tally.slots.triple == 1");
}

static void test_rare_outcomes_raise_their_events(void)
{
    static const struct {
        const char *game, *bets, *event;
        bool (*is_wanted)(random_t random);
    } CASES[] = {
        {"roulette", "press roulette.n0\nkey space", "roulette.zero", gives_zero},
        {"sicbo", "", "sicbo.triple", gives_triple},
        {"keno",
         "press keno.n1\npress keno.n2\npress keno.n3\npress keno.n4\npress keno.n5\nkey space",
         "keno.five", gives_five_hits},
        {"videopoker", "", "videopoker.full", gives_full_house},
        {"baccarat", "", "baccarat.nine", gives_bankers_nine},
        {"war", "", "war.victory", gives_war_won},
        {"reddog", "", "reddog.narrow", gives_narrow_win},
        {"andarbahar", "", "andarbahar.long", gives_thirty_cards},
        {"scratch", "", "scratch.fivefold", gives_lucky_ticket},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        sit_at(CASES[index].game);
        wind_to(CASES[index].game, CASES[index].is_wanted);
        run(CASES[index].bets);
        CHECK_EQ(tally(CASES[index].event), 0);
        run("autoplay 1");
        check_raised(CASES[index].event);
    }
    CHECK_EQ(tally("roulette.straight"), 1);
}

static void test_the_adviser_comes_upon_the_other_events(void)
{
    enum { MOST_ROUNDS = 100 };
    static const char *const EVENTS[][2] = {{"coin", "coin.win"},
                                            {"cups", "cups.win"},
                                            {"craps", "craps.point"},
                                            {"bingo", "bingo.win"},
                                            {"blackjack", "blackjack.natural"},
                                            {"blackjack", "blackjack.double"},
                                            {"draw", "poker.pot"},
                                            {"draw", "draw.win"},
                                            {"omaha", "poker.monster"},
                                            {"durak", "durak.win"},
                                            {"dominoes", "dominoes.win"},
                                            {"eightball", "eightball.win"},
                                            {"pyramid", "pyramid.win"},
                                            {"bowling", "bowling.strike"},
                                            {"bowling", "bowling.spare"},
                                            {"bowling", "bowling.score"},
                                            {"skillcheck", "skillcheck.landed"},
                                            {"clover", "clover.deadlines"},
                                            {"revolver", "revolver.streak"},
                                            {"revolver", "revolver.alley"},
                                            {"buckshot", "buckshot.win"},
                                            {"buckshot", "buckshot.blank"}};
    for (int index = 0; index < COUNT_OF(EVENTS); index++) {
        if (strcmp(stage->scene_id, EVENTS[index][0]) != 0) {
            sit_at(EVENTS[index][0]);
        }
        for (int round = 0; round < MOST_ROUNDS && tally(EVENTS[index][1]) == 0; round++) {
            run("autoplay 1");
        }
        check_raised(EVENTS[index][1]);
    }
    run("expect journal.award.ten_faces == earned\nexpect journal.award.many_wins == earned");
    CHECK_EQ(tally("with.draw"), tally("draw.round"));
}

// In tenths of a percent, from the rule books. Raises are fair, so red dog and war are left out.
static void test_each_bet_is_judged_by_its_true_return(void)
{
    static const struct {
        const char *game;
        int per_mille;
    } RETURNS[] = {{"slots", 947}, {"roulette", 973},   {"coin", 950},
                   {"sicbo", 972}, {"videopoker", 995}, {"baccarat", 989}};
    for (int index = 0; index < COUNT_OF(RETURNS); index++) {
        const game_book_t *book = book_find(&stage->profile->journal, RETURNS[index].game);
        CHECK_EQ((book->expected_milli + book->staked / 2) / book->staked,
                 RETURNS[index].per_mille);
    }
    CHECK_EQ(book_find(&stage->profile->journal, "cups")->judged, 0);
}

static void check_fits(font_id_t font, int width, int lines, const char *text)
{
    bool is_key = strstr(text, "journal.") || strstr(text, "awards.");
    if (!CHECK(text[0] && !is_key &&
               ui_paragraph_height(stage->ui, font, width, text) <=
                   lines * ui_line_height(stage->ui, font))) {
        printf("    \"%s\"\n", text);
    }
}

static void check_words(void)
{
    const strings_t *strings = stage->strings;
    for (int index = 0; index < ACHIEVEMENT_COUNT; index++) {
        check_fits(FONT_PEN_BOLD, 246, 1, achievement_name(stage, index));
        check_fits(FONT_PEN, PAGE_WIDTH - 58, 1, goal_of_achievement(stage, index).words.text);
    }
    for (int day = 0; day < 11 * TASKS_PER_DAY; day++) {
        tasks_open_day(&stage->profile->journal.tasks, day / TASKS_PER_DAY);
        goal_t task = goal_of_task(stage, day % TASKS_PER_DAY);
        check_fits(FONT_PEN_BOLD, PAGE_WIDTH - 34, 1, task.words.text);
        check_fits(FONT_SMALL, 246, 1, task.words.text);
    }
    for (int index = 0; index < people_count(); index++) {
        const acquaintance_t *person = people_at(index);
        check_fits(FONT_PEN, 94, 1, words_for(strings, "bestiary", person->id, "name"));
        check_fits(FONT_PEN, 180, 3, words_for(strings, "bestiary", person->id, "where"));
        for (int habit = 1; habit <= person->habit_count; habit++) {
            check_fits(FONT_PEN, PAGE_WIDTH - 23, 2,
                       words_numbered(strings, "bestiary", person->id, habit));
        }
    }
    for (talisman_t talisman = 0; talisman < TALISMAN_COUNT; talisman++) {
        check_fits(FONT_PEN, PAGE_WIDTH, 4, talisman_effect(stage, talisman).text);
    }
    for (const place_t *place = stage->places; place < stage->places + stage->place_count;
         place++) {
        if (place->is_game) {
            check_fits(FONT_PEN, 200, 1, words_for(strings, "journal.game", place->id, NULL));
        }
    }
}

static void test_every_entry_has_words_that_fit_in_both_languages(void)
{
    for (language_t language = 0; language < LANGUAGE_COUNT; language++) {
        strings_set_language(stage->strings, language);
        check_words();
    }
}

int main(void)
{
    app = app_create(&(app_options_t){.is_scripted = true, .seed = 1});
    stage = app_stage(app);
    RUN(test_a_jackpot_is_announced_only_once_it_shows);
    RUN(test_rare_outcomes_raise_their_events);
    RUN(test_the_adviser_comes_upon_the_other_events);
    RUN(test_each_bet_is_judged_by_its_true_return);
    RUN(test_every_entry_has_words_that_fit_in_both_languages);
    app_destroy(app);
    return check_finish();
}
