// The people's pictures: loads their packs, and turns the cast into the renderer's actors.
#ifndef WORLD_CAST_WARDROBE_H
#define WORLD_CAST_WARDROBE_H
#include "render/actors.h"
#include "render/renderer.h"
#include "world/cast/cast.h"

typedef struct wardrobe wardrobe_t;

// Loads nothing yet. The arena must last as long as the wardrobe, and never be rewound.
wardrobe_t *wardrobe_create(asset_store_t *assets, arena_t *arena);

// These load whatever they lack, so a picture never depends on what was drawn before.
// Returns the number of actors, at most MOST_ACTORS.
int wardrobe_dress(wardrobe_t *wardrobe, const cast_t *cast, const plan_t *plan, bool is_upstairs,
                   const camera_t *camera, float between_ticks, actor_t *actors);
// Where a guest of the party seems to grip a hand of cards, as their picture is turned to a viewer:
// east, above the floor and north. False until they are seated.
bool wardrobe_card_grip(wardrobe_t *wardrobe, const person_t *person, pose_t viewer,
                        vector_t *grip);
// Valid until the next call; it has no pixels if the figure has no portrait.
image_t wardrobe_portrait(wardrobe_t *wardrobe, const person_t *person, int frame);
#endif
