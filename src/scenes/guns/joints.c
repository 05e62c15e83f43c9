#include "scenes/guns/joints.h"

#include <math.h>
#include <string.h>

#include "render/dot_product.h"

#define METRES_PER_MILLIMETRE 0.001F
#define WRIST_STIFFNESS 1.8F
#define TINY 1e-9F

static angle_t angle_of(float degrees)
{
    return (angle_t)(int32_t)(degrees * ANGLE_TURN / 360);
}

joint_t joint_at(vector_t point)
{
    return (joint_t){
        .position = {fixed_to_float(point.x), fixed_to_float(point.y), fixed_to_float(point.z)},
        .axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
        .light = 1};
}

joint_t joint_within(joint_t parent, motion_pose_t pose)
{
    const float *values = pose.values;
    joint_t own = joint_at((vector_t){0, 0, 0});
    prop_turn(&own, AXIS_Z, angle_of(values[POSE_ROLL]));
    prop_turn(&own, AXIS_X, angle_of(-values[POSE_PITCH]));
    prop_turn(&own, AXIS_Y, angle_of(values[POSE_YAW]));
    joint_t joint = parent;
    prop_shift(&joint, values[POSE_X] * METRES_PER_MILLIMETRE,
               values[POSE_Y] * METRES_PER_MILLIMETRE, values[POSE_Z] * METRES_PER_MILLIMETRE);
    for (int axis = 0; axis < 3; axis++) {
        const float column[3] = {parent.axes[0][axis], parent.axes[1][axis], parent.axes[2][axis]};
        for (int row = 0; row < 3; row++) {
            joint.axes[row][axis] = dot(own.axes[row], column);
        }
    }
    return joint;
}

joint_t joint_turned(joint_t joint, int way, float degrees)
{
    motion_pose_t turn = {{0}};
    turn.values[way] = degrees;
    return joint_within(joint, turn);
}

// Returns the length that it had.
static float normalise(float way[3])
{
    float length = sqrtf(dot(way, way) + TINY);
    for (int axis = 0; axis < 3; axis++) {
        way[axis] /= length;
    }
    return length;
}

static void make_square_to(float way[3], const float unit[3])
{
    float along = dot(way, unit);
    for (int axis = 0; axis < 3; axis++) {
        way[axis] -= along * unit[axis];
    }
    normalise(way);
}

// Keeps the direction of z, and that of y as nearly as can be. Returns the length that z had.
static float straighten(joint_t *joint)
{
    float length = normalise(joint->axes[2]);
    const float *ahead = joint->axes[2];
    float *up = joint->axes[1];
    make_square_to(up, ahead);
    for (int axis = 0; axis < 3; axis++) {
        int next = (axis + 1) % 3;
        int last = (axis + 2) % 3;
        joint->axes[0][axis] = up[next] * ahead[last] - up[last] * ahead[next];
    }
    return length;
}

joint_t joint_between(joint_t from, joint_t to, float share)
{
    for (int axis = 0; axis < 3; axis++) {
        from.position[axis] += (to.position[axis] - from.position[axis]) * share;
        for (int row = 1; row < 3; row++) {
            from.axes[row][axis] += (to.axes[row][axis] - from.axes[row][axis]) * share;
        }
    }
    from.light += (to.light - from.light) * share;
    straighten(&from);
    return from;
}

vector_t joint_point(joint_t joint)
{
    return (vector_t){(fixed_t)(joint.position[0] * FIXED_ONE),
                      (fixed_t)(joint.position[1] * FIXED_ONE),
                      (fixed_t)(joint.position[2] * FIXED_ONE)};
}

prop_t *joint_show(prop_list_t *props, const mesh_t *model, joint_t joint)
{
    prop_t *prop = props_add(props, model, joint_point(joint));
    memcpy(prop->axes, joint.axes, sizeof prop->axes);
    prop->light = joint.light;
    return prop;
}

static joint_t bone(joint_t from, const float to[3], float length)
{
    for (int axis = 0; axis < 3; axis++) {
        from.axes[2][axis] = to[axis] - from.position[axis];
    }
    float stretch = straighten(&from) / length;
    prop_scale(&from, 1, 1, stretch);
    return from;
}

// Swings the elbow round behind the hand. A hand that is turned back on its owner hides its wrist,
// and is left alone.
static void ease_wrist(joint_t wrist, float elbow[3])
{
    float forearm[3];
    for (int axis = 0; axis < 3; axis++) {
        forearm[axis] = elbow[axis] - wrist.position[axis];
    }
    float length = normalise(forearm);
    float pull = WRIST_STIFFNESS * fmaxf(-dot(forearm, wrist.axes[2]), 0);
    for (int axis = 0; axis < 3; axis++) {
        forearm[axis] -= pull * wrist.axes[2][axis];
    }
    normalise(forearm);
    for (int axis = 0; axis < 3; axis++) {
        elbow[axis] = wrist.position[axis] + forearm[axis] * length;
    }
}

void joint_reach(joint_t shoulder, joint_t wrist, joint_t pole, float length, joint_t bones[2])
{
    float along[3];
    float aside[3];
    for (int axis = 0; axis < 3; axis++) {
        along[axis] = wrist.position[axis] - shoulder.position[axis];
        aside[axis] = pole.position[axis] - shoulder.position[axis];
    }
    float half = normalise(along) / 2;
    make_square_to(aside, along);
    // A straight arm looks like a pole, so the elbow always keeps some of its bend.
    float bend = sqrtf(fmaxf(length * length - half * half, length * length / 16));
    joint_t elbow = shoulder;
    for (int axis = 0; axis < 3; axis++) {
        elbow.position[axis] += along[axis] * half + aside[axis] * bend;
    }
    ease_wrist(wrist, elbow.position);
    bones[0] = bone(wrist, elbow.position, length);
    bones[1] = bone(elbow, shoulder.position, length);
}
