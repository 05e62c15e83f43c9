// Reads a ticket's layout, refusing any box that would lead outside a picture or a mask.
#include "scenes/scratch/layout.h"

#include <stdlib.h>
#include <string.h>

#include "base/text_file.h"
#include "physics/foil.h"

enum { SIZE_LIMIT = 16 * 1024, WIDEST_DIGIT = 100, INK_DIGITS = 6 };

// The rest of a line, and where to say what is wrong with it.
typedef struct {
    char *words;
    int line;
    const ticket_bounds_t *bounds;
    problem_t *problem;
} reading_t;

static bool read_number(reading_t *reading, int lowest, int highest, int *number)
{
    const char *word = text_next_word(&reading->words);
    int64_t value = 0;
    if (!word || !text_to_integer(word, &value) || value < lowest || value > highest) {
        return problem_set_at(reading->problem, reading->line,
                              "expected a number from %d to %d, found '%s'", lowest, highest,
                              word ? word : "");
    }
    *number = (int)value;
    return true;
}

static bool read_ink(reading_t *reading, uint32_t *ink)
{
    const char *word = text_next_word(&reading->words);
    if (!word || strlen(word) != INK_DIGITS ||
        strspn(word, "0123456789abcdefABCDEF") != INK_DIGITS) {
        return problem_set_at(reading->problem, reading->line,
                              "expected a colour of six hex digits, found '%s'", word ? word : "");
    }
    *ink = (uint32_t)strtoul(word, NULL, 16);
    return true;
}

// A box inside the paper's picture, and no larger than `largest`.
static bool read_box(reading_t *reading, const animation_t *largest, rect_t *box)
{
    const animation_t *paper = reading->bounds->paper;
    return read_number(reading, 0, paper->width - 1, &box->x) &&
           read_number(reading, 0, paper->height - 1, &box->y) &&
           read_number(reading, 1, min_int(largest->width, paper->width - box->x), &box->width) &&
           read_number(reading, 1, min_int(largest->height, paper->height - box->y), &box->height);
}

static bool read_imprint(reading_t *reading, imprint_t *imprint)
{
    return read_box(reading, reading->bounds->paper, &imprint->box) &&
           read_ink(reading, &imprint->ink);
}

static bool read_field(reading_t *reading, ticket_layout_t *layout)
{
    if (layout->field_count == reading->bounds->field_count) {
        return problem_set_at(reading->problem, reading->line, "this ticket has only %d fields",
                              layout->field_count);
    }
    return read_box(reading, reading->bounds->foil, &layout->fields[layout->field_count++]);
}

static bool read_entry(reading_t *reading, ticket_layout_t *layout)
{
    const char *word = text_next_word(&reading->words);
    if (strcmp(word, "paper") == 0) {
        return read_box(reading, reading->bounds->paper, &layout->paper);
    }
    if (strcmp(word, "price") == 0) {
        return read_imprint(reading, &layout->price);
    }
    if (strcmp(word, "serial") == 0) {
        return read_imprint(reading, &layout->serial);
    }
    if (strcmp(word, "note") == 0) {
        return read_imprint(reading, &layout->note);
    }
    if (strcmp(word, "digits") == 0) {
        return read_number(reading, 1, WIDEST_DIGIT, &layout->digit_advance) &&
               read_ink(reading, &layout->amount_ink);
    }
    if (strcmp(word, "field") == 0) {
        return read_field(reading, layout);
    }
    return problem_set_at(reading->problem, reading->line, "unknown entry '%s'", word);
}

static bool check_whole(const ticket_layout_t *layout, const ticket_bounds_t *bounds,
                        problem_t *problem)
{
    if (layout->paper.width == 0) {
        return problem_set(problem, "there is no 'paper' entry");
    }
    if (layout->field_count != bounds->field_count) {
        return problem_set(problem, "there are %d fields instead of %d", layout->field_count,
                           bounds->field_count);
    }
    int64_t cells = 0;
    for (int field = 0; field < layout->field_count; field++) {
        cells += (int64_t)layout->fields[field].width * layout->fields[field].height;
    }
    return cells <= FOIL_MOST_CELLS ||
           problem_set(problem, "the fields cover more than %d pixels", FOIL_MOST_CELLS);
}

static void *parse_layout(bytes_t contents, arena_t *arena, const void *context, problem_t *problem)
{
    text_file_t file;
    if (!text_file_open(&file, contents, arena, problem)) {
        return NULL;
    }
    ticket_layout_t *layout = ARENA_NEW(arena, ticket_layout_t, 1);
    for (char *line = text_file_next_line(&file); line; line = text_file_next_line(&file)) {
        reading_t reading = {text_strip_comment(line), file.line, context, problem};
        if (!read_entry(&reading, layout)) {
            return NULL;
        }
        const char *surplus = text_next_word(&reading.words);
        if (surplus) {
            problem_set_at(problem, file.line, "unexpected '%s' at the end of the line", surplus);
            return NULL;
        }
    }
    return check_whole(layout, context, problem) ? layout : NULL;
}

const asset_format_t ticket_layout_format = {.size_limit = SIZE_LIMIT, .parse = parse_layout};
