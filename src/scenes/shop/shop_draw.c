// Draws the tray of decks and the showcase in front of the live room. Both come in with the glide.
#include "render/canvas_posed.h"
#include "scenes/shop/shop.h"
#include "ui/ui.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SHADOW_MARGIN = 12, DECK_MARGIN = 14, LIFT_PIXELS = 5, HOVER_PIXELS = 2 };
enum { DECK_PILE, DECK_GLOW };
enum { TAG_FOR_SALE, TAG_OWNED, TAG_EQUIPPED };
enum {
    CARD_X = CASE_LEFT + CASE_WIDTH / 2,
    CARD_Y = 166,
    NAME_Y = 339,
    PRICE_Y = 368,
    NOTE_Y = 394
};
enum { BANK_X = 16, BANK_Y = 16, FLYING_CHIPS = 9, CHIP_FLIGHT_MS = 380, GLEAM_MS = 1100 };
enum { INK_BARGAIN = 0xa01410 };

static void draw_tag(const shop_t *shop, const stage_t *stage, canvas_t *canvas, int back, int x,
                     int y)
{
    const ware_t *ware = &shop->wares[back];
    int kind = ware->is_equipped ? TAG_EQUIPPED : ware->is_owned ? TAG_OWNED : TAG_FOR_SALE;
    canvas_blit(canvas, animation_frame(shop->art.tag, kind), x - 7, y - 14);
    rect_t box = {x + 13, y, 76, 23};
    if (ware->is_owned) {
        ui_text_in(stage->ui, canvas, box, PRINTED(FONT_SMALL, INK_DARK, ALIGN_CENTRE),
                   strings_get(stage->strings,
                               ware->is_equipped ? "shop.tag.equipped" : "shop.tag.owned"));
    } else {
        ui_text_in(stage->ui, canvas, box,
                   PRINTED(FONT_NAME, ware->price < ware->list_price ? INK_BARGAIN : INK_DARK,
                           ALIGN_CENTRE),
                   strings_number(stage->strings, ware->price).text);
    }
}

// `offset` moves the whole tray from its place on the counter.
static void draw_tray(const shop_t *shop, const stage_t *stage, canvas_t *canvas, int tray,
                      int offset_x, int offset_y)
{
    const shop_art_t *art = &shop->art;
    canvas_blit(canvas, animation_frame(art->tray, tray), TRAY_LEFT - SHADOW_MARGIN + offset_x,
                TRAY_TOP - SHADOW_MARGIN + offset_y);
    char key[CONTROL_ID_CAPACITY];
    snprintf(key, sizeof key, "shop.tray.%d", tray + 1);
    ui_text(stage->ui, canvas, TRAY_MIDDLE + offset_x, TRAY_TOP + 14 + offset_y,
            PRINTED(FONT_NAME, INK_DARK, ALIGN_CENTRE), strings_get(stage->strings, key));
    const control_tracker_t *tracker = stage->tracker;
    for (int back = wares_first_on(tray); back < wares_first_on(tray + 1); back++) {
        rect_t rect = shop_deck_rect(back);
        bool is_hovered =
            tracker->is_pointing && rect_contains(rect, tracker->pointer_x, tracker->pointer_y);
        int lift = max_int(shop->lifts[back] * LIFT_PIXELS / LIFT_TICKS, is_hovered * HOVER_PIXELS);
        int glow = max_int(shop->lifts[back] * OPAQUE_ALPHA / LIFT_TICKS, is_hovered * 90);
        int x = rect.x + offset_x;
        int y = rect.y + offset_y - lift;
        canvas_blit_faded(canvas, animation_frame(art->deck, DECK_GLOW), x - DECK_MARGIN,
                          y - DECK_MARGIN, glow);
        canvas_blit(canvas, animation_frame(art->deck, DECK_PILE), x - DECK_MARGIN,
                    y - DECK_MARGIN);
        canvas_blit(canvas, animation_frame(art->small_backs, back), x, y);
        draw_tag(shop, stage, canvas, back, x, rect.y + offset_y + DECK_HEIGHT - 2);
    }
}

// The next tray pushes the last one off the counter.
static void draw_trays(const shop_t *shop, const stage_t *stage, canvas_t *canvas, int sunk)
{
    const int pitch = TRAY_WIDTH + 2 * SHADOW_MARGIN + TRAY_LEFT;
    canvas_t counter =
        canvas_clipped(canvas, (rect_t){0, 0, CASE_LEFT + CASE_INSET, SCREEN_HEIGHT});
    int ahead =
        shop->slide_direction * fixed_mul(fixed_smoothstep(shop->slide_left_ms, SLIDE_MS), pitch);
    if (ahead != 0) {
        counter = canvas_window(&counter, counter.clip);
        draw_tray(shop, stage, &counter, shop->previous_tray, ahead - shop->slide_direction * pitch,
                  sunk);
    }
    draw_tray(shop, stage, &counter, wares_tray_of(shop->selected), ahead, sunk);
}

static void draw_gleam(const shop_t *shop, canvas_t *canvas, int middle_x)
{
    const animation_t *backs = shop->art.backs;
    int age_ms = shop->shown_ms - TURN_MS;
    if (age_ms <= 0 || age_ms >= GLEAM_MS) {
        return;
    }
    canvas_t card = canvas_clipped(canvas, (rect_t){middle_x - backs->width / 2 + 3,
                                                    CARD_Y - backs->height / 2 + 3,
                                                    backs->width - 6, backs->height - 6});
    placing_t bar = placing_at(middle_x - 240 + 480 * age_ms / GLEAM_MS, CARD_Y);
    bar.down = 60 * FIXED_ONE;
    bar.turn = ANGLE_FROM_DEGREES(28);
    bar.opacity = 70;
    bar.is_light = true;
    canvas_blit_posed(&card, animation_frame(shop->art.gleam, 0), bar);
}

// The card makes half a turn, and has become the next one by the time it comes round.
static void draw_card(const shop_t *shop, canvas_t *canvas, int middle_x)
{
    fixed_t facing = fixed_cos((angle_t)(shop->turn_left_ms * ANGLE_HALF / TURN_MS));
    image_t card = animation_frame(shop->art.backs, facing < 0 ? shop->previous : shop->selected);
    if (shop->turn_left_ms == 0) {
        rect_t shadow = {middle_x - card.width / 2 + 4, CARD_Y - card.height / 2 + 6,
                         card.width - 1, card.height - 1};
        canvas_fill(canvas, shadow, 0, 130);
        canvas_blit(canvas, card, middle_x - card.width / 2, CARD_Y - card.height / 2);
        draw_gleam(shop, canvas, middle_x);
        return;
    }
    placing_t turning = placing_at(middle_x, CARD_Y);
    turning.across = abs(facing);
    turning.shade = fixed_mul(FIXED_ONE - turning.across, 160);
    canvas_blit_posed(canvas, card, turning);
}

static void draw_price(const shop_t *shop, const stage_t *stage, canvas_t *canvas, int middle_x)
{
    const ware_t *ware = &shop->wares[shop->selected];
    const ui_t *ui = stage->ui;
    phrase_t price = strings_number(stage->strings, ware->price);
    phrase_t list_price = strings_number(stage->strings, ware->list_price);
    image_t chip = animation_frame(shop->art.chip, 0);
    const int icon = 22;
    const int gap = 8;
    int struck =
        ware->price < ware->list_price ? ui_text_width(ui, FONT_SMALL, list_price.text) : 0;
    int width =
        icon + gap + ui_text_width(ui, FONT_TITLE, price.text) + (struck ? gap + struck : 0);
    int x = middle_x - width / 2;
    placing_t small = placing_at(x + icon / 2, PRICE_Y);
    small.across = small.down = icon * FIXED_ONE / chip.width;
    canvas_blit_posed(canvas, chip, small);
    x += icon + gap;
    x += gap + ui_text(ui, canvas, x, PRICE_Y, STYLE(FONT_TITLE, INK_TEXT, ALIGN_LEFT), price.text);
    if (struck) {
        ui_text(ui, canvas, x, PRICE_Y + 2, STYLE(FONT_SMALL, INK_SECONDARY, ALIGN_LEFT),
                list_price.text);
        canvas_fill(canvas, (rect_t){x - 1, PRICE_Y + 2, struck + 2, 1}, INK_LOSS, OPAQUE_ALPHA);
    }
}

// The one thing most worth knowing before the next press.
static phrase_t note_for(const shop_t *shop, const stage_t *stage, uint32_t *ink)
{
    const ware_t *ware = &shop->wares[shop->selected];
    bool is_open = !wares_haggling_refusal(ware);
    const char *key = "shop.note.open";
    *ink = INK_SECONDARY;
    if (ware->is_owned) {
        key = ware->is_equipped ? "shop.note.equipped" : "shop.note.owned";
    } else if (is_open && ware->concessions > 0) {
        key = "shop.note.risk";
    } else if (ware->price > shop->bank) {
        key = "shop.note.short";
        *ink = INK_LOSS;
    } else if (!is_open) {
        key = "shop.note.final";
    }
    int chance = is_open ? wares_haggling_chance(ware->concessions) : 0;
    return STRINGS_FORMAT(stage->strings, key, NUMBER_ARGUMENT("chips", ware->price - shop->bank),
                          NUMBER_ARGUMENT("chance", chance));
}

static void draw_showcase(const shop_t *shop, const stage_t *stage, canvas_t *canvas, int aside)
{
    const ware_t *ware = &shop->wares[shop->selected];
    canvas_blit(canvas, animation_frame(shop->art.showcase, 0), CASE_LEFT - SHADOW_MARGIN + aside,
                CASE_TOP - SHADOW_MARGIN);
    draw_card(shop, canvas, CARD_X + aside);
    rect_t line = {CASE_LEFT + CASE_INSET + aside, NAME_Y - 12, CASE_WIDTH - 2 * CASE_INSET, 24};
    ui_text_in(stage->ui, canvas, line, STYLE(FONT_TITLE, INK_GOLD, ALIGN_CENTRE),
               shop_name_of(stage, ware));
    if (ware->is_owned) {
        ui_rule(stage->ui, canvas, line.x + 12, PRICE_Y, line.width - 24);
    } else {
        draw_price(shop, stage, canvas, CARD_X + aside);
    }
    uint32_t ink = 0;
    phrase_t note = note_for(shop, stage, &ink);
    line.y = NOTE_Y - line.height / 2;
    ui_text_in(stage->ui, canvas, line, STYLE(FONT_SMALL, ink, ALIGN_CENTRE), note.text);
}

static void draw_controls(const shop_t *shop, const stage_t *stage, canvas_t *canvas, int aside,
                          int sunk)
{
    control_list_t list = {0};
    shop_list_controls(shop, stage, &list);
    for (control_t *control = list.items; control < list.items + list.count; control++) {
        control_look_t look = control_look(stage->tracker, control);
        bool is_next = strcmp(control->id, "shop.next") == 0;
        bool is_arrow = is_next || strcmp(control->id, "shop.previous") == 0;
        if (is_arrow && shop->slide_left_ms == 0) {
            canvas_blit(canvas, animation_frame(shop->art.arrow, 2 * is_next + look.hovered),
                        control->rect.x - 4, control->rect.y - 4 + sunk + look.pressed);
        }
        if (control->style != CONTROL_AREA) {
            control->rect.x += aside;
            ui_control(stage->ui, canvas, control, look);
        } else if (look.focused) {
            ui_focus_ring(stage->ui, canvas, control->rect);
        }
    }
}

// Chips arc from the bank into Sidorovich's pocket, and a label is slapped on the card.
static void draw_sale(const shop_t *shop, const stage_t *stage, canvas_t *canvas)
{
    const int pocket_x = SCREEN_WIDTH / 2;
    const int pocket_y = 280;
    const int plate_middle = UI_BANK_HEIGHT / 2;
    int age_ms = SALE_MS - shop->sale_left_ms;
    for (int chip = 0; chip < FLYING_CHIPS; chip++) {
        int flown_ms = age_ms - chip * (PAYING_MS - CHIP_FLIGHT_MS) / (FLYING_CHIPS - 1);
        if (flown_ms > 0 && flown_ms < CHIP_FLIGHT_MS) {
            fixed_t along = flown_ms * FIXED_ONE / CHIP_FLIGHT_MS;
            placing_t flying = placing_at(BANK_X + plate_middle, BANK_Y + plate_middle);
            flying.x += along * (pocket_x - BANK_X - plate_middle + chip % 3 * 14 - 14);
            flying.y += fixed_mul(along, along) * (pocket_y - BANK_Y - plate_middle);
            flying.across = FIXED_ONE - along / 3;
            flying.down = fixed_mul(flying.across, abs(fixed_cos((angle_t)(along + chip * 9000))));
            flying.turn = (angle_t)(chip * 5000);
            canvas_blit_posed(canvas, animation_frame(shop->art.chip, 0), flying);
        }
    }
    if (shop->sold == shop->selected) {
        placing_t label = placing_at(CARD_X, CARD_Y + 70);
        label.across = label.down = 2 * FIXED_ONE - fixed_smoothstep(age_ms, 140);
        label.turn = (angle_t)-ANGLE_FROM_DEGREES(12);
        label.opacity = min_int(2 * age_ms, shop->sale_left_ms);
        canvas_blit_posed(
            canvas, animation_frame(shop->art.stamp, strings_language(stage->strings)), label);
    }
}

void shop_draw(const shop_t *shop, const stage_t *stage, canvas_t *canvas)
{
    fixed_t progress = world_glide_progress(stage->world);
    fixed_t away = FIXED_ONE - fixed_smoothstep((progress - FIXED_ONE / 3) / 64, FIXED_ONE / 96);
    int sunk = fixed_mul(away, SCREEN_HEIGHT - TRAY_TOP + SHADOW_MARGIN);
    int aside = fixed_mul(away, SCREEN_WIDTH - CASE_LEFT + SHADOW_MARGIN);
    canvas_t sliding = canvas_window(canvas, canvas->clip);
    canvas = away > 0 ? &sliding : canvas;
    draw_trays(shop, stage, canvas, sunk);
    draw_showcase(shop, stage, canvas, aside);
    draw_controls(shop, stage, canvas, aside, sunk);
    ui_bank(stage->ui, canvas, BANK_X, BANK_Y - sunk, UI_BANK_WIDTH, shop_shown_bank(shop));
    if (progress == FIXED_ONE) {
        patter_draw(&shop->patter, stage, canvas, shop->art.balloon);
    }
    if (shop->sale_left_ms > 0) {
        draw_sale(shop, stage, canvas);
    }
}
