// The command line.
#ifndef APP_FLAGS_H
#define APP_FLAGS_H
#include "app/app.h"

typedef struct {
    const char *data_folder, *script, *out_folder, *start, *watch, *views; // NULL if not given.
    const char *recording;
    language_choice_t language;
    uint64_t seed;
    world_options_t world;
    bool show, bench, hitches, list, help, version;
} flags_t;

// The first argument is the program's name.
bool flags_parse(flags_t *flags, int argument_count, char **arguments, problem_t *problem);
const char *flags_usage(void);
#endif
