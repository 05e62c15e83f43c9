// The state of a 777, shared by the files of its scene.
#ifndef SCENES_SLOTS_BANDIT_H
#define SCENES_SLOTS_BANDIT_H
#include "physics/reel.h"
#include "rules/slots.h"
#include "scenes/cabinet/panel.h"
#include "scenes/hands/hand.h"
#include "scenes/slots/hopper.h"

enum { BANDIT_THEMED_MATERIALS = 5 };
// The hand reaches the lever, hauls it down, and lets it fly back as the reels start.
enum { GRIP_MS = 200, TRIP_MS = GRIP_MS + 252, RECOIL_MS = 250, WITHDRAW_MS = 260 };

typedef struct {
    panel_art_t panel;
    const mesh_t *arm, *bulb, *lines[SLOTS_LINES];
    const animation_t *symbols, *icons, *shade, *digits, *meter_plates;
    const gesture_t *hand;
    int reels, meters; // Screens.
    int themed[BANDIT_THEMED_MATERIALS];
} bandit_art_t;

typedef struct {
    table_t table;
    bandit_art_t art;
    hopper_t hopper;
    int theme;
    slots_spin_t spin;
    reel_path_t paths[SLOTS_REELS];
    int spin_ms;     // Since the lever was tripped; negative before.
    bool is_teasing; // The first two reels promise a good prize, so the last holds out.
    int won_line;    // Of the spin on show, once it has stopped.
    int64_t won_stake;
} bandit_t;

static inline fixed_t bandit_reel(const bandit_t *bandit, int reel)
{
    return reel_position(&bandit->paths[reel], bandit->spin_ms);
}

static inline bool bandit_has_stopped(const bandit_t *bandit, int reel)
{
    return bandit->spin_ms >= bandit->paths[reel].duration_ms;
}

// While the last reel turns alone with a good prize at stake.
static inline bool bandit_is_in_suspense(const bandit_t *bandit)
{
    return bandit->is_teasing && bandit_has_stopped(bandit, SLOTS_REELS - 2) &&
           !bandit_has_stopped(bandit, SLOTS_REELS - 1);
}

panel_t bandit_panel(const bandit_t *bandit);
void bandit_load_art(void *state, stage_t *stage, closeup_t *closeup);
void bandit_dress(const void *state, const stage_t *stage, prop_list_t *props);
void bandit_draw(const void *state, const stage_t *stage, canvas_t *canvas);
void bandit_paint_reels(const bandit_t *bandit);
void bandit_paint_meters(const bandit_t *bandit);
#endif
