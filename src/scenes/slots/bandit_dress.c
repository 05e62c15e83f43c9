// What moves and lights up on the 777: its theme, lever, bulbs and pay table.
#include "scenes/slots/bandit.h"

#include <stdio.h>
#include <string.h>

enum { BULB_ROWS = 13, IDLE_CHASE_MS = 260, SPIN_CHASE_MS = 70, WIN_FLASH_MS = 240 };
enum { LINE_BLINK_MS = 440, FULL_PULL = ANGLE_TURN * 62 / 360, WIDE_FLASH_MULTIPLIER = 20 };

#define BULB_GLOW 3.2F
#define EMBER_GLOW 0.1F
#define FLARE_GLOW 0.9F
#define KNOB_GLOW 0.5F

// In the order of the frames of the set's themed materials.
static const char *const THEMES[] = {"sevens", "diamond", "treasure", "violet", "clover"};
static const char *const THEMED[BANDIT_THEMED_MATERIALS] = {"paint", "top_glass", "reel_glass",
                                                            "marquee", "belly"};
static const char *const SOUNDS[] = {"slots_lever", "slots_tick",     "slots_stop",
                                     "slots_coin",  "slots_suspense", "slots_bell"};

void bandit_load_art(void *state, stage_t *stage, closeup_t *closeup)
{
    bandit_t *bandit = state;
    bandit_art_t *art = &bandit->art;
    panel_t panel = bandit_panel(bandit);
    panel_load(&art->panel, &panel, closeup);
    hopper_load(&bandit->hopper, closeup);
    art->arm = closeup_model(closeup, "arm");
    art->bulb = closeup_model(closeup, "bulb");
    for (int line = 0; line < SLOTS_LINES; line++) {
        char name[TABLE_NAME_CAPACITY];
        snprintf(name, sizeof name, "line_%d", line);
        art->lines[line] = closeup_model(closeup, name);
    }
    for (int index = 0; index < BANDIT_THEMED_MATERIALS; index++) {
        art->themed[index] = closeup_material(closeup, THEMED[index]);
    }
    art->reels = closeup_material(closeup, "reels");
    art->meters = closeup_material(closeup, "meters");
    art->symbols = asset_animation_for_visit(stage->assets, "cabinets/symbols.anm");
    art->icons = asset_animation_for_visit(stage->assets, "cabinets/icons.anm");
    art->shade = asset_animation_for_visit(stage->assets, "cabinets/reel_shade.anm");
    art->digits = asset_animation_for_visit(stage->assets, "cabinets/digits.anm");
    art->meter_plates = asset_animation_for_visit(stage->assets, "cabinets/meters.anm");
    art->hand = gesture_load(stage->assets, "lever");
    for (int index = 0; index < COUNT_OF(SOUNDS); index++) {
        mixer_load(stage->mixer, SOUNDS[index]);
    }
    for (int theme = 0; theme < COUNT_OF(THEMES); theme++) {
        if (strstr(closeup_piece_name(closeup), THEMES[theme])) {
            bandit->theme = theme;
        }
    }
}

// 0 upright, FIXED_ONE hauled right down.
static fixed_t lever_pull(int spin_ms)
{
    return spin_ms < 0 ? fixed_smoothstep(spin_ms + TRIP_MS - GRIP_MS, TRIP_MS - GRIP_MS)
                       : FIXED_ONE - fixed_smoothstep(spin_ms, RECOIL_MS);
}

static angle_t lever_angle(fixed_t pull)
{
    return (angle_t)fixed_mul(pull, FULL_PULL);
}

static void dress_lever(const bandit_t *bandit, prop_list_t *props)
{
    const table_t *table = &bandit->table;
    prop_t *arm = props_add(props, bandit->art.arm, closeup_spot(table->closeup, "pivot")->centre);
    prop_turn(arm, AXIS_X, (angle_t)-lever_angle(lever_pull(bandit->spin_ms)));
    rect_t rect = closeup_rect(table->closeup, closeup_spot(table->closeup, "lever"));
    if (table->phase == TABLE_BETTING && table_look_of(table, "lever", rect).hovered) {
        arm->glow = KNOB_GLOW;
    }
}

// They amble while the machine waits, race with the reels, and flash for as long as tokens fall.
static bool is_bulb_lit(const bandit_t *bandit, int row, int side)
{
    const table_t *table = &bandit->table;
    int64_t time_ms = table->stage->settings->reduced_flashing ? 0 : table->stage->tick * TICK_MS;
    if (bandit->hopper.owed > 0 && bandit->won_line != SLOTS_NO_LINE) {
        bool is_wide = slots_lines[bandit->won_line].multiplier >= WIDE_FLASH_MULTIPLIER;
        return panel_blinks(table, WIN_FLASH_MS) == (is_wide || (row + side) % 2 == 0);
    }
    if (bandit_is_in_suspense(bandit)) {
        int left_ms = bandit->paths[SLOTS_REELS - 1].duration_ms - bandit->spin_ms;
        return row * bandit->paths[SLOTS_REELS - 1].braking_ms <=
               (bandit->paths[SLOTS_REELS - 1].braking_ms - left_ms) * BULB_ROWS;
    }
    int chase_ms = table->phase == TABLE_PLAYING ? SPIN_CHASE_MS : IDLE_CHASE_MS;
    return (time_ms / chase_ms + row) % 3 == 0;
}

static void dress_bulbs(const bandit_t *bandit, prop_list_t *props)
{
    const set_spot_t *frame = closeup_spot(bandit->table.closeup, "bulbs");
    for (int row = 0; row < BULB_ROWS; row++) {
        for (int side = 0; side < 2; side++) {
            vector_t at = frame->centre;
            at.x += (2 * side - 1) * frame->half_size.x;
            at.y += frame->half_size.y * (2 * row + 1 - BULB_ROWS) / (BULB_ROWS - 1);
            props_add(props, bandit->art.bulb, at)->glow =
                is_bulb_lit(bandit, row, side) ? BULB_GLOW : EMBER_GLOW;
        }
    }
}

void bandit_dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    (void)stage;
    const bandit_t *bandit = state;
    const bandit_art_t *art = &bandit->art;
    for (int index = 0; index < BANDIT_THEMED_MATERIALS; index++) {
        props_swap(props, art->themed[index], art->themed[index] + bandit->theme);
    }
    if (bandit->won_line != SLOTS_NO_LINE) {
        bool is_flaring = bandit->hopper.owed > 0 && panel_blinks(&bandit->table, LINE_BLINK_MS);
        props_add(props, art->lines[bandit->won_line], (vector_t){0})->glow =
            is_flaring ? FLARE_GLOW : 0;
    }
    panel_t panel = bandit_panel(bandit);
    panel_dress(&panel, &art->panel, &bandit->table, props);
    dress_lever(bandit, props);
    dress_bulbs(bandit, props);
    hopper_dress(&bandit->hopper, props);
    bandit_paint_reels(bandit);
    bandit_paint_meters(bandit);
}

static vector_t knob_at(const closeup_t *closeup, fixed_t pull)
{
    vector_t pivot = closeup_spot(closeup, "pivot")->centre;
    fixed_t length = closeup_spot(closeup, "knob")->centre.y - pivot.y;
    angle_t angle = lever_angle(pull);
    return vector_add(pivot, (vector_t){0, fixed_mul(length, fixed_cos(angle)),
                                        -fixed_mul(length, fixed_sin(angle))});
}

void bandit_draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    (void)stage;
    const bandit_t *bandit = state;
    const closeup_t *closeup = bandit->table.closeup;
    if (bandit->spin_ms >= WITHDRAW_MS) {
        return;
    }
    int elapsed_ms = bandit->spin_ms + TRIP_MS;
    int frame = gesture_frame_at(bandit->art.hand, min_int(elapsed_ms, TRIP_MS - 1), TRIP_MS);
    vector_t knob = knob_at(closeup, lever_pull(min_int(bandit->spin_ms, 0)));
    hand_t hand = hand_in_set(bandit->art.hand, bandit->spin_ms > 0 ? 0 : frame, closeup, knob);
    hand_draw(hand_reaching(hand, hand_reach(elapsed_ms, GRIP_MS, TRIP_MS - GRIP_MS, WITHDRAW_MS)),
              canvas);
}
