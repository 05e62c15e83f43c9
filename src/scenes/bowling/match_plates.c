// What lies over the room: the weights at the rack, the standings and the word on the last roll.
#include "scenes/bowling/match.h"

#include "scenes/bowling/machinery.h"
#include "scenes/bowling/monitor.h"
#include "scenes/lounge/lounge.h"

enum { EDGE = 8, STANDINGS_WIDTH = 268, STANDINGS_HEIGHT = 88, NAMES_WIDTH = 158, ROW = 22 };
enum { PLATE_WIDTH = 92, PLATE_HEIGHT = 32, PLATE_GAP = 14, INVITATION_WIDTH = 290 };
enum { DIAGRAM_SCALE = 18 * MILLIMETRE, VERDICT_MS = 1700, VERDICT_FADE_MS = 220, VERDICT_Y = 442 };

rect_t match_ball_rect(const match_t *match, int kilograms)
{
    const closeup_t *closeup = match->table.closeup;
    screen_point_t seen =
        closeup_project(closeup, machinery_rack_slot(match->lane->index, kilograms));
    int radius =
        closeup_camera(closeup).focal_length * from_micrometres(BOWLING_BALL_RADIUS) / seen.depth;
    rect_t rect = {seen.x - radius, seen.y - radius, 2 * radius,
                   2 * radius + PLATE_GAP + PLATE_HEIGHT};
    return seen.is_ahead ? rect : (rect_t){0};
}

static void draw_weight(const match_t *match, canvas_t *canvas, int kilograms)
{
    const stage_t *stage = match->table.stage;
    rect_t ball = match_ball_rect(match, kilograms);
    if (ball.width == 0) {
        return;
    }
    control_t plate = {.rect = {ball.x + (ball.width - PLATE_WIDTH) / 2,
                                ball.y + ball.height - PLATE_HEIGHT, PLATE_WIDTH, PLATE_HEIGHT},
                       .key = (scan_code_t)(KEY_1 + kilograms - LIGHTEST_BALL_KG),
                       .selected = kilograms == match->kilograms};
    phrase_t label =
        STRINGS_FORMAT(stage->strings, "bowling.kilograms", NUMBER_ARGUMENT("weight", kilograms));
    utf8_copy(plate.label, sizeof plate.label, label.text);
    ui_control(stage->ui, canvas, &plate,
               table_look_of(&match->table, match_ball_name(kilograms), ball));
}

static void draw_invitation(const match_t *match, canvas_t *canvas)
{
    const stage_t *stage = match->table.stage;
    const strings_t *strings = stage->strings;
    int middle = EDGE + INVITATION_WIDTH / 2;
    const char *rival = bowler_name(stage, lounge_opponent(match->grade));
    phrase_t best = STRINGS_FORMAT(strings, match->best > 0 ? "bowling.best" : "bowling.no_best",
                                   NUMBER_ARGUMENT("score", match->best));
    text_style_t plain = STYLE(FONT_BODY, INK_TEXT, ALIGN_CENTRE);
    ui_panel(stage->ui, canvas, (rect_t){EDGE, EDGE, INVITATION_WIDTH, 128});
    ui_text(stage->ui, canvas, middle, 33, STYLE(FONT_TITLE, INK_GOLD, ALIGN_CENTRE),
            strings_get(strings, "bowling.choose"));
    ui_text(stage->ui, canvas, middle, 56, STYLE(FONT_SMALL, INK_SECONDARY, ALIGN_CENTRE),
            strings_get(strings, "bowling.choose_detail"));
    ui_rule(stage->ui, canvas, EDGE + UI_MARGIN, 73, INVITATION_WIDTH - 2 * UI_MARGIN);
    ui_text(stage->ui, canvas, middle, 91, plain,
            STRINGS_FORMAT(strings, "bowling.against", TEXT_ARGUMENT("name", rival)).text);
    ui_text(stage->ui, canvas, middle, 91 + ROW, plain, best.text);
}

// From above, with the head pin nearest.
static void draw_diagram(const match_t *match, canvas_t *canvas, int x, int y)
{
    unsigned standing = pin_deck_standing(&match->lane->deck);
    for (int index = 0; index < DECK_PINS; index++) {
        flat_t spot = pin_spot(index);
        image_t marker = animation_frame(match->art.markers,
                                         standing >> index & 1U ? MARKER_STANDING : MARKER_FALLEN);
        canvas_blit(canvas, marker, x + spot.x / DIAGRAM_SCALE - marker.width / 2,
                    y - (spot.z - LANE_HEAD_PIN) / DIAGRAM_SCALE - marker.height / 2);
    }
}

static void draw_standings(const match_t *match, canvas_t *canvas)
{
    const stage_t *stage = match->table.stage;
    const lane_t *lane = match->lane;
    int turn = lane->phase == LANE_READY ? bowling_turn(lane->cards) : lane->last.bowler;
    int left = EDGE + UI_MARGIN;
    ui_panel(stage->ui, canvas, (rect_t){EDGE, EDGE, STANDINGS_WIDTH, STANDINGS_HEIGHT});
    int frame = min_int(bowling_frame(&lane->cards[1]), BOWLING_FRAMES);
    ui_text(stage->ui, canvas, left, EDGE + ROW - 1, STYLE(FONT_SMALL, INK_SECONDARY, ALIGN_LEFT),
            STRINGS_FORMAT(stage->strings, "bowling.frame", NUMBER_ARGUMENT("frame", frame)).text);
    for (int bowler = 0; bowler < BOWLING_PLAYERS; bowler++) {
        text_style_t style = STYLE(FONT_HEADING, bowler == turn ? INK_GOLD : INK_TEXT, ALIGN_LEFT);
        int y = EDGE + (bowler + 2) * ROW - 1;
        ui_text(stage->ui, canvas, left, y, style, bowler_name(stage, lane->bowlers[bowler]));
        style.align = ALIGN_RIGHT;
        ui_text(stage->ui, canvas, EDGE + NAMES_WIDTH + EDGE, y, style,
                strings_number(stage->strings, bowling_score(&lane->cards[bowler])).text);
    }
    draw_diagram(match, canvas, EDGE + STANDINGS_WIDTH - 50, EDGE + STANDINGS_HEIGHT - ROW);
}

// It drops in, and fades where it stands.
static void draw_verdict(const match_t *match, canvas_t *canvas)
{
    enum { HALF_HEIGHT = 30, HALF_WIDTH = 200, STRIP = 4, DROP = 26, DARKEST = 215 };
    const stage_t *stage = match->table.stage;
    const lane_t *lane = match_is_in(match, MATCH_REPLAY) ? &match->at_count : match->lane;
    int shown_ms = min_int(match->verdict_ms, VERDICT_MS - match->verdict_ms);
    int opacity = min_int(shown_ms, VERDICT_FADE_MS) * OPAQUE_ALPHA / VERDICT_FADE_MS;
    int y = VERDICT_Y -
            fixed_mul(DROP, FIXED_ONE - fixed_smoothstep(match->verdict_ms, VERDICT_FADE_MS));
    for (int x = -HALF_WIDTH; x < HALF_WIDTH; x += STRIP) {
        int fall = min_int(2 * (HALF_WIDTH - max_int(x, -x)), HALF_WIDTH) * opacity / HALF_WIDTH;
        rect_t strip = {SCREEN_WIDTH / 2 + x, y - HALF_HEIGHT, STRIP, 2 * HALF_HEIGHT};
        canvas_fill(canvas, strip, 0x100818, fall * DARKEST / OPAQUE_ALPHA);
    }
    text_style_t style = {FONT_BANNER,
                          lane_roll_is_good(&lane->last) ? INK_GOLD : INK_TEXT,
                          ALIGN_CENTRE,
                          false,
                          OPAQUE_ALPHA - opacity,
                          2};
    ui_text(stage->ui, canvas, SCREEN_WIDTH / 2, y, style, roll_verdict(lane, stage).text);
}

static void draw_replay_mark(const match_t *match, canvas_t *canvas)
{
    enum { BAR = 62, BLINK_MS = 400, LAMP = 10 };
    const stage_t *stage = match->table.stage;
    canvas_fill(canvas, (rect_t){0, 0, SCREEN_WIDTH, BAR}, 0, OPAQUE_ALPHA);
    canvas_fill(canvas, (rect_t){0, SCREEN_HEIGHT - BAR, SCREEN_WIDTH, BAR}, 0, OPAQUE_ALPHA);
    if (stage_blinks(stage, match->table.step_ms, BLINK_MS)) {
        canvas_fill(canvas, (rect_t){2 * LAMP, (BAR - LAMP) / 2, LAMP, LAMP}, INK_LOSS,
                    OPAQUE_ALPHA);
    }
    text_style_t style = {FONT_LARGE, INK_TEXT, ALIGN_LEFT, true, 0, 3};
    ui_text(stage->ui, canvas, 4 * LAMP, BAR / 2, style,
            strings_get(stage->strings, "bowling.replay"));
}

void match_draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const match_t *match = state;
    if (match_is_at_rack(match)) {
        for (int kilograms = LIGHTEST_BALL_KG; kilograms <= HEAVIEST_BALL_KG; kilograms++) {
            draw_weight(match, canvas, kilograms);
        }
        draw_invitation(match, canvas);
        return;
    }
    match_draw_hand(match, canvas);
    if (match->shows_sheet || match->table.result.is_shown) {
        score_sheet_draw(match_is_in(match, MATCH_REPLAY) ? &match->at_count : match->lane, stage,
                         canvas);
        return;
    }
    match_draw_gauges(match, canvas);
    if (match_is_in(match, MATCH_REPLAY)) {
        draw_replay_mark(match, canvas);
    } else {
        draw_standings(match, canvas);
    }
    if (match->verdict_ms < VERDICT_MS) {
        draw_verdict(match, canvas);
    }
}
