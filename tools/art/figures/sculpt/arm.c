// Arms: a sleeve of any length over bare skin or a long glove.
#include "limb.h"

static const vec_t SLEEVE[2][LIMB_ROWS] = {{{5.1f, 5.6f, -5.6f},
                                            {5.5f, 5.9f, -5.9f},
                                            {5.2f, 5.6f, -5.6f},
                                            {4.9f, 5.2f, -5.2f},
                                            {4.6f, 4.8f, -4.8f}},
                                           {{4.6f, 4.8f, -4.8f},
                                            {4.8f, 5, -5},
                                            {4.5f, 4.6f, -4.6f},
                                            {4.2f, 4.2f, -4.2f},
                                            {3.7f, 3.7f, -3.7f}}};
// A deltoid, a dip beneath it, a biceps, then the forearm's swell and a flat wrist.
static const vec_t BARE[2][LIMB_ROWS] = {{{4.7f, 4.9f, -4.9f},
                                          {5, 5.1f, -5.1f},
                                          {4.2f, 4.9f, -4.9f},
                                          {4, 4.6f, -4.5f},
                                          {3.6f, 3.5f, -3.7f}},
                                         {{3.6f, 3.5f, -3.7f},
                                          {4.1f, 4.1f, -4.1f},
                                          {3.5f, 3.6f, -3.6f},
                                          {2.7f, 2.9f, -2.9f},
                                          {2.3f, 2.6f, -2.6f}}};

typedef struct {
    vec_t upper, lower; // The point as each bone sees it.
    vec_t cloth;        // Unbroken over the elbow; y runs down from the shoulder.
    float cuff, fold;
} arm_point_t;

static void paint_sleeve(surface_t *surface, const outfit_t *outfit, int side, arm_point_t at)
{
    vec_t p = at.cloth;
    float to_end = outfit->sleeve_length - p[1];
    bool shows_cuff = outfit->cut == CUT_JACKET ? to_end < 1.5f : at.cuff > 0.5f;
    paint_cloth(surface, shows_cuff ? &outfit->cuffs : &outfit->sleeves, p);
    float outward = side ? -p[0] : p[0];
    if (outfit->sport_stripes && outward > 0 && fabsf(fabsf(p[2]) - 1.2f) < 0.62f && !shows_cuff) {
        paint_plain(surface, 0xe4e0d4, 0.05f);
    }
    if (outfit->sleeve_garters && fabsf(p[1] - 14) < 1.1f) {
        paint_plain(surface, 0x241c20, 0.1f);
    }
    float elbow = spot(p[0], p[1], 0, UPPER_ARM + 1, 4, 7) * ramp(0, -2, p[2]);
    if (outfit->elbow_patches && elbow > 0.35f) {
        paint_plain(surface, 0x40281a, 0.15f);
    }
    paint_wear(surface, outfit->wear, elbow + 0.5f * fmaxf(at.fold, 0), p + (float)side * 40);
    surface->colour *= 1 + 0.2f * at.fold;
    if (outfit->cut != CUT_JACKET) {
        darken(surface, 0.4f * stroke(surface, to_end - 4.7f, 0.15f));
    }
}

static float sleeve_at(const model_t *model, int side, arm_point_t *at)
{
    const outfit_t *outfit = &model->outfit;
    float girth = model->body.arm_girth, end = outfit->sleeve_length, seed = (float)side * 5;
    float upper = limb(at->upper, UPPER_ARM, SLEEVE[0], girth);
    float lower = limb(at->lower, FOREARM, SLEEVE[1], girth);
    float d = join(upper, lower, 0.8f), low = ramp(-1.5f, 1.5f, upper - lower);
    vec_t p = at->cloth = mix_vec(at->upper, at->lower + vec(0, UPPER_ARM, 0), low);
    if (d > 4) {
        return d - 1;
    }
    bool is_rolled = end < UPPER_ARM + FOREARM - 8;
    at->cuff = outfit->cut == CUT_JACKET ? 0 : ramp(end - 5, end - 4.2f, p[1]);
    float slack = 0.42f * ramp(0, 8, p[1]) + 0.9f * bell(p[1], UPPER_ARM, 9) + 0.25f * low;
    at->fold = folds(p * vec(1, 0.85f, 1), seed, slack * (1 - at->cuff));
    float drape = noise(vec(p[0] * 0.35f + p[1] * 0.08f, p[1] * 0.05f + seed, p[2] * 0.35f));
    d += 0.45f * (1 - low) * ramp(2, 9, p[1]) * drape + (is_rolled ? -0.5f : 0.5f) * at->cuff -
         (0.25f + 0.55f * outfit->looseness) * at->fold;
    return trim(d, p[1] - end, 0.5f) * 0.8f;
}

float arm_shape(const model_t *model, const part_t *part, vec_t point, surface_t *surface)
{
    const outfit_t *outfit = &model->outfit;
    int side = part->index;
    arm_point_t at = {.upper = to_local(&model->body.upper_arm[side], point),
                      .lower = to_local(&model->body.forearm[side], point)};
    float sleeve = outfit->sleeve_length > 0 ? sleeve_at(model, side, &at) : FAR_AWAY;
    float girth = model->body.arm_girth;
    if (part->is_stump) {
        sleeve = trim(sleeve,
                      fminf(at.lower[1] - 3,
                            length(at.upper - vec(0, clamp(at.upper[1], 0, UPPER_ARM), 0)) - 7),
                      2);
    }
    if (part->is_stump || outfit->sleeve_length > UPPER_ARM + FOREARM - 2) {
        if (surface) {
            paint_sleeve(surface, outfit, side, at);
        }
        return sleeve;
    }
    float forearm = limb(at.lower, FOREARM, BARE[1], girth), bare = forearm;
    if (outfit->sleeve_length < UPPER_ARM) {
        bare = join(limb(at.upper, UPPER_ARM, BARE[0], girth * 0.96f), forearm, 0.6f);
    }
    if (outfit->sleeve_length > 0) { // Keeps the skin from showing through the folds.
        bare += 1.5f * ramp(-2, -6, at.cloth[1] - outfit->sleeve_length);
    }
    if (surface && sleeve < bare) {
        paint_sleeve(surface, outfit, side, at);
    } else if (surface) {
        float from_wrist =
            forearm < 0.3f ? FOREARM - at.lower[1] : FOREARM + UPPER_ARM - at.upper[1];
        if (outfit->glove_length > 0 && from_wrist < outfit->glove_length) {
            paint_cloth(surface, &model->hands[side].glove, at.lower);
        } else {
            paint_skin(surface, model->head.skin, at.lower);
            redden(surface, 0.4f * bell(from_wrist, FOREARM, 3));
        }
    }
    return fminf(sleeve, bare);
}

// The player's own forearm, close up: a shirt cuff inside a coat's. The bone ends at the wrist.
float sleeve_shape(const model_t *model, const part_t *part, vec_t point, surface_t *surface)
{
    vec_t p = to_local(&model->body.forearm[part->index], point);
    float back = -p[1], radius = length2(p[0] * 0.85f, p[2] + 0.3f);
    float fold = folds(p * 1.7f, 4, ramp(4.5f, 9, back));
    float cuff = trim(fabsf(radius - 2.9f) - 0.18f, fabsf(back - 4.6f) - 3.2f, 0.15f);
    float coat = radius - 3.5f - 0.06f * back - 0.24f * fold;
    coat = trim(coat, fmaxf(3.3f - back, back - 40), 0.4f) * 0.8f;
    if (surface) {
        float around = atan2f(p[0], p[2] + 0.3f) * 4;
        vec_t unrolled = vec(around, back, around);
        bool is_cuff = cuff < coat;
        paint_cloth(surface, is_cuff ? &model->outfit.cuffs : &model->outfit.sleeves, unrolled);
        surface->colour *= 1 + 0.25f * fold;
        darken(surface, 0.4f * stroke(surface, back - (is_cuff ? 1.8f : 4.4f), 0.05f));
    }
    return fminf(cuff, coat);
}
