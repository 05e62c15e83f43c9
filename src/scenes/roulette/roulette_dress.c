// The rotor, the ball, the dolly and the light on the layout.
#include "scenes/roulette/roulette_table.h"

#include <stdio.h>
#include <stdlib.h>

enum { COVERED_GLOW = 0x40381c, WINNING_GLOW = 0x706020, PAID_GLOW = 0x282410 };
enum { POCKET_GLOW = 0x605020, DOLLY_ARC = MILLIMETRES(110) };

static const table_bet_t *straight_on(const roulette_t *roulette, int number)
{
    return &roulette->table.layout.bets[roulette->straights[number]];
}

// The set gives the number's place on a rotor that has not turned.
static void light_pocket(const roulette_t *roulette, prop_list_t *props)
{
    char name[TABLE_NAME_CAPACITY];
    snprintf(name, sizeof name, "pocket%d", roulette->number);
    set_spot_t spot = *closeup_spot(roulette->table.closeup, name);
    vector_t offset = vector_minus(spot.centre, roulette->hub->centre);
    fixed_t radius = fixed_length(offset.x, offset.z);
    spot.yaw = (angle_t)(spot.yaw + wheel_angle(roulette->wheel.rotor));
    spot.centre.x = roulette->hub->centre.x + fixed_mul(radius, fixed_sin(spot.yaw));
    spot.centre.z = roulette->hub->centre.z + fixed_mul(radius, fixed_cos(spot.yaw));
    props_add_glow(props, &spot, POCKET_GLOW)->thickness = 0.008F;
}

static void dress_wheel(const roulette_t *roulette, prop_list_t *props)
{
    enum { SPEED_PER_LENGTH = 7000 }; // A fast ball is drawn as the streak that the eye sees.
    const wheel_t *wheel = &roulette->wheel;
    vector_t hub = roulette->hub->centre;
    prop_turn(props_add(props, roulette->rotor, hub), AXIS_Y, wheel_angle(wheel->rotor));

    vector_t centre = vector_add(hub, wheel_ball(wheel));
    prop_t *ball = props_add(props, roulette->ball, centre);
    float stretch = (float)abs(wheel->speed) / SPEED_PER_LENGTH;
    prop_turn(ball, AXIS_Y, wheel_angle(wheel->bearing));
    prop_scale(ball, stretch > 1 ? stretch : 1, 1, 1);
    ball->glow = 0.06F;
    vector_t under = {centre.x, hub.y + wheel_floor(wheel), centre.z};
    props_add_shadow(props, under, 0.014F, (float)wheel->lift / 1e6F)->thickness = 0.008F;
    if (roulette->table.phase == TABLE_PLAYING && roulette->table.step == ROULETTE_LANDED) {
        light_pocket(roulette, props);
    }
}

static void dress_dolly(const roulette_t *roulette, prop_list_t *props)
{
    const table_bet_t *bet = straight_on(roulette, roulette->marked_number);
    fixed_t share = fixed_smoothstep(roulette->dolly_ms, DOLLY_MS);
    vector_t end = chips_top(&roulette->table.chips, &bet->pile);
    vector_t at = vector_between(roulette->dolly_home->centre, end, share);
    vector_t under = {at.x, bet->pile.at.y, at.z};
    at.y += fixed_mul(4 * DOLLY_ARC, fixed_mul(share, FIXED_ONE - share));
    props_add(props, roulette->dolly, at);
    props_add_shadow(props, under, 0.02F, fixed_to_float(at.y - under.y));
}

static void light_layout(const roulette_t *roulette, prop_list_t *props)
{
    const table_t *table = &roulette->table;
    for (int number = 0; table->hovered_spot >= 0 && number < ROULETTE_POCKETS; number++) {
        if (roulette_covers(&roulette->layout.bets[table->hovered_spot], number)) {
            props_add_glow(props, straight_on(roulette, number)->area, COVERED_GLOW);
        }
    }
    if (roulette->dolly_ms < DOLLY_MS) {
        return;
    }
    props_add_glow(props, straight_on(roulette, roulette->marked_number)->area, WINNING_GLOW);
    for (int index = 0; table->phase == TABLE_PAYING && index < ROULETTE_BETS; index++) {
        const roulette_bet_t *bet = &roulette->layout.bets[index];
        if (!roulette_is_inside(bet) && roulette_covers(bet, roulette->marked_number)) {
            props_add_glow(props, table->layout.bets[index].area, PAID_GLOW);
        }
    }
}

void roulette_dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    (void)stage;
    const roulette_t *roulette = state;
    dress_wheel(roulette, props);
    dress_dolly(roulette, props);
    light_layout(roulette, props);
    roulette_paint_display(roulette, closeup_screen(roulette->table.closeup, roulette->display));
}
