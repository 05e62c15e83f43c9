// What the Durak table says in words: its labels, the adviser's suggestion and the help.
#include "scenes/durak/durak_table.h"

#include "ui/pad_hints.h"

#include <stdio.h>

enum { PROMPT_X = 870, PROMPT_Y = 466, CHOICE_PROMPT_Y = 424, FAN_KEY_ROW = 514 };

static const char *numbered_text(const durak_table_t *durak, const char *kind, int number)
{
    char name[TABLE_NAME_CAPACITY];
    snprintf(name, sizeof name, "%s.%d", kind, number);
    return table_text(&durak->table, name);
}

phrase_t durak_card_in_words(const durak_table_t *durak, card_t card)
{
    return STRINGS_FORMAT(durak->table.stage->strings, "durak.card",
                          TEXT_ARGUMENT("rank", numbered_text(durak, "rank", card_rank(card))),
                          TEXT_ARGUMENT("suit", numbered_text(durak, "of", card_suit(card))));
}

static const char *prompt_name(const durak_table_t *durak)
{
    const durak_t *game = &durak->game;
    if (game->attacker == RIVAL) {
        return durak->picked ? "turn.choose" : durak_playable(durak) ? "turn.defend" : "turn.stuck";
    }
    if (game->attack_count == 0) {
        return durak->picked ? "turn.more" : "turn.lead";
    }
    return game->is_taking ? "turn.extra" : "turn.add";
}

static void draw_stock_labels(const durak_table_t *durak, canvas_t *canvas)
{
    enum { LINE = 24 };
    const table_t *table = &durak->table;
    const strings_t *strings = table->stage->strings;
    screen_point_t at =
        closeup_project(table->closeup, closeup_spot(table->closeup, "stock.label")->centre);
    phrase_t trumps =
        STRINGS_FORMAT(strings, "durak.trumps",
                       TEXT_ARGUMENT("suit", numbered_text(durak, "suit", (int)durak->game.trump)));
    phrase_t stock = STRINGS_FORMAT(
        strings, durak->seen_stock ? "durak.stock" : "durak.no_stock",
        NUMBER_ARGUMENT("count", durak->seen_stock),
        TEXT_ARGUMENT("rank", numbered_text(durak, "rank", card_rank(durak->game.stock[0]))));
    table_label_at(table, canvas, at.x, at.y - LINE, INK_BRASS, trumps.text);
    table_label_at(table, canvas, at.x, at.y, INK_TEXT, stock.text);
}

static void draw_card_keys(const durak_table_t *durak, canvas_t *canvas)
{
    durak_hand_t hand = durak_sorted_hand(durak);
    durak_cards_t playable = durak_playable(durak);
    for (int index = 0; index < hand.shown; index++) {
        if (playable & durak_card(hand.cards[hand.first + index])) {
            card_fan_draw_key(durak->table.stage->ui, canvas, hand.fan, index, FAN_KEY_ROW);
        }
    }
}

// The keys that choose among several attacks that a raised card beats.
static void draw_target_keys(const durak_table_t *durak, canvas_t *canvas)
{
    const durak_t *game = &durak->game;
    const ui_t *ui = durak->table.stage->ui;
    scan_code_t key = KEY_Z;
    for (int index = 0; !ui_shows_pad(ui) && index < game->attack_count; index++) {
        if (durak_check(game, (durak_move_t){DURAK_BEAT, durak->picked, index}) == DURAK_LEGAL) {
            rect_t card = cards_rect(&durak->cards, durak_bout_place(durak, index, false));
            ui_keycap(ui, canvas, card.x + (card.width - ui_keycap_width(ui, key)) / 2, card.y - 14,
                      key);
            key++;
        }
    }
}

void durak_draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const durak_table_t *durak = state;
    const table_t *table = &durak->table;
    bool is_on = durak->is_dealt && table_is_in_round(table);
    phrase_t held = STRINGS_FORMAT(stage->strings, "durak.holds",
                                   NUMBER_ARGUMENT("count", durak_count(durak->seen_hands[RIVAL])));
    opponents_draw_plate(&durak->opponents, canvas, RIVAL_CHAIR,
                         (nameplate_t){.detail = is_on ? held.text : NULL,
                                       .is_lit = is_on && table->step == STEP_RIVAL});
    if (is_on) {
        draw_stock_labels(durak, canvas);
    }
    if (durak_is_players_turn(durak)) {
        bool is_choosing = durak->picked && durak->game.attacker == RIVAL;
        table_label_at(table, canvas, PROMPT_X, is_choosing ? CHOICE_PROMPT_Y : PROMPT_Y, INK_WIN,
                       table_text(table, prompt_name(durak)));
        draw_card_keys(durak, canvas);
        draw_target_keys(durak, canvas);
    }
    durak_draw_hand(durak, canvas);
}

phrase_t durak_explain(const void *state, const stage_t *stage, move_t move)
{
    static const char *const KEYS[] = {[DURAK_ATTACK] = "durak.advise.attack",
                                       [DURAK_BEAT] = "durak.advise.beat",
                                       [DURAK_TRANSFER] = "durak.advise.transfer",
                                       [DURAK_TAKE] = "durak.advise.take",
                                       [DURAK_FINISH] = "durak.advise.finish"};
    const durak_table_t *durak = state;
    if (move.kind != MOVE_RULE) {
        return (phrase_t){{0}};
    }
    durak_move_t advised = durak_unpack_move(move);
    phrase_t card =
        advised.cards ? durak_card_in_words(durak, durak_lowest(advised.cards)) : (phrase_t){{0}};
    int count = durak_count(advised.cards);
    return STRINGS_FORMAT(stage->strings, count > 1 ? "durak.advise.several" : KEYS[advised.kind],
                          TEXT_ARGUMENT("card", card.text), NUMBER_ARGUMENT("others", count - 1));
}

void durak_help(const void *state, const stage_t *stage, help_page_t *page)
{
    static const char *const ROWS[] = {"row.win", "row.draw", "row.loss"};
    static const int LOSERS[] = {RIVAL, DURAK_NOBODY, PLAYER};
    const durak_table_t *durak = state;
    const table_t *table = &durak->table;
    opponents_help_grades(&durak->opponents, page);
    for (int row = 0; row < COUNT_OF(ROWS); row++) {
        durak_t ending = {.is_over = true, .loser = LOSERS[row]};
        phrase_t prize = STRINGS_FORMAT(stage->strings, "durak.times",
                                        NUMBER_ARGUMENT("count", durak_payout(&ending, PLAYER, 1)));
        help_add_row(page, table_text(table, ROWS[row]), "", prize.text);
    }
    help_set_return(page, table_text(table, "return"));
    help_key_t *digits = help_add_key(page, KEY_1, table_text(table, "key.card"));
    digits->keys[1] = (scan_code_t)(KEY_1 + PAGE_CARDS - 1);
    digits->is_range = true;
    help_add_key(page, KEY_LEFT, table_text(table, "key.page"))->keys[1] = KEY_RIGHT;
    help_add_key(page, KEY_T, table_text(table, "transfer"));
    help_add_key(page, KEY_M, table_text(table, "key.mode"));
    help_add_key(page, KEY_G, table_text(table, "key.company"));
}
