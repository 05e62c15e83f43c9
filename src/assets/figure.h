// People and cars in memory: pictures that share a palette. Those from a FIG1 file stay packed
// until they are drawn. docs/figures.md has the format.
#ifndef ASSETS_FIGURE_H
#define ASSETS_FIGURE_H
#include "assets/store.h"

// Index 0 is clear.
enum { FIGURE_INDICES = 256, FIGURE_COLOURS = FIGURE_INDICES - 1, FIGURE_LARGEST_SIDE = 800 };
enum { FIGURE_FOLLOWERS = 16, FIGURE_LONGEST_CHAIN = 3 };

typedef struct {
    rect_t bounds; // Of its solid pixels, within the pack's frame.
    int model;     // An earlier frame that it is packed against, or -1.
    bytes_t data;
    uint8_t *indices; // In a pack without odds there is no data, but these: row by row.
} figure_frame_t;

typedef struct {
    int width, height, frame_count, colour_count;
    const figure_frame_t *frames;
    uint64_t identity;   // A hash of its pictures; unlike its address, never reused for others.
    const uint8_t *odds; // Of each question in figure_model.h, or NULL.
    const uint8_t *followers; // For each index, those that most often lie next to it.
    bool is_in_program;       // Its frames' data, which is then read with platform_copy_embedded.
    uint32_t palette[FIGURE_INDICES];
    // Colours to draw it in instead, or NULL, and a hash of them. Unpacking needs the true palette.
    const uint32_t *dyes;
    uint64_t dye_identity;
} figure_pack_t;

// One frame's indices. The first is at the corner of the bounds.
typedef struct {
    rect_t bounds;
    uint8_t *indices;
    int stride;
} figure_plane_t;

// Pixels under half alpha are left out. Fails on more than FIGURE_COLOURS colours in the pack, or
// a side over FIGURE_LARGEST_SIDE.
figure_pack_t *figure_pack_create(const animation_t *animation, arena_t *arena, problem_t *problem);
// Loads FIG1 or ANM1 into the arena each time it is called. Never NULL: without a valid file, one
// empty frame.
const figure_pack_t *figure_pack_load(asset_store_t *store, const char *path, arena_t *arena);
// Writes all the plane's pixels, in these colours, into rows that are `stride` pixels apart.
void figure_paint(figure_plane_t plane, const uint32_t *palette, uint32_t *pixels, int stride);
#endif
