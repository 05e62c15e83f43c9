// The guests' games: whole, scored, on the floor, and with nobody in two places.
#include "hall_fixture.h"
#include "scenes/lounge/exhibition.h"
#include "scenes/lounge/lounge.h"
#include "world/cast/party.h"

enum { LANE = 3, LONGEST_GAME_MS = 20 * 60 * 1000, FADE_MS = 2 * FADING_TICKS * TICK_MS };

#define LONGEST_STEP MILLIMETRES(16) // In a tick: 4 m/s.
#define HIPS MILLIMETRES(150)

static const regular_t PAIR[BOWLING_PLAYERS] = {REGULAR_SHUSTRY, REGULAR_ZINA};
static const point_t PLAYER = {MILLIMETRES(11500), MILLIMETRES(24000)};

static hall_fixture_t hall;
static obstacles_t obstacles;
static const cast_list_t *list;
static cast_t *cast;
static lane_t lane;
static exhibition_t exhibition;

static lane_event_t tick(point_t player)
{
    cast_tick(cast, player, (point_t){0, 0});
    return exhibition_tick(&exhibition, player);
}

static void pass_ms(int milliseconds, point_t player)
{
    for (int ms = 0; ms < milliseconds; ms += TICK_MS) {
        tick(player);
    }
}

static void begin(uint64_t cast_seed)
{
    cast = cast_create(list, &obstacles, cast_seed, &hall.arena);
    lane_open(&lane, LANE);
    exhibition_open(&exhibition, &lane, PAIR, 7);
    exhibition_gather(&exhibition, cast);
    pass_ms(FADE_MS, PLAYER);
}

static bool keeps_to_the_floor(const person_t *body)
{
    point_t feet = point_of(body->pose);
    return troupe_has(body) && !body->spot && feet.y < ALLEY_FOUL_LINE &&
           point_is_within(body->before, feet, LONGEST_STEP) &&
           collision_is_free(&obstacles, feet, HIPS);
}

static void test_a_game_is_played_to_its_end_and_another_begins(void)
{
    begin(1);
    bool is_orderly = true;
    for (int ms = 0; exhibition.games == 0 && ms < LONGEST_GAME_MS; ms += TICK_MS) {
        bool was_ready = lane.phase == LANE_READY;
        bool was_held = lane.is_ball_held;
        tick(PLAYER);
        if (was_ready && lane.phase == LANE_ROLLING) {
            CHECK(was_held);
            CHECK_EQ(exhibition.bowlers[lane.last.bowler].phase, BOWLER_FOLLOWING);
        }
        is_orderly &= ms % 20 != 0 || (keeps_to_the_floor(exhibition.bowlers[0].body) &&
                                       keeps_to_the_floor(exhibition.bowlers[1].body));
    }
    CHECK(is_orderly);
    CHECK_EQ(exhibition.rolls, lane.cards[0].roll_count + lane.cards[1].roll_count);
    for (int index = 0; index < BOWLING_PLAYERS; index++) {
        CHECK(bowling_is_over(&lane.cards[index]) && bowling_score(&lane.cards[index]) > 50);
    }
    pass_ms(30000, PLAYER);
    CHECK_EQ(bowling_frame(&lane.cards[1]), 1);
    CHECK(lane.cards[0].roll_count > 0);
}

static void test_the_wandering_has_no_say_in_a_game(void)
{
    bowling_t cards[2][BOWLING_PLAYERS];
    for (int run = 0; run < 2; run++) {
        begin(10 + (uint64_t)run);
        pass_ms(50000, PLAYER);
        memcpy(cards[run], lane.cards, sizeof lane.cards);
    }
    CHECK(exhibition.rolls >= 2 && memcmp(cards[0], cards[1], sizeof cards[0]) == 0);
}

static void test_nobody_throws_at_a_player_on_the_approach(void)
{
    begin(2);
    pass_ms(20000, (point_t){alley_lane_x(LANE), MILLIMETRES(34000)});
    CHECK(lane.phase == LANE_READY && exhibition.rolls == 0);
    pass_ms(3000, PLAYER);
    CHECK_EQ(lane.phase, LANE_ROLLING);
}

static void test_a_throw_keeps_its_published_times_at_either_tempo(void)
{
    for (int haste = 1; haste <= 4; haste += 3) {
        bowler_t bowler;
        bowler_call(&bowler, cast, REGULAR_KABAN, 4, (pose_t){PLAYER.x, MILLIMETRES(30500), 0});
        bowler_begin(&bowler, USUAL_TEMPO * haste);
        int moments[BOWLER_RELEASES + 1] = {0};
        for (int ms = TICK_MS; ms < 2 * LOUNGE_RELEASE_MS; ms += TICK_MS) {
            moments[bowler_tick(&bowler, NULL)] = ms * haste;
        }
        enum { SLACK_MS = 32 }; // Hurried phases end on whole ticks.
        CHECK(moments[BOWLER_PICKS_UP] >= LOUNGE_PICK_UP_MS &&
              moments[BOWLER_PICKS_UP] <= LOUNGE_PICK_UP_MS + SLACK_MS);
        CHECK(moments[BOWLER_RELEASES] >= LOUNGE_RELEASE_MS &&
              moments[BOWLER_RELEASES] <= LOUNGE_RELEASE_MS + SLACK_MS);
    }
}

static void test_bowlers_go_back_to_the_house_or_to_a_table(void)
{
    begin(3);
    pass_ms(4000, PLAYER);
    const person_t *invited = exhibition.bowlers[0].body;
    const person_t *other = exhibition.bowlers[1].body;
    party_invite(cast, "shustry", (pose_t){MILLIMETRES(7550), MILLIMETRES(14780), ANGLE_HALF},
                 MILLIMETRES(470));
    troupe_scatter(cast);
    for (int ms = 0; ms < PARTY_ARRIVAL_MS; ms += TICK_MS) {
        cast_tick(cast, (point_t){MILLIMETRES(5600), MILLIMETRES(13500)}, (point_t){0, 0});
    }
    CHECK(person_is_at_table(invited) && !troupe_has(invited));
    CHECK(!troupe_has(other) && other->pose.y < MILLIMETRES(21000));
}

int main(void)
{
    hall = hall_fixture_open();
    obstacles = (obstacles_t){
        .plan = hall.plan, .solids = hall.room->solids, .solid_count = hall.room->solid_count};
    list = cast_list_load(&(cast_setting_t){hall.store, &obstacles}, &hall.arena);
    RUN(test_a_game_is_played_to_its_end_and_another_begins);
    RUN(test_the_wandering_has_no_say_in_a_game);
    RUN(test_nobody_throws_at_a_player_on_the_approach);
    RUN(test_a_throw_keeps_its_published_times_at_either_tempo);
    RUN(test_bowlers_go_back_to_the_house_or_to_a_table);
    hall_fixture_close(&hall);
    return check_finish();
}
