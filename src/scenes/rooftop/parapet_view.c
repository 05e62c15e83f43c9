// The hands, the buttons and the words at the parapet.
#include "scenes/arrival/layers.h"
#include "scenes/rooftop/parapet.h"
#include "ui/ui.h"

enum {
    MARGIN = 16,
    BUTTON_HEIGHT = 34,
    BUTTON_GAP = 6,
    BUTTON_TOP = SCREEN_HEIGHT - 12 - BUTTON_HEIGHT
};
enum { NIGHT_SHADE = 70, PLATE_WIDTH = 300, PLATE_HEIGHT = 66, GAUGE_HEIGHT = 10 };
enum { TICKET_HALF_WIDTH = 79, TICKET_HALF_HEIGHT = 125 }; // Pixels, as it is held.

static const point_t FOLDING_SPOT = {20, 20};
static const point_t AIMING_SPOT = {150, 70};

point_t parapet_paper_spot(const parapet_t *parapet)
{
    enum { DRAW_BACK = 40, DRAW_BACK_MS = 150 };
    int ms = parapet->pastime_ms;
    if (parapet->pastime == PASTIME_FOLDING) {
        fixed_t below = FIXED_ONE - fixed_smoothstep(ms, RAISE_MS);
        return (point_t){FOLDING_SPOT.x, FOLDING_SPOT.y + fixed_mul(below, SCREEN_HEIGHT * 3 / 4)};
    }
    int back = fixed_mul(DRAW_BACK, fixed_smoothstep(ms, DRAW_BACK_MS)) -
               fixed_mul(3 * DRAW_BACK,
                         fixed_smoothstep(ms - DRAW_BACK_MS, THROW_RELEASE_MS - DRAW_BACK_MS));
    return (point_t){AIMING_SPOT.x + back, AIMING_SPOT.y + back / 2};
}

static void draw_hand(hand_t hand, fixed_t reach, canvas_t *canvas)
{
    hand.shade = NIGHT_SHADE;
    hand.scale = FIXED_ONE * 3 / 2;
    hand_draw(hand_reaching(hand, reach), canvas);
}

// The left hand holds the ticket's corner, and a right finger runs down each crease.
static void draw_folding(const parapet_t *parapet, int x, int y, canvas_t *canvas)
{
    hand_t left = hand_on_screen(parapet->holding, 0, x - TICKET_HALF_WIDTH / 2,
                                 y + TICKET_HALF_HEIGHT * 3 / 4);
    left.is_left = true;
    draw_hand(left, FIXED_ONE, canvas);
    int ms = parapet->pastime_ms - RAISE_MS - FOLD_MS / 2;
    fixed_t stroke = (fixed_cos((angle_t)(ms * ANGLE_TURN / FOLD_MS)) + FIXED_ONE) / 2;
    hand_t right = hand_on_screen(parapet->creasing, 0, x + fixed_mul(stroke, TICKET_HALF_WIDTH),
                                  y - fixed_mul(FIXED_ONE - stroke, TICKET_HALF_HEIGHT));
    draw_hand(right, fixed_smoothstep(ms + FOLD_MS / 3, FOLD_MS / 3), canvas);
}

static void draw_hands(const parapet_t *parapet, const stage_t *stage, canvas_t *canvas)
{
    enum { KEEL = 46, TOSS_X = 560, TOSS_Y = 330, TOSS_IN_MS = 300, TOSS_OUT_MS = 350 };
    int ms = parapet->pastime_ms;
    point_t spot = parapet_paper_spot(parapet);
    int x = SCREEN_WIDTH / 2 + spot.x;
    int y = SCREEN_HEIGHT / 2 + spot.y;
    if (parapet->pastime == PASTIME_SMOKING) {
        layers_draw_smoking(&parapet->smoking, (float)ms + stage->between_ticks * TICK_MS, canvas);
    } else if (parapet->pastime == PASTIME_FEEDING) {
        int frame = gesture_frame_at(parapet->tossing, max_int(ms - TOSS_IN_MS, 0),
                                     2 * (FEED_RELEASE_MS - TOSS_IN_MS));
        draw_hand(hand_on_screen(parapet->tossing, frame, TOSS_X, TOSS_Y),
                  hand_reach(ms, TOSS_IN_MS, FEED_MS - TOSS_IN_MS - TOSS_OUT_MS, TOSS_OUT_MS),
                  canvas);
    } else if (parapet->pastime == PASTIME_FOLDING) {
        draw_folding(parapet, x, y, canvas);
    } else if (parapet->pastime == PASTIME_AIMING || parapet->pastime == PASTIME_THROWING) {
        draw_hand(hand_on_screen(parapet->holding, 0, x, y + KEEL), FIXED_ONE, canvas);
    } else if (parapet->pastime == PASTIME_WATCHING && ms < THROW_MS) {
        hand_t open = hand_on_screen(parapet->holding, parapet->holding->frame_count - 1,
                                     SCREEN_WIDTH / 2 + AIMING_SPOT.x / 2,
                                     SCREEN_HEIGHT / 2 + AIMING_SPOT.y / 2 + KEEL);
        draw_hand(open, FIXED_ONE - fixed_smoothstep(ms, THROW_MS), canvas);
    }
}

static rect_t draw_plate(const stage_t *stage, canvas_t *canvas, const char *heading, uint32_t ink)
{
    rect_t plate = {SCREEN_WIDTH - MARGIN - PLATE_WIDTH, MARGIN, PLATE_WIDTH, PLATE_HEIGHT};
    ui_panel(stage->ui, canvas, plate);
    rect_t line = {plate.x + UI_MARGIN, plate.y + 12, plate.width - 2 * UI_MARGIN, 20};
    ui_text_in(stage->ui, canvas, line, STYLE(FONT_NAME, ink, ALIGN_CENTRE), heading);
    line.y += line.height + 2;
    return line;
}

static void draw_wind(const parapet_t *parapet, const stage_t *stage, canvas_t *canvas)
{
    static const char *const WORDS[] = {"rooftop.wind.lull", "rooftop.wind.breeze",
                                        "rooftop.wind.fresh", "rooftop.wind.gust"};
    fixed_t wind = roof_wind(parapet->wind_ticks);
    int level = min_int(fixed_mul(wind, COUNT_OF(WORDS)), COUNT_OF(WORDS) - 1);
    uint32_t ink = level == COUNT_OF(WORDS) - 1 ? INK_WIN : INK_BRASS;
    rect_t line = draw_plate(stage, canvas, strings_get(stage->strings, WORDS[level]), ink);
    ui_well(stage->ui, canvas, (rect_t){line.x, line.y + 1, line.width, GAUGE_HEIGHT + 6});
    canvas_fill(canvas,
                (rect_t){line.x + 3, line.y + 4, fixed_mul(wind, line.width - 6), GAUGE_HEIGHT},
                ink, OPAQUE_ALPHA);
}

static void draw_flight(const parapet_t *parapet, const stage_t *stage, canvas_t *canvas)
{
    static const char *const LANDINGS[] = {"rooftop.landing.none", "rooftop.landing.street",
                                           "rooftop.landing.wall", "rooftop.landing.roofs"};
    bool is_record = parapet->is_record && parapet->plane.landing != LANDING_NONE;
    phrase_t distance =
        STRINGS_FORMAT(stage->strings, is_record ? "rooftop.record" : "rooftop.flown",
                       NUMBER_ARGUMENT("metres", paper_plane_metres(&parapet->plane)));
    rect_t line = draw_plate(stage, canvas, distance.text, is_record ? INK_WIN : INK_TEXT);
    ui_text_in(stage->ui, canvas, line, STYLE(FONT_SMALL, INK_SECONDARY, ALIGN_CENTRE),
               strings_get(stage->strings, LANDINGS[parapet->plane.landing]));
}

void parapet_draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const parapet_t *parapet = state;
    draw_hands(parapet, stage, canvas);
    if (stage->overlay != OVERLAY_NONE) {
        return;
    }
    ui_room_plate(stage->ui, canvas, strings_get(stage->strings, "hall.area.rooftop"),
                  stage->minute_of_day);
    if (parapet->pastime == PASTIME_AIMING || parapet->pastime == PASTIME_THROWING) {
        draw_wind(parapet, stage, canvas);
    } else if (parapet->pastime == PASTIME_WATCHING || parapet->news_ms > 0) {
        draw_flight(parapet, stage, canvas);
    }
    control_list_t list = {.count = 0};
    parapet_list_controls(state, stage, &list);
    ui_controls(stage->ui, canvas, &list, stage->tracker);
}

// `left` moves on past the button.
static control_t *add_button(control_list_t *list, const stage_t *stage, int *left, int width,
                             const char *id, int action, scan_code_t key)
{
    control_t *control =
        control_add(list, id, action, (rect_t){*left, BUTTON_TOP, width, BUTTON_HEIGHT},
                    strings_get(stage->strings, id));
    control->key = key;
    *left += width + BUTTON_GAP;
    return control;
}

void parapet_list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    enum { WIDE = 196, NARROW = 132 };
    static const struct {
        const char *id;
        int action, way;
        scan_code_t key, other_key;
    } GLANCES[] = {{"rooftop.left", PARAPET_TURN, -1, KEY_LEFT, KEY_A},
                   {"rooftop.right", PARAPET_TURN, 1, KEY_RIGHT, KEY_D},
                   {"rooftop.up", PARAPET_NOD, 1, KEY_UP, KEY_W},
                   {"rooftop.down", PARAPET_NOD, -1, KEY_DOWN, KEY_S}};
    const parapet_t *parapet = state;
    bool is_aiming = parapet->pastime == PASTIME_AIMING;
    refusal_t busy = parapet->pastime == PASTIME_NONE ? NULL : "rooftop.busy";
    int left = MARGIN;
    add_button(list, stage, &left, WIDE - 50, "rooftop.smoke", PARAPET_SMOKE, KEY_C)->refusal =
        busy;
    add_button(list, stage, &left, WIDE, "rooftop.feed", PARAPET_FEED, KEY_F)->refusal = busy;
    control_t *plane =
        add_button(list, stage, &left, WIDE + 50, is_aiming ? "rooftop.throw" : "rooftop.fold",
                   PARAPET_PLANE, KEY_SPACE);
    plane->refusal = is_aiming ? NULL : busy;
    plane->style = CONTROL_PRIMARY;
    left = SCREEN_WIDTH - MARGIN - 2 * NARROW - BUTTON_GAP;
    add_button(list, stage, &left, NARROW, "rooftop.help", PARAPET_HELP, KEY_F1);
    add_button(list, stage, &left, NARROW, "rooftop.leave", PARAPET_LEAVE, KEY_ESCAPE);
    for (int index = 0; index < COUNT_OF(GLANCES); index++) {
        control_t *glance =
            control_add(list, GLANCES[index].id, GLANCES[index].action, (rect_t){0}, "");
        glance->style = CONTROL_AREA;
        glance->is_cell = true;
        glance->argument = GLANCES[index].way;
        glance->key = GLANCES[index].key;
        glance->other_key = GLANCES[index].other_key;
    }
}

void parapet_help(const void *state, const stage_t *stage, help_page_t *page)
{
    (void)state;
    const strings_t *strings = stage->strings;
    int64_t record = profile_number(stage->profile, PARAPET_RECORD_KEY, 0);
    help_set_title(page, strings_get(strings, "hall.area.rooftop"));
    help_add_paragraph(page, strings_get(strings, "rooftop.help.view"));
    help_add_paragraph(page, strings_get(strings, "rooftop.help.pigeons"));
    help_add_paragraph(page, strings_get(strings, "rooftop.help.planes"));
    if (record > 0) {
        help_add_paragraph(
            page,
            STRINGS_FORMAT(strings, "rooftop.help.record", NUMBER_ARGUMENT("metres", record)).text);
    }
    help_add_key(page, KEY_NONE, strings_get(strings, "rooftop.key.click"));
    help_key_t *arrows = help_add_key(page, KEY_LEFT, strings_get(strings, "rooftop.key.look"));
    arrows->keys[1] = KEY_RIGHT;
    arrows->keys[2] = KEY_UP;
    arrows->keys[3] = KEY_DOWN;
    help_add_key(page, KEY_C, strings_get(strings, "rooftop.smoke"));
    help_add_key(page, KEY_F, strings_get(strings, "rooftop.feed"));
    help_add_key(page, KEY_SPACE, strings_get(strings, "rooftop.key.plane"));
    help_add_key(page, KEY_ESCAPE, strings_get(strings, "rooftop.leave"));
}
