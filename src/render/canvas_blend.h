// Exact alpha blending of one pixel, without a division. Pixels are 0xAARRGGBB.
#ifndef RENDER_CANVAS_BLEND_H
#define RENDER_CANVAS_BLEND_H
#include "base/common.h"

enum { OPAQUE_ALPHA = 255 };
#define ALPHA_MASK 0xff000000u

// a * b / 255, rounded to the nearest. Both are 0 to 255.
static inline uint32_t blend_scale(uint32_t a, uint32_t b)
{
    uint32_t product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

// Each colour channel becomes (source * alpha + under * (255 - alpha)) / 255, rounded to the
// nearest. The result is opaque, whatever the alpha bytes of the two pixels.
static inline uint32_t blend_pixel(uint32_t under, uint32_t source, uint32_t alpha)
{
    // Red and blue share one multiplication: neither sum outgrows its 16 bits.
    const uint32_t red_and_blue = 0x00ff00ff;
    const uint32_t green = 0x0000ff00;
    uint32_t rest = OPAQUE_ALPHA - alpha;
    uint32_t outer = (source & red_and_blue) * alpha + (under & red_and_blue) * rest + 0x00800080;
    uint32_t inner = (source & green) * alpha + (under & green) * rest + 0x00008000;
    outer = ((outer + ((outer >> 8) & red_and_blue)) >> 8) & red_and_blue;
    inner = ((inner + (inner >> 8)) >> 8) & green;
    return ALPHA_MASK | outer | inner;
}

#define SPREAD_CHANNELS UINT64_C(0x00ff00ff00ff00ff)

// A pixel's four channels, sixteen bits apart, so that one multiplication weighs them all.
static inline uint64_t blend_spread(uint32_t pixel)
{
    return (pixel | (uint64_t)pixel << 24) & SPREAD_CHANNELS;
}

static inline uint32_t blend_gathered(uint64_t spread)
{
    return (uint32_t)(spread | spread >> 24);
}

// `share` 256ths of the way from one spread pixel to the other.
static inline uint64_t blend_between(uint64_t from, uint64_t to, uint32_t share)
{
    return ((from * (256 - share) + to * share) >> 8) & SPREAD_CHANNELS;
}

// A point among two pairs of pixels, one above the other; spread.
static inline uint64_t blend_among(const uint32_t upper[2], const uint32_t lower[2], uint32_t right,
                                   uint32_t down)
{
    return blend_between(blend_between(blend_spread(upper[0]), blend_spread(upper[1]), right),
                         blend_between(blend_spread(lower[0]), blend_spread(lower[1]), right),
                         down);
}
#endif
