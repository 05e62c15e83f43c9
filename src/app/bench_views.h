// What the benchmark looks at.
#ifndef APP_BENCH_VIEWS_H
#define APP_BENCH_VIEWS_H
#include "app/app.h"

enum { TIMED_FRAMES = 400 };

typedef struct {
    const char *name;
    const char *start; // As for --start.
    const char *script;
    void (*play)(app_t *app, int frame);
} bench_view_t;

// NULL after the last.
const bench_view_t *bench_view(int index);
// Two ways to play any place. The second stands before it for a moment, and then enters it.
void bench_follow_adviser(app_t *app, int frame);
void bench_visit(app_t *app, int frame);
// Watches the opening, and signs the guards' list.
void bench_sign_in(app_t *app, int frame);
// The same, but skips the intro after a second.
void bench_skip_and_sign_in(app_t *app, int frame);
// Enters the revolver's place and pulls the trigger whenever it can.
void bench_tempt_fate(app_t *app, int frame);
#endif
