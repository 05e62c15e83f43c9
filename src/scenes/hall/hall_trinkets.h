// The small things that the hall stands in the room: glasses and sparks.
#ifndef SCENES_HALL_TRINKETS_H
#define SCENES_HALL_TRINKETS_H
#include "scenes/stage.h"

typedef struct {
    const figure_pack_t *spark, *glasses;
    actor_t actors[WORLD_MOST_TRINKETS];
    int count;
} trinkets_t;

// Lengths are metres. Whatever does not fit is left out.
void trinkets_add_spark(trinkets_t *trinkets, point_t at, float height, float size);
void trinkets_add_glass(trinkets_t *trinkets, const plan_mark_t *mark, int kind);
#endif
