// Fills a frame's list of props and stains.
#include "render/props.h"

#define SHADOW_DARKNESS 0.42F
#define SHADOW_SOFTNESS 0.008F
// A shadow falls on its surface but not on a card lying there, unless it is cast from higher up.
#define THINNEST_STAIN 0.00015F
#define THICKEST_SHADOW 0.005F
#define GLOW_THICKNESS 0.002F
#define GLOW_SOFTNESS 0.004F

void props_clear(prop_list_t *list)
{
    list->prop_count = list->stain_count = list->ball_count = 0;
    list->performer_count = list->beam_count = 0;
    for (int material = 0; material < MOST_SET_MATERIALS; material++) {
        list->shown[material] = (int16_t)material;
    }
}

static prop_t upright_at(const mesh_t *model, vector_t position)
{
    return (prop_t){.model = model,
                    .position = {fixed_to_float(position.x), fixed_to_float(position.y),
                                 fixed_to_float(position.z)},
                    .axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                    .light = 1};
}

prop_t *props_add(prop_list_t *list, const mesh_t *model, vector_t position)
{
    prop_t *prop = &list->props[list->prop_count];
    list->prop_count += list->prop_count < MOST_PROPS && model && model->cluster_count > 0;
    *prop = upright_at(model, position);
    return prop;
}

prop_t *props_add_ball(prop_list_t *list, int material, vector_t centre, float radius)
{
    prop_t *ball = &list->balls[list->ball_count];
    list->ball_count += list->ball_count < MOST_BALLS;
    *ball = upright_at(NULL, centre);
    ball->swap_to = material;
    prop_scale(ball, radius, radius, radius);
    return ball;
}

void props_swap(prop_list_t *list, int from, int to)
{
    list->shown[clamp_int(from, 0, MOST_SET_MATERIALS - 1)] =
        (int16_t)clamp_int(to, 0, MOST_SET_MATERIALS - 1);
}

static stain_t *add_stain(prop_list_t *list, vector_t centre)
{
    stain_t *stain = &list->stains[list->stain_count];
    list->stain_count += list->stain_count < MOST_STAINS;
    *stain = (stain_t){
        .centre = {fixed_to_float(centre.x), fixed_to_float(centre.y), fixed_to_float(centre.z)}};
    return stain;
}

stain_t *props_add_shadow(prop_list_t *list, vector_t centre, float radius, float lift)
{
    stain_t *stain = add_stain(list, centre);
    lift = lift > 0 ? lift : 0;
    stain->radius = radius + lift / 16;
    stain->softness = SHADOW_SOFTNESS + lift / 4;
    stain->thickness = THINNEST_STAIN + (lift / 2 < THICKEST_SHADOW ? lift / 2 : THICKEST_SHADOW);
    stain->darkness = SHADOW_DARKNESS / (1 + 3 * lift);
    return stain;
}

stain_t *props_add_glow(prop_list_t *list, const set_spot_t *spot, uint32_t colour)
{
    stain_t *stain = add_stain(list, spot->centre);
    stain->half_width = fixed_to_float(spot->half_size.x);
    stain->half_depth = fixed_to_float(spot->half_size.z);
    stain->yaw = spot->yaw;
    stain->softness = GLOW_SOFTNESS;
    stain->thickness = GLOW_THICKNESS;
    stain->glow = colour;
    return stain;
}

void prop_turn(prop_t *prop, axis_t axis, angle_t angle)
{
    float sine = fixed_to_float(fixed_sin(angle));
    float cosine = fixed_to_float(fixed_cos(angle));
    int from = ((int)axis + 1) % 3; // This coordinate turns toward the next.
    int toward = ((int)axis + 2) % 3;
    for (int own = 0; own < 3; own++) {
        float *direction = prop->axes[own];
        float turned = direction[from] * cosine - direction[toward] * sine;
        direction[toward] = direction[from] * sine + direction[toward] * cosine;
        direction[from] = turned;
    }
}

void prop_scale(prop_t *prop, float x, float y, float z)
{
    for (int axis = 0; axis < 3; axis++) {
        prop->axes[0][axis] *= x;
        prop->axes[1][axis] *= y;
        prop->axes[2][axis] *= z;
    }
}

void prop_shift(prop_t *prop, float x, float y, float z)
{
    for (int axis = 0; axis < 3; axis++) {
        prop->position[axis] +=
            x * prop->axes[0][axis] + y * prop->axes[1][axis] + z * prop->axes[2][axis];
    }
}
