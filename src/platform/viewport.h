// Where the picture lies in a window of any size.
#ifndef PLATFORM_VIEWPORT_H
#define PLATFORM_VIEWPORT_H
#include "base/common.h"

typedef struct {
    int x, y;
} window_point_t;

// The largest centred rectangle of the picture's shape; never empty.
rect_t viewport_fit(int width, int height);
// True when every pixel of the picture becomes the same whole square.
bool viewport_is_whole_multiple(rect_t viewport);
// The picture's pixel under a point of the window; outside the picture for a point on the bars.
window_point_t viewport_to_picture(rect_t viewport, window_point_t point);
// A comfortable window for a desktop, centred on it, at a whole or half scale.
rect_t viewport_first_window(rect_t desktop);
#endif
