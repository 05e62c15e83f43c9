// Lists, lights and sinks a cabinet's buttons.
#include "scenes/cabinet/panel.h"

#include "scenes/table/kit.h"

enum { BECKONING_MS = 1100 };

#define TRAVEL ((vector_t){0, -MILLIMETRES(4), MILLIMETRES(3)})
#define HOVER_GLOW 0.3F
#define UNLIT_SHADE 0.55F

void panel_add(panel_t *panel, panel_button_t button)
{
    panel->buttons[panel->count++] = button;
}

static lamp_t stake_lamp(const table_t *table, int64_t limit)
{
    return table->phase == TABLE_BETTING && table->stake != limit ? LAMP_ON : LAMP_OFF;
}

void panel_add_stake_steps(panel_t *panel, const table_t *table)
{
    panel_add(panel, (panel_button_t){"less", KEY_MINUS, TABLE_MOVE_STAKE_STEP, -1,
                                      stake_lamp(table, table->game->lowest)});
    panel_add(panel, (panel_button_t){"more", KEY_EQUALS, TABLE_MOVE_STAKE_STEP, 1,
                                      stake_lamp(table, table->game->highest)});
}

void panel_add_most(panel_t *panel, const table_t *table)
{
    panel_add(panel,
              (panel_button_t){"most", KEY_M, TABLE_MOVE_CHIP, table_choices(table).count - 1,
                               stake_lamp(table, table->game->highest)});
}

lamp_t panel_play_lamp(const table_t *table)
{
    bool is_ready = table->phase == TABLE_BETTING && !table_check_funds(table, table->stake);
    return is_ready ? LAMP_BLINKING : LAMP_OFF;
}

void panel_load(panel_art_t *art, const panel_t *panel, closeup_t *closeup)
{
    for (int index = 0; index < panel->count; index++) {
        art->models[index] = closeup_model(closeup, panel->buttons[index].name);
    }
}

void panel_list_controls(const panel_t *panel, const table_t *table, control_list_t *list)
{
    for (int index = 0; index < panel->count; index++) {
        const panel_button_t *button = &panel->buttons[index];
        table_add_area(table, list, button->name, button->key, button->kind, button->target);
    }
}

bool panel_blinks(const table_t *table, int period_ms)
{
    return stage_blinks(table->stage, table->stage->tick * TICK_MS, period_ms / 2);
}

static float glow_of(const table_t *table, lamp_t lamp)
{
    static const float GLOWS[] = {[LAMP_OFF] = 0, [LAMP_ON] = 0.2F, [LAMP_BRIGHT] = 1.3F};
    if (lamp == LAMP_BLINKING) {
        return GLOWS[panel_blinks(table, BECKONING_MS) ? LAMP_BRIGHT : LAMP_ON];
    }
    return GLOWS[lamp];
}

void panel_dress(const panel_t *panel, const panel_art_t *art, const table_t *table,
                 prop_list_t *props)
{
    for (int index = 0; index < panel->count; index++) {
        const panel_button_t *button = &panel->buttons[index];
        rect_t rect = closeup_rect(table->closeup, closeup_spot(table->closeup, button->name));
        control_look_t look = table_look_of(table, button->name, rect);
        prop_t *cap = props_add(props, art->models[index], look.pressed ? TRAVEL : (vector_t){0});
        cap->glow = glow_of(table, button->lamp);
        if (button->lamp == LAMP_OFF) {
            cap->light = UNLIT_SHADE;
        } else if (look.hovered || look.focused) {
            cap->glow =
                glow_of(table, button->lamp == LAMP_ON ? LAMP_ON : LAMP_BRIGHT) + HOVER_GLOW;
        }
    }
}

phrase_t panel_chance(const table_t *table, double chance)
{
    return STRINGS_FORMAT(table->stage->strings, "cabinet.one_in",
                          NUMBER_ARGUMENT("count", (int64_t)(1 / chance + 0.5)));
}
