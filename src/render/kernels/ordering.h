// Draws the quads of a band in the order that costs least.
#ifndef RENDER_KERNELS_ORDERING_H
#define RENDER_KERNELS_ORDERING_H
#include "render/kernels/cut_outs.h"
#include "render/kernels/raster.h"

#include <string.h>

INLINE void prefetch_bins(const frame_t *frame, int number)
{
    enum { LINE_QUADS = 32 };
    for (const job_output_t *job = frame->jobs; job < frame->jobs + SETUP_JOBS; job++) {
        prefetch(job->bins[number]);
        prefetch(job->bins[number] + LINE_QUADS);
    }
}

// Joins the set-up jobs' lists for the band, and returns how many quads there are.
INLINE int list_quads(const frame_t *frame, band_t *band, int number)
{
    int total = 0;
    for (const job_output_t *job = frame->jobs; job < frame->jobs + SETUP_JOBS; job++) {
        memcpy(&band->quads[total], job->bins[number],
               sizeof *band->quads * (size_t)job->bin_counts[number]);
        total += job->bin_counts[number];
    }
    return total;
}

// Roughly: a few dozen at a time, by the middle of each.
INLINE void sort_nearest_first(const frame_t *frame, uint16_t *numbers, int count, float y)
{
    for (int first = 0; first < count; first += QUAD_BATCH) {
        int size = min_int(count - first, QUAD_BATCH);
        int32_t keys[QUAD_BATCH + LANES]; // No two alike, so counting the nearer gives a place.
        int32_t ranks[QUAD_BATCH];
        uint16_t unsorted[QUAD_BATCH];
        for (int index = 0; index < size; index++) {
            unsorted[index] = numbers[first + index];
            const outline_t *outline = &frame->outlines[unsorted[index]];
            float x = (outline->left + outline->right - SCREEN_WIDTH) / 2;
            float nearness =
                x * outline->nearness[0] + y * outline->nearness[1] + outline->nearness[2];
            memcpy(&keys[index], &nearness, sizeof nearness);
            keys[index] = (keys[index] | (QUAD_BATCH - 1)) - index;
        }
        i_store(&keys[size], i_set(0));
        for (int group = 0; group < size; group += LANES) {
            ints_t nearer = i_set(0);
            for (int other = 0; other < size; other++) {
                nearer = i_sub(nearer, i_greater(i_set(keys[other]), i_load(&keys[group])));
            }
            i_store(&ranks[group], nearer);
        }
        for (int index = 0; index < size; index++) {
            numbers[first + ranks[index]] = unsorted[index];
        }
    }
}

// Cut-outs come last, when most of what is hidden needs no texel. Until then they gather at the
// front of the list.
STAGE void draw_quads(const frame_t *frame, band_t *band, int number)
{
    band_rows_t rows = band_rows(frame, number);
    int total = list_quads(frame, band, number);
    int cut_outs = 0;
    quad_batch_t batch;
    for (int first = 0; first < total; first += QUAD_BATCH) {
        uint16_t numbers[QUAD_BATCH];
        int count = 0;
        for (int index = first; index < min_int(first + QUAD_BATCH, total); index++) {
            uint16_t quad = band->quads[index];
            bool is_cut_out = frame->outlines[quad].flags & TEXTURE_CUT_OUT;
            band->quads[cut_outs] = numbers[count] = quad;
            cut_outs += is_cut_out;
            count += !is_cut_out;
        }
        find_covers(frame, number, numbers, count, batch.covers);
        memset(batch.counts, 0, sizeof batch.counts);
        for (int index = 0; index < count; index++) {
            span_t span = span_of(&batch.covers[index]);
            int size = clamp_int(span.end - span.first, NO_TILE, MORE_TILES);
            batch.by_size[size][batch.counts[size]++] = (uint8_t)index;
            prefetch(&frame->outlines[band->quads[min_int(first + QUAD_BATCH + index, total - 1)]]);
            prefetch(frame->surfaces[numbers[index]].per_column);
            prefetch(frame->surfaces[numbers[index]].at_origin);
        }
        draw_solids(frame, band, &rows, numbers, &batch);
    }
    sort_nearest_first(frame, band->quads, cut_outs, row_centre(frame, number * BAND_ROWS));
    for (int first = 0; first < cut_outs; first += QUAD_BATCH) {
        const uint16_t *numbers = &band->quads[first];
        int count = min_int(cut_outs - first, QUAD_BATCH);
        find_covers(frame, number, numbers, count, batch.covers);
        for (int index = 0; index < count; index++) {
            (numbers[index] >= frame->first_upright ? draw_upright : draw_cut_out)(
                frame, band, &rows, numbers[index], &batch.covers[index]);
        }
    }
}
#endif
