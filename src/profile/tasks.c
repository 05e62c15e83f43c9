// The lists of tasks, and the record of the days on which they were done.
#include "profile/tasks.h"

#include <string.h>

enum { ALL_DONE = (1 << TASKS_PER_DAY) - 1 };

// No task needs a gun game. The lists' lengths share no factor, so a day's three recur only after
// two years.
static const aim_t FREE_TASKS[] = {
    {"talk", "talk", 8, 200},
    {"bowl", "bowling.round", 1, 200},
    {"cabaret", "cabaret.number", 1, 200},
    {"strikes", "bowling.strike", 2, 200},
    {"practise", "skillcheck.practice", 3, 200},
    {"roof", "rooftop.stay", 1, 200},
    {"spares", "bowling.spare", 2, 200},
};

static const aim_t CHANCE_TASKS[] = {
    {"slots", "slots.round", 20, 300},    {"roulette", "roulette.win", 3, 300},
    {"scratch", "scratch.round", 4, 300}, {"craps", "craps.round", 4, 300},
    {"coin", "coin.win", 5, 300},         {"keno", "keno.round", 5, 300},
    {"sicbo", "sicbo.win", 4, 300},       {"videopoker", "videopoker.win", 4, 300},
    {"bingo", "bingo.round", 3, 300},     {"cups", "cups.win", 3, 300},
    {"clover", "clover.round", 2, 300},
};

static const aim_t TABLE_TASKS[] = {
    {"durak", "durak.win", 1, 500},           {"baccarat", "baccarat.win", 4, 400},
    {"poker", "poker.pot", 3, 500},           {"blackjack", "blackjack.win", 5, 400},
    {"dominoes", "dominoes.round", 1, 500},   {"war", "war.win", 5, 400},
    {"eightball", "eightball.round", 1, 500}, {"reddog", "reddog.win", 3, 400},
    {"pyramid", "pyramid.round", 1, 500},     {"andarbahar", "andarbahar.win", 4, 400},
};

const aim_t *task_of_day(int day, int slot)
{
    static const struct {
        const aim_t *tasks;
        int count;
    } LISTS[TASKS_PER_DAY] = {{FREE_TASKS, COUNT_OF(FREE_TASKS)},
                              {CHANCE_TASKS, COUNT_OF(CHANCE_TASKS)},
                              {TABLE_TASKS, COUNT_OF(TABLE_TASKS)}};
    int count = LISTS[slot].count;
    return &LISTS[slot].tasks[(day % count + count) % count];
}

void tasks_open_day(task_book_t *tasks, int day)
{
    if (tasks->day == day) {
        return;
    }
    for (int slot = 0; slot < TASKS_PER_DAY; slot++) {
        if (task_state(tasks, slot) == AIM_EARNED) {
            tasks->arrears += task_of_day(tasks->day, slot)->reward;
        }
        tasks->progress[slot] = 0;
    }
    tasks->unclaimed_mask = 0;
    tasks->day = day;
}

// The first span that does not end before the open day; the count itself if there is none.
static int span_index(const task_book_t *tasks)
{
    int index = 0;
    while (index < tasks->span_count && tasks->spans[index].last < tasks->day) {
        index++;
    }
    return index;
}

static bool is_recorded(const task_book_t *tasks, int index)
{
    return index < tasks->span_count && tasks->spans[index].first <= tasks->day;
}

// Makes room by closing the narrowest gap, the earliest of equals: its days count as done from
// now on. The gap to a date years ahead is never the narrowest. The open day stays open.
static void join_nearest_spans(task_book_t *tasks)
{
    day_span_t *spans = tasks->spans;
    int around_today = span_index(tasks);
    int joined = around_today == 1 ? 2 : 1;
    for (int index = joined + 1; index < tasks->span_count; index++) {
        int gap = spans[index].first - spans[index - 1].last;
        if (index != around_today && gap < spans[joined].first - spans[joined - 1].last) {
            joined = index;
        }
    }
    spans[joined - 1] = (day_span_t){spans[joined - 1].first, spans[joined].last, ALL_DONE};
    tasks->span_count--;
    memmove(&spans[joined], &spans[joined + 1],
            (size_t)(tasks->span_count - joined) * sizeof *spans);
}

static void record_done(task_book_t *tasks, int slot)
{
    if (!is_recorded(tasks, span_index(tasks)) && tasks->span_count == JOURNAL_MOST_SPANS) {
        join_nearest_spans(tasks);
    }
    int index = span_index(tasks);
    day_span_t *span = &tasks->spans[index];
    if (!is_recorded(tasks, index)) {
        memmove(span + 1, span, (size_t)(tasks->span_count++ - index) * sizeof *span);
        *span = (day_span_t){tasks->day, tasks->day, 0};
    }
    span->done_mask |= 1U << slot;
    tasks->unclaimed_mask |= 1U << slot;
}

aim_state_t task_state(const task_book_t *tasks, int slot)
{
    if (tasks->unclaimed_mask >> slot & 1) {
        return AIM_EARNED;
    }
    int index = span_index(tasks);
    bool is_done = is_recorded(tasks, index) && (tasks->spans[index].done_mask >> slot & 1);
    return is_done ? AIM_CLAIMED : AIM_OPEN;
}

int task_progress(const task_book_t *tasks, int slot)
{
    int goal = task_of_day(tasks->day, slot)->goal;
    bool is_short = task_state(tasks, slot) == AIM_OPEN && tasks->progress[slot] < goal;
    return is_short ? (int)tasks->progress[slot] : goal;
}

int tasks_note(task_book_t *tasks, const char *event)
{
    int finished = 0;
    for (int slot = 0; slot < TASKS_PER_DAY; slot++) {
        const aim_t *task = task_of_day(tasks->day, slot);
        if (strcmp(task->tally, event) == 0 && task_state(tasks, slot) == AIM_OPEN &&
            ++tasks->progress[slot] >= task->goal) {
            record_done(tasks, slot);
            finished++;
        }
    }
    return finished;
}
