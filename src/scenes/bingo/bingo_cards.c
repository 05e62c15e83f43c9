// The bingo cards on their ledge, and the hand that daubs them.
#include "scenes/bingo/bingo_table.h"

// Texels, as in tools/art/draws/paper.py.
enum { GRID_LEFT = 8, GRID_TOP = 34, CELL_WIDTH = 36, CELL_HEIGHT = 32 };
enum { CARD_GAP = MILLIMETRES(10), LOWERED_BY = MILLIMETRES(330), CARD_EASING = FIXED_ONE / 22 };
enum { DAUB_CONTACT_MS = 190, DAUB_MS = 250, LINGER_MS = 90, STRIKE_MS = 320, PULSE_MS = 900 };
enum { INK_NUMBER = 0x1c1010, INK_STRIKE = 0xf04820, WASH_WANTED = 0x50e850, WASH_LINE = 0xffd020 };
enum { STRIKE_WIDTH = 3, STRIKE_OVERSHOOT = 14 };

static rect_t cell_of(int cell)
{
    return (rect_t){GRID_LEFT + cell % BINGO_SIDE * CELL_WIDTH,
                    GRID_TOP + cell / BINGO_SIDE * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT};
}

static int first_cell(bingo_cells_t cells)
{
    int cell = 0;
    while (!(cells >> cell & 1)) {
        cell++;
    }
    return cell;
}

void bingo_cards_load(bingo_table_t *bingo, stage_t *stage)
{
    static const char *const names[BINGO_MOST_CARDS] = {"card0", "card1", "card2", "card3"};
    closeup_t *closeup = bingo->table.closeup;
    for (int card = 0; card < BINGO_MOST_CARDS; card++) {
        bingo->cards[card].model = closeup_model(closeup, names[card]);
        bingo->cards[card].screen = closeup_material(closeup, names[card]);
    }
    bingo->card_spot = closeup_spot(closeup, "card");
    bingo->blanks = asset_animation_for_visit(stage->assets, "draws/bingo_cards.anm");
    bingo->daubs = asset_animation_for_visit(stage->assets, "draws/daubs.anm");
    bingo->dauber.gesture = gesture_load(stage->assets, "dauber");
}

static fixed_t place_on_ledge(const bingo_table_t *bingo, int card)
{
    fixed_t pitch = 2 * bingo->card_spot->half_size.x + CARD_GAP;
    return (2 * card + 1 - bingo->game.card_count) * pitch / 2;
}

void bingo_cards_lay(bingo_table_t *bingo, int card, bool is_new)
{
    laid_card_t *laid = &bingo->cards[card];
    laid->daubs = bingo_marks(&bingo->game, card, 0);
    laid->winning_call = laid->won_ms = 0;
    if (is_new) {
        laid->x = place_on_ledge(bingo, card);
        laid->lowered = FIXED_ONE;
    }
}

static sheet_t sheet_of(const bingo_table_t *bingo, int card)
{
    const laid_card_t *laid = &bingo->cards[card];
    // It passes above the ledge's lip and its neighbours, each card at a height of its own.
    vector_t offset = {laid->x, laid->lowered / 50 + card * FIXED_ONE / 3000,
                       -fixed_mul(laid->lowered, LOWERED_BY)};
    return (sheet_t){vector_add(bingo->card_spot->centre, offset), bingo->card_spot->half_size,
                     bingo->blanks->width, bingo->blanks->height};
}

rect_t bingo_cards_rect(const bingo_table_t *bingo, int card)
{
    sheet_t sheet = sheet_of(bingo, card);
    sheet.centre = vector_add(bingo->card_spot->centre, (vector_t){bingo->cards[card].x, 0, 0});
    return sheet_rect(&sheet, bingo->table.closeup, (rect_t){0, 0, sheet.width, sheet.height});
}

static fixed_t eased(fixed_t from, fixed_t to)
{
    fixed_t step = fixed_mul(to - from, CARD_EASING);
    return step ? from + step : to;
}

void bingo_cards_tick(bingo_table_t *bingo, int speed)
{
    for (int card = 0; card < BINGO_MOST_CARDS; card++) {
        laid_card_t *laid = &bingo->cards[card];
        bool is_held = card < bingo->game.card_count;
        laid->x = is_held ? eased(laid->x, place_on_ledge(bingo, card)) : laid->x;
        laid->lowered = eased(laid->lowered, is_held ? 0 : FIXED_ONE);
        laid->won_ms = laid->winning_call ? min_int(laid->won_ms + TICK_MS, STRIKE_MS) : 0;
    }
    pen_tick(&bingo->dauber, speed);
}

static void press_dauber(bingo_table_t *bingo, int card, int cell)
{
    laid_card_t *laid = &bingo->cards[card];
    mixer_t *mixer = bingo->table.stage->mixer;
    bool was_waiting = bingo_one_to_go(laid->daubs);
    laid->daubs |= 1U << cell;
    mixer_play(mixer, "bingo_daub");
    if (bingo_complete_line(laid->daubs) >= 0) {
        laid->winning_call = bingo->called;
        mixer_play(mixer, "bingo_line");
    } else if (!was_waiting && bingo_one_to_go(laid->daubs)) {
        mixer_play(mixer, "bingo_waiting");
    }
}

bool bingo_cards_daub(bingo_table_t *bingo, int elapsed_ms)
{
    if (bingo->daub_ms >= DAUB_CONTACT_MS) {
        bingo->daub_ms = bingo->daub_ms < DAUB_MS ? bingo->daub_ms + elapsed_ms : 0;
        return true;
    }
    for (int card = 0; card < bingo->game.card_count; card++) {
        const laid_card_t *laid = &bingo->cards[card];
        bingo_cells_t due = bingo_marks(&bingo->game, card, bingo->called) & ~laid->daubs;
        if (!due || laid->winning_call) {
            continue;
        }
        rect_t cell = cell_of(first_cell(due));
        sheet_t sheet = sheet_of(bingo, card);
        vector_t tip = sheet_point(&sheet, cell.x + cell.width / 2, cell.y + cell.height / 2);
        bingo->daub_ms += elapsed_ms;
        bool is_coming_down = bingo->daub_ms > DAUB_CONTACT_MS / 2;
        tip.y += is_coming_down ? 0 : MILLIMETRES(30);
        pen_aim(&bingo->dauber, tip, LINGER_MS);
        bingo->dauber.frame =
            gesture_frame_at(bingo->dauber.gesture, bingo->daub_ms, DAUB_CONTACT_MS);
        if (bingo->daub_ms >= DAUB_CONTACT_MS) {
            press_dauber(bingo, card, first_cell(due));
        }
        return true;
    }
    return false;
}

// From a little before the line's first cell to a little beyond its last.
static void paint_strike(canvas_t *canvas, bingo_cells_t line, int won_ms)
{
    rect_t from = cell_of(first_cell(line));
    rect_t next = cell_of(first_cell(line & (line - 1)));
    int length = (BINGO_SIDE - 1) * CELL_WIDTH + 2 * STRIKE_OVERSHOOT;
    for (int step = 0; step < length * won_ms / STRIKE_MS; step++) {
        int along = step - STRIKE_OVERSHOOT;
        int x = from.x + from.width / 2 + (next.x - from.x) * along / CELL_WIDTH;
        int y = from.y + from.height / 2 + (next.y - from.y) * along / CELL_WIDTH;
        canvas_fill(
            canvas,
            (rect_t){x - STRIKE_WIDTH / 2, y - STRIKE_WIDTH / 2, STRIKE_WIDTH, STRIKE_WIDTH},
            INK_STRIKE, 130);
    }
}

static void paint_card(const bingo_table_t *bingo, const stage_t *stage, int card)
{
    const laid_card_t *laid = &bingo->cards[card];
    canvas_t canvas = closeup_screen(bingo->table.closeup, laid->screen);
    int blank = (int)strings_language(stage->strings) * BINGO_MOST_CARDS + card;
    canvas_blit(&canvas, animation_frame(bingo->blanks, blank), 0, 0);
    bingo_cells_t line = laid->winning_call ? bingo_line(bingo_complete_line(laid->daubs)) : 0;
    bingo_cells_t wanted = line ? 0 : bingo_one_to_go(laid->daubs);
    angle_t beat = (angle_t)(bingo->clock_ms % PULSE_MS * ANGLE_TURN / PULSE_MS);
    int pulse = bingo->table.phase == TABLE_BETTING ? 90 : 170 + fixed_mul(70, fixed_sin(beat));
    const uint8_t *numbers = bingo->game.cards[card].numbers;
    for (int cell = 0; cell < BINGO_CELLS; cell++) {
        rect_t area = cell_of(cell);
        rect_t inside = rect_grown(area, -1);
        if (line >> cell & 1) {
            canvas_fill(&canvas, inside, WASH_LINE, OPAQUE_ALPHA * laid->won_ms / STRIKE_MS);
        } else if (wanted >> cell & 1) {
            canvas_fill(&canvas, inside, WASH_WANTED, pulse);
        }
        if (laid->daubs >> cell & 1 && cell != BINGO_FREE_CELL) {
            image_t blot = animation_frame(bingo->daubs, numbers[cell] % bingo->daubs->frame_count);
            sheet_stamp(&canvas, area, blot, line >> cell & 1 ? OPAQUE_ALPHA / 2 : OPAQUE_ALPHA);
        }
    }
    if (line) {
        paint_strike(&canvas, line, laid->won_ms);
    }
    for (int cell = 0; cell < BINGO_CELLS; cell++) {
        if (cell != BINGO_FREE_CELL) {
            sheet_number(stage->ui, &canvas, cell_of(cell), FONT_TITLE, INK_NUMBER, numbers[cell]);
        }
    }
}

void bingo_cards_dress(const bingo_table_t *bingo, const stage_t *stage, prop_list_t *props)
{
    for (int card = 0; card < BINGO_MOST_CARDS; card++) {
        if (bingo->cards[card].lowered < FIXED_ONE * 9 / 10) {
            paint_card(bingo, stage, card);
            props_add(props, bingo->cards[card].model, sheet_of(bingo, card).centre);
        }
    }
}
