// Buying, equipping and haggling. A move changes the profile at once and in one step; the counter
// shows it, and Sidorovich answers, when it has been saved.
#include "scenes/shop/shop.h"

#include "scenes/journal/events.h"

enum { RICH_BANK = 25000 };

static void take_stock(shop_t *shop, const stage_t *stage)
{
    for (int back = 0; back < CARD_BACK_COUNT; back++) {
        shop->wares[back] = wares_look_up(stage->profile, back);
    }
    shop->bank = stage->ledger->bank;
}

static int greeting(const shop_t *shop)
{
    bool has_stock = false;
    bool can_buy = false;
    for (const ware_t *ware = shop->wares; ware < shop->wares + CARD_BACK_COUNT; ware++) {
        has_stock |= !ware->is_owned;
        can_buy |= !ware->is_owned && ware->price <= shop->bank;
    }
    if (!can_buy) {
        return has_stock ? TOPIC_WELCOME_POOR : TOPIC_SOLD_OUT;
    }
    return shop->bank >= RICH_BANK ? TOPIC_WELCOME_RICH : TOPIC_WELCOME;
}

void shop_open(shop_t *shop, stage_t *stage)
{
    *shop = (shop_t){
        .art = shop->art, .patter = shop->patter, .selected = card_back_equipped(stage->profile)};
    take_stock(shop, stage);
    patter_say(&shop->patter, stage, greeting(shop), shop->bank);
}

void shop_select(shop_t *shop, stage_t *stage, int back)
{
    if (back != shop->selected) {
        int from = wares_tray_of(shop->selected);
        int to = wares_tray_of(back);
        if (to != from) {
            shop->previous_tray = from;
            shop->slide_left_ms = SLIDE_MS;
            shop->slide_direction = to == (from + 1) % TRAY_COUNT ? 1 : -1;
        }
        mixer_play(stage->mixer, to == from ? "page_turn" : "scratch_slide");
        shop->previous = shop->selected;
        shop->selected = back;
        shop->turn_left_ms = TURN_MS;
        shop->shown_ms = 0;
    }
    patter_say(&shop->patter, stage, TOPIC_PITCH + back, 0);
}

static refusal_t buy(shop_t *shop, stage_t *stage, int back, const ware_t *ware)
{
    if (ware->is_owned) {
        return "shop.refusal.owned";
    }
    if (!card_back_buy(stage->profile, back, ware->price)) {
        patter_say(&shop->patter, stage, TOPIC_SHORT, ware->price - stage->ledger->bank);
        return "shop.refusal.no_chips";
    }
    card_back_equip(stage->profile, back);
    journal_count(stage, "shop.back");
    return NULL;
}

refusal_t shop_submit(shop_t *shop, stage_t *stage, move_t move)
{
    if (shop->unsaved.kind != SHOP_NOTHING) {
        return "shop.refusal.busy";
    }
    ware_t ware = wares_look_up(stage->profile, move.target);
    refusal_t refusal = NULL;
    if (move.kind == SHOP_BUY) {
        refusal = buy(shop, stage, move.target, &ware);
    } else if (move.kind == SHOP_EQUIP) {
        refusal = card_back_equip(stage->profile, move.target) ? NULL : "shop.refusal.not_owned";
    } else {
        refusal = wares_haggling_refusal(&ware);
        if (!refusal) {
            wares_haggle(stage->profile, move.target, stage->outcomes);
        }
    }
    if (!refusal) {
        shop->unsaved = move;
    }
    return refusal;
}

static void show_move(shop_t *shop, stage_t *stage, move_t move)
{
    const ware_t *ware = &shop->wares[move.target];
    int topic = TOPIC_EQUIP;
    if (move.kind == SHOP_BUY) {
        topic = TOPIC_SALE;
        shop->sold = move.target;
        shop->sale_left_ms = SALE_MS;
        mixer_play(stage->mixer, "till");
    } else if (move.kind == SHOP_HAGGLE && ware->is_offended) {
        topic = TOPIC_OFFENCE;
    } else if (move.kind == SHOP_HAGGLE) {
        topic = ware->concessions == MOST_CONCESSIONS ? TOPIC_LAST_PRICE : TOPIC_CONCEDE;
    }
    patter_say(&shop->patter, stage, topic, ware->price);
}

void shop_tick(shop_t *shop, stage_t *stage)
{
    if (stage_is_saved(stage)) {
        take_stock(shop, stage);
        if (shop->unsaved.kind != SHOP_NOTHING) {
            show_move(shop, stage, shop->unsaved);
            shop->unsaved.kind = SHOP_NOTHING;
        }
    }
    shop->turn_left_ms = max_int(shop->turn_left_ms - TICK_MS, 0);
    shop->slide_left_ms = max_int(shop->slide_left_ms - TICK_MS, 0);
    shop->sale_left_ms = max_int(shop->sale_left_ms - TICK_MS, 0);
    shop->shown_ms = (shop->shown_ms + TICK_MS) % GLEAM_PERIOD_MS;
    for (int back = 0; back < CARD_BACK_COUNT; back++) {
        int change = back == shop->selected ? 1 : -1;
        shop->lifts[back] = clamp_int(shop->lifts[back] + change, 0, LIFT_TICKS);
    }
    // He waits for the customer to reach the counter.
    if (world_glide_progress(stage->world) == FIXED_ONE) {
        patter_tick(&shop->patter, stage);
    }
}

int64_t shop_shown_bank(const shop_t *shop)
{
    int paying_left_ms = max_int(shop->sale_left_ms - (SALE_MS - PAYING_MS), 0);
    return shop->bank + shop->wares[shop->sold].price * paying_left_ms / PAYING_MS;
}
