// Builds an amount into stacks, and puts them in the picture.
#include "scenes/table/chips.h"

enum {
    MOST_STACKS = 7,
    TALLEST_STACK = 14,
    MOST_OF_A_KIND = 36,
    SPARE_CHIPS = 2,
    SMALLEST_BROKEN = 50
};
enum { CLEARANCE = MILLIMETRES(1) / 2, UNTIDINESS = MILLIMETRES(1), DWINDLE_MS = 90 };

typedef struct {
    uint8_t kinds[MOST_STACKS][TALLEST_STACK]; // From the bottom.
    int heights[MOST_STACKS];
    int count;
} stacks_t;

// Where stacks stand, in hundredths of a chip's radius: a honeycomb.
static const int PLACES[MOST_STACKS][2] = {{0, 0},    {208, 0},     {104, 180}, {-104, 180},
                                           {-208, 0}, {-104, -180}, {104, -180}};

static int first_kind(const chip_pile_t *pile)
{
    int kind = pile->largest_kind > 0 ? pile->largest_kind : CHIP_KINDS - 1;
    while (kind < CHIP_KINDS - 1 && pile->amount / chip_value(kind) > MOST_OF_A_KIND) {
        kind++;
    }
    return kind;
}

static stacks_t build(const chip_pile_t *pile)
{
    stacks_t stacks = {.count = 0};
    int64_t left = pile->is_unseen ? 0 : pile->amount;
    for (int kind = first_kind(pile); kind >= 0 && left > 0; kind--) {
        int64_t count = left / chip_value(kind);
        if (pile->is_spread && chip_value(kind) >= SMALLEST_BROKEN) {
            count -= count < SPARE_CHIPS ? count : SPARE_CHIPS; // A player keeps small change.
        }
        left -= count * chip_value(kind);
        for (int chip = 0; chip < count; chip++) {
            if (stacks.count == 0 || stacks.heights[stacks.count - 1] == TALLEST_STACK ||
                (pile->is_spread && chip == 0)) {
                if (stacks.count == MOST_STACKS) {
                    return stacks;
                }
                stacks.count++;
            }
            stacks.kinds[stacks.count - 1][stacks.heights[stacks.count - 1]++] = (uint8_t)kind;
        }
    }
    return stacks;
}

vector_t chips_top(const chips_t *chips, const chip_pile_t *pile)
{
    vector_t top = pile->at;
    top.y += fixed_mul(build(pile).heights[0] * CHIP_THICKNESS, chips->scale);
    return top;
}

// The same chip of a pile always lies the same way, also while the pile moves.
static uint32_t scramble(int stack, int level, int kind)
{
    uint32_t bits = (uint32_t)(stack * 97 + level * 13 + kind * 7 + 1) * 0x9e3779b1U;
    return (bits ^ bits >> 15) * 0x85ebca6bU;
}

static void dress_stacks(const chips_t *chips, prop_list_t *props, const chip_pile_t *pile,
                         fixed_t scale, fixed_t felt_height)
{
    enum { ASKEW = ANGLE_TURN / 16 }; // The top chip's value stays easy to read.
    stacks_t stacks = build(pile);
    fixed_t radius = fixed_mul(CHIP_RADIUS, scale);
    float size = fixed_to_float(scale);
    for (int stack = 0; stack < stacks.count; stack++) {
        vector_t foot = {pile->at.x + PLACES[stack][0] * radius / 100, felt_height,
                         pile->at.z + PLACES[stack][1] * radius / 100};
        props_add_shadow(props, foot, fixed_to_float(radius + radius / 6),
                         fixed_to_float(max_int(pile->at.y - felt_height, 0)));
        for (int level = 0; level < stacks.heights[stack]; level++) {
            int kind = stacks.kinds[stack][level];
            uint32_t bits = scramble(stack, level, kind);
            vector_t at = {foot.x + ((int)(bits >> 28) - 8) * UNTIDINESS / 6,
                           pile->at.y + CLEARANCE + fixed_mul(level * CHIP_THICKNESS, scale),
                           foot.z + ((int)(bits >> 24 & 15) - 8) * UNTIDINESS / 6};
            angle_t turn = (angle_t)(bits >> 8);
            bool is_top = level == stacks.heights[stack] - 1;
            prop_t *prop = props_add(props, chips->models[kind], at);
            prop_turn(prop, AXIS_Y, is_top ? (angle_t)(turn % (2 * ASKEW) - ASKEW) : turn);
            prop_scale(prop, size, size, size);
        }
    }
}

void chips_dress_pile(const chips_t *chips, prop_list_t *props, const chip_pile_t *pile)
{
    dress_stacks(chips, props, pile, chips->scale, pile->at.y);
}

void chips_dress_flights(const chips_t *chips, prop_list_t *props)
{
    for (int index = 0; index < chips->flight_count; index++) {
        const chip_flight_t *flight = &chips->flights[index];
        int shown_ms = DWINDLE_MS;
        if (flight->pile.is_unseen && flight->motion != CHIPS_CARRY) {
            shown_ms = min_int(shown_ms, flight->age_ms);
        }
        if (flight->to->is_unseen) {
            shown_ms = min_int(shown_ms, flight->duration_ms - flight->age_ms);
        }
        chip_pile_t pile = flight->pile;
        pile.at = chips_flight_point(chips, flight);
        pile.is_unseen = shown_ms <= 0;
        dress_stacks(chips, props, &pile, chips->scale * shown_ms / DWINDLE_MS,
                     min_int(flight->pile.at.y, flight->to->at.y));
    }
}
