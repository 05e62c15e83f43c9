// Places the ball, the flames, the cards, the case and the talismans.
#include "scenes/fortune/fortune.h"

#include <math.h>
#include <stdio.h>

#define OFFERED_AHEAD 0.03F      // How far a card slides out of the fan towards the pointer.
#define SHADOW_THICKNESS 0.0005F // Keeps one card's shadow off the others.
#define OPEN_CASE_DISTANCE 0.66F

enum { FLAMES = 4, SWAY_MS = 5200, SWAY = ANGLE_TURN / 14, MIST_MS = 14000 };

// From -1 to 1 and back in a period.
static float wave(const fortune_t *fortune, int period_ms, int phase_ms)
{
    int64_t ms = fortune->stage->tick * TICK_MS + phase_ms;
    return fixed_to_float(fixed_sin((angle_t)(ms * ANGLE_TURN / period_ms)));
}

static void add_glow(prop_list_t *props, vector_t point, float radius, uint32_t colour)
{
    stain_t *glow = props_add_shadow(props, point, radius, 0);
    glow->darkness = 0;
    glow->softness = 1.8F * radius;
    glow->glow = colour;
}

static vector_t on_cloth(const fortune_t *fortune, vector_t point)
{
    point.y = closeup_spot(fortune->closeup, "cloth")->centre.y - MILLIMETRES(1);
    return point;
}

static void dress_ball(const fortune_t *fortune, prop_list_t *props)
{
    const set_spot_t *spot = closeup_spot(fortune->closeup, "ball");
    float trance = fixed_to_float(fortune->trance);
    prop_t *ball = props_add_ball(props, closeup_material(fortune->closeup, "mist"), spot->centre,
                                  fixed_to_float(spot->half_size.x));
    prop_turn(ball, AXIS_Y, (angle_t)(fortune->stage->tick * TICK_MS * ANGLE_TURN / MIST_MS));
    prop_turn(ball, AXIS_Z, (angle_t)(int)(wave(fortune, MIST_MS / 2, 0) * SWAY));
    ball->glow = 0.9F + 0.12F * wave(fortune, 2300, 0) + 1.6F * trance;
    add_glow(props, on_cloth(fortune, spot->centre), 0.2F, 0x030106 * (uint32_t)(4 + 12 * trance));
}

static void dress_flames(const fortune_t *fortune, prop_list_t *props)
{
    for (int index = 0; index < FLAMES; index++) {
        float gutter = wave(fortune, 430 + 70 * index, 0) * wave(fortune, 1900, 600 * index);
        prop_t *flame = props_add(props, closeup_model(fortune->closeup, "flame"),
                                  fortune_spot(fortune, "wick", index)->centre);
        prop_scale(flame, 1, 1 + 0.18F * gutter, 1);
        prop_turn(flame, AXIS_Z, (angle_t)(int)(wave(fortune, 1100, 300 * index) * SWAY / 4));
    }
}

static int face_of(const fortune_t *fortune, int omen)
{
    char name[LINE_KEY_CAPACITY];
    snprintf(name, sizeof name, "fortune_card_%d", omen);
    return closeup_material(fortune->closeup, name);
}

static void dress_cards(const fortune_t *fortune, prop_list_t *props)
{
    const spread_t *spread = &fortune->spread;
    int pointed = fortune_pointed_at(fortune, FORTUNE_PICK);
    int offered = pointed >= 0 || fortune->step != FORTUNE_PICKING ? pointed : spread->cursor;
    for (int place = 0; place < OMEN_COUNT; place++) {
        attitude_t now = mover_attitude(&spread->cards[place]);
        prop_t *card = attitude_dress(now, props, closeup_model(fortune->closeup, "card"));
        card->swap_from = face_of(fortune, 0);
        card->swap_to = face_of(fortune, spread->omens[place]);
        float raised = 1 - (float)now.spin / ANGLE_HALF;
        card->glow = 0.1F + 0.3F * raised;
        if (place == offered && !spread_is_picked(spread, place)) {
            prop_shift(card, 0, -OFFERED_AHEAD, 0);
            card->glow = 0.7F;
        }
        if (now.spin == ANGLE_HALF) {
            props_add_shadow(props, on_cloth(fortune, now.at), 0.05F, 0.02F)->thickness =
                SHADOW_THICKNESS;
        }
    }
}

static void dress_charm(const fortune_t *fortune, prop_list_t *props, talisman_t talisman,
                        bool is_pointed_at)
{
    const showcase_t *showcase = &fortune->showcase;
    attitude_t now = mover_attitude(&showcase->charms[talisman]);
    float glow = is_pointed_at ? 0.4F : 0.02F;
    if (talisman == showcase->held) {
        // Its turn towards the player tells how far it has come from the nest.
        float share = (float)now.yaw / (float)showcase->charms[talisman].to.yaw;
        now.spin += (int)(share * wave(fortune, SWAY_MS, 0) * SWAY);
    }
    if (talisman == showcase->sold && showcase->sale_left_ms > 0) {
        now.spin += fixed_mul(ANGLE_TURN, fixed_smoothstep(showcase->sale_left_ms, SALE_MS));
        glow += 0.6F * (float)showcase->sale_left_ms / SALE_MS;
    }
    attitude_dress(now, props, closeup_model(fortune->closeup, talisman_designs[talisman].id))
        ->glow = glow;
}

// Her hands are drawn well in front of where they lie, and would show through the raised lid. So
// the case is shrunk towards the eye, which changes its depth and not its outline.
static void bring_nearer(const fortune_t *fortune, prop_t *first, const prop_t *end, float share)
{
    vector_t eye = closeup_camera(fortune->closeup).eye;
    const float centre[] = {fixed_to_float(eye.x), fixed_to_float(eye.y), fixed_to_float(eye.z)};
    for (prop_t *prop = first; prop < end; prop++) {
        prop_scale(prop, share, share, share);
        for (int axis = 0; axis < COUNT_OF(centre); axis++) {
            prop->position[axis] = centre[axis] + (prop->position[axis] - centre[axis]) * share;
        }
    }
}

static void dress_case(const fortune_t *fortune, prop_list_t *props)
{
    const showcase_t *showcase = &fortune->showcase;
    attitude_t tray = mover_attitude(&showcase->tray);
    prop_t *first = attitude_dress(tray, props, closeup_model(fortune->closeup, "case"));
    stain_t *shadow = props_add_shadow(props, on_cloth(fortune, tray.at), 0.02F, 0);
    shadow->half_width = 0.23F;
    shadow->half_depth = 0.095F;
    shadow->yaw = (angle_t)tray.yaw;

    vector_t hinge = closeup_spot(fortune->closeup, "hinge")->centre;
    attitude_t lid = tray;
    lid.lean = mover_attitude(&showcase->lid).lean;
    lid.at =
        vector_add(tray.at, (vector_t){fixed_mul(hinge.z, fixed_sin((angle_t)tray.yaw)), hinge.y,
                                       fixed_mul(hinge.z, fixed_cos((angle_t)tray.yaw))});
    attitude_dress(lid, props, closeup_model(fortune->closeup, "lid"));
    int pointed = fortune_pointed_at(fortune, FORTUNE_HOLD);
    for (int talisman = 0; lid.lean > SWAY / 2 && talisman < TALISMAN_COUNT; talisman++) {
        dress_charm(fortune, props, (talisman_t)talisman, talisman == pointed);
    }
    float raised = fminf(4 * (float)lid.lean / ANGLE_QUARTER, 1);
    bring_nearer(fortune, first, props->props + props->prop_count,
                 1 - (1 - OPEN_CASE_DISTANCE) * raised);
}

void fortune_dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    (void)stage;
    dress_ball(state, props);
    dress_flames(state, props);
    dress_cards(state, props);
    dress_case(state, props);
}
