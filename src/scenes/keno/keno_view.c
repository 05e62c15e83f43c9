// Keno's board, the glass of its blower, and its help page.
#include "render/canvas_posed.h"
#include "scenes/keno/keno_counter.h"

enum { LAMP_UNLIT, LAMP_LIT, LAMP_HIT };
enum { INK_UNLIT = 0x5c7078, INK_LIT = 0x200804, INK_PICKED = 0x70f080 };
enum { WARM_UP_MS = 120, FLASH_MS = 420 };

static rect_t lamp_of(const keno_counter_t *counter, int number)
{
    int width = counter->lamps->width;
    int height = counter->lamps->height;
    return (rect_t){(number - 1) % KENO_COLUMNS * width, (number - 1) / KENO_COLUMNS * height,
                    width, height};
}

// `lit_ms` is 0 for a number that has not been called.
static void paint_lamp(const keno_counter_t *counter, const ui_t *ui, int number, int lit_ms)
{
    canvas_t canvas = closeup_screen(counter->table.closeup, counter->board_screen);
    rect_t lamp = lamp_of(counter, number);
    bool is_picked = counter->is_checked && keno_is_picked(&counter->ticket, number);
    int brightness = OPAQUE_ALPHA * min_int(lit_ms, WARM_UP_MS) / WARM_UP_MS;
    sheet_stamp(&canvas, lamp, animation_frame(counter->lamps, LAMP_UNLIT), OPAQUE_ALPHA);
    sheet_stamp(&canvas, lamp, animation_frame(counter->lamps, is_picked ? LAMP_HIT : LAMP_LIT),
                brightness);
    canvas_fill(&canvas, lamp, 0xffffff, max_int(FLASH_MS - lit_ms, 0) * brightness / FLASH_MS);
    uint32_t unlit = is_picked ? INK_PICKED : INK_UNLIT;
    sheet_number(ui, &canvas, lamp, FONT_TITLE, brightness ? INK_LIT : unlit, number);
}

// Between calls only the latest lamp changes.
static void paint_board(const keno_counter_t *counter, const ui_t *ui)
{
    if (closeup_screen_changes(counter->table.closeup, counter->board_screen,
                               keno_hash_calls(counter))) {
        int lit_ms[KENO_NUMBERS + 1] = {0};
        for (int ball = 0; ball < counter->called; ball++) {
            lit_ms[counter->draw.balls[ball]] = FLASH_MS;
        }
        for (int number = 1; number <= KENO_NUMBERS; number++) {
            paint_lamp(counter, ui, number, lit_ms[number]);
        }
    }
    if (counter->called > 0) {
        paint_lamp(counter, ui, counter->draw.balls[counter->called - 1], counter->lamp_ms);
    }
}

void keno_dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    const keno_counter_t *counter = state;
    keno_ticket_paint(counter, stage);
    paint_board(counter, stage->ui);
    balls_dress(&counter->balls, props);
}

// The renderer has no glass, so the globe's is laid over the picture. Off the camera's axis a
// sphere is seen drawn out sideways.
void keno_glaze(const void *state, canvas_t *canvas)
{
    const keno_counter_t *counter = state;
    const closeup_t *closeup = counter->table.closeup;
    const set_spot_t *globe = counter->balls.drum_spot;
    vector_t sight = vector_minus(globe->centre, closeup_drawn_camera(closeup).eye);
    if (!closeup_project_drawn(closeup, globe->centre).is_ahead) {
        return;
    }
    angle_t bearing = fixed_atan2(sight.x, sight.z);
    fixed_t radius = globe->half_size.x + globe->half_size.x / 50;
    vector_t side = {fixed_mul(radius, fixed_cos(bearing)), 0,
                     -fixed_mul(radius, fixed_sin(bearing))};
    vector_t up = {0, radius, 0};
    int left = closeup_project_drawn(closeup, vector_minus(globe->centre, side)).x;
    int right = closeup_project_drawn(closeup, vector_add(globe->centre, side)).x;
    int top = closeup_project_drawn(closeup, vector_add(globe->centre, up)).y;
    int bottom = closeup_project_drawn(closeup, vector_minus(globe->centre, up)).y;
    placing_t placing = placing_at((left + right) / 2, (top + bottom) / 2);
    placing.across = (right - left) * FIXED_ONE / counter->glass->width;
    placing.down = (bottom - top) * FIXED_ONE / counter->glass->height;
    canvas_blit_posed(canvas, animation_frame(counter->glass, 0), placing);
}

void keno_overlay(const void *state, const stage_t *stage, canvas_t *canvas)
{
    (void)stage;
    const keno_counter_t *counter = state;
    pen_draw(&counter->pencil, counter->table.closeup, canvas);
}

// Such as "×3.7" or "×10,000".
static phrase_t multiple(const strings_t *strings, int tenths)
{
    phrase_t number =
        tenths % 10 ? strings_decimal(strings, tenths, 1) : strings_number(strings, tenths / 10);
    return STRINGS_FORMAT(strings, "keno.multiple", TEXT_ARGUMENT("number", number.text));
}

void keno_help(const void *state, const stage_t *stage, help_page_t *page)
{
    const keno_counter_t *counter = state;
    const table_t *table = &counter->table;
    const strings_t *strings = stage->strings;
    int picks = counter->ticket.pick_count ? counter->ticket.pick_count : KENO_MOST_PICKS;
    for (int hits = picks; hits >= 0; hits--) {
        if (keno_prize_tenths(picks, hits) > 0) {
            phrase_t label = STRINGS_FORMAT(strings, "keno.row", NUMBER_ARGUMENT("hits", hits),
                                            NUMBER_ARGUMENT("picks", picks));
            phrase_t chance = STRINGS_FORMAT(strings, "keno.one_in",
                                             NUMBER_ARGUMENT("count", keno_one_in(picks, hits)));
            help_add_row(page, label.text, chance.text,
                         multiple(strings, keno_prize_tenths(picks, hits)).text);
        }
    }
    table_help_return(table, page, keno_return(picks) / 10000.0);
    rebate_help(stage, page, "keno", keno_exact_return(picks), keno_loss_chance(picks));
    help_key_t *arrows = help_add_key(page, KEY_LEFT, table_text(table, "key_arrows"));
    arrows->keys[1] = KEY_UP;
    arrows->keys[2] = KEY_DOWN;
    arrows->keys[3] = KEY_RIGHT;
    help_add_key(page, KEY_ENTER, table_text(table, "key_mark"));
    help_add_key(page, KEY_BACKSPACE, table_text(table, "key_undo"));
    help_add_key(page, KEY_N, table_text(table, "key_quick"));
    help_add_key(page, KEY_C, table_text(table, "key_clear"))->keys[1] = KEY_R;
}
