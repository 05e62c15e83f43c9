// The menu, the sale and the sounds of a drink. The chips go at the order; the rest only shows it.
#include "scenes/bar/bar_scene.h"

#include "scenes/bar/bar.h"
#include "scenes/glasses/glasses.h"
#include "scenes/greetings.h"
#include "scenes/journal/events.h"
#include "scenes/talismans/talismans.h"
#include "ui/bubbles.h"
#include "ui/ui.h"

#include <stdio.h>
#include <string.h>

const drink_t DRINKS[DRINK_COUNT] = {
    {"kvass", 20, -30, 0x602c08, 0xd0a870, 100, 7, 6, true},
    {"soda", 30, -30, 0x30d040, 0xb0f8b0, 100, 0, 22, true},
    {"beer", 50, 25, 0xf0a010, 0xf4e8c8, 108, 19, 12, true},
    {"vodka", 80, 45, 0xb8d0dc, 0xe8f4f8, 55, 0, 130, false},
    {"cocktail", 140, 40, 0x1888f8, 0xf060b0, 98, 13, 16, true},
    {"cognac", 200, 60, 0xc05008, 0xf0a040, 48, 0, 14, false},
};

enum { TIPSIEST_TICKS = 90 * TICKS_PER_SECOND };

enum { MOVE_ORDER, MOVE_LEAVE };
enum { LEAVE_WIDTH = 150, LEAVE_HEIGHT = 34, BUBBLE_X = 96, BUBBLE_Y = 96, BUBBLE_WIDTH = 280 };
enum { CARD_MARGIN = 6, KEY_WIDTH = 24, NAME_INK = 0x203078, PRICE_INK = 0xa81810 };

static const struct {
    int ms;
    const char *name;
} SOUNDS[] = {{TICK_MS, "bar_glass"},          {BAR_POURS_MS, "bar_pour"},
              {BAR_SERVES_MS, "cups_slide"},   {BAR_SIPS_MS + 150, "bar_gulp"},
              {BAR_SIPS_MS + 550, "bar_gulp"}, {BAR_SIPS_MS + 950, "bar_gulp"},
              {BAR_SETS_DOWN_MS, "bar_glass"}};

static const char *text_of(const stage_t *stage, const char *kind, int drink, char *key,
                           size_t capacity)
{
    snprintf(key, capacity, "bar.%s.%s", kind, DRINKS[drink].id);
    return strings_get(stage->strings, key);
}

static const char *barman_of(const char *room)
{
    return strcmp(room, "bowling") == 0 ? "barman" : "bartender";
}

const person_t *bar_barman(const stage_t *stage)
{
    const cast_t *cast = world_cast(stage->world);
    for (int index = 0; index < cast_count(cast); index++) {
        if (strcmp(cast_person(cast, index)->role->id, barman_of(world_room_id(stage->world))) ==
            0) {
            return cast_person(cast, index);
        }
    }
    return NULL;
}

static int64_t price_of(const stage_t *stage, int drink)
{
    return talisman_lessen(stage->profile, TALISMAN_CORK, DRINKS[drink].price);
}

static void enter(void *state, stage_t *stage)
{
    bar_t *bar = state;
    bar->stage = stage;
    bar->closeup = world_open_closeup(stage->world, "bar", strings_language(stage->strings));
    bar_find_wares(bar);
    bar->barman = barman_of(world_room_id(stage->world));
    bar->hand = gesture_load(stage->assets, "glass");
    bar->ms = BAR_DONE_MS;
    bar->has_glass = false;
    for (int index = 0; index < COUNT_OF(SOUNDS); index++) {
        mixer_load(stage->mixer, SOUNDS[index].name);
    }
    cast_repeat(world_cast(stage->world), bar->barman, "attend");
}

static void leave(void *state, stage_t *stage)
{
    bar_t *bar = state;
    bar->ms = BAR_DONE_MS;
    mixer_stop(stage->mixer, "bar");
    cast_repeat(world_cast(stage->world), bar->barman, NULL);
}

// The haze comes, or goes, mouthful by mouthful.
static void swallow(const bar_t *bar, stage_t *stage)
{
    int left = stage->tipsy_until > stage->tick ? (int)(stage->tipsy_until - stage->tick) : 0;
    left += DRINKS[bar->drink].tipsy_seconds * 1000 / (BAR_DRUNK_MS - BAR_SIPS_MS);
    stage->tipsy_until = stage->tick + clamp_int(left, 0, TIPSIEST_TICKS);
}

static void tick(void *state, stage_t *stage)
{
    bar_t *bar = state;
    int before = bar->ms;
    bar->ms = min_int(bar->ms + TICK_MS, BAR_DONE_MS);
    for (int index = 0; index < COUNT_OF(SOUNDS); index++) {
        if (before < SOUNDS[index].ms && SOUNDS[index].ms <= bar->ms) {
            mixer_play_as(stage->mixer, SOUNDS[index].name, (playback_t){.channel = "bar"});
        }
    }
    if (bar->ms > BAR_SIPS_MS && bar->ms <= BAR_DRUNK_MS) {
        swallow(bar, stage);
    }
    if (bar->ms >= BAR_SERVED_MS) {
        cast_repeat(world_cast(stage->world), bar->barman, "attend");
    }
}

static refusal_t refusal_of(const bar_t *bar, const stage_t *stage, int drink)
{
    if (bar->ms < BAR_DONE_MS) {
        return "bar.refuse.busy";
    }
    return stage->ledger->bank < price_of(stage, drink) ? "bar.refuse.chips" : NULL;
}

// A bottle and its card are one control.
static control_t *add_order(const bar_t *bar, const stage_t *stage, control_list_t *list, int drink)
{
    char id[CONTROL_ID_CAPACITY];
    char key[CONTROL_ID_CAPACITY];
    snprintf(id, sizeof id, "bar.%s", DRINKS[drink].id);
    rect_t area = closeup_rect(bar->closeup, bar->cards[drink]);
    int top = closeup_rect(bar->closeup, bar->bottles[drink]).y;
    area = (rect_t){area.x, top, area.width, area.y + area.height - top};
    control_t *control =
        control_add(list, id, MOVE_ORDER, area, text_of(stage, "name", drink, key, sizeof key));
    control->style = CONTROL_AREA;
    control->argument = drink;
    control->key = (scan_code_t)(KEY_1 + drink);
    control->refusal = refusal_of(bar, stage, drink);
    return control;
}

control_look_t bar_look_of(const bar_t *bar, const stage_t *stage, int drink)
{
    control_list_t list = {.count = 0};
    return control_look(stage->tracker, add_order(bar, stage, &list, drink));
}

static control_t *add_leave(const stage_t *stage, control_list_t *list)
{
    rect_t corner = {SCREEN_WIDTH - UI_MARGIN - LEAVE_WIDTH,
                     SCREEN_HEIGHT - UI_MARGIN - LEAVE_HEIGHT, LEAVE_WIDTH, LEAVE_HEIGHT};
    control_t *control = control_add(list, "bar.leave", MOVE_LEAVE, corner,
                                     strings_get(stage->strings, "bar.leave"));
    control->key = KEY_ESCAPE;
    return control;
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    for (int drink = 0; drink < DRINK_COUNT; drink++) {
        add_order(state, stage, list, drink);
    }
    add_leave(stage, list);
}

static void activate(void *state, stage_t *stage, const control_t *control)
{
    bar_t *bar = state;
    if (control->action == MOVE_LEAVE) {
        stage_go(stage, HALL_SCENE_ID);
    } else if (ledger_spend(stage->ledger, price_of(stage, control->argument))) {
        bar->drink = control->argument;
        bar->ms = 0;
        bar->has_glass = true;
        bar->drinks++;
        journal_count(stage, "bar.drink");
        mixer_play(stage->mixer, "till");
        cast_hold(world_cast(stage->world), bar->barman, "pour");
    }
}

// The cards are blank in the set, because a talisman changes the prices.
static void write_card(const bar_t *bar, const stage_t *stage, canvas_t *canvas, int drink)
{
    char key[CONTROL_ID_CAPACITY];
    rect_t card = closeup_rect(bar->closeup, bar->cards[drink]);
    rect_t line = {card.x + CARD_MARGIN, card.y + CARD_MARGIN, card.width - 2 * CARD_MARGIN,
                   card.height / 2 - CARD_MARGIN};
    text_style_t pen = {FONT_PEN_BOLD, NAME_INK, ALIGN_CENTRE, .no_shadow = true};
    ui_text_in(stage->ui, canvas, line, pen, text_of(stage, "name", drink, key, sizeof key));
    int row = line.y + line.height * 3 / 2;
    ui_slim_keycap(stage->ui, canvas, line.x + KEY_WIDTH / 2, row, (scan_code_t)(KEY_1 + drink));
    pen.font = FONT_PEN_TITLE;
    pen.ink = stage->ledger->bank < price_of(stage, drink) ? INK_DISABLED : PRICE_INK;
    ui_text(stage->ui, canvas, line.x + (line.width + KEY_WIDTH) / 2, row, pen,
            strings_number(stage->strings, price_of(stage, drink)).text);
    control_look_t look = bar_look_of(bar, stage, drink);
    if (look.hovered || look.focused) {
        ui_focus_ring(stage->ui, canvas, card);
    }
}

static phrase_t welcome(const bar_t *bar, const stage_t *stage)
{
    if (glasses_are_wanted(stage)) {
        return strings_format(stage->strings, "bar.offer", NULL, 0);
    }
    return journal_rank(stage) > RANK_FIRST
               ? greeting_text(stage, greeting_from(stage, bar->barman))
               : strings_format(stage->strings, "bar.greeting", NULL, 0);
}

static void draw_remark(const bar_t *bar, const stage_t *stage, canvas_t *canvas)
{
    char key[CONTROL_ID_CAPACITY];
    phrase_t greeting = welcome(bar, stage);
    const char *text =
        bar->has_glass ? text_of(stage, "says", bar->drink, key, sizeof key) : greeting.text;
    int width = ui_paragraph_width(stage->ui, FONT_BODY, BUBBLE_WIDTH, text);
    rect_t box = {BUBBLE_X + BUBBLE_WIDTH - width, BUBBLE_Y, width,
                  ui_paragraph_height(stage->ui, FONT_BODY, width, text)};
    box = bubble_draw_behind(canvas, stage->notices, box, SPEAKER_RIGHT);
    ui_paragraph(stage->ui, canvas, box, PRINTED(FONT_BODY, INK_DARK, ALIGN_LEFT), text);
}

static void draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const bar_t *bar = state;
    bool has_arrived = world_glide_progress(stage->world) == FIXED_ONE;
    for (int drink = 0; drink < DRINK_COUNT && has_arrived; drink++) {
        write_card(bar, stage, canvas, drink);
    }
    bar_draw_haze(stage, canvas);
    bar_draw_hand(bar, stage, canvas);
    if (stage->overlay != OVERLAY_NONE) {
        return;
    }
    if (has_arrived) {
        draw_remark(bar, stage, canvas);
    }
    control_list_t list = {.count = 0};
    add_leave(stage, &list);
    ui_controls(stage->ui, canvas, &list, stage->tracker);
    ui_bank(stage->ui, canvas, UI_MARGIN, SCREEN_HEIGHT - UI_MARGIN - UI_BANK_HEIGHT, UI_BANK_WIDTH,
            stage->ledger->bank);
}

static void help(const void *state, const stage_t *stage, help_page_t *page)
{
    (void)state;
    help_set_title(page, strings_get(stage->strings, "bar.title"));
    help_add_paragraph(page, strings_get(stage->strings, "bar.help"));
    help_key_t *order = help_add_key(page, KEY_1, strings_get(stage->strings, "bar.order"));
    order->keys[1] = KEY_1 + DRINK_COUNT - 1;
    order->is_range = true;
    help_add_key(page, KEY_ESCAPE, strings_get(stage->strings, "bar.leave"));
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    const bar_t *bar = state;
    inspect_number(inspector, "bar.drinks", bar->drinks);
    inspect_word(inspector, "bar.serving",
                 bar->has_glass && bar->ms < BAR_DONE_MS ? DRINKS[bar->drink].id : "none");
    inspect_number(inspector, "bar.haze_seconds",
                   stage->tipsy_until > stage->tick
                       ? (stage->tipsy_until - stage->tick) / TICKS_PER_SECOND
                       : 0);
    inspect_number(inspector, "bar.sounds.pour", mixer_play_count(stage->mixer, "bar_pour"));
    inspect_state(inspector, "ms", bar->ms);
}

const scene_t bar_scene = {
    .state_size = sizeof(bar_t),
    .notice_lane = {SCREEN_WIDTH * 3 / 5, 0, SCREEN_WIDTH * 2 / 5, SCREEN_HEIGHT / 2},
    .enter = enter,
    .exit = leave,
    .tick = tick,
    .dress = bar_dress,
    .glaze = bar_glaze,
    .draw = draw,
    .list_controls = list_controls,
    .activate = activate,
    .help = help,
    .inspect = inspect,
};
