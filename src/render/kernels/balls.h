// Ray-traces a set's spheres and ellipsoids over the shaded bands.
#ifndef RENDER_KERNELS_BALLS_H
#define RENDER_KERNELS_BALLS_H
#include "render/kernels/placing.h"

#include <string.h>

#define HIGHLIGHT_GAIN 5.0F
#define GLOBE_TEXELS_PER_RADIUS 0.26F // As a share of the picture's side.
enum { HIGHLIGHT_SQUARINGS = 7 };

typedef struct {
    points_t point; // On the unit sphere.
    floats_t nearness, cover;
} ball_hits_t;

// Works from each ray's closest approach, which stays precise however small and far the ball is.
INLINE ball_hits_t trace_ball(const placed_ball_t *ball, floats_t x, floats_t y)
{
    floats_t parts[3];
    UNROLLED (axis, 3) {
        parts[axis] = f_add(f_scale(x, ball->per_column[axis]),
                            f_plus(f_scale(y, ball->per_row[axis]), ball->at_origin[axis]));
    }
    points_t ray = {parts[0], parts[1], parts[2]};
    floats_t per_square = f_inverse(points_dot(ray, ray));
    floats_t behind = f_mul(points_dot(points_set(ball->eye), ray), per_square);
    points_t closest = points_minus(points_set(ball->eye), points_scaled(ray, behind));
    floats_t miss = points_dot(closest, closest);
    floats_t inside = f_sqrt(f_mul(f_max(f_sub(f_set(1), miss), f_set(0)), per_square));
    floats_t within = f_scale(f_sub(f_set(1), f_sqrt(miss)), ball->pixels_per_radius);
    return (ball_hits_t){points_minus(closest, points_scaled(ray, inside)),
                         f_div(f_set(-1), f_add(behind, inside)),
                         f_clamp(f_plus(within, 0.5F), 0, 1)};
}

INLINE floats_t with_sign_of(floats_t size, floats_t other)
{
    return f_bits(i_or(i_bits(f_abs(size)), i_mask(i_bits(other), INT32_MIN)));
}

// The upper half of an octahedron fills the picture's middle, and the lower half its corners.
INLINE ints_t globe_texels(const frame_t *frame, const textures_t *textures, points_t point)
{
    floats_t per_sum = f_inverse(f_add(f_add(f_abs(point.x), f_abs(point.y)), f_abs(point.z)));
    floats_t across = f_mul(point.x, per_sum);
    floats_t along = f_mul(point.z, per_sum);
    ints_t is_lower = f_less(point.y, f_set(0));
    floats_t u = f_pick(is_lower, with_sign_of(f_sub(f_set(1), f_abs(along)), across), across);
    floats_t v = f_pick(is_lower, with_sign_of(f_sub(f_set(1), f_abs(across)), along), along);
    taps_t taps;
    find_taps(textures, f_plus(f_scale(u, 0.5F), 0.5F), f_plus(f_scale(v, -0.5F), 0.5F), f_set(1),
              &taps);
    return blend_taps(frame->view.materials->texels, &taps);
}

INLINE floats_t highlights_on(points_t normal, const placed_ball_t *ball)
{
    floats_t sum = f_set(0);
    for (int lamp = 0; lamp < ball->lighting.lamp_count; lamp++) {
        floats_t lobe = f_clamp(points_dot(normal, points_set(ball->halfway[lamp])), 0.75F, 1);
        UNROLLED (squaring, HIGHLIGHT_SQUARINGS) {
            lobe = f_square(lobe);
        }
        sum = f_add(sum, f_scale(lobe, ball->lighting.strength[lamp] * HIGHLIGHT_GAIN));
    }
    return sum;
}

INLINE ints_t shade_ball(const frame_t *frame, const placed_ball_t *ball, ints_t texels,
                         const ball_hits_t *hits, ints_t under)
{
    const set_t *set = frame->view.set->set;
    const atmosphere_t *air = frame->air;
    points_t normal = along_axes(hits->point, ball->lighting.normal_axes);
    normal = points_scaled(normal, f_inverse(f_sqrt(f_plus(points_dot(normal, normal), 1e-30F))));
    floats_t lamps = lamplight_on(normal, &ball->lighting);
    floats_t ambient = f_plus(f_scale(normal.y, AMBIENT_SLOPE), 1);
    floats_t shine = f_mul(highlights_on(normal, ball), f_square(f_from_byte(texels, 3)));
    float ambient_share =
        ball->lighting.ambient * 3 / (set->ambient[0] + set->ambient[1] + set->ambient[2] + 1e-6F);
    float fog = ball->depth * air->fog.per_metre;
    fog = fog < air->fog.thickest ? fog : air->fog.thickest;
    ints_t pixels = i_without(i_mask(under, TEXTURE_MIRROR), f_less(f_set(0.5F), hits->cover));
    UNROLLED (channel, 3) {
        floats_t light =
            f_add(f_scale(lamps, set->lamp_colour[channel]),
                  f_plus(f_scale(ambient, set->ambient[channel] * ambient_share), ball->glow));
        floats_t root = f_sqrt(f_mad(f_square(f_from_byte(texels, channel)), light, shine));
        floats_t own = f_plus(f_scale(root, (1 - fog) * LIT_WHITE / UINT8_MAX),
                              fog * air->fog.roots[channel] * LIT_WHITE);
        floats_t blended =
            f_lerp(f_from_byte(under, channel), f_clamp(own, 0, UINT8_MAX), hits->cover);
        pixels = i_or(pixels, i_shl(i_from(f_plus(blended, 0.25F)), 8 * channel));
    }
    return pixels;
}

// Reflections are made from the cells' means, so a ball has to show in those too.
static void refresh_mean(frame_t *frame, int row, int column)
{
    for (int channel = 0; channel < 3; channel++) {
        int sum = 0;
        for (int pixel = 0; pixel < CELL_PIXELS; pixel++) {
            sum += frame->lit[row][column][pixel] >> 8 * channel & UINT8_MAX;
        }
        frame->mean[row][column][channel] = (float)sum / (CELL_PIXELS * LIT_WHITE);
    }
}

STAGE void draw_ball_cell(frame_t *frame, band_t *band, const placed_ball_t *ball,
                          const textures_t *textures, int cell_row, int tile)
{
    floats_t x = f_plus(f_load(BLOCK_COLUMNS), column_centre(tile * TILE_COLUMNS));
    bool is_touched = false;
    bool is_covered = true;
    for (int row = cell_row * 4; row < cell_row * 4 + 4; row += 2) {
        float *nearness = &band->nearness[tile * TILE_PIXELS + row % BAND_ROWS * TILE_COLUMNS];
        int32_t *lit = &frame->lit[cell_row][tile][(row & 3) << 2];
        ball_hits_t hits = trace_ball(ball, x, f_plus(f_load(BLOCK_ROWS), row_centre(frame, row)));
        ints_t is_seen =
            i_and(f_less(f_load(nearness), hits.nearness), f_less(f_set(0), hits.cover));
        is_covered &= i_signs(is_seen) == (1 << LANES) - 1;
        if (i_signs(is_seen)) {
            ints_t texels = globe_texels(frame, textures, hits.point);
            i_store(lit, i_pick(is_seen, shade_ball(frame, ball, texels, &hits, i_load(lit)),
                                i_load(lit)));
            ints_t is_mostly_ball = i_and(is_seen, f_less(f_set(0.5F), hits.cover));
            f_store(nearness, f_pick(is_mostly_ball, hits.nearness, f_load(nearness)));
            is_touched = true;
        }
    }
    if (is_covered) { // What is bright behind the ball must not bloom through it.
        memset(frame->hot[cell_row + HOT_MARGIN][tile + HOT_MARGIN], 0, sizeof frame->hot[0][0]);
    }
    if (is_touched && frame->levelness > 0) {
        refresh_mean(frame, cell_row, tile);
    }
}

static void draw_balls(frame_t *frame, band_t *band, int number)
{
    for (int index = 0; index < frame->ball_count; index++) {
        const placed_ball_t *ball = &frame->balls[index];
        rect_t area = ball->area;
        int first = max_int(area.y / 4, number * 2);
        int end = min_int((area.y + area.height + 3) / 4, number * 2 + 2);
        if (first >= end) {
            continue;
        }
        // One mip level serves the whole ball; a float's bits are its logarithm.
        textures_t textures = textures_set(&ball->texture);
        floats_t texels_per_pixel = f_set((float)texture_width(ball->texture) *
                                          GLOBE_TEXELS_PER_RADIUS / ball->pixels_per_radius);
        ints_t footprint = i_sub(i_bits(f_square(texels_per_pixel)), i_set(FLOAT_ONE_BITS));
        textures.mip = i_or(i_mask(footprint, ~TEXTURE_LAST_LEVEL_MASK),
                            i_mask(textures.mip, TEXTURE_LAST_LEVEL_MASK));
        for (int row = first; row < end; row++) {
            for (int tile = area.x / TILE_COLUMNS; tile * TILE_COLUMNS < area.x + area.width;
                 tile++) {
                draw_ball_cell(frame, band, ball, &textures, row, tile);
            }
        }
    }
}
#endif
