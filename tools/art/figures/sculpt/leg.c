// Legs in trousers or stockings, and what is worn on the feet.
#include "limb.h"

static const vec_t TROUSER[2][LIMB_ROWS] = {{{8, 8.6f, -10.6f},
                                             {8.9f, 9.5f, -10.4f},
                                             {8.5f, 9.1f, -8.9f},
                                             {7.7f, 8.2f, -8},
                                             {7.1f, 7.5f, -7.2f}},
                                            {{7.1f, 7.5f, -7.2f},
                                             {6.9f, 7, -7.8f},
                                             {6.6f, 6.7f, -7.4f},
                                             {6.2f, 6.6f, -6.7f},
                                             {6, 7.2f, -6.2f}}};
static const vec_t BARE[2][LIMB_ROWS] = {{{6.5f, 6.5f, -7},
                                          {7.6f, 7.8f, -8},
                                          {7.4f, 7.8f, -7.4f},
                                          {6.2f, 6.6f, -6},
                                          {4.9f, 5.4f, -4.8f}},
                                         {{4.9f, 5.4f, -4.8f},
                                          {5.1f, 4.4f, -6.6f},
                                          {4.6f, 3.9f, -5.7f},
                                          {3.2f, 3.1f, -3.7f},
                                          {2.7f, 3.1f, -3.1f}}};
#define BOOT_TOP (THIGH + 17)

typedef struct {
    float distance;
    vec_t cloth; // Unbroken over the knee: x is outward and y runs down from the hip.
} leg_point_t;

static leg_point_t leg_at(const body_t *body, int side, vec_t point, const vec_t (*rows)[LIMB_ROWS])
{
    vec_t upper = to_local(&body->thigh[side], point), lower = to_local(&body->shin[side], point);
    float low = ramp(-5, 5, upper[1] - THIGH + lower[1]);
    vec_t cloth = mix_vec(upper, lower + vec(0, THIGH, 0), low);
    float thigh = low < 1 ? limb(upper, THIGH, rows[0], body->leg_girth) : 0;
    float shin = low > 0 ? limb(lower, SHIN, rows[1], body->leg_girth) : 0;
    return (leg_point_t){mix(thigh, shin, low), cloth * vec(side ? -1.0f : 1.0f, 1, 1)};
}

static float stocking(const model_t *model, int side, vec_t point, surface_t *surface)
{
    const outfit_t *outfit = &model->outfit;
    leg_point_t at = leg_at(&model->body, side, point, BARE);
    float run = at.cloth[1];
    float boot = outfit->footwear == FOOTWEAR_BOOTS ? ramp(-0.4f, 0.4f, run - BOOT_TOP) : 0;
    float kneecap = 0.5f * spot(at.cloth[0], run, 0, THIGH, 2.6f, 3) * ramp(0, 3, at.cloth[2]);
    float hidden = 3 * ramp(-4, -10, run - outfit->skirt_length); // Shrinks inside the skirt.
    if (surface) {
        paint_cloth(surface, boot > 0.5f ? &outfit->shoes : &outfit->legs, at.cloth);
    }
    return (at.distance - kneecap - boot * (0.6f + 0.5f * ramp(62, 76, run)) + hidden) * 0.9f;
}

static void paint_trousers(surface_t *surface, const outfit_t *outfit, vec_t p, float relief)
{
    paint_cloth(surface, &outfit->legs, p);
    if (outfit->sport_stripes && p[0] > 0 && fabsf(fabsf(p[2] - 1) - 1.2f) < 0.62f) {
        paint_plain(surface, 0xe4e0d4, 0.05f);
    } else if (outfit->epaulettes && p[0] > 0) {
        tint(surface, rgb(0x901818), stroke(surface, p[2], 0.4f));
    }
    paint_wear(surface, outfit->wear, bell(p[1], THIGH - 3, 9) * ramp(1, 6, p[2]), p);
    float mud = ramp(THIGH + 28, THIGH + SHIN + 4, p[1] + 6 * noise(p * 0.4f));
    tint(surface, rgb(0x5c5040), 0.6f * outfit->wear * mud);
    surface->colour *= 1 + 0.25f * relief;
}

float leg_shape(const model_t *model, const part_t *part, vec_t point, surface_t *surface)
{
    const outfit_t *outfit = &model->outfit;
    const body_t *body = &model->body;
    if (!outfit->trousers) {
        return stocking(model, part->index, point, surface);
    }
    leg_point_t at = leg_at(body, part->index, point, TROUSER);
    vec_t p = at.cloth, waist = body->trunk[2];
    float seat = egg(to_local(&body->hips, point), vec(0, 93, (waist[1] + waist[2]) / 2 - 0.8f),
                     vec(waist[0] - 1.8f, 16, (waist[1] - waist[2]) / 2 - 1.2f));
    float d = join(at.distance, seat + 0.08f * body->belly, 2 + 0.4f * body->belly), run = p[1],
          seed = (float)part->index * 7;
    if (outfit->skirt_length > 0) { // Shrinks inside a long coat.
        d += 4 * ramp(-1, -8, run - outfit->skirt_length);
    }
    if (d > 4) {
        return d - 1;
    }
    bool is_sport = outfit->sport_stripes;
    float slack = 0.08f + 0.5f * bell(run, 13, 7) + 0.6f * bell(run, THIGH + 2, 7) +
                  1.3f * bell(run, THIGH + 37, 9);
    float fold = folds(p * vec(1, 0.68f, 0.9f), seed, slack * (is_sport ? 0.9f : 0.6f)) +
                 0.8f * noise(vec(p[0] * 0.26f + run * 0.045f + seed, run * 0.035f, p[2] * 0.26f));
    bool is_pressed = !is_sport && outfit->legs.weave != WEAVE_DENIM;
    float press = is_pressed ? bell(p[0], 0, 1.4f) * ramp(6, 18, run) : 0;
    float elastic = is_sport ? 1.9f * ramp(SHIN - 6, SHIN - 2, run - THIGH) : 0;
    if (surface) {
        paint_trousers(surface, outfit, p, fold + press);
    }
    d += elastic - 0.8f * fold - 0.6f * press;
    return trim(d, run - THIGH - SHIN - (is_sport ? -1.0f : 2.0f), 0.6f) * 0.85f;
}

// In a foot's space the ankle is at the origin and the floor is 8 below.
static float high_heel(const outfit_t *outfit, vec_t p, surface_t *surface)
{
    float instep = cone(p, vec(0, 0.2f, -0.6f), vec(0, -5.8f, 8), 3.1f, 2.4f);
    float toe = egg(p, vec(0, -6.6f, 10), vec(3.7f, 2.3f, 6.4f));
    float spike = cone(p, vec(0, -1.5f, -2.2f), vec(0, -8, -2), 1.7f, 0.6f);
    if (surface) {
        bool is_shoe = p[2] > 9.5f || p[1] + 0.56f * p[2] < -0.2f;
        paint_cloth(surface, is_shoe ? &outfit->shoes : &outfit->legs, p);
    }
    return trim(join(join(instep, toe, 1.5f), spike, 1), -8 - p[1], 0.4f);
}

float shoe_shape(const model_t *model, const part_t *part, vec_t point, surface_t *surface)
{
    const outfit_t *outfit = &model->outfit;
    vec_t p = to_local(&model->body.foot[part->index], point);
    if (outfit->footwear == FOOTWEAR_HEELS) {
        return high_heel(outfit, p, surface);
    }
    float narrowing = 1 + 0.22f * model->head.feminine;
    p *= vec(narrowing, 1, mix(1, narrowing, 0.7f));
    float toe = egg(p, vec(0, -5.6f, 9.5f), vec(5.1f, 4.4f, 9.6f));
    float heel = cone(p, vec(0, -4.5f, -1.8f), vec(0, -4.2f, 5), 4.1f, 3.9f);
    float ankle = cone(p, vec(0, -3, 0), vec(0, 3, -0.3f), 3.8f, 3.3f);
    float sole = ramp(-6.1f, -6.6f, p[1]), arch = ramp(1, 2, p[2]) * ramp(7, 5, p[2]);
    if (surface) {
        paint_cloth(surface, &outfit->shoes, p);
        bool is_trainer = outfit->footwear == FOOTWEAR_TRAINERS;
        if (is_trainer && fabsf(p[2] + p[1] * 0.5f - 2) < 2.6f && fabsf(p[0]) > 2.2f) {
            tint(surface, outfit->shoes.accent,
                 (1 - sole) * ramp(-0.3f, 0.3f, sinf((p[2] + p[1] * 0.5f) * 2.4f)));
        }
        float laces = ramp(0, -0.4f, rectangle(p[0], p[2] - 6.5f, 1.6f, 3.5f, 0));
        darken(surface, (is_trainer ? 0.3f : 0.6f) * sole +
                            0.5f * laces * ramp(-0.3f, 0.3f, sinf(p[2] * 2.8f)));
        tint(surface, rgb(0x6c604c),
             0.5f * outfit->wear * ramp(-3, -8, p[1] + 2 * noise(p * 0.5f)));
    }
    float d = join(join(toe, heel, 2.5f), ankle, 2) - 0.35f * sole;
    return trim(d, -8 - p[1] + arch, 0.4f) / narrowing;
}
