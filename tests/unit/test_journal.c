// The journal's arithmetic: achievements, tasks under a wandering clock, ranks, books and saves.
#include "base/calendar.h"
#include "base/random.h"
#include "check.h"
#include "profile/books.h"
#include "profile/progress.h"
#include "profile/save_format.h"

enum { FRIDAY = 10452 }; // 14 August 1998: 28 years, 7 leap days and 225 days after 1970 began.

static profile_t profile, loaded;
static journal_t *const journal = &profile.journal;
static char buffer[SAVE_CAPACITY];

static void start(void)
{
    profile_start(&profile, "Test");
    tasks_open_day(&journal->tasks, FRIDAY);
}

static void relaunch(void)
{
    int64_t sequence = 0;
    problem_t problem;
    CHECK_EQ(save_decode(save_encode(&profile, 1, buffer), &loaded, &sequence, &problem),
             SAVE_VALID);
    profile = loaded;
}

static void play_round(const char *game, int64_t staked, int64_t gross)
{
    progress_round(journal, (round_report_t){game, staked, gross, 1000 + gross, 0, 0});
}

static void test_the_calendar(void)
{
    CHECK_EQ(calendar_day((date_t){1970, 1, 1}), 0);
    CHECK_EQ(calendar_day((date_t){1998, 8, 14}), FRIDAY);
    CHECK_EQ(calendar_day((date_t){1601, 1, 1}), -134774); // 11,644,473,600 seconds.
    CHECK(calendar_is_valid((date_t){2000, 2, 29}) && !calendar_is_valid((date_t){2100, 2, 29}));
    for (int day = -134774; day < 10000000; day += day < 50000 ? 53 : 99991) {
        CHECK(calendar_is_valid(calendar_date(day)));
        CHECK_EQ(calendar_day(calendar_date(day)), day);
    }
}

// One step towards a tally, by the calls that the games make.
static void step_towards(const char *tally, int step, int goal)
{
    char name[GAME_ID_CAPACITY];
    snprintf(name, sizeof name, "new%d", step);
    const char *suffix = strchr(tally, '.');
    if (strchr(tally, ' ')) {
        static const char *const POKERS[] = {"holdem", "omaha", "stud", "draw"};
        play_round(POKERS[step - 1], 10, 20);
    } else if (suffix && (strcmp(suffix, ".win") == 0 || strcmp(suffix, ".round") == 0)) {
        snprintf(name, sizeof name, "%.*s", (int)(suffix - tally), tally);
        play_round(name, 10, 20);
    } else if (strstr("round win streak", tally)) {
        play_round("coin", 10, 19);
    } else if (strncmp(tally, "games", strlen("games")) == 0) {
        play_round(name, 10, 20);
    } else if (strcmp(tally, "multiple") == 0) {
        play_round("keno", 10, INT64_C(10) * step);
    } else if (strcmp(tally, "all_in") == 0) {
        progress_round(journal, (round_report_t){"coin", 500, 950, 950, 0, 0});
    } else if (strcmp(tally, "people") == 0) {
        progress_meet(journal, name);
    } else if (strcmp(tally, "task") == 0) {
        tasks_open_day(&journal->tasks, FRIDAY + step);
        for (int count = 0; count < task_of_day(FRIDAY + step, 0)->goal; count++) {
            progress_count(journal, task_of_day(FRIDAY + step, 0)->tally);
        }
    } else if (strcmp(tally, "bank") != 0) {
        progress_count(journal, tally);
    } else if (step >= goal - 1) {
        progress_round(journal, (round_report_t){"coin", 10, 0, step, 0, 0});
    }
}

static void test_each_achievement_is_earned_at_its_goal_and_pays_once(void)
{
    for (int index = 0; index < ACHIEVEMENT_COUNT; index++) {
        const aim_t *aim = &achievements[index];
        start();
        CHECK(aim->reward >= 50 && aim->reward <= 5000);
        for (int step = 1; step < aim->goal; step++) {
            step_towards(aim->tally, step, aim->goal);
        }
        CHECK_EQ(achievement_progress(journal, index), aim->goal - 1);
        CHECK(!reward_claim(&profile, index));
        step_towards(aim->tally, aim->goal, aim->goal);
        relaunch();
        CHECK_EQ(profile.ledger.bank, STARTING_BANK);
        CHECK(reward_claim(&profile, index));
        relaunch();
        CHECK(!reward_claim(&profile, index));
        CHECK_EQ(profile.ledger.bank, STARTING_BANK + aim->reward);
    }
}

static void test_a_full_bank_leaves_a_reward_waiting(void)
{
    start();
    play_round("coin", 10, 0);
    ledger_set_bank(&profile.ledger, BANK_CAP - 49);
    CHECK(!reward_claim(&profile, 0));
    ledger_set_bank(&profile.ledger, BANK_CAP - 50);
    CHECK(reward_claim(&profile, 0));
}

static void test_a_loss_ends_a_streak_and_a_push_does_not(void)
{
    start();
    for (const char *result = "wwwlwwpwwlw"; *result; result++) {
        play_round("blackjack", 10, *result == 'w' ? 20 : *result == 'p' ? 10 : 0);
    }
    CHECK_EQ(tally_value(journal, "streak"), 4);
}

static void test_leaving_earns_neither_renown_nor_a_task(void)
{
    start();
    progress_round_left(journal, (round_report_t){"dominoes", 10, 0, 1990, 0, 0});
    progress_round_left(journal, (round_report_t){"holdem", 200, 260, 2050, 0, 0});
    CHECK_EQ(tally_value(journal, "round") + tally_value(journal, "win"), 0);
    CHECK_EQ(tally_value(journal, "renown"), 0);
}

static void test_what_is_foreseen_waits_for_its_own_game(void)
{
    start();
    progress_foresee(journal, "scratch.fivefold");
    progress_foresee(journal, "slots.sevens");
    relaunch();
    play_round("slots", 10, 7770);
    CHECK_EQ(tally_value(journal, "slots.sevens"), 1);
    CHECK_EQ(tally_value(journal, "scratch.fivefold"), 0);
    progress_round_left(journal, (round_report_t){"scratch", 50, 250, 9000, 0, 0});
    play_round("scratch", 50, 0);
    CHECK_EQ(tally_value(journal, "scratch.fivefold"), 1);
}

static void test_ranks_come_with_renown_but_the_last_does_not(void)
{
    start();
    for (int rank = RANK_FIRST + 1; rank <= RANK_LAST; rank++) {
        progress_best(journal, "renown", ranks_threshold(rank) - 1);
        CHECK_EQ(ranks_held(journal), rank - 1);
        CHECK_EQ(tally_value(journal, "final.open"), 0);
        progress_best(journal, "renown", ranks_threshold(rank));
        CHECK_EQ(ranks_held(journal), min_int(rank, RANK_LAST - 1));
    }
    CHECK_EQ(tally_value(journal, "final.open"), 1);
    progress_best(journal, "rank", RANK_LAST);
    play_round("coin", 5000, 0);
    CHECK_EQ(ranks_held(journal), RANK_LAST);
}

static void test_every_day_has_a_free_task_and_none_with_a_gun(void)
{
    for (int day = -800; day < 800; day++) {
        for (int slot = 0; slot < TASKS_PER_DAY; slot++) {
            const aim_t *task = task_of_day(day, slot);
            CHECK(task->reward >= 200 && task->reward <= 500);
            CHECK(!strstr(task->tally, "revolver") && !strstr(task->tally, "buckshot"));
            CHECK(task != task_of_day(day + 1, slot));
        }
        CHECK(strstr("talk bowling.round bowling.strike bowling.spare cabaret.number rooftop.stay "
                     "skillcheck.practice",
                     task_of_day(day, TASK_WITHOUT_STAKE)->tally) != NULL);
    }
}

// Returns the chips that the task has newly earned.
static int64_t do_task(int day, int slot)
{
    tasks_open_day(&journal->tasks, day);
    int64_t before = reward_waiting(journal, REWARD_FIRST_TASK + slot);
    for (int count = 0; count < task_of_day(day, slot)->goal; count++) {
        progress_count(journal, task_of_day(day, slot)->tally);
    }
    return reward_waiting(journal, REWARD_FIRST_TASK + slot) - before;
}

static void claim_tasks(void)
{
    for (int reward = REWARD_FIRST_TASK; reward < REWARD_COUNT; reward++) {
        reward_claim(&profile, reward);
    }
}

// Over few days each task pays exactly once; over more than the record holds, at most once.
static void test_no_wandering_of_the_clock_pays_twice_or_loses_a_reward(void)
{
    enum { MOST_DAYS = 600 };
    for (int days = 40; days <= MOST_DAYS; days += MOST_DAYS - 40) {
        bool is_done[MOST_DAYS][TASKS_PER_DAY] = {{false}};
        random_t random = random_stream(1, "clock");
        int64_t earned = 0;
        start();
        for (int visit = 0; visit < 900; visit++) {
            int day = random_below(&random, days);
            int slot = random_below(&random, TASKS_PER_DAY);
            int64_t chips = do_task(FRIDAY + day, slot);
            CHECK(is_done[day][slot] ? chips == 0 : chips > 0 || days > JOURNAL_MOST_SPANS);
            is_done[day][slot] = true;
            earned += chips;
            if (visit % 5 == 0) {
                claim_tasks();
            }
            if (visit % 61 == 0) {
                relaunch();
            }
        }
        claim_tasks();
        CHECK_EQ(profile.ledger.bank, STARTING_BANK + earned);
    }
}

static void test_a_year_spent_far_ahead_shuts_no_real_day(void)
{
    enum { AHEAD = FRIDAY + 40 * 365, YEAR = 365 };
    start();
    CHECK(do_task(FRIDAY, 0) > 0);
    for (int day = 0; day < YEAR; day++) {
        CHECK(do_task(AHEAD + day, 0) > 0);
    }
    for (int day = 1; day < 2 * YEAR; day += 1 + day % 3) {
        CHECK(do_task(FRIDAY + day, 0) > 0);
    }
    CHECK_EQ(do_task(FRIDAY, 0) + do_task(AHEAD, 0) + do_task(AHEAD + YEAR - 1, 0), 0);
}

static void test_expectation_counts_only_bets_with_a_known_return(void)
{
    start();
    for (int spin = 0; spin < 37; spin++) {
        books_add_bet(journal, "roulette", 100, spin == 0 ? 3600 : 0, 972973);
    }
    books_add_bet(journal, "durak", 500, 1000, RETURN_UNKNOWN);
    CHECK_EQ(book_expected_net(&journal->house), -100);
    CHECK_EQ(book_net(&journal->house), -100);
    CHECK_EQ(book_net(book_find(journal, "durak")), 500);
}

static void test_a_graph_keeps_evenly_spaced_samples_of_its_whole_history(void)
{
    start();
    for (int round = 1; round <= 1000; round++) {
        books_close_round(journal, "coin", 0, 0, round);
        const trace_t *trace = &journal->bank;
        CHECK_EQ((trace->count << trace->doublings) + trace->skipped, round);
        for (int sample = 0; sample < trace->count; sample++) {
            CHECK_EQ(trace->samples[sample], (sample + 1) << trace->doublings);
        }
    }
}

static void fill_books(void)
{
    char name[GAME_ID_CAPACITY];
    for (int index = 0; index <= JOURNAL_MOST_GAMES; index++) {
        snprintf(name, sizeof name, "%0*d", GAME_ID_CAPACITY - 1, index);
        for (int round = 0; round < TRACE_MOST_SAMPLES; round++) {
            books_add_bet(journal, name, INT64_C(5) * BANK_CAP, 0, 1);
            books_close_round(journal, name, BANK_CAP, 0, BANK_CAP);
        }
    }
}

static void test_the_fullest_journal_comes_back_whole(void)
{
    char name[PROFILE_KEY_CAPACITY];
    start();
    for (int day = 0; day < JOURNAL_MOST_SPANS; day++) {
        do_task(10000000 + 2 * day, 0);
    }
    fill_books();
    for (int index = 0; index < PROFILE_MOST_NUMBERS; index++) {
        snprintf(name, sizeof name, "%0*d", PROFILE_KEY_CAPACITY - 1, index);
        profile_set_number(&profile, name, -INT64_MAX);
        const char *shorter = name + PROFILE_KEY_CAPACITY - JOURNAL_NAME_CAPACITY;
        tally_raise(journal, shorter, INT64_MAX / 4);
        progress_foresee(journal, shorter);
        ledger_open_round(&profile.ledger, name + PROFILE_KEY_CAPACITY - GAME_ID_CAPACITY, 1,
                          BANK_CAP);
    }
    static char first[SAVE_CAPACITY];
    bytes_t save = save_encode(&profile, 1, first);
    relaunch();
    CHECK_EQ(journal->tally_count, JOURNAL_MOST_TALLIES);
    CHECK_EQ(journal->games[JOURNAL_MOST_GAMES - 1].net.samples[TRACE_MOST_SAMPLES - 1], INT32_MIN);
    CHECK_EQ(journal->tasks.span_count, JOURNAL_MOST_SPANS);
    CHECK(save_encode(&profile, 1, buffer).size == save.size && !memcmp(first, buffer, save.size));
}

int main(void)
{
    RUN(test_the_calendar);
    RUN(test_each_achievement_is_earned_at_its_goal_and_pays_once);
    RUN(test_a_full_bank_leaves_a_reward_waiting);
    RUN(test_a_loss_ends_a_streak_and_a_push_does_not);
    RUN(test_leaving_earns_neither_renown_nor_a_task);
    RUN(test_what_is_foreseen_waits_for_its_own_game);
    RUN(test_ranks_come_with_renown_but_the_last_does_not);
    RUN(test_every_day_has_a_free_task_and_none_with_a_gun);
    RUN(test_no_wandering_of_the_clock_pays_twice_or_loses_a_reward);
    RUN(test_a_year_spent_far_ahead_shuts_no_real_day);
    RUN(test_expectation_counts_only_bets_with_a_known_return);
    RUN(test_a_graph_keeps_evenly_spaced_samples_of_its_whole_history);
    RUN(test_the_fullest_journal_comes_back_whole);
    return check_finish();
}
