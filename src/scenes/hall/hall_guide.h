// Tells the player how to get about: a plate of keys until they have walked a while, a standing
// reminder of help and the menu, and the help page itself.
#ifndef SCENES_HALL_GUIDE_H
#define SCENES_HALL_GUIDE_H
#include "scenes/scene.h"

typedef struct { // All zeroes is a player who has just come in.
    int walked_ticks;
    int leaving_ticks;
} hall_guide_t;

void hall_guide_tick(hall_guide_t *guide, bool is_walking);
void hall_guide_dismiss(hall_guide_t *guide);
void hall_guide_draw(const hall_guide_t *guide, const stage_t *stage, canvas_t *canvas);
void hall_guide_draw_reminder(const stage_t *stage, canvas_t *canvas);
void hall_guide_fill_help(const stage_t *stage, help_page_t *page);
#endif
