// Reads traffic.txt and follows its routes.
#include "world/street_traffic.h"

#include "assets/fields.h"
#include "assets/figure_sheet.h"

#define CAR_HALF_WIDTH FIXED_FROM_THOUSANDTHS(850)
#define CAR_HALF_LENGTH FIXED_FROM_THOUSANDTHS(2250)
#define WALKER_RADIUS FIXED_FROM_THOUSANDTHS(220)

static point_t next_point(fields_t *fields)
{
    point_t point;
    point.x = fields_number(fields);
    point.y = fields_number(fields);
    return point;
}

static fixed_t leg_length(const mover_t *mover, int leg)
{
    const point_t *ends = &mover->waypoints[leg];
    return fixed_length(ends[1].x - ends[0].x, ends[1].y - ends[0].y);
}

static mover_t *add_mover(traffic_t *traffic, mover_kind_t kind, fields_t *fields,
                          problem_t *problem)
{
    const char *name = fields_word(fields);
    if (traffic->count == MOST_MOVERS) {
        problem_set(problem, "more than %d cars and walkers", MOST_MOVERS);
        return NULL;
    }
    if (!figure_name_is_valid(name)) {
        problem_set(problem, "`%s` is not a name of pictures", name);
        return NULL;
    }
    mover_t *mover = &traffic->movers[traffic->count++];
    *mover = (mover_t){.kind = kind, .name = name};
    return mover;
}

static bool read_parked(void *traffic, fields_t *fields, problem_t *problem)
{
    mover_t *mover = add_mover(traffic, MOVER_PARKED, fields, problem);
    if (mover) {
        mover->waypoints[mover->waypoint_count++] = next_point(fields);
        mover->heading = fields_angle(fields);
    }
    return mover != NULL;
}

static bool read_route(mover_t *mover, fields_t *fields, problem_t *problem)
{
    if (!mover) {
        return false;
    }
    mover->speed = fields_number(fields);
    mover->head_start = fields_number(fields);
    mover->waypoints[mover->waypoint_count++] = next_point(fields);
    do {
        if (mover->waypoint_count == MOST_WAYPOINTS) {
            return problem_set(problem, "a route has at most %d points", MOST_WAYPOINTS);
        }
        mover->waypoints[mover->waypoint_count++] = next_point(fields);
        fixed_t length = leg_length(mover, mover->waypoint_count - 2);
        if (length == 0) {
            return problem_set(problem, "a route has the same point twice running");
        }
        mover->route_length += length;
    } while (fields_are_left(fields));
    return (mover->speed > 0 && mover->head_start >= 0) ||
           problem_set(problem, "the speed must be over 0 and the head start at least 0");
}

static bool read_drive(void *traffic, fields_t *fields, problem_t *problem)
{
    return read_route(add_mover(traffic, MOVER_DRIVING, fields, problem), fields, problem);
}

static bool read_walk(void *traffic, fields_t *fields, problem_t *problem)
{
    return read_route(add_mover(traffic, MOVER_WALKING, fields, problem), fields, problem);
}

traffic_t *traffic_parse(bytes_t contents, arena_t *arena, problem_t *problem)
{
    static const line_kind_t KINDS[] = {
        {"parked", "CAR X Y HEADING", read_parked},
        {"drive", "CAR SPEED HEAD_START X Y X Y...", read_drive},
        {"walk", "PERSON SPEED HEAD_START X Y X Y...", read_walk},
    };
    traffic_t *traffic = ARENA_NEW(arena, traffic_t, 1);
    return fields_read_file(contents, KINDS, COUNT_OF(KINDS), traffic, arena, problem) ? traffic
                                                                                       : NULL;
}

static void *parse_traffic(bytes_t contents, arena_t *arena, const void *context,
                           problem_t *problem)
{
    (void)context;
    return traffic_parse(contents, arena, problem);
}

const traffic_t *traffic_load(asset_store_t *store, const char *path)
{
    static const asset_format_t FORMAT = {TRAFFIC_SIZE_LIMIT, parse_traffic, NULL};
    return asset_load(store, path, &FORMAT, NULL);
}

fixed_t mover_distance(const mover_t *mover, int64_t time_ms)
{
    if (mover->kind == MOVER_PARKED) {
        return 0;
    }
    int64_t lap = (int64_t)mover->route_length * (mover->kind == MOVER_WALKING ? 2 : 1);
    return (fixed_t)((mover->head_start + mover->speed * time_ms / 1000) % lap);
}

pose_t mover_pose(const mover_t *mover, int64_t time_ms)
{
    if (mover->kind == MOVER_PARKED) {
        return (pose_t){mover->waypoints[0].x, mover->waypoints[0].y, mover->heading};
    }
    fixed_t along = mover_distance(mover, time_ms);
    bool is_returning = along > mover->route_length;
    along = is_returning ? 2 * mover->route_length - along : along;
    int leg = 0;
    for (; along > leg_length(mover, leg); leg++) {
        along -= leg_length(mover, leg);
    }
    const point_t *ends = &mover->waypoints[leg];
    int64_t length = leg_length(mover, leg);
    fixed_t east = ends[1].x - ends[0].x;
    fixed_t north = ends[1].y - ends[0].y;
    return (pose_t){ends[0].x + (fixed_t)((int64_t)east * along / length),
                    ends[0].y + (fixed_t)((int64_t)north * along / length),
                    (angle_t)(fixed_atan2(east, north) + (is_returning ? ANGLE_HALF : 0))};
}

solid_t mover_footprint(const mover_t *mover, int64_t time_ms)
{
    pose_t pose = mover_pose(mover, time_ms);
    if (mover->kind == MOVER_WALKING) {
        return (solid_t){pose.x, pose.y, 0, 0, WALKER_RADIUS, 0};
    }
    return (solid_t){pose.x, pose.y, CAR_HALF_WIDTH, CAR_HALF_LENGTH, 0, pose.heading};
}
