// Pictures in memory, and ANM1, the file format they come in.
#ifndef ASSETS_IMAGE_H
#define ASSETS_IMAGE_H
#include "base/problem.h"

// Rows run from the top, tightly packed. A pixel is 0xAARRGGBB (BGRA in memory), straight alpha.
typedef struct {
    int width, height;
    const uint32_t *pixels;
} image_t;

typedef struct {
    int width, height;
    int frame_count;
    const uint32_t *pixels; // Frame after frame.
} animation_t;

enum { ANM1_HEADER_SIZE = 20, ANM1_LARGEST_SIDE = 8192, ANM1_MOST_FRAMES = 4096 };
enum { ANM1_SIZE_LIMIT = 64 << 20 };

// The animation points into `contents`, which must be aligned to four bytes.
bool animation_parse(bytes_t contents, animation_t *animation, problem_t *problem);

// An index out of range gives the nearest frame.
static inline image_t animation_frame(const animation_t *animation, int index)
{
    size_t frame_size = (size_t)animation->width * (size_t)animation->height;
    size_t frame = (size_t)clamp_int(index, 0, animation->frame_count - 1);
    return (image_t){animation->width, animation->height, animation->pixels + frame * frame_size};
}
#endif
