// Inks a card's signs and index on its stock.
#include "scenes/cards/deck.h"

#include "profile/card_backs.h"
#include "render/canvas_blend.h"

#include <string.h>

enum { PLAIN_STOCK, FIRST_COURT_STOCK, ACE_STOCK = FIRST_COURT_STOCK + 3 * SUIT_COUNT };

image_t deck_back(const stage_t *stage)
{
    const animation_t *backs = asset_animation(stage->assets, "cards/backs_small.anm");
    return animation_frame(backs, card_back_equipped(stage->profile));
}

deck_t deck_load(const stage_t *stage)
{
    return (deck_t){
        .stock = asset_animation_for_visit(stage->assets, "cards/stock.anm"),
        .pips = asset_animation_for_visit(stage->assets, "cards/pips.anm"),
        .indices = asset_animation_for_visit(stage->assets, "cards/indices.anm"),
        .language = strings_language(stage->strings),
        .has_four_colours = stage->settings->four_colour_deck,
    };
}

static int stock_of(card_t card)
{
    int rank = card_rank(card);
    if (rank < RANK_JACK) {
        return PLAIN_STOCK;
    }
    return rank == RANK_ACE ? ACE_STOCK : FIRST_COURT_STOCK + card - card_of(RANK_JACK, SUIT_CLUBS);
}

// A direction of -1 prints it upside down in the opposite corner.
static void print(uint32_t *pixels, image_t plate, uint32_t ink, int direction)
{
    uint32_t *corner = direction > 0 ? pixels : pixels + DECK_PICTURE_SIZE - 1;
    for (int y = 0; y < plate.height; y++) {
        for (int x = 0; x < plate.width; x++) {
            uint32_t coverage = plate.pixels[y * plate.width + x] >> 24;
            if (coverage) {
                uint32_t *pixel = corner + (ptrdiff_t)direction * (y * DECK_PICTURE_WIDTH + x);
                *pixel = blend_pixel(*pixel, ink, coverage);
            }
        }
    }
}

image_t deck_paint_face(const deck_t *deck, card_t card, uint32_t *pixels)
{
    static const uint32_t two_colours[SUIT_COUNT] = {0x14121c, 0xc0101c, 0xc0101c, 0x14121c};
    static const uint32_t four_colours[SUIT_COUNT] = {0x086c28, 0x1044c4, 0xc0101c, 0x14121c};
    uint32_t ink = (deck->has_four_colours ? four_colours : two_colours)[card_suit(card)];
    image_t stock = animation_frame(deck->stock, stock_of(card));
    int first_index = deck->language == LANGUAGE_RUSSIAN ? 0 : RANK_COUNT;
    image_t index = animation_frame(deck->indices, first_index + card_rank(card) - RANK_TWO);
    memcpy(pixels, stock.pixels, sizeof *pixels * (size_t)stock.width * (size_t)stock.height);
    print(pixels, animation_frame(deck->pips, card), ink, 1);
    print(pixels, index, ink, 1);
    print(pixels, index, ink, -1);
    return (image_t){DECK_PICTURE_WIDTH, DECK_PICTURE_HEIGHT, pixels};
}
