// Reads a ticket's layout, refusing any box that would lead outside a picture or a mask.
#include "scenes/scratch/layout.h"

#include <stdlib.h>
#include <string.h>

#include "assets/fields.h"
#include "physics/foil.h"

enum { SIZE_LIMIT = 16 * 1024, WIDEST_DIGIT = 100, INK_DIGITS = 6 };

typedef struct {
    ticket_layout_t *layout;
    const ticket_bounds_t *bounds;
} reading_t;

static bool read_ink(fields_t *fields, uint32_t *ink, problem_t *problem)
{
    const char *word = fields_word(fields);
    *ink = (uint32_t)strtoul(word, NULL, 16);
    return (strlen(word) == INK_DIGITS && strspn(word, "0123456789abcdefABCDEF") == INK_DIGITS) ||
           problem_set(problem, "`%s` is not a colour of six hex digits", word);
}

static bool read_box(const reading_t *reading, fields_t *fields, rect_t *box, problem_t *problem)
{
    const animation_t *paper = reading->bounds->paper;
    box->x = fields_integer(fields, 0, ANM1_LARGEST_SIDE);
    box->y = fields_integer(fields, 0, ANM1_LARGEST_SIDE);
    box->width = fields_integer(fields, 1, ANM1_LARGEST_SIDE);
    box->height = fields_integer(fields, 1, ANM1_LARGEST_SIDE);
    return (box->x + box->width <= paper->width && box->y + box->height <= paper->height) ||
           problem_set(problem, "the box reaches outside the picture's %d by %d pixels",
                       paper->width, paper->height);
}

static bool read_paper(void *target, fields_t *fields, problem_t *problem)
{
    const reading_t *reading = target;
    return read_box(reading, fields, &reading->layout->paper, problem);
}

static bool read_imprint(const reading_t *reading, fields_t *fields, imprint_t *imprint,
                         problem_t *problem)
{
    return read_box(reading, fields, &imprint->box, problem) &&
           read_ink(fields, &imprint->ink, problem);
}

static bool read_price(void *target, fields_t *fields, problem_t *problem)
{
    const reading_t *reading = target;
    return read_imprint(reading, fields, &reading->layout->price, problem);
}

static bool read_serial(void *target, fields_t *fields, problem_t *problem)
{
    const reading_t *reading = target;
    return read_imprint(reading, fields, &reading->layout->serial, problem);
}

static bool read_note(void *target, fields_t *fields, problem_t *problem)
{
    const reading_t *reading = target;
    return read_imprint(reading, fields, &reading->layout->note, problem);
}

static bool read_digits(void *target, fields_t *fields, problem_t *problem)
{
    const reading_t *reading = target;
    reading->layout->digit_advance = fields_integer(fields, 1, WIDEST_DIGIT);
    return read_ink(fields, &reading->layout->amount_ink, problem);
}

static bool read_field(void *target, fields_t *fields, problem_t *problem)
{
    const reading_t *reading = target;
    ticket_layout_t *layout = reading->layout;
    const animation_t *foil = reading->bounds->foil;
    if (layout->field_count == reading->bounds->field_count) {
        return problem_set(problem, "this ticket has only %d fields", layout->field_count);
    }
    rect_t *box = &layout->fields[layout->field_count++];
    return read_box(reading, fields, box, problem) &&
           ((box->width <= foil->width && box->height <= foil->height) ||
            problem_set(problem, "the field is larger than its foil's %d by %d pixels", foil->width,
                        foil->height));
}

static bool check_whole(const ticket_layout_t *layout, const ticket_bounds_t *bounds,
                        problem_t *problem)
{
    if (layout->paper.width == 0) {
        return problem_set(problem, "there is no `paper` line");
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
    static const line_kind_t kinds[] = {
        {"paper", "X Y WIDTH HEIGHT", read_paper},
        {"price", "X Y WIDTH HEIGHT INK", read_price},
        {"serial", "X Y WIDTH HEIGHT INK", read_serial},
        {"note", "X Y WIDTH HEIGHT INK", read_note},
        {"digits", "ADVANCE INK", read_digits},
        {"field", "X Y WIDTH HEIGHT", read_field},
    };
    reading_t reading = {ARENA_NEW(arena, ticket_layout_t, 1), context};
    bool is_valid = fields_read_file(contents, kinds, COUNT_OF(kinds), &reading, arena, problem) &&
                    check_whole(reading.layout, context, problem);
    return is_valid ? reading.layout : NULL;
}

const asset_format_t ticket_layout_format = {.size_limit = SIZE_LIMIT, .parse = parse_layout};
