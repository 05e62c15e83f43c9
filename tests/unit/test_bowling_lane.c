// The scorer, a lane's cycle, its machinery, the gates and the ball in the player's hand.
#include "bots/bowling_bot.h"
#include "check.h"
#include "scenes/bowling/machinery.h"
#include "scenes/bowling/match.h"

#include <stdlib.h>

static const bowling_throw_t GUTTER_BALL = {5, 2 * METRE, 700, HOOK_NONE};
static const bowling_throw_t CORNER_BALL = {6, 440 * MILLIMETRE, 700, HOOK_NONE};

// Digits, with X for ten.
static bowling_t game_of(const char *rolls)
{
    bowling_t game = {0};
    for (; *rolls; rolls++) {
        CHECK(bowling_roll(&game, *rolls == 'X' ? 10 : *rolls - '0'));
    }
    return game;
}

static lane_t lane_counting(int index, bowling_throw_t shot)
{
    lane_t lane = {.index = index};
    lane_start_game(&lane, LANE_PLAYER, REGULAR_KABAN);
    CHECK(lane_throw(&lane, shot));
    while (lane_tick(&lane) != LANE_COUNTED) {
        CHECK(!lane_throw(&lane, shot));
    }
    return lane;
}

static void test_scores_and_unsettled_bonuses(void)
{
    static const struct {
        const char *rolls;
        int score;
    } GAMES[] = {
        {"XXXXXXXXXXXX", 300}, {"555555555555555555555", 150}, {"90909090909090909090", 90}};
    for (int index = 0; index < COUNT_OF(GAMES); index++) {
        bowling_t game = game_of(GAMES[index].rolls);
        CHECK(bowling_is_over(&game) && !bowling_roll(&game, 0));
        CHECK_EQ(bowling_score(&game), GAMES[index].score);
    }
    bowling_t game = game_of("34X7");
    CHECK(!bowling_roll(&game, 4));
    CHECK_EQ(bowling_total(&game, 1), 7);
    CHECK_EQ(bowling_total(&game, 2), BOWLING_PENDING);
    CHECK_EQ(bowling_score(&game), 31);
    CHECK(bowling_roll(&game, 3));
    CHECK_EQ(bowling_total(&game, 2), 27);
    CHECK_EQ(bowling_total(&game, 3), BOWLING_PENDING);
}

static void test_marks_of_the_tenth_frame(void)
{
    static const char *const TENTHS[][2] = {{"XXX", "XXX"}, {"X73", "X7/"}, {"X0X", "X-/"},
                                            {"0XX", "-/X"}, {"XX0", "XX-"}, {"45", "45"}};
    for (int index = 0; index < COUNT_OF(TENTHS); index++) {
        char rolls[BOWLING_MOST_ROLLS];
        snprintf(rolls, sizeof rolls, "XXXXXXXXX%s", TENTHS[index][0]);
        bowling_t game = game_of(rolls);
        bowling_marks_t marks = bowling_marks(&game, 10);
        CHECK_TEXT(marks.text, TENTHS[index][1]);
        CHECK(bowling_is_over(&game));
    }
}

static void test_players_take_whole_frames_in_turn(void)
{
    static const struct {
        const char *first, *second;
        int turn;
    } TURNS[] = {{"", "", 0},
                 {"3", "", 0},
                 {"34", "", 1},
                 {"X", "2", 1},
                 {"X", "28", 0},
                 {"XXXXXXXXXXX", "XXXXXXXXX", 0},
                 {"XXXXXXXXXXXX", "XXXXXXXXXX", 1},
                 {"XXXXXXXXXXXX", "XXXXXXXXX11", -1}};
    for (int index = 0; index < COUNT_OF(TURNS); index++) {
        bowling_t games[] = {game_of(TURNS[index].first), game_of(TURNS[index].second)};
        CHECK_EQ(bowling_turn(games), TURNS[index].turn);
    }
}

static void test_a_first_miss_leaves_the_motor_idle_and_a_second_runs_it(void)
{
    lane_t lane = lane_counting(0, GUTTER_BALL);
    CHECK(lane.phase == LANE_RETURNING && lane.last.mark == '-');
    while (lane_tick(&lane) != LANE_RETURNED) {
    }
    CHECK(lane_throw(&lane, GUTTER_BALL));
    while (lane_tick(&lane) != LANE_COUNTED) {
    }
    CHECK_EQ(lane.phase, LANE_RESETTING);
}

static void test_the_pinsetter_lifts_all_and_sets_down_only_what_stood(void)
{
    lane_t lane = lane_counting(2, CORNER_BALL);
    CHECK(lane.last.pins > 0 && lane.last.pins < 10);
    CHECK_EQ(count_bits(lane.standing), 10 - lane.last.pins);
    int elapsed_ms = 0;
    unsigned were_aloft = 0;
    for (; lane.phase == LANE_RESETTING; elapsed_ms += TICK_MS) {
        lane_t before = lane;
        CHECK_EQ(lane_tick(&lane), LANE_NOTHING);
        for (int index = 0; index < DECK_PINS; index++) {
            vector_t centre = machinery_pin(&lane, index).centre;
            vector_t step = vector_minus(centre, machinery_pin(&before, index).centre);
            CHECK(abs(step.x) + abs(step.y) + abs(step.z) < MILLIMETRES(12));
            CHECK(step.y == 0 || machinery_shield(&lane) == SHIELD_SHUT);
            were_aloft |= (unsigned)(centre.y > PINS_ALOFT) << index;
        }
    }
    CHECK_EQ(elapsed_ms, 5200);
    CHECK_EQ(were_aloft, FULL_RACK);
    for (int index = 0; index < DECK_PINS; index++) {
        CHECK_EQ(machinery_pin(&lane, index).centre.y < PINS_ALOFT, lane.standing >> index & 1U);
    }
    CHECK(lane.cards[0].roll_count == 1 && machinery_shield(&lane) == SHIELD_OPEN);
}

static void test_the_ball_comes_back_to_the_return_between_its_pair(void)
{
    for (int index = 4; index <= 5; index++) {
        lane_t lane = lane_counting(index, GUTTER_BALL);
        CHECK(!machinery_ball(&lane).is_seen);
        int elapsed_ms = TICK_MS;
        fixed_t lowest = FIXED_ONE;
        for (; lane_tick(&lane) != LANE_RETURNED; elapsed_ms += TICK_MS) {
            CHECK(!lane_throw(&lane, CORNER_BALL));
            lowest = min_int(lowest, machinery_ball(&lane).centre.y);
        }
        ball_pose_t ball = machinery_ball(&lane);
        CHECK_EQ(elapsed_ms, 2800);
        CHECK(ball.is_seen && ball.kilograms == 5 && ball.centre.y > lowest);
        CHECK(abs(alley_lane_x(index) + ball.centre.x - MILLIMETRES(13000)) < MILLIMETRES(1));
        CHECK(ball.centre.z == RETURN_TRAY_Z && lane.cards[0].roll_count == 1);
        lane.is_ball_held = true;
        CHECK(!machinery_ball(&lane).is_seen);
    }
}

static void test_a_bot_converts_a_single_pin_and_no_pin_counts_twice(void)
{
    random_t random = random_stream(1, "test");
    int spares = 0;
    for (int pin = 0; pin < DECK_PINS; pin++) {
        lane_t lane = {.index = 0};
        lane_start_game(&lane, REGULAR_MAJOR, REGULAR_KABAN);
        lane.cards[0] = game_of("9");
        lane.standing = 1U << pin;
        pin_deck_rack(&lane.deck, lane.standing);
        lane_throw(&lane, bowling_bot_throw(GRADE_STRONG, lane.standing, &random));
        while (lane_tick(&lane) != LANE_COUNTED) {
        }
        CHECK(lane.last.pins <= 1 && lane.last.shot.kilograms == 6);
        CHECK_EQ(lane_roll_is_good(&lane.last), lane.last.mark == '/');
        spares += lane.last.mark == '/';
    }
    CHECK(spares >= 8);
}

static void test_the_arrow_lingers_on_the_pocket_and_reaches_both_gutters(void)
{
    int on_pocket_ms = gate_time_of(7 * LANE_BOARD / 2) - gate_time_of(3 * LANE_BOARD / 2);
    CHECK(on_pocket_ms >= 80); // Boards 17 and 18.
    CHECK(gate_arrival(gate_arrow(0)) < -LANE_HALF_WIDTH);
    CHECK(gate_arrival(gate_arrow(ARROW_CROSSING_MS)) > LANE_HALF_WIDTH);
    CHECK(gate_power(0) == 0 && gate_power(POWER_RISE_MS) == FULL_POWER);
}

static void test_recolouring_changes_only_the_blue_of_the_ball(void)
{
    gesture_t blue = {.palette = {0, 0xffc8987a, 0xff4c4c54, 0xffccc8bc, 0xff2050b8}};
    CHECK_EQ(recolour_ball(&blue, 6).palette[4], 0xff2050b8);
    gesture_t green = recolour_ball(&blue, 4);
    gesture_t red = recolour_ball(&blue, 5);
    CHECK(memcmp(green.palette, blue.palette, 4 * sizeof(uint32_t)) == 0);
    CHECK((green.palette[4] & 0xffc080c0) == 0xff008000);
    CHECK((red.palette[4] & 0xff80c0c0) == 0xff800000);
}

int main(void)
{
    RUN(test_scores_and_unsettled_bonuses);
    RUN(test_marks_of_the_tenth_frame);
    RUN(test_players_take_whole_frames_in_turn);
    RUN(test_a_first_miss_leaves_the_motor_idle_and_a_second_runs_it);
    RUN(test_the_pinsetter_lifts_all_and_sets_down_only_what_stood);
    RUN(test_the_ball_comes_back_to_the_return_between_its_pair);
    RUN(test_a_bot_converts_a_single_pin_and_no_pin_counts_twice);
    RUN(test_the_arrow_lingers_on_the_pocket_and_reaches_both_gutters);
    RUN(test_recolouring_changes_only_the_blue_of_the_ball);
    return check_finish();
}
