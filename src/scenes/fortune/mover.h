// A loose thing on the teller's table, easing from one attitude to the next.
#ifndef SCENES_FORTUNE_MOVER_H
#define SCENES_FORTUNE_MOVER_H
#include "render/props.h"

// The angles are not wrapped, so a thing may spin more than once. They apply in this order.
typedef struct {
    vector_t at;
    int spin; // About its own upright; a half turn shows its back.
    int lean; // Away from the player; a quarter turn lays it down.
    int yaw;
    fixed_t size;
} attitude_t;

typedef struct {
    attitude_t from, to;
    int ms, duration_ms; // `ms` is below 0 while it waits to start.
    fixed_t hop;         // How high it rises on the way.
} mover_t;

void mover_put(mover_t *mover, attitude_t attitude);
// Sets out from wherever it is.
void mover_send(mover_t *mover, attitude_t to, int delay_ms, int duration_ms, fixed_t hop);
void mover_tick(mover_t *mover);
fixed_t mover_progress(const mover_t *mover); // Eased, from 0 to FIXED_ONE.
attitude_t mover_attitude(const mover_t *mover);
prop_t *attitude_dress(attitude_t attitude, prop_list_t *props, const mesh_t *model);
#endif
