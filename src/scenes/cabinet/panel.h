// A cabinet's own lit buttons, which stand in for the table kit's bar.
#ifndef SCENES_CABINET_PANEL_H
#define SCENES_CABINET_PANEL_H
#include "scenes/table/table.h"

enum { PANEL_MOST_BUTTONS = 10 };

typedef enum { LAMP_OFF, LAMP_ON, LAMP_BRIGHT, LAMP_BLINKING } lamp_t;

// A button as things stand. Its name is that of its control, its spot and its prop.
typedef struct {
    const char *name;
    scan_code_t key;
    int kind, target; // Its move.
    lamp_t lamp;
} panel_button_t;

typedef struct {
    panel_button_t buttons[PANEL_MOST_BUTTONS];
    int count;
} panel_t;

typedef struct {
    const mesh_t *models[PANEL_MOST_BUTTONS];
} panel_art_t;

void panel_add(panel_t *panel, panel_button_t button);
// "less" and "more", lit while they would change the stake.
void panel_add_stake_steps(panel_t *panel, const table_t *table);
// "most", which chooses the highest stake.
void panel_add_most(panel_t *panel, const table_t *table);
// For the button that starts a round: it beckons while the bank covers the stake.
lamp_t panel_play_lamp(const table_t *table);

// A game must add the same buttons in the same order every time.
void panel_load(panel_art_t *art, const panel_t *panel, closeup_t *closeup);
void panel_list_controls(const panel_t *panel, const table_t *table, control_list_t *list);
void panel_dress(const panel_t *panel, const panel_art_t *art, const table_t *table,
                 prop_list_t *props);

// True for the first half of each period.
bool panel_blinks(const table_t *table, int period_ms);
// "1 in 250", for the help page.
phrase_t panel_chance(const table_t *table, double chance);
#endif
