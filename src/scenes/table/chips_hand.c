// The player's hand, which brings chips to the table and withdraws.
#include "scenes/table/chips.h"

#include "scenes/hands/hand.h"

enum { LINGER_MS = 70, WITHDRAW_MS = 230, LET_GO_MS = 110, HOP_HEIGHT = MILLIMETRES(30) };

static bool is_out(const chip_hand_t *hand)
{
    return hand->left_ms > 0;
}

static int age_of(const chip_hand_t *hand)
{
    return CHIPS_CARRY_MS + LINGER_MS + WITHDRAW_MS - hand->left_ms;
}

vector_t chips_hand_point(const chips_t *chips)
{
    const chip_hand_t *hand = &chips->hand;
    int age_ms = age_of(hand);
    if (!hand->was_out || age_ms >= CHIPS_CARRY_MS) {
        fixed_t reach = hand_reach(age_ms, CHIPS_CARRY_MS, LINGER_MS, WITHDRAW_MS);
        return hand_approach(chips->closeup, hand->target, reach);
    }
    fixed_t share = fixed_smoothstep(age_ms, CHIPS_CARRY_MS);
    vector_t point = vector_between(hand->start, hand->target, share);
    point.y += fixed_mul(4 * HOP_HEIGHT, fixed_mul(share, FIXED_ONE - share));
    return point;
}

void chips_reach_for(chips_t *chips, const chip_pile_t *pile)
{
    chip_hand_t *hand = &chips->hand;
    hand->start = chips_hand_point(chips);
    hand->was_out = is_out(hand);
    hand->target = pile->is_spread ? pile->at : chips_top(chips, pile);
    hand->felt_height = pile->at.y;
    hand->left_ms = CHIPS_CARRY_MS + LINGER_MS + WITHDRAW_MS;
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
    if (is_out(hand)) {
        int frame =
            gesture_frame_at(hand->gesture, max_int(age_of(hand) - CHIPS_CARRY_MS, 0), LET_GO_MS);
        hand_draw(hand_in_set(hand->gesture, frame, chips->closeup, chips_hand_point(chips)),
                  canvas);
    }
}
