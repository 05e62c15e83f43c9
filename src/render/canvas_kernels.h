// The canvas's inner loops. Each works on one row, already clipped.
#ifndef RENDER_CANVAS_KERNELS_H
#define RENDER_CANVAS_KERNELS_H
#include "render/canvas.h"

#if defined(__SSE2__) || defined(_M_X64)
#define CANVAS_HAS_SSE2
#endif

// A line through a picture, in 16.16 texels from the middle of the first.
typedef struct {
    int32_t u, v, u_step, v_step;
} texel_line_t;

// Every kernel leaves a pixel alone where the alpha is zero, and makes it opaque elsewhere.
typedef struct {
    void (*fill)(uint32_t *target, int count, uint32_t colour, uint32_t alpha);
    // By the source's alpha, scaled by the opacity.
    void (*blend)(uint32_t *target, const uint32_t *source, int count, uint32_t opacity);
    // By one alpha for all, whatever the source's.
    void (*mix)(uint32_t *target, const uint32_t *source, int count, uint32_t alpha);
    void (*tint)(uint32_t *target, const uint8_t *coverage, int count, uint32_t colour,
                 uint32_t opacity);
    // Stores filtered texels. All four of each must be inside the picture.
    void (*sample)(uint32_t *samples, int count, image_t image, texel_line_t line);
    // Sends for pixels that are about to be used. Drawing the world has pushed them out of cache.
    void (*expect)(const uint32_t *pixels, int count);
} canvas_kernels_t;

const canvas_kernels_t *canvas_kernels_of(const canvas_t *canvas);

extern const canvas_kernels_t canvas_plain_kernels;
#ifdef CANVAS_HAS_SSE2
extern const canvas_kernels_t canvas_sse2_kernels;
#endif
#endif
