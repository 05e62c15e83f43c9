// Shows a round of blackjack step by step, and keeps its money and its shoe on record.
#include "scenes/blackjack/blackjack_table.h"

#include "scenes/journal/events.h"

#include <string.h>

enum { FULL_SHOE = BLACKJACK_DECKS * DECK_SIZE, FIRST_DEAL = 4, RIFFLES = 2 };
enum { PEEK_LIFT_MS = 120, PEEK_DROP_MS = 620, PEEK_DEGREES = 66 };
enum { GLANCE_MS = 120, DRAW_PAUSE_MS = 380, SIGNAL_PAUSE_MS = 200 };

static const char *const SHOE_KEYS[SUIT_COUNT] = {"blackjack.shoe.clubs", "blackjack.shoe.diamonds",
                                                  "blackjack.shoe.hearts", "blackjack.shoe.spades"};

// Without this record a card counter could trade a poor shoe for a fresh one by quitting.
int64_t blackjack_table_commit(blackjack_table_t *game)
{
    blackjack_t round = game->round;
    shoe_t shoe = game->shoe;
    blackjack_play_out(&round, &shoe);
    for (int suit = 0; suit < SUIT_COUNT; suit++) {
        profile_set_number(game->house.table.stage->profile, SHOE_KEYS[suit],
                           blackjack_shoe_tally(&shoe, (suit_t)suit));
    }
    return blackjack_payout(&round);
}

static void forget_cards(blackjack_table_t *game)
{
    memset(game->laid, 0, sizeof game->laid);
    game->laid_hand_count = 1;
    game->is_hole_open = false;
}

void blackjack_table_enter(void *state, stage_t *stage)
{
    blackjack_table_t *game = state;
    int64_t tallies[SUIT_COUNT];
    for (int suit = 0; suit < SUIT_COUNT; suit++) {
        tallies[suit] = profile_number(stage->profile, SHOE_KEYS[suit], 0);
    }
    blackjack_restore_shoe(&game->shoe, tallies, stage->outcomes);
    house_table_enter(state, stage);
    forget_cards(game);
    game->dealt = 0;
    game->house.discarded = FULL_SHOE - shoe_left(&game->shoe);
}

int64_t blackjack_table_begin(void *state, stage_t *stage)
{
    blackjack_table_t *game = state;
    game->is_reshuffled = blackjack_refill(&game->shoe, stage->outcomes);
    game->left_at_deal = shoe_left(&game->shoe);
    game->round = blackjack_deal(table_bet(&game->house.table, 0), &game->shoe);
    forget_cards(game);
    if (blackjack_total(game->round.hands, 2).points == BLACKJACK_BEST) {
        journal_foresee(stage, "blackjack.natural");
    }
    return blackjack_table_commit(game);
}

static void deal_to(blackjack_table_t *game, int hand)
{
    laid_hand_t *laid = &game->laid[hand];
    int index = laid->count++;
    laid->ids[index] = game->dealt++;
    house_table_deal(&game->house, laid->ids[index], blackjack_table_hand(game, hand)->cards[index],
                     blackjack_table_place(game, hand, index));
    blackjack_table_arrange(game);
}

static bool deals_if_owed(blackjack_table_t *game, int hand)
{
    bool is_owed = game->laid[hand].count < blackjack_table_hand(game, hand)->count;
    if (is_owed) {
        deal_to(game, hand);
    }
    return is_owed;
}

static void set_look(blackjack_table_t *game, int hand, card_look_t look)
{
    for (int index = 0; index < game->laid[hand].count; index++) {
        cards_set_look(&game->house.cards, game->laid[hand].ids[index], look);
    }
}

static void show_split(blackjack_table_t *game, int hand)
{
    int count = game->laid_hand_count++;
    game->laid[count].ids[0] = game->laid[hand].ids[1];
    game->laid[count].count = game->laid[hand].count = 1;
    for (int earlier = 0; earlier < count; earlier++) {
        table_move_bet(&game->house.table, blackjack_table_spot(earlier, count),
                       blackjack_table_spot(earlier, count + 1));
    }
    blackjack_table_arrange(game);
}

void blackjack_table_show_move(blackjack_table_t *game, blackjack_move_t move, int hand)
{
    enum { BESIDE_THE_CHIPS = MILLIMETRES(130) };
    table_t *table = &game->house.table;
    int spot = move == BLACKJACK_INSURE ? INSURANCE_SPOT
                                        : blackjack_table_spot(hand, game->round.hand_count);
    if (move == BLACKJACK_SPLIT) {
        show_split(game, hand);
        spot = blackjack_table_spot(game->round.hand_count - 1, game->round.hand_count);
    }
    int64_t cost = blackjack_cost(&game->round, move);
    if (cost > 0) {
        table_raise(table, spot, cost, blackjack_table_commit(game));
    } else {
        table_set_leaving(table, blackjack_table_commit(game));
        vector_t at = table->layout.bets[spot].pile.at;
        at.x += BESIDE_THE_CHIPS;
        house_table_signal(&game->house, move == BLACKJACK_HIT ? SIGNAL_TAP : SIGNAL_WAVE, at);
    }
    table_go(table, table->step == STEP_INSURANCE ? STEP_PEEKING : STEP_DRAWING);
}

static phrase_t headline(const blackjack_table_t *game)
{
    static const char *const keys[] = {
        [BLACKJACK_BUST] = "blackjack.result.bust",
        [BLACKJACK_LOST] = "blackjack.result.lost",
        [BLACKJACK_SURRENDERED] = "blackjack.result.surrendered",
        [BLACKJACK_PUSH] = "blackjack.result.push",
        [BLACKJACK_WON] = "blackjack.result.won",
        [BLACKJACK_NATURAL] = "blackjack.result.natural",
    };
    const blackjack_t *round = &game->round;
    int dealer = blackjack_total(&round->dealer, round->dealer.count).points;
    int wins = 0;
    for (int hand = 0; hand < round->hand_count; hand++) {
        wins += blackjack_outcome(round, hand) > BLACKJACK_PUSH;
    }
    const char *key = keys[blackjack_outcome(round, 0)];
    if (round->hand_count > 1) {
        key = "blackjack.result.split";
    } else if (blackjack_dealer_has_natural(round)) {
        key = round->insurance > 0 ? "blackjack.result.insured" : "blackjack.result.dealers";
    } else if (dealer > BLACKJACK_BEST) {
        key = "blackjack.result.dealer_bust";
    }
    return STRINGS_FORMAT(
        game->house.table.stage->strings, key, NUMBER_ARGUMENT("dealer", dealer),
        NUMBER_ARGUMENT("points", blackjack_total(round->hands, round->hands[0].count).points),
        NUMBER_ARGUMENT("wins", wins), NUMBER_ARGUMENT("hands", round->hand_count));
}

static void finish(blackjack_table_t *game)
{
    table_t *table = &game->house.table;
    const blackjack_t *round = &game->round;
    for (int hand = 0; hand < round->hand_count; hand++) {
        blackjack_outcome_t outcome = blackjack_outcome(round, hand);
        set_look(game, hand,
                 outcome == BLACKJACK_PUSH  ? CARD_PLAIN
                 : outcome > BLACKJACK_PUSH ? CARD_LIT
                                            : CARD_DIMMED);
        if (round->hands[hand].is_doubled && outcome > BLACKJACK_PUSH) {
            journal_count(table->stage, "blackjack.double");
        }
        table_settle_bet(table, blackjack_table_spot(hand, round->hand_count),
                         blackjack_hand_payout(round, hand));
    }
    table_settle_bet(table, INSURANCE_SPOT, blackjack_insurance_payout(round));
    if (blackjack_outcome(round, 0) == BLACKJACK_NATURAL) {
        house_table_say(&game->house, "say.natural");
    }
    table_finish(table, headline(game).text);
}

static void clear_table(blackjack_table_t *game)
{
    house_table_t *house = &game->house;
    if (!house_table_sweep(house)) {
        return;
    }
    game->dealt = 0;
    house->discarded = FULL_SHOE - game->left_at_deal;
    if (game->is_reshuffled) {
        house_table_say(house, "say.shuffle");
        house_table_shuffle(house, FULL_SHOE / 2, RIFFLES);
    }
    table_go(&house->table, game->is_reshuffled ? STEP_SHUFFLING : STEP_DEALING);
}

static void deal_first_cards(blackjack_table_t *game)
{
    table_t *table = &game->house.table;
    if (game->dealt < FIRST_DEAL) {
        deal_to(game, game->dealt % 2 == 0 ? 0 : DEALERS_HAND);
    } else if (game->round.phase == BLACKJACK_INSURING) {
        house_table_say(&game->house, "say.insurance");
        table_dealer_does(table, "talk");
        table_await(table, STEP_INSURANCE);
    } else {
        bool peeks = blackjack_value(game->round.dealer.cards[0]) == BLACKJACK_TEN;
        table_go(table, peeks ? STEP_PEEKING : STEP_DRAWING);
    }
}

// The hole card is raised towards the dealer, with its back to the player.
static void peek(blackjack_table_t *game)
{
    table_t *table = &game->house.table;
    if (table->step_ms == PEEK_LIFT_MS) {
        card_place_t place = blackjack_table_place(game, DEALERS_HAND, HOLE_CARD);
        place.position.y = game->house.cards.cloth_height;
        place = card_place_leaning(place, PEEK_DEGREES);
        table_dealer_does(table, "pay");
        cards_slide(&game->house.cards, game->laid[DEALERS_HAND].ids[HOLE_CARD], place);
    } else if (table->step_ms >= PEEK_DROP_MS) {
        blackjack_table_arrange(game);
        if (!blackjack_dealer_has_natural(&game->round) && table_bet(table, INSURANCE_SPOT) > 0) {
            house_table_say(&game->house, "say.no_natural");
            table_settle_bet(table, INSURANCE_SPOT, 0);
        }
        table_go(table, STEP_DRAWING);
    }
}

static void catch_up(blackjack_table_t *game)
{
    const blackjack_t *round = &game->round;
    for (int hand = 0; hand < round->hand_count; hand++) {
        if (deals_if_owed(game, hand)) {
            return;
        }
    }
    bool is_over = round->phase == BLACKJACK_OVER;
    for (int hand = 0; hand < round->hand_count; hand++) {
        card_look_t look = hand == round->turn  ? CARD_LIT
                           : hand < round->turn ? CARD_DIMMED
                                                : CARD_PLAIN;
        set_look(game, hand, is_over || round->hand_count == 1 ? CARD_PLAIN : look);
    }
    if (is_over) {
        table_go(&game->house.table, STEP_DEALER);
    } else {
        table_await(&game->house.table, STEP_CHOOSING);
    }
}

static void play_dealers_hand(blackjack_table_t *game)
{
    house_table_t *house = &game->house;
    if (!game->is_hole_open && house_table_has_rested(house, GLANCE_MS)) {
        game->is_hole_open = true;
        table_dealer_does(&house->table, "pay");
        cards_reveal(&house->cards, game->laid[DEALERS_HAND].ids[HOLE_CARD],
                     game->round.dealer.cards[HOLE_CARD], GLANCE_MS, CARD_FLIP_MS);
    } else if (house_table_has_rested(house, DRAW_PAUSE_MS) && !deals_if_owed(game, DEALERS_HAND)) {
        finish(game);
    }
}

void blackjack_table_play(void *state, stage_t *stage)
{
    (void)stage;
    blackjack_table_t *game = state;
    table_t *table = &game->house.table;
    bool is_still = house_table_has_rested(&game->house, 0);
    if (table->step == STEP_CLEARING) {
        clear_table(game);
    } else if (table->step == STEP_SHUFFLING && is_still) {
        table_go(table, STEP_DEALING);
    } else if (table->step == STEP_DEALING && is_still) {
        deal_first_cards(game);
    } else if (table->step == STEP_PEEKING) {
        peek(game);
    } else if (table->step == STEP_DRAWING && is_still && table->step_ms >= SIGNAL_PAUSE_MS) {
        catch_up(game);
    } else if (table->step == STEP_DEALER) {
        play_dealers_hand(game);
    }
}
