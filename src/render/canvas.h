// Flat drawing over opaque BGRA pixels. Everything is clipped and nothing allocates.
//
// Colours are 0xRRGGBB. An opacity runs from 0 to OPAQUE_ALPHA and scales the source's own alpha.
// Images have straight alpha.
#ifndef RENDER_CANVAS_H
#define RENDER_CANVAS_H
#include "assets/image.h"
#include "render/canvas_blend.h"
#include "render/crew.h"

typedef struct {
    uint32_t *pixels; // Rows of `width` pixels, with no gaps.
    int width, height;
    rect_t clip;    // Always inside the canvas.
    bool scalar;    // Use the plain C twin of the vector code. The pixels are the same.
    bool is_window; // Text is meant to be cut by the clip, so that is not counted as a fault.
    crew_t *crew;   // For canvas_share; may be NULL.
} canvas_t;

// One byte of coverage a pixel: a glyph, or what is left of a foil.
typedef struct {
    const uint8_t *coverage;
    int width, height;
    int stride; // Bytes from one row to the next.
} mask_t;

canvas_t canvas_over(uint32_t *pixels, int width, int height);
// The same pixels and coordinates, with drawing further confined to the area.
canvas_t canvas_clipped(const canvas_t *canvas, rect_t area);
// The same, for text that slides in, rolls past or is uncovered little by little.
canvas_t canvas_window(const canvas_t *canvas, rect_t area);

// Paints the area by calling `paint`, on the canvas clipped to it or, if it is large, to one strip
// of it at a time on several threads. For work that is slow by the pixel.
void canvas_share(canvas_t *canvas, rect_t area, void (*paint)(canvas_t *, const void *context),
                  const void *context);

void canvas_fill(canvas_t *canvas, rect_t area, uint32_t colour, int opacity);

// (x, y) is where the top left corner lands.
void canvas_blit(canvas_t *canvas, image_t image, int x, int y);
void canvas_blit_faded(canvas_t *canvas, image_t image, int x, int y, int opacity);
// Only a part of the image.
void canvas_blit_part(canvas_t *canvas, image_t image, rect_t part, int x, int y, int opacity);
// Stretches the image over the area, taking the nearest pixel.
void canvas_blit_scaled(canvas_t *canvas, image_t image, rect_t area, int opacity);
// Fits the image to the area. Corners of `border` pixels stay as they are; between them columns
// repeat and rows stretch, which keeps both a texture's grain and a gradient from top to bottom.
void canvas_nine_slice(canvas_t *canvas, image_t image, int border, rect_t area, int opacity);

void canvas_mask(canvas_t *canvas, mask_t mask, int x, int y, uint32_t colour, int opacity);
// The same, with a colour for each row of the mask.
void canvas_mask_shaded(canvas_t *canvas, mask_t mask, int x, int y, const uint32_t *row_colours,
                        int opacity);

// Cross-dissolves towards another canvas of the same size: 0 keeps this one, 255 copies the other.
void canvas_dissolve(canvas_t *canvas, const canvas_t *other, int amount);
#endif
