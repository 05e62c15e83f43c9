// Queries about poker hands and betting; docs/games/poker.md lists them.
#include <inttypes.h>
#include <string.h>

#include "base/text_builder.h"
#include "base/text_file.h"
#include "card_words.h"
#include "rules/poker.h"

static bool reply_with_winners(query_t *query, const poker_rank_t *ranks, int count)
{
    poker_rank_t best = 0;
    for (int index = 0; index < count; index++) {
        best = ranks[index] > best ? ranks[index] : best;
    }
    text_builder_t answer = text_builder_over(query->answer, sizeof query->answer);
    text_builder_add(&answer, "%s", poker_category_name(poker_category(best)));
    for (int index = 0; index < count; index++) {
        if (ranks[index] == best) {
            text_builder_add(&answer, " %d", index);
        }
    }
    return true;
}

static bool answer_best(query_t *query)
{
    poker_rank_t ranks[POKER_MOST_SEATS];
    int hands = 0;
    for (bool has_more = true; has_more; hands++) {
        card_t cards[POKER_MOST_CARDS];
        int count = 0;
        if (hands == POKER_MOST_SEATS) {
            return refuse(query, "too many hands");
        }
        if (!take_card_group(query, POKER_HAND_SIZE, POKER_MOST_CARDS, cards, &count, &has_more) ||
            !require_distinct_cards(query, cards, count)) {
            return false;
        }
        ranks[hands] = poker_rank(card_set_from(cards, count));
    }
    return reply_with_winners(query, ranks, hands);
}

static bool answer_omaha_best(query_t *query)
{
    card_t cards[DECK_SIZE];
    int taken = 0;
    bool has_more = false;
    if (!take_card_group(query, POKER_BOARD_SIZE, POKER_BOARD_SIZE, cards, &taken, &has_more)) {
        return false;
    }
    poker_rank_t ranks[POKER_MOST_SEATS];
    int hands = 0;
    for (; has_more; hands++) {
        card_t *own = cards + taken;
        int count = 0;
        if (hands == POKER_MOST_SEATS) {
            return refuse(query, "too many hands");
        }
        if (!take_card_group(query, OMAHA_PRIVATE_CARDS, OMAHA_PRIVATE_CARDS, own, &count,
                             &has_more)) {
            return false;
        }
        taken += count;
        ranks[hands] = poker_rank_omaha(own, cards, POKER_BOARD_SIZE);
    }
    return (hands > 0 || refuse(query, "no hand")) && require_distinct_cards(query, cards, taken) &&
           reply_with_winners(query, ranks, hands);
}

static bool take_variant(query_t *query, poker_variant_t *variant)
{
    static const char *const words[POKER_VARIANT_COUNT] = {"nlhe", "plo", "stud", "draw"};
    const char *word = text_next_word(&query->words);
    for (int index = 0; word && index < POKER_VARIANT_COUNT; index++) {
        if (strcmp(word, words[index]) == 0) {
            *variant = index;
            return true;
        }
    }
    return refuse(query, "unknown game");
}

static bool take_chips(query_t *query, int64_t lowest, int64_t *chips)
{
    int number = 0;
    bool is_taken = take_number(query, (int)lowest, INT32_MAX, &number);
    *chips = number;
    return is_taken;
}

static bool take_stakes(query_t *query, poker_variant_t variant, poker_stakes_t *stakes)
{
    bool is_stud = variant == POKER_STUD;
    if (is_stud &&
        !(take_chips(query, 0, &stakes->ante) && take_chips(query, 1, &stakes->bring_in))) {
        return false;
    }
    if (!take_chips(query, 1, &stakes->small) || !take_chips(query, stakes->small, &stakes->big)) {
        return false;
    }
    return is_stud ? stakes->bring_in < stakes->small || refuse(query, "the bring-in is too large")
                   : take_chips(query, 0, &stakes->ante);
}

static bool take_deal(query_t *query, poker_hand_t *hand)
{
    poker_variant_t variant = POKER_HOLDEM;
    poker_stakes_t stakes = {0};
    int seats = 0;
    if (!take_variant(query, &variant) || !take_stakes(query, variant, &stakes) ||
        !take_number(query, POKER_FEWEST_SEATS, poker_design(variant)->most_seats, &seats)) {
        return false;
    }
    int64_t stacks[POKER_MOST_SEATS];
    for (int seat = 0; seat < seats; seat++) {
        if (!take_chips(query, 1, &stacks[seat])) {
            return false;
        }
    }
    const poker_design_t *design = poker_design(variant);
    int common = design->has_board       ? POKER_BOARD_SIZE
                 : variant == POKER_DRAW ? seats * POKER_HAND_SIZE
                                         : 0;
    int count = seats * design->last_cards + common;
    card_t deck[DECK_SIZE] = {0};
    for (int index = 0; index < count; index++) {
        if (!take_card(query, &deck[index])) {
            return false;
        }
    }
    if (!require_distinct_cards(query, deck, count)) {
        return false;
    }
    poker_begin(hand, variant, stakes, stacks, seats, deck);
    return true;
}

// "d" stands pat, and "d024" replaces the first, third and fifth cards.
static bool read_replacement(const char *places, poker_move_t *move)
{
    *move = (poker_move_t){POKER_REPLACE, 0};
    for (; *places; places++) {
        int place = *places - '0';
        if (place < 0 || place >= POKER_HAND_SIZE || (move->amount >> place & 1)) {
            return false;
        }
        move->amount |= 1 << place;
    }
    return true;
}

static bool read_move(const char *word, poker_move_t *move)
{
    switch (word[0]) {
    case 'r':
        move->action = POKER_RAISE;
        return text_to_integer(word + 1, &move->amount);
    case 'd':
        return read_replacement(word + 1, move);
    default:
        move->action = word[0] == 'f' ? POKER_FOLD : word[0] == 'c' ? POKER_CALL : POKER_BRING_IN;
        return strchr("fcb", word[0]) && word[1] == '\0';
    }
}

static bool reply_with_state(query_t *query, const poker_table_t *table)
{
    if (table->phase == POKER_REPLACING) {
        return reply(query, "draw %d", table->turn);
    }
    if (table->phase == POKER_BETTING) {
        poker_options_t options = poker_options(table);
        return reply(query, "turn %d %" PRId64 " %" PRId64 " %" PRId64, table->turn, options.call,
                     options.least, options.most);
    }
    text_builder_t answer = text_builder_over(query->answer, sizeof query->answer);
    for (int seat = 0; seat < table->seat_count; seat++) {
        text_builder_add(&answer, "%s%" PRId64, seat ? " " : "", table->seats[seat].stack);
    }
    return true;
}

static bool answer_hand(query_t *query)
{
    poker_hand_t hand;
    if (!take_deal(query, &hand)) {
        return false;
    }
    for (;;) {
        while (hand.table.phase == POKER_DEALER_DUE) {
            poker_advance(&hand);
        }
        const char *word = text_next_word(&query->words);
        poker_move_t move = {0};
        if (!word) {
            return reply_with_state(query, &hand.table);
        }
        if (!read_move(word, &move)) {
            return refuse(query, "unknown action");
        }
        poker_verdict_t verdict = poker_play(&hand, move);
        if (verdict != POKER_LEGAL) {
            return refuse(query, poker_verdict_name(verdict));
        }
    }
}

const query_kind_t poker_queries[] = {
    {"poker-best", answer_best},
    {"omaha-best", answer_omaha_best},
    {"poker-hand", answer_hand},
    {NULL, NULL},
};
