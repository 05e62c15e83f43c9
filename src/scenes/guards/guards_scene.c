// One guard stops the player, and the other holds out the list. It takes input from the first
// tick, so that nobody has to wait for either.
#include "scenes/guards/guards_scene.h"

#include "scenes/guards/porch.h"
#include "world/cast/cast.h"

#include <string.h>

enum { FADE_TICKS = 500 / TICK_MS, STOP_TICK = 200 / TICK_MS, LIST_TICK = 2600 / TICK_MS };
enum { DARK_TICKS = 96 / TICK_MS }; // The fade begins with these, in which the people are unpacked.
// Turning aside as the clipboard rises keeps both guards in what is left of the screen.
enum { TURN_ASIDE = ANGLE_TURN * 13 / 360 };

static void enter(void *state, stage_t *stage)
{
    porch_t *porch = state;
    memset(porch, 0, sizeof *porch);
    porch->clipboard = asset_animation_for_visit(stage->assets, "guards/clipboard.anm");
    porch->marker = asset_animation_for_visit(stage->assets, "guards/marker.anm");
    porch->pencil = asset_animation_for_visit(stage->assets, "guards/pencil.anm");
    porch->stamp = asset_animation_for_visit(stage->assets, "guards/stamp.anm");
    porch->name_font = asset_font(stage->assets, "fonts/serif19.fnt");
    porch_read_list(porch, stage);
    if (!world_stand_at_place(stage->world, GUARDS_SCENE_ID)) {
        world_stand_at_entrance(stage->world);
    }
    mixer_play(stage->mixer, "door_close");
}

static int turn_after(int board_ticks)
{
    return fixed_mul(TURN_ASIDE, fixed_smoothstep(board_ticks, BOARD_SLIDE_TICKS));
}

static void raise_board(porch_t *porch, stage_t *stage)
{
    if (porch->board_ticks == 0) {
        cast_repeat(world_cast(stage->world), LIST_KEEPER, "list");
        cast_repeat(world_cast(stage->world), DOORMAN, NULL);
        porch_show_sheet(porch, stage, porch->sheet);
    }
    int before = porch->board_ticks++;
    world_look(stage->world, turn_after(porch->board_ticks) - turn_after(before),
               porch_lift(porch->board_ticks) - porch_lift(before));
}

static void tick(void *state, stage_t *stage)
{
    porch_t *porch = state;
    if (porch->ticks < DARK_TICKS) {
        world_expect_people(stage->world, porch->ticks, DARK_TICKS);
    }
    porch->ticks++;
    porch->remark.ticks++;
    if (porch->ticks == STOP_TICK && !porch->is_board_wanted) {
        cast_hold(world_cast(stage->world), DOORMAN, "stop");
        porch_say(porch, stage, "guards.boris", "guards.say_stop");
    }
    porch->is_board_wanted |= porch->ticks == LIST_TICK;
    if (porch->is_board_wanted && porch->board_ticks < BOARD_SLIDE_TICKS) {
        raise_board(porch, stage);
    }
    name_entry_tick(&porch->entry);
}

static bool is_dark(const void *state)
{
    const porch_t *porch = state;
    return porch->ticks < DARK_TICKS;
}

static void draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const porch_t *porch = state;
    if (stage->overlay == OVERLAY_NONE) {
        porch_draw_remark(porch, stage, canvas);
        porch_draw_clipboard(porch, stage, canvas);
    }
    if (porch->ticks < FADE_TICKS) {
        fixed_t shown = fixed_progress(porch->ticks - DARK_TICKS, FADE_TICKS - DARK_TICKS);
        canvas_fill(canvas, canvas->clip, 0, OPAQUE_ALPHA - fixed_mul(shown, OPAQUE_ALPHA));
    }
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    porch_list_controls(state, stage, list);
}

static void activate(void *state, stage_t *stage, const control_t *control)
{
    porch_t *porch = state;
    porch->is_board_wanted = true;
    bool is_blind_click = porch->board_ticks == 0 && stage->tracker->is_held;
    if (!is_blind_click) {
        porch_activate(porch, stage, control);
    }
}

static void input(void *state, stage_t *stage, const input_event_t *event)
{
    porch_t *porch = state;
    bool is_key = event->kind == INPUT_KEY_DOWN;
    porch->is_board_wanted |=
        is_key || event->kind == INPUT_POINTER_DOWN || event->kind == INPUT_TEXT;
    if (porch->sheet == SHEET_NAME) {
        name_entry_input(&porch->entry, porch->name_font, event);
        return;
    }
    int step = event->kind == INPUT_WHEEL ? -event->notches : 0;
    if (is_key) {
        step = (event->key == KEY_DOWN) - (event->key == KEY_UP);
    }
    if (step != 0 && porch->sheet == SHEET_LIST) {
        porch_select(porch, stage, porch->selected + step);
        ui_sound(stage->ui, UI_SOUND_HOVER);
    }
}

// The other sheets have a button on Escape, so this is reached only with nowhere to go back to.
static void step_out(void *state, stage_t *stage)
{
    (void)state;
    stage_show_overlay(stage, OVERLAY_PAUSE);
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    static const char *const SHEETS[] = {"list", "name", "delete"};
    (void)stage;
    const porch_t *porch = state;
    const guest_t *guest = porch_selected(porch);
    const char *fault =
        porch->sheet == SHEET_NAME || !guest ? porch->entry.fault : porch_obstacle(guest);
    inspect_word(inspector, "guards.sheet", SHEETS[porch->sheet]);
    inspect_number(inspector, "guards.count", porch->list.count);
    inspect_word(inspector, "guards.selected", guest ? guest->name : "");
    inspect_word(inspector, "guards.file", guest ? guest->file : "");
    inspect_word(inspector, "guards.name", porch->entry.text);
    inspect_word(inspector, "guards.fault", fault ? fault + sizeof "guards" : "none");
}

const scene_t guards_scene = {
    .state_size = sizeof(porch_t),
    .enter = enter,
    .tick = tick,
    .is_elsewhere = is_dark,
    .draw = draw,
    .list_controls = list_controls,
    .activate = activate,
    .input = input,
    .step_out = step_out,
    .inspect = inspect,
};
