// The plates over the table: the bank, the cards' captions and the held talisman's label.
#include "scenes/fortune/fortune.h"

#include "ui/ui.h"

enum { TAG_HEIGHT = 22, TAG_PADDING = 9, CAPTION_DROP = 118, HINT_Y = 528 };

static void draw_tag(const stage_t *stage, canvas_t *canvas, int x, int y, uint32_t ink,
                     const char *text)
{
    int width = ui_text_width(stage->ui, FONT_BODY, text) + 2 * TAG_PADDING;
    ui_tag(canvas, (rect_t){x - width / 2, y - TAG_HEIGHT / 2, width, TAG_HEIGHT});
    ui_text(stage->ui, canvas, x, y, STYLE(FONT_BODY, ink, ALIGN_CENTRE), text);
}

static const char *position_name(const stage_t *stage, int position)
{
    static const char *const KEYS[SPREAD_SIZE] = {"fortune.past", "fortune.present",
                                                  "fortune.future"};
    return strings_get(stage->strings, KEYS[position]);
}

static void draw_captions(const fortune_t *fortune, canvas_t *canvas)
{
    const stage_t *stage = fortune->stage;
    const spread_t *spread = &fortune->spread;
    if (fortune->step == FORTUNE_PICKING) {
        phrase_t hint = STRINGS_FORMAT(
            stage->strings, "fortune.choose", NUMBER_ARGUMENT("number", spread->pick_count + 1),
            TEXT_ARGUMENT("position", position_name(stage, spread->pick_count)));
        draw_tag(stage, canvas, SCREEN_WIDTH / 2, HINT_Y, INK_BRASS, hint.text);
    }
    int count = fortune->step == FORTUNE_READING ? min_int(spread->lines_read, SPREAD_SIZE) : 0;
    for (int position = 0; position < count; position++) {
        const mover_t *card = &spread->cards[spread->picks[position]];
        screen_point_t at = closeup_project(fortune->closeup, card->to.at);
        if (mover_progress(card) == FIXED_ONE) {
            draw_tag(stage, canvas, at.x, at.y + CAPTION_DROP,
                     position == spread->lines_read - 1 ? INK_BRASS : INK_TEXT,
                     position_name(stage, position));
        }
    }
}

// A green seal on the nest of each talisman that is owned, and a gold one on the worn one's.
static void draw_seals(const fortune_t *fortune, canvas_t *canvas)
{
    const showcase_t *showcase = &fortune->showcase;
    for (int talisman = 0; talisman < TALISMAN_COUNT; talisman++) {
        rect_t nest = fortune_nest_rect(fortune, (talisman_t)talisman);
        if (showcase->is_owned[talisman] && mover_progress(&showcase->lid) == FIXED_ONE) {
            uint32_t ink = talisman == showcase->worn ? INK_GOLD : INK_WIN;
            ui_text(fortune->stage->ui, canvas, nest.x + nest.width, nest.y + nest.height / 4,
                    STYLE(FONT_BODY, ink, ALIGN_RIGHT), "★");
        }
    }
}

static void draw_label(const fortune_t *fortune, canvas_t *canvas)
{
    enum {
        NAME_HEIGHT = 34,
        EFFECT_TOP = 52,
        EFFECT_HEIGHT = 120,
        PRICE_RISE = 92,
        NOTE_RISE = 68
    };
    const stage_t *stage = fortune->stage;
    const showcase_t *showcase = &fortune->showcase;
    talisman_t held = showcase->held;
    int price = talisman_designs[held].price;
    rect_t line = {LABEL_X + UI_MARGIN, LABEL_Y + UI_MARGIN / 2, LABEL_WIDTH - 2 * UI_MARGIN,
                   NAME_HEIGHT};
    int middle = LABEL_X + LABEL_WIDTH / 2;
    int bottom = LABEL_Y + LABEL_HEIGHT;
    ui_panel(stage->ui, canvas, (rect_t){LABEL_X, LABEL_Y, LABEL_WIDTH, LABEL_HEIGHT});
    ui_text_in(stage->ui, canvas, line, STYLE(FONT_HEADING, INK_GOLD, ALIGN_CENTRE),
               talisman_name(stage, held));
    ui_rule(stage->ui, canvas, line.x, line.y + NAME_HEIGHT + 4, line.width);
    phrase_t effect = talisman_effect(stage, held);
    line.height = EFFECT_HEIGHT;
    line.y =
        LABEL_Y + EFFECT_TOP +
        (EFFECT_HEIGHT - ui_paragraph_height(stage->ui, FONT_LARGE, line.width, effect.text)) / 2;
    ui_paragraph(stage->ui, canvas, line, STYLE(FONT_LARGE, INK_TEXT, ALIGN_CENTRE), effect.text);
    if (showcase->is_owned[held]) {
        ui_text(
            stage->ui, canvas, middle, bottom - PRICE_RISE,
            STYLE(FONT_HEADING, INK_WIN, ALIGN_CENTRE),
            strings_get(stage->strings, showcase->worn == held ? "fortune.worn" : "fortune.owned"));
    } else {
        ui_text(
            stage->ui, canvas, middle, bottom - PRICE_RISE,
            STYLE(FONT_TITLE, price > showcase->bank ? INK_LOSS : INK_GOLD, ALIGN_CENTRE),
            STRINGS_FORMAT(stage->strings, "fortune.price", NUMBER_ARGUMENT("chips", price)).text);
    }
    ui_text(stage->ui, canvas, middle, bottom - NOTE_RISE,
            STYLE(FONT_SMALL, INK_SECONDARY, ALIGN_CENTRE),
            strings_get(stage->strings, "fortune.terms"));
}

static void draw_bank(const fortune_t *fortune, canvas_t *canvas)
{
    const stage_t *stage = fortune->stage;
    const showcase_t *showcase = &fortune->showcase;
    int64_t unpaid = talisman_designs[showcase->sold].price * showcase->sale_left_ms / SALE_MS;
    rect_t plate = {FORTUNE_EDGE, FORTUNE_BAR_TOP, UI_BANK_WIDTH, UI_BANK_HEIGHT};
    ui_bank(stage->ui, canvas, plate.x, plate.y, plate.width, showcase->bank + unpaid);
    if (showcase->unsaved == TALISMAN_NONE) {
        talisman_draw_worn(stage, canvas, plate, NULL);
    }
}

void fortune_draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const fortune_t *fortune = state;
    if (stage->overlay != OVERLAY_NONE || world_glide_progress(stage->world) < FIXED_ONE) {
        return;
    }
    draw_captions(fortune, canvas);
    if (fortune->step == FORTUNE_BROWSING) {
        draw_seals(fortune, canvas);
        draw_label(fortune, canvas);
    }
    teller_draw(fortune, canvas);
    draw_bank(fortune, canvas);
    control_list_t list = {.count = 0};
    fortune_list_controls(fortune, stage, &list);
    ui_controls(stage->ui, canvas, &list, stage->tracker);
}
