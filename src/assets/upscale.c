// Each pixel becomes four. Where the two neighbours at a corner look alike and unlike the pixel,
// an edge runs across that corner and is followed, which rounds staircases and keeps them crisp.
// Elsewhere shades are blended a little.
#include "assets/upscale.h"

#include <stdlib.h>
#include <string.h>

enum { ALIKE = 48 }; // Summed over the channels.

static bool look_alike(uint32_t first, uint32_t second)
{
    int difference = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        difference += abs((int)(first >> shift & UINT8_MAX) - (int)(second >> shift & UINT8_MAX));
    }
    return difference < ALIKE;
}

// The mean of each byte, with no carry from one to the next.
static uint32_t mean(uint32_t first, uint32_t second)
{
    return (first & second) + ((first ^ second) >> 1 & 0x7f7f7f7f);
}

// `step_x` and `step_y` lead to the two neighbours at the corner.
static uint32_t corner_of(const uint32_t *centre, ptrdiff_t step_x, ptrdiff_t step_y)
{
    uint32_t beside = centre[step_x];
    uint32_t over = centre[step_y];
    if (!*centre || !beside || !over) {
        // A line one pixel thick has the same thing on both sides, and must not be worn away.
        bool is_staircase =
            !beside == !over && !centre[-step_x] != !over && !centre[-step_y] != !beside;
        return is_staircase ? mean(beside, over) : *centre;
    }
    bool is_cut = look_alike(beside, over) && !look_alike(beside, *centre);
    uint32_t halfway = mean(*centre, mean(beside, over));
    return is_cut || (look_alike(beside, *centre) && look_alike(over, *centre))
               ? halfway
               : mean(*centre, halfway);
}

image_t upscale_twice(image_t source, uint32_t *pixels)
{
    ptrdiff_t stride = source.width;
    memset(pixels, 0, sizeof *pixels * 4 * (size_t)source.width * (size_t)source.height);
    for (ptrdiff_t y = 1; y < source.height - 1; y++) {
        for (ptrdiff_t x = 1; x < source.width - 1; x++) {
            const uint32_t *centre = &source.pixels[y * stride + x];
            if (!(*centre | centre[-1] | centre[1])) {
                continue;
            }
            uint32_t *corners = &pixels[4 * y * stride + 2 * x];
            corners[0] = corner_of(centre, -1, -stride);
            corners[1] = corner_of(centre, 1, -stride);
            corners[2 * stride] = corner_of(centre, -1, stride);
            corners[2 * stride + 1] = corner_of(centre, 1, stride);
        }
    }
    return (image_t){2 * source.width, 2 * source.height, pixels};
}
