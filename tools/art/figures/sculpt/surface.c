#include "surface.h"

static float band(float value, float period, float half_width)
{
    return ramp(half_width + 0.15f, half_width - 0.15f, fabsf(repeat(value, period)));
}

static void paint_tartan(surface_t *surface, const cloth_t *cloth, float across, float y)
{
    darken(surface, 0.5f * band(across, 9, 2));
    darken(surface, 0.5f * band(y, 9, 2));
    tint(surface, cloth->accent, 0.3f * (band(across + 4.5f, 9, 0.4f) + band(y + 4.5f, 9, 0.4f)));
}

static void paint_leopard(surface_t *surface, const cloth_t *cloth, vec_t p)
{
    float blot = noise(p * 0.42f) + 0.3f * noise(p * 0.9f + 5);
    tint(surface, cloth->accent, ramp(0.1f, 0.2f, blot));
    tint(surface, cloth->colour * vec(0.6f, 0.36f, 0.2f), ramp(0.5f, 0.62f, blot));
}

static void paint_flowers(surface_t *surface, const cloth_t *cloth, vec_t p)
{
    float bloom = noise(p * 0.42f + 3);
    tint(surface, rgb(0x386040), ramp(0.2f, 0.3f, bloom) * ramp(0, 0.2f, noise(p * 0.8f)));
    tint(surface, cloth->accent, ramp(0.42f, 0.5f, bloom));
}

// Weaves finer than the pixels would shimmer, so they fade out on small pictures.
static void paint_weave(surface_t *surface, const cloth_t *cloth, vec_t p)
{
    float across = fabsf(p[0]) > fabsf(p[2]) * 1.6f ? p[2] : p[0], y = p[1];
    float fine = ramp(0.7f, 0.35f, surface->pixel);
    switch (cloth->weave) {
    case WEAVE_KNIT:
        surface->colour *= 1 + (0.05f + 0.12f * fine) * sinf(across * 2 + 0.8f * sinf(y * 1.8f));
        break;
    case WEAVE_CHECK:
        tint(surface, cloth->accent, 0.4f * (band(across, 3.4f, 0.7f) + band(y, 3.4f, 0.7f)));
        break;
    case WEAVE_TARTAN:
        paint_tartan(surface, cloth, across, y);
        break;
    case WEAVE_STRIPES:
        tint(surface, cloth->accent, band(y, 3.4f, 0.85f));
        break;
    case WEAVE_LEOPARD:
        paint_leopard(surface, cloth, p);
        break;
    case WEAVE_FLOWERS:
        paint_flowers(surface, cloth, p);
        break;
    case WEAVE_DIAMONDS:
        surface->colour *=
            1 + 0.3f * fine * sinf((across + y * 0.7f) * 2) * sinf((across - y * 0.7f) * 2);
        break;
    case WEAVE_HERRINGBONE: {
        float period = fmaxf(1.2f, surface->pixel * 7);
        surface->colour *=
            1 + 0.2f * fine * sinf((y + fabsf(repeat(across, period))) * 15 / period);
        break;
    }
    case WEAVE_DENIM:
        tint(surface, cloth->accent, 0.3f * ramp(-0.3f, 1, noise(p * vec(0.3f, 0.12f, 0.3f))));
        break;
    case WEAVE_QUILTED:
        surface->colour *= 0.55f + 0.6f * ramp(0, 2.5f, fabsf(repeat(y, 9)));
        break;
    case WEAVE_SHEER:
        surface->skin = 0.6f;
        break;
    case WEAVE_EMBER:
        tint(surface, cloth->accent, ramp(0, 0.2f, noise(p * 7)));
        break;
    case WEAVE_WRITING:
        tint(surface, cloth->accent,
             band(y, 2, 0.25f) * ramp(-0.5f, -0.2f, noise(vec(p[0] * 0.8f, rintf(y / 2) * 3, 0))));
        break;
    case WEAVE_PLAIN:
        break;
    }
}

void paint_cloth(surface_t *surface, const cloth_t *cloth, vec_t p)
{
    float grain = 0.6f * noise(p * (0.6f / surface->pixel)) + 0.8f * noise(p * 0.25f);
    *surface = (surface_t){.pixel = surface->pixel,
                           .colour = cloth->colour,
                           .shine = cloth->shine,
                           .gloss = cloth->gloss,
                           .glow = cloth->glow};
    paint_weave(surface, cloth, p);
    surface->colour *= 1 + cloth->grain * grain;
}

void paint_plain(surface_t *surface, int hex, float shine)
{
    *surface =
        (surface_t){.pixel = surface->pixel, .colour = rgb(hex), .shine = shine, .gloss = 20};
}

void paint_gold(surface_t *surface)
{
    paint_plain(surface, 0xd8a438, 1.2f);
    surface->glow = 0.15f;
}

void paint_skin(surface_t *surface, colour_t colour, vec_t p)
{
    float mottle = 0.04f * noise(p * 3.5f) + 0.05f * noise(p * 0.9f);
    *surface = (surface_t){.pixel = surface->pixel,
                           .colour = colour * (1 + mottle),
                           .shine = 0.13f,
                           .gloss = 20,
                           .skin = 1};
}

void paint_wear(surface_t *surface, float wear, float rubbed, vec_t p)
{
    float blotch = noise(p * 0.17f + 11) + 0.4f * noise(p * 0.5f);
    tint(surface, surface->colour * 1.5f + 0.025f, wear * rubbed * (0.6f + 0.4f * blotch));
    surface->colour *=
        mix_vec(vec(1, 1, 1), vec(0.7f, 0.64f, 0.54f), wear * ramp(0.5f, 0.9f, blotch));
}

// A roll of cloth with an undercut, once in each unit.
static inline float ridge(float place)
{
    float t = 2 * (place - floorf(place)) - 1;
    return 1.5f * bell(t, 0.15f, 0.36f) - 0.7f * bell(t, -0.35f, 0.3f);
}

float folds(vec_t p, float seed, float slack)
{
    if (slack < 0.12f) {
        return 0;
    }
    float warp = 0.45f * noise(p * 0.1f + seed);
    float rising = ridge(dot(p, vec(0.085f, 0.135f, 0.04f)) + warp);
    float falling = ridge(dot(p, vec(-0.09f, 0.115f, -0.055f)) - warp);
    float choice = noise(p * 0.12f + seed + 17);
    float height = rising * ramp(0.2f, -0.35f, choice) + falling * ramp(-0.2f, 0.35f, choice);
    return (height - 0.15f) * slack * ramp(0.12f, 0.25f, slack);
}
