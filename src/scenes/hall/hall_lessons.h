// The first visit: one line at a time, each gone for good once the player has done what it says, in
// whatever order. It only watches, and takes no input.
#ifndef SCENES_HALL_LESSONS_H
#define SCENES_HALL_LESSONS_H
#include "render/canvas.h"
#include "scenes/stage.h"

typedef enum {
    LESSON_LOOK,
    LESSON_WALK,
    LESSON_PLAY,
    LESSON_MAP,
    LESSON_JOURNAL,
    LESSON_COUNT
} lesson_t;

enum { LESSON_PLATE_HEIGHT = 72 };

typedef struct { // All zeroes is the start of a sitting.
    bool is_started;
    unsigned learnt; // A bit for each lesson.
    lesson_t shown;  // LESSON_COUNT for none.
    int shown_ms, leaving_ms;
    angle_t heading;
    int turned, walked_ms;
} hall_lessons_t;

void hall_lessons_learn(hall_lessons_t *lessons, stage_t *stage, lesson_t lesson);
void hall_lessons_tick(hall_lessons_t *lessons, stage_t *stage);
const char *hall_lessons_name(const hall_lessons_t *lessons);
// The plate stands on `bottom`. Returns false if there is none.
bool hall_lessons_draw(const hall_lessons_t *lessons, const stage_t *stage, canvas_t *canvas,
                       int bottom);
#endif
