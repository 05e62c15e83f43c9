// Prints script values as they change, so that a game in a real window can be observed.
#ifndef APP_WATCH_H
#define APP_WATCH_H
#include "app/app.h"

enum { WATCH_MOST_VALUES = 16, WATCH_NAME_CAPACITY = 64 };

typedef struct { // All zeroes watches nothing.
    char names[WATCH_MOST_VALUES][WATCH_NAME_CAPACITY];
    char printed[WATCH_MOST_VALUES][INSPECTOR_VALUE_CAPACITY];
    int count;
} watch_t;

// `names` are separated by commas.
bool watch_start(watch_t *watch, app_t *app, const char *names, problem_t *problem);
// Prints NAME=VALUE for each value that differs from what was printed last.
void watch_update(watch_t *watch, app_t *app);
#endif
