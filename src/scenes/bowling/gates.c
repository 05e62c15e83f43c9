// The arrow and the gauge both move at an even speed, and turn at their ends.
#include "scenes/bowling/gates.h"

enum { WIDEST_ARRIVAL = 700 * MILLIMETRE, EVEN_PERCENT = 42 };

// Rises from 0 to `height` in `rise_ms`, falls as fast, and repeats.
static int to_and_fro(int elapsed_ms, int rise_ms, int height)
{
    int within = elapsed_ms % (2 * rise_ms);
    return min_int(within, 2 * rise_ms - within) * height / rise_ms;
}

fixed_t gate_arrow(int elapsed_ms)
{
    return to_and_fro(elapsed_ms, ARROW_CROSSING_MS, 2 * FIXED_ONE) - FIXED_ONE;
}

int32_t gate_arrival(fixed_t arrow)
{
    fixed_t cube = fixed_mul(arrow, fixed_mul(arrow, arrow));
    return fixed_mul(WIDEST_ARRIVAL, (arrow * EVEN_PERCENT + cube * (100 - EVEN_PERCENT)) / 100);
}

int gate_time_of(int32_t arrival)
{
    int elapsed_ms = 0;
    while (elapsed_ms < ARROW_CROSSING_MS && gate_arrival(gate_arrow(elapsed_ms)) < arrival) {
        elapsed_ms += TICK_MS;
    }
    return elapsed_ms;
}

int gate_power(int elapsed_ms)
{
    return to_and_fro(elapsed_ms, POWER_RISE_MS, FULL_POWER);
}
