// Veils: translucent sprites, such as smoke. They are depth-tested but hide nothing.
#ifndef RENDER_VEILS_H
#define RENDER_VEILS_H
#include "render/frame.h"

// `light` is the square roots of blue, green and red, with 1 for white.
void veils_add(frame_t *frame, const sprite_t *sprite, texture_t texture, const float light[3]);
#endif
