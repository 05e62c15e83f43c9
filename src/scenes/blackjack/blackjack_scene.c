// Blackjack's buttons, advice and help.
#include "scenes/blackjack/blackjack_scene.h"

#include "bots/blackjack_adviser.h"
#include "scenes/blackjack/blackjack_table.h"

#include <stdio.h>

enum { SPOT_CORNER = MILLIMETRES(62) };

static const struct {
    const char *name;
    scan_code_t key;
} MOVES[BLACKJACK_MOVE_COUNT] = {
    [BLACKJACK_HIT] = {"hit", KEY_SPACE},         [BLACKJACK_STAND] = {"stand", KEY_S},
    [BLACKJACK_DOUBLE] = {"double", KEY_D},       [BLACKJACK_SPLIT] = {"split", KEY_P},
    [BLACKJACK_SURRENDER] = {"surrender", KEY_R}, [BLACKJACK_INSURE] = {"insure", KEY_I},
    [BLACKJACK_DECLINE] = {"decline", KEY_N},
};

static void load(void *state, stage_t *stage, closeup_t *closeup)
{
    blackjack_table_t *game = state;
    house_table_load(state, stage, closeup);
    for (int box = 0; box < BOX_COUNT; box++) {
        char name[TABLE_NAME_CAPACITY];
        snprintf(name, sizeof name, "cards%d", box);
        game->boxes[box] = house_table_place(&game->house, name);
    }
    game->dealers_place = house_table_place(&game->house, "dealers_cards");
}

static void describe_spot(const void *state, int index, table_spot_t *spot)
{
    (void)state;
    static const char *const names[SPOT_COUNT] = {"box",  "box4", "box5", "box6",
                                                  "box0", "box1", "box2", "insurance"};
    utf8_copy(spot->name, sizeof spot->name, names[index]);
    spot->corner_radius = SPOT_CORNER;
    spot->is_hidden = index > 0;
}

static phrase_t odds_of(blackjack_outcome_t outcome)
{
    enum { STAKE = 10 };
    return house_table_odds(blackjack_pays(outcome, STAKE) - STAKE, STAKE);
}

static phrase_t name_spot(const void *state, const stage_t *stage, int index)
{
    (void)stage;
    (void)index;
    return house_table_hint(state, "box", odds_of(BLACKJACK_WON));
}

static refusal_t check_move(const blackjack_table_t *game, int kind)
{
    static const refusal_t refusals[] = {
        [BLACKJACK_NOT_NOW] = "blackjack.not_now",
        [BLACKJACK_NOT_TWO_CARDS] = "blackjack.not_two_cards",
        [BLACKJACK_NOT_A_PAIR] = "blackjack.not_a_pair",
        [BLACKJACK_TOO_MANY_HANDS] = "blackjack.too_many_hands",
        [BLACKJACK_ALREADY_SPLIT] = "blackjack.already_split",
    };
    const table_t *table = &game->house.table;
    if (table->phase != TABLE_DECIDING || kind >= BLACKJACK_MOVE_COUNT) {
        return refusals[BLACKJACK_NOT_NOW];
    }
    blackjack_move_t move = (blackjack_move_t)kind;
    refusal_t refusal = refusals[blackjack_check(&game->round, move)];
    return refusal ? refusal : table_check_funds(table, blackjack_cost(&game->round, move));
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    (void)stage;
    const blackjack_table_t *game = state;
    const table_t *table = &game->house.table;
    // While a card is on its way the buttons stay, greyed, so that the bar does not flicker.
    bool is_drawing = table->phase == TABLE_PLAYING && table->step == STEP_DRAWING;
    for (int move = 0; move < BLACKJACK_MOVE_COUNT; move++) {
        bool is_offered =
            table->phase == TABLE_DECIDING &&
            blackjack_check(&game->round, (blackjack_move_t)move) != BLACKJACK_NOT_NOW;
        if (is_offered || (is_drawing && move > BLACKJACK_HIT && move < BLACKJACK_INSURE)) {
            table_add_button(table, list, MOVES[move].name, MOVES[move].key, move, 0)->refusal =
                check_move(game, move);
        }
    }
}

static refusal_t submit(void *state, stage_t *stage, move_t move)
{
    (void)stage;
    blackjack_table_t *game = state;
    refusal_t refusal = check_move(game, move.kind);
    if (!refusal) {
        int hand = game->round.turn;
        blackjack_play(&game->round, (blackjack_move_t)move.kind, &game->shoe);
        blackjack_table_show_move(game, (blackjack_move_t)move.kind, hand);
    }
    return refusal;
}

static advice_t advise(const void *state, const stage_t *stage, move_t *move)
{
    (void)stage;
    const blackjack_table_t *game = state;
    if (game->house.table.phase == TABLE_DECIDING) {
        bool can_add = !table_check_funds(&game->house.table, game->round.stake);
        *move = (move_t){.kind = (int)blackjack_advise(&game->round, can_add)};
    }
    return ADVICE_READY;
}

static phrase_t explain(const void *state, const stage_t *stage, move_t move)
{
    const blackjack_table_t *game = state;
    if (move.kind < 0) {
        return (phrase_t){""};
    }
    const blackjack_hand_t *hand = &game->round.hands[game->round.turn];
    blackjack_total_t total = blackjack_total(hand, hand->count);
    char key[CONTROL_ID_CAPACITY];
    snprintf(key, sizeof key, "blackjack.advice.%s", MOVES[move.kind].name);
    phrase_t situation = STRINGS_FORMAT(
        stage->strings, total.is_soft ? "blackjack.advice.soft" : "blackjack.advice.hard",
        NUMBER_ARGUMENT("points", total.points),
        NUMBER_ARGUMENT("upcard", blackjack_value(game->round.dealer.cards[0])));
    phrase_t edge = table_percent(&game->house.table, 1 - blackjack_insurance_return());
    return STRINGS_FORMAT(stage->strings, key, TEXT_ARGUMENT("situation", situation.text),
                          TEXT_ARGUMENT("edge", edge.text));
}

static const char *leaving_warning(const void *state)
{
    const table_t *table = state;
    return table->step == STEP_DEALER ? NULL : "blackjack.leaving";
}

static void help(const void *state, const stage_t *stage, help_page_t *page)
{
    (void)stage;
    const table_t *table = state;
    help_add_row(page, table_text(table, "pays.natural"), "", odds_of(BLACKJACK_NATURAL).text);
    help_add_row(page, table_text(table, "pays.win"), "", odds_of(BLACKJACK_WON).text);
    house_table_help_row(state, page, "pays.insurance",
                         house_table_odds(BLACKJACK_INSURANCE_ODDS, 1),
                         blackjack_insurance_return());
    table_help_return(table, page, BLACKJACK_STRATEGY_RETURN);
    help_add_key(page, KEY_SPACE, table_text(table, "key.hit"))->keys[1] = KEY_S;
    help_key_t *rarer = help_add_key(page, KEY_D, table_text(table, "key.double"));
    rarer->keys[1] = KEY_P;
    rarer->keys[2] = KEY_R;
    help_add_key(page, KEY_I, table_text(table, "key.insure"))->keys[1] = KEY_N;
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const blackjack_table_t *game = state;
    house_table_inspect(&game->house, inspector, game->shoe.cards, game->shoe.count);
    inspect_number(inspector, "blackjack.hands", game->laid_hand_count);
    inspect_number(inspector, "blackjack.shoe", shoe_left(&game->shoe));
    inspect_state(inspector, "drawn", game->shoe.drawn);
    inspect_state(inspector, "turn", game->round.turn);
}

static double true_return(const void *state, int spot)
{
    const blackjack_t *round = &((const blackjack_table_t *)state)->round;
    if (spot == INSURANCE_SPOT) {
        return blackjack_insurance_return();
    }
    // The edge is on the first stake, and is shared out among what doubles and splits have added.
    return 1 - (1 - BLACKJACK_STRATEGY_RETURN) * (double)round->stake /
                   (double)(blackjack_staked(round) - round->insurance);
}

static const table_game_t BLACKJACK = {
    .id = "blackjack",
    .dealer = "blackjack",
    .has_high_stakes = true,
    .spot_count = SPOT_COUNT,
    .has_main_spot = true,
    .step_names = (const char *const[]){"clearing", "shuffling", "dealing", "insurance", "peeking",
                                        "drawing", "choosing", "dealer"},
    .load = load,
    .enter = blackjack_table_enter,
    .describe_spot = describe_spot,
    .name_spot = name_spot,
    .begin = blackjack_table_begin,
    .play = blackjack_table_play,
    .tick = house_table_tick,
    .list_controls = list_controls,
    .submit = submit,
    .advise = advise,
    .explain = explain,
    .leaving_warning = leaving_warning,
    .dress = house_table_dress,
    .draw = blackjack_table_draw,
    .true_return = true_return,
    .help = help,
    .inspect = inspect,
};

const scene_t blackjack_scene =
    TABLE_SCENE_WITH(blackjack_table_t, &BLACKJACK, .notice_lane = TABLE_SIDE_NOTICE_LANE);
