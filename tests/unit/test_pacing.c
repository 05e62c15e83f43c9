// The tick clock and the frame schedule.
#include "base/random.h"
#include "check.h"
#include "platform/pacing.h"

enum { SECOND_US = 1000000, SHORTEST_US = 6000 };

static void test_a_second_has_250_ticks_however_it_is_cut(void)
{
    random_t random = random_stream(1, "pacing");
    tick_clock_t clock = {0};
    int ticks = 0;
    for (int now = 0; now < 10 * SECOND_US; now += random_below(&random, 90000)) {
        ticks += tick_clock_advance(&clock, now);
        CHECK_EQ(ticks, now / 4000);
        CHECK(tick_clock_fraction(&clock, now) == (float)(now % 4000) / 4000);
    }
}

static void test_a_night_asleep_is_a_tenth_of_a_second(void)
{
    int64_t morning = INT64_C(8) * 3600 * SECOND_US;
    tick_clock_t clock = {0};
    CHECK_EQ(tick_clock_advance(&clock, morning), 25);
    CHECK_EQ(tick_clock_advance(&clock, morning - 9000), 0);
    CHECK_EQ(tick_clock_advance(&clock, morning + 4000), 1);
}

// The timer fires up to 0.3 ms early or late, and each frame takes `work_us`.
static int frames_in_a_second(int hertz, int work_us)
{
    random_t random = random_stream(1, "timer");
    refresh_t refresh = {SECOND_US / hertz, 77 * SECOND_US + 123};
    int64_t first = next_frame_start(refresh, 0, SHORTEST_US);
    int frames = 0;
    for (int64_t now = first; now < first + SECOND_US - 1000; frames++) {
        int64_t deadline = next_frame_start(refresh, now, SHORTEST_US);
        CHECK_EQ((deadline - refresh.moment_us) % refresh.period_us, 0);
        now += work_us;
        now = now < deadline ? deadline + random_between(&random, -300, 300) : now;
    }
    return frames;
}

static void test_frames_follow_the_display(void)
{
    CHECK_EQ(frames_in_a_second(60, 100), 60);
    CHECK_EQ(frames_in_a_second(60, 15000), 60);
    CHECK_EQ(frames_in_a_second(144, 4000), 144);
    CHECK_EQ(frames_in_a_second(165, 4000), 165);
    CHECK_EQ(frames_in_a_second(240, 4000), 120);
}

static void test_a_slightly_slow_machine_does_not_drop_to_half_rate(void)
{
    CHECK(frames_in_a_second(60, 18000) >= 50);
}

int main(void)
{
    RUN(test_a_second_has_250_ticks_however_it_is_cut);
    RUN(test_a_night_asleep_is_a_tenth_of_a_second);
    RUN(test_frames_follow_the_display);
    RUN(test_a_slightly_slow_machine_does_not_drop_to_half_rate);
    return check_finish();
}
