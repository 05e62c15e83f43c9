// A spin from the push to the payout, with its camera and its sounds.
#include "scenes/roulette/roulette_scene.h"

#include "scenes/journal/events.h"
#include "scenes/roulette/roulette_table.h"

#include <stdlib.h>

#define ROLL_CHANNEL "roulette"

enum { LEAN_MS = 650, WATCH_PUSH_MS = 1100, TO_WHEEL_MS = 1100 };
enum { LAST_CALL_MS = 2200, LOOK_AT_POCKET_MS = 1200, BACK_TO_SEAT_MS = 700, CHIP_SCALE = 130 };
enum { PICK_UP_DOLLY_MS = 400, CLOSING_IN_MS = 1500 };

static const char *const KNOCKS[] = {[KNOCK_LAUNCH] = "roulette_launch",
                                     [KNOCK_DEFLECTOR] = "roulette_deflector",
                                     [KNOCK_FRET] = "roulette_fret",
                                     [KNOCK_FLOOR] = "roulette_tap"};

static void load(void *state, stage_t *stage, closeup_t *closeup)
{
    roulette_t *roulette = state;
    roulette_lay_out(&roulette->layout);
    for (int index = 0, number = 0; index < ROULETTE_BETS; index++) {
        if (roulette->layout.bets[index].kind == ROULETTE_STRAIGHT) {
            roulette->straights[number++] = index;
        }
    }
    roulette->rotor = closeup_model(closeup, "rotor");
    roulette->ball = closeup_model(closeup, "ball");
    roulette->dolly = closeup_model(closeup, "dolly");
    roulette->display = closeup_material(closeup, "roulette_display");
    roulette->hub = closeup_spot(closeup, "hub");
    roulette->dolly_home = closeup_spot(closeup, "dolly");
    roulette->table.chips.scale = FIXED_ONE * CHIP_SCALE / 100;
    mixer_load(stage->mixer, "roulette_roll");
    for (int knock = KNOCK_LAUNCH; knock < COUNT_OF(KNOCKS); knock++) {
        mixer_load(stage->mixer, KNOCKS[knock]);
    }
}

static void record(roulette_t *roulette, int number)
{
    for (int index = ROULETTE_RECENT - 1; index > 0; index--) {
        roulette->recent[index] = roulette->recent[index - 1];
    }
    roulette->recent[0] = number;
}

static void enter(void *state, stage_t *stage)
{
    roulette_t *roulette = state;
    // The wheel was turning before the player came.
    for (int spin = 0; !roulette->has_history && spin < ROULETTE_RECENT; spin++) {
        record(roulette, roulette_spin(stage->cosmetics));
    }
    roulette->has_history = true;
    roulette->number = roulette->recent[0];
    roulette->wheel = wheel_with_ball_in(roulette_pocket_of(roulette->number));
    roulette->is_marked = false;
    roulette->dolly_ms = 0;
    table_say(&roulette->table, table_text(&roulette->table, "say.place_bets"));
}

static void leave(void *state, stage_t *stage)
{
    (void)state;
    mixer_stop(stage->mixer, ROLL_CHANNEL);
}

static void describe_spot(const void *state, int index, table_spot_t *spot)
{
    const roulette_t *roulette = state;
    utf8_copy(spot->name, sizeof spot->name, roulette->layout.bets[index].name);
}

static int64_t payout_of(const roulette_t *roulette, int index)
{
    return roulette_payout(&roulette->layout.bets[index], table_bet(&roulette->table, index),
                           roulette->number);
}

static int64_t begin(void *state, stage_t *stage)
{
    roulette_t *roulette = state;
    roulette->number = roulette_spin(stage->outcomes);
    int64_t payout = 0;
    for (int index = 0; index < ROULETTE_BETS; index++) {
        payout += payout_of(roulette, index);
        if (roulette->layout.bets[index].kind == ROULETTE_STRAIGHT &&
            payout_of(roulette, index) > 0) {
            journal_foresee(stage, "roulette.straight");
        }
    }
    if (roulette->number == 0 && payout > 0) {
        journal_foresee(stage, "roulette.zero");
    }
    return payout;
}

static void sound_ball(const roulette_t *roulette, mixer_t *mixer)
{
    enum { SPEED_PER_PERCENT = 190, METRES_TO_PAN = 170, QUIETEST = 20 };
    const wheel_t *wheel = &roulette->wheel;
    int pan = fixed_mul(wheel_ball(wheel).x, METRES_TO_PAN);
    if (wheel->knock != KNOCK_NONE) {
        mixer_play_as(mixer, KNOCKS[wheel->knock], (playback_t){.pan_percent = pan});
    }
    if (wheel->knock == KNOCK_DEFLECTOR || wheel->knock == KNOCK_FRET) {
        mixer_stop(mixer, ROLL_CHANNEL);
    } else if (wheel->stage == BALL_ON_TRACK) {
        int volume = QUIETEST + abs(wheel->speed) / SPEED_PER_PERCENT;
        mixer_play_as(mixer, "roulette_roll",
                      (playback_t){ROLL_CHANNEL, volume, pan, .loops = true, .is_motion = true});
    }
}

// Towards where the rotor will have carried the ball by the time the camera is there.
static void close_in_on_ball(roulette_t *roulette)
{
    enum { FOCAL_LENGTH = 1080, FOLLOWING = FIXED_ONE * 3 / 4 };
    table_t *table = &roulette->table;
    wheel_t later = roulette->wheel;
    later.bearing += later.speed * (LOOK_AT_POCKET_MS * 3 / 4 / TICK_MS);
    vector_t ball = wheel_ball(&later);
    set_shot_t shot = closeup_camera(table->closeup);
    shot.eye = vector_add(shot.eye, vector_scaled((vector_t){ball.x, 0, ball.z}, FOLLOWING));
    shot.focal_length = FOCAL_LENGTH;
    closeup_aim(table->closeup, shot, table_paced(table, LOOK_AT_POCKET_MS * 3 / 4));
}

static void follow_ball(roulette_t *roulette, stage_t *stage)
{
    table_t *table = &roulette->table;
    wheel_tick(&roulette->wheel);
    sound_ball(roulette, stage->mixer);
    if (table->step_ms == WATCH_PUSH_MS) {
        table_look(table, "wheel", TO_WHEEL_MS);
    } else if (table->step_ms == LAST_CALL_MS) {
        table_say(table, table_text(table, "say.no_more"));
        table_dealer_does(table, "call");
    } else if (table->step_ms == LAST_CALL_MS + TO_WHEEL_MS) {
        table_look(table, "pockets", CLOSING_IN_MS);
    }
    if (roulette->wheel.stage == BALL_AT_REST) {
        mixer_stop(stage->mixer, ROLL_CHANNEL);
        record(roulette, roulette->number);
        table_say(table, roulette_call(stage->strings, roulette->number).text);
        close_in_on_ball(roulette);
        table_go(table, ROULETTE_LANDED);
    }
}

static void pay(roulette_t *roulette, stage_t *stage)
{
    mixer_play(stage->mixer, "chip_felt");
    for (int index = 0; index < ROULETTE_BETS; index++) {
        table_settle_bet(&roulette->table, index, payout_of(roulette, index));
    }
    table_finish(&roulette->table, roulette_call(stage->strings, roulette->number).text);
}

static void play(void *state, stage_t *stage)
{
    roulette_t *roulette = state;
    table_t *table = &roulette->table;
    if (table->step == ROULETTE_READY && table->step_ms >= LEAN_MS / 2) {
        wheel_spin(&roulette->wheel, roulette_pocket_of(roulette->number),
                   random_next(stage->cosmetics));
        table_dealer_does(table, "spin");
        table_say(table, table_text(table, "say.bets_made"));
        table_go(table, ROULETTE_SPINNING);
    } else if (table->step == ROULETTE_SPINNING) {
        follow_ball(roulette, stage);
    } else if (table->step == ROULETTE_LANDED && table->step_ms >= LOOK_AT_POCKET_MS) {
        table_look(table, "seat", BACK_TO_SEAT_MS);
        table_go(table, ROULETTE_MARKING);
    } else if (table->step == ROULETTE_MARKING && roulette->dolly_ms == DOLLY_MS) {
        pay(roulette, stage);
    } else if (table->step == ROULETTE_MARKING && table->step_ms == PICK_UP_DOLLY_MS) {
        roulette->is_marked = true;
        roulette->marked_number = roulette->number;
        table_dealer_does(table, "pay");
    }
}

static void tick(void *state, stage_t *stage)
{
    (void)stage;
    roulette_t *roulette = state;
    table_t *table = &roulette->table;
    if (roulette->wheel.stage == BALL_AT_REST) {
        wheel_tick(&roulette->wheel);
    }
    bool has_bets = table_total_bet(table) > 0;
    if ((table_is_past_greeting(table) || table_shows_winnings(table)) && !table->exit.is_queued) {
        table_look(table, "layout", LEAN_MS);
    }
    bool is_ready = table->phase == TABLE_PLAYING && table->step == ROULETTE_READY;
    if (is_ready) {
        table_look(table, "seat", LEAN_MS);
    }
    roulette->is_marked &= !is_ready && !(table->phase == TABLE_BETTING && has_bets);
    int step_ms = table->is_fast ? 2 * TICK_MS : TICK_MS;
    roulette->dolly_ms =
        clamp_int(roulette->dolly_ms + (roulette->is_marked ? step_ms : -step_ms), 0, DOLLY_MS);
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const roulette_t *roulette = state;
    const wheel_t *wheel = &roulette->wheel;
    bool is_at_rest = roulette->has_history && wheel->stage == BALL_AT_REST;
    inspect_number(inspector, "roulette.number", roulette->has_history ? roulette->recent[0] : -1);
    inspect_number(inspector, "roulette.ball",
                   is_at_rest ? roulette_number_in(wheel_pocket_under_ball(wheel)) : -1);
    inspect_state(inspector, "number", roulette->number);
    inspect_state(inspector, "rotor", wheel->rotor);
    inspect_state(inspector, "bearing", wheel->bearing);
    inspect_state(inspector, "radius", wheel->radius);
}

static const char *const STEP_NAMES[] = {"ready", "spinning", "landed", "marking"};

static double true_return(const void *state, int spot)
{
    const roulette_t *roulette = state;
    return (double)roulette_total_return(&roulette->layout.bets[spot]) / ROULETTE_POCKETS;
}

static const table_game_t ROULETTE = {
    .id = "roulette",
    .dealer = "roulette",
    .has_high_stakes = true,
    .spot_count = ROULETTE_BETS,
    .lowest = ROULETTE_LOWEST_STAKE,
    .highest = ROULETTE_HIGHEST_STAKE,
    .step_names = STEP_NAMES,
    .load = load,
    .enter = enter,
    .exit = leave,
    .describe_spot = describe_spot,
    .name_spot = roulette_name_spot,
    .begin = begin,
    .play = play,
    .tick = tick,
    .dress = roulette_dress,
    .true_return = true_return,
    .help = roulette_help,
    .inspect = inspect,
};

const scene_t roulette_scene =
    TABLE_SCENE_WITH(roulette_t, &ROULETTE, .notice_lane = TABLE_SIDE_NOTICE_LANE);
