// The notebook's insides: its state, its chapters, and the means of writing and pasting in it.
#ifndef SCENES_JOURNAL_NOTEBOOK_H
#define SCENES_JOURNAL_NOTEBOOK_H
#include "scenes/hands/gesture.h"
#include "scenes/journal/events.h"
#include "scenes/journal/people.h"
#include "scenes/journal/words.h"
#include "scenes/scene.h"

// The open pages, and the part of each that is written on.
enum { SPINE_X = SCREEN_WIDTH / 2, LEAF_WIDTH = 422, LEAF_TOP = 42, LEAF_HEIGHT = 450 };
enum { LEFT_PAGE = 88, RIGHT_PAGE = 508, PAGE_WIDTH = 364, HEADING_Y = 68, PAGE_TOP = 88 };
enum { TAB_LEFT = 82, TAB_STEP = 160, TAB_WIDTH = 152, TAB_TOP = 6 };
enum { OPENING_MS = 240, TURNING_MS = 380, STAMPING_MS = 150, LINE_HEIGHT = 21 };
enum { INK_BALLPOINT = 0x23307c, INK_RED = 0xb82424, INK_GREEN = 0x1c6c34, INK_PENCIL = 0x5c5048 };

typedef enum {
    ART_BOOK,
    ART_TABS,
    ART_MEDALS,
    ART_TAPE,
    ART_CARD,
    ART_CALENDAR,
    ART_GRAPH,
    ART_PRINT,
    ART_SMALL_PRINT,
    ART_STRANGER,
    ART_VELVET,
    ART_POCKET,
    ART_STAMP,
    ART_MARKS,
    ART_CLIP,
    ART_BADGES,
    ART_LARGE_MEDALS,
    ART_CARD_BACKS,
    ART_CUPS,
    ART_COUNT
} notebook_art_t;

enum { NOTEBOOK_TAB, NOTEBOOK_TURN, NOTEBOOK_ITEM, NOTEBOOK_CLAIM_ALL, NOTEBOOK_CLOSE };
enum { CHAPTER_COUNT = 5, NO_ITEM = -1 };

typedef struct {
    image_t large, small;
} photograph_t;

typedef struct {
    int chapter, spread;
    int item; // The one that is marked, in the chapter's own numbering; or NO_ITEM.

    // The rest lasts only while the notebook is open.
    arena_t arena;
    const animation_t *art[ART_COUNT];
    const gesture_t *hand;
    photograph_t *photographs; // For each person; without pixels until it is needed.
    uint32_t *before, *after;  // Whole screens, between which a page turns.
    int open_ms;
    int turn_ms, turn_direction; // The direction is 0 while no page is turning.
    int stamp_ms[REWARD_COUNT];  // Until the stamp of a reward just claimed is down.
    int64_t shown_bank;
} notebook_t;

typedef struct {
    const char *id;
    int (*count_spreads)(const stage_t *stage);
    int (*tab_spread)(const stage_t *stage); // Where its tab opens it, if not at the first.
    // Loads what the open spread shows, and may mark an item.
    void (*open)(notebook_t *notebook, stage_t *stage);
    void (*list_items)(const notebook_t *notebook, const stage_t *stage, control_list_t *list);
    void (*use)(notebook_t *notebook, stage_t *stage); // The marked item.
    void (*draw)(const notebook_t *notebook, const stage_t *stage, canvas_t *canvas);
} chapter_t;

extern const chapter_t today_chapter, achievements_chapter, people_chapter, books_chapter,
    pocket_chapter;

// ---- notebook_scene.c

const chapter_t *notebook_chapter(int index);
void notebook_list_controls(const void *state, const stage_t *stage, control_list_t *list);
// The control "journal.KIND.NAME".
void notebook_add_item(control_list_t *list, const char *kind, const char *name, int item,
                       rect_t rect);
void notebook_claim(notebook_t *notebook, stage_t *stage, int reward);

// ---- notebook_draw.c

// Paints the book and the open spread, without the room, the tabs or the hands.
void notebook_draw_spread(const notebook_t *notebook, const stage_t *stage, canvas_t *canvas);
void notebook_draw(const void *state, const stage_t *stage, canvas_t *canvas);

// ---- ink.c

// All that is needed to write on a page.
typedef struct {
    const notebook_t *notebook;
    const stage_t *stage;
    const journal_t *journal;
    canvas_t *canvas;
} page_t;

page_t page_of(const notebook_t *notebook, const stage_t *stage, canvas_t *canvas);
const char *page_text(page_t page, const char *name); // The string journal.NAME.

#define PEN(font_id, colour, alignment)                                                            \
    ((text_style_t){.font = (font_id), .ink = (colour), .align = (alignment), .no_shadow = true})
#define BALLPOINT PEN(FONT_PEN, INK_BALLPOINT, ALIGN_LEFT)

// One line, in so much width from `x`; `y` is its middle.
void ink_write(page_t page, int x, int y, int width, text_style_t style, const char *text);
// Several, from a top edge. Returns their height.
int ink_paragraph(page_t page, int x, int top, int width, text_style_t style, const char *text);
void ink_heading(page_t page, int x, const char *text);
void ink_count(page_t page, int x, int64_t done, int64_t goal); // Beside the heading.
// A name on the left and its value on the right, across a page.
void ink_entry(page_t page, int x, int y, const char *name, uint32_t ink, const char *value);
void ink_tally(page_t page, int x, int y, const char *tally); // Named by journal.tally.TALLY.
void ink_line(canvas_t *canvas, int from_x, int from_y, int to_x, int to_y, uint32_t ink);
// A ruled box, hatched as far as the progress goes.
void ink_gauge(page_t page, rect_t box, int64_t progress, int64_t goal);
void ink_highlight(page_t page, rect_t area);
uint32_t ink_for_net(int64_t net);
// Centred on the point.
void ink_paste(page_t page, notebook_art_t art, int frame, int x, int y);
// The same for something not yet owned: traced in pencil.
void ink_sketch(page_t page, image_t image, int x, int y);
// What a reward is worth, a label to claim it, or the cashier's stamp; it ends at `right`.
void ink_reward(page_t page, int reward, int64_t chips, aim_state_t state, int right, int y);

// ---- graph.c

typedef struct {
    const trace_t *trace;
    int64_t first, last; // The values before its first sample, and now.
    uint32_t ink;
} curve_t;

// On a piece of graph paper as wide as a page. `level` is the value at which a line is ruled.
void graph_draw(page_t page, int x, int top, const curve_t *curves, int curve_count, int64_t level);
#endif
