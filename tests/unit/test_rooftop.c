// The paper plane, and what passes the roof by itself.
#include "check.h"
#include "scenes/rooftop/paper_plane.h"
#include "world/rooftop_timetable.h"

#include <string.h>

enum { LONGEST_FLIGHT_TICKS = 12 * TICKS_PER_SECOND, WINDS = 16 };

static paper_plane_t fly(int degrees, fixed_t wind)
{
    vector_t hand = {MILLIMETRES(39500), MILLIMETRES(1300), MILLIMETRES(47000)};
    paper_plane_t plane = paper_plane_throw(hand, ANGLE_FROM_DEGREES(degrees), wind);
    for (int tick = 0; tick < LONGEST_FLIGHT_TICKS; tick++) {
        paper_plane_tick(&plane);
    }
    return plane;
}

static void test_more_wind_carries_a_plane_from_the_street_to_the_roofs(void)
{
    for (int degrees = 0; degrees < 360; degrees += 45) {
        landing_t last = LANDING_STREET;
        for (int wind = 0; wind <= WINDS; wind++) {
            paper_plane_t plane = fly(degrees, wind * FIXED_ONE / WINDS);
            CHECK(plane.landing >= last);
            last = plane.landing;
        }
        CHECK_EQ(fly(degrees, 0).landing, LANDING_STREET);
        CHECK_EQ(last, LANDING_ROOFS);
    }
}

static void test_the_wind_stays_in_range_and_a_gust_is_never_long_in_coming(void)
{
    int last_gust = 0;
    for (int tick = 0; tick < 200 * TICKS_PER_SECOND; tick++) {
        fixed_t wind = roof_wind(tick);
        last_gust = wind >= FIXED_ONE * 3 / 4 ? tick : last_gust;
        if (!CHECK(wind >= 0 && wind <= FIXED_ONE && tick - last_gust < 13 * TICKS_PER_SECOND)) {
            return;
        }
    }
}

static void test_strokes_are_far_apart_and_thunder_follows_each(void)
{
    int strokes = 0;
    int thunders = 0;
    int64_t stroke_ms = 0;
    for (int64_t time_ms = TICK_MS; time_ms < 410000; time_ms += TICK_MS) {
        if (timetable_lightning(time_ms) > 0 && timetable_lightning(time_ms - TICK_MS) == 0) {
            CHECK(strokes == 0 || time_ms - stroke_ms > 20000);
            strokes++;
            stroke_ms = time_ms;
        }
        const char *sound = timetable_sound(time_ms);
        if (sound && strcmp(sound, "thunder") == 0) {
            CHECK_EQ(time_ms - stroke_ms, 2400);
            thunders++;
        }
        loose_t vehicles[2 * TIMETABLE_MOST_VEHICLES];
        CHECK(timetable_vehicles(time_ms, vehicles) <= TIMETABLE_MOST_VEHICLES);
    }
    CHECK_EQ(strokes, 10);
    CHECK_EQ(thunders, 10);
}

int main(void)
{
    RUN(test_more_wind_carries_a_plane_from_the_street_to_the_roofs);
    RUN(test_the_wind_stays_in_range_and_a_gust_is_never_long_in_coming);
    RUN(test_strokes_are_far_apart_and_thunder_follows_each);
    return check_finish();
}
