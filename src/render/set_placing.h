// Prepares a set for one frame: picks its textures and places its stains and balls on the screen.
#ifndef RENDER_SET_PLACING_H
#define RENDER_SET_PLACING_H
#include "render/frame.h"

void set_place(frame_t *frame);
#endif
