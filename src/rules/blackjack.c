// The course of a round of blackjack, and what it pays.
#include "rules/blackjack.h"

enum { DEALER_STANDS = 17, ACE_BONUS = 10 };
enum { TALLY_BASE = BLACKJACK_DECKS + 1 }; // A digit for each rank, the aces' being the highest.

int blackjack_value(card_t card)
{
    return card_rank(card) == RANK_ACE ? BLACKJACK_ACE : min_int(card_rank(card), BLACKJACK_TEN);
}

blackjack_total_t blackjack_total(const blackjack_hand_t *hand, int count)
{
    int hard = 0;
    bool has_ace = false;
    for (int index = 0; index < count; index++) {
        int value = blackjack_value(hand->cards[index]);
        has_ace |= value == BLACKJACK_ACE;
        hard += value == BLACKJACK_ACE ? 1 : value;
    }
    bool is_soft = has_ace && hard + ACE_BONUS <= BLACKJACK_BEST;
    return (blackjack_total_t){is_soft ? hard + ACE_BONUS : hard, is_soft};
}

static int points_of(const blackjack_hand_t *hand)
{
    return blackjack_total(hand, hand->count).points;
}

static void draw(blackjack_hand_t *hand, shoe_t *shoe)
{
    hand->cards[hand->count++] = shoe_draw(shoe);
    hand->is_done |= points_of(hand) >= BLACKJACK_BEST;
}

bool blackjack_dealer_has_natural(const blackjack_t *round)
{
    return blackjack_total(&round->dealer, 2).points == BLACKJACK_BEST;
}

static bool player_has_natural(const blackjack_t *round)
{
    return round->hand_count == 1 && blackjack_total(round->hands, 2).points == BLACKJACK_BEST;
}

static void peek(blackjack_t *round)
{
    bool is_over = blackjack_dealer_has_natural(round) || player_has_natural(round);
    round->phase = is_over ? BLACKJACK_OVER : BLACKJACK_PLAYING;
}

blackjack_t blackjack_deal(int64_t stake, shoe_t *shoe)
{
    blackjack_t round = {.phase = BLACKJACK_INSURING, .stake = stake, .hand_count = 1};
    for (int pass = 0; pass < 2; pass++) {
        draw(&round.hands[0], shoe);
        draw(&round.dealer, shoe);
    }
    if (card_rank(round.dealer.cards[0]) != RANK_ACE) {
        peek(&round);
    }
    return round;
}

blackjack_fault_t blackjack_check(const blackjack_t *round, blackjack_move_t move)
{
    bool is_on_insurance = move == BLACKJACK_INSURE || move == BLACKJACK_DECLINE;
    if (round->phase != (is_on_insurance ? BLACKJACK_INSURING : BLACKJACK_PLAYING)) {
        return BLACKJACK_NOT_NOW;
    }
    if (is_on_insurance || move == BLACKJACK_HIT || move == BLACKJACK_STAND) {
        return BLACKJACK_ALLOWED;
    }
    const blackjack_hand_t *hand = &round->hands[round->turn];
    if (hand->count != 2) {
        return BLACKJACK_NOT_TWO_CARDS;
    }
    if (move == BLACKJACK_SPLIT) {
        if (blackjack_value(hand->cards[0]) != blackjack_value(hand->cards[1])) {
            return BLACKJACK_NOT_A_PAIR;
        }
        return round->hand_count < BLACKJACK_MOST_HANDS ? BLACKJACK_ALLOWED
                                                        : BLACKJACK_TOO_MANY_HANDS;
    }
    return move == BLACKJACK_SURRENDER && round->hand_count > 1 ? BLACKJACK_ALREADY_SPLIT
                                                                : BLACKJACK_ALLOWED;
}

int64_t blackjack_cost(const blackjack_t *round, blackjack_move_t move)
{
    if (move == BLACKJACK_INSURE) {
        return round->stake / 2;
    }
    return move == BLACKJACK_DOUBLE || move == BLACKJACK_SPLIT ? round->stake : 0;
}

static void split(blackjack_t *round, shoe_t *shoe)
{
    blackjack_hand_t *old = &round->hands[round->turn];
    blackjack_hand_t *added = &round->hands[round->hand_count++];
    added->cards[added->count++] = old->cards[--old->count];
    old->is_done = added->is_done = card_rank(old->cards[0]) == RANK_ACE;
    draw(old, shoe);
    draw(added, shoe);
}

// Goes on to the next hand with a decision to make, or else plays the dealer's.
static void move_on(blackjack_t *round, shoe_t *shoe)
{
    bool has_survivor = false;
    for (int hand = 0; hand < round->hand_count; hand++) {
        if (!round->hands[hand].is_done) {
            round->turn = hand;
            return;
        }
        has_survivor |= points_of(&round->hands[hand]) <= BLACKJACK_BEST;
    }
    while (has_survivor && !round->has_surrendered && points_of(&round->dealer) < DEALER_STANDS) {
        draw(&round->dealer, shoe);
    }
    round->phase = BLACKJACK_OVER;
}

bool blackjack_play(blackjack_t *round, blackjack_move_t move, shoe_t *shoe)
{
    if (blackjack_check(round, move) != BLACKJACK_ALLOWED) {
        return false;
    }
    if (round->phase == BLACKJACK_INSURING) {
        round->insurance = blackjack_cost(round, move);
        peek(round);
        return true;
    }
    blackjack_hand_t *hand = &round->hands[round->turn];
    if (move == BLACKJACK_SPLIT) {
        split(round, shoe);
    } else {
        hand->is_done = move != BLACKJACK_HIT;
        hand->is_doubled = move == BLACKJACK_DOUBLE;
        round->has_surrendered = move == BLACKJACK_SURRENDER;
    }
    if (move == BLACKJACK_HIT || move == BLACKJACK_DOUBLE) {
        draw(hand, shoe);
    }
    move_on(round, shoe);
    return true;
}

void blackjack_play_out(blackjack_t *round, shoe_t *shoe)
{
    while (round->phase != BLACKJACK_OVER) {
        bool is_insuring = round->phase == BLACKJACK_INSURING;
        blackjack_play(round, is_insuring ? BLACKJACK_DECLINE : BLACKJACK_STAND, shoe);
    }
}

static int64_t stake_on(const blackjack_t *round, int hand)
{
    return round->hands[hand].is_doubled ? 2 * round->stake : round->stake;
}

int64_t blackjack_staked(const blackjack_t *round)
{
    int64_t staked = round->insurance;
    for (int hand = 0; hand < round->hand_count; hand++) {
        staked += stake_on(round, hand);
    }
    return staked;
}

blackjack_outcome_t blackjack_outcome(const blackjack_t *round, int hand)
{
    int points = points_of(&round->hands[hand]);
    int against = points_of(&round->dealer);
    if (round->has_surrendered) {
        return BLACKJACK_SURRENDERED;
    }
    if (points > BLACKJACK_BEST) {
        return BLACKJACK_BUST;
    }
    // The dealer's natural ends the round on two cards, so only another natural can equal it.
    if (points == against) {
        return BLACKJACK_PUSH;
    }
    if (player_has_natural(round)) {
        return BLACKJACK_NATURAL;
    }
    return points > against || against > BLACKJACK_BEST ? BLACKJACK_WON : BLACKJACK_LOST;
}

int64_t blackjack_pays(blackjack_outcome_t outcome, int64_t stake)
{
    static const int halves[] = {[BLACKJACK_SURRENDERED] = 1,
                                 [BLACKJACK_PUSH] = 2,
                                 [BLACKJACK_WON] = 4,
                                 [BLACKJACK_NATURAL] = 5};
    return stake * halves[outcome] / 2;
}

int64_t blackjack_hand_payout(const blackjack_t *round, int hand)
{
    return blackjack_pays(blackjack_outcome(round, hand), stake_on(round, hand));
}

int64_t blackjack_insurance_payout(const blackjack_t *round)
{
    return blackjack_dealer_has_natural(round) ? (BLACKJACK_INSURANCE_ODDS + 1) * round->insurance
                                               : 0;
}

int64_t blackjack_payout(const blackjack_t *round)
{
    int64_t gross = blackjack_insurance_payout(round);
    for (int hand = 0; hand < round->hand_count; hand++) {
        gross += blackjack_hand_payout(round, hand);
    }
    return gross;
}

double blackjack_insurance_return(void)
{
    blackjack_t round = {.insurance = 1, .dealer = {.cards = {card_of(RANK_ACE, SUIT_CLUBS)}}};
    double share = 0;
    for (int rank = RANK_TWO; rank <= RANK_ACE; rank++) {
        round.dealer.cards[1] = card_of(rank, SUIT_CLUBS);
        share += shoe_chance(BLACKJACK_DECKS, round.dealer.cards, 1, rank) *
                 (double)blackjack_insurance_payout(&round);
    }
    return share;
}

bool blackjack_refill(shoe_t *shoe, random_t *random)
{
    bool is_low = shoe_left(shoe) < BLACKJACK_FEWEST_CARDS;
    if (is_low) {
        shoe_shuffle(shoe, BLACKJACK_DECKS, RANK_TWO, random);
    }
    return is_low;
}

int64_t blackjack_shoe_tally(const shoe_t *shoe, suit_t suit)
{
    int left[DECK_SIZE] = {0};
    for (int index = shoe->drawn; index < shoe->count; index++) {
        left[shoe->cards[index]]++;
    }
    int64_t tally = 0;
    for (int rank = RANK_ACE; rank >= RANK_TWO; rank--) {
        tally = tally * TALLY_BASE + left[card_of(rank, suit)];
    }
    return tally;
}

void blackjack_restore_shoe(shoe_t *shoe, const int64_t tallies[SUIT_COUNT], random_t *random)
{
    *shoe = (shoe_t){0};
    for (int suit = 0; suit < SUIT_COUNT; suit++) {
        int64_t tally = tallies[suit];
        for (int rank = RANK_TWO; rank <= RANK_ACE && tally > 0; rank++, tally /= TALLY_BASE) {
            for (int copy = 0; copy < tally % TALLY_BASE; copy++) {
                shoe_add(shoe, card_of(rank, (suit_t)suit));
            }
        }
        if (tally != 0) {
            shoe->count = 0;
            return;
        }
    }
    random_shuffle(random, shoe->cards, shoe->count);
}
