// Who enters a tournament, and the ring that they play in.
#include "bots/poker_field.h"

enum { KEENNESS_PER_KIND = 35, KEENNESS_PER_RANK = 10, MOST_CLASS = 5 };

// In the humblest company novices are the likeliest, and in the best they do not come.
static int weight_of(regular_t regular, int class)
{
    static const int weights[MOST_CLASS + 1][GRADE_COUNT] = {{6, 3, 1}, {4, 3, 2},  {2, 3, 3},
                                                             {1, 3, 6}, {1, 4, 16}, {0, 1, 16}};
    return weights[min_int(class, MOST_CLASS)][regular_grade(regular)];
}

static regular_t draw_rival(unsigned taken, int class, random_t *random)
{
    int weights[REGULAR_COUNT];
    int total = 0;
    for (regular_t regular = 0; regular < REGULAR_COUNT; regular++) {
        weights[regular] = taken >> regular & 1 ? 0 : weight_of(regular, class);
        total += weights[regular];
    }
    regular_t drawn = 0;
    for (int left = random_below(random, total); left >= weights[drawn]; drawn++) {
        left -= weights[drawn];
    }
    return drawn;
}

poker_field_t field_draw(tournament_kind_t kind, int rank, random_t *random)
{
    int count = tournament_chair_count(kind);
    poker_field_t field = {.standings = tournament_begin(kind, random_below(random, count))};
    if (kind == TOURNAMENT_FINAL) {
        field.rivals[1] = REGULAR_OWNER;
        return field;
    }
    field.keenness = min_int((int)kind * KEENNESS_PER_KIND + (rank - 1) * KEENNESS_PER_RANK, 100);
    unsigned taken = 0;
    for (int chair = 1; chair < count; chair++) {
        field.rivals[chair] = draw_rival(taken, (int)kind + rank - 1, random);
        taken |= 1U << field.rivals[chair];
    }
    return field;
}

bool field_is_sound(const poker_field_t *field)
{
    bool is_final = field->standings.kind == TOURNAMENT_FINAL;
    unsigned taken = 0;
    for (int chair = 1; chair < tournament_chair_count(field->standings.kind); chair++) {
        regular_t rival = field->rivals[chair];
        if (is_final != (rival == REGULAR_OWNER) || taken >> rival & 1) {
            return false;
        }
        taken |= 1U << rival;
    }
    return tournament_is_sound(&field->standings);
}

int field_chair(const poker_field_t *field, int ring_chair)
{
    int chair = -1;
    while (ring_chair >= 0) {
        ring_chair -= field->standings.places[++chair] == 0;
    }
    return chair;
}

void field_seat(const poker_field_t *field, poker_ring_t *ring)
{
    bool is_final = field->standings.kind == TOURNAMENT_FINAL;
    *ring = (poker_ring_t){POKER_HOLDEM, .chair_count = tournament_players_left(&field->standings),
                           .paid_places = is_final ? 1 : TOURNAMENT_PAID_PLACES};
    for (int index = 0; index < ring->chair_count; index++) {
        int chair = field_chair(field, index);
        ring->chairs[index] = (poker_chair_t){
            .style = chair == 0 ? poker_adviser_style() : poker_style(field->rivals[chair]),
            .keenness = chair == 0 ? 0 : field->keenness,
            .stack = field->standings.stacks[chair]};
    }
    field_prepare(field, ring);
}

void field_prepare(const poker_field_t *field, poker_ring_t *ring)
{
    int kept = 0;
    for (int index = 0; index < ring->chair_count; index++) {
        if (ring->chairs[index].stack > 0) {
            ring->chairs[kept++] = ring->chairs[index];
        }
    }
    ring->chair_count = kept;
    ring->hand = (poker_hand_t){.pot_count = 0};
    ring->stakes = tournament_stakes(&field->standings);
    for (int index = 0; index < kept; index++) {
        if (field_chair(field, index) == tournament_button(&field->standings)) {
            ring->button = (index + kept - 1) % kept; // The deal moves it on.
        }
    }
}

void field_record(poker_field_t *field, const poker_ring_t *ring)
{
    int64_t stacks[POKER_MOST_SEATS] = {0};
    for (int index = 0; index < ring->chair_count; index++) {
        stacks[field_chair(field, index)] = ring->chairs[index].stack;
    }
    tournament_record_hand(&field->standings, stacks);
}
