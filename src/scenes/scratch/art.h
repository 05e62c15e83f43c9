// The counter's pictures, made by tools/art/scratch, and the order of their frames.
#ifndef SCENES_SCRATCH_ART_H
#define SCENES_SCRATCH_ART_H
#include "render/canvas.h"
#include "scenes/scratch/layout.h"

// Frames 0 to 9 of `marks` are the digits. Frames that hold words come once for each language.
enum { MARK_DOUBLE = 10, MARK_TENFOLD, MARK_ALL };
// The first frames of `icons` are the symbols.
enum { ICON_WINNING = SCRATCH_SYMBOL_COUNT, ICON_PLAYER, ICON_DOUBLE, ICON_TENFOLD, ICON_ALL };
typedef enum { POSE_HOVER, POSE_PRESSED, POSE_LEFT, POSE_RIGHT, POSE_COUNT } coin_pose_t;
enum { COIN_HOTSPOT_X = 48, COIN_HOTSPOT_Y = 90 }; // The bottom of the rim.

typedef struct {
    const ticket_layout_t *layout; // NULL until the ticket is loaded, or if it cannot be.
    const animation_t *paper;      // A frame for each language.
    const animation_t *foil;       // A frame for each field; its alpha is the field's shape.
    const animation_t *marks;
    mask_t shapes[SCRATCH_MOST_FIELDS];
    mask_t outlines[SCRATCH_MOST_FIELDS]; // A band just inside each shape.
} ticket_art_t;

typedef struct {
    const animation_t *desk, *specimen, *thumbnails, *symbols, *icons;
    const animation_t *coin, *payout, *banner, *token, *sparkle;
    ticket_art_t tickets[SCRATCH_KIND_COUNT];
    // Where drawing assembles a ticket before reducing it. It keeps nothing between frames.
    uint32_t *workbench;
    size_t workbench_size;
} counter_art_t;

void counter_load_art(counter_art_t *art, asset_store_t *assets);
// A ticket takes megabytes, so it is loaded when it is chosen, and on each visit that shows it.
void counter_load_ticket(counter_art_t *art, scratch_kind_t kind, asset_store_t *assets,
                         arena_t *arena);
#endif
