// Parses flags, written as `--flag value` or `--flag=value`.
#include "app/flags.h"

#include "base/text_file.h"
#include "platform/platform.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_THREADS = 64, LONGEST_PATH = PATH_CAPACITY / 2 }; // Leaves room for what is appended.

const char *flags_usage(void)
{
    return "Usage: kazik [FLAGS]\n"
           "\n"
           "  --lang en|ru    override the language setting\n"
           "  --data-dir DIR  keep profiles and settings in DIR/runtime\n"
           "  --script FILE   play a script without window or sound; - is standard input.\n"
           "                  Without --data-dir it reads and stores no profiles or settings\n"
           "  --seed N        seed the script (default 1)\n"
           "  --show          play the script in the window, at real speed\n"
           "  --out DIR       where the script's `shot` writes (default: the working directory)\n"
           "  --record FILE   save the sound of a script, up to ten minutes, as a WAV file\n"
           "  --start ID      begin at a place, or in the scene intro, arrival, guards or hall\n"
           "  --watch A,B     in the window, print these script values whenever they change\n"
           "  --bench         time the renderer; one line a view: NAME median_ms p99_ms\n"
           "  --views A,B     with --bench, time only these views\n"
           "  --hitches       with --bench, one line a scene: ID worst_ms FRAME, of a first visit\n"
           "  --threads N     draw on N threads, 1 to 64 (default: to suit the machine)\n"
           "  --scalar        draw with plain C instead of vector instructions\n"
           "  --sse2          draw as a processor without AVX2 would\n"
           "  --list          list the places: ID game, or ID place\n"
           "  --help          show this text\n"
           "  --version       show the version\n"
           "\n"
           "Exit codes: 0 success, 1 a script's command failed, 2 a bad flag or script, 3 "
           "`crash`.\n";
}

// Whether the argument is this flag, with or without `=value`.
static bool is_flag(const char *argument, const char *flag)
{
    size_t size = strcspn(argument, "=");
    return strlen(flag) == size && strncmp(argument, flag, size) == 0;
}

static bool *find_switch(flags_t *flags, const char *argument)
{
    const struct {
        const char *flag;
        bool *value;
    } switches[] = {
        {"--show", &flags->show},       {"--bench", &flags->bench},
        {"--list", &flags->list},       {"--help", &flags->help},
        {"-h", &flags->help},           {"/?", &flags->help},
        {"--version", &flags->version}, {"--scalar", &flags->world.scalar},
        {"--sse2", &flags->world.sse2}, {"--hitches", &flags->hitches},
    };
    for (int index = 0; index < COUNT_OF(switches); index++) {
        if (is_flag(argument, switches[index].flag)) {
            return switches[index].value;
        }
    }
    return NULL;
}

static const char *find_flag_with_value(const char *argument)
{
    static const char *const FLAGS[] = {"--lang",  "--data-dir", "--script", "--seed",
                                        "--out",   "--threads",  "--start",  "--watch",
                                        "--views", "--record"};
    for (int index = 0; index < COUNT_OF(FLAGS); index++) {
        if (is_flag(argument, FLAGS[index])) {
            return FLAGS[index];
        }
    }
    return NULL;
}

static bool read_number(const char *flag, const char *value, int64_t lowest, int64_t highest,
                        int64_t *number, problem_t *problem)
{
    return (text_to_integer(value, number) && *number >= lowest && *number <= highest) ||
           problem_set(problem,
                       "%s needs a whole number from %" PRId64 " to %" PRId64 ", not \"%.60s\"",
                       flag, lowest, highest, value);
}

static bool set_value(flags_t *flags, const char *flag, const char *value, problem_t *problem)
{
    int64_t number = 0;
    bool is_valid = true;
    if (strlen(value) > LONGEST_PATH) {
        is_valid = problem_set(problem, "%s takes at most %d bytes", flag, LONGEST_PATH);
    } else if (is_flag(flag, "--lang")) {
        bool is_russian = utf8_equal_ignoring_case(value, "ru");
        flags->language = is_russian ? LANGUAGE_CHOICE_RUSSIAN : LANGUAGE_CHOICE_ENGLISH;
        is_valid = is_russian || utf8_equal_ignoring_case(value, "en") ||
                   problem_set(problem, "--lang needs en or ru, not \"%.60s\"", value);
    } else if (is_flag(flag, "--seed")) {
        is_valid = read_number(flag, value, 0, INT64_MAX, &number, problem);
        flags->seed = (uint64_t)number;
    } else if (is_flag(flag, "--threads")) {
        is_valid = read_number(flag, value, 1, MOST_THREADS, &number, problem);
        flags->world.threads = (int)number;
    } else if (is_flag(flag, "--data-dir")) {
        flags->data_folder = value;
    } else if (is_flag(flag, "--script")) {
        flags->script = value;
    } else if (is_flag(flag, "--start")) {
        flags->start = value;
    } else if (is_flag(flag, "--watch")) {
        flags->watch = value;
    } else if (is_flag(flag, "--views")) {
        flags->views = value;
    } else if (is_flag(flag, "--record")) {
        flags->recording = value;
    } else {
        flags->out_folder = value;
    }
    return is_valid;
}

static bool check_combination(const flags_t *flags, problem_t *problem)
{
    if (flags->show && !flags->script) {
        return problem_set(problem, "--show needs --script");
    }
    if (flags->recording && (!flags->script || flags->show)) {
        return problem_set(problem, "--record needs --script, without --show");
    }
    if (flags->watch && (flags->bench || (flags->script && !flags->show))) {
        return problem_set(problem, "--watch needs a window; a script has `print`");
    }
    if ((flags->views || flags->hitches) && !flags->bench) {
        return problem_set(problem, "%s needs --bench", flags->views ? "--views" : "--hitches");
    }
    return !(flags->bench && flags->script) ||
           problem_set(problem, "--bench and --script cannot be used together");
}

bool flags_parse(flags_t *flags, int argument_count, char **arguments, problem_t *problem)
{
    *flags = (flags_t){.seed = 1};
    for (int index = 1; index < argument_count; index++) {
        const char *argument = arguments[index];
        const char *equals = strchr(argument, '=');
        bool *value_of_switch = find_switch(flags, argument);
        if (value_of_switch) {
            if (equals) {
                return problem_set(problem, "%.*s takes no value", (int)(equals - argument),
                                   argument);
            }
            *value_of_switch = true;
            continue;
        }
        const char *flag = find_flag_with_value(argument);
        if (!flag) {
            return problem_set(problem, "unknown flag \"%.60s\"", argument);
        }
        const char *value = equals ? equals + 1 : "";
        if (!equals && index + 1 < argument_count && strncmp(arguments[index + 1], "--", 2) != 0) {
            value = arguments[++index];
        }
        if (!value[0]) {
            return problem_set(problem, "%s needs a value", flag);
        }
        if (!set_value(flags, flag, value, problem)) {
            return false;
        }
    }
    return check_combination(flags, problem);
}
