// From a rendering to pixel art: sharpening, ink, and a palette.
#include "maths.h"

// Writes the finished colours and alpha as bytes. `pixel` is in the units of the depths.
void finish_picture(const vec_t *pixels, const float *depths, int width, int height, float pixel,
                    uint8_t *finished);
// Writes each solid pixel's place in the palette, counted from 1. An index that `model`, an earlier
// frame, or a neighbour has is kept if it is worse than the best by less than `stickiness`. That
// makes clusters that look drawn, hold still and pack well.
void quantise(const uint8_t *pixels, const uint8_t *model, int width, int height,
              const vec_t *palette, int colours, float stickiness, uint8_t *indices);

static vec_t finish_pixel(const vec_t *pixels, const float *depths, const int neighbours[4], int at,
                          float pixel)
{
    static const float OUTLINE[4] = {0.2f, 0.3f, 0.5f, 0.3f}; // Right, left, below and above.
    vec_t colour = pixels[at], blur = {0};
    float ink = 0;
    for (int side = 0; side < 4; side++) {
        int other = neighbours[side];
        if (pixels[other][3] == 0) {
            blur += colour;
            ink = fmaxf(ink, OUTLINE[side]);
        } else {
            blur += pixels[other];
            ink = fmaxf(ink, 0.42f * ramp(3.5f * pixel, 7 * pixel, depths[at] - depths[other]));
        }
    }
    return (colour + (colour - blur / 4) * 0.5f) * (1 - vec(0.85f, 1.05f, 1) * ink);
}

void finish_picture(const vec_t *pixels, const float *depths, int width, int height, float pixel,
                    uint8_t *finished)
{
    for (int at = 0; at < width * height; at++) {
        int x = at % width, y = at / width;
        const int neighbours[4] = {x + 1 < width ? at + 1 : at, x > 0 ? at - 1 : at,
                                   y + 1 < height ? at + width : at, y > 0 ? at - width : at};
        vec_t colour = {0};
        if (pixels[at][3] > 0) {
            colour = finish_pixel(pixels, depths, neighbours, at, pixel);
        }
        for (int channel = 0; channel < 4; channel++) {
            finished[at * 4 + channel] = (uint8_t)rintf(clamp(colour[channel], 0, 1) * 255);
        }
    }
}

// A wrong hue costs extra, or brown hair turns maroon. palette.py measures in the same way.
static float mismatch(vec_t a, vec_t b)
{
    vec_t d = a - b;
    return dot(d, d) + 2 * (square(d[0] - d[1]) + square(d[1] - d[2]));
}

static uint8_t best_index(vec_t wanted, const vec_t *palette, int colours)
{
    int best = 0;
    float least = mismatch(wanted, palette[0]);
    for (int i = 1; i < colours; i++) {
        float error = mismatch(wanted, palette[i]);
        if (error < least) {
            least = error;
            best = i;
        }
    }
    return (uint8_t)(best + 1);
}

void quantise(const uint8_t *pixels, const uint8_t *model, int width, int height,
              const vec_t *palette, int colours, float stickiness, uint8_t *indices)
{
    for (int at = 0; at < width * height; at++) {
        if (!pixels[at * 4 + 3]) {
            continue;
        }
        vec_t wanted = vec(pixels[at * 4], pixels[at * 4 + 1], pixels[at * 4 + 2]);
        uint8_t best = best_index(wanted, palette, colours);
        float tolerated = mismatch(wanted, palette[best - 1]) + square(stickiness);
        const uint8_t choices[] = {model[at], at >= width ? indices[at - width] : 0,
                                   at % width > 0 ? indices[at - 1] : 0, best};
        const uint8_t *choice = choices;
        while (!*choice || mismatch(wanted, palette[*choice - 1]) > tolerated) {
            choice++;
        }
        indices[at] = *choice;
    }
}
