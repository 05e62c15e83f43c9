// Balls in a drum stay in it, fly in the air, ride up a turning wall and settle when left alone.
#include "check.h"
#include "physics/tumbler.h"

enum { DRUM = MILLIMETRES(200), BALL = MILLIMETRES(22), BALLS = 80, STEPS = 400 };

// Returns how many balls were at some time above the middle, once the first fall was over.
static int run(fixed_t air, fixed_t turning)
{
    tumbler_t tumbler;
    tumbler_fill(&tumbler, BALLS, DRUM, BALL);
    tumbler.air = air;
    tumbler.turning = turning;
    bool has_risen[BALLS] = {false};
    int risen = 0;
    for (int step = 0; step < STEPS; step++) {
        tumbler_step(&tumbler);
        for (int ball = 0; ball < BALLS; ball++) {
            vector_t at = tumbler.balls[ball].at;
            CHECK(fixed_length(fixed_length(at.x, at.z), at.y) <= DRUM - BALL + 1);
            if (step > STEPS / 4 && at.y > 0 && !has_risen[ball]) {
                has_risen[ball] = true;
                risen++;
            }
        }
    }
    return risen;
}

static void test_balls_lie_still_fly_and_tumble(void)
{
    CHECK_EQ(run(0, 0), 0);
    CHECK(run(FIXED_ONE, 0) > BALLS * 9 / 10);
    CHECK(run(0, FIXED_ONE) > BALLS / 4);
}

int main(void)
{
    RUN(test_balls_lie_still_fly_and_tumble);
    return check_finish();
}
