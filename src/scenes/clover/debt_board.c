// Paints the fifteen split-flap cells, and traces the lines that pay.
#include "scenes/clover/debt.h"

enum { CELL = 66, HALF = CELL / 2, PITCH = 70, BACKING = 0x060406 };
enum { FIRST_STOP_MS = 360, COLUMN_GAP_MS = 120, ROW_GAP_MS = 32 };
enum { FLAP_SHADE = 150, DIMMING = 165, FRAME_WIDTH = 3, WIRE_WIDTH = 4, WIRE_STEPS = 140 };
enum { HOT_INK = 0xffd060, WON_INK = 0xe08828, SUSPENSE_INK = 0xff4020, WARMTH = 36 };

int flaps_stop_ms(const flaps_t *flaps, int cell)
{
    int column = cell % CLOVER_COLUMNS;
    return FIRST_STOP_MS + column * COLUMN_GAP_MS + cell / CLOVER_COLUMNS * ROW_GAP_MS +
           (column == CLOVER_COLUMNS - 1 ? flaps->suspense_ms : 0);
}

void debt_cell_offset(int cell, int *right, int *down)
{
    *right = (cell % CLOVER_COLUMNS - CLOVER_COLUMNS / 2) * PITCH;
    *down = (cell / CLOVER_COLUMNS - CLOVER_ROWS / 2) * PITCH;
}

static rect_t cell_rect(int cell)
{
    return (rect_t){cell % CLOVER_COLUMNS * PITCH, cell / CLOVER_COLUMNS * PITCH, CELL, CELL};
}

// What a cell shows with so many flaps still to fall.
static int face_before(const flaps_t *flaps, int cell, int flaps_left)
{
    if (flaps_left == 0) {
        return flaps->to.cells[cell];
    }
    if ((flaps_left + 1) * FLAP_MS > flaps_stop_ms(flaps, cell) + FLAP_MS - 1) {
        return flaps->from.cells[cell];
    }
    return (flaps->to.cells[cell] + flaps_left) % CLOVER_SYMBOLS;
}

static void paint_cell(const debt_t *debt, canvas_t *board, int cell)
{
    const flaps_t *flaps = &debt->flaps;
    const animation_t *halves = debt->art.flaps;
    rect_t at = cell_rect(cell);
    int left_ms = max_int(flaps_stop_ms(flaps, cell) - flaps->elapsed_ms, 0);
    int coming = face_before(flaps, cell, left_ms / FLAP_MS);
    int going = face_before(flaps, cell, (left_ms + FLAP_MS - 1) / FLAP_MS);
    canvas_blit(board, animation_frame(halves, 2 * coming), at.x, at.y);
    canvas_blit(board, animation_frame(halves, 2 * going + 1), at.x, at.y + HALF);
    if (coming == going) {
        return;
    }
    // The falling flap's edge, in rows below the hinge.
    int edge = fixed_mul(HALF, fixed_cos((angle_t)(left_ms % FLAP_MS * ANGLE_TURN / 2 / FLAP_MS)));
    rect_t flap = {at.x, at.y + HALF + min_int(edge, 0), CELL, max_int(edge, -edge)};
    if (flap.height > 0) {
        image_t side = animation_frame(halves, edge < 0 ? 2 * going : 2 * coming + 1);
        canvas_blit_scaled(board, side, flap, OPAQUE_ALPHA);
        canvas_fill(board, flap, 0, FLAP_SHADE * (HALF - flap.height) / HALF);
    }
}

static void light_cell(canvas_t *board, int cell, uint32_t ink)
{
    rect_t at = cell_rect(cell);
    canvas_fill(board, at, ink, WARMTH);
    for (int far = 0; far <= CELL - FRAME_WIDTH; far += CELL - FRAME_WIDTH) {
        canvas_fill(board, (rect_t){at.x, at.y + far, CELL, FRAME_WIDTH}, ink, OPAQUE_ALPHA);
        canvas_fill(board, (rect_t){at.x + far, at.y, FRAME_WIDTH, CELL}, ink, OPAQUE_ALPHA);
    }
}

static int cells_of(const clover_line_t *line)
{
    int cells = 0;
    for (int index = 0; index < line->length; index++) {
        cells |= 1 << (line->first + index * line->stride);
    }
    return cells;
}

// A hot wire runs through the line's cells in the first half of its time.
static void paint_wire(const debt_t *debt, canvas_t *board, const clover_line_t *line)
{
    rect_t from = cell_rect(line->first);
    rect_t to = cell_rect(line->first + (line->length - 1) * line->stride);
    int steps = min_int(2 * WIRE_STEPS * debt->table.step_ms / debt_trace_ms(debt), WIRE_STEPS);
    for (int step = 0; step <= steps; step++) {
        int x = from.x + (to.x - from.x) * step / WIRE_STEPS + HALF - WIRE_WIDTH / 2;
        int y = from.y + (to.y - from.y) * step / WIRE_STEPS + HALF - WIRE_WIDTH / 2;
        canvas_fill(board, (rect_t){x, y, WIRE_WIDTH, WIRE_WIDTH}, HOT_INK, OPAQUE_ALPHA);
    }
}

// The line's winnings, on a dimmed cell beside its middle.
static void paint_sum(const debt_t *debt, canvas_t *board, const clover_line_t *line)
{
    enum { RISE = 14 };
    const stage_t *stage = debt->table.stage;
    int middle = line->first + line->length / 2 * line->stride;
    int beside = middle % CLOVER_COLUMNS == CLOVER_COLUMNS - 1 ? middle - 1 : middle + 1;
    if (line->kind == LINE_ROW) {
        beside = middle < CLOVER_COLUMNS ? middle + CLOVER_COLUMNS : middle - CLOVER_COLUMNS;
    }
    rect_t at = cell_rect(beside);
    int y = at.y + HALF + RISE / 2 - RISE * debt->table.step_ms / debt_trace_ms(debt);
    ui_text(stage->ui, board, at.x + HALF, y, STYLE(FONT_BANNER, INK_GOLD, ALIGN_CENTRE),
            strings_signed(stage->strings, line->tokens).text);
}

static void paint_lines(const debt_t *debt, canvas_t *board)
{
    const clover_line_t *traced = &debt->score.lines[debt->line];
    bool is_tracing = debt_is_at(debt, STEP_TRACE) && traced->length > 0;
    // Lines come up to three a second, so under reduced flashing a lit cell stays lit.
    bool is_picked_out = is_tracing && !debt->table.stage->settings->reduced_flashing;
    int lit = is_tracing ? cells_of(traced) : 0;
    for (int index = 0; !is_picked_out && index < debt->line; index++) {
        lit |= cells_of(&debt->score.lines[index]);
    }
    for (int cell = 0; cell < CLOVER_CELLS; cell++) {
        if (lit >> cell & 1) {
            light_cell(board, cell, is_picked_out ? HOT_INK : WON_INK);
        } else if (is_picked_out) {
            canvas_fill(board, cell_rect(cell), 0, DIMMING);
        }
    }
    if (is_tracing) {
        paint_wire(debt, board, traced);
        paint_sum(debt, board, traced);
    }
}

void debt_paint_board(const debt_t *debt)
{
    const flaps_t *flaps = &debt->flaps;
    canvas_t board = closeup_screen(debt->table.closeup, debt->art.board);
    canvas_fill(&board, board.clip, BACKING, OPAQUE_ALPHA);
    bool is_holding_out = flaps->suspense_ms > 0 && debt_is_at(debt, STEP_FLIP) &&
                          flaps->elapsed_ms > flaps_stop_ms(flaps, CLOVER_CELLS - 2);
    for (int cell = 0; cell < CLOVER_CELLS; cell++) {
        paint_cell(debt, &board, cell);
        if (is_holding_out && cell % CLOVER_COLUMNS == CLOVER_COLUMNS - 1) {
            light_cell(&board, cell, SUSPENSE_INK);
        }
    }
    paint_lines(debt, &board);
    if (debt->is_seized) {
        image_t imprint = animation_frame(debt->art.seizure, (int)debt->table.language);
        canvas_blit(&board, imprint, (board.width - imprint.width) / 2,
                    board.height - imprint.height);
    }
}
