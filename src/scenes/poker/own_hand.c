// The player's own hand: it raps to check, shoves the stack all in and rakes in a pot.
#include "scenes/poker/sitting.h"

#include "scenes/hands/hand.h"

enum { RAP_MS = 320 };
enum { RAKE_FROM = FIXED_ONE * 3 / 5 }; // Of the pot's way; the pot itself is beyond arm's reach.

void own_hand_load(own_hand_t *hand, asset_store_t *assets)
{
    *hand = (own_hand_t){gesture_load(assets, "knock"), gesture_load(assets, "push"),
                         gesture_load(assets, "rake"), .gesture = NULL};
}

static void start(own_hand_t *hand, const gesture_t *gesture, vector_t from, vector_t to,
                  int hold_ms)
{
    hand->gesture = gesture;
    hand->from = from;
    hand->to = to;
    hand->hold_ms = hold_ms;
    hand->age_ms = 0;
}

void own_hand_rap(own_hand_t *hand, vector_t point)
{
    start(hand, hand->knock, point, point, RAP_MS);
}

void own_hand_slide(own_hand_t *hand, chips_t *chips, chip_pile_t *from, chip_pile_t *to,
                    int64_t amount)
{
    chips_send(chips, from, to, amount, CHIPS_SLIDE, OWN_HAND_REACH_MS);
    if (chips_are_moving(chips)) {
        start(hand, to->at.z > from->at.z ? hand->push : hand->rake, from->at, to->at,
              chips->flights[chips->flight_count - 1].duration_ms);
    }
}

void own_hand_tick(own_hand_t *hand, int step_ms)
{
    hand->age_ms += hand->gesture ? step_ms : 0;
    if (hand->age_ms >= hand->hold_ms + 2 * OWN_HAND_REACH_MS) {
        hand->gesture = NULL;
    }
}

static vector_t grip_of(const own_hand_t *hand, const closeup_t *closeup)
{
    fixed_t share = fixed_smoothstep(hand->age_ms - OWN_HAND_REACH_MS, hand->hold_ms);
    share = hand->gesture == hand->rake ? max_int(share, RAKE_FROM) : share;
    return hand_approach(
        closeup, vector_between(hand->from, hand->to, share),
        hand_reach(hand->age_ms, OWN_HAND_REACH_MS, hand->hold_ms, OWN_HAND_REACH_MS));
}

void own_hand_dress(const own_hand_t *hand, const closeup_t *closeup, prop_list_t *props)
{
    if (hand->gesture) {
        hand_add_shadow(props, closeup, grip_of(hand, closeup), hand->from.y);
    }
}

void own_hand_draw(const own_hand_t *hand, const closeup_t *closeup, canvas_t *canvas)
{
    if (!hand->gesture) {
        return;
    }
    // A rap plays once the hand has arrived; the others close on the chips as it arrives.
    int frame =
        hand->gesture == hand->knock
            ? gesture_frame_at(hand->knock, max_int(hand->age_ms - OWN_HAND_REACH_MS, 0), RAP_MS)
            : gesture_frame_at(hand->gesture, hand->age_ms, OWN_HAND_REACH_MS);
    hand_draw(hand_in_set(hand->gesture, frame, closeup, grip_of(hand, closeup)), canvas);
}
