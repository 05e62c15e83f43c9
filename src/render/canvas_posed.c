// Walks the screen pixels that a posed picture may touch, and looks each one up in the picture.
#include "render/canvas_posed.h"

#include "render/canvas_kernels.h"

#include <stdlib.h>

enum { LEAST_SCALE = FIXED_ONE / 64, HALF_PIXEL = FIXED_ONE / 2 };
enum { LONGEST_RUN = 256 }; // Samples gathered on the stack at a time.

placing_t placing_at(int x, int y)
{
    return (placing_t){x * FIXED_ONE, y * FIXED_ONE, FIXED_ONE, FIXED_ONE, .opacity = OPAQUE_ALPHA};
}

static uint32_t texel(image_t image, int x, int y)
{
    bool is_inside = x >= 0 && x < image.width && y >= 0 && y < image.height;
    return is_inside ? image.pixels[(ptrdiff_t)y * image.width + x] : 0;
}

// Where the picture's clear surroundings have a share.
static uint32_t sample_at_edge(image_t image, int32_t u, int32_t v)
{
    int x = u >> 16;
    int y = v >> 16;
    const uint32_t upper[2] = {texel(image, x, y), texel(image, x + 1, y)};
    const uint32_t lower[2] = {texel(image, x, y + 1), texel(image, x + 1, y + 1)};
    return blend_gathered(blend_among(upper, lower, u >> 8 & 255, v >> 8 & 255));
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

// Pixels of a row: from `first` up to `end`.
typedef struct {
    int first, end;
} span_t;

// Keeps the pixels at which `start + step * pixel` is at least `least`.
static span_t narrowed(span_t span, int64_t start, int64_t step, int64_t least)
{
    int64_t lack = least - start;
    if (step > 0 && lack > 0) {
        int64_t first = (lack + step - 1) / step;
        span.first = first < span.end ? max_int(span.first, (int)first) : span.end;
    } else if (lack > 0) {
        span.end = span.first;
    } else if (step < 0 && lack / step < span.end) {
        span.end = max_int(span.first, (int)(lack / step) + 1);
    }
    return span;
}

// A picture and how its coordinates change from pixel to pixel.
typedef struct {
    image_t image;
    placing_t placing;
    int64_t u_by_x, u_by_y, v_by_x, v_by_y;
    int left; // The column that rows are measured from.
} posed_t;

// Keeps the pixels that fall between the middles of the picture's outer texels, plus a margin.
static span_t inside(span_t span, const posed_t *posed, int64_t u, int64_t v, int64_t margin)
{
    span = narrowed(span, u, posed->u_by_x, -margin);
    span = narrowed(span, v, posed->v_by_x, -margin);
    span = narrowed(span, -u, -posed->u_by_x,
                    1 - margin - (int64_t)(posed->image.width - 1) * FIXED_ONE);
    return narrowed(span, -v, -posed->v_by_x,
                    1 - margin - (int64_t)(posed->image.height - 1) * FIXED_ONE);
}

// `u` and `v` are the coordinates of the row's pixel 0.
static void paint_span(canvas_t *canvas, const posed_t *posed, span_t span, int y, int64_t u,
                       int64_t v)
{
    uint32_t run[LONGEST_RUN];
    span_t whole = inside(span, posed, u, v, 0);
    for (int at = span.first; at < span.end;) {
        texel_line_t line = {(int32_t)(u + at * posed->u_by_x), (int32_t)(v + at * posed->v_by_x),
                             (int32_t)posed->u_by_x, (int32_t)posed->v_by_x};
        if (at == whole.first && at < whole.end) {
            canvas_kernels_of(canvas)->sample(&run[at - span.first], whole.end - at, posed->image,
                                              line);
            at = whole.end;
        } else {
            run[at++ - span.first] = sample_at_edge(posed->image, line.u, line.v);
        }
    }
    paint(canvas, run, span.end - span.first, posed->left + span.first, y, &posed->placing);
}

static void paint_rows(canvas_t *canvas, const void *context)
{
    const posed_t *posed = context;
    rect_t seen = canvas->clip;
    int64_t east = (int64_t)posed->left * FIXED_ONE + HALF_PIXEL - posed->placing.x;
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        int64_t south = (int64_t)y * FIXED_ONE + HALF_PIXEL - posed->placing.y;
        int64_t u = (east * posed->u_by_x + south * posed->u_by_y) / FIXED_ONE +
                    (int64_t)(posed->image.width - 1) * HALF_PIXEL;
        int64_t v = (east * posed->v_by_x + south * posed->v_by_y) / FIXED_ONE +
                    (int64_t)(posed->image.height - 1) * HALF_PIXEL;
        span_t row = inside((span_t){0, seen.width}, posed, u, v, FIXED_ONE);
        for (int first = row.first; first < row.end; first += LONGEST_RUN) {
            paint_span(canvas, posed, (span_t){first, min_int(first + LONGEST_RUN, row.end)}, y, u,
                       v);
        }
    }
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
    fixed_t sine = fixed_sin(placing.turn);
    fixed_t cosine = fixed_cos(placing.turn);
    posed_t posed = {.image = image,
                     .placing = placing,
                     .u_by_x = fixed_div(cosine, placing.across),
                     .u_by_y = fixed_div(sine, placing.across),
                     .v_by_x = -fixed_div(sine, placing.down),
                     .v_by_y = fixed_div(cosine, placing.down),
                     .left = seen.x};
    canvas_share(canvas, seen, paint_rows, &posed);
}
