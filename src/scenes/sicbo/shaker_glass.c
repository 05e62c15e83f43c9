// The sheen of the dome. Meshes cannot be translucent, so it is laid over the picture, inside the
// outline that the dome has from the present camera.
#include <math.h>

#include "scenes/sicbo/shaker.h"

enum { RING_POINTS = 32, SHEEN_INK = 0xd0ecf4 };

typedef struct {
    int left[SCREEN_HEIGHT], right[SCREEN_HEIGHT];
    int top, bottom; // Rows, which may lie off the screen.
} outline_t;

static void take_in_line(outline_t *outline, screen_point_t from, screen_point_t to)
{
    int top = min_int(from.y, to.y);
    int bottom = max_int(from.y, to.y);
    outline->top = min_int(outline->top, top);
    outline->bottom = max_int(outline->bottom, bottom);
    for (int y = max_int(top, 0); y <= min_int(bottom, SCREEN_HEIGHT - 1); y++) {
        int x = top == bottom ? to.x : from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
        outline->left[y] = min_int(outline->left[y], x);
        outline->right[y] = max_int(outline->right[y], x);
    }
}

static void trace_outline(const shaker_t *shaker, outline_t *outline)
{
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        outline->left[y] = SCREEN_WIDTH;
        outline->right[y] = 0;
    }
    outline->top = SCREEN_HEIGHT;
    outline->bottom = 0;
    screen_point_t points[RING_POINTS + 1];
    for (int level = 0; level < SHAKER_GLASS_RINGS; level++) {
        const set_spot_t *ring = shaker->glass_rings[level];
        for (int index = 0; index <= RING_POINTS; index++) {
            angle_t angle = (angle_t)(index * ANGLE_TURN / RING_POINTS);
            vector_t offset = {fixed_mul(fixed_cos(angle), ring->half_size.x), 0,
                               fixed_mul(fixed_sin(angle), ring->half_size.z)};
            screen_point_t point =
                closeup_project_drawn(shaker->table.closeup, vector_add(ring->centre, offset));
            take_in_line(outline, level > 0 ? points[index] : point, point);
            take_in_line(outline, index > 0 ? points[index - 1] : point, point);
            points[index] = point;
        }
    }
}

// 1 at `middle`, falling smoothly to 0 at `reach` from it.
static inline float bump(float value, float middle, float reach)
{
    float share = (value - middle) * (1 / reach);
    float rest = 1 - share * share;
    return rest > 0 ? rest * rest : 0;
}

// Both coordinates run from -1 to 1. Glass reflects most where it is seen edge on.
static void find_sheen(float down, uint8_t *row, int width)
{
    float crown = bump(down, -1, 0.1F);
    float broad_streak = bump(down, -0.3F, 0.62F);
    float thin_streak = 0.45F * bump(down, -0.1F, 0.7F);
    float lamp = bump(down, -0.76F, 0.08F);
    float fade = 1 - bump(down, 1, 0.5F); // The collar hides the foot of the glass.
    float per_pixel = 1 / (float)width;
    for (int x = 0; x < width; x++) {
        float across = (float)(2 * x + 1) * per_pixel - 1;
        float rim = bump(fabsf(across), 1, 0.2F) + crown;
        float streaks =
            bump(across, -0.68F, 0.11F) * broad_streak + bump(across, 0.76F, 0.05F) * thin_streak;
        float sheen = 12 + 50 * rim + 85 * streaks + 170 * bump(across, -0.42F, 0.2F) * lamp;
        row[x] = (uint8_t)min_int((int)(sheen * fade), OPAQUE_ALPHA);
    }
}

static void draw_rows(canvas_t *canvas, const void *context)
{
    const outline_t *outline = context;
    uint8_t row[SCREEN_WIDTH];
    int height = outline->bottom - outline->top + 1;
    for (int y = canvas->clip.y; y < canvas->clip.y + canvas->clip.height; y++) {
        int width = min_int(outline->right[y] - outline->left[y], SCREEN_WIDTH);
        if (width > 0) {
            find_sheen(2 * (float)(y - outline->top) / (float)height - 1, row, width);
            canvas_mask(canvas, (mask_t){row, width, 1, width}, outline->left[y], y, SHEEN_INK,
                        OPAQUE_ALPHA);
        }
    }
}

void shaker_draw_glass(const void *state, canvas_t *canvas)
{
    outline_t outline;
    trace_outline(state, &outline);
    canvas_share(canvas, (rect_t){0, outline.top, SCREEN_WIDTH, outline.bottom - outline.top},
                 draw_rows, &outline);
}
