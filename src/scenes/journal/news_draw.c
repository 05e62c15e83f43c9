// Draws the goal's plate in the hall and its tag at a table, the slips, and the ceremony.
#include "render/canvas_posed.h"
#include "scenes/journal/goals.h"
#include "scenes/journal/news.h"
#include "scenes/journal/notebook.h"

enum { SLIDE_MS = 220, PADDING = 10, NIGHT = 0x140608 };

static phrase_t count_if_any(const stage_t *stage, const goal_t *goal)
{
    return goal->goal > 1 ? goal_count(stage, goal) : (phrase_t){""};
}

// The words on the left and the count on the right.
static void draw_goal_line(const stage_t *stage, canvas_t *canvas, rect_t line, const goal_t *goal,
                           int fade)
{
    text_style_t style = STYLE(FONT_SMALL, INK_BRASS, ALIGN_RIGHT);
    style.fade = fade;
    int count_width = ui_text(stage->ui, canvas, line.x + line.width, line.y + line.height / 2,
                              style, count_if_any(stage, goal).text);
    line.width -= count_width > 0 ? count_width + PADDING / 2 : 0;
    style.ink = INK_TEXT;
    style.align = ALIGN_LEFT;
    ui_text_in(stage->ui, canvas, line, style, goal->words.text);
}

static int goal_line_width(const stage_t *stage, const goal_t *goal)
{
    int count_width = ui_text_width(stage->ui, FONT_SMALL, count_if_any(stage, goal).text);
    return ui_text_width(stage->ui, FONT_SMALL, goal->words.text) +
           (count_width > 0 ? count_width + PADDING : 0);
}

static void draw_hall_plate(const stage_t *stage, canvas_t *canvas)
{
    enum {
        NARROWEST = 230,
        WIDEST = 304,
        TOP = 16,
        ROW = 21,
        KEY_WIDTH = 22,
        GAUGE_GAP = 8,
        GAUGE_INK = 0x50382c
    };
    const journal_t *journal = &stage->profile->journal;
    goal_t goal = goal_next(stage, NULL);
    int width = clamp_int(goal_line_width(stage, &goal) + 2 * PADDING, NARROWEST, WIDEST);
    rect_t plate = {SCREEN_WIDTH - UI_MARGIN - width, TOP, width,
                    (goal.goal > 0 ? 2 : 1) * ROW + 6};
    ui_tag(canvas, plate);
    int y = TOP + 3 + ROW / 2;
    int left = plate.x + PADDING + KEY_WIDTH;
    int right = plate.x + width - PADDING;
    ui_slim_keycap(stage->ui, canvas, left - KEY_WIDTH / 2 - 3, y,
                   stage->settings->keys[ACTION_JOURNAL]);
    int rank = journal_rank(stage);
    left += GAUGE_GAP + ui_text(stage->ui, canvas, left, y,
                                STYLE(FONT_SMALL, INK_SECONDARY, ALIGN_LEFT),
                                journal_rank_name(stage, rank));
    int64_t waiting = rewards_waiting(journal);
    if (waiting > 0) {
        right -= GAUGE_GAP + ui_text(stage->ui, canvas, right, y,
                                     STYLE(FONT_SMALL, INK_WIN, ALIGN_RIGHT),
                                     STRINGS_FORMAT(stage->strings, "journal.waiting",
                                                    NUMBER_ARGUMENT("chips", waiting))
                                         .text);
    }
    if (rank < RANK_LAST && right > left) {
        int64_t span = ranks_threshold(rank + 1) - ranks_threshold(rank);
        int64_t gained = tally_value(journal, "renown") - ranks_threshold(rank);
        rect_t gauge = {left, y - 1, right - left, 4};
        canvas_fill(canvas, gauge, GAUGE_INK, OPAQUE_ALPHA);
        gauge.width = gained < span ? max_int((int)(gauge.width * gained / span), 0) : gauge.width;
        canvas_fill(canvas, gauge, INK_BRASS, OPAQUE_ALPHA);
    }
    draw_goal_line(stage, canvas, (rect_t){plate.x + PADDING, y + ROW, width - 2 * PADDING, 0},
                   &goal, 0);
}

static void draw_table_tag(const news_t *news, const stage_t *stage, canvas_t *canvas)
{
    enum { DARKEST = 190, EDGE = 7, TOP = 35, HEIGHT = 20 };
    goal_t goal = goal_next(stage, stage->scene_id);
    const char *caption = strings_get(stage->strings, "journal.goal_caption");
    int indent = ui_text_width(stage->ui, FONT_SMALL, caption) + 2 * PADDING;
    int width = indent + goal_line_width(stage, &goal) + PADDING;
    rect_t tag = {SCREEN_WIDTH - EDGE - width, TOP, width, HEIGHT};
    int opacity = OPAQUE_ALPHA * news->goal_ms / GOAL_FADE_MS;
    if (goal.goal > 0 && notices_clearance(stage->notices, tag) == 0) {
        canvas_fill(canvas, tag, NIGHT, DARKEST * opacity / OPAQUE_ALPHA);
        text_style_t style = STYLE(FONT_SMALL, INK_BRASS, ALIGN_LEFT);
        style.fade = OPAQUE_ALPHA - opacity;
        ui_text(stage->ui, canvas, tag.x + PADDING, tag.y + HEIGHT / 2, style, caption);
        rect_t line = {tag.x + indent, tag.y, width - indent - PADDING, HEIGHT};
        draw_goal_line(stage, canvas, line, &goal, style.fade);
    }
}

typedef struct {
    phrase_t heading, subject;
    image_t picture;
} slip_content_t;

static phrase_t phrase_of(const char *text)
{
    phrase_t phrase;
    utf8_copy(phrase.text, sizeof phrase.text, text);
    return phrase;
}

static slip_content_t content_of(const news_t *news, const stage_t *stage, slip_t slip)
{
    static const char *const HEADINGS[] = {"journal.slip.award",  "journal.slip.task",
                                           "journal.slip.rank",   "journal.slip.final",
                                           "journal.slip.person", "journal.slip.habit"};
    slip_content_t content = {.picture =
                                  animation_frame(news->marks, slip.kind == SLIP_TASK ? 1 : 2)};
    int chips = 0;
    if (slip.kind == SLIP_AWARD) {
        content.subject = phrase_of(achievement_name(stage, slip.subject));
        content.picture = animation_frame(news->badges, slip.subject);
        chips = achievements[slip.subject].reward;
    } else if (slip.kind == SLIP_TASK) {
        content.subject = goal_of_task(stage, slip.subject).words;
        chips = task_of_day(stage->today, slip.subject)->reward;
    } else if (slip.kind == SLIP_RANK || slip.kind == SLIP_FINAL) {
        content.subject = slip.kind == SLIP_RANK ? phrase_of(journal_rank_name(stage, slip.subject))
                                                 : goal_of_rank(stage).words;
        content.picture = animation_frame(news->medals, slip.subject - 1);
    } else {
        content.subject =
            phrase_of(words_for(stage->strings, "bestiary", people_at(slip.subject)->id, "name"));
    }
    content.heading =
        STRINGS_FORMAT(stage->strings, HEADINGS[slip.kind], NUMBER_ARGUMENT("chips", chips));
    return content;
}

static void draw_slip(const news_t *news, const stage_t *stage, canvas_t *canvas, rect_t lane)
{
    enum { INDENT = 64, PICTURE_X = 35, PICTURE_HEIGHT = 54, WIDTH = 246 };
    slip_content_t content = content_of(news, stage, news->slips[0]);
    image_t paper = animation_frame(news->slip, 0);
    fixed_t shown = fixed_smoothstep(min_int(news->slip_ms, SLIP_MS - news->slip_ms), SLIDE_MS);
    int x = clamp_int(lane.x + (lane.width - paper.width) / 2, 0, SCREEN_WIDTH - paper.width);
    int y = lane.y + PADDING / 2 - fixed_mul(FIXED_ONE - shown, paper.height + PADDING);
    if (notices_lane_is_low(lane)) { // It comes up from the lane's foot instead.
        y = 2 * lane.y + lane.height - y - paper.height - PADDING / 2;
    }
    canvas_t below = canvas_window(canvas, (rect_t){0, lane.y, SCREEN_WIDTH, lane.height});
    canvas_blit(&below, paper, x, y);
    placing_t placing = placing_at(x + PICTURE_X, y + paper.height / 2 - 1);
    placing.across = placing.down =
        min_int(FIXED_ONE, FIXED_ONE * PICTURE_HEIGHT / content.picture.height);
    canvas_blit_posed(&below, content.picture, placing);
    ui_text_in(stage->ui, &below, (rect_t){x + INDENT, y + 21, WIDTH, 0},
               PEN(FONT_SMALL, INK_RED, ALIGN_LEFT), content.heading.text);
    bool is_long = ui_text_width(stage->ui, FONT_PEN, content.subject.text) > WIDTH;
    ui_text_in(stage->ui, &below, (rect_t){x + INDENT, y + 42, WIDTH, 0},
               PEN(is_long ? FONT_SMALL : FONT_PEN_BOLD, INK_BALLPOINT, ALIGN_LEFT),
               content.subject.text);
}

// Sparks leave the medal in all directions, each on a beat of its own.
static void draw_sparks(const news_t *news, canvas_t *canvas, int x, int y, int opacity)
{
    enum { SPARKS = 26, LIFE_MS = 1300, GOLDEN_ANGLE = 25033, NEAREST = 30, REACH = 90 };
    for (int spark = 0; spark < SPARKS; spark++) {
        int age_ms = (news->ceremony_ms + spark * LIFE_MS / SPARKS) % LIFE_MS;
        angle_t heading = (angle_t)(spark * GOLDEN_ANGLE);
        int distance = NEAREST + REACH * age_ms / LIFE_MS;
        placing_t placing = placing_at(x + fixed_mul(fixed_sin(heading), distance * 3 / 2),
                                       y + fixed_mul(fixed_cos(heading), distance * 2 / 3));
        placing.across = placing.down = fixed_sin((angle_t)(age_ms * ANGLE_HALF / LIFE_MS));
        placing.opacity = opacity;
        placing.is_light = true;
        canvas_blit_posed(canvas, animation_frame(news->sparks, spark % news->sparks->frame_count),
                          placing);
    }
}

// The medal drops on to a dark band and swings itself still.
static void draw_ceremony(const news_t *news, const stage_t *stage, canvas_t *canvas)
{
    enum { TOP = 150, HEIGHT = 148, HALF_WIDTH = 340, STRIP = 4, DARKEST = 225, FADE_MS = 400 };
    enum {
        MEDAL_Y = 142,
        DROP = 120,
        DROP_MS = 500,
        SWING_MS = 2600,
        SWING = 2400,
        SWING_RATE = 70
    };
    int age_ms = news->ceremony_ms;
    int opacity = min_int(min_int(age_ms, CEREMONY_MS - age_ms), FADE_MS) * OPAQUE_ALPHA / FADE_MS;
    for (int x = -HALF_WIDTH; x < HALF_WIDTH; x += STRIP) {
        int fall = min_int(3 * (HALF_WIDTH - max_int(x, -x)), HALF_WIDTH) * opacity / HALF_WIDTH;
        canvas_fill(canvas, (rect_t){SPINE_X + x, TOP, STRIP, HEIGHT}, NIGHT,
                    fall * DARKEST / OPAQUE_ALPHA);
        canvas_fill(canvas, (rect_t){SPINE_X + x, TOP, STRIP, 1}, INK_BRASS, fall);
        canvas_fill(canvas, (rect_t){SPINE_X + x, TOP + HEIGHT, STRIP, 1}, INK_BRASS, fall);
    }
    placing_t medal = placing_at(SPINE_X, MEDAL_Y);
    if (!stage->settings->reduced_motion) {
        draw_sparks(news, canvas, SPINE_X, MEDAL_Y + 18, opacity);
        medal.y -= DROP * (FIXED_ONE - fixed_smoothstep(age_ms, DROP_MS));
        medal.turn = (angle_t)fixed_mul(fixed_sin((angle_t)(age_ms * SWING_RATE)),
                                        SWING * max_int(SWING_MS - age_ms, 0) / SWING_MS);
    }
    medal.opacity = opacity;
    canvas_blit_posed(canvas, animation_frame(news->medals, news->rank - 1), medal);
    text_style_t style = {FONT_SMALL, INK_SECONDARY,          ALIGN_CENTRE,
                          false,      OPAQUE_ALPHA - opacity, 3};
    ui_text(stage->ui, canvas, SPINE_X, TOP + 66, style,
            strings_get(stage->strings, "journal.ceremony"));
    style = (text_style_t){FONT_BANNER, INK_GOLD, ALIGN_CENTRE, false, style.fade, 1};
    ui_text(stage->ui, canvas, SPINE_X, TOP + 96, style, journal_rank_name(stage, news->rank));
    style = (text_style_t){FONT_BODY, INK_TEXT, ALIGN_CENTRE, false, style.fade, 0};
    ui_text(stage->ui, canvas, SPINE_X, TOP + 129, style,
            words_numbered(stage->strings, "journal", "opened", news->rank));
}

void news_draw(const news_t *news, const stage_t *stage, canvas_t *canvas, rect_t lane,
               bool is_walking)
{
    if (is_walking) {
        draw_hall_plate(stage, canvas);
    }
    if (news->ceremony_ms > 0) {
        draw_ceremony(news, stage, canvas);
    }
    if (news_height(news) > 0) {
        draw_slip(news, stage, canvas, lane);
    }
    if (news->goal_ms > 0) {
        draw_table_tag(news, stage, canvas);
    }
}
