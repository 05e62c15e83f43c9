// Beams: the coloured cones that a set's spotlights make in smoky air.
#ifndef RENDER_BEAMS_H
#define RENDER_BEAMS_H
#include "render/frame.h"

void beams_blend(frame_t *frame, const band_t *band, int number);
#endif
