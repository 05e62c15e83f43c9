// Bilinear reduction, with a pixel's four channels spread over one 64-bit word.
#include "scenes/scratch/reduce.h"

#define EVEN_BYTES UINT64_C(0x00ff00ff00ff00ff)

enum { WEIGHT_BITS = 4, WEIGHT_ONE = 1 << WEIGHT_BITS }; // Two weights fill a channel's spare byte.

// A pixel and the one after it, and the second one's weight.
typedef struct {
    int first;
    uint32_t weight;
} tap_t;

static tap_t tap_for(int pixel, int shown, int source)
{
    int centre = (int)(((int64_t)pixel * 2 + 1) * source * WEIGHT_ONE / (2 * shown));
    int place = clamp_int(centre - WEIGHT_ONE / 2, 0, (source - 1) * WEIGHT_ONE - 1);
    return (tap_t){place / WEIGHT_ONE, (uint32_t)(place % WEIGHT_ONE)};
}

static uint64_t spread(uint32_t pixel)
{
    return (pixel | (uint64_t)pixel << 24) & EVEN_BYTES;
}

static uint64_t mix(uint64_t first, uint64_t second, uint32_t weight)
{
    return first * (WEIGHT_ONE - weight) + second * weight;
}

void reduce_image(canvas_t *canvas, image_t image, rect_t area)
{
    rect_t shown = canvas_clipped(canvas, area).clip;
    shown.width = min_int(shown.width, SCREEN_WIDTH);
    tap_t columns[SCREEN_WIDTH];
    for (int x = 0; x < shown.width; x++) {
        columns[x] = tap_for(shown.x + x - area.x, area.width, image.width);
    }
    uint32_t line[SCREEN_WIDTH];
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        tap_t row = tap_for(y - area.y, area.height, image.height);
        const uint32_t *upper = image.pixels + row.first * image.width;
        const uint32_t *lower = upper + image.width;
        for (int x = 0; x < shown.width; x++) {
            int at = columns[x].first;
            uint64_t left = mix(spread(upper[at]), spread(lower[at]), row.weight);
            uint64_t right = mix(spread(upper[at + 1]), spread(lower[at + 1]), row.weight);
            uint64_t sum = mix(left, right, columns[x].weight) >> 2 * WEIGHT_BITS & EVEN_BYTES;
            line[x] = (uint32_t)(sum | sum >> 24);
        }
        canvas_blit(canvas, (image_t){shown.width, 1, line}, shown.x, y);
    }
}
