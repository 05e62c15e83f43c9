// The whole picture, and what moves over the desk: flakes, winnings, hints and the coin.
#include "scenes/scratch/counter.h"

#include "ui/ui.h"

// The free patch of mat to the left of the ticket.
enum { PATCH_X = 36, PATCH_WIDTH = 132, PATCH_CENTRE = PATCH_X + PATCH_WIDTH / 2 - 2 };
enum { STACK_Y = 180, STACK_DROP = 26, STACK_DROP_MS = 240, PLAQUE_Y = 284, PLAQUE_HEIGHT = 38 };
enum { BANK_CHIP_X = PANEL_X + 30, BANK_CHIP_Y = 506, TOKEN_ARC = 120, TOKEN_FRAME_MS = 40 };
enum { SPARKLE_MS = 420, SPARKLES_PER_SIZE = 7 };
enum { FLAKE_FADE_MS = 300, FLAKE_SHADOW = 0x100c0c, FLAKE_SHADOW_OPACITY = 110 };
enum { MAT_INK = 0xd8d0a0, HINT_Y = 200, HINT_INSET = 10 };

static void draw_centred(canvas_t *canvas, image_t image, int x, int y)
{
    canvas_blit(canvas, image, x - image.width / 2, y - image.height / 2);
}

static void draw_flake(canvas_t *canvas, const flake_t *flake)
{
    static const uint8_t curls[][12] = {
        {90, 255, 200, 0, 255, 255, 255, 120, 0, 140, 90, 0},
        {0, 0, 200, 255, 120, 255, 255, 60, 255, 160, 0, 0},
        {255, 170, 0, 0, 90, 255, 255, 0, 0, 0, 220, 200},
        {0, 200, 90, 0, 0, 255, 255, 0, 0, 60, 0, 0},
    };
    static const uint32_t silvers[] = {0xf0f4f8, 0xc8ced2, 0x9098a2, 0x70767e, 0xd8dce0};
    int height = flake->height / DEBRIS_UNIT;
    int tumble = flake->shape + height / 2; // It glints as it turns in the air.
    mask_t mask = {curls[tumble % COUNT_OF(curls)], 4, 3, 4};
    int x = flake->x / DEBRIS_UNIT;
    int y = flake->y / DEBRIS_UNIT;
    int life = min_int(flake->life_ms, FLAKE_FADE_MS);
    canvas_mask(canvas, mask, x + 1 + height / 3, y + 1, FLAKE_SHADOW,
                FLAKE_SHADOW_OPACITY * life / FLAKE_FADE_MS);
    canvas_mask(canvas, mask, x, y - height, silvers[tumble % COUNT_OF(silvers)],
                OPAQUE_ALPHA * life / FLAKE_FADE_MS);
}

static void draw_winnings(const counter_t *counter, const stage_t *stage, canvas_t *canvas)
{
    win_size_t size = counter_win_size(counter->result);
    if (size == WIN_NONE) {
        ui_text_in(stage->ui, canvas, (rect_t){PATCH_X, HINT_Y, PATCH_WIDTH, 100},
                   STYLE(FONT_NAME, MAT_INK, ALIGN_CENTRE),
                   strings_get(stage->strings, "scratch.no_win"));
        return;
    }
    fixed_t landed = fixed_smoothstep(counter->payout_ms, STACK_DROP_MS);
    image_t stack = animation_frame(counter->art.payout, (int)size - WIN_SMALL);
    canvas_blit_faded(canvas, stack, PATCH_CENTRE - stack.width / 2,
                      STACK_Y - fixed_mul(STACK_DROP, FIXED_ONE - landed),
                      fixed_mul(OPAQUE_ALPHA, landed));
    rect_t plaque = {PATCH_X + 6, PLAQUE_Y, PATCH_WIDTH - 16, PLAQUE_HEIGHT};
    ui_panel(stage->ui, canvas, plaque);
    ui_text_in(stage->ui, canvas, plaque, STYLE(FONT_TITLE, INK_GOLD, ALIGN_CENTRE),
               strings_number(stage->strings, counter->result.payout).text);
}

// Glints on the winning fields; a large win spreads them over the whole ticket.
static void draw_sparkles(const counter_t *counter, canvas_t *canvas)
{
    const scratch_ticket_t *ticket = &counter->sheet.ticket;
    const ticket_layout_t *layout = counter_art_of(counter, &counter->sheet)->layout;
    scratch_fields_t winners = scratch_winners(ticket, scratch_every_field(ticket->kind));
    win_size_t size = counter_win_size(counter->result);
    int level = (int)size - WIN_PRICE_BACK;
    random_t scatter = {(uint64_t)ticket->serial}; // The same places in every frame.
    int field = 0;
    for (int count = 0; count < SPARKLES_PER_SIZE * level * level; count++) {
        do {
            field = (field + 1) % layout->field_count;
        } while (!scratch_has(winners, field));
        rect_t box = size == WIN_LARGE && count % 3 ? layout->paper : layout->fields[field];
        box = view_box(counter_view(counter), box);
        int x = box.x + random_below(&scatter, box.width + 1);
        int y = box.y + random_below(&scatter, box.height + 1);
        int age_ms = counter->payout_ms - random_below(&scatter, PAYOUT_MS - SPARKLE_MS);
        if (age_ms > 0 && age_ms < SPARKLE_MS) {
            int swell = min_int(age_ms, SPARKLE_MS - age_ms);
            int frame = 2 * swell * counter->art.sparkle->frame_count / SPARKLE_MS;
            draw_centred(canvas, animation_frame(counter->art.sparkle, frame), x, y);
        }
    }
}

// Darkens the ticket's title down to `bottom` and fades out below, so that whatever is laid over
// the lettering does not seem to cut it.
static void shade_title(const counter_t *counter, canvas_t *canvas, int bottom, fixed_t strength)
{
    enum { SHADE = 0x0a0408, DARKEST = 228, FADE_HEIGHT = 70 };
    const ticket_layout_t *layout = counter_art_of(counter, &counter->sheet)->layout;
    if (!layout) {
        return;
    }
    rect_t paper = view_box(counter_view(counter), layout->paper);
    int end = min_int(bottom + FADE_HEIGHT, view_box(counter_view(counter), layout->fields[0]).y);
    for (int y = max_int(paper.y, 0); y < end; y++) {
        fixed_t depth = fixed_mul(strength, fixed_smoothstep(end - y, max_int(end - bottom, 1)));
        canvas_fill(canvas, (rect_t){paper.x, y, paper.width, 1}, SHADE, fixed_mul(DARKEST, depth));
    }
}

// Drops over the ticket's title, where it hides no field, and lifts again.
static void draw_banner(const counter_t *counter, const stage_t *stage, canvas_t *canvas)
{
    enum { TOP = 10, DROP_MS = 220 };
    int size = (int)counter_win_size(counter->result) - WIN_SMALL;
    if (size < 0) {
        return;
    }
    int frame = size * LANGUAGE_COUNT + (int)strings_language(stage->strings);
    image_t banner = animation_frame(counter->art.banner, frame);
    int shown_ms = min_int(counter->payout_ms, PAYOUT_MS - counter->payout_ms);
    fixed_t lowered = fixed_smoothstep(shown_ms, DROP_MS);
    int drop = fixed_mul(TOP + banner.height, lowered);
    shade_title(counter, canvas, TOP + banner.height, lowered);
    canvas_blit(canvas, banner, TICKET_CENTRE_X - banner.width / 2, drop - banner.height);
}

static void draw_tokens(const counter_t *counter, canvas_t *canvas)
{
    const animation_t *token = counter->art.token;
    int start_y = STACK_Y + counter->art.payout->height / 2;
    for (int index = 0; index < TOKEN_COUNT; index++) {
        int age_ms = counter->payout_ms - TOKEN_FIRST_MS - index * TOKEN_GAP_MS;
        if (age_ms < 0 || age_ms >= TOKEN_FLIGHT_MS) {
            continue;
        }
        fixed_t along = fixed_smoothstep(age_ms, TOKEN_FLIGHT_MS);
        int lift = fixed_mul(4 * TOKEN_ARC, fixed_mul(along, FIXED_ONE - along));
        draw_centred(canvas, animation_frame(token, age_ms / TOKEN_FRAME_MS % token->frame_count),
                     PATCH_CENTRE + fixed_mul(BANK_CHIP_X - PATCH_CENTRE, along),
                     start_y + fixed_mul(BANK_CHIP_Y - start_y, along) - lift);
    }
}

static const char *hint_key(const counter_t *counter)
{
    if (counter->sheet.is_specimen) {
        return "scratch.hint.buy";
    }
    if (counter->phase != PHASE_SCRATCHING || counter_coin_is_busy(counter)) {
        return NULL;
    }
    if (counter->coin.grip == GRIP_LATCHED) {
        return "scratch.hint.latched";
    }
    return counter_open_fields(counter) == 0 ? "scratch.hint.scratch" : NULL;
}

static void draw_hint(const counter_t *counter, const stage_t *stage, canvas_t *canvas)
{
    const char *key = hint_key(counter);
    if (key) {
        const char *text = strings_get(stage->strings, key);
        int width = PATCH_WIDTH - 2 * HINT_INSET;
        int height = ui_paragraph_height(stage->ui, FONT_SMALL, width, text);
        ui_paragraph(stage->ui, canvas,
                     (rect_t){PATCH_CENTRE - width / 2, HINT_Y + 50 - height / 2, width, height},
                     STYLE(FONT_SMALL, MAT_INK, ALIGN_CENTRE), text);
    }
}

// Names what an uncovered number has really won, whatever amount is printed under it.
static void draw_award(const counter_t *counter, const stage_t *stage, canvas_t *canvas)
{
    enum { HEIGHT = 22, PADDING = 9, OVERLAP = 6 }; // Clear of the numbers above and below.
    int field = counter_hovered_field(counter, stage);
    if (field < 0) {
        return;
    }
    int award = scratch_award(&counter->sheet.ticket, field);
    phrase_t text = STRINGS_FORMAT(stage->strings, award ? "scratch.award" : "scratch.no_match",
                                   NUMBER_ARGUMENT("chips", award));
    rect_t box = view_box(counter_view(counter), counter->foil.panels[field].box);
    int width = ui_text_width(stage->ui, FONT_SMALL, text.text) + 2 * PADDING;
    rect_t tag = {box.x + (box.width - width) / 2, box.y + box.height - OVERLAP, width, HEIGHT};
    const foil_t *foil = &counter->foil;
    if (foil->panels[field].box.y == foil->panels[foil->panel_count - 1].box.y) {
        tag.y = box.y + OVERLAP - HEIGHT; // Below the last row is the serial number.
    }
    canvas_fill(canvas, tag, INK_BRASS, OPAQUE_ALPHA);
    canvas_fill(canvas, (rect_t){tag.x + 1, tag.y + 1, width - 2, HEIGHT - 2}, INK_DARK,
                OPAQUE_ALPHA);
    ui_text_in(stage->ui, canvas, tag, STYLE(FONT_SMALL, award ? INK_WIN : INK_TEXT, ALIGN_CENTRE),
               text.text);
}

// Over the ticket's title, where it hides no field.
static void draw_advice(const counter_t *counter, const stage_t *stage, canvas_t *canvas)
{
    enum {
        WIDTH = 520,
        X = TICKET_CENTRE_X - WIDTH / 2,
        TOP = 12,
        TEXT_WIDTH = WIDTH - 2 * UI_MARGIN
    };
    phrase_t advice = counter_advice_text(counter, stage);
    int height = ui_paragraph_height(stage->ui, FONT_BODY, TEXT_WIDTH, advice.text);
    rect_t plate = {X, TOP, WIDTH, height + 2 * UI_MARGIN};
    shade_title(counter, canvas, TOP + plate.height, FIXED_ONE);
    ui_panel(stage->ui, canvas, plate);
    ui_paragraph(stage->ui, canvas, (rect_t){X + UI_MARGIN, TOP + UI_MARGIN, TEXT_WIDTH, height},
                 STYLE(FONT_BODY, INK_TEXT, ALIGN_CENTRE), advice.text);
}

static void draw_coin(const counter_t *counter, const stage_t *stage, canvas_t *canvas)
{
    pixel_t rim = {stage->tracker->pointer_x, stage->tracker->pointer_y};
    if (counter_coin_is_busy(counter)) {
        rim = view_to_screen(counter_view(counter), counter->coin.place);
    } else if (!counter_coin_is_pointer(counter, stage)) {
        return;
    }
    int frame =
        (int)strings_language(stage->strings) * POSE_COUNT + (int)counter_coin_pose(counter);
    canvas_blit(canvas, animation_frame(counter->art.coin, frame), rim.x - COIN_HOTSPOT_X,
                rim.y - COIN_HOTSPOT_Y);
}

void counter_draw(const counter_t *counter, const stage_t *stage, canvas_t *canvas)
{
    bool has_result = counter->phase == PHASE_RESULT;
    bool is_paying_out = has_result && counter->result.payout > 0 && counter->payout_ms < PAYOUT_MS;
    canvas_blit(canvas, animation_frame(counter->art.desk, (int)strings_language(stage->strings)),
                0, 0);
    draw_hint(counter, stage, canvas);
    if (has_result && !counter->sheet.is_specimen) {
        draw_winnings(counter, stage, canvas);
    }
    if (counter_is_delivering(counter)) {
        counter_draw_sheet(counter, stage, canvas, &counter->outgoing,
                           counter_outgoing_view(counter));
    }
    counter_draw_sheet(counter, stage, canvas, &counter->sheet, counter_view(counter));
    for (int slot = 0; slot < DEBRIS_SLOTS; slot++) {
        if (counter->debris.flakes[slot].life_ms > 0) {
            draw_flake(canvas, &counter->debris.flakes[slot]);
        }
    }
    bool is_advising = counter->advice_left_ms > 0;
    if (is_paying_out && !counter->sheet.is_specimen) {
        if (!is_advising) {
            draw_banner(counter, stage, canvas);
        }
        draw_sparkles(counter, canvas);
    }
    if (is_advising) {
        draw_advice(counter, stage, canvas);
    }
    counter_draw_panel(counter, stage, canvas);
    if (is_paying_out) {
        draw_tokens(counter, canvas);
    }
    draw_coin(counter, stage, canvas);
    if (!is_advising) {
        draw_award(counter, stage, canvas);
    }
}
