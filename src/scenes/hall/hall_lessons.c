// Keeps track of what a new player has done, and says what to try next.
#include "scenes/hall/hall_lessons.h"

#include "scenes/hall/hall_guide.h"
#include "ui/pad_hints.h"

#include <stdlib.h>

#define LEARNT_KEY "hall.lessons"
#define FIRST_GAME "coin"

enum {
    ALL_LEARNT = (1 << LESSON_COUNT) - 1,
    TURN_TO_LEARN = ANGLE_TURN / 10,
    WALK_TO_LEARN_MS = 900
};
enum { RISING_MS = 240, LEAVING_MS = 700, PATIENCE_MS = 25000, SINKING = 110 };

static const struct {
    const char *name, *line;
    hint_kind_t first_hint, last_hint;
} LESSONS[LESSON_COUNT] = {
    [LESSON_LOOK] = {"look", "hall.lesson.look", HINT_MOUSE, HINT_TURN},
    [LESSON_WALK] = {"walk", "hall.lesson.walk", HINT_WALK, HINT_RUN},
    [LESSON_PLAY] = {"play", "hall.lesson.play", HINT_USE, HINT_USE},
    [LESSON_MAP] = {"map", "hall.lesson.map", HINT_MAP, HINT_MAP},
    [LESSON_JOURNAL] = {"journal", "hall.lesson.journal", HINT_JOURNAL, HINT_JOURNAL},
};

// A profile from before the lessons has no record of them, but shows that it has been played.
static bool has_played(const profile_t *profile)
{
    return profile->ledger.bank != STARTING_BANK || profile->number_count > 0 ||
           profile->journal.game_count > 0;
}

static lesson_t next_lesson(const hall_lessons_t *lessons)
{
    int lesson = 0;
    while (lesson < LESSON_COUNT && lessons->learnt >> lesson & 1) {
        lesson++;
    }
    return (lesson_t)lesson;
}

static void start(hall_lessons_t *lessons, const stage_t *stage)
{
    if (!lessons->is_started) {
        int64_t learnt =
            profile_number(stage->profile, LEARNT_KEY, has_played(stage->profile) ? ALL_LEARNT : 0);
        lessons->is_started = true;
        lessons->learnt = (unsigned)(learnt & ALL_LEARNT);
        lessons->shown = next_lesson(lessons);
        lessons->heading = world_player(stage->world).heading;
    }
}

void hall_lessons_learn(hall_lessons_t *lessons, stage_t *stage, lesson_t lesson)
{
    start(lessons, stage);
    // Whoever has found a place can evidently look and walk.
    unsigned learnt = lessons->learnt | (lesson == LESSON_PLAY ? (2U << lesson) - 1 : 1U << lesson);
    if (learnt == lessons->learnt) {
        return;
    }
    if (lesson == LESSON_PLAY) {
        stage->guided_to = NULL;
    }
    lessons->learnt = learnt;
    profile_set_number(stage->profile, LEARNT_KEY, learnt);
}

static void watch_feet(hall_lessons_t *lessons, stage_t *stage)
{
    const stance_t *stance = &world_walker(stage->world)->now;
    lessons->turned += abs(angle_between(lessons->heading, stance->pose.heading));
    lessons->heading = stance->pose.heading;
    lessons->walked_ms += stance->sway > FIXED_ONE / 2 ? TICK_MS : 0;
    if (lessons->turned >= TURN_TO_LEARN) {
        lessons->turned = 0;
        hall_lessons_learn(lessons, stage, LESSON_LOOK);
    }
    if (lessons->walked_ms >= WALK_TO_LEARN_MS) {
        lessons->walked_ms = 0;
        hall_lessons_learn(lessons, stage, LESSON_WALK);
    }
}

void hall_lessons_tick(hall_lessons_t *lessons, stage_t *stage)
{
    start(lessons, stage);
    if (lessons->shown == LESSON_COUNT) {
        return;
    }
    watch_feet(lessons, stage);
    if (lessons->shown == LESSON_PLAY && lessons->shown_ms == 0 && !stage->guided_to &&
        next_lesson(lessons) == LESSON_PLAY) {
        stage->guided_to = FIRST_GAME;
    }
    lessons->shown_ms = min_int(lessons->shown_ms + TICK_MS, PATIENCE_MS);
    if (lessons->shown > LESSON_PLAY && lessons->shown_ms == PATIENCE_MS) {
        hall_lessons_learn(lessons, stage, lessons->shown); // These two may be ignored.
    }
    lessons->leaving_ms += next_lesson(lessons) != lessons->shown ? TICK_MS : 0;
    if (lessons->leaving_ms >= LEAVING_MS) {
        lessons->shown = next_lesson(lessons);
        lessons->shown_ms = lessons->leaving_ms = 0;
    }
}

const char *hall_lessons_name(const hall_lessons_t *lessons)
{
    lesson_t lesson = lessons->is_started ? next_lesson(lessons) : LESSON_COUNT;
    return lesson < LESSON_COUNT ? LESSONS[lesson].name : "none";
}

bool hall_lessons_draw(const hall_lessons_t *lessons, const stage_t *stage, canvas_t *canvas,
                       int bottom)
{
    enum { LINE_Y = 22, HINTS_Y = 48 };
    if (!lessons->is_started || lessons->shown == LESSON_COUNT) {
        return false;
    }
    hint_kind_t first = LESSONS[lessons->shown].first_hint;
    first = first == HINT_MOUSE && ui_shows_pad(stage->ui) ? HINT_TURN : first;
    hint_kind_t last = LESSONS[lessons->shown].last_hint;
    const char *line = strings_get(stage->strings, LESSONS[lessons->shown].line);
    int hints_width = hall_guide_hints(stage, NULL, 0, 0, first, last);
    int width = max_int(hints_width, ui_text_width(stage->ui, FONT_NAME, line)) + 3 * UI_MARGIN;
    fixed_t risen =
        fixed_smoothstep(min_int(lessons->shown_ms, LEAVING_MS - lessons->leaving_ms), RISING_MS);
    int top = bottom - LESSON_PLATE_HEIGHT +
              fixed_mul(FIXED_ONE - risen, SCREEN_HEIGHT - bottom + SINKING);
    canvas_t sliding = canvas_window(canvas, canvas->clip);
    canvas = risen < FIXED_ONE ? &sliding : canvas;
    ui_panel(stage->ui, canvas,
             (rect_t){(SCREEN_WIDTH - width) / 2, top, width, LESSON_PLATE_HEIGHT});
    ui_text(stage->ui, canvas, SCREEN_WIDTH / 2, top + LINE_Y,
            STYLE(FONT_NAME, lessons->leaving_ms > 0 ? INK_WIN : INK_TEXT, ALIGN_CENTRE), line);
    hall_guide_hints(stage, canvas, (SCREEN_WIDTH - hints_width) / 2, top + HINTS_Y, first, last);
    return true;
}
