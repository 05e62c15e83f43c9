// Cuts lines into fields and says which line is wrong.
#include "assets/fields.h"

#include "base/text_file.h"
#include "base/utf8.h"

enum { LARGEST_THOUSANDTHS = 360 * 1000 };

bool fields_are_left(const fields_t *fields)
{
    return !fields->is_malformed && *fields->rest != '\0';
}

const char *fields_word(fields_t *fields)
{
    const char *word = text_next_word(&fields->rest);
    fields->is_malformed |= word == NULL;
    return word ? word : "";
}

int fields_integer(fields_t *fields, int lowest, int highest)
{
    int64_t value = 0;
    if (!text_to_integer(fields_word(fields), &value) || value < lowest || value > highest) {
        fields->is_malformed = true;
        return lowest;
    }
    return (int)value;
}

fixed_t fields_number(fields_t *fields)
{
    int64_t thousandths = 0;
    if (!text_to_thousandths(fields_word(fields), &thousandths) ||
        thousandths < -LARGEST_THOUSANDTHS || thousandths > LARGEST_THOUSANDTHS) {
        fields->is_malformed = true;
        return 0;
    }
    return FIXED_FROM_THOUSANDTHS(thousandths);
}

angle_t fields_angle(fields_t *fields)
{
    return (angle_t)(fields_number(fields) / 360); // A turn and FIXED_ONE are both 65536.
}

static bool read_line(char *line, const line_kind_t *kinds, int kind_count, void *target,
                      problem_t *problem)
{
    fields_t fields = {text_strip_comment(line), false};
    const char *keyword = fields_word(&fields);
    for (const line_kind_t *kind = kinds; kind < kinds + kind_count; kind++) {
        if (!kind->keyword) {
            return true;
        }
        if (utf8_equal_ignoring_case(keyword, kind->keyword)) {
            bool is_sound = kind->read(target, &fields, problem);
            if (fields.is_malformed || (is_sound && fields_are_left(&fields))) {
                return problem_set(problem, "expected `%s %s`", kind->keyword, kind->form);
            }
            return is_sound;
        }
    }
    return problem_set(problem, "unknown kind of line `%s`", keyword);
}

bool fields_read_file(bytes_t contents, const line_kind_t *kinds, int kind_count, void *target,
                      arena_t *arena, problem_t *problem)
{
    text_file_t file;
    if (!text_file_open(&file, contents, arena, problem)) {
        return false;
    }
    for (char *line = text_file_next_line(&file); line; line = text_file_next_line(&file)) {
        if (!read_line(line, kinds, kind_count, target, problem)) {
            problem->line = file.line;
            return false;
        }
    }
    return true;
}
