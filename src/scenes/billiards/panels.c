// What lies over the room: the bridge hand, the score, the umpire's line, the call and the gauge.
#include "scenes/billiards/billiards.h"

#include <stdio.h>
#include <stdlib.h>

enum { EDGE = 8, SCORE_WIDTH = 290, SCORE_HEIGHT = 32, ICON_PITCH = 20, NAME_WIDTH = 108 };
enum { NEWS_TOP = 40, NEWS_HEIGHT = 22, PADDING = 8 };
enum { WHITE_ICON = 0, COLOURED_ICON = POOL_BALLS, GHOST_OPACITY = 40 };
enum { NEARLY_ABOVE = 72 * FIXED_ONE }; // Degrees.

// The hand's picture is taken from behind, so it waits for the camera to get there.
static void draw_bridge(const billiards_t *game, canvas_t *canvas)
{
    enum { MOST_ASIDE = ANGLE_FROM_DEGREES(24), STEEPEST = 48 * FIXED_ONE, OFF_THE_CUE = 1 };
    cue_pose_t cue = billiards_cue(game);
    int aside = abs(angle_between(cue.yaw, closeup_camera(game->table.closeup).yaw));
    fixed_t excess = game->camera.parts[ORBIT_RANGE] - game->wanted.parts[ORBIT_RANGE];
    if (!cue.is_seen || game->is_overhead || game->faces_stroke ||
        game->camera.parts[ORBIT_PITCH] > STEEPEST) {
        return;
    }
    fixed_t astray = max_int(fixed_div(aside, MOST_ASIDE), 2 * abs(excess));
    fixed_t reach = FIXED_ONE - max_int(astray - FIXED_ONE / 3, 0);
    if (game->table.step == STEP_ROLL) {
        reach = fixed_smoothstep(FOLLOW_THROUGH_MS - game->table.step_ms, WITHDRAWAL_MS);
    }
    if (reach > 0) {
        hand_t hand = hand_in_set(game->art.bridge, reach < FIXED_ONE ? OFF_THE_CUE : 0,
                                  game->table.closeup, cue.bridge);
        hand.is_left = !billiards_is_guest(game, game->match.rules.turn);
        hand_draw(hand_reaching(hand, reach), canvas);
    }
}

static void draw_icon(const billiards_t *game, canvas_t *canvas, rect_t plate, int place, int icon,
                      int opacity)
{
    image_t image = animation_frame(game->art.icons, icon);
    canvas_blit_faded(canvas, image, plate.x + PADDING + NAME_WIDTH + place * ICON_PITCH,
                      plate.y + (plate.height - image.height) / 2, opacity);
}

// The balls won so far, and room for the rest.
static void draw_shelf(const billiards_t *game, canvas_t *canvas, rect_t plate, int side)
{
    const pool_rules_t *rules = &game->match.rules;
    for (int place = 0; place < PYRAMID_WINNING_SCORE; place++) {
        bool is_won = place < rules->shelf_counts[side];
        bool is_coloured = is_won && rules->shelves[side][place] == POOL_CUE_BALL;
        draw_icon(game, canvas, plate, place, is_coloured ? COLOURED_ICON : WHITE_ICON,
                  is_won ? OPAQUE_ALPHA : GHOST_OPACITY);
    }
}

// The balls still to pot, and the 8 once it is due.
static void draw_group(const billiards_t *game, canvas_t *canvas, rect_t plate, int side)
{
    const pool_rules_t *rules = &game->match.rules;
    unsigned group = rules->groups[side];
    if (!group) {
        ui_text(game->table.stage->ui, canvas, plate.x + PADDING + NAME_WIDTH + 4 * ICON_PITCH,
                plate.y + plate.height / 2, STYLE(FONT_SMALL, INK_SECONDARY, ALIGN_CENTRE),
                billiards_text(game, "open_table"));
        return;
    }
    int place = 0;
    for (int ball = 1; ball < POOL_BALLS; ball++) {
        if (pool_set_has(group, ball)) {
            draw_icon(game, canvas, plate, place++, ball,
                      pool_set_has(rules->on_table, ball) ? OPAQUE_ALPHA : GHOST_OPACITY);
        }
    }
    draw_icon(game, canvas, plate, place, POOL_EIGHT,
              group & rules->on_table ? GHOST_OPACITY : OPAQUE_ALPHA);
}

static void draw_score(const billiards_t *game, canvas_t *canvas, int side)
{
    const ui_t *ui = game->table.stage->ui;
    rect_t plate = {EDGE + side * (SCORE_WIDTH + EDGE / 2), EDGE / 2, SCORE_WIDTH, SCORE_HEIGHT};
    bool is_lit = !billiards_is_between_racks(game) && game->match.rules.turn == side;
    ui_panel(ui, canvas, plate);
    if (is_lit) {
        ui_focus_ring(ui, canvas, plate);
    }
    ui_text_in(ui, canvas, (rect_t){plate.x + PADDING, plate.y, NAME_WIDTH - 2, plate.height},
               STYLE(FONT_NAME, is_lit ? INK_GOLD : INK_SECONDARY, ALIGN_CENTRE),
               billiards_side_name(game, side));
    (billiards_is_pyramid(game) ? draw_shelf : draw_group)(game, canvas, plate, side);
}

static int draw_tag(const ui_t *ui, canvas_t *canvas, int x, uint32_t ink, const char *text)
{
    if (!*text) {
        return x;
    }
    rect_t tag = {x, NEWS_TOP, ui_text_width(ui, FONT_SMALL, text) + 2 * PADDING, NEWS_HEIGHT};
    ui_tag(canvas, tag);
    ui_text_in(ui, canvas, tag, STYLE(FONT_SMALL, ink, ALIGN_CENTRE), text);
    return x + tag.width + EDGE / 2;
}

static void draw_news(const billiards_t *game, canvas_t *canvas)
{
    enum { BESIDE_RESULT = 300 };
    const ui_t *ui = game->table.stage->ui;
    bool is_foul = game->has_verdict && game->match.verdict.foul;
    int x = draw_tag(ui, canvas, game->table.result.is_shown ? BESIDE_RESULT : EDGE,
                     is_foul ? INK_LOSS : INK_BRASS, billiards_news(game).text);
    draw_tag(ui, canvas, x, INK_TEXT, billiards_prompt(game));
}

// From above the balls' own numbers are too small, so those at rest wear the score's pictures.
static void draw_numbers(const billiards_t *game, canvas_t *canvas)
{
    if (billiards_is_pyramid(game) || game->table.phase != TABLE_DECIDING ||
        game->camera.parts[ORBIT_PITCH] < NEARLY_ABOVE) {
        return;
    }
    for (int ball = 1; ball < POOL_BALLS; ball++) {
        if (pool_is_on_table(&game->match.balls, ball)) {
            vector_t centre = billiards_centre(game, billiards_ball_at(game, ball));
            screen_point_t at = closeup_project(game->table.closeup, centre);
            image_t icon = animation_frame(game->art.icons, ball);
            canvas_blit(canvas, icon, at.x - icon.width / 2, at.y - icon.height / 2);
        }
    }
}

// The called ball hangs over its pocket, or at the screen's edge on the way to it.
static void draw_call(const billiards_t *game, canvas_t *canvas)
{
    enum { MARGIN = 18, RAISE = 6, ARROW_HEIGHT = 10, HIGHEST = 96 };
    int step = game->table.step;
    if (billiards_is_between_racks(game) || step < STEP_CALL || step > STEP_ROLL ||
        game->match.rules.is_break || billiards_is_pyramid(game) || game->is_safety) {
        return;
    }
    pool_point_t hole = game->match.balls.table.pockets[game->call.pocket].hole;
    screen_point_t at = closeup_project(game->table.closeup, billiards_centre(game, hole));
    int x = clamp_int(at.x, MARGIN, SCREEN_WIDTH - MARGIN);
    int y = clamp_int(at.y - RAISE, HIGHEST, TABLE_BAR_TOP - EDGE);
    image_t icon = animation_frame(game->art.icons, game->call.ball);
    rect_t tag = {x - icon.width / 2 - 2, y - ARROW_HEIGHT - icon.height - 4, icon.width + 4,
                  icon.height + 4};
    ui_tag(canvas, tag);
    canvas_blit(canvas, icon, tag.x + 2, tag.y + 2);
    ui_arrow(canvas, x, y);
}

static void draw_tip(const billiards_t *game, canvas_t *canvas)
{
    enum { WHOLE_RADIUS = 1000, CHALK = 0x2858c0, CROSS_OPACITY = 50 };
    rect_t ball = billiards_tip_rect();
    int radius = ball.width / 2;
    bool is_coloured = billiards_is_pyramid(game) && game->shot.ball == POOL_CUE_BALL;
    canvas_blit(canvas, animation_frame(game->art.tip_ball, is_coloured), ball.x, ball.y);
    canvas_fill(canvas, (rect_t){ball.x + radius, ball.y + radius / 2, 1, radius}, 0,
                CROSS_OPACITY);
    canvas_fill(canvas, (rect_t){ball.x + radius / 2, ball.y + radius, radius, 1}, 0,
                CROSS_OPACITY);
    int x = ball.x + radius + game->shot.side * radius / WHOLE_RADIUS;
    int y = ball.y + radius - game->shot.height * radius / WHOLE_RADIUS;
    canvas_fill(canvas, (rect_t){x - 3, y - 2, 7, 5}, CHALK, OPAQUE_ALPHA);
    canvas_fill(canvas, (rect_t){x - 2, y - 3, 5, 7}, CHALK, OPAQUE_ALPHA);
    if (table_look_of(&game->table, "tip", ball).hovered) {
        ui_focus_ring(game->table.stage->ui, canvas, ball);
    }
}

// A cue in a slot, drawn back from the ball beside it over a scale that lights up.
static void draw_gauge(const billiards_t *game, canvas_t *canvas)
{
    enum { TRAVEL = 150, NOTCH = 6, INSET = 4, COOL = 0x60c848, HEAT = 0x060000 - 0x000400 };
    const ui_t *ui = game->table.stage->ui;
    rect_t slot = billiards_gauge_rect();
    int drawn = TRAVEL * game->power / FULL_POWER;
    ui_well(ui, canvas, slot);
    for (int notch = 0; notch < TRAVEL / NOTCH; notch++) {
        int height = 4 + notch / 3;
        canvas_fill(canvas,
                    (rect_t){slot.x + INSET + notch * NOTCH, slot.y + slot.height - INSET - height,
                             NOTCH - 2, height},
                    (uint32_t)(COOL + notch * HEAT),
                    notch * NOTCH < drawn ? OPAQUE_ALPHA : GHOST_OPACITY);
    }
    canvas_t inside = canvas_clipped(canvas, (rect_t){slot.x, slot.y, slot.width - 2, slot.height});
    canvas_blit(&inside, animation_frame(game->art.gauge_cue, 0), slot.x + INSET + drawn,
                slot.y + slot.height / 4);
    char percent[TABLE_NAME_CAPACITY];
    snprintf(percent, sizeof percent, "%d%%", game->power * 100 / FULL_POWER);
    ui_text(ui, canvas, slot.x + slot.width - PADDING, slot.y + slot.height - 11,
            STYLE(FONT_SMALL, INK_TEXT, ALIGN_RIGHT), percent);
    if (table_look_of(&game->table, "gauge", slot).hovered) {
        ui_focus_ring(ui, canvas, slot);
    }
}

void billiards_draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const billiards_t *game = state;
    draw_bridge(game, canvas);
    if (stage->overlay != OVERLAY_NONE) {
        return;
    }
    draw_numbers(game, canvas);
    draw_call(game, canvas);
    draw_score(game, canvas, PLAYER);
    draw_score(game, canvas, RIVAL);
    draw_news(game, canvas);
    if (billiards_cue(game).is_seen) {
        rect_t tip = billiards_tip_rect();
        rect_t slot = billiards_gauge_rect();
        ui_panel(
            stage->ui, canvas,
            (rect_t){tip.x - 6, TABLE_BAR_TOP, slot.x + slot.width - tip.x + 12, UI_BANK_HEIGHT});
        draw_tip(game, canvas);
        draw_gauge(game, canvas);
    }
}
