// All in integers, since controls follow the things that move.
#include "scenes/fortune/mover.h"

#include "base/input.h"

void mover_put(mover_t *mover, attitude_t attitude)
{
    *mover = (mover_t){attitude, attitude, 1, 1, 0};
}

void mover_send(mover_t *mover, attitude_t to, int delay_ms, int duration_ms, fixed_t hop)
{
    *mover = (mover_t){mover_attitude(mover), to, -delay_ms, duration_ms, hop};
}

void mover_tick(mover_t *mover)
{
    mover->ms = min_int(mover->ms + TICK_MS, mover->duration_ms);
}

fixed_t mover_progress(const mover_t *mover)
{
    return fixed_smoothstep(mover->ms, max_int(mover->duration_ms, 1));
}

attitude_t mover_attitude(const mover_t *mover)
{
    const attitude_t *from = &mover->from;
    const attitude_t *to = &mover->to;
    fixed_t share = mover_progress(mover);
    attitude_t now = {vector_between(from->at, to->at, share),
                      from->spin + fixed_mul(to->spin - from->spin, share),
                      from->lean + fixed_mul(to->lean - from->lean, share),
                      from->yaw + fixed_mul(to->yaw - from->yaw, share),
                      from->size + fixed_mul(to->size - from->size, share)};
    now.at.y += fixed_mul(mover->hop, 4 * fixed_mul(share, FIXED_ONE - share));
    return now;
}

prop_t *attitude_dress(attitude_t attitude, prop_list_t *props, const mesh_t *model)
{
    prop_t *prop = props_add(props, model, attitude.at);
    float size = fixed_to_float(attitude.size);
    prop_scale(prop, size, size, size);
    prop_turn(prop, AXIS_Y, (angle_t)attitude.spin);
    prop_turn(prop, AXIS_X, (angle_t)attitude.lean);
    prop_turn(prop, AXIS_Y, (angle_t)attitude.yaw);
    return prop;
}
