// A half-scratched coating: lit torn edges, the shadow they cast, and grey dust on the paper.
#include "scenes/scratch/counter.h"

#include <string.h>

enum { EDGE_LIGHT = 0xffffff, EDGE_LIGHT_OPACITY = 150 };
enum { EDGE_SHADE = 0x30343e, EDGE_SHADE_OPACITY = 110 };
enum { SHADOW = 0x78403428, DUST = 0x167c8088, SPECK = 0x607c8088 }; // With their alpha.
enum { SPECK_REACH = 4, WIDEST = SCREEN_WIDTH };

// Three rows of a mask, with paper beyond both ends so that neighbours need no range check.
typedef struct {
    uint8_t cells[3][WIDEST + 2 * SPECK_REACH];
} band_t;

static void read_band(band_t *band, const uint8_t *cells, rect_t box, int y)
{
    for (int row = 0; row < 3; row++) {
        memset(band->cells[row], FOIL_PAPER, (size_t)box.width + 2 * SPECK_REACH);
        if (y + row >= 1 && y + row <= box.height) {
            memcpy(band->cells[row] + SPECK_REACH, cells + (y + row - 1) * box.width,
                   (size_t)box.width);
        }
    }
}

static bool is_specked(int x, int y)
{
    return ((uint32_t)x * 0x9e3779b1U ^ (uint32_t)y * 0x85ebca6bU) * 0xc2b2ae35U >> 30 == 0;
}

// Turns a row of the fresh foil into what now lies over the print. The lamp is up and to the left.
static void wear_row(uint32_t *line, const band_t *band, int width, int y, foil_cell_t remains)
{
    const uint8_t *above = band->cells[0] + SPECK_REACH;
    const uint8_t *here = band->cells[1] + SPECK_REACH;
    const uint8_t *below = band->cells[2] + SPECK_REACH;
    for (int x = 0; x < width; x++) {
        if (here[x] == FOIL_SCRAPED) {
            bool is_near = above[x - SPECK_REACH] == remains || below[x + SPECK_REACH] == remains;
            uint32_t dust = is_near && is_specked(x, y) ? SPECK : DUST;
            line[x] = above[x - 1] == remains ? SHADOW : dust;
        } else if (here[x] == FOIL_PAPER) {
            continue;
        } else if (above[x] == FOIL_SCRAPED || here[x - 1] == FOIL_SCRAPED) {
            line[x] = blend_pixel(line[x], EDGE_LIGHT, EDGE_LIGHT_OPACITY);
        } else if (below[x] == FOIL_SCRAPED || here[x + 1] == FOIL_SCRAPED) {
            line[x] = blend_pixel(line[x], EDGE_SHADE, EDGE_SHADE_OPACITY);
        }
    }
}

void counter_draw_coating(const counter_t *counter, canvas_t *canvas, int field, pixel_t corner)
{
    const foil_panel_t *panel = &counter->foil.panels[field];
    const uint8_t *cells = foil_cells(&counter->foil, field);
    image_t foil = animation_frame(counter_art_of(counter, &counter->sheet)->foil, field);
    rect_t box = {0, 0, min_int(panel->box.width, WIDEST), panel->box.height};
    // The clean-up takes the last fragments at once; they only seem to fade.
    foil_cell_t remains = panel->removed < panel->area ? FOIL_COATED : FOIL_SWEPT;
    int opacity = OPAQUE_ALPHA * (SWEEP_MS - counter->sweep_ms[field]) / SWEEP_MS;
    for (int y = 0; opacity > 0 && y < box.height; y++) {
        uint32_t line[WIDEST];
        image_t row = {box.width, 1, foil.pixels + y * foil.width};
        int first = max_int(y - 1, 0);
        size_t nearby = (size_t)(min_int(y + 2, box.height) - first) * (size_t)box.width;
        if (memchr(cells + first * box.width, FOIL_SCRAPED, nearby)) {
            band_t band;
            read_band(&band, cells, box, y);
            memcpy(line, row.pixels, (size_t)box.width * sizeof *line);
            wear_row(line, &band, box.width, y, remains);
            row.pixels = line;
        }
        canvas_blit_faded(canvas, row, corner.x, corner.y + y, opacity);
    }
}
