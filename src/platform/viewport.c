// Letterboxing, and the way back from window to picture.
#include "platform/viewport.h"

enum { FIRST_WINDOW_PERCENT = 85 }; // Leaves room for the frame and the title bar.

static rect_t centre_in(rect_t outer, int width, int height)
{
    return (rect_t){outer.x + (outer.width - width) / 2, outer.y + (outer.height - height) / 2,
                    width, height};
}

rect_t viewport_fit(int width, int height)
{
    rect_t window = {0, 0, max_int(width, 1), max_int(height, 1)};
    // Rounding up lets 1366 x 768 fill its screen.
    int full_width = (window.height * SCREEN_WIDTH + SCREEN_HEIGHT - 1) / SCREEN_HEIGHT;
    int full_height = (window.width * SCREEN_HEIGHT + SCREEN_WIDTH - 1) / SCREEN_WIDTH;
    return centre_in(window, min_int(window.width, full_width),
                     min_int(window.height, full_height));
}

bool viewport_is_whole_multiple(rect_t viewport)
{
    int scale = viewport.width / SCREEN_WIDTH;
    return viewport.width == scale * SCREEN_WIDTH && viewport.height == scale * SCREEN_HEIGHT;
}

// Maps the middle of a window pixel, rounding down on both sides of zero.
static int map_axis(int offset, int window_size, int picture_size)
{
    int numerator = (2 * offset + 1) * picture_size;
    int denominator = 2 * window_size;
    return numerator / denominator - (numerator % denominator < 0);
}

window_point_t viewport_to_picture(rect_t viewport, window_point_t point)
{
    return (window_point_t){map_axis(point.x - viewport.x, viewport.width, SCREEN_WIDTH),
                            map_axis(point.y - viewport.y, viewport.height, SCREEN_HEIGHT)};
}

rect_t viewport_first_window(rect_t desktop)
{
    rect_t room = viewport_fit(desktop.width * FIRST_WINDOW_PERCENT / 100,
                               desktop.height * FIRST_WINDOW_PERCENT / 100);
    int halves = room.width * 2 / SCREEN_WIDTH;
    if (halves < 2) {
        return centre_in(desktop, room.width, room.height);
    }
    return centre_in(desktop, SCREEN_WIDTH * halves / 2, SCREEN_HEIGHT * halves / 2);
}
