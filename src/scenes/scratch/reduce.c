// Bilinear reduction in two passes a row. Between them a pixel is four 16-bit channels, so that
// one 64-bit multiplication weighs them all. The loops of fixed length are for the vectoriser.
#include "scenes/scratch/reduce.h"

#include <string.h>

enum { WEIGHT_BITS = 4, WEIGHT_ONE = 1 << WEIGHT_BITS }; // Two weights fill a channel's spare byte.
enum { CHANNELS = 4, BATCH = 16, ROW_CHANNELS = SCREEN_WIDTH * CHANNELS };

// A pixel and the one after it, and the second one's weight.
typedef struct {
    int first, weight;
} tap_t;

static tap_t tap_for(int pixel, int shown, int source)
{
    int centre = (int)(((int64_t)pixel * 2 + 1) * source * WEIGHT_ONE / (2 * (int64_t)shown));
    int place = clamp_int(centre - WEIGHT_ONE / 2, 0, (source - 1) * WEIGHT_ONE - 1);
    return (tap_t){place / WEIGHT_ONE, place % WEIGHT_ONE};
}

static void mix_rows(uint16_t *restrict mixed, const uint8_t *upper, int count, uint8_t weight)
{
    const uint8_t *lower = upper + count;
    uint8_t rest = (uint8_t)(WEIGHT_ONE - weight);
    // The last batch overlaps the one before it rather than run past the row.
    for (int next = 0; next < count; next += BATCH) {
        size_t first = (size_t)min_int(next, count - BATCH);
        for (size_t at = 0; at < BATCH; at++) {
            mixed[first + at] = (uint16_t)(upper[first + at] * rest + lower[first + at] * weight);
        }
    }
}

static void mix_columns(uint16_t *mixed, const uint16_t *row, const tap_t *taps, int count)
{
    for (int x = 0; x < count; x++) {
        uint64_t pair[2];
        memcpy(pair, row + taps[x].first * CHANNELS, sizeof pair);
        uint64_t sum = pair[0] * WEIGHT_ONE + (pair[1] - pair[0]) * (uint64_t)taps[x].weight;
        memcpy(mixed + x * CHANNELS, &sum, sizeof sum);
    }
}

static void narrow(uint8_t *restrict channels, const uint16_t *restrict wide, int count)
{
    for (size_t first = 0; first < (size_t)count; first += BATCH) {
        for (size_t at = 0; at < BATCH; at++) {
            channels[first + at] = (uint8_t)(wide[first + at] >> 2 * WEIGHT_BITS);
        }
    }
}

void reduce_image(canvas_t *canvas, image_t image, rect_t area)
{
    rect_t shown = canvas_clipped(canvas, area).clip;
    if (image.width > SCREEN_WIDTH || image.width < BATCH || area.width > image.width) {
        return;
    }
    tap_t columns[SCREEN_WIDTH] = {{0}};
    for (int x = 0; x < shown.width; x++) {
        columns[x] = tap_for(shown.x + x - area.x, area.width, image.width);
    }
    uint16_t tall[ROW_CHANNELS] = {0};
    uint16_t reduced[ROW_CHANNELS] = {0};
    uint32_t line[SCREEN_WIDTH];
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        tap_t row = tap_for(y - area.y, area.height, image.height);
        mix_rows(tall, (const uint8_t *)(image.pixels + row.first * image.width),
                 image.width * CHANNELS, (uint8_t)row.weight);
        mix_columns(reduced, tall, columns, shown.width);
        narrow((uint8_t *)line, reduced, shown.width * CHANNELS);
        canvas_blit(canvas, (image_t){shown.width, 1, line}, shown.x, y);
    }
}
