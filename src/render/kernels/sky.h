// Paints two drifting layers of cloud wherever a band shows nothing else.
#ifndef RENDER_KERNELS_SKY_H
#define RENDER_KERNELS_SKY_H
#include "render/frame.h"
#include "render/lanes/lanes.h"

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
    floats_t across, down;
} field_point_t;

// The coordinates must not be negative.
INLINE void find_field_point(floats_t x, floats_t y, field_point_t *point)
{
    ints_t column = i_from(x);
    ints_t row = i_from(y);
    i_store((int32_t *)point->at,
            i_or(i_shl(i_mask(row, FIELD_SIDE - 1), FIELD_BITS), i_mask(column, FIELD_SIDE - 1)));
    point->across = f_sub(x, f_from(column));
    point->down = f_sub(y, f_from(row));
}

// Bilinear, from -0.5 to 0.5.
INLINE floats_t sample_field(const int32_t *field, const field_point_t *point)
{
    ints_t corners = i_gather(field, point->at);
    floats_t upper = f_lerp(f_from_byte(corners, 0), f_from_byte(corners, 1), point->across);
    floats_t lower = f_lerp(f_from_byte(corners, 2), f_from_byte(corners, 3), point->across);
    return f_plus(f_scale(f_lerp(upper, lower, point->down), 1.0F / UINT8_MAX), -0.5F);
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

// Clouds are soft, so one row of samples serves two rows of pixels, and one vector a whole cell.
typedef struct {
    floats_t reach; // To the cloud deck.
    floats_t east, north, glow;
    field_point_t layers[2];
    uint32_t shades[LANES];
    int number; // Two for each tile of the band.
} sky_cell_t;

INLINE ints_t sky_lanes(const band_t *band, int cell, int block)
{
    return i_equal(i_load(&band->surfaces[cell * CELL_PIXELS + block * BLOCK_PIXELS]),
                   i_set(SKY_SURFACE));
}

INLINE void aim_at_sky(const frame_t *frame, int band_number, sky_cell_t *cell)
{
    float per_focal = 1 / frame->view.camera.focal_length;
    int column = cell->number / 2 * TILE_COLUMNS;
    int row = band_number * BAND_ROWS + cell->number % 2 * 4;
    floats_t lean = f_scale(f_plus(f_load(BLOCK_COLUMNS), column_centre(column)), per_focal);
    floats_t fall =
        f_scale(f_plus(f_scale(f_load(BLOCK_ROWS), 2), row_centre(frame, row) + 0.5F), per_focal);
    floats_t ahead = f_plus(f_scale(fall, frame->sin_pitch), frame->cos_pitch);
    floats_t up = f_max(f_plus(f_scale(fall, -frame->cos_pitch), frame->sin_pitch), f_set(0));
    floats_t length = f_sqrt(f_plus(f_mad(lean, lean, f_square(fall)), 1));
    cell->reach = f_inverse(f_add(up, f_scale(length, SKY_CURVE)));
    cell->east = f_add(f_scale(ahead, frame->sin_yaw), f_scale(lean, frame->cos_yaw));
    cell->north = f_sub(f_scale(ahead, frame->cos_yaw), f_scale(lean, frame->sin_yaw));
    // Low down, the town's glow takes over from clouds too far to make out.
    cell->glow = f_square(f_square(f_sub(f_set(1), f_div(up, length))));
}

INLINE void find_clouds(const drift_t *drift, sky_cell_t *cell)
{
    UNROLLED (layer, 2) {
        floats_t texels = f_scale(cell->reach, CLOUD_LAYERS[layer].scale);
        find_field_point(f_plus(f_mul(cell->east, texels), drift->origins[layer][0]),
                         f_plus(f_mul(cell->north, texels), drift->origins[layer][1]),
                         &cell->layers[layer]);
    }
}

INLINE void find_shades(const int32_t *field, sky_cell_t *cell)
{
    floats_t clouds = f_set(0);
    UNROLLED (layer, 2) {
        clouds = f_add(clouds, f_scale(sample_field(field, &cell->layers[layer]),
                                       CLOUD_LAYERS[layer].contrast));
    }
    floats_t shade =
        f_lerp(f_plus(clouds, ZENITH_SHADE), f_set(ZENITH_SHADE + HORIZON_GLOW), cell->glow);
    i_store((int32_t *)cell->shades, i_from(f_scale(f_clamp(shade, 0, 1), SKY_SHADES - 1)));
}

// Short loops, since one would wait on two divisions and then twice on memory for every cell.
STAGE void paint_sky_cells(frame_t *frame, const band_t *band, int number, sky_cell_t *cells,
                           int count)
{
    const weather_t *weather = frame->view.weather;
    drift_t drift = cloud_drift(frame->view.time_ms);
    for (sky_cell_t *cell = cells; cell < cells + count; cell++) {
        aim_at_sky(frame, number, cell);
    }
    for (sky_cell_t *cell = cells; cell < cells + count; cell++) {
        find_clouds(&drift, cell);
    }
    for (sky_cell_t *cell = cells; cell < cells + count; cell++) {
        find_shades(weather->clouds, cell);
    }
    for (const sky_cell_t *cell = cells; cell < cells + count; cell++) {
        floats_t sky = f_bits(i_gather(weather->sky_shades, cell->shades));
        int32_t *upper = frame->lit[number * 2 + cell->number % 2][cell->number / 2];
        int32_t *lower = upper + BLOCK_PIXELS;
        i_store(upper, i_pick(sky_lanes(band, cell->number, 0), i_bits(f_low_halves(sky, sky)),
                              i_load(upper)));
        i_store(lower, i_pick(sky_lanes(band, cell->number, 1), i_bits(f_high_halves(sky, sky)),
                              i_load(lower)));
    }
}

STAGE void paint_sky(frame_t *frame, const band_t *band, int number)
{
    sky_cell_t cells[32];
    int count = 0;
    for (int cell = 0; cell < 2 * TILES; cell++) {
        cells[count].number = cell;
        count += i_signs(i_or(sky_lanes(band, cell, 0), sky_lanes(band, cell, 1))) != 0;
        if (count == COUNT_OF(cells)) {
            paint_sky_cells(frame, band, number, cells, count);
            count = 0;
        }
    }
    paint_sky_cells(frame, band, number, cells, count);
}
#endif
