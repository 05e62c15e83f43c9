// The last pass: vignette, glow and reflection, then the tone curve and the dither.
#ifndef RENDER_KERNELS_FINISH_H
#define RENDER_KERNELS_FINISH_H
#include "render/kernels/glow.h"
#include "render/kernels/wet.h"
#include "render/tone.h"

enum { GROUPS = SCREEN_WIDTH / LANES }; // A group is two cells side by side.
enum { VISIBLE_CELL_ROWS = SCREEN_HEIGHT / 4 };
enum { FINISH_WHITE = 16384, FULL_VIGNETTE = 128 };

// Square roots of the glow along a row of cell corners, for every screen column.
typedef struct {
    words_t plain[GROUPS][2];
    words_t on_mirror[GROUPS][2]; // With the reflection added.
} glow_row_t;

typedef struct {
    words_t powers[TONE_DEGREE]; // Highest first.
    words_t constants[4][2];     // With the dither of each pixel of a cell added.
} curve_t;

STAGE void enlarge_corners(float (*corners)[4], words_t (*columns)[2])
{
    enum { EIGHTH = 32768 / 8, DIMMEST = 3 }; // A slide rounds down, and must not pass zero.
    int32_t roots[QUARTER_WIDTH + 4][4];
    for (int x = 0; x <= QUARTER_WIDTH; x += 2) {
        ints_t root = i_from(f_scale(f_sqrt(f_load(corners[x])), FINISH_WHITE));
        i_store(roots[x], i_word_bits(w_max(w_narrow_twice(root), w_set(DIMMEST))));
    }
    words_t centres[2];
    UNROLLED (pair, 2) {
        centres[pair] = w_firsts(w_set((4 * pair + 1) * EIGHTH), w_set((4 * pair + 3) * EIGHTH));
    }
    for (int x = 0; x < QUARTER_WIDTH; x += 2) {
        UNROLLED (pair, 2) {
            columns[x / 2][pair] =
                w_lerp(w_bits(i_load(roots[x])), w_bits(i_load(roots[x + 1])), centres[pair]);
        }
    }
}

STAGE void find_glow_row(const frame_t *frame, int y, glow_row_t *row)
{
    float corners[QUARTER_WIDTH + 4][4];
    glow_at_corners(frame, y, corners);
    enlarge_corners(corners, row->plain);

    int has_mirror = 0;
    for (int pair = 0; pair < COUNT_OF(frame->has_mirror[0]); pair++) {
        has_mirror |= frame->has_mirror[y][pair] | frame->has_mirror[max_int(y - 1, 0)][pair];
    }
    if (has_mirror && !frame->view.weather) {
        for (int x = 0; x <= QUARTER_WIDTH; x += 2) {
            floats_t sum =
                f_add(f_load(frame->reflection[y][x]), f_load(frame->reflection[y][x + 1]));
            f_store(corners[x], f_add(f_load(corners[x]), f_scale(sum, 0.5F)));
        }
        enlarge_corners(corners, row->on_mirror);
    }
}

INLINE words_t apply_curve(const curve_t *curve, words_t light, words_t constant)
{
    words_t level = curve->powers[0];
    UNROLLED (power, TONE_DEGREE - 1) {
        level = w_add(w_fraction(level, light), curve->powers[power + 1]);
    }
    level = w_add(w_fraction(level, light), constant);
    return w_mul_high(w_and(level, w_set(-TONE_LEVEL_STEP)), w_set(TONE_TO_BYTE));
}

// A glow that slides from the corners above a cell to those below, a row at a time.
typedef struct {
    words_t now, step;
} slide_t;

INLINE slide_t slide_between(words_t above, words_t below)
{
    return (slide_t){above, w_sar(w_sub(below, above), 2)};
}

INLINE words_t slide_next(slide_t *slide)
{
    words_t value = slide->now;
    slide->now = w_add(value, slide->step);
    return value;
}

INLINE void finish_group(int32_t *screen, int32_t (*lit_row)[CELL_PIXELS], int y, int group,
                         const glow_row_t *above, const glow_row_t *below, const curve_t *curve,
                         bool has_mirror)
{
    enum { PREFETCH_CELLS = 16 };
    int from_middle_y = y - VISIBLE_CELL_ROWS / 2;
    int from_middle_x = group - GROUPS / 2;
    words_t vignette =
        w_set(FULL_VIGNETTE -
              ((from_middle_y * from_middle_y * 178 + from_middle_x * from_middle_x * 225) >> 16));
    int32_t(*cells)[CELL_PIXELS] = &lit_row[group + group];
    slide_t plain[2];
    slide_t on_mirror[2];
    UNROLLED (pair, 2) {
        prefetch((const char *)cells + sizeof *cells * (size_t)(PREFETCH_CELLS + pair));
        plain[pair] = slide_between(above->plain[group][pair], below->plain[group][pair]);
        on_mirror[pair] =
            has_mirror ? slide_between(above->on_mirror[group][pair], below->on_mirror[group][pair])
                       : plain[pair];
    }
    int32_t *pixels = &screen[y * 4 * SCREEN_WIDTH + group * LANES];
    UNROLLED (row, 2) { // Two groups share a cache line, so each sends for half of the rows.
        size_t ahead = (size_t)min_int(PREFETCH_CELLS * 4, (GROUPS - 1 - group) * LANES);
        prefetch(pixels + (size_t)(row + (group & 1) * 2) * SCREEN_WIDTH + ahead);
    }
    UNROLLED (row, 4) {
        ints_t lit = i_word_bits(w_load_halves(&cells[0][row << 2], &cells[1][row << 2]));
        words_t bytes[2];
        UNROLLED (pair, 2) {
            words_t glow = slide_next(&plain[pair]);
            if (has_mirror) {
                words_t is_mirror = w_spread(w_bits(i_sar(lit, 31)), 4 * pair, 4 * pair + 2);
                glow = w_max(glow, w_and(slide_next(&on_mirror[pair]), is_mirror));
            }
            words_t light = w_hypot(w_mul(w_unpack(lit, pair), vignette), glow);
            bytes[pair] = apply_curve(curve, light, curve->constants[row][pair]);
        }
        i_store(pixels + (size_t)row * SCREEN_WIDTH, w_pack(bytes[0], bytes[1]));
    }
}

static void load_curve(int brightness_percent, curve_t *curve)
{
    tone_curve_t tone = tone_curve(brightness_percent);
    for (int power = 0; power < TONE_DEGREE; power++) {
        const int16_t *terms = tone.terms[power];
        curve->powers[power] = w_colour(terms[0], terms[1], terms[2], terms[3]);
    }
    const int16_t *constants = tone.terms[TONE_DEGREE];
    words_t constant = w_colour(constants[0], constants[1], constants[2], constants[3]);
    for (int row = 0; row < 4; row++) {
        for (int pair = 0; pair < 2; pair++) {
            words_t dither =
                w_firsts(w_set(tone_dither(2 * pair, row)), w_set(tone_dither(2 * pair + 1, row)));
            curve->constants[row][pair] = w_add(constant, dither);
        }
    }
}

static void finish(frame_t *frame, int job)
{
    enum { NEXT_HOT_ROW = 5 }; // The one that the next glow row is the first to read.
    curve_t curve;
    load_curve(frame->view.brightness_percent, &curve);
    int first = job * VISIBLE_CELL_ROWS / FINISH_JOBS;
    bool is_outdoors = frame->view.weather != NULL;
    int32_t wet_cells[QUARTER_WIDTH][CELL_PIXELS];
    int32_t *screen = frame->pixels;
    glow_row_t rows[2];
    find_glow_row(frame, first, &rows[first & 1]);
    for (int y = first; y < (job + 1) * VISIBLE_CELL_ROWS / FINISH_JOBS; y++) {
        const glow_row_t *above = &rows[y & 1];
        glow_row_t *below = &rows[~y & 1];
        find_glow_row(frame, y + 1, below);
        int32_t(*cells)[CELL_PIXELS] = frame->lit[y];
        if (is_outdoors && y >= first_wet_row(frame)) {
            wet_row(frame, y, wet_cells); // Other jobs reflect `lit`, so it must stay as it is.
            cells = wet_cells;
        }
        for (int group = 0; group < GROUPS; group++) {
            prefetch(frame->hot[y + NEXT_HOT_ROW][group + group]);
            // Two calls with constants, so that each is compiled without the other's branches.
            if (frame->has_mirror[y][group + 1] && !is_outdoors) {
                finish_group(screen, cells, y, group, above, below, &curve, true);
            } else {
                finish_group(screen, cells, y, group, above, below, &curve, false);
            }
        }
    }
}
#endif
