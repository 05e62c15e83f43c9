// Runs the intro's clock, stacks up its layers and lets Enter skip it.
#include "scenes/intro/intro_scene.h"

#include "scenes/intro/intro.h"
#include "scenes/skipping.h"
#include "ui/ui.h"
#include "world/ambience.h"

#define JINGLE "intro_jingle"

enum { PRESENTS_MS = 4300, PRESENTS_Y = 496, DAWN_MS = 400, WORDS_FADE_MS = 600 };
enum { SOUNDS_MS = 480, SOUND_EVERY_MS = 48 }; // Before anybody skips.
enum { STREET_MS = 3000 }; // By now the house has loaded, and most who skip have done so.

static void enter(void *state, stage_t *stage)
{
    intro_t *intro = state;
    *intro = (intro_t){
        .settings = stage->settings,
        .chrome = asset_animation_for_visit(stage->assets, "intro/chrome.anm"),
        .sheen = asset_animation_for_visit(stage->assets, "intro/sheen.anm"),
        .gold = asset_animation_for_visit(stage->assets, "intro/gold.anm"),
        .chip = asset_animation_for_visit(stage->assets, "intro/chip.anm"),
        .shadow = asset_animation_for_visit(stage->assets, "intro/shadow.anm"),
        .aces = asset_animation_for_visit(stage->assets, "intro/aces.anm"),
        .pips = asset_animation_for_visit(stage->assets, "intro/pips.anm"),
        .flares = asset_animation_for_visit(stage->assets, "intro/flares.anm"),
        .sky = intro_map_sky(stage->arena),
    };
    ambience_visit(world_ambience(stage->world), "silence");
    mixer_play_as(stage->mixer, JINGLE, (playback_t){.channel = INTRO_SCENE_ID, .is_music = true});
}

static void leave(void *state, stage_t *stage)
{
    const intro_t *intro = state;
    if (intro->elapsed_ms < INTRO_MS) {
        world_drop_street(stage->world);
    }
    mixer_stop(stage->mixer, INTRO_SCENE_ID);
    ambience_visit(world_ambience(stage->world), NULL);
}

static void load_ahead(int elapsed_ms, world_t *world)
{
    if (elapsed_ms == STREET_MS) {
        world_expect_street(world);
    } else if (elapsed_ms >= SOUNDS_MS && elapsed_ms % SOUND_EVERY_MS == 0) {
        ambience_load_ahead(world_ambience(world), world_area_id(world),
                            (elapsed_ms - SOUNDS_MS) / SOUND_EVERY_MS);
    }
}

static void tick(void *state, stage_t *stage)
{
    intro_t *intro = state;
    intro->elapsed_ms = min_int(intro->elapsed_ms + TICK_MS, INTRO_MS);
    load_ahead(intro->elapsed_ms, stage->world);
    if (intro->elapsed_ms == INTRO_MS) {
        stage_go(stage, ARRIVAL_SCENE_ID);
    }
}

static void draw_presents(const intro_t *intro, const stage_t *stage, canvas_t *canvas)
{
    fixed_t shown = fixed_smoothstep(intro->elapsed_ms - PRESENTS_MS, WORDS_FADE_MS);
    text_style_t style = STYLE(FONT_HEADING, INK_TEXT, ALIGN_CENTRE);
    style.fade = OPAQUE_ALPHA - fixed_mul(shown, OPAQUE_ALPHA);
    style.spacing = 7;
    ui_text(stage->ui, canvas, HUB_X, PRESENTS_Y, style,
            strings_get(stage->strings, "intro.presents"));
}

static void draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const intro_t *intro = state;
    canvas_t above = canvas_clipped(canvas, (rect_t){0, 0, SCREEN_WIDTH, FLOOR_Y});
    intro_draw_sky(intro, &above);
    intro_draw_logo(intro, &above);
    intro_draw_floor(intro, canvas);
    intro_draw_lights(intro, canvas);
    draw_presents(intro, stage, canvas);
    fixed_t dark = FIXED_ONE - fixed_smoothstep(intro->elapsed_ms, DAWN_MS) +
                   fixed_smoothstep(intro->elapsed_ms - FADE_MS, BLACK_MS - FADE_MS);
    skipping_draw_hint(stage, canvas);
    if (dark > 0) {
        canvas_fill(canvas, canvas->clip, 0, fixed_mul(dark, OPAQUE_ALPHA));
    }
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    const intro_t *intro = state;
    inspect_number(inspector, "intro.time", intro->elapsed_ms);
    inspect_number(inspector, "intro.jingles", mixer_play_count(stage->mixer, JINGLE));
}

const scene_t intro_scene = {
    .state_size = sizeof(intro_t),
    .covers_room = true,
    .enter = enter,
    .exit = leave,
    .tick = tick,
    .draw = draw,
    .list_controls = skipping_list_controls,
    .activate = skipping_activate,
    .draws_pointer = skipping_draws_pointer,
    .inspect = inspect,
};
