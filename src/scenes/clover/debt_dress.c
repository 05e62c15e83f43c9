// What moves on the Debt Machine: buttons, drawer, charms, tokens, paper and the Bailiff's stamp.
#include "scenes/cabinet/dots.h"
#include "scenes/clover/debt.h"

#include <stdio.h>

enum { TOKEN_THICKNESS = MILLIMETRES(10), BOARD_PIXEL = MILLIMETRES(2), MOST_FLYING = 12 };
enum { WELL_DEPTH = MILLIMETRES(150), HOP = MILLIMETRES(24), FLIGHT_BULGE = MILLIMETRES(160) };
enum { WOBBLE = ANGLE_TURN / 36, SWAY = ANGLE_TURN / 14, SWAY_MS = 3200, HOPS = 2 };

#define FIRING_GLOW 0.9F
#define RESTING_GLOW 0.04F
#define POINTED_GLOW 0.2F
#define TOKEN_GLOW 0.25F
#define SEAL_REST ((vector_t){MILLIMETRES(250), MILLIMETRES(900), -MILLIMETRES(750)})
#define SEAL_DROP MILLIMETRES(106) // Its imprint lies so far below the board's middle.

static const char *const SOUNDS[] = {
    "clover_flap",    "clover_relay",   "clover_drawer",  "clover_printer", "clover_charm",
    "clover_deposit", "clover_bailiff", "clover_overdue", "clover_stamp",   "clover_covered",
    "clover_line1",   "slots_stop",     "slots_coin",     "slots_tick"};

static panel_button_t run_button(const debt_t *debt, const char *name, scan_code_t key,
                                 clover_move_t move)
{
    bool is_live = debt->table.phase == TABLE_DECIDING && clover_allows(&debt->run, move, 0);
    lamp_t lamp = move == CLOVER_PAY ? LAMP_BLINKING : LAMP_BRIGHT;
    return (panel_button_t){name, key, (int)move, 0, is_live ? lamp : LAMP_OFF};
}

panel_t debt_panel(const debt_t *debt)
{
    panel_t panel = {.count = 0};
    panel_add_stake_steps(&panel, &debt->table);
    panel_add(&panel, run_button(debt, "collect", KEY_C, CLOVER_COLLECT));
    panel_add(&panel, run_button(debt, "continue", KEY_N, CLOVER_CONTINUE));
    panel_add(&panel, run_button(debt, "pay", KEY_P, CLOVER_PAY));
    panel_add(&panel, table_is_in_round(&debt->table)
                          ? run_button(debt, "play", KEY_SPACE, CLOVER_SPIN)
                          : (panel_button_t){"play", KEY_SPACE, TABLE_MOVE_PLAY, 0,
                                             panel_play_lamp(&debt->table)});
    return panel;
}

void debt_load_art(void *state, stage_t *stage, closeup_t *closeup)
{
    debt_t *debt = state;
    debt_art_t *art = &debt->art;
    panel_t panel = debt_panel(debt);
    panel_load(&art->panel, &panel, closeup);
    art->drawer = closeup_model(closeup, "drawer");
    art->receipt = closeup_model(closeup, "receipt");
    art->seal = closeup_model(closeup, "seal");
    art->token = closeup_model(closeup, "token");
    char name[TABLE_NAME_CAPACITY];
    for (int charm = 0; charm < CLOVER_CHARMS; charm++) {
        snprintf(name, sizeof name, "charm_%d", charm);
        art->charms[charm] = closeup_model(closeup, name);
    }
    for (int meter = 0; meter < COUNT_OF(art->meters); meter++) {
        snprintf(name, sizeof name, "meter_%d", meter);
        art->meters[meter] = closeup_material(closeup, name);
    }
    art->board = closeup_material(closeup, "board");
    art->ladder = closeup_material(closeup, "ladder");
    art->values = closeup_material(closeup, "values");
    art->readout = closeup_material(closeup, "readout");
    art->paper_screen = closeup_material(closeup, "receipt");
    art->flaps = asset_animation_for_visit(stage->assets, "clover/flaps.anm");
    art->tubes = asset_animation(stage->assets, "clover/tubes.anm");
    art->icons = asset_animation(stage->assets, "clover/icons.anm");
    art->paper = asset_animation_for_visit(stage->assets, "clover/paper.anm");
    art->ticket = asset_animation_for_visit(stage->assets, "clover/ticket.anm");
    art->verdicts = asset_animation_for_visit(stage->assets, "clover/verdicts.anm");
    art->seizure = asset_animation_for_visit(stage->assets, "clover/seizure.anm");
    art->hand = gesture_load(stage->assets, "press");
    art->dots = dots_load(stage->assets);
    for (int index = 0; index < COUNT_OF(SOUNDS); index++) {
        mixer_load(stage->mixer, SOUNDS[index]);
    }
}

static vector_t spot(const debt_t *debt, const char *name)
{
    return closeup_spot(debt->table.closeup, name)->centre;
}

vector_t debt_place(const debt_t *debt, const char *spots, int number)
{
    char name[TABLE_NAME_CAPACITY];
    snprintf(name, sizeof name, "%s_%d", spots, number);
    return spot(debt, name);
}

// Along a curve that bulges towards the player.
static vector_t flown(vector_t from, vector_t to, fixed_t share)
{
    vector_t at = vector_between(from, to, share);
    at.z -= fixed_mul(FLIGHT_BULGE, fixed_sin((angle_t)fixed_mul(share, ANGLE_TURN / 2)));
    return at;
}

// How far the drawer is through coming out and raising its charms; it goes back the same way.
static int drawer_ms(const debt_t *debt)
{
    if (debt_is_at(debt, STEP_OFFER)) {
        return debt->table.step_ms;
    }
    if (debt_is_at(debt, STEP_SHELVE)) {
        return OFFER_MS - debt->table.step_ms;
    }
    return debt_is_at(debt, STEP_CHOOSE) ? OFFER_MS : 0;
}

static void dress_offer(const debt_t *debt, prop_list_t *props, int choice)
{
    const table_t *table = &debt->table;
    const mesh_t *model = debt->art.charms[debt->shown.offer[choice]];
    vector_t at = debt_place(debt, "offer", choice);
    if (debt_is_at(debt, STEP_SHELVE) && choice == debt->choice) {
        fixed_t share = fixed_smoothstep(table->step_ms, SHELVE_MS);
        vector_t shelf = debt_place(debt, "shelf", debt->shown.deadline);
        prop_t *prop = props_add(props, model, flown(at, shelf, share));
        prop_turn(prop, AXIS_Y, (angle_t)fixed_mul(share, ANGLE_TURN));
        prop->glow = POINTED_GLOW;
        return;
    }
    if (drawer_ms(debt) <= DRAWER_MS) {
        return;
    }
    bool is_pointed_at = debt_is_pointed_at(debt, choice);
    fixed_t risen = fixed_smoothstep(drawer_ms(debt) - DRAWER_MS, OFFER_MS - DRAWER_MS);
    at.y += (is_pointed_at ? HOP / 2 : 0) - fixed_mul(WELL_DEPTH, FIXED_ONE - risen);
    int64_t sway_ms = (table->stage->tick * TICK_MS + choice * SWAY_MS / CLOVER_OFFERED) % SWAY_MS;
    prop_t *prop = props_add(props, model, at);
    prop_turn(prop, AXIS_Y,
              (angle_t)fixed_mul(SWAY, fixed_sin((angle_t)(sway_ms * ANGLE_TURN / SWAY_MS))));
    prop->glow = is_pointed_at ? POINTED_GLOW : RESTING_GLOW;
}

static void dress_shelf(const debt_t *debt, prop_list_t *props)
{
    const clover_t *run = &debt->shown;
    for (int place = 0; place < run->deadline + (run->phase != CLOVER_CHOOSING); place++) {
        fixed_t fervour = debt->firing_ms[run->shelf[place]] * FIXED_ONE / FIRING_MS;
        fixed_t beat = fixed_sin((angle_t)fixed_mul(fervour, HOPS * ANGLE_TURN / 2));
        fixed_t swing = fixed_mul(beat, fervour);
        vector_t at = debt_place(debt, "shelf", place);
        at.y += fixed_mul(HOP, max_int(swing, -swing));
        prop_t *prop = props_add(props, debt->art.charms[run->shelf[place]], at);
        prop_turn(prop, AXIS_Z, (angle_t)fixed_mul(WOBBLE, swing));
        prop->glow = RESTING_GLOW + FIRING_GLOW * fixed_to_float(fervour);
    }
}

// The stack reaches the red ring just when the tokens cover the debt, or once that is paid, the
// next.
static void dress_stack(const debt_t *debt, prop_list_t *props)
{
    enum { SCATTER = 7, SCATTER_STEP = MILLIMETRES(1), STRIDE = 3 };
    vector_t foot = spot(debt, "foot");
    int to_mark = (spot(debt, "mark").y - foot.y) / TOKEN_THICKNESS + 1;
    int most = (spot(debt, "funnel").y - foot.y) / TOKEN_THICKNESS;
    int deadline = debt->shown.deadline + (debt->shown.phase == CLOVER_PAID);
    int count = debt->counted_tokens * to_mark / clover_debt(debt->shown.charms, deadline);
    for (int level = 0; level < min_int(max_int(count, debt->counted_tokens > 0), most); level++) {
        vector_t offset = {(level * STRIDE % SCATTER - SCATTER / 2) * SCATTER_STEP,
                           level * TOKEN_THICKNESS, 0};
        props_add(props, debt->art.token, vector_add(foot, offset))->glow = TOKEN_GLOW;
    }
}

// From the line that is being traced, or out of the Tin Cup, into the funnel.
static void dress_winnings(const debt_t *debt, prop_list_t *props)
{
    const clover_line_t *line = &debt->score.lines[debt->line];
    int count = min_int(line->tokens, MOST_FLYING);
    int flight_ms = debt_trace_ms(debt) / 2;
    vector_t funnel = spot(debt, "funnel");
    funnel.y += 2 * HOP;
    for (int token = 0; token < count; token++) {
        vector_t from = spot(debt, "board");
        if (line->kind == LINE_CONSOLATION) {
            int place = 0;
            while (debt->shown.shelf[place] != CHARM_CUP) {
                place++;
            }
            from = vector_add(debt_place(debt, "shelf", place), (vector_t){0, WELL_DEPTH, 0});
        } else {
            int right = 0;
            int down = 0;
            debt_cell_offset(line->first + token % line->length * line->stride, &right, &down);
            from = vector_add(from, (vector_t){right * BOARD_PIXEL, -down * BOARD_PIXEL, 0});
        }
        int flown_ms = debt->table.step_ms - flight_ms * (count + token) / (2 * count);
        if (flown_ms > 0 && flown_ms < flight_ms) {
            fixed_t share = flown_ms * FIXED_ONE / flight_ms;
            prop_t *prop = props_add(props, debt->art.token, flown(from, funnel, share));
            prop_turn(prop, AXIS_X, (angle_t)(fixed_mul(share, ANGLE_TURN) - ANGLE_QUARTER));
            prop->glow = TOKEN_GLOW;
        }
    }
}

// It comes down faster and faster, presses, and is lifted away.
static void dress_seal(const debt_t *debt, prop_list_t *props)
{
    int step_ms = debt->table.step_ms;
    int swing_ms = SEAL_HIT_MS - SEAL_SWING_MS;
    fixed_t swung = fixed_progress(step_ms - SEAL_SWING_MS, swing_ms);
    fixed_t away = FIXED_ONE - fixed_mul(swung, swung) +
                   fixed_smoothstep(step_ms - SEAL_LIFT_MS, SEAL_GONE_MS - SEAL_LIFT_MS);
    if (away < FIXED_ONE) {
        vector_t at = vector_add(spot(debt, "board"), vector_scaled(SEAL_REST, away));
        at.y -= SEAL_DROP;
        props_add(props, debt->art.seal, at)->glow = RESTING_GLOW;
    }
}

// The printer feeds a line at a time.
static void dress_paper(const debt_t *debt, prop_list_t *props)
{
    int lines_left = PAPER_LINES - debt->receipt.fed_ms / PAPER_LINE_MS;
    fixed_t length = 2 * closeup_spot(debt->table.closeup, "receipt")->half_size.y;
    if (lines_left < PAPER_LINES) {
        props_add(props, debt->art.receipt, (vector_t){0, -length * lines_left / PAPER_LINES, 0});
    }
}

void debt_draw_hand(const debt_t *debt, canvas_t *canvas)
{
    enum { IN_MS = 90, HOLD_MS = 110, OUT_MS = 280 };
    const table_t *table = &debt->table;
    bool is_paying = debt_is_at(debt, STEP_DEPOSIT);
    if ((is_paying || debt_is_at(debt, STEP_FLIP)) && table->step_ms < IN_MS + HOLD_MS + OUT_MS) {
        int frame = gesture_frame_at(debt->art.hand, min_int(table->step_ms, IN_MS), IN_MS + 1);
        hand_t hand = hand_in_set(debt->art.hand, frame, table->closeup,
                                  spot(debt, is_paying ? "pay" : "play"));
        hand_draw(hand_reaching(hand, hand_reach(table->step_ms, IN_MS, HOLD_MS, OUT_MS)), canvas);
    }
}

void debt_dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    (void)stage;
    const debt_t *debt = state;
    panel_t panel = debt_panel(debt);
    panel_dress(&panel, &debt->art.panel, &debt->table, props);
    props_add(
        props, debt->art.drawer,
        vector_scaled(spot(debt, "drawer_out"), fixed_smoothstep(drawer_ms(debt), DRAWER_MS)));
    for (int choice = 0; choice < CLOVER_OFFERED; choice++) {
        dress_offer(debt, props, choice);
    }
    dress_shelf(debt, props);
    dress_stack(debt, props);
    dress_paper(debt, props);
    if (debt_is_at(debt, STEP_TRACE)) {
        dress_winnings(debt, props);
    } else if (debt_is_at(debt, STEP_BAILIFF)) {
        dress_seal(debt, props);
    }
    debt_paint_board(debt);
    debt_paint_displays(debt);
}
