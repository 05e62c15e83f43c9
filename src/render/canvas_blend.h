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
#endif
