// Durak as the table kit sees it, and the choices made between games.
#include "scenes/durak/durak_scene.h"

#include "scenes/durak/durak_table.h"

static void load(void *state, stage_t *stage, closeup_t *closeup)
{
    durak_table_t *durak = state;
    cards_open(&durak->cards, stage, closeup_spot(closeup, "bout")->centre.y, NULL);
    durak->lay_hand = gesture_load(stage->assets, "card");
}

static void clear_table(durak_table_t *durak)
{
    cards_clear(&durak->cards);
    durak->is_dealt = false;
    durak->seen_hands[PLAYER] = durak->seen_hands[RIVAL] = durak->picked = 0;
    durak->seen_stock = DURAK_CARDS;
    durak->seen_discards = durak->page = durak->hand_left_ms = 0;
}

static void seat_rival(durak_table_t *durak)
{
    regular_t rival =
        opponents_pick(&durak->opponents, durak->grade, durak->table.stage->cosmetics);
    opponents_seat(&durak->opponents, RIVAL_CHAIR, rival, "chair");
    durak->last_winner = DURAK_NOBODY;
}

static void enter(void *state, stage_t *stage)
{
    durak_table_t *durak = state;
    int64_t grade = profile_number(stage->profile, "durak.company", GRADE_WEAK);
    durak->grade = grade >= 0 && grade < GRADE_COUNT ? (grade_t)grade : GRADE_WEAK;
    durak->allows_transfer = profile_number(stage->profile, "durak.transfers", 0) != 0;
    clear_table(durak);
    opponents_open(&durak->opponents, &durak->table, "cards");
    seat_rival(durak);
}

static void leave(void *state, stage_t *stage)
{
    (void)stage;
    durak_table_t *durak = state;
    opponents_dismiss_all(&durak->opponents);
    clear_table(durak);
}

static void describe_spot(const void *state, int index, table_spot_t *spot)
{
    (void)index;
    const durak_table_t *durak = state;
    spot->highest = grade_highest_stake(durak->grade);
}

static void tick(void *state, stage_t *stage)
{
    durak_table_t *durak = state;
    durak_arrange(durak);
    int step_ms = durak->table.is_fast ? 2 * TICK_MS : TICK_MS;
    cards_tick(&durak->cards, stage, step_ms);
    durak->hand_left_ms = max_int(durak->hand_left_ms - step_ms, 0);
    opponents_tick(&durak->opponents);
}

static refusal_t submit(void *state, stage_t *stage, move_t move)
{
    durak_table_t *durak = state;
    if (move.kind != MOVE_MODE && move.kind != MOVE_COMPANY) {
        return durak_submit_in_play(durak, move);
    }
    if (durak->table.phase != TABLE_BETTING) {
        return "table.busy";
    }
    if (move.kind == MOVE_MODE) {
        durak->allows_transfer = !durak->allows_transfer;
        profile_set_number(stage->profile, "durak.transfers", durak->allows_transfer);
    } else {
        durak->grade = (grade_t)clamp_int(move.target, 0, GRADE_COUNT - 1);
        profile_set_number(stage->profile, "durak.company", durak->grade);
        seat_rival(durak);
    }
    return NULL;
}

static advice_t advise(const void *state, const stage_t *stage, move_t *move)
{
    (void)stage;
    const durak_table_t *durak = state;
    if (durak->table.phase == TABLE_BETTING) {
        return ADVICE_READY;
    }
    if (!durak->has_decided) {
        return ADVICE_WAIT;
    }
    *move = durak_pack_move(durak_bot_move(&durak->bot));
    return ADVICE_READY;
}

static const char *leaving_warning(const void *state)
{
    const durak_table_t *durak = state;
    return durak->game.is_over ? NULL : "durak.leaving";
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const durak_table_t *durak = state;
    const durak_t *game = &durak->game;
    inspect_word(inspector, "durak.mode", durak->allows_transfer ? "perevodnoy" : "podkidnoy");
    inspect_word(inspector, "durak.role", game->attacker == PLAYER ? "attacker" : "defender");
    inspect_number(inspector, "durak.hand", durak_count(game->hands[PLAYER]));
    inspect_number(inspector, "durak.rival_hand", durak_count(game->hands[RIVAL]));
    inspect_number(inspector, "durak.stock", game->stock_count);
    inspect_number(inspector, "durak.discards", durak_count(game->discards));
    inspect_number(inspector, "durak.on_table", durak_count(durak_on_table(game)));
    inspect_number(inspector, "durak.playable", durak_count(durak_playable(durak)));
    inspect_number(inspector, "durak.picked", durak_count(durak->picked));
    inspect_number(inspector, "durak.page", durak->page + 1);
    const durak_cards_t parts[] = {game->hands[PLAYER], game->hands[RIVAL], game->discards,
                                   durak_on_table(game), durak->thoughts.state};
    for (int part = 0; part < COUNT_OF(parts); part++) {
        inspect_state(inspector, "cards", (int64_t)parts[part]);
    }
    inspect_state_bytes(inspector, "stock", game->stock, (size_t)game->stock_count);
    inspect_state(inspector, "attacker", game->attacker);
}

static const char *const STEP_NAMES[STEP_COUNT] = {"shuffle", "draw",      "rival", "player",
                                                   "move",    "last_look", "sweep"};

static const table_game_t DURAK = {
    .id = "durak",
    .step_names = STEP_NAMES,
    .load = load,
    .enter = enter,
    .exit = leave,
    .shows_stake = true,
    .describe_spot = describe_spot,
    .begin = durak_begin,
    .play = durak_advance,
    .tick = tick,
    .list_controls = durak_list_controls,
    .submit = submit,
    .advise = advise,
    .first_step = durak_first_step,
    .explain = durak_explain,
    .leaving_warning = leaving_warning,
    .dress = durak_dress,
    .draw = durak_draw,
    .help = durak_help,
    .inspect = inspect,
};

const scene_t durak_scene =
    TABLE_SCENE_WITH(durak_table_t, &DURAK, .notice_lane = TABLE_SIDE_NOTICE_LANE);
