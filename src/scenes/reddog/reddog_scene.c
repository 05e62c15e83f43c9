// Red dog: two cards, the marker on the ladder of odds, the winning ranks lit, and the third card.
#include "scenes/reddog/reddog_scene.h"

#include "rules/reddog.h"
#include "scenes/cards/house_table.h"
#include "scenes/journal/events.h"

#include <stdio.h>

enum { SPOT_CORNER = MILLIMETRES(56) };
enum { STEP_CLEARING, STEP_DEALING, STEP_CHOOSING, STEP_THIRD };
enum { MOVE_CALL, MOVE_RAISE };
enum { SPOT_MAIN, SPOT_RAISE, SPOT_COUNT };
enum { READ_PAUSE_MS = 300, SQUEEZE_MS = 800, HOP_MS = 300, HOP_HEIGHT = MILLIMETRES(50) };
enum { MOST_SKEW_DEGREES = 3, RANK_GLOW = 0x503808 };
// The ladder's rungs run from a pair to the spread that pays evens.
enum { RUNG_COUNT = REDDOG_EVEN_SPREAD - REDDOG_PAIR + 1, KENNEL = RUNG_COUNT };

typedef struct {
    house_table_t house; // First.
    reddog_t round;
    int dealt;
    card_place_t places[REDDOG_CARD_COUNT];
    const set_spot_t *ranks[RANK_COUNT];
    vector_t rungs[RUNG_COUNT + 1]; // Then the marker's kennel.
    const mesh_t *marker;
    int rung, last_rung, hop_ms;
} reddog_table_t;

static const set_spot_t *numbered_spot(const closeup_t *closeup, const char *stem, int number)
{
    char name[TABLE_NAME_CAPACITY];
    snprintf(name, sizeof name, "%s%d", stem, number);
    return closeup_spot(closeup, name);
}

static void load(void *state, stage_t *stage, closeup_t *closeup)
{
    static const char *const places[REDDOG_CARD_COUNT] = {"left_card", "right_card", "middle_card"};
    reddog_table_t *game = state;
    house_table_load(state, stage, closeup);
    mixer_load(stage->mixer, "wood_peg");
    for (int index = 0; index < REDDOG_CARD_COUNT; index++) {
        game->places[index] = house_table_place(&game->house, places[index]);
    }
    game->places[REDDOG_THIRD].is_face_up = false;
    for (int index = 0; index < RANK_COUNT; index++) {
        game->ranks[index] = numbered_spot(closeup, "rank", RANK_TWO + index);
    }
    for (int rung = 0; rung <= KENNEL; rung++) {
        game->rungs[rung] = numbered_spot(closeup, "rung", rung)->centre;
    }
    game->marker = closeup_model(closeup, "marker");
}

static void enter(void *state, stage_t *stage)
{
    reddog_table_t *game = state;
    house_table_enter(state, stage);
    game->rung = game->last_rung = KENNEL;
    game->hop_ms = HOP_MS;
}

static void move_marker(reddog_table_t *game, int rung)
{
    if (rung != game->rung) {
        game->last_rung = game->rung;
        game->rung = rung;
        game->hop_ms = 0;
    }
}

static void describe_spot(const void *state, int index, table_spot_t *spot)
{
    (void)state;
    utf8_copy(spot->name, sizeof spot->name, index == SPOT_MAIN ? "main" : "second");
    spot->corner_radius = SPOT_CORNER;
    spot->is_hidden = index == SPOT_RAISE;
}

static phrase_t name_spot(const void *state, const stage_t *stage, int index)
{
    (void)state;
    (void)index;
    return STRINGS_FORMAT(stage->strings, "reddog.hint",
                          NUMBER_ARGUMENT("least", reddog_odds(REDDOG_EVEN_SPREAD)),
                          NUMBER_ARGUMENT("most", reddog_odds(REDDOG_PAIR)));
}

static int64_t begin(void *state, stage_t *stage)
{
    reddog_table_t *game = state;
    shoe_t shoe;
    shoe_shuffle(&shoe, REDDOG_DECKS, RANK_TWO, stage->outcomes);
    game->round = reddog_deal(table_bet(state, SPOT_MAIN), &shoe);
    game->dealt = 0;
    move_marker(game, KENNEL);
    if (reddog_odds(reddog_spread(&game->round)) > 1 &&
        reddog_payout(&game->round) > game->round.stake) {
        journal_foresee(stage, "reddog.narrow");
    }
    return reddog_payout(&game->round);
}

static void deal_next(reddog_table_t *game)
{
    int id = game->dealt++;
    house_table_deal_askew(&game->house, id, game->round.cards[id], game->places[id],
                           MOST_SKEW_DEGREES);
}

static void finish(reddog_table_t *game, const char *headline)
{
    table_t *table = &game->house.table;
    for (int spot = 0; spot < SPOT_COUNT; spot++) {
        table_settle_bet(table, spot, reddog_stake_payout(&game->round));
    }
    table_finish(table, table_text(table, headline));
}

static void call_spread(reddog_table_t *game, stage_t *stage)
{
    table_t *table = &game->house.table;
    const card_t *cards = game->round.cards;
    int spread = reddog_spread(&game->round);
    move_marker(game, min_int(spread, REDDOG_EVEN_SPREAD) - REDDOG_PAIR);
    if (card_rank(cards[0]) > card_rank(cards[1])) { // The lower goes left, as on the scale.
        cards_toss(&game->house.cards, 0, game->places[1], 0);
        cards_slide(&game->house.cards, 1, game->places[0]);
    }
    if (spread == REDDOG_CONSECUTIVE) {
        finish(game, "result.consecutive");
    } else if (spread == REDDOG_PAIR) {
        house_table_say(&game->house, "say.pair");
        table_go(table, STEP_THIRD);
    } else {
        table_say(table, STRINGS_FORMAT(stage->strings, "reddog.say.spread",
                                        NUMBER_ARGUMENT("spread", spread),
                                        NUMBER_ARGUMENT("odds", reddog_odds(spread)))
                             .text);
        table_dealer_does(table, "talk");
        table_await(table, STEP_CHOOSING);
    }
}

static void show_third(reddog_table_t *game)
{
    house_table_t *house = &game->house;
    card_t third = game->round.cards[REDDOG_THIRD];
    if (game->dealt < REDDOG_CARD_COUNT) {
        deal_next(game);
    } else if (!cards_is_shown(&house->cards, REDDOG_THIRD)) {
        cards_reveal(&house->cards, REDDOG_THIRD, third, 0, SQUEEZE_MS);
    } else if (house_table_has_rested(house, READ_PAUSE_MS)) {
        bool has_won = reddog_is_winning_rank(&game->round, card_rank(third));
        cards_set_look(&house->cards, REDDOG_THIRD, has_won ? CARD_LIT : CARD_DIMMED);
        if (reddog_spread(&game->round) == REDDOG_PAIR) {
            finish(game, has_won ? "result.trips" : "result.pair");
        } else {
            finish(game, has_won ? "result.between" : "result.outside");
        }
    }
}

static void play(void *state, stage_t *stage)
{
    reddog_table_t *game = state;
    table_t *table = &game->house.table;
    bool is_still = house_table_has_rested(&game->house, 0);
    if (table->step == STEP_CLEARING && house_table_sweep(&game->house)) {
        table_go(table, STEP_DEALING);
    } else if (table->step == STEP_DEALING && is_still && game->dealt < REDDOG_THIRD) {
        deal_next(game);
    } else if (table->step == STEP_DEALING && is_still) {
        call_spread(game, stage);
    } else if (table->step == STEP_THIRD && is_still) {
        show_third(game);
    }
}

static void tick(void *state, stage_t *stage)
{
    reddog_table_t *game = state;
    house_table_tick(state, stage);
    if (game->hop_ms < HOP_MS) {
        game->hop_ms += TICK_MS;
        if (game->hop_ms >= HOP_MS) {
            mixer_play(stage->mixer, "wood_peg");
        }
    }
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    (void)stage;
    const reddog_table_t *game = state;
    const table_t *table = &game->house.table;
    if (table->phase == TABLE_DECIDING) {
        table_add_button(table, list, "raise", KEY_D, MOVE_RAISE, 0)->refusal =
            table_check_funds(table, game->round.stake);
        table_add_button(table, list, "call", KEY_SPACE, MOVE_CALL, 0);
    }
}

static refusal_t submit(void *state, stage_t *stage, move_t move)
{
    (void)stage;
    reddog_table_t *game = state;
    table_t *table = &game->house.table;
    if (table->phase != TABLE_DECIDING) {
        return "reddog.no_spread";
    }
    if (move.kind == MOVE_RAISE) {
        refusal_t refusal = table_check_funds(table, game->round.stake);
        if (refusal) {
            return refusal;
        }
        game->round.is_raised = true;
        table_raise(table, SPOT_RAISE, game->round.stake, reddog_payout(&game->round));
    } else {
        house_table_signal(&game->house, SIGNAL_TAP, table->layout.bets[SPOT_RAISE].pile.at);
    }
    table_go(table, STEP_THIRD);
    return NULL;
}

static advice_t advise(const void *state, const stage_t *stage, move_t *move)
{
    (void)stage;
    const reddog_table_t *game = state;
    if (game->house.table.phase == TABLE_DECIDING) {
        bool raises =
            reddog_raise_pays(&game->round) && !table_check_funds(state, game->round.stake);
        *move = (move_t){.kind = raises ? MOVE_RAISE : MOVE_CALL};
    }
    return ADVICE_READY;
}

static phrase_t explain(const void *state, const stage_t *stage, move_t move)
{
    const reddog_table_t *game = state;
    if (move.kind < 0) {
        return (phrase_t){""};
    }
    return STRINGS_FORMAT(
        stage->strings, move.kind == MOVE_RAISE ? "reddog.advice.raise" : "reddog.advice.call",
        TEXT_ARGUMENT("chance", table_percent(state, reddog_win_chance(&game->round)).text));
}

static const char *leaving_warning(const void *state)
{
    const table_t *table = state;
    return table->step <= STEP_CHOOSING ? "reddog.leaving" : NULL;
}

static void dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    const reddog_table_t *game = state;
    house_table_dress(state, stage, props);
    fixed_t share = fixed_smoothstep(game->hop_ms, HOP_MS);
    vector_t marker = vector_between(game->rungs[game->last_rung], game->rungs[game->rung], share);
    fixed_t lift = fixed_mul(HOP_HEIGHT, fixed_sin((angle_t)fixed_mul(share, ANGLE_HALF)));
    props_add_shadow(props, marker, fixed_to_float(CHIP_RADIUS * 3 / 2), fixed_to_float(lift));
    marker.y += lift;
    props_add(props, game->marker, marker);
    for (int index = 0; game->rung != KENNEL && index < RANK_COUNT; index++) {
        if (reddog_is_winning_rank(&game->round, RANK_TWO + index)) {
            props_add_glow(props, game->ranks[index], RANK_GLOW);
        }
    }
}

static void help(const void *state, const stage_t *stage, help_page_t *page)
{
    const table_t *table = state;
    help_add_row(page, table_text(table, "pays.trips"), "",
                 house_table_odds(reddog_odds(REDDOG_PAIR), 1).text);
    for (int spread = 1; spread <= REDDOG_EVEN_SPREAD; spread++) {
        const char *key = spread < REDDOG_EVEN_SPREAD ? "reddog.pays.spread" : "reddog.pays.wide";
        help_add_row(page,
                     STRINGS_FORMAT(stage->strings, key, NUMBER_ARGUMENT("spread", spread)).text,
                     "", house_table_odds(reddog_odds(spread), 1).text);
    }
    table_help_return(table, page, reddog_return());
    rebate_help(stage, page, "reddog", reddog_return(), reddog_mean_loss());
    help_add_key(page, KEY_D, table_text(table, "raise"));
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const reddog_table_t *game = state;
    house_table_inspect(&game->house, inspector, game->round.cards, REDDOG_CARD_COUNT);
    inspect_state(inspector, "is_raised", game->round.is_raised);
}

static double true_return(const void *state, int spot)
{
    (void)state;
    return spot == SPOT_RAISE ? 1 : reddog_return(); // The first stake bears the whole edge.
}

static const table_game_t REDDOG = {
    .id = "reddog",
    .dealer = "reddog",
    .has_high_stakes = true,
    .spot_count = SPOT_COUNT,
    .has_main_spot = true,
    .step_names = (const char *const[]){"clearing", "dealing", "choosing", "third"},
    .load = load,
    .enter = enter,
    .describe_spot = describe_spot,
    .name_spot = name_spot,
    .begin = begin,
    .play = play,
    .tick = tick,
    .list_controls = list_controls,
    .submit = submit,
    .advise = advise,
    .explain = explain,
    .leaving_warning = leaving_warning,
    .dress = dress,
    .draw = house_table_draw,
    .true_return = true_return,
    .help = help,
    .inspect = inspect,
};

const scene_t reddog_scene =
    TABLE_SCENE_WITH(reddog_table_t, &REDDOG, .notice_lane = TABLE_SIDE_NOTICE_LANE);
