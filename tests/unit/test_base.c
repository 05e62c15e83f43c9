// Fixed point against the C library, and random streams against their published values.
#include "base/fixed.h"
#include "base/hash.h"
#include "base/random.h"
#include "check.h"

#include <math.h>
#include <stdlib.h>

#define RADIANS_PER_UNIT (6.283185307179586 / ANGLE_TURN)

static void test_every_sine_is_within_rounding_of_the_true_one(void)
{
    for (int angle = 0; angle < ANGLE_TURN; angle++) {
        CHECK(fabs(fixed_sin((angle_t)angle) - sin(angle * RADIANS_PER_UNIT) * FIXED_ONE) < 0.52);
    }
    CHECK_EQ(fixed_cos(0), FIXED_ONE);
    CHECK_EQ(fixed_cos(ANGLE_HALF), -FIXED_ONE);
}

static void test_direction_and_length_match_the_library(void)
{
    random_t random = random_stream(1, "vectors");
    for (int trial = 0; trial < 5000; trial++) {
        int size = 1 << random_between(&random, 1, 24);
        fixed_t x = random_between(&random, -size, size);
        fixed_t y = random_between(&random, -size, size);
        angle_t expected = (angle_t)lround(atan2(x, y) / RADIANS_PER_UNIT);
        CHECK(abs(angle_between(fixed_atan2(x, y), expected)) <= 1);
        CHECK_EQ(fixed_length(x, y), (int64_t)hypot(x, y));
    }
}

static void test_smoothstep_rests_at_both_ends(void)
{
    CHECK_EQ(fixed_smoothstep(-5, 100), 0);
    CHECK_EQ(fixed_smoothstep(25, 100), FIXED_ONE * 5 / 32);
    CHECK_EQ(fixed_smoothstep(50, 100), FIXED_ONE / 2);
    CHECK_EQ(fixed_smoothstep(500, 100), FIXED_ONE);
}

static void test_generators_give_their_reference_values(void)
{
    random_t random = {0};
    CHECK(random_next(&random) == UINT64_C(0xe220a8397b1dcdaf));
    CHECK(random_next(&random) == UINT64_C(0x6e789e6aa1b965f4));
    CHECK(hash_text(HASH_START, "foobar") == UINT64_C(0x85944171f73967e8));
}

// 24 orders: chi-squared with 23 degrees of freedom passes 49.7 once in a thousand.
static void test_a_shuffle_favours_no_order(void)
{
    enum { ORDERS = 24, EACH = 1000 };
    int counts[4 * 4 * 4] = {0};
    random_t random = random_stream(1, "shuffle");
    for (int trial = 0; trial < ORDERS * EACH; trial++) {
        uint8_t items[4] = {0, 1, 2, 3};
        random_shuffle(&random, items, COUNT_OF(items));
        counts[items[0] * 16 + items[1] * 4 + items[2]]++;
    }
    int seen = 0;
    int squares = 0;
    for (int order = 0; order < COUNT_OF(counts); order++) {
        seen += counts[order] > 0;
        squares += counts[order] > 0 ? (counts[order] - EACH) * (counts[order] - EACH) : 0;
    }
    CHECK_EQ(seen, ORDERS);
    CHECK(squares < 49.7 * EACH);
}

int main(void)
{
    RUN(test_every_sine_is_within_rounding_of_the_true_one);
    RUN(test_direction_and_length_match_the_library);
    RUN(test_smoothstep_rests_at_both_ends);
    RUN(test_generators_give_their_reference_values);
    RUN(test_a_shuffle_favours_no_order);
    return check_finish();
}
