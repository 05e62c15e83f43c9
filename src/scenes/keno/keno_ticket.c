// The keno ticket: its numbers, the prizes on its stub, and the pencil that marks it.
#include "base/hash.h"
#include "scenes/keno/keno_counter.h"

// Texels, as in tools/art/draws/paper.py.
enum { HEAD_HEIGHT = 36, GRID_LEFT = 170, GRID_TOP = 41, CELL_WIDTH = 38, CELL_HEIGHT = 27 };
enum { STUB_LEFT = 6, STUB_WIDTH = 150, STUB_HEAD = 24 };
enum { INK_PRINT = 0x08201f, INK_FAINT = 0x184844, INK_HIT = 0xb01018, INK_HEAD = 0xf4ead0 };
enum { WASH_PICKED = 0x102078, WASH_HIT = 0xffd840, WASH_DRAWN = 0x78c8b0, WASH_HOVER = 0x40c0b0 };
// A stroke starts below 0, which gives the hand time to get there.
enum { TRAVEL_MS = 60, CROSS_MS = 150, RING_MS = 240, LINGER_MS = 260, HOVER_LINGER_MS = 1100 };

static rect_t cell_of(int number)
{
    return (rect_t){GRID_LEFT + (number - 1) % KENO_COLUMNS * CELL_WIDTH,
                    GRID_TOP + (number - 1) / KENO_COLUMNS * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT};
}

void keno_ticket_load(keno_counter_t *counter, stage_t *stage)
{
    counter->blank = asset_animation_for_visit(stage->assets, "draws/keno_ticket.anm");
    counter->cross = asset_animation_for_visit(stage->assets, "draws/cross.anm");
    counter->ring = asset_animation_for_visit(stage->assets, "draws/ring.anm");
    counter->pencil.gesture = gesture_load(stage->assets, "pencil");
    counter->ticket_screen = closeup_material(counter->table.closeup, "ticket");
    const set_spot_t *spot = closeup_spot(counter->table.closeup, "ticket");
    counter->sheet =
        (sheet_t){spot->centre, spot->half_size, counter->blank->width, counter->blank->height};
}

rect_t keno_ticket_cell(const keno_counter_t *counter, int number)
{
    return sheet_rect(&counter->sheet, counter->table.closeup, cell_of(number));
}

static void aim_pencil(keno_counter_t *counter, int number, int right, int down, int linger_ms)
{
    rect_t cell = cell_of(number);
    pen_aim(&counter->pencil,
            sheet_point(&counter->sheet, cell.x + cell.width / 2 + right,
                        cell.y + cell.height / 2 + down),
            linger_ms);
}

// The point waits in the corner, where it hides nothing of the number.
void keno_ticket_point_at(keno_counter_t *counter, int number)
{
    aim_pencil(counter, number, CELL_WIDTH / 3, CELL_HEIGHT / 4, HOVER_LINGER_MS);
}

static bool is_called(const keno_counter_t *counter, int number)
{
    for (int ball = 0; ball < counter->called && counter->is_checked; ball++) {
        if (counter->draw.balls[ball] == number) {
            return true;
        }
    }
    return false;
}

// False if the mark was already whole.
static bool go_on_with(keno_counter_t *counter, int number, bool is_ring, int speed)
{
    int *ms = is_ring ? &counter->ring_ms[number] : &counter->cross_ms[number];
    int duration = is_ring ? RING_MS : CROSS_MS;
    if (*ms >= TRAVEL_MS + duration) {
        return false;
    }
    if (*ms == 0) {
        mixer_play(counter->table.stage->mixer, is_ring ? "pencil_ring" : "pencil_cross");
    }
    *ms += TICK_MS * speed;
    int drawn_ms = max_int(*ms - TRAVEL_MS, 0);
    angle_t round = (angle_t)(drawn_ms * ANGLE_TURN / duration);
    int right = is_ring ? -fixed_mul(CELL_WIDTH / 2, fixed_cos(round)) : 0;
    int down = is_ring ? -fixed_mul(CELL_HEIGHT / 2, fixed_sin(round)) : 0;
    aim_pencil(counter, number, right, down, LINGER_MS);
    counter->pencil.frame = gesture_frame_at(counter->pencil.gesture, drawn_ms, duration);
    return true;
}

void keno_ticket_tick(keno_counter_t *counter, int speed)
{
    const keno_ticket_t *ticket = &counter->ticket;
    int unmarked = 0;
    for (int pick = 0; pick < ticket->pick_count; pick++) {
        unmarked += counter->cross_ms[ticket->picks[pick]] == 0;
    }
    speed *= unmarked > 0 ? 2 : 1;
    bool is_writing = false;
    for (int pick = 0; pick < ticket->pick_count && !is_writing; pick++) {
        int number = ticket->picks[pick];
        is_writing = go_on_with(counter, number, false, speed) ||
                     (is_called(counter, number) && go_on_with(counter, number, true, speed));
    }
    pen_tick(&counter->pencil, speed);
}

static void paint_stroke(canvas_t *canvas, rect_t cell, const animation_t *mark, int ms,
                         int duration)
{
    if (ms > TRAVEL_MS) {
        int frame = (ms - TRAVEL_MS) * mark->frame_count / duration;
        sheet_stamp(canvas, cell, animation_frame(mark, frame), OPAQUE_ALPHA);
    }
}

static void paint_number(const keno_counter_t *counter, const ui_t *ui, canvas_t *canvas,
                         int number)
{
    rect_t cell = cell_of(number);
    rect_t inside = rect_grown(cell, -2);
    bool is_picked = counter->cross_ms[number] > TRAVEL_MS;
    bool is_drawn = is_called(counter, number);
    if (is_picked) {
        canvas_fill(canvas, inside, is_drawn ? WASH_HIT : WASH_PICKED, OPAQUE_ALPHA);
    } else if (is_drawn) {
        canvas_fill(canvas, inside, WASH_DRAWN, 200);
    }
    bool is_pointed_at = number == (counter->cursor ? counter->cursor : counter->hovered);
    if (is_pointed_at && counter->table.phase == TABLE_BETTING) {
        canvas_fill(canvas, cell, WASH_HOVER, 130);
    }
    if (!is_drawn) {
        paint_stroke(canvas, cell, counter->cross, counter->cross_ms[number], CROSS_MS);
    }
    uint32_t ink = is_picked ? INK_HEAD : INK_PRINT;
    sheet_number(ui, canvas, cell, FONT_TITLE, is_picked && is_drawn ? INK_HIT : ink, number);
}

static int hits_so_far(const keno_counter_t *counter)
{
    return keno_hits(&counter->ticket, &counter->draw, counter->called);
}

static void paint_prizes(const keno_counter_t *counter, const stage_t *stage, canvas_t *canvas)
{
    const table_t *table = &counter->table;
    int picks = counter->ticket.pick_count;
    int right = STUB_LEFT + STUB_WIDTH - 4;
    rect_t row = {STUB_LEFT, GRID_TOP + STUB_HEAD, STUB_WIDTH, CELL_HEIGHT};
    ui_text(stage->ui, canvas, STUB_LEFT + 4, GRID_TOP + STUB_HEAD / 2,
            PRINTED(FONT_LARGE, INK_PRINT, ALIGN_LEFT), table_text(table, "stub_hits"));
    ui_text(stage->ui, canvas, right, GRID_TOP + STUB_HEAD / 2,
            PRINTED(FONT_LARGE, INK_PRINT, ALIGN_RIGHT), table_text(table, "stub_prize"));
    bool is_live = counter->is_checked && counter->played_stake == table->stake;
    for (int hits = picks; hits >= 0; hits--) {
        int64_t prize = table->stake * keno_prize_tenths(picks, hits) / 10;
        if (prize == 0) {
            continue;
        }
        bool is_reached = is_live && counter->called > 0 && hits == hits_so_far(counter);
        uint32_t ink = is_reached ? INK_HIT : INK_DARK;
        canvas_fill(canvas, row, WASH_HIT, is_reached ? 230 : 0);
        canvas_fill(canvas, (rect_t){row.x, row.y, row.width, 1}, INK_FAINT, 110);
        sheet_number(stage->ui, canvas, (rect_t){row.x, row.y, CELL_WIDTH, row.height}, FONT_TITLE,
                     ink, hits);
        ui_text(stage->ui, canvas, right, row.y + row.height / 2,
                PRINTED(FONT_TITLE, ink, ALIGN_RIGHT), strings_number(stage->strings, prize).text);
        row.y += row.height;
    }
}

uint64_t keno_hash_calls(const keno_counter_t *counter)
{
    uint64_t hash = hash_integer(hash_integer(HASH_START, counter->is_checked), counter->called);
    for (int ball = 0; ball < counter->called; ball++) {
        hash = hash_integer(hash, counter->draw.balls[ball]);
    }
    for (int pick = 0; pick < counter->ticket.pick_count; pick++) {
        hash = hash_integer(hash, counter->ticket.picks[pick]);
    }
    return hash;
}

static uint64_t ticket_contents(const keno_counter_t *counter, const stage_t *stage)
{
    const int64_t facts[] = {strings_language(stage->strings),
                             counter->table.phase,
                             counter->table.stake,
                             counter->played_stake,
                             counter->cursor,
                             counter->hovered};
    uint64_t hash = hash_bytes(keno_hash_calls(counter), facts, sizeof facts);
    hash = hash_bytes(hash, counter->cross_ms, sizeof counter->cross_ms);
    return hash_bytes(hash, counter->ring_ms, sizeof counter->ring_ms);
}

void keno_ticket_paint(const keno_counter_t *counter, const stage_t *stage)
{
    if (!closeup_screen_changes(counter->table.closeup, counter->ticket_screen,
                                ticket_contents(counter, stage))) {
        return;
    }
    canvas_t canvas = closeup_screen(counter->table.closeup, counter->ticket_screen);
    canvas_blit(&canvas, animation_frame(counter->blank, (int)strings_language(stage->strings)), 0,
                0);
    for (int number = 1; number <= KENO_NUMBERS; number++) {
        paint_number(counter, stage->ui, &canvas, number);
    }
    for (int number = 1; number <= KENO_NUMBERS; number++) {
        paint_stroke(&canvas, cell_of(number), counter->ring, counter->ring_ms[number], RING_MS);
    }
    if (counter->ticket.pick_count > 0) {
        paint_prizes(counter, stage, &canvas);
    } else {
        ui_paragraph(stage->ui, &canvas, (rect_t){STUB_LEFT, GRID_TOP + STUB_HEAD, STUB_WIDTH, 0},
                     PRINTED(FONT_LARGE, INK_PRINT, ALIGN_CENTRE),
                     table_text(&counter->table, "stub_blank"));
    }
    phrase_t heading = STRINGS_FORMAT(
        stage->strings, counter->is_checked ? "keno.head_drawn" : "keno.head_marked",
        NUMBER_ARGUMENT("picks", counter->ticket.pick_count),
        NUMBER_ARGUMENT("balls", counter->called), NUMBER_ARGUMENT("hits", hits_so_far(counter)));
    ui_text(stage->ui, &canvas, GRID_LEFT + KENO_COLUMNS * CELL_WIDTH / 2, HEAD_HEIGHT / 2 - 1,
            PRINTED(FONT_TITLE, INK_HEAD, ALIGN_CENTRE), heading.text);
}
