// The deal, the moves and the end of a bout.
#include "rules/durak.h"

static void draw_up(durak_t *game, int player)
{
    for (int held = durak_count(game->hands[player]); held < DURAK_HAND && game->stock_count > 0;
         held++) {
        durak_cards_t card = durak_card(game->stock[--game->stock_count]);
        game->hands[player] |= card;
        game->shown[player] |= game->stock_count == 0 ? card : 0;
    }
}

static void begin_bout(durak_t *game)
{
    int most = game->bouts_done == 0 ? DURAK_FIRST_BOUT_ATTACKS : DURAK_MOST_ATTACKS;
    game->attack_count = 0;
    game->attack_limit = min_int(most, durak_count(game->hands[1 - game->attacker]));
    game->is_taking = false;
}

static int choose_leader(durak_t *game, random_t *random)
{
    durak_cards_t trumps = (game->hands[0] | game->hands[1]) & durak_suit(game->trump);
    if (!trumps) {
        return random_below(random, DURAK_PLAYERS);
    }
    game->lowest_trump = durak_lowest(trumps);
    int holder = (game->hands[1] & durak_card(game->lowest_trump)) != 0;
    game->shown[holder] = durak_card(game->lowest_trump);
    return holder;
}

durak_t durak_deal(bool allows_transfer, int leader, random_t *random)
{
    durak_t game = {.allows_transfer = allows_transfer,
                    .stock_count = DURAK_CARDS,
                    .lowest_trump = NO_CARD,
                    .loser = DURAK_NOBODY};
    for (int index = 0; index < DURAK_CARDS; index++) {
        game.stock[index] = (card_t)(card_of(DURAK_LOWEST_RANK, SUIT_CLUBS) + index);
    }
    random_shuffle(random, game.stock, DURAK_CARDS);
    game.trump = card_suit(game.stock[0]);
    draw_up(&game, 0);
    draw_up(&game, 1);
    game.attacker = leader == DURAK_NOBODY ? choose_leader(&game, random) : leader;
    begin_bout(&game);
    return game;
}

int durak_first_unbeaten(const durak_t *game)
{
    int index = 0;
    while (index < game->attack_count && game->defences[index] != NO_CARD) {
        index++;
    }
    return index;
}

int durak_turn(const durak_t *game)
{
    bool must_answer = !game->is_taking && durak_first_unbeaten(game) < game->attack_count;
    return must_answer ? 1 - game->attacker : game->attacker;
}

durak_cards_t durak_beaters(suit_t trump, card_t attack)
{
    durak_cards_t higher = durak_suit(card_suit(attack)) & ~(durak_card(attack) * 2 - 1);
    return card_suit(attack) == trump ? higher : higher | durak_suit(trump);
}

bool durak_beats(suit_t trump, card_t attack, card_t defence)
{
    return (durak_beaters(trump, attack) & durak_card(defence)) != 0;
}

durak_cards_t durak_on_table(const durak_t *game)
{
    durak_cards_t cards = 0;
    for (int index = 0; index < game->attack_count; index++) {
        cards |= durak_card(game->attacks[index]);
        cards |= game->defences[index] == NO_CARD ? 0 : durak_card(game->defences[index]);
    }
    return cards;
}

durak_cards_t durak_matching(const durak_t *game)
{
    // Gathers each rank's four bits into its lowest, then spreads that over all four.
    durak_cards_t cards = durak_on_table(game);
    cards |= cards >> 1;
    cards |= cards >> 2;
    return (cards & durak_suit(SUIT_CLUBS)) * 0xf;
}

static durak_verdict_t check_attack(const durak_t *game, durak_cards_t cards)
{
    if (game->attack_count == 0 && cards & ~durak_same_rank(durak_lowest(cards))) {
        return DURAK_MIXED_RANKS;
    }
    if (game->attack_count > 0 && cards & ~durak_matching(game)) {
        return DURAK_RANK_NOT_ON_TABLE;
    }
    return game->attack_count + durak_count(cards) > game->attack_limit ? DURAK_TOO_MANY_ATTACKS
                                                                        : DURAK_LEGAL;
}

static durak_verdict_t check_beat(const durak_t *game, durak_move_t move)
{
    if (move.target < 0 || move.target >= game->attack_count ||
        game->defences[move.target] != NO_CARD) {
        return DURAK_NOT_NOW;
    }
    return durak_beaters(game->trump, game->attacks[move.target]) & move.cards
               ? DURAK_LEGAL
               : DURAK_DOES_NOT_BEAT;
}

static durak_verdict_t check_transfer(const durak_t *game, durak_cards_t card)
{
    if (!game->allows_transfer) {
        return DURAK_NO_TRANSFERS;
    }
    if (game->bouts_done == 0) {
        return DURAK_FIRST_BOUT;
    }
    if (durak_count(durak_on_table(game)) > game->attack_count) {
        return DURAK_ALREADY_BEATEN;
    }
    if (!(card & durak_same_rank(game->attacks[0]))) {
        return DURAK_OTHER_RANK;
    }
    return durak_count(game->hands[game->attacker]) > game->attack_count
               ? DURAK_LEGAL
               : DURAK_TOO_FEW_TO_TRANSFER_TO;
}

durak_verdict_t durak_check(const durak_t *game, durak_move_t move)
{
    int player = durak_turn(game);
    bool is_attackers_kind = move.kind == DURAK_ATTACK || move.kind == DURAK_FINISH;
    if (game->is_over || (unsigned)move.kind > DURAK_FINISH ||
        is_attackers_kind != (player == game->attacker)) {
        return DURAK_NOT_NOW;
    }
    if (move.kind == DURAK_TAKE || move.kind == DURAK_FINISH) {
        return game->attack_count > 0 ? DURAK_LEGAL : DURAK_MUST_LEAD;
    }
    if (!move.cards || move.cards & ~game->hands[player]) {
        return DURAK_NOT_HELD;
    }
    if (move.kind == DURAK_ATTACK) {
        return check_attack(game, move.cards);
    }
    if (move.cards & (move.cards - 1)) {
        return DURAK_NOT_NOW;
    }
    return move.kind == DURAK_BEAT ? check_beat(game, move) : check_transfer(game, move.cards);
}

static void lay_attacks(durak_t *game, durak_cards_t cards)
{
    for (; cards; cards &= cards - 1) {
        game->defences[game->attack_count] = NO_CARD;
        game->attacks[game->attack_count++] = durak_lowest(cards);
    }
}

// The sixes at the end of an attack that was taken.
static int count_epaulettes(const durak_t *game)
{
    int count = 0;
    for (int index = game->attack_count - 1; index >= 0; index--) {
        if (card_rank(game->attacks[index]) != DURAK_LOWEST_RANK ||
            game->defences[index] != NO_CARD) {
            break;
        }
        count++;
    }
    return count;
}

static void end_bout(durak_t *game)
{
    int attacker = game->attacker;
    int defender = 1 - attacker;
    durak_cards_t cards = durak_on_table(game);
    if (game->is_taking) {
        game->hands[defender] |= cards;
        game->shown[defender] |= cards;
    } else {
        game->discards |= cards;
        game->attacker = defender;
    }
    draw_up(game, attacker);
    draw_up(game, defender);
    game->bouts_done++;
    if (!game->hands[0] || !game->hands[1]) {
        game->is_over = true;
        game->loser = game->hands[0] ? 0 : game->hands[1] ? 1 : DURAK_NOBODY;
        game->epaulettes = count_epaulettes(game);
    }
    begin_bout(game);
}

durak_verdict_t durak_play(durak_t *game, durak_move_t move)
{
    durak_verdict_t verdict = durak_check(game, move);
    if (verdict != DURAK_LEGAL) {
        return verdict;
    }
    int player = durak_turn(game);
    if (move.kind == DURAK_TAKE) {
        game->is_taking = true;
        return verdict;
    }
    if (move.kind == DURAK_FINISH) {
        end_bout(game);
        return verdict;
    }
    game->hands[player] &= ~move.cards;
    game->shown[player] &= ~move.cards;
    if (move.kind == DURAK_BEAT) {
        game->defences[move.target] = durak_lowest(move.cards);
        return verdict;
    }
    lay_attacks(game, move.cards);
    if (move.kind == DURAK_TRANSFER) {
        game->attacker = player;
        game->attack_limit = min_int(DURAK_MOST_ATTACKS, durak_count(game->hands[1 - player]));
    }
    return verdict;
}

// Each card alone; then each rank's cards together, with and without its trump.
static int list_leads(const durak_t *game, durak_move_t *moves)
{
    int count = 0;
    durak_cards_t hand = game->hands[game->attacker];
    for (durak_cards_t rest = hand; rest; rest &= rest - 1) {
        moves[count++] = (durak_move_t){DURAK_ATTACK, durak_card(durak_lowest(rest)), 0};
    }
    for (durak_cards_t rest = hand; rest; rest &= ~durak_same_rank(durak_lowest(rest))) {
        durak_cards_t all = hand & durak_same_rank(durak_lowest(rest));
        durak_cards_t plain = all & ~durak_suit(game->trump);
        const durak_cards_t groups[2] = {plain, all == plain ? 0 : all};
        for (int group = 0; group < 2; group++) {
            int size = durak_count(groups[group]);
            if (size > 1 && size <= game->attack_limit) {
                moves[count++] = (durak_move_t){DURAK_ATTACK, groups[group], 0};
            }
        }
    }
    return count;
}

static int list_singly(const durak_t *game, durak_move_t pattern, durak_cards_t cards,
                       durak_move_t *moves)
{
    int count = 0;
    for (; cards; cards &= cards - 1) {
        pattern.cards = durak_card(durak_lowest(cards));
        moves[count] = pattern;
        count += durak_check(game, pattern) == DURAK_LEGAL;
    }
    return count;
}

int durak_list_moves(const durak_t *game, durak_move_t moves[DURAK_MOST_MOVES])
{
    if (game->is_over || game->attack_count == 0) {
        return game->is_over ? 0 : list_leads(game, moves);
    }
    int player = durak_turn(game);
    durak_cards_t hand = game->hands[player];
    int count = 0;
    if (player == game->attacker) {
        count = list_singly(game, (durak_move_t){.kind = DURAK_ATTACK}, hand & durak_matching(game),
                            moves);
        moves[count++] = (durak_move_t){.kind = DURAK_FINISH};
        return count;
    }
    int target = durak_first_unbeaten(game);
    count = list_singly(game, (durak_move_t){.kind = DURAK_BEAT, .target = target},
                        hand & durak_beaters(game->trump, game->attacks[target]), moves);
    count += list_singly(game, (durak_move_t){.kind = DURAK_TRANSFER},
                         hand & durak_same_rank(game->attacks[0]), moves + count);
    moves[count++] = (durak_move_t){.kind = DURAK_TAKE};
    return count;
}

int64_t durak_payout(const durak_t *game, int player, int64_t stake)
{
    if (!game->is_over || game->loser == player) {
        return 0;
    }
    return game->loser == DURAK_NOBODY ? stake : 2 * stake;
}
