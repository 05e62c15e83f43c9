// Queries about the three cabinets. docs/games/machines.md lists them.
#include "bots/videopoker_adviser.h"
#include "card_words.h"
#include "rules/skillcheck.h"
#include "rules/slots.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { STAKE_STEP = 10, PERCENT = 100, WIDEST_DEVIATION_MS = 1000 };

static void append(query_t *query, int64_t number)
{
    size_t length = strlen(query->answer);
    snprintf(query->answer + length, sizeof query->answer - length, " %" PRId64, number);
}

static bool take_hand(query_t *query, card_t cards[VIDEOPOKER_CARDS])
{
    int count = 0;
    return take_card_group(query, VIDEOPOKER_CARDS, VIDEOPOKER_CARDS, cards, &count, NULL) &&
           require_distinct_cards(query, cards, count);
}

static bool video_poker_pay(query_t *query)
{
    int stake = 0;
    card_t cards[VIDEOPOKER_CARDS];
    if (!take_number(query, VIDEOPOKER_LOWEST_STAKE, VIDEOPOKER_HIGHEST_STAKE, &stake) ||
        !take_hand(query, cards)) {
        return false;
    }
    if (stake % STAKE_STEP != 0) {
        return refuse(query, "stakes go in tens");
    }
    return reply(query, "%s %" PRId64, videopoker_prizes[videopoker_classify(cards)].name,
                 videopoker_payout(cards, stake));
}

static bool video_poker_hold(query_t *query)
{
    card_t cards[VIDEOPOKER_CARDS];
    if (!take_hand(query, cards)) {
        return false;
    }
    int hold = videopoker_best_hold(cards);
    char marks[VIDEOPOKER_CARDS + 1] = "";
    for (int place = 0; place < VIDEOPOKER_CARDS; place++) {
        marks[place] = videopoker_is_held(hold, place) ? 'h' : '-';
    }
    videopoker_chances_t chances = videopoker_chances(cards, hold);
    return reply(query, "%s %.6f", marks,
                 (double)videopoker_value(&chances) / VIDEOPOKER_DRAW_PARTS);
}

// How many deals differ from this one only in the names of the suits. Just one of them, that with
// its suits in order, gets the count; the others get 0.
static int deals_alike(const card_t cards[VIDEOPOKER_CARDS])
{
    int ranks[SUIT_COUNT] = {0};
    for (int place = 0; place < VIDEOPOKER_CARDS; place++) {
        ranks[card_suit(cards[place])] |= 1 << card_rank(cards[place]);
    }
    int count = 1;
    int equal_run = 1;
    for (int suit = 1; suit < SUIT_COUNT; suit++) {
        if (ranks[suit] > ranks[suit - 1]) {
            return 0;
        }
        equal_run = ranks[suit] == ranks[suit - 1] ? equal_run + 1 : 1;
        count = count * (suit + 1) / equal_run;
    }
    return count;
}

// Steps through the deals, each in ascending order. False after the last.
static bool next_deal(card_t cards[VIDEOPOKER_CARDS])
{
    for (int place = 0; place < VIDEOPOKER_CARDS; place++) {
        if (++cards[place] < (place + 1 < VIDEOPOKER_CARDS ? cards[place + 1] : DECK_SIZE)) {
            return true;
        }
        cards[place] = (card_t)place;
    }
    return false;
}

static bool video_poker_return(query_t *query)
{
    videopoker_chances_t total = {{0}};
    card_t cards[VIDEOPOKER_CARDS] = {0, 1, 2, 3, 4};
    do {
        int count = deals_alike(cards);
        if (count > 0) {
            videopoker_chances_t chances = videopoker_chances(cards, videopoker_best_hold(cards));
            for (int kind = 0; kind < VIDEOPOKER_CLASSES; kind++) {
                total.parts[kind] += count * chances.parts[kind];
            }
        }
    } while (next_deal(cards));
    bool is_stored = memcmp(&total, &videopoker_best_play, sizeof total) == 0;
    reply(query, "%.4f %s",
          (double)videopoker_value(&total) * PERCENT / VIDEOPOKER_DEALS / VIDEOPOKER_DRAW_PARTS,
          is_stored ? "stored" : "stale");
    for (int kind = 0; kind < VIDEOPOKER_CLASSES; kind++) {
        append(query, total.parts[kind]);
    }
    return true;
}

static bool slots_return(query_t *query)
{
    slots_odds_t odds = slots_odds();
    reply(query, "%.4f %d", (double)odds.stakes_paid * PERCENT / SLOTS_COMBINATIONS,
          odds.winning_ways);
    for (int line = 0; line < SLOTS_LINES; line++) {
        append(query, slots_lines[line].symbol);
        append(query, slots_lines[line].count);
        append(query, slots_lines[line].multiplier);
    }
    return true;
}

static bool hook_return(query_t *query)
{
    int deviation_ms = 0;
    if (!take_number(query, 1, WIDEST_DEVIATION_MS, &deviation_ms)) {
        return false;
    }
    reply(query, "%.2f", skillcheck_return(deviation_ms) * PERCENT);
    for (int prize = 0; prize < SKILLCHECK_PRIZES; prize++) {
        append(query, skillcheck_prizes[prize].fewest_greats);
        append(query, skillcheck_prizes[prize].tenths);
    }
    return true;
}

const query_kind_t machine_queries[] = {
    {"video-poker-pay", video_poker_pay},       {"video-poker-hold", video_poker_hold},
    {"video-poker-return", video_poker_return}, {"slots-return", slots_return},
    {"skillcheck-return", hook_return},         {NULL, NULL},
};
