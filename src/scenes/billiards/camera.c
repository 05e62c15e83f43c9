// The camera circles a point of the cloth: low behind the cue, standing back, or from above.
#include "scenes/billiards/billiards.h"

#include <stdlib.h>

enum { EASING_TICKS = 26 }; // Of each of two stages, which start and stop a move softly.
enum { DEGREES_PER_TURN = 360, LARGEST_NUDGE = 3 * AIM_DEGREE };
enum { UNDER_THE_LAMP = MILLIMETRES(1760) };
enum { STANDING_HEIGHT = MILLIMETRES(860), STANDING_BACK = MILLIMETRES(950) };

vector_t billiards_on_cloth(const billiards_t *game, pool_point_t point)
{
    enum { MILLIMETRES_PER_METRE = 1000 };
    return (vector_t){point.x / MILLIMETRES_PER_METRE, game->art.cloth_height,
                      point.y / MILLIMETRES_PER_METRE};
}

vector_t billiards_centre(const billiards_t *game, pool_point_t point)
{
    vector_t centre = billiards_on_cloth(game, point);
    centre.y += billiards_on_cloth(game, (pool_point_t){game->match.balls.table.ball_radius, 0}).x;
    return centre;
}

static orbit_t orbit(pool_aim_t yaw, vector_t focus, fixed_t degrees_down, fixed_t range, int lens,
                     int row)
{
    return (orbit_t){yaw,
                     {focus.x, focus.z, degrees_down, range, lens * FIXED_ONE, row * FIXED_ONE}};
}

// The foot is on the right. The eye stays under the ceiling.
static orbit_t from_above(const billiards_t *game)
{
    return orbit(3U << 30, (vector_t){0}, 80 * FIXED_ONE, MILLIMETRES(2350),
                 billiards_is_pyramid(game) ? 470 : 600, 264);
}

static orbit_t behind_cue(const billiards_t *game, pool_point_t ball)
{
    enum { OVER_THE_CUE = 14 * FIXED_ONE, LOWEST = 18 * FIXED_ONE };
    fixed_t degrees = billiards_cue(game).elevation * DEGREES_PER_TURN + OVER_THE_CUE;
    return orbit(game->shot.aim, billiards_on_cloth(game, ball), max_int(degrees, LOWEST),
                 MILLIMETRES(950), 610, 386);
}

// From where the guest's picture was taken, so that one hand is on the cloth, one on the cue.
static orbit_t facing_stroke(const billiards_t *game)
{
    enum { ASIDE = 51 * AIM_DEGREE, ARM = MILLIMETRES(660) };
    vector_t arm = vector_turned((vector_t){.z = ARM}, (angle_t)(game->shot.aim >> 16));
    return orbit(game->shot.aim + (1U << 31) + ASIDE, vector_add(game->rival.stance, arm),
                 26 * FIXED_ONE, MILLIMETRES(1550), 600, 340);
}

// The whole table from under its lamp, nearer and wider from the side than from an end.
static orbit_t standing_back(const billiards_t *game, pool_aim_t yaw)
{
    enum { END_LENS = 570, SIDE_LENS = 425, NEARER_AT_SIDE = MILLIMETRES(420) };
    fixed_t sine = fixed_sin((angle_t)(yaw >> 16));
    fixed_t sideways = fixed_mul(sine, sine);
    fixed_t back =
        game->art.outside->half_size.z + STANDING_BACK - fixed_mul(NEARER_AT_SIDE, sideways);
    fixed_t degrees = fixed_atan2(STANDING_HEIGHT, back) * DEGREES_PER_TURN;
    int lens = END_LENS - fixed_mul(END_LENS - SIDE_LENS, abs(sine));
    return orbit(yaw, (vector_t){0}, degrees, fixed_length(back, STANDING_HEIGHT), lens, 258);
}

// Lower and wider, to take in the lamp and whoever stands beyond the table.
static orbit_t across_table(const billiards_t *game, pool_aim_t yaw)
{
    fixed_t range = game->art.outside->half_size.z + MILLIMETRES(1080);
    fixed_t degrees = (billiards_is_pyramid(game) ? 12 : 15) * FIXED_ONE;
    return orbit(yaw, (vector_t){0}, degrees, range, 520, 300);
}

static bool is_seen_from_above(const billiards_t *game)
{
    int step = game->table.step;
    if (billiards_is_between_racks(game) || step == STEP_RACK) {
        return false;
    }
    return game->is_overhead || (step >= STEP_CHOOSE && step <= STEP_CALL);
}

static orbit_t wanted_view(const billiards_t *game)
{
    const table_t *table = &game->table;
    if (is_seen_from_above(game)) {
        return from_above(game);
    }
    if (billiards_rival_is_down(game)) {
        return facing_stroke(game);
    }
    bool faces_rival = table->result.is_shown && game->rival.body;
    if (!faces_rival && (billiards_is_between_racks(game) || table->step == STEP_RACK)) {
        return across_table(game, 0);
    }
    if (faces_rival || table->step == STEP_THINK) {
        enum { ASIDE = 18 * AIM_DEGREE }; // Or the lamp would hide the face.
        return across_table(game, ((pool_aim_t)game->rival.bearing << 16) - ASIDE);
    }
    if (table->step >= STEP_AIM && table->step <= STEP_STROKE) {
        return behind_cue(game, billiards_ball_at(game, game->shot.ball));
    }
    bool is_down = table->step == STEP_ROLL && table->step_ms < FOLLOW_THROUGH_MS;
    return is_down ? behind_cue(game, game->struck_from) : standing_back(game, game->shot.aim);
}

static void show(const billiards_t *game)
{
    const fixed_t *parts = game->camera.parts;
    angle_t yaw = (angle_t)(game->camera.yaw >> 16);
    angle_t pitch = (angle_t)(-parts[ORBIT_PITCH] / DEGREES_PER_TURN);
    vector_t sight = vector_turned(vector_raised((vector_t){.z = parts[ORBIT_RANGE]}, pitch), yaw);
    vector_t focus = {parts[ORBIT_X], game->art.cloth_height, parts[ORBIT_Z]};
    closeup_aim(game->table.closeup,
                (set_shot_t){"", vector_minus(focus, sight), yaw, pitch,
                             (parts[ORBIT_LENS] + FIXED_ONE / 2) / FIXED_ONE,
                             (parts[ORBIT_ROW] + FIXED_ONE / 2) / FIXED_ONE},
                0);
}

bool billiards_is_above_lamp(const billiards_t *game)
{
    return closeup_camera(game->table.closeup).eye.y >= UNDER_THE_LAMP;
}

void billiards_reset_camera(billiards_t *game)
{
    game->wanted = game->leading = game->camera = across_table(game, 0);
    show(game);
}

static void ease(orbit_t *orbit, const orbit_t *goal)
{
    orbit->yaw += (pool_aim_t)((int32_t)(goal->yaw - orbit->yaw) / EASING_TICKS);
    for (int part = 0; part < ORBIT_PARTS; part++) {
        orbit->parts[part] += (goal->parts[part] - orbit->parts[part]) / EASING_TICKS;
    }
}

void billiards_tick_camera(billiards_t *game)
{
    orbit_t wanted = wanted_view(game);
    int32_t turn = (int32_t)(wanted.yaw - game->wanted.yaw);
    if (turn > -LARGEST_NUDGE && turn < LARGEST_NUDGE) { // Aiming must not lag.
        game->leading.yaw += (pool_aim_t)turn;
        game->camera.yaw += (pool_aim_t)turn;
    }
    game->wanted = wanted;
    bool cuts = game->faces_stroke != billiards_rival_is_down(game); // Hides the change of pose.
    game->faces_stroke ^= cuts;
    if (cuts || game->table.stage->settings->reduced_motion) {
        game->leading = game->camera = wanted;
    }
    for (int pass = 0; pass <= game->table.is_fast; pass++) {
        ease(&game->leading, &wanted);
        ease(&game->camera, &game->leading);
    }
    show(game);
}
