// `--bench`: times whole frames of the game as it ships, without presenting them.
#ifndef APP_BENCH_H
#define APP_BENCH_H
#include "app/app.h"

// Prints `NAME median_ms p99_ms` for each view and returns the exit code.
int bench_run(app_t *app);
#endif
