// A points count for starting hands, and ranges that follow the usual charts.
#include "bots/poker_openings.h"

enum { PAIR_POINTS = 34, SUITED_POINTS = 5, ACE_POINTS = 5, CONNECTED_POINTS = 4 };
enum { PAIR_WAYS = 6, SUITED_WAYS = 4, OFFSUIT_WAYS = 12, ALL_WAYS = 1326 };
enum { CHART_BIG_BLINDS = 10, ALL_HANDS = 1000 };

static int points(int high, int low, bool is_suited)
{
    if (high == low) {
        return PAIR_POINTS + 2 * high + high / 2;
    }
    return 2 * high + low + (is_suited ? SUITED_POINTS : 0) + (high == RANK_ACE ? ACE_POINTS : 0) +
           max_int(CONNECTED_POINTS - (high - low), 0);
}

int opening_standing(const card_t cards[2])
{
    int first = card_rank(cards[0]);
    int second = card_rank(cards[1]);
    int own = points(max_int(first, second), min_int(first, second),
                     card_suit(cards[0]) == card_suit(cards[1]));
    int better = 0;
    for (int high = RANK_TWO; high <= RANK_ACE; high++) {
        better += PAIR_WAYS * (points(high, high, false) > own);
        for (int low = RANK_TWO; low < high; low++) {
            better += SUITED_WAYS * (points(high, low, true) > own) +
                      OFFSUIT_WAYS * (points(high, low, false) > own);
        }
    }
    return better * ALL_HANDS / ALL_WAYS;
}

int64_t opening_depth(const poker_table_t *table, int seat)
{
    int64_t richest = 0;
    for (int other = 0; other < table->seat_count; other++) {
        int64_t chips = table->seats[other].stack + table->seats[other].committed;
        if (other != seat && !table->seats[other].has_folded && chips > richest) {
            richest = chips;
        }
    }
    int64_t own = table->seats[seat].stack + table->seats[seat].committed;
    return own < richest ? own : richest;
}

int opening_shove_range(const poker_table_t *table, int seat)
{
    // At ten big blinds, by the number of players in the hand.
    static const int chart[POKER_MOST_SEATS + 1] = {0, 0, 540, 320, 250, 190, 150};
    int64_t chart_depth = CHART_BIG_BLINDS * table->stakes.big;
    return (int)(chart[poker_live_count(table)] * 2 * chart_depth /
                 (chart_depth + opening_depth(table, seat)));
}

int opening_raise_range(const poker_table_t *table)
{
    static const int chart[POKER_MOST_SEATS + 1] = {0, 0, 600, 400, 270, 200, 160};
    return chart[poker_live_count(table)];
}
