// The last spread: the talismans, one of which may be put on, the cups, and the card backs.
#include "profile/card_backs.h"
#include "render/canvas_posed.h"
#include "scenes/journal/notebook.h"
#include "scenes/talismans/talismans.h"
#include "scenes/tournament/record.h"

enum { COLUMNS = 5, CELL_WIDTH = 68, CELL_HEIGHT = 70, VELVET_Y = 180, ABOUT_Y = 286 };
enum { POCKET_Y = 424, KEEPSAKES_Y = 412, KEEPSAKE_STEP = 24 };

static rect_t cell_of(int talisman)
{
    return (rect_t){LEFT_PAGE + (PAGE_WIDTH - COLUMNS * CELL_WIDTH) / 2 +
                        talisman % COLUMNS * CELL_WIDTH,
                    VELVET_Y + (talisman / COLUMNS - 1) * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT};
}

static void open_spread(notebook_t *notebook, stage_t *stage)
{
    notebook->item = max_int(talisman_worn(stage->profile), 0);
}

static void list_items(const notebook_t *notebook, const stage_t *stage, control_list_t *list)
{
    (void)notebook;
    (void)stage;
    for (int talisman = 0; talisman < TALISMAN_COUNT; talisman++) {
        notebook_add_item(list, "talisman", talisman_designs[talisman].id, talisman,
                          cell_of(talisman));
    }
}

static void use(notebook_t *notebook, stage_t *stage)
{
    talisman_t talisman = (talisman_t)notebook->item;
    if (talisman_wear(stage->profile,
                      talisman == talisman_worn(stage->profile) ? TALISMAN_NONE : talisman)) {
        ui_sound(stage->ui, UI_SOUND_PRESS);
    } else {
        stage_refuse(stage, "journal.not_owned");
    }
}

static void draw_velvet(page_t page)
{
    enum { FAINT = 70, INSET = 6 };
    const profile_t *profile = page.stage->profile;
    ink_paste(page, ART_VELVET, 0, LEFT_PAGE + PAGE_WIDTH / 2, VELVET_Y);
    for (talisman_t talisman = 0; talisman < TALISMAN_COUNT; talisman++) {
        rect_t cell = cell_of(talisman);
        rect_t inner = rect_grown(cell, -INSET);
        if (talisman == page.notebook->item) {
            ui_focus_ring(page.stage->ui, page.canvas, inner);
        }
        talisman_draw_icon(page.stage, page.canvas, talisman, cell.x + cell.width / 2,
                           cell.y + cell.height / 2,
                           talisman_is_owned(profile, talisman) ? OPAQUE_ALPHA : FAINT);
        if (talisman == talisman_worn(profile)) {
            canvas_fill(page.canvas,
                        (rect_t){inner.x, inner.y + inner.height - 12, inner.width, 15}, INK_BRASS,
                        OPAQUE_ALPHA);
            ink_write(page, inner.x, inner.y + inner.height - 5, inner.width,
                      PEN(FONT_SMALL, INK_DARK, ALIGN_CENTRE), page_text(page, "worn"));
        }
    }
}

static void draw_talisman(page_t page, talisman_t talisman)
{
    const stage_t *stage = page.stage;
    const char *state =
        talisman == talisman_worn(stage->profile) ? "journal.take_off" : "journal.put_on";
    bool is_owned = talisman_is_owned(stage->profile, talisman);
    ink_write(page, LEFT_PAGE, ABOUT_Y, PAGE_WIDTH, PEN(FONT_PEN_BOLD, INK_BALLPOINT, ALIGN_LEFT),
              talisman_name(stage, talisman));
    int top = ABOUT_Y + LINE_HEIGHT / 2 + 2;
    top += ink_paragraph(page, LEFT_PAGE, top, PAGE_WIDTH, BALLPOINT,
                         talisman_effect(stage, talisman).text);
    ink_paragraph(page, LEFT_PAGE, top, PAGE_WIDTH,
                  PEN(FONT_PEN, is_owned ? INK_GREEN : INK_PENCIL, ALIGN_LEFT),
                  STRINGS_FORMAT(stage->strings, is_owned ? state : "journal.for_sale",
                                 NUMBER_ARGUMENT("chips", talisman_designs[talisman].price))
                      .text);
}

static void draw_keepsakes(page_t page)
{
    static const char *const TALLIES[] = {"fortune.reading", "cabaret.applause", "bar.drink"};
    for (int index = 0; index < COUNT_OF(TALLIES); index++) {
        ink_tally(page, LEFT_PAGE, KEEPSAKES_Y + index * KEEPSAKE_STEP, TALLIES[index]);
    }
}

// A photograph of each cup that has been won, and a drawing of each other.
static void draw_cups(page_t page)
{
    enum { STEP = 92, CUP_Y = 148, CAPTION_Y = 212, FIGURES_Y = 242, CURTAIN = 0x48141c };
    const stage_t *stage = page.stage;
    for (tournament_kind_t kind = 0; kind < TOURNAMENT_KIND_COUNT; kind++) {
        int x = RIGHT_PAGE + STEP / 2 - 2 + (int)kind * STEP;
        int count = record_cups(stage->profile, kind);
        image_t cup = animation_frame(page.notebook->art[ART_CUPS], (int)kind);
        if (count > 0) {
            const animation_t *frame = page.notebook->art[ART_STRANGER];
            ink_paste(page, ART_SMALL_PRINT, 0, x, CUP_Y);
            canvas_fill(page.canvas,
                        (rect_t){x - frame->width / 2, CUP_Y - frame->height / 2, frame->width,
                                 frame->height},
                        CURTAIN, OPAQUE_ALPHA);
            ink_paste(page, ART_CUPS, (int)kind, x, CUP_Y);
        } else {
            ink_sketch(page, cup, x, CUP_Y);
        }
        phrase_t caption = STRINGS_FORMAT(
            stage->strings, count > 1 ? "journal.cup.many" : "journal.cup.one",
            TEXT_ARGUMENT("cup", words_numbered(stage->strings, "journal", "cup", (int)kind + 1)),
            NUMBER_ARGUMENT("count", count));
        ink_write(page, x - STEP / 2, CAPTION_Y, STEP,
                  PEN(FONT_PEN, count > 0 ? INK_BALLPOINT : INK_PENCIL, ALIGN_CENTRE),
                  caption.text);
    }
    ink_tally(page, RIGHT_PAGE, FIGURES_Y, "tournament.entered");
    ink_tally(page, RIGHT_PAGE, FIGURES_Y + KEEPSAKE_STEP, "tournament.cashed");
}

// They stand fanned in the pocket, the one in use a little higher.
static void draw_card_backs(page_t page)
{
    enum { WIDEST_STEP = 56, SPAN = 236, CARDS_Y = POCKET_Y - 36, LIFT = 16, LEAN = 16 };
    const profile_t *profile = page.stage->profile;
    int count = 0;
    for (int back = 0; back < CARD_BACK_COUNT; back++) {
        count += card_back_is_owned(profile, back);
    }
    int step = min_int(WIDEST_STEP, SPAN / max_int(count - 1, 1));
    int offset = -step * (count - 1) / 2;
    for (int back = 0; back < CARD_BACK_COUNT; back++) {
        if (card_back_is_owned(profile, back)) {
            placing_t placing = placing_at(RIGHT_PAGE + PAGE_WIDTH / 2 + offset,
                                           CARDS_Y - LIFT * (back == card_back_equipped(profile)));
            placing.turn = (angle_t)(offset * LEAN);
            canvas_blit_posed(page.canvas,
                              animation_frame(page.notebook->art[ART_CARD_BACKS], back), placing);
            offset += step;
        }
    }
    ink_paste(page, ART_POCKET, 0, RIGHT_PAGE + PAGE_WIDTH / 2, POCKET_Y + 12);
    ink_write(page, RIGHT_PAGE, POCKET_Y + 20, PAGE_WIDTH,
              PEN(FONT_PEN_BOLD, INK_DARK, ALIGN_CENTRE),
              STRINGS_FORMAT(page.stage->strings, "journal.backs", NUMBER_ARGUMENT("done", count),
                             NUMBER_ARGUMENT("goal", CARD_BACK_COUNT))
                  .text);
}

static void draw(const notebook_t *notebook, const stage_t *stage, canvas_t *canvas)
{
    page_t page = page_of(notebook, stage, canvas);
    ink_heading(page, LEFT_PAGE, page_text(page, "talismans"));
    ink_count(page, LEFT_PAGE, talismans_owned(stage->profile), TALISMAN_COUNT);
    draw_velvet(page);
    draw_talisman(page, (talisman_t)notebook->item);
    draw_keepsakes(page);
    ink_heading(page, RIGHT_PAGE, page_text(page, "cups"));
    draw_cups(page);
    draw_card_backs(page);
}

const chapter_t pocket_chapter = {
    .id = "pocket", .open = open_spread, .list_items = list_items, .use = use, .draw = draw};
