// The domino table's company, stakes, help page and script values.
#include "scenes/dominoes/dominoes_scene.h"

#include "scenes/dominoes/yard.h"

#define GRADE_NAME "dominoes.grade"
#define ONE_DEAL_NAME "dominoes.one_deal"

enum { GLIDE_MS = 500 };

static void load(void *state, stage_t *stage, closeup_t *closeup)
{
    yard_t *yard = state;
    yard->tiles.top = closeup_spot(closeup, "top")->centre.y;
    yard->tiles.model = closeup_model(closeup, "tile");
    yard->tiles.first_face = closeup_material(closeup, "faces");
    yard->slate_screen = closeup_material(closeup, "slate");
    yard->lay_hand = gesture_load(stage->assets, "domino");
    yard->slam_hand = gesture_load(stage->assets, "slam");
    yard->knock_hand = gesture_load(stage->assets, "knock");
    const char *sounds[] = {"domino_lay",  "domino_slam", "domino_knock",
                            "domino_wash", "domino_draw", "domino_chalk"};
    for (int sound = 0; sound < COUNT_OF(sounds); sound++) {
        mixer_load(stage->mixer, sounds[sound]);
    }
}

static void clear_table(yard_t *yard, stage_t *stage, int duration_ms)
{
    yard->match = (domino_match_t){.table = {.is_one_deal = yard->is_one_deal}};
    yard->are_hands_shown = false;
    slate_wipe(&yard->slate);
    tiles_gather(&yard->tiles, stage->cosmetics, duration_ms);
}

static void seat_company(yard_t *yard, stage_t *stage)
{
    static const char *const chairs[] = {"left", "partner", "right"};
    opponents_dismiss_all(&yard->opponents);
    for (int index = 0; index < COUNT_OF(chairs); index++) {
        regular_t guest = opponents_pick(&yard->opponents, yard->grade, stage->cosmetics);
        opponents_seat(&yard->opponents, index, guest, chairs[index]);
        // The side players lean in as they slam, and their words must not cover their faces.
        vector_t *head = &yard->opponents.seats[index].head;
        head->x -= head->x / 6;
    }
}

static void enter(void *state, stage_t *stage)
{
    yard_t *yard = state;
    int64_t grade = profile_number(stage->profile, GRADE_NAME, GRADE_WEAK);
    yard->grade = grade >= 0 && grade < GRADE_COUNT ? (grade_t)grade : GRADE_WEAK;
    yard->is_one_deal = profile_number(stage->profile, ONE_DEAL_NAME, 0) == 1;
    yard->is_seen_from_above = false;
    clear_table(yard, stage, 0);
    opponents_open(&yard->opponents, &yard->table, "yard");
    seat_company(yard, stage);
}

static void leave(void *state, stage_t *stage)
{
    (void)stage;
    yard_t *yard = state;
    opponents_dismiss_all(&yard->opponents);
}

static void describe_stake(const void *state, int index, table_spot_t *spot)
{
    (void)index;
    const yard_t *yard = state;
    spot->highest = grade_highest_stake(yard->grade);
}

static int64_t begin(void *state, stage_t *stage)
{
    yard_t *yard = state;
    clear_table(yard, stage, YARD_GATHER_MS);
    opponents_remark(&yard->opponents, PARTNER_SEAT - 1, REMARK_GREET);
    yard_begin_deal(yard);
    return 0;
}

static void tick(void *state, stage_t *stage)
{
    (void)stage;
    yard_t *yard = state;
    int elapsed_ms = yard->table.is_fast ? 2 * TICK_MS : TICK_MS;
    opponents_tick(&yard->opponents);
    tiles_tick(&yard->tiles, elapsed_ms);
    yard->slate.newest_ms = min_int(yard->slate.newest_ms + elapsed_ms, YARD_CHALK_MS);
}

static void change_view(yard_t *yard)
{
    yard->is_seen_from_above = !yard->is_seen_from_above;
    table_look(&yard->table, yard->is_seen_from_above ? "above" : "seat", GLIDE_MS);
}

// The view's key also works while its button is away.
static void input(void *state, stage_t *stage, const input_event_t *event)
{
    (void)stage;
    if (event->kind == INPUT_KEY_DOWN && event->key == KEY_V) {
        change_view(state);
    }
}

static refusal_t submit(void *state, stage_t *stage, move_t move)
{
    yard_t *yard = state;
    if (move.kind == MOVE_VIEW) {
        change_view(yard);
        return NULL;
    }
    if (yard->table.phase == TABLE_DECIDING) {
        return yard_decide(yard, move);
    }
    if (move.kind == MOVE_GRADE && move.target >= 0 && move.target < GRADE_COUNT) {
        yard->grade = (grade_t)move.target;
        profile_set_number(stage->profile, GRADE_NAME, yard->grade);
        seat_company(yard, stage);
    } else if (move.kind == MOVE_LENGTH) {
        yard->is_one_deal = !yard->is_one_deal;
        profile_set_number(stage->profile, ONE_DEAL_NAME, yard->is_one_deal);
    } else {
        return "dominoes.not_your_turn";
    }
    if (yard->match.table.deal_number > 0) {
        clear_table(yard, stage, YARD_GATHER_MS);
        mixer_play(stage->mixer, "domino_draw");
    }
    return NULL;
}

static const char *leaving_warning(const void *state)
{
    const yard_t *yard = state;
    return domino_match_is_over(&yard->match.table) ? NULL : "dominoes.forfeit";
}

static void help(const void *state, const stage_t *stage, help_page_t *page)
{
    (void)stage;
    const yard_t *yard = state;
    const table_t *table = &yard->table;
    opponents_help_grades(&yard->opponents, page);
    help_add_row(page, table_text(table, "row_win"), "", "×2");
    help_add_row(page, table_text(table, "row_eggs"), "", "×1");
    help_set_return(page, table_text(table, "return"));
    help_add_key(page, KEY_NONE, table_text(table, "key_tile"));
    help_add_key(page, KEY_LEFT, table_text(table, "key_end"))->keys[1] = KEY_RIGHT;
    help_add_key(page, KEY_D, table_text(table, "doubles"));
    help_add_key(page, KEY_V, table_text(table, "key_view"));
    help_add_key(page, KEY_G, table_text(table, "key_company"));
    help_add_key(page, KEY_M, table_text(table, "key_length"));
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    static const char *const endings[] = {"none", "out", "fish", "eggs"};
    const yard_t *yard = state;
    const domino_table_t *table = &yard->match.table;
    inspect_number(inspector, "dominoes.deal", table->deal_number);
    inspect_number(inspector, "dominoes.chain", table->chain_length);
    inspect_number(inspector, "dominoes.held", table->held[PLAYER_SEAT]);
    inspect_number(inspector, "dominoes.moves", yard_is_choosing(yard) ? yard->bot.move_count : 0);
    inspect_number(inspector, "dominoes.ours", table->scores[PLAYER_PAIR]);
    inspect_number(inspector, "dominoes.theirs", table->scores[1 - PLAYER_PAIR]);
    inspect_number(inspector, "dominoes.grade", yard->grade);
    inspect_word(inspector, "dominoes.ending", endings[table->ending]);
    for (int seat = 0; seat < DOMINO_SEATS; seat++) {
        inspect_state(inspector, "hand", yard->match.hands[seat]);
    }
    for (int side = 0; side < DOMINO_PAIRS; side++) {
        inspect_state(inspector, "score", table->scores[side]);
        inspect_state(inspector, "end", table->ends[side]);
    }
    inspect_state(inspector, "turn", table->turn);
    inspect_state(inspector, "eggs", table->eggs);
}

static const char *const step_names[] = {"washing", "dealing",  "thinking", "choosing",
                                         "laying",  "knocking", "showing",  "resting"};

static const table_game_t dominoes = {
    .id = "dominoes",
    .step_names = step_names,
    .has_low_advice = true,
    .result_x = 190,
    .result_y = 6,
    .load = load,
    .enter = enter,
    .exit = leave,
    .describe_spot = describe_stake,
    .begin = begin,
    .play = yard_play,
    .tick = tick,
    .list_controls = yard_list_controls,
    .submit = submit,
    .input = input,
    .advise = yard_advise,
    .explain = yard_explain,
    .leaving_warning = leaving_warning,
    .dress = yard_dress,
    .draw = yard_draw,
    .help = help,
    .inspect = inspect,
};

// Notices rise from above the player's tiles, clear of the faces, their plates and the buttons.
const scene_t dominoes_scene =
    TABLE_SCENE_WITH(yard_t, &dominoes, .notice_lane = {308, 270, 344, 146}, .is_crowded = true);
