// What moves and lights up on the Hook: needle, lamps, prizes, and the chest on its chain.
#include "scenes/cabinet/dots.h"
#include "scenes/skillcheck/winch.h"

#include <stdio.h>

enum { LINK = MILLIMETRES(26), RUNG = MILLIMETRES(46), SWAY_MS = 1700, SWAY = ANGLE_TURN / 90 };
enum { CURRENT_BLINK_MS = 500, LANDED_BLINK_MS = 200, TOPPLE = ANGLE_TURN / 24 };

enum { REACH_MS = 300, STRIKE_MS = 140, HOVER = MILLIMETRES(35) };

#define GLEAM 1.2F
#define LIT_GLOW 2.2F
#define WAITING_GLOW 3.5F
#define UNDERWATER_GLOW 0.35F

static const char *const SOUNDS[] = {"hook_warning", "hook_good",  "hook_great",
                                     "hook_miss",    "hook_hoist", "hook_plunge"};

void winch_load_art(void *state, stage_t *stage, closeup_t *closeup)
{
    winch_t *winch = state;
    winch_art_t *art = &winch->art;
    panel_t panel = winch_panel(winch);
    panel_load(&art->panel, &panel, closeup);
    art->needle = closeup_model(closeup, "needle");
    art->lamp = closeup_model(closeup, "lamp");
    art->chest = closeup_model(closeup, "chest");
    art->hook = closeup_model(closeup, "hook");
    art->link = closeup_model(closeup, "link");
    for (int prize = 0; prize < SKILLCHECK_PRIZES; prize++) {
        char name[TABLE_NAME_CAPACITY];
        snprintf(name, sizeof name, "prize_%d", prize);
        art->prizes[prize] = closeup_model(closeup, name);
    }
    art->dial = closeup_material(closeup, "dial");
    art->readout = closeup_material(closeup, "readout");
    art->jewel = closeup_material(closeup, "jewel");
    art->hand = gesture_load(stage->assets, "press");
    art->font = dots_load(stage->assets);
    art->face = asset_animation_for_visit(stage->assets, "cabinets/dial.anm");
    art->legend = asset_animation_for_visit(stage->assets, "cabinets/dial_legend.anm");
    for (int index = 0; index < COUNT_OF(SOUNDS); index++) {
        mixer_load(stage->mixer, SOUNDS[index]);
    }
}

// After a press it stays where it was judged to be.
float winch_needle_ms(const winch_t *winch)
{
    const table_t *table = &winch->table;
    if (winch_is_in(winch, WINCH_SWEEP)) {
        float now_ms = (float)table->step_ms + table->stage->between_ticks * TICK_MS;
        return now_ms < SKILLCHECK_TURN_MS ? now_ms : SKILLCHECK_TURN_MS;
    }
    if (winch->run.count == 0 || winch_is_in(winch, WINCH_WARN)) {
        return 0;
    }
    return (float)winch->target_ms + (float)winch->errors_us[winch->run.count - 1] / US_PER_MS;
}

static void dress_lamps(const winch_t *winch, prop_list_t *props)
{
    const table_t *table = &winch->table;
    bool is_checking = winch_is_in(winch, WINCH_WARN) || winch_is_in(winch, WINCH_SWEEP);
    bool is_dark = winch_is_in(winch, WINCH_LAND) && panel_blinks(table, LANDED_BLINK_MS);
    for (int check = 0; check < SKILLCHECK_CHECKS; check++) {
        char name[TABLE_NAME_CAPACITY];
        snprintf(name, sizeof name, "lamp_%d", check);
        prop_t *lamp =
            props_add(props, winch->art.lamp, closeup_spot(table->closeup, name)->centre);
        if (check < winch->run.count) {
            lamp->swap_from = winch->art.jewel;
            lamp->swap_to = winch->art.jewel + 1 + (int)winch->run.grades[check];
            lamp->glow = is_dark ? 0 : LIT_GLOW;
        } else if (check == winch->run.count && is_checking &&
                   panel_blinks(table, CURRENT_BLINK_MS)) {
            lamp->glow = WAITING_GLOW;
        }
    }
}

static bool has_dropped(const winch_t *winch)
{
    return !winch->table.is_practice && skillcheck_count(&winch->run, SKILLCHECK_MISS) > 0;
}

static fixed_t hook_height(const winch_t *winch)
{
    const skillcheck_run_t *run = &winch->run;
    fixed_t rungs = (run->count - skillcheck_count(run, SKILLCHECK_MISS)) * FIXED_ONE;
    if (winch_is_in(winch, WINCH_VERDICT) && run->grades[run->count - 1] != SKILLCHECK_MISS) {
        rungs -= FIXED_ONE - fixed_smoothstep(winch->table.step_ms, WINCH_HOIST_MS);
    }
    return fixed_mul(rungs, RUNG);
}

// 0 on the hook, FIXED_ONE on the sea bed.
static fixed_t fallen_share(const winch_t *winch)
{
    if (!winch_is_in(winch, WINCH_FALL)) {
        return has_dropped(winch) ? FIXED_ONE : 0;
    }
    fixed_t time = fixed_progress(winch->table.step_ms, WINCH_DROP_MS);
    return fixed_mul(time, time);
}

// A model that stands on the sea bed, raised, and swung about the hook's eye.
static void hang(const winch_t *winch, prop_list_t *props, const mesh_t *model, fixed_t height,
                 angle_t swing)
{
    vector_t eye = closeup_spot(winch->table.closeup, "eye")->centre;
    fixed_t drop = eye.y - closeup_spot(winch->table.closeup, "bed")->centre.y;
    eye.y += height;
    prop_t *prop = props_add(props, model, eye);
    prop_turn(prop, AXIS_Z, swing);
    prop_shift(prop, 0, -fixed_to_float(drop), 0);
    bool gleams = winch_is_in(winch, WINCH_LAND) && panel_blinks(&winch->table, LANDED_BLINK_MS);
    prop->glow = gleams ? GLEAM : UNDERWATER_GLOW;
}

static void dress_load(const winch_t *winch, prop_list_t *props)
{
    const closeup_t *closeup = winch->table.closeup;
    fixed_t height = hook_height(winch);
    fixed_t fallen = fallen_share(winch);
    angle_t phase = (angle_t)(winch->table.stage->tick * TICK_MS * ANGLE_TURN / SWAY_MS);
    int swing = height > 0 ? fixed_mul(SWAY, fixed_sin(phase)) : 0;
    int topple = height > 0 ? fixed_mul(TOPPLE, fixed_hump(fallen)) : 0;
    hang(winch, props, winch->art.hook, height, (angle_t)swing);
    hang(winch, props, winch->art.chest, fixed_mul(height, FIXED_ONE - fallen),
         (angle_t)(fallen > 0 ? topple : swing));
    vector_t at = closeup_spot(closeup, "eye")->centre;
    fixed_t top = closeup_spot(closeup, "winch")->centre.y;
    at.y += height;
    for (int link = 0; at.y < top; link++, at.y += LINK) {
        prop_t *prop = props_add(props, winch->art.link, at);
        prop_turn(prop, AXIS_Y, (angle_t)(link % 2 * ANGLE_QUARTER));
        prop->glow = UNDERWATER_GLOW;
    }
}

void winch_dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    (void)stage;
    const winch_t *winch = state;
    const table_t *table = &winch->table;
    panel_t panel = winch_panel(winch);
    panel_dress(&panel, &winch->art.panel, table, props);
    prop_t *needle =
        props_add(props, winch->art.needle, closeup_spot(table->closeup, "dial")->centre);
    prop_turn(needle, AXIS_Z,
              (angle_t)(int)(-winch_needle_ms(winch) * ANGLE_TURN / SKILLCHECK_TURN_MS));
    if ((winch->run.count > 0 || table->phase == TABLE_DECIDING) && !has_dropped(winch)) {
        int prize = skillcheck_prize_for(skillcheck_count(&winch->run, SKILLCHECK_GREAT));
        props_add(props, winch->art.prizes[prize], (vector_t){0});
    }
    dress_lamps(winch, props);
    dress_load(winch, props);
    winch_paint_dial(winch);
    winch_paint_readout(winch);
}

// A finger waits over the button for the whole run, and is on it from the instant of a press.
void winch_draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    (void)stage;
    const winch_t *winch = state;
    const table_t *table = &winch->table;
    if (table->phase != TABLE_DECIDING) {
        return;
    }
    bool is_judged = table->step == WINCH_VERDICT || table->step == WINCH_FALL;
    fixed_t lift = FIXED_ONE;
    if (is_judged && winch->was_pressed[winch->run.count - 1]) {
        lift = fixed_smoothstep(table->step_ms - STRIKE_MS, STRIKE_MS);
    }
    fixed_t reach = FIXED_ONE;
    if (table->step == WINCH_WARN && winch->run.count == 0) {
        reach = fixed_smoothstep(table->step_ms, REACH_MS);
    } else if (table->step == WINCH_FALL || table->step == WINCH_LAND) {
        reach -= fixed_smoothstep(table->step_ms - REACH_MS, REACH_MS);
    }
    vector_t tip = closeup_spot(table->closeup, "fingertip")->centre;
    tip.y += fixed_mul(lift, HOVER);
    int frame = gesture_frame_at(winch->art.hand, FIXED_ONE - lift, FIXED_ONE);
    hand_draw(hand_reaching(hand_in_set(winch->art.hand, frame, table->closeup, tip), reach),
              canvas);
}
