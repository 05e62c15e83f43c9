// Collecting glasses, as it is seen and heard: their glints, the tray and the plate that explains.
#ifndef SCENES_HALL_TRAY_H
#define SCENES_HALL_TRAY_H
#include "render/canvas.h"
#include "scenes/glasses/glasses.h"
#include "scenes/hall/hall_trinkets.h"

typedef struct {
    const animation_t *tray, *glasses;
    tray_t shown;  // What it held last, while it is being lowered.
    int raised_ms; // How far up it is.
    int flight_ms; // Left until the newest glass lands on it.
    bool is_left_foot;
} hall_tray_t;

void hall_tray_load(hall_tray_t *tray, stage_t *stage);
void hall_tray_take(hall_tray_t *tray, stage_t *stage, int mark);
// Returns the key of the barman's answer.
const char *hall_tray_hand_in(stage_t *stage);
void hall_tray_tick(hall_tray_t *tray, stage_t *stage, trinkets_t *trinkets);
void hall_tray_draw(const hall_tray_t *tray, const stage_t *stage, canvas_t *canvas);
// Above the bank, while the player is broke.
void hall_tray_draw_plate(const stage_t *stage, canvas_t *canvas, rect_t bank);
#endif
