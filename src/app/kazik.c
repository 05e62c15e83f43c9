// The program's start: decides from the flags whether to play, run a script, measure or just print.
#include "app/bench.h"
#include "app/catalogue.h"
#include "app/flags.h"
#include "app/recorder.h"
#include "app/remote.h"
#include "app/script.h"
#include "app/troubles.h"
#include "app/window_loop.h"
#include "base/text_builder.h"
#include "platform/crash.h"
#include "platform/platform.h"
#include "platform/version.h"

#include <string.h>

enum { SCRIPT_SIZE_LIMIT = 4 << 20 };

// In both languages, since a fault may come before the strings are loaded, or from them.
static const char CRASH_ADVICE[] =
    "KAZIK сломался. Фишки целы: недоигранный кон рассчитают при следующем запуске.\n"
    "Пришлите файл crash.txt туда, где взяли игру, и напишите, что вы делали.\n"
    "Имён и сохранений в нём нет.\n\n"
    "KAZIK has crashed. Your chips are safe: an open round is settled at the next launch.\n"
    "Please send crash.txt to wherever you got the game, and say what you were doing.\n"
    "It holds no names and no saves.\n\n";

static void print_places(void)
{
    for (int index = 0; index < catalogue_count(); index++) {
        const place_t *place = &catalogue_row(index)->place;
        char line[GAME_ID_CAPACITY + sizeof " place\n"];
        text_builder_t builder = text_builder_over(line, sizeof line);
        text_builder_add(&builder, "%s %s\n", place->id, place->is_game ? "game" : "place");
        platform_print(line);
    }
}

// A `runtime` folder beside the program makes the game portable. It is also the last resort.
static void find_data_folder(char folder[PATH_CAPACITY])
{
    char other[PATH_CAPACITY];
    if (!platform_known_folder(FOLDER_PROGRAM, folder)) {
        utf8_copy(folder, PATH_CAPACITY, ".");
    }
    utf8_copy(other, sizeof other, folder);
    utf8_append(other, sizeof other, "/runtime");
    if (!platform_is_folder(other) && platform_known_folder(FOLDER_LOCAL_DATA, other)) {
        utf8_copy(folder, PATH_CAPACITY, other);
        utf8_append(folder, PATH_CAPACITY, "/KAZIK");
    }
}

static script_t *read_script(const char *name, arena_t *arena)
{
    bytes_t contents;
    problem_t problem;
    const char *path = strcmp(name, "-") == 0 ? NULL : name;
    if (platform_read_file(path, SCRIPT_SIZE_LIMIT, arena, &contents, &problem) != FILE_READ) {
        print_problem(name, &problem);
        return NULL;
    }
    return script_parse(name, contents, arena);
}

static int drive(app_t *app, const flags_t *flags, script_t *script)
{
    watch_t watch = {.count = 0};
    problem_t problem;
    if ((flags->start && !remote_start_at(app, flags->start, &problem)) ||
        (flags->watch && !watch_start(&watch, app, flags->watch, &problem))) {
        print_problem("kazik", &problem);
        return EXIT_CODE_BAD_INPUT;
    }
    if (flags->bench) {
        return (flags->hitches ? bench_find_hitches : bench_run)(app, flags->views);
    }
    if (script && !script_attach(script, app, flags->out_folder)) {
        return EXIT_CODE_BAD_INPUT;
    }
    if (flags->recording) {
        return (int)recorder_run(script, app, flags->recording);
    }
    return script && !flags->show ? (int)script_run(script) : window_loop_run(app, script, &watch);
}

static int play(const flags_t *flags, script_t *script)
{
    app_options_t options = {
        .data_folder = flags->data_folder,
        .is_scripted = script || flags->bench,
        .plays_opening = (!flags->bench || flags->hitches) && !flags->start,
        .seed = flags->seed,
        .language = flags->language,
        .world = flags->world,
    };
    options.world.loads_ahead = !options.is_scripted || flags->show || flags->hitches;
    char data_folder[PATH_CAPACITY];
    if (!options.is_scripted) {
        options.seed = platform_entropy();
    }
    if (!options.is_scripted && !options.data_folder) {
        find_data_folder(data_folder);
        options.data_folder = data_folder;
    }
    crash_plan_t crash = {options.data_folder, CRASH_ADVICE, NULL, !options.is_scripted,
                          EXIT_CODE_FAULT};
    platform_report_crashes(&crash);
    int exit_code = EXIT_CODE_FAILED;
    app_t *app = app_create(&options);
    if (app) {
        crash.scene = &app_stage(app)->scene_id;
        exit_code = drive(app, flags, script);
        crash.scene = NULL;
        app_destroy(app);
    }
    platform_report_crashes(NULL);
    return exit_code;
}

int kazik_main(int argument_count, char **arguments)
{
    flags_t flags;
    problem_t problem;
    if (!flags_parse(&flags, argument_count, arguments, &problem)) {
        utf8_append(problem.text, sizeof problem.text, "; see --help");
        print_problem("kazik", &problem);
        return EXIT_CODE_BAD_INPUT;
    }
    if (flags.help || flags.version) {
        platform_print(flags.help ? flags_usage() : "KAZIK " KAZIK_VERSION "\n");
        return EXIT_CODE_SUCCESS;
    }
    if (flags.list) {
        print_places();
        return EXIT_CODE_SUCCESS;
    }
    arena_t arena = {0};
    script_t *script = flags.script ? read_script(flags.script, &arena) : NULL;
    int exit_code = flags.script && !script ? EXIT_CODE_BAD_INPUT : play(&flags, script);
    arena_release(&arena);
    return exit_code;
}
