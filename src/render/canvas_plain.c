// The canvas's inner loops in plain C: the definition that the vector ones must match.
#include "render/canvas_kernels.h"

static inline void cover(uint32_t *target, uint32_t source, uint32_t alpha)
{
    if (alpha == OPAQUE_ALPHA) {
        *target = source | ALPHA_MASK;
    } else if (alpha != 0) {
        *target = blend_pixel(*target, source, alpha);
    }
}

static void fill(uint32_t *target, int count, uint32_t colour, uint32_t alpha)
{
    for (int at = 0; at < count; at++) {
        cover(&target[at], colour, alpha);
    }
}

static void blend(uint32_t *target, const uint32_t *source, int count, uint32_t opacity)
{
    for (int at = 0; at < count; at++) {
        cover(&target[at], source[at], blend_scale(source[at] >> 24, opacity));
    }
}

static void mix(uint32_t *target, const uint32_t *source, int count, uint32_t alpha)
{
    for (int at = 0; at < count; at++) {
        cover(&target[at], source[at], alpha);
    }
}

static void tint(uint32_t *target, const uint8_t *coverage, int count, uint32_t colour,
                 uint32_t opacity)
{
    for (int at = 0; at < count; at++) {
        cover(&target[at], colour, blend_scale(coverage[at], opacity));
    }
}

static void sample(uint32_t *samples, int count, image_t image, texel_line_t line)
{
    for (int at = 0; at < count; at++, line.u += line.u_step, line.v += line.v_step) {
        const uint32_t *first =
            image.pixels + (ptrdiff_t)(line.v >> 16) * image.width + (line.u >> 16);
        samples[at] = blend_gathered(
            blend_among(first, first + image.width, line.u >> 8 & 255, line.v >> 8 & 255));
    }
}

static void expect(const uint32_t *pixels, int count)
{
    (void)pixels;
    (void)count;
}

const canvas_kernels_t canvas_plain_kernels = {fill, blend, mix, tint, sample, expect};
