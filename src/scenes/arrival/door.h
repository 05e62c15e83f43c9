// The casino's door swings open at the end of the film.
#ifndef SCENES_ARRIVAL_DOOR_H
#define SCENES_ARRIVAL_DOOR_H
#include "scenes/arrival/staging.h"

// How far the leaves have swung, in turns. They start with the film's `door_open` sound.
float door_swing(const film_t *film, float time_ms);
// The street has the door shut, so this lifts the leaves out of its picture and turns them. The
// camera must be level, with nothing between it and the door. `spare` holds a screen of pixels.
void door_draw(const camera_t *camera, float swing, uint32_t *spare, canvas_t *canvas);
#endif
