// What the film draws over the street. The layers share nothing but anchors.
#ifndef SCENES_ARRIVAL_LAYERS_H
#define SCENES_ARRIVAL_LAYERS_H
#include "scenes/arrival/staging.h"

// Hands, lighter, flame, cigarette, smoke and breath.
void layers_draw_smoking(const film_set_t *set, float time_ms, canvas_t *canvas);
// The eyelids, and the fades from and to black.
void layers_draw_eyes(const film_t *film, float time_ms, canvas_t *canvas);
// Any prop, turned about its anchor. Its pixels are either solid or absent.
void layers_draw_turned(const props_t *props, placement_t placement, canvas_t *canvas);
#endif
