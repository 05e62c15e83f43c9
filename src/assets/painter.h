// Unpacks the house's textures out of the way of the first frame, which does not show them.
#ifndef ASSETS_PAINTER_H
#define ASSETS_PAINTER_H
#include "assets/materials.h"

typedef struct painter painter_t;

// The work is done on a thread if asked, and otherwise left for `painter_finish`. With loose files
// it is done at once, so that a bad one is named at the launch.
painter_t *painter_start(material_set_t *materials, asset_store_t *assets, language_t language,
                         bool in_background, arena_t *arena);
// Returns once the textures are there.
void painter_finish(painter_t *painter, language_t language);
void painter_destroy(painter_t *painter);
#endif
