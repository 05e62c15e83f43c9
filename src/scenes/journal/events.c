// Hands scenes' reports to the profile, under today's date.
#include "scenes/journal/events.h"

#include "profile/books.h"
#include "scenes/journal/people.h"
#include "scenes/journal/words.h"

journal_t *journal_today(stage_t *stage)
{
    journal_t *journal = &stage->profile->journal;
    tasks_open_day(&journal->tasks, stage->today);
    return journal;
}

void journal_count(stage_t *stage, const char *event)
{
    progress_count(journal_today(stage), event);
}

void journal_best(stage_t *stage, const char *event, int64_t value)
{
    progress_best(journal_today(stage), event, value);
}

void journal_foresee(stage_t *stage, const char *event)
{
    progress_foresee(journal_today(stage), event);
}

void journal_bet(stage_t *stage, const char *game, int64_t stake, int64_t gross, double true_return)
{
    int return_ppm = true_return < 0 ? RETURN_UNKNOWN : (int)(true_return * WHOLE_RETURN_PPM + 0.5);
    books_add_bet(journal_today(stage), game, stake, gross, return_ppm);
}

static round_report_t report_of(const stage_t *stage, const char *game, int64_t staked,
                                int64_t gross)
{
    const open_round_t *seat = game_is_poker(game) ? ledger_round(stage->ledger, game) : NULL;
    return (round_report_t){game,
                            staked,
                            gross,
                            stage->ledger->bank,
                            seat ? seat->leaving_pays : 0,
                            seat ? seat->stake : 0};
}

void journal_round(stage_t *stage, const char *game, int64_t staked, int64_t gross)
{
    progress_round(journal_today(stage), report_of(stage, game, staked, gross));
}

void journal_round_left(stage_t *stage, const char *game, int64_t staked, int64_t gross)
{
    journal_bet(stage, game, staked, gross, RETURN_UNKNOWN);
    progress_round_left(journal_today(stage), report_of(stage, game, staked, gross));
}

void journal_meet(stage_t *stage, const char *person)
{
    if (people_find(person)) {
        progress_meet(journal_today(stage), person);
    }
}

static void spend_time_with(stage_t *stage, const char *how, const char *person)
{
    journal_meet(stage, person);
    if (people_find(person)) {
        journal_count(stage, tally_name(how, person).text);
    }
}

void journal_talk(stage_t *stage, const char *person)
{
    journal_count(stage, "talk");
    spend_time_with(stage, "talk", person);
}

void journal_play_with(stage_t *stage, const char *person)
{
    spend_time_with(stage, "with", person);
}

int journal_rank(const stage_t *stage)
{
    return ranks_held(&stage->profile->journal);
}

const char *journal_rank_name(const stage_t *stage, int rank)
{
    return words_numbered(stage->strings, "journal", "rank", rank);
}

bool journal_is_final_open(const stage_t *stage)
{
    return tally_value(&stage->profile->journal, "final.open") > 0;
}

void journal_win_final(stage_t *stage)
{
    journal_best(stage, "rank", RANK_LAST);
}
