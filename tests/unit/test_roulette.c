// Roulette's bets, and the ball's run to the pocket that is paid.
#include "assets/set.h"
#include "check.h"
#include "physics/roulette_wheel.h"
#include "reporters.h"
#include "rules/roulette.h"

#include <stdlib.h>

enum { SPINS = 500 };

static roulette_layout_t layout;

static void test_the_layout_has_each_bet_once(void)
{
    static const int COUNTS[ROULETTE_KINDS] = {37, 60, 14, 23, 11, 6, 6};
    int counts[ROULETTE_KINDS] = {0};
    for (int index = 0; index < ROULETTE_BETS; index++) {
        counts[layout.bets[index].kind]++;
        for (int other = 0; other < index; other++) {
            CHECK(layout.bets[index].numbers != layout.bets[other].numbers);
        }
    }
    CHECK(memcmp(counts, COUNTS, sizeof counts) == 0);
}

static void test_every_bet_loses_one_part_in_thirty_seven(void)
{
    for (int index = 0; index < ROULETTE_BETS; index++) {
        CHECK_EQ(roulette_total_return(&layout.bets[index]), 36);
    }
}

// From 1 to 10 and from 19 to 28 the odd numbers are red; elsewhere the even ones.
static void test_colours_follow_the_numbers(void)
{
    CHECK_EQ(roulette_colour(0), ROULETTE_GREEN);
    for (int number = 1; number <= 36; number++) {
        bool odd_is_red = number <= 10 || (number >= 19 && number <= 28);
        CHECK_EQ(roulette_colour(number),
                 (number % 2 == 1) == odd_is_red ? ROULETTE_RED : ROULETTE_BLACK);
    }
}

static fixed_t distance(vector_t from, vector_t to)
{
    vector_t way = vector_minus(to, from);
    return fixed_length(fixed_length(way.x, way.z), way.y);
}

// Returns its ticks. Neither ball nor rotor may jump, least of all as the ball stops.
static int run_spin(wheel_t *wheel, int *deflections)
{
    int ticks = 0;
    fixed_t stride = 0;
    for (; wheel->stage != BALL_AT_REST; ticks++) {
        wheel_t before = *wheel;
        wheel_tick(wheel);
        stride = distance(wheel_ball(&before), wheel_ball(wheel));
        CHECK(stride < MILLIMETRES(wheel->stage == BALL_FALLING ? 9 : 20));
        int turn = angle_between(wheel_angle(before.rotor), wheel_angle(wheel->rotor));
        CHECK(turn > 0 && turn < ANGLE_FROM_DEGREES(2));
        *deflections += wheel->knock == KNOCK_DEFLECTOR;
    }
    CHECK(stride < MILLIMETRES(2));
    return ticks;
}

static void test_the_ball_runs_smoothly_into_the_wanted_pocket_and_stays(void)
{
    random_t random = random_stream(1, "spins");
    wheel_t wheel = wheel_with_ball_in(0);
    int deflections = 0;
    for (int spin = 0; spin < SPINS; spin++) {
        int pocket = spin % WHEEL_POCKETS;
        wheel_spin(&wheel, pocket, random_next(&random));
        int ticks = run_spin(&wheel, &deflections);
        CHECK(ticks > 4 * TICKS_PER_SECOND && ticks < 9 * TICKS_PER_SECOND);
        for (int idle = random_below(&random, 300); idle >= 0; idle--) {
            CHECK_EQ(wheel_pocket_under_ball(&wheel), pocket);
            wheel_tick(&wheel);
        }
    }
    CHECK(deflections > SPINS / 2);
}

static void check_printed_pockets(const set_t *set)
{
    vector_t hub = set_find_spot(set, "hub")->centre;
    for (int number = 0; number < ROULETTE_POCKETS; number++) {
        char name[ROULETTE_NAME_CAPACITY];
        snprintf(name, sizeof name, "pocket%d", number);
        vector_t printed = vector_minus(set_find_spot(set, name)->centre, hub);
        wheel_t wheel = wheel_with_ball_in(roulette_pocket_of(number));
        vector_t ball = wheel_ball(&wheel);
        int apart = angle_between(fixed_atan2(printed.x, printed.z), fixed_atan2(ball.x, ball.z));
        CHECK(abs(apart) < ANGLE_FROM_DEGREES(1));
    }
}

// An inside bet's chips touch the cells of its numbers and no others; a street also takes in the
// rest of the rows that it touches.
static void check_printed_bet(const set_t *set, const roulette_bet_t *bet)
{
    const set_spot_t *spot = set_find_spot(set, bet->name);
    if (!CHECK(spot != NULL) || !roulette_is_inside(bet)) {
        return;
    }
    bool is_on_edge = spot->centre.z < set_find_spot(set, "n1")->centre.z - MILLIMETRES(1);
    for (int number = 0; number < ROULETTE_POCKETS; number++) {
        char name[ROULETTE_NAME_CAPACITY];
        snprintf(name, sizeof name, "n%d", number);
        const set_spot_t *cell = set_find_spot(set, name);
        vector_t offset = vector_minus(spot->centre, cell->centre);
        CHECK_EQ(roulette_covers(bet, number),
                 abs(offset.x) < cell->half_size.x + MILLIMETRES(1) &&
                     (is_on_edge || abs(offset.z) < cell->half_size.z + MILLIMETRES(1)));
    }
}

static void test_the_printed_wheel_and_layout_are_the_rules_own(void)
{
    arena_t arena = {NULL};
    asset_store_t *assets = asset_store_create(NULL, (reporter_t){count_report, NULL});
    const set_t *set = set_load(assets, "roulette", &arena);
    if (CHECK(set != NULL)) {
        check_printed_pockets(set);
        for (int index = 0; index < ROULETTE_BETS; index++) {
            check_printed_bet(set, &layout.bets[index]);
        }
    }
    asset_store_destroy(assets);
    arena_release(&arena);
}

int main(void)
{
    roulette_lay_out(&layout);
    RUN(test_the_layout_has_each_bet_once);
    RUN(test_every_bet_loses_one_part_in_thirty_seven);
    RUN(test_colours_follow_the_numbers);
    RUN(test_the_ball_runs_smoothly_into_the_wanted_pocket_and_stays);
    RUN(test_the_printed_wheel_and_layout_are_the_rules_own);
    return check_finish();
}
