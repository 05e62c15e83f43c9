// Draws a picture smaller, smoothly enough for print to stay legible.
#ifndef SCENES_SCRATCH_REDUCE_H
#define SCENES_SCRATCH_REDUCE_H
#include "render/canvas.h"

// Bilinear, so the area should be between half the image's size and all of it. The image is no
// wider than the screen.
void reduce_image(canvas_t *canvas, image_t image, rect_t area);
#endif
