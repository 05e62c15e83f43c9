// Turns glasses and sparks into actors.
#include "scenes/hall/hall_trinkets.h"

#define GLASS_METRES_PER_PIXEL 0.002F // Over life size, like the chips, so that they read.

enum { GLASS_FOOT_ROW = 106 };

static void add(trinkets_t *trinkets, actor_t actor)
{
    if (trinkets->count < WORLD_MOST_TRINKETS) {
        trinkets->actors[trinkets->count++] = actor;
    }
}

void trinkets_add_spark(trinkets_t *trinkets, point_t at, float height, float size)
{
    float side = (float)trinkets->spark->width;
    if (size > 0.01F) {
        add(trinkets, (actor_t){.pack = trinkets->spark,
                                .foot = {fixed_to_float(at.x), height, fixed_to_float(at.y)},
                                .anchor = {side / 2, side / 2},
                                .metres_per_pixel = size / side,
                                .depth_bias = 0.12F,
                                .glow = 4});
    }
}

void trinkets_add_glass(trinkets_t *trinkets, const plan_mark_t *mark, int kind)
{
    add(trinkets, (actor_t){.pack = trinkets->glasses,
                            .frame = kind,
                            .foot = {fixed_to_float(mark->pose.x), fixed_to_float(mark->height),
                                     fixed_to_float(mark->pose.y)},
                            .anchor = {(float)trinkets->glasses->width / 2, GLASS_FOOT_ROW},
                            .metres_per_pixel = GLASS_METRES_PER_PIXEL,
                            .depth_bias = 0.05F,
                            .glow = 0.35F});
}
