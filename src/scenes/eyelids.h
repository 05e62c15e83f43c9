// Eyes that open and shut, laid over the whole screen.
#ifndef SCENES_EYELIDS_H
#define SCENES_EYELIDS_H
#include "render/canvas.h"

// `open` runs from 0 to 1, and `light` from 0, which is black, to OPAQUE_ALPHA.
void eyelids_draw(float open, int light, canvas_t *canvas);
// Darkens the edges of the picture; `fear` is from 0 to 1.
void eyelids_draw_fear(float fear, canvas_t *canvas);
#endif
