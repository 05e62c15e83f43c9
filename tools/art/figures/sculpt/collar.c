// Collars are flared tubes round the neck, cut open at the front.
#include "shapes.h"

// Round the neck: `out` from the skin, `height` on a ring that dips toward the front.
typedef struct {
    vec_t p;
    float out, height;
} neck_point_t;

static float tube(neck_point_t at, float clearance, float bottom, float top)
{
    float wall = fabsf(at.out - clearance - 0.36f * (155 - at.height)) - 0.55f;
    return trim(wall, fmaxf(at.height - top, bottom - at.height), 0.5f);
}

static float cut_open(float collar, vec_t p, float half_gap)
{
    return p[2] > 0 ? trim(collar, half_gap - p[0], 0.3f) : collar;
}

static float collar_at(const outfit_t *outfit, neck_point_t at)
{
    vec_t p = at.p;
    switch (outfit->collar) {
    case COLLAR_SHIRT: {
        float points = 3.4f * ramp(2, 7, p[2]) * ramp(8.5f, 4, p[0]);
        float gap = outfit->neckline < 148 ? 3.6f : (151.5f - p[1]) * 0.7f;
        return cut_open(tube(at, 0.4f, 151.2f - points, 155.2f), p, gap);
    }
    case COLLAR_JACKET:
        return cut_open(tube(at, 1.3f, 148, 156.5f), p,
                        (outfit->lapels > 0 ? 5.5f : 2) + (p[1] - 148) * 0.3f);
    case COLLAR_POLO:
        return trim(at.out - 0.7f, fabsf(at.height - 152.5f) - 4, 1);
    default:
        return length2(at.out - 2.6f, (at.height - 152.5f) * 0.9f) - 3.8f - 0.45f * noise(p * 0.8f);
    }
}

static float bow_tie(vec_t p, float neck_radius)
{
    float y = p[1] - 148.9f;
    vec_t q = vec(p[0], y, p[2] - neck_radius - 2.3f + 0.22f * p[0] + 0.3f * y);
    float pinch = 0.3f * bell(y, 0, 0.4f) * bell(p[0], 1.8f, 1.5f);
    vec_t wing = vec(2.3f, 0.45f + 0.34f * fminf(p[0], 5), 0.65f - pinch);
    return fminf(box(q - vec(2.4f, 0, 0), wing, 0.35f) * 0.85f, box(q, vec(0.8f, 0.95f, 1), 0.5f));
}

float collar_shape(const model_t *model, const part_t *part, vec_t point, surface_t *surface)
{
    (void)part;
    const outfit_t *outfit = &model->outfit;
    const head_t *head = &model->head;
    vec_t p = mirrored(to_local(&model->body.chest, point)) + vec(0, 1.4f * head->feminine, 0);
    float radius = (mix(5.05f, 4.1f, head->feminine) + 1.25f * head->fat) * head->size;
    neck_point_t at = {p, length2(p[0], (p[2] + 1.2f) * 0.95f) - radius,
                       p[1] + 0.42f * (p[2] + 1.5f)};
    float collar = collar_at(outfit, at) * 0.85f, tie = FAR_AWAY;
    if (outfit->neckwear == NECKWEAR_BOW) {
        tie = bow_tie(p, radius);
    } else if (outfit->neckwear == NECKWEAR_TIE) {
        tie = egg(p, vec(0, 148.2f, radius + 1.2f), vec(1.6f, 2, 1.5f));
    }
    if (surface) {
        paint_cloth(surface, tie < collar ? &outfit->neck_cloth : &outfit->collar_cloth, p);
    }
    return fminf(collar, tie);
}
