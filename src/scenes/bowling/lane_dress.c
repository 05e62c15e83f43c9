// Builds pins out of ellipsoids, and puts them, the balls and the shields on their lanes.
#include "scenes/bowling/lane_show.h"

#include "scenes/bowling/machinery.h"
#include "scenes/bowling/monitor.h"

#include <stdlib.h>

#define BALL_RADIUS 0.108F
#define BALANCE_HEIGHT 0.147F
#define DECK_LIGHT 1.1F
// Of the decks that are drawn in full. Three of them leave room in the list for all the others.
#define DETAIL_ACROSS (3 * FIXED_ONE)
#define DETAIL_AHEAD (10 * FIXED_ONE)
enum { MICROMETRES_A_TURN = 678584 }; // A ball's circumference.

// The frames of the material `pin`.
enum { PAINT_BELLY, PAINT_NECK, PAINT_IVORY, PAINT_STRIPE };

// The first three do from afar. The rest smooth the shoulder and sharpen the stripes.
enum { FAR_PARTS = 3 };
static const struct {
    float height, half_length, radius;
    int paint;
} PIN_PARTS[] = {{0.112F, 0.116F, 0.0605F, PAINT_BELLY},  {0.260F, 0.090F, 0.0245F, PAINT_NECK},
                 {0.336F, 0.045F, 0.0323F, PAINT_IVORY},  {0.186F, 0.066F, 0.0385F, PAINT_IVORY},
                 {0.252F, 0.017F, 0.0266F, PAINT_STRIPE}, {0.279F, 0.015F, 0.0260F, PAINT_STRIPE}};

typedef struct {
    closeup_t *closeup;
    prop_list_t *props;
    int pin_material, ball_material;
    vector_t origin;
} dresser_t;

static void add_pin(const dresser_t *dresser, pin_pose_t pose, bool is_near)
{
    vector_t centre = vector_add(dresser->origin, pose.centre);
    fixed_t clearance = pose.centre.y - from_micrometres(PIN_BALANCE_HEIGHT);
    for (int index = 0; index < (is_near ? COUNT_OF(PIN_PARTS) : FAR_PARTS); index++) {
        prop_t *part = props_add_ball(dresser->props,
                                      dresser->pin_material + PIN_PARTS[index].paint, centre, 1);
        prop_turn(part, AXIS_X, pose.tilt);
        prop_turn(part, AXIS_Y, pose.heading);
        prop_shift(part, 0, PIN_PARTS[index].height - BALANCE_HEIGHT, 0);
        prop_scale(part, PIN_PARTS[index].radius, PIN_PARTS[index].half_length,
                   PIN_PARTS[index].radius);
        // The deck's lamp is under the masking wall, so a pin rises out of its light.
        float gloom = (float)clamp_int(clearance, 0, PINS_ALOFT) / PINS_ALOFT;
        part->light = DECK_LIGHT * (1 - 0.9F * gloom);
    }
    if (is_near && clearance < PINS_ALOFT / 2) {
        stain_t *shadow = props_add_shadow(dresser->props, (vector_t){centre.x, 0, centre.z}, 0.05F,
                                           fixed_to_float(max_int(clearance, 0)) + 0.03F);
        shadow->half_depth = 0.11F * fixed_to_float(abs(fixed_sin(pose.tilt)));
        shadow->yaw = pose.heading;
    }
}

static angle_t turn_of(int32_t rolled)
{
    return (angle_t)((int64_t)rolled * ANGLE_TURN / MICROMETRES_A_TURN);
}

static prop_t *add_ball(const dresser_t *dresser, vector_t centre, int kilograms)
{
    prop_t *ball =
        props_add_ball(dresser->props, dresser->ball_material + kilograms - LIGHTEST_BALL_KG,
                       vector_add(dresser->origin, centre), BALL_RADIUS);
    prop_turn(ball, AXIS_Z, (angle_t)((kilograms * 5 % 7 - 3) * ANGLE_TURN / 30));
    prop_turn(ball, AXIS_X, (angle_t)(-ANGLE_TURN / 12));
    return ball;
}

// Two lanes share a track, on which the later ball stops against the earlier.
static fixed_t queued_z(const lane_t *lane, const lane_t *neighbour, fixed_t z)
{
    ball_pose_t other = machinery_ball(neighbour);
    bool is_behind = other.centre.z < z || (other.centre.z == z && lane->index % 2);
    if (lane->phase == LANE_ROLLING || !other.is_seen || !is_behind) {
        return z;
    }
    return max_int(z, other.centre.z + from_micrometres(2 * BOWLING_BALL_RADIUS));
}

static void add_ball_in_play(const dresser_t *dresser, const lane_t *lane, const lane_t *neighbour)
{
    ball_pose_t pose = machinery_ball(lane);
    if (!pose.is_seen) {
        return;
    }
    pose.centre.z = queued_z(lane, neighbour, pose.centre.z);
    prop_t *ball = add_ball(dresser, pose.centre, pose.kilograms);
    prop_turn(ball, AXIS_X, turn_of(pose.turned.z));
    prop_turn(ball, AXIS_Z, turn_of(-pose.turned.x));
    if (lane->phase == LANE_ROLLING) {
        vector_t foot = vector_add(dresser->origin, (vector_t){pose.centre.x, 0, pose.centre.z});
        props_add_shadow(dresser->props, foot, BALL_RADIUS * 0.8F, 0.06F);
        int32_t into_pit = max_int(lane->deck.ball.at.z - LANE_PIT, 0);
        ball->light = 1 - (float)into_pit / (LANE_CUSHION + BOWLING_BALL_RADIUS - LANE_PIT);
    }
}

static void add_deck(const dresser_t *dresser, const lane_t *lane)
{
    vector_t sight = vector_minus(dresser->origin, closeup_camera(dresser->closeup).eye);
    bool is_near = abs(sight.x) < DETAIL_ACROSS && sight.z + ALLEY_MASK_Z < DETAIL_AHEAD;
    // From the back, since a smoothed edge blends with whatever was drawn before it.
    for (int index = DECK_PINS - 1; index >= 0; index--) {
        pin_pose_t pose = machinery_pin(lane, index);
        if (pose.centre.y < PINS_ALOFT) {
            add_pin(dresser, pose, is_near);
        }
    }
    if (lane->phase == LANE_RESETTING) {
        vector_t shield = {0, machinery_shield(lane), SHIELD_Z};
        props_add(dresser->props, closeup_model(dresser->closeup, "shield"),
                  vector_add(dresser->origin, shield));
    }
}

// Guests who have a lane of their own have brought their own balls, so the player finds all four.
static bool has_taken(const lane_t *lane, int kilograms)
{
    return lane->bowlers[0] == LANE_PLAYER && lane->taken_kg == kilograms;
}

static void add_rack(const dresser_t *dresser, const lane_t pair[2])
{
    for (int kilograms = LIGHTEST_BALL_KG; kilograms <= HEAVIEST_BALL_KG; kilograms++) {
        if (!has_taken(&pair[0], kilograms) && !has_taken(&pair[1], kilograms)) {
            add_ball(dresser, machinery_rack_slot(pair[0].index, kilograms), kilograms);
        }
    }
}

void lanes_dress(const lane_t lanes[ALLEY_LANES], const stage_t *stage, prop_list_t *props)
{
    closeup_t *closeup = world_closeup(stage->world);
    dresser_t dresser = {.closeup = closeup,
                         .props = props,
                         .pin_material = closeup_material(closeup, "pin"),
                         .ball_material = closeup_material(closeup, "ball")};
    for (int index = 0; index < ALLEY_LANES; index++) {
        dresser.origin = closeup_from_house(closeup, alley_lane_x(index), ALLEY_FOUL_LINE, 0);
        add_deck(&dresser, &lanes[index]);
        add_ball_in_play(&dresser, &lanes[index], &lanes[index ^ 1]);
        monitor_dress(&lanes[index], stage, dresser.origin, props);
        if (index % 2 == 0) {
            add_rack(&dresser, &lanes[index]);
        }
    }
}
