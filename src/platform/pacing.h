// When to tick and when to draw. Arithmetic only: the caller brings the time.
#ifndef PLATFORM_PACING_H
#define PLATFORM_PACING_H
#include "base/common.h"

enum { TICK_US = TICK_MS * 1000 };
// Anything longer is a stall, such as a closed lid, and the game does not race to make it up.
enum { LONGEST_CATCH_UP_US = 100 * 1000 };

typedef struct {
    int64_t last_tick_us;
} tick_clock_t;

// Counts off the ticks that are due.
int tick_clock_advance(tick_clock_t *clock, int64_t now_us);
// 0 to 1: how far the time is into the next tick.
float tick_clock_fraction(const tick_clock_t *clock, int64_t now_us);

typedef struct {
    int64_t period_us;
    int64_t moment_us; // Of any one refresh, past or future.
} refresh_t;

// When the frame after one begun at `frame_start_us` should begin: on a refresh of the display,
// skipping as few as it takes to keep frames `shortest_us` apart.
int64_t next_frame_start(refresh_t refresh, int64_t frame_start_us, int64_t shortest_us);
#endif
