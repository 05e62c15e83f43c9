// What the kit tells the player: the adviser's suggestion, the name of a bet and how to begin.
#include "scenes/table/kit.h"

#include <string.h>

enum { ADVICE_WIDTH = 300, CABINET_ADVICE_WIDTH = 166, PADDING = 10 };
enum { HINT_HEIGHT = 30, PULSE_TICKS = 175, INVITATION_DELAY_MS = 2400 };

static void work_out_advice(table_t *table)
{
    table_talk_t *talk = &table->talk;
    const table_game_t *game = table->game;
    talk->advice = (move_t){TABLE_MOVE_ADVICE, -1, 0}; // Marks no control.
    talk->advice_text.text[0] = '\0';
    advice_t advice = ADVICE_READY;
    if (!game->is_dexterity) {
        advice = table_scene_advise(table, table->stage, &talk->advice);
    }
    talk->has_advice = advice != ADVICE_WAIT;
    if (advice == ADVICE_BROKE) {
        talk->advice_text = STRINGS_FORMAT(table->stage->strings, "table.advice.broke",
                                           NUMBER_ARGUMENT("chips", table->stage->ledger->bank));
    } else if (advice == ADVICE_READY && game->explain) {
        talk->advice_text = game->explain(table, table->stage, talk->advice);
    }
}

void table_tick_talk(table_t *table)
{
    table_talk_t *talk = &table->talk;
    table_tick_speeches(table);
    if (!talk->is_advising) {
        talk->has_advice = false;
    } else if (!talk->has_advice) {
        work_out_advice(table);
    }
}

static const control_t *advised_control(const table_t *table, const control_list_t *list)
{
    move_t move = table->talk.advice;
    if (table->game->first_step) {
        move = table->game->first_step(table, move);
    }
    if (move.kind == TABLE_MOVE_LEAST_BET && !table_has_layout(table)) {
        move.kind = TABLE_MOVE_PLAY;
    }
    for (const control_t *control = list->items; control < list->items + list->count; control++) {
        if (control->action == move.kind && control->argument == move.target) {
            return control;
        }
    }
    return NULL;
}

// An arrow nods over what the adviser suggests. A spot is lit on the cloth instead of ringed.
static void mark(const table_t *table, canvas_t *canvas, rect_t rect, bool is_ringed)
{
    enum { NOD_PIXELS = 3, RAISE = 2 };
    const ui_t *ui = table->stage->ui;
    if (rect.width == 0) {
        return;
    }
    if (is_ringed) {
        ui_focus_ring(ui, canvas, rect);
    }
    angle_t beat = (angle_t)(table->stage->tick % PULSE_TICKS * ANGLE_TURN / PULSE_TICKS);
    ui_arrow(canvas, rect.x + rect.width / 2,
             rect.y - RAISE + fixed_mul(NOD_PIXELS, fixed_sin(beat)));
}

static bool hides_button(rect_t plate, const control_list_t *list)
{
    for (const control_t *control = list->items; control < list->items + list->count; control++) {
        if (control->style != CONTROL_AREA && rects_overlap(plate, control->rect)) {
            return true;
        }
    }
    return false;
}

// Above the bank if the game asks for that and has no button there; otherwise at the top right.
// There it would be pushed down on to a face, so it is empty while a notice has its place.
static rect_t place_advice(const table_t *table, const control_list_t *list, int width, int height)
{
    const table_game_t *game = table->game;
    bool shares_place = table->result.is_shown && game->result_y > SCREEN_HEIGHT / 2;
    int foot = (shares_place ? game->result_y : TABLE_BAR_TOP) - TABLE_EDGE;
    rect_t plate = {TABLE_EDGE, foot - height, width, height};
    if (!game->is_cabinet && (!game->has_low_advice || hides_button(plate, list))) {
        plate = (rect_t){SCREEN_WIDTH - TABLE_EDGE - width, TABLE_TALK_TOP, width, height};
        return notices_clearance(table->stage->notices, plate) == 0 ? plate : (rect_t){0};
    }
    plate.y += notices_clearance(table->stage->notices, plate);
    return plate;
}

// Returns its plate.
static rect_t draw_advice(const table_t *table, canvas_t *canvas, const control_list_t *list)
{
    const ui_t *ui = table->stage->ui;
    const control_t *control = advised_control(table, list);
    const char *text = table->talk.advice_text.text;
    if (!*text) {
        bool is_decision = table->phase == TABLE_DECIDING && control && *control->label;
        text = is_decision ? control->label : table_text(table, "advice");
    }
    int widest = (table->game->is_cabinet ? CABINET_ADVICE_WIDTH : ADVICE_WIDTH) - 2 * UI_MARGIN;
    int width = ui_paragraph_width(ui, FONT_SMALL, widest, text);
    int height = ui_paragraph_height(ui, FONT_SMALL, width, text);
    rect_t plate = place_advice(table, list, width + 2 * UI_MARGIN, height + 2 * PADDING);
    if (plate.width > 0) {
        ui_panel(ui, canvas, plate);
        ui_paragraph(ui, canvas, (rect_t){plate.x + UI_MARGIN, plate.y + PADDING, width, height},
                     STYLE(FONT_SMALL, INK_TEXT, ALIGN_LEFT), text);
    }
    move_t move = table->talk.advice;
    if (table_has_layout(table) &&
        (move.kind == TABLE_MOVE_LEAST_BET || move.kind == TABLE_MOVE_BET)) {
        mark(table, canvas, table_spot_rect(table, move.target), false);
    } else if (control && !control->refusal) {
        mark(table, canvas, control->rect, true);
    }
    return plate;
}

// Just above the bar, or above the whole layout if that reaches so low. Above boxes lie cards, so
// there it keeps to the right end instead.
static rect_t place_hint(const table_t *table, int width)
{
    rect_t plate = {(SCREEN_WIDTH - width) / 2, TABLE_BAR_TOP - HINT_HEIGHT - 4, width,
                    HINT_HEIGHT};
    if (table_has_boxes(table)) {
        plate.x = SCREEN_WIDTH - TABLE_EDGE - width;
        plate.y += notices_clearance(table->stage->notices, plate);
        return plate;
    }
    int top = SCREEN_HEIGHT;
    int bottom = 0;
    for (int spot = 0; spot < table->game->spot_count; spot++) {
        if (table->layout.bets[spot].area) {
            rect_t area = table_spot_rect(table, spot);
            top = min_int(top, area.y);
            bottom = max_int(bottom, area.y + area.height);
        }
    }
    if (bottom > plate.y) {
        plate.y = max_int(top - HINT_HEIGHT - PADDING, TABLE_TALK_TOP);
    }
    plate.y += notices_clearance(table->stage->notices, plate);
    return plate;
}

// One line: the bet, what it pays and what is on it.
static rect_t draw_hint(const table_t *table, canvas_t *canvas)
{
    const ui_t *ui = table->stage->ui;
    int spot = table->hovered_spot;
    phrase_t name = table->game->name_spot(table, table->stage, spot);
    char *pays = name.text + strcspn(name.text, "\n");
    if (*pays) {
        *pays++ = '\0';
    }
    phrase_t staked = {""};
    if (table_bet(table, spot) > 0) {
        staked = STRINGS_FORMAT(table->stage->strings, "table.on_spot",
                                NUMBER_ARGUMENT("chips", table_bet(table, spot)));
    }
    const char *const parts[] = {name.text, pays, staked.text};
    static const uint32_t INKS[] = {INK_TEXT, INK_BRASS, INK_WIN};
    int width = UI_MARGIN;
    for (int part = 0; part < COUNT_OF(parts); part++) {
        width += *parts[part] ? ui_text_width(ui, FONT_BODY, parts[part]) + UI_MARGIN : 0;
    }
    rect_t plate = place_hint(table, width);
    ui_panel(ui, canvas, plate);
    int x = plate.x + UI_MARGIN;
    for (int part = 0; part < COUNT_OF(parts); part++) {
        int used = ui_text(ui, canvas, x, plate.y + HINT_HEIGHT / 2,
                           STYLE(FONT_BODY, INKS[part], ALIGN_LEFT), parts[part]);
        x += used > 0 ? used + UI_MARGIN : 0;
    }
    return plate;
}

// Until a first bet has been made, at a layout where Space alone starts nothing.
static bool needs_telling(const table_t *table)
{
    return table->phase == TABLE_BETTING && !table->result.is_shown &&
           table_total_bet(table) == 0 && table->show.idle_ms > INVITATION_DELAY_MS &&
           table_has_layout(table) && !table->game->has_main_spot;
}

static rect_t draw_invitation(const table_t *table, canvas_t *canvas)
{
    const ui_t *ui = table->stage->ui;
    const strings_t *strings = table->stage->strings;
    const char *text = strings_get_or(strings, table_key(table, "invitation").text,
                                      strings_get(strings, "table.invitation"));
    rect_t plate = place_hint(table, ui_text_width(ui, FONT_BODY, text) + 2 * UI_MARGIN);
    ui_panel(ui, canvas, plate);
    ui_text_in(ui, canvas, plate, STYLE(FONT_BODY, INK_TEXT, ALIGN_CENTRE), text);
    return plate;
}

void table_draw_talk(const table_t *table, canvas_t *canvas, const control_list_t *list,
                     rect_t result)
{
    bubble_room_t room = {.bounds = {TABLE_EDGE, TABLE_TALK_TOP, SCREEN_WIDTH - 2 * TABLE_EDGE,
                                     TABLE_BAR_TOP - TABLE_GAP - TABLE_TALK_TOP}};
    bubble_avoid(&room, result);
    if (table->talk.has_advice) {
        bubble_avoid(&room, draw_advice(table, canvas, list));
    }
    if (table->hovered_spot >= 0 && table->game->name_spot) {
        bubble_avoid(&room, draw_hint(table, canvas));
    } else if (needs_telling(table)) {
        bubble_avoid(&room, draw_invitation(table, canvas));
    }
    table_draw_speeches(table, canvas, &room);
    if (table->hovered_spot >= 0 && table->layout.cursor >= 0) {
        ui_focus_ring(table->stage->ui, canvas, table_spot_rect(table, table->hovered_spot));
    }
}
