// The first spread: the club card with the player's rank, and the day's tasks.
#include "base/calendar.h"
#include "scenes/journal/goals.h"
#include "scenes/journal/notebook.h"

enum { CARD_Y = 134, LADDER_Y = 262, LADDER_STEP = 74, NEXT_RANK_Y = 326 };
enum { TASKS_TOP = 178, TASK_HEIGHT = 60, ARREARS_Y = 374, NEAREST_Y = 406 };

static rect_t reward_rect(int reward)
{
    if (reward == REWARD_ARREARS) {
        return (rect_t){RIGHT_PAGE - 4, ARREARS_Y - 13, PAGE_WIDTH + 8, 26};
    }
    return (rect_t){RIGHT_PAGE - 4, TASKS_TOP + (reward - REWARD_FIRST_TASK) * TASK_HEIGHT,
                    PAGE_WIDTH + 8, TASK_HEIGHT - 6};
}

static void list_items(const notebook_t *notebook, const stage_t *stage, control_list_t *list)
{
    (void)notebook;
    static const char *const NAMES[] = {"1", "2", "3", "earlier"};
    for (int reward = REWARD_FIRST_TASK; reward < REWARD_COUNT; reward++) {
        if (reward != REWARD_ARREARS || stage->profile->journal.tasks.arrears > 0) {
            notebook_add_item(list, "task", NAMES[reward - REWARD_FIRST_TASK], reward,
                              reward_rect(reward));
        }
    }
}

static void use(notebook_t *notebook, stage_t *stage)
{
    notebook_claim(notebook, stage, notebook->item);
}

static const char *numbered_text(page_t page, const char *name, int number)
{
    return words_numbered(page.stage->strings, "journal", name, number);
}

static void draw_card(page_t page)
{
    enum { WORDS_LEFT = LEFT_PAGE + 112, WORDS_WIDTH = 232 };
    int rank = journal_rank(page.stage);
    ink_paste(page, ART_CARD, 0, LEFT_PAGE + PAGE_WIDTH / 2, CARD_Y);
    ink_paste(page, ART_LARGE_MEDALS, rank - 1, LEFT_PAGE + 62, CARD_Y + 4);
    ink_paste(page, ART_CLIP, 0, LEFT_PAGE + PAGE_WIDTH - 8, CARD_Y - 66);
    text_style_t caption = STYLE(FONT_SMALL, INK_BRASS, ALIGN_CENTRE);
    caption.spacing = 2;
    ink_write(page, WORDS_LEFT, CARD_Y - 38, WORDS_WIDTH, caption, page_text(page, "card"));
    ink_write(page, WORDS_LEFT, CARD_Y - 10, WORDS_WIDTH,
              STYLE(FONT_HEADING, INK_TEXT, ALIGN_CENTRE), page.stage->profile->name);
    ui_rule(page.stage->ui, page.canvas, WORDS_LEFT + 16, CARD_Y + 9, WORDS_WIDTH - 32);
    ink_write(page, WORDS_LEFT, CARD_Y + 36, WORDS_WIDTH, STYLE(FONT_TITLE, INK_GOLD, ALIGN_CENTRE),
              journal_rank_name(page.stage, rank));
}

static void draw_ladder(page_t page)
{
    enum { GAP = 25, WAY_DROP = 10 };
    for (int rank = RANK_FIRST; rank <= RANK_LAST; rank++) {
        int x = LEFT_PAGE + PAGE_WIDTH / 2 + (rank - 3) * LADDER_STEP;
        bool is_held = rank <= journal_rank(page.stage);
        if (is_held) {
            ink_paste(page, ART_MEDALS, rank - 1, x, LADDER_Y);
        } else {
            ink_sketch(page, animation_frame(page.notebook->art[ART_MEDALS], rank - 1), x,
                       LADDER_Y);
        }
        if (rank > RANK_FIRST) {
            uint32_t ink = is_held ? INK_BALLPOINT : INK_PENCIL;
            int y = LADDER_Y + WAY_DROP;
            ink_line(page.canvas, x - LADDER_STEP + GAP, y + 1, x - GAP, y, ink);
            ink_line(page.canvas, x - GAP - 6, y - 4, x - GAP, y, ink);
            ink_line(page.canvas, x - GAP - 6, y + 4, x - GAP, y, ink);
        }
    }
}

static void draw_next_rank(page_t page)
{
    enum { GAUGE_WIDTH = 236, GAUGE_HEIGHT = 13 };
    const stage_t *stage = page.stage;
    int next = journal_rank(stage) + 1;
    text_style_t bold = PEN(FONT_PEN_BOLD, INK_BALLPOINT, ALIGN_LEFT);
    if (next > RANK_LAST) {
        ink_write(page, LEFT_PAGE, NEXT_RANK_Y, PAGE_WIDTH, bold, page_text(page, "summit"));
        ink_paragraph(page, LEFT_PAGE, NEXT_RANK_Y + 16, PAGE_WIDTH, BALLPOINT,
                      page_text(page, "summit.about"));
        return;
    }
    goal_t goal = goal_of_rank(stage);
    ink_write(page, LEFT_PAGE, NEXT_RANK_Y, PAGE_WIDTH, bold, goal.words.text);
    ink_gauge(page, (rect_t){LEFT_PAGE + 2, NEXT_RANK_Y + 19, GAUGE_WIDTH, GAUGE_HEIGHT},
              tally_value(page.journal, "renown"), ranks_threshold(next));
    ink_write(page, LEFT_PAGE, NEXT_RANK_Y + 26, PAGE_WIDTH,
              PEN(FONT_PEN_BOLD, INK_RED, ALIGN_RIGHT), goal_count(stage, &goal).text);
    int top = NEXT_RANK_Y + 44;
    top += ink_paragraph(page, LEFT_PAGE, top, PAGE_WIDTH, BALLPOINT,
                         journal_is_final_open(stage) ? page_text(page, "final.about")
                                                      : numbered_text(page, "opens", next));
    ink_paragraph(page, LEFT_PAGE + 14, top + 4, PAGE_WIDTH - 14,
                  PEN(FONT_PEN, INK_PENCIL, ALIGN_LEFT), page_text(page, "renown.about"));
}

static void draw_calendar(page_t page)
{
    enum {
        X = RIGHT_PAGE + PAGE_WIDTH - 54,
        Y = 110,
        WIDTH = 90,
        THURSDAY = 3,
        WEEK = 7,
        SATURDAY = 6
    };
    int today = page.journal->tasks.day;
    date_t date = calendar_date(today);
    int weekday = ((today + THURSDAY) % WEEK + WEEK) % WEEK + 1;
    ink_paste(page, ART_CALENDAR, 0, X, Y);
    ink_paste(page, ART_TAPE, 2, X, Y - 56);
    text_style_t small = PEN(FONT_SMALL, INK_DARK, ALIGN_CENTRE);
    ink_write(page, X - WIDTH / 2, Y - 37, WIDTH, small, numbered_text(page, "month", date.month));
    ink_write(page, X - WIDTH / 2, Y + 2, WIDTH,
              PEN(FONT_BANNER, weekday >= SATURDAY ? INK_RED : INK_DARK, ALIGN_CENTRE),
              strings_number(page.stage->strings, date.day).text);
    ink_write(page, X - WIDTH / 2, Y + 43, WIDTH, small, numbered_text(page, "weekday", weekday));
}

static void draw_task(page_t page, int slot)
{
    enum { INDENT = 34, GAUGE_WIDTH = 110, GAUGE_HEIGHT = 9 };
    int reward = REWARD_FIRST_TASK + slot;
    rect_t rect = reward_rect(reward);
    goal_t goal = goal_of_task(page.stage, slot);
    aim_state_t state = task_state(&page.journal->tasks, slot);
    int y = rect.y + 14;
    ink_paste(page, ART_MARKS, 0, RIGHT_PAGE + 12, y);
    ink_write(page, RIGHT_PAGE + INDENT, y, PAGE_WIDTH - INDENT,
              PEN(FONT_PEN_BOLD, INK_BALLPOINT, ALIGN_LEFT), goal.words.text);
    y += LINE_HEIGHT + 4;
    if (state == AIM_OPEN) {
        ink_gauge(page,
                  (rect_t){RIGHT_PAGE + INDENT, y - GAUGE_HEIGHT / 2, GAUGE_WIDTH, GAUGE_HEIGHT},
                  goal.progress, goal.goal);
        int x = RIGHT_PAGE + INDENT + GAUGE_WIDTH + 10;
        x += ui_text(page.stage->ui, page.canvas, x, y, BALLPOINT,
                     goal_count(page.stage, &goal).text);
        ui_text(page.stage->ui, page.canvas, x + 10, y, PEN(FONT_PEN, INK_GREEN, ALIGN_LEFT),
                slot == TASK_WITHOUT_STAKE ? page_text(page, "no_stake") : "");
    } else {
        ink_paste(page, ART_MARKS, 1, RIGHT_PAGE + 13, rect.y + 12);
    }
    ink_reward(page, reward, task_of_day(page.journal->tasks.day, slot)->reward, state,
               RIGHT_PAGE + PAGE_WIDTH, y);
}

static void draw_nearest(page_t page)
{
    enum { INDENT = 58, WIDTH = PAGE_WIDTH - INDENT - 14 };
    int index = goal_nearest_achievement(page.stage, NULL);
    if (index < 0) {
        return;
    }
    goal_t goal = goal_of_achievement(page.stage, index);
    ink_write(page, RIGHT_PAGE, NEAREST_Y, PAGE_WIDTH, PEN(FONT_PEN, INK_PENCIL, ALIGN_LEFT),
              page_text(page, "nearest"));
    int y = NEAREST_Y + 42;
    ink_sketch(page, animation_frame(page.notebook->art[ART_BADGES], index), RIGHT_PAGE + 24, y);
    ink_write(page, RIGHT_PAGE + INDENT, y - 12, WIDTH,
              PEN(FONT_PEN_BOLD, INK_BALLPOINT, ALIGN_LEFT), achievement_name(page.stage, index));
    ink_write(page, RIGHT_PAGE + INDENT, y - 12, WIDTH, PEN(FONT_PEN, INK_RED, ALIGN_RIGHT),
              goal_count(page.stage, &goal).text);
    ink_write(page, RIGHT_PAGE + INDENT, y + 10, PAGE_WIDTH - INDENT, BALLPOINT, goal.words.text);
}

static void draw(const notebook_t *notebook, const stage_t *stage, canvas_t *canvas)
{
    enum { BESIDE_CALENDAR = PAGE_WIDTH - 120 };
    page_t page = page_of(notebook, stage, canvas);
    draw_card(page);
    draw_ladder(page);
    draw_next_rank(page);
    ink_heading(page, RIGHT_PAGE, page_text(page, "tasks"));
    ink_paragraph(page, RIGHT_PAGE, PAGE_TOP + 8, BESIDE_CALENDAR,
                  PEN(FONT_PEN, INK_PENCIL, ALIGN_LEFT), page_text(page, "tasks.about"));
    draw_calendar(page);
    int64_t arrears = page.journal->tasks.arrears;
    if (notebook->item != NO_ITEM && (notebook->item != REWARD_ARREARS || arrears > 0)) {
        ink_highlight(page, reward_rect(notebook->item));
    }
    for (int slot = 0; slot < TASKS_PER_DAY; slot++) {
        draw_task(page, slot);
    }
    if (arrears > 0) {
        ink_write(page, RIGHT_PAGE, ARREARS_Y, PAGE_WIDTH, BALLPOINT, page_text(page, "arrears"));
        ink_reward(page, REWARD_ARREARS, arrears, AIM_EARNED, RIGHT_PAGE + PAGE_WIDTH, ARREARS_Y);
    }
    draw_nearest(page);
}

const chapter_t today_chapter = {.id = "today", .list_items = list_items, .use = use, .draw = draw};
