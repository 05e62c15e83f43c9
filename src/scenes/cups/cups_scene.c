// A round with the hustler: he covers the ball, shuffles, talks all the while, and lifts the pick.
#include "scenes/cups/cups_scene.h"

#include <stdio.h>

#include "bots/cups_watcher.h"
#include "scenes/cups/cups.h"

enum { MOVE_PICK };
enum { LOOK_MS = 900, TALK_MS = 1500, NAG_MS = 9000, PAN_PER_PLACE = 22 };
enum { LINES_OF_A_KIND = 4, NAME_CAPACITY = 24, MOST_WINS = 9999, NERVOUS_WINS = 3 };
// Of the glide: by then the set, which has his forearms, is shown.
enum { LEANS_FROM = FIXED_ONE * 2 / 3 };
#define HUSTLER "cups"
#define WINS_KEY "cups.wins"

static const char *const STEP_NAMES[] = {"cover", "shuffle", "pick", "reveal"};

// One of the strings cups.KIND.1 and so on, never the same number twice running.
static void speak(cups_t *cups, stage_t *stage, const char *kind, const char *face)
{
    int skip = random_between(stage->cosmetics, 1, LINES_OF_A_KIND - 1);
    cups->last_line = (cups->last_line + skip) % LINES_OF_A_KIND;
    char name[NAME_CAPACITY];
    snprintf(name, sizeof name, "%s.%d", kind, cups->last_line + 1);
    table_say(&cups->table, table_text(&cups->table, name));
    if (cups->is_leaning) {
        cast_repeat(world_cast(stage->world), HUSTLER, face);
    }
    cups->face_ms = TALK_MS;
}

static void enter(void *state, stage_t *stage)
{
    cups_t *cups = state;
    int64_t wins = profile_number(stage->profile, WINS_KEY, 0);
    cups->wins_in_a_row = wins < 0 || wins > MOST_WINS ? 0 : (int)wins;
    cups->routine = routine_at_rest();
    cups->face_ms = cups->leaning_ms = 0;
}

static void leave(void *state, stage_t *stage)
{
    ((cups_t *)state)->is_leaning = false;
    cast_repeat(world_cast(stage->world), HUSTLER, NULL);
}

static void tick(void *state, stage_t *stage)
{
    cups_t *cups = state;
    cups->leaning_ms = min_int(cups->leaning_ms + cups->is_leaning * TICK_MS, UNCLASP_MS);
    if (!cups->is_leaning) {
        cups->is_leaning = world_glide_progress(stage->world) >= LEANS_FROM;
        if (cups->is_leaning) {
            speak(cups, stage, "greet", "lean_talk");
        }
    } else if (cups->face_ms > 0 && (cups->face_ms -= TICK_MS) <= 0) {
        cast_repeat(world_cast(stage->world), HUSTLER, "lean");
    }
}

static int64_t begin(void *state, stage_t *stage)
{
    cups_t *cups = state;
    cups_round_t round = cups_begin(table_bet(&cups->table, 0), cups->wins_in_a_row,
                                    cups_ball(&cups->routine.round), stage->outcomes);
    cups->routine = routine_after(&cups->routine, round);
    cups->believed_place = cups_watch(&round, stage->outcomes);
    // A round that is never finished is a loss, and ends the run like one.
    profile_set_number(stage->profile, WINS_KEY, 0);
    speak(cups, stage, "start", "lean_talk");
    table_look(&cups->table, "watch", LOOK_MS);
    return cups_payout(&round);
}

static void sound_at(mixer_t *mixer, const char *name, int left_place, int right_place)
{
    int pan = (left_place + right_place - (CUPS_COUNT - 1)) * PAN_PER_PLACE / 2;
    mixer_play_as(mixer, name, (playback_t){.pan_percent = pan});
}

// Whether `play` is at the first tick that is not before this moment.
static bool has_just_reached(const table_t *table, int moment_ms)
{
    return table->step_ms >= moment_ms && table->step_ms < moment_ms + TICK_MS;
}

static void sound_routine(const cups_t *cups, mixer_t *mixer)
{
    const table_t *table = &cups->table;
    const cups_round_t *round = &cups->routine.round;
    for (int place = 0; place < CUPS_COUNT; place++) {
        int start = routine_carry_start(&cups->routine, (routine_step_t)table->step, place);
        if (start >= 0 && has_just_reached(table, start + CARRY_GRAB_MS)) {
            sound_at(mixer, "cups_lift", place, place);
        } else if (start >= 0 && has_just_reached(table, start + CARRY_SET_MS)) {
            sound_at(mixer, "cups_set", place, place);
        }
    }
    int first_slide = SHUFFLE_LEAD_MS + round->swap_ms * SWAP_REACH_PERCENT / 100;
    for (int index = 0; index < CUPS_SWAPS && table->step == ROUTINE_SHUFFLE; index++) {
        if (has_just_reached(table, first_slide + index * round->swap_ms)) {
            sound_at(mixer, "cups_slide", round->swaps[index].in_front, round->swaps[index].behind);
        }
    }
}

static void settle(cups_t *cups, stage_t *stage)
{
    table_t *table = &cups->table;
    int64_t payout = cups_payout(&cups->routine.round);
    if (payout > 0) {
        speak(cups, stage, cups->wins_in_a_row < NERVOUS_WINS ? "pay" : "sweat", "lean_lose");
    } else {
        speak(cups, stage, "gloat", "lean_win");
    }
    table_settle_bet(table, 0, payout);
    table_finish(table, table_text(table, payout > 0 ? "won" : "lost"));
    table_look(table, "seat", LOOK_MS);
}

static void play(void *state, stage_t *stage)
{
    cups_t *cups = state;
    table_t *table = &cups->table;
    sound_routine(cups, stage->mixer);
    if (table->step == ROUTINE_PICK) {
        if (has_just_reached(table, NAG_MS)) {
            speak(cups, stage, "nag", "lean_talk");
        }
        return;
    }
    if (table->step_ms < routine_duration(&cups->routine, (routine_step_t)table->step)) {
        return;
    }
    if (table->step == ROUTINE_COVER) {
        table_go(table, ROUTINE_SHUFFLE);
    } else if (table->step == ROUTINE_SHUFFLE) {
        speak(cups, stage, "ask", "lean_talk");
        table_await(table, ROUTINE_PICK);
    } else {
        settle(cups, stage);
    }
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    static const scan_code_t DIGITS[CUPS_COUNT] = {KEY_1, KEY_1 + 1, KEY_1 + 2};
    static const scan_code_t ARROWS[CUPS_COUNT] = {KEY_LEFT, KEY_DOWN, KEY_RIGHT};
    (void)stage;
    const table_t *table = state;
    for (int place = 0; place < CUPS_COUNT && table->phase == TABLE_DECIDING; place++) {
        table_add_area(table, list, cups_place_name(place), DIGITS[place], MOVE_PICK, place)
            ->other_key = ARROWS[place];
    }
}

static refusal_t submit(void *state, stage_t *stage, move_t move)
{
    cups_t *cups = state;
    if (cups->table.phase != TABLE_DECIDING || move.kind != MOVE_PICK ||
        !cups_pick(&cups->routine.round, move.target)) {
        return "cups.not_now";
    }
    int64_t payout = cups_payout(&cups->routine.round);
    table_set_leaving(&cups->table, payout);
    cups->wins_in_a_row = payout > 0 ? min_int(cups->wins_in_a_row + 1, MOST_WINS) : 0;
    profile_set_number(stage->profile, WINS_KEY, cups->wins_in_a_row);
    table_go(&cups->table, ROUTINE_REVEAL);
    return NULL;
}

static advice_t advise(const void *state, const stage_t *stage, move_t *move)
{
    (void)stage;
    const cups_t *cups = state;
    if (cups->table.phase == TABLE_DECIDING) {
        *move = (move_t){.kind = MOVE_PICK, .target = cups->believed_place};
    }
    return ADVICE_READY;
}

static const char *leaving_warning(const void *state)
{
    const table_t *table = state;
    return table->step == ROUTINE_REVEAL ? NULL : "cups.leaving";
}

static void help(const void *state, const stage_t *stage, help_page_t *page)
{
    const table_t *table = state;
    static const int STAKES[] = {CUPS_LOWEST_STAKE, 20, 50, CUPS_HIGHEST_STAKE};
    int wins = ((const cups_t *)state)->wins_in_a_row;
    for (int row = 0; row < COUNT_OF(STAKES); row++) {
        phrase_t label =
            STRINGS_FORMAT(stage->strings, "cups.row.won", NUMBER_ARGUMENT("stake", STAKES[row]));
        phrase_t swap = STRINGS_FORMAT(stage->strings, "cups.row.swap",
                                       NUMBER_ARGUMENT("ms", cups_swap_ms(STAKES[row], wins)));
        help_add_row(page, label.text, swap.text, table_text(table, "row.prize"));
    }
    phrase_t blind = table_percent(table, cups_blind_return());
    help_set_return(
        page,
        STRINGS_FORMAT(stage->strings, "cups.return", TEXT_ARGUMENT("share", blind.text)).text);
    help_key_t *keys = help_add_key(page, KEY_1, table_text(table, "key.pick"));
    keys->keys[1] = KEY_1 + 1;
    keys->keys[2] = KEY_1 + 2;
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const cups_t *cups = state;
    const cups_round_t *round = &cups->routine.round;
    bool is_hidden = round->pick == CUPS_NO_PICK;
    inspect_word(inspector, "cups.ball", is_hidden ? "hidden" : cups_place_name(cups_ball(round)));
    inspect_number(inspector, "cups.swap_ms", round->swap_ms);
    inspect_number(inspector, "cups.wins", cups->wins_in_a_row);
    inspect_state(inspector, "ball", cups_ball(round));
    inspect_state(inspector, "pick", round->pick);
    inspect_state(inspector, "wins", cups->wins_in_a_row);
}

static const table_game_t CUPS = {
    .id = "cups",
    .dealer = HUSTLER,
    .lowest = CUPS_LOWEST_STAKE,
    .highest = CUPS_HIGHEST_STAKE,
    .is_dexterity = true,
    .step_names = STEP_NAMES,
    .load = cups_load,
    .enter = enter,
    .exit = leave,
    .shows_stake = true,
    .begin = begin,
    .play = play,
    .tick = tick,
    .list_controls = list_controls,
    .submit = submit,
    .advise = advise,
    .leaving_warning = leaving_warning,
    .dress = cups_dress,
    .draw = cups_draw,
    .help = help,
    .inspect = inspect,
};

const scene_t cups_scene = TABLE_SCENE_WITH(cups_t, &CUPS, .notice_lane = TABLE_LOW_NOTICE_LANE);
