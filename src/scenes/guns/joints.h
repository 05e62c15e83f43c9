// Places and directions in a set, each given within another: a hand on a gun before the eyes. A
// joint is a prop without a model. All of it is for drawing.
#ifndef SCENES_GUNS_JOINTS_H
#define SCENES_GUNS_JOINTS_H
#include "render/props.h"
#include "scenes/guns/motions.h"

typedef prop_t joint_t;

joint_t joint_at(vector_t point);
// Moved along the parent's axes; then rolled to the left, pitched up and turned to the right.
joint_t joint_within(joint_t parent, motion_pose_t pose);
// Turned where it stands, by degrees of POSE_YAW, POSE_PITCH or POSE_ROLL.
joint_t joint_turned(joint_t joint, int way, float degrees);
joint_t joint_between(joint_t from, joint_t to, float share);
vector_t joint_point(joint_t joint);
prop_t *joint_show(prop_list_t *props, const mesh_t *model, joint_t joint);
// A limb of two bones, each `length` metres unless it must stretch, bent toward `pole`. Each bone
// starts at its lower end and runs along z.
void joint_reach(joint_t shoulder, joint_t wrist, joint_t pole, float length, joint_t bones[2]);
#endif
