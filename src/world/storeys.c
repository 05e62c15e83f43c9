// Reads heights and the seam off the plan.
#include "world/storeys.h"

#include <stdlib.h>

// Each crossing is this far beyond the seam, so that standing on it does not flicker.
#define SEAM_SLACK FIXED_FROM_THOUSANDTHS(100)
#define WELL_OVER_SEAM FIXED_FROM_THOUSANDTHS(700)

static const plan_steps_t *steps_under(const plan_t *plan, point_t feet)
{
    for (const plan_steps_t *steps = plan->steps; steps < plan->steps + plan->steps_count;
         steps++) {
        if (feet.x >= steps->area.west && feet.x < steps->area.east &&
            feet.y >= steps->area.south && feet.y < steps->area.north) {
            return steps;
        }
    }
    return NULL;
}

fixed_t storeys_floor(const plan_t *plan, point_t feet)
{
    const plan_steps_t *steps = steps_under(plan, feet);
    if (!steps) {
        const plan_cell_t *cell = plan_open_cell_at(plan, feet.x, feet.y);
        return cell ? cell->floor : 0;
    }
    if (steps->count == 0) {
        return steps->west_height;
    }
    // A flight's highest tread is level with the landing that it leads to.
    fixed_t rise = steps->east_height - steps->west_height;
    int64_t tread =
        (int64_t)(feet.x - steps->area.west) * steps->count / (steps->area.east - steps->area.west);
    return steps->west_height + (fixed_t)((tread + (rise > 0)) * rise / steps->count);
}

bool storeys_is_on_flight(const plan_t *plan, point_t feet)
{
    const plan_steps_t *steps = steps_under(plan, feet);
    return steps && steps->count > 0;
}

bool storeys_is_upstairs(const plan_t *plan, point_t feet)
{
    const plan_cell_t *cell = plan_open_cell_at(plan, feet.x, feet.y);
    return cell && cell->room->is_apart;
}

// The seam on the storey of these feet, and which way along x leads over it.
static point_t seam_for(const plan_t *plan, point_t feet, int *way)
{
    const plan_seam_t *seam = &plan->seam;
    *way = storeys_is_upstairs(plan, feet) ? -1 : 1;
    return *way > 0 ? (point_t){seam->x, seam->y}
                    : (point_t){seam->x + seam->east, seam->y + seam->north};
}

point_t storeys_crossing(const plan_t *plan, point_t feet)
{
    int way;
    point_t seam = seam_for(plan, feet, &way);
    point_t shift = {plan->seam.east * way, plan->seam.north * way};
    bool is_over = abs(feet.y - seam.y) < FIXED_ONE / 2 && (feet.x - seam.x) * way > SEAM_SLACK &&
                   plan_open_cell_at(plan, feet.x + shift.x, feet.y + shift.y);
    return is_over ? shift : (point_t){0, 0};
}

point_t storeys_make_for(const plan_t *plan, point_t feet, point_t goal)
{
    if (storeys_is_upstairs(plan, feet) == storeys_is_upstairs(plan, goal)) {
        return goal;
    }
    int way;
    point_t seam = seam_for(plan, feet, &way);
    return (point_t){seam.x + way * WELL_OVER_SEAM, seam.y};
}
