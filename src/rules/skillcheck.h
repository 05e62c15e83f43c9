// The Hook: ten checks of timing, each with a narrower zone. One miss forfeits the stake, and so
// does leaving; a finished run pays by its great presses.
#ifndef RULES_SKILLCHECK_H
#define RULES_SKILLCHECK_H
#include "base/random.h"

enum { SKILLCHECK_LOWEST_STAKE = 10, SKILLCHECK_HIGHEST_STAKE = 100 };
enum { SKILLCHECK_CHECKS = 10, SKILLCHECK_PRIZES = 5 };
enum { SKILLCHECK_TURN_MS = 1200, SKILLCHECK_GREAT_MS = 12, US_PER_MS = 1000 };

typedef enum { SKILLCHECK_MISS, SKILLCHECK_GOOD, SKILLCHECK_GREAT } skillcheck_grade_t;

typedef struct { // All zeroes is a run that has just begun.
    int count;
    skillcheck_grade_t grades[SKILLCHECK_CHECKS];
} skillcheck_run_t;

typedef struct {
    int fewest_greats;
    int tenths; // Of the stake, gross.
} skillcheck_prize_t;

extern const skillcheck_prize_t skillcheck_prizes[SKILLCHECK_PRIZES]; // Least first.

// The middle of a zone, in milliseconds after the needle starts.
int skillcheck_draw_target(random_t *random);
// How far either side of the middle a press is good in check 0 to 9.
int skillcheck_good_ms(int check);
// The error is negative for an early press.
skillcheck_grade_t skillcheck_grade(int check, int error_us);

int skillcheck_count(const skillcheck_run_t *run, skillcheck_grade_t grade);
// An index into skillcheck_prizes.
int skillcheck_prize_for(int greats);
// Gross; 0 until all ten checks are passed, which is also what leaving pays.
int64_t skillcheck_payout(const skillcheck_run_t *run, int64_t stake);

// The return to a player whose errors are normal with this deviation; 1 is even.
double skillcheck_return(int deviation_ms);
#endif
