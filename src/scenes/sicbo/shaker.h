// The sic bo scene's state, shared by its round, its lights and its words.
#ifndef SCENES_SICBO_SHAKER_H
#define SCENES_SICBO_SHAKER_H
#include "rules/sicbo.h"
#include "scenes/dice/dice_show.h"

enum { SHAKER_HISTORY = 8, SHAKER_GLASS_RINGS = 9 };

typedef enum { STEP_CALL, STEP_SHAKE, STEP_READ, STEP_LIGHT, STEP_COUNT } shaker_step_t;

typedef struct {
    int faces[SICBO_DICE]; // Lowest first, as they are called.
} shake_t;

typedef struct {
    table_t table;
    int faces[SICBO_DICE];           // Of the latest round, die by die.
    shake_t history[SHAKER_HISTORY]; // Those that have been called, newest first.
    int history_count;
    int lit_ms; // How long the winning panes have been lit; 0 while they are dark.

    dice_show_t show;
    const mesh_t *dome, *panes[SICBO_SPOTS];
    const set_spot_t *cells[SICBO_SPOTS], *glass_rings[SHAKER_GLASS_RINGS];
    const animation_t *board; // Its painted glass, then its columns when lit.
    int display;
} shaker_t;

// ---- shaker_lights.c

void shaker_dress(const void *state, const stage_t *stage, prop_list_t *props);

// ---- shaker_glass.c

void shaker_draw_glass(const void *state, canvas_t *canvas);

// ---- shaker_words.c

// The string sicbo.GROUP.NAME.
const char *shaker_text(const shaker_t *shaker, const char *group, const char *name);
// "small", "big" or "triple".
const char *shaker_class_of(const int faces[SICBO_DICE]);
// The latest shake, as the string sicbo.GROUP.CLASS puts it.
phrase_t shaker_announce(const shaker_t *shaker, const char *group);
phrase_t shaker_name_spot(const void *state, const stage_t *stage, int spot);
void shaker_help(const void *state, const stage_t *stage, help_page_t *page);
#endif
