// Walks the screen pixels that a posed picture may touch, and looks each one up in the picture.
#include "render/canvas_posed.h"

#include <stdlib.h>

enum { LEAST_SCALE = FIXED_ONE / 64, HALF_PIXEL = FIXED_ONE / 2 };
enum { LONGEST_RUN = 256 }; // Samples gathered on the stack at a time.
#define SPREAD_CHANNELS UINT64_C(0x00ff00ff00ff00ff)

placing_t placing_at(int x, int y)
{
    return (placing_t){x * FIXED_ONE, y * FIXED_ONE, FIXED_ONE, FIXED_ONE, .opacity = OPAQUE_ALPHA};
}

// A pixel's four channels, sixteen bits apart, so that one multiplication weighs them all.
static inline uint64_t spread(uint32_t pixel)
{
    return (pixel | (uint64_t)pixel << 24) & SPREAD_CHANNELS;
}

// `share` 256ths of the way from one spread pixel to the other.
static inline uint64_t between(uint64_t from, uint64_t to, uint32_t share)
{
    return ((from * (256 - share) + to * share) >> 8) & SPREAD_CHANNELS;
}

static uint32_t texel(image_t image, int x, int y)
{
    bool is_inside = x >= 0 && x < image.width && y >= 0 && y < image.height;
    return is_inside ? image.pixels[(ptrdiff_t)y * image.width + x] : 0;
}

// The coordinates count from the middle of the clear texel outside the top left corner.
static inline uint32_t sample(image_t image, uint32_t u, uint32_t v)
{
    int x = (int)(u / FIXED_ONE) - 1;
    int y = (int)(v / FIXED_ONE) - 1;
    uint32_t near[4];
    if (x >= 0 && x < image.width - 1 && y >= 0 && y < image.height - 1) {
        const uint32_t *first = image.pixels + (ptrdiff_t)y * image.width + x;
        near[0] = first[0];
        near[1] = first[1];
        near[2] = first[image.width];
        near[3] = first[image.width + 1];
    } else {
        for (int corner = 0; corner < 4; corner++) {
            near[corner] = texel(image, x + corner % 2, y + corner / 2);
        }
    }
    if (!((near[0] | near[1] | near[2] | near[3]) & ALPHA_MASK)) {
        return 0;
    }
    uint32_t right = (u >> 8) & 255;
    uint64_t mixed = between(between(spread(near[0]), spread(near[1]), right),
                             between(spread(near[2]), spread(near[3]), right), (v >> 8) & 255);
    return (uint32_t)(mixed | mixed >> 24);
}

// Lays a run of samples on the canvas, from (x, y) rightwards.
static void paint(canvas_t *canvas, uint32_t *run, int count, int x, int y,
                  const placing_t *placing)
{
    for (int at = 0; placing->shade > 0 && at < count; at++) {
        run[at] = (blend_pixel(run[at], 0, (uint32_t)placing->shade) & ~ALPHA_MASK) |
                  (run[at] & ALPHA_MASK);
    }
    if (!placing->is_light) {
        canvas_blit_faded(canvas, (image_t){count, 1, run}, x, y, placing->opacity);
        return;
    }
    uint32_t *row = canvas->pixels + (ptrdiff_t)y * canvas->width + x;
    for (int at = 0; at < count; at++) {
        uint32_t alpha = blend_scale(run[at] >> 24, (uint32_t)placing->opacity);
        if (alpha > 0) {
            row[at] = blend_light(row[at], run[at], alpha);
        }
    }
}

// True if every texel lands on one pixel as it is.
static bool is_at_rest(image_t image, const placing_t *placing)
{
    return placing->across == FIXED_ONE && placing->down == FIXED_ONE && placing->turn == 0 &&
           placing->shade <= 0 && !placing->is_light &&
           (placing->x - image.width * HALF_PIXEL) % FIXED_ONE == 0 &&
           (placing->y - image.height * HALF_PIXEL) % FIXED_ONE == 0;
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
    if (is_at_rest(image, &placing)) {
        canvas_blit_faded(canvas, image, (placing.x - image.width * HALF_PIXEL) / FIXED_ONE,
                          (placing.y - image.height * HALF_PIXEL) / FIXED_ONE, placing.opacity);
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
        for (int x = seen.x; x < seen.x + seen.width; x += LONGEST_RUN) {
            uint32_t run[LONGEST_RUN];
            int count = min_int(LONGEST_RUN, seen.x + seen.width - x);
            for (int at = 0; at < count; at++, u += u_by_x, v += v_by_x) {
                bool is_inside = u > 0 && u < u_limit && v > 0 && v < v_limit;
                run[at] = is_inside ? sample(image, (uint32_t)u, (uint32_t)v) : 0;
            }
            paint(canvas, run, count, x, y, &placing);
        }
    }
}
