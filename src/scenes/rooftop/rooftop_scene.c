// Runs the pastimes and turns the head. Nothing here costs or pays anything.
#include "scenes/rooftop/rooftop_scene.h"

#include "scenes/journal/events.h"
#include "scenes/rooftop/flock.h"
#include "scenes/rooftop/parapet.h"
#include "world/camera.h"

#include <string.h>

#define LEVEL_GAZE FIXED_FROM_THOUSANDTHS(-64)
#define FEEDING_GAZE FIXED_FROM_THOUSANDTHS(-170)
#define LOWEST_GAZE FIXED_FROM_THOUSANDTHS(-800)
#define HIGHEST_GAZE FIXED_FROM_THOUSANDTHS(350)
#define NOD FIXED_FROM_THOUSANDTHS(200)

enum { WIDEST_TURN = ANGLE_TURN * 5 / 18, GLANCE = ANGLE_TURN / 18, LOOK_EASING_TICKS = 48 };
enum { UNPACKING_GAP_MS = 10 * TICK_MS };
enum { STAY_MS = 20000, NEWS_MS = 6000, LOOK_UP_MS = 1200, FOLD_SOUND_MS = 200 };

static const char *const PASTIME_NAMES[PASTIME_COUNT] = {
    "none", "rummaging", "smoking", "feeding", "folding", "aiming", "throwing", "watching"};

static void begin(parapet_t *parapet, pastime_t pastime)
{
    parapet->pastime = pastime;
    parapet->pastime_ms = 0;
}

static void look_toward(parapet_t *parapet, int turn, fixed_t gaze)
{
    parapet->wanted_turn = clamp_int(turn, -WIDEST_TURN, WIDEST_TURN);
    parapet->wanted_gaze = clamp_int(gaze, LOWEST_GAZE, HIGHEST_GAZE);
}

static void enter(void *state, stage_t *stage)
{
    parapet_t *parapet = state;
    *parapet = (parapet_t){.wanted_gaze = LEVEL_GAZE,
                           .holding = gesture_load(stage->assets, "card"),
                           .creasing = gesture_load(stage->assets, "press"),
                           .tossing = gesture_load(stage->assets, "throw")};
}

static void leave(void *state, stage_t *stage)
{
    parapet_t *parapet = state;
    const film_t *film = parapet->smoking.film;
    for (int index = 0; film && index < film->cue_count; index++) {
        mixer_stop(stage->mixer, film->cues[index].name);
    }
    arena_release(&parapet->arena);
    *parapet = (parapet_t){.pastime = PASTIME_NONE};
}

static void step_out(void *state, stage_t *stage)
{
    (void)state;
    stage_go(stage, HALL_SCENE_ID);
}

static void activate(void *state, stage_t *stage, const control_t *control)
{
    parapet_t *parapet = state;
    switch (control->action) {
    case PARAPET_SMOKE:
        begin(parapet, PASTIME_RUMMAGING);
        break;
    case PARAPET_FEED:
        begin(parapet, PASTIME_FEEDING);
        look_toward(parapet, 0, FEEDING_GAZE);
        break;
    case PARAPET_PLANE:
        begin(parapet, parapet->pastime == PASTIME_AIMING ? PASTIME_THROWING : PASTIME_FOLDING);
        look_toward(parapet, clamp_int(parapet->wanted_turn, -GLANCE, GLANCE / 2), LEVEL_GAZE);
        parapet->news_ms = 0;
        break;
    case PARAPET_TURN:
        look_toward(parapet, parapet->wanted_turn + control->argument * GLANCE,
                    parapet->wanted_gaze);
        break;
    case PARAPET_NOD:
        look_toward(parapet, parapet->wanted_turn, parapet->wanted_gaze + control->argument * NOD);
        break;
    case PARAPET_HELP:
        stage_show_overlay(stage, OVERLAY_HELP);
        break;
    default:
        step_out(state, stage);
    }
}

// A click on the view turns the head to it.
static void input(void *state, stage_t *stage, const input_event_t *event)
{
    if (event->kind == INPUT_POINTER_DOWN) {
        const stance_t *stance = &world_walker(stage->world)->now;
        int right = clamp_int(event->x, 0, SCREEN_WIDTH) - SCREEN_WIDTH / 2;
        int up = SCREEN_HEIGHT / 2 - clamp_int(event->y, 0, SCREEN_HEIGHT);
        angle_t heading =
            (angle_t)(stance->pose.heading +
                      fixed_atan2(right * FIXED_ONE, SEATED_FOCAL_LENGTH * FIXED_ONE));
        look_toward(state, angle_between(0, heading),
                    stance->gaze + up * FIXED_ONE / SEATED_FOCAL_LENGTH);
    }
}

static void turn_head(const parapet_t *parapet, const stage_t *stage)
{
    world_t *world = stage->world;
    int easing = stage->settings->reduced_motion ? 1 : LOOK_EASING_TICKS;
    const stance_t *stance = &world_walker(world)->now;
    int turn = angle_between(stance->pose.heading, (angle_t)parapet->wanted_turn);
    int rise = fixed_div(parapet->wanted_gaze - stance->gaze, RADIANS_PER_TURN);
    world_look(world, turn / easing, rise / easing);
}

static vector_t find_eyes(const world_t *world)
{
    const plan_seat_t *seat = &plan_find_place(world_obstacles(world)->plan, ROOFTOP_ID)->seat;
    point_t eyes = point_toward(point_of(seat->pose), seat->pose.heading,
                                camera_lean(world_walker(world)->now.gaze));
    return (vector_t){eyes.x, seat->height, eyes.y};
}

static vector_t find_paper(const parapet_t *parapet, const world_t *world)
{
    const fixed_t distance = MILLIMETRES(HELD_MILLIMETRES);
    const stance_t *stance = &world_walker(world)->now;
    vector_t eyes = find_eyes(world);
    point_t spot = parapet_paper_spot(parapet);
    point_t ahead = point_toward((point_t){eyes.x, eyes.z}, stance->pose.heading, distance);
    ahead = point_toward(ahead, (angle_t)(stance->pose.heading + ANGLE_QUARTER),
                         spot.x * distance / SEATED_FOCAL_LENGTH);
    return (vector_t){ahead.x,
                      eyes.y + fixed_mul(stance->gaze, distance) -
                          spot.y * distance / SEATED_FOCAL_LENGTH,
                      ahead.y};
}

static bool is_due(const parapet_t *parapet, int moment_ms)
{
    return parapet->pastime_ms >= moment_ms && parapet->pastime_ms < moment_ms + TICK_MS;
}

static void rummage(parapet_t *parapet, stage_t *stage)
{
    film_set_t *set = &parapet->smoking;
    if (parapet->pastime_ms % UNPACKING_GAP_MS != 0 ||
        props_load_next(&set->props, stage->assets, &parapet->arena)) {
        return;
    }
    if (props_load(&set->props, stage->assets, &parapet->arena)) {
        set->film = asset_load(stage->assets, "rooftop/cigarette.txt", &film_format, NULL);
    }
    begin(parapet, set->film ? PASTIME_SMOKING : PASTIME_NONE);
}

static void smoke(parapet_t *parapet, stage_t *stage)
{
    const film_t *film = parapet->smoking.film;
    for (const cue_t *cue = film->cues; cue < film->cues + film->cue_count; cue++) {
        if (!cue->is_area && is_due(parapet, cue->time_ms)) {
            mixer_play_as(stage->mixer, cue->name,
                          (playback_t){.channel = cue->name, .pan_percent = cue->pan_percent});
        }
    }
    if (parapet->pastime_ms >= film->length_ms) {
        arena_release(&parapet->arena);
        parapet->smoking = (film_set_t){.film = NULL};
        begin(parapet, PASTIME_NONE);
    }
}

static void feed(parapet_t *parapet, stage_t *stage)
{
    if (is_due(parapet, FEED_RELEASE_MS)) {
        flock_scatter_crumbs(stage->ambient);
    } else if (parapet->pastime_ms >= FEED_MS) {
        begin(parapet, PASTIME_NONE);
    }
}

static void fold(parapet_t *parapet, stage_t *stage)
{
    for (int number = 0; number < FOLDS; number++) {
        if (is_due(parapet, RAISE_MS + (number + 1) * FOLD_MS - FOLD_SOUND_MS)) {
            mixer_play(stage->mixer, "paper_fold");
        }
    }
    if (parapet->pastime_ms >= RAISE_MS + FOLDS * FOLD_MS) {
        begin(parapet, PASTIME_AIMING);
    }
}

static void throw_plane(parapet_t *parapet, stage_t *stage)
{
    if (parapet->pastime_ms >= THROW_RELEASE_MS) {
        parapet->plane =
            paper_plane_throw(find_paper(parapet, stage->world), world_player(stage->world).heading,
                              roof_wind(parapet->wind_ticks));
        mixer_play(stage->mixer, "plane_throw");
        begin(parapet, PASTIME_WATCHING);
    }
}

static void watch(parapet_t *parapet, stage_t *stage)
{
    paper_plane_t *plane = &parapet->plane;
    paper_plane_tick(plane);
    vector_t away = vector_minus(plane->position, find_eyes(stage->world));
    fixed_t distance = max_int(fixed_length(away.x, away.z), 3 * FIXED_ONE);
    if (!stage->settings->reduced_motion) {
        look_toward(parapet, angle_between(0, fixed_atan2(away.x, max_int(away.z, distance / 2))),
                    fixed_div(away.y, distance));
    }
    if (plane->landing != LANDING_NONE) {
        int metres = paper_plane_metres(plane);
        parapet->is_record = metres > profile_number(stage->profile, PARAPET_RECORD_KEY, 0);
        if (parapet->is_record) {
            profile_set_number(stage->profile, PARAPET_RECORD_KEY, metres);
        }
        parapet->news_ms = NEWS_MS;
        begin(parapet, PASTIME_NONE);
    }
}

// At its true distance the plane would be a speck, so it is shown nearer on the same line of sight.
static vector_t brought_nearer(vector_t position, vector_t eyes)
{
    const fixed_t close = 2 * FIXED_ONE;
    vector_t away = vector_minus(position, eyes);
    fixed_t distance = max_int(fixed_length(away.x, away.z), close);
    return vector_between(eyes, position, fixed_div(close + (distance - close) / 4, distance));
}

static void show_paper(const parapet_t *parapet, world_t *world)
{
    static const char *const STAGES[FOLDS] = {"fold_0", "fold_1", "fold_2"};
    enum { NOSE_ASIDE = ANGLE_TURN / 11 }; // So that it is not seen end on.
    loose_t paper = {"plane_0", find_paper(parapet, world), world_player(world).heading};
    if (parapet->pastime == PASTIME_FOLDING) {
        paper.name = STAGES[clamp_int((parapet->pastime_ms - RAISE_MS) / FOLD_MS, 0, FOLDS - 1)];
    } else if (parapet->pastime == PASTIME_AIMING || parapet->pastime == PASTIME_THROWING) {
        paper.yaw = (angle_t)(paper.yaw - NOSE_ASIDE);
    } else if (parapet->pastime == PASTIME_WATCHING) {
        paper = paper_plane_shown(&parapet->plane);
        paper.position = brought_nearer(paper.position, find_eyes(world));
    } else {
        return;
    }
    rooftop_add_loose(world_rooftop(world), paper);
}

static void tick(void *state, stage_t *stage)
{
    static void (*const PASTIMES[PASTIME_COUNT])(parapet_t *, stage_t *) = {
        [PASTIME_RUMMAGING] = rummage,    [PASTIME_SMOKING] = smoke,
        [PASTIME_FEEDING] = feed,         [PASTIME_FOLDING] = fold,
        [PASTIME_THROWING] = throw_plane, [PASTIME_WATCHING] = watch};
    enum { WIND_REPEATS_TICKS = 1 << 24 };
    parapet_t *parapet = state;
    parapet->wind_ticks = (parapet->wind_ticks + 1) % WIND_REPEATS_TICKS;
    parapet->news_ms = max_int(parapet->news_ms - TICK_MS, 0);
    if (parapet->news_ms == NEWS_MS - LOOK_UP_MS && parapet->pastime != PASTIME_FEEDING) {
        look_toward(parapet, 0, LEVEL_GAZE);
    }
    if (parapet->stay_ms < STAY_MS && (parapet->stay_ms += TICK_MS) >= STAY_MS) {
        journal_count(stage, "rooftop.stay");
    }
    if (PASTIMES[parapet->pastime]) {
        parapet->pastime_ms += TICK_MS;
        PASTIMES[parapet->pastime](parapet, stage);
    }
    turn_head(parapet, stage);
    show_paper(parapet, stage->world);
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    const parapet_t *parapet = state;
    inspect_word(inspector, "rooftop.pastime", PASTIME_NAMES[parapet->pastime]);
    inspect_fixed(inspector, "rooftop.wind", roof_wind(parapet->wind_ticks));
    inspect_number(inspector, "rooftop.metres", paper_plane_metres(&parapet->plane));
    inspect_number(inspector, "rooftop.record",
                   profile_number(stage->profile, PARAPET_RECORD_KEY, 0));
    inspect_state(inspector, "pastime", parapet->pastime);
}

const scene_t rooftop_scene = {
    .state_size = sizeof(parapet_t),
    .enter = enter,
    .exit = leave,
    .tick = tick,
    .draw = parapet_draw,
    .list_controls = parapet_list_controls,
    .activate = activate,
    .input = input,
    .step_out = step_out,
    .help = parapet_help,
    .inspect = inspect,
};

static void start_flock(void *state, stage_t *stage, uint64_t seed)
{
    (void)stage;
    *(flock_t *)state = flock_create(seed);
}

// Ambients tick before scenes, so the scene adds its paper to this list.
static void tick_flock(void *state, stage_t *stage)
{
    rooftop_t *rooftop = world_rooftop(stage->world);
    rooftop_allow_lightning(rooftop, !stage->settings->reduced_flashing);
    if (stage->overlay == OVERLAY_NONE && strcmp(world_room_id(stage->world), ROOFTOP_ID) == 0) {
        flock_tick(state, stage->mixer);
        rooftop_clear_loose(rooftop);
        flock_show(state, rooftop);
    }
}

static void inspect_flock(const void *state, inspector_t *inspector)
{
    inspect_number(inspector, "rooftop.pigeons", flock_feeding_count(state));
}

const ambient_t rooftop_ambient = {
    .state_size = sizeof(flock_t),
    .start = start_flock,
    .tick = tick_flock,
    .inspect = inspect_flock,
};
