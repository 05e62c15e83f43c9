// Scales the picture by any factor while keeping its pixels crisp and all of one size: an output
// pixel is a plain copy unless an edge runs through it, and then it is shared by area.
#ifndef PLATFORM_SCALER_H
#define PLATFORM_SCALER_H
#include "base/arena.h"

// Where an output row or column comes from.
typedef struct {
    int source;
    int next_share; // 256ths taken from the one after `source`.
} scaler_tap_t;

typedef struct { // All zeroes is ready for use.
    arena_t memory;
    int width, height;
    scaler_tap_t *columns, *rows;
    int *shared_columns; // Those that an edge runs through.
    int shared_column_count;
    uint32_t *wide_rows[2]; // The last even and odd rows of the picture, widened.
    uint32_t *output;
} scaler_t;

// Returns width x height pixels, valid until the next call. Allocates only when the size changes.
const uint32_t *scaler_run(scaler_t *scaler, const uint32_t *picture, int width, int height);
void scaler_release(scaler_t *scaler);
#endif
