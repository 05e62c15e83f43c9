// Doubles a picture that is seen from so close that its pixels would read as a mosaic.
#ifndef ASSETS_UPSCALE_H
#define ASSETS_UPSCALE_H
#include "assets/image.h"

// Pixels are opaque or zero, and the source's border is zero. Writes four times as many.
image_t upscale_twice(image_t source, uint32_t *pixels);
#endif
