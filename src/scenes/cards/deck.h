// The printed deck: faces put together from their layers, and the profile's back.
#ifndef SCENES_CARDS_DECK_H
#define SCENES_CARDS_DECK_H
#include "rules/cards.h"
#include "scenes/stage.h"

enum { DECK_PICTURE_WIDTH = 120, DECK_PICTURE_HEIGHT = 168 };
enum { DECK_PICTURE_SIZE = DECK_PICTURE_WIDTH * DECK_PICTURE_HEIGHT };

typedef struct {
    const animation_t *stock, *pips, *indices;
    language_t language;
    bool has_four_colours;
} deck_t;

image_t deck_back(const stage_t *stage); // The one that the profile has chosen.
// The faces as the language and the settings now have them.
deck_t deck_load(const stage_t *stage);
// Paints a face into DECK_PICTURE_SIZE pixels, with see-through corners. It allocates nothing.
image_t deck_paint_face(const deck_t *deck, card_t card, uint32_t *pixels);
#endif
