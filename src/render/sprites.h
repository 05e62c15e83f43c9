// Readies the room's sprites and the view's actors for a frame. A cut-out becomes a quad that faces
// the camera, and is then drawn like any other.
#ifndef RENDER_SPRITES_H
#define RENDER_SPRITES_H
#include "render/frame.h"

// Fills the frame's sprite packets and their textures, its veils and its shadows.
void sprites_place(frame_t *frame);
#endif
