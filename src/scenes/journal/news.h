// What the journal shows outside its notebook: the next goal, slips that announce progress, and
// the ceremony for a new rank. It only watches the profile, and takes no input.
#ifndef SCENES_JOURNAL_NEWS_H
#define SCENES_JOURNAL_NEWS_H
#include "scenes/journal/events.h"
#include "scenes/scene.h"

enum { NEWS_MOST_SLIPS = 8, SLIP_MS = 3600, SLIP_HEIGHT = 60, CEREMONY_MS = 6000 };
enum { GOAL_FADE_MS = 200 };

typedef enum { SLIP_AWARD, SLIP_TASK, SLIP_RANK, SLIP_FINAL, SLIP_PERSON, SLIP_HABIT } slip_kind_t;

typedef struct {
    slip_kind_t kind;
    int subject; // The achievement, the task's slot, the rank or the person.
} slip_t;

typedef struct {
    // As last seen.
    uint32_t revision;
    bool is_earned[ACHIEVEMENT_COUNT];
    uint8_t known[64]; // For each person: 0, or 1 and their habits.
    unsigned unclaimed_tasks;
    int rank;
    bool is_final_open;

    slip_t slips[NEWS_MOST_SLIPS]; // The first is showing while `slip_ms` is above 0.
    int slip_count, slip_ms;
    bool gives_way; // A notice has the lane, so the slip is put aside with its time stopped.
    int celebrated_rank, ceremony_ms; // The ceremony is on while its time is above 0.
    int goal_ms;                      // Fades the goal in at a table.
    const animation_t *slip, *badges, *medals, *marks, *sparks;
} news_t;

// Takes what the profile has so far as known.
void news_start(news_t *news, stage_t *stage);
// Once a tick. News waits for a save, and while `is_held`.
void news_tick(news_t *news, stage_t *stage, const scene_t *scene, bool is_held);
// How much it takes of the top of the notices' lane.
int news_height(const news_t *news);
void news_draw(const news_t *news, const stage_t *stage, canvas_t *canvas, rect_t lane,
               bool is_walking);
void news_inspect(const news_t *news, inspector_t *inspector);
#endif
