// How a FIG1 picture becomes a series of yes-or-no questions, each with its own odds. The game asks
// them to unpack and the figure generator to pack, so the two cannot disagree. Whoever includes
// this defines `struct coder` and `code_bit`.
#ifndef ASSETS_FIGURE_MODEL_H
#define ASSETS_FIGURE_MODEL_H
#include "assets/figure.h"

#include <string.h>

typedef struct coder coder_t;
// Packing records `answer` and returns it; unpacking ignores it and returns what was recorded.
static inline bool code_bit(coder_t *coder, int question, bool answer);

enum { BLOCK_SIDE = 8, NEIGHBOURS_TRIED = 4, SHAPES = 256, CONTRASTS = 3, ECHOES = 32 };

// Where each kind of question begins among a pack's odds.
enum {
    ASK_BLOCK = 0,
    ASK_MODEL = ASK_BLOCK + 4,
    ASK_NEIGHBOUR = ASK_MODEL + ECHOES * 2,
    ASK_FOLLOWER = ASK_NEIGHBOUR + NEIGHBOURS_TRIED * SHAPES * CONTRASTS,
    ASK_BIT = ASK_FOLLOWER + 2 * FIGURE_FOLLOWERS * CONTRASTS,
    ASK_COUNT = ASK_BIT + 8
};

typedef struct {
    coder_t *coder;
    const figure_pack_t *pack;
    ptrdiff_t stride;
    uint32_t turn;                     // Counts pixels.
    uint32_t tried_in[FIGURE_INDICES]; // The turn in which each colour was last ruled out.
} guesser_t;

// The range coder's step: a yes keeps the range up to here, and a no the rest.
static inline uint32_t figure_split(uint32_t low, uint32_t high, uint8_t odds)
{
    return low + (uint32_t)((uint64_t)(high - low) * (2U * odds + 1) >> 9);
}

static inline bool guess(guesser_t *guesser, int question, uint8_t colour, uint8_t actual)
{
    if (guesser->tried_in[colour] == guesser->turn) {
        return false;
    }
    guesser->tried_in[colour] = guesser->turn;
    return code_bit(guesser->coder, question, colour == actual);
}

static inline int brightness_gap(const figure_pack_t *pack, uint8_t first, uint8_t second)
{
    int gap = (int)(pack->palette[first] >> 8 & UINT8_MAX) -
              (int)(pack->palette[second] >> 8 & UINT8_MAX);
    return gap < 0 ? -gap : gap;
}

// A colour that no neighbour has is most often one that tends to lie next to theirs.
static inline uint8_t code_stranger(guesser_t *guesser, const uint8_t beside[2], int contrast,
                                    uint8_t actual)
{
    for (int rank = 0; rank < 2 * FIGURE_FOLLOWERS; rank++) {
        uint8_t colour = guesser->pack->followers[beside[rank % 2] * FIGURE_FOLLOWERS + rank / 2];
        if (guess(guesser, ASK_FOLLOWER + rank * CONTRASTS + contrast, colour, actual)) {
            return colour;
        }
    }
    int colour = 0;
    for (int bit = 0; bit < 8; bit++) {
        colour |= code_bit(guesser->coder, ASK_BIT + bit, actual >> bit & 1) << bit;
    }
    return (uint8_t)min_int(colour, guesser->pack->colour_count);
}

// `at` still holds the model's pixel. `echo` has a bit for each of three neighbours that kept
// theirs.
static inline uint8_t code_pixel(guesser_t *guesser, const uint8_t *at, int echo, uint8_t actual)
{
    enum { SOFT = 14, HARD = 44 };
    const uint8_t *above = at - guesser->stride;
    const uint8_t near[NEIGHBOURS_TRIED] = {above[0], at[-1], above[1], above[-1]};
    uint8_t north = near[0];
    uint8_t west = near[1];
    guesser->turn++;
    int question = ASK_MODEL + (echo | (*at == north) << 3 | (*at == west) << 4) * 2 + (*at == 0);
    if (echo && guess(guesser, question, *at, actual)) {
        return *at;
    }
    int shape = (north == west) | (north == near[2]) << 1 | (west == near[3]) << 2 |
                (north == near[3]) << 3 | (west == at[-2]) << 4 |
                (north == above[-guesser->stride]) << 5 | (near[2] == above[2]) << 6 |
                (near[2] == above[1 - guesser->stride]) << 7;
    int gap = brightness_gap(guesser->pack, west, near[3]) +
              brightness_gap(guesser->pack, north, near[3]) +
              brightness_gap(guesser->pack, north, near[2]);
    int contrast = (gap > SOFT) + (gap > HARD);
    for (int rank = 0; rank < NEIGHBOURS_TRIED; rank++) {
        question = ASK_NEIGHBOUR + (rank * SHAPES + shape) * CONTRASTS + contrast;
        if (guess(guesser, question, near[rank], actual)) {
            return near[rank];
        }
    }
    return code_stranger(guesser, near, contrast, actual);
}

static inline bool block_differs(figure_plane_t plane, const uint8_t *actual, int left, int top)
{
    size_t width = (size_t)min_int(BLOCK_SIDE, plane.bounds.width - left);
    bool differs = false;
    for (int y = top; actual && y < min_int(top + BLOCK_SIDE, plane.bounds.height); y++) {
        differs |= memcmp(&plane.indices[y * plane.stride + left],
                          &actual[y * plane.bounds.width + left], width) != 0;
    }
    return differs;
}

// Turns a plane that holds the model's picture, or is clear, into the picture itself, passing over
// the blocks in which they agree. `actual` is the picture, tightly packed, or NULL when unpacking.
static inline void code_picture(coder_t *coder, const figure_pack_t *pack, figure_plane_t plane,
                                const uint8_t *actual)
{
    guesser_t guesser = {coder, pack, plane.stride, 0, {0}};
    bool is_new[FIGURE_LARGEST_SIDE / BLOCK_SIDE + 1] = {false}; // Shifted right by one.
    uint8_t kept[FIGURE_LARGEST_SIDE + 2];                       // Likewise.
    memset(kept, 1, sizeof kept);
    int width = plane.bounds.width;
    for (int y = 0; y < plane.bounds.height; y++) {
        for (int left = 0; left < width; left += BLOCK_SIDE) {
            bool *block = &is_new[left / BLOCK_SIDE + 1];
            if (y % BLOCK_SIDE == 0) {
                *block = code_bit(coder, ASK_BLOCK + block[-1] * 2 + *block,
                                  block_differs(plane, actual, left, y));
            }
            if (!*block) {
                memset(&kept[left + 1], 1, BLOCK_SIDE);
                continue;
            }
            for (int x = left; x < min_int(left + BLOCK_SIDE, width); x++) {
                uint8_t *at = &plane.indices[y * plane.stride + x];
                int echo = kept[x] | kept[x + 1] << 1 | kept[x + 2] << 2;
                uint8_t colour = code_pixel(&guesser, at, echo, actual ? actual[y * width + x] : 0);
                kept[x + 1] = colour == *at;
                *at = colour;
            }
        }
    }
}
#endif
