// A stretch of a band on its way through the shader.
//
// The work is a chain of short branch-free loops, so that their cache misses overlap. Each loop
// takes a set of blocks that need the same treatment.
#ifndef RENDER_KERNELS_BATCH_H
#define RENDER_KERNELS_BATCH_H
#include "render/kernels/sampling.h"

enum { BATCH_TILES = 8, BATCH_BLOCKS = BATCH_TILES * TILE_BLOCKS };

// Bit n stands for block n. In a set of tiles, a tile's first block stands for it.
typedef uint32_t block_set_t;
enum { ALL_TILES = 0x11111111 };

INLINE block_set_t blocks_of(block_set_t tiles)
{
    return tiles * ((1 << TILE_BLOCKS) - 1);
}

// Where a block's pixels read their light, their texels and their shine.
typedef struct {
    floats_t z;
    ints_t flags;
    words_t light_position; // Row, then column, in 10.6.
    uint32_t light_at[LANES], sphere_at[LANES];
    taps_t taps; // Without lettering, only the upper ones: the nearest texels.
} block_t;

typedef struct {
    block_t blocks[BATCH_BLOCKS];
    block_set_t glossy, lettered; // With any pixel that is so.
    block_set_t evenly_lit;       // Tiles that lie in one lightmap texel.
} batch_t;
#endif
