// Prefers what is near and straight ahead.
#include "ui/steps.h"

#include <stdlib.h>

enum { ASIDE_WEIGHT = 2 };

int control_step_cost(rect_t from, rect_t to, scan_code_t arrow)
{
    int right = (to.x + to.width / 2) - (from.x + from.width / 2);
    int down = (to.y + to.height / 2) - (from.y + from.height / 2);
    bool is_sideways = arrow == KEY_LEFT || arrow == KEY_RIGHT;
    int ahead = (is_sideways ? right : down) * (arrow == KEY_LEFT || arrow == KEY_UP ? -1 : 1);
    int aside = abs(is_sideways ? down : right);
    int gap = max_int(aside - (is_sideways ? to.height : to.width) / 2, 0);
    // What lies more across the arrow than along it is the last resort.
    int penalty = gap > ahead ? SCREEN_WIDTH : 0;
    return ahead > 0 ? ahead + ASIDE_WEIGHT * gap + aside / 2 + penalty : INT32_MAX;
}
