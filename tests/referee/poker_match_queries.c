// Matches between a bot and others, and whole tournaments. docs/games/poker.md and tournament.md
// have the queries and their figures.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text_file.h"
#include "bots/poker_discards.h"
#include "bots/poker_field.h"
#include "poker_guest.h"
#include "referee.h"

enum { MOST_DEALS = 1000000 };

typedef enum { ALWAYS_CALL, ALWAYS_RAISE, ALWAYS_SHOVE, RANDOM_PLAY, BASELINE_COUNT } baseline_t;

typedef struct {
    poker_ring_t ring;   // The guest has chair 0.
    baseline_t baseline; // BASELINE_COUNT when the others are bots too.
    random_t whims;
} match_t;

static poker_move_t random_move(const poker_table_t *table, random_t *random)
{
    if (table->phase == POKER_REPLACING) {
        return (poker_move_t){POKER_REPLACE, random_below(random, 1 << POKER_HAND_SIZE)};
    }
    poker_options_t options = poker_options(table);
    poker_move_t move = {.amount = random_between(random, (int)options.least, (int)options.most)};
    do {
        move.action = random_below(random, POKER_REPLACE);
    } while (poker_judge(table, move) != POKER_LEGAL);
    return move;
}

// All but the random player draw as the bots do, which makes them harder to beat.
static poker_move_t baseline_move(match_t *match)
{
    const poker_table_t *table = &match->ring.hand.table;
    poker_options_t options = poker_options(table);
    if (match->baseline == RANDOM_PLAY) {
        return random_move(table, &match->whims);
    }
    if (table->phase == POKER_REPLACING) {
        return (poker_move_t){POKER_REPLACE, poker_discards(table->seats[table->turn].cards)};
    }
    if (match->baseline != ALWAYS_CALL && options.raising == POKER_LEGAL) {
        return (poker_move_t){POKER_RAISE,
                              match->baseline == ALWAYS_RAISE ? options.least : options.most};
    }
    return (poker_move_t){table->is_bring_in_due ? POKER_BRING_IN : POKER_CALL, 0};
}

static void play_out(match_t *match)
{
    poker_ring_t *ring = &match->ring;
    const poker_table_t *table = &ring->hand.table;
    while (table->phase != POKER_OVER) {
        if (table->phase == POKER_DEALER_DUE) {
            poker_ring_advance(ring);
        } else {
            bool is_bot =
                match->baseline == BASELINE_COUNT || poker_chair_of(ring, table->turn) == 0;
            poker_ring_play(ring, is_bot ? guest_move(ring) : baseline_move(match));
        }
    }
}

// The guest's net from one hand, with every stack at the highest buy-in.
static int64_t play_hand(match_t *match, random_t deal)
{
    poker_ring_t *ring = &match->ring;
    int64_t buy_in = poker_most_buy_in(ring->variant, 0);
    for (int chair = 0; chair < ring->chair_count; chair++) {
        ring->chairs[chair].stack = buy_in;
    }
    poker_ring_deal(ring, &deal);
    play_out(match);
    return ring->chairs[0].stack - buy_in;
}

// Each deal is played once from every seat, so the luck of the cards largely cancels.
static bool reply_with_result(query_t *query, match_t *match, int deals, int seed)
{
    random_t seeds = random_stream((uint64_t)seed, "deals");
    match->whims = random_stream((uint64_t)seed, "whims");
    double sum = 0;
    double squares = 0;
    for (int deal = 0; deal < deals; deal++) {
        random_t cards = {random_next(&seeds)};
        int64_t net = 0;
        for (int turn = 0; turn < match->ring.chair_count; turn++) {
            net += play_hand(match, cards);
        }
        double rate =
            100.0 * (double)net / (double)(match->ring.stakes.big * match->ring.chair_count);
        sum += rate;
        squares += rate * rate;
    }
    double mean = sum / deals;
    return reply(query, "%.1f %.1f", mean, sqrt((squares / deals - mean * mean) / (deals - 1)));
}

// A name, then any keenness after a plus: `kaban+70`.
static bool find_bot(const char *word, poker_chair_t *chair)
{
    size_t length = strcspn(word, "+");
    chair->keenness = word[length] ? clamp_int((int)strtol(word + length, NULL, 10), 0, 100) : 0;
    chair->style = strcmp(word, "adviser") == 0 ? poker_adviser_style() : NULL;
    for (regular_t regular = 0; regular < RIVAL_COUNT; regular++) {
        const char *id = regular_id(regular);
        if (strlen(id) == length && strncmp(word, id, length) == 0) {
            chair->style = poker_style(regular);
        }
    }
    return chair->style != NULL;
}

static bool take_players(query_t *query, match_t *match)
{
    static const char *const baselines[BASELINE_COUNT] = {"call", "raise", "shove", "random"};
    const char *guest = text_next_word(&query->words);
    const char *baseline = text_next_word(&query->words);
    if (!baseline) {
        return refuse(query, "expected a guest and an opponent");
    }
    while (match->baseline < BASELINE_COUNT && strcmp(baseline, baselines[match->baseline]) != 0) {
        match->baseline++;
    }
    bool is_known = match->baseline < BASELINE_COUNT;
    for (int chair = 1; chair < POKER_MOST_SEATS; chair++) {
        is_known |= find_bot(baseline, &match->ring.chairs[chair]);
    }
    return (find_bot(guest, &match->ring.chairs[0]) || refuse(query, "unknown guest")) &&
           (is_known || refuse(query, "unknown opponent"));
}

static bool answer_match(query_t *query)
{
    match_t match = {.baseline = ALWAYS_CALL};
    poker_ring_t *ring = &match.ring;
    const char *game = text_next_word(&query->words);
    while (ring->variant < POKER_VARIANT_COUNT &&
           (!game || strcmp(game, poker_design(ring->variant)->id) != 0)) {
        ring->variant++;
    }
    if (ring->variant == POKER_VARIANT_COUNT) {
        return refuse(query, "unknown game");
    }
    ring->stakes = poker_level_stakes(ring->variant, 0);
    int deals = 0;
    int seed = 0;
    return take_players(query, &match) &&
           take_number(query, POKER_FEWEST_SEATS, poker_design(ring->variant)->most_seats,
                       &ring->chair_count) &&
           take_number(query, 2, MOST_DEALS, &deals) && take_number(query, 0, INT32_MAX, &seed) &&
           reply_with_result(query, &match, deals, seed);
}

// The share of tournaments that the adviser wins, and is second in, and the hands that one lasts.
static bool answer_tournaments(query_t *query)
{
    enum { HIGHEST_RANK = 5 };
    int kind = 0;
    int rank = 0;
    int count = 0;
    int seed = 0;
    if (!take_number(query, 1, TOURNAMENT_KIND_COUNT, &kind) ||
        !take_number(query, 1, HIGHEST_RANK, &rank) || !take_number(query, 1, MOST_DEALS, &count) ||
        !take_number(query, 0, INT32_MAX, &seed)) {
        return false;
    }
    random_t random = random_stream((uint64_t)seed, "tournaments");
    match_t match = {.baseline = BASELINE_COUNT};
    double places[POKER_MOST_SEATS + 1] = {0};
    double hands = 0;
    for (int played = 0; played < count; played++) {
        poker_field_t field = field_draw((tournament_kind_t)(kind - 1), rank, &random);
        field_seat(&field, &match.ring);
        while (tournament_players_left(&field.standings) > 0) {
            field_prepare(&field, &match.ring);
            poker_ring_deal(&match.ring, &random);
            play_out(&match);
            field_record(&field, &match.ring);
        }
        places[field.standings.places[0]]++;
        hands += field.standings.hands;
    }
    return reply(query, "%.3f %.3f %.1f", places[1] / count, places[2] / count, hands / count);
}

const query_kind_t poker_match_queries[] = {
    {"poker-match", answer_match}, {"poker-tournaments", answer_tournaments}, {NULL, NULL}};
