// The chain on the table: every tile stays on it, touches its neighbour with the right number and
// overlaps no other.
#include <stdlib.h>

#include "check.h"
#include "scenes/dominoes/chain_layout.h"

typedef struct {
    int half_x, half_z;
} extent_t;

static extent_t extent_of(chain_place_t place)
{
    return place.heading % ANGLE_HALF ? (extent_t){2, 1} : (extent_t){1, 2};
}

// The middle of the half that shows this number; a double's own middle.
static chain_place_t half_showing(chain_place_t place, int tile, int number)
{
    int sign = domino_is_double(tile) ? 0 : number == domino_high(tile) ? 1 : -1;
    place.x += sign * fixed_sin(place.heading) / FIXED_ONE;
    place.z += sign * fixed_cos(place.heading) / FIXED_ONE;
    return place;
}

static void check_joints(const chain_layout_t *layout, const domino_table_t *table)
{
    int last[DOMINO_ENDS] = {0, 0};
    for (int link = 1; link < table->chain_length; link++) {
        domino_link_t laid = table->chain[link];
        int number = domino_other(laid.tile, laid.outer);
        int before = table->chain[last[laid.end]].tile;
        chain_place_t one = half_showing(layout->places[link], laid.tile, number);
        chain_place_t other = half_showing(layout->places[last[laid.end]], before, number);
        int apart = abs(one.x - other.x) + abs(one.z - other.z);
        bool has_double = domino_is_double(laid.tile) || domino_is_double(before);
        CHECK(apart == 2 || (has_double && apart == 3));
        last[laid.end] = link;
    }
}

static void check_room(const chain_layout_t *layout, int count)
{
    for (int link = 0; link < count; link++) {
        chain_place_t one = layout->places[link];
        extent_t size = extent_of(one);
        CHECK(abs(one.x) + size.half_x <= CHAIN_HALF_WIDTH);
        CHECK(abs(one.z) + size.half_z <= CHAIN_HALF_DEPTH);
        for (int earlier = 0; earlier < link; earlier++) {
            chain_place_t other = layout->places[earlier];
            CHECK(abs(one.x - other.x) >= size.half_x + extent_of(other).half_x ||
                  abs(one.z - other.z) >= size.half_z + extent_of(other).half_z);
        }
    }
}

// One seat holds every tile, and plays to end 0 this often. Returns the chain's length.
static int check_a_chain(random_t *random, int percent_to_end_0)
{
    domino_match_t match = {.table = {.deal_number = 2}, .hands = {domino_only(DOMINO_TILES) - 1}};
    chain_layout_t layout = {.middle = 0};
    while (match.table.ending == DOMINO_IN_PLAY) {
        int tile = random_below(random, DOMINO_TILES);
        int end = random_below(random, 100) >= percent_to_end_0;
        match.table.turn = 0;
        if (domino_move(&match, (domino_move_t){DOMINO_PLAY, tile, end}) != DOMINO_ACCEPTED) {
            continue;
        }
        chain_layout_t before = layout;
        chain_lay_out(&layout, &match.table);
        check_room(&layout, match.table.chain_length);
        check_joints(&layout, &match.table);
        for (int link = 0; link < match.table.chain_length - 1; link++) {
            bool has_stayed = before.places[link].x == layout.places[link].x &&
                              before.places[link].z == layout.places[link].z;
            CHECK(has_stayed || (before.middle != layout.middle && match.table.chain_length > 15));
        }
    }
    return match.table.chain_length;
}

static void test_any_chain_lies_on_the_table_without_overlaps(void)
{
    const int leanings[] = {2, 25, 50, 75, 98};
    random_t random = random_stream(1, "chains");
    int whole_sets = 0;
    for (int round = 0; round < 1000; round++) {
        whole_sets += check_a_chain(&random, leanings[round % COUNT_OF(leanings)]) == DOMINO_TILES;
    }
    CHECK(whole_sets >= 50);
}

int main(void)
{
    RUN(test_any_chain_lies_on_the_table_without_overlaps);
    return check_finish();
}
