// Stepping with arrows between things that are scattered rather than set in rows.
#ifndef UI_STEPS_H
#define UI_STEPS_H
#include "base/input.h"

// Less for the likelier aim of the arrow. INT32_MAX if it does not point that way.
int control_step_cost(rect_t from, rect_t to, scan_code_t arrow);
#endif
