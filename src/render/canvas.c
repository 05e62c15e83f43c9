// Clips each drawing call and cuts it into rows for the kernels.
#include "render/canvas.h"

#include "render/canvas_kernels.h"

enum { STRETCH_CHUNK = 256 };                         // Pixels gathered on the stack at a time.
enum { STRIP_ROWS = 8, LEAST_SHARED_PIXELS = 30000 }; // Fewer take less than waking a thread.

const canvas_kernels_t *canvas_kernels_of(const canvas_t *canvas)
{
#ifdef CANVAS_HAS_SSE2
    if (!canvas->scalar) {
        return &canvas_sse2_kernels;
    }
#endif
    (void)canvas;
    return &canvas_plain_kernels;
}

// The part of the area that may be drawn on. An empty one has no rows.
static rect_t visible_part(const canvas_t *canvas, rect_t area)
{
    rect_t clip = canvas->clip;
    int left = max_int(area.x, clip.x);
    int top = max_int(area.y, clip.y);
    int right = min_int(area.x + area.width, clip.x + clip.width);
    int bottom = min_int(area.y + area.height, clip.y + clip.height);
    if (right <= left || bottom <= top) {
        return (rect_t){0};
    }
    return (rect_t){left, top, right - left, bottom - top};
}

static uint32_t *pixel_at(const canvas_t *canvas, int x, int y)
{
    return canvas->pixels + (ptrdiff_t)y * canvas->width + x;
}

static const uint32_t *row_of(image_t image, int y)
{
    return image.pixels + (ptrdiff_t)y * image.width;
}

// Rows are too short, and too far apart, for the processor to guess the next.
static void expect_row_after(const canvas_t *canvas, const uint32_t *row, int stride, int count,
                             int rows_left)
{
    enum { ROWS_AHEAD = 2 };
    if (rows_left > ROWS_AHEAD) {
        canvas_kernels_of(canvas)->expect(row + (ptrdiff_t)ROWS_AHEAD * stride, count);
    }
}

static uint32_t as_alpha(int opacity)
{
    return (uint32_t)clamp_int(opacity, 0, OPAQUE_ALPHA);
}

// Which of `from` places lies under the middle of place `at` out of `to`.
static int nearest(int at, int to, int from)
{
    return (int)((2 * (int64_t)at + 1) * from / (2 * (int64_t)to));
}

canvas_t canvas_over(uint32_t *pixels, int width, int height)
{
    return (canvas_t){pixels, width, height, .clip = {0, 0, width, height}};
}

canvas_t canvas_clipped(const canvas_t *canvas, rect_t area)
{
    canvas_t clipped = *canvas;
    clipped.clip = visible_part(canvas, area);
    return clipped;
}

canvas_t canvas_window(const canvas_t *canvas, rect_t area)
{
    canvas_t window = canvas_clipped(canvas, area);
    window.is_window = true;
    return window;
}

typedef struct {
    canvas_t canvas;
    void (*paint)(canvas_t *canvas, const void *context);
    const void *context;
} sharing_t;

static void paint_strip(void *context, int strip, int member)
{
    (void)member;
    const sharing_t *sharing = context;
    rect_t area = sharing->canvas.clip;
    area.y += strip * STRIP_ROWS;
    area.height = STRIP_ROWS;
    canvas_t canvas = canvas_clipped(&sharing->canvas, area);
    canvas.crew = NULL;
    sharing->paint(&canvas, sharing->context);
}

void canvas_share(canvas_t *canvas, rect_t area, void (*paint)(canvas_t *, const void *context),
                  const void *context)
{
    sharing_t sharing = {canvas_clipped(canvas, area), paint, context};
    rect_t seen = sharing.canvas.clip;
    if (!canvas->crew || seen.width * seen.height < LEAST_SHARED_PIXELS) {
        paint(&sharing.canvas, context);
        return;
    }
    crew_phase_t strips = {(seen.height + STRIP_ROWS - 1) / STRIP_ROWS, paint_strip};
    crew_run(canvas->crew, &strips, 1, &sharing);
}

void canvas_fill(canvas_t *canvas, rect_t area, uint32_t colour, int opacity)
{
    rect_t seen = visible_part(canvas, area);
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        expect_row_after(canvas, pixel_at(canvas, seen.x, y), canvas->width, seen.width,
                         seen.y + seen.height - y);
        canvas_kernels_of(canvas)->fill(pixel_at(canvas, seen.x, y), seen.width, colour,
                                        as_alpha(opacity));
    }
}

void canvas_blit(canvas_t *canvas, image_t image, int x, int y)
{
    canvas_blit_faded(canvas, image, x, y, OPAQUE_ALPHA);
}

void canvas_blit_faded(canvas_t *canvas, image_t image, int x, int y, int opacity)
{
    canvas_blit_part(canvas, image, (rect_t){0, 0, image.width, image.height}, x, y, opacity);
}

void canvas_blit_part(canvas_t *canvas, image_t image, rect_t part, int x, int y, int opacity)
{
    rect_t whole = {x - part.x, y - part.y, image.width, image.height};
    canvas_t within_image = canvas_clipped(canvas, whole);
    rect_t seen = visible_part(&within_image, (rect_t){x, y, part.width, part.height});
    for (int row = seen.y; row < seen.y + seen.height; row++) {
        const uint32_t *source = row_of(image, row - whole.y) + (seen.x - whole.x);
        int rows_left = seen.y + seen.height - row;
        expect_row_after(canvas, source, image.width, seen.width, rows_left);
        expect_row_after(canvas, pixel_at(canvas, seen.x, row), canvas->width, seen.width,
                         rows_left);
        canvas_kernels_of(canvas)->blend(pixel_at(canvas, seen.x, row), source, seen.width,
                                         as_alpha(opacity));
    }
}

void canvas_blit_scaled(canvas_t *canvas, image_t image, rect_t area, int opacity)
{
    rect_t seen = visible_part(canvas, area);
    for (int left = seen.x; left < seen.x + seen.width; left += STRETCH_CHUNK) {
        int count = min_int(STRETCH_CHUNK, seen.x + seen.width - left);
        int columns[STRETCH_CHUNK];
        uint32_t gathered[STRETCH_CHUNK];
        for (int at = 0; at < count; at++) {
            columns[at] = nearest(left + at - area.x, area.width, image.width);
        }
        for (int y = seen.y; y < seen.y + seen.height; y++) {
            const uint32_t *source = row_of(image, nearest(y - area.y, area.height, image.height));
            for (int at = 0; at < count; at++) {
                gathered[at] = source[columns[at]];
            }
            canvas_kernels_of(canvas)->blend(pixel_at(canvas, left, y), gathered, count,
                                             as_alpha(opacity));
        }
    }
}

static int slice_row(int at, int height, int source_height, int border)
{
    if (at < border) {
        return at;
    }
    if (at >= height - border) {
        return source_height - (height - at);
    }
    return border + nearest(at - border, height - 2 * border, source_height - 2 * border);
}

// The source column for `at`, and how many columns follow it without a jump.
static int slice_run(int at, int width, int source_width, int border, int *column)
{
    if (at >= width - border) {
        *column = source_width - (width - at);
        return width - at;
    }
    int repeat = source_width - 2 * border;
    *column = at < source_width - border ? at : border + (at - border) % repeat;
    return min_int(source_width - border - *column, width - border - at);
}

void canvas_nine_slice(canvas_t *canvas, image_t image, int border, rect_t area, int opacity)
{
    int across = min_int(border, min_int(area.width / 2, (image.width - 1) / 2));
    int down = min_int(border, min_int(area.height / 2, (image.height - 1) / 2));
    rect_t seen = visible_part(canvas, area);
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        int source_row = slice_row(y - area.y, area.height, image.height, down);
        const uint32_t *row = row_of(image, source_row);
        expect_row_after(canvas, row, image.width, image.width, image.height - source_row);
        expect_row_after(canvas, pixel_at(canvas, seen.x, y), canvas->width, seen.width,
                         seen.y + seen.height - y);
        for (int x = seen.x; x < seen.x + seen.width;) {
            int column = 0;
            int run = slice_run(x - area.x, area.width, image.width, across, &column);
            run = min_int(run, seen.x + seen.width - x);
            canvas_kernels_of(canvas)->blend(pixel_at(canvas, x, y), row + column, run,
                                             as_alpha(opacity));
            x += run;
        }
    }
}

static void tint_rows(canvas_t *canvas, mask_t mask, int x, int y, const uint32_t *colours,
                      ptrdiff_t colour_stride, int opacity)
{
    const canvas_kernels_t *kernels = canvas_kernels_of(canvas);
    rect_t seen = visible_part(canvas, (rect_t){x, y, mask.width, mask.height});
    for (int row = seen.y - y; row < seen.y - y + seen.height; row++) {
        const uint8_t *coverage = mask.coverage + (ptrdiff_t)row * mask.stride + (seen.x - x);
        kernels->tint(pixel_at(canvas, seen.x, y + row), coverage, seen.width,
                      colours[row * colour_stride], as_alpha(opacity));
    }
}

void canvas_mask(canvas_t *canvas, mask_t mask, int x, int y, uint32_t colour, int opacity)
{
    tint_rows(canvas, mask, x, y, &colour, 0, opacity);
}

void canvas_mask_shaded(canvas_t *canvas, mask_t mask, int x, int y, const uint32_t *row_colours,
                        int opacity)
{
    tint_rows(canvas, mask, x, y, row_colours, 1, opacity);
}

void canvas_dissolve(canvas_t *canvas, const canvas_t *other, int amount)
{
    rect_t seen = visible_part(canvas, (rect_t){0, 0, other->width, other->height});
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        canvas_kernels_of(canvas)->mix(pixel_at(canvas, seen.x, y), pixel_at(other, seen.x, y),
                                       seen.width, as_alpha(amount));
    }
}
