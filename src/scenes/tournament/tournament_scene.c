// What the tournament tells the table kit. The stake is the entry; the chips on the cloth are the
// tournament's own, and never reach the bank.
#include "scenes/tournament/tournament_scene.h"

#include <stdio.h>

#include "scenes/tournament/contest.h"

enum { GOLD_RANK = 3, CLOCK_PERIOD_MS = ANGLE_TURN };

static void load(void *state, stage_t *stage, closeup_t *closeup)
{
    contest_t *contest = state;
    contest->sitting.format = &TOURNAMENT_FORMAT;
    sitting_load(state, stage, closeup);
    contest->display = closeup_material(closeup, "display");
    closeup_borrow(closeup, TOURNAMENT_ID);
    trophy_load(closeup, contest->cups);
    mixer_load(stage->mixer, "tournament_bell");
}

static void enter(void *state, stage_t *stage)
{
    contest_t *contest = state;
    sitting_t *sitting = &contest->sitting;
    cards_clear(&sitting->cards);
    opponents_open(&sitting->opponents, &sitting->table, "cards");
    rounds_clear_table(contest);
    closeup_go_to(sitting->table.closeup, "wide", 0);
    record_conclude_aloud(stage);
    if (record_load(stage->profile, &contest->field)) {
        rounds_take_seats(contest);
    }
}

static void leave(void *state, stage_t *stage)
{
    (void)stage;
    contest_t *contest = state;
    rounds_leave(contest);
    final_audience_dismiss(contest);
    opponents_dismiss_all(&contest->sitting.opponents);
}

static table_stake_t list_entry(int index)
{
    return index < TOURNAMENT_FINAL ? (table_stake_t){tournament_entry((tournament_kind_t)index),
                                                      index == TOURNAMENT_GOLD ? GOLD_RANK : 0}
                                    : (table_stake_t){0, 0};
}

static int64_t begin(void *state, stage_t *stage)
{
    (void)stage;
    rounds_begin(state, rounds_chosen_kind(state));
    return 0;
}

static void play(void *state, stage_t *stage)
{
    contest_t *contest = state;
    if (sitting_is_at(&contest->sitting, STEP_INTERLUDE)) {
        interlude_play(contest);
    } else {
        course_play(state, stage);
    }
}

static void tick(void *state, stage_t *stage)
{
    contest_t *contest = state;
    sitting_tick(state, stage);
    rounds_tick(contest);
    final_audience_tick(contest);
    contest->clock_ms = (contest->clock_ms + TICK_MS) % CLOCK_PERIOD_MS;
    if (contest_is_in(contest, INTERLUDE_SPEECH)) {
        contest->talk.open_ms = min_int(contest->talk.open_ms + TICK_MS, INT32_MAX / 2);
        contest->talk.elapsed_ms = min_int(contest->talk.elapsed_ms + TICK_MS, INT32_MAX / 2);
    }
}

static const char *leaving_warning(const void *state)
{
    if (!sitting_leaving_warning(state)) {
        return NULL;
    }
    return sitting_seat(state, PLAYER_CHAIR)->stack == 0 ? "tournament.leaving_all_in"
                                                         : "tournament.leaving";
}

static void describe_stake(const void *state, const char **caption, int64_t *chips)
{
    const sitting_t *sitting = state;
    sitting_describe_stake(state, caption, chips);
    *caption = contest_is_on(state) ? *caption : table_text(&sitting->table, "entry");
}

static void dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    sitting_dress(state, stage, props);
    contest_paint_board(state);
    trophy_dress(state, props);
}

static void draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const contest_t *contest = state;
    if (!contest->sitting.table.is_bare) {
        sitting_draw(state, stage, canvas);
    } else if (stage->overlay == OVERLAY_NONE && contest->interlude == INTERLUDE_SPEECH) {
        hall_talk_draw(&contest->talk, stage, canvas, contest->talk.speaker);
    } else if (stage->overlay == OVERLAY_NONE && contest->interlude == INTERLUDE_CUP) {
        trophy_draw_presentation(contest, canvas);
    }
}

static void help(const void *state, const stage_t *stage, help_page_t *page)
{
    const table_t *table = state;
    sitting_help_with_hands(state, stage, page);
    help_add_key(page, KEY_C, table_text(table, "key.resign"));
    help_add_key(page, KEY_B, table_text(table, "key.final"));
}

static void inspect_chair(const contest_t *contest, inspector_t *inspector, int chair)
{
    const tournament_t *standings = &contest->field.standings;
    char name[POKER_KEY_CAPACITY];
    snprintf(name, sizeof name, TOURNAMENT_ID ".stack%d", chair + 1);
    inspect_number(inspector, name, standings->stacks[chair]);
    snprintf(name, sizeof name, TOURNAMENT_ID ".rival%d", chair + 1);
    bool is_there = chair != PLAYER_CHAIR && standings->stacks[chair] > 0;
    inspect_word(inspector, name, is_there ? regular_id(contest->field.rivals[chair]) : "none");
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    static const char *const kinds[TOURNAMENT_KIND_COUNT] = {"bronze", "silver", "gold", "final"};
    static const char *const interludes[INTERLUDE_COUNT] = {"arrival", "entrance", "speech",
                                                            "verdict", "cup"};
    const contest_t *contest = state;
    const tournament_t *standings = &contest->field.standings;
    bool is_on = contest_is_on(contest);
    int left = is_on ? tournament_players_left(standings) : 0;
    int cups = 0;
    for (int kind = 0; kind < TOURNAMENT_KIND_COUNT; kind++) {
        cups += record_cups(stage->profile, (tournament_kind_t)kind);
    }
    sitting_inspect(state, stage, inspector);
    inspect_word(inspector, "tournament.kind", is_on ? kinds[standings->kind] : "none");
    inspect_word(inspector, "tournament.interlude",
                 sitting_is_at(state, STEP_INTERLUDE) ? interludes[contest->interlude] : "none");
    inspect_number(inspector, "tournament.hands", standings->hands);
    inspect_number(inspector, "tournament.level", tournament_level(standings));
    inspect_number(inspector, "tournament.players", left);
    inspect_number(inspector, "tournament.button", left > 1 ? tournament_button(standings) + 1 : 0);
    inspect_number(inspector, "tournament.place", contest_place(contest));
    inspect_number(inspector, "tournament.cups", cups);
    for (int chair = 0; chair < POKER_MOST_SEATS; chair++) {
        inspect_chair(contest, inspector, chair);
    }
}

static const table_game_t TOURNAMENT = {
    .id = TOURNAMENT_ID,
    .set = "tournament_table",
    .dealer = "stud", // It is played at his table.
    .step_names = SITTING_STEP_NAMES,
    .result_x = SITTING_RESULT_X,
    .result_y = SITTING_RESULT_Y,
    .has_own_chips = true,
    .has_low_advice = true,
    .list_stake = list_entry,
    .load = load,
    .enter = enter,
    .exit = leave,
    .describe_stake = describe_stake,
    .check = choices_check,
    .begin = begin,
    .play = play,
    .tick = tick,
    .list_controls = choices_list,
    .submit = choices_submit,
    .input = controls_input,
    .advise = choices_advise,
    .explain = moves_explain,
    .leaving_warning = leaving_warning,
    .dress = dress,
    .draw = draw,
    .help = help,
    .inspect = inspect,
};

const scene_t tournament_scene = TABLE_SCENE_WITH(
    contest_t, &TOURNAMENT, .notice_lane = TABLE_LOW_NOTICE_LANE, .is_crowded = true);
