// People and cars in memory: an ANM1 pack cropped and cut into palette-indexed spans, which takes
// a fifteenth of the room.
#ifndef ASSETS_FIGURE_H
#define ASSETS_FIGURE_H
#include "assets/store.h"

enum { FIGURE_COLOURS = 256, FIGURE_LARGEST_SIDE = 640 };

typedef struct {
    rect_t bounds; // Of its solid pixels, within the pack's frame.
    // For each row of the bounds: pairs of a gap and a length, each length followed by that many
    // palette indices, until the row's width is used up.
    const uint8_t *spans;
} figure_frame_t;

typedef struct {
    int width, height, frame_count;
    const figure_frame_t *frames;
    uint64_t identity; // A hash of its pictures; unlike its address, never reused for others.
    uint32_t palette[FIGURE_COLOURS];
} figure_pack_t;

// Pixels under half alpha are left out. Fails on more than FIGURE_COLOURS colours in the pack, or
// a side over FIGURE_LARGEST_SIDE.
figure_pack_t *figure_pack_create(const animation_t *animation, arena_t *arena, problem_t *problem);
// Loads into the arena each time it is called. Never NULL: without a valid file, one empty frame.
const figure_pack_t *figure_pack_load(asset_store_t *store, const char *path, arena_t *arena);
// Writes the solid pixels of the frame's bounds into rows that are `stride` pixels apart.
void figure_unpack(const figure_pack_t *pack, int frame, uint32_t *pixels, int stride);
#endif
