// Verticals stay upright under a level camera, so a leaf is redrawn a column at a time.
#include "scenes/arrival/door.h"

#include <string.h>

#define DOOR_SOUND "door_open"
#define SWING_MS 1100.0F
#define WIDEST_SWING 0.16F // Turns. Any wider, and the camera would see the backs of the leaves.

// Metres, as in tools/art/street/entrance.py.
#define DOOR_EAST 36.3F
#define DOOR_NORTH 31.9F
#define DOOR_BOTTOM 0.4F
#define DOOR_TOP 2.92F
#define LEAF_WIDTH 0.855F

enum { LEAF_SLICES = 600 }; // More than a leaf ever has columns.
enum { GLOW_CORE = 0xffd890, GLOW_RIM = 0x882410, GLOW_BANDS = 24 };

// A vertical line from the door's bottom to its top.
typedef struct {
    int x;
    float top, height;
} upright_t;

float door_swing(const film_t *film, float time_ms)
{
    for (const cue_t *cue = film->cues; cue < film->cues + film->cue_count; cue++) {
        float share = (time_ms - (float)cue->time_ms) / SWING_MS;
        if (share > 0 && strcmp(cue->name, DOOR_SOUND) == 0) {
            return WIDEST_SWING * (share < 1 ? share * share * (3 - 2 * share) : 1);
        }
    }
    return 0;
}

// `along` is metres from the hinge of the leaf on that side: -1 for the left, 1 for the right.
static bool find_upright(const camera_t *camera, float side, float along, float swing,
                         upright_t *upright)
{
    const float top[3] = {DOOR_EAST + side * (LEAF_WIDTH - along * staging_sine(swing + 0.25F)),
                          DOOR_TOP, DOOR_NORTH - along * staging_sine(swing)};
    street_point_t point;
    if (!street_project(camera, top, &point)) {
        return false;
    }
    *upright =
        (upright_t){(int)point.x, point.y, (DOOR_TOP - DOOR_BOTTOM) * point.pixels_per_metre};
    return true;
}

static uint32_t mixed(uint32_t from, uint32_t to, int share, int whole)
{
    uint32_t colour = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        int first = (int)(from >> shift & UINT8_MAX);
        int second = (int)(to >> shift & UINT8_MAX);
        colour |= (uint32_t)(first + (second - first) * share / whole) << shift;
    }
    return colour;
}

// The lobby's lamplight, in dithered rings.
static void draw_glow(upright_t left, upright_t right, canvas_t *canvas)
{
    int width = max_int(right.x - left.x, 1);
    int end = min_int((int)(left.top + left.height), canvas->height);
    for (int y = max_int((int)left.top, 0); y < end; y++) {
        float down = ((float)y - left.top) / left.height - 0.4F;
        for (int x = max_int(left.x, 0); x < min_int(right.x, canvas->width); x++) {
            float across = (float)(x - left.x) / (float)width - 0.5F;
            float rings = (across * across + down * down) * 3 * GLOW_BANDS;
            int band = min_int((int)(rings + 0.5F * (float)((x ^ y) & 1)), GLOW_BANDS);
            canvas->pixels[y * canvas->width + x] =
                mixed(GLOW_CORE, GLOW_RIM, band, GLOW_BANDS) | 0xff000000U;
        }
    }
}

static void copy_upright(const uint32_t *shut, upright_t from, upright_t to, canvas_t *canvas)
{
    int column = clamp_int(from.x, 0, canvas->width - 1);
    int end = min_int((int)(to.top + to.height), canvas->height);
    for (int y = max_int((int)to.top, 0); y < end; y++) {
        float row = from.top + ((float)y + 0.5F - to.top) * from.height / to.height;
        canvas->pixels[y * canvas->width + to.x] =
            shut[clamp_int((int)row, 0, canvas->height - 1) * canvas->width + column];
    }
}

static void draw_leaf(const camera_t *camera, float side, float swing, const uint32_t *shut,
                      canvas_t *canvas)
{
    int last_x = -1;
    for (int slice = 0; slice <= LEAF_SLICES; slice++) {
        float along = LEAF_WIDTH * (float)slice / LEAF_SLICES;
        upright_t from;
        upright_t to;
        if (find_upright(camera, side, along, 0, &from) &&
            find_upright(camera, side, along, swing, &to) && to.x != last_x && to.x >= 0 &&
            to.x < canvas->width) {
            copy_upright(shut, from, to, canvas);
            last_x = to.x;
        }
    }
}

void door_draw(const camera_t *camera, float swing, uint32_t *spare, canvas_t *canvas)
{
    upright_t left;
    upright_t right;
    if (swing <= 0 || !find_upright(camera, -1, 0, 0, &left) ||
        !find_upright(camera, 1, 0, 0, &right)) {
        return;
    }
    memcpy(spare, canvas->pixels, sizeof *spare * (size_t)canvas->width * (size_t)canvas->height);
    draw_glow(left, right, canvas);
    draw_leaf(camera, -1, swing, spare, canvas);
    draw_leaf(camera, 1, swing, spare, canvas);
}
