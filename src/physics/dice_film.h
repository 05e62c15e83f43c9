// Dice as rigid cubes. A throw is simulated whole before it is shown, and kept as a film of one
// frame a tick. The faces are drawn beforehand, by the rules: each die is given a little extra spin
// during its longest free flight, which turns the cube onto itself and so changes no later bounce.
#ifndef PHYSICS_DICE_FILM_H
#define PHYSICS_DICE_FILM_H
#include "base/random.h"
#include "base/vector.h"

enum { FILM_MOST_DICE = 3, FILM_MOST_FRAMES = 900, FILM_MOST_KNOCKS = 160, TRAY_MOST_STACKS = 48 };

// A unit quaternion.
typedef struct {
    fixed_t w, x, y, z;
} die_turn_t;

// Unturned, a die shows 1 on top, 2 towards +x and 3 towards +z; opposite faces make seven.
typedef struct {
    vector_t centre;
    die_turn_t turn;
} die_pose_t;

// What the dice are thrown in: a level floor inside a wall with rounded corners. In metres.
typedef struct {
    vector_t centre; // On the floor.
    fixed_t half_width, half_depth, corner_radius;
    fixed_t wall_height;
    bool has_lid;
    fixed_t stud_pitch; // Of the pyramids on the wall; 0 for a smooth one.
    fixed_t die_half;   // Half a die's edge.
    int die_count;
    // Stacks of chips, each by the middle of its top.
    vector_t stacks[TRAY_MOST_STACKS];
    int stack_count;
    fixed_t stack_radius;
} dice_tray_t;

typedef enum { KNOCK_FLOOR, KNOCK_WALL, KNOCK_DIE, KNOCK_STACK, KNOCK_KICK, KNOCK_KINDS } knock_t;

typedef struct {
    int frame;
    knock_t kind;
    int die;
    int strength; // 1 to 100.
} dice_knock_t;

typedef struct {
    die_pose_t frames[FILM_MOST_FRAMES][FILM_MOST_DICE];
    int frame_count; // In the last frame the dice lie flat and still.
    dice_knock_t knocks[FILM_MOST_KNOCKS];
    int knock_count;
} dice_film_t;

typedef struct {
    vector_t hand, target; // Where the dice are let go, and about where they first land.
    fixed_t foul_line;     // They must come to rest at a greater x.
} dice_throw_t;

// Both dice hit the wall below its top. `style` shapes the motion and has no say in the faces.
void dice_film_throw(dice_film_t *film, const dice_tray_t *tray, dice_throw_t aim, const int *faces,
                     random_t *style);
// Kicks dice up from where they lie, as the floor of a shaker does.
void dice_film_shake(dice_film_t *film, const dice_tray_t *tray, const die_pose_t *lying,
                     const int *faces, random_t *style);

// A die lying on the tray's floor at (x, z) from its centre.
die_pose_t die_lying(const dice_tray_t *tray, fixed_t x, fixed_t z, int face, angle_t yaw);
int die_face_up(die_turn_t turn);
// Where the die's own x, y and z point.
void die_axes(die_turn_t turn, vector_t axes[3]);
#endif
