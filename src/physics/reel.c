// A reel's speed is a trapezium in time; its position is the area covered so far.
#include "physics/reel.h"

enum { RUN_UP_MS = 160, STOPS_PER_SECOND = 26, MS_PER_SECOND = 1000 };
// The brake leaves one part in this many of the speed, which the catch then takes at a blow.
enum { CATCH_SHARE = 8 };

// In milliseconds at full speed, as 16.16.
static int64_t area_covered(const reel_path_t *path, int elapsed_ms)
{
    int64_t rising = min_int(elapsed_ms, RUN_UP_MS);
    int64_t braking = max_int(elapsed_ms - (path->duration_ms - path->braking_ms), 0);
    int64_t lost_to_brake =
        braking * braking * FIXED_ONE * (CATCH_SHARE - 1) / CATCH_SHARE / path->braking_ms / 2;
    return rising * rising * FIXED_ONE / RUN_UP_MS / 2 + (elapsed_ms - rising) * FIXED_ONE -
           lost_to_brake;
}

reel_path_t reel_plan(int from, int to, int strip_length, int duration_ms, int braking_ms)
{
    reel_path_t path = {from, (to - from + strip_length) % strip_length, duration_ms, braking_ms};
    int usual =
        (int)(area_covered(&path, duration_ms) / FIXED_ONE) * STOPS_PER_SECOND / MS_PER_SECOND;
    int turns = (usual - path.distance + strip_length / 2) / strip_length;
    int fewest_turns = path.distance < strip_length / 2;
    path.distance += max_int(turns, fewest_turns) * strip_length;
    return path;
}

fixed_t reel_position(const reel_path_t *path, int elapsed_ms)
{
    if (elapsed_ms >= path->duration_ms) {
        return (path->from + path->distance) * FIXED_ONE;
    }
    int64_t covered = area_covered(path, max_int(elapsed_ms, 0)) * path->distance * FIXED_ONE;
    return path->from * FIXED_ONE + (fixed_t)(covered / area_covered(path, path->duration_ms));
}
