// Runs the shots one after another, and puts the player back where they stood.
#include "scenes/credits/credits_scene.h"

#include "scenes/credits/reel.h"
#include "scenes/skipping.h"

enum { FADE_MS = 450, BAR_HEIGHT = 50 };

typedef struct {
    const reel_t *reel;
    int shot, shot_ms;
    pose_t home;
} credits_t;

static void aim(const credits_t *credits, stage_t *stage)
{
    const reel_shot_t *shot = &credits->reel->shots[credits->shot];
    fixed_t share = stage->settings->reduced_motion
                        ? FIXED_ONE / 2
                        : (fixed_t)((int64_t)credits->shot_ms * FIXED_ONE / SHOT_MS);
    int turn = (int16_t)(shot->to.heading - shot->from.heading);
    world_stand_at(stage->world,
                   (pose_t){shot->from.x + fixed_mul(shot->to.x - shot->from.x, share),
                            shot->from.y + fixed_mul(shot->to.y - shot->from.y, share),
                            (angle_t)(shot->from.heading + fixed_mul(turn, share))});
}

static void step_out(void *state, stage_t *stage)
{
    (void)state;
    stage_go(stage, HALL_SCENE_ID);
}

static void enter(void *state, stage_t *stage)
{
    static const music_t song = {{"curtain_call"}, .song_count = 1, .volume_percent = 100};
    credits_t *credits = state;
    *credits = (credits_t){reel_load(stage->assets), .home = world_player(stage->world)};
    asset_animation(stage->assets, LOGO_CHROME); // Drawing must find them loaded.
    asset_animation(stage->assets, LOGO_GOLD);
    if (credits->reel) {
        ambience_play_live(world_ambience(stage->world), &song);
        aim(credits, stage);
    }
}

static void leave(void *state, stage_t *stage)
{
    ambience_play_live(world_ambience(stage->world), NULL);
    world_stand_at(stage->world, ((credits_t *)state)->home);
}

static void tick(void *state, stage_t *stage)
{
    credits_t *credits = state;
    credits->shot_ms += TICK_MS;
    if (!credits->reel ||
        (credits->shot_ms >= SHOT_MS && credits->shot + 1 == credits->reel->count)) {
        step_out(state, stage);
        return;
    }
    credits->shot += credits->shot_ms / SHOT_MS;
    credits->shot_ms %= SHOT_MS;
    aim(credits, stage);
}

static void draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const credits_t *credits = state;
    if (!credits->reel) {
        return;
    }
    title_card_draw(&credits->reel->shots[credits->shot], stage, canvas, credits->shot_ms);
    int lit_ms = min_int(credits->shot_ms, SHOT_MS - credits->shot_ms);
    if (lit_ms < FADE_MS) {
        canvas_fill(canvas, canvas->clip, 0, OPAQUE_ALPHA * (FADE_MS - lit_ms) / FADE_MS);
    }
    canvas_fill(canvas, (rect_t){0, 0, SCREEN_WIDTH, BAR_HEIGHT}, 0, OPAQUE_ALPHA);
    canvas_fill(canvas, (rect_t){0, SCREEN_HEIGHT - BAR_HEIGHT, SCREEN_WIDTH, BAR_HEIGHT}, 0,
                OPAQUE_ALPHA);
    skipping_draw_hint(stage, canvas);
}

static void activate(void *state, stage_t *stage, const control_t *control)
{
    (void)control;
    step_out(state, stage);
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    inspect_number(inspector, "credits.shot", ((const credits_t *)state)->shot + 1);
}

const scene_t credits_scene = {
    .state_size = sizeof(credits_t),
    .enter = enter,
    .exit = leave,
    .tick = tick,
    .draw = draw,
    .list_controls = skipping_list_controls,
    .activate = activate,
    .draws_pointer = skipping_draws_pointer,
    .step_out = step_out,
    .inspect = inspect,
};
