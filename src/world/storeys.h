// How high the floor is on the stairs, and the seam that joins the house to its roof.
#ifndef WORLD_STOREYS_H
#define WORLD_STOREYS_H
#include "world/collision.h"

// The height of the tread, the landing or the cell that is under a point.
fixed_t storeys_floor(const plan_t *plan, point_t feet);
bool storeys_is_on_flight(const plan_t *plan, point_t feet);
bool storeys_is_upstairs(const plan_t *plan, point_t feet);
// How far to move a body that has stepped over the seam; nothing for any other.
point_t storeys_crossing(const plan_t *plan, point_t feet);
// The goal, or if that is on the other storey, a point just over the seam.
point_t storeys_make_for(const plan_t *plan, point_t feet, point_t goal);
#endif
