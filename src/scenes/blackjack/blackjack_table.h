// What the files of the blackjack scene share. The rules run ahead, and the table catches up with
// them a card at a time.
#ifndef SCENES_BLACKJACK_BLACKJACK_TABLE_H
#define SCENES_BLACKJACK_BLACKJACK_TABLE_H
#include "rules/blackjack.h"
#include "scenes/cards/house_table.h"

enum { DEALERS_HAND = BLACKJACK_MOST_HANDS, HAND_COUNT, HOLE_CARD = 1 };
// Hands stand on every other box, about the middle one. The chip spots are numbered from there.
enum { BOX_COUNT = 2 * BLACKJACK_MOST_HANDS - 1, MIDDLE_BOX = BOX_COUNT / 2 };
enum { INSURANCE_SPOT = BOX_COUNT, SPOT_COUNT };

typedef enum {
    STEP_CLEARING,
    STEP_SHUFFLING,
    STEP_DEALING,
    STEP_INSURANCE,
    STEP_PEEKING,
    STEP_DRAWING,
    STEP_CHOOSING,
    STEP_DEALER,
} blackjack_step_t;

typedef struct {
    int ids[BLACKJACK_MOST_CARDS]; // In the card kit.
    int count;
} laid_hand_t;

typedef struct {
    house_table_t house; // First.
    blackjack_t round;
    shoe_t shoe;
    bool is_reshuffled;
    int left_at_deal;
    laid_hand_t laid[HAND_COUNT];
    int laid_hand_count, dealt;
    bool is_hole_open;
    card_place_t boxes[BOX_COUNT], dealers_place;
} blackjack_table_t;

// ---- blackjack_layout.c

const blackjack_hand_t *blackjack_table_hand(const blackjack_table_t *game, int hand);
int blackjack_table_box(int hand, int hand_count);
int blackjack_table_spot(int hand, int hand_count);
card_place_t blackjack_table_place(const blackjack_table_t *game, int hand, int index);
// Slides every card to where it now belongs.
void blackjack_table_arrange(blackjack_table_t *game);
void blackjack_table_draw(const void *state, const stage_t *stage, canvas_t *canvas);

// ---- blackjack_round.c

// Records the shoe as leaving now would leave it, and returns what leaving would pay.
int64_t blackjack_table_commit(blackjack_table_t *game);
void blackjack_table_enter(void *state, stage_t *stage);
int64_t blackjack_table_begin(void *state, stage_t *stage);
void blackjack_table_play(void *state, stage_t *stage);
// Shows a move that the rules have accepted, made on this hand.
void blackjack_table_show_move(blackjack_table_t *game, blackjack_move_t move, int hand);
#endif
