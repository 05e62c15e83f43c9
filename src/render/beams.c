// Blends each beam over a shaded band, a row at a time. A beam is depth-tested but hides nothing.
#include "render/beams.h"

#include "render/canvas_blend.h"

#define NEAREST_END 1.0F    // Metres. Any closer, a beam would cover the screen.
#define LENS_RADIUS 0.05F   // Metres.
#define LENS_OPACITY 120.0F // Of OPAQUE_ALPHA, on the axis. It thins as the beam spreads.
#define THINNING 2.6F
#define LAST_STRETCH 0.2F // The share of its length over which a beam dies away.

typedef struct {
    float x, y, radius; // Pixels.
    float nearness;
} beam_end_t;

static bool project_end(const frame_t *frame, const float point[3], float radius, beam_end_t *end)
{
    sight_t sight = sight_of(frame, point);
    if (sight.ahead < NEAREST_END) {
        return false;
    }
    float scale = frame->view.camera.focal_length / sight.ahead;
    *end =
        (beam_end_t){sight.right * scale - column_centre(0),
                     frame->level_horizon - sight.above * scale, radius * scale, 1 / sight.ahead};
    return true;
}

// Across the row the opacity is a parabola, kept in 16.16 and stepped by its differences.
static void blend_row(frame_t *frame, const band_t *band, int y, beam_end_t middle, float opacity,
                      uint32_t colour)
{
    int first = first_pixel_at(middle.x - middle.radius, SCREEN_WIDTH);
    int end = first_pixel_at(middle.x + middle.radius, SCREEN_WIDTH);
    float curve = opacity * FIXED_ONE / (middle.radius * middle.radius);
    float aside = (float)first - middle.x;
    int32_t alpha = (int32_t)(opacity * FIXED_ONE - curve * aside * aside);
    int32_t slope = (int32_t)(-curve * (2 * aside + 1));
    int32_t bend = (int32_t)(2 * curve);
    const float *nearness = &band->nearness[(ptrdiff_t)(y % BAND_ROWS) * TILE_COLUMNS];
    for (int x = first; x < end; x++, alpha += slope, slope -= bend) {
        if (alpha >= FIXED_ONE && nearness[(x >> 2) * TILE_PIXELS + (x & 3)] < middle.nearness) {
            int32_t *pixel = &frame->lit[y >> 2][x >> 2][(y & 3) * TILE_COLUMNS + (x & 3)];
            uint32_t blended = blend_pixel((uint32_t)*pixel, colour, (uint32_t)alpha / FIXED_ONE);
            *pixel = (int32_t)(blended & ~ALPHA_MASK) | (*pixel & TEXTURE_MIRROR);
        }
    }
}

static void blend_beam(frame_t *frame, const band_t *band, int number, const beam_t *beam)
{
    beam_end_t top;
    beam_end_t foot;
    if (!project_end(frame, beam->lamp, LENS_RADIUS, &top) ||
        !project_end(frame, beam->target, beam->radius, &foot) || foot.y - top.y < 1) {
        return;
    }
    int end = min_int(first_pixel_at(foot.y, SCREEN_HEIGHT), (number + 1) * BAND_ROWS);
    for (int y = max_int(first_pixel_at(top.y, SCREEN_HEIGHT), number * BAND_ROWS); y < end; y++) {
        float along = ((float)y - top.y) / (foot.y - top.y);
        beam_end_t middle = {top.x + (foot.x - top.x) * along, (float)y,
                             1 + top.radius + (foot.radius - top.radius) * along,
                             top.nearness + (foot.nearness - top.nearness) * along};
        float left = along > 1 - LAST_STRETCH ? (1 - along) / LAST_STRETCH : 1;
        blend_row(frame, band, y, middle,
                  LENS_OPACITY * frame->levelness * beam->strength * left / (1 + THINNING * along),
                  beam->colour);
    }
}

void beams_blend(frame_t *frame, const band_t *band, int number)
{
    const prop_list_t *props = frame->view.set ? frame->view.set->props : NULL;
    for (int index = 0; props && index < props->beam_count; index++) {
        blend_beam(frame, band, number, &props->beams[index]);
    }
}
