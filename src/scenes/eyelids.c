// Closes in on the picture from its edges: eyelids, and the tunnel of fear.
#include "scenes/eyelids.h"

enum { LID_SOFTNESS = 51, LID_REACH = 560 }; // Pixels: a lid's blur, and its travel.
enum { FEAR_COLOUR = 0x080002, FEAR_CLEARING = 30, FEAR_DEPTH = 330 };
enum { MIDDLE_ROW = SCREEN_HEIGHT / 2 };

// A pixel's alpha is the sum of its column's part and its row's.
typedef struct {
    int16_t across[SCREEN_WIDTH];
    int16_t from_middle[MIDDLE_ROW];
    uint32_t colour;
} gloom_t;

static void paint_gloom(canvas_t *canvas, const void *context)
{
    const gloom_t *gloom = context;
    for (int y = canvas->clip.y; y < canvas->clip.y + canvas->clip.height; y++) {
        int base = gloom->from_middle[y < MIDDLE_ROW ? MIDDLE_ROW - 1 - y : y - MIDDLE_ROW];
        uint8_t darkness[SCREEN_WIDTH];
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            darkness[x] = (uint8_t)clamp_int(gloom->across[x] + base, 0, OPAQUE_ALPHA);
        }
        canvas_mask(canvas, (mask_t){darkness, SCREEN_WIDTH, 1, SCREEN_WIDTH}, 0, y, gloom->colour,
                    OPAQUE_ALPHA);
    }
}

static void draw_gloom(const gloom_t *gloom, canvas_t *canvas)
{
    canvas_share(canvas, (rect_t){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, paint_gloom, gloom);
}

// From -1 at the left edge to 1 at the right.
static float aside_at(int x)
{
    return (float)(2 * x - SCREEN_WIDTH) / SCREEN_WIDTH;
}

static void draw_lids(float open, canvas_t *canvas)
{
    enum { ALPHA_PER_ROW = OPAQUE_ALPHA / LID_SOFTNESS };
    gloom_t gloom = {.colour = 0};
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        float aside = aside_at(x);
        // From the middle row to where a lid begins to darken.
        int gap = (int)(open * LID_REACH * (1 - 0.4F * aside * aside * (2 - open))) - LID_SOFTNESS;
        gloom.across[x] = (int16_t)(-gap * ALPHA_PER_ROW);
    }
    for (int row = 0; row < MIDDLE_ROW; row++) {
        gloom.from_middle[row] = (int16_t)(row * ALPHA_PER_ROW);
    }
    draw_gloom(&gloom, canvas);
}

void eyelids_draw(float open, int light, canvas_t *canvas)
{
    if (open < 1) {
        draw_lids(open, canvas);
    }
    if (light < OPAQUE_ALPHA) {
        canvas_fill(canvas, (rect_t){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, 0, OPAQUE_ALPHA - light);
    }
}

void eyelids_draw_fear(float fear, canvas_t *canvas)
{
    gloom_t gloom = {.colour = FEAR_COLOUR};
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        float aside = aside_at(x);
        gloom.across[x] = (int16_t)(fear * (aside * aside * FEAR_DEPTH / 2 - FEAR_CLEARING));
    }
    for (int row = 0; row < MIDDLE_ROW; row++) {
        float down = (float)(2 * row) / SCREEN_HEIGHT;
        gloom.from_middle[row] = (int16_t)(fear * down * down * FEAR_DEPTH / 2);
    }
    draw_gloom(&gloom, canvas);
}
