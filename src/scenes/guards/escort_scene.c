// The guest is stamped in, waved through and walked to the hall's entrance on their own legs. A
// movement key takes over at once, and so does a deliberate move of the mouse.
#include "scenes/guards/guards_scene.h"

#include "scenes/guards/porch.h"
#include "world/cast/cast.h"

#include <stdlib.h>

enum { LOWER_TICK = 450 / TICK_MS, WALK_TICK = 1400 / TICK_MS, GIVE_UP_TICK = 9000 / TICK_MS };
enum { SILENCE_TICK = 4000 / TICK_MS };     // In time to leave the first sight of the hall clear.
enum { TURN_EASE = 48, FASTEST_TURN = 40 }; // A tick turns by 1/48 of what is left, in angle units.
// Mouse travel is forgotten at a count every few ticks, so a resting hand's tremor never adds up.
enum { DELIBERATE_COUNTS = 40, TICKS_TO_FORGET_A_COUNT = 4 };

#define LAST_STRETCH FIXED_ONE // From here on the player turns to the entrance's own heading.

static void enter(void *state, stage_t *stage)
{
    porch_t *porch = state;
    porch->ticks = 0;
    porch->stamp_ticks = 1;
    porch->look_counts = 0;
    cast_repeat(world_cast(stage->world), LIST_KEEPER, NULL);
    cast_hold(world_cast(stage->world), DOORMAN, "admit");
}

static void stand_down(void *state, stage_t *stage)
{
    (void)state;
    world_steer(stage->world, (steering_t){0});
    cast_repeat(world_cast(stage->world), DOORMAN, NULL);
}

// True on arrival.
static bool walk_in(const porch_t *porch, world_t *world)
{
    pose_t goal = world_obstacles(world)->plan->entrance;
    pose_t player = world_player(world);
    fixed_t left = goal.y - player.y; // The way in runs north.
    angle_t wanted = left < LAST_STRETCH ? goal.heading : fixed_atan2(goal.x - player.x, left);
    int turn = angle_between(player.heading, wanted) / TURN_EASE;
    world_look(world, clamp_int(turn, -FASTEST_TURN, FASTEST_TURN), 0);
    bool is_there = left <= walker_stopping_distance(world_walker(world));
    world_steer(world, (steering_t){.forward = porch->ticks >= WALK_TICK && !is_there});
    return porch->ticks >= WALK_TICK && is_there;
}

static void tick(void *state, stage_t *stage)
{
    porch_t *porch = state;
    porch->ticks++;
    porch->stamp_ticks++;
    porch->remark.ticks++;
    porch->look_counts -= porch->look_counts > 0 && porch->ticks % TICKS_TO_FORGET_A_COUNT == 0;
    if (porch->ticks == SILENCE_TICK) {
        porch->remark.line = NULL;
    }
    if (porch->ticks < LOWER_TICK) {
        return;
    }
    int lift = porch_lift(porch->board_ticks);
    porch->board_ticks = max_int(porch->board_ticks - 1, 0);
    world_look(stage->world, 0, porch_lift(porch->board_ticks) - lift);
    if (walk_in(porch, stage->world) || porch->ticks == GIVE_UP_TICK) {
        stage_go(stage, HALL_SCENE_ID);
    }
}

static void draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    if (stage->overlay == OVERLAY_NONE) {
        porch_draw_remark(state, stage, canvas);
        porch_draw_clipboard(state, stage, canvas);
    }
}

static void input(void *state, stage_t *stage, const input_event_t *event)
{
    porch_t *porch = state;
    // Until the walk begins, the hand may still be moving from its click on the clipboard.
    if (event->kind == INPUT_LOOK && porch->ticks >= WALK_TICK) {
        porch->look_counts += abs(clamp_int(event->x, -DELIBERATE_COUNTS, DELIBERATE_COUNTS)) +
                              abs(clamp_int(event->y, -DELIBERATE_COUNTS, DELIBERATE_COUNTS));
    }
    bool is_movement_key = event->kind == INPUT_KEY_DOWN &&
                           settings_action_of(stage->settings, event->key) != ACTION_COUNT;
    if (is_movement_key || porch->look_counts >= DELIBERATE_COUNTS) {
        stage_go(stage, HALL_SCENE_ID);
        stage->passes_event_on = true;
    }
}

// `leave` and `walk` wait for the walk to end.
static void step_out(void *state, stage_t *stage)
{
    (void)state;
    (void)stage;
}

const scene_t escort_scene = {
    .state_size = sizeof(porch_t),
    .is_walking = true,
    .enter = enter,
    .exit = stand_down,
    .tick = tick,
    .draw = draw,
    .input = input,
    .step_out = step_out,
};
