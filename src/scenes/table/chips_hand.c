// The player's hand, which brings chips to the table and draws winnings in.
#include "scenes/table/chips.h"

#include "scenes/hands/hand.h"

enum { LINGER_MS = 70, WITHDRAW_MS = 230, FINGERS_MS = 110, HOP_HEIGHT = MILLIMETRES(30) };

static bool is_out(const chip_hand_t *hand)
{
    return hand->left_ms > 0;
}

static int age_of(const chip_hand_t *hand)
{
    return CHIPS_CARRY_MS + hand->hold_ms + WITHDRAW_MS - hand->left_ms;
}

vector_t chips_hand_point(const chips_t *chips)
{
    const chip_hand_t *hand = &chips->hand;
    int age_ms = age_of(hand);
    if (!hand->was_out || age_ms >= CHIPS_CARRY_MS) {
        fixed_t held = fixed_smoothstep(age_ms - CHIPS_CARRY_MS, max_int(hand->hold_ms, 1));
        fixed_t reach = hand_reach(age_ms, CHIPS_CARRY_MS, hand->hold_ms, WITHDRAW_MS);
        return hand_approach(chips->closeup, vector_between(hand->target, hand->end, held), reach);
    }
    fixed_t share = fixed_smoothstep(age_ms, CHIPS_CARRY_MS);
    vector_t point = vector_between(hand->start, hand->target, share);
    point.y += fixed_mul(4 * HOP_HEIGHT, fixed_mul(share, FIXED_ONE - share));
    return point;
}

void chips_reach_for(chips_t *chips, const chip_flight_t *flight)
{
    chip_hand_t *hand = &chips->hand;
    const chip_pile_t *to = flight->to;
    hand->start = chips_hand_point(chips);
    hand->was_out = is_out(hand);
    hand->is_raking = flight->motion == CHIPS_RAKE;
    hand->end = to->is_spread ? to->at : chips_top(chips, to);
    hand->target = hand->is_raking ? flight->pile.at : hand->end;
    hand->felt_height = to->at.y;
    hand->hold_ms = hand->is_raking ? flight->duration_ms : LINGER_MS;
    hand->left_ms = CHIPS_CARRY_MS + hand->hold_ms + WITHDRAW_MS;
}

void chips_dress_hand(const chips_t *chips, prop_list_t *props)
{
    if (is_out(&chips->hand)) {
        hand_add_shadow(props, chips->closeup, chips_hand_point(chips), chips->hand.felt_height);
    }
}

void chips_draw_hand(const chips_t *chips, canvas_t *canvas)
{
    const chip_hand_t *hand = &chips->hand;
    if (!is_out(hand)) {
        return;
    }
    const gesture_t *gesture = hand->is_raking ? hand->raking : hand->placing;
    int acting_ms = age_of(hand) - CHIPS_CARRY_MS + (hand->is_raking ? FINGERS_MS : 0);
    int frame = gesture_frame_at(gesture, max_int(acting_ms, 0), FINGERS_MS);
    hand_draw(hand_in_set(gesture, frame, chips->closeup, chips_hand_point(chips)), canvas);
}
