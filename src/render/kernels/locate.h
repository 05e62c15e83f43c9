// Finds where each pixel of a batch reads its light, its texels and its shine.
#ifndef RENDER_KERNELS_LOCATE_H
#define RENDER_KERNELS_LOCATE_H
#include "render/kernels/batch.h"

// What a batch shows.
typedef struct {
    const surface_t *surfaces;
    const int32_t *numbers;                                     // Of each pixel's surface.
    float x[BATCH_TILES * TILE_COLUMNS], y[TILE_BLOCKS][LANES]; // Pixel centres.
    int32_t last_light_pair;
} stretch_t;

INLINE const surface_t *first_surface(const stretch_t *stretch, size_t block)
{
    return &stretch->surfaces[stretch->numbers[block * BLOCK_PIXELS]];
}

INLINE ints_t locate_light(floats_t u, floats_t v, block_t *block)
{
    ints_t position = i_or(i_shl(i_from(f_mul(u, block->z)), 16), i_from(f_mul(v, block->z)));
    block->light_position = w_bits(position);
    return position;
}

INLINE void find_light_texels(ints_t last_pair, block_t *block)
{
    ints_t offset = i_dot_words(i_word_bits(w_shr(block->light_position, LIGHT_FRACTION_BITS)),
                                i_set(1 << 16 | LIGHTMAP_WIDTH));
    ints_t origin = i_mask(block->flags, ~TEXTURE_FLAG_MASK);
    i_store((int32_t *)block->light_at, i_min_unsigned(i_add(origin, offset), last_pair));
}

INLINE void locate_shine(floats_t u, floats_t v, block_t *block)
{
    ints_t at = i_add(i_shl(i_from(f_mul(v, block->z)), 6), i_from(f_mul(u, block->z)));
    i_store((int32_t *)block->sphere_at, i_mask(at, SPHERE_MAP_SIDE * SPHERE_MAP_SIDE - 1));
}

// ---- Over half of a picture's tiles show one surface, whose constants then serve four blocks.

INLINE block_set_t find_uniform_tiles(const stretch_t *stretch, batch_t *batch)
{
    block_set_t uniform = 0;
    block_set_t glossy = 0;
    block_set_t lettered = 0;
    for (int index = BATCH_BLOCKS - TILE_BLOCKS; index >= 0; index -= TILE_BLOCKS) {
        const int32_t *own = &stretch->numbers[(size_t)index * BLOCK_PIXELS];
        ints_t is_same = i_set(-1);
        UNROLLED (block, TILE_BLOCKS) {
            is_same = i_and(is_same, i_equal(i_load(&own[block << 3]), i_set(own[0])));
        }
        int32_t flags = first_surface(stretch, index)->texture.flags;
        uniform = uniform << TILE_BLOCKS | (i_signs(is_same) == ALL_LANES);
        glossy = glossy << TILE_BLOCKS | ((flags & TEXTURE_GLOSSY) != 0);
        lettered = lettered << TILE_BLOCKS | ((flags & TEXTURE_LETTERING) != 0);
    }
    batch->glossy = glossy;
    batch->lettered = lettered;
    return uniform;
}

INLINE floats_t tile_value(const stretch_t *stretch, const surface_t *surface, int plane,
                           size_t first, int block)
{
    return plane_value(surface, plane, f_load_twice(&stretch->x[first]), f_load(stretch->y[block]));
}

typedef struct {
    floats_t u[TILE_BLOCKS], v[TILE_BLOCKS];
} tile_planes_t;

// The plane of some u, and that of its v.
INLINE tile_planes_t tile_planes(const stretch_t *stretch, const surface_t *surface, int plane,
                                 size_t first)
{
    tile_planes_t planes;
    UNROLLED (block, TILE_BLOCKS) {
        planes.u[block] = tile_value(stretch, surface, plane, first, block);
        planes.v[block] = tile_value(stretch, surface, plane + 1, first, block);
    }
    return planes;
}

INLINE bool lie_in_one_texel(const ints_t positions[TILE_BLOCKS])
{
    ints_t one = i_bits(f_fourth(f_low_halves(f_bits(positions[0]), f_bits(positions[0]))));
    ints_t changes = i_set(0);
    UNROLLED (block, TILE_BLOCKS) {
        changes = i_or(changes, i_xor(positions[block], one));
    }
    changes = i_word_bits(w_shr(w_bits(changes), LIGHT_FRACTION_BITS));
    return i_signs(i_equal(changes, i_set(0))) == ALL_LANES;
}

INLINE void locate_tile_depths(const stretch_t *stretch, batch_t *batch, block_set_t tiles)
{
    for (block_set_t rest = tiles; rest; rest &= rest - 1) {
        size_t first = lowest_bit(rest);
        const surface_t *surface = first_surface(stretch, first);
        floats_t z[TILE_BLOCKS];
        UNROLLED (block, TILE_BLOCKS) {
            z[block] = f_inverse(tile_value(stretch, surface, PLANE_NEARNESS, first, block));
        }
        ints_t flags = i_set(surface->texture.flags);
        UNROLLED (block, TILE_BLOCKS) {
            batch->blocks[first + block].z = z[block];
            batch->blocks[first + block].flags = flags;
        }
    }
}

// Returns the tiles that are evenly lit.
INLINE block_set_t locate_tile_light(const stretch_t *stretch, batch_t *batch, block_set_t tiles)
{
    ints_t last_pair = i_set(stretch->last_light_pair);
    block_set_t evenly_lit = 0;
    for (block_set_t rest = tiles; rest; rest &= rest - 1) {
        size_t first = lowest_bit(rest);
        block_t *blocks = &batch->blocks[first];
        tile_planes_t planes =
            tile_planes(stretch, first_surface(stretch, first), PLANE_LIGHT_U, first);
        ints_t positions[TILE_BLOCKS];
        UNROLLED (block, TILE_BLOCKS) {
            positions[block] = locate_light(planes.u[block], planes.v[block], &blocks[block]);
            find_light_texels(last_pair, &blocks[block]);
        }
        evenly_lit |= (block_set_t)lie_in_one_texel(positions) << first;
    }
    return evenly_lit;
}

// Leaves out, and returns, the tiles that span two mip levels.
INLINE block_set_t locate_tile_texels(const stretch_t *stretch, batch_t *batch, block_set_t tiles,
                                      bool is_lettered)
{
    block_set_t left_out = 0;
    for (block_set_t rest = tiles; rest; rest &= rest - 1) {
        size_t first = lowest_bit(rest);
        block_t *blocks = &batch->blocks[first];
        const surface_t *surface = first_surface(stretch, first);
        textures_t textures = textures_set(&surface->texture);
        ints_t footprint = footprint_at(&textures, blocks[0].z);
        ints_t level = level_for(&textures, footprint, is_lettered);
        ints_t lowest = footprint_at(&textures, blocks[TILE_BLOCKS - 1].z);
        if (i_signs(i_equal(level, level_for(&textures, lowest, is_lettered))) != ALL_LANES) {
            left_out |= (block_set_t)1 << first;
            continue;
        }
        levels_t levels = find_levels(&textures, level);
        words_t sharpness = filter_sharpness(footprint);
        tile_planes_t planes = tile_planes(stretch, surface, PLANE_U, first);
        UNROLLED (block, TILE_BLOCKS) {
            floats_t u = f_mul(planes.u[block], blocks[block].z);
            floats_t v = f_mul(planes.v[block], blocks[block].z);
            if (is_lettered) {
                place_taps(&levels, sharpness, u, v, &blocks[block].taps);
            } else {
                i_store((int32_t *)blocks[block].taps.upper, nearest_texel(&levels, u, v));
            }
        }
    }
    return left_out;
}

INLINE void locate_tile_shine(const stretch_t *stretch, batch_t *batch, block_set_t tiles)
{
    for (block_set_t rest = tiles; rest; rest &= rest - 1) {
        size_t first = lowest_bit(rest);
        tile_planes_t planes =
            tile_planes(stretch, first_surface(stretch, first), PLANE_SPHERE_U, first);
        UNROLLED (block, TILE_BLOCKS) {
            locate_shine(planes.u[block], planes.v[block], &batch->blocks[first + block]);
        }
    }
}

// Returns the blocks that it has dealt with.
STAGE block_set_t locate_uniform(const stretch_t *stretch, batch_t *batch)
{
    block_set_t tiles = find_uniform_tiles(stretch, batch);
    locate_tile_depths(stretch, batch, tiles);
    tiles &= ~locate_tile_texels(stretch, batch, tiles & ~batch->lettered, false);
    tiles &= ~locate_tile_texels(stretch, batch, tiles & batch->lettered, true);
    batch->evenly_lit = locate_tile_light(stretch, batch, tiles);
    locate_tile_shine(stretch, batch, tiles & batch->glossy);
    batch->glossy = blocks_of(tiles & batch->glossy);
    batch->lettered = blocks_of(tiles & batch->lettered);
    return blocks_of(tiles);
}

// ---- The blocks of other tiles evaluate all planes of each pixel's own surface, then transpose.

typedef struct {
    floats_t planes[PLANE_NEARNESS];
    textures_t textures;
} mixed_t;

INLINE floats_t all_planes_at(const surface_t *surface, float x, float y)
{
    floats_t across = f_mad(f_load(surface->per_column), f_set(x), f_load(surface->at_origin));
    return f_mad(f_load(surface->per_row), f_set(y), across);
}

INLINE ints_t lanes_with(ints_t flags, int32_t flag)
{
    return i_equal(i_mask(flags, flag), i_set(flag));
}

// Returns the depth.
INLINE floats_t interpolate_mixed(const stretch_t *stretch, size_t index, mixed_t *mixed)
{
    const int32_t *own = &stretch->numbers[index * BLOCK_PIXELS];
    const float *x = &stretch->x[index & ~3U];
    const float *y = stretch->y[index & 3];
    floats_t planes[LANES];
    floats_t words[4];
    UNROLLED (column, TILE_COLUMNS) {
        const surface_t *upper = &stretch->surfaces[own[column]];
        const surface_t *lower = &stretch->surfaces[own[column + TILE_COLUMNS]];
        planes[column] = all_planes_at(upper, x[column], y[0]);
        planes[column + TILE_COLUMNS] = all_planes_at(lower, x[column], y[TILE_COLUMNS]);
        words[column] = f_load_halves(&upper->texture, &lower->texture);
    }
    f_transpose4(words);
    mixed->textures =
        (textures_t){i_bits(words[0]), i_bits(words[1]), i_bits(words[2]), i_bits(words[3])};
    f_transpose8(planes);
    UNROLLED (plane, PLANE_NEARNESS) {
        mixed->planes[plane] = planes[plane];
    }
    return f_inverse(planes[PLANE_NEARNESS]);
}

INLINE ints_t nearest_in_mixed(const mixed_t *mixed, floats_t z)
{
    levels_t levels = levels_at(&mixed->textures, z);
    return nearest_texel(&levels, f_mul(mixed->planes[PLANE_U], z),
                         f_mul(mixed->planes[PLANE_V], z));
}

// Where lettering meets something else, the rest takes all its weight from its nearest texel.
INLINE void unfilter_rest(const mixed_t *mixed, block_t *block)
{
    taps_t *taps = &block->taps;
    ints_t is_lettering = lanes_with(block->flags, TEXTURE_LETTERING);
    ints_t nearest = nearest_in_mixed(mixed, block->z);
    i_store((int32_t *)taps->upper, i_pick(is_lettering, i_load((int32_t *)taps->upper), nearest));
    i_store((int32_t *)taps->lower, i_pick(is_lettering, i_load((int32_t *)taps->lower), nearest));
    taps->weights = w_bits(
        i_pick(is_lettering, i_word_bits(taps->weights), i_word_bits(filter_weights(w_set(0)))));
}

STAGE void locate_mixed(const stretch_t *stretch, batch_t *batch, block_set_t set)
{
    mixed_t mixed[BATCH_BLOCKS];
    for (block_set_t rest = set; rest; rest &= rest - 1) {
        size_t index = lowest_bit(rest);
        batch->blocks[index].z = interpolate_mixed(stretch, index, &mixed[index]);
    }
    ints_t last_pair = i_set(stretch->last_light_pair);
    block_set_t glossy = 0;
    block_set_t lettered = 0;
    block_set_t unlettered = 0;
    for (block_set_t rest = set; rest; rest &= rest - 1) {
        size_t index = lowest_bit(rest);
        const floats_t *planes = mixed[index].planes;
        block_t *block = &batch->blocks[index];
        ints_t flags = block->flags = mixed[index].textures.flags;
        locate_light(planes[PLANE_LIGHT_U], planes[PLANE_LIGHT_V], block);
        find_light_texels(last_pair, block);
        locate_shine(planes[PLANE_SPHERE_U], planes[PLANE_SPHERE_V], block);
        block_set_t own = rest & (0 - rest);
        int lettering = i_signs(lanes_with(flags, TEXTURE_LETTERING));
        glossy |= i_signs(lanes_with(flags, TEXTURE_GLOSSY)) ? own : 0;
        lettered |= lettering ? own : 0;
        unlettered |= lettering != ALL_LANES ? own : 0;
    }
    for (block_set_t rest = set & ~lettered; rest; rest &= rest - 1) {
        size_t index = lowest_bit(rest);
        block_t *block = &batch->blocks[index];
        i_store((int32_t *)block->taps.upper, nearest_in_mixed(&mixed[index], block->z));
    }
    for (block_set_t rest = lettered; rest; rest &= rest - 1) {
        size_t index = lowest_bit(rest);
        block_t *block = &batch->blocks[index];
        find_taps(&mixed[index].textures, f_mul(mixed[index].planes[PLANE_U], block->z),
                  f_mul(mixed[index].planes[PLANE_V], block->z), block->z, &block->taps);
    }
    for (block_set_t rest = lettered & unlettered; rest; rest &= rest - 1) {
        unfilter_rest(&mixed[lowest_bit(rest)], &batch->blocks[lowest_bit(rest)]);
    }
    batch->glossy |= glossy;
    batch->lettered |= lettered;
}

static void locate(stretch_t *stretch, int first_tile, batch_t *batch)
{
    for (int x = 0; x < COUNT_OF(stretch->x); x += LANES) {
        f_store(&stretch->x[x], f_counting_from(column_centre(first_tile * TILE_COLUMNS + x)));
    }
    locate_mixed(stretch, batch, ~locate_uniform(stretch, batch));
}
#endif
