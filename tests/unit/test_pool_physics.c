// The billiard engine against textbook figures, and its properties over seeded shots.
#include "../referee/pool_trials.h"
#include "check.h"
#include "physics/pool_looks.h"

enum { RIGHT_MIDDLE = 4, RIGHT_FOOT = 5 };
static const pool_aim_t RIGHT = 1U << 30;

static pool_point_t at_mm(int x, int y)
{
    return (pool_point_t){POOL_MM(x), POOL_MM(y)};
}

static bool is_near(fixed_t length, double millimetres, double slack)
{
    return llabs(length - (int64_t)POOL_MM(millimetres)) <= POOL_MM(slack);
}

static pool_balls_t one_ball(pool_table_kind_t kind, pool_point_t at)
{
    pool_balls_t balls;
    pool_clear(&balls, kind);
    pool_put(&balls, 0, at);
    return balls;
}

// Returns how many jaws were hit.
static int play_out(pool_balls_t *balls, pool_shot_t shot)
{
    int jaws = 0;
    pool_strike(balls, shot);
    for (bool is_moving = true; is_moving;) {
        is_moving = pool_next(balls);
        jaws += balls->event_count > 0 && balls->events[0].kind == POOL_HIT_JAW;
    }
    return jaws;
}

static void test_mouths_have_their_widths(void)
{
    const double widths[POOL_TABLE_KINDS][2] = {{116, 128}, {80, 90}, {72.5, 82.5}};
    for (int kind = 0; kind < POOL_TABLE_KINDS; kind++) {
        pool_table_t table;
        pool_table_build(&table, (pool_table_kind_t)kind);
        for (int pocket = 0; pocket < POOL_POCKETS; pocket++) {
            CHECK(is_near(table.pockets[pocket].width, widths[kind][pocket % 3 == 1], 0.02));
        }
    }
}

// It slides 12 v² / (49 x 1962) and then rolls (5 v / 7)² / (2 x 98.1).
static void test_a_centre_stroke_slides_then_rolls_at_five_sevenths(void)
{
    pool_balls_t balls = one_ball(POOL_NINE_FOOT, at_mm(0, -1000));
    pool_strike(&balls, (pool_shot_t){.speed = 700});
    pool_next(&balls);
    CHECK_EQ(balls.ball[0].motion, POOL_ROLLING);
    CHECK(is_near(balls.ball[0].state.velocity.y, 500, 0.01));
    CHECK(is_near(balls.ball[0].state.at.y, -1000 + 61.16, 0.01));
    CHECK(!pool_next(&balls));
    CHECK(is_near(balls.ball[0].state.at.y, -1000 + 61.16 + 1274.21, 0.05));
}

static void test_a_tip_two_fifths_up_rolls_the_ball_at_once(void)
{
    pool_balls_t balls = one_ball(POOL_NINE_FOOT, at_mm(0, 0));
    pool_strike(&balls, (pool_shot_t){.aim = RIGHT, .speed = 1700, .height = 400});
    CHECK_EQ(balls.ball[0].motion, POOL_ROLLING);
    CHECK(is_near(balls.ball[0].state.velocity.x, 1300, 0.01));
}

// Both balls when the second has just reached the foot cushion.
static pool_balls_t full_hit(int side, int height)
{
    pool_balls_t balls = one_ball(POOL_NINE_FOOT, at_mm(0, -300));
    pool_put(&balls, 1, at_mm(0, -200));
    pool_strike(&balls, (pool_shot_t){.speed = 2000, .side = side, .height = height});
    while (!balls.record.cushions[1] && pool_next(&balls)) {
    }
    return balls;
}

static void test_follow_stun_and_draw(void)
{
    pool_balls_t follow = full_hit(0, 400);
    pool_balls_t stun = full_hit(0, -50);
    pool_balls_t draw = full_hit(0, -450);
    CHECK(pool_state(&follow, 0).at.y > POOL_MM(0));
    CHECK(is_near(pool_state(&stun, 0).at.y, -257, 25));
    CHECK(pool_state(&draw, 0).at.y < POOL_MM(-500));
}

static void test_right_side_throws_the_object_left_and_rebounds_right(void)
{
    CHECK(full_hit(400, 0).ball[1].state.at.x < POOL_MM(-20));
    pool_balls_t balls = one_ball(POOL_NINE_FOOT, at_mm(0, 900));
    play_out(&balls, (pool_shot_t){.speed = 900, .side = 400});
    CHECK(balls.ball[0].state.at.x > POOL_MM(100));
}

static void test_every_pocket_takes_a_true_ball(void)
{
    for (int index = 0; index < POOL_TABLE_KINDS * POOL_POCKETS; index++) {
        pool_balls_t balls = one_ball((pool_table_kind_t)(index / POOL_POCKETS), at_mm(0, 0));
        const pool_pocket_t *pocket = &balls.table.pockets[index % POOL_POCKETS];
        pool_point_t from = pool_moved(pocket->mouth, pocket->axis, POOL_MM(-600));
        pool_put(&balls, 0, from);
        CHECK_EQ(
            play_out(&balls, (pool_shot_t){.aim = pool_aim_at(from, pocket->mouth), .speed = 1500}),
            0);
        CHECK_EQ(balls.record.potted, 1);
        CHECK_EQ(balls.ball[0].pocket, index % POOL_POCKETS);
    }
}

// Of 61 parallel shots a millimetre apart, how many drop, and how many rattle and stay up.
static int window_of(pool_table_kind_t kind, int number, pool_aim_t aim, int *rattled)
{
    int potted = 0;
    for (int offset = -30; offset <= 30; offset++) {
        pool_balls_t balls = one_ball(kind, at_mm(0, 0));
        pool_point_t from =
            pool_moved(balls.table.pockets[number].mouth, pool_direction(aim), POOL_MM(-500));
        pool_put(&balls, 0, pool_moved(from, pool_direction(aim + RIGHT), POOL_MM(offset)));
        int jaws = play_out(&balls, (pool_shot_t){.aim = aim, .speed = 1500});
        bool is_in = balls.record.potted && balls.ball[0].pocket == number;
        potted += is_in;
        *rattled += !is_in && jaws >= 2;
    }
    return potted;
}

static void test_jaws_rattle_and_reject(void)
{
    int rattled = 0;
    int pool = window_of(POOL_NINE_FOOT, RIGHT_FOOT, RIGHT / 2, &rattled);
    int amateur = window_of(POOL_PYRAMID_AMATEUR, RIGHT_FOOT, RIGHT / 2, &rattled);
    int regulation = window_of(POOL_PYRAMID_REGULATION, RIGHT_FOOT, RIGHT / 2, &rattled);
    CHECK(pool >= 116 - 57 && amateur >= 80 - 68 && regulation >= 72 - 68);
    CHECK(pool > amateur && amateur > regulation);
    CHECK(rattled > 0);
    CHECK_EQ(window_of(POOL_PYRAMID_AMATEUR, RIGHT_MIDDLE, RIGHT / 5, &rattled), 0);
}

static void test_only_a_wild_blow_on_a_jaw_leaves_the_table(void)
{
    for (int speed = 4000; speed <= 8000; speed += 4000) {
        pool_balls_t balls = one_ball(POOL_PYRAMID_AMATEUR, at_mm(500, 50));
        play_out(&balls, (pool_shot_t){.aim = RIGHT, .speed = speed});
        CHECK_EQ(balls.record.jumped, speed == 8000);
    }
}

static void test_aims_survive_a_round_trip(void)
{
    random_t random = random_stream(1, "aims");
    for (int trial = 0; trial < 500; trial++) {
        pool_point_t to = {random_between(&random, POOL_MM(-3000), POOL_MM(3000)), 0};
        to.y = random_between(&random, POOL_MM(-3000), POOL_MM(3000));
        pool_point_t direction = pool_direction(pool_aim_at(at_mm(0, 0), to));
        CHECK(llabs(pool_across(pool_widen(to), direction)) < POOL_MM(0.1));
        CHECK(pool_along(pool_widen(to), direction) > 0);
    }
}

static void test_breaks_keep_every_property(void)
{
    random_t random = random_stream(1, "breaks");
    break_tally_t tally = {0};
    for (int trial = 0; trial < 30; trial++) {
        trial_break((pool_table_kind_t)(trial % POOL_TABLE_KINDS), &random, &tally);
    }
    CHECK_EQ(tally.escapes, 0);
    CHECK_EQ(tally.overlaps, 0);
    CHECK_EQ(tally.endless, 0);
    CHECK_EQ(tally.energy_rises, 0);
    CHECK_EQ(tally.unmirrored, 0);
    CHECK_EQ(tally.mispredicted, 0);
}

static void test_a_hard_break_scatters_the_middle_of_the_rack(void)
{
    random_t random = random_stream(1, "racks");
    int scattered = 0;
    for (int trial = 0; trial < 10; trial++) {
        pool_match_t match;
        pool_match_start(&match, POOL_NINE_FOOT, &random);
        pool_balls_t balls = match.balls;
        play_out(&balls, (pool_shot_t){.speed = 9000});
        for (int ball = 1; ball < POOL_BALLS; ball++) {
            scattered += !pool_is_within(match.balls.ball[ball].state.at, balls.ball[ball].state.at,
                                         POOL_MM(250));
        }
    }
    CHECK(scattered >= 10 * 10);
}

// Top spin presses the struck ball into the others and them into the cushion, again and again.
static void test_balls_pressed_against_a_cushion_come_to_rest(void)
{
    pool_balls_t balls = one_ball(POOL_PYRAMID_AMATEUR, at_mm(0, 1775 - 34 - 3 * 68));
    for (int ball = 1; ball <= 3; ball++) {
        pool_put(&balls, ball, at_mm(0, 1775 - 34 - (3 - ball) * 68));
    }
    pool_launch(&balls, 0, at_mm(0, 5), (fixed_t[3]){POOL_MM(-9000), 0, 0});
    bool has_escaped = false;
    bool has_overlapped = false;
    for (int ms = 0; ms < TRIAL_LONGEST_SHOT_MS && pool_tick(&balls); ms += TICK_MS) {
        trial_inspect(&balls, &has_escaped, &has_overlapped);
    }
    CHECK(!pool_is_moving(&balls) && !has_escaped && !has_overlapped);
}

static bool lies_on(const pool_path_t *path, pool_point_t at)
{
    for (int index = 1; index < path->count; index++) {
        pool_point_t from = path->points[index - 1];
        pool_point_t line = pool_unit(pool_between(from, path->points[index]));
        int64_t ahead = pool_along(pool_between(from, at), line);
        if (llabs(pool_across(pool_between(from, at), line)) < POOL_MM(1) && ahead > POOL_MM(-1) &&
            ahead < pool_distance(from, path->points[index]) + POOL_MM(1)) {
            return true;
        }
    }
    return false;
}

static fixed_t length_from(const pool_path_t *path, int first)
{
    fixed_t length = 0;
    for (int index = first + 1; index < path->count; index++) {
        length += pool_distance(path->points[index - 1], path->points[index]);
    }
    return length;
}

static void test_the_prediction_is_the_shot_at_every_length(void)
{
    pool_balls_t balls = one_ball(POOL_NINE_FOOT, at_mm(0, -600));
    pool_put(&balls, 5, at_mm(12, 0));
    pool_shot_t shot = {.speed = 4200, .side = 200, .height = -400};
    pool_prediction_t seen;
    pool_predict(&balls, shot, POOL_GUIDE_NONE, &seen);
    CHECK(seen.object == POOL_NO_BALL && seen.struck.count == 0 && seen.hit.count == 0);
    for (int guide = POOL_GUIDE_SHORT; guide <= POOL_GUIDE_MEDIUM; guide++) {
        double length = guide == POOL_GUIDE_SHORT ? 250 : 900;
        pool_predict(&balls, shot, (pool_guide_t)guide, &seen);
        CHECK(is_near(length_from(&seen.struck, seen.ghost_index), length, 0.1));
        CHECK(is_near(length_from(&seen.hit, 0), length, 0.1));
    }
    pool_predict(&balls, shot, POOL_GUIDE_LONG, &seen);
    CHECK_EQ(seen.object, 5);
    CHECK(is_near(pool_distance(seen.struck.points[seen.ghost_index], at_mm(12, 0)), 57.15, 0.01));
    pool_strike(&balls, shot);
    while (pool_tick(&balls)) {
        CHECK(lies_on(&seen.struck, pool_state(&balls, 0).at));
        CHECK(lies_on(&seen.hit, pool_state(&balls, 5).at));
    }
}

// A quarter of a circumference along +y brings the top of the ball to its front.
static void test_a_rolling_ball_turns_with_its_travel(void)
{
    pool_balls_t balls = one_ball(POOL_NINE_FOOT, at_mm(0, 0));
    pool_looks_t looks = {
        .ball[0].axes = {{FIXED_ONE, 0, 0}, {0, FIXED_ONE, 0}, {0, 0, FIXED_ONE}}};
    pool_strike(&balls, (pool_shot_t){.speed = 200, .height = 400});
    while (looks.ball[0].at.y < POOL_MM(44.9) && pool_tick(&balls)) {
        pool_looks_tick(&looks, &balls);
    }
    CHECK(looks.ball[0].axes[2][1] > FIXED_ONE * 999 / 1000);
    CHECK(looks.ball[0].axes[0][0] > FIXED_ONE * 999 / 1000);
}

static void test_a_potted_ball_sinks_in_its_hole_and_is_gone(void)
{
    pool_balls_t balls = one_ball(POOL_NINE_FOOT, at_mm(400, 0));
    random_t random = random_stream(1, "looks");
    pool_looks_t looks;
    pool_looks_start(&looks, &balls, &random);
    CHECK(looks.ball[0].is_seen && !looks.ball[1].is_seen);
    pool_strike(&balls, (pool_shot_t){.aim = RIGHT, .speed = 1000});
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        pool_tick(&balls);
        pool_looks_tick(&looks, &balls);
    }
    CHECK(!looks.ball[0].is_seen && looks.ball[0].lift < -2 * balls.table.ball_radius);
    CHECK_EQ(looks.ball[0].at.x, balls.table.pockets[RIGHT_MIDDLE].hole.x);
}

int main(void)
{
    RUN(test_mouths_have_their_widths);
    RUN(test_a_centre_stroke_slides_then_rolls_at_five_sevenths);
    RUN(test_a_tip_two_fifths_up_rolls_the_ball_at_once);
    RUN(test_follow_stun_and_draw);
    RUN(test_right_side_throws_the_object_left_and_rebounds_right);
    RUN(test_every_pocket_takes_a_true_ball);
    RUN(test_jaws_rattle_and_reject);
    RUN(test_only_a_wild_blow_on_a_jaw_leaves_the_table);
    RUN(test_aims_survive_a_round_trip);
    RUN(test_breaks_keep_every_property);
    RUN(test_a_hard_break_scatters_the_middle_of_the_rack);
    RUN(test_balls_pressed_against_a_cushion_come_to_rest);
    RUN(test_the_prediction_is_the_shot_at_every_length);
    RUN(test_a_rolling_ball_turns_with_its_travel);
    RUN(test_a_potted_ball_sinks_in_its_hole_and_is_gone);
    return check_finish();
}
