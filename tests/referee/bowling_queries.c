// Queries about bowling: its scorer, its pins and its bots.
#include "bots/bowling_bot.h"
#include "bowling_trials.h"
#include "referee.h"
#include "scenes/bowling/lane.h"

enum { MOST_TRIALS = 100000 };

// bowling-score ROLL... => SCORE
static bool answer_score(query_t *query)
{
    bowling_t game = {0};
    while (!bowling_is_over(&game)) {
        int pins = 0;
        if (!take_number(query, 0, BOWLING_PINS, &pins)) {
            return false;
        }
        if (!bowling_roll(&game, pins)) {
            return refuse(query, "fewer pins stand than that");
        }
    }
    return reply(query, "%d", bowling_score(&game));
}

// bowling-sweep BOARD_TENTHS DEGREES KILOGRAMS THROWS => STRIKES SPLITS CORNERS PINS EXIT_TENTHS
static bool answer_sweep(query_t *query)
{
    entry_t entry = {0};
    int count = 0;
    if (!take_number(query, 50, 350, &entry.board_tenths) ||
        !take_number(query, 0, 10, &entry.degrees) ||
        !take_number(query, LIGHTEST_BALL_KG, HEAVIEST_BALL_KG, &entry.kilograms) ||
        !take_number(query, 1, MOST_TRIALS, &count)) {
        return false;
    }
    tally_t tally = tally_entries(entry, count);
    return reply(query, "%d %d %d %d %d", tally.strikes, tally.splits, tally.corners, tally.pins,
                 200 - (int)(tally.exit_x * 10 / count / LANE_BOARD));
}

// bowling-bots GRADE MATCHES => MEAN LOWEST HIGHEST
static bool answer_bots(query_t *query)
{
    int grade = 0;
    int count = 0;
    if (!take_number(query, 0, GRADE_COUNT - 1, &grade) ||
        !take_number(query, 1, MOST_TRIALS, &count)) {
        return false;
    }
    random_t random = random_stream(1, "bowling bots");
    int total = 0;
    int lowest = INT32_MAX;
    int highest = 0;
    lane_t lane = {0};
    for (int match = 0; match < count; match++) {
        lane_start_game(&lane, REGULAR_KABAN, REGULAR_MAJOR);
        while (lane_throw(&lane, bowling_bot_throw((grade_t)grade, lane.standing, &random))) {
            while (lane_tick(&lane) != LANE_RETURNED) {
            }
        }
        for (int bowler = 0; bowler < BOWLING_PLAYERS; bowler++) {
            int score = bowling_score(&lane.cards[bowler]);
            total += score;
            lowest = min_int(lowest, score);
            highest = max_int(highest, score);
        }
    }
    return reply(query, "%d %d %d", total / count / BOWLING_PLAYERS, lowest, highest);
}

const query_kind_t bowling_queries[] = {{"bowling-score", answer_score},
                                        {"bowling-sweep", answer_sweep},
                                        {"bowling-bots", answer_bots},
                                        {NULL, NULL}};
