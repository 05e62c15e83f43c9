// What is drawn in light on the cloth: the prediction, the call and the choice of ball or place.
#include "scenes/billiards/billiards.h"

#include <math.h>

enum { STRUCK_LIGHT = 0xb0a8a0, OBJECT_LIGHT = 0xe0a818, POTTED_LIGHT = 0x90f030 };
enum { CHOICE_LIGHT = 0xc09820, REFUSED_LIGHT = 0xe02010, OWN_LIGHT = 0x284030 };
// A stain costs its box on the screen, so a long slanting line is cheaper in pieces.
enum { LONGEST_STROKE = POOL_MM(220), SHORTEST_STROKE = POOL_MM(14), RING_SIDES = 12 };

#define LINE_PIXELS 0.6F
#define LINE_DARKNESS 0.7F // Or the cloth would tint every line.

// The metres of cloth that a pixel covers across a line with this heading. Seen from low down, a
// line that crosses the view must be wider than one that runs away.
static float pixel_across(const closeup_t *closeup, vector_t point, angle_t heading)
{
    set_shot_t camera = closeup_camera(closeup);
    float depth = fixed_to_float(closeup_project(closeup, point).depth);
    float stretch = fmaxf(depth / fixed_to_float(camera.eye.y - point.y), 1);
    angle_t turn = (angle_t)(heading - camera.yaw);
    return depth / (float)camera.focal_length *
           hypotf(fixed_to_float(fixed_cos(turn)), stretch * fixed_to_float(fixed_sin(turn)));
}

static void add_stroke(const billiards_t *game, prop_list_t *props, pool_point_t from,
                       pool_point_t to, uint32_t light)
{
    const closeup_t *closeup = game->table.closeup;
    vector_t start = billiards_on_cloth(game, from);
    vector_t way = vector_minus(billiards_on_cloth(game, to), start);
    vector_t middle = vector_add(start, vector_scaled(way, FIXED_ONE / 2));
    angle_t yaw = fixed_atan2(way.x, way.z);
    float pixel = pixel_across(closeup, middle, yaw);
    stain_t *stain = props_add_shadow(props, middle, 0, 0);
    stain->half_width = 0;
    stain->radius = LINE_PIXELS * pixel;
    stain->softness = 2 * LINE_PIXELS * pixel;
    stain->half_depth = fmaxf(fixed_to_float(fixed_length(way.x, way.z)) / 2 - stain->radius, 0);
    stain->yaw = yaw;
    stain->darkness = LINE_DARKNESS;
    stain->glow = light;
}

static void add_line(const billiards_t *game, prop_list_t *props, pool_point_t from,
                     pool_point_t to, uint32_t light)
{
    pool_vector_t way = pool_between(from, to);
    int64_t pieces = pool_length(way) / LONGEST_STROKE + 1;
    pool_point_t start = from;
    for (int64_t piece = 1; piece <= pieces; piece++) {
        pool_point_t end = {from.x + (fixed_t)(way.x * piece / pieces),
                            from.y + (fixed_t)(way.y * piece / pieces)};
        add_stroke(game, props, start, end, light);
        start = end;
    }
}

static void add_ring(const billiards_t *game, prop_list_t *props, pool_point_t centre,
                     fixed_t radius, uint32_t light)
{
    pool_point_t from = pool_moved(centre, pool_direction(0), radius);
    for (pool_aim_t side = 1; side <= RING_SIDES; side++) {
        pool_point_t to =
            pool_moved(centre, pool_direction(UINT32_MAX / RING_SIDES * side), radius);
        add_stroke(game, props, from, to, light);
        from = to;
    }
}

static void add_path(const billiards_t *game, prop_list_t *props, const pool_path_t *path,
                     uint32_t light)
{
    int from = 0;
    for (int to = 1; to < path->count; to++) {
        if (to == path->count - 1 ||
            !pool_is_within(path->points[from], path->points[to], SHORTEST_STROKE)) {
            add_line(game, props, path->points[from], path->points[to], light);
            from = to;
        }
    }
}

static void add_halo(const billiards_t *game, prop_list_t *props, pool_point_t centre, float radius,
                     uint32_t light)
{
    stain_t *halo = props_add_shadow(props, billiards_on_cloth(game, centre), radius, 0);
    halo->softness = radius / 3;
    halo->darkness = 0;
    halo->glow = light;
}

static void mark_prediction(const billiards_t *game, prop_list_t *props)
{
    const pool_prediction_t *prediction = &game->prediction;
    bool is_scratch = prediction->struck.is_potted && !billiards_is_pyramid(game);
    add_path(game, props, &prediction->struck,
             is_scratch                     ? REFUSED_LIGHT
             : prediction->struck.is_potted ? POTTED_LIGHT
                                            : STRUCK_LIGHT);
    if (prediction->object == POOL_NO_BALL) {
        return;
    }
    bool is_legal = game->match.rules.is_break ||
                    pool_set_has(pool_rules_targets(&game->match.rules), prediction->object);
    add_ring(game, props, prediction->struck.points[prediction->ghost_index],
             game->match.balls.table.ball_radius, is_legal ? STRUCK_LIGHT : REFUSED_LIGHT);
    add_path(game, props, &prediction->hit,
             !is_legal                   ? REFUSED_LIGHT
             : prediction->hit.is_potted ? POTTED_LIGHT
                                         : OBJECT_LIGHT);
}

static void circle_ball(const billiards_t *game, prop_list_t *props, pool_point_t at,
                        uint32_t light)
{
    add_ring(game, props, at, game->match.balls.table.ball_radius * 2, light);
}

static void mark_place(const billiards_t *game, prop_list_t *props)
{
    const pool_table_t *table = &game->match.balls.table;
    circle_ball(game, props, game->in_hand,
                billiards_check_place(game) ? REFUSED_LIGHT : CHOICE_LIGHT);
    if (game->match.rules.hand == POOL_IN_HAND_BEHIND_LINE) {
        add_line(game, props, (pool_point_t){-table->half_width, -table->spot},
                 (pool_point_t){table->half_width, -table->spot}, CHOICE_LIGHT);
    }
}

// The player's own group is lit, to be found at a glance.
static void mark_own_balls(const billiards_t *game, prop_list_t *props)
{
    const pool_rules_t *rules = &game->match.rules;
    for (int ball = 0; ball < POOL_BALLS && rules->groups[rules->turn]; ball++) {
        if (pool_set_has(pool_rules_targets(rules), ball)) {
            add_halo(game, props, billiards_ball_at(game, ball), 0.05F, OWN_LIGHT);
        }
    }
}

void billiards_mark_cloth(const billiards_t *game, prop_list_t *props)
{
    int step = game->table.step;
    if (game->table.phase != TABLE_DECIDING) {
        return;
    }
    if (step == STEP_PLACE) {
        mark_place(game, props);
    } else if (step == STEP_PICK || step == STEP_PENALTY) {
        circle_ball(game, props, billiards_ball_at(game, game->picked), CHOICE_LIGHT);
    } else if (step == STEP_CALL) {
        circle_ball(game, props, billiards_ball_at(game, game->call.ball), CHOICE_LIGHT);
    }
    if (step != STEP_AIM || game->is_overhead) {
        mark_own_balls(game, props);
    }
    if (step == STEP_AIM || step == STEP_CALL) {
        mark_prediction(game, props);
    }
}
