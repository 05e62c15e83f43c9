// Writes screenshots.
#ifndef ASSETS_PNG_H
#define ASSETS_PNG_H
#include "assets/image.h"
#include "base/arena.h"

// An uncompressed 24-bit PNG; alpha is dropped. The image is at most ANM1_LARGEST_SIDE wide.
bytes_t png_encode(const image_t *image, arena_t *arena);
#endif
