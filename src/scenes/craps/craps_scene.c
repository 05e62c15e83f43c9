// Craps on the table kit: which bets are open, and the money of each roll.
#include "scenes/craps/craps_scene.h"

#include <string.h>

#include "bots/craps_adviser.h"
#include "scenes/craps/tub.h"
#include "scenes/journal/events.h"

enum { GUIDANCE_ROW = TABLE_BAR_TOP - 15, TAG_GAP = MILLIMETRES(52), TAG_ASIDE = MILLIMETRES(76) };

static void enter(void *state, stage_t *stage)
{
    tub_t *tub = state;
    tub->rules = (craps_t){.high_limit = table_limit(&tub->table)};
    tub->dice = random_stream(random_next(stage->outcomes), "craps dice");
    tub_lay_out(tub);
    table_say(&tub->table, table_text(&tub->table, "says.welcome"));
}

static void describe_spot(const void *state, int index, table_spot_t *spot)
{
    static const refusal_t refusals[CRAPS_VERDICTS] = {
        [CRAPS_POINT_IS_ON] = "craps.point_is_on",
        [CRAPS_POINT_IS_OFF] = "craps.point_is_off",
        [CRAPS_NO_BASE] = "craps.no_base",
        [CRAPS_ONLY_TRAVELS] = "craps.only_travels",
    };
    const craps_t *rules = &((const tub_t *)state)->rules;
    craps_name_t name = craps_spot_name(index);
    memcpy(spot->name, name.text, strlen(name.text) + 1);
    spot->lowest = spot->step = craps_step(index);
    spot->highest = craps_limit(rules, index);
    spot->refusal = refusals[craps_spot_verdict(rules, index)];
    spot->is_locked = craps_is_contract(rules, index);
}

static int64_t begin(void *state, stage_t *stage)
{
    (void)stage;
    tub_t *tub = state;
    for (int spot = 0; spot < CRAPS_SPOTS; spot++) {
        if (table_fresh_bet(&tub->table, spot) > 0) {
            craps_add(&tub->rules, spot, table_fresh_bet(&tub->table, spot));
        }
    }
    dice_draw(&tub->dice, tub->faces, CRAPS_DICE);
    tub->after = tub->rules;
    craps_roll(&tub->after, tub->faces, &tub->roll);
    if (tub->rules.point && tub->rules.stakes[CRAPS_PASS] > 0 &&
        tub->roll.decisions[CRAPS_PASS].fate == CRAPS_WINS) {
        journal_foresee(tub->table.stage, "craps.point");
    }
    return tub->roll.payout + craps_leaving_pays(&tub->after, tub->dice);
}

// Come bets travel last, once the bets that stood on their number are gone.
static void settle(tub_t *tub)
{
    table_t *table = &tub->table;
    bool ends_round = false;
    for (int spot = CRAPS_SPOTS - 1; spot >= 0; spot--) {
        craps_decision_t decision = tub->roll.decisions[spot];
        if (decision.fate == CRAPS_TRAVELS) {
            table_move_bet(table, spot, decision.destination);
        } else if (decision.fate == CRAPS_WINS_AND_STAYS) {
            table_pay_bet(table, spot, decision.profit);
        } else if (decision.fate != CRAPS_STAYS) {
            int64_t kept = decision.fate == CRAPS_LOSES ? 0 : tub->rules.stakes[spot];
            table_settle_bet(table, spot, kept + decision.profit);
            ends_round |= craps_is_line_bet(spot);
        }
    }
    phrase_t headline = tub_headline(tub);
    tub->rules = tub->after;
    tub_move_puck(tub, tub->rules.point);
    if (ends_round) {
        table_finish(table, headline.text);
    } else {
        table_carry_on(table, headline.text);
    }
}

static void play(void *state, stage_t *stage)
{
    (void)stage;
    tub_t *tub = state;
    table_t *table = &tub->table;
    if (!tub_play_step(tub)) {
        return;
    }
    if (table->step == STEP_RAKE) {
        settle(tub);
        return;
    }
    table_go(table, table->step + 1);
    if (table->step == STEP_SHAKE) {
        table_say(table, table_text(table, tub->rules.point ? "says.dice_out" : "says.coming_out"));
        table_dealer_does(table, "call");
    } else if (table->step == STEP_READ) {
        table_say(table, tub_call(tub).text);
        table_dealer_does(table, "talk");
    }
}

// Takes a standing bet down, with any odds on it.
static refusal_t submit(void *state, stage_t *stage, move_t move)
{
    (void)stage;
    tub_t *tub = state;
    table_t *table = &tub->table;
    if (move.kind != TABLE_MOVE_TAKE) {
        return "table.no_such_bet";
    }
    if (craps_take_down(&tub->rules, move.target) != CRAPS_ALLOWED) {
        return "table.locked_bet";
    }
    int64_t leaving_pays = craps_leaving_pays(&tub->rules, tub->dice);
    for (int spot = 0; spot < CRAPS_SPOTS; spot++) {
        if (craps_base_of(spot) == move.target && table_fresh_bet(table, spot) > 0) {
            table_submit(table, (move_t){TABLE_MOVE_TAKE, spot, 0});
        }
        if (table_bet(table, spot) - table_fresh_bet(table, spot) > tub->rules.stakes[spot]) {
            table_return_bet(table, spot, leaving_pays);
        }
    }
    return NULL;
}

static advice_t advise(const void *state, const stage_t *stage, move_t *move)
{
    const tub_t *tub = state;
    craps_t planned = tub->rules;
    int64_t bank = stage->ledger->bank;
    for (int spot = 0; spot < CRAPS_SPOTS; spot++) {
        planned.stakes[spot] = table_bet(&tub->table, spot);
        bank -= table_fresh_bet(&tub->table, spot);
    }
    int spot = craps_advise(&planned, bank);
    *move = spot == CRAPS_JUST_ROLL ? (move_t){TABLE_MOVE_PLAY, 0, 0}
                                    : (move_t){TABLE_MOVE_LEAST_BET, spot, 0};
    return ADVICE_READY;
}

static const char *leaving_warning(const void *state)
{
    const tub_t *tub = state;
    return craps_committed(&tub->rules) > 0 ? "craps.leaving" : NULL;
}

// A stack shows only its top chip, so one of several gets a tag; so does a bet that is off.
static void draw_tags(const tub_t *tub, canvas_t *canvas)
{
    const table_t *table = &tub->table;
    fixed_t one_chip = fixed_mul(CHIP_THICKNESS, table->chips.scale) * 3 / 2;
    for (int spot = 0; spot < CRAPS_SPOTS; spot++) {
        const chip_pile_t *pile = &table->layout.bets[spot].pile;
        craps_kind_t kind = craps_bet_at(spot).kind;
        bool is_off = !tub->rules.point && (kind == CRAPS_PLACE || kind == CRAPS_COME_ODDS);
        // The hints run along the near edge, so the line's tags stand beside their chips.
        bool is_near = spot == CRAPS_PASS || spot == CRAPS_PASS_ODDS;
        vector_t tag_at = vector_add(pile->at, is_near ? (vector_t){TAG_ASIDE, 0, 0}
                                                       : (vector_t){0, 0, -TAG_GAP});
        bool is_stack = chips_top(&table->chips, pile).y - pile->at.y > one_chip;
        if (is_stack || (is_off && pile->amount > 0)) {
            phrase_t tag = STRINGS_FORMAT(table->stage->strings, is_off ? "craps.off" : "craps.tag",
                                          NUMBER_ARGUMENT("chips", pile->amount));
            table_label(table, canvas, tag_at, is_off ? INK_SECONDARY : INK_TEXT, tag.text);
        }
    }
}

static void draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const tub_t *tub = state;
    const table_t *table = &tub->table;
    if (table->phase == TABLE_PLAYING) {
        tub_draw_hand(tub, canvas);
        return;
    }
    if (!table_is_past_greeting(table)) {
        return;
    }
    draw_tags(tub, canvas);
    if (table->hovered_spot < 0 && stage->overlay == OVERLAY_NONE) {
        table_label_at(table, canvas, SCREEN_WIDTH / 2, GUIDANCE_ROW, INK_TEXT,
                       tub_guidance(tub).text);
    }
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const tub_t *tub = state;
    inspect_number(inspector, "craps.point", tub->rules.point);
    inspect_number(inspector, "craps.puck", tub->puck.point);
    inspect_number(inspector, "craps.standing", craps_on_table(&tub->rules));
    inspect_number(inspector, "craps.dice", dice_digits(tub->faces, CRAPS_DICE));
    dice_show_inspect(&tub->show, inspector, "craps.shown");
    inspect_state(inspector, "point", tub->rules.point);
    inspect_state(inspector, "dice", (int64_t)tub->dice.state);
}

static const char *const STEP_NAMES[STEP_COUNT] = {"grab", "shake", "swing", "fly", "read", "rake"};

static const table_game_t CRAPS = {
    .id = "craps",
    .dealer = "craps",
    .has_high_stakes = true,
    .spot_count = CRAPS_SPOTS,
    .has_main_spot = true,
    .step_names = STEP_NAMES,
    .load = tub_load,
    .enter = enter,
    .describe_spot = describe_spot,
    .name_spot = tub_name_spot,
    .begin = begin,
    .play = play,
    .tick = tub_tick,
    .submit = submit,
    .advise = advise,
    .explain = tub_explain,
    .leaving_warning = leaving_warning,
    .dress = tub_dress,
    .draw = draw,
    .true_return = tub_true_return,
    .help = tub_help,
    .inspect = inspect,
};

const scene_t craps_scene = TABLE_SCENE(tub_t, &CRAPS);
