// Andar Bahar: one card is exposed, and two rows grow until one of them matches it.
#include "scenes/andarbahar/andarbahar_scene.h"

#include "rules/andarbahar.h"
#include "scenes/cards/house_table.h"
#include "scenes/journal/events.h"

enum { SPOT_CORNER = MILLIMETRES(60) };
enum { STEP_CLEARING, STEP_EXPOSING, STEP_DEALING };
enum { EXPOSED_ID = ANDARBAHAR_LONGEST_DEAL }; // The others go by their place in the deal.
enum { WIDEST_STEP_MM = 72, ROW_SPAN_MM = CARD_INDEX_MM * (ANDARBAHAR_LONGEST_DEAL / 2) };
enum { READ_PAUSE_MS = 350, MATCH_PAUSE_MS = 120, WINNER_GLOW = 0x302408 };

static const char *const SIDES[ANDARBAHAR_SIDES] = {"andar", "bahar"};

typedef struct {
    house_table_t house; // First.
    andarbahar_t round;
    int dealt;
    card_place_t exposed, rows[ANDARBAHAR_SIDES];
} andarbahar_table_t;

static void load(void *state, stage_t *stage, closeup_t *closeup)
{
    andarbahar_table_t *game = state;
    house_table_load(state, stage, closeup);
    mixer_load(stage->mixer, "temple_bell");
    mixer_load(stage->mixer, "tabla");
    game->exposed = house_table_place(&game->house, "exposed_card");
    game->rows[SIDE_ANDAR] = house_table_place(&game->house, "andars_row");
    game->rows[SIDE_BAHAR] = house_table_place(&game->house, "bahars_row");
}

static void enter(void *state, stage_t *stage)
{
    andarbahar_table_t *game = state;
    house_table_enter(state, stage);
    game->house.shoe_load = DECK_SIZE;
}

static void describe_spot(const void *state, int index, table_spot_t *spot)
{
    (void)state;
    utf8_copy(spot->name, sizeof spot->name, SIDES[index]);
    spot->corner_radius = SPOT_CORNER;
}

static phrase_t odds_of(int side)
{
    enum { STAKE = 10 };
    andarbahar_t won = {.count = side + 1};
    return house_table_odds(andarbahar_payout(&won, (andarbahar_side_t)side, STAKE) - STAKE, STAKE);
}

static phrase_t name_spot(const void *state, const stage_t *stage, int index)
{
    (void)stage;
    return house_table_hint(state, SIDES[index], odds_of(index));
}

static int64_t payout(const andarbahar_table_t *game, andarbahar_side_t side)
{
    return andarbahar_payout(&game->round, side, table_bet(&game->house.table, (int)side));
}

static int64_t begin(void *state, stage_t *stage)
{
    enum { LONG_DEAL = 30 };
    andarbahar_table_t *game = state;
    shoe_t deck;
    shoe_shuffle(&deck, 1, RANK_TWO, stage->outcomes);
    game->round = andarbahar_deal(&deck);
    game->dealt = 0;
    if (game->round.count >= LONG_DEAL) {
        journal_foresee(stage, "andarbahar.long");
    }
    return payout(game, SIDE_ANDAR) + payout(game, SIDE_BAHAR);
}

// Both rows close up together as they grow, until only the indices show.
static card_place_t place_of(const andarbahar_table_t *game, int index)
{
    int steps = max_int((game->dealt - 1) / ANDARBAHAR_SIDES, 1);
    return card_place_in_row(game->rows[andarbahar_side(index)], index / ANDARBAHAR_SIDES,
                             min_int(WIDEST_STEP_MM, ROW_SPAN_MM / steps), 0);
}

static void deal_next(andarbahar_table_t *game, stage_t *stage)
{
    int index = game->dealt++;
    game->house.shoe_load--;
    house_table_deal(&game->house, index, game->round.cards[index], place_of(game, index));
    for (int earlier = 0; earlier < index; earlier++) {
        cards_slide(&game->house.cards, earlier, place_of(game, earlier));
    }
    // The drum swells as the deal goes on.
    enum { QUIETEST = 40, SWELL = 3, PAN = 25 };
    mixer_play_as(stage->mixer, "tabla",
                  (playback_t){.volume_percent = QUIETEST + SWELL * index,
                               .pan_percent = andarbahar_side(index) == SIDE_ANDAR ? -PAN : PAN});
}

static void finish(andarbahar_table_t *game, stage_t *stage)
{
    table_t *table = &game->house.table;
    for (int index = 0; index < game->dealt; index++) {
        cards_set_look(&game->house.cards, index,
                       index == game->dealt - 1 ? CARD_LIT : CARD_DIMMED);
    }
    cards_set_look(&game->house.cards, EXPOSED_ID, CARD_LIT);
    mixer_play(stage->mixer, "temple_bell");
    table_settle_bet(table, SIDE_ANDAR, payout(game, SIDE_ANDAR));
    table_settle_bet(table, SIDE_BAHAR, payout(game, SIDE_BAHAR));
    const char *side = table_text(table, SIDES[andarbahar_winner(&game->round)]);
    table_finish(table,
                 STRINGS_FORMAT(stage->strings, "andarbahar.result", TEXT_ARGUMENT("side", side),
                                NUMBER_ARGUMENT("cards", game->round.count))
                     .text);
}

static void play(void *state, stage_t *stage)
{
    andarbahar_table_t *game = state;
    house_table_t *house = &game->house;
    table_t *table = &house->table;
    if (table->step == STEP_CLEARING && house_table_sweep(house)) {
        house->shoe_load = DECK_SIZE;
        house_table_shuffle(house, DECK_SIZE, 1);
        table_go(table, STEP_EXPOSING);
    } else if (table->step == STEP_EXPOSING && house_table_has_rested(house, 0)) {
        house->shoe_load--;
        house_table_say(house, "say.exposed");
        house_table_deal(house, EXPOSED_ID, game->round.exposed, game->exposed);
        table_go(table, STEP_DEALING);
    } else if (table->step == STEP_DEALING && game->dealt < game->round.count) {
        if (house_table_has_rested(house, game->dealt == 0 ? READ_PAUSE_MS : 0)) {
            deal_next(game, stage);
        }
    } else if (table->step == STEP_DEALING && house_table_has_rested(house, MATCH_PAUSE_MS)) {
        finish(game, stage);
    }
}

static void dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    const andarbahar_table_t *game = state;
    const table_t *table = &game->house.table;
    house_table_dress(state, stage, props);
    if (table->phase == TABLE_PAYING) {
        table_light_spot(table, props, (int)andarbahar_winner(&game->round), WINNER_GLOW);
    }
}

static void help(const void *state, const stage_t *stage, help_page_t *page)
{
    for (int side = 0; side < ANDARBAHAR_SIDES; side++) {
        house_table_help_row(state, page, SIDES[side], odds_of(side),
                             andarbahar_return((andarbahar_side_t)side));
    }
    table_help_return(state, page, andarbahar_return(SIDE_ANDAR));
    rebate_help(stage, page, "andarbahar", andarbahar_return(SIDE_ANDAR),
                andarbahar_win_chance(SIDE_BAHAR));
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const andarbahar_table_t *game = state;
    house_table_inspect(&game->house, inspector, game->round.cards, game->round.count);
    inspect_number(inspector, "andarbahar.dealt", game->dealt);
}

static double true_return(const void *state, int spot)
{
    (void)state;
    return andarbahar_return((andarbahar_side_t)spot);
}

static const table_game_t ANDARBAHAR = {
    .id = "andarbahar",
    .dealer = "andarbahar",
    .has_high_stakes = true,
    .spot_count = ANDARBAHAR_SIDES,
    .step_names = (const char *const[]){"clearing", "exposing", "dealing"},
    .load = load,
    .enter = enter,
    .describe_spot = describe_spot,
    .name_spot = name_spot,
    .begin = begin,
    .play = play,
    .tick = house_table_tick,
    .dress = dress,
    .true_return = true_return,
    .help = help,
    .inspect = inspect,
};

const scene_t andarbahar_scene =
    TABLE_SCENE_WITH(andarbahar_table_t, &ANDARBAHAR, .notice_lane = TABLE_SIDE_NOTICE_LANE);
