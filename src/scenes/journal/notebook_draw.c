// Draws the notebook in the player's hands: rising into view, lying open, or with a leaf in the
// air.
#include "scenes/hands/hand.h"
#include "scenes/journal/notebook.h"

#include <math.h>
#include <string.h>

enum { BOOK_LEFT = 28, BOOK_TOP = 22, ROOM_SHADE = 120, SHADE_INK = 0x08040a };
enum { TAB_RISE = 6, TAB_TEXT_Y = 19, FOOT_Y = 522, FOOT_FALL = 10 };

#define HALF_TURN 3.14159265F
#define CURL 1.1F          // Radians by which a leaf's edge runs ahead of its root.
#define EYE_PIXELS 2600.0F // From the page.

void notebook_draw_spread(const notebook_t *notebook, const stage_t *stage, canvas_t *canvas)
{
    canvas_blit(canvas, animation_frame(notebook->art[ART_BOOK], 0), BOOK_LEFT, BOOK_TOP);
    notebook_chapter(notebook->chapter)->draw(notebook, stage, canvas);
}

// `side` is -1 for the left page and 1 for the right.
static void copy_page(canvas_t *canvas, const uint32_t *screen, int side, int drop)
{
    int left = side < 0 ? SPINE_X - LEAF_WIDTH : SPINE_X;
    for (int y = LEAF_TOP; y < min_int(LEAF_TOP + LEAF_HEIGHT, SCREEN_HEIGHT - drop); y++) {
        memcpy(&canvas->pixels[(y + drop) * SCREEN_WIDTH + left], &screen[y * SCREEN_WIDTH + left],
               LEAF_WIDTH * sizeof *screen);
    }
}

static void draw_leaf_column(canvas_t *canvas, const uint32_t *column, int x, float scale,
                             int shade)
{
    int half = (int)(LEAF_HEIGHT * scale / 2);
    int top = LEAF_TOP + LEAF_HEIGHT / 2 - half;
    fixed_t step = LEAF_HEIGHT * FIXED_ONE / (2 * half);
    for (int y = max_int(top, 0); y < min_int(top + 2 * half, SCREEN_HEIGHT); y++) {
        uint32_t pixel = column[(LEAF_TOP + (y - top) * step / FIXED_ONE) * SCREEN_WIDTH];
        canvas->pixels[y * SCREEN_WIDTH + x] = blend_pixel(pixel, SHADE_INK, (uint32_t)shade);
    }
}

// The leaf is laid out strip by strip from the spine, each at its own angle.
static void draw_leaf(const notebook_t *notebook, canvas_t *canvas)
{
    enum { DARKEST = 96, SHADOW = 70, SHADOW_STEPS = 14, SHADOW_STEP = 5 };
    int from = notebook->turn_direction;
    float angle = HALF_TURN * fixed_to_float(fixed_smoothstep(notebook->turn_ms, TURNING_MS));
    int lean = cosf(angle) > 0 ? from : -from;
    int reach = (int)(LEAF_WIDTH * fabsf(cosf(angle)));
    for (int step = 1; step <= SHADOW_STEPS; step++) {
        int width = min_int(reach + step * SHADOW_STEP, LEAF_WIDTH);
        canvas_fill(canvas,
                    (rect_t){lean > 0 ? SPINE_X : SPINE_X - width, LEAF_TOP, width, LEAF_HEIGHT},
                    SHADE_INK, (int)(SHADOW * sinf(angle)) / SHADOW_STEPS);
    }
    float across = 0;
    float height = 0;
    int last_x = SPINE_X;
    for (int strip = 0; strip < LEAF_WIDTH; strip++) {
        float bent = angle + CURL * sinf(angle) * ((float)strip / LEAF_WIDTH - 0.5F);
        across += cosf(bent);
        height += sinf(bent);
        float scale = EYE_PIXELS / (EYE_PIXELS - height);
        int x = clamp_int(SPINE_X + (int)floorf((float)from * across * scale), 0, SCREEN_WIDTH - 1);
        bool shows_front = cosf(bent) > 0;
        int side = shows_front ? from : -from;
        const uint32_t *column = (shows_front ? notebook->before : notebook->after) + SPINE_X +
                                 (side > 0 ? strip : -1 - strip);
        int shade = strip == LEAF_WIDTH - 1 ? DARKEST : (int)(DARKEST * (1 - fabsf(cosf(bent))));
        while (last_x != x) {
            last_x += x > last_x ? 1 : -1;
            draw_leaf_column(canvas, column, last_x, scale, shade);
        }
    }
}

static bool holds_reward(const journal_t *journal, const chapter_t *chapter)
{
    for (int reward = 0; reward < REWARD_COUNT; reward++) {
        const chapter_t *home = reward < REWARD_FIRST_TASK ? &achievements_chapter : &today_chapter;
        if (home == chapter && reward_waiting(journal, reward) > 0) {
            return true;
        }
    }
    return false;
}

// They stand between the cover and the pages, so only what shows above the pages is drawn.
static void draw_tabs(page_t page, const control_list_t *list, int drop)
{
    canvas_t above = canvas_window(page.canvas, (rect_t){0, 0, SCREEN_WIDTH, LEAF_TOP + drop + 1});
    page.canvas = &above;
    for (const control_t *tab = list->items; tab < list->items + CHAPTER_COUNT; tab++) {
        const chapter_t *chapter = notebook_chapter(tab->argument);
        bool is_open = tab->argument == page.notebook->chapter;
        bool is_hovered = control_look(page.stage->tracker, tab).hovered;
        int top = drop + TAB_TOP +
                  (is_open      ? -TAB_RISE
                   : is_hovered ? -TAB_RISE / 2
                                : TAB_RISE / 2);
        canvas_blit(&above, animation_frame(page.notebook->art[ART_TABS], tab->argument),
                    tab->rect.x, top);
        ui_slim_keycap(page.stage->ui, &above, tab->rect.x + 20, top + TAB_TEXT_Y, tab->key);
        ink_write(page, tab->rect.x + 32, top + TAB_TEXT_Y, TAB_WIDTH - 40,
                  PEN(is_open ? FONT_PEN_BOLD : FONT_PEN, INK_DARK, ALIGN_CENTRE),
                  page_text(page, tally_name("tab", chapter->id).text));
        if (holds_reward(page.journal, chapter)) {
            ink_write(page, tab->rect.x + TAB_WIDTH - 24, top + 10, 20,
                      STYLE(FONT_LARGE, INK_RED, ALIGN_CENTRE), "★");
        }
    }
}

// The fingers are behind the book and the thumbs on it, so each hand is drawn in two goes.
static void draw_hands(const notebook_t *notebook, canvas_t *canvas, int drop, bool only_thumbs)
{
    enum { OPEN_FRAME = 4, FINGERTIP_X = 398, FINGERTIP_Y = 372, WEB_Y = 430, SHADE = 28 };
    rect_t part = {0, only_thumbs ? WEB_Y + drop : 0, SCREEN_WIDTH, SCREEN_HEIGHT};
    canvas_t clipped = canvas_window(canvas, part);
    for (int side = -1; side <= 1; side += 2) {
        hand_t hand = hand_on_screen(notebook->hand, OPEN_FRAME, SPINE_X + side * FINGERTIP_X,
                                     FINGERTIP_Y + drop);
        hand.scale = FIXED_ONE * 7 / 4;
        hand.is_left = side < 0;
        hand.shade = SHADE;
        hand_draw(hand, &clipped);
    }
}

static void draw_foot(page_t page, const control_list_t *list)
{
    enum { BANK_LEFT = 12, BANK_WIDTH = 190, HINT_LEFT = 212, HINT_WIDTH = 184, HEIGHT = 27 };
    const stage_t *stage = page.stage;
    const chapter_t *chapter = notebook_chapter(page.notebook->chapter);
    ui_tag(page.canvas, (rect_t){BANK_LEFT, FOOT_Y - HEIGHT / 2, BANK_WIDTH, HEIGHT});
    ink_write(page, BANK_LEFT + 10, FOOT_Y, BANK_WIDTH - 20,
              STYLE(FONT_SMALL, INK_SECONDARY, ALIGN_LEFT), page_text(page, "bank"));
    ink_write(page, BANK_LEFT + 60, FOOT_Y, BANK_WIDTH - 70,
              STYLE(FONT_HEADING, INK_GOLD, ALIGN_RIGHT),
              strings_number(stage->strings, page.notebook->shown_bank).text);
    ink_write(page, HINT_LEFT, FOOT_Y, HINT_WIDTH, STYLE(FONT_SMALL, INK_TEXT, ALIGN_CENTRE),
              page_text(page, tally_name("keys", chapter->id).text));
    phrase_t counter = STRINGS_FORMAT(
        stage->strings, "journal.count", NUMBER_ARGUMENT("done", page.notebook->spread + 1),
        NUMBER_ARGUMENT("goal", chapter->count_spreads ? chapter->count_spreads(stage) : 1));
    ui_text(stage->ui, page.canvas, SPINE_X, FOOT_Y, STYLE(FONT_BODY, INK_TEXT, ALIGN_CENTRE),
            counter.text);
    ui_controls(stage->ui, page.canvas, list, stage->tracker);
}

void notebook_draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const notebook_t *notebook = state;
    page_t page = page_of(notebook, stage, canvas);
    control_list_t list = {.count = 0};
    notebook_list_controls(notebook, stage, &list);
    int left_ms = OPENING_MS - notebook->open_ms;
    int drop = SCREEN_HEIGHT * left_ms / OPENING_MS * left_ms / OPENING_MS;
    int direction = notebook->turn_direction;
    canvas_fill(canvas, canvas->clip, SHADE_INK, ROOM_SHADE * notebook->open_ms / OPENING_MS);
    for (int y = LEAF_TOP + LEAF_HEIGHT; y < SCREEN_HEIGHT; y++) {
        int depth = min_int((y - LEAF_TOP - LEAF_HEIGHT) * FOOT_FALL, ROOM_SHADE);
        canvas_fill(canvas, (rect_t){0, y, SCREEN_WIDTH, 1}, SHADE_INK,
                    depth * notebook->open_ms / OPENING_MS);
    }
    draw_hands(notebook, canvas, drop, false);
    if (drop == 0 && direction == 0) {
        notebook_draw_spread(notebook, stage, canvas);
    } else {
        canvas_blit(canvas, animation_frame(notebook->art[ART_BOOK], 0), BOOK_LEFT,
                    BOOK_TOP + drop);
        copy_page(canvas, direction > 0 ? notebook->before : notebook->after, -1, drop);
        copy_page(canvas, direction < 0 ? notebook->before : notebook->after, 1, drop);
    }
    draw_tabs(page, &list, drop);
    draw_hands(notebook, canvas, drop, true);
    if (direction != 0) {
        draw_leaf(notebook, canvas);
    }
    if (drop == 0) {
        draw_foot(page, &list);
    }
}
