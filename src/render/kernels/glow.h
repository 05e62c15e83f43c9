// Light that is added over the shaded picture: bloom, and the haze under lamps. These images hold
// four floats a pixel, so a vector is two pixels.
#ifndef RENDER_KERNELS_GLOW_H
#define RENDER_KERNELS_GLOW_H
#include "render/frame.h"
#include "render/lanes/lanes.h"

#include <math.h>
#include <string.h>

// Bloom is three blurs of what is brighter than white: about 3, 12 and 40 pixels wide.
#define NARROW_BLOOM 0.187F
#define MIDDLE_BLOOM 0.17F
#define BROAD_BLOOM 0.187F
enum { MIDDLE_RADIUS = 1, BROAD_RADIUS = 6 };
static const float MIDDLE_TAPS[MIDDLE_RADIUS + 1] = {0.62F, 0.19F};
static const float BROAD_TAPS[BROAD_RADIUS + 1] = {0.1655F, 0.1517F, 0.1169F, 0.0757F,
                                                   0.0412F, 0.0189F, 0.0073F};

// A symmetric blur of the two pixels at `centre`, whose neighbours are `stride` floats apart.
INLINE floats_t blur_taps(const float *centre, ptrdiff_t stride, const float *taps, int radius)
{
    floats_t sum = f_scale(f_load(centre), taps[0]);
    UNROLLED (tap, radius) {
        ptrdiff_t reach = stride * (tap + 1);
        sum = f_add(sum,
                    f_scale(f_add(f_load(centre - reach), f_load(centre + reach)), taps[tap + 1]));
    }
    return sum;
}

// The sums of two neighbouring squares of 4 by 4 cells.
INLINE floats_t sum_hot_cells(const frame_t *frame, int x, int y)
{
    floats_t sums[2] = {f_set(0), f_set(0)};
    UNROLLED (square, 2) {
        UNROLLED (row, 4) {
            const float *cells =
                frame->hot[y * 4 + row + HOT_MARGIN][(x + square) * 4 + HOT_MARGIN];
            sums[square] = f_add(sums[square], f_add(f_load(cells), f_load(cells + LANES)));
        }
    }
    return f_add(f_low_halves(sums[0], sums[1]), f_high_halves(sums[0], sums[1]));
}

// The middle and broad blurs, at one sixteenth size.
static void blur_bloom(frame_t *frame)
{
    enum { PAD = BROAD_RADIUS, ROW_FLOATS = WIDE_WIDTH * 4 };
    float line[WIDE_WIDTH + 2 * PAD][4] = {{0}};
    float middle[WIDE_HEIGHT + 2 * PAD][WIDE_WIDTH][4] = {{{0}}};
    float broad[WIDE_HEIGHT + 2 * PAD][WIDE_WIDTH][4] = {{{0}}};
    for (int y = 0; y < WIDE_HEIGHT; y++) {
        for (int x = 0; x < WIDE_WIDTH; x += 2) {
            f_store(line[x + PAD], sum_hot_cells(frame, x, y));
        }
        for (int x = 0; x < WIDE_WIDTH; x += 2) {
            f_store(middle[y + PAD][x], blur_taps(line[x + PAD], 4, MIDDLE_TAPS, MIDDLE_RADIUS));
            f_store(broad[y + PAD][x], blur_taps(line[x + PAD], 4, BROAD_TAPS, BROAD_RADIUS));
        }
    }
    for (int y = -1; y <= WIDE_HEIGHT; y++) {
        int source = clamp_int(y, 0, WIDE_HEIGHT - 1) + PAD;
        float(*row)[4] = frame->wide[y + 1];
        for (int x = 0; x < WIDE_WIDTH; x += 2) {
            floats_t near_glow =
                blur_taps(middle[source][x], ROW_FLOATS, MIDDLE_TAPS, MIDDLE_RADIUS);
            floats_t far_glow = blur_taps(broad[source][x], ROW_FLOATS, BROAD_TAPS, BROAD_RADIUS);
            floats_t both =
                f_add(f_scale(near_glow, MIDDLE_BLOOM / 16), f_scale(far_glow, BROAD_BLOOM / 16));
            f_store(row[x + 1], f_add(both, f_load_twice(frame->air->veil)));
        }
        memcpy(row[0], row[1], sizeof row[0]);
        memcpy(row[WIDE_WIDTH + 1], row[WIDE_WIDTH], sizeof row[0]);
    }
}

#define FULL_HAZE_METRES 4.0F

// A cone's tip from the camera, and the slope of the rays of one row.
typedef struct {
    float right, ahead, above, fall;
} cone_sight_t;

// The haze in eight cells, from how closely each ray passes the cone's axis, cut off by depth.
INLINE floats_t cone_haze(const frame_t *frame, cone_sight_t cone, int x, int y)
{
    const atmosphere_t *air = frame->air;
    floats_t lean = f_scale(f_counting_from((float)x - (float)QUARTER_WIDTH / 2),
                            4 / frame->view.camera.focal_length);
    floats_t per_square = f_inverse(f_plus(f_square(lean), 1));
    floats_t z = f_mul(f_plus(f_scale(lean, cone.right), cone.ahead), per_square);
    floats_t below_tip = f_plus(f_scale(z, cone.fall), cone.above);
    floats_t miss_square =
        f_mul(f_square(f_plus(f_scale(lean, cone.ahead), -cone.right)), per_square);
    floats_t radius = f_plus(f_scale(below_tip, air->cone.spread), air->cone.tip_radius);
    ints_t is_inside =
        i_and(i_and(f_less(f_set(0), below_tip), f_less(below_tip, f_set(air->cone.length))),
              i_and(f_less(f_set(0), z), f_less(miss_square, f_square(radius))));
    if (!i_signs(is_inside)) {
        return f_set(0);
    }
    floats_t per_radius = f_inverse(radius);
    floats_t from_rim = f_sub(f_set(1), f_mul(f_sqrt(miss_square), per_radius));
    floats_t haze = f_mul(f_smoothstep(f_scale(from_rim, 1 / 0.55F)),
                          f_smoothstep(f_plus(f_scale(below_tip, -1 / air->cone.length), 1)));
    haze = f_mul(haze, f_min(f_scale(below_tip, 25), f_set(1)));
    // The cone over the player's own table would lie on the faces across it like a grey veil.
    haze = f_mul(haze, f_min(f_scale(z, 1 / FULL_HAZE_METRES), f_set(1)));

    int row = min_int(y, QUARTER_HEIGHT - 1);
    floats_t nearness = f_lerp(f_load(&frame->farthest[row][x]), f_load(&frame->nearest[row][x]),
                               f_load(&frame->near_share[row][x]));
    floats_t clearance = f_mul(f_sub(f_inverse(f_max(nearness, f_set(0.01F))), z), per_radius);
    haze = f_mul(haze, f_clamp(f_plus(f_scale(clearance, 0.5F), 0.5F), 0, 1));
    return f_pick(is_inside, f_div(f_scale(haze, frame->levelness), f_plus(below_tip, 1)),
                  f_set(0));
}

STAGE void add_cone(const frame_t *frame, sight_t sight, int y, float *haze)
{
    const camera_t *camera = &frame->view.camera;
    const atmosphere_t *air = frame->air;
    cone_sight_t cone = {sight.right, sight.ahead, sight.above,
                         ((float)y * 4 - frame->level_horizon) / camera->focal_length};
    float widest = air->cone.tip_radius + air->cone.spread * air->cone.length;
    float drop = cone.above + cone.fall * cone.ahead;
    float slack = fabsf(cone.fall) * widest;
    if (cone.ahead < -widest || drop + slack < 0 || drop - slack > air->cone.length) {
        return;
    }
    float radius = air->cone.tip_radius + air->cone.spread * (drop + slack);
    radius = radius < widest ? radius : widest;
    float first = 0;
    float last = QUARTER_WIDTH;
    if (cone.ahead > 1.1F * radius) {
        // The two rays that graze a circle of that radius.
        float square = cone.ahead * cone.ahead - radius * radius;
        float cells = camera->focal_length / 4 / square;
        float middle = cone.right * cone.ahead * cells + (float)QUARTER_WIDTH / 2;
        float reach = radius * sqrtf(square + cone.right * cone.right) * cells;
        first = middle - reach > first ? middle - reach : first;
        last = middle + reach < last ? middle + reach : last;
    }
    for (int x = (int)first & ~(LANES - 1); (float)x <= last; x += LANES) {
        f_store(haze + x, f_add(f_load(haze + x), cone_haze(frame, cone, x, y)));
    }
}

// Weights 1, 3, 3, 1: a blur that also moves from the cells' centres to the corners between them.
INLINE floats_t blur_to_corner(const float *first, ptrdiff_t stride)
{
    floats_t inner = f_add(f_load(first + stride), f_load(first + 2 * stride));
    return f_add(f_add(f_load(first), f_load(first + 3 * stride)), f_scale(inner, 3));
}

// Bloom and haze at the top corners of the cells of quarter-size row y.
STAGE void glow_at_corners(const frame_t *frame, int y, float corners[QUARTER_WIDTH + 4][4])
{
    float haze[QUARTER_WIDTH + LANES] = {0};
    for (int cone = 0; cone < frame->cone_count; cone++) {
        add_cone(frame, frame->cones[cone], y, haze);
    }
    float narrow[QUARTER_WIDTH + 8][4];
    for (int x = 0; x < COUNT_OF(narrow); x += 2) {
        f_store(narrow[x], blur_to_corner(frame->hot[y][x], sizeof frame->hot[0] / sizeof(float)));
    }
    float wide[WIDE_WIDTH + 4][4];
    int above = (y + 2) / 4;
    floats_t share_below = f_set((float)((y + 2) & 3) / 4);
    for (int x = 0; x < COUNT_OF(wide); x += 2) {
        f_store(wide[x], f_lerp(f_load(frame->wide[above][x]), f_load(frame->wide[above + 1][x]),
                                share_below));
    }
    for (int wide_x = 0; wide_x <= WIDE_WIDTH; wide_x++) {
        UNROLLED (pair, 2) {
            int x = wide_x * 4 + pair * 2;
            floats_t share_right = f_scale(f_plus(f_load(BLOCK_ROWS), pair ? 0.0F : 2.0F), 0.25F);
            floats_t bloom = f_lerp(f_load_twice(wide[wide_x + pair]),
                                    f_load_twice(wide[wide_x + pair + 1]), share_right);
            bloom = f_add(bloom, f_scale(blur_to_corner(narrow[x], 4), NARROW_BLOOM / 64));
            floats_t density = f_low_halves(f_set(haze[x]), f_set(haze[x + 1]));
            f_store(corners[x], f_mad(density, f_load_twice(frame->air->cone.colour), bloom));
        }
    }
}
#endif
