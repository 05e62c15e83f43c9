// Baccarat: the hands are dealt face down, turned in turn, and third cards are squeezed.
#include "scenes/baccarat/baccarat_scene.h"

#include "scenes/baccarat/bead_road.h"
#include "scenes/cards/house_table.h"
#include "scenes/journal/events.h"

enum { SPOT_CORNER = MILLIMETRES(40) };
enum { STEP_CLEARING, STEP_DEALING, STEP_TURNING, STEP_DRAWING };
enum { FIRST_DEAL = 2 * BACCARAT_HANDS, THIRD = 2, CARD_STEP_MM = 80, MOST_SKEW_DEGREES = 2 };
enum { TURN_PAUSE_MS = 160, READ_PAUSE_MS = 420, SECOND_CARD_DELAY_MS = 130, SQUEEZE_MS = 900 };
enum { WINNER_GLOW = 0x302408 };

static const char *const BETS[BACCARAT_BET_COUNT] = {"player_hand", "banker_hand", "tie",
                                                     "player_pair", "banker_pair"};

typedef struct {
    house_table_t house; // First.
    baccarat_coup_t coup;
    int dealt[BACCARAT_HANDS], turned[BACCARAT_HANDS];
    card_place_t places[BACCARAT_HANDS];
    bead_road_t road;
    double returns[BACCARAT_BET_COUNT];
} baccarat_table_t;

static void load(void *state, stage_t *stage, closeup_t *closeup)
{
    baccarat_table_t *game = state;
    house_table_load(state, stage, closeup);
    game->places[BACCARAT_PLAYER] = house_table_place(&game->house, "players_cards");
    game->places[BACCARAT_BANKER] = house_table_place(&game->house, "bankers_cards");
    bead_road_load(&game->road, closeup);
    mixer_load(stage->mixer, "wood_peg");
    if (game->returns[0] == 0) {
        baccarat_returns(game->returns);
    }
}

static void describe_spot(const void *state, int index, table_spot_t *spot)
{
    (void)state;
    utf8_copy(spot->name, sizeof spot->name, BETS[index]);
    spot->corner_radius = SPOT_CORNER;
    spot->step = BACCARAT_STAKE_STEP;
}

static phrase_t odds_of(int bet)
{
    baccarat_odds_t odds = baccarat_odds((baccarat_bet_t)bet);
    return house_table_odds(odds.profit, odds.stake);
}

static phrase_t name_spot(const void *state, const stage_t *stage, int index)
{
    (void)stage;
    return house_table_hint(state, BETS[index], odds_of(index));
}

static int64_t payout(const baccarat_table_t *game, int bet)
{
    return baccarat_payout(&game->coup, (baccarat_bet_t)bet, table_bet(&game->house.table, bet));
}

static int64_t begin(void *state, stage_t *stage)
{
    baccarat_table_t *game = state;
    shoe_t shoe;
    shoe_shuffle(&shoe, BACCARAT_DECKS, RANK_TWO, stage->outcomes);
    game->coup = baccarat_deal(&shoe);
    int64_t gross = 0;
    for (int bet = 0; bet < BACCARAT_BET_COUNT; bet++) {
        gross += payout(game, bet);
    }
    for (int hand = 0; hand < BACCARAT_HANDS; hand++) {
        game->dealt[hand] = game->turned[hand] = 0;
    }
    int winner = (int)baccarat_winner(&game->coup);
    if (winner != BACCARAT_TIE && payout(game, winner) > 0 &&
        baccarat_total(&game->coup, winner, THIRD) > BACCARAT_NATURAL) {
        journal_foresee(stage, "baccarat.nine");
    }
    house_table_say(&game->house, "say.closed");
    return gross;
}

static int id_of(int hand, int index)
{
    return hand * BACCARAT_MOST_CARDS + index;
}

static card_place_t place_of(const baccarat_table_t *game, int hand, int index)
{
    int count = max_int(game->dealt[hand], THIRD);
    card_place_t place =
        card_place_in_row(game->places[hand], 1, (2 * index - (count - 1)) * CARD_STEP_MM / 2, 0);
    place.is_face_up = index < game->turned[hand];
    return card_place_askew(card_place_in_row(place, index, 0, 0),
                            game->road.count * CARD_KIT_SIZE + id_of(hand, index),
                            MOST_SKEW_DEGREES);
}

static void deal_to(baccarat_table_t *game, int hand)
{
    int index = game->dealt[hand]++;
    house_table_deal(&game->house, id_of(hand, index), NO_CARD, place_of(game, hand, index));
    for (int earlier = 0; earlier < index; earlier++) {
        cards_slide(&game->house.cards, id_of(hand, earlier), place_of(game, hand, earlier));
    }
}

static void turn_over(baccarat_table_t *game, int hand)
{
    table_dealer_does(&game->house.table, hand == BACCARAT_PLAYER ? "deal_left" : "deal_right");
    for (; game->turned[hand] < game->dealt[hand]; game->turned[hand]++) {
        int index = game->turned[hand];
        cards_reveal(&game->house.cards, id_of(hand, index), game->coup.cards[hand][index],
                     index % THIRD * SECOND_CARD_DELAY_MS,
                     index == THIRD ? SQUEEZE_MS : CARD_FLIP_MS);
    }
}

static void finish(baccarat_table_t *game, stage_t *stage)
{
    static const char *const keys[] = {"baccarat.result.player", "baccarat.result.banker",
                                       "baccarat.result.tie"};
    const baccarat_coup_t *coup = &game->coup;
    int winner = (int)baccarat_winner(coup);
    for (int hand = 0; winner != BACCARAT_TIE && hand < BACCARAT_HANDS; hand++) {
        for (int index = 0; index < coup->counts[hand]; index++) {
            cards_set_look(&game->house.cards, id_of(hand, index),
                           hand == winner ? CARD_LIT : CARD_DIMMED);
        }
    }
    for (int bet = 0; bet < BACCARAT_BET_COUNT; bet++) {
        table_settle_bet(&game->house.table, bet, payout(game, bet));
    }
    bead_road_add(&game->road, coup);
    mixer_play(stage->mixer, "wood_peg");
    int player = baccarat_total(coup, BACCARAT_PLAYER, coup->counts[BACCARAT_PLAYER]);
    int banker = baccarat_total(coup, BACCARAT_BANKER, coup->counts[BACCARAT_BANKER]);
    table_finish(&game->house.table,
                 STRINGS_FORMAT(stage->strings, keys[winner], NUMBER_ARGUMENT("player", player),
                                NUMBER_ARGUMENT("banker", banker))
                     .text);
}

// Turns what lies face down, or else deals a third card. False when the coup is all out.
static bool goes_on(baccarat_table_t *game)
{
    static const char *const calls[BACCARAT_HANDS] = {"say.player_draws", "say.banker_draws"};
    for (int hand = 0; hand < BACCARAT_HANDS; hand++) {
        if (game->turned[hand] < game->dealt[hand]) {
            if (house_table_has_rested(&game->house, TURN_PAUSE_MS)) {
                turn_over(game, hand);
            }
            return true;
        }
    }
    if (!house_table_has_rested(&game->house, READ_PAUSE_MS)) {
        return true;
    }
    for (int hand = 0; hand < BACCARAT_HANDS; hand++) {
        if (game->dealt[hand] < game->coup.counts[hand]) {
            house_table_say(&game->house, calls[hand]);
            table_go(&game->house.table, STEP_DRAWING);
            deal_to(game, hand);
            return true;
        }
    }
    return false;
}

static void play(void *state, stage_t *stage)
{
    baccarat_table_t *game = state;
    table_t *table = &game->house.table;
    int dealt = game->dealt[BACCARAT_PLAYER] + game->dealt[BACCARAT_BANKER];
    if (table->step == STEP_CLEARING) {
        if (house_table_sweep(&game->house)) {
            table_go(table, STEP_DEALING);
        }
    } else if (table->step == STEP_DEALING) {
        if (dealt == FIRST_DEAL) {
            table_go(table, STEP_TURNING);
        } else if (house_table_has_rested(&game->house, 0)) {
            deal_to(game, dealt % BACCARAT_HANDS);
        }
    } else if (!goes_on(game)) {
        finish(game, stage);
    }
}

static void tick(void *state, stage_t *stage)
{
    baccarat_table_t *game = state;
    house_table_tick(state, stage);
    bead_road_tick(&game->road);
}

static advice_t advise(const void *state, const stage_t *stage, move_t *move)
{
    (void)state;
    (void)stage;
    move->target = BACCARAT_BANKER;
    return ADVICE_READY;
}

static void dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    const baccarat_table_t *game = state;
    const table_t *table = &game->house.table;
    house_table_dress(state, stage, props);
    bead_road_dress(&game->road, props);
    for (int bet = 0; table->phase == TABLE_PAYING && bet < BACCARAT_BET_COUNT; bet++) {
        if (baccarat_wins(&game->coup, (baccarat_bet_t)bet)) {
            table_light_spot(table, props, bet, WINNER_GLOW);
        }
    }
}

static void draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const baccarat_table_t *game = state;
    for (int hand = 0; hand < BACCARAT_HANDS; hand++) {
        int shown = 0;
        while (shown < game->turned[hand] &&
               cards_is_shown(&game->house.cards, id_of(hand, shown))) {
            shown++;
        }
        if (shown >= THIRD) {
            bool has_won =
                game->house.table.result.is_shown && (int)baccarat_winner(&game->coup) == hand;
            phrase_t text =
                STRINGS_FORMAT(stage->strings, "baccarat.total",
                               TEXT_ARGUMENT("hand", table_text(&game->house.table, BETS[hand])),
                               NUMBER_ARGUMENT("points", baccarat_total(&game->coup, hand, shown)));
            house_table_badge(&game->house, canvas, game->places[hand], BADGE_BELOW,
                              has_won ? INK_GOLD : INK_TEXT, text.text);
        }
    }
}

static void help(const void *state, const stage_t *stage, help_page_t *page)
{
    const baccarat_table_t *game = state;
    for (int bet = 0; bet < BACCARAT_BET_COUNT; bet++) {
        house_table_help_row(&game->house, page, BETS[bet], odds_of(bet), game->returns[bet]);
    }
    table_help_return(&game->house.table, page, game->returns[BACCARAT_BANKER]);
    // Banker loses when Player wins, and Player returns twice that chance plus the chance of a tie.
    double tie_chance = game->returns[BACCARAT_TIE] / (1 + baccarat_odds(BACCARAT_TIE).profit);
    rebate_help(stage, page, "baccarat", game->returns[BACCARAT_BANKER],
                (game->returns[BACCARAT_PLAYER] - tie_chance) / 2);
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const baccarat_table_t *game = state;
    house_table_inspect(&game->house, inspector, (const card_t *)&game->coup.cards,
                        sizeof game->coup.cards);
    inspect_number(inspector, "baccarat.beads", game->road.count);
}

static double true_return(const void *state, int spot)
{
    const baccarat_table_t *game = state;
    return game->returns[spot];
}

static const table_game_t BACCARAT = {
    .id = "baccarat",
    .dealer = "baccarat",
    .has_high_stakes = true,
    .spot_count = BACCARAT_BET_COUNT,
    .lowest = BACCARAT_STAKE_STEP,
    .step_names = (const char *const[]){"clearing", "dealing", "turning", "drawing"},
    .load = load,
    .enter = house_table_enter,
    .describe_spot = describe_spot,
    .name_spot = name_spot,
    .begin = begin,
    .play = play,
    .tick = tick,
    .advise = advise,
    .dress = dress,
    .draw = draw,
    .true_return = true_return,
    .help = help,
    .inspect = inspect,
};

const scene_t baccarat_scene =
    TABLE_SCENE_WITH(baccarat_table_t, &BACCARAT, .notice_lane = TABLE_SIDE_NOTICE_LANE);
