// Words for what there is to reach, and the order in which it is offered.
#include "scenes/journal/goals.h"

#include "profile/books.h"
#include "scenes/journal/words.h"

#include <stdio.h>
#include <string.h>

static goal_t goal_of_aim(const stage_t *stage, const char *group, const aim_t *aim, int progress)
{
    phrase_t words = STRINGS_FORMAT(stage->strings, tally_name(group, aim->id).text,
                                    NUMBER_ARGUMENT("goal", aim->goal));
    return (goal_t){aim->id, words, progress, aim->goal};
}

goal_t goal_of_task(const stage_t *stage, int slot)
{
    const task_book_t *tasks = &stage->profile->journal.tasks;
    return goal_of_aim(stage, "journal.task", task_of_day(tasks->day, slot),
                       task_progress(tasks, slot));
}

goal_t goal_of_achievement(const stage_t *stage, int index)
{
    return goal_of_aim(stage, "awards", &achievements[index],
                       achievement_progress(&stage->profile->journal, index));
}

goal_t goal_of_rank(const stage_t *stage)
{
    int next = journal_rank(stage) + 1;
    if (next > RANK_LAST) {
        return (goal_t){.id = "none"};
    }
    if (next == RANK_LAST && journal_is_final_open(stage)) {
        return (goal_t){"final", strings_format(stage->strings, "journal.goal.final", NULL, 0), 0,
                        1};
    }
    phrase_t words = STRINGS_FORMAT(
        stage->strings, next == RANK_LAST ? "journal.goal.invitation" : "journal.goal.rank",
        TEXT_ARGUMENT("rank", journal_rank_name(stage, next)));
    return (goal_t){"rank", words, tally_value(&stage->profile->journal, "renown"),
                    ranks_threshold(next)};
}

phrase_t goal_count(const stage_t *stage, const goal_t *goal)
{
    return STRINGS_FORMAT(stage->strings, "journal.count", NUMBER_ARGUMENT("done", goal->progress),
                          NUMBER_ARGUMENT("goal", goal->goal));
}

const char *achievement_name(const stage_t *stage, int index)
{
    return words_for(stage->strings, "awards", achievements[index].id, "name");
}

static bool belongs_to(const aim_t *aim, const char *game)
{
    tally_name_t prefix = tally_name(game_is_poker(game) ? "poker" : game, "");
    return strncmp(aim->tally, prefix.text, strlen(prefix.text)) == 0;
}

static bool is_closed(const stage_t *stage, const aim_t *aim)
{
    if (strcmp(aim->tally, "rank") == 0) {
        return !journal_is_final_open(stage);
    }
    return !stage->settings->gun_games &&
           (belongs_to(aim, "revolver") || belongs_to(aim, "buckshot"));
}

// Of those not begun, the one with the least reward is taken to be the easiest. Long hauls wait
// until they are half done.
int goal_nearest_achievement(const stage_t *stage, const char *game)
{
    enum { WHOLE = 10000, DEAR = 1000 };
    const journal_t *journal = &stage->profile->journal;
    int nearest = -1;
    int64_t best = INT64_MIN;
    for (int index = 0; index < ACHIEVEMENT_COUNT; index++) {
        const aim_t *aim = &achievements[index];
        if (game ? !belongs_to(aim, game) : is_closed(stage, aim)) {
            continue;
        }
        int64_t share = (int64_t)WHOLE * achievement_progress(journal, index) / aim->goal;
        int64_t merit = (aim->reward >= DEAR && share < WHOLE / 2 ? 0 : share) - aim->reward;
        if (achievement_state(journal, index) == AIM_OPEN && merit > best) {
            nearest = index;
            best = merit;
        }
    }
    return nearest;
}

// The one furthest along, or -1.
static int open_task(const task_book_t *tasks, const char *game)
{
    int chosen = -1;
    for (int slot = 0; slot < TASKS_PER_DAY; slot++) {
        bool is_fit = task_state(tasks, slot) == AIM_OPEN &&
                      (!game || belongs_to(task_of_day(tasks->day, slot), game));
        if (is_fit &&
            (chosen < 0 || (task_progress(tasks, slot) > 0 && task_progress(tasks, chosen) == 0))) {
            chosen = slot;
        }
    }
    return chosen;
}

goal_t goal_next(const stage_t *stage, const char *game)
{
    const journal_t *journal = &stage->profile->journal;
    if (!game && journal_is_final_open(stage) && journal_rank(stage) < RANK_LAST) {
        return goal_of_rank(stage);
    }
    int slot = open_task(&journal->tasks, game);
    bool is_newcomer = !game && tally_value(journal, "round") == 0;
    if (slot >= 0 && !is_newcomer) {
        return goal_of_task(stage, slot);
    }
    int index = is_newcomer ? 0 : goal_nearest_achievement(stage, game);
    return index >= 0 ? goal_of_achievement(stage, index) : goal_of_rank(stage);
}

// Whatever follows the prefix in the name that is looked up, or NULL.
static const char *asked_about(const inspector_t *inspector, const char *prefix)
{
    size_t size = strlen(prefix);
    return inspector->wanted && strncmp(inspector->wanted, prefix, size) == 0
               ? inspector->wanted + size
               : NULL;
}

static void inspect_tasks(const task_book_t *tasks, inspector_t *inspector,
                          const char *const *states)
{
    for (int slot = 0; slot < TASKS_PER_DAY; slot++) {
        char name[JOURNAL_NAME_CAPACITY];
        snprintf(name, sizeof name, "journal.task.%d", slot + 1);
        inspect_word(inspector, name, task_of_day(tasks->day, slot)->id);
        inspect_word(inspector, tally_name(name, "state").text, states[task_state(tasks, slot)]);
        inspect_number(inspector, tally_name(name, "progress").text, task_progress(tasks, slot));
    }
}

void goals_inspect(const stage_t *stage, inspector_t *inspector)
{
    static const char *const STATES[] = {"open", "earned", "claimed"};
    const char *tally = asked_about(inspector, "tally.");
    const journal_t *journal = &stage->profile->journal;
    if (tally) {
        inspect_number(inspector, inspector->wanted, tally_value(journal, tally));
    }
    if (!asked_about(inspector, "journal.")) {
        return;
    }
    for (int index = 0; index < ACHIEVEMENT_COUNT; index++) {
        inspect_word(inspector, tally_name("journal.award", achievements[index].id).text,
                     STATES[achievement_state(journal, index)]);
    }
    inspect_tasks(&journal->tasks, inspector, STATES);
    inspect_number(inspector, "journal.awards", achievements_earned(journal));
    inspect_number(inspector, "journal.waiting", rewards_waiting(journal));
    inspect_number(inspector, "journal.staked", journal->house.staked);
    inspect_number(inspector, "journal.net", book_net(&journal->house));
    inspect_number(inspector, "journal.expected", book_expected_net(&journal->house));
    bool is_in_hall = strcmp(stage->scene_id, HALL_SCENE_ID) == 0;
    inspect_word(inspector, "journal.goal",
                 goal_next(stage, is_in_hall ? NULL : stage->scene_id).id);
}
