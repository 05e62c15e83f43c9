// Where the lanes and their fittings are. tools/art/bowling/geometry.py builds them there.
#ifndef SCENES_BOWLING_ALLEY_H
#define SCENES_BOWLING_ALLEY_H
#include "base/vector.h"

enum { ALLEY_LANES = 8 }; // Indexed from 0, west to east; the signs count from 1.

#define ALLEY_FOUL_LINE MILLIMETRES(35000) // The house's y.
#define ALLEY_FIRST_PAIR MILLIMETRES(4550)
#define ALLEY_PAIR_PITCH MILLIMETRES(4300)
#define ALLEY_LANE_OFFSET MILLIMETRES(1050)

// The rest is measured from the middle of a lane's foul line, or for a return its pair's.
#define ALLEY_MASK_Z MILLIMETRES(17600)
#define RETURN_MOUTH_Z MILLIMETRES(-2050)
#define RETURN_TRAY_Z MILLIMETRES(-3270) // Where a ball comes to rest.
#define RETURN_TRACK_X MILLIMETRES(-150)
#define RETURN_RACK_X MILLIMETRES(150)
#define RETURN_BALL_HEIGHT MILLIMETRES(560)

// How far east of a lane its return stands.
static inline fixed_t alley_return_offset(int lane)
{
    return lane % 2 ? -ALLEY_LANE_OFFSET : ALLEY_LANE_OFFSET;
}

// The house's x.
static inline fixed_t alley_lane_x(int lane)
{
    return ALLEY_FIRST_PAIR + lane / 2 * ALLEY_PAIR_PITCH - alley_return_offset(lane);
}
#endif
