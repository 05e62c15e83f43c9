// Temporary: lets the program link before the world exists.
#include "app/standins/standins.h"
#include "app/window_loop.h"
#include <stdlib.h>
#pragma GCC diagnostic ignored "-Wunused-parameter"
#if !__has_include("world/world.c")
struct world {
    fixed_t glide, speed;
};
world_t *world_create(asset_store_t *assets, mixer_t *mixer, world_options_t options)
{
    return calloc(1, sizeof(world_t));
}
void world_destroy(world_t *world)
{
    free(world);
}
void world_tick(world_t *world)
{
    world->glide = clamp_int(world->glide + world->speed, 0, FIXED_ONE);
}
pose_t world_player(const world_t *world)
{
    return (pose_t){0, 0, 0};
}
const char *world_room_id(const world_t *world)
{
    return "hall";
}
uint64_t world_hash(const world_t *world, uint64_t hash)
{
    return hash;
}
void world_stand_at_entrance(world_t *world)
{
    world->glide = 0;
}
bool world_stand_at_place(world_t *world, const char *place_id)
{
    world->glide = 0;
    return true;
}
void world_glide_to(world_t *world, const char *place_id)
{
    world->speed = place_id ? 512 : -512;
}
fixed_t world_glide_progress(const world_t *world)
{
    return world->glide;
}
void world_draw(const world_t *world, const world_view_t *view, canvas_t *canvas)
{
    canvas_fill(canvas, canvas->clip, 0x502818, OPAQUE_ALPHA);
}
#endif
#if !__has_include("world/route.c")
bool route_plan(route_t *route, const world_t *world, const char *place_id)
{
    return true;
}
route_step_t route_next(route_t *route, const world_t *world)
{
    return (route_step_t){.arrived = true};
}
#endif
static void draw_nothing(const void *state, const stage_t *stage, canvas_t *canvas)
{
}
#if !__has_include("scenes/hall/hall_scene.c")
static void use(void *state, stage_t *stage, const input_event_t *event)
{
    if (event->kind == INPUT_KEY_DOWN && event->key == KEY_E) {
        stage_go(stage, "scratch");
    }
}
const scene_t hall_scene = {.is_walking = true, .draw = draw_nothing, .input = use};
int hall_look_counts(const settings_t *settings, int turn)
{
    return turn;
}
#endif
#if !__has_include("scenes/scratch/scratch_scene.c")
const scene_t scratch_scene = {.draw = draw_nothing};
#endif
#if !__has_include("app/bench.c")
int bench_run(app_t *app)
{
    (void)draw_nothing;
    return 1;
}
#endif
#if !__has_include("app/window_loop.c")
int window_loop_run(app_t *app, script_t *script)
{
    return 1;
}
#endif
