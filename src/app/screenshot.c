// Names and writes a screenshot.
#include "app/machine.h"

#include "assets/png.h"
#include "base/text_builder.h"
#include "platform/platform.h"

#include <string.h>

enum { MOST_IN_A_DAY = 9999 };

static bool find_new_path(const char *folder, int day, char path[PATH_CAPACITY], arena_t *arena,
                          problem_t *problem)
{
    date_t date = calendar_date(day);
    for (int number = 1; number <= MOST_IN_A_DAY; number++) {
        text_builder_t builder = text_builder_over(path, PATH_CAPACITY);
        text_builder_add(&builder, "%s/kazik-%04d-%02d-%02d-%03d.png", folder, date.year,
                         date.month, date.day, number);
        bytes_t contents;
        if (platform_read_file(path, 0, arena, &contents, problem) == FILE_MISSING) {
            return true;
        }
    }
    return problem_set(problem, "no name is free");
}

static bytes_t encode_picture(app_t *app, arena_t *arena)
{
    uint32_t *pixels = ARENA_NEW(arena, uint32_t, SCREEN_WIDTH * SCREEN_HEIGHT);
    int notice_count = app->notices.count;
    app->notices.count = 0;
    app_draw(app, pixels, 1);
    app->notices.count = notice_count;
    return png_encode(&(image_t){SCREEN_WIDTH, SCREEN_HEIGHT, pixels}, arena);
}

void screenshot_take(app_t *app)
{
    const strings_t *strings = app->stage.strings;
    char folder[PATH_CAPACITY];
    char path[PATH_CAPACITY];
    if (!app->options.data_folder) {
        notices_post(&app->notices, strings_get(strings, "app.screenshot.no_folder"));
        return;
    }
    utf8_copy(folder, sizeof folder, app->options.data_folder);
    utf8_append(folder, sizeof folder, "/screenshots");
    arena_t arena = {NULL};
    problem_t problem;
    bool is_saved = platform_make_folders(folder, &problem) &&
                    find_new_path(folder, app->stage.today, path, &arena, &problem) &&
                    platform_replace_file(path, encode_picture(app, &arena), &problem);
    arena_release(&arena);
    char *shown = is_saved ? path : folder;
    for (char *slash = strchr(shown, '/'); slash && strchr(shown, '\\');
         slash = strchr(slash, '/')) {
        *slash = '\\'; // A Windows path is shown as Explorer would show it.
    }
    phrase_t notice = STRINGS_FORMAT(
        strings, is_saved ? "app.screenshot.saved" : "app.screenshot.failed",
        TEXT_ARGUMENT("path", shown),
        TEXT_ARGUMENT("cause", is_saved ? "" : troubles_word_cause(strings, &problem)));
    notices_post(&app->notices, notice.text);
    ui_sound(app->stage.ui, is_saved ? UI_SOUND_PRESS : UI_SOUND_REFUSE);
}
