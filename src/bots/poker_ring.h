// A table of poker from hand to hand: its chairs, the moving button and what the players have
// learnt of each other. It is plain data, so a copy plays on exactly as the original would.
#ifndef BOTS_POKER_RING_H
#define BOTS_POKER_RING_H
#include "bots/poker_bot.h"

typedef struct {
    const poker_style_t *style;
    int keenness;  // See poker_sharpened.
    int64_t stack; // Between hands.
    poker_habits_t habits;
} poker_chair_t;

// Chairs count clockwise and stay put; the engine's seats count from the button's left.
typedef struct {
    poker_variant_t variant;
    poker_stakes_t stakes;
    poker_chair_t chairs[POKER_MOST_SEATS];
    int chair_count;
    int button;
    int paid_places; // Of a tournament; 0 at a cash table.
    poker_hand_t hand;
    uint64_t thought_seed; // Of this hand's decisions, each of which has a stream of its own.
} poker_ring_t;

int poker_chair_of(const poker_ring_t *ring, int seat);
int poker_seat_of(const poker_ring_t *ring, int chair);

// Moves the button and deals. Every chair must have chips.
void poker_ring_deal(poker_ring_t *ring, random_t *random);
// These two do as poker_play and poker_advance, and keep the habits and stacks.
poker_verdict_t poker_ring_play(poker_ring_t *ring, poker_move_t move);
void poker_ring_advance(poker_ring_t *ring);
// Starts the decision of whoever's turn it is, in their chair's style, from their view alone.
void poker_ring_begin_thought(const poker_ring_t *ring, poker_thought_t *thought);

// The rest of a hand played out for one who leaves: they check or fold, and the others make the
// very moves that they would make had the leaver stayed and done so.
typedef struct {
    poker_ring_t ring;
    int leaver; // A chair. In a tournament the hand is played to its end even after they fold.
    poker_thought_t thought;
    bool is_thinking;
} poker_forecast_t;

void poker_forecast_begin(poker_forecast_t *forecast, const poker_ring_t *ring, int leaver);
// Goes on until `*work` is spent. True once `*stack` is what the leaver ends with.
bool poker_forecast(poker_forecast_t *forecast, int *work, int64_t *stack);
#endif
