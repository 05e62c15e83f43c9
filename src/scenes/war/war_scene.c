// Casino war: a card each, and on a tie the drum, three burnt cards and a squeezed showdown.
#include "scenes/war/war_scene.h"

#include "rules/war.h"
#include "scenes/cards/house_table.h"
#include "scenes/journal/events.h"

enum { SPOT_CORNER = MILLIMETRES(85) };
enum { STEP_CLEARING, STEP_DEALING, STEP_TIE, STEP_FIGHTING };
enum { MOVE_FIGHT, MOVE_SURRENDER };
enum { READ_PAUSE_MS = 260, SQUEEZE_MS = 1100, BURNT_STEP_MM = 16, MOST_SKEW_DEGREES = 4 };

static const char *const BETS[WAR_BET_COUNT] = {"main", "tie", "raise"};

typedef struct {
    house_table_t house; // First.
    war_t round;
    int dealt; // A card's number in the kit is its place in the round.
    bool has_surrendered;
    card_place_t places[WAR_CARD_COUNT];
} war_table_t;

static void load(void *state, stage_t *stage, closeup_t *closeup)
{
    war_table_t *game = state;
    house_table_t *house = &game->house;
    house_table_load(state, stage, closeup);
    mixer_load(stage->mixer, "war_drum");
    game->places[WAR_PLAYER] = house_table_place(house, "players_card");
    game->places[WAR_DEALER] = house_table_place(house, "dealers_card");
    game->places[WAR_PLAYER_AGAIN] = house_table_place(house, "players_war_card");
    game->places[WAR_DEALER_AGAIN] = house_table_place(house, "dealers_war_card");
    for (int index = WAR_BURNT; index < WAR_PLAYER_AGAIN; index++) {
        game->places[index] = card_place_in_row(house_table_place(house, "burnt_cards"),
                                                index - WAR_BURNT, BURNT_STEP_MM, 0);
        game->places[index].is_face_up = false;
    }
    game->places[WAR_DEALER_AGAIN].is_face_up = false;
}

static void describe_spot(const void *state, int index, table_spot_t *spot)
{
    (void)state;
    utf8_copy(spot->name, sizeof spot->name, BETS[index]);
    spot->corner_radius = SPOT_CORNER;
    spot->is_hidden = index == WAR_RAISE;
}

static phrase_t name_spot(const void *state, const stage_t *stage, int index)
{
    (void)stage;
    return house_table_hint(state, BETS[index],
                            house_table_odds(index == WAR_TIE_BET ? WAR_TIE_ODDS : 1, 1));
}

static refusal_t check(const void *state)
{
    return table_bet(state, WAR_STAKE) > 0 ? NULL : "war.no_main_bet";
}

static int64_t begin(void *state, stage_t *stage)
{
    war_table_t *game = state;
    shoe_t shoe;
    shoe_shuffle(&shoe, WAR_DECKS, RANK_TWO, stage->outcomes);
    game->round = war_deal(table_bet(state, WAR_STAKE), table_bet(state, WAR_TIE_BET), &shoe);
    game->dealt = 0;
    game->has_surrendered = false;
    return war_payout(&game->round);
}

static void deal_next(war_table_t *game)
{
    int id = game->dealt++;
    house_table_deal_askew(&game->house, id, game->round.cards[id], game->places[id],
                           MOST_SKEW_DEGREES);
}

static void finish(war_table_t *game)
{
    table_t *table = &game->house.table;
    int lead = war_lead(&game->round);
    const char *headline = lead > 0   ? "result.won"
                           : lead < 0 ? "result.lost"
                                      : "result.surrendered";
    int first = WAR_PLAYER;
    if (game->round.is_fought) {
        headline = lead >= 0 ? "result.war_won" : "result.war_lost";
        first = WAR_PLAYER_AGAIN;
    }
    bool has_won = lead > 0 || (lead == 0 && game->round.is_fought);
    for (int id = 0; id < game->dealt; id++) {
        cards_set_look(&game->house.cards, id, id == first + !has_won ? CARD_LIT : CARD_DIMMED);
    }
    for (int bet = 0; bet < WAR_BET_COUNT; bet++) {
        table_settle_bet(table, bet, war_bet_payout(&game->round, (war_bet_t)bet));
    }
    table_finish(table, table_text(table, headline));
}

static void deal_first_cards(war_table_t *game)
{
    if (game->dealt < WAR_BURNT) {
        deal_next(game);
    } else if (!house_table_has_rested(&game->house, READ_PAUSE_MS)) {
        return;
    } else if (war_is_tie(&game->round) && !game->has_surrendered) {
        house_table_say(&game->house, "say.tie");
        table_dealer_does(&game->house.table, "talk");
        table_await(&game->house.table, STEP_TIE);
    } else {
        finish(game);
    }
}

static void fight(war_table_t *game, stage_t *stage)
{
    house_table_t *house = &game->house;
    if (game->dealt < WAR_CARD_COUNT) {
        deal_next(game);
    } else if (!cards_is_shown(&house->cards, WAR_DEALER_AGAIN)) {
        mixer_play(stage->mixer, "war_drum");
        cards_reveal(&house->cards, WAR_DEALER_AGAIN, game->round.cards[WAR_DEALER_AGAIN], 0,
                     SQUEEZE_MS);
    } else if (house_table_has_rested(house, READ_PAUSE_MS)) {
        finish(game);
    }
}

static void play(void *state, stage_t *stage)
{
    war_table_t *game = state;
    table_t *table = &game->house.table;
    bool is_still = house_table_has_rested(&game->house, 0);
    if (table->step == STEP_CLEARING && house_table_sweep(&game->house)) {
        table_go(table, STEP_DEALING);
    } else if (table->step == STEP_DEALING && is_still) {
        deal_first_cards(game);
    } else if (table->step == STEP_FIGHTING && is_still) {
        fight(game, stage);
    }
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    (void)stage;
    const war_table_t *game = state;
    const table_t *table = &game->house.table;
    if (table->phase == TABLE_DECIDING) {
        table_add_button(table, list, "surrender", KEY_S, MOVE_SURRENDER, 0);
        table_add_button(table, list, "fight", KEY_W, MOVE_FIGHT, 0)->refusal =
            table_check_funds(table, game->round.stake);
    }
}

static refusal_t submit(void *state, stage_t *stage, move_t move)
{
    (void)stage;
    war_table_t *game = state;
    table_t *table = &game->house.table;
    if (table->phase != TABLE_DECIDING) {
        return "war.no_tie";
    }
    if (move.kind == MOVE_SURRENDER) {
        game->has_surrendered = true;
        house_table_signal(&game->house, SIGNAL_WAVE, table->layout.bets[WAR_RAISE].pile.at);
        table_go(table, STEP_DEALING);
        return NULL;
    }
    refusal_t refusal = table_check_funds(table, game->round.stake);
    if (!refusal) {
        game->round.is_fought = true;
        table_raise(table, WAR_RAISE, game->round.stake, war_payout(&game->round));
        if (war_lead(&game->round) >= 0) {
            journal_foresee(table->stage, "war.victory");
        }
        house_table_say(&game->house, "say.war");
        table_go(table, STEP_FIGHTING);
    }
    return refusal;
}

static advice_t advise(const void *state, const stage_t *stage, move_t *move)
{
    (void)stage;
    const war_table_t *game = state;
    if (game->house.table.phase == TABLE_DECIDING) {
        bool is_short = table_check_funds(state, game->round.stake) != NULL;
        *move = (move_t){.kind = is_short ? MOVE_SURRENDER : MOVE_FIGHT};
    }
    return ADVICE_READY;
}

static phrase_t explain(const void *state, const stage_t *stage, move_t move)
{
    if (move.kind != MOVE_FIGHT) {
        return (phrase_t){""};
    }
    return STRINGS_FORMAT(stage->strings, "war.advice.fight",
                          TEXT_ARGUMENT("fight", table_percent(state, war_return(true)).text),
                          TEXT_ARGUMENT("surrender", table_percent(state, war_return(false)).text));
}

// It asks from the first card on, so that the question gives no tie away.
static const char *leaving_warning(const void *state)
{
    const table_t *table = state;
    return table->step <= STEP_TIE ? "war.leaving" : NULL;
}

static void help(const void *state, const stage_t *stage, help_page_t *page)
{
    const table_t *table = state;
    house_table_help_row(state, page, "pays.fighting", house_table_odds(1, 1), war_return(true));
    house_table_help_row(state, page, "pays.surrendering", house_table_odds(1, 1),
                         war_return(false));
    house_table_help_row(state, page, "tie", house_table_odds(WAR_TIE_ODDS, 1), war_tie_return());
    table_help_return(table, page, war_return(true));
    rebate_help(stage, page, "war", war_return(true), war_mean_loss());
    help_add_key(page, KEY_W, table_text(table, "fight"));
    help_add_key(page, KEY_S, table_text(table, "surrender"));
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const war_table_t *game = state;
    house_table_inspect(&game->house, inspector, game->round.cards, WAR_CARD_COUNT);
    inspect_state(inspector, "is_fought", game->round.is_fought);
}

static double true_return(const void *state, int spot)
{
    (void)state;
    if (spot == WAR_RAISE) {
        return 1; // The first stake bears the whole edge.
    }
    return spot == WAR_TIE_BET ? war_tie_return() : war_return(true);
}

static const table_game_t WAR = {
    .id = "war",
    .dealer = "war",
    .has_high_stakes = true,
    .spot_count = WAR_BET_COUNT,
    .has_main_spot = true,
    .step_names = (const char *const[]){"clearing", "dealing", "tie", "fighting"},
    .load = load,
    .enter = house_table_enter,
    .describe_spot = describe_spot,
    .name_spot = name_spot,
    .check = check,
    .begin = begin,
    .play = play,
    .tick = house_table_tick,
    .list_controls = list_controls,
    .submit = submit,
    .advise = advise,
    .explain = explain,
    .leaving_warning = leaving_warning,
    .dress = house_table_dress,
    .draw = house_table_draw,
    .true_return = true_return,
    .help = help,
    .inspect = inspect,
};

const scene_t war_scene =
    TABLE_SCENE_WITH(war_table_t, &WAR, .notice_lane = TABLE_SIDE_NOTICE_LANE);
