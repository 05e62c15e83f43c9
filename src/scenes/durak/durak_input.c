// The player's controls, and what a click on a card comes to.
#include "scenes/durak/durak_table.h"

#include <stdio.h>

enum { PAGER_WIDTH = 76, PAGER_HEIGHT = 34, PAGER_TOP = 440, PAGER_OFFSET = 266 };
enum { MOST_ANSWERS = DURAK_MOST_ATTACKS + 1 };

// The bar's middle belongs to the cards, so further buttons stand over the red one.
static const rect_t TRANSFER_BUTTON = {786, 440, 168, 38};
static const rect_t UNPICK_BUTTON = {6, 440, 166, 38};

// A control carries only a kind and a target, so a move without cards is made with those picked.
move_t durak_pack_move(durak_move_t move)
{
    return (move_t){MOVE_RULE, (int)move.kind * DURAK_MOST_ATTACKS + move.target,
                    (int64_t)move.cards};
}

durak_move_t durak_unpack_move(move_t move)
{
    return (durak_move_t){(durak_move_kind_t)(move.target / DURAK_MOST_ATTACKS),
                          (durak_cards_t)move.amount, move.target % DURAK_MOST_ATTACKS};
}

bool durak_is_players_turn(const durak_table_t *durak)
{
    return durak->table.phase == TABLE_DECIDING && durak->table.step == STEP_PLAYER;
}

// All that the player can do with one card.
static int list_uses(const durak_t *game, card_t card, durak_move_t uses[MOST_ANSWERS])
{
    int count = 0;
    for (int target = 0; target <= game->attack_count; target++) {
        durak_move_t use = {DURAK_BEAT, durak_card(card), target};
        if (target == game->attack_count) {
            use = (durak_move_t){game->attacker == PLAYER ? DURAK_ATTACK : DURAK_TRANSFER,
                                 durak_card(card), 0};
        }
        if (durak_check(game, use) == DURAK_LEGAL) {
            uses[count++] = use;
        }
    }
    return count;
}

durak_cards_t durak_playable(const durak_table_t *durak)
{
    durak_cards_t playable = 0;
    durak_cards_t rest = durak_is_players_turn(durak) ? durak->game.hands[PLAYER] : 0;
    for (; rest; rest &= rest - 1) {
        durak_move_t uses[MOST_ANSWERS];
        card_t card = durak_lowest(rest);
        playable |= list_uses(&durak->game, card, uses) > 0 ? durak_card(card) : 0;
    }
    return playable;
}

static refusal_t why_unplayable(const durak_t *game, card_t card)
{
    durak_move_t move = {DURAK_ATTACK, durak_card(card), 0};
    if (game->attacker == RIVAL) {
        bool means_transfer =
            game->allows_transfer && move.cards & durak_same_rank(game->attacks[0]);
        move.kind = means_transfer ? DURAK_TRANSFER : DURAK_BEAT;
        move.target = durak_first_unbeaten(game);
    }
    return durak_refusal(durak_check(game, move));
}

// A card with others of its rank is only raised at first, so that they can go together.
static refusal_t pick_lead(durak_table_t *durak, card_t card)
{
    const durak_t *game = &durak->game;
    durak_cards_t rank = game->hands[PLAYER] & durak_same_rank(card);
    if (durak->picked & durak_card(card)) {
        return durak_make_move(durak, (durak_move_t){DURAK_ATTACK, durak->picked, 0});
    }
    durak_move_t lead = {DURAK_ATTACK, (durak->picked & rank) | durak_card(card), 0};
    if (lead.cards == rank || durak_count(lead.cards) == game->attack_limit) {
        return durak_make_move(durak, lead);
    }
    durak->picked = lead.cards;
    return NULL;
}

static refusal_t pick(durak_table_t *durak, card_t card)
{
    const durak_t *game = &durak->game;
    durak_move_t uses[MOST_ANSWERS];
    int count = list_uses(game, card, uses);
    if (count == 0) {
        return why_unplayable(game, card);
    }
    if (game->attack_count == 0) {
        return pick_lead(durak, card);
    }
    if (count == 1) {
        return durak_make_move(durak, uses[0]);
    }
    durak->picked = durak->picked == durak_card(card) ? 0 : durak_card(card);
    return NULL;
}

refusal_t durak_submit_in_play(durak_table_t *durak, move_t move)
{
    if (move.kind == MOVE_PAGE) {
        int pages = durak_sorted_hand(durak).page_count;
        durak->page = (durak->page + pages + (move.target < 0 ? -1 : 1)) % pages;
        mixer_play(durak->table.stage->mixer, "card_slide");
        return NULL;
    }
    if (!durak_is_players_turn(durak)) {
        return durak_refusal(DURAK_NOT_NOW);
    }
    if (move.kind == MOVE_UNPICK) {
        durak->picked = 0;
        return NULL;
    }
    if (move.kind == MOVE_PICK) {
        return pick(durak, (card_t)clamp_int(move.target, 0, DECK_SIZE - 1));
    }
    durak_move_t made = durak_unpack_move(move);
    bool needs_cards = made.kind != DURAK_TAKE && made.kind != DURAK_FINISH;
    made.cards = !needs_cards ? 0 : made.cards ? made.cards : durak->picked;
    return durak_make_move(durak, made);
}

static control_t *add_rule_button(const durak_table_t *durak, control_list_t *list,
                                  const char *name, scan_code_t key, durak_move_t move)
{
    return table_add_button(&durak->table, list, name, key, MOVE_RULE,
                            durak_pack_move(move).target);
}

static void list_answers(const durak_table_t *durak, control_list_t *list)
{
    durak_move_t uses[MOST_ANSWERS];
    int count = list_uses(&durak->game, durak_lowest(durak->picked), uses);
    for (int index = 0; index < count; index++) {
        if (uses[index].kind == DURAK_TRANSFER) {
            add_rule_button(durak, list, "transfer", KEY_T, uses[index])->rect = TRANSFER_BUTTON;
            continue;
        }
        char name[TABLE_NAME_CAPACITY];
        snprintf(name, sizeof name, "attack%d", uses[index].target + 1);
        rect_t rect = cards_rect(&durak->cards, durak_bout_place(durak, uses[index].target, false));
        table_add_rect(&durak->table, list, name, rect, MOVE_RULE,
                       durak_pack_move(uses[index]).target)
            ->key = (scan_code_t)(KEY_Z + index);
    }
    add_rule_button(durak, list, "beat", KEY_SPACE, uses[0]);
}

static void list_buttons(const durak_table_t *durak, control_list_t *list)
{
    const durak_t *game = &durak->game;
    if (durak->picked) {
        table_add_button(&durak->table, list, "unpick", KEY_BACKSPACE, MOVE_UNPICK, 0)->rect =
            UNPICK_BUTTON;
    }
    if (game->attacker == RIVAL && durak->picked) {
        list_answers(durak, list);
    } else if (game->attacker == RIVAL) {
        add_rule_button(durak, list, "pick_up", KEY_SPACE, (durak_move_t){.kind = DURAK_TAKE});
    } else if (game->attack_count > 0) {
        add_rule_button(durak, list, game->is_taking ? "enough" : "done", KEY_SPACE,
                        (durak_move_t){.kind = DURAK_FINISH});
    } else {
        add_rule_button(durak, list, "lead", KEY_SPACE, (durak_move_t){.kind = DURAK_ATTACK})
            ->refusal = durak->picked ? NULL : durak_refusal(DURAK_MUST_LEAD);
    }
}

// It counts the cards that lie that way, and is lit if any of them can be played.
static void add_pager(const durak_table_t *durak, control_list_t *list, int way,
                      const card_t *cards, int beyond)
{
    const char *name = way < 0 ? "earlier" : "later";
    control_t *button =
        table_add_button(&durak->table, list, name, way < 0 ? KEY_LEFT : KEY_RIGHT, MOVE_PAGE, way);
    button->rect = (rect_t){SCREEN_WIDTH / 2 + way * PAGER_OFFSET - PAGER_WIDTH / 2, PAGER_TOP,
                            PAGER_WIDTH, PAGER_HEIGHT};
    snprintf(button->label, sizeof button->label, "+%d", beyond);
    button->refusal = durak_is_players_turn(durak) ? NULL : "table.busy";
    durak_cards_t playable = durak_playable(durak);
    for (int index = 0; index < beyond; index++) {
        button->selected |= (playable & durak_card(cards[index])) != 0;
    }
}

static void list_hand(const durak_table_t *durak, control_list_t *list)
{
    durak_hand_t hand = durak_sorted_hand(durak);
    for (int index = 0; index < hand.shown && durak_is_players_turn(durak); index++) {
        char name[TABLE_NAME_CAPACITY];
        snprintf(name, sizeof name, "card%d", index + 1);
        rect_t rect = card_fan_rect(hand.fan, index);
        table_add_rect(&durak->table, list, name, rect, MOVE_PICK, hand.cards[hand.first + index])
            ->key = (scan_code_t)(KEY_1 + index);
    }
    if (hand.first > 0) {
        add_pager(durak, list, -1, hand.cards, hand.first);
    }
    int next = hand.first + hand.shown;
    if (next < hand.count) {
        add_pager(durak, list, 1, &hand.cards[next], hand.count - next);
    }
}

move_t durak_first_step(const void *state, move_t move)
{
    const durak_table_t *durak = state;
    durak_cards_t unpicked =
        move.kind == MOVE_RULE ? durak_unpack_move(move).cards & ~durak->picked : 0;
    return unpicked ? (move_t){.kind = MOVE_PICK, .target = durak_lowest(unpicked)} : move;
}

void durak_list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    (void)stage;
    const durak_table_t *durak = state;
    const table_t *table = &durak->table;
    if (table->phase == TABLE_BETTING || table->phase == TABLE_PAYING) {
        control_t *mode = table_add_button(table, list, "mode", KEY_M, MOVE_MODE, 0);
        utf8_copy(mode->label, sizeof mode->label,
                  table_text(table, durak->allows_transfer ? "perevodnoy" : "podkidnoy"));
        opponents_add_grade_button(&durak->opponents, list, durak->grade, MOVE_COMPANY);
        return;
    }
    list_hand(durak, list);
    if (durak_is_players_turn(durak)) {
        list_buttons(durak, list);
    }
}
