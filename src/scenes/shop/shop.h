// The shop's state and layout, shared by its files.
#ifndef SCENES_SHOP_SHOP_H
#define SCENES_SHOP_SHOP_H
#include "scenes/scene.h"
#include "scenes/shop/patter.h"

// A move's target is a card back. The last four are actions of controls only.
typedef enum {
    SHOP_NOTHING,
    SHOP_BUY,
    SHOP_EQUIP,
    SHOP_HAGGLE,
    SHOP_SELECT,
    SHOP_CHAT,
    SHOP_HELP,
    SHOP_LEAVE
} shop_action_t;

enum { TURN_MS = 260, SLIDE_MS = 300, SALE_MS = 1700, PAYING_MS = 700 };
enum { GLEAM_PERIOD_MS = 5000, LIFT_TICKS = 24 };

enum { TRAY_LEFT = 10, TRAY_TOP = 344, TRAY_WIDTH = 688, TRAY_MIDDLE = TRAY_LEFT + TRAY_WIDTH / 2 };
enum { DECK_TOP = 381, DECK_WIDTH = 90, DECK_HEIGHT = 126, TAG_HEIGHT = 18 };
enum { CASE_LEFT = 712, CASE_TOP = 8, CASE_WIDTH = 240, CASE_INSET = 18 };

typedef struct {
    const animation_t *backs, *small_backs, *tray, *showcase, *deck, *tag, *arrow, *balloon, *stamp;
    const animation_t *gleam, *chip;
} shop_art_t;

typedef struct {
    shop_art_t art;
    patter_t patter;
    // What is shown. It follows the profile only once a change is safely on the disk.
    ware_t wares[CARD_BACK_COUNT];
    int64_t bank;
    move_t unsaved; // The move that is on its way there, or SHOP_NOTHING.

    int selected, previous;
    int turn_left_ms; // The showcase turns from the previous card to the selected one.
    int previous_tray, slide_left_ms, slide_direction;
    int sold, sale_left_ms;     // The last sale, while its chips fly and its label shows.
    int lifts[CARD_BACK_COUNT]; // How far each deck has risen from the velvet, in ticks.
    int shown_ms;               // Since the selected card came into the showcase.
} shop_t;

// shop_trade.c
void shop_open(shop_t *shop, stage_t *stage);
void shop_select(shop_t *shop, stage_t *stage, int back);
refusal_t shop_submit(shop_t *shop, stage_t *stage, move_t move);
void shop_tick(shop_t *shop, stage_t *stage);
int64_t shop_shown_bank(const shop_t *shop); // Counts down while the chips fly.

// shop_controls.c
rect_t shop_deck_rect(int back);
void shop_list_controls(const shop_t *shop, const stage_t *stage, control_list_t *list);
void shop_activate(shop_t *shop, stage_t *stage, const control_t *control);
void shop_input(shop_t *shop, stage_t *stage, const input_event_t *event);
void shop_help(const stage_t *stage, help_page_t *page);
const char *shop_name_of(const stage_t *stage, const ware_t *ware);

// shop_draw.c
void shop_draw(const shop_t *shop, const stage_t *stage, canvas_t *canvas);
#endif
