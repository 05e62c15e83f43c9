// Counts the draws that complete a hold: first by how ranks repeat, then the straights and flushes
// among the hands in which none does.
#include "bots/videopoker_adviser.h"

const videopoker_chances_t videopoker_best_play = {
    {493512264, 2178883296, 47093167764, 229475482596, 219554786160, 223837565784, 1484003070324,
     2576946164148, 4277372890968, 10872274993896}};

enum { UNSEEN_CARDS = DECK_SIZE - VIDEOPOKER_CARDS, STRAIGHTS = 10 };
enum { ACE_INDEX = RANK_ACE - RANK_TWO, JACK_INDEX = RANK_JACK - RANK_TWO };

// What the ranks counted so far amount to.
typedef enum { UNPAIRED, LOW_PAIR, HIGH_PAIR, TWO_PAIR, TRIPS, FULL_HOUSE, QUADS, SHAPES } shape_t;

typedef struct {
    int held[RANK_COUNT], unseen[RANK_COUNT];
    int held_in_suit[SUIT_COUNT], unseen_in_suit[SUIT_COUNT];
    int discarded_ranks[SUIT_COUNT]; // Bits, as are the next.
    int held_ranks;
    int held_count;
} position_t;

static int choose(int count, int taken)
{
    int ways = 1;
    for (int index = 0; index < taken; index++) {
        ways = ways * (count - index) / (index + 1);
    }
    return ways;
}

static position_t position_of(const card_t cards[VIDEOPOKER_CARDS], int hold)
{
    position_t position = {.unseen_in_suit = {RANK_COUNT, RANK_COUNT, RANK_COUNT, RANK_COUNT}};
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        position.unseen[rank] = SUIT_COUNT;
    }
    for (int place = 0; place < VIDEOPOKER_CARDS; place++) {
        int rank = card_rank(cards[place]) - RANK_TWO;
        suit_t suit = card_suit(cards[place]);
        position.unseen[rank]--;
        position.unseen_in_suit[suit]--;
        if (videopoker_is_held(hold, place)) {
            position.held[rank]++;
            position.held_in_suit[suit]++;
            position.held_ranks |= 1 << rank;
            position.held_count++;
        } else {
            position.discarded_ranks[suit] |= 1 << rank;
        }
    }
    return position;
}

// The ways to end with exactly so many cards of a rank.
static int ways_to_have(const position_t *position, int rank, int count)
{
    static const int WAYS[SUIT_COUNT + 1][SUIT_COUNT + 1] = {
        {1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};
    return count < position->held[rank]
               ? 0
               : WAYS[position->unseen[rank]][count - position->held[rank]];
}

// Rank by rank, `ways` grows to count the part-hands of each shape and number of unpaired cards.
static void count_shapes(const position_t *position, int finished[SHAPES])
{
    static const int ROOM[SHAPES] = {5, 3, 3, 1, 2, 0, 1}; // For unpaired cards.
    int ways[SHAPES][VIDEOPOKER_CARDS + 1] = {{1}};
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        int have[SUIT_COUNT + 1];
        for (int count = 0; count <= SUIT_COUNT; count++) {
            have[count] = ways_to_have(position, rank, count);
        }
        // Larger shapes and counts go first, so each sum reads what the earlier ranks left.
        for (int shape = SHAPES - 1; shape >= 0; shape--) {
            for (int odd = ROOM[shape]; odd >= 0; odd--) {
                int pairs = ways[LOW_PAIR][odd] + ways[HIGH_PAIR][odd];
                int bare = ways[UNPAIRED][odd];
                const int grown[SHAPES] = {[LOW_PAIR] = rank < JACK_INDEX ? bare * have[2] : 0,
                                           [HIGH_PAIR] = rank < JACK_INDEX ? 0 : bare * have[2],
                                           [TWO_PAIR] = pairs * have[2],
                                           [TRIPS] = bare * have[3],
                                           [FULL_HOUSE] =
                                               pairs * have[3] + ways[TRIPS][odd] * have[2],
                                           [QUADS] = bare * have[4]};
                ways[shape][odd] = ways[shape][odd] * have[0] + grown[shape] +
                                   (odd > 0 ? ways[shape][odd - 1] * have[1] : 0);
            }
        }
    }
    for (int shape = 0; shape < SHAPES; shape++) {
        finished[shape] = ways[shape][ROOM[shape]];
    }
}

static void count_straights(const position_t *position, int64_t ways[VIDEOPOKER_CLASSES])
{
    for (int straight = 0; straight < STRAIGHTS; straight++) {
        int ranks = 0;
        int draws = 1;
        for (int step = 0; step < VIDEOPOKER_CARDS; step++) {
            int rank = (ACE_INDEX + straight + step) % RANK_COUNT;
            ranks |= 1 << rank;
            draws *= ways_to_have(position, rank, 1);
        }
        if (position->held_ranks & ~ranks) {
            continue;
        }
        int suited = 0;
        for (int suit = 0; suit < SUIT_COUNT; suit++) {
            suited += position->held_in_suit[suit] == position->held_count &&
                      !(position->discarded_ranks[suit] & ranks);
        }
        ways[straight == STRAIGHTS - 1 ? VIDEOPOKER_ROYAL_FLUSH : VIDEOPOKER_STRAIGHT_FLUSH] +=
            suited;
        ways[VIDEOPOKER_STRAIGHT] += draws - suited;
        ways[VIDEOPOKER_FLUSH] -= suited;
    }
}

videopoker_chances_t videopoker_chances(const card_t cards[VIDEOPOKER_CARDS], int hold)
{
    position_t position = position_of(cards, hold);
    int shapes[SHAPES];
    count_shapes(&position, shapes);
    videopoker_chances_t chances = {{[VIDEOPOKER_QUADS] = shapes[QUADS],
                                     [VIDEOPOKER_FULL_HOUSE] = shapes[FULL_HOUSE],
                                     [VIDEOPOKER_TRIPS] = shapes[TRIPS],
                                     [VIDEOPOKER_TWO_PAIR] = shapes[TWO_PAIR],
                                     [VIDEOPOKER_JACKS] = shapes[HIGH_PAIR]}};
    count_straights(&position, chances.parts);
    int drawn = VIDEOPOKER_CARDS - position.held_count;
    for (int suit = 0; suit < SUIT_COUNT; suit++) {
        if (position.held_in_suit[suit] == position.held_count) {
            chances.parts[VIDEOPOKER_FLUSH] += choose(position.unseen_in_suit[suit], drawn);
        }
    }
    int parts_of_a_draw = VIDEOPOKER_DRAW_PARTS / choose(UNSEEN_CARDS, drawn);
    chances.parts[VIDEOPOKER_NOTHING] = VIDEOPOKER_DRAW_PARTS;
    for (int kind = 0; kind < VIDEOPOKER_NOTHING; kind++) {
        chances.parts[kind] *= parts_of_a_draw;
        chances.parts[VIDEOPOKER_NOTHING] -= chances.parts[kind];
    }
    return chances;
}

int64_t videopoker_value(const videopoker_chances_t *chances)
{
    int64_t value = 0;
    for (int kind = 0; kind < VIDEOPOKER_CLASSES; kind++) {
        value += chances->parts[kind] * videopoker_prizes[kind].multiplier;
    }
    return value;
}

int videopoker_best_hold(const card_t cards[VIDEOPOKER_CARDS])
{
    int best_hold = 0;
    int64_t best_value = 0;
    for (int hold = 0; hold <= VIDEOPOKER_HOLD_ALL; hold++) {
        videopoker_chances_t chances = videopoker_chances(cards, hold);
        int64_t value = videopoker_value(&chances);
        if (value >= best_value) {
            best_hold = hold;
            best_value = value;
        }
    }
    return best_hold;
}
