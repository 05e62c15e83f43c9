// Where the hand is: on the screen, in the set, and on its way there.
#include "scenes/hands/hand.h"

enum { NEAREST_DEPTH = MILLIMETRES(120), RESTING_DEPTH = MILLIMETRES(520) };
// At rest the grip is so far below the screen that no knuckle shows, and toward the right shoulder.
enum { RESTING_DROP = MILLIMETRES(130), SHOULDER_X = SCREEN_WIDTH * 3 / 4 };
enum { ARC_HEIGHT = MILLIMETRES(45), KNUCKLE_ROWS = 110 };

hand_t hand_on_screen(const gesture_t *gesture, int frame, int x, int y)
{
    return (hand_t){.gesture = gesture, .frame = frame, .x = x, .y = y, .scale = FIXED_ONE};
}

hand_t hand_in_set(const gesture_t *gesture, int frame, const closeup_t *closeup, vector_t point)
{
    screen_point_t seen = closeup_project(closeup, point);
    hand_t hand = hand_on_screen(gesture, frame, seen.x, seen.y);
    int64_t focal_length = (int64_t)closeup_camera(closeup).focal_length * FIXED_ONE;
    bool is_seen = seen.is_ahead && seen.depth >= NEAREST_DEPTH;
    hand.scale =
        is_seen ? (fixed_t)(focal_length * FIXED_ONE / seen.depth / gesture->pixels_per_metre) : 0;
    return hand;
}

fixed_t hand_reach(int elapsed_ms, int in_ms, int hold_ms, int out_ms)
{
    if (elapsed_ms < in_ms) {
        return fixed_smoothstep(elapsed_ms, in_ms);
    }
    int leaving_ms = elapsed_ms - in_ms - hold_ms;
    return leaving_ms <= 0 ? FIXED_ONE : FIXED_ONE - fixed_smoothstep(leaving_ms, out_ms);
}

vector_t hand_approach(const closeup_t *closeup, vector_t target, fixed_t reach)
{
    if (reach >= FIXED_ONE) {
        return target;
    }
    screen_point_t seen = closeup_project(closeup, target);
    fixed_t depth = max_int(RESTING_DEPTH, seen.depth * 2 / 3);
    int drop = closeup_camera(closeup).focal_length * RESTING_DROP / depth;
    int x = (clamp_int(seen.x, 0, SCREEN_WIDTH) + SHOULDER_X) / 2;
    vector_t rest = closeup_point_at(closeup, x, SCREEN_HEIGHT + drop, depth);
    vector_t point = vector_between(rest, target, reach);
    point.y += fixed_mul(ARC_HEIGHT, 4 * fixed_mul(reach, FIXED_ONE - reach));
    return point;
}

hand_t hand_reaching(hand_t hand, fixed_t reach)
{
    const gesture_frame_t *frame = &hand.gesture->frames[0];
    int hidden_y = SCREEN_HEIGHT + fixed_mul(max_int(frame->grip_y, KNUCKLE_ROWS), hand.scale);
    int drop = fixed_mul(max_int(hidden_y - hand.y, 0), FIXED_ONE - reach);
    int aside = drop * (frame->sleeve_bottom - frame->sleeve_top) / GESTURE_SLEEVE_ROWS;
    hand.x += hand.is_left ? -aside : aside;
    hand.y += drop;
    return hand;
}

// A patch of shadow that lies along the arm, `back` from the grip.
static stain_t *add_arm_patch(prop_list_t *props, vector_t grip, angle_t yaw, fixed_t back,
                              float radius, float lift)
{
    vector_t centre = {grip.x - fixed_mul(fixed_sin(yaw), back), grip.y,
                       grip.z - fixed_mul(fixed_cos(yaw), back)};
    stain_t *stain = props_add_shadow(props, centre, radius, lift);
    stain->yaw = yaw;
    return stain;
}

void hand_add_shadow(prop_list_t *props, const closeup_t *closeup, vector_t grip, fixed_t surface)
{
    float lift = fixed_to_float(max_int(grip.y - surface, 0));
    angle_t yaw = (angle_t)(closeup_camera(closeup).yaw - ANGLE_FROM_DEGREES(32));
    grip.y = surface;
    add_arm_patch(props, grip, yaw, MILLIMETRES(60), 0.04F, lift + 0.04F)->half_depth = 0.035F;
    add_arm_patch(props, grip, yaw, MILLIMETRES(340), 0.035F, lift + 0.1F)->half_depth = 0.19F;
}
