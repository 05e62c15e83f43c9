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

// A bilinear sample of a tiling field, from -0.5 to 0.5. The coordinates must not be negative.
INLINE floats_t sample_field(const int32_t *field, floats_t x, floats_t y)
{
    ints_t column = i_from(x);
    ints_t row = i_from(y);
    uint32_t at[LANES];
    i_store((int32_t *)at,
            i_or(i_shl(i_mask(row, FIELD_SIDE - 1), FIELD_BITS), i_mask(column, FIELD_SIDE - 1)));
    ints_t corners = i_gather(field, at);
    floats_t across = f_sub(x, f_from(column));
    floats_t upper = f_lerp(f_from_byte(corners, 0), f_from_byte(corners, 1), across);
    floats_t lower = f_lerp(f_from_byte(corners, 2), f_from_byte(corners, 3), across);
    return f_plus(f_scale(f_lerp(upper, lower, f_sub(y, f_from(row))), 1.0F / UINT8_MAX), -0.5F);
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

INLINE ints_t sky_colours(const frame_t *frame, const drift_t *drift, floats_t lean, floats_t fall)
{
    const weather_t *weather = frame->view.weather;
    floats_t ahead = f_plus(f_scale(fall, frame->sin_pitch), frame->cos_pitch);
    floats_t up = f_max(f_plus(f_scale(fall, -frame->cos_pitch), frame->sin_pitch), f_set(0));
    floats_t length = f_sqrt(f_plus(f_mad(lean, lean, f_square(fall)), 1));
    floats_t reach = f_inverse(f_add(up, f_scale(length, SKY_CURVE)));
    floats_t east = f_add(f_scale(ahead, frame->sin_yaw), f_scale(lean, frame->cos_yaw));
    floats_t north = f_sub(f_scale(ahead, frame->cos_yaw), f_scale(lean, frame->sin_yaw));
    floats_t clouds = f_set(0);
    UNROLLED (layer, 2) {
        floats_t texels = f_scale(reach, CLOUD_LAYERS[layer].scale);
        floats_t value =
            sample_field(weather->clouds, f_plus(f_mul(east, texels), drift->origins[layer][0]),
                         f_plus(f_mul(north, texels), drift->origins[layer][1]));
        clouds = f_add(clouds, f_scale(value, CLOUD_LAYERS[layer].contrast));
    }
    // Low down, the town's glow takes over from clouds too far to make out.
    floats_t low = f_sub(f_set(1), f_div(up, length));
    floats_t glow = f_square(f_square(low));
    floats_t shade = f_lerp(f_plus(clouds, ZENITH_SHADE), f_set(ZENITH_SHADE + HORIZON_GLOW), glow);
    uint32_t at[LANES];
    i_store((int32_t *)at, i_from(f_scale(f_clamp(shade, 0, 1), SKY_SHADES - 1)));
    return i_gather(weather->sky_shades, at);
}

// Clouds are soft, so one row of samples serves two rows of pixels, and one vector a whole cell.
STAGE void paint_sky(frame_t *frame, const band_t *band, int number)
{
    float per_focal = 1 / frame->view.camera.focal_length;
    drift_t drift = cloud_drift(frame->view.time_ms);
    for (int cell = 0; cell < 2 * TILES; cell++) {
        const int32_t *surfaces = &band->surfaces[(size_t)cell * CELL_PIXELS];
        ints_t in_upper = i_equal(i_load(surfaces), i_set(SKY_SURFACE));
        ints_t in_lower = i_equal(i_load(surfaces + BLOCK_PIXELS), i_set(SKY_SURFACE));
        if (!i_signs(i_or(in_upper, in_lower))) {
            continue;
        }
        int row = number * 2 + cell % 2;
        int column = cell / 2;
        floats_t x = f_plus(f_load(BLOCK_COLUMNS), column_centre(column * TILE_COLUMNS));
        floats_t y = f_plus(f_scale(f_load(BLOCK_ROWS), 2), row_centre(frame, row * 4) + 0.5F);
        floats_t sky =
            f_bits(sky_colours(frame, &drift, f_scale(x, per_focal), f_scale(y, per_focal)));
        int32_t *upper = frame->lit[row][column];
        int32_t *lower = upper + BLOCK_PIXELS;
        i_store(upper, i_pick(in_upper, i_bits(f_low_halves(sky, sky)), i_load(upper)));
        i_store(lower, i_pick(in_lower, i_bits(f_high_halves(sky, sky)), i_load(lower)));
    }
}
#endif
