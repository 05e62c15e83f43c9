// Compares each watched value with its last printed text.
#include "app/watch.h"

#include "app/remote.h"

#include <stdio.h>
#include <string.h>

bool watch_start(watch_t *watch, app_t *app, const char *names, problem_t *problem)
{
    while (*names) {
        if (watch->count == WATCH_MOST_VALUES) {
            return problem_set(problem, "--watch takes at most %d values", WATCH_MOST_VALUES);
        }
        int size = (int)strcspn(names, ",");
        char *name = watch->names[watch->count++];
        snprintf(name, WATCH_NAME_CAPACITY, "%.*s", size, names);
        if (!remote_inspect(app, name).found) {
            return problem_set(problem, "--watch: unknown value \"%s\"", name);
        }
        names += size + (names[size] == ',');
    }
    return true;
}

void watch_update(watch_t *watch, app_t *app)
{
    for (int index = 0; index < watch->count; index++) {
        inspector_t inspector = remote_inspect(app, watch->names[index]);
        if (strcmp(inspector.value, watch->printed[index]) != 0) {
            utf8_copy(watch->printed[index], sizeof watch->printed[index], inspector.value);
            remote_print(&inspector);
        }
    }
}
