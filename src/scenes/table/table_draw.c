// Puts the chips in the room, and the bar, the labels and the exit question over it.
#include "scenes/table/kit.h"

#include "ui/text_faults.h"

#include <stdio.h>

enum { HOVER_GLOW = 0x383018, TAKING_GLOW = 0x481408, ADVICE_GLOW = 0x405020 };
enum { SHADE_UNDER_QUESTION = 150, CURTAIN = 0x0c0608 };
#define PLATES_FROM FIXED_FROM_THOUSANDTHS(850) // Of the glide.

static bool is_advised_spot(const table_t *table, int spot)
{
    const move_t *move = &table->talk.advice;
    return table->talk.has_advice && table_has_layout(table) && move->target == spot &&
           (move->kind == TABLE_MOVE_LEAST_BET || move->kind == TABLE_MOVE_BET);
}

void table_light_spot(const table_t *table, prop_list_t *props, int spot, uint32_t colour)
{
    stain_t *glow = props_add_glow(props, table->layout.bets[spot].area, colour);
    glow->radius = fixed_to_float(table_describe(table, spot).corner_radius);
    glow->half_width -= glow->radius;
    glow->half_depth -= glow->radius;
}

void table_scene_dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    const table_t *table = state;
    const chips_t *chips = &table->chips;
    if (table->game->dress) {
        table->game->dress(table, stage, props);
    }
    chips_dress_flights(chips, props);
    chips_dress_hand(chips, props);
    for (int spot = 0; spot < table_spot_count(table); spot++) {
        const table_bet_t *bet = &table->layout.bets[spot];
        if (!bet->area) {
            continue;
        }
        if (spot == table->hovered_spot) {
            table_light_spot(table, props, spot,
                             table->layout.is_taking ? TAKING_GLOW : HOVER_GLOW);
        } else if (is_advised_spot(table, spot)) {
            table_light_spot(table, props, spot, ADVICE_GLOW);
        }
        chips_dress_pile(chips, props, &bet->pile);
        chips_dress_pile(chips, props, &bet->winnings);
    }
    if (table->show.rack) {
        chip_pile_t rack = {table->show.rack->centre, table->show.bank, .is_spread = true};
        chips_dress_pile(chips, props, &rack);
    }
}

void table_scene_glaze(const void *state, canvas_t *canvas)
{
    const table_t *table = state;
    if (table->game->glaze) {
        table->game->glaze(table, canvas);
    }
}

// Only a locked stake comes with its rank.
static void draw_chip(const table_t *table, canvas_t *canvas, const control_t *control,
                      table_stake_t stake)
{
    int64_t value = stake.chips;
    enum { THOUSAND = 1000, CHOSEN_LIFT = 7, HOVER_LIFT = 2, DIMMED = 110, DIGIT_DROP = 18 };
    const ui_t *ui = table->stage->ui;
    control_look_t look = control_look(table->stage->tracker, control);
    image_t icon = animation_frame(table->show.chip_icons, chip_kind_of(value));
    int x = control->rect.x + control->rect.width / 2;
    int middle = control->rect.y + control->rect.height / 2;
    int y = middle - 5 - (control->selected ? CHOSEN_LIFT : look.hovered * HOVER_LIFT);
    if (control->selected) {
        image_t halo = animation_frame(table->show.chip_icons, CHIP_KINDS);
        canvas_blit(canvas, halo, x - halo.width / 2, y - halo.height / 2);
    }
    canvas_blit_faded(canvas, icon, x - icon.width / 2, y - icon.height / 2,
                      stake.rank > 0 || table_check_funds(table, value) ? DIMMED : OPAQUE_ALPHA);
    char text[TABLE_NAME_CAPACITY];
    bool is_short = value >= THOUSAND && value % THOUSAND == 0;
    snprintf(text, sizeof text, is_short ? "%dK" : "%d",
             (int)(is_short ? value / THOUSAND : value));
    text_style_t style = STYLE(FONT_SMALL, INK_DARK, ALIGN_CENTRE);
    style.no_shadow = true;
    ui_text(ui, canvas, x, y, style, text);
    if (stake.rank == 0) {
        ui_slim_keycap(ui, canvas, x, middle + DIGIT_DROP, control->key);
        return;
    }
    table_draw_padlock(canvas, x, middle + DIGIT_DROP - 2);
    if (look.hovered) {
        table_label_locked(table, canvas, x, TABLE_BAR_TOP - DIGIT_DROP,
                           strings_number(table->stage->strings, value).text, stake.rank);
    }
}

static void draw_stake(const table_t *table, canvas_t *canvas, rect_t plate)
{
    const stage_t *stage = table->stage;
    bool is_chosen = !table_has_layout(table) && table_takes_bets(table);
    int64_t stake = is_chosen ? table->stake * table->stake_count : table_total_bet(table);
    const char *name = strings_get(stage->strings, "table.stake");
    if (table->game->describe_stake) {
        table->game->describe_stake(table, &name, &stake);
    }
    ui_panel(stage->ui, canvas, plate);
    text_style_t caption = {FONT_CAPTION, INK_SECONDARY, ALIGN_CENTRE, true, 0, 2};
    ui_text(stage->ui, canvas, plate.x + plate.width / 2, plate.y + 17, caption, name);
    ui_text_in(stage->ui, canvas, (rect_t){plate.x + 10, plate.y + 22, plate.width - 20, 24},
               STYLE(FONT_TITLE, INK_TEXT, ALIGN_CENTRE),
               strings_number(stage->strings, stake).text);
}

// A panel behind whatever stands in the middle of the bar. With chips it fills all the room there
// is.
static void draw_bar_panel(const table_t *table, canvas_t *canvas, const control_list_t *list,
                           int room_left)
{
    int left = SCREEN_WIDTH;
    int right = 0;
    int room_right = SCREEN_WIDTH - TABLE_EDGE;
    for (const control_t *control = list->items; control < list->items + list->count; control++) {
        if (control->rect.y < TABLE_BAR_TOP) {
            continue;
        }
        if (control->style == CONTROL_PRIMARY) {
            room_right = control->rect.x - TABLE_GAP;
        } else if (control->style != CONTROL_AREA) {
            left = min_int(left, control->rect.x - TABLE_BAR_PADDING);
            right = max_int(right, control->rect.x + control->rect.width + TABLE_BAR_PADDING);
        }
    }
    if (table_takes_bets(table) && !table->game->is_free) {
        left = room_left;
        right = room_right;
    }
    if (left < right) {
        ui_panel(table->stage->ui, canvas,
                 (rect_t){left, TABLE_BAR_TOP, right - left, TABLE_BAR_HEIGHT});
    }
}

static void draw_bar(const table_t *table, canvas_t *canvas, const control_list_t *list)
{
    if (table->game->is_free) {
        draw_bar_panel(table, canvas, list, TABLE_EDGE);
        return;
    }
    rect_t bank = table_bank_plate(table);
    ui_bank(table->stage->ui, canvas, bank.x, bank.y, bank.width, table->show.bank);
    talisman_draw_worn(table->stage, canvas, bank, table->game->id);
    if (table->game->is_cabinet) {
        return;
    }
    rect_t stake = {bank.x + bank.width + TABLE_GAP, bank.y, TABLE_STAKE_WIDTH, bank.height};
    draw_stake(table, canvas, stake);
    draw_bar_panel(table, canvas, list, stake.x + stake.width + TABLE_GAP);
    table_choices_t choices = table_choices(table);
    for (const control_t *control = list->items; control < list->items + list->count; control++) {
        if (control->action == TABLE_MOVE_CHIP && control->rect.y >= TABLE_BAR_TOP) {
            draw_chip(table, canvas, control,
                      control->argument < choices.count
                          ? (table_stake_t){choices.values[control->argument], 0}
                          : choices.locked);
        }
    }
}

static void draw_question(const table_t *table, canvas_t *canvas)
{
    enum { WIDTH = 440, TITLE_HEIGHT = 62, FOOT_HEIGHT = 58 };
    const stage_t *stage = table->stage;
    phrase_t warning = STRINGS_FORMAT(stage->strings, table->exit.warning,
                                      NUMBER_ARGUMENT("stake", table_total_bet(table)));
    rect_t words = {(SCREEN_WIDTH - WIDTH) / 2 + 2 * UI_MARGIN, 0, WIDTH - 4 * UI_MARGIN, 0};
    words.height = ui_paragraph_height(stage->ui, FONT_BODY, words.width, warning.text);
    words.y = TABLE_ANSWERS_TOP - UI_MARGIN - words.height;
    int top = words.y - TITLE_HEIGHT;
    text_faults_begin_layer(ui_text_faults(stage->ui));
    canvas_fill(canvas, canvas->clip, CURTAIN, SHADE_UNDER_QUESTION);
    ui_panel(
        stage->ui, canvas,
        (rect_t){(SCREEN_WIDTH - WIDTH) / 2, top, WIDTH, TABLE_ANSWERS_TOP + FOOT_HEIGHT - top});
    const char *title = table->exit.closes_window ? "table.ask_closing" : "table.ask_leaving";
    ui_text(stage->ui, canvas, SCREEN_WIDTH / 2, top + 28,
            STYLE(FONT_TITLE, INK_GOLD, ALIGN_CENTRE), strings_get(stage->strings, title));
    ui_rule(stage->ui, canvas, words.x, top + 49, words.width);
    ui_paragraph(stage->ui, canvas, words, STYLE(FONT_BODY, INK_TEXT, ALIGN_CENTRE), warning.text);
}

bool table_scene_is_elsewhere(const void *state)
{
    const table_t *table = state;
    return table->game->is_elsewhere && table->game->is_elsewhere(table);
}

void table_scene_draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const table_t *table = state;
    fixed_t glide = world_glide_progress(stage->world);
    bool is_stopped = stage->overlay != OVERLAY_NONE || table->exit.warning;
    if (table->game->is_dexterity && is_stopped && !table_takes_bets(table)) {
        canvas_fill(canvas, canvas->clip, CURTAIN, OPAQUE_ALPHA);
    } else if (glide == FIXED_ONE) {
        table_draw_amounts(table, canvas);
        if (table->game->draw) {
            table->game->draw(table, stage, canvas);
        }
        chips_draw_hand(&table->chips, canvas);
    }
    if (stage->overlay != OVERLAY_NONE || (glide < PLATES_FROM && !table->exit.warning)) {
        return;
    }
    control_list_t list = {.count = 0};
    table_list_buttons(table, &list);
    rect_t result = {0};
    if (table->result.is_shown && !table->is_bare) {
        result = table_draw_result(table, canvas);
    }
    if (!table->is_bare) {
        draw_bar(table, canvas, &list);
    }
    if (table->exit.warning) {
        draw_question(table, canvas);
    }
    ui_controls(stage->ui, canvas, &list, stage->tracker);
    if (!table->exit.warning) {
        table_draw_talk(table, canvas, &list, result);
    }
}
