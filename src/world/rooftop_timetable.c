// Everything runs east or west along a straight line, and comes round again.
#include "world/rooftop_timetable.h"

#include <stdlib.h>

#define ABREAST MILLIMETRES(39000) // The east at which a vehicle passes the roof.
#define CARRIAGE_PITCH MILLIMETRES(20600)
#define RAIL_HEIGHT MILLIMETRES(-3000) // As in tools/art/rooftop/landmarks.py.

enum { STORM_PERIOD_MS = 41000, STORM_JITTER_MS = 17000, THUNDER_DELAY_MS = 2400 };
enum { FARTHEST_VEHICLE_METRES = 290 };

typedef struct {
    const char *name;
    int count;
    fixed_t height, north;
    int metres_per_second; // Eastward.
    int period_ms, abreast_ms;
    const char *sound;
    int sound_lead_ms; // Before it is abreast.
} service_t;

static const service_t SERVICES[] = {
    {"car_0", 1, TOWN_GROUND, MILLIMETRES(58600), 11, 19000, 4000, NULL, 0},
    {"car_1", 1, TOWN_GROUND, MILLIMETRES(68600), -9, 23000, 9000, NULL, 0},
    {"car_0", 1, TOWN_GROUND, MILLIMETRES(68400), -9, 46000, 19000, NULL, 0},
    {"walker_0", 1, TOWN_GROUND, MILLIMETRES(71900), 1, 110000, 9000, NULL, 0},
    {"walker_1", 1, TOWN_GROUND, MILLIMETRES(74400), -1, 97000, 26000, NULL, 0},
    {"walker_1", 1, TOWN_GROUND, MILLIMETRES(55600), 1, 83000, 61000, NULL, 0},
    {"tram", 1, TOWN_GROUND, MILLIMETRES(65050), -6, 53000, 14000, "roof_tram", 4000},
    {"carriage", 8, RAIL_HEIGHT, MILLIMETRES(150000), 15, 79000, 31000, "roof_train", 3000},
};

// Two strokes, as per cent every 40 ms.
static const uint8_t FLASH[] = {55, 100, 45, 15, 10, 70, 85, 50, 30, 18, 10, 4};
enum { FLASH_STEP_MS = 40 };

// Since the nearest moment at which it is abreast; negative before it.
static int since_abreast(const service_t *service, int64_t time_ms)
{
    int half = service->period_ms / 2;
    return (int)((time_ms + service->period_ms + half - service->abreast_ms) % service->period_ms) -
           half;
}

int timetable_vehicles(int64_t time_ms, loose_t vehicles[TIMETABLE_MOST_VEHICLES])
{
    int count = 0;
    for (const service_t *service = SERVICES; service < SERVICES + COUNT_OF(SERVICES); service++) {
        int way = service->metres_per_second > 0 ? 1 : -1;
        fixed_t head = MILLIMETRES(service->metres_per_second * since_abreast(service, time_ms));
        for (int number = 0; number < service->count; number++) {
            fixed_t along = head - way * number * CARRIAGE_PITCH;
            if (abs(along) < FARTHEST_VEHICLE_METRES * FIXED_ONE) {
                vehicles[count++] = (loose_t){service->name,
                                              {ABREAST + along, service->height, service->north},
                                              (angle_t)(way * ANGLE_QUARTER)};
            }
        }
    }
    return count;
}

// Negative before this period's stroke.
static int since_stroke(int64_t time_ms)
{
    enum { SCRAMBLE = 7321, EARLIEST_MS = 6000 };
    int64_t jitter = time_ms / STORM_PERIOD_MS * SCRAMBLE % STORM_JITTER_MS;
    return (int)(time_ms % STORM_PERIOD_MS - jitter) - EARLIEST_MS;
}

int timetable_lightning(int64_t time_ms)
{
    int since = since_stroke(time_ms);
    return since >= 0 && since / FLASH_STEP_MS < COUNT_OF(FLASH) ? FLASH[since / FLASH_STEP_MS] : 0;
}

static bool has_just_begun(int elapsed_ms)
{
    return elapsed_ms >= 0 && elapsed_ms < TICK_MS;
}

const char *timetable_sound(int64_t time_ms)
{
    for (const service_t *service = SERVICES; service < SERVICES + COUNT_OF(SERVICES); service++) {
        if (service->sound &&
            has_just_begun(since_abreast(service, time_ms) + service->sound_lead_ms)) {
            return service->sound;
        }
    }
    return has_just_begun(since_stroke(time_ms) - THUNDER_DELAY_MS) ? "thunder" : NULL;
}
