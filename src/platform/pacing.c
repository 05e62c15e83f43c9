// Fixed ticks on a real clock, and frames in step with the display.
#include "platform/pacing.h"

int tick_clock_advance(tick_clock_t *clock, int64_t now_us)
{
    if (now_us - clock->last_tick_us > LONGEST_CATCH_UP_US) {
        clock->last_tick_us = now_us - LONGEST_CATCH_UP_US;
    }
    int count = now_us > clock->last_tick_us ? (int)(now_us - clock->last_tick_us) / TICK_US : 0;
    clock->last_tick_us += count * TICK_US;
    return count;
}

float tick_clock_fraction(const tick_clock_t *clock, int64_t now_us)
{
    return (float)clamp_int((int)(now_us - clock->last_tick_us), 0, TICK_US) / TICK_US;
}

int64_t next_frame_start(refresh_t refresh, int64_t frame_start_us, int64_t shortest_us)
{
    int64_t period = refresh.period_us;
    int64_t skipped = (shortest_us - 1) / period;
    // A timer may fire a little before its refresh, which must not earn that refresh two frames.
    int64_t earliest = frame_start_us + skipped * period + period / 4;
    int64_t wait = (refresh.moment_us - earliest) % period;
    return earliest + (wait < 0 ? wait + period : wait);
}
