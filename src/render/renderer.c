// Prepares a frame and runs its five phases.
#include "render/renderer.h"

#include "platform/platform.h"
#include "render/culling.h"
#include "render/rain.h"
#include "render/raycast.h"
#include "render/set_placing.h"
#include "render/sprites.h"

#include <math.h>

enum { MOST_DEFAULT_THREADS = 4 }; // More would cost battery and gain under half a millisecond.
#define LEVEL_UP_TO_SINE 0.2F      // Effects that need a level camera are gone at this pitch.

struct renderer {
    arena_t arena;
    frame_t *frame;
    band_t *bands; // One for each member of the crew.
    const kernels_t *kernels;
    crew_t *crew;
};

static void pick_textures(frame_t *frame)
{
    const material_set_t *materials = frame->view.materials;
    for (int index = 0; index < materials->count; index++) {
        frame->textures[index] = frame_texture_of(frame, &materials->materials[index]);
    }
}

static void cast(void *context, int job, int member)
{
    (void)member;
    renderer_t *renderer = context;
    if (job == 0) {
        pick_textures(renderer->frame);
        renderer->kernels->set_up_shell(renderer->frame);
    } else if (job == 1) {
        set_place(renderer->frame);
    }
    raycast_columns(renderer->frame, job);
    if (renderer->frame->view.weather) {
        _Static_assert((int)RAIN_LAYERS == (int)CAST_JOBS, "each job places a layer");
        rain_place(renderer->frame, job);
    }
}

// The last job has the sprites. It starts first, since it may have figures to unpack.
static void set_up(void *context, int turn, int member)
{
    (void)member;
    renderer_t *renderer = context;
    if (turn == 0) {
        sprites_place(renderer->frame);
        cones_place(renderer->frame);
    }
    renderer->kernels->set_up_meshes(renderer->frame, SETUP_JOBS - 1 - turn);
}

static void draw_band(void *context, int job, int member)
{
    renderer_t *renderer = context;
    renderer->kernels->draw_band(renderer->frame, &renderer->bands[member], job);
}

static void blur_and_reflect(void *context, int job, int member)
{
    (void)member;
    renderer_t *renderer = context;
    if (job == 0) {
        renderer->kernels->blur_bloom(renderer->frame);
    } else {
        renderer->kernels->reflect(renderer->frame, job - 1);
    }
}

static void finish(void *context, int job, int member)
{
    (void)member;
    renderer_t *renderer = context;
    renderer->kernels->finish(renderer->frame, job);
    if (renderer->frame->view.weather) {
        rain_draw(renderer->frame, job);
    }
}

static const crew_phase_t PHASES[] = {
    {CAST_JOBS, cast},     {SETUP_JOBS, set_up},
    {BANDS, draw_band},    {1 + MIRROR_JOBS, blur_and_reflect},
    {FINISH_JOBS, finish},
};

static const kernels_t *choose_kernels(instructions_t instructions)
{
#ifndef KAZIK_NO_AVX2
    if (instructions == INSTRUCTIONS_BEST && platform_has_avx2()) {
        return &kernels_avx2;
    }
#endif
#ifdef RENDER_HAS_SSE2
    if (instructions != INSTRUCTIONS_PLAIN) {
        return &kernels_sse2;
    }
#endif
    (void)instructions;
    return &kernels_plain;
}

renderer_t *renderer_create(int threads, instructions_t instructions)
{
    if (threads == 0) {
        threads = min_int(platform_core_count(), MOST_DEFAULT_THREADS);
    }
    threads = clamp_int(threads, 1, MOST_RENDER_THREADS);
    arena_t arena = {NULL};
    renderer_t *renderer = ARENA_NEW(&arena, renderer_t, 1);
    renderer->frame = ARENA_NEW(&arena, frame_t, 1);
    renderer->bands = ARENA_NEW(&arena, band_t, threads);
    renderer->kernels = choose_kernels(instructions);
    renderer->crew = crew_create(threads, &arena);
    renderer->arena = arena;
    return renderer;
}

void renderer_destroy(renderer_t *renderer)
{
    crew_destroy(renderer->crew);
    arena_t arena = renderer->arena;
    arena_release(&arena);
}

void renderer_set_steady(renderer_t *renderer, bool is_steady)
{
    renderer->frame->is_steady = is_steady;
}

static void aim_camera(frame_t *frame)
{
    const camera_t *camera = &frame->view.camera;
    frame->sin_yaw = fixed_to_float(fixed_sin(camera->yaw));
    frame->cos_yaw = fixed_to_float(fixed_cos(camera->yaw));
    frame->sin_pitch = fixed_to_float(fixed_sin(camera->pitch));
    frame->cos_pitch = fixed_to_float(fixed_cos(camera->pitch));
    frame->is_raycast = raycast_is_possible(&frame->view);

    float tilt = fabsf(frame->sin_pitch) / LEVEL_UP_TO_SINE;
    frame->levelness = tilt < 1 ? 1 - tilt : 0;
    frame->level_horizon = camera->horizon + camera->focal_length * frame->sin_pitch;
}

void renderer_draw(renderer_t *renderer, const view_t *view, uint32_t *pixels)
{
    frame_t *frame = renderer->frame;
    frame->view = *view;
    frame->air = view->weather ? &RAINY_NIGHT : &SMOKY_ROOM;
    frame->pixels = (int32_t *)pixels;
    aim_camera(frame);
    crew_run(renderer->crew, PHASES, COUNT_OF(PHASES), renderer);
}

crew_t *renderer_crew(const renderer_t *renderer)
{
    return renderer->crew;
}

int renderer_quads_drawn(const renderer_t *renderer)
{
    int count = 0;
    for (int job = 0; job < SETUP_JOBS; job++) {
        if (renderer->frame->jobs[job].overflowed) {
            return -1;
        }
        count += renderer->frame->jobs[job].quad_count;
    }
    return count;
}
