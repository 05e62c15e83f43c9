// The statistics: a spread for the bank and for luck, then a list of the games with the marked
// one's own books.
#include "profile/books.h"
#include "scenes/journal/notebook.h"

#include <string.h>

enum { ROWS = 15, ROW_HEIGHT = 25, GRAPH_TOP = 96, FIGURES_Y = 336, FIGURE_STEP = 24 };
enum { NAME_WIDTH = 200, ROUNDS_RIGHT = 262 };

// What else is counted at a game.
static const char *const FEATS[] = {
    "scratch.fivefold",  "slots.triple",     "roulette.straight",  "craps.point",
    "sicbo.triple",      "keno.five",        "videopoker.full",    "skillcheck.landed",
    "blackjack.natural", "baccarat.nine",    "war.victory",        "reddog.narrow",
    "andarbahar.long",   "durak.epaulettes", "bowling.score",      "revolver.click",
    "buckshot.item",     "clover.bailiff",   "tournament.knockout"};

// The places that keep books, in the catalogue's order; NULL after the last.
static const char *game_at(const stage_t *stage, int game)
{
    for (const place_t *place = stage->places; place < stage->places + stage->place_count;
         place++) {
        if ((place->is_game || strcmp(place->id, "tournament") == 0) && game-- == 0) {
            return place->id;
        }
    }
    return NULL;
}

static int count_spreads(const stage_t *stage)
{
    int count = 1;
    while (game_at(stage, (count - 1) * ROWS)) {
        count++;
    }
    return count;
}

static void open_spread(notebook_t *notebook, stage_t *stage)
{
    (void)stage;
    notebook->item = notebook->spread > 0 ? (notebook->spread - 1) * ROWS : NO_ITEM;
}

static rect_t row_of(int game)
{
    return (rect_t){LEFT_PAGE - 4, PAGE_TOP + 8 + game % ROWS * ROW_HEIGHT, PAGE_WIDTH + 8,
                    ROW_HEIGHT};
}

static void list_items(const notebook_t *notebook, const stage_t *stage, control_list_t *list)
{
    int first = (notebook->spread - 1) * ROWS;
    for (int game = first; first >= 0 && game < first + ROWS && game_at(stage, game); game++) {
        notebook_add_item(list, "game", game_at(stage, game), game, row_of(game));
    }
}

// Writes a line of the figures under a graph, and moves down to the next.
static void add_count(page_t page, int x, int *y, const char *name, int64_t count)
{
    ink_entry(page, x, *y, page_text(page, name), INK_BALLPOINT,
              strings_number(page.stage->strings, count).text);
    *y += FIGURE_STEP;
}

static void add_net(page_t page, int *y, const char *name, uint32_t ink, int64_t net)
{
    ink_entry(page, RIGHT_PAGE, *y, page_text(page, name), ink,
              strings_signed(page.stage->strings, net).text);
    *y += FIGURE_STEP;
}

// Returns the height at which the next figure goes.
static int draw_result(page_t page, const game_book_t *book)
{
    const curve_t curves[] = {{&book->net, 0, book_net(book), INK_BALLPOINT},
                              {&book->expected_net, 0, book_expected_net(book), INK_RED}};
    graph_draw(page, RIGHT_PAGE, GRAPH_TOP, curves, book->judged > 0 ? 2 : 1, 0);
    int y = FIGURES_Y;
    add_net(page, &y, book->judged > 0 ? "net.blue" : "net", INK_BALLPOINT, book_net(book));
    if (book->judged > 0) {
        add_net(page, &y, "expected", INK_RED, book_expected_net(book));
    }
    return y;
}

static void draw_bank(page_t page)
{
    const journal_t *journal = page.journal;
    const trace_t *trace = &journal->bank;
    int64_t bank = page.notebook->shown_bank;
    int64_t first = trace->count > 0 ? trace->samples[0] : bank;
    ink_heading(page, LEFT_PAGE, page_text(page, "books.bank"));
    graph_draw(page, LEFT_PAGE, GRAPH_TOP, &(curve_t){trace, first, bank, INK_GREEN}, 1, first);
    int y = FIGURES_Y;
    int64_t most = tally_value(journal, "bank");
    add_count(page, LEFT_PAGE, &y, "most_chips", most > bank ? most : bank);
    add_count(page, LEFT_PAGE, &y, "rounds", tally_value(journal, "round"));
    add_count(page, LEFT_PAGE, &y, "wins", tally_value(journal, "win"));
    add_count(page, LEFT_PAGE, &y, "streak", tally_value(journal, "streak"));
    add_count(page, LEFT_PAGE, &y, "rewards", tally_value(journal, "rewards"));
}

static void draw_luck(page_t page)
{
    const game_book_t *house = &page.journal->house;
    ink_heading(page, RIGHT_PAGE, page_text(page, "books.luck"));
    int y = draw_result(page, house);
    int64_t luck = book_net(house) - book_expected_net(house);
    if (house->judged > 0) {
        add_net(page, &y, luck < 0 ? "unlucky" : "lucky", ink_for_net(luck), luck);
    }
    ink_paragraph(page, RIGHT_PAGE, y - 8, PAGE_WIDTH - 14, PEN(FONT_PEN, INK_PENCIL, ALIGN_LEFT),
                  page_text(page, "luck.about"));
}

static const char *name_of(page_t page, const char *game)
{
    return page_text(page, tally_name("game", game).text);
}

static void draw_list(page_t page, int first)
{
    const strings_t *strings = page.stage->strings;
    text_style_t caption = PEN(FONT_PEN, INK_PENCIL, ALIGN_RIGHT);
    ink_heading(page, LEFT_PAGE, page_text(page, "books.games"));
    ink_write(page, LEFT_PAGE, HEADING_Y + 8, ROUNDS_RIGHT, caption,
              page_text(page, "column.rounds"));
    ink_write(page, LEFT_PAGE, HEADING_Y + 8, PAGE_WIDTH, caption, page_text(page, "column.net"));
    ink_highlight(page, row_of(page.notebook->item));
    for (int game = first; game < first + ROWS && game_at(page.stage, game); game++) {
        const char *id = game_at(page.stage, game);
        const game_book_t *book = book_find(page.journal, id);
        int y = row_of(game).y + ROW_HEIGHT / 2;
        ink_write(page, LEFT_PAGE + 8, y, NAME_WIDTH,
                  PEN(FONT_PEN, book ? INK_BALLPOINT : INK_PENCIL, ALIGN_LEFT), name_of(page, id));
        ink_write(
            page, LEFT_PAGE, y, ROUNDS_RIGHT,
            book ? PEN(FONT_PEN, INK_BALLPOINT, ALIGN_RIGHT) : caption,
            book ? strings_number(strings, tally_value(page.journal, tally_name(id, "round").text))
                       .text
                 : "–");
        if (book && book->staked > 0) {
            ink_write(page, LEFT_PAGE + ROUNDS_RIGHT + 4, y, PAGE_WIDTH - ROUNDS_RIGHT - 4,
                      PEN(FONT_PEN_BOLD, ink_for_net(book_net(book)), ALIGN_RIGHT),
                      strings_signed(strings, book_net(book)).text);
        }
    }
}

static void draw_game(page_t page, const char *game)
{
    static const game_book_t UNPLAYED = {.staked = 0};
    const game_book_t *book = book_find(page.journal, game);
    book = book ? book : &UNPLAYED;
    ink_heading(page, RIGHT_PAGE, name_of(page, game));
    int y = draw_result(page, book);
    add_count(page, RIGHT_PAGE, &y, "staked", book->staked);
    add_count(page, RIGHT_PAGE, &y, "wins",
              tally_value(page.journal, tally_name(game, "win").text));
    add_count(page, RIGHT_PAGE, &y, "best_win", book->best_net);
    tally_name_t prefix = tally_name(game, "");
    for (int feat = 0; feat < COUNT_OF(FEATS); feat++) {
        if (strncmp(FEATS[feat], prefix.text, strlen(prefix.text)) == 0) {
            ink_tally(page, RIGHT_PAGE, y, FEATS[feat]);
        }
    }
}

static void draw(const notebook_t *notebook, const stage_t *stage, canvas_t *canvas)
{
    page_t page = page_of(notebook, stage, canvas);
    if (notebook->spread == 0) {
        draw_bank(page);
        draw_luck(page);
    } else {
        draw_list(page, (notebook->spread - 1) * ROWS);
        draw_game(page, game_at(stage, notebook->item));
    }
}

const chapter_t books_chapter = {.id = "books",
                                 .count_spreads = count_spreads,
                                 .open = open_spread,
                                 .list_items = list_items,
                                 .draw = draw};
