// Keeps the show's clock, and the band and the sounds in time with it.
#include "scenes/cabaret/show.h"

#include "scenes/credits/credits_scene.h"
#include "scenes/journal/events.h"
#include "world/cast/applause.h"

#include <string.h>

#define DOOR ((point_t){MILLIMETRES(34500), MILLIMETRES(10000)})
#define SIGHT MILLIMETRES(8000) // From the door, for someone who looks in from the wing.
#define EARSHOT MILLIMETRES(3600)
#define EARSHOT_ONCE_HEARD MILLIMETRES(4400)
#define WELCOME "bowling_applause" // The sounds to which the audience is seen to clap.
#define OVATION "cabaret_ovation"

enum { OUT_OF_EARSHOT = -1, THROUGH_OPEN_DOOR = 45, THROUGH_SHUT_DOOR = 85 };
enum { INSIDE_VOLUME = 100, OUTSIDE_VOLUME = 85 };
enum { KEEPING_TIME_MS = 1000, LAST_CHORD_RINGS_MS = 2400 };
enum { FIRST_SIGHT_LEAD_MS = 2000, OVATION_MS = 6000 };

const char *const SHOW_NUMBERS[NUMBER_COUNT] = {"friday_galop", "last_chip", "silent_pager"};

static bool is_inside(const stage_t *stage)
{
    return strcmp(world_room_id(stage->world), CABARET_ID) == 0 &&
           (strcmp(stage->scene_id, HALL_SCENE_ID) == 0 ||
            strcmp(stage->scene_id, CABARET_ID) == 0);
}

// The credits look in on the dancers, and keep their own music.
static bool is_filmed(const stage_t *stage)
{
    return strcmp(world_room_id(stage->world), CABARET_ID) == 0 &&
           strcmp(stage->scene_id, CREDITS_SCENE_ID) == 0;
}

static bool is_in_wing_within(const stage_t *stage, fixed_t distance)
{
    return point_is_within(point_of(world_player(stage->world)), DOOR, distance) &&
           strcmp(world_area_id(stage->world), "wing") == 0 &&
           strcmp(stage->scene_id, HALL_SCENE_ID) == 0;
}

static int muffle_for(const show_t *show, const stage_t *stage)
{
    if (is_inside(stage)) {
        return 0;
    }
    if (!is_in_wing_within(stage, show->muffle_percent < 0 ? EARSHOT : EARSHOT_ONCE_HEARD)) {
        return OUT_OF_EARSHOT;
    }
    return world_open_door_count(stage->world) > 0 ? THROUGH_OPEN_DOOR : THROUGH_SHUT_DOOR;
}

static void play(const show_t *show, stage_t *stage, const char *sound)
{
    if (show->muffle_percent == 0) {
        mixer_play(stage->mixer, sound);
        if (strcmp(sound, OVATION) == 0 || strcmp(sound, WELCOME) == 0) {
            applause_start(world_cast(stage->world), stage->assets, CABARET_ID);
        }
    }
}

static void cue_band(const show_t *show, stage_t *stage)
{
    int song_ms = show->ms - show->sheet->strikes_up_ms;
    bool is_heard = song_ms >= 0 && !show->is_paused && show->requested == NO_NUMBER &&
                    show->ms < show->sheet->last_chord_ms + LAST_CHORD_RINGS_MS;
    music_t music = {.songs = {SHOW_NUMBERS[show->number]},
                     .song_count = is_heard,
                     .volume_percent = show->muffle_percent > 0 ? OUTSIDE_VOLUME : INSIDE_VOLUME,
                     .muffle_percent = show->muffle_percent,
                     .is_live = true,
                     .live_ms = song_ms};
    ambience_play_live(world_ambience(stage->world), show->muffle_percent < 0 ? NULL : &music);
}

static void begin_number(show_t *show, stage_t *stage, int number)
{
    show->is_by_request = show->requested != NO_NUMBER;
    show->requested = NO_NUMBER;
    show->number = number;
    show->ms = show->closing_ms = show->watched_ms = 0;
    show->performances++;
    show->sheet = cue_sheet_load(stage->assets, SHOW_NUMBERS[number]);
    show_load_costumes(show, stage);
}

static void start(void *state, stage_t *stage, uint64_t seed)
{
    (void)seed;
    show_t *show = state;
    show->requested = NO_NUMBER;
    show->muffle_percent = OUT_OF_EARSHOT;
    show->flight_ms = BOUQUET_FLIGHT_MS;
    ambience_play_live(world_ambience(stage->world), NULL); // Another profile may have been here.
}

void show_open(show_t *show, stage_t *stage)
{
    if (!show->sheet) {
        begin_number(show, stage, 0);
        show->ms = max_int(show->sheet->strikes_up_ms - FIRST_SIGHT_LEAD_MS, 0);
    }
}

static bool has_just_come(const show_t *show, int ms)
{
    return show->ms - TICK_MS < ms && ms <= show->ms;
}

static void perform(show_t *show, stage_t *stage)
{
    const cue_sheet_t *sheet = show->sheet;
    for (int index = 0; show->muffle_percent == 0 && index < sheet->sound_count; index++) {
        if (has_just_come(show, sheet->sounds[index].ms)) {
            play(show, stage, sheet->sounds[index].name);
        }
    }
    show->watched_ms += show->muffle_percent == 0 && show_is_playing(show) ? TICK_MS : 0;
    if (has_just_come(show, sheet->last_chord_ms) && show->muffle_percent == 0 &&
        2 * show->watched_ms > sheet->last_chord_ms - sheet->strikes_up_ms) {
        show->numbers_watched++;
        journal_count(stage, "cabaret.number");
    }
}

static void advance(show_t *show, stage_t *stage)
{
    show->ms += TICK_MS;
    show->ovation_ms = max_int(show->ovation_ms - TICK_MS, 0);
    if (show->flight_ms < BOUQUET_FLIGHT_MS) {
        show->flight_ms += TICK_MS;
        if (show->flight_ms >= BOUQUET_FLIGHT_MS) {
            play(show, stage, "cabaret_bouquet");
            show_rouse(show, stage);
        }
    }
    if (show->requested != NO_NUMBER) {
        show->closing_ms += TICK_MS;
        if (show->closing_ms >= SHOW_CLOSING_MS) {
            begin_number(show, stage, show->requested);
        }
    } else if (show->ms >= show->sheet->length_ms) {
        begin_number(show, stage, (show->number + 1) % NUMBER_COUNT);
    } else {
        perform(show, stage);
    }
}

static void tick(void *state, stage_t *stage)
{
    show_t *show = state;
    bool was_in_sight = show->is_in_sight;
    show->is_in_sight = is_inside(stage) || is_filmed(stage) || is_in_wing_within(stage, SIGHT);
    if (show->is_in_sight || was_in_sight) {
        world_keep_set(stage->world, show->is_in_sight ? CABARET_ID : NULL,
                       strings_language(stage->strings));
    }
    show->bouquets = show->is_in_sight ? show->bouquets : 0;
    int muffle_before = show->muffle_percent;
    show->muffle_percent = muffle_for(show, stage);
    if (show->muffle_percent >= 0 || is_filmed(stage)) {
        show_open(show, stage);
    }
    if (!show->sheet) {
        return;
    }
    bool was_paused = show->is_paused;
    show->is_paused = stage->overlay != OVERLAY_NONE;
    if (!show->is_paused) {
        advance(show, stage);
    }
    bool is_on_cue = show->is_paused != was_paused ||
                     (show->ms - show->sheet->strikes_up_ms) % KEEPING_TIME_MS == 0;
    if (show->muffle_percent != muffle_before || (show->muffle_percent >= 0 && is_on_cue)) {
        cue_band(show, stage);
    }
}

bool show_is_playing(const show_t *show)
{
    return show->sheet && show->requested == NO_NUMBER && show->ms >= show->sheet->strikes_up_ms &&
           show->ms < show->sheet->last_chord_ms;
}

bool show_has_dancers(const show_t *show)
{
    return show->sheet && show->requested == NO_NUMBER && show->ms >= show->sheet->strikes_up_ms &&
           show->ms < show->sheet->length_ms - SHOW_CLOSING_MS;
}

bool show_is_announcing(const show_t *show)
{
    return show->sheet && show->requested == NO_NUMBER && show->ms >= show->sheet->speaks_ms &&
           show->ms < show->sheet->spoken_ms;
}

void show_request(show_t *show, stage_t *stage, int number)
{
    if (show_has_dancers(show)) {
        play(show, stage, "cabaret_curtain");
    }
    show->requested = number;
    show->closing_ms = 0;
    cue_band(show, stage);
}

void show_throw_bouquet(show_t *show, stage_t *stage)
{
    show->bouquets++;
    show->flight_ms = 0;
    play(show, stage, "cabaret_bouquet");
}

int show_bouquet_dancer(int bouquet)
{
    static const int FROM_THE_CENTRE[DANCER_COUNT] = {2, 3, 1, 4, 0};
    return FROM_THE_CENTRE[bouquet % DANCER_COUNT];
}

void show_rouse(show_t *show, stage_t *stage)
{
    if (show->ovation_ms == 0) {
        show->ovation_ms = OVATION_MS;
        play(show, stage, OVATION);
    }
}

static void inspect(const void *state, inspector_t *inspector)
{
    const show_t *show = state;
    inspect_word(inspector, "cabaret.number", show->sheet ? SHOW_NUMBERS[show->number] : "none");
    inspect_number(inspector, "cabaret.playing", show_is_playing(show));
    inspect_number(inspector, "cabaret.muffle", show->muffle_percent);
    inspect_number(inspector, "cabaret.watched", show->numbers_watched);
}

const ambient_t show_ambient = {sizeof(show_t), start, tick, show_dress, inspect};
