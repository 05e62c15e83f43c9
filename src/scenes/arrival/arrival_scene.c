// Runs the film's clock and its sounds. The clock is the scene's only changing state.
#include "scenes/arrival/arrival_scene.h"

#include "scenes/arrival/door.h"
#include "scenes/arrival/layers.h"
#include "scenes/skipping.h"
#include "ui/ui.h"
#include "world/ambience.h"

#define SOUND_STEP "step_wet"
#define CLEARANCE_METRES 0.25F

enum { STEP_PAN = 12, CAPTION_Y = 120, PROP_EVERY_MS = 32 };

typedef struct {
    arena_t arena;
    film_set_t set; // Its film is NULL unless the scene is running and the street has loaded.
    uint32_t *spare_screen;
    int time_ms;
} arrival_t;

static void enter(void *state, stage_t *stage)
{
    arrival_t *arrival = state;
    film_set_t *set = &arrival->set;
    *arrival = (arrival_t){0};
    arrival->spare_screen = ARENA_NEW(&arrival->arena, uint32_t, SCREEN_WIDTH * SCREEN_HEIGHT);
    set->street = world_street(stage->world);
    if (set->street) {
        set->film = asset_load(stage->assets, "arrival/film.txt", &film_format, NULL);
    }
    for (int index = 0; set->film && index < set->film->cue_count; index++) {
        if (!set->film->cues[index].is_area) {
            mixer_load(stage->mixer, set->film->cues[index].name);
        }
    }
    mixer_load(stage->mixer, SOUND_STEP);
}

static void leave(void *state, stage_t *stage)
{
    arrival_t *arrival = state;
    const film_t *film = arrival->set.film;
    bool is_skipped = film && arrival->time_ms < film->length_ms;
    for (int index = 0; is_skipped && index < film->cue_count; index++) {
        mixer_stop(stage->mixer, film->cues[index].name);
    }
    ambience_visit(world_ambience(stage->world), NULL);
    world_drop_street(stage->world);
    arena_release(&arrival->arena);
    arrival->set = (film_set_t){0};
}

static int steps_taken(const film_t *film, int time_ms)
{
    return (int)film_value(film, TRACK_STRIDE, 0, (float)time_ms);
}

static void play_sounds(const film_t *film, stage_t *stage, int from_ms)
{
    for (const cue_t *cue = film->cues; cue < film->cues + film->cue_count; cue++) {
        if (cue->time_ms < from_ms || cue->time_ms >= from_ms + TICK_MS) {
            continue;
        }
        if (cue->is_area) {
            ambience_visit(world_ambience(stage->world), cue->name);
        } else { // On a channel of its own, so that skipping can stop it.
            mixer_play_as(stage->mixer, cue->name,
                          (playback_t){.channel = cue->name, .pan_percent = cue->pan_percent});
        }
    }
    int step = steps_taken(film, from_ms + TICK_MS);
    if (step > steps_taken(film, from_ms)) {
        mixer_play_as(stage->mixer, SOUND_STEP,
                      (playback_t){.pan_percent = step % 2 ? -STEP_PAN : STEP_PAN});
    }
}

// One at a time, while the eyes are still shut. False if they are invalid.
static bool load_props(arrival_t *arrival, const stage_t *stage)
{
    props_t *props = &arrival->set.props;
    bool is_due = !props->anchors && arrival->time_ms % PROP_EVERY_MS == 0;
    return !is_due || props_load_next(props, stage->assets, &arrival->arena) ||
           props_load(props, stage->assets, &arrival->arena);
}

static void tick(void *state, stage_t *stage)
{
    arrival_t *arrival = state;
    const film_t *film = arrival->set.film;
    if (film) {
        play_sounds(film, stage, arrival->time_ms);
        arrival->time_ms += TICK_MS;
    }
    if (!film || arrival->time_ms >= film->length_ms || !load_props(arrival, stage)) {
        stage_go(stage, GUARDS_SCENE_ID);
    }
}

static void draw_words(const film_t *film, const stage_t *stage, float time_ms, canvas_t *canvas)
{
    text_style_t style = STYLE(FONT_TITLE, INK_TEXT, ALIGN_CENTRE);
    style.spacing = 2;
    style.fade =
        OPAQUE_ALPHA - (int)(film_value(film, TRACK_CAPTION, 0, time_ms) * OPAQUE_ALPHA / 100);
    ui_text(stage->ui, canvas, SCREEN_WIDTH / 2, CAPTION_Y, style,
            strings_get(stage->strings, "arrival.caption"));
    skipping_draw_hint(stage, canvas);
}

static void draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const arrival_t *arrival = state;
    const film_set_t *set = &arrival->set;
    if (!set->film) {
        canvas_fill(canvas, canvas->clip, 0, OPAQUE_ALPHA);
        return;
    }
    float time_ms = (float)arrival->time_ms + stage->between_ticks * TICK_MS;
    street_view_t view = {
        .camera = staging_camera(set->film, time_ms,
                                 stage->settings->head_bob && !stage->settings->reduced_motion),
        .time_ms = (int64_t)time_ms,
        .brightness_percent = stage->settings->brightness_percent,
    };
    street_draw(set->street, world_renderer(stage->world), &view, canvas);
    door_draw(&view.camera, door_swing(set->film, time_ms), arrival->spare_screen, canvas);
    if (set->props.anchors) {
        layers_draw_smoking(set, time_ms, canvas);
    }
    layers_draw_eyes(set->film, time_ms, canvas);
    if (stage->overlay == OVERLAY_NONE) {
        draw_words(set->film, stage, time_ms, canvas);
    }
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    static const char *const phases[] = {"lips", "held", "flying", "gone"};
    const arrival_t *arrival = state;
    const film_set_t *set = &arrival->set;
    float time_ms = (float)arrival->time_ms;
    camera_t camera = set->film ? staging_camera(set->film, time_ms, false) : (camera_t){0};
    inspect_number(inspector, "arrival.time", arrival->time_ms);
    inspect_fixed(inspector, "arrival.x", (fixed_t)(camera.x * FIXED_ONE));
    inspect_fixed(inspector, "arrival.y", (fixed_t)(camera.z * FIXED_ONE));
    inspect_fixed(inspector, "arrival.heading", camera.yaw * 360);
    inspect_fixed(inspector, "arrival.pitch", angle_between(0, camera.pitch) * 360);
    inspect_number(inspector, "arrival.clear",
                   set->film && street_is_clear(set->street, camera.x, camera.z, CLEARANCE_METRES));
    inspect_word(inspector, "arrival.cigarette",
                 phases[set->film ? staging_cigarette_phase(set->film, time_ms) : CIGARETTE_GONE]);
    inspect_number(inspector, "arrival.steps", mixer_play_count(stage->mixer, SOUND_STEP));
    inspect_state(inspector, "time", arrival->time_ms);
}

const scene_t arrival_scene = {
    .state_size = sizeof(arrival_t),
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
