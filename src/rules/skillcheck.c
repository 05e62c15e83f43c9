// The Hook's zones, prizes and returns.
#include "rules/skillcheck.h"

#include <math.h>
#include <stdlib.h>

enum { EARLIEST_TARGET_MS = 400, LATEST_TARGET_MS = 1000 };
enum { FIRST_GOOD_MS = 100, NARROWING_MS = 7, TENTHS = 10 };

const skillcheck_prize_t skillcheck_prizes[SKILLCHECK_PRIZES] = {
    {0, 10}, {5, 15}, {7, 20}, {9, 30}, {10, 50}};

int skillcheck_draw_target(random_t *random)
{
    return random_between(random, EARLIEST_TARGET_MS, LATEST_TARGET_MS);
}

int skillcheck_good_ms(int check)
{
    return FIRST_GOOD_MS - NARROWING_MS * check;
}

skillcheck_grade_t skillcheck_grade(int check, int error_us)
{
    if (abs(error_us) <= SKILLCHECK_GREAT_MS * US_PER_MS) {
        return SKILLCHECK_GREAT;
    }
    return abs(error_us) <= skillcheck_good_ms(check) * US_PER_MS ? SKILLCHECK_GOOD
                                                                  : SKILLCHECK_MISS;
}

int skillcheck_count(const skillcheck_run_t *run, skillcheck_grade_t grade)
{
    int count = 0;
    for (int check = 0; check < run->count; check++) {
        count += run->grades[check] == grade;
    }
    return count;
}

int skillcheck_prize_for(int greats)
{
    int prize = SKILLCHECK_PRIZES - 1;
    while (greats < skillcheck_prizes[prize].fewest_greats) {
        prize--;
    }
    return prize;
}

int64_t skillcheck_payout(const skillcheck_run_t *run, int64_t stake)
{
    if (run->count < SKILLCHECK_CHECKS || skillcheck_count(run, SKILLCHECK_MISS) > 0) {
        return 0;
    }
    int prize = skillcheck_prize_for(skillcheck_count(run, SKILLCHECK_GREAT));
    return stake * skillcheck_prizes[prize].tenths / TENTHS;
}

static double chance_within(int limit_ms, int deviation_ms)
{
    return erf(limit_ms / (deviation_ms * sqrt(2.0)));
}

double skillcheck_return(int deviation_ms)
{
    double still_going[SKILLCHECK_CHECKS + 1] = {1}; // By the greats made so far.
    double great = chance_within(SKILLCHECK_GREAT_MS, deviation_ms);
    for (int check = 0; check < SKILLCHECK_CHECKS; check++) {
        double good = chance_within(skillcheck_good_ms(check), deviation_ms) - great;
        for (int greats = check + 1; greats > 0; greats--) {
            still_going[greats] = still_going[greats] * good + still_going[greats - 1] * great;
        }
        still_going[0] *= good;
    }
    double total = 0;
    for (int greats = 0; greats <= SKILLCHECK_CHECKS; greats++) {
        total += still_going[greats] * skillcheck_prizes[skillcheck_prize_for(greats)].tenths;
    }
    return total / TENTHS;
}
