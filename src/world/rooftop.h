// The roof: a baked room of its own, with weather, traffic and loose things that a scene moves.
// docs/rooftop.md describes it.
#ifndef WORLD_ROOFTOP_H
#define WORLD_ROOFTOP_H
#include "base/vector.h"
#include "render/renderer.h"
#include "world/doors.h"

#define ROOFTOP_ID "rooftop" // The room, its open-air area, and the place at the parapet.

// As in tools/art/rooftop/town.py. The deck is at height 0.
#define TOWN_GROUND MILLIMETRES(-14000)
#define TOWN_STREET_NORTH MILLIMETRES(75600)

typedef struct rooftop rooftop_t;

// One showing of the baked piece `loose_NAME`.
typedef struct {
    const char *name; // Must last until the list is cleared.
    vector_t position;
    angle_t yaw;
} loose_t;

enum { ROOFTOP_MOST_LOOSE = 16 };

rooftop_t *rooftop_create(asset_store_t *assets, mixer_t *mixer, const plan_t *plan,
                          const room_t *room, arena_t *arena);
// While the player is upstairs: plays the thunder, the tram and the train when they are due.
void rooftop_tick(rooftop_t *rooftop, const char *area_id, int64_t time_ms);
// Turns a view of the house, complete but for its room, into one of the roof.
void rooftop_show(rooftop_t *rooftop, const doors_t *doors, float between_ticks, view_t *view);

void rooftop_allow_lightning(rooftop_t *rooftop, bool is_allowed);
void rooftop_clear_loose(rooftop_t *rooftop);
void rooftop_add_loose(rooftop_t *rooftop, loose_t loose); // Ignored when the list is full.
#endif
