// Wet ground. Asphalt shows the smeared reflection through its grit, and a puddle shows the picture
// itself, pixel for pixel, flipped about the foot of whatever stands over it and bent by ripples.
#ifndef RENDER_KERNELS_WET_H
#define RENDER_KERNELS_WET_H
#include "render/kernels/mirror.h"
#include "render/kernels/sky.h"

#define GRIT_PER_METRE 64.0F
#define DEEPEST_LEDGE 1.3F // Its wall's distance over its own.
#define FARTHEST_WET 200.0F
#define RIPPLE_DISTANCE 4.5F // Metres. Beyond it, ripples and grit fade as they shrink.
#define PUDDLE_SHORE 11.0F   // How steeply the map's depth turns asphalt into water.
#define SHORE_RAGGEDNESS 0.8F
#define PUDDLE_DARKNESS 0.42F
#define PUDDLE_REFLECTANCE 0.7F // These two are for square roots of light.
#define FADE_ROWS 48.0F         // A reflection fades out before its source leaves the screen.
static const float SKY_SHEEN[4] = {0.0085F, 0.0034F, 0.0018F, 0};

enum { RIPPLE_FRAME_MS = 45, SHARE_BITS = 6 };

static int first_wet_row(const frame_t *frame)
{
    return first_pixel_at(frame->level_horizon / 4 - 1, QUARTER_HEIGHT - 1);
}

// For each cell of eight columns, the nearness of the nearest thing whose image falls there.
typedef struct {
    float columns[LANES][QUARTER_HEIGHT + 1]; // The extra row takes what is not seen.
} sources_t;

// Returns the row from which there is nothing but ground.
STAGE int find_sources(const frame_t *frame, floor_line_t line, int first, sources_t *sources)
{
    memset(sources, 0, sizeof *sources);
    int end_row = 0;
    for (int row = 0; row < QUARTER_HEIGHT; row++) {
        floats_t nearest = f_load(&frame->nearest[row][first]);
        floats_t nearness = f_pick(f_less(f_set(0.5F), f_load(&frame->near_share[row][first])),
                                   nearest, f_load(&frame->farthest[row][first]));
        float least_standing = ((float)row + 1.5F - line.horizon) / line.drop;
        if (!i_signs(f_less(f_set(least_standing), nearest))) {
            continue;
        }
        end_row = row + 1;
        floats_t foot = f_plus(f_scale(nearness, line.drop), line.horizon);
        floats_t image = f_add(foot, f_scale(f_plus(foot, -0.5F - (float)row), line.squash));
        image = f_pick(f_less(f_set(least_standing), nearness), image, f_set(QUARTER_HEIGHT));
        int32_t rows[LANES];
        float values[LANES];
        i_store(rows, i_from(f_clamp(image, 0, QUARTER_HEIGHT)));
        f_store(values, nearness);
        UNROLLED (lane, LANES) {
            float *own = &sources->columns[lane][rows[lane]];
            *own = values[lane] > *own ? values[lane] : *own;
        }
    }
    return end_row;
}

static void store_sources(frame_t *frame, const float *nearest, int column)
{
    // A gap is the image of something hidden, and takes the depth above it. But under a ledge that
    // would show the ledge twice, so there it takes the ledge's.
    float last = 0;
    int gap = first_wet_row(frame);
    for (int row = gap; row < QUARTER_HEIGHT; row++) {
        if (nearest[row] > 0) {
            for (; gap < row && nearest[row] > last && nearest[row] < last * DEEPEST_LEDGE; gap++) {
                frame->source_nearness[gap][column] = nearest[row];
            }
            last = nearest[row];
            gap = row + 1;
        }
        frame->source_nearness[row][column] = last;
    }
}

// Packs eight columns of the smeared reflection as the picture's own pixels are.
STAGE void pack_sheen(frame_t *frame, int first)
{
    for (int row = first_wet_row(frame); row < QUARTER_HEIGHT; row++) {
        ints_t roots[4];
        UNROLLED (pair, 4) {
            const float(*cells)[4] = (const float(*)[4]) & frame->reflection[row][first + 1];
            floats_t light = f_load_halves(cells[pair], cells[pair + 4]);
            light = f_add(light, f_load_twice(SKY_SHEEN));
            roots[pair] = i_from(f_scale(f_sqrt(light), LIT_WHITE));
        }
        i_store(&frame->sheen[row][first],
                w_pack(w_firsts(w_narrow_twice(roots[0]), w_narrow_twice(roots[1])),
                       w_firsts(w_narrow_twice(roots[2]), w_narrow_twice(roots[3]))));
    }
}

static void reflect_outdoors(frame_t *frame, int job)
{
    floor_line_t line = find_floor_line(frame);
    int end = (job + 1) * QUARTER_WIDTH / MIRROR_JOBS;
    for (int first = job * QUARTER_WIDTH / MIRROR_JOBS; first < end; first += LANES) {
        images_t images;
        sources_t sources;
        spread_columns(frame, line, first, find_sources(frame, line, first, &sources), &images);
        resolve_columns(frame, line, first, first_wet_row(frame), QUARTER_HEIGHT, &images);
        pack_sheen(frame, first);
        for (int column = first; column < first + LANES; column++) {
            store_sources(frame, sources.columns[column - first], column);
        }
    }
}

// Where one row of blocks meets level ground.
typedef struct {
    floats_t y;                      // Screen rows.
    floats_t east[2], north[2];      // Metres: at the middle column, and per column.
    floats_t closeness, puddle_gain; // Closeness falls from 1 with distance.
} ground_row_t;

INLINE ground_row_t find_ground_row(const frame_t *frame, int row, float height)
{
    const camera_t *camera = &frame->view.camera;
    floats_t fall =
        f_scale(f_plus(f_load(BLOCK_ROWS), row_centre(frame, row)), 1 / camera->focal_length);
    floats_t descent = f_plus(f_scale(fall, frame->cos_pitch), -frame->sin_pitch);
    floats_t z = f_clamp(f_div(f_set(camera->y - height), f_max(descent, f_set(1e-4F))), NEAR_PLANE,
                         FARTHEST_WET);
    floats_t ahead = f_mul(z, f_plus(f_scale(fall, frame->sin_pitch), frame->cos_pitch));
    const float whole_maps = 16 * PUDDLE_MAP_METRES; // Keeps coordinates positive.
    ground_row_t ground = {
        .y = f_plus(f_load(BLOCK_ROWS), (float)row),
        .east = {f_plus(f_scale(ahead, frame->sin_yaw), camera->x + whole_maps),
                 f_scale(z, frame->cos_yaw / camera->focal_length)},
        .north = {f_plus(f_scale(ahead, frame->cos_yaw), camera->z + whole_maps),
                  f_scale(z, -frame->sin_yaw / camera->focal_length)},
        .closeness = f_min(f_div(f_set(RIPPLE_DISTANCE), z), f_set(1)),
    };
    // Water mirrors less when it is looked down into.
    ground.puddle_gain = f_scale(f_plus(f_scale(f_clamp(descent, 0, 1), -0.45F), 1.1F),
                                 PUDDLE_REFLECTANCE * frame->levelness);
    return ground;
}

// One pair of pixels in each half, times shares of up to 1.4. The result is in 64ths.
INLINE words_t w_scaled(ints_t pixels, floats_t shares, int pair)
{
    words_t fractions = w_bits(i_from(f_scale(shares, 1 << SHARE_BITS)));
    return w_mul(w_unpack(pixels, pair), w_spread(fractions, 4 * pair, 4 * pair + 2));
}

INLINE ints_t sheen_number(floats_t x, floats_t y, int first_row)
{
    ints_t column = i_from(f_clamp(f_scale(x, 0.25F), 0, QUARTER_WIDTH - 1));
    ints_t row = i_from(f_clamp(f_scale(y, 0.25F), (float)first_row, QUARTER_HEIGHT - 1));
    return i_add(i_dot_words(row, i_set(QUARTER_WIDTH)), column);
}

INLINE ints_t lit_number(floats_t x, floats_t y)
{
    ints_t column = i_from(f_clamp(x, 0, SCREEN_WIDTH - 1));
    ints_t row = i_from(f_clamp(y, 0, SCREEN_HEIGHT - 1));
    ints_t cell = i_add(i_dot_words(i_shr(row, 2), i_set(QUARTER_WIDTH)), i_shr(column, 2));
    return i_or(i_shl(cell, 4), i_or(i_shl(i_mask(row, 3), 2), i_mask(column, 3)));
}

// A block with some wet ground in it, on its way through wet_blocks.
typedef struct {
    floats_t x;     // Screen columns.
    ints_t surface; // Grit, and the slope and crest of a ripple: a byte each.
    ints_t sheen, image;
    floats_t grit;
    floats_t source; // The row that a puddle shows.
    uint32_t surface_at[LANES], sheen_at[LANES], image_at[LANES];
    const ground_row_t *ground;
    int32_t *pixels;
    float depth;
    float foot;  // The row about which its puddles flip the picture.
    bool is_low; // Water stands on the road, but runs off the pavement.
} wet_block_t;

INLINE bool has_water(const wet_block_t *block)
{
    return block->depth >= -SHORE_RAGGEDNESS / 2;
}

INLINE void find_surface(wet_block_t *block)
{
    const ground_row_t *ground = block->ground;
    floats_t across = f_plus(block->x, column_centre(0));
    floats_t east = f_mad(across, ground->east[1], ground->east[0]);
    floats_t north = f_mad(across, ground->north[1], ground->north[0]);
    i_store(
        (int32_t *)block->surface_at,
        i_or(i_shl(i_mask(i_from(f_scale(north, GRIT_PER_METRE)), RIPPLE_SIDE - 1), RIPPLE_BITS),
             i_mask(i_from(f_scale(east, GRIT_PER_METRE)), RIPPLE_SIDE - 1)));
}

INLINE void find_reflections(float squash, int first_row, wet_block_t *block)
{
    const ground_row_t *ground = block->ground;
    block->grit = f_plus(f_scale(f_from_byte(block->surface, 0), 1.0F / UINT8_MAX), -0.5F);
    i_store((int32_t *)block->sheen_at,
            sheen_number(f_add(block->x, f_scale(block->grit, 11)),
                         f_sub(ground->y, f_scale(block->grit, 26)), first_row));
    if (has_water(block)) {
        floats_t slope = f_mul(f_plus(f_from_byte(block->surface, 1), -128), ground->closeness);
        block->source =
            f_plus(f_scale(f_plus(ground->y, 0.5F - block->foot), -1 / squash), block->foot);
        i_store((int32_t *)block->image_at,
                lit_number(f_add(block->x, f_plus(f_scale(slope, 0.04F), 0.5F)),
                           f_add(block->source, f_scale(slope, 0.04F))));
    }
}

INLINE void add_reflections(const wet_block_t *block)
{
    const ground_row_t *ground = block->ground;
    ints_t dry = i_load(block->pixels);
    ints_t sheen = block->sheen;
    floats_t sheen_share =
        f_plus(f_mul(block->grit, ground->closeness), block->is_low ? 0.95F : 0.75F);
    words_t wet[2];
    if (has_water(block)) {
        floats_t water =
            f_clamp(f_plus(f_scale(block->grit, SHORE_RAGGEDNESS), block->depth), 0, 1);
        floats_t clear = f_mul(water, f_clamp(f_scale(block->source, 1 / FADE_ROWS), 0, 1));
        floats_t crest = f_mul(f_scale(f_from_byte(block->surface, 2), 1.1F / UINT8_MAX),
                               f_mul(water, f_square(ground->closeness)));
        sheen_share = f_add(f_lerp(sheen_share, f_set(0.35F), clear), crest);
        floats_t dry_share = f_plus(f_scale(water, -PUDDLE_DARKNESS), 1);
        UNROLLED (pair, 2) {
            words_t mirrored =
                w_hypot(w_scaled(sheen, f_min(sheen_share, f_set(1.4F)), pair),
                        w_scaled(block->image, f_mul(clear, ground->puddle_gain), pair));
            wet[pair] = w_hypot(w_scaled(dry, dry_share, pair), mirrored);
        }
    } else {
        UNROLLED (pair, 2) {
            wet[pair] = w_hypot(w_mul(w_unpack(dry, pair), w_set(1 << SHARE_BITS)),
                                w_scaled(sheen, sheen_share, pair));
        }
    }
    ints_t colours = w_pack(w_shr(wet[0], SHARE_BITS), w_shr(wet[1], SHARE_BITS));
    i_store(block->pixels, i_pick(i_sar(dry, 31), i_mask(colours, 0xffffff), dry));
}

// Short loops, since each step reads memory at an address that the last one has just worked out.
STAGE void wet_blocks(const frame_t *frame, wet_block_t *blocks, int count)
{
    const animation_t *ripples = frame->view.weather->ripples;
    int ripple_frame = (int)(frame->view.time_ms / RIPPLE_FRAME_MS % ripples->frame_count);
    const int32_t *surfaces = (const int32_t *)animation_frame(ripples, ripple_frame).pixels;
    int first_row = first_wet_row(frame);
    float squash = frame->air->mirror.squash;
    for (wet_block_t *block = blocks; block < blocks + count; block++) {
        find_surface(block);
    }
    for (wet_block_t *block = blocks; block < blocks + count; block++) {
        block->surface = i_gather(surfaces, block->surface_at);
    }
    for (wet_block_t *block = blocks; block < blocks + count; block++) {
        find_reflections(squash, first_row, block);
    }
    for (wet_block_t *block = blocks; block < blocks + count; block++) {
        block->sheen = i_gather((const int32_t *)frame->sheen, block->sheen_at);
        if (has_water(block)) {
            block->image = i_gather((const int32_t *)frame->lit, block->image_at);
        }
    }
    for (const wet_block_t *block = blocks; block < blocks + count; block++) {
        add_reflections(block);
    }
}

// How deep the water is at the middle of each block of a row: from 1 up it hides the road.
STAGE void find_depths(const frame_t *frame, const ground_row_t *ground, float *depths)
{
    const float texels = (float)FIELD_SIDE / PUDDLE_MAP_METRES;
    floats_t east[2];
    floats_t north[2];
    UNROLLED (term, 2) {
        east[term] = f_scale(f_low_halves(ground->east[term], ground->east[term]), texels);
        north[term] = f_scale(f_low_halves(ground->north[term], ground->north[term]), texels);
    }
    field_point_t points[QUARTER_WIDTH / LANES];
    for (int column = 0; column < QUARTER_WIDTH; column += LANES) {
        floats_t x = f_plus(f_scale(f_counting_from((float)column), 4), column_centre(2));
        find_field_point(f_mad(x, east[1], east[0]), f_mad(x, north[1], north[0]),
                         &points[column / LANES]);
    }
    const int32_t *puddles = frame->view.weather->puddles;
    for (int index = 0; index < COUNT_OF(points); index++) {
        points[index].corners = i_gather(puddles, points[index].at);
        f_store(depths + (size_t)index * LANES,
                f_scale(sample_field(&points[index]), PUDDLE_SHORE));
    }
}

// Copies a row of cells, adding the reflections to those pixels that are mirrors.
STAGE void wet_row(const frame_t *frame, int y, int32_t (*cells)[CELL_PIXELS])
{
    const camera_t *camera = &frame->view.camera;
    ground_row_t grounds[2][2];
    for (int index = 0; index < 4; index++) {
        grounds[index / 2][index % 2] =
            find_ground_row(frame, y * 4 + index % 2 * 2, index / 2 ? 0 : KERB_HEIGHT);
    }
    float depths[2][QUARTER_WIDTH];
    UNROLLED (block, 2) {
        find_depths(frame, &grounds[1][block], depths[block]);
    }
    float drop = camera->y * camera->focal_length;
    float pavement_nearness = ((float)y * 4 + 0.5F - frame->level_horizon) /
                              ((camera->y - KERB_HEIGHT / 2) * camera->focal_length);
    memcpy(cells, frame->lit[y], sizeof frame->lit[y]);
    wet_block_t blocks[48];
    int count = 0;
    for (int column = 0; column < QUARTER_WIDTH; column++) {
        if (!frame->has_mirror[y][column / 2 + 1]) {
            continue;
        }
        UNROLLED (half, 2) {
            wet_block_t *block = &blocks[count++];
            block->x = f_plus(f_load(BLOCK_COLUMNS), (float)(column * TILE_COLUMNS));
            block->foot = frame->level_horizon + drop * frame->source_nearness[y][column];
            block->is_low = frame->farthest[y][column] < pavement_nearness;
            block->ground = &grounds[block->is_low][half];
            block->depth = block->is_low ? depths[half][column] : -1;
            block->pixels = &cells[column][half << 3];
        }
        if (count == COUNT_OF(blocks)) {
            wet_blocks(frame, blocks, count);
            count = 0;
        }
    }
    wet_blocks(frame, blocks, count);
}
#endif
