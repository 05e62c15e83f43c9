// The achievements, twelve to a spread: a badge for each one earned, a sketch of each other.
#include "scenes/journal/goals.h"
#include "scenes/journal/notebook.h"

enum { ROWS = ACHIEVEMENTS_PER_CHAPTER / 2, ROW_HEIGHT = 66, INDENT = 56, GAUGE_WIDTH = 110 };

static int count_spreads(const stage_t *stage)
{
    (void)stage;
    return ACHIEVEMENT_CHAPTERS;
}

static rect_t row_of(int index)
{
    int place = index % ACHIEVEMENTS_PER_CHAPTER;
    return (rect_t){place < ROWS ? LEFT_PAGE : RIGHT_PAGE, PAGE_TOP + 1 + place % ROWS * ROW_HEIGHT,
                    PAGE_WIDTH, ROW_HEIGHT - 2};
}

static void list_items(const notebook_t *notebook, const stage_t *stage, control_list_t *list)
{
    (void)stage;
    int first = notebook->spread * ACHIEVEMENTS_PER_CHAPTER;
    for (int index = first; index < first + ACHIEVEMENTS_PER_CHAPTER; index++) {
        notebook_add_item(list, "award", achievements[index].id, index, row_of(index));
    }
}

static void use(notebook_t *notebook, stage_t *stage)
{
    notebook_claim(notebook, stage, notebook->item);
}

static void draw_row(page_t page, int index)
{
    enum { GAUGE_HEIGHT = 8, WIDTH = PAGE_WIDTH - INDENT + 8 };
    rect_t row = row_of(index);
    aim_state_t state = achievement_state(page.journal, index);
    goal_t goal = goal_of_achievement(page.stage, index);
    if (index == page.notebook->item) {
        ink_highlight(page, (rect_t){row.x - 4, row.y, row.width + 8, row.height});
    }
    if (state == AIM_OPEN) {
        ink_sketch(page, animation_frame(page.notebook->art[ART_BADGES], index), row.x + 24,
                   row.y + 30);
    } else {
        ink_paste(page, ART_BADGES, index, row.x + 24, row.y + 30);
    }
    int x = row.x + INDENT;
    uint32_t ink = state == AIM_OPEN ? INK_PENCIL : INK_BALLPOINT;
    ink_write(page, x, row.y + 11, WIDTH, PEN(FONT_PEN_BOLD, ink, ALIGN_LEFT),
              achievement_name(page.stage, index));
    ink_write(page, x, row.y + 30, WIDTH, PEN(FONT_PEN, ink, ALIGN_LEFT), goal.words.text);
    int y = row.y + 51;
    if (state == AIM_OPEN && goal.goal > 1) {
        ink_gauge(page, (rect_t){x, y - GAUGE_HEIGHT / 2, GAUGE_WIDTH, GAUGE_HEIGHT}, goal.progress,
                  goal.goal);
        ink_write(page, x + GAUGE_WIDTH + 10, y, WIDTH - GAUGE_WIDTH, BALLPOINT,
                  goal_count(page.stage, &goal).text);
    }
    ink_reward(page, index, achievements[index].reward, state, row.x + row.width, y);
}

static void draw(const notebook_t *notebook, const stage_t *stage, canvas_t *canvas)
{
    page_t page = page_of(notebook, stage, canvas);
    ink_heading(page, LEFT_PAGE,
                words_numbered(stage->strings, "journal", "chapter", notebook->spread + 1));
    ink_write(page, RIGHT_PAGE, HEADING_Y, PAGE_WIDTH, PEN(FONT_PEN_BOLD, INK_RED, ALIGN_RIGHT),
              STRINGS_FORMAT(stage->strings, "journal.badges",
                             NUMBER_ARGUMENT("done", achievements_earned(page.journal)),
                             NUMBER_ARGUMENT("goal", ACHIEVEMENT_COUNT))
                  .text);
    for (int place = 0; place < ACHIEVEMENTS_PER_CHAPTER; place++) {
        draw_row(page, notebook->spread * ACHIEVEMENTS_PER_CHAPTER + place);
    }
}

const chapter_t achievements_chapter = {.id = "awards",
                                        .count_spreads = count_spreads,
                                        .list_items = list_items,
                                        .use = use,
                                        .draw = draw};
