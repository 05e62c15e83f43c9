// Draws the two gates, and the dotted line that the ball would take.
#include "scenes/bowling/match.h"

#include "bots/bowling_bot.h"
#include "render/canvas_posed.h"
#include "scenes/bowling/machinery.h"

enum { SCALE_Y = 392, SCALE_TOP = 16, SCALE_RADIUS = 260, SCALE_SWEEP = ANGLE_FROM_DEGREES(32) };
enum { ARROW_RADIUS = SCALE_RADIUS - 30, DIMMED = 150, UNLIT = 46 };
enum { POWER_X = 8, POWER_Y = 176, POWER_WIDTH = 84, POWER_HEIGHT = 276, LAMPS_TOP = 38 };
enum { FIRST_DOT = 2200 * MILLIMETRE, DOT_SPACING = 450 * MILLIMETRE, DOTS_SPREAD = 9 };

static placing_t on_scale(fixed_t arrow, int radius)
{
    angle_t turn = (angle_t)fixed_mul(SCALE_SWEEP, arrow);
    placing_t placing = placing_at(SCREEN_WIDTH / 2, SCALE_Y + SCALE_TOP + SCALE_RADIUS);
    placing.x += radius * fixed_sin(turn);
    placing.y -= radius * fixed_cos(turn);
    placing.turn = turn;
    return placing;
}

// The dots grow sparser up the lane, to stay apart on the screen.
static void draw_line(const match_t *match, canvas_t *canvas, fixed_t arrow)
{
    bowling_ball_t ball = bowling_ball_launch(match_line(match, arrow));
    for (int32_t next = FIRST_DOT; ball.at.z < LANE_HEAD_PIN; bowling_ball_step(&ball)) {
        if (ball.at.z < next) {
            continue;
        }
        vector_t point = {from_micrometres(ball.at.x), 0, from_micrometres(next)};
        screen_point_t seen = closeup_project(match->table.closeup, point);
        placing_t placing = placing_at(seen.x, seen.y);
        placing.across = placing.down = FIXED_ONE / 4 + fixed_div(3 * FIXED_ONE, seen.depth);
        canvas_blit_posed(canvas, animation_frame(match->art.markers, MARKER_PATH), placing);
        next += DOT_SPACING + next / DOTS_SPREAD;
    }
}

static void draw_direction(const match_t *match, canvas_t *canvas)
{
    const match_art_t *art = &match->art;
    bool is_live = match_is_in(match, MATCH_AIM);
    fixed_t arrow = is_live ? gate_arrow(match_gate_ms(match, match->table.step_ms)) : match->arrow;
    draw_line(match, canvas, arrow);
    image_t scale = animation_frame(art->scale, 0);
    canvas_blit_faded(canvas, scale, (SCREEN_WIDTH - scale.width) / 2, SCALE_Y,
                      is_live ? OPAQUE_ALPHA : DIMMED);
    int32_t target = bowling_target(match->lane->standing, match->hook).x;
    canvas_blit_posed(canvas, animation_frame(art->markers, MARKER_TARGET),
                      on_scale(gate_arrow(gate_time_of(target)), SCALE_RADIUS));
    canvas_blit_posed(canvas, animation_frame(art->arrow, 0), on_scale(arrow, ARROW_RADIUS));
}

static void draw_power(const match_t *match, canvas_t *canvas, int power)
{
    const stage_t *stage = match->table.stage;
    image_t lamps = animation_frame(match->art.power, 0);
    int middle = POWER_X + POWER_WIDTH / 2;
    rect_t column = {middle - lamps.width / 2, POWER_Y + LAMPS_TOP, lamps.width, lamps.height};
    ui_panel(stage->ui, canvas, (rect_t){POWER_X, POWER_Y, POWER_WIDTH, POWER_HEIGHT});
    ui_text(stage->ui, canvas, middle, POWER_Y + 20, STYLE(FONT_SMALL, INK_SECONDARY, ALIGN_CENTRE),
            strings_get(stage->strings, "bowling.power"));
    ui_well(stage->ui, canvas,
            (rect_t){column.x - 4, column.y - 4, column.width + 8, column.height + 6});
    canvas_blit_faded(canvas, lamps, column.x, column.y, UNLIT);
    int dark = column.height * (FULL_POWER - power) / FULL_POWER;
    canvas_blit_part(canvas, lamps, (rect_t){0, dark, lamps.width, lamps.height - dark}, column.x,
                     column.y + dark, OPAQUE_ALPHA);
    canvas_fill(canvas, (rect_t){column.x - 3, column.y + dark - 1, column.width + 6, 2}, INK_TEXT,
                OPAQUE_ALPHA);
    int mark = column.y + column.height * (FULL_POWER - MARKED_POWER) / FULL_POWER;
    for (int side = -1; side <= 1; side += 2) {
        placing_t placing = placing_at(middle + side * (lamps.width / 2 + 10), mark);
        placing.turn = ANGLE_QUARTER;
        canvas_blit_posed(canvas, animation_frame(match->art.markers, MARKER_TARGET), placing);
    }
    int64_t speed = (int64_t)bowling_launch_speed(match->kilograms, power) * 36 / 10 / METRE;
    ui_text(stage->ui, canvas, middle, POWER_Y + POWER_HEIGHT - 20,
            STYLE(FONT_SMALL, INK_TEXT, ALIGN_CENTRE),
            STRINGS_FORMAT(stage->strings, "bowling.speed", NUMBER_ARGUMENT("speed", speed)).text);
}

void match_draw_gauges(const match_t *match, canvas_t *canvas)
{
    if (match_is_in(match, MATCH_AIM) || match_is_in(match, MATCH_POWER)) {
        draw_direction(match, canvas);
    }
    if (match_is_in(match, MATCH_POWER)) {
        draw_power(match, canvas, gate_power(match_gate_ms(match, match->table.step_ms)));
    } else if (match_is_in(match, MATCH_SWING)) {
        draw_power(match, canvas, match->shot.power);
    }
}
