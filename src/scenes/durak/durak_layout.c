// Where each card of a game of Durak belongs, and how it is marked.
#include "scenes/durak/durak_table.h"

#include <stdio.h>

enum { TABLE_CARD_PERCENT = 128, LEAN_DEGREES = 20 };
enum { PAIR_PITCH = MILLIMETRES(184), DEFENCE_RIGHT_MM = 34, DEFENCE_UP_MM = -34 };
enum { FAN_ROW = 474, FAN_CARD_WIDTH = 98, FAN_WIDTH = 400, OUT_OF_SIGHT_PIXELS = -190 };
enum { PLAYABLE_PIXELS = 8 };

durak_hand_t durak_sorted_hand(const durak_table_t *durak)
{
    durak_hand_t hand = {.count = 0};
    // Colours alternate as far as they can.
    static const suit_t ORDERS[SUIT_COUNT][SUIT_COUNT] = {
        [SUIT_CLUBS] = {SUIT_DIAMONDS, SUIT_SPADES, SUIT_HEARTS, SUIT_CLUBS},
        [SUIT_DIAMONDS] = {SUIT_SPADES, SUIT_HEARTS, SUIT_CLUBS, SUIT_DIAMONDS},
        [SUIT_HEARTS] = {SUIT_CLUBS, SUIT_DIAMONDS, SUIT_SPADES, SUIT_HEARTS},
        [SUIT_SPADES] = {SUIT_HEARTS, SUIT_CLUBS, SUIT_DIAMONDS, SUIT_SPADES}};
    const suit_t *order = ORDERS[durak->is_dealt ? durak->game.trump : SUIT_SPADES];
    for (int suit = 0; suit < SUIT_COUNT; suit++) {
        for (durak_cards_t rest = durak->seen_hands[PLAYER] & durak_suit(order[suit]); rest;
             rest &= rest - 1) {
            hand.cards[hand.count++] = durak_lowest(rest);
        }
    }
    hand.page_count = max_int((hand.count + PAGE_CARDS - 1) / PAGE_CARDS, 1);
    hand.first = min_int(durak->page, hand.page_count - 1) * PAGE_CARDS;
    hand.shown = min_int(hand.count - hand.first, PAGE_CARDS);
    hand.fan = (card_fan_t){SCREEN_WIDTH / 2, FAN_ROW, FAN_CARD_WIDTH, FAN_WIDTH, hand.shown};
    return hand;
}

card_place_t durak_spot_place(const durak_table_t *durak, const char *spot, bool is_face_up)
{
    card_place_t place = card_place_at(closeup_spot(durak->table.closeup, spot), is_face_up);
    place.size_percent = TABLE_CARD_PERCENT;
    return place;
}

card_place_t durak_middle_place(const durak_table_t *durak)
{
    return card_place_leaning(durak_spot_place(durak, "bout", true), LEAN_DEGREES);
}

card_place_t durak_bout_place(const durak_table_t *durak, int index, bool is_defence)
{
    card_place_t place = durak_middle_place(durak);
    place.position.x += (2 * index - (durak->game.attack_count - 1)) * PAIR_PITCH / 2;
    place.spin = (angle_t)-ANGLE_FROM_DEGREES(2 + index * 5 % 3);
    if (is_defence) {
        place = card_place_in_row(place, 1, DEFENCE_RIGHT_MM, DEFENCE_UP_MM);
        place.position.y += MILLIMETRES(19); // Or its lower edge would sink into the cloth.
        place.spin = ANGLE_FROM_DEGREES(5 + index * 7 % 4);
    }
    return place;
}

static bool is_hovered(const durak_table_t *durak, const durak_hand_t *hand, int on_page)
{
    char name[TABLE_NAME_CAPACITY];
    snprintf(name, sizeof name, "card%d", on_page + 1);
    return table_look_of(&durak->table, name, card_fan_rect(hand->fan, on_page)).hovered;
}

static card_place_t place_in_hand(const durak_table_t *durak, const durak_hand_t *hand, int index,
                                  durak_cards_t playable)
{
    int on_page = index - hand->first;
    if (on_page < 0 || on_page >= hand->shown) {
        return card_fan_place(&durak->cards, hand->fan, on_page < 0 ? 0 : hand->shown - 1,
                              OUT_OF_SIGHT_PIXELS);
    }
    durak_cards_t card = durak_card(hand->cards[index]);
    int raised = 0;
    if (durak->picked & card) {
        raised = FAN_CHOSEN_PIXELS;
    } else if (playable & card) {
        raised = PLAYABLE_PIXELS + (is_hovered(durak, hand, on_page) ? FAN_HOVER_PIXELS : 0);
    }
    return card_fan_place(&durak->cards, hand->fan, on_page, raised);
}

card_place_t durak_hand_place(const durak_table_t *durak, card_t card)
{
    durak_hand_t hand = durak_sorted_hand(durak);
    int index = 0;
    while (index < hand.count - 1 && hand.cards[index] != card) {
        index++;
    }
    return place_in_hand(durak, &hand, index, 0);
}

static void arrange_hand(durak_table_t *durak)
{
    durak_hand_t hand = durak_sorted_hand(durak);
    durak->page = hand.first / PAGE_CARDS;
    durak_cards_t playable = durak_playable(durak);
    const table_talk_t *talk = &durak->table.talk;
    bool is_advised = talk->is_advising && talk->has_advice && durak_is_players_turn(durak);
    durak_cards_t lit = durak->picked | (is_advised ? durak_unpack_move(talk->advice).cards : 0);
    for (int index = 0; index < hand.count; index++) {
        card_t card = hand.cards[index];
        bool is_useless = durak_is_players_turn(durak) && !(playable & durak_card(card));
        cards_slide(&durak->cards, card, place_in_hand(durak, &hand, index, playable));
        cards_set_look(&durak->cards, card,
                       lit & durak_card(card) ? CARD_LIT
                       : is_useless           ? CARD_DIMMED
                                              : CARD_PLAIN);
    }
}

static void arrange_bout(durak_table_t *durak)
{
    const durak_t *game = &durak->game;
    for (int index = 0; index < game->attack_count; index++) {
        card_t defence = game->defences[index];
        bool is_target = defence == NO_CARD && durak_is_players_turn(durak) &&
                         durak->picked & durak_beaters(game->trump, game->attacks[index]);
        cards_slide(&durak->cards, game->attacks[index], durak_bout_place(durak, index, false));
        cards_set_look(&durak->cards, game->attacks[index], is_target ? CARD_LIT : CARD_PLAIN);
        if (defence != NO_CARD) {
            cards_slide(&durak->cards, defence, durak_bout_place(durak, index, true));
            cards_set_look(&durak->cards, defence, CARD_PLAIN);
        }
    }
}

void durak_arrange(durak_table_t *durak)
{
    arrange_hand(durak);
    if (durak->is_dealt) {
        arrange_bout(durak);
    }
}

// Those that are still on their way to the rival are not in the fan yet.
static int count_in_rivals_fan(const durak_table_t *durak)
{
    int count = 0;
    for (durak_cards_t rest = durak->seen_hands[RIVAL]; rest; rest &= rest - 1) {
        count += durak->cards.cards[durak_lowest(rest)].motion == CARD_ABSENT;
    }
    return count;
}

void durak_dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    (void)stage;
    enum { CARDS_PER_HEAP = 4, MOST_SKEW_DEGREES = 28 };
    const durak_table_t *durak = state;
    cards_dress(&durak->cards, props);
    opponents_dress_cards(&durak->opponents, RIVAL_CHAIR, &durak->cards, props,
                          count_in_rivals_fan(durak));
    int stock = durak->seen_stock - durak->is_dealt;
    if (stock > 0) {
        card_place_t place = card_place_on_stack(durak_spot_place(durak, "stock", false), 2);
        cards_dress_stack(&durak->cards, props, place, stock);
    }
    for (int below = 0; below < durak->seen_discards; below += CARDS_PER_HEAP) {
        card_place_t heap = card_place_on_stack(durak_spot_place(durak, "discards", false), below);
        cards_dress_stack(&durak->cards, props, card_place_askew(heap, below, MOST_SKEW_DEGREES),
                          min_int(durak->seen_discards - below, CARDS_PER_HEAP));
    }
}

void durak_draw_hand(const durak_table_t *durak, canvas_t *canvas)
{
    enum { REACH_MS = 120, LET_GO_MS = 80, WITHDRAW_MS = HAND_MS - CARD_FLIGHT_MS };
    enum {
        BELOW_MIDDLE_PIXELS = 14
    }; // The cards are larger than the one that the hand was made for.
    if (durak->hand_left_ms == 0) {
        return;
    }
    int ms = HAND_MS - durak->hand_left_ms;
    screen_point_t grip =
        closeup_project(durak->table.closeup, durak->cards.cards[durak->laid_card].now.position);
    int frame =
        gesture_frame_at(durak->lay_hand, max_int(ms - CARD_FLIGHT_MS + LET_GO_MS, 0), LET_GO_MS);
    hand_t hand = hand_on_screen(durak->lay_hand, frame, grip.x, grip.y + BELOW_MIDDLE_PIXELS);
    fixed_t reach = hand_reach(ms, REACH_MS, CARD_FLIGHT_MS - REACH_MS, WITHDRAW_MS);
    hand_draw(hand_reaching(hand, reach), canvas);
}
