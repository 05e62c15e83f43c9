// Turns events into progress, and pays claims.
#include "profile/progress.h"

#include "profile/books.h"

#include <string.h>

enum { LEAST_ALL_IN = 500 };

static void add(journal_t *journal, const char *name, int64_t amount)
{
    tally_raise(journal, name, tally_value(journal, name) + amount);
}

static void count(journal_t *journal, const char *event)
{
    add(journal, event, 1);
    int finished = tasks_note(&journal->tasks, event);
    add(journal, "task", finished);
    add(journal, "renown", (int64_t)finished * RENOWN_FOR_TASK);
}

static void award(journal_t *journal)
{
    for (int index = 0; index < ACHIEVEMENT_COUNT; index++) {
        const aim_t *aim = &achievements[index];
        if (achievement_progress(journal, index) == aim->goal &&
            achievement_state(journal, index) == AIM_OPEN &&
            achievement_advance(journal, index, AIM_EARNED)) {
            add(journal, "renown", ranks_renown_for_achievement(aim->reward));
        }
    }
    ranks_promote(journal);
}

void progress_count(journal_t *journal, const char *event)
{
    count(journal, event);
    award(journal);
}

void progress_best(journal_t *journal, const char *event, int64_t value)
{
    tally_raise(journal, event, value);
    award(journal);
}

void progress_foresee(journal_t *journal, const char *event)
{
    if (journal->foreseen_count < JOURNAL_MOST_FORESEEN) {
        utf8_copy(journal->foreseen[journal->foreseen_count++], JOURNAL_NAME_CAPACITY, event);
        journal->revision++;
    }
}

static void reveal(journal_t *journal, const char *game)
{
    tally_name_t prefix = tally_name(game, "");
    int kept = 0;
    for (int index = 0; index < journal->foreseen_count; index++) {
        const char *event = journal->foreseen[index];
        if (strncmp(event, prefix.text, strlen(prefix.text)) == 0) {
            progress_count(journal, event);
        } else {
            memmove(journal->foreseen[kept++], event, JOURNAL_NAME_CAPACITY);
        }
    }
    journal->foreseen_count = kept;
}

void progress_meet(journal_t *journal, const char *person)
{
    tally_name_t met = tally_name("met", person);
    if (tally_value(journal, met.text) == 0 && tally_raise(journal, met.text, 1)) {
        add(journal, "renown", RENOWN_FOR_PERSON);
        progress_count(journal, "people");
    }
}

// Counts "round" and "GAME.round", say, and in `variety` the games that have had one.
static void count_for_game(journal_t *journal, const char *game, const char *what,
                           const char *variety)
{
    tally_name_t event = tally_name(game, what);
    bool is_game = strcmp(game, "tournament") != 0;
    add(journal, variety, is_game && tally_value(journal, event.text) == 0);
    count(journal, event.text);
    count(journal, what);
}

static void count_win(journal_t *journal, round_report_t round)
{
    count_for_game(journal, round.game, "win", "games_won");
    int64_t wins = tally_value(journal, "win");
    tally_raise(journal, "streak", wins - tally_value(journal, "wins_before_streak"));
    if (round.staked > 0) {
        tally_raise(journal, "multiple", round.gross / round.staked);
    }
    add(journal, "all_in", round.staked >= LEAST_ALL_IN && round.bank == round.gross);
}

static void close_round(journal_t *journal, round_report_t round)
{
    reveal(journal, round.game);
    if (round.gross > round.staked) {
        count_win(journal, round);
    } else if (round.gross < round.staked) {
        tally_raise(journal, "wins_before_streak", tally_value(journal, "win"));
    }
    books_close_round(journal, round.game, round.gross - round.staked, round.stack - round.buy_in,
                      round.bank + round.stack);
    progress_best(journal, "bank", round.bank);
}

void progress_round(journal_t *journal, round_report_t round)
{
    count_for_game(journal, round.game, "round", "games");
    add(journal, "renown", ranks_renown_for_round(round.game));
    close_round(journal, round);
}

void progress_round_left(journal_t *journal, round_report_t round)
{
    if (game_is_poker(round.game)) { // Its hands have been counted one by one.
        round.staked = round.gross = 0;
    }
    if (round.gross > round.staked) {
        count_for_game(journal, round.game, "round", "games");
    }
    close_round(journal, round);
}

int64_t reward_waiting(const journal_t *journal, int reward)
{
    const task_book_t *tasks = &journal->tasks;
    if (reward == REWARD_ARREARS) {
        return tasks->arrears;
    }
    if (reward < REWARD_FIRST_TASK) {
        return achievement_state(journal, reward) == AIM_EARNED ? achievements[reward].reward : 0;
    }
    int slot = reward - REWARD_FIRST_TASK;
    return task_state(tasks, slot) == AIM_EARNED ? task_of_day(tasks->day, slot)->reward : 0;
}

int64_t rewards_waiting(const journal_t *journal)
{
    int64_t chips = 0;
    for (int reward = 0; reward < REWARD_COUNT; reward++) {
        chips += reward_waiting(journal, reward);
    }
    return chips;
}

bool reward_claim(profile_t *profile, int reward)
{
    journal_t *journal = &profile->journal;
    int64_t chips = reward_waiting(journal, reward);
    if (chips == 0 || chips > BANK_CAP - profile->ledger.bank) {
        return false;
    }
    if (reward == REWARD_ARREARS) {
        journal->tasks.arrears = 0;
    } else if (reward < REWARD_FIRST_TASK) {
        achievement_advance(journal, reward, AIM_CLAIMED);
    } else {
        journal->tasks.unclaimed_mask &= ~(1U << (reward - REWARD_FIRST_TASK));
    }
    ledger_earn(&profile->ledger, chips);
    add(journal, "rewards", chips);
    progress_best(journal, "bank", profile->ledger.bank);
    return true;
}
