// The wording of each kind of trouble.
#include "app/troubles.h"

#include "base/text_builder.h"
#include "base/utf8.h"
#include "platform/platform.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *string_key;
    const char *consequence; // For standard error, which is always in English.
} WORDING[TROUBLE_COUNT] = {
    [TROUBLE_ASSET_REFUSED] = {"app.asset_refused", "using the built-in file"},
    [TROUBLE_ASSET_MISSING] = {"app.asset_missing", "going without it"},
    [TROUBLE_SETTINGS_UNREADABLE] = {"app.settings_unreadable", "using the default"},
    [TROUBLE_SETTINGS_NOT_SAVED] = {"app.settings_not_saved", "settings are not saved"},
    [TROUBLE_SAVE_DAMAGED] = {"app.save_damaged", "using its twin"},
    [TROUBLE_SAVE_LOST] = {"app.save_lost", "no good twin was found"},
    [TROUBLE_SAVE_NEWER] = {"app.save_newer", "leaving it alone"},
    [TROUBLE_SAVE_UNREADABLE] = {"app.save_unreadable", "trying again at the next launch"},
    [TROUBLE_NOT_SAVED] = {"app.not_saved", "progress is not saved"},
    [TROUBLE_TWIN_NOT_SAVED] = {"app.twin_not_saved", "only its twin is saved"},
    [TROUBLE_SECOND_COPY] = {"app.second_copy", "progress here is not saved"},
};

// Quoted input may hold control codes, or have been cut in the middle of a character.
static problem_t printable(const problem_t *problem)
{
    problem_t clean = *problem;
    for (char *next = clean.text; *next; next++) {
        *next = (uint8_t)*next < ' ' ? '?' : *next;
    }
    for (char *bad = clean.text + utf8_valid_size(clean.text); *bad; bad += utf8_valid_size(bad)) {
        *bad = '?';
    }
    return clean;
}

void print_problem(const char *path, const problem_t *problem)
{
    char line[PATH_CAPACITY + 2 * sizeof problem->text];
    text_builder_t builder = text_builder_over(line, sizeof line);
    text_builder_add(&builder, "%.*s", PATH_CAPACITY, path);
    if (problem->line > 0) {
        text_builder_add(&builder, ":%d", problem->line);
    }
    text_builder_add(&builder, ": %s\n", printable(problem).text);
    platform_print_error(line);
}

static const char *file_name_of(const char *path)
{
    for (const char *slash = strpbrk(path, "/\\"); slash; slash = strpbrk(path, "/\\")) {
        path = slash + 1;
    }
    return path;
}

static void report(void *context, trouble_t kind, const char *path, const problem_t *cause)
{
    problem_t message;
    problem_set_at(&message, cause->line, "%s; %s", cause->text, WORDING[kind].consequence);
    print_problem(path, &message);

    // The screen holds only a few. Reports about saves come last, so the newest is always kept.
    troubles_t *troubles = context;
    troubles->count = min_int(troubles->count + 1, COUNT_OF(troubles->waiting));
    trouble_report_t *waiting = &troubles->waiting[troubles->count - 1];
    *waiting = (trouble_report_t){.kind = kind, .cause = printable(cause)};
    text_builder_t file = text_builder_over(waiting->file, sizeof waiting->file);
    text_builder_add(&file, "%s", file_name_of(path));
    if (cause->line > 0) {
        text_builder_add(&file, ":%d", cause->line);
    }
}

reporter_t troubles_reporter(troubles_t *troubles)
{
    return (reporter_t){report, troubles};
}

// The English of app.cause.N is the phrase by which that cause is known. The first match wins.
const char *troubles_word_cause(const strings_t *strings, const problem_t *cause)
{
    for (int number = 1; strings_language(strings) != LANGUAGE_ENGLISH; number++) {
        char key[sizeof "app.cause.-2147483648"];
        snprintf(key, sizeof key, "app.cause.%d", number);
        if (!strings_has(strings, key)) {
            break;
        }
        if (strstr(cause->text, strings_get_in(strings, LANGUAGE_ENGLISH, key))) {
            return strings_get(strings, key);
        }
    }
    return cause->text;
}

void troubles_post(troubles_t *troubles, const strings_t *strings, notices_t *notices)
{
    for (int index = 0; index < troubles->count; index++) {
        const trouble_report_t *trouble = &troubles->waiting[index];
        phrase_t notice = STRINGS_FORMAT(
            strings, WORDING[trouble->kind].string_key, TEXT_ARGUMENT("file", trouble->file),
            TEXT_ARGUMENT("cause", troubles_word_cause(strings, &trouble->cause)));
        notices_post(notices, notice.text);
    }
    troubles->count = 0;
}
