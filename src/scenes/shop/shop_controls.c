// The shop's buttons, keys and help page.
#include "scenes/shop/shop.h"

#include "scenes/talismans/rebates.h"

#include <stdio.h>

enum { ARROW_SIZE = 40, ARROW_TOP = 426, ARROW_INSET = 22 };
enum { BUY_TOP = 410, BUY_HEIGHT = 38, BUTTON_HEIGHT = 30, BUTTON_GAP = 4, HELP_WIDTH = 68 };

static const rect_t SIDOROVICH_RECT = {390, 50, 180, 280};

const char *shop_name_of(const stage_t *stage, const ware_t *ware)
{
    char key[CONTROL_ID_CAPACITY];
    snprintf(key, sizeof key, "shop.name.%s", ware->id);
    const char *name = strings_get(stage->strings, key);
    return name == key ? ware->id : name;
}

rect_t shop_deck_rect(int back)
{
    int tray = wares_tray_of(back);
    int count = wares_first_on(tray + 1) - wares_first_on(tray);
    int pitch = count > 4 ? 112 : 134;
    int middle = TRAY_MIDDLE + (2 * (back - wares_first_on(tray)) + 1 - count) * pitch / 2;
    return (rect_t){middle - DECK_WIDTH / 2, DECK_TOP, DECK_WIDTH, DECK_HEIGHT + TAG_HEIGHT};
}

// The back that is chosen when the tray so many places further on is brought out.
static int back_on_other_tray(const shop_t *shop, int step)
{
    return wares_first_on((wares_tray_of(shop->selected) + TRAY_COUNT + step) % TRAY_COUNT);
}

static control_t *add_area(control_list_t *list, const char *id, int action, int back, rect_t rect)
{
    control_t *area = control_add(list, id, action, rect, "");
    area->style = CONTROL_AREA;
    area->argument = back;
    return area;
}

static void list_tray(const shop_t *shop, control_list_t *list)
{
    int tray = wares_tray_of(shop->selected);
    for (int back = wares_first_on(tray); back < wares_first_on(tray + 1); back++) {
        char id[CONTROL_ID_CAPACITY];
        snprintf(id, sizeof id, "shop.back.%s", shop->wares[back].id);
        add_area(list, id, SHOP_SELECT, back, shop_deck_rect(back));
    }
    rect_t arrow = {TRAY_LEFT + ARROW_INSET, ARROW_TOP, ARROW_SIZE, ARROW_SIZE};
    control_t *previous =
        add_area(list, "shop.previous", SHOP_SELECT, back_on_other_tray(shop, -1), arrow);
    previous->key = KEY_PAGE_UP;
    previous->other_key = KEY_UP;
    arrow.x = TRAY_LEFT + TRAY_WIDTH - ARROW_INSET - ARROW_SIZE;
    control_t *next = add_area(list, "shop.next", SHOP_SELECT, back_on_other_tray(shop, 1), arrow);
    next->key = KEY_PAGE_DOWN;
    next->other_key = KEY_DOWN;
}

static control_t *add_button(control_list_t *list, const stage_t *stage, const char *id, int action,
                             rect_t rect, scan_code_t key)
{
    control_t *button = control_add(list, id, action, rect, strings_get(stage->strings, id));
    button->key = key;
    return button;
}

void shop_list_controls(const shop_t *shop, const stage_t *stage, control_list_t *list)
{
    const ware_t *ware = &shop->wares[shop->selected];
    list->guards_double_click = true;
    list_tray(shop, list);

    // Buy stays enabled without the chips, so that Sidorovich can answer for himself.
    rect_t rect = {CASE_LEFT + CASE_INSET, BUY_TOP, CASE_WIDTH - 2 * CASE_INSET, BUY_HEIGHT};
    control_t *take = add_button(list, stage, ware->is_owned ? "shop.equip" : "shop.buy",
                                 ware->is_owned ? SHOP_EQUIP : SHOP_BUY, rect, KEY_ENTER);
    take->style = CONTROL_PRIMARY;
    take->other_key = KEY_SPACE;
    take->refusal = ware->is_equipped ? "shop.refusal.equipped" : NULL;

    rect.y += rect.height + BUTTON_GAP;
    rect.height = BUTTON_HEIGHT;
    add_button(list, stage, "shop.haggle", SHOP_HAGGLE, rect, KEY_T)->refusal =
        wares_haggling_refusal(ware);
    rect.y += rect.height + BUTTON_GAP;
    rect.width -= HELP_WIDTH + BUTTON_GAP;
    add_button(list, stage, "shop.leave", SHOP_LEAVE, rect, KEY_ESCAPE);
    rect.x += rect.width + BUTTON_GAP;
    rect.width = HELP_WIDTH;
    add_button(list, stage, "shop.help", SHOP_HELP, rect, KEY_F1);
    add_area(list, "shop.talk", SHOP_CHAT, 0, SIDOROVICH_RECT)->key = KEY_E;
}

void shop_activate(shop_t *shop, stage_t *stage, const control_t *control)
{
    if (control->action == SHOP_SELECT) {
        shop_select(shop, stage, control->argument);
    } else if (control->action == SHOP_CHAT) {
        patter_say(&shop->patter, stage, TOPIC_CHAT, shop->bank);
    } else if (control->action == SHOP_HELP) {
        stage_show_overlay(stage, OVERLAY_HELP);
    } else if (control->action == SHOP_LEAVE) {
        stage_go(stage, HALL_SCENE_ID);
    } else {
        move_t move = {.kind = control->action, .target = shop->selected};
        stage_refuse(stage, shop_submit(shop, stage, move));
    }
}

void shop_input(shop_t *shop, stage_t *stage, const input_event_t *event)
{
    int step = 0;
    if (event->kind == INPUT_WHEEL) {
        step = clamp_int(-event->notches, -1, 1);
    } else if (event->kind == INPUT_KEY_DOWN) {
        step = (event->key == KEY_RIGHT) - (event->key == KEY_LEFT);
    }
    if (step != 0) {
        shop_select(shop, stage, (shop->selected + CARD_BACK_COUNT + step) % CARD_BACK_COUNT);
    }
}

void shop_help(const stage_t *stage, help_page_t *page)
{
    static const struct {
        const char *label;
        scan_code_t first, second;
    } KEYS[] = {
        {"shop.key.mouse", KEY_NONE, KEY_NONE}, {"shop.key.browse", KEY_LEFT, KEY_RIGHT},
        {"shop.key.tray", KEY_UP, KEY_DOWN},    {"shop.key.take", KEY_ENTER, KEY_NONE},
        {"shop.haggle", KEY_T, KEY_NONE},       {"shop.key.talk", KEY_E, KEY_NONE},
        {"shop.leave", KEY_ESCAPE, KEY_NONE},
    };
    const strings_t *strings = stage->strings;
    help_set_title(page, strings_get(strings, "shop.title"));
    help_add_paragraph(page, strings_get(strings, "shop.help.backs"));
    help_add_paragraph(page, strings_get(strings, "shop.help.buying"));
    help_add_paragraph(page, STRINGS_FORMAT(strings, "shop.help.haggling",
                                            NUMBER_ARGUMENT("step", CONCESSION_PERCENT),
                                            NUMBER_ARGUMENT("second", wares_haggling_chance(1)),
                                            NUMBER_ARGUMENT("third", wares_haggling_chance(2)))
                                 .text);
    talisman_help(stage, page, "shop");
    for (int row = 0; row < COUNT_OF(KEYS); row++) {
        help_add_key(page, KEYS[row].first, strings_get(strings, KEYS[row].label))->keys[1] =
            KEYS[row].second;
    }
}
