// Each part of the path starts exactly where the one before it ended.
#include "scenes/coin/toss.h"

#include <stdlib.h>

#include "scenes/hands/hand.h"

enum { LYING_HEIGHT = COIN_TABLE_TOP + COIN_HALF_THICKNESS };
enum { FLIGHT_ARC = MILLIMETRES(400), FIRST_HOP = MILLIMETRES(70), SECOND_HOP = MILLIMETRES(20) };
enum { FETCH_ARC = MILLIMETRES(70), DIP = MILLIMETRES(24), FOLLOW_THROUGH = MILLIMETRES(22) };
enum { FLICK_MS = 120, FOLLOW_MS = 280, LOWER_MS = 300, FOLLOW_POSE_MS = 44 };
enum { LEAST_HALF_TURNS = 10, WOBBLE_TILT = ANGLE_FROM_DEGREES(26), WOBBLE_TURNS = 5 };
enum { SCATTER_MM = 32, SKID_MM = 45, YAW_SPREAD = ANGLE_FROM_DEGREES(20) };

static const vector_t LAP = {MILLIMETRES(230), MILLIMETRES(1080), MILLIMETRES(-800)};
static const vector_t THUMB = {MILLIMETRES(105), MILLIMETRES(1350), MILLIMETRES(-680)};

static fixed_t share_of(int elapsed, int start, int end)
{
    return fixed_progress(elapsed - start, end - start);
}

coin_pose_t coin_lying(coin_side_t side, fixed_t x, fixed_t z, angle_t yaw)
{
    return (coin_pose_t){{x, LYING_HEIGHT, z}, yaw, .flip = side == COIN_HEADS ? 0 : ANGLE_HALF};
}

coin_side_t coin_side_up(const coin_pose_t *pose)
{
    return fixed_cos(pose->flip) >= 0 ? COIN_HEADS : COIN_TAILS;
}

toss_t toss_plan(coin_pose_t from, coin_side_t side, random_t *random)
{
    fixed_t x = MILLIMETRES(random_between(random, -SCATTER_MM, SCATTER_MM));
    fixed_t z = MILLIMETRES(random_between(random, -SCATTER_MM, SCATTER_MM));
    angle_t yaw = (angle_t)random_between(random, -YAW_SPREAD, YAW_SPREAD);
    toss_t toss = {.from = from, .to = coin_lying(side, x, z, yaw)};
    toss.landing = toss.to.centre;
    toss.landing.x += MILLIMETRES(random_between(random, -SKID_MM, SKID_MM));
    toss.landing.z -= MILLIMETRES(random_between(random, SKID_MM / 2, SKID_MM));
    // The first bounce turns it over twice more.
    toss.half_turns = LEAST_HALF_TURNS + 2 * random_below(random, 2);
    toss.half_turns += coin_side_up(&from) != side;
    return toss;
}

static vector_t fetching_grip(const toss_t *toss, int elapsed_ms)
{
    int leave_ms = TOSS_FETCH_MS - TOSS_REACH_MS - TOSS_PINCH_MS;
    fixed_t reach = hand_reach(elapsed_ms - TOSS_WAIT_MS, TOSS_REACH_MS - TOSS_WAIT_MS,
                               TOSS_PINCH_MS, leave_ms);
    vector_t grip = vector_between(LAP, toss->from.centre, reach);
    grip.y += fixed_arc(reach, FETCH_ARC);
    return grip;
}

// The hand sinks slowly and comes up fast.
static vector_t holding_grip(int elapsed_ms)
{
    vector_t grip = vector_between(LAP, THUMB, fixed_smoothstep(elapsed_ms, TOSS_RAISE_MS));
    fixed_t sunk = share_of(elapsed_ms, TOSS_RAISE_MS, TOSS_HOLD_MS - FLICK_MS);
    fixed_t risen = share_of(elapsed_ms, TOSS_HOLD_MS - FLICK_MS, TOSS_HOLD_MS);
    grip.y -= fixed_mul(DIP, fixed_smoothstep(sunk, FIXED_ONE) - fixed_mul(risen, risen));
    return grip;
}

static fixed_t flight_height(int elapsed_ms)
{
    fixed_t flown = share_of(elapsed_ms, 0, TOSS_LAND_MS);
    return fixed_mul(THUMB.y - LYING_HEIGHT, FIXED_ONE - flown) + fixed_arc(flown, FLIGHT_ARC) +
           fixed_arc(share_of(elapsed_ms, TOSS_LAND_MS, TOSS_BOUNCE_MS), FIRST_HOP) +
           fixed_arc(share_of(elapsed_ms, TOSS_BOUNCE_MS, TOSS_WOBBLE_MS), SECOND_HOP);
}

static coin_pose_t flying(const toss_t *toss, int elapsed_ms)
{
    fixed_t flown = share_of(elapsed_ms, 0, TOSS_LAND_MS);
    fixed_t bounced = share_of(elapsed_ms, TOSS_LAND_MS, TOSS_BOUNCE_MS);
    fixed_t tipped = share_of(elapsed_ms, TOSS_BOUNCE_MS, TOSS_WOBBLE_MS);
    fixed_t settled = share_of(elapsed_ms, TOSS_WOBBLE_MS, TOSS_FLIGHT_MS);
    fixed_t skid_left = FIXED_ONE - share_of(elapsed_ms, TOSS_LAND_MS, TOSS_FLIGHT_MS);
    fixed_t skidded = FIXED_ONE - fixed_mul(skid_left, fixed_mul(skid_left, skid_left));

    coin_pose_t pose = toss->from;
    pose.centre =
        vector_between(vector_between(THUMB, toss->landing, flown), toss->to.centre, skidded);
    pose.flip +=
        (angle_t)(fixed_mul(toss->half_turns * ANGLE_HALF, flown) + fixed_mul(ANGLE_TURN, bounced));
    pose.yaw += (angle_t)fixed_mul(angle_between(pose.yaw, toss->to.yaw) + ANGLE_TURN,
                                   (flown + skidded) / 2);
    // As a real coin's does, the wobble quickens while it dies.
    pose.tilt = (angle_t)fixed_mul(fixed_mul(WOBBLE_TILT, tipped), FIXED_ONE - settled);
    pose.tilt_turn = (angle_t)(WOBBLE_TURNS * (settled + fixed_mul(settled, settled)) / 2);
    fixed_t on_its_rim = fixed_mul(COIN_RADIUS, abs(fixed_sin((angle_t)(pose.flip + pose.tilt))));
    pose.centre.y = LYING_HEIGHT + max_int(flight_height(elapsed_ms), on_its_rim);
    return pose;
}

coin_pose_t toss_coin(const toss_t *toss, toss_step_t step, int elapsed_ms)
{
    coin_pose_t pose = toss->from;
    switch (step) {
    case TOSS_FETCH:
        pose.centre = elapsed_ms < TOSS_REACH_MS ? pose.centre : fetching_grip(toss, elapsed_ms);
        return pose;
    case TOSS_HOLD:
        pose.centre = holding_grip(elapsed_ms);
        return pose;
    case TOSS_FLIGHT:
        return flying(toss, elapsed_ms);
    default:
        return toss->to;
    }
}

static toss_hand_t following_through(int elapsed_ms)
{
    fixed_t lowered = FIXED_ONE - hand_reach(elapsed_ms, 0, FOLLOW_MS, LOWER_MS);
    toss_hand_t hand = {vector_between(THUMB, LAP, lowered), .is_shown = lowered < FIXED_ONE};
    hand.grip.y += fixed_arc(share_of(elapsed_ms, 0, FOLLOW_MS), FOLLOW_THROUGH);
    hand.pose = min_int(TOSS_HELD_POSES + elapsed_ms / FOLLOW_POSE_MS, TOSS_POSES - 1);
    return hand;
}

// Seven poses lead down into the dip, and three up out of it.
static int holding_pose(int elapsed_ms)
{
    enum { FLICK_POSES = 3, DIP_POSES = TOSS_HELD_POSES - FLICK_POSES };
    int flick_start = TOSS_HOLD_MS - FLICK_MS;
    if (elapsed_ms < flick_start) {
        return fixed_mul(DIP_POSES, share_of(elapsed_ms, TOSS_RAISE_MS / 2, flick_start));
    }
    return min_int(DIP_POSES + (elapsed_ms - flick_start) * FLICK_POSES / FLICK_MS,
                   TOSS_HELD_POSES - 1);
}

toss_hand_t toss_hand(const toss_t *toss, toss_step_t step, int elapsed_ms)
{
    switch (step) {
    case TOSS_FETCH:
        return (toss_hand_t){fetching_grip(toss, elapsed_ms), 0, true};
    case TOSS_HOLD:
        return (toss_hand_t){holding_grip(elapsed_ms), holding_pose(elapsed_ms), true};
    case TOSS_FLIGHT:
        return following_through(elapsed_ms);
    default:
        return (toss_hand_t){.grip = LAP};
    }
}
