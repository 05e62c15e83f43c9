// The parts of a `table_t`. Only the result is for games to read.
#ifndef SCENES_TABLE_PARTS_H
#define SCENES_TABLE_PARTS_H
#include "scenes/table/chips.h"
#include "scenes/table/game.h"
#include "scenes/talismans/rebates.h"

enum {
    TABLE_LINE_CAPACITY = 256,
    TABLE_MOST_UNDOS = 256,
    TABLE_MOST_SPEECHES = 3,
    TABLE_MOST_NAME_PLATES = 8
};

typedef enum { WIN_NONE, WIN_SMALL, WIN_MEDIUM, WIN_LARGE } table_win_t;

typedef struct {
    bool is_shown;
    int64_t staked, gross;
    rebate_t rebate; // Beside the gross.
    table_win_t win; // WIN_NONE unless the net is above 0.
    int age_ms;
    char headline[TABLE_LINE_CAPACITY];
} table_result_t;

typedef struct {
    const set_spot_t *area; // NULL for a spot without a name.
    rect_t on_screen;       // The area, as the layout's `camera` saw it.
    int64_t fresh;          // Put down, and not yet debited.
    int64_t standing;       // Debited.
    int64_t last;           // What repeating puts down.
    chip_pile_t pile;       // As shown.
    chip_pile_t winnings;   // Beside it.
    int64_t to_collect, to_pay, to_return, to_move;
    int destination; // The spot that `to_move` goes to.
} table_bet_t;

typedef struct {
    int spot;
    int amount;
    bool joins_previous; // Undone together with the one before.
} table_placing_t;

typedef struct {
    table_bet_t bets[TABLE_MOST_SPOTS];
    table_placing_t placings[TABLE_MOST_UNDOS];
    int placing_count;
    int64_t fresh_total; // The chips put down that the bank still holds.
    int cursor;          // The spot that the arrows have reached, or -1.
    bool is_idle;        // The player has not pointed since the last round, so nothing is hovered.
    bool is_taking;      // A click takes chips off instead.
    chip_pile_t dealer, player;
    set_shot_t camera;
} table_layout_t;

typedef enum {
    PAYOUT_IDLE,
    PAYOUT_DUE,     // Bets were settled; a moment to take that in.
    PAYOUT_COLLECT, // Losing chips go to the dealer.
    PAYOUT_PAY,     // Winnings go beside their bets.
    PAYOUT_LAND,    // The last chips are on their way, to the player or on to the layout.
} payout_stage_t;

typedef struct {
    payout_stage_t stage;
    int stage_ms;
    int64_t staked, gross; // Of the bets settled in this round.
    rebate_terms_t rebate_terms;
    int64_t withheld; // Credited, and not yet shown in the bank.
    bool has_counted; // The latest thing to happen was the end of a round or a hand.
} table_payout_t;

typedef struct {
    char text[TABLE_LINE_CAPACITY];
    vector_t head;
    bool is_dealers;
    int left_ms;
} table_speech_t;

typedef struct {
    table_speech_t speeches[TABLE_MOST_SPEECHES];
    vector_t name_plates[TABLE_MOST_NAME_PLATES]; // Their middles, for speeches to keep clear of.
    int name_plate_count;
    bool is_advising; // H is on.
    bool has_advice;  // Worked out for the position as it stands.
    move_t advice;
    phrase_t advice_text;
} table_talk_t;

typedef struct {
    bool is_queued;
    bool closes_window;
    const char *warning; // The question that is up, or NULL.
} table_exit_t;

typedef struct {
    int64_t bank;                   // As shown.
    int idle_ms;                    // Since the table came to rest.
    int seated_ms;                  // Since sitting down.
    const set_spot_t *voice, *rack; // Either may be NULL.
    const animation_t *chip_icons, *sparks;
} table_show_t;
#endif
