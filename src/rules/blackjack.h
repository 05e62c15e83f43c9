// Blackjack: six decks, the dealer peeks and stands on soft 17, doubling after splits, late
// surrender. A round goes as far as it can by itself, and stops wherever a decision is due.
#ifndef RULES_BLACKJACK_H
#define RULES_BLACKJACK_H
#include "rules/cards.h"

enum { BLACKJACK_DECKS = 6, BLACKJACK_FEWEST_CARDS = 78 }; // With fewer, the shoe is reshuffled.
enum { BLACKJACK_BEST = 21, BLACKJACK_MOST_HANDS = 4, BLACKJACK_MOST_CARDS = 21 };
enum { BLACKJACK_ACE = 11, BLACKJACK_TEN = 10 }; // Values.
enum { BLACKJACK_INSURANCE_ODDS = 2 };

typedef enum {
    BLACKJACK_HIT,
    BLACKJACK_STAND,
    BLACKJACK_DOUBLE,
    BLACKJACK_SPLIT,
    BLACKJACK_SURRENDER,
    BLACKJACK_INSURE,
    BLACKJACK_DECLINE,
    BLACKJACK_MOVE_COUNT
} blackjack_move_t;

typedef enum {
    BLACKJACK_ALLOWED,
    BLACKJACK_NOT_NOW, // The round is over, or at another kind of decision.
    BLACKJACK_NOT_TWO_CARDS,
    BLACKJACK_NOT_A_PAIR,
    BLACKJACK_TOO_MANY_HANDS,
    BLACKJACK_ALREADY_SPLIT,
} blackjack_fault_t;

typedef enum {
    BLACKJACK_BUST,
    BLACKJACK_LOST,
    BLACKJACK_SURRENDERED,
    BLACKJACK_PUSH,
    BLACKJACK_WON,
    BLACKJACK_NATURAL,
} blackjack_outcome_t;

typedef enum { BLACKJACK_OVER, BLACKJACK_INSURING, BLACKJACK_PLAYING } blackjack_phase_t;

typedef struct {
    card_t cards[BLACKJACK_MOST_CARDS];
    int count;
    bool is_doubled, is_done;
} blackjack_hand_t;

typedef struct {
    blackjack_phase_t phase;
    int64_t stake, insurance;
    blackjack_hand_t hands[BLACKJACK_MOST_HANDS];
    blackjack_hand_t dealer; // The upcard, then the hole card.
    int hand_count, turn;
    bool has_surrendered;
} blackjack_t;

typedef struct {
    int points;
    bool is_soft; // An ace is counting eleven.
} blackjack_total_t;

int blackjack_value(card_t card);
// Of a hand's first `count` cards.
blackjack_total_t blackjack_total(const blackjack_hand_t *hand, int count);

blackjack_t blackjack_deal(int64_t stake, shoe_t *shoe);
blackjack_fault_t blackjack_check(const blackjack_t *round, blackjack_move_t move);
// The further chips that a move puts down.
int64_t blackjack_cost(const blackjack_t *round, blackjack_move_t move);
// Refuses, changing nothing, whatever blackjack_check does.
bool blackjack_play(blackjack_t *round, blackjack_move_t move, shoe_t *shoe);
// What leaving does: declines insurance and stands on every hand.
void blackjack_play_out(blackjack_t *round, shoe_t *shoe);

bool blackjack_dealer_has_natural(const blackjack_t *round);
int64_t blackjack_staked(const blackjack_t *round);
// These are for a round that is over. Payouts are gross.
blackjack_outcome_t blackjack_outcome(const blackjack_t *round, int hand);
int64_t blackjack_hand_payout(const blackjack_t *round, int hand);
int64_t blackjack_insurance_payout(const blackjack_t *round);
int64_t blackjack_payout(const blackjack_t *round);

// What an outcome pays on a stake.
int64_t blackjack_pays(blackjack_outcome_t outcome, int64_t stake);
// Exact, for a fresh shoe.
double blackjack_insurance_return(void);

// ---- The shoe between rounds.

// True if it had run low, and is now full.
bool blackjack_refill(shoe_t *shoe, random_t *random);
// Which cards of a suit are left, as one number, so that a shoe outlasts a walk or a crash.
int64_t blackjack_shoe_tally(const shoe_t *shoe, suit_t suit);
// Shuffles the cards that the tallies name. Impossible tallies give an empty shoe.
void blackjack_restore_shoe(shoe_t *shoe, const int64_t tallies[SUIT_COUNT], random_t *random);
#endif
