// The shop as the state machine sees it.
#include "scenes/shop/shop_scene.h"

#include "scenes/shop/shop.h"
#include "ui/ui.h"
#include "world/cast/cast.h"

static void enter(void *state, stage_t *stage)
{
    shop_t *shop = state;
    shop->art = (shop_art_t){
        .backs = asset_animation_for_visit(stage->assets, "cards/backs.anm"),
        .small_backs = asset_animation(stage->assets, "cards/backs_small.anm"),
        .tray = asset_animation_for_visit(stage->assets, "shop/tray.anm"),
        .showcase = asset_animation_for_visit(stage->assets, "shop/showcase.anm"),
        .deck = asset_animation_for_visit(stage->assets, "shop/deck.anm"),
        .tag = asset_animation_for_visit(stage->assets, "shop/tag.anm"),
        .arrow = asset_animation_for_visit(stage->assets, "shop/arrow.anm"),
        .balloon = asset_animation_for_visit(stage->assets, "shop/balloon.anm"),
        .stamp = asset_animation_for_visit(stage->assets, "shop/stamp.anm"),
        .gleam = asset_animation_for_visit(stage->assets, "shop/gleam.anm"),
        .chip = asset_animation(stage->assets, "interface/chip.anm"),
    };
    shop_open(shop, stage);
}

static void leave(void *state, stage_t *stage)
{
    shop_t *shop = state;
    patter_stop(&shop->patter, stage);
}

static void tick(void *state, stage_t *stage)
{
    shop_tick(state, stage);
}

static void draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    shop_draw(state, stage, canvas);
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    shop_list_controls(state, stage, list);
}

static void activate(void *state, stage_t *stage, const control_t *control)
{
    shop_activate(state, stage, control);
}

static void input(void *state, stage_t *stage, const input_event_t *event)
{
    shop_input(state, stage, event);
}

static void help(const void *state, const stage_t *stage, help_page_t *page)
{
    (void)state;
    shop_help(stage, page);
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    const shop_t *shop = state;
    int owned = 0;
    for (int back = 0; back < CARD_BACK_COUNT; back++) {
        ware_t ware = wares_look_up(stage->profile, back);
        owned += ware.is_owned;
        inspect_state(inspector, "owned", ware.is_owned);
        inspect_state(inspector, "equipped", ware.is_equipped);
        inspect_state(inspector, "haggled", ware.is_offended ? -1 : ware.concessions);
    }
    ware_t selected = wares_look_up(stage->profile, shop->selected);
    inspect_word(inspector, "shop.selected", selected.id);
    inspect_word(inspector, "shop.equipped",
                 wares_look_up(stage->profile, card_back_equipped(stage->profile)).id);
    inspect_number(inspector, "shop.owned", owned);
    inspect_number(inspector, "shop.price", selected.price);
    inspect_number(inspector, "shop.page", wares_tray_of(shop->selected) + 1);
    inspect_number(inspector, "shop.shown_bank", shop_shown_bank(shop));
    inspect_word(inspector, "shop.line", shop->patter.key[0] ? shop->patter.key : "none");
    inspect_number(inspector, "shop.gesturing",
                   cast_is_performing(world_cast(stage->world), SIDOROVICH_ID));
    inspect_number(inspector, "shop.sounds.till", mixer_play_count(stage->mixer, "till"));
}

const scene_t shop_scene = {
    .state_size = sizeof(shop_t),
    .notice_lane = {0, SCREEN_HEIGHT / 2, CASE_LEFT, TRAY_TOP - SCREEN_HEIGHT / 2},
    .enter = enter,
    .exit = leave,
    .tick = tick,
    .draw = draw,
    .list_controls = list_controls,
    .activate = activate,
    .input = input,
    .help = help,
    .inspect = inspect,
};
