// Where blackjack's cards lie, and the totals shown on them.
#include "scenes/blackjack/blackjack_table.h"

// In millimetres of a card.
enum { WIDEST_STEP = 56, DEALERS_STEP = 106, ROW_RISE = 54 };
enum { SPLIT_SPAN = 146, LONE_SPAN = 420 }; // From the first card of a row to its last.
enum { MOST_SKEW_DEGREES = 2 };

const blackjack_hand_t *blackjack_table_hand(const blackjack_table_t *game, int hand)
{
    return hand == DEALERS_HAND ? &game->round.dealer : &game->round.hands[hand];
}

int blackjack_table_box(int hand, int hand_count)
{
    return MIDDLE_BOX - (hand_count - 1) + 2 * hand;
}

int blackjack_table_spot(int hand, int hand_count)
{
    return (blackjack_table_box(hand, hand_count) - MIDDLE_BOX + BOX_COUNT) % BOX_COUNT;
}

card_place_t blackjack_table_place(const blackjack_table_t *game, int hand, int index)
{
    bool is_dealers = hand == DEALERS_HAND;
    int span = is_dealers || game->laid_hand_count == 1 ? LONE_SPAN : SPLIT_SPAN;
    int count = max_int(game->laid[hand].count, 2);
    int columns = min_int(count, span / CARD_INDEX_MM + 1);
    int step = min_int(is_dealers ? DEALERS_STEP : WIDEST_STEP, span / (columns - 1));
    // A further row lies over the feet of the one before, which moves up to make room.
    int rows_below = (count - 1) / columns - index / columns;
    card_place_t place = is_dealers ? game->dealers_place
                                    : game->boxes[blackjack_table_box(hand, game->laid_hand_count)];
    place = card_place_in_row(place, 1, (2 * (index % columns) - (columns - 1)) * step / 2,
                              rows_below * ROW_RISE);
    place = card_place_in_row(place, index, 0, 0);
    place.is_face_up = !is_dealers || index != HOLE_CARD || game->is_hole_open;
    return card_place_askew(place, game->left_at_deal + game->laid[hand].ids[index],
                            MOST_SKEW_DEGREES);
}

void blackjack_table_arrange(blackjack_table_t *game)
{
    for (int hand = 0; hand < HAND_COUNT; hand++) {
        for (int index = 0; index < game->laid[hand].count; index++) {
            cards_slide(&game->house.cards, game->laid[hand].ids[index],
                        blackjack_table_place(game, hand, index));
        }
    }
}

static int count_shown(const blackjack_table_t *game, int hand)
{
    const laid_hand_t *laid = &game->laid[hand];
    int shown = 0;
    while (shown < laid->count && cards_is_shown(&game->house.cards, laid->ids[shown])) {
        shown++;
    }
    return shown;
}

static uint32_t ink_of(const blackjack_table_t *game, int hand, int points)
{
    const table_t *table = &game->house.table;
    if (points > BLACKJACK_BEST) {
        return INK_LOSS;
    }
    if (hand == DEALERS_HAND) {
        return INK_TEXT;
    }
    if (table->result.is_shown) {
        blackjack_outcome_t outcome = blackjack_outcome(&game->round, hand);
        return outcome > BLACKJACK_PUSH ? INK_WIN : outcome < BLACKJACK_PUSH ? INK_LOSS : INK_TEXT;
    }
    return table->step == STEP_CHOOSING && hand == game->round.turn ? INK_GOLD : INK_TEXT;
}

static void draw_total(const blackjack_table_t *game, canvas_t *canvas, int hand)
{
    enum { SOFT_GAP = BLACKJACK_ACE - 1 };
    int shown = count_shown(game, hand);
    if (shown == 0) {
        return;
    }
    const blackjack_hand_t *cards = blackjack_table_hand(game, hand);
    blackjack_total_t total = blackjack_total(cards, shown);
    const char *key = "blackjack.total";
    if (total.points > BLACKJACK_BEST) {
        key = "blackjack.total.bust";
    } else if (total.points == BLACKJACK_BEST && shown == 2 &&
               (hand == DEALERS_HAND || game->laid_hand_count == 1)) {
        key = "blackjack.total.natural";
    } else if (total.is_soft && hand != DEALERS_HAND && !cards->is_done &&
               !game->house.table.result.is_shown) {
        key = "blackjack.total.soft";
    }
    phrase_t text = STRINGS_FORMAT(game->house.table.stage->strings, key,
                                   NUMBER_ARGUMENT("points", total.points),
                                   NUMBER_ARGUMENT("hard", total.points - SOFT_GAP));
    uint32_t ink = ink_of(game, hand, total.points);
    if (hand == DEALERS_HAND || game->laid_hand_count == 1) {
        house_table_badge(&game->house, canvas, game->house.cards.cards[game->laid[hand].ids[0]].to,
                          BADGE_BESIDE, ink, text.text);
    } else {
        house_table_badge(&game->house, canvas,
                          game->boxes[blackjack_table_box(hand, game->laid_hand_count)],
                          BADGE_BELOW, ink, text.text);
    }
}

void blackjack_table_draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    enum { LABEL_RISE = MILLIMETRES(140) };
    const blackjack_table_t *game = state;
    const house_table_t *house = &game->house;
    for (int hand = 0; hand < HAND_COUNT; hand++) {
        draw_total(game, canvas, hand);
    }
    int left = BLACKJACK_DECKS * DECK_SIZE - house->discarded - game->dealt;
    const char *key = left < BLACKJACK_FEWEST_CARDS ? "blackjack.shoe.low" : "blackjack.shoe";
    if (house->shuffle_left_ms == 0) {
        table_label(&house->table, canvas,
                    vector_add(house->shoe.position, (vector_t){0, LABEL_RISE, 0}), INK_SECONDARY,
                    STRINGS_FORMAT(stage->strings, key, NUMBER_ARGUMENT("cards", left)).text);
    }
    house_table_draw(state, stage, canvas);
}
