// Gathers the kernels. They are headers because they are compiled once against each set of vector
// primitives.
#ifndef RENDER_KERNELS_ALL_H
#define RENDER_KERNELS_ALL_H
#include "render/beams.h"
#include "render/kernels/balls.h"
#include "render/kernels/finish.h"
#include "render/kernels/mirror.h"
#include "render/kernels/ordering.h"
#include "render/kernels/setup_jobs.h"
#include "render/kernels/shade.h"
#include "render/kernels/shadows.h"
#include "render/kernels/stains.h"
#include "render/kernels/veils.h"

static void draw_band(frame_t *frame, band_t *band, int number)
{
    prefetch_bins(frame, number);
    fill_shell(frame, band, number);
    draw_quads(frame, band, number);
    shade_band(frame, band, number);
    if (frame->view.weather) {
        paint_sky(frame, band, number);
    }
    draw_stains(frame, band, number);
    draw_balls(frame, band, number);
    reduce_depth(frame, band, number);
    draw_shadows(frame, band, number);
    draw_veils(frame, band, number);
    beams_blend(frame, band, number);
}

static void reflect(frame_t *frame, int job)
{
    (frame->view.weather ? reflect_outdoors : reflect_indoors)(frame, job);
}

#define KERNEL_TABLE                                                                               \
    {                                                                                              \
        set_up_shell, set_up_meshes, draw_band, blur_bloom, reflect, finish                        \
    }
#endif
