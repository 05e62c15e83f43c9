// From a rendering to pixel art: sharpening, ink, and a palette.
#include "maths.h"

// Writes the finished colours and alpha as bytes. `pixel` is in the units of the depths.
void finish_picture(const vec_t *pixels, const float *depths, int width, int height, float pixel,
                    uint8_t *finished);
// Replaces each solid pixel by a colour of the palette. It keeps a neighbour's colour if that is
// worse than the best by less than `stickiness`, which makes clusters that look drawn and pack
// well.
void apply_palette(uint8_t *pixels, int width, int height, const vec_t *palette, int colours,
                   float stickiness);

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

static vec_t colour_of(const uint8_t *pixel)
{
    return vec(pixel[0], pixel[1], pixel[2]);
}

// A wrong hue costs extra, or brown hair turns maroon. palette.py measures in the same way.
static float mismatch(vec_t a, vec_t b)
{
    vec_t d = a - b;
    return dot(d, d) + 2 * (square(d[0] - d[1]) + square(d[1] - d[2]));
}

static vec_t best_colour(vec_t wanted, const vec_t *palette, int colours)
{
    vec_t best = palette[0];
    float least = mismatch(wanted, best);
    for (int i = 1; i < colours; i++) {
        float error = mismatch(wanted, palette[i]);
        if (error < least) {
            least = error;
            best = palette[i];
        }
    }
    return best;
}

void apply_palette(uint8_t *pixels, int width, int height, const vec_t *palette, int colours,
                   float stickiness)
{
    for (int at = 0; at < width * height; at++) {
        uint8_t *pixel = &pixels[at * 4];
        if (!pixel[3]) {
            continue;
        }
        vec_t wanted = colour_of(pixel), chosen = best_colour(wanted, palette, colours);
        float tolerated = mismatch(wanted, chosen) + square(stickiness);
        const uint8_t *above = at >= width ? pixel - width * 4 : NULL;
        const uint8_t *left = at % width > 0 ? pixel - 4 : NULL;
        if (above && above[3] && mismatch(wanted, colour_of(above)) < tolerated) {
            chosen = colour_of(above);
        } else if (left && left[3] && mismatch(wanted, colour_of(left)) < tolerated) {
            chosen = colour_of(left);
        }
        for (int channel = 0; channel < 3; channel++) {
            pixel[channel] = (uint8_t)chosen[channel];
        }
    }
}
