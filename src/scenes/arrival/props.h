// The pictures that the film lays over the street, made by tools/art/arrival, and their anchors.
#ifndef SCENES_ARRIVAL_PROPS_H
#define SCENES_ARRIVAL_PROPS_H
#include "assets/store.h"

typedef enum {
    PROP_LIGHTER,   // Anchored at the wick.
    PROP_FLAME,     // At its root.
    PROP_HAND,      // In the gap between index and middle finger, with the cigarette's angle.
    PROP_FINGERS,   // The part of each hand frame that is in front of the cigarette.
    PROP_CIGARETTE, // Lying with its tip to the right, cold to hot; at the grip.
    PROP_WISP,      // At the opaque end of the plume.
    PROP_BREATH,    // At the mouth.
    PROP_COUNT
} prop_id_t;

enum { PROP_MOST_FRAMES = 64 };
enum { PROP_SCALE = 2 }; // Screen pixels to one of a prop's.

typedef struct {
    int x, y;
    int degrees; // Anticlockwise from the right.
} anchor_t;

typedef struct {
    anchor_t frames[PROP_COUNT][PROP_MOST_FRAMES];
    int counts[PROP_COUNT];
} anchors_t;

typedef struct {
    const animation_t *packs[PROP_COUNT];
    const anchors_t *anchors; // One for every frame of every pack.
} props_t;

// Unpacks one that is not there yet, to spread the work over frames. False if all are.
bool props_load_next(props_t *props, asset_store_t *assets, arena_t *arena);
// Loads the rest. All of it lives in the arena. False, and reported, if the built-in files are
// invalid.
bool props_load(props_t *props, asset_store_t *assets, arena_t *arena);
#endif
