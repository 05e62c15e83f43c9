// `--bench`: times whole frames of the game as it ships, without presenting them.
#ifndef APP_BENCH_H
#define APP_BENCH_H
#include "app/app.h"

// Prints `NAME median_ms p99_ms` for each view and returns the exit code. `wanted` is as for
// --views.
int bench_run(app_t *app, const char *wanted);
// Prints `ID worst_ms FRAME` for each place: the longest frame of coming to it, entering and
// playing.
int bench_find_hitches(app_t *app, const char *wanted);
#endif
