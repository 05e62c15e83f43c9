// Skirts and the tails of long coats: a sheet stretched between the two legs and thickened until it
// holds them, so that it strides and sits with them.
#include "shapes.h"

#define BENDS_AT_KNEE (THIGH + 12) // Shorter skirts hang from the thighs alone.

typedef struct {
    float distance; // To the sheet.
    float run;      // Down the legs from the hips.
    vec_t offset;   // From the sheet's middle line: to the left, and forward in z.
} sheet_point_t;

// The nearest point of the twisted sheet between two bones, by sliding across and down in turn.
static sheet_point_t on_sheet(const frame_t bones[2], float bone, vec_t point)
{
    vec_t right = bones[0].origin, left = bones[1].origin;
    vec_t right_end = right + bones[0].y * bone, left_end = left + bones[1].y * bone;
    vec_t top = (right + left) / 2, bottom = (right_end + left_end) / 2;
    vec_t middle = top, axis = unit(bottom - top);
    float down = share_along(point, top, bottom);
    for (int pass = 0; pass < 3; pass++) {
        float across =
            share_along(point, mix_vec(right, right_end, down), mix_vec(left, left_end, down));
        top = mix_vec(right, left, across);
        bottom = mix_vec(right_end, left_end, across);
        down = share_along(point, top, bottom);
    }
    vec_t side = unit(left - right), offset = point - middle;
    side = unit(side - axis * dot(side, axis));
    return (sheet_point_t){length(point - mix_vec(top, bottom, down)),
                           dot(point - top, unit(bottom - top)),
                           vec(dot(offset, side), 0, dot(offset, cross(axis, side)))};
}

static sheet_point_t skirt_point(const model_t *model, vec_t point)
{
    if (model->outfit.skirt_length < BENDS_AT_KNEE) {
        return on_sheet(model->body.thigh, BENDS_AT_KNEE, point);
    }
    sheet_point_t upper = on_sheet(model->body.thigh, THIGH, point);
    sheet_point_t lower = on_sheet(model->body.shin, SHIN + 8, point);
    float low = ramp(-8, 8, upper.run - THIGH + lower.run);
    return (sheet_point_t){join(upper.distance, lower.distance, 2),
                           mix(upper.run, THIGH + lower.run, low),
                           mix_vec(upper.offset, lower.offset, low)};
}

// From the waist to the hips it follows the trunk.
static float yoke(const body_t *body, vec_t point)
{
    vec_t p = to_local(&body->hips, point);
    vec_t row = curve(body->trunk, TRUNK_ROWS, (p[1] - 82) / 8);
    float d = section(p[0], p[2], row, 0.14f) + 0.3f + 1.8f * ramp(98, 108, p[1]);
    return trim(d, fabsf(p[1] - 94) - 13, 5);
}

float skirt_shape(const model_t *model, const part_t *part, vec_t point, surface_t *surface)
{
    (void)part;
    const outfit_t *outfit = &model->outfit;
    sheet_point_t at = skirt_point(model, point);
    float down = clamp(at.run / outfit->skirt_length, 0, 1);
    bool is_coat = outfit->cut == CUT_JACKET && outfit->tucked;
    float legs = is_coat ? 11 : mix(9.2f, 7, ramp(12, THIGH, at.run));
    float radius =
        legs * model->body.leg_girth + outfit->skirt_flare * down * down - 2 * ramp(8, -6, at.run);
    float around = atan2f(at.offset[0], at.offset[2]);
    vec_t spoke = unit(at.offset) * 3.2f;
    float pleat = 0.6f - 2 * fabsf(noise(spoke + vec(0, at.run * 0.015f, 0)));
    float pleat_depth = (0.35f + 0.22f * outfit->skirt_flare) * ramp(0.1f, 1, down);
    float drape =
        noise(vec(spoke[0] * 0.2f, (at.run + at.offset[0] * 0.8f) * 0.2f, spoke[2] * 0.2f));
    float d = at.distance - radius - pleat * pleat_depth - 0.4f * drape * bell(at.run, 14, 16);
    float hem = at.run - outfit->skirt_length + 0.5f * pleat * pleat_depth;
    if (surface) {
        vec_t on_hips = to_local(&model->body.hips, point) - vec(0, 91, 0);
        paint_cloth(surface, &outfit->skirt,
                    at.run < 0 ? on_hips : vec(around * 16, at.run, around * 16));
        paint_wear(surface, outfit->wear, ramp(-8, 0, hem), at.offset + vec(0, at.run, 0));
        surface->colour *= 1 + 0.22f * pleat * fminf(pleat_depth, 1.3f);
        if (is_coat) {
            darken(surface, 0.6f * stroke(surface, at.offset[0] + 0.7f, 0.2f));
        }
    }
    d = trim(d * 0.8f, fmaxf(hem, 1.5f - point[1]), 0.6f);
    return join(d, yoke(&model->body, point) * 0.9f, 3);
}
