// All that moves at the craps table: the shooter's hand, the dice, the camera, the stick, the puck.
#include <stdio.h>

#include "scenes/craps/tub.h"

enum { GRAB_MS = 380, CLOSE_MS = 100, SHAKE_MS = 960, LIFT_MS = 520, RATTLE_MS = 160 };
enum { SWING_MS = 240, OPEN_MS = 168, FOLLOW_MS = 200, WITHDRAW_MS = 260, READ_MS = 900 };
enum { RAKE_MS = 1200, HOOK_MS = 280, PULL_MS = 660, PULL_BACK_MS = 900, PUCK_MS = 560 };
enum { LEAN_MS = 650 };
enum { HOME_GAP = MILLIMETRES(60), CROOK_GAP = MILLIMETRES(44), BACKSWING = MILLIMETRES(70) };
enum { PUCK_HALF_HEIGHT = MILLIMETRES(12), PUCK_LIFT = MILLIMETRES(110) };
enum { GAZE_LAG_TICKS = 26, FOLLOW_START_MS = 500, READING_FOCAL_LENGTH = 860 };
enum { POINT_GLOW = 0x281c08, WINNER_GLOW = 0x40340c, OFFER_GLOW = 0x0c2418, OFFER_MS = 680 };
// From between the resting dice to the camera that reads them, when they lie close together.
static const vector_t READING_OFFSET = {MILLIMETRES(-220), MILLIMETRES(540), MILLIMETRES(-140)};

static vector_t spot_at(const tub_t *tub, const char *name)
{
    return closeup_spot(tub->table.closeup, name)->centre;
}

void tub_load(void *state, stage_t *stage, closeup_t *closeup)
{
    tub_t *tub = state;
    dice_show_load(&tub->show, &tub->table, CRAPS_DICE, "dice_wall");
    vector_t detail = closeup_spot(closeup, "tray.detail")->half_size;
    tub->show.tray.corner_radius = detail.x;
    tub->show.tray.stud_pitch = detail.y;
    tub->table.chips.scale = FIXED_FROM_THOUSANDTHS(1250);
    tub->puck_model = closeup_model(closeup, "puck");
    tub->stick_model = closeup_model(closeup, "stick");
    tub->grab = gesture_load(stage->assets, "chip");
    tub->shake = gesture_load(stage->assets, "shake");
    tub->release = gesture_load(stage->assets, "throw");
    tub->home = spot_at(tub, "dice");
    tub->hand = spot_at(tub, "hand");
    tub->stickman = spot_at(tub, "stickman");
    for (int spot = 0; spot < CRAPS_SPOTS; spot++) {
        craps_name_t name = craps_spot_name(spot);
        tub->cells[spot] = closeup_spot(closeup, name.text);
    }
    mixer_load(stage->mixer, "dice_rattle");
    mixer_load(stage->mixer, "craps_rake");
    mixer_load(stage->mixer, "craps_puck");
}

static vector_t puck_place(const tub_t *tub, int point)
{
    char name[TABLE_NAME_CAPACITY];
    snprintf(name, sizeof name, "puck%d", point);
    return spot_at(tub, name);
}

void tub_lay_out(tub_t *tub)
{
    const dice_tray_t *tray = &tub->show.tray;
    vector_t home = vector_minus(tub->home, tray->centre);
    tub->show.poses[0] = die_lying(tray, home.x - HOME_GAP / 2, home.z, 5, ANGLE_FROM_DEGREES(70));
    tub->show.poses[1] = die_lying(tray, home.x + HOME_GAP / 2, home.z, 2, ANGLE_FROM_DEGREES(20));
    tub->puck = (puck_t){.to = puck_place(tub, 0), .trip_ms = PUCK_MS};
}

// ---- The throw.

static void film_throw(tub_t *tub)
{
    const table_t *table = &tub->table;
    dice_tray_t *tray = &tub->show.tray;
    tray->stack_radius = fixed_mul(CHIP_RADIUS, table->chips.scale);
    tray->stack_count = 0;
    for (int spot = 0; spot < CRAPS_SPOTS; spot++) {
        const chip_pile_t *pile = &table->layout.bets[spot].pile;
        if (pile->amount > 0) {
            tray->stacks[tray->stack_count++] = chips_top(&table->chips, pile);
        }
    }
    dice_throw_t aim = {tub->hand, spot_at(tub, "target"), spot_at(tub, "foul_line").x};
    dice_film_throw(&tub->show.film, tray, aim, tub->faces, table->stage->cosmetics);
    tub->show.next_knock = 0;
    dice_show_play(&tub->show, table, 0);
    tub->gaze = aim.target;
}

static const die_pose_t *resting(const tub_t *tub)
{
    return tub->show.film.frames[tub->show.film.frame_count - 1];
}

static set_shot_t reading_shot(const tub_t *tub)
{
    const die_pose_t *dice = resting(tub);
    vector_t apart = vector_minus(dice[0].centre, dice[1].centre);
    fixed_t distance = FIXED_ONE + fixed_length(apart.x, apart.z) * 3 / 2;
    vector_t eye =
        vector_add(dice_show_middle(&tub->show, dice), vector_scaled(READING_OFFSET, distance));
    eye.z = max_int(eye.z, -tub->show.tray.half_depth); // Or the near wall would hide them.
    return (set_shot_t){
        .eye = eye, .focal_length = READING_FOCAL_LENGTH, .horizon = TABLE_BAR_TOP / 2 + 20};
}

// The camera sets out from the thrower's place, turns after the dice and closes in on them.
static void follow_dice(tub_t *tub, int elapsed_ms)
{
    vector_t middle = dice_show_middle(&tub->show, tub->show.poses);
    if (middle.x > tub->gaze.x || elapsed_ms > FOLLOW_START_MS) {
        tub->gaze = vector_between(tub->gaze, middle, FIXED_ONE / GAZE_LAG_TICKS);
    }
    set_shot_t start = tub->thrower;
    set_shot_t shot = reading_shot(tub);
    fixed_t share = fixed_smoothstep(elapsed_ms, tub->show.film.frame_count * TICK_MS);
    if (tub->table.stage->settings->reduced_motion && share < FIXED_ONE * 15 / 16) {
        return; // One cut, as the dice come to rest.
    }
    fixed_t turn = fixed_smoothstep(elapsed_ms, FOLLOW_START_MS * 3 / 2);
    shot.eye = vector_between(start.eye, shot.eye, share);
    vector_t sight = vector_minus(tub->gaze, shot.eye);
    shot.yaw = angle_toward(start.yaw, fixed_atan2(sight.x, sight.z), turn);
    shot.pitch =
        angle_toward(start.pitch, fixed_atan2(sight.y, fixed_length(sight.x, sight.z)), turn);
    shot.focal_length =
        start.focal_length + fixed_mul(shot.focal_length - start.focal_length, share);
    shot.horizon = start.horizon + fixed_mul(shot.horizon - start.horizon, turn);
    closeup_aim(tub->table.closeup, shot, 0);
}

// ---- The stick.

// The dice's way home keeps to the bare end of the table, and then to the near wall.
static vector_t raked_middle(const tub_t *tub, fixed_t share)
{
    vector_t from = dice_show_middle(&tub->show, resting(tub));
    vector_t bend = {from.x, from.y, tub->home.z};
    vector_t to = {tub->home.x, from.y, tub->home.z};
    return vector_between(vector_between(from, bend, share), vector_between(bend, to, share),
                          share);
}

// The dice close up along the line between them, so they never pass through each other.
static void rake_dice(tub_t *tub, int elapsed_ms)
{
    const die_pose_t *dice = resting(tub);
    vector_t apart = vector_minus(dice[0].centre, dice[1].centre);
    fixed_t gap = max_int(fixed_length(apart.x, apart.z), HOME_GAP);
    fixed_t closed = fixed_smoothstep(elapsed_ms, PULL_MS / 2);
    fixed_t spread = FIXED_ONE - fixed_mul(FIXED_ONE - fixed_div(HOME_GAP, gap), closed);
    vector_t half = vector_scaled(apart, spread / 2);
    vector_t middle = raked_middle(tub, fixed_smoothstep(elapsed_ms, PULL_MS));
    tub->show.poses[0].centre = vector_add(middle, half);
    tub->show.poses[1].centre = vector_minus(middle, half);
}

static void dress_stick(const tub_t *tub, prop_list_t *props)
{
    const die_pose_t *dice = tub->show.poses;
    vector_t crook = dice_show_middle(&tub->show, dice);
    crook.z =
        min_int(max_int(dice[0].centre.z, dice[1].centre.z) + CROOK_GAP, tub->show.tray.half_depth);
    fixed_t reach = hand_reach(tub->table.step_ms, HOOK_MS, PULL_MS, RAKE_MS - HOOK_MS - PULL_MS);
    vector_t shaft = vector_minus(tub->stickman, crook);
    prop_t *stick = props_add(props, tub->stick_model, vector_between(tub->stickman, crook, reach));
    prop_turn(stick, AXIS_X, (angle_t)-fixed_atan2(shaft.y, fixed_length(shaft.x, shaft.z)));
    prop_turn(stick, AXIS_Y, fixed_atan2(shaft.x, shaft.z));
}

// ---- The steps of a roll.

static bool play_rake(tub_t *tub, int ms)
{
    table_look(&tub->table, "layout", PULL_BACK_MS);
    if (ms == HOOK_MS) {
        mixer_play(tub->table.stage->mixer, "craps_rake");
    }
    rake_dice(tub, max_int(ms - HOOK_MS, 0));
    return ms >= RAKE_MS;
}

bool tub_play_step(tub_t *tub)
{
    table_t *table = &tub->table;
    int ms = table->step_ms;
    switch (table->step) {
    case STEP_GRAB:
        return ms >= GRAB_MS;
    case STEP_SHAKE:
        table_look(table, "throw", SHAKE_MS * 3 / 4);
        if (ms % RATTLE_MS == TICK_MS) {
            mixer_play(table->stage->mixer, "dice_rattle");
        }
        return ms >= SHAKE_MS;
    case STEP_SWING:
        if (ms >= SWING_MS) {
            tub->thrower = closeup_camera(table->closeup);
            film_throw(tub);
        }
        return ms >= SWING_MS;
    case STEP_FLY: {
        bool is_moving = dice_show_play(&tub->show, table, ms);
        follow_dice(tub, ms);
        return !is_moving;
    }
    case STEP_READ:
        follow_dice(tub, tub->show.film.frame_count * TICK_MS + ms);
        return ms >= READ_MS;
    default:
        return play_rake(tub, ms);
    }
}

// ---- The hand.

typedef struct {
    const gesture_t *gesture; // NULL while it is out of sight.
    int frame;
    vector_t grip;
    fixed_t reach;
} shooter_t;

static shooter_t swinging(const tub_t *tub, int ms)
{
    // Back and down, then forward through the place where the dice are let go.
    angle_t phase = (angle_t)(min_int(ms, SWING_MS) * ANGLE_HALF / SWING_MS);
    fixed_t after =
        fixed_sin((angle_t)(clamp_int(ms - SWING_MS, 0, FOLLOW_MS) * ANGLE_QUARTER / FOLLOW_MS));
    fixed_t ahead = fixed_mul(after - fixed_sin(phase), BACKSWING);
    int frame = gesture_frame_at(tub->release, max_int(ms - SWING_MS + OPEN_MS / 3, 0), OPEN_MS);
    return (shooter_t){tub->release, frame,
                       vector_add(tub->hand, (vector_t){ahead, ahead * 2 / 3, ahead * 2 / 3}),
                       FIXED_ONE - fixed_smoothstep(ms - SWING_MS - FOLLOW_MS / 2, WITHDRAW_MS)};
}

static shooter_t shooter(const tub_t *tub)
{
    const table_t *table = &tub->table;
    int ms = table->step_ms;
    vector_t dice = dice_show_middle(&tub->show, tub->show.poses);
    if (table->step == STEP_GRAB) {
        fixed_t reach = fixed_smoothstep(ms, GRAB_MS - CLOSE_MS);
        int frame = gesture_frame_at(tub->grab, min_int(GRAB_MS - ms, CLOSE_MS), CLOSE_MS);
        return (shooter_t){tub->grab, frame, hand_approach(table->closeup, dice, reach), FIXED_ONE};
    }
    if (table->step == STEP_SHAKE) {
        int frame = ms % RATTLE_MS * tub->shake->frame_count / RATTLE_MS;
        vector_t grip = vector_between(dice, tub->hand, fixed_smoothstep(ms, LIFT_MS));
        return (shooter_t){tub->shake, frame, grip, FIXED_ONE};
    }
    if (table->step == STEP_SWING || (table->step == STEP_FLY && ms < FOLLOW_MS + WITHDRAW_MS)) {
        return swinging(tub, table->step == STEP_FLY ? SWING_MS + ms : ms);
    }
    return (shooter_t){.gesture = NULL};
}

void tub_draw_hand(const tub_t *tub, canvas_t *canvas)
{
    shooter_t now = shooter(tub);
    if (now.gesture && now.reach > 0) {
        hand_t hand = hand_in_set(now.gesture, now.frame, tub->table.closeup, now.grip);
        hand_draw(hand_reaching(hand, now.reach), canvas);
    }
}

// ---- The puck.

void tub_move_puck(tub_t *tub, int point)
{
    if (point != tub->puck.point) {
        tub->puck = (puck_t){.from = tub->puck.to, .to = puck_place(tub, point), .point = point};
    }
}

void tub_tick(void *state, stage_t *stage)
{
    tub_t *tub = state;
    puck_t *puck = &tub->puck;
    if (table_is_past_greeting(&tub->table)) {
        table_look(&tub->table, "layout", LEAN_MS);
    }
    if (puck->trip_ms < PUCK_MS) {
        puck->trip_ms += TICK_MS;
        if (puck->trip_ms >= PUCK_MS) {
            mixer_play(stage->mixer, "craps_puck");
        }
    }
}

// Every trip is between on and off, so it always turns over on the way.
static void dress_puck(const tub_t *tub, prop_list_t *props)
{
    const puck_t *puck = &tub->puck;
    fixed_t share = fixed_smoothstep(puck->trip_ms, PUCK_MS);
    angle_t half_turn = (angle_t)fixed_mul(ANGLE_HALF, share);
    fixed_t lift = fixed_mul(fixed_sin(half_turn), PUCK_LIFT);
    vector_t under = vector_between(puck->from, puck->to, share);
    prop_t *prop = props_add(props, tub->puck_model,
                             vector_add(under, (vector_t){0, PUCK_HALF_HEIGHT + lift, 0}));
    prop_turn(prop, AXIS_X, (angle_t)(half_turn + (puck->point ? ANGLE_HALF : 0)));
    props_add_shadow(props, under, 0.06F, fixed_to_float(lift));
}

// The point, the bets that have just won, and odds that could be taken.
static void light_cells(const tub_t *tub, prop_list_t *props)
{
    const table_t *table = &tub->table;
    bool offers = table->phase == TABLE_BETTING &&
                  stage_blinks(table->stage, table->stage->tick * TICK_MS, OFFER_MS);
    for (int spot = 0; spot < CRAPS_SPOTS; spot++) {
        if (table->phase == TABLE_PAYING && tub->roll.decisions[spot].profit > 0) {
            props_add_glow(props, tub->cells[spot], WINNER_GLOW);
        } else if (spot == craps_spot_of(CRAPS_PLACE, tub->rules.point)) {
            props_add_glow(props, tub->cells[spot], POINT_GLOW);
        } else if (offers && craps_base_of(spot) >= 0 && table_bet(table, spot) == 0 &&
                   craps_limit(&tub->rules, spot) > 0) {
            props_add_glow(props, tub->cells[spot], OFFER_GLOW);
        }
    }
}

void tub_dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    (void)stage;
    const tub_t *tub = state;
    const table_t *table = &tub->table;
    int step = table->phase == TABLE_PLAYING ? table->step : STEP_COUNT;
    light_cells(tub, props);
    dress_puck(tub, props);
    if (step != STEP_SHAKE && step != STEP_SWING) {
        dice_show_dress(&tub->show, props);
    }
    if (step <= STEP_SWING) {
        hand_add_shadow(props, table->closeup, shooter(tub).grip, tub->home.y);
    } else if (step == STEP_RAKE) {
        dress_stick(tub, props);
    }
}
