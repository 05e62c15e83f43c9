// One hand of hold'em, Omaha, seven-card stud or five-card draw, from the blinds to the pots.
// Seats count clockwise from 0, and the last has the button.
#ifndef RULES_POKER_H
#define RULES_POKER_H
#include "rules/poker_rank.h"

enum { POKER_FEWEST_SEATS = 2, POKER_MOST_SEATS = 6, POKER_MOST_CARDS = 7, POKER_BOARD_SIZE = 5 };
enum { POKER_NOBODY = -1, FLOP_SIZE = 3 };
enum { STUD_FIRST_UPCARD = 2, STUD_UPCARDS = 4, STUD_MOST_RAISES = 4 };

typedef enum {
    POKER_HOLDEM,
    POKER_OMAHA,
    POKER_STUD,
    POKER_DRAW,
    POKER_VARIANT_COUNT
} poker_variant_t;

typedef struct {
    const char *id;
    int most_seats;
    int street_count;
    int first_cards, last_cards; // A seat's own, on the first street and on the last.
    bool has_board;
} poker_design_t;

typedef struct {
    int64_t small, big; // The blinds; in stud, the two sizes of bet.
    int64_t ante;       // Everyone's in stud. Elsewhere the big blind alone pays it.
    int64_t bring_in;
} poker_stakes_t;

typedef enum {
    POKER_FOLD,
    POKER_CALL,  // Also checks.
    POKER_RAISE, // Also bets and completes.
    POKER_BRING_IN,
    POKER_REPLACE,
} poker_action_t;

typedef struct {
    poker_action_t action;
    int64_t amount; // What a raise is to, or a bit for each card to replace.
} poker_move_t;

typedef enum {
    POKER_LEGAL,
    POKER_NO_TURN,
    POKER_MUST_BRING_IN,
    POKER_NO_BRING_IN,
    POKER_MUST_REPLACE,
    POKER_NO_REPLACING,
    POKER_CHECK_IS_FREE,
    POKER_TOO_FEW_CHIPS,
    POKER_NOBODY_TO_RAISE,
    POKER_NOT_REOPENED,
    POKER_CAPPED,
    POKER_RAISE_TOO_SMALL,
    POKER_RAISE_TOO_LARGE,
    POKER_VERDICT_COUNT
} poker_verdict_t;

typedef enum {
    POKER_OVER, // So a zeroed hand is a finished one.
    POKER_BETTING,
    POKER_REPLACING,
    POKER_DEALER_DUE, // The betting round has ended: call poker_advance.
} poker_phase_t;

typedef struct {
    int64_t stack;
    int64_t bet;       // In this betting round.
    int64_t committed; // In the whole hand, `bet` included.
    int64_t matched;   // The bet to match when the seat last acted.
    bool has_acted, has_folded;
    bool is_shown; // All its cards lie face up.
    card_t cards[POKER_MOST_CARDS];
    int card_count;
    card_t discards[POKER_HAND_SIZE];
    int discard_count;
} poker_seat_t;

// Everything but the undealt cards.
typedef struct {
    poker_variant_t variant;
    poker_stakes_t stakes;
    poker_seat_t seats[POKER_MOST_SEATS];
    int seat_count;
    card_t board[POKER_BOARD_SIZE];
    int board_count;

    poker_phase_t phase;
    int street; // From 0.
    int turn;   // Whose, while betting or replacing.
    int move_count;
    int64_t dead_chips; // The big blind's ante.
    int64_t bet, full_raise;
    int raise_count; // In this betting round.
    int first_to_show;
    bool is_bring_in_due;
} poker_table_t;

typedef struct {
    int64_t chips;
    unsigned contenders, winners; // A bit for each seat.
} poker_pot_t;

typedef struct {
    poker_table_t table;
    // Each seat's cards in turn, as many as it can be dealt; then the board or the replacements.
    card_t deck[DECK_SIZE];
    int replacements_dealt;
    // Once the hand is over, when the stacks include what was won. The main pot is the first.
    poker_pot_t pots[POKER_MOST_SEATS];
    int pot_count;
} poker_hand_t;

// What one seat knows: cards that it cannot see are NO_CARD.
typedef struct {
    poker_table_t table;
    int seat;
} poker_view_t;

// What the seat whose turn it is may do.
typedef struct {
    int64_t call;            // The cost of calling, or of a bring-in that is due.
    int64_t least, most;     // What it may raise to; both 0 if it may not.
    poker_verdict_t raising; // Why not.
} poker_options_t;

// ---- Playing: poker.c

const poker_design_t *poker_design(poker_variant_t variant);
// Posts the antes and blinds and deals the first street. Every stack must hold a chip.
void poker_begin(poker_hand_t *hand, poker_variant_t variant, poker_stakes_t stakes,
                 const int64_t *stacks, int seat_count, const card_t deck[DECK_SIZE]);
// Makes the move for the seat whose turn it is. A refused move changes nothing.
poker_verdict_t poker_play(poker_hand_t *hand, poker_move_t move);
// The dealer's step: gathers the bets, then deals a street, opens the draw or pays the pots.
void poker_advance(poker_hand_t *hand);
poker_view_t poker_view(const poker_hand_t *hand, int seat);
// Whether the others can see this card of a seat.
bool poker_is_face_up(const poker_table_t *table, int seat, int index);
uint64_t poker_hash(const poker_hand_t *hand, uint64_t hash);

// ---- The house's tables: poker_limits.c

int poker_level_count(poker_variant_t variant);
// 0 for the stakes that anybody may play; 1 and 2 for the two high tables.
int poker_level_height(poker_variant_t variant, int level);
poker_stakes_t poker_level_stakes(poker_variant_t variant, int level);
int64_t poker_least_buy_in(poker_variant_t variant, int level);
int64_t poker_most_buy_in(poker_variant_t variant, int level);

// ---- Betting: poker_betting.c

poker_options_t poker_options(const poker_table_t *table);
poker_verdict_t poker_judge(const poker_table_t *table, poker_move_t move);
// Such as "raise_too_small", for queries.
const char *poker_verdict_name(poker_verdict_t verdict);
// What leaving does: check or else fold, post a bring-in, keep all five cards.
poker_move_t poker_passive_move(const poker_table_t *table);
// All chips put in so far, the bets of this round included.
int64_t poker_pot_total(const poker_table_t *table);
// The share of showdowns, per mille, at which a call by the seat to act breaks even; 0 if it is
// free.
int poker_pot_odds(const poker_table_t *table);
int poker_live_count(const poker_table_t *table);

// ---- Pots: poker_pots.c

// The seat's best hand so far, from the cards that the table holds for it.
poker_rank_t poker_seat_rank(const poker_table_t *table, int seat);
card_set_t poker_seat_best_five(const poker_table_t *table, int seat);
// Cuts the chips committed into pots, without winners, and returns how many.
int poker_cut_pots(const poker_table_t *table, poker_pot_t pots[POKER_MOST_SEATS]);
// A seat's part of a pot that has been won.
int64_t poker_share(const poker_pot_t *pot, int seat);
#endif
