// The picture of the stand: cups, ball, and the forearms and hands that the hustler's sprite lacks.
#include <stdio.h>

#include "scenes/cups/cups.h"

// A hand's models are seen from these angles, turned inward.
enum { FIRST_VIEW = -ANGLE_FROM_DEGREES(15), VIEW_SPACING = ANGLE_FROM_DEGREES(20) };
enum { SLEEVE_LENGTH = MILLIMETRES(250), FOREARM = MILLIMETRES(280) };
enum { UPPER_ARM = MILLIMETRES(290), SHOULDER_BEHIND = MILLIMETRES(30) };
enum { NAME_CAPACITY = 24, HOVER_GLOW = 0x504018 };
enum { LABEL_AHEAD = MILLIMETRES(95), SPEED_X = 868, SPEED_Y = TABLE_BAR_TOP - 16 };
enum { CUP_HEIGHT = MILLIMETRES(100), WRIST_RAISE = ANGLE_FROM_DEGREES(14) };
enum { CLASP_X = MILLIMETRES(30), CLASP_DROP = MILLIMETRES(20), CLASP_Z = MILLIMETRES(170) };
#define HOVER_LIGHT 1.45F

const char *cups_place_name(int place)
{
    static const char *const NAMES[CUPS_COUNT] = {"left", "middle", "right"};
    return NAMES[place];
}

routine_pose_t cups_shown(const cups_t *cups)
{
    const table_t *table = &cups->table;
    if (table_is_in_round(table)) {
        return routine_pose(&cups->routine, (routine_step_t)table->step, table->step_ms);
    }
    return routine_pose(&cups->routine, ROUTINE_REVEAL,
                        routine_duration(&cups->routine, ROUTINE_REVEAL));
}

void cups_load(void *state, stage_t *stage, closeup_t *closeup)
{
    static const char *const SOUNDS[] = {"cups_slide", "cups_set", "cups_lift"};
    cups_art_t *art = &((cups_t *)state)->art;
    art->cup = closeup_model(closeup, "cup");
    art->ball = closeup_model(closeup, "ball");
    art->forearm = closeup_model(closeup, "forearm");
    art->wrist = closeup_spot(closeup, "wrist")->centre;
    art->elbow = closeup_spot(closeup, "elbow")->centre;
    for (int place = 0; place < CUPS_COUNT; place++) {
        art->places[place] = closeup_spot(closeup, cups_place_name(place));
    }
    for (int hand = 0; hand < HAND_COUNT; hand++) {
        for (int model = 0; model < 2 * HAND_VIEWS; model++) {
            int grips = model / HAND_VIEWS;
            char name[NAME_CAPACITY];
            snprintf(name, sizeof name, "%s_%s_%d", hand == LEFT_HAND ? "left" : "right",
                     grips ? "grip" : "open", model % HAND_VIEWS);
            art->hands[hand][grips][model % HAND_VIEWS] = closeup_model(closeup, name);
        }
    }
    for (int sound = 0; sound < COUNT_OF(SOUNDS); sound++) {
        mixer_load(stage->mixer, SOUNDS[sound]);
    }
}

static void add_shadow(prop_list_t *props, vector_t point, fixed_t radius)
{
    vector_t below = {point.x, CUPS_TABLE_TOP, point.z};
    props_add_shadow(props, below, fixed_to_float(radius), fixed_to_float(point.y - below.y));
}

// The sleeve's model runs from its cuff to its thick end.
static void add_sleeve(const cups_art_t *art, prop_list_t *props, vector_t cuff, vector_t end)
{
    vector_t along = vector_minus(end, cuff);
    fixed_t level = fixed_length(along.x, along.z);
    prop_t *prop = props_add(props, art->forearm, cuff);
    prop_scale(prop, 1, 1, fixed_to_float(fixed_div(vector_length(along), SLEEVE_LENGTH)));
    prop_turn(prop, AXIS_X, (angle_t)-fixed_atan2(along.y, level));
    prop_turn(prop, AXIS_Y, fixed_atan2(along.x, along.z));
}

// For a long reach the elbow swings forward and up from where the sprite has it, and an upper arm
// follows it from the shoulder.
static void add_sleeves(const cups_art_t *art, prop_list_t *props, vector_t wrist, int side)
{
    vector_t resting = {side * art->elbow.x, art->elbow.y, art->elbow.z};
    vector_t shoulder = vector_add(resting, (vector_t){.y = UPPER_ARM, .z = SHOULDER_BEHIND});
    fixed_t excess = max_int(vector_length(vector_minus(resting, wrist)) - FOREARM, 0);
    vector_t elbow = vector_add(resting, (vector_t){side * excess / 3, excess / 3, -excess});
    fixed_t span = max_int(vector_length(vector_minus(elbow, wrist)), FOREARM);
    elbow = vector_between(wrist, elbow, fixed_div(FOREARM, span));
    add_sleeve(art, props, wrist, elbow);
    if (excess > 0) {
        add_sleeve(art, props, vector_between(shoulder, elbow, FIXED_ONE / 8), elbow);
    }
    add_shadow(props, vector_between(wrist, elbow, FIXED_ONE / 5), CUP_RADIUS);
}

// Turns the first axis toward the second.
static void turn_pair(fixed_t *first, fixed_t *second, angle_t angle)
{
    fixed_t turned = fixed_mul(*first, fixed_cos(angle)) - fixed_mul(*second, fixed_sin(angle));
    *second = fixed_mul(*second, fixed_cos(angle)) + fixed_mul(*first, fixed_sin(angle));
    *first = turned;
}

// The hand points away from its elbow. All is worked out for the left one, and mirrored by `side`.
static void add_arm(const cups_t *cups, prop_list_t *props, int hand, routine_hand_t pose)
{
    const cups_art_t *art = &cups->art;
    int side = hand == LEFT_HAND ? 1 : -1;
    vector_t eye = closeup_camera(cups->table.closeup).eye;
    angle_t inward = fixed_atan2(side * pose.at.x - art->elbow.x, art->elbow.z - pose.at.z);
    angle_t to_eye = fixed_atan2(side * (eye.x - pose.at.x), pose.at.z - eye.z);
    int view = (angle_between(to_eye, inward) - FIRST_VIEW + VIEW_SPACING / 2) / VIEW_SPACING;
    const mesh_t *model = art->hands[hand][pose.is_gripping][clamp_int(view, 0, HAND_VIEWS - 1)];
    vector_t cup_top = {pose.at.x, pose.at.y + CUP_HEIGHT, pose.at.z};
    angle_t raised = (angle_t)fixed_mul(WRIST_RAISE, pose.over);
    prop_t *prop = props_add(props, model, cup_top);
    prop_turn(prop, AXIS_X, (angle_t)-raised);
    prop_turn(prop, AXIS_Y, (angle_t)(-side * inward));
    prop_shift(prop, 0, -fixed_to_float(CUP_HEIGHT), 0);

    vector_t wrist = {art->wrist.x, art->wrist.y - CUP_HEIGHT, art->wrist.z};
    turn_pair(&wrist.z, &wrist.y, raised);
    turn_pair(&wrist.x, &wrist.z, inward);
    wrist = vector_add(cup_top, (vector_t){side * wrist.x, wrist.y, wrist.z});
    add_sleeves(art, props, wrist, side);
    add_shadow(props, (vector_t){pose.at.x, wrist.y, (pose.at.z + wrist.z) / 2}, CUP_RADIUS);
}

// The place that the pointer or the focus is on, or CUPS_NO_PICK.
static int considered_place(const cups_t *cups)
{
    const table_t *table = &cups->table;
    for (int place = 0; place < CUPS_COUNT && table->phase == TABLE_DECIDING; place++) {
        rect_t area = closeup_rect(table->closeup, cups->art.places[place]);
        control_look_t look = table_look_of(table, cups_place_name(place), area);
        if (look.hovered || look.focused) {
            return place;
        }
    }
    return CUPS_NO_PICK;
}

static bool is_ball_covered(const cups_t *cups, const routine_pose_t *pose)
{
    vector_t apart = vector_minus(pose->cups[cups->routine.round.start], pose->ball);
    return apart.y == 0 && apart.z == 0;
}

// His sprite has its hands clasped, so that is where the models set out from.
static routine_hand_t unclasping(const cups_t *cups, int hand, routine_hand_t pose)
{
    vector_t clasped = {hand == LEFT_HAND ? -CLASP_X : CLASP_X, CUPS_TABLE_TOP - CLASP_DROP,
                        CLASP_Z};
    pose.at = vector_between(clasped, pose.at, fixed_smoothstep(cups->leaning_ms, UNCLASP_MS));
    return pose;
}

void cups_dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    (void)stage;
    const cups_t *cups = state;
    routine_pose_t pose = cups_shown(cups);
    int considered = considered_place(cups);
    for (int cup = 0; cup < CUPS_COUNT; cup++) {
        prop_t *prop = props_add(props, cups->art.cup, pose.cups[cup]);
        add_shadow(props, pose.cups[cup], CUP_RADIUS * 9 / 8);
        if (considered != CUPS_NO_PICK && pose.cups[cup].x == routine_place(considered).x) {
            prop->light = HOVER_LIGHT;
            stain_t *glow = props_add_shadow(props, pose.cups[cup], 0.07F, 0.03F);
            glow->darkness = 0;
            glow->glow = HOVER_GLOW;
        }
    }
    // Left out while covered, so that not even its shadow can give it away.
    if (!is_ball_covered(cups, &pose)) {
        props_add(props, cups->art.ball, pose.ball);
        add_shadow(props, pose.ball, BALL_RADIUS);
    }
    for (int hand = 0; hand < HAND_COUNT && cups->is_leaning; hand++) {
        add_arm(cups, props, hand, unclasping(cups, hand, pose.hands[hand]));
    }
}

void cups_draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const cups_t *cups = state;
    const table_t *table = &cups->table;
    for (int place = 0; place < CUPS_COUNT && table->phase == TABLE_DECIDING; place++) {
        vector_t point = routine_place(place);
        point.z -= LABEL_AHEAD;
        table_label(table, canvas, point, place == considered_place(cups) ? INK_BRASS : INK_TEXT,
                    strings_number(stage->strings, place + 1).text);
    }
    if (table->phase == TABLE_BETTING) {
        int swap_ms = cups_swap_ms(table->stake, cups->wins_in_a_row);
        phrase_t speed = STRINGS_FORMAT(
            stage->strings, cups->wins_in_a_row ? "cups.speed_after" : "cups.speed",
            NUMBER_ARGUMENT("ms", swap_ms), NUMBER_ARGUMENT("wins", cups->wins_in_a_row));
        table_label_at(table, canvas, SPEED_X, SPEED_Y, INK_TEXT, speed.text);
    }
}
