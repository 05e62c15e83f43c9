// A run at the Hook, paid or free. The whole of it is a decision to the table kit, so that a press
// between two checks is simply ignored.
#include "scenes/skillcheck/skillcheck_scene.h"

#include "bots/skillcheck_player.h"
#include "scenes/journal/events.h"
#include "scenes/skillcheck/winch.h"

enum { WARN_MS = WINCH_BELL_MS + 500, VERDICT_MS = 400, PRACTICE_VERDICT_MS = 800 };
enum { FALL_MS = 1200, LAND_MS = 900, US_PER_TICK = TICK_MS * US_PER_MS };
enum { LEAST_LAG_MS = -50, MOST_LAG_MS = 200, FEWEST_PRESSES_TO_CALIBRATE = 5, TENTHS = 10 };

#define LAG_KEY "skillcheck.lag_ms"

static const char *const STEP_NAMES[] = {"warn", "sweep", "verdict", "fall", "land"};
static const int QUOTED_DEVIATIONS_MS[] = {20, 25, 30};

panel_t winch_panel(const winch_t *winch)
{
    const table_t *table = &winch->table;
    bool is_idle = table->phase == TABLE_BETTING;
    panel_t panel = {.count = 0};
    panel_add_stake_steps(&panel, table);
    panel_add(&panel,
              (panel_button_t){"play", KEY_NONE, TABLE_MOVE_PLAY, 0, panel_play_lamp(table)});
    lamp_t practising = table->is_practice ? LAMP_BRIGHT : LAMP_OFF;
    panel_add(&panel, (panel_button_t){"practice", KEY_P, TABLE_MOVE_PRACTISE, 0,
                                       is_idle ? LAMP_ON : practising});
    panel_add(&panel, (panel_button_t){"calibrate", KEY_C, WINCH_MOVE_CALIBRATE, 0,
                                       winch->can_calibrate ? LAMP_BLINKING : LAMP_OFF});
    panel_add(&panel, (panel_button_t){"hit", is_idle ? KEY_NONE : KEY_SPACE, WINCH_MOVE_HIT, 0,
                                       winch_is_in(winch, WINCH_SWEEP) ? LAMP_BRIGHT : LAMP_ON});
    return panel;
}

static void enter(void *state, stage_t *stage)
{
    winch_t *winch = state;
    int64_t lag_ms = profile_number(stage->profile, LAG_KEY, 0);
    winch->lag_ms = lag_ms >= LEAST_LAG_MS && lag_ms <= MOST_LAG_MS ? (int)lag_ms : 0;
    winch->run = (skillcheck_run_t){.count = 0};
    winch->can_calibrate = winch->has_calibrated = false;
}

static void prepare_check(winch_t *winch, stage_t *stage)
{
    winch->target_ms = skillcheck_draw_target(stage->outcomes);
    winch->stand_in_error_us = skillcheck_player_error_us(stage->outcomes);
    table_await(&winch->table, WINCH_WARN);
}

static int64_t begin(void *state, stage_t *stage)
{
    winch_t *winch = state;
    enter(winch, stage);
    winch->last_tick = stage->tick;
    prepare_check(winch, stage);
    return 0;
}

// How late a press would be, so far into the present tick.
static int error_us_at(const winch_t *winch, int since_tick_us)
{
    return (winch->table.step_ms - winch->lag_ms - winch->target_ms) * US_PER_MS + since_tick_us;
}

static void judge(winch_t *winch, int error_us, bool was_pressed)
{
    static const char *const SOUNDS[] = {"hook_miss", "hook_good", "hook_great"};
    table_t *table = &winch->table;
    int check = winch->run.count++;
    skillcheck_grade_t grade = was_pressed ? skillcheck_grade(check, error_us) : SKILLCHECK_MISS;
    winch->run.grades[check] = grade;
    winch->errors_us[check] = error_us;
    winch->was_pressed[check] = was_pressed;
    if (winch->run.count == SKILLCHECK_CHECKS) {
        table_set_leaving(table, skillcheck_payout(&winch->run, table_bet(table, 0)));
    }
    bool falls = grade == SKILLCHECK_MISS && !table->is_practice;
    mixer_play(table->stage->mixer, falls ? "hook_plunge" : SOUNDS[grade]);
    if (grade != SKILLCHECK_MISS) {
        mixer_play(table->stage->mixer, "hook_hoist");
    }
    table_await(table, falls ? WINCH_FALL : WINCH_VERDICT);
}

// Sorts the errors of the checks that were pressed, and returns how many there are.
static int sorted_errors(const winch_t *winch, int errors_us[SKILLCHECK_CHECKS])
{
    int count = 0;
    for (int check = 0; check < winch->run.count; check++) {
        if (winch->was_pressed[check]) {
            int place = count++;
            for (; place > 0 && errors_us[place - 1] > winch->errors_us[check]; place--) {
                errors_us[place] = errors_us[place - 1];
            }
            errors_us[place] = winch->errors_us[check];
        }
    }
    return count;
}

int winch_usual_error_ms(const winch_t *winch)
{
    int errors_us[SKILLCHECK_CHECKS];
    int count = sorted_errors(winch, errors_us);
    return count > 0 ? (errors_us[(count - 1) / 2] + errors_us[count / 2]) / 2 / US_PER_MS : 0;
}

static void finish(winch_t *winch)
{
    table_t *table = &winch->table;
    const char *key = winch_is_in(winch, WINCH_FALL) ? "skillcheck.dropped" : "skillcheck.landed";
    if (table->is_practice) {
        int errors_us[SKILLCHECK_CHECKS];
        winch->can_calibrate = sorted_errors(winch, errors_us) >= FEWEST_PRESSES_TO_CALIBRATE;
        key = "skillcheck.practised";
    }
    phrase_t headline =
        STRINGS_FORMAT(table->stage->strings, key, NUMBER_ARGUMENT("check", winch->run.count),
                       NUMBER_ARGUMENT("greats", skillcheck_count(&winch->run, SKILLCHECK_GREAT)),
                       NUMBER_ARGUMENT("misses", skillcheck_count(&winch->run, SKILLCHECK_MISS)));
    if (skillcheck_payout(&winch->run, table_bet(table, 0)) > 0) {
        journal_count(table->stage, "skillcheck.landed");
    }
    table_settle_bet(table, 0, skillcheck_payout(&winch->run, table_bet(table, 0)));
    table_finish(table, headline.text);
}

// After a pause the check starts afresh, unless the needle has already reached the zone: that
// would turn the pause key into a second try.
static void resume(winch_t *winch)
{
    int zone_us = skillcheck_good_ms(winch->run.count) * US_PER_MS;
    if (winch_is_in(winch, WINCH_WARN) ||
        (winch_is_in(winch, WINCH_SWEEP) && error_us_at(winch, 0) < -zone_us)) {
        table_await(&winch->table, WINCH_WARN);
    }
}

static void play(void *state, stage_t *stage)
{
    winch_t *winch = state;
    table_t *table = &winch->table;
    if (stage->tick > winch->last_tick + 1) {
        resume(winch);
    }
    winch->last_tick = stage->tick;
    switch ((winch_step_t)table->step) {
    case WINCH_WARN:
        if (table->step_ms == WINCH_BELL_MS) {
            mixer_play(stage->mixer, "hook_warning");
        } else if (table->step_ms >= WARN_MS) {
            table_await(table, WINCH_SWEEP);
        }
        break;
    case WINCH_SWEEP:
        if (table->step_ms >= SKILLCHECK_TURN_MS + max_int(winch->lag_ms, 0)) {
            judge(winch, (SKILLCHECK_TURN_MS - winch->target_ms) * US_PER_MS, false);
        }
        break;
    case WINCH_VERDICT:
        if (table->step_ms < (table->is_practice ? PRACTICE_VERDICT_MS : VERDICT_MS)) {
            break;
        }
        if (winch->run.count < SKILLCHECK_CHECKS) {
            prepare_check(winch, stage);
        } else {
            table_await(table, WINCH_LAND);
        }
        break;
    default:
        if (table->step_ms >= (table->step == WINCH_FALL ? FALL_MS : LAND_MS)) {
            finish(winch);
        }
    }
}

static refusal_t calibrate(winch_t *winch, stage_t *stage)
{
    if (!winch->can_calibrate) {
        return "skillcheck.practise_first";
    }
    winch->lag_ms =
        clamp_int(winch->lag_ms + winch_usual_error_ms(winch), LEAST_LAG_MS, MOST_LAG_MS);
    profile_set_number(stage->profile, LAG_KEY, winch->lag_ms);
    winch->can_calibrate = false;
    winch->has_calibrated = true;
    return NULL;
}

static refusal_t submit(void *state, stage_t *stage, move_t move)
{
    winch_t *winch = state;
    if (move.kind == WINCH_MOVE_CALIBRATE) {
        return calibrate(winch, stage);
    }
    if (winch_is_in(winch, WINCH_SWEEP)) {
        judge(winch, error_us_at(winch, stage->since_tick_us + (int)move.amount), true);
    }
    return winch->table.phase == TABLE_BETTING ? "skillcheck.start_first" : NULL;
}

// Only `autoplay` asks: it presses when its stand-in would.
static advice_t advise(const void *state, const stage_t *stage, move_t *move)
{
    (void)stage;
    const winch_t *winch = state;
    if (winch->table.phase == TABLE_BETTING) {
        return ADVICE_READY;
    }
    int wait_us = winch->stand_in_error_us - error_us_at(winch, 0);
    *move = (move_t){WINCH_MOVE_HIT, 0, max_int(wait_us, 0)};
    return winch_is_in(winch, WINCH_SWEEP) && wait_us < US_PER_TICK ? ADVICE_READY : ADVICE_WAIT;
}

static const char *leaving_warning(const void *state)
{
    const winch_t *winch = state;
    bool is_decided = winch->run.count == SKILLCHECK_CHECKS || winch_is_in(winch, WINCH_FALL);
    return is_decided ? NULL : "skillcheck.leaving";
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    (void)stage;
    const winch_t *winch = state;
    panel_t panel = winch_panel(winch);
    panel_list_controls(&panel, &winch->table, list);
    if (winch->table.phase == TABLE_DECIDING) { // The pointer can stay where the eyes are.
        table_add_area(&winch->table, list, "dial", KEY_NONE, WINCH_MOVE_HIT, 0)->is_cell = true;
    }
}

static void help(const void *state, const stage_t *stage, help_page_t *page)
{
    const table_t *table = &((const winch_t *)state)->table;
    int most = SKILLCHECK_CHECKS;
    for (int prize = SKILLCHECK_PRIZES - 1; prize >= 0; prize--) {
        int fewest = skillcheck_prizes[prize].fewest_greats;
        int tenths = skillcheck_prizes[prize].tenths;
        phrase_t label = STRINGS_FORMAT(
            stage->strings, fewest < most ? "skillcheck.range" : "skillcheck.exactly",
            NUMBER_ARGUMENT("fewest", fewest), NUMBER_ARGUMENT("most", most));
        phrase_t times = tenths % TENTHS ? strings_decimal(stage->strings, tenths, 1)
                                         : strings_number(stage->strings, tenths / TENTHS);
        char pays[HELP_CELL_CAPACITY] = "×";
        utf8_append(pays, sizeof pays, times.text);
        help_add_row(page, label.text, "", pays);
        most = fewest - 1;
    }
    phrase_t line = {""};
    utf8_copy(line.text, sizeof line.text, table_text(table, "return"));
    for (int index = 0; index < COUNT_OF(QUOTED_DEVIATIONS_MS); index++) {
        phrase_t share = table_percent(table, skillcheck_return(QUOTED_DEVIATIONS_MS[index]));
        phrase_t part = STRINGS_FORMAT(stage->strings, "skillcheck.return_at",
                                       NUMBER_ARGUMENT("ms", QUOTED_DEVIATIONS_MS[index]),
                                       TEXT_ARGUMENT("return", share.text));
        utf8_append(line.text, sizeof line.text, index > 0 ? "; " : " ");
        utf8_append(line.text, sizeof line.text, part.text);
    }
    help_set_return(page, line.text);
    help_add_key(page, KEY_C, table_text(table, "key.calibrate"));
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const winch_t *winch = state;
    int last = max_int(winch->run.count - 1, 0);
    inspect_number(inspector, "skillcheck.checks", winch->run.count);
    inspect_number(inspector, "skillcheck.greats", skillcheck_count(&winch->run, SKILLCHECK_GREAT));
    inspect_number(inspector, "skillcheck.misses", skillcheck_count(&winch->run, SKILLCHECK_MISS));
    inspect_number(inspector, "skillcheck.target_ms", winch->target_ms);
    inspect_number(inspector, "skillcheck.error_us", winch->errors_us[last]);
    inspect_number(inspector, LAG_KEY, winch->lag_ms);
    inspect_state(inspector, "skillcheck.target_ms", winch->target_ms);
    for (int check = 0; check < winch->run.count; check++) {
        inspect_state(inspector, "skillcheck.error_us", winch->errors_us[check]);
    }
}

static const table_game_t SKILLCHECK = {
    .id = "skillcheck",
    .lowest = SKILLCHECK_LOWEST_STAKE,
    .highest = SKILLCHECK_HIGHEST_STAKE,
    .has_practice = true,
    .is_dexterity = true,
    .is_cabinet = true,
    .step_names = STEP_NAMES,
    .load = winch_load_art,
    .enter = enter,
    .begin = begin,
    .play = play,
    .list_controls = list_controls,
    .submit = submit,
    .advise = advise,
    .leaving_warning = leaving_warning,
    .dress = winch_dress,
    .draw = winch_draw,
    .help = help,
    .inspect = inspect,
};

const scene_t skillcheck_scene = TABLE_SCENE(winch_t, &SKILLCHECK);
