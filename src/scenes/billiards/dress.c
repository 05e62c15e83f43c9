// The loose things of the set: balls and their shadows, cues, the lamp and the shelf.
#include "scenes/billiards/billiards.h"
#include "world/cast/troupe.h"

#include <math.h>

#define CONTACT_DARKNESS 0.55F
#define LAMP_DARKNESS 0.3F
#define LAMP_SHADOW_REACH 1.3F // Metres from under a lamp, beyond which its shadows are too faint.
#define BALL_GLOW 0.05F        // Light that the cloth throws back.
#define SHELF_GLOW 0.12F
#define CUSHION_LIGHT 0.8F // Matches the baked cushions, which the rails shade.

enum { HELD_LIFT = MILLIMETRES(25), SHELF_PITCH = MILLIMETRES(75) };

static float ball_radius(const billiards_t *game)
{
    return fixed_to_float(billiards_centre(game, (pool_point_t){0, 0}).y - game->art.cloth_height);
}

// A dark core under the ball, and a paler shadow from each lamp near it.
static void add_shadows(const billiards_t *game, prop_list_t *props, vector_t foot, float lift)
{
    float radius = ball_radius(game);
    stain_t *core = props_add_shadow(props, foot, radius * 0.75F, lift);
    core->darkness = CONTACT_DARKNESS;
    core->softness = radius * 0.6F;
    const set_t *set = closeup_set(game->table.closeup);
    for (const set_lamp_t *lamp = set->lamps; lamp < set->lamps + set->lamp_count; lamp++) {
        float across = fixed_to_float(foot.x) - lamp->position[0];
        float along = fixed_to_float(foot.z) - lamp->position[2];
        float strength =
            1 - (across * across + along * along) / LAMP_SHADOW_REACH / LAMP_SHADOW_REACH;
        if (strength > 0) {
            float slant = (radius + lift) / (lamp->position[1] - fixed_to_float(foot.y));
            stain_t *shadow = props_add_shadow(props, foot, radius, lift);
            shadow->centre[0] += across * slant;
            shadow->centre[2] += along * slant;
            shadow->softness = radius * 0.35F;
            shadow->darkness = LAMP_DARKNESS * strength;
        }
    }
}

static void add_ball(const billiards_t *game, prop_list_t *props, int ball)
{
    static const int TABLE_AXIS[3] = {0, 2, 1}; // The engine's z is up, and the set's y.
    const pool_look_t *look = &game->looks.ball[ball];
    bool is_held = ball == POOL_CUE_BALL && billiards_is_at(game, STEP_PLACE);
    pool_point_t at = is_held ? game->in_hand : look->at;
    fixed_t lift = is_held ? HELD_LIFT : billiards_on_cloth(game, (pool_point_t){look->lift, 0}).x;
    float radius = ball_radius(game);
    prop_t *prop =
        props_add_ball(props, game->art.balls + ball,
                       vector_add(billiards_centre(game, at), (vector_t){.y = lift}), radius);
    for (int axis = 0; axis < 3; axis++) {
        for (int part = 0; part < 3; part++) {
            prop->axes[axis][part] =
                radius * fixed_to_float(look->axes[TABLE_AXIS[axis]][TABLE_AXIS[part]]);
        }
    }
    if (lift >= 0) {
        prop->glow = BALL_GLOW;
        add_shadows(game, props, billiards_on_cloth(game, at), fixed_to_float(lift));
    } else {
        prop->light = fmaxf(1 + fixed_to_float(lift) / (4 * radius), 0.1F);
    }
}

static void add_cue(const billiards_t *game, prop_list_t *props, cue_pose_t cue)
{
    prop_t *prop = props_add(props, game->art.cue, cue.tip);
    prop_turn(prop, AXIS_X, cue.elevation);
    prop_turn(prop, AXIS_Y, cue.yaw);
    vector_t middle = vector_between(cue.tip, cue.butt, FIXED_ONE / 4);
    middle.y = game->art.cloth_height;
    stain_t *shadow = props_add_shadow(props, middle, 0.006F, 0);
    shadow->half_depth = fixed_to_float(fixed_length(middle.x - cue.tip.x, middle.z - cue.tip.z));
    shadow->yaw = cue.yaw;
    shadow->softness = 0.016F;
    shadow->darkness = LAMP_DARKNESS;
}

// Stood on the floor at their side, or carried.
static void add_rivals_cue(const billiards_t *game, prop_list_t *props)
{
    const vector_t tip = {MILLIMETRES(290), MILLIMETRES(1500), MILLIMETRES(140)};
    const closeup_t *closeup = game->table.closeup;
    vector_t feet = billiards_rival_feet(game);
    vector_t eye = closeup_camera(closeup).eye;
    if (billiards_is_above_lamp(game) ||
        fixed_length(eye.x - feet.x, eye.z - feet.z) < closeup_set(closeup)->elbow_room) {
        return; // Its owner is not drawn either.
    }
    angle_t facing =
        (angle_t)(game->rival.body->pose.heading - closeup_to_house(closeup, feet, 0).heading);
    prop_t *prop = props_add(props, game->art.cue, vector_add(feet, vector_turned(tip, facing)));
    prop_turn(prop, AXIS_X, (angle_t)-ANGLE_QUARTER);
}

static void fill_shelves(const billiards_t *game, prop_list_t *props)
{
    const pool_rules_t *rules = &game->match.rules;
    for (int side = PLAYER; side <= RIVAL; side++) {
        vector_t at = game->art.shelves[side]->centre;
        for (int index = 0; index < min_int(rules->shelf_counts[side], PYRAMID_WINNING_SCORE);
             index++) {
            props_add_ball(props, game->art.balls + rules->shelves[side][index], at,
                           ball_radius(game))
                ->glow = SHELF_GLOW;
            at.x += SHELF_PITCH;
        }
    }
}

void billiards_dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    (void)stage;
    const billiards_t *game = state;
    if (!billiards_is_above_lamp(game)) {
        props_add(props, game->art.lamp, (vector_t){0});
    }
    if (billiards_is_pyramid(game)) {
        fill_shelves(game, props);
        if (game->is_regulation) {
            props_add(props, game->art.regulation_cushions, (vector_t){0})->light = CUSHION_LIGHT;
        }
    }
    for (int ball = 0; ball < POOL_BALLS; ball++) {
        if (game->looks.ball[ball].is_seen) {
            add_ball(game, props, ball);
        }
    }
    cue_pose_t cue = billiards_cue(game);
    if (cue.is_seen) {
        add_cue(game, props, cue);
    }
    if (troupe_has(game->rival.body) &&
        !(cue.is_seen && billiards_is_guest(game, game->match.rules.turn))) {
        add_rivals_cue(game, props);
    }
    billiards_mark_cloth(game, props);
}
