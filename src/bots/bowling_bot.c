// Chooses a line from the pins that stand, then spoils it a little.
#include "bots/bowling_bot.h"

#include <stdlib.h>

enum { POCKET = 76 * MILLIMETRE, SPARE_LEAN = 70 * MILLIMETRE };
enum { WIDEST_TARGET = LANE_HALF_WIDTH - 110 * MILLIMETRE };

typedef struct {
    int aim_error, power, power_error;
    hook_t hook;
} style_t;

static const style_t STYLES[GRADE_COUNT] = {
    [GRADE_WEAK] = {230 * MILLIMETRE, 520, 110, HOOK_NONE},
    [GRADE_MIDDLING] = {135 * MILLIMETRE, 680, 70, HOOK_NONE},
    [GRADE_STRONG] = {32 * MILLIMETRE, 720, 14, HOOK_LEFT},
};

flat_t bowling_target(unsigned standing, hook_t hook)
{
    if (standing == FULL_RACK || standing == 0) {
        return (flat_t){hook == HOOK_RIGHT ? -POCKET : POCKET, LANE_HEAD_PIN};
    }
    int front = 0;
    while (!(standing >> front & 1U)) {
        front++;
    }
    // The ball goes between the front pin and its neighbours, and sends it away from a far one.
    flat_t target = pin_spot(front);
    int32_t lean = 0;
    for (int index = front + 1; index < DECK_PINS; index++) {
        int32_t aside = (standing >> index & 1U) ? pin_spot(index).x - target.x : 0;
        bool is_near = abs(aside) < 3 * BOWLING_BALL_RADIUS;
        lean += is_near ? aside : -aside / 4;
    }
    target.x = clamp_int(target.x + clamp_int(lean, -SPARE_LEAN, SPARE_LEAN), -WIDEST_TARGET,
                         WIDEST_TARGET);
    return target;
}

bowling_throw_t bowling_bot_throw(grade_t grade, unsigned standing, random_t *random)
{
    const style_t *style = &STYLES[grade];
    bowling_throw_t shot = {.kilograms = USUAL_BALL_KG,
                            .power = style->power,
                            .hook = standing == FULL_RACK ? style->hook : HOOK_NONE};
    shot.aim = bowling_aim_at(shot, bowling_target(standing, shot.hook));
    shot.aim += random_bell(random, style->aim_error);
    shot.power = clamp_int(shot.power + random_bell(random, style->power_error), 0, FULL_POWER);
    return shot;
}
