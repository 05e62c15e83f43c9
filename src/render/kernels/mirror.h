// The floor's reflection, at quarter size.
//
// To a level camera a reflection stays in its column: each cell flips about the row where the
// floor is at the cell's own depth. Every cell is spread over its image's two rows with weights
// that change smoothly as the camera moves. Letting the nearest cell win outright would make thin
// things flicker, so nearness only weighs more, and a cell on an edge counts as two layers.
#ifndef RENDER_KERNELS_MIRROR_H
#define RENDER_KERNELS_MIRROR_H
#include "render/frame.h"
#include "render/lanes/lanes.h"

#include <string.h>

#define GRAZING_DISTANCE 9.0F       // Metres.
#define UNSEEN_CEILING_WEIGHT 0.06F // Darkness stands in for what is off the top of the screen.
#define EDGE_DEPTH_RATIO 1.08F
#define BRIGHTEST_PARTED_ROOT 2.0F

enum { DISCARD_ROW = QUARTER_HEIGHT + 2 }; // Takes the images that fall below the screen.

// Finds the two layers of eight cells from a checkerboard of their pixels.
INLINE void reduce_cells(frame_t *frame, const float *nearness, int row, int column)
{
    static const int32_t CHECKERBOARD[LANES] = {0, -1, 0, -1, -1, 0, -1, 0};
    floats_t samples[LANES];
    UNROLLED (cell, LANES) {
        const float *own = &nearness[(size_t)cell * TILE_PIXELS];
        samples[cell] = f_pick(i_load(CHECKERBOARD), f_load(own), f_load(own + BLOCK_PIXELS));
    }
    f_transpose8(samples);
    floats_t nearest = samples[0];
    floats_t farthest = samples[0];
    floats_t sum = samples[0];
    UNROLLED (sample, LANES - 1) {
        nearest = f_max(nearest, samples[sample + 1]);
        farthest = f_min(farthest, samples[sample + 1]);
        sum = f_add(sum, samples[sample + 1]);
    }
    floats_t share =
        f_div(f_sub(f_scale(sum, 1.0F / LANES), farthest), f_plus(f_sub(nearest, farthest), 1e-6F));
    f_store(&frame->nearest[row][column], nearest);
    f_store(&frame->farthest[row][column], farthest);
    f_store(&frame->near_share[row][column], f_clamp(share, 0, 1));
}

STAGE void reduce_depth(frame_t *frame, const band_t *band, int number)
{
    for (int column = 0; column < QUARTER_WIDTH; column += LANES) {
        UNROLLED (half, 2) {
            reduce_cells(frame, &band->nearness[column * TILE_PIXELS + half * CELL_PIXELS],
                         number * 2 + half, column);
        }
    }
}

// Eight columns of images: linear colour times weight, and the weight.
typedef struct {
    float cells[LANES][DISCARD_ROW + 2][4];
} images_t;

// In quarter-size rows: the floor at a given nearness is at horizon + drop * nearness.
typedef struct {
    float horizon, drop, squash;
} floor_line_t;

static floor_line_t find_floor_line(const frame_t *frame)
{
    const camera_t *camera = &frame->view.camera;
    return (floor_line_t){frame->level_horizon / 4, camera->y * camera->focal_length / 4,
                          frame->air->mirror.squash};
}

INLINE void spread_layer(images_t *images, floor_line_t line, int row,
                         const floats_t colours[LANES], floats_t nearness, floats_t share)
{
    float stretch = 1 + line.squash;
    floats_t image = f_plus(f_scale(nearness, stretch * line.drop),
                            stretch * line.horizon - line.squash * (float)row - stretch / 2);
    // The floor is its own image, and the top rows fade so that things do not pop in.
    floats_t above_floor = f_clamp(f_plus(f_scale(image, 0.5F), -0.5F * ((float)row + 1.5F)), 0, 1);
    float entering = row < 8 ? ((float)row + 0.5F) / 8 : 1;
    floats_t weight = f_mul(f_mul(f_square(nearness), share), f_scale(above_floor, entering));
    image = f_clamp(image, 0, DISCARD_ROW);
    ints_t first = i_from(image);
    ints_t is_seen = i_and(f_less(f_set(0), weight), i_greater(i_set(DISCARD_ROW), first));
    if (!i_signs(is_seen)) {
        return;
    }
    floats_t lower = f_mul(f_sub(image, f_from(first)), weight);
    int32_t firsts[LANES];
    float weights[2][LANES];
    i_store(firsts, first);
    f_store(weights[0], f_sub(weight, lower));
    f_store(weights[1], lower);
    UNROLLED (column, LANES) {
        float *rows = images->cells[column][firsts[column]];
        floats_t both = f_low_halves(f_set(weights[0][column]), f_set(weights[1][column]));
        f_store(rows, f_mad(colours[column], both, f_load(rows)));
    }
}

// A cell's colour as it is spread: linear light, with 1 in the channel that gathers weights.
INLINE floats_t image_colour(const frame_t *frame, floats_t roots, int row, int column)
{
    static const int32_t WEIGHT_CHANNEL[LANES] = {0, 0, 0, -1, 0, 0, 0, -1};
    floats_t hot = f_load_twice(frame->hot[row + HOT_MARGIN][column + HOT_MARGIN]);
    floats_t light = f_mad(hot, f_set(frame->air->mirror.highlights), f_square(roots));
    return f_pick(i_load(WEIGHT_CHANNEL), f_set(1), light);
}

INLINE float mean_nearness(const frame_t *frame, int row, int column)
{
    float farthest = frame->farthest[row][column];
    return farthest + (frame->nearest[row][column] - farthest) * frame->near_share[row][column];
}

// Parts the mean colour of a cell on an edge. The far layer is taken to look like the farther
// neighbour, and the near one is what remains. Left mixed, a thin post would be weakened twice,
// in colour and in weight, and its reflection would pulse as it crossed from cell to cell.
INLINE void part_layers(const frame_t *frame, int row, int column, floats_t *near_colour,
                        floats_t *far_colour)
{
    int left = max_int(column - 1, 0);
    int right = min_int(column + 1, QUARTER_WIDTH - 1);
    int farther = mean_nearness(frame, row, left) < mean_nearness(frame, row, right) ? left : right;
    floats_t behind = f_load_twice(frame->mean[row][farther]);
    floats_t excess = f_sub(f_load_twice(frame->mean[row][column]), behind);
    floats_t roots = f_add(behind, f_div(excess, f_set(frame->near_share[row][column])));
    *near_colour = image_colour(frame, f_clamp(roots, 0, BRIGHTEST_PARTED_ROOT), row, column);
    *far_colour = image_colour(frame, behind, row, column);
}

STAGE void spread_columns(const frame_t *frame, floor_line_t line, int first, int end_row,
                          images_t *images)
{
    memset(images, 0, sizeof *images);
    for (int row = 0; row < end_row; row++) {
        floats_t near_colours[LANES];
        floats_t far_colours[LANES];
        UNROLLED (lane, LANES) {
            floats_t roots = f_load_twice(frame->mean[row][first + lane]);
            near_colours[lane] = far_colours[lane] = image_colour(frame, roots, row, first + lane);
        }
        floats_t nearest = f_load(&frame->nearest[row][first]);
        floats_t farthest = f_load(&frame->farthest[row][first]);
        floats_t share = f_load(&frame->near_share[row][first]);
        ints_t is_edge =
            i_and(f_less(f_scale(farthest, EDGE_DEPTH_RATIO), nearest), f_less(f_set(0.1F), share));
        for (uint32_t rest = (uint32_t)i_signs(is_edge); rest; rest &= rest - 1) {
            int lane = (int)lowest_bit(rest);
            part_layers(frame, row, first + lane, &near_colours[lane], &far_colours[lane]);
        }
        spread_layer(images, line, row, near_colours, nearest, share);
        spread_layer(images, line, row, far_colours, farthest, f_sub(f_set(1), share));
    }
}

// Smears the images down and up their columns, which also bridges the gaps between them, then
// divides by their weights.
STAGE void resolve_columns(frame_t *frame, floor_line_t line, int first, int top, int bottom,
                           const images_t *images)
{
    enum { PAIRS = LANES / 2, LEAD_IN = 6 };
    floats_t downward[DISCARD_ROW][PAIRS];
    floats_t smeared[PAIRS] = {f_set(0), f_set(0), f_set(0), f_set(0)};
    floats_t sharpness = f_set(frame->air->mirror.sharpness);
    float reflectance = frame->air->mirror.reflectance * (1 + frame->view.polish);
    int last = min_int(bottom + LEAD_IN, DISCARD_ROW - 1);
    for (int row = max_int(top - LEAD_IN, 0); row <= last; row++) {
        UNROLLED (pair, PAIRS) {
            floats_t own =
                f_load_halves(images->cells[pair + pair][row], images->cells[pair + pair + 1][row]);
            own = f_plus(own, 1e-12F); // Decaying to a denormal would be slow on Intel.
            downward[row][pair] = smeared[pair] = f_lerp(smeared[pair], own, sharpness);
        }
    }
    for (int row = last; row >= top; row--) {
        float nearness = ((float)row - line.horizon) / line.drop;
        float steepness = nearness * GRAZING_DISTANCE;
        float gain = reflectance * (steepness > 1 ? 1 + 1 / steepness : 2) * frame->levelness;
        float unseen = UNSEEN_CEILING_WEIGHT * nearness * nearness + 1e-6F;
        UNROLLED (pair, PAIRS) {
            smeared[pair] = f_lerp(smeared[pair], downward[row][pair], sharpness);
            floats_t weight = f_plus(f_fourth(smeared[pair]), unseen);
            if (row <= bottom) {
                f_store(frame->reflection[row][first + 2 * pair + 1],
                        f_div(f_scale(smeared[pair], gain), weight));
            }
        }
    }
}

static bool is_near_mirror(const frame_t *frame, int row, int first)
{
    int found = 0;
    for (int pair = 0; pair < LANES / 2 + 2; pair++) {
        found |= frame->has_mirror[row][first / 2 + pair];
    }
    return found;
}

static void reflect_indoors(frame_t *frame, int job)
{
    floor_line_t line = find_floor_line(frame);
    int end = (job + 1) * QUARTER_WIDTH / MIRROR_JOBS;
    for (int first = job * QUARTER_WIDTH / MIRROR_JOBS; first < end; first += LANES) {
        int top = 0;
        int bottom = QUARTER_HEIGHT;
        while (top < bottom && !is_near_mirror(frame, top, first)) {
            top++;
        }
        while (top < bottom && !is_near_mirror(frame, bottom - 1, first)) {
            bottom--;
        }
        if (top < bottom) {
            images_t images;
            spread_columns(frame, line, first, bottom, &images);
            resolve_columns(frame, line, first, top, bottom, &images);
        }
    }
}
#endif
