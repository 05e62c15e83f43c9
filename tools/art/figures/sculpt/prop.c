// Props are assembled from simple solids.
#include "shapes.h"

// An umbrella's: a thin dome on eight ribs. Its size is the radius, then the height.
static float canopy(vec_t p, vec_t size)
{
    float from_rib = repeat(atan2f(p[0], p[2]), 45 * DEGREE) / (22.5f * DEGREE);
    float slack = 1 - square(1 - fabsf(from_rib));
    float reach = length2(p[0], p[2]) / size[0] * (1 + 0.07f * slack);
    float sheet = fabsf(p[1] + size[1] * square(reach)) * 0.65f - 0.5f;
    return fmaxf(sheet, (reach - 1) * size[0] * 0.8f);
}

static float piece_distance(const piece_t *piece, vec_t p)
{
    vec_t size = piece->size;
    float radius = length2(p[0], p[2]);
    switch (piece->solid) {
    case SOLID_BOX:
        return box(p, size, piece->rounding);
    case SOLID_CYLINDER: {
        float wall = mix(size[0], size[2], clamp(0.5f + p[1] / (2 * size[1]), 0, 1));
        return rectangle(radius, p[1], wall, size[1], piece->rounding) * 0.9f;
    }
    case SOLID_EGG:
        return egg(p, vec(0, 0, 0), size);
    case SOLID_RING:
        return length2(radius - size[0], p[1]) - size[1];
    default:
        return canopy(p, size);
    }
}

float prop_shape(const model_t *model, const part_t *part, vec_t point, surface_t *surface)
{
    const piece_t *first = &model->pieces[part->index], *nearest = first;
    float least = FAR_AWAY;
    for (const piece_t *piece = first; piece < first + part->count; piece++) {
        float d = piece_distance(piece, to_local(&piece->frame, point));
        if (d < least) {
            least = d;
            nearest = piece;
        }
    }
    if (surface) {
        paint_cloth(surface, &nearest->cloth, to_local(&nearest->frame, point));
    }
    return least;
}
