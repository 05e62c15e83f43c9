// A hand of cards held before the player's eyes. These are only places and rectangles: deal or
// slide the cards to them, list a control for each, and mark them with cards_set_look.
#ifndef SCENES_CARDS_CARD_FAN_H
#define SCENES_CARDS_CARD_FAN_H
#include "scenes/cards/card_kit.h"
#include "ui/ui.h"

// In pixels.
typedef struct {
    int x, y;       // The middle of the middle card.
    int card_width; // 90 to 120 looks best.
    int most_width; // The cards close up to fit in it.
    int count;
} card_fan_t;

// How far a card stands out of the fan.
enum { FAN_HOVER_PIXELS = 14, FAN_CHOSEN_PIXELS = 30 };

// Cards count from the left, and each lies over the one before.
card_place_t card_fan_place(const card_kit_t *kit, card_fan_t fan, int index, int raised_pixels);
// The part of the card that shows, with room for it to rise. No two overlap.
rect_t card_fan_rect(card_fan_t fan, int index);
// The digit that stands for a card, drawn on it from this row of the screen down.
void card_fan_draw_key(const ui_t *ui, canvas_t *canvas, card_fan_t fan, int index, int row);
#endif
