// The state of the bingo table, shared by the scene's files.
#ifndef SCENES_BINGO_BINGO_TABLE_H
#define SCENES_BINGO_BINGO_TABLE_H
#include "rules/bingo.h"
#include "scenes/draws/balls.h"
#include "scenes/draws/sheet.h"
#include "scenes/table/table.h"

// A card as it lies on the ledge. Its daubs trail the calls by as long as the hand takes.
typedef struct {
    bingo_cells_t daubs;
    int winning_call; // Set once the line is daubed; 0 until then.
    int won_ms;       // Since then.
    fixed_t x;        // From the middle of the ledge.
    fixed_t lowered;  // From 0, in place, to FIXED_ONE, out of sight.
    const mesh_t *model;
    int screen;
} laid_card_t;

typedef struct {
    table_t table;
    bingo_game_t game;
    int64_t played_stake; // For each card.
    int released, called; // Balls that have left the cage, and those that have been announced.
    bool is_hurried;
    int ball_ms; // Since the latest ball left the cage.
    int call_ms; // Since it was announced.
    int daub_ms; // Into the daub being made.
    int clock_ms;

    laid_card_t cards[BINGO_MOST_CARDS];
    balls_t balls;
    angle_t cage_turn;
    pen_t dauber;
    const set_spot_t *card_spot;
    const mesh_t *cage;
    int board_screen, monitor_screen, ladder_screen;
    const animation_t *blanks, *daubs, *lamps, *monitor, *shown_balls;
} bingo_table_t;

// ---- bingo_cards.c

void bingo_cards_load(bingo_table_t *bingo, stage_t *stage);
// Wipes the daubs. A card that is new comes up from below the table's edge.
void bingo_cards_lay(bingo_table_t *bingo, int card, bool is_new);
rect_t bingo_cards_rect(const bingo_table_t *bingo, int card); // On the screen.
void bingo_cards_tick(bingo_table_t *bingo, int speed);
// Goes on daubing what has been called. False when there is nothing left to daub.
bool bingo_cards_daub(bingo_table_t *bingo, int elapsed_ms);
void bingo_cards_dress(const bingo_table_t *bingo, const stage_t *stage, prop_list_t *props);

// ---- bingo_displays.c

void bingo_displays_load(bingo_table_t *bingo, stage_t *stage);
void bingo_displays_paint(const bingo_table_t *bingo, const stage_t *stage);
void bingo_help(const void *state, const stage_t *stage, help_page_t *page);
#endif
