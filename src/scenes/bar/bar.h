// What the bar's logic and its pictures share.
#ifndef SCENES_BAR_BAR_H
#define SCENES_BAR_BAR_H
#include "scenes/hands/gesture.h"
#include "scenes/scene.h"

enum { DRINK_COUNT = 6 };

// The moments of one drink, in ms from the order. The pour's are those of the barman's action.
enum {
    BAR_TIPS_MS = 350,
    BAR_POURS_MS = 500,
    BAR_POURED_MS = 2000,
    BAR_UPRIGHT_MS = 2150,
    BAR_SERVES_MS = 2400,
    BAR_SERVED_MS = 2900,
    BAR_GRIPS_MS = 3250,
    BAR_SIPS_MS = 3850,
    BAR_DRUNK_MS = 5050,
    BAR_SETS_DOWN_MS = 5550,
    BAR_DONE_MS = 5950
};

typedef struct {
    const char *id;
    int price;
} drink_t;

extern const drink_t DRINKS[DRINK_COUNT];

typedef struct {
    const char *barman;
    const gesture_t *hand;
    int drink; // The last that was ordered.
    int ms;    // Since then; BAR_DONE_MS when another may be ordered.
    bool has_glass;
    int drinks; // Bought by this profile since it was chosen.
} bar_t;

// bar_show.c
void bar_dress(const void *state, const stage_t *stage, prop_list_t *props);
void bar_draw_hand(const bar_t *bar, const stage_t *stage, canvas_t *canvas);
#endif
