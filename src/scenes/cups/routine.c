// The ball goes wherever its cup does, and a cup moves only in a hand.
#include "scenes/cups/routine.h"

enum { ARC_DEPTH = MILLIMETRES(72), OUTER_ARC_DEPTH = MILLIMETRES(112) };
enum { SET_BEHIND = MILLIMETRES(115), LIFT = MILLIMETRES(85), HAND_HOP = MILLIMETRES(34) };
enum { REST_X = MILLIMETRES(285), REST_Z = MILLIMETRES(60), REST_DROP = MILLIMETRES(84) };
enum { MIDDLE = 1, PASSING_ROOM = MILLIMETRES(28) };

vector_t routine_place(int place)
{
    return (vector_t){(place - MIDDLE) * CUPS_SPACING, CUPS_TABLE_TOP, CUPS_ROW_Z};
}

routine_t routine_at_rest(void)
{
    // Its swaps are of one place with itself, and move nothing.
    return (routine_t){.round = {.swap_ms = CUPS_SLOWEST_MS, .start = MIDDLE, .pick = MIDDLE}};
}

routine_t routine_after(const routine_t *last, cups_round_t round)
{
    routine_t routine = {.round = round};
    for (int place = 0; place < CUPS_COUNT; place++) {
        routine.starts_behind[place] = routine_carry_start(last, ROUTINE_REVEAL, place) >= 0;
    }
    return routine;
}

int routine_carry_start(const routine_t *routine, routine_step_t step, int place)
{
    if (step == ROUTINE_COVER) {
        return routine->starts_behind[place] ? 0 : -1;
    }
    if (step != ROUTINE_REVEAL) {
        return -1;
    }
    if (place == routine->round.pick) {
        return 0;
    }
    return place == cups_ball(&routine->round) ? REVEAL_SECOND_MS : -1;
}

int routine_duration(const routine_t *routine, routine_step_t step)
{
    if (step == ROUTINE_SHUFFLE) {
        return CUPS_SWAPS * routine->round.swap_ms + 2 * SHUFFLE_LEAD_MS;
    }
    int duration = 0;
    for (int place = 0; place < CUPS_COUNT; place++) {
        int start = routine_carry_start(routine, step, place);
        duration = start < 0 ? duration : max_int(duration, start + CARRY_MS);
    }
    return duration;
}

static fixed_t eased(int elapsed, int start, int end)
{
    return fixed_smoothstep(elapsed - start, end - start);
}

static vector_t resting(int hand)
{
    return (vector_t){hand == LEFT_HAND ? -REST_X : REST_X, CUPS_TABLE_TOP - REST_DROP, REST_Z};
}

// An empty hand rises early and comes down late, to clear the cups.
static routine_hand_t moving(vector_t from, vector_t to, fixed_t share)
{
    routine_hand_t hand = {.at = vector_between(from, to, share)};
    fixed_t aloft = fixed_mul(fixed_hump(share), 2 * FIXED_ONE - fixed_hump(share));
    hand.at.y += fixed_mul(CUPS_TABLE_TOP + HAND_HOP - hand.at.y, aloft);
    return hand;
}

// Of two cups each hand takes the one on its side; a lone cup in the middle goes to the left hand.
static int hand_for(const routine_t *routine, routine_step_t step, int place)
{
    if (place == MIDDLE) {
        return routine_carry_start(routine, step, 0) >= 0 ? RIGHT_HAND : LEFT_HAND;
    }
    return place < MIDDLE ? LEFT_HAND : RIGHT_HAND;
}

// The cup goes straight up off the ball before it goes back, and the same in reverse.
static vector_t carried(int place, bool is_covering, int elapsed_ms)
{
    enum { RISE_MS = 240, SPAN_MS = CARRY_SET_MS - CARRY_GRAB_MS };
    int at_ms = is_covering ? CARRY_SET_MS - elapsed_ms : elapsed_ms - CARRY_GRAB_MS;
    vector_t cup = routine_place(place);
    cup.y += fixed_mul(LIFT, eased(at_ms, 0, RISE_MS) - eased(at_ms, SPAN_MS - RISE_MS, SPAN_MS));
    cup.z += fixed_mul(SET_BEHIND, eased(at_ms, RISE_MS * 2 / 3, SPAN_MS - RISE_MS / 3));
    return cup;
}

static routine_hand_t carrying(int hand, vector_t cup, int elapsed_ms)
{
    if (elapsed_ms < CARRY_GRAB_MS) {
        return moving(resting(hand), cup, eased(elapsed_ms, 0, CARRY_GRAB_MS));
    }
    if (elapsed_ms > CARRY_SET_MS) {
        return moving(cup, resting(hand), eased(elapsed_ms, CARRY_SET_MS, CARRY_MS));
    }
    return (routine_hand_t){cup, .is_gripping = true};
}

// The place of the cup that a hand takes in a swap. The arms start each swap uncrossed.
static int taken_by(cups_swap_t swap, int hand)
{
    return hand == LEFT_HAND ? min_int(swap.in_front, swap.behind)
                             : max_int(swap.in_front, swap.behind);
}

// The two cups go round opposite halves of an ellipse, wide enough to clear a cup between them.
static vector_t sliding(cups_swap_t swap, int place, fixed_t share)
{
    fixed_t across = (FIXED_ONE - fixed_cos((angle_t)(share / 2))) / 2;
    vector_t cup =
        vector_between(routine_place(place), routine_place(cups_swapped(swap, place)), across);
    bool is_outer = swap.in_front != MIDDLE && swap.behind != MIDDLE;
    fixed_t depth = fixed_mul(is_outer ? OUTER_ARC_DEPTH : ARC_DEPTH, fixed_hump(share));
    cup.z += place == swap.in_front ? -depth : place == swap.behind ? depth : 0;
    return cup;
}

// The arm whose cup passes in front goes over the other.
static routine_hand_t swapping(cups_swap_t swap, int hand, fixed_t slid)
{
    int place = taken_by(swap, hand);
    fixed_t crossed = min_int(2 * slid, FIXED_ONE);
    return (routine_hand_t){sliding(swap, place, slid), true,
                            place == swap.in_front ? crossed : -crossed};
}

// After a swap the upper hand goes high and forward, and the lower one draws back under it.
static routine_hand_t uncrossing(cups_swap_t swap, int hand, vector_t to, fixed_t share)
{
    routine_hand_t from = swapping(swap, hand, FIXED_ONE);
    routine_hand_t moved = moving(from.at, to, share);
    moved.at.y += fixed_mul(from.over > 0 ? PASSING_ROOM : -HAND_HOP / 2, fixed_hump(share));
    moved.at.z +=
        fixed_mul(from.over > 0 ? -PASSING_ROOM / 2 : 2 * PASSING_ROOM, fixed_hump(share));
    moved.over = fixed_mul(from.over, FIXED_ONE - fixed_mul(share, share));
    return moved;
}

static routine_hand_t shuffling(const cups_round_t *round, int hand, int index, int swap_ms,
                                fixed_t slid)
{
    cups_swap_t swap = round->swaps[index];
    int reach_ms = round->swap_ms * SWAP_REACH_PERCENT / 100;
    routine_hand_t holding = swapping(swap, hand, slid);
    if (swap_ms > round->swap_ms) {
        return uncrossing(swap, hand, resting(hand),
                          eased(swap_ms - round->swap_ms, 0, SHUFFLE_LEAD_MS));
    }
    if (swap_ms >= reach_ms) {
        return holding;
    }
    if (index == 0) {
        return moving(resting(hand), holding.at, eased(swap_ms, -SHUFFLE_LEAD_MS, reach_ms));
    }
    return uncrossing(round->swaps[index - 1], hand, holding.at, eased(swap_ms, 0, reach_ms));
}

// Where a cup is after the first `count` swaps.
static int place_after(const cups_round_t *round, int cup, int count)
{
    int place = cup;
    for (int index = 0; index < count; index++) {
        place = cups_swapped(round->swaps[index], place);
    }
    return place;
}

static routine_pose_t pose_in_shuffle(const cups_round_t *round, int elapsed_ms)
{
    int index = clamp_int((elapsed_ms - SHUFFLE_LEAD_MS) / round->swap_ms, 0, CUPS_SWAPS - 1);
    int swap_ms = elapsed_ms - SHUFFLE_LEAD_MS - index * round->swap_ms;
    int reach_ms = round->swap_ms * SWAP_REACH_PERCENT / 100;
    int slide_ms = round->swap_ms - reach_ms;
    fixed_t slid = fixed_progress(swap_ms - reach_ms, slide_ms);
    routine_pose_t pose;
    for (int cup = 0; cup < CUPS_COUNT; cup++) {
        pose.cups[cup] = sliding(round->swaps[index], place_after(round, cup, index), slid);
    }
    for (int hand = 0; hand < HAND_COUNT; hand++) {
        pose.hands[hand] = shuffling(round, hand, index, swap_ms, slid);
    }
    pose.ball = pose.cups[round->start];
    return pose;
}

routine_pose_t routine_pose(const routine_t *routine, routine_step_t step, int elapsed_ms)
{
    const cups_round_t *round = &routine->round;
    if (step == ROUTINE_SHUFFLE) {
        return pose_in_shuffle(round, elapsed_ms);
    }
    int swaps_made = step == ROUTINE_COVER ? 0 : CUPS_SWAPS;
    routine_pose_t pose = {.hands = {{.at = resting(LEFT_HAND)}, {.at = resting(RIGHT_HAND)}},
                           .ball = routine_place(place_after(round, round->start, swaps_made))};
    for (int cup = 0; cup < CUPS_COUNT; cup++) {
        int place = place_after(round, cup, swaps_made);
        int start = routine_carry_start(routine, step, place);
        pose.cups[cup] = routine_place(place);
        if (start >= 0) {
            int hand = hand_for(routine, step, place);
            pose.cups[cup] = carried(place, step == ROUTINE_COVER, elapsed_ms - start);
            pose.hands[hand] = carrying(hand, pose.cups[cup], elapsed_ms - start);
        }
    }
    return pose;
}
