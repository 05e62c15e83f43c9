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
    int tipsy_seconds; // What it adds to the haze; a soft drink takes some away.
    uint32_t colour, head;
    int depth_mm, foam_mm;
    int clarity_mm; // How far one can see into it.
    bool is_fizzy;
} drink_t;

extern const drink_t DRINKS[DRINK_COUNT];

typedef struct {
    const closeup_t *closeup;
    const stage_t *stage;
    const char *barman;
    const gesture_t *hand;
    const set_spot_t *bottles[DRINK_COUNT], *cards[DRINK_COUNT]; // Where each stands.
    int drink;                                                   // The last that was ordered.
    int ms; // Since then; BAR_DONE_MS when another may be ordered.
    bool has_glass;
    int drinks; // Bought by this profile since it was chosen.
} bar_t;

// A faceted glass, in metres and in the set's coordinates.
#define GLASS_HEIGHT 0.125F
#define GLASS_RADIUS 0.036F
#define GLASS_FOOT 0.012F

typedef struct {
    vector_t middle;
    angle_t tip; // Toward the drinker.
    const drink_t *drink;
    float level; // Of the drink, on the glass's axis.
    float slope; // How much higher it stands for each metre toward the drinker.
    int ms;      // Moves the bubbles.
} glass_t;

// bar_glass.c
void bar_trace_glass(const glass_t *glass, const closeup_t *closeup, canvas_t *canvas);

// bar_scene.c
control_look_t bar_look_of(const bar_t *bar, const stage_t *stage, int drink);

// bar_show.c
void bar_find_wares(bar_t *bar);
void bar_glaze(const void *state, canvas_t *canvas);
void bar_dress(const void *state, const stage_t *stage, prop_list_t *props);
void bar_draw_hand(const bar_t *bar, const stage_t *stage, canvas_t *canvas);
#endif
