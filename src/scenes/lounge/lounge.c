// Wakes the bowling room when the player comes in, and runs it under whichever scene is current.
#include "scenes/lounge/lounge.h"

#include "scenes/bowling/lane_show.h"
#include "scenes/cabinet/dots.h"
#include "scenes/lounge/exhibition.h"

#include <string.h>

#define ROOM_ID "bowling" // Also the ID of its place and of its set.
#define GATE ((point_t){MILLIMETRES(11500), MILLIMETRES(21500)})
#define GATE_SIGHT MILLIMETRES(7000) // A player who has just left still sees the games from here.
#define OPPONENT_Z MILLIMETRES(-4500)
#define SPECTATOR_Z MILLIMETRES(-5600)
#define SPECTATOR_ASIDE MILLIMETRES(480)

enum { EXHIBITION_COUNT = 3, SPECTATOR_COUNT = 2, COMPANY_COUNT = 1 + SPECTATOR_COUNT };

static const struct {
    int lane;
    regular_t regulars[BOWLING_PLAYERS];
} FIXTURES[EXHIBITION_COUNT] = {
    {1, {REGULAR_BOTSMAN, REGULAR_STAMBUL}},
    {3, {REGULAR_SHUSTRY, REGULAR_STREKOZA}},
    {6, {REGULAR_ZINA, REGULAR_DOCENT}},
};

static const regular_t OPPONENTS[GRADE_COUNT] = {REGULAR_KABAN, REGULAR_MAESTRO, REGULAR_MAJOR};

typedef struct {
    lane_t lanes[ALLEY_LANES];
    exhibition_t exhibitions[EXHIBITION_COUNT];
    bowler_t company[COMPANY_COUNT]; // The player's opponent comes first.
    bool is_awake, is_heard, has_company;
} lounge_t;

static void start(void *state, stage_t *stage, uint64_t seed)
{
    lounge_t *lounge = state;
    for (int index = 0; index < ALLEY_LANES; index++) {
        lane_open(&lounge->lanes[index], index);
        lane_hush(&lounge->lanes[index], stage->mixer); // Another profile may have been here.
    }
    for (int index = 0; index < EXHIBITION_COUNT; index++) {
        exhibition_open(&lounge->exhibitions[index], &lounge->lanes[FIXTURES[index].lane],
                        FIXTURES[index].regulars, seed);
    }
    troupe_scatter(world_cast(stage->world));
}

static bool stays_awake(const lounge_t *lounge, const stage_t *stage)
{
    return strcmp(world_room_id(stage->world), ROOM_ID) == 0 ||
           (lounge->is_awake && strcmp(stage->scene_id, HALL_SCENE_ID) == 0 &&
            point_is_within(point_of(world_player(stage->world)), GATE, GATE_SIGHT));
}

static void wake(lounge_t *lounge, stage_t *stage)
{
    dots_load(stage->assets);
    lane_sounds_load(stage->mixer);
    for (int index = 0; index < EXHIBITION_COUNT; index++) {
        exhibition_gather(&lounge->exhibitions[index], world_cast(stage->world));
    }
}

static void run_games(lounge_t *lounge, stage_t *stage)
{
    for (int index = 0; index < EXHIBITION_COUNT; index++) {
        exhibition_t *exhibition = &lounge->exhibitions[index];
        lane_event_t event = exhibition_tick(exhibition, point_of(world_player(stage->world)));
        lane_sound(exhibition->lane, stage->mixer);
        if (event == LANE_COUNTED && lane_roll_is_good(&exhibition->lane->last)) {
            lane_applaud(exhibition->lane, stage->mixer);
        }
    }
    for (int index = 0; lounge->has_company && index < COMPANY_COUNT; index++) {
        bowler_tick(&lounge->company[index], NULL);
    }
}

static void tick(void *state, stage_t *stage)
{
    lounge_t *lounge = state;
    bool is_awake = stays_awake(lounge, stage);
    if (is_awake && !lounge->is_awake) {
        wake(lounge, stage);
    } else if (!is_awake && lounge->is_awake) {
        troupe_scatter(world_cast(stage->world));
        world_keep_set(stage->world, NULL, strings_language(stage->strings));
    }
    lounge->is_awake = is_awake;
    if (is_awake) {
        world_keep_set(stage->world, ROOM_ID, strings_language(stage->strings));
    }
    bool runs = is_awake && stage->overlay == OVERLAY_NONE;
    if (runs) {
        run_games(lounge, stage);
    }
    for (int index = 0; lounge->is_heard && !runs && index < EXHIBITION_COUNT; index++) {
        lane_hush(lounge->exhibitions[index].lane, stage->mixer);
    }
    lounge->is_heard = runs;
}

static void dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    const lounge_t *lounge = state;
    if (world_has_set(stage->world, ROOM_ID)) {
        lanes_dress(lounge->lanes, stage, props);
    }
}

static void inspect(const void *state, inspector_t *inspector)
{
    const lounge_t *lounge = state;
    int rolls = 0;
    int games = 0;
    for (int index = 0; index < EXHIBITION_COUNT; index++) {
        rolls += lounge->exhibitions[index].rolls;
        games += lounge->exhibitions[index].games;
    }
    inspect_number(inspector, "lounge.awake", lounge->is_awake);
    inspect_number(inspector, "lounge.rolls", rolls);
    inspect_number(inspector, "lounge.games", games);
}

const ambient_t lounge_ambient = {sizeof(lounge_t), start, tick, dress, inspect};

lane_t *lounge_lane(const stage_t *stage, int index)
{
    lounge_t *lounge = stage->ambient;
    return &lounge->lanes[index];
}

regular_t lounge_opponent(grade_t grade)
{
    return OPPONENTS[grade];
}

void lounge_gather(const stage_t *stage, int lane, regular_t opponent)
{
    lounge_t *lounge = stage->ambient;
    cast_t *cast = world_cast(stage->world);
    lounge_dismiss(stage);
    fixed_t x = alley_lane_x(lane);
    bowler_call(&lounge->company[0], cast, opponent, lane,
                (pose_t){x + alley_return_offset(lane), ALLEY_FOUL_LINE + OPPONENT_Z, 0});
    const regular_t spectators[SPECTATOR_COUNT] = {
        REGULAR_GRAFINYA, opponent == REGULAR_MAESTRO ? REGULAR_KABAN : REGULAR_MAESTRO};
    for (int index = 0; index < SPECTATOR_COUNT; index++) {
        pose_t mark = {x + (2 * index - 1) * SPECTATOR_ASIDE, ALLEY_FOUL_LINE + SPECTATOR_Z, 0};
        bowler_call(&lounge->company[1 + index], cast, spectators[index], lane, mark);
    }
    lounge->has_company = true;
}

void lounge_bowl(const stage_t *stage, int tempo)
{
    lounge_t *lounge = stage->ambient;
    bowler_begin(&lounge->company[0], tempo);
}

void lounge_set_tempo(const stage_t *stage, int tempo)
{
    lounge_t *lounge = stage->ambient;
    lounge->company[0].tempo = tempo;
}

void lounge_react(const stage_t *stage, bool is_good)
{
    lounge_t *lounge = stage->ambient;
    for (int index = 0; index < COMPANY_COUNT; index++) {
        mannerism_t otherwise = index == COMPANY_COUNT - 1 ? GESTURE_DRINK : GESTURE_TALK;
        bowler_react(&lounge->company[index], is_good ? GESTURE_CHEER : otherwise);
    }
}

void lounge_dismiss(const stage_t *stage)
{
    lounge_t *lounge = stage->ambient;
    for (int index = 0; index < COMPANY_COUNT; index++) {
        bowler_release(&lounge->company[index]);
    }
    lounge->has_company = false;
}
