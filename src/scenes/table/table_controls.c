// Which controls each phase has. table_bar.c gives them their places.
#include "scenes/table/kit.h"

#include <stdio.h>

static control_t *add(const table_t *table, control_list_t *list, const char *name, scan_code_t key,
                      move_t move)
{
    table_key_t id = table_key(table, name);
    const control_t *listed = control_find(list, id.text);
    control_t *control = listed ? &list->items[listed - list->items]
                                : control_add(list, id.text, move.kind, (rect_t){0}, NULL);
    control->action = move.kind;
    control->argument = move.target;
    control->key = key == KEY_NONE ? control->key : key;
    return control;
}

control_t *table_add_button(const table_t *table, control_list_t *list, const char *name,
                            scan_code_t key, int kind, int target)
{
    control_t *button = add(table, list, name, key, (move_t){kind, target, 0});
    button->style = button->key == KEY_SPACE ? CONTROL_PRIMARY : CONTROL_BUTTON;
    utf8_copy(button->label, sizeof button->label, table_text(table, name));
    return button;
}

control_t *table_add_rect(const table_t *table, control_list_t *list, const char *name, rect_t rect,
                          int kind, int target)
{
    control_t *area = add(table, list, name, KEY_NONE, (move_t){kind, target, 0});
    area->style = CONTROL_AREA;
    area->rect = rect;
    return area;
}

control_t *table_add_area(const table_t *table, control_list_t *list, const char *name,
                          scan_code_t key, int kind, int target)
{
    rect_t rect = closeup_rect(table->closeup, closeup_spot(table->closeup, name));
    control_t *area = table_add_rect(table, list, name, rect, kind, target);
    area->key = key == KEY_NONE ? area->key : key;
    return area;
}

control_look_t table_look_of(const table_t *table, const char *name, rect_t rect)
{
    control_t control = {.rect = rect};
    utf8_copy(control.id, sizeof control.id, table_key(table, name).text);
    return control_look(table->stage->tracker, &control);
}

// One of the kit's own, labelled with the string table.NAME.
static control_t *add_own(const table_t *table, control_list_t *list, const char *name,
                          scan_code_t key, int kind)
{
    char label_key[TABLE_KEY_CAPACITY] = "table.";
    utf8_append(label_key, sizeof label_key, name);
    control_t *button = add(table, list, name, key, (move_t){kind, 0, 0});
    utf8_copy(button->label, sizeof button->label, strings_get(table->stage->strings, label_key));
    return button;
}

static void list_choices(const table_t *table, control_list_t *list)
{
    table_choices_t choices = table_choices(table);
    for (int index = 0; index < choices.count + (choices.locked.chips > 0); index++) {
        char name[TABLE_NAME_CAPACITY];
        snprintf(name, sizeof name, "chip%d", index + 1);
        control_t *chip = add(table, list, name, (scan_code_t)(KEY_1 + index),
                              (move_t){TABLE_MOVE_CHIP, index, 0});
        chip->style = CONTROL_AREA;
        chip->selected = choices.values[index] == table->stake && !table->layout.is_taking;
    }
    control_t *less = add_own(table, list, "less", KEY_MINUS, TABLE_MOVE_STAKE_STEP);
    less->argument = -1;
    less->other_key = KEY_PAD_MINUS;
    control_t *more = add_own(table, list, "more", KEY_EQUALS, TABLE_MOVE_STAKE_STEP);
    more->argument = 1;
    more->other_key = KEY_PAD_PLUS;
    less->hides_key = more->hides_key = true;
    if (table_has_layout(table)) {
        less->style = more->style = CONTROL_AREA;
    }
}

static void list_layout_tools(const table_t *table, control_list_t *list)
{
    const table_layout_t *layout = &table->layout;
    add_own(table, list, "undo", KEY_BACKSPACE, TABLE_MOVE_UNDO)->refusal =
        layout->placing_count > 0 ? NULL : "table.nothing_to_undo";
    add_own(table, list, "clear", KEY_C, TABLE_MOVE_CLEAR)->refusal =
        layout->fresh_total > 0 ? NULL : "table.nothing_to_undo";
    add_own(table, list, "repeat", KEY_R, TABLE_MOVE_REPEAT)->refusal = table_check_repeat(table);
    add_own(table, list, "take", KEY_X, TABLE_MOVE_TAKING)->selected = layout->is_taking;
}

static void list_bar(const table_t *table, control_list_t *list)
{
    const table_game_t *game = table->game;
    bool takes_bets = table_takes_bets(table);
    if (!game->is_free && (takes_bets || game->is_cabinet)) {
        int first = list->count;
        list_choices(table, list);
        if (game->has_practice) {
            add_own(table, list, "practice", KEY_P, TABLE_MOVE_PRACTISE);
        }
        // A cabinet's buttons stay where they are, and give up their keys to the round's.
        for (int index = first; !takes_bets && index < list->count; index++) {
            list->items[index].refusal = REFUSAL_BUSY;
        }
    }
    if (takes_bets && table_has_layout(table)) {
        list_layout_tools(table, list);
    }
    if (game->has_auto) {
        add_own(table, list, "auto", KEY_A, TABLE_MOVE_AUTO)->selected = table->is_auto;
    }
    if (table->phase != TABLE_DECIDING) {
        control_t *play = table_add_button(table, list, "play", KEY_SPACE, TABLE_MOVE_PLAY, 0);
        play->refusal = takes_bets ? table_check_start(table) : REFUSAL_BUSY;
        if (!takes_bets) {
            utf8_copy(play->label, sizeof play->label,
                      strings_get(table->stage->strings, "table.wait"));
        }
    }
}

static void list_corner(const table_t *table, control_list_t *list)
{
    if (!table->game->is_dexterity) {
        add_own(table, list, "pace", KEY_F, TABLE_MOVE_PACE)->selected = table->is_fast;
    }
    add_own(table, list, "advice", KEY_H, TABLE_MOVE_ADVICE)->selected = table->talk.is_advising;
    add_own(table, list, "help", KEY_F1, TABLE_MOVE_HELP);
    add_own(table, list, "leave", KEY_ESCAPE, TABLE_MOVE_LEAVE)->selected = table->exit.is_queued;
}

void table_list_buttons(const table_t *table, control_list_t *list)
{
    if (table->exit.warning) {
        list->is_menu = true;
        add_own(table, list, "stay", KEY_ESCAPE, TABLE_MOVE_STAY)->style = CONTROL_PRIMARY;
        add_own(table, list, "confirm", KEY_Q, TABLE_MOVE_CONFIRM);
    } else {
        if (!table->is_bare) {
            list_bar(table, list);
            list_corner(table, list);
        }
        if (table->game->list_controls) {
            table->game->list_controls(table, table->stage, list);
        }
    }
    table_arrange(table, list);
}

static void list_spots(const table_t *table, control_list_t *list)
{
    for (int spot = 0; spot < table->game->spot_count; spot++) {
        const set_spot_t *area = table->layout.bets[spot].area;
        if (!area || table_describe(table, spot).is_hidden) {
            continue;
        }
        rect_t rect = table_spot_rect(table, spot);
        rect.height = min_int(rect.height, TABLE_BAR_TOP - rect.y);
        if (rect.width > 0 && rect.height > 0) {
            control_t *cell =
                control_add(list, table_key(table, area->name).text, TABLE_MOVE_BET, rect, NULL);
            cell->argument = spot;
            cell->style = CONTROL_AREA;
            cell->is_cell = true;
        }
    }
}

void table_scene_list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    (void)stage;
    const table_t *table = state;
    if (table_takes_bets(table) && !table->exit.warning) {
        list_spots(table, list);
    }
    table_list_buttons(table, list);
}
