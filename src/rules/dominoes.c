// Kozyol: the deal, legal moves and the scoring of a finished deal.
#include "rules/dominoes.h"

#include <string.h>

enum { REDEAL_DOUBLES = 5, REDEAL_OF_ONE_NUMBER = 6 };
enum { DOUBLES = 0x8104225 };

static const uint8_t highs[DOMINO_TILES] = {0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4,
                                            4, 5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6};
static const domino_tiles_t suits[DOMINO_NUMBERS] = {0x020844b, 0x0410896, 0x0821138, 0x10423c0,
                                                     0x2087c00, 0x41f8000, 0xfe00000};

int domino_tile(int one, int other)
{
    int high = max_int(one, other);
    return high * (high + 1) / 2 + min_int(one, other);
}

int domino_high(int tile)
{
    return highs[tile];
}

int domino_low(int tile)
{
    return tile - domino_tile(0, highs[tile]);
}

bool domino_is_double(int tile)
{
    return domino_only(tile) & DOUBLES;
}

int domino_other(int tile, int number)
{
    return domino_low(tile) + domino_high(tile) - number;
}

domino_tiles_t domino_suit(int number)
{
    return suits[number];
}

// Adds the bits up in pairs, fours and bytes.
int domino_count(domino_tiles_t tiles)
{
    tiles -= tiles >> 1 & 0x55555555U;
    tiles = (tiles & 0x33333333U) + (tiles >> 2 & 0x33333333U);
    return (int)(((tiles + (tiles >> 4)) & 0x0f0f0f0fU) * 0x01010101U >> 24);
}

int domino_penalty(domino_tiles_t hand)
{
    if (hand == domino_only(domino_tile(0, 0))) {
        return DOMINO_LONE_BLANK;
    }
    int pips = 0;
    for (int number = 1; number < DOMINO_NUMBERS; number++) {
        domino_tiles_t showing = hand & suits[number];
        pips += number * (domino_count(showing) + domino_count(showing & DOUBLES));
    }
    return pips;
}

bool domino_needs_redeal(domino_tiles_t hand)
{
    for (int number = 0; number < DOMINO_NUMBERS; number++) {
        if (domino_count(hand & suits[number]) >= REDEAL_OF_ONE_NUMBER) {
            return true;
        }
    }
    return domino_count(hand & DOUBLES) >= REDEAL_DOUBLES;
}

// False if the hands do not stand.
static bool deal_hands(domino_tiles_t hands[DOMINO_SEATS], random_t *random)
{
    uint8_t tiles[DOMINO_TILES];
    for (int tile = 0; tile < DOMINO_TILES; tile++) {
        tiles[tile] = (uint8_t)tile;
    }
    random_shuffle(random, tiles, DOMINO_TILES);
    bool stands = true;
    for (int seat = 0; seat < DOMINO_SEATS; seat++) {
        hands[seat] = 0;
        for (int index = 0; index < DOMINO_HAND; index++) {
            hands[seat] |= domino_only(tiles[seat * DOMINO_HAND + index]);
        }
        stands = stands && !domino_needs_redeal(hands[seat]);
    }
    return stands;
}

int domino_deal(domino_match_t *match, random_t *random)
{
    int redeals = 0;
    while (!deal_hands(match->hands, random)) {
        redeals++;
    }
    domino_table_t *table = &match->table;
    table->deal_number++;
    table->chain_length = 0;
    table->ending = DOMINO_IN_PLAY;
    memset(table->held, DOMINO_HAND, sizeof table->held);
    memset(table->knocked_on, 0, sizeof table->knocked_on);
    for (int seat = 0; seat < DOMINO_SEATS && table->deal_number == 1; seat++) {
        if (match->hands[seat] & domino_only(domino_tile(1, 1))) {
            table->turn = seat;
        }
    }
    return redeals;
}

domino_view_t domino_view(const domino_match_t *match)
{
    return (domino_view_t){match->table, match->hands[match->table.turn]};
}

static domino_tiles_t fitting(const domino_table_t *table, int end)
{
    if (table->chain_length > 0) {
        return suits[table->ends[end]];
    }
    if (end != 0) {
        return 0;
    }
    return table->deal_number == 1 ? domino_only(domino_tile(1, 1)) : domino_only(DOMINO_TILES) - 1;
}

static domino_tiles_t playable(const domino_table_t *table)
{
    return fitting(table, 0) | fitting(table, 1);
}

static bool holds_two_doubles(const domino_table_t *table, domino_tiles_t hand)
{
    return table->chain_length > 0 && domino_count(hand & playable(table) & DOUBLES) == DOMINO_ENDS;
}

int domino_list_moves(const domino_table_t *table, domino_tiles_t hand,
                      domino_move_t moves[DOMINO_MOST_MOVES])
{
    int count = 0;
    if (holds_two_doubles(table, hand)) {
        moves[count++] = (domino_move_t){.kind = DOMINO_TWO_DOUBLES};
    }
    int end_count = table->ends[0] == table->ends[1] ? 1 : DOMINO_ENDS;
    for (int end = 0; end < end_count; end++) {
        domino_tiles_t tiles = hand & fitting(table, end);
        for (; tiles; tiles &= tiles - 1) {
            int lowest = domino_count(~tiles & (tiles - 1));
            moves[count++] = (domino_move_t){DOMINO_PLAY, lowest, end};
        }
    }
    if (count == 0) {
        moves[count++] = (domino_move_t){.kind = DOMINO_KNOCK};
    }
    return count;
}

domino_verdict_t domino_judge(const domino_table_t *table, domino_tiles_t hand, domino_move_t move)
{
    if (table->ending != DOMINO_IN_PLAY || table->deal_number == 0) {
        return DOMINO_DEAL_IS_OVER;
    }
    if (move.kind == DOMINO_KNOCK) {
        return hand & playable(table) ? DOMINO_MUST_PLAY : DOMINO_ACCEPTED;
    }
    if (move.kind == DOMINO_TWO_DOUBLES) {
        return holds_two_doubles(table, hand) ? DOMINO_ACCEPTED : DOMINO_NO_TWO_DOUBLES;
    }
    if (move.tile < 0 || move.tile >= DOMINO_TILES || !(hand & domino_only(move.tile))) {
        return DOMINO_NOT_HELD;
    }
    if (move.end < 0 || move.end >= DOMINO_ENDS) {
        return DOMINO_DOES_NOT_FIT;
    }
    if (fitting(table, move.end) & domino_only(move.tile)) {
        return DOMINO_ACCEPTED;
    }
    bool is_first_tile = table->chain_length == 0 && table->deal_number == 1;
    return is_first_tile ? DOMINO_MUST_OPEN_WITH_ONES : DOMINO_DOES_NOT_FIT;
}

static void lay(domino_match_t *match, int tile, int end)
{
    domino_table_t *table = &match->table;
    if (table->chain_length == 0) {
        table->ends[0] = table->ends[1] = domino_high(tile);
    }
    table->ends[end] = domino_other(tile, table->ends[end]);
    table->chain[table->chain_length++] = (domino_link_t){
        (uint8_t)tile, (uint8_t)end, (uint8_t)table->turn, (uint8_t)table->ends[end]};
    match->hands[table->turn] &= ~domino_only(tile);
    table->held[table->turn]--;
}

static void record(domino_table_t *table, domino_ending_t ending, int losing_pair, int pips)
{
    table->ending = ending;
    table->losing_pair = losing_pair;
    table->amount = pips + table->eggs;
    table->is_ignored = false;
    if (ending == DOMINO_EGGS) {
        table->eggs = table->amount;
        return;
    }
    table->eggs = 0;
    table->is_ignored =
        !table->is_one_deal && table->scores[losing_pair] == 0 && table->amount < DOMINO_THRESHOLD;
    table->scores[losing_pair] += table->is_ignored ? 0 : table->amount;
}

static int pair_penalty(const domino_match_t *match, int pair)
{
    return domino_penalty(match->hands[pair]) + domino_penalty(match->hands[pair + DOMINO_PAIRS]);
}

// Going out comes first: a last tile that also blocks the chain is no fish.
static void score_if_over(domino_match_t *match)
{
    domino_table_t *table = &match->table;
    const domino_tiles_t *hands = match->hands;
    if (!hands[table->turn]) {
        int others = (table->turn + 1) % DOMINO_PAIRS;
        record(table, DOMINO_WENT_OUT, others, pair_penalty(match, others));
    } else if (!((hands[0] | hands[1] | hands[2] | hands[3]) & playable(table))) {
        int even = pair_penalty(match, 0);
        int odd = pair_penalty(match, 1);
        if (even == odd) {
            record(table, DOMINO_EGGS, DOMINO_NOBODY, even + odd);
        } else {
            record(table, DOMINO_FISH, even > odd ? 0 : 1, even + odd);
        }
    }
}

domino_verdict_t domino_move(domino_match_t *match, domino_move_t move)
{
    domino_table_t *table = &match->table;
    domino_verdict_t verdict = domino_judge(table, match->hands[table->turn], move);
    if (verdict != DOMINO_ACCEPTED) {
        return verdict;
    }
    for (int end = 0; end < DOMINO_ENDS; end++) {
        int number = table->ends[end];
        if (move.kind == DOMINO_KNOCK) {
            table->knocked_on[table->turn] |= (uint8_t)(1 << number);
        } else if (move.kind == DOMINO_TWO_DOUBLES) {
            lay(match, domino_tile(number, number), end);
        } else if (end == move.end) {
            lay(match, move.tile, end);
        }
    }
    score_if_over(match);
    if (table->ending == DOMINO_IN_PLAY) {
        table->turn = (table->turn + 1) % DOMINO_SEATS;
    }
    return DOMINO_ACCEPTED;
}

bool domino_match_is_over(const domino_table_t *table)
{
    return table->ending != DOMINO_IN_PLAY &&
           (table->is_one_deal ||
            max_int(table->scores[0], table->scores[1]) >= DOMINO_LOSING_SCORE);
}

int64_t domino_payout(const domino_table_t *table, int pair, int64_t stake)
{
    if (!domino_match_is_over(table) || table->losing_pair == pair) {
        return 0;
    }
    return table->losing_pair == DOMINO_NOBODY ? stake : 2 * stake;
}
