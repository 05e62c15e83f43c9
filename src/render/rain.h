// Rain: three layers of drops that fall through the world, and their splashes on the ground.
#ifndef RENDER_RAIN_H
#define RENDER_RAIN_H
#include "render/frame.h"

// Projects one of the RAIN_LAYERS.
void rain_place(frame_t *frame, int layer);
// Adds all the layers to the rows that this job has just finished.
void rain_draw(const frame_t *frame, int job);
#endif
