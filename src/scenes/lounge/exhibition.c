// Joins two bowlers to a lane: says who throws and when, and who reacts how.
#include "scenes/lounge/exhibition.h"

#include "bots/bowling_bot.h"

#define WAITING_Z MILLIMETRES(-4950)
#define ELBOW_ROOM MILLIMETRES(750)

enum { SHORTEST_PAUSE_MS = 300, LONGEST_PAUSE_MS = 2400, BETWEEN_GAMES_MS = 9000 };
enum { SHORTEST_IDLE_MS = 3000, LONGEST_IDLE_MS = 7000 };
enum { TOWARD_PARTNER = ANGLE_TURN / 8 };

static void take_breath(exhibition_t *exhibition)
{
    exhibition->pause_ms = random_between(&exhibition->random, SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS);
}

void exhibition_open(exhibition_t *exhibition, lane_t *lane, const regular_t *regulars,
                     uint64_t seed)
{
    *exhibition =
        (exhibition_t){.lane = lane, .random = random_stream(seed, regular_id(regulars[0]))};
    lane_start_game(lane, regulars[0], regulars[1]);
}

void exhibition_gather(exhibition_t *exhibition, cast_t *cast)
{
    lane_t *lane = exhibition->lane;
    int away = alley_return_offset(lane->index) > 0 ? -1 : 1; // From the neighbouring lane.
    for (int index = 0; index < BOWLING_PLAYERS; index++) {
        pose_t mark = {alley_lane_x(lane->index) + away * (index * ELBOW_ROOM - ELBOW_ROOM / 2),
                       ALLEY_FOUL_LINE + WAITING_Z,
                       (angle_t)(away * (index == 0 ? TOWARD_PARTNER : -TOWARD_PARTNER))};
        bowler_call(&exhibition->bowlers[index], cast, lane->bowlers[index], lane->index, mark);
    }
    lane->is_ball_held = false;
    take_breath(exhibition);
}

static void take_turn(exhibition_t *exhibition)
{
    lane_t *lane = exhibition->lane;
    if (lane->phase != LANE_READY || !bowler_is_free(&exhibition->bowlers[0]) ||
        !bowler_is_free(&exhibition->bowlers[1])) {
        return;
    }
    exhibition->pause_ms -= TICK_MS;
    if (exhibition->pause_ms > 0) {
        return;
    }
    int turn = bowling_turn(lane->cards);
    if (turn < 0) {
        lane_start_game(lane, lane->bowlers[0], lane->bowlers[1]);
    } else {
        bowler_begin(&exhibition->bowlers[turn], USUAL_TEMPO);
    }
    take_breath(exhibition);
}

static void move_bowler(exhibition_t *exhibition, int index, point_t player)
{
    lane_t *lane = exhibition->lane;
    bowler_event_t event = bowler_tick(&exhibition->bowlers[index], &player);
    lane->is_ball_held |= event == BOWLER_PICKS_UP;
    if (event == BOWLER_RELEASES) {
        grade_t grade = regular_grade(lane->bowlers[index]);
        lane_throw(lane, bowling_bot_throw(grade, lane->standing, &exhibition->random));
    }
}

static void pass_time(exhibition_t *exhibition)
{
    exhibition->idle_ms -= TICK_MS;
    if (exhibition->idle_ms > 0) {
        return;
    }
    exhibition->idle_ms = random_between(&exhibition->random, SHORTEST_IDLE_MS, LONGEST_IDLE_MS);
    bowler_t *bowler = &exhibition->bowlers[random_below(&exhibition->random, BOWLING_PLAYERS)];
    if (bowler->phase == BOWLER_WAITING) {
        bowler_react(bowler, GESTURE_DRINK);
    }
}

lane_event_t exhibition_tick(exhibition_t *exhibition, point_t player)
{
    lane_t *lane = exhibition->lane;
    take_turn(exhibition);
    pass_time(exhibition);
    for (int index = 0; index < BOWLING_PLAYERS; index++) {
        move_bowler(exhibition, index, player);
    }
    lane_event_t event = lane_tick(lane);
    if (event == LANE_COUNTED) {
        exhibition->rolls++;
        exhibition->idle_ms = LONGEST_IDLE_MS;
        for (int index = 0; index < BOWLING_PLAYERS; index++) {
            bowler_react(&exhibition->bowlers[index],
                         lane_roll_is_good(&lane->last) ? GESTURE_CHEER : GESTURE_TALK);
        }
    } else if (event == LANE_RETURNED && bowling_turn(lane->cards) < 0) {
        exhibition->games++;
        exhibition->pause_ms = BETWEEN_GAMES_MS;
    }
    return event;
}
