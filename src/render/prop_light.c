// The light on props. It follows tools/art/bake/rays.c, so that they match their furniture.
#include "render/prop_light.h"

#include <math.h>

#include "render/dot_product.h"

#define LIGHTMAP_WHITE 85.0F
#define SOFTENED_NEARNESS 0.25F // Square metres. Keeps light finite beside a lamp.
#define FULL_SHINE 147.0F

static float mean(const float colour[3])
{
    return (colour[0] + colour[1] + colour[2]) / 3;
}

static float within(float value, float lowest, float highest)
{
    return value < lowest ? lowest : value > highest ? highest : value;
}

static float lamp_strength(const set_lamp_t *lamp, const float point[3], float toward[3])
{
    for (int axis = 0; axis < 3; axis++) {
        toward[axis] = lamp->position[axis] - point[axis];
    }
    float square = dot(toward, toward);
    float per_length = 1 / sqrtf(square + 1e-9F);
    for (int axis = 0; axis < 3; axis++) {
        toward[axis] *= per_length;
    }
    float window = within(1 - square / (lamp->reach * lamp->reach), 0, 1);
    float cone = within((-dot(toward, lamp->aim) - lamp->outer_cosine) /
                            (lamp->inner_cosine - lamp->outer_cosine),
                        0, 1);
    return lamp->power * window * window * cone * cone * (3 - 2 * cone) /
           (square + SOFTENED_NEARNESS);
}

prop_lighting_t prop_find_lighting(const prop_t *prop, const set_t *set)
{
    prop_t centred = *prop;
    if (prop->model) {
        const float *centre = prop->model->clusters[0].centre;
        prop_shift(&centred, centre[0], centre[1], centre[2]);
    }
    prop_lighting_t lighting = {.lamp_count = set->lamp_count,
                                .ambient = mean(set->ambient) * prop->light};
    for (int lamp = 0; lamp < set->lamp_count; lamp++) {
        lighting.strength[lamp] =
            lamp_strength(&set->lamps[lamp], centred.position, lighting.toward[lamp]) * prop->light;
    }
    // Cross products of the other two axes stay square to the surface however it is stretched.
    for (int own = 0; own < 3; own++) {
        const float *next = prop->axes[(own + 1) % 3];
        const float *last = prop->axes[(own + 2) % 3];
        for (int axis = 0; axis < 3; axis++) {
            lighting.normal_axes[own][axis] = next[(axis + 1) % 3] * last[(axis + 2) % 3] -
                                              next[(axis + 2) % 3] * last[(axis + 1) % 3];
        }
    }
    return lighting;
}

static float ramp_light(int position)
{
    float root =
        (float)clamp_int(position - RAMP_MARGIN, 0, RAMP_BRIGHTEST * RAMP_STEPS) / RAMP_STEPS;
    return root * root;
}

// Other light has the ambient colour as far as the ambient light goes; the rest is glow, and white.
static void paint_texel(const set_t *set, float lamps, float other, light_texel_t *texel, int half)
{
    float level = mean(set->ambient) + 1e-6F;
    float ambient = within(other, 0, level * (1 + AMBIENT_SLOPE));
    for (int channel = 0; channel < 3; channel++) {
        float light = lamps * set->lamp_colour[channel] + ambient * set->ambient[channel] / level +
                      (other - ambient);
        texel->channels[channel][half] =
            (uint8_t)within(sqrtf(light) * LIGHTMAP_WHITE, 0, UINT8_MAX);
    }
    float shine = sqrtf(lamps * mean(set->lamp_colour) + ambient) * FULL_SHINE;
    texel->channels[3][half] = (uint8_t)within(shine, 0, UINT8_MAX);
}

void prop_paint_ramp(const set_t *set, light_texel_t *ramp)
{
    for (int row = 0; row < RAMP_SIDE; row++) {
        for (int column = 0; column < RAMP_SIDE; column++) {
            for (int half = 0; half < 2; half++) {
                paint_texel(set, ramp_light(column), ramp_light(row + half),
                            &ramp[row * LIGHTMAP_WIDTH + column], half);
            }
        }
    }
}
