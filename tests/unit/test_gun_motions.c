// The gun games' file of motions, and the joints that it poses.
#include <math.h>

#include "check.h"
#include "scenes/guns/joints.h"

static const motions_t *parsed(const char *text, arena_t *arena, problem_t *problem)
{
    return motions_format.parse((bytes_t){(const uint8_t *)text, strlen(text)}, arena, NULL,
                                problem);
}

static void test_a_track_eases_between_its_keys_and_otherwise_idles(void)
{
    arena_t arena = {0};
    problem_t problem;
    const motions_t *all = parsed("pose low 0 0 0 0 0 0\r\npose high 0 80 0 0 0 0\r\n"
                                  "motion idle 0 0\r\nvary light 0 100\r\n"
                                  "motion lift 400 100\r\n  move gun 100 low 300 high\r\n",
                                  &arena, &problem);
    static const int HEIGHTS[] = {0, 0, 40, 80, 80};
    for (int step = 0; step < COUNT_OF(HEIGHTS); step++) {
        moment_t moment = motions_at(all, "lift", 100 * step);
        CHECK_EQ(moment_pose(moment, "gun").values[POSE_Y], HEIGHTS[step]);
        CHECK_EQ(moment_value(moment, "light"), 100);
        CHECK_EQ(moment_is_over(moment), step == 4);
    }
    CHECK(moment_is_over(motions_at(all, "unknown", 0)));
    arena_release(&arena);
}

static void test_a_bad_line_is_refused_with_its_cause(void)
{
    static const char *const CASES[][2] = {
        {"vary light 0 100", "needs a motion"},
        {"sound 0 bang", "needs a motion"},
        {"motion a 9 0\nmove gun 0 nowhere", "no pose `nowhere`"},
        {"motion a 9 0\nvary light 5 1 5 2", "LATER_MS"},
        {"motion a 9 10", "BEAT_MS"},
        {"pose a 1 2 3", "YAW"},
    };
    arena_t arena = {0};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        problem_t problem = {0};
        CHECK(!parsed(CASES[index][0], &arena, &problem));
        CHECK_CONTAINS(problem.text, CASES[index][1]);
    }
    arena_release(&arena);
}

static void test_an_arm_joins_its_wrist_to_its_shoulder_at_any_reach(void)
{
    joint_t shoulder = joint_at((vector_t){0, FIXED_ONE, 0});
    for (int reach = 100; reach <= 1000; reach += 100) {
        joint_t wrist =
            joint_within(shoulder, (motion_pose_t){{50, -80, (float)reach, 30, 20, 90}});
        joint_t bones[2];
        joint_reach(shoulder, wrist, joint_at((vector_t){FIXED_ONE, 0, 0}), 0.3F, bones);
        for (int axis = 0; axis < 3; axis++) {
            float elbow = wrist.position[axis] + 0.3F * bones[0].axes[2][axis];
            CHECK(fabsf(elbow + 0.3F * bones[1].axes[2][axis] - shoulder.position[axis]) < 0.001F);
        }
    }
}

int main(void)
{
    RUN(test_a_track_eases_between_its_keys_and_otherwise_idles);
    RUN(test_a_bad_line_is_refused_with_its_cause);
    RUN(test_an_arm_joins_its_wrist_to_its_shoulder_at_any_reach);
    return check_finish();
}
