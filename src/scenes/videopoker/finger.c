// The hand darts to a button, presses it, and waits a little for the next one.
#include "scenes/videopoker/finger.h"

enum { DART_MS = 80, PRESS_MS = 180, STAY_MS = 420, WITHDRAW_MS = 240 };

static int age_of(const finger_t *finger)
{
    return STAY_MS - finger->left_ms;
}

static vector_t tip_of(const finger_t *finger)
{
    return vector_between(finger->from, finger->to, fixed_smoothstep(age_of(finger), DART_MS));
}

void finger_press(finger_t *finger, const table_t *table, const char *button)
{
    vector_t target = closeup_spot(table->closeup, button)->centre;
    finger->from = finger->reach > 0 ? tip_of(finger) : target;
    finger->to = target;
    finger->left_ms = STAY_MS;
}

void finger_tick(finger_t *finger)
{
    int step = FIXED_ONE * TICK_MS / (finger->left_ms > 0 ? DART_MS : -WITHDRAW_MS);
    finger->reach = clamp_int(finger->reach + step, 0, FIXED_ONE);
    finger->left_ms = max_int(finger->left_ms - TICK_MS, 0);
}

void finger_draw(const finger_t *finger, const table_t *table, canvas_t *canvas)
{
    if (finger->reach > 0) {
        fixed_t depth = hand_reach(age_of(finger), DART_MS, PRESS_MS - DART_MS, DART_MS);
        int frame = gesture_frame_at(finger->gesture, depth, FIXED_ONE);
        hand_t hand = hand_in_set(finger->gesture, frame, table->closeup, tip_of(finger));
        hand_draw(hand_reaching(hand, fixed_smoothstep(finger->reach, FIXED_ONE)), canvas);
    }
}
