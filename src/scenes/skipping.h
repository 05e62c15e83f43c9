// What the scenes of the opening share: Enter, or a click on the hint, goes on to the guards.
// The first three fill the scene_t fields of the same names.
#ifndef SCENES_SKIPPING_H
#define SCENES_SKIPPING_H
#include "scenes/scene.h"

// The control is the scene's ID followed by ".skip".
void skipping_list_controls(const void *state, const stage_t *stage, control_list_t *list);
void skipping_activate(void *state, stage_t *stage, const control_t *control);
bool skipping_draws_pointer(const void *state, const stage_t *stage);
void skipping_draw_hint(const stage_t *stage, canvas_t *canvas);
#endif
