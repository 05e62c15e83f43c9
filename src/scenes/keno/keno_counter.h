// The state of the keno counter, shared by the scene's files.
#ifndef SCENES_KENO_KENO_COUNTER_H
#define SCENES_KENO_KENO_COUNTER_H
#include "rules/keno.h"
#include "scenes/draws/balls.h"
#include "scenes/draws/sheet.h"
#include "scenes/table/table.h"

enum { KENO_COLUMNS = 10, KENO_ROWS = 8 };

typedef struct {
    table_t table;
    keno_ticket_t ticket, last_ticket;
    keno_draw_t draw;
    int released, called; // Balls that have left the drum, and those that have been announced.
    int64_t played_stake;
    bool is_checked; // The ticket is the one that the draw is for.
    bool is_hurried;
    int ball_ms; // Towards the next ball.
    int lamp_ms; // Since the latest one was announced.
    int cursor;  // The number that the arrows have reached, or 0.
    int hovered; // The number under the pointer, or 0.
    // How far the pencil has got with each number's cross and ring.
    int cross_ms[KENO_NUMBERS + 1], ring_ms[KENO_NUMBERS + 1];

    balls_t balls;
    pen_t pencil;
    sheet_t sheet;
    int ticket_screen, board_screen;
    const animation_t *blank, *cross, *ring, *lamps, *glass;
} keno_counter_t;

// ---- keno_ticket.c

void keno_ticket_load(keno_counter_t *counter, stage_t *stage);
rect_t keno_ticket_cell(const keno_counter_t *counter, int number); // On the screen.
// Moves the pencil on: to marks that are still to be made, or else after the pointer.
void keno_ticket_tick(keno_counter_t *counter, int speed);
void keno_ticket_point_at(keno_counter_t *counter, int number);
// Of the marked numbers and the called ones, which the ticket and the board both show.
uint64_t keno_hash_calls(const keno_counter_t *counter);
void keno_ticket_paint(const keno_counter_t *counter, const stage_t *stage);

// ---- keno_view.c

void keno_dress(const void *state, const stage_t *stage, prop_list_t *props);
void keno_glaze(const void *state, canvas_t *canvas);
void keno_overlay(const void *state, const stage_t *stage, canvas_t *canvas);
void keno_help(const void *state, const stage_t *stage, help_page_t *page);
#endif
