// Paints the 777's three strips and its meters. tools/art/cabinets/slot_glass.py has the layout.
#include "scenes/slots/bandit.h"

enum { SYMBOL_PITCH = 66, PAPER = 0xf4e8d0, LIT_PAPER = 0xffdc60, HOT_PAPER = 0xffa878 };
enum { PAY_LINE_INK = 0xd02018, PAY_LINE_OPACITY = 150, DIMMING = 70, WIN_BLINK_MS = 440 };
enum { TEASE_BLINK_MS = 200, DIGITS_TOP = 14, BLANK_DIGIT = 10, DECIMAL = 10 };
// The strip that passes in this long decides how smeared the symbols are.
enum { SHUTTER_MS = 16, SLIGHT_SMEAR = FIXED_ONE / 8, HEAVY_SMEAR = FIXED_ONE * 3 / 10 };

typedef struct {
    int right, digits;
} meter_t;

static const meter_t CREDIT_METER = {184, 10}, BET_METER = {270, 3}, WIN_METER = {396, 6};

static void paint_symbols(const bandit_t *bandit, int reel, canvas_t *strip)
{
    rect_t area = strip->clip;
    fixed_t position = bandit_reel(bandit, reel);
    fixed_t travel = reel_position(&bandit->paths[reel], bandit->spin_ms + SHUTTER_MS) - position;
    int smear = (travel > SLIGHT_SMEAR) + (travel > HEAVY_SMEAR);
    for (int stop = position / FIXED_ONE - 1; stop <= position / FIXED_ONE + 2; stop++) {
        image_t symbol = animation_frame(bandit->art.symbols,
                                         smear * SLOTS_SYMBOLS + (int)slots_symbol_at(stop));
        int below_line = (position - stop * FIXED_ONE) * SYMBOL_PITCH / FIXED_ONE;
        canvas_blit(strip, symbol, area.x + (area.width - symbol.width) / 2,
                    (area.height - symbol.height) / 2 + below_line);
    }
}

static void paint_reel(const bandit_t *bandit, int reel, canvas_t *strip)
{
    const table_t *table = &bandit->table;
    rect_t area = strip->clip;
    bool has_won = bandit->won_line != SLOTS_NO_LINE;
    bool is_winner = has_won && slots_symbol_at(bandit->spin.stops[reel]) ==
                                    slots_lines[bandit->won_line].symbol;
    uint32_t paper = PAPER;
    if (is_winner && (bandit->hopper.owed == 0 || panel_blinks(table, WIN_BLINK_MS))) {
        paper = LIT_PAPER;
    } else if (bandit_is_in_suspense(bandit) && reel == SLOTS_REELS - 1 &&
               panel_blinks(table, TEASE_BLINK_MS)) {
        paper = HOT_PAPER;
    }
    canvas_fill(strip, area, paper, OPAQUE_ALPHA);
    canvas_fill(strip, (rect_t){area.x, area.height / 2 - 1, area.width, 2}, PAY_LINE_INK,
                PAY_LINE_OPACITY);
    paint_symbols(bandit, reel, strip);
    canvas_blit(strip, animation_frame(bandit->art.shade, 0), area.x, 0);
    if (has_won && !is_winner) {
        canvas_fill(strip, area, 0, DIMMING);
    }
}

void bandit_paint_reels(const bandit_t *bandit)
{
    canvas_t screen = closeup_screen(bandit->table.closeup, bandit->art.reels);
    int width = screen.width / SLOTS_REELS;
    for (int reel = 0; reel < SLOTS_REELS; reel++) {
        canvas_t strip = canvas_clipped(&screen, (rect_t){reel * width, 0, width, screen.height});
        paint_reel(bandit, reel, &strip);
    }
}

static void paint_meter(canvas_t *plate, const animation_t *digits, meter_t meter, int64_t value)
{
    for (int place = 0; place < meter.digits; place++, value /= DECIMAL) {
        int frame = value == 0 && place > 0 ? BLANK_DIGIT : (int)(value % DECIMAL);
        canvas_blit(plate, animation_frame(digits, frame),
                    meter.right - (place + 1) * digits->width, DIGITS_TOP);
    }
}

// The win is counted up token by token.
static int64_t counted_win(const bandit_t *bandit)
{
    if (bandit->won_line == SLOTS_NO_LINE) {
        return 0;
    }
    return bandit->won_stake *
           max_int(slots_lines[bandit->won_line].multiplier - bandit->hopper.owed, 0);
}

void bandit_paint_meters(const bandit_t *bandit)
{
    const table_t *table = &bandit->table;
    canvas_t plate = closeup_screen(table->closeup, bandit->art.meters);
    language_t language = strings_language(table->stage->strings);
    canvas_blit(&plate, animation_frame(bandit->art.meter_plates, (int)language), 0, 0);
    paint_meter(&plate, bandit->art.digits, CREDIT_METER, table->show.bank);
    paint_meter(&plate, bandit->art.digits, BET_METER, table->stake);
    paint_meter(&plate, bandit->art.digits, WIN_METER, counted_win(bandit));
}
