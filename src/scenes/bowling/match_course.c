// The order of a match: the gates, the swing, the rival's turns, the replay and the result.
#include "scenes/bowling/match.h"

#include "bots/bowling_bot.h"
#include "scenes/bowling/lane_show.h"
#include "scenes/journal/events.h"
#include "scenes/lounge/lounge.h"

#include <stdio.h>

#define RIVAL_WAITS_AT MILLIMETRES(-4500)

enum { PRAISE_LINES = 3, KEY_CAPACITY = 64 };
enum { HURRY_STEPS = 4, REPLAY_SLOWNESS = 5, JOLT_MS = 260, JOLT_ENERGY = 8000 };
enum { REPLAY_FROM = LANE_HEAD_PIN - 900 * MILLIMETRE };
enum { ADVISER_AIM_ERROR_MS = 110, ADVISER_POWER_ERROR_MS = 50, LONGEST_VERDICT_MS = 60000 };

static bool is_players_roll(const match_t *match)
{
    return match->lane->last.bowler == 0;
}

// The player's own ball always rolls at its true speed.
static int steps_now(const match_t *match)
{
    int step = match->table.step;
    bool is_waiting = step >= MATCH_RIVAL && !(step == MATCH_ROLL && is_players_roll(match));
    return is_waiting && (match->is_hurried || match->is_fast) ? HURRY_STEPS : 1;
}

static bool has_glance(const match_t *match)
{
    char mark = match->lane->last.mark;
    return is_players_roll(match) && (mark == 'X' || mark == '/') && steps_now(match) == 1;
}

bool match_is_glancing(const match_t *match)
{
    int phase_ms = match->lane->phase_ms;
    return match_is_in(match, MATCH_RESET) && has_glance(match) && phase_ms >= GLANCE_FROM_MS &&
           phase_ms < GLANCE_TO_MS;
}

void match_go(match_t *match, match_step_t step)
{
    match->camera_from = closeup_camera(match->table.closeup);
    table_await(&match->table, step);
}

bowling_throw_t match_line(const match_t *match, fixed_t arrow)
{
    bowling_throw_t shot = {match->kilograms, 0, MARKED_POWER, match->hook};
    flat_t target = {gate_arrival(arrow), bowling_target(match->lane->standing, match->hook).z};
    shot.aim = bowling_aim_at(shot, target);
    return shot;
}

static void finish(match_t *match)
{
    stage_t *stage = match->table.stage;
    int yours = bowling_score(&match->lane->cards[0]);
    int theirs = bowling_score(&match->lane->cards[1]);
    const char *key = yours > theirs ? "bowling.won" : "bowling.lost";
    phrase_t result =
        STRINGS_FORMAT(stage->strings, yours == theirs ? "bowling.drawn" : key,
                       NUMBER_ARGUMENT("yours", yours), NUMBER_ARGUMENT("theirs", theirs));
    if (yours > match->best) {
        match->best = yours;
        profile_set_number(stage->profile, "bowling.best", yours);
        result = STRINGS_FORMAT(stage->strings, "bowling.new_best",
                                TEXT_ARGUMENT("result", result.text));
    }
    if (yours > theirs) {
        mixer_play(stage->mixer, "win_medium");
        journal_count(stage, "bowling.win");
    }
    journal_best(stage, "bowling.score", yours);
    journal_play_with(stage, regular_id(match->lane->bowlers[1]));
    lounge_react(stage, yours != theirs);
    table_finish(&match->table, result.text);
}

static void next_throw(match_t *match)
{
    lane_t *lane = match->lane;
    int bowler = bowling_turn(lane->cards);
    if (bowler < 0) {
        finish(match);
    } else if (bowler == 0) {
        match->is_hurried = false;
        lane->taken_kg = match->kilograms;
        lane->is_ball_held = true;
        match_go(match, MATCH_RAISE);
    } else {
        match->shot = bowling_bot_throw(match->grade, lane->standing, match->table.stage->outcomes);
        lane->taken_kg = match->shot.kilograms;
        match_go(match, MATCH_RIVAL);
        lounge_bowl(match->table.stage, USUAL_TEMPO * steps_now(match));
    }
}

int64_t match_begin(void *state, stage_t *stage)
{
    (void)stage;
    match_t *match = state;
    lane_start_game(match->lane, LANE_PLAYER, lounge_opponent(match->grade));
    match->shows_sheet = false;
    match->verdict_ms = LONGEST_VERDICT_MS;
    next_throw(match);
    return 0;
}

static void open_gate(match_t *match, match_step_t step, int ideal_ms, int error_ms)
{
    match->gate_pace =
        (int)talisman_lessen(match->table.stage->profile, TALISMAN_WATCH, TALISMAN_WHOLE);
    match->adviser_ms = ideal_ms * TALISMAN_WHOLE / match->gate_pace +
                        random_bell(match->table.stage->outcomes, error_ms);
    match_go(match, step);
}

int match_gate_ms(const match_t *match, int elapsed_ms)
{
    return (int)((int64_t)elapsed_ms * match->gate_pace / TALISMAN_WHOLE);
}

static void release(match_t *match)
{
    lane_throw(match->lane, match->shot);
    match->at_release = *match->lane;
    match_go(match, MATCH_ROLL);
}

static void start_machinery(match_t *match)
{
    match_go(match, match->lane->phase == LANE_RESETTING ? MATCH_RESET : MATCH_RETURN);
}

// The solver is exact, so the same throw is simply made again.
static void start_replay(match_t *match)
{
    match->at_count = *match->lane;
    *match->lane = match->at_release;
    while (match->lane->deck.ball.at.z < REPLAY_FROM) {
        lane_tick(match->lane);
    }
    match->lane->has_crashed = false;
    match_go(match, MATCH_REPLAY);
}

static void end_replay(match_t *match)
{
    *match->lane = match->at_count;
    start_machinery(match);
}

static void judge_roll(match_t *match)
{
    stage_t *stage = match->table.stage;
    const lane_t *lane = match->lane;
    bool is_good = lane_roll_is_good(&lane->last);
    match->verdict_ms = 0;
    lounge_react(stage, is_good);
    if (is_good) {
        lane_applaud(lane, stage->mixer);
    }
    if (is_players_roll(match) && (lane->last.mark == 'X' || lane->last.mark == '/')) {
        journal_count(stage, lane->last.mark == 'X' ? "bowling.strike" : "bowling.spare");
    }
    if (is_players_roll(match) && lane->last.mark == 'X' && !match->is_fast && !match->is_hurried) {
        start_replay(match);
    } else {
        start_machinery(match);
    }
}

static void congratulate(match_t *match)
{
    stage_t *stage = match->table.stage;
    lounge_react(stage, true);
    if (match->lane->last.mark == 'X') {
        char key[KEY_CAPACITY];
        snprintf(key, sizeof key, "opponents.%s.praise.%d", regular_id(match->lane->bowlers[1]),
                 match->praise_count++ % PRAISE_LINES + 1);
        vector_t head = {alley_return_offset(match->lane->index), TABLE_FACE_ABOVE_FEET,
                         RIVAL_WAITS_AT};
        table_say_at(&match->table, head, strings_get(stage->strings, key));
    }
}

static void run_lane(match_t *match)
{
    lane_t *lane = match->lane;
    lane_phase_t before = lane->phase;
    lane_event_t event = lane_tick(lane);
    if (event == LANE_COUNTED) {
        judge_roll(match);
    } else if (event == LANE_RETURNED) {
        next_throw(match);
    } else if (lane->phase != before) {
        start_machinery(match);
    } else if (lane->phase == LANE_ROLLING) {
        match->jolt_ms = lane->deck.ball_energy >= JOLT_ENERGY ? JOLT_MS : match->jolt_ms;
    } else if (match_is_glancing(match) && lane->phase_ms == GLANCE_FROM_MS) {
        congratulate(match);
    }
    if (event == LANE_NOTHING && (lane->phase == LANE_ROLLING || steps_now(match) == 1)) {
        lane_sound(lane, match->table.stage->mixer);
    }
}

static void run_replay(match_t *match)
{
    if (match->table.step_ms >= REPLAY_MS) {
        end_replay(match);
    } else if (match->table.step_ms % (REPLAY_SLOWNESS * TICK_MS) == 0) {
        pin_deck_step(&match->lane->deck);
        lane_sound(match->lane, match->table.stage->mixer);
    }
}

static void advance(match_t *match)
{
    int step_ms = match->table.step_ms;
    match->verdict_ms = min_int(match->verdict_ms + TICK_MS, LONGEST_VERDICT_MS);
    match->jolt_ms = max_int(match->jolt_ms - TICK_MS, 0);
    switch ((match_step_t)match->table.step) {
    case MATCH_RAISE:
        if (step_ms >= RAISE_MS) {
            int32_t target = bowling_target(match->lane->standing, match->hook).x;
            open_gate(match, MATCH_AIM, gate_time_of(target), ADVISER_AIM_ERROR_MS);
        }
        break;
    case MATCH_SWING:
    case MATCH_RIVAL:
        match->lane->is_ball_held |= step_ms >= LOUNGE_PICK_UP_MS;
        if (step_ms >= (match->table.step == MATCH_SWING ? SWING_MS : LOUNGE_RELEASE_MS)) {
            release(match);
        }
        break;
    case MATCH_REPLAY:
        run_replay(match);
        break;
    case MATCH_ROLL:
    case MATCH_RESET:
    case MATCH_RETURN:
        run_lane(match);
        break;
    default:
        break;
    }
}

void match_play(void *state, stage_t *stage)
{
    match_t *match = state;
    table_t *table = &match->table;
    int steps = match->shows_sheet ? 0 : steps_now(match);
    table->step_ms -= TICK_MS; // The kit has counted one step, and here there may be none or many.
    lounge_set_tempo(stage, USUAL_TEMPO * steps);
    for (int step = 0; step < min_int(steps, steps_now(match)); step++) {
        if (table->phase == TABLE_DECIDING) {
            table->step_ms += TICK_MS;
            advance(match);
        }
    }
}

void match_press(match_t *match)
{
    stage_t *stage = match->table.stage;
    int elapsed_ms = match_gate_ms(match, match->table.step_ms + stage->since_tick_us / 1000);
    switch ((match_step_t)match->table.step) {
    case MATCH_CHOOSE:
        next_throw(match);
        break;
    case MATCH_AIM:
        match->arrow = gate_arrow(elapsed_ms);
        match->shot = match_line(match, match->arrow);
        open_gate(match, MATCH_POWER, POWER_RISE_MS * MARKED_POWER / FULL_POWER,
                  ADVISER_POWER_ERROR_MS);
        break;
    case MATCH_POWER:
        match->shot.power = gate_power(elapsed_ms);
        match_go(match, MATCH_SWING);
        break;
    case MATCH_REPLAY:
        end_replay(match);
        break;
    case MATCH_RIVAL:
    case MATCH_RESET:
    case MATCH_RETURN:
        match->is_hurried = true;
        lane_hush(match->lane, stage->mixer);
        break;
    default:
        match->is_hurried |= match_is_in(match, MATCH_ROLL) && !is_players_roll(match);
    }
}
