// Choosing and seating the guests, and their name plates.
#include "scenes/opponents/opponents.h"

#include <stdio.h>
#include <string.h>

enum { KEY_CAPACITY = 64 };
enum { PLATE_ABOVE_HEAD = MILLIMETRES(350) };
enum {
    PLATE_PADDING = 9,
    PLATE_LEAST_WIDTH = 84,
    PLATE_ROW = 17,
    PLATE_BORDER = 5,
    PLATE_MARGIN = 4,
    PLATE_HIGHEST = 40 // Under the buttons in the corners.
};
enum { FAST_TEMPO = 2 * USUAL_TEMPO };
enum { THOUGHT_SPREAD_MS = 240 };
enum { CARDS_NEARER = MILLIMETRES(706), CARDS_RISE = MILLIMETRES(42), CARDS_SIZE_PERCENT = 84 };

static const char *const grade_keys[GRADE_COUNT] = {
    "opponents.grade.weak", "opponents.grade.middling", "opponents.grade.strong"};

static cast_t *cast_of(const opponents_t *opponents)
{
    return world_cast(opponents->table->stage->world);
}

void opponents_open(opponents_t *opponents, table_t *table, const char *haunt)
{
    memset(opponents->seats, 0, sizeof opponents->seats);
    opponents->table = table;
    opponents->haunt = haunt;
    opponents->rounds_seen = table->stage->ledger->rounds;
    opponents->quiet_ms = opponents->waited_ms = 0;
}

regular_t opponents_pick(const opponents_t *opponents, grade_t grade, random_t *random)
{
    const char *barred[REGULAR_COUNT];
    int barred_count = 0;
    for (regular_t regular = 0; regular < REGULAR_COUNT; regular++) {
        bool is_barred = grade != GRADE_COUNT && regular_grade(regular) != grade;
        for (int index = 0; index < MOST_OPPONENTS; index++) {
            is_barred |=
                opponents->seats[index].is_seated && opponents->seats[index].regular == regular;
        }
        if (is_barred) {
            barred[barred_count++] = regular_id(regular);
        }
    }
    const char *id = party_pick(cast_of(opponents), opponents->haunt, barred, barred_count, random);
    for (regular_t regular = 0; id && regular < REGULAR_COUNT; regular++) {
        if (strcmp(id, regular_id(regular)) == 0) {
            return regular;
        }
    }
    return REGULAR_KABAN; // A loose cast list has other guests, and the chair stays empty.
}

static vector_t plate_point(const closeup_t *closeup, const char *spot_name, vector_t head)
{
    char name[KEY_CAPACITY];
    snprintf(name, sizeof name, "%s.plate", spot_name);
    const set_spot_t *spot = set_find_spot(closeup_set(closeup), name);
    return spot ? spot->centre : vector_add(head, (vector_t){.y = PLATE_ABOVE_HEAD});
}

void opponents_seat(opponents_t *opponents, int index, regular_t regular, const char *spot_name)
{
    opponents_dismiss(opponents, index);
    const closeup_t *closeup = opponents->table->closeup;
    const set_spot_t *chair = closeup_spot(closeup, spot_name);
    vector_t head = vector_add(chair->centre, (vector_t){.y = TABLE_FACE_ABOVE_SEAT});
    opponents->seats[index] =
        (opponent_t){true, regular, head, .plate = plate_point(closeup, spot_name, head)};
    party_invite(cast_of(opponents), regular_id(regular),
                 closeup_to_house(closeup, chair->centre, chair->yaw), chair->centre.y);
}

void opponents_stand(opponents_t *opponents, int index, regular_t regular, vector_t feet)
{
    opponent_t *seat = &opponents->seats[index];
    seat->is_seated = true;
    seat->regular = regular;
    vector_t head = vector_add(feet, (vector_t){.y = TABLE_FACE_ABOVE_FEET});
    table_move_speaker(opponents->table, seat->head, head);
    seat->head = head;
    seat->plate = vector_add(seat->head, (vector_t){.y = PLATE_ABOVE_HEAD});
}

void opponents_dismiss(opponents_t *opponents, int index)
{
    opponent_t *seat = &opponents->seats[index];
    if (seat->is_seated) {
        seat->is_seated = false;
        party_dismiss(cast_of(opponents), regular_id(seat->regular));
    }
}

void opponents_dismiss_all(opponents_t *opponents)
{
    for (int index = 0; index < MOST_OPPONENTS; index++) {
        opponents_dismiss(opponents, index);
    }
}

void opponents_act(opponents_t *opponents, int index, act_t act)
{
    opponent_t *seat = &opponents->seats[index];
    seat->idle_ms = 0;
    party_act(cast_of(opponents), regular_id(seat->regular), act,
              opponents->table->is_fast ? FAST_TEMPO : USUAL_TEMPO);
}

int opponents_think(opponents_t *opponents, int index, bool is_plain)
{
    static const int least_ms[RIVAL_COUNT] = {
        [REGULAR_KABAN] = 400,   [REGULAR_SHUSTRY] = 160,  [REGULAR_GRAFINYA] = 640,
        [REGULAR_DOCENT] = 660,  [REGULAR_MAJOR] = 480,    [REGULAR_ZINA] = 600,
        [REGULAR_STAMBUL] = 440, [REGULAR_STREKOZA] = 280, [REGULAR_BOTSMAN] = 520,
        [REGULAR_MAESTRO] = 420, [REGULAR_OWNER] = 660};
    int pause_ms = least_ms[opponents->seats[index].regular] +
                   random_below(opponents->table->stage->cosmetics, THOUGHT_SPREAD_MS);
    if (is_plain) {
        opponents->seats[index].idle_ms = 0;
        return pause_ms / 2;
    }
    opponents_act(opponents, index, ACT_THINK);
    opponents_remark(opponents, index, REMARK_THINK);
    return min_int(pause_ms, OPPONENT_LONGEST_THOUGHT_MS);
}

const char *regular_name(const strings_t *strings, regular_t regular)
{
    char key[KEY_CAPACITY];
    snprintf(key, sizeof key, "cast.%s.name", regular_id(regular));
    const char *name = strings_get(strings, key);
    return name == key ? regular_id(regular) : name;
}

const char *opponents_name(const opponents_t *opponents, int index)
{
    return regular_name(opponents->table->stage->strings, opponents->seats[index].regular);
}

// Whatever of a guest is over the table is drawn nearer than it is, so the cards must come along.
void opponents_dress_cards(const opponents_t *opponents, int index, const card_kit_t *cards,
                           prop_list_t *props, int count)
{
    const opponent_t *seat = &opponents->seats[index];
    const table_t *table = opponents->table;
    vector_t grip;
    if (!seat->is_seated ||
        !world_card_grip(table->stage->world, regular_id(seat->regular), &grip)) {
        return;
    }
    grip.y += CARDS_RISE;
    set_shot_t camera = closeup_camera(table->closeup);
    fixed_t depth = seat->head.z - camera.eye.z; // The seated camera looks along z.
    fixed_t share = FIXED_ONE - fixed_div(CARDS_NEARER, max_int(depth, 2 * CARDS_NEARER));
    card_place_t pivot = {.position = vector_between(camera.eye, grip, share),
                          .tilt = ANGLE_QUARTER,
                          .heading = camera.yaw,
                          .size_percent = fixed_mul(CARDS_SIZE_PERCENT, share)};
    cards_dress_fan(cards, props, pivot, count);
}

rect_t opponents_draw_plate(const opponents_t *opponents, canvas_t *canvas, int index,
                            nameplate_t plate)
{
    const ui_t *ui = opponents->table->stage->ui;
    screen_point_t at = closeup_project(opponents->table->closeup, opponents->seats[index].plate);
    if (!opponents->seats[index].is_seated || !at.is_ahead) {
        return (rect_t){0};
    }
    const char *name = opponents_name(opponents, index);
    int width = max_int(ui_text_width(ui, FONT_NAME, name),
                        plate.detail ? ui_text_width(ui, FONT_SMALL, plate.detail) : 0);
    width = max_int(width + 2 * PLATE_PADDING, PLATE_LEAST_WIDTH);
    int height = (plate.detail ? 2 : 1) * PLATE_ROW + 2 * PLATE_BORDER;
    rect_t area = {clamp_int(at.x - width / 2, PLATE_MARGIN, SCREEN_WIDTH - PLATE_MARGIN - width),
                   max_int(at.y - height / 2, PLATE_HIGHEST), width, height};
    ui_panel(ui, canvas, area);
    if (plate.is_lit) {
        ui_focus_ring(ui, canvas, area);
    }
    int x = area.x + width / 2;
    int y = area.y + PLATE_BORDER + PLATE_ROW / 2;
    uint32_t name_ink = plate.is_dimmed ? INK_DISABLED : plate.is_lit ? INK_GOLD : INK_BRASS;
    ui_text(ui, canvas, x, y, STYLE(FONT_NAME, name_ink, ALIGN_CENTRE), name);
    if (plate.detail) {
        uint32_t ink = plate.ink ? plate.ink : plate.is_dimmed ? INK_SECONDARY : INK_TEXT;
        ui_text(ui, canvas, x, y + PLATE_ROW, STYLE(FONT_SMALL, ink, ALIGN_CENTRE), plate.detail);
    }
    return area;
}

control_t *opponents_add_grade_button(const opponents_t *opponents, control_list_t *list,
                                      grade_t grade, int kind)
{
    const table_t *table = opponents->table;
    control_t *button =
        table_add_button(table, list, "company", KEY_G, kind, ((int)grade + 1) % GRADE_COUNT);
    snprintf(button->label, sizeof button->label, "%s",
             strings_get(table->stage->strings, grade_keys[grade]));
    return button;
}

void opponents_help_grades(const opponents_t *opponents, help_page_t *page)
{
    phrase_t text = STRINGS_FORMAT(opponents->table->stage->strings, "opponents.grades",
                                   NUMBER_ARGUMENT("weak", grade_highest_stake(GRADE_WEAK)),
                                   NUMBER_ARGUMENT("middling", grade_highest_stake(GRADE_MIDDLING)),
                                   NUMBER_ARGUMENT("strong", grade_highest_stake(GRADE_STRONG)));
    help_add_paragraph(page, text.text);
}
