// The Durak table: its state, and what its files ask of one another.
#ifndef SCENES_DURAK_DURAK_TABLE_H
#define SCENES_DURAK_DURAK_TABLE_H
#include "bots/durak_bot.h"
#include "scenes/cards/card_fan.h"
#include "scenes/hands/hand.h"
#include "scenes/opponents/opponents.h"

enum { PLAYER, RIVAL };
enum { RIVAL_CHAIR = 0, PAGE_CARDS = 8 };
enum { HAND_MS = 560 }; // From reaching for a card to being out of sight again.

typedef enum {
    STEP_SHUFFLE,
    STEP_DRAW, // The deal, and each refill.
    STEP_RIVAL,
    STEP_PLAYER,
    STEP_MOVE,
    STEP_LAST_LOOK, // At a bout that is decided.
    STEP_SWEEP,
    STEP_COUNT
} durak_step_t;

typedef enum {
    MOVE_RULE, // A move of the rules, packed by `durak_pack_move`.
    MOVE_PICK, // The card `target`, to do whatever it can.
    MOVE_UNPICK,
    MOVE_PAGE, // `target` is 1 or -1.
    MOVE_MODE,
    MOVE_COMPANY,
} durak_table_move_t;

typedef struct {
    table_t table;
    card_kit_t cards; // A card's number there is the card itself.
    opponents_t opponents;

    bool allows_transfer;
    grade_t grade;
    int last_winner; // Against this rival, or DURAK_NOBODY.

    durak_t game;
    bool is_dealt;
    random_t thoughts;
    durak_bot_t bot; // The rival's, or on the player's turn the adviser's.
    bool has_decided;
    int pause_ms;

    // The picture, which runs behind the rules while cards are swept and drawn.
    durak_cards_t seen_hands[DURAK_PLAYERS];
    int seen_stock, seen_discards;
    int drawer; // Who gets the next card.

    durak_cards_t picked; // Raised, until the player says what to do with them.
    int page;

    // The player's hand, which goes along with a card that is played.
    const gesture_t *lay_hand;
    card_t laid_card;
    int hand_left_ms;
} durak_table_t;

// durak_flow.c: the course of a game.
int64_t durak_begin(void *state, stage_t *stage);
void durak_advance(void *state, stage_t *stage);
refusal_t durak_make_move(durak_table_t *durak, durak_move_t move);
refusal_t durak_refusal(durak_verdict_t verdict);

// durak_input.c: the player's side of it.
move_t durak_pack_move(durak_move_t move);
durak_move_t durak_unpack_move(move_t move);
bool durak_is_players_turn(const durak_table_t *durak);
durak_cards_t durak_playable(const durak_table_t *durak);
move_t durak_first_step(const void *state, move_t move);
void durak_list_controls(const void *state, const stage_t *stage, control_list_t *list);
refusal_t durak_submit_in_play(durak_table_t *durak, move_t move);

// durak_layout.c: where each card belongs.
typedef struct {
    card_t cards[DURAK_CARDS]; // By suit with the trumps last, then by rank.
    int count, page_count;
    int first, shown; // The page's.
    card_fan_t fan;
} durak_hand_t;

durak_hand_t durak_sorted_hand(const durak_table_t *durak);
card_place_t durak_spot_place(const durak_table_t *durak, const char *spot, bool is_face_up);
card_place_t durak_middle_place(const durak_table_t *durak);
card_place_t durak_bout_place(const durak_table_t *durak, int index, bool is_defence);
card_place_t durak_hand_place(const durak_table_t *durak, card_t card);
void durak_arrange(durak_table_t *durak);
void durak_dress(const void *state, const stage_t *stage, prop_list_t *props);
void durak_draw_hand(const durak_table_t *durak, canvas_t *canvas);

// durak_words.c: labels, advice and help.
void durak_draw(const void *state, const stage_t *stage, canvas_t *canvas);
phrase_t durak_explain(const void *state, const stage_t *stage, move_t move);
void durak_help(const void *state, const stage_t *stage, help_page_t *page);
phrase_t durak_card_in_words(const durak_table_t *durak, card_t card);
#endif
