// Hats and glasses.
#include "head.h"

typedef struct {
    float crown;
    float trimming; // A peak or a band, in the cloth's accent colour.
} hat_sample_t;

static float peak(vec_t p, float height, float slope)
{
    float y = height - 0.035f * square(p[0]) - slope * (p[2] - 8);
    return egg(p, vec(0, y, 8), vec(6.4f, 0.6f, 5.4f));
}

// An upright oval tube that fits the skull.
static float hatband(vec_t p, float bottom, float top)
{
    float y = p[1] - 0.1f * p[2];
    return trim(section(p[0], p[2], vec(8.1f, 9.6f, -10.5f), 0), fmaxf(bottom - y, y - top), 0.5f);
}

static hat_sample_t flat_cap(vec_t p)
{
    vec_t centre = vec(0, 8.1f - 0.14f * p[2] - 0.02f * square(p[0]), 0.6f);
    float crown = join(egg(p, centre, vec(8.4f, 4, 11.2f)), hatband(p, 4.2f, 6), 1.2f);
    return (hat_sample_t){fminf(crown, peak(p, 5.6f, 0.15f)), FAR_AWAY};
}

static hat_sample_t peaked_cap(vec_t p)
{
    float crown = egg(p, vec(0, 9.4f + 0.16f * p[2], 0), vec(10, 2.9f, 11.6f));
    return (hat_sample_t){crown, fminf(hatband(p, 4, 8), peak(p, 5.1f, 0.3f))};
}

static hat_sample_t fedora(vec_t p)
{
    float y = p[1] - 0.1f * p[2];
    float crown = section(p[0], p[2], vec(7.9f, 9.4f, -10.3f), 0) + 0.16f * (y - 5);
    crown = trim(trim(crown, y - 14 + 1.4f * bell(p[0], 0, 2.6f), 2.5f), 4.5f - y, 0.3f);
    float curl = 0.012f * square(p[0]) - 0.9f * ramp(8, 15, p[2]);
    float brim = egg(vec(p[0], y, p[2]), vec(0, 4.6f + curl, 0), vec(13, 0.65f, 15));
    return (hat_sample_t){fminf(crown, brim), hatband(p, 4.8f, 7)};
}

static hat_sample_t headscarf(vec_t p)
{
    vec_t q = mirrored(p);
    float hood = join(cranium(p) - 1.1f, egg(p, vec(0, -5, 0), vec(8, 9.4f, 8.4f)), 3);
    hood = join(hood, cone(p, vec(0, -4, -6), vec(0, -17, -10), 4.5f, 1), 3);
    hood -= 0.3f * noise(vec(atan2f(p[1] + 14, p[2] - 7) * 9, p[0] * 0.1f, 0));
    float window = (length2(p[0] / 6.6f, (p[1] + 2.4f) / 9.8f) - 1) * 6.6f;
    hood = trim(hood, -fmaxf(window, -p[2]), 0.7f);
    float knot = length(p - vec(0, -13.4f, 6.4f)) - 1.6f;
    float ends = cone(q, vec(0.5f, -14, 7), vec(3.2f, -18.5f, 9), 1.5f, 0.6f);
    return (hat_sample_t){fminf(hood, fminf(knot, ends)), FAR_AWAY};
}

static hat_sample_t hat_at(hat_t hat, vec_t p)
{
    switch (hat) {
    case HAT_CAP:
        return flat_cap(p);
    case HAT_PEAKED:
        return peaked_cap(p);
    case HAT_FEDORA:
        return fedora(p);
    case HAT_BERET: {
        vec_t centre = vec(1.2f, 8.4f - 0.22f * p[0] + 0.15f * p[2], -1);
        return (hat_sample_t){join(egg(p, centre, vec(10.4f, 4, 11)), hatband(p, 4.5f, 6), 1),
                              FAR_AWAY};
    }
    case HAT_BEANIE: {
        float crown = egg(p, vec(0, 4.5f, -0.6f), vec(8, 9.6f, 10));
        return (hat_sample_t){trim(crown, 4 + 0.1f * p[2] - p[1], 0.5f),
                              hatband(p, 2.8f, 6) - 0.3f};
    }
    default:
        return headscarf(p);
    }
}

float hat_shape(const model_t *model, const part_t *part, vec_t point, surface_t *surface)
{
    (void)part;
    const head_t *head = &model->head;
    vec_t p = head_space(model, point);
    hat_sample_t hat = hat_at(head->hat, p);
    if (surface) {
        paint_cloth(surface, &head->hat_cloth, p * 1.3f);
        if (hat.trimming < hat.crown) {
            surface->colour = head->hat_cloth.accent;
        }
        float badge = fminf(length2(p[0], p[1] - 7.6f) - 1.3f, fabsf(p[1] - 5.9f) - 0.25f);
        if (head->hat == HAT_PEAKED && p[2] > 5 && badge < 0) {
            paint_gold(surface);
        }
    }
    return fminf(hat.crown, hat.trimming) * head->size * 0.85f;
}

// A flat outline bent round the face, with a bridge and two arms.
float eyewear_shape(const model_t *model, const part_t *part, vec_t point, surface_t *surface)
{
    static const struct {
        float y, z, half_width, half_height, wire;
        int colour;
    } STYLES[] = {[EYEWEAR_SHADES] = {-0.15f, 10.1f, 2.7f, 1.6f, 0.16f, 0x141418},
                  [EYEWEAR_SPECTACLES] = {-0.25f, 10.1f, 2.5f, 1.85f, 0.17f, 0x38241a},
                  [EYEWEAR_READERS] = {-1.9f, 10.8f, 2.25f, 1.15f, 0.11f, 0x6c4c24}};
    (void)part;
    eyewear_t style = model->head.eyewear;
    vec_t q = mirrored(head_space(model, point));
    float y = STYLES[style].y, z = STYLES[style].z;
    float wire = fmaxf(STYLES[style].wire, model->pixel * 0.2f);
    float lens =
        rectangle(q[0] - 3.4f, q[1] - y, STYLES[style].half_width, STYLES[style].half_height, 1.1f);
    if (style == EYEWEAR_SHADES) {
        lens = fmaxf(lens, 0);
    }
    float rim = length2(lens, q[2] - z + 0.03f * square(q[0])) - wire;
    float bridge = cone(q, vec(0, y + 0.8f, z + 0.1f), vec(1.2f, y + 0.5f, z), wire, wire);
    float arm = cone(q, vec(6.1f, y + 0.6f, z - 1.2f), vec(7.9f, 1.1f, 0), wire, wire);
    if (surface) {
        paint_plain(surface, STYLES[style].colour, 0.5f);
        surface->gloss = 40;
    }
    return fminf(rim, fminf(bridge, arm)) * model->head.size * 0.85f;
}
