// Turns a script's text into commands, checking every word before anything runs.
#include "app/commands.h"

#include "app/catalogue.h"
#include "app/troubles.h"
#include "base/calendar.h"
#include "base/key_names.h"
#include "base/text_file.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_WAIT_MS = 24 * 60 * 60 * 1000, MOST_REPEATS = 1000000, FARTHEST = 1000000 };
enum { PARAMETERS_CAPACITY = 32, MOST_REPORTS = 20 };

typedef struct {
    command_t *command;
    int number_count;
    int lowest, highest; // For the word being parsed, if it is a number.
    problem_t *problem;
} parser_t;

typedef struct {
    const char *name;
    bool (*parse)(parser_t *parser, const char *word);
    int lowest, highest;
    bool takes_rest; // Of the line, spaces included.
} parameter_t;

static bool keep_number(parser_t *parser, int number)
{
    parser->command->numbers[parser->number_count++] = number;
    return true;
}

static bool parse_number(parser_t *parser, const char *word)
{
    int64_t number = 0;
    if (text_to_integer(word, &number) && number >= parser->lowest && number <= parser->highest) {
        return keep_number(parser, (int)number);
    }
    return problem_set(parser->problem, "%s needs a whole number from %d to %d, not \"%.60s\"",
                       parser->command->kind->name, parser->lowest, parser->highest, word);
}

static bool parse_decimal(parser_t *parser, const char *word)
{
    int64_t thousandths = 0;
    if (text_to_thousandths(word, &thousandths) && thousandths >= parser->lowest * INT64_C(1000) &&
        thousandths <= parser->highest * INT64_C(1000)) {
        return keep_number(parser, FIXED_FROM_THOUSANDTHS(thousandths));
    }
    return problem_set(parser->problem, "%s needs a number from %d to %d, not \"%.60s\"",
                       parser->command->kind->name, parser->lowest, parser->highest, word);
}

static bool parse_key(parser_t *parser, const char *word)
{
    scan_code_t key = key_from_name(word);
    return key != KEY_NONE ? keep_number(parser, key)
                           : problem_set(parser->problem,
                                         "unknown key \"%.60s\"; keys go by their US names", word);
}

static bool parse_button(parser_t *parser, const char *word)
{
    pad_button_t button = pad_button_named(word);
    return button != PAD_BUTTON_COUNT ? keep_number(parser, (int)button)
                                      : problem_set(parser->problem,
                                                    "unknown button \"%.60s\"; use a b x y lb rb "
                                                    "lt rt ls rs start back up down left right",
                                                    word);
}

static bool parse_side(parser_t *parser, const char *word)
{
    bool is_right = utf8_equal_ignoring_case(word, "right");
    return is_right || utf8_equal_ignoring_case(word, "left")
               ? keep_number(parser, is_right)
               : problem_set(parser->problem, "expected left or right, not \"%.60s\"", word);
}

static bool parse_switch(parser_t *parser, const char *word)
{
    bool is_on = utf8_equal_ignoring_case(word, "on");
    return is_on || utf8_equal_ignoring_case(word, "off")
               ? keep_number(parser, is_on)
               : problem_set(parser->problem, "expected on or off, not \"%.60s\"", word);
}

static bool parse_operator(parser_t *parser, const char *word)
{
    // Each stands at the set of comparison_t that satisfies it.
    static const char *const OPERATORS[] = {"", "<", "==", "<=", ">", "!=", ">="};
    parser->command->operator_word = word;
    for (int accepted = 1; accepted < COUNT_OF(OPERATORS); accepted++) {
        if (strcmp(word, OPERATORS[accepted]) == 0) {
            return keep_number(parser, accepted);
        }
    }
    return problem_set(parser->problem, "unknown operator \"%.60s\"; use == != < <= > >=", word);
}

static bool parse_text(parser_t *parser, const char *word)
{
    parser->command->text = word;
    return true;
}

static bool parse_expected(parser_t *parser, const char *word)
{
    parser->command->expected = word;
    return true;
}

static bool parse_profile_name(parser_t *parser, const char *word)
{
    return profile_check_name(word, parser->problem) && parse_text(parser, word);
}

static bool parse_place(parser_t *parser, const char *word)
{
    const catalogue_row_t *row = catalogue_find(word);
    parser->command->text = row ? row->place.id : NULL;
    return row || problem_set(parser->problem, "unknown place \"%.60s\"; --list shows them", word);
}

static bool parse_tally(parser_t *parser, const char *word)
{
    return strlen(word) < JOURNAL_NAME_CAPACITY
               ? parse_text(parser, word)
               : problem_set(parser->problem, "a tally's name has at most %d bytes",
                             JOURNAL_NAME_CAPACITY - 1);
}

static bool parse_date(parser_t *parser, const char *word)
{
    static const char SHAPE[] = "0000-00-00";
    bool has_shape = strlen(word) == strlen(SHAPE);
    for (int index = 0; has_shape && word[index]; index++) {
        has_shape =
            SHAPE[index] == '-' ? word[index] == '-' : word[index] >= '0' && word[index] <= '9';
    }
    date_t date = {0, 0, 0};
    if (has_shape) {
        char *rest = NULL;
        date.year = (int)strtol(word, &rest, 10);
        date.month = (int)strtol(rest + 1, &rest, 10);
        date.day = (int)strtol(rest + 1, NULL, 10);
    }
    return calendar_is_valid(date)
               ? keep_number(parser, calendar_day(date))
               : problem_set(parser->problem, "expected a date such as 1998-08-14, not \"%.60s\"",
                             word);
}

static bool parse_picture_file(parser_t *parser, const char *word)
{
    const char *extension = strrchr(word, '.');
    if (!extension || !utf8_equal_ignoring_case(extension, ".png")) {
        return problem_set(parser->problem, "the file's name must end in .png: \"%.60s\"", word);
    }
    return parse_text(parser, word);
}

static const parameter_t PARAMETERS[] = {
    {"MS", parse_number, 0, LONGEST_WAIT_MS, false},
    {"FRAME_MS", parse_number, 1, 60000, false},
    {"N", parse_number, 0, MOST_REPEATS, false},
    {"X", parse_number, -FARTHEST, FARTHEST, false},
    {"Y", parse_number, -FARTHEST, FARTHEST, false},
    {"DX", parse_number, -FARTHEST, FARTHEST, false},
    {"DY", parse_number, -FARTHEST, FARTHEST, false},
    {"NOTCHES", parse_number, -1000, 1000, false},
    {"CHIPS", parse_number, 0, BANK_CAP, false},
    {"COUNT", parse_number, 0, BANK_CAP, false},
    {"EAST", parse_decimal, 0, PLAN_LARGEST_SIDE, false},
    {"NORTH", parse_decimal, 0, PLAN_LARGEST_SIDE, false},
    {"HEADING", parse_number, -360, 360, false},
    {"ACROSS", parse_number, -STICK_FULL, STICK_FULL, false},
    {"DOWN", parse_number, -STICK_FULL, STICK_FULL, false},
    {"BUTTON", .parse = parse_button},
    {"left|right", .parse = parse_side},
    {"KEY", .parse = parse_key},
    {"on|off", .parse = parse_switch},
    {"OP", .parse = parse_operator},
    {"TALLY", .parse = parse_tally},
    {"DATE", .parse = parse_date},
    {"ID", .parse = parse_text},
    {"VALUE", .parse = parse_text},
    {"PLACE", .parse = parse_place},
    {"TEXT", .parse = parse_text, .takes_rest = true},
    {"NAME", .parse = parse_profile_name, .takes_rest = true},
    {"EXPECTED", .parse = parse_expected, .takes_rest = true},
    {"FILE.png", .parse = parse_picture_file, .takes_rest = true},
};

static const parameter_t *find_parameter(const char *name)
{
    const parameter_t *parameter = PARAMETERS;
    while (strcmp(parameter->name, name) != 0) { // The table of commands names no others.
        parameter++;
    }
    return parameter;
}

static bool explain_usage(const command_kind_t *kind, const char *fault, problem_t *problem)
{
    return problem_set(problem, "%s; write `%s%s%s`", fault, kind->name,
                       kind->parameters[0] ? " " : "", kind->parameters);
}

static bool parse_command(command_t *command, char *line, problem_t *problem)
{
    const char *name = text_next_word(&line);
    const command_kind_t *kind = command->kind = command_kind_find(name);
    if (!kind) {
        return problem_set(problem, "unknown command \"%.60s\"", name);
    }
    char buffer[PARAMETERS_CAPACITY];
    char *wanted = buffer;
    utf8_copy(buffer, sizeof buffer, kind->parameters);
    parser_t parser = {.command = command, .problem = problem};
    while (*wanted) {
        const parameter_t *parameter = find_parameter(text_next_word(&wanted));
        if (!*line) {
            return explain_usage(kind, "too few words", problem);
        }
        parser.lowest = parameter->lowest;
        parser.highest = parameter->highest;
        if (parameter->takes_rest) {
            return parameter->parse(&parser, line);
        }
        if (!parameter->parse(&parser, text_next_word(&line))) {
            return false;
        }
    }
    return !*line || explain_usage(kind, "too many words", problem);
}

script_t *script_parse(const char *name, bytes_t contents, arena_t *arena)
{
    script_t *script = ARENA_NEW(arena, script_t, 1);
    script->name = name;
    script->arena = arena;
    text_file_t file;
    if (!text_file_open(&file, contents, arena, &script->problem)) {
        print_problem(name, &script->problem);
        return NULL;
    }
    const command_t **end = &script->command;
    int reports = 0;
    for (char *line = text_file_next_line(&file); line && reports < MOST_REPORTS;
         line = text_file_next_line(&file)) {
        command_t *command = ARENA_NEW(arena, command_t, 1);
        command->line = file.line;
        if (!parse_command(command, text_strip_comment(line), &script->problem)) {
            script->problem.line = file.line;
            print_problem(name, &script->problem);
            reports++;
        }
        *end = command;
        end = &command->next;
    }
    return reports == 0 ? script : NULL;
}
