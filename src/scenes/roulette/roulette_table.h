// The roulette table's state, shared by its files.
#ifndef SCENES_ROULETTE_ROULETTE_TABLE_H
#define SCENES_ROULETTE_ROULETTE_TABLE_H
#include "physics/roulette_wheel.h"
#include "rules/roulette.h"
#include "scenes/table/table.h"

enum { ROULETTE_RECENT = 9, DOLLY_MS = 560 };

typedef enum {
    ROULETTE_READY,
    ROULETTE_SPINNING,
    ROULETTE_LANDED,
    ROULETTE_MARKING
} roulette_step_t;

typedef struct {
    table_t table;
    roulette_layout_t layout;
    int number; // Of the spin in hand, or else of the last.
    wheel_t wheel;
    int recent[ROULETTE_RECENT]; // The latest first.
    bool has_history;
    bool is_marked; // The dolly is on the number, or on its way there.
    int marked_number;
    int dolly_ms; // How far along that way it is.

    const mesh_t *rotor, *ball, *dolly;
    int display; // A material.
    const set_spot_t *hub, *dolly_home;
    int straights[ROULETTE_POCKETS]; // Each number's own bet.
} roulette_t;

// roulette_dress.c
void roulette_dress(const void *state, const stage_t *stage, prop_list_t *props);
// roulette_display.c
void roulette_paint_display(const roulette_t *roulette, canvas_t screen);
// roulette_words.c
phrase_t roulette_name_spot(const void *state, const stage_t *stage, int index);
phrase_t roulette_call(const strings_t *strings, int number);
void roulette_help(const void *state, const stage_t *stage, help_page_t *page);
#endif
