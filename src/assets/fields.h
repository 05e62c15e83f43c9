// Reads text files in which each line is a keyword and its fields.
#ifndef ASSETS_FIELDS_H
#define ASSETS_FIELDS_H
#include "base/arena.h"
#include "base/fixed.h"
#include "base/problem.h"

// The rest of a line. A failed read is remembered, so a line is read whole and judged once.
typedef struct {
    char *rest;
    bool is_malformed;
} fields_t;

bool fields_are_left(const fields_t *fields);
const char *fields_word(fields_t *fields);
int fields_integer(fields_t *fields, int lowest, int highest);
fixed_t fields_number(fields_t *fields); // A decimal from -360 to 360.
angle_t fields_angle(fields_t *fields);  // In degrees.

typedef struct {
    const char *keyword; // NULL stands for any keyword, and its line is skipped.
    const char *form;    // The fields, as shown to whoever gets them wrong.
    bool (*read)(void *target, fields_t *fields, problem_t *problem);
} line_kind_t;

// Hands each line to the reader of its kind. Words stay valid as long as the arena.
bool fields_read_file(bytes_t contents, const line_kind_t *kinds, int kind_count, void *target,
                      arena_t *arena, problem_t *problem);
#endif
