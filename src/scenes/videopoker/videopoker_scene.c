// A hand of video poker: the deal, the holds and the draw.
#include "scenes/videopoker/videopoker_scene.h"

#include "bots/videopoker_adviser.h"
#include "scenes/cabinet/dots.h"
#include "scenes/journal/events.h"
#include "scenes/videopoker/terminal.h"

#include <stdio.h>

enum { FIRST_CARD_MS = 260, CARD_GAP_MS = 120, COUNT_GAP_MS = 64, MOST_COUNTS = 40 };
enum { HUNDREDTHS = 100 };

static const char *const STEP_NAMES[] = {"deal", "hold", "draw"};
static const char *const HOLD_NAMES[VIDEOPOKER_CARDS] = {"hold_1", "hold_2", "hold_3", "hold_4",
                                                         "hold_5"};
static const char *const SOUNDS[] = {"tube_card", "tube_hold",    "tube_release",
                                     "tube_made", "tube_nothing", "tube_credit"};

const char *terminal_class_name(const table_t *table, videopoker_class_t made)
{
    return table_text(table, videopoker_prizes[made].name);
}

const char *terminal_card_name(int place)
{
    static const char *const NAMES[VIDEOPOKER_CARDS] = {"card_1", "card_2", "card_3", "card_4",
                                                        "card_5"};
    return NAMES[place];
}

static panel_t panel_of(const terminal_t *terminal)
{
    const table_t *table = &terminal->table;
    bool is_choosing = table->phase == TABLE_DECIDING;
    panel_t panel = {.count = 0};
    for (int place = 0; place < VIDEOPOKER_CARDS; place++) {
        lamp_t lamp = is_choosing ? LAMP_ON : LAMP_OFF;
        if (!terminal->has_result && videopoker_is_held(terminal->hold, place)) {
            lamp = LAMP_BRIGHT;
        }
        panel_add(&panel, (panel_button_t){HOLD_NAMES[place], (scan_code_t)(KEY_1 + place),
                                           TERMINAL_MOVE_HOLD, place, lamp});
    }
    panel_add_stake_steps(&panel, table);
    panel_add_most(&panel, table);
    panel_add(&panel, is_choosing ? (panel_button_t){"play", KEY_SPACE, TERMINAL_MOVE_DRAW,
                                                     terminal->hold, LAMP_BLINKING}
                                  : (panel_button_t){"play", KEY_SPACE, TABLE_MOVE_PLAY, 0,
                                                     panel_play_lamp(table)});
    return panel;
}

static void load(void *state, stage_t *stage, closeup_t *closeup)
{
    terminal_t *terminal = state;
    panel_t panel = panel_of(terminal);
    panel_load(&terminal->panel, &panel, closeup);
    terminal->tube = closeup_material(closeup, "tube");
    terminal->finger = (finger_t){.gesture = gesture_load(stage->assets, "press")};
    terminal->font = dots_load(stage->assets);
    terminal->cards = asset_animation_for_visit(stage->assets, "cabinets/cards.anm");
    terminal->glass = asset_animation_for_visit(stage->assets, "cabinets/tube_glass.anm");
    for (int index = 0; index < COUNT_OF(SOUNDS); index++) {
        mixer_load(stage->mixer, SOUNDS[index]);
    }
}

// Turns down the cards that are not held; `play` turns them up again one by one.
static void turn_down(terminal_t *terminal)
{
    int hidden_ms = FIRST_CARD_MS;
    for (int place = 0; place < VIDEOPOKER_CARDS; place++) {
        if (!videopoker_is_held(terminal->hold, place)) {
            terminal->hidden_ms[place] = hidden_ms;
            hidden_ms += CARD_GAP_MS;
        }
    }
    terminal->made = VIDEOPOKER_NOTHING;
}

static void clear_screen(void *state, stage_t *stage)
{
    (void)stage;
    terminal_t *terminal = state;
    terminal->hold = 0;
    terminal->has_result = false;
    terminal->won = terminal->counted = 0;
    turn_down(terminal);
}

static int64_t payout(const terminal_t *terminal)
{
    return videopoker_payout(terminal->deal.cards, table_bet(&terminal->table, 0));
}

static int64_t begin(void *state, stage_t *stage)
{
    terminal_t *terminal = state;
    clear_screen(terminal, stage);
    finger_press(&terminal->finger, &terminal->table, "play");
    terminal->deal = videopoker_deal(stage->outcomes);
    return payout(terminal);
}

// True once every card is face up.
static bool turn_up(terminal_t *terminal, mixer_t *mixer)
{
    bool is_done = true;
    for (int place = 0; place < VIDEOPOKER_CARDS; place++) {
        terminal->hidden_ms[place] = max_int(terminal->hidden_ms[place] - TICK_MS, 0);
        if (terminal->hidden_ms[place] == FLIP_MS / 2) {
            mixer_play(mixer, "tube_card");
        }
        is_done &= terminal->hidden_ms[place] == 0;
    }
    return is_done;
}

static void play(void *state, stage_t *stage)
{
    terminal_t *terminal = state;
    table_t *table = &terminal->table;
    if (table->step == TERMINAL_HOLD || !turn_up(terminal, stage->mixer)) {
        return;
    }
    terminal->made = videopoker_classify(terminal->deal.cards);
    if (table->step == TERMINAL_DEAL) {
        if (terminal->made != VIDEOPOKER_NOTHING) {
            mixer_play(stage->mixer, "tube_made");
        }
        table_await(table, TERMINAL_HOLD);
        return;
    }
    if (terminal->made == VIDEOPOKER_NOTHING) {
        mixer_play(stage->mixer, "tube_nothing");
    }
    terminal->has_result = true;
    terminal->won = payout(terminal);
    table_settle_bet(table, 0, terminal->won);
    table_finish(table, terminal_class_name(table, terminal->made));
}

// Counts a win up a stake at a time, or in larger steps if that would take long.
static void tick(void *state, stage_t *stage)
{
    terminal_t *terminal = state;
    finger_tick(&terminal->finger);
    terminal->counting_ms = (terminal->counting_ms + TICK_MS) % COUNT_GAP_MS;
    if (terminal->counted < terminal->won && terminal->counting_ms == 0) {
        int counts = min_int(videopoker_prizes[terminal->made].multiplier, MOST_COUNTS);
        terminal->counted += (terminal->won + counts - 1) / counts;
        terminal->counted = terminal->counted < terminal->won ? terminal->counted : terminal->won;
        mixer_play(stage->mixer, "tube_credit");
    }
}

static refusal_t submit(void *state, stage_t *stage, move_t move)
{
    terminal_t *terminal = state;
    table_t *table = &terminal->table;
    if (table->phase != TABLE_DECIDING) {
        return "videopoker.deal_first";
    }
    if (move.kind == TERMINAL_MOVE_DRAW) {
        finger_press(&terminal->finger, table, "play");
        terminal->hold = move.target & VIDEOPOKER_HOLD_ALL;
        videopoker_draw(&terminal->deal, terminal->hold);
        turn_down(terminal);
        table_set_leaving(table, payout(terminal));
        if (videopoker_classify(terminal->deal.cards) <= VIDEOPOKER_FULL_HOUSE) {
            journal_foresee(table->stage, "videopoker.full");
        }
        table_go(table, TERMINAL_DRAW);
        return NULL;
    }
    if (move.kind == TERMINAL_MOVE_HOLD) {
        finger_press(&terminal->finger, table, HOLD_NAMES[move.target]);
    }
    int before = terminal->hold;
    terminal->hold = move.kind == TERMINAL_MOVE_HOLD ? before ^ 1 << move.target : 0;
    mixer_play(stage->mixer, terminal->hold > before ? "tube_hold" : "tube_release");
    return NULL;
}

static advice_t advise(const void *state, const stage_t *stage, move_t *move)
{
    (void)stage;
    const terminal_t *terminal = state;
    if (terminal->table.phase == TABLE_DECIDING) {
        *move = (move_t){TERMINAL_MOVE_DRAW, videopoker_best_hold(terminal->deal.cards), 0};
    }
    return ADVICE_READY;
}

static phrase_t index_of(const table_t *table, card_t card)
{
    static const char *const KEYS[] = {"videopoker.index.jack", "videopoker.index.queen",
                                       "videopoker.index.king", "videopoker.index.ace"};
    const strings_t *strings = table->stage->strings;
    int rank = card_rank(card);
    return rank < RANK_JACK ? strings_number(strings, rank)
                            : strings_format(strings, KEYS[rank - RANK_JACK], NULL, 0);
}

static phrase_t held_cards(const terminal_t *terminal, int hold)
{
    static const char *const SUITS[SUIT_COUNT] = {"♣", "♦", "♥", "♠"};
    phrase_t list = {""};
    for (int place = 0; place < VIDEOPOKER_CARDS; place++) {
        if (videopoker_is_held(hold, place)) {
            card_t card = terminal->deal.cards[place];
            utf8_append(list.text, sizeof list.text, list.text[0] ? " " : "");
            utf8_append(list.text, sizeof list.text, index_of(&terminal->table, card).text);
            utf8_append(list.text, sizeof list.text, SUITS[card_suit(card)]);
        }
    }
    return list;
}

static phrase_t explain(const void *state, const stage_t *stage, move_t move)
{
    const terminal_t *terminal = state;
    if (move.kind != TERMINAL_MOVE_DRAW) {
        return (phrase_t){""};
    }
    videopoker_chances_t chances = videopoker_chances(terminal->deal.cards, move.target);
    int64_t parts = videopoker_value(&chances) * table_bet(&terminal->table, 0) * HUNDREDTHS;
    phrase_t value = strings_decimal(
        stage->strings, (parts + VIDEOPOKER_DRAW_PARTS / 2) / VIDEOPOKER_DRAW_PARTS, 2);
    phrase_t cards = held_cards(terminal, move.target);
    return STRINGS_FORMAT(stage->strings,
                          move.target ? "videopoker.advise_hold" : "videopoker.advise_none",
                          TEXT_ARGUMENT("cards", cards.text), TEXT_ARGUMENT("value", value.text));
}

static const char *leaving_warning(const void *state)
{
    const terminal_t *terminal = state;
    return terminal->table.step == TERMINAL_DRAW ? NULL : "videopoker.leaving";
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    (void)stage;
    const terminal_t *terminal = state;
    const table_t *table = &terminal->table;
    panel_t panel = panel_of(terminal);
    panel_list_controls(&panel, table, list);
    if (table->phase == TABLE_DECIDING) {
        for (int place = 0; place < VIDEOPOKER_CARDS; place++) {
            table_add_area(table, list, terminal_card_name(place), KEY_NONE, TERMINAL_MOVE_HOLD,
                           place)
                ->is_cell = true;
        }
        table_add_rect(table, list, "release", (rect_t){0}, TERMINAL_MOVE_RELEASE, 0)->key =
            KEY_BACKSPACE;
    }
}

static void dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    (void)stage;
    const terminal_t *terminal = state;
    panel_t panel = panel_of(terminal);
    panel_dress(&panel, &terminal->panel, &terminal->table, props);
    terminal_paint(terminal);
}

static void draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    (void)stage;
    const terminal_t *terminal = state;
    finger_draw(&terminal->finger, &terminal->table, canvas);
}

static void help(const void *state, const stage_t *stage, help_page_t *page)
{
    const table_t *table = &((const terminal_t *)state)->table;
    double whole = (double)VIDEOPOKER_DEALS * VIDEOPOKER_DRAW_PARTS;
    for (int made = 0; made < VIDEOPOKER_NOTHING; made++) {
        char prize[HELP_CELL_CAPACITY];
        snprintf(prize, sizeof prize, "×%d", videopoker_prizes[made].multiplier);
        help_add_row(page, terminal_class_name(table, (videopoker_class_t)made),
                     panel_chance(table, (double)videopoker_best_play.parts[made] / whole).text,
                     prize);
    }
    table_help_return(table, page, (double)videopoker_value(&videopoker_best_play) / whole);
    help_key_t *holds = help_add_key(page, KEY_1, table_text(table, "key.hold"));
    holds->keys[1] = KEY_1 + VIDEOPOKER_CARDS - 1;
    holds->is_range = true;
    help_add_key(page, KEY_BACKSPACE, table_text(table, "key.release"));
    help_add_key(page, KEY_M, strings_get(stage->strings, "cabinet.most"));
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const terminal_t *terminal = state;
    char hand[VIDEOPOKER_CARDS * CARD_NAME_SIZE] = "";
    for (int place = 0; place < VIDEOPOKER_CARDS; place++) {
        char name[CARD_NAME_SIZE];
        bool is_shown = terminal->hidden_ms[place] == 0;
        utf8_append(hand, sizeof hand,
                    card_name(is_shown ? terminal->deal.cards[place] : NO_CARD, name));
    }
    inspect_word(inspector, "videopoker.hand", hand);
    inspect_word(inspector, "videopoker.made", videopoker_prizes[terminal->made].name);
    inspect_number(inspector, "videopoker.hold", terminal->hold);
    inspect_state(inspector, "videopoker.hold", terminal->hold);
    inspect_state_bytes(inspector, "videopoker.cards", terminal->deal.cards, VIDEOPOKER_CARDS);
}

static double true_return(const void *state, int spot)
{
    (void)state;
    (void)spot;
    return (double)videopoker_value(&videopoker_best_play) / VIDEOPOKER_DEALS /
           VIDEOPOKER_DRAW_PARTS;
}

static const table_game_t VIDEOPOKER = {
    .id = "videopoker",
    .lowest = VIDEOPOKER_LOWEST_STAKE,
    .highest = VIDEOPOKER_HIGHEST_STAKE,
    .is_cabinet = true,
    .step_names = STEP_NAMES,
    .load = load,
    .enter = clear_screen,
    .begin = begin,
    .play = play,
    .tick = tick,
    .list_controls = list_controls,
    .submit = submit,
    .advise = advise,
    .explain = explain,
    .leaving_warning = leaving_warning,
    .dress = dress,
    .draw = draw,
    .true_return = true_return,
    .help = help,
    .inspect = inspect,
};

const scene_t videopoker_scene = TABLE_SCENE(terminal_t, &VIDEOPOKER);
