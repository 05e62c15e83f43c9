// A steady glide, with a weave and a bob laid over it.
#include "scenes/rooftop/paper_plane.h"

// In a lull and in the strongest gust, in metres a second.
#define SLOWEST MILLIMETRES(3300)
#define FASTEST MILLIMETRES(7200)
#define FASTEST_SINK MILLIMETRES(2900)
#define SLOWEST_SINK MILLIMETRES(560)
#define BOB MILLIMETRES(750)

// Of the houses across the street, as in tools/art/rooftop/town.py.
#define EAVES MILLIMETRES(-5000)
#define RIDGES MILLIMETRES(-3200)

enum { WIDEST_COURSE = ANGLE_TURN / 30, WEAVE = ANGLE_TURN / 22 };
enum { WEAVE_MS = 3300, BOB_MS = 1900, GUST_MS = 6100, SWELL_MS = 15700 };
enum { SAIL_MS = 900 }; // The throw carries it over the parapet before it sinks in earnest.

static fixed_t wave(int ticks, int period_ms)
{
    return fixed_sin((angle_t)((int64_t)ticks * TICK_MS * ANGLE_TURN / period_ms));
}

fixed_t roof_wind(int ticks)
{
    return FIXED_ONE / 2 + wave(ticks, GUST_MS) * 3 / 8 + wave(ticks, SWELL_MS) / 8;
}

paper_plane_t paper_plane_throw(vector_t from, angle_t heading, fixed_t wind)
{
    angle_t course =
        (angle_t)clamp_int(angle_between(0, heading), -3 * WIDEST_COURSE, WIDEST_COURSE);
    return (paper_plane_t){
        .start = from, .position = from, .course = course, .heading = course, .wind = wind};
}

static landing_t find_landing(vector_t position)
{
    if (position.z < TOWN_STREET_NORTH) {
        return position.y <= TOWN_GROUND ? LANDING_STREET : LANDING_NONE;
    }
    return position.y < EAVES ? LANDING_WALL : position.y < RIDGES ? LANDING_ROOFS : LANDING_NONE;
}

void paper_plane_tick(paper_plane_t *plane)
{
    if (plane->landing != LANDING_NONE) {
        return;
    }
    int ticks = ++plane->ticks;
    fixed_t speed = SLOWEST + fixed_mul(FASTEST - SLOWEST, plane->wind);
    fixed_t sink = FASTEST_SINK + fixed_mul(SLOWEST_SINK - FASTEST_SINK, plane->wind);
    fixed_t climb = fixed_mul(BOB, wave(ticks, BOB_MS)) -
                    fixed_mul(sink, fixed_smoothstep(ticks, SAIL_MS / TICK_MS));
    plane->heading = (angle_t)(plane->course - fixed_mul(WEAVE, wave(ticks, WEAVE_MS)));
    point_t next = point_toward((point_t){plane->position.x, plane->position.z}, plane->heading,
                                speed / TICKS_PER_SECOND);
    plane->position = (vector_t){next.x, plane->position.y + climb / TICKS_PER_SECOND, next.y};
    plane->landing = find_landing(plane->position);
}

int paper_plane_metres(const paper_plane_t *plane)
{
    vector_t flown = vector_minus(plane->position, plane->start);
    return fixed_length(flown.x, flown.z) / FIXED_ONE;
}

loose_t paper_plane_shown(const paper_plane_t *plane)
{
    // It banks into each turn, which is a quarter of a weave ahead of its heading.
    fixed_t turn = wave(plane->ticks + WEAVE_MS / TICK_MS / 4, WEAVE_MS);
    const char *name = turn > FIXED_ONE / 2    ? "plane_0"
                       : turn < -FIXED_ONE / 2 ? "plane_2"
                                               : "plane_1";
    return (loose_t){name, plane->position, plane->heading};
}
