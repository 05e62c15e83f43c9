// What the house and its roof look like. The intro shows neither, so the launch reads only their
// outlines, and their meshes, light and textures follow.
#ifndef WORLD_DECOR_H
#define WORLD_DECOR_H
#include "assets/preload.h"
#include "assets/room.h"

typedef struct {
    asset_store_t *assets;
    material_set_t *materials;
    bare_room_t house, roof;
    preload_t furnishing, painting;
    arena_t meshes, textures; // One for each preload.
    language_t language;      // Whose lettering was asked for last.
    bool is_furnished;
} decor_t;

// False if a file is invalid, which the store reports. With loose files everything is loaded at
// once, so that a bad one is named at the launch.
bool decor_open(decor_t *decor, asset_store_t *assets, language_t language, arena_t *arena);
// Loads the rest on threads. Otherwise it is left for decor_finish.
void decor_load_ahead(decor_t *decor);
bool decor_is_loading(const decor_t *decor);
// Returns once the rooms can be drawn in this language; false if they never can.
bool decor_finish(decor_t *decor, language_t language);
void decor_release(decor_t *decor);
#endif
