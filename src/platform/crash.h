// What is left behind when the program faults.
#ifndef PLATFORM_CRASH_H
#define PLATFORM_CRASH_H
#include "base/common.h"

typedef struct {
    const char *folder;       // Gets crash.txt. With NULL the report goes to standard error alone.
    const char *advice;       // The report's opening, for the player.
    const char *const *scene; // Read at the fault. May be NULL.
    bool shows_message;       // In a box, for a player with no console.
    int exit_code;
} crash_plan_t;

// From now on a fault on any thread is reported, and ends the process. The plan may be changed
// while it lasts; NULL withdraws it. The headless build leaves faults to the sanitizers.
void platform_report_crashes(const crash_plan_t *plan);
#endif
