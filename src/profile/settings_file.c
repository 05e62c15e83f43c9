// One table describes the settings, for reading, writing and comparing alike.
#include "profile/settings_file.h"

#include "base/key_names.h"
#include "base/text_builder.h"
#include "base/text_file.h"
#include "base/utf8.h"

#include <string.h>

#define KEY_PREFIX "key_"

enum { MOST_REPORTS = 10, NAME_CAPACITY = 32, HINT_CAPACITY = 48 };

// A limit is a number that may also be off, which is kept as 0.
typedef enum { FIELD_NUMBER, FIELD_LIMIT, FIELD_SWITCH, FIELD_LANGUAGE } field_kind_t;

typedef struct {
    const char *name;
    size_t offset;
    field_kind_t kind;
    int lowest, highest;
} field_t;

static const field_t FIELDS[] = {
    {"master_volume", offsetof(settings_t, master_volume), FIELD_NUMBER, 0, VOLUME_HIGHEST},
    {"effects_volume", offsetof(settings_t, effects_volume), FIELD_NUMBER, 0, VOLUME_HIGHEST},
    {"music_volume", offsetof(settings_t, music_volume), FIELD_NUMBER, 0, VOLUME_HIGHEST},
    {"language", offsetof(settings_t, language), FIELD_LANGUAGE, 0, 0},
    {"brightness", offsetof(settings_t, brightness_percent), FIELD_NUMBER, BRIGHTNESS_LOWEST,
     BRIGHTNESS_HIGHEST},
    {"sensitivity", offsetof(settings_t, sensitivity_percent), FIELD_NUMBER, SENSITIVITY_LOWEST,
     SENSITIVITY_HIGHEST},
    {"field_of_view", offsetof(settings_t, field_of_view_degrees), FIELD_NUMBER,
     FIELD_OF_VIEW_LOWEST, FIELD_OF_VIEW_HIGHEST},
    {"inverted_look", offsetof(settings_t, inverted_look), FIELD_SWITCH, 0, 0},
    {"head_bob", offsetof(settings_t, head_bob), FIELD_SWITCH, 0, 0},
    {"four_colours", offsetof(settings_t, four_colour_deck), FIELD_SWITCH, 0, 0},
    {"full_screen", offsetof(settings_t, full_screen), FIELD_SWITCH, 0, 0},
    {"gun_games", offsetof(settings_t, gun_games), FIELD_SWITCH, 0, 0},
    {"reduced_flashing", offsetof(settings_t, reduced_flashing), FIELD_SWITCH, 0, 0},
    {"reduced_motion", offsetof(settings_t, reduced_motion), FIELD_SWITCH, 0, 0},
    {"frame_cap", offsetof(settings_t, frame_cap), FIELD_LIMIT, FRAME_CAP_LOWEST,
     FRAME_CAP_HIGHEST},
};

// Rows of synonyms, in the order of the values. The first row is the one written.
static const char *const SWITCH_WORDS[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
static const char *const LANGUAGE_WORDS[] = {"system", "ru", "en", "auto", "russian", "english"};

static bool is_numeric(const field_t *field)
{
    return field->kind == FIELD_NUMBER || field->kind == FIELD_LIMIT;
}

static int field_value(const settings_t *settings, const field_t *field)
{
    const void *place = (const char *)settings + field->offset;
    if (field->kind == FIELD_LANGUAGE) {
        return (int)settings->language;
    }
    return field->kind == FIELD_SWITCH ? *(const bool *)place : *(const int *)place;
}

static void describe_values(const field_t *field, char hint[HINT_CAPACITY])
{
    text_builder_t builder = text_builder_over(hint, HINT_CAPACITY);
    if (is_numeric(field)) {
        text_builder_add(&builder, "%sa whole number from %d to %d",
                         field->kind == FIELD_LIMIT ? "off or " : "", field->lowest,
                         field->highest);
    } else {
        text_builder_add(&builder, "%s",
                         field->kind == FIELD_SWITCH ? "on or off" : "system, ru or en");
    }
}

static int find_word(const char *const *words, int count, const char *word)
{
    for (int index = 0; index < count; index++) {
        if (utf8_equal_ignoring_case(words[index], word)) {
            return index;
        }
    }
    return -1;
}

static bool read_value(settings_t *settings, const field_t *field, const char *word)
{
    void *place = (char *)settings + field->offset;
    if (field->kind == FIELD_LIMIT &&
        find_word(SWITCH_WORDS, COUNT_OF(SWITCH_WORDS), word) % 2 == 0) {
        *(int *)place = 0;
        return true;
    }
    if (is_numeric(field)) {
        int64_t thousandths = 0;
        bool is_valid = text_to_thousandths(word, &thousandths) && thousandths % 1000 == 0 &&
                        thousandths / 1000 >= field->lowest && thousandths / 1000 <= field->highest;
        if (is_valid) {
            *(int *)place = (int)(thousandths / 1000);
        }
        return is_valid;
    }
    int index = field->kind == FIELD_SWITCH
                    ? find_word(SWITCH_WORDS, COUNT_OF(SWITCH_WORDS), word)
                    : find_word(LANGUAGE_WORDS, COUNT_OF(LANGUAGE_WORDS), word);
    if (index >= 0 && field->kind == FIELD_SWITCH) {
        *(bool *)place = index % 2;
    } else if (index >= 0) {
        settings->language = (language_choice_t)(index % LANGUAGE_CHOICE_COUNT);
    }
    return index >= 0;
}

static action_t find_action(const char *name)
{
    int action = 0;
    for (; action < ACTION_COUNT; action++) {
        char known[NAME_CAPACITY] = KEY_PREFIX;
        utf8_append(known, sizeof known, settings_action_name((action_t)action));
        if (utf8_equal_ignoring_case(known, name)) {
            break;
        }
    }
    return (action_t)action;
}

typedef struct {
    settings_t *settings;
    text_builder_t unknown_lines;
    bool is_bound[ACTION_COUNT]; // By an earlier line, whose key a later one may not take.
} reader_t;

static bool read_binding(reader_t *reader, action_t action, const char *word, problem_t *problem)
{
    scan_code_t key = key_from_name(word);
    for (int other = 0; other < ACTION_COUNT; other++) {
        if (other != (int)action && reader->is_bound[other] &&
            reader->settings->keys[other] == key) {
            return problem_set(problem, "\"%s\" is already " KEY_PREFIX "%s", word,
                               settings_action_name((action_t)other));
        }
    }
    if (!settings_bind(reader->settings, action, key)) {
        return problem_set(problem, "\"%.40s\" is not a key that can be bound", word);
    }
    reader->is_bound[action] = true;
    return true;
}

static char *unquote(char *value)
{
    size_t size = strlen(value);
    if (size >= 2 && (value[0] == '"' || value[0] == '\'') && value[size - 1] == value[0]) {
        value[size - 1] = '\0';
        value++;
    }
    return value;
}

static bool read_line(reader_t *reader, char *line, problem_t *problem)
{
    char *name = NULL;
    char *value = NULL;
    if (!text_split_pair(text_strip_comment(line), &name, &value)) {
        return problem_set(problem, "expected `setting = value`");
    }
    value = unquote(value);
    for (const field_t *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
        if (utf8_equal_ignoring_case(field->name, name)) {
            char hint[HINT_CAPACITY];
            describe_values(field, hint);
            return read_value(reader->settings, field, value) ||
                   problem_set(problem, "%s must be %s, not \"%.40s\"", field->name, hint, value);
        }
    }
    action_t action = find_action(name);
    if (action != ACTION_COUNT) {
        return read_binding(reader, action, value, problem);
    }
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")] == '\0') {
        text_builder_add(&reader->unknown_lines, "%s = %s\n", name, value);
    }
    return problem_set(problem, "there is no setting \"%.40s\"", name);
}

bool settings_file_decode(settings_file_t *file, bytes_t contents, const char *path,
                          reporter_t reporter)
{
    file->settings = settings_default();
    reader_t reader = {
        .settings = &file->settings,
        .unknown_lines = text_builder_over(file->unknown_lines, sizeof file->unknown_lines),
    };
    arena_t arena = {0};
    text_file_t text;
    problem_t problem;
    // Names and values are ASCII. Stray bytes in a comment do no harm, and others fail their line.
    bool is_text = text_file_open(&text, contents, &arena, &problem);
    int taken = 0;
    int refused = 0;
    for (char *line = text_file_next_line(&text); line; line = text_file_next_line(&text)) {
        if (read_line(&reader, line, &problem)) {
            taken++;
        } else if (refused++ < MOST_REPORTS) {
            problem.line = text.line;
            report_trouble(reporter, TROUBLE_SETTINGS_UNREADABLE, path, &problem);
        }
    }
    arena_release(&arena);
    if (contents.size == 0) {
        problem_set(&problem, "the file is empty");
        report_trouble(reporter, TROUBLE_SETTINGS_UNREADABLE, path, &problem);
    }
    return contents.size > 0 && (is_text || taken > 0);
}

bytes_t settings_file_encode(const settings_file_t *file, char buffer[SETTINGS_TEXT_CAPACITY])
{
    text_builder_t text = text_builder_over(buffer, SETTINGS_TEXT_CAPACITY);
    text_builder_add(&text, "# KAZIK settings. Edit them while the game is closed.\n\n");
    for (const field_t *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
        int value = field_value(&file->settings, field);
        char hint[HINT_CAPACITY];
        describe_values(field, hint);
        if (field->kind == FIELD_NUMBER || (field->kind == FIELD_LIMIT && value != 0)) {
            text_builder_add(&text, "%-16s = %-6d  # %s\n", field->name, value, hint);
        } else {
            const char *const *words =
                field->kind == FIELD_LANGUAGE ? LANGUAGE_WORDS : SWITCH_WORDS;
            text_builder_add(&text, "%-16s = %-6s  # %s\n", field->name, words[value], hint);
        }
    }
    text_builder_add(&text, "\n# Keys go by their place on a US keyboard, whatever the layout.\n");
    for (int action = 0; action < ACTION_COUNT; action++) {
        text_builder_add(&text, KEY_PREFIX "%-12s = %s\n", settings_action_name((action_t)action),
                         key_name(file->settings.keys[action]));
    }
    text_builder_add(&text, "%s", file->unknown_lines);
    return text_builder_bytes(&text);
}

bool settings_equal(const settings_t *a, const settings_t *b)
{
    for (const field_t *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
        if (field_value(a, field) != field_value(b, field)) {
            return false;
        }
    }
    return memcmp(a->keys, b->keys, sizeof a->keys) == 0;
}
