// What is said at a table: spoken lines, the adviser's suggestion and the name of a bet.
#include "scenes/table/kit.h"

#include <string.h>

enum { SHORTEST_SPEECH_MS = 1300, SPEECH_MS_PER_LETTER = 45, WIDEST_SPEECH = 230 };
enum { ADVICE_WIDTH = 300, CABINET_ADVICE_WIDTH = 166, PADDING = 10, HEAD_ROOM = 44 };
enum { UNSEEN_SPEAKER_X = 430 }; // Between the result and the corner's buttons.
enum { SPEECH_TOP = 40, HINT_HEIGHT = 30, PULSE_TICKS = 175, INVITATION_DELAY_MS = 2400 };

static void begin_speech(table_t *table, const table_speech_t *speaker, const char *text)
{
    table_speech_t *speeches = table->talk.speeches;
    table_speech_t *speech = speeches;
    for (table_speech_t *other = speeches; other < speeches + TABLE_MOST_SPEECHES; other++) {
        if (other->is_dealers == speaker->is_dealers &&
            memcmp(&other->head, &speaker->head, sizeof other->head) == 0) {
            speech = other;
            break;
        }
        speech = other->left_ms < speech->left_ms ? other : speech;
    }
    *speech = *speaker;
    utf8_copy(speech->text, sizeof speech->text, text);
    speech->left_ms = SHORTEST_SPEECH_MS + utf8_length(speech->text) * SPEECH_MS_PER_LETTER;
}

void table_say(table_t *table, const char *text)
{
    begin_speech(table, &(table_speech_t){.is_dealers = true}, text);
}

void table_say_at(table_t *table, vector_t head, const char *text)
{
    begin_speech(table, &(table_speech_t){.head = head}, text);
}

void table_hush(table_t *table)
{
    memset(table->talk.speeches, 0, sizeof table->talk.speeches);
}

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
    for (int index = 0; index < TABLE_MOST_SPEECHES; index++) {
        talk->speeches[index].left_ms = max_int(talk->speeches[index].left_ms - TICK_MS, 0);
    }
    if (!talk->is_advising) {
        talk->has_advice = false;
    } else if (!talk->has_advice) {
        work_out_advice(table);
    }
}

// Where the journal hangs its goal, under the corner's buttons.
static const rect_t GOAL_CORNER = {560, 0, SCREEN_WIDTH - 560, 55};

// What a speech bubble must not cover: that corner, the notices, the result, the advice, the
// hint, the guests' names and the bubbles before it.
typedef struct {
    rect_t plates[5 + TABLE_MOST_NAME_PLATES + TABLE_MOST_SPEECHES];
    int count;
} taken_t;

static rect_t move_clear(const taken_t *taken, rect_t plate, bool is_upward)
{
    int index = 0;
    while (index < taken->count) {
        rect_t other = taken->plates[index++];
        if (other.width > 0 && rects_overlap(plate, other)) {
            plate.y =
                is_upward ? other.y - TABLE_GAP - plate.height : other.y + other.height + TABLE_GAP;
            index = 0;
        }
    }
    return plate;
}

// Moves the plate down until it is clear of the others, or up if that would reach the bar.
static rect_t take_place(taken_t *taken, rect_t plate)
{
    rect_t below = move_clear(taken, plate, false);
    plate = below.y + below.height <= TABLE_BAR_TOP ? below : move_clear(taken, plate, true);
    taken->plates[taken->count++] = plate;
    return plate;
}

static void take_name_plates(const table_t *table, taken_t *taken)
{
    enum { WIDTH = 110, HEIGHT = 42 };
    for (int index = 0; index < table->talk.name_plate_count; index++) {
        screen_point_t at = closeup_project(table->closeup, table->talk.name_plates[index]);
        if (at.is_ahead) {
            taken->plates[taken->count++] =
                (rect_t){at.x - WIDTH / 2, at.y - HEIGHT / 2, WIDTH, HEIGHT};
        }
    }
}

// Beside the speaker's head, on the side with more room; at the top if the head is out of sight.
static void draw_speech(const table_t *table, canvas_t *canvas, const table_speech_t *speech,
                        taken_t *taken)
{
    const ui_t *ui = table->stage->ui;
    int width = ui_paragraph_width(ui, FONT_BODY, WIDEST_SPEECH, speech->text);
    int height = ui_paragraph_height(ui, FONT_BODY, width, speech->text);
    rect_t plate = {0, SPEECH_TOP, width + 2 * PADDING, height + PADDING};
    plate.x = UNSEEN_SPEAKER_X - plate.width / 2;
    screen_point_t head = {.is_ahead = false};
    if (!speech->is_dealers || table->show.voice) {
        head = closeup_project(table->closeup,
                               speech->is_dealers ? table->show.voice->centre : speech->head);
    }
    int tail = 0;
    if (head.is_ahead && rect_contains(canvas->clip, head.x, head.y + HEAD_ROOM)) {
        tail = head.x > SCREEN_WIDTH * 2 / 3 ? 1 : -1;
        plate.x = tail > 0 ? head.x - HEAD_ROOM - plate.width : head.x + HEAD_ROOM;
        plate.y = max_int(head.y - plate.height / 2, SPEECH_TOP);
    }
    plate = take_place(taken, plate);
    ui_bubble(canvas, plate, tail);
    if (tail == 0 && head.is_ahead && head.y < 0 && plate.y == SPEECH_TOP) {
        ui_bubble_tail_up(canvas, plate, head.x);
    }
    text_style_t style = STYLE(FONT_BODY, INK_DARK, ALIGN_CENTRE);
    style.no_shadow = true;
    ui_paragraph(ui, canvas, (rect_t){plate.x + PADDING, plate.y + PADDING / 2, width, height},
                 style, speech->text);
}

static const control_t *advised_control(const table_t *table, const control_list_t *list)
{
    move_t move = table->talk.advice;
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
    rect_t plate = {TABLE_EDGE, SPEECH_TOP, width + 2 * UI_MARGIN, height + 2 * PADDING};
    if (table->game->is_cabinet || table->game->has_low_advice) {
        bool shares_place = table->result.is_shown && table->game->result_y > SCREEN_HEIGHT / 2;
        plate.y =
            (shares_place ? table->game->result_y : TABLE_BAR_TOP) - TABLE_EDGE - plate.height;
    } else {
        plate.x = SCREEN_WIDTH - TABLE_EDGE - plate.width;
    }
    plate.y += notices_clearance(table->stage->notices, plate);
    ui_panel(ui, canvas, plate);
    ui_paragraph(ui, canvas, (rect_t){plate.x + UI_MARGIN, plate.y + PADDING, width, height},
                 STYLE(FONT_SMALL, INK_TEXT, ALIGN_LEFT), text);
    move_t move = table->talk.advice;
    if (table_has_layout(table) &&
        (move.kind == TABLE_MOVE_LEAST_BET || move.kind == TABLE_MOVE_BET)) {
        mark(table, canvas, table_spot_rect(table, move.target), false);
    } else if (control) {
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
        plate.y = max_int(top - HINT_HEIGHT - PADDING, SPEECH_TOP);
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

// Until a first bet has been made here.
static bool needs_telling(const table_t *table)
{
    return table->phase == TABLE_BETTING && !table->result.is_shown &&
           table_total_bet(table) == 0 && table->show.idle_ms > INVITATION_DELAY_MS &&
           *table_text(table, "invitation");
}

static rect_t draw_invitation(const table_t *table, canvas_t *canvas)
{
    const ui_t *ui = table->stage->ui;
    const char *text = table_text(table, "invitation");
    rect_t plate = place_hint(table, ui_text_width(ui, FONT_BODY, text) + 2 * UI_MARGIN);
    ui_panel(ui, canvas, plate);
    ui_text_in(ui, canvas, plate, STYLE(FONT_BODY, INK_TEXT, ALIGN_CENTRE), text);
    return plate;
}

void table_draw_talk(const table_t *table, canvas_t *canvas, const control_list_t *list,
                     rect_t result)
{
    taken_t taken = {{GOAL_CORNER, table->stage->notices->covered, result}, 3};
    take_name_plates(table, &taken);
    if (table->talk.has_advice) {
        taken.plates[taken.count++] = draw_advice(table, canvas, list);
    }
    if (table->hovered_spot >= 0 && table->game->name_spot) {
        taken.plates[taken.count++] = draw_hint(table, canvas);
    } else if (needs_telling(table)) {
        taken.plates[taken.count++] = draw_invitation(table, canvas);
    }
    for (int index = 0; index < TABLE_MOST_SPEECHES; index++) {
        if (table->talk.speeches[index].left_ms > 0) {
            draw_speech(table, canvas, &table->talk.speeches[index], &taken);
        }
    }
    if (table->hovered_spot >= 0 && table->layout.cursor >= 0) {
        ui_focus_ring(table->stage->ui, canvas, table_spot_rect(table, table->hovered_spot));
    }
}
