// `--bench`: times whole frames of the game as it ships, without presenting them.
#ifndef APP_BENCH_H
#define APP_BENCH_H
#include "app/app.h"

enum { BENCH_FRAME_MS = 16 };

// Prints `NAME median_ms p99_ms` for each view and returns the exit code. `wanted` is as for
// --views.
int bench_run(app_t *app, const char *wanted);
// Prints `ID worst_ms FRAME` for the scenes of the opening, for each place and for the alley: the
// longest frame of coming to it, entering and playing. The game must be at its intro.
int bench_find_hitches(app_t *app, const char *wanted);

// Microseconds to give the frame's input, tick and draw.
int64_t bench_time_frame(app_t *app, void (*play)(app_t *, int), int frame, uint32_t *pixels);
// `wanted` is names with commas between them, or NULL for all.
bool bench_is_wanted(const char *wanted, const char *name);
#endif
