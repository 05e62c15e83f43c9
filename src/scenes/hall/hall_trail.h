// Shows the way to `stage->guided_to`: sparks that run ahead along the floor, and a plate with an
// arrow and the distance.
#ifndef SCENES_HALL_TRAIL_H
#define SCENES_HALL_TRAIL_H
#include "render/canvas.h"
#include "scenes/hall/hall_trinkets.h"
#include "world/flood.h"

enum { TRAIL_SPARKS = 12, TRAIL_PLATE_HEIGHT = 40 };

typedef struct {
    point_t at, toward;
    int life_ms; // 0 once it is out.
} trail_spark_t;

typedef struct { // All zeroes leads nowhere.
    const animation_t *arrow;
    flood_t flood;
    bool is_started;
    point_t source; // Of the flood.
    point_t next;   // The corner to make for.
    int metres;     // 0 until the flood has reached the player.
    trail_spark_t sparks[TRAIL_SPARKS];
    int ms;
} hall_trail_t;

void hall_trail_tick(hall_trail_t *trail, stage_t *stage, trinkets_t *trinkets);
// The plate stands on `bottom`.
void hall_trail_draw(const hall_trail_t *trail, const stage_t *stage, canvas_t *canvas, int bottom);
#endif
