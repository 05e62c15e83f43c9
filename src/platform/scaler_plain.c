// Widens each row of the picture once, then copies or blends the widened rows downward.
#include "platform/scaler.h"

#include <string.h>

enum { WHOLE_SHARE = 256 };

// Lengths are in units of 1 / (2 * size) of a picture pixel, which keeps them whole. When
// shrinking, an output pixel looks at one picture pixel's width around its middle.
static scaler_tap_t *make_taps(arena_t *memory, int picture_size, int size)
{
    scaler_tap_t *taps = ARENA_NEW(memory, scaler_tap_t, size);
    int reach = min_int(picture_size, size);
    for (int i = 0; i < size; i++) {
        int middle = (2 * i + 1) * picture_size;
        int source = (middle - reach) / (2 * size);
        int overhang = max_int(middle + reach - (source + 1) * 2 * size, 0);
        taps[i] = (scaler_tap_t){source, (overhang * WHOLE_SHARE + reach) / (2 * reach)};
    }
    return taps;
}

static void prepare(scaler_t *scaler, int width, int height)
{
    scaler_release(scaler);
    arena_t *memory = &scaler->memory;
    scaler->width = width;
    scaler->height = height;
    scaler->columns = make_taps(memory, SCREEN_WIDTH, width);
    scaler->rows = make_taps(memory, SCREEN_HEIGHT, height);
    scaler->shared_columns = ARENA_NEW(memory, int, width);
    for (int x = 0; x < width; x++) {
        if (scaler->columns[x].next_share > 0) {
            scaler->shared_columns[scaler->shared_column_count++] = x;
        }
    }
    scaler->wide_rows[0] = ARENA_NEW(memory, uint32_t, width);
    scaler->wide_rows[1] = ARENA_NEW(memory, uint32_t, width);
    scaler->output = ARENA_NEW(memory, uint32_t, width * height);
}

// Gives each of the four channels 16 bits of its own, so that one multiplication serves them all.
static uint64_t spread(uint32_t pixel)
{
    return (pixel | (uint64_t)pixel << 24) & UINT64_C(0x00ff00ff00ff00ff);
}

static uint32_t blend_pixels(uint32_t first, uint32_t next, int next_share)
{
    uint64_t sum = spread(first) * (WHOLE_SHARE - next_share) + spread(next) * next_share;
    uint64_t channels = sum / WHOLE_SHARE & UINT64_C(0x00ff00ff00ff00ff);
    return (uint32_t)(channels | channels >> 24);
}

static void widen_row(const scaler_t *scaler, const uint32_t *row, uint32_t *wide)
{
    const scaler_tap_t *columns = scaler->columns;
    const int *shared = scaler->shared_columns;
    for (int x = 0, width = scaler->width; x < width; x++) {
        wide[x] = row[columns[x].source];
    }
    for (int i = 0, count = scaler->shared_column_count; i < count; i++) {
        scaler_tap_t tap = columns[shared[i]];
        wide[shared[i]] = blend_pixels(row[tap.source], row[tap.source + 1], tap.next_share);
    }
}

// Byte by byte in 16 bits, which compilers turn into vector code.
static void blend_rows(const uint8_t *first, const uint8_t *next, uint16_t next_share, size_t size,
                       uint8_t *blended)
{
    uint16_t first_share = (uint16_t)(WHOLE_SHARE - next_share);
    for (size_t i = 0; i < size; i++) {
        blended[i] = (uint8_t)((uint16_t)(first[i] * first_share + next[i] * next_share) >> 8);
    }
}

const uint32_t *scaler_run(scaler_t *scaler, const uint32_t *picture, int width, int height)
{
    if (!scaler->output || scaler->width != width || scaler->height != height) {
        prepare(scaler, width, height);
    }
    size_t row_size = width * sizeof *picture;
    int widened_count = 0;
    for (int y = 0; y < height; y++) {
        scaler_tap_t tap = scaler->rows[y];
        int last_needed = tap.source + (tap.next_share > 0);
        for (int row = max_int(widened_count, tap.source); row <= last_needed; row++) {
            widen_row(scaler, picture + row * SCREEN_WIDTH, scaler->wide_rows[row % 2]);
            widened_count = row + 1;
        }
        const void *first = scaler->wide_rows[tap.source % 2];
        const void *next = scaler->wide_rows[(tap.source + 1) % 2];
        void *output = scaler->output + y * width;
        if (tap.next_share > 0) {
            blend_rows(first, next, (uint16_t)tap.next_share, row_size, output);
        } else {
            memcpy(output, first, row_size);
        }
    }
    return scaler->output;
}

void scaler_release(scaler_t *scaler)
{
    arena_release(&scaler->memory);
    *scaler = (scaler_t){.output = NULL};
}
