// The player's underarm throw. The hand is placed from the eye, which walks up and bends with it.
#include "scenes/bowling/match.h"

enum { FOLLOW_THROUGH_MS = 900, FIRST_EMPTY_FRAME = 22, BREATH_TURN_PER_MS = 22 };
#define LOWERED MILLIMETRES(420)
#define BREATH MILLIMETRES(4)

typedef struct {
    int time_ms, frame;
    int x, y, z; // Millimetres from the eye.
} hand_key_t;

// The last key puts the ball where the lane's own ball begins.
static const hand_key_t SWING[] = {
    {0, 0, 370, -190, 950},    {130, 3, 335, -150, 1040}, {260, 6, 300, -175, 1120},
    {380, 9, 300, -330, 1060}, {520, 11, 340, -700, 800}, {760, 12, 330, -800, 620},
    {880, 14, 270, -580, 760}, {990, 18, 195, -560, 990}, {SWING_MS, 21, 130, -532, 1200}};
static const hand_key_t FOLLOW_THROUGH[] = {{0, FIRST_EMPTY_FRAME, 190, -500, 1120},
                                            {110, 25, 215, -340, 1020},
                                            {260, 28, 235, -170, 880},
                                            {420, 31, 250, -100, 780},
                                            {540, 32, 265, -110, 740},
                                            {700, 32, 320, -260, 660},
                                            {FOLLOW_THROUGH_MS, 32, 380, -620, 560}};

// How much red, green and blue a ball has for each unit of the drawn one's blueness, in percent.
static const int TINTS[HEAVIEST_BALL_KG - LIGHTEST_BALL_KG + 1][3] = {
    {0, 78, 12}, {104, 0, 2}, {0, 0, 0}, {126, 68, -12}};

static uint32_t tinted(uint32_t colour, const int tint[3])
{
    int red = (int)(colour >> 16 & UINT8_MAX);
    int blueness = (int)(colour & UINT8_MAX) - red;
    if (blueness <= red / 8 + 8) {
        return colour;
    }
    uint32_t result = colour & ALPHA_MASK;
    for (int channel = 0; channel < 3; channel++) {
        int level = clamp_int(red + blueness * tint[channel] / 100, 0, UINT8_MAX);
        result |= (uint32_t)level << 8 * (2 - channel);
    }
    return result;
}

gesture_t recolour_ball(const gesture_t *gesture, int kilograms)
{
    gesture_t copy = *gesture;
    for (int index = 0; kilograms != USUAL_BALL_KG && index < GESTURE_COLOURS; index++) {
        copy.palette[index] = tinted(copy.palette[index], TINTS[kilograms - LIGHTEST_BALL_KG]);
    }
    return copy;
}

static vector_t offset_of(const hand_key_t *key)
{
    return (vector_t){MILLIMETRES(key->x), MILLIMETRES(key->y), MILLIMETRES(key->z)};
}

static void draw_at(const match_t *match, canvas_t *canvas, int frame, vector_t offset)
{
    const closeup_t *closeup = match->table.closeup;
    set_shot_t camera = closeup_camera(closeup);
    int x = SCREEN_WIDTH / 2 + camera.focal_length * offset.x / offset.z;
    int y = camera.horizon - camera.focal_length * offset.y / offset.z;
    vector_t point = closeup_point_at(closeup, x, y, offset.z);
    gesture_t swing = recolour_ball(match->art.swing, match->kilograms);
    hand_draw(hand_in_set(&swing, frame, closeup, point), canvas);
}

// `elapsed_ms` is short of the last key's time.
static void draw_between_keys(const match_t *match, canvas_t *canvas, const hand_key_t *key,
                              int elapsed_ms)
{
    while (key[1].time_ms <= elapsed_ms) {
        key++;
    }
    fixed_t share = (elapsed_ms - key->time_ms) * FIXED_ONE / (key[1].time_ms - key->time_ms);
    int frame = key->frame + ((key[1].frame - key->frame) * share + FIXED_ONE / 2) / FIXED_ONE;
    draw_at(match, canvas, frame, vector_between(offset_of(key), offset_of(key + 1), share));
}

void match_draw_hand(const match_t *match, canvas_t *canvas)
{
    int step_ms = match->table.step_ms;
    if (match_is_in(match, MATCH_SWING)) {
        draw_between_keys(match, canvas, SWING, min_int(step_ms, SWING_MS - 1));
    } else if (match_is_in(match, MATCH_ROLL)) {
        if (match->lane->last.bowler == 0 && step_ms < FOLLOW_THROUGH_MS) {
            draw_between_keys(match, canvas, FOLLOW_THROUGH, step_ms);
        }
    } else if (match_is_before_gates(match) || match_is_in(match, MATCH_POWER)) {
        vector_t offset = offset_of(SWING);
        int64_t clock_ms = match->table.stage->tick * TICK_MS;
        offset.y += fixed_mul(BREATH, fixed_sin((angle_t)(clock_ms * BREATH_TURN_PER_MS)));
        if (match_is_in(match, MATCH_RAISE)) {
            offset.y -= fixed_mul(LOWERED, FIXED_ONE - fixed_smoothstep(step_ms, RAISE_MS));
        }
        draw_at(match, canvas, 0, offset);
    }
}
