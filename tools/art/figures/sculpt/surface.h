// Painting a point of the surface: cloth, skin, lines and stains.
#ifndef FIGURES_SURFACE_H
#define FIGURES_SURFACE_H
#include "solids.h"

typedef struct {
    float pixel; // Set before painting.
    colour_t colour;
    float shine, gloss, glow;
    float skin; // How far light wraps round it and reddens the shadow's edge.
} surface_t;

static inline colour_t rgb(int hex)
{
    vec_t value = vec((float)(hex >> 16), (float)(hex >> 8 & 255), (float)(hex & 255)) / 255;
    return value * value;
}

static inline void tint(surface_t *surface, colour_t colour, float amount)
{
    surface->colour = mix_vec(surface->colour, colour, clamp(amount, 0, 1));
}

static inline void darken(surface_t *surface, float amount)
{
    float kept = 1 - clamp(amount, 0, 1);
    surface->colour *= kept;
    surface->shine *= kept;
}

static inline void redden(surface_t *surface, float amount)
{
    surface->colour *= mix_vec(vec(1, 1, 1), vec(0.95f, 0.58f, 0.56f), amount);
}

// The shadow in a fold of skin, which is redder than one on cloth.
static inline void crease(surface_t *surface, float amount)
{
    surface->colour *= mix_vec(vec(1, 1, 1), vec(0.42f, 0.27f, 0.24f), clamp(amount, 0, 1));
}

// The cover of a line `distance` away, widened if need be so that it survives at this size.
static inline float stroke(const surface_t *surface, float distance, float half_width)
{
    half_width = fmaxf(half_width, surface->pixel * 0.45f);
    return ramp(half_width * 1.3f, half_width * 0.7f, fabsf(distance));
}

// `p` is in the garment's own space, with y along its grain.
void paint_cloth(surface_t *surface, const cloth_t *cloth, vec_t p);
void paint_plain(surface_t *surface, int hex, float shine);
void paint_gold(surface_t *surface);
void paint_skin(surface_t *surface, colour_t colour, vec_t p);
// Fades cloth where it is `rubbed`, and stains it here and there.
void paint_wear(surface_t *surface, float wear, float rubbed, vec_t p);
// The height of zigzag folds, up to about `slack`. Nearly taut cloth has none.
float folds(vec_t p, float seed, float slack);
#endif
