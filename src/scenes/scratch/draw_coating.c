// A half-scratched coating: lit torn edges, the shadow they cast, and grey dust on the paper.
#include "scenes/scratch/counter.h"

enum { EDGE_LIGHT = 0xffffff, EDGE_LIGHT_OPACITY = 150, EDGE_SHADE = 0x30343e };
enum { EDGE_SHADE_OPACITY = 110, SHADOW = 0x403428, SHADOW_OPACITY = 120 };
enum { DUST = 0x7c8088, DUST_OPACITY = 22, SPECK_OPACITY = 96, SPECK_REACH = 3 };

typedef struct {
    const uint8_t *cells;
    int width, height;
} cells_t;

static bool is_cell(cells_t mask, int x, int y, foil_cell_t cell)
{
    return x >= 0 && y >= 0 && x < mask.width && y < mask.height &&
           mask.cells[y * mask.width + x] == cell;
}

// The lamp is up and to the left.
static uint32_t lit_foil(cells_t mask, int x, int y, uint32_t foil)
{
    if (is_cell(mask, x, y - 1, FOIL_SCRAPED) || is_cell(mask, x - 1, y, FOIL_SCRAPED)) {
        return blend_pixel(foil, EDGE_LIGHT, EDGE_LIGHT_OPACITY);
    }
    if (is_cell(mask, x, y + 1, FOIL_SCRAPED) || is_cell(mask, x + 1, y, FOIL_SCRAPED)) {
        return blend_pixel(foil, EDGE_SHADE, EDGE_SHADE_OPACITY);
    }
    return foil;
}

static uint32_t scraped_paper(cells_t mask, int x, int y, foil_cell_t remains, uint32_t paper)
{
    if (is_cell(mask, x - 1, y - 1, remains)) {
        return blend_pixel(paper, SHADOW, SHADOW_OPACITY);
    }
    uint32_t scatter = ((uint32_t)x * 0x9e3779b1U ^ (uint32_t)y * 0x85ebca6bU) * 0xc2b2ae35U >> 28;
    bool is_speck = scatter < 4 && (is_cell(mask, x + SPECK_REACH, y + SPECK_REACH, remains) ||
                                    is_cell(mask, x - SPECK_REACH, y - SPECK_REACH, remains));
    return blend_pixel(paper, DUST, is_speck ? SPECK_OPACITY : DUST_OPACITY);
}

void counter_draw_coating(const counter_t *counter, canvas_t *canvas, int field, pixel_t corner)
{
    const foil_panel_t *panel = &counter->foil.panels[field];
    image_t foil = animation_frame(counter_art_of(counter, &counter->sheet)->foil, field);
    cells_t mask = {foil_cells(&counter->foil, field), panel->box.width, panel->box.height};
    if (panel->removed == 0) {
        rect_t part = {0, 0, mask.width, mask.height};
        canvas_blit_part(canvas, foil, part, corner.x, corner.y, OPAQUE_ALPHA);
        return;
    }
    // The clean-up takes the last fragments at once; they only seem to fade.
    foil_cell_t remains = panel->removed < panel->area ? FOIL_COATED : FOIL_SWEPT;
    uint32_t opacity = (uint32_t)(OPAQUE_ALPHA * (SWEEP_MS - counter->sweep_ms[field]) / SWEEP_MS);
    rect_t clip = canvas->clip;
    int left = max_int(clip.x - corner.x, 0);
    int right = min_int(clip.x + clip.width - corner.x, mask.width);
    int bottom = opacity ? min_int(clip.y + clip.height - corner.y, mask.height) : 0;
    for (int y = max_int(clip.y - corner.y, 0); y < bottom; y++) {
        uint32_t *row = canvas->pixels + (corner.y + y) * canvas->width;
        for (int x = left; x < right; x++) {
            uint32_t *pixel = &row[corner.x + x];
            uint32_t coating = foil.pixels[y * foil.width + x];
            uint32_t alpha = blend_scale(coating >> 24, opacity);
            uint32_t top = mask.cells[y * mask.width + x] == remains
                               ? lit_foil(mask, x, y, coating)
                               : scraped_paper(mask, x, y, remains, *pixel);
            *pixel = alpha == OPAQUE_ALPHA ? top : blend_pixel(*pixel, top, alpha);
        }
    }
}
