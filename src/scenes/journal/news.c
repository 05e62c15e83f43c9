// Notices progress by comparing the journal with what was last seen, and times its announcement.
#include "scenes/journal/news.h"

#include "scenes/journal/people.h"

#include <string.h>

// A slip follows the result that earned it, and a ceremony the glide back into the room.
enum { SLIP_DELAY_MS = 600, CEREMONY_DELAY_MS = 900, HURRY = 2 };

static void post(news_t *news, slip_kind_t kind, int subject)
{
    if (news->slip_count < NEWS_MOST_SLIPS) {
        news->slip_ms = news->slip_count == 0 ? -SLIP_DELAY_MS : news->slip_ms;
        news->slips[news->slip_count++] = (slip_t){kind, subject};
    }
}

// People make news only when nothing else does, and a table's company none by sitting down.
static void watch_people(news_t *news, const journal_t *journal, bool is_walking)
{
    for (int index = 0; index < min_int(people_count(), COUNT_OF(news->known)); index++) {
        const acquaintance_t *person = people_at(index);
        int known = people_have_met(journal, person);
        for (int habit = 0; known > 0 && habit < person->habit_count; habit++) {
            known += people_habit(journal, person, habit).missing == 0;
        }
        if (known > news->known[index] && news->slip_count == 0 && (known > 1 || is_walking)) {
            post(news, known > 1 ? SLIP_HABIT : SLIP_PERSON, index);
        }
        news->known[index] = (uint8_t)known;
    }
}

static void watch(news_t *news, const stage_t *stage, bool is_walking)
{
    const journal_t *journal = &stage->profile->journal;
    for (int slot = 0; slot < TASKS_PER_DAY; slot++) {
        if ((journal->tasks.unclaimed_mask & ~news->unclaimed_tasks) >> slot & 1) {
            post(news, SLIP_TASK, slot);
        }
    }
    for (int index = 0; index < ACHIEVEMENT_COUNT; index++) {
        if (!news->is_earned[index] && achievement_state(journal, index) != AIM_OPEN) {
            news->is_earned[index] = true;
            post(news, SLIP_AWARD, index);
        }
    }
    if (journal_rank(stage) > news->rank && !is_walking) {
        post(news, SLIP_RANK, journal_rank(stage));
    }
    if (journal_is_final_open(stage) && !news->is_final_open) {
        post(news, SLIP_FINAL, RANK_LAST);
    }
    watch_people(news, journal, is_walking);
    news->rank = journal_rank(stage);
    news->is_final_open = journal_is_final_open(stage);
    news->revision = journal->revision;
}

void news_start(news_t *news, stage_t *stage)
{
    *news = (news_t){.unclaimed_tasks = journal_today(stage)->tasks.unclaimed_mask};
    watch(news, stage, false);
    news->slip_count = news->slip_ms = 0;
    news->celebrated_rank = news->rank;
}

static void load_art(news_t *news, stage_t *stage)
{
    news->slip = asset_animation(stage->assets, "journal/slip.anm");
    news->badges = asset_animation(stage->assets, "journal/badges.anm");
    news->medals = asset_animation(stage->assets, "journal/large_medals.anm");
    news->marks = asset_animation(stage->assets, "journal/marks.anm");
    news->sparks = asset_animation(stage->assets, "interface/sparks.anm");
}

static void tick_slips(news_t *news, stage_t *stage)
{
    bool was_showing = news->slip_ms > 0;
    news->slip_ms += TICK_MS * (news->slip_count > HURRY ? HURRY : 1);
    if (!was_showing && news->slip_ms > 0) {
        load_art(news, stage);
        mixer_play(stage->mixer,
                   news->slips[0].kind >= SLIP_PERSON ? "journal_pencil" : "journal_news");
    } else if (news->slip_ms >= SLIP_MS) {
        memmove(news->slips, news->slips + 1, (size_t)--news->slip_count * sizeof *news->slips);
        news->slip_ms = 0;
    }
}

// It is given only in the hall. Sitting down ends one that has begun.
static void tick_ceremony(news_t *news, stage_t *stage, bool is_walking)
{
    bool was_on = news->ceremony_ms > 0;
    if (was_on && (!is_walking || news->ceremony_ms >= CEREMONY_MS)) {
        news->celebrated_rank = news->rank;
    }
    if (!is_walking || news->celebrated_rank == news->rank) {
        news->ceremony_ms = -CEREMONY_DELAY_MS;
        return;
    }
    news->ceremony_ms += TICK_MS;
    if (!was_on && news->ceremony_ms > 0) {
        load_art(news, stage);
        mixer_play(stage->mixer, "journal_rank");
    }
}

void news_tick(news_t *news, stage_t *stage, const scene_t *scene, bool is_held)
{
    bool is_walking = scene->is_walking;
    const journal_t *journal = journal_today(stage);
    bool has_room = stage->has_room_for_goal && !scene->is_crowded;
    bool may_begin = !stage->delays_slips && !scene->is_crowded;
    stage->has_room_for_goal = stage->delays_slips = false;
    news->gives_way = stage->notices->count > 0;
    news->goal_ms = clamp_int(news->goal_ms + (has_room ? TICK_MS : -TICK_MS), 0,
                              is_walking ? 0 : GOAL_FADE_MS);
    if (is_held || !stage_is_saved(stage)) {
        return;
    }
    if (journal->revision != news->revision) {
        watch(news, stage, is_walking);
    }
    news->unclaimed_tasks = journal->tasks.unclaimed_mask;
    if (news->slip_count > 0 && !news->gives_way && (news->slip_ms > 0 || may_begin)) {
        tick_slips(news, stage);
    }
    tick_ceremony(news, stage, is_walking);
}

int news_height(const news_t *news)
{
    return news->slip_ms > 0 && !news->gives_way ? SLIP_HEIGHT : 0;
}

void news_inspect(const news_t *news, inspector_t *inspector)
{
    static const char *const KINDS[] = {"award", "task", "rank", "final", "person", "habit"};
    inspect_word(inspector, "journal.slip",
                 news_height(news) > 0 ? KINDS[news->slips[0].kind] : "none");
    inspect_number(inspector, "journal.ceremony", news->ceremony_ms > 0);
}
