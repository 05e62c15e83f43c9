// Turns the street's cars and walkers into actors for the renderer.
#ifndef WORLD_STREET_ACTORS_H
#define WORLD_STREET_ACTORS_H
#include "assets/figure_sheet.h"
#include "render/renderer.h"
#include "world/street_traffic.h"

enum { MOST_TRAFFIC_ACTORS = 2 * MOST_MOVERS }; // A moving car's lamps are an actor of their own.

typedef struct {
    const figure_pack_t *body, *lamps; // NULL where there are none.
    const figure_action_t *walk;
} mover_pictures_t;

typedef struct {
    mover_pictures_t movers[MOST_MOVERS];
} traffic_pictures_t;

// Loading takes these two steps, of which the second may be a preload.
void traffic_find_walks(const traffic_t *traffic, asset_store_t *store,
                        traffic_pictures_t *pictures);
void traffic_load_pictures(const traffic_t *traffic, asset_store_t *store,
                           traffic_pictures_t *pictures, arena_t *arena);
// Returns how many actors it wrote. The view gives the camera, the time and the ground.
int traffic_actors(const traffic_t *traffic, const traffic_pictures_t *pictures, const view_t *view,
                   actor_t actors[MOST_TRAFFIC_ACTORS]);
// Which of a car's pictures is seen by a viewer on the bearing `toward_viewer`. More than eight are
// evenly spaced.
int car_direction(angle_t heading, angle_t toward_viewer, int picture_count);
#endif
