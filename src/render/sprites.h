// Sprites: upright pictures that face the camera. A cut-out becomes a quad like any other. A
// translucent one, a "veil", is blended over the shaded band.
#ifndef RENDER_SPRITES_H
#define RENDER_SPRITES_H
#include "render/frame.h"

// Fills the frame's sprite packets, their textures and its veils. Runs before the jobs start.
void sprites_place(frame_t *frame);
void sprites_blend_veils(frame_t *frame, const band_t *band, int number);
#endif
