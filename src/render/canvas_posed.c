// Walks the screen pixels that a posed picture may touch, and looks each one up in the picture.
#include "render/canvas_posed.h"

#include <stdlib.h>

enum { LEAST_SCALE = FIXED_ONE / 64, HALF_PIXEL = FIXED_ONE / 2 };

placing_t placing_at(int x, int y)
{
    return (placing_t){x * FIXED_ONE, y * FIXED_ONE, FIXED_ONE, FIXED_ONE, .opacity = OPAQUE_ALPHA};
}

// All four channels, `share` 256ths of the way from one pixel to the other.
static inline uint32_t between(uint32_t from, uint32_t to, uint32_t share)
{
    const uint32_t pair = 0x00ff00ff;
    uint32_t rest = 256 - share;
    uint32_t low = (((from & pair) * rest + (to & pair) * share) >> 8) & pair;
    uint32_t high = (((from >> 8) & pair) * rest + ((to >> 8) & pair) * share) & ~pair;
    return low | high;
}

static inline uint32_t texel(image_t image, int x, int y)
{
    bool is_inside = x >= 0 && x < image.width && y >= 0 && y < image.height;
    return is_inside ? image.pixels[(ptrdiff_t)y * image.width + x] : 0;
}

// The coordinates count from the middle of the clear texel outside the top left corner.
static inline uint32_t sample(image_t image, uint32_t u, uint32_t v)
{
    int x = (int)(u / FIXED_ONE) - 1;
    int y = (int)(v / FIXED_ONE) - 1;
    uint32_t right = (u >> 8) & 255;
    return between(between(texel(image, x, y), texel(image, x + 1, y), right),
                   between(texel(image, x, y + 1), texel(image, x + 1, y + 1), right),
                   (v >> 8) & 255);
}

static inline void paint(uint32_t *pixel, uint32_t colour, const placing_t *placing)
{
    uint32_t alpha = blend_scale(colour >> 24, (uint32_t)placing->opacity);
    if (alpha == 0) {
        return;
    }
    if (placing->shade > 0) {
        colour = blend_pixel(colour, 0, (uint32_t)placing->shade);
    }
    *pixel =
        placing->is_light ? blend_light(*pixel, colour, alpha) : blend_pixel(*pixel, colour, alpha);
}

static rect_t bounds_of(image_t image, const placing_t *placing)
{
    int64_t sine = abs(fixed_sin(placing->turn));
    int64_t cosine = abs(fixed_cos(placing->turn));
    int64_t wide = (int64_t)(image.width + 1) * placing->across / FIXED_ONE;
    int64_t tall = (int64_t)(image.height + 1) * placing->down / FIXED_ONE;
    int reach_x = (int)((wide * cosine + tall * sine) / FIXED_ONE / 2) + 3;
    int reach_y = (int)((wide * sine + tall * cosine) / FIXED_ONE / 2) + 3;
    return (rect_t){placing->x / FIXED_ONE - reach_x, placing->y / FIXED_ONE - reach_y, 2 * reach_x,
                    2 * reach_y};
}

void canvas_blit_posed(canvas_t *canvas, image_t image, placing_t placing)
{
    if (placing.across < LEAST_SCALE || placing.down < LEAST_SCALE || placing.opacity <= 0) {
        return;
    }
    placing.opacity = min_int(placing.opacity, OPAQUE_ALPHA);
    placing.shade = min_int(placing.shade, OPAQUE_ALPHA);
    rect_t seen = canvas_clipped(canvas, bounds_of(image, &placing)).clip;
    int64_t u_by_x = fixed_div(fixed_cos(placing.turn), placing.across);
    int64_t u_by_y = fixed_div(fixed_sin(placing.turn), placing.across);
    int64_t v_by_x = -fixed_div(fixed_sin(placing.turn), placing.down);
    int64_t v_by_y = fixed_div(fixed_cos(placing.turn), placing.down);
    int64_t u_limit = (int64_t)(image.width + 1) * FIXED_ONE;
    int64_t v_limit = (int64_t)(image.height + 1) * FIXED_ONE;
    int64_t east = (int64_t)seen.x * FIXED_ONE + HALF_PIXEL - placing.x;
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        int64_t south = (int64_t)y * FIXED_ONE + HALF_PIXEL - placing.y;
        int64_t u = (east * u_by_x + south * u_by_y) / FIXED_ONE + u_limit / 2;
        int64_t v = (east * v_by_x + south * v_by_y) / FIXED_ONE + v_limit / 2;
        uint32_t *row = canvas->pixels + (ptrdiff_t)y * canvas->width;
        for (int x = seen.x; x < seen.x + seen.width; x++, u += u_by_x, v += v_by_x) {
            if (u > 0 && u < u_limit && v > 0 && v < v_limit) {
                paint(&row[x], sample(image, (uint32_t)u, (uint32_t)v), &placing);
            }
        }
    }
}
