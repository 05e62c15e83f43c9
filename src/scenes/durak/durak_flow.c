// The course of a game of Durak: the deal, the turns, the end of each bout and the result.
#include "scenes/durak/durak_table.h"

#include "scenes/journal/events.h"

enum { SHUFFLE_MS = 900, DRAW_GAP_MS = 120, LAST_LOOK_MS = 520, SWEEP_GAP_MS = 35 };

refusal_t durak_refusal(durak_verdict_t verdict)
{
    static const char *const KEYS[DURAK_VERDICT_COUNT] = {
        [DURAK_NOT_NOW] = "durak.no.not_now",
        [DURAK_NOT_HELD] = "durak.no.not_held",
        [DURAK_MIXED_RANKS] = "durak.no.mixed_ranks",
        [DURAK_RANK_NOT_ON_TABLE] = "durak.no.rank_not_on_table",
        [DURAK_TOO_MANY_ATTACKS] = "durak.no.too_many",
        [DURAK_MUST_LEAD] = "durak.no.must_lead",
        [DURAK_DOES_NOT_BEAT] = "durak.no.does_not_beat",
        [DURAK_NO_TRANSFERS] = "durak.no.transfers",
        [DURAK_FIRST_BOUT] = "durak.no.first_bout",
        [DURAK_ALREADY_BEATEN] = "durak.no.already_beaten",
        [DURAK_OTHER_RANK] = "durak.no.other_rank",
        [DURAK_TOO_FEW_TO_TRANSFER_TO] = "durak.no.too_few",
    };
    return KEYS[verdict];
}

static void rival_says(durak_table_t *durak, const char *name)
{
    opponents_say(&durak->opponents, RIVAL_CHAIR, table_text(&durak->table, name));
}

int64_t durak_begin(void *state, stage_t *stage)
{
    durak_table_t *durak = state;
    durak->game = durak_deal(durak->allows_transfer, durak->last_winner, stage->outcomes);
    durak->thoughts = random_stream(random_next(stage->outcomes), "durak");
    cards_gather(&durak->cards, durak_spot_place(durak, "stock", false));
    durak->is_dealt = false;
    durak->seen_hands[PLAYER] = durak->seen_hands[RIVAL] = durak->picked = 0;
    durak->seen_stock = DURAK_CARDS;
    durak->seen_discards = durak->page = 0;
    durak->drawer = PLAYER;
    mixer_play(stage->mixer, "card_shuffle");
    opponents_act(&durak->opponents, RIVAL_CHAIR, ACT_PLAY);
    return 0;
}

// Whoever is left with cards throws them on the table.
static void show_losers_cards(durak_table_t *durak)
{
    enum { WIDEST_STEP_MM = 44, LONGEST_ROW_MM = 700, TOSS_GAP_MS = 20 };
    durak_cards_t rest = durak->seen_hands[PLAYER] | durak->seen_hands[RIVAL];
    int count = durak_count(rest);
    int step_mm = min_int(WIDEST_STEP_MM, LONGEST_ROW_MM / max_int(count, 1));
    card_place_t first =
        card_place_in_row(durak_middle_place(durak), 1, -(count - 1) * step_mm / 2, 0);
    for (int index = 0; index < count; index++, rest &= rest - 1) {
        card_t card = durak_lowest(rest);
        if (durak->game.loser == RIVAL) {
            cards_put(&durak->cards, card, card, durak_spot_place(durak, "grip", false));
        }
        cards_set_look(&durak->cards, card, CARD_PLAIN);
        cards_toss(&durak->cards, card, card_place_in_row(first, index, step_mm, 0),
                   index * TOSS_GAP_MS);
    }
    durak->seen_hands[PLAYER] = durak->seen_hands[RIVAL] = 0;
}

static void finish_game(durak_table_t *durak)
{
    static const char *const HEADLINES[2][2] = {{"lost", "lost_epaulettes"},
                                                {"won", "won_epaulettes"}};
    const durak_t *game = &durak->game;
    table_t *table = &durak->table;
    bool is_draw = game->loser == DURAK_NOBODY;
    durak->last_winner = is_draw ? DURAK_NOBODY : 1 - game->loser;
    show_losers_cards(durak);
    if (!is_draw) {
        opponents_remark(&durak->opponents, RIVAL_CHAIR,
                         game->loser == RIVAL ? REMARK_LOSE : REMARK_WIN);
    }
    if (game->loser == RIVAL && game->epaulettes > 0) {
        journal_count(table->stage, "durak.epaulettes");
    }
    table_settle_bet(table, 0, durak_payout(game, PLAYER, table_bet(table, 0)));
    table_finish(
        table, table_text(table, is_draw ? "draw" : HEADLINES[game->loser][game->epaulettes > 0]));
}

static void turn_to_a_playable_page(durak_table_t *durak)
{
    durak_hand_t hand = durak_sorted_hand(durak);
    durak_cards_t playable = durak_playable(durak);
    for (int step = 0; step < hand.count; step++) {
        int index = (hand.first + step) % hand.count;
        if (playable & durak_card(hand.cards[index])) {
            durak->page = index / PAGE_CARDS;
            return;
        }
    }
}

static void pass_turn(durak_table_t *durak)
{
    const durak_t *game = &durak->game;
    if (game->is_over) {
        finish_game(durak);
        return;
    }
    bool is_players = durak_turn(game) == PLAYER;
    durak_bot_start(&durak->bot, durak_view(game), is_players ? GRADE_MIDDLING : durak->grade,
                    random_next(&durak->thoughts));
    durak->has_decided = false;
    bool is_forced = durak->bot.move_count == 1;
    if (is_forced && durak_bot_move(&durak->bot).kind == DURAK_FINISH) {
        table_go(&durak->table, STEP_LAST_LOOK);
    } else if (is_players) {
        table_await(&durak->table, STEP_PLAYER);
        turn_to_a_playable_page(durak);
    } else {
        durak->pause_ms =
            opponents_think(&durak->opponents, RIVAL_CHAIR, durak->bot.move_count <= 2);
        table_go(&durak->table, STEP_RIVAL);
    }
}

// ---- Cards on the move.

static void announce_leader(durak_table_t *durak)
{
    const durak_t *game = &durak->game;
    static const char *const KEYS[3][DURAK_PLAYERS] = {
        {"durak.lead.trump_yours", "durak.lead.trump_mine"},
        {"durak.lead.winner_yours", "durak.lead.winner_mine"},
        {"durak.lead.coin_yours", "durak.lead.coin_mine"}};
    int reason = game->lowest_trump != NO_CARD ? 0 : durak->last_winner != DURAK_NOBODY ? 1 : 2;
    phrase_t card = reason == 0 ? durak_card_in_words(durak, game->lowest_trump) : (phrase_t){{0}};
    phrase_t line = STRINGS_FORMAT(durak->table.stage->strings, KEYS[reason][game->attacker],
                                   TEXT_ARGUMENT("card", card.text));
    opponents_say(&durak->opponents, RIVAL_CHAIR, line.text);
}

static void give_card(durak_table_t *durak, int player, card_t card, int delay_ms)
{
    durak->seen_hands[player] |= durak_card(card);
    if (player == PLAYER) {
        cards_toss(&durak->cards, card, durak_hand_place(durak, card), delay_ms);
    } else {
        cards_muck(&durak->cards, card, durak_spot_place(durak, "grip", false), delay_ms);
    }
}

// The deal goes round; a refill serves one player, then the other. The trump lies there already.
static void draw_one(durak_table_t *durak)
{
    const durak_t *game = &durak->game;
    card_t card = game->stock[durak->seen_stock - 1];
    int player = (game->hands[RIVAL] & durak_card(card)) != 0;
    if (!durak->is_dealt) {
        player = durak->drawer;
        durak->drawer = 1 - player;
        card = game->stock[DURAK_CARDS - 1 - player * DURAK_HAND -
                           durak_count(durak->seen_hands[player])];
    }
    if (--durak->seen_stock > 0) {
        cards_put(&durak->cards, card, player == PLAYER ? card : NO_CARD,
                  card_place_on_stack(durak_spot_place(durak, "stock", false), durak->seen_stock));
    }
    give_card(durak, player, card, 0);
}

static void turn_up_trump(durak_table_t *durak)
{
    card_t trump = durak->game.stock[0];
    cards_put(&durak->cards, trump, trump,
              card_place_on_stack(durak_spot_place(durak, "stock", false), durak->seen_stock));
    cards_toss(&durak->cards, trump, durak_spot_place(durak, "trump", true), 0);
    durak->is_dealt = true;
    announce_leader(durak);
}

static void advance_drawing(durak_table_t *durak)
{
    if (durak->seen_stock > durak->game.stock_count) {
        if (durak->table.step_ms % DRAW_GAP_MS == TICK_MS) {
            draw_one(durak);
        }
    } else if (!durak->is_dealt) {
        turn_up_trump(durak);
    } else if (!cards_are_moving(&durak->cards)) {
        pass_turn(durak);
    }
}

static void sweep(durak_table_t *durak, durak_cards_t cards, int taker)
{
    for (int index = 0; cards; cards &= cards - 1, index++) {
        card_t card = durak_lowest(cards);
        if (taker != DURAK_NOBODY) {
            give_card(durak, taker, card, index * SWEEP_GAP_MS);
        } else {
            cards_muck(&durak->cards, card, durak_spot_place(durak, "discards", false),
                       index * SWEEP_GAP_MS);
        }
    }
}

static void lay_cards(durak_table_t *durak, int player, durak_move_t move)
{
    const durak_t *game = &durak->game;
    durak->seen_hands[player] &= ~move.cards;
    int delay_ms = player == RIVAL ? ACT_PLAY_MS / 2 : 0;
    int index =
        move.kind == DURAK_BEAT ? move.target : game->attack_count - durak_count(move.cards);
    for (durak_cards_t rest = move.cards; rest; rest &= rest - 1, index++) {
        card_t card = durak_lowest(rest);
        if (player == RIVAL) {
            cards_put(&durak->cards, card, card, durak_spot_place(durak, "grip", false));
        } else if (rest == move.cards) {
            durak->laid_card = card;
            durak->hand_left_ms = HAND_MS;
        }
        cards_toss(&durak->cards, card, durak_bout_place(durak, index, move.kind == DURAK_BEAT),
                   delay_ms);
        delay_ms += DRAW_GAP_MS;
    }
}

static void let_rival_react(durak_table_t *durak, int player, durak_move_t move, bool was_taking)
{
    opponents_t *opponents = &durak->opponents;
    if (player == PLAYER) {
        if (move.kind == DURAK_TRANSFER) {
            opponents_remark(opponents, RIVAL_CHAIR, REMARK_PRAISE);
        }
        return;
    }
    opponents_act(opponents, RIVAL_CHAIR, move.cards ? ACT_PLAY : ACT_WAIT);
    if (move.kind == DURAK_TAKE || move.kind == DURAK_TRANSFER) {
        rival_says(durak, move.kind == DURAK_TAKE ? "say.take" : "say.transfer");
    } else if (move.kind == DURAK_FINISH && !was_taking) {
        rival_says(durak, "say.done");
    } else if (move.kind == DURAK_ATTACK && was_taking) {
        rival_says(durak, "say.extra");
    } else if (move.kind == DURAK_ATTACK && durak->game.attack_count > 2) {
        opponents_remark(opponents, RIVAL_CHAIR, REMARK_ATTACK);
    }
}

refusal_t durak_make_move(durak_table_t *durak, durak_move_t move)
{
    durak_t before = durak->game;
    int player = durak_turn(&before);
    durak_verdict_t verdict = durak_play(&durak->game, move);
    if (verdict != DURAK_LEGAL) {
        return durak_refusal(verdict);
    }
    durak->picked = 0;
    if (move.kind == DURAK_FINISH) {
        sweep(durak, durak_on_table(&before), before.is_taking ? 1 - player : DURAK_NOBODY);
    } else if (move.kind != DURAK_TAKE) {
        lay_cards(durak, player, move);
    }
    if (durak->game.is_over) {
        table_t *table = &durak->table;
        table_set_leaving(table, durak_payout(&durak->game, PLAYER, table_bet(table, 0)));
    }
    let_rival_react(durak, player, move, before.is_taking);
    table_go(&durak->table, move.kind == DURAK_FINISH ? STEP_SWEEP : STEP_MOVE);
    return NULL;
}

void durak_advance(void *state, stage_t *stage)
{
    (void)stage;
    durak_table_t *durak = state;
    table_t *table = &durak->table;
    bool is_still = !cards_are_moving(&durak->cards);
    if (table->step == STEP_RIVAL || table->step == STEP_PLAYER) {
        durak->has_decided = durak_bot_think(&durak->bot);
    }
    if (table->step == STEP_DRAW) {
        advance_drawing(durak);
    } else if (table->step == STEP_SHUFFLE && table->step_ms >= SHUFFLE_MS && is_still) {
        table_go(table, STEP_DRAW);
    } else if (table->step == STEP_SWEEP && is_still) {
        durak->seen_discards = durak_count(durak->game.discards);
        table_go(table, STEP_DRAW);
    } else if (table->step == STEP_MOVE && is_still) {
        pass_turn(durak);
    } else if ((table->step == STEP_LAST_LOOK && table->step_ms >= LAST_LOOK_MS) ||
               (table->step == STEP_RIVAL && durak->has_decided &&
                table->step_ms >= durak->pause_ms)) {
        durak_make_move(durak, durak_bot_move(&durak->bot));
    }
}
