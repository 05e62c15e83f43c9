// Paints two drifting layers of cloud wherever a band shows nothing else.
#ifndef RENDER_KERNELS_SKY_H
#define RENDER_KERNELS_SKY_H
#include "render/kernels/sampling.h"

#define SKY_CURVE 0.25F // Bends the cloud deck down to the horizon.
#define ZENITH_SHADE 0.38F
#define HORIZON_GLOW 0.5F

// Texels across one unit of the deck, texels a second that it drifts, and its share of the ramp.
static const struct {
    float scale, drift[2], contrast;
} CLOUD_LAYERS[2] = {{290, {9, 3}, 0.95F}, {-370, {-28, -6}, 0.3F}};

// A point of a tiling field: the texel that holds its four corners, and how far it lies past them.
typedef struct {
    uint32_t at[LANES];
    ints_t corners;      // That texel, once fetched.
    ints_t across, down; // In 64ths.
} field_point_t;

// The coordinates must not be negative.
INLINE void find_field_point(floats_t x, floats_t y, field_point_t *point)
{
    ints_t across = i_from(f_scale(x, FILTER_STEPS));
    ints_t down = i_from(f_scale(y, FILTER_STEPS));
    ints_t row = i_shl(i_mask(down, (FIELD_SIDE - 1) << FILTER_BITS), FIELD_BITS - FILTER_BITS);
    i_store((int32_t *)point->at, i_or(row, i_mask(i_shr(across, FILTER_BITS), FIELD_SIDE - 1)));
    point->across = i_mask(across, FILTER_STEPS - 1);
    point->down = i_mask(down, FILTER_STEPS - 1);
}

// Bilinear, from -0.5 to 0.5.
INLINE floats_t sample_field(const field_point_t *point)
{
    words_t across = w_bits(i_or(point->across, i_shl(point->across, 16)));
    words_t rows = w_dot_bytes(w_bits(point->corners),
                               w_add(w_mul(across, w_set(UINT8_MAX)), w_set(FILTER_STEPS)));
    ints_t down = i_or(i_sub(i_set(FILTER_STEPS), point->down), i_shl(point->down, 16));
    floats_t sum = f_from(i_dot_words(i_word_bits(rows), down));
    return f_plus(f_scale(sum, 1.0F / (UINT8_MAX * FILTER_STEPS * FILTER_STEPS)), -0.5F);
}

// Where each layer has drifted to, far enough out that no ray's coordinates are negative.
typedef struct {
    float origins[2][2];
} drift_t;

INLINE drift_t cloud_drift(int64_t time_ms)
{
    float seconds = (float)(time_ms % ((int64_t)FIELD_SIDE * 1000)) / 1000;
    drift_t drift;
    for (int layer = 0; layer < 2; layer++) {
        for (int axis = 0; axis < 2; axis++) {
            drift.origins[layer][axis] =
                32 * FIELD_SIDE + CLOUD_LAYERS[layer].drift[axis] * seconds;
        }
    }
    return drift;
}

// Clouds are soft, so one sample serves 2 by 2 pixels, and one vector a patch of two cells.
typedef struct {
    floats_t reach; // To the cloud deck.
    floats_t east, north, glow;
    field_point_t layers[2];
    uint32_t shades[LANES];
    unsigned column, row; // Of its left cell, in the band.
} sky_patch_t;

INLINE ints_t sky_lanes(const band_t *band, unsigned column, unsigned row, unsigned block)
{
    size_t at = (size_t)column * TILE_PIXELS + (size_t)(row * 2 + block) * BLOCK_PIXELS;
    return i_equal(i_load(&band->surfaces[at]), i_set(SKY_SURFACE));
}

// Copied out of the frame, where stores might seem to change it.
typedef struct {
    float per_focal, top_row, sin_yaw, cos_yaw, sin_pitch, cos_pitch;
} gaze_t;

INLINE void aim_at_sky(const gaze_t *gaze, sky_patch_t *patch)
{
    float per_focal = gaze->per_focal;
    float row = gaze->top_row + (float)(patch->row * 4);
    floats_t lean = f_scale(f_plus(f_scale(f_load(BLOCK_COLUMNS), 2),
                                   column_centre((int)patch->column * TILE_COLUMNS) + 0.5F),
                            per_focal);
    floats_t fall = f_scale(f_plus(f_scale(f_load(BLOCK_ROWS), 2), row + 0.5F), per_focal);
    floats_t ahead = f_plus(f_scale(fall, gaze->sin_pitch), gaze->cos_pitch);
    floats_t up = f_max(f_plus(f_scale(fall, -gaze->cos_pitch), gaze->sin_pitch), f_set(0));
    floats_t length = f_sqrt(f_plus(f_mad(lean, lean, f_square(fall)), 1));
    patch->reach = f_inverse(f_add(up, f_scale(length, SKY_CURVE)));
    patch->east = f_add(f_scale(ahead, gaze->sin_yaw), f_scale(lean, gaze->cos_yaw));
    patch->north = f_sub(f_scale(ahead, gaze->cos_yaw), f_scale(lean, gaze->sin_yaw));
    // Low down, the town's glow takes over from clouds too far to make out.
    patch->glow = f_square(f_square(f_sub(f_set(1), f_div(up, length))));
}

INLINE void find_clouds(const drift_t *drift, sky_patch_t *patch)
{
    UNROLLED (layer, 2) {
        floats_t texels = f_scale(patch->reach, CLOUD_LAYERS[layer].scale);
        find_field_point(f_plus(f_mul(patch->east, texels), drift->origins[layer][0]),
                         f_plus(f_mul(patch->north, texels), drift->origins[layer][1]),
                         &patch->layers[layer]);
    }
}

INLINE void find_shades(sky_patch_t *patch)
{
    floats_t clouds = f_set(0);
    UNROLLED (layer, 2) {
        clouds = f_add(clouds,
                       f_scale(sample_field(&patch->layers[layer]), CLOUD_LAYERS[layer].contrast));
    }
    floats_t shade =
        f_lerp(f_plus(clouds, ZENITH_SHADE), f_set(ZENITH_SHADE + HORIZON_GLOW), patch->glow);
    i_store((int32_t *)patch->shades, i_from(f_scale(f_clamp(shade, 0, 1), SKY_SHADES - 1)));
}

INLINE void fill_patch(frame_t *frame, const band_t *band, int number, const sky_patch_t *patch,
                       ints_t colours)
{
    static const int32_t IS_LEFT[TILE_COLUMNS] = {-1, -1, 0, 0};
    unsigned column = patch->column;
    unsigned row = patch->row;
    UNROLLED (side, 2) {
        floats_t sky = f_bits(i_pick(i_bits(f_load_twice(IS_LEFT)), i_spread(colours, 2 * side),
                                     i_spread(colours, 2 * side + 1)));
        UNROLLED (block, 2) {
            int32_t *lit = &frame->lit[number * 2 + row][column + side][block << 3];
            floats_t own = block ? f_high_halves(sky, sky) : f_low_halves(sky, sky);
            i_store(lit,
                    i_pick(sky_lanes(band, column + side, row, block), i_bits(own), i_load(lit)));
        }
    }
}

// Short loops, since one would wait on two divisions and then twice on memory for every patch.
STAGE void paint_patches(frame_t *frame, const band_t *band, int number, sky_patch_t *patches,
                         int count)
{
    const weather_t *weather = frame->view.weather;
    const int32_t *shades = weather->sky_shades;
    drift_t drift = cloud_drift(frame->view.time_ms);
    gaze_t gaze = {1 / frame->view.camera.focal_length,
                   row_centre(frame, number * BAND_ROWS),
                   frame->sin_yaw,
                   frame->cos_yaw,
                   frame->sin_pitch,
                   frame->cos_pitch};
    for (sky_patch_t *patch = patches; patch < patches + count; patch++) {
        aim_at_sky(&gaze, patch);
    }
    for (sky_patch_t *patch = patches; patch < patches + count; patch++) {
        find_clouds(&drift, patch);
    }
    for (sky_patch_t *patch = patches; patch < patches + count; patch++) {
        UNROLLED (layer, 2) {
            patch->layers[layer].corners = i_gather(weather->clouds, patch->layers[layer].at);
        }
    }
    for (sky_patch_t *patch = patches; patch < patches + count; patch++) {
        find_shades(patch);
    }
    for (const sky_patch_t *patch = patches; patch < patches + count; patch++) {
        fill_patch(frame, band, number, patch, i_gather(shades, patch->shades));
    }
}

STAGE void paint_sky(frame_t *frame, const band_t *band, int number)
{
    sky_patch_t patches[32];
    int count = 0;
    for (unsigned place = 0; place < TILES; place++) {
        unsigned column = patches[count].column = place & ~1U;
        unsigned row = patches[count].row = place & 1;
        ints_t is_sky = i_set(0);
        UNROLLED (block, 4) {
            is_sky = i_or(is_sky, sky_lanes(band, column + block / 2, row, block % 2));
        }
        count += i_signs(is_sky) != 0;
        if (count == COUNT_OF(patches)) {
            paint_patches(frame, band, number, patches, count);
            count = 0;
        }
    }
    paint_patches(frame, band, number, patches, count);
}
#endif
