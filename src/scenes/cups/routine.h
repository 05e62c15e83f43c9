// The hustler's routine: where his hands, the cups and the ball are at each moment of a round. A
// pure function of time, in the set's coordinates. Left and right are the player's.
#ifndef SCENES_CUPS_ROUTINE_H
#define SCENES_CUPS_ROUTINE_H
#include "base/vector.h"
#include "rules/cups.h"

// tools/art/sets/cups/ builds to the same sizes.
enum { CUPS_TABLE_TOP = MILLIMETRES(920), CUPS_SPACING = MILLIMETRES(160) };
enum { CUPS_ROW_Z = MILLIMETRES(-20), CUP_RADIUS = MILLIMETRES(47), BALL_RADIUS = MILLIMETRES(17) };

typedef enum { ROUTINE_COVER, ROUTINE_SHUFFLE, ROUTINE_PICK, ROUTINE_REVEAL } routine_step_t;
enum { LEFT_HAND, RIGHT_HAND, HAND_COUNT };

// A hand goes to a cup, lifts it, sets it down in the row or behind it, and goes back.
enum { CARRY_GRAB_MS = 260, CARRY_SET_MS = 860, CARRY_MS = 1120 };
enum { REVEAL_SECOND_MS = 760 };  // When a wrong pick is followed by the ball's cup.
enum { SHUFFLE_LEAD_MS = 280 };   // The hands come in before the swaps, and go out after.
enum { SWAP_REACH_PERCENT = 30 }; // Of a swap, spent getting hold of its cups.

typedef struct {
    cups_round_t round;
    bool starts_behind[CUPS_COUNT]; // Left there by the last reveal.
} routine_t;

typedef struct {
    vector_t at; // The foot of the cup that it holds, or would hold.
    bool is_gripping;
    fixed_t over; // Where the arms cross: up to FIXED_ONE for the upper, and as far below 0.
} routine_hand_t;

typedef struct {
    vector_t cups[CUPS_COUNT]; // Their feet. Each cup keeps its index for the whole round.
    routine_hand_t hands[HAND_COUNT];
    vector_t ball;
} routine_pose_t;

// In the row, on the cloth.
vector_t routine_place(int place);
// The routine before any round: the ball is on show in the middle.
routine_t routine_at_rest(void);
// Starts from where the routine before it left things.
routine_t routine_after(const routine_t *last, cups_round_t round);
// How long a step takes; picking takes no time of its own.
int routine_duration(const routine_t *routine, routine_step_t step);
// When the hand sets out for the cup at a place, in covering or revealing; -1 if it does not.
int routine_carry_start(const routine_t *routine, routine_step_t step, int place);
routine_pose_t routine_pose(const routine_t *routine, routine_step_t step, int elapsed_ms);
#endif
