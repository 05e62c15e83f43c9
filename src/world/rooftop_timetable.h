// What happens round the roof by itself: traffic and the storm, as functions of the time.
#ifndef WORLD_ROOFTOP_TIMETABLE_H
#define WORLD_ROOFTOP_TIMETABLE_H
#include "world/rooftop.h"

enum { TIMETABLE_MOST_VEHICLES = 16 };

// Returns how many are on their way.
int timetable_vehicles(int64_t time_ms, loose_t vehicles[TIMETABLE_MOST_VEHICLES]);
int timetable_lightning(int64_t time_ms); // Per cent.
// The sound that begins in the tick that ends at this time, or NULL.
const char *timetable_sound(int64_t time_ms);
#endif
