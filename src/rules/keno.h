// Keno: the ticket, the draw of twenty balls from eighty, the pay table and its odds.
#ifndef RULES_KENO_H
#define RULES_KENO_H
#include "base/random.h"

enum { KENO_NUMBERS = 80, KENO_BALLS_DRAWN = 20, KENO_MOST_PICKS = 10 };
enum { KENO_LOWEST_STAKE = 10, KENO_HIGHEST_STAKE = 500 };

typedef struct {                    // All zeroes is a blank ticket.
    uint8_t picks[KENO_MOST_PICKS]; // In the order in which they were marked.
    int pick_count;
} keno_ticket_t;

typedef struct {
    uint8_t balls[KENO_BALLS_DRAWN]; // In the order in which they come out.
} keno_draw_t;

bool keno_is_picked(const keno_ticket_t *ticket, int number);
// Marks a number, or rubs its mark out. Refuses an eleventh mark and a number outside 1 to 80.
bool keno_toggle(keno_ticket_t *ticket, int number);
// A ticket with this many marks, all tickets being equally likely.
keno_ticket_t keno_quick_pick(random_t *random, int pick_count);

keno_draw_t keno_draw(random_t *random);
// Among the first `ball_count` balls.
int keno_hits(const keno_ticket_t *ticket, const keno_draw_t *draw, int ball_count);

// The gross prize in tenths of the stake.
int keno_prize_tenths(int pick_count, int hits);
// Nothing is decided once the ticket is bought, so this is also what leaving pays.
int64_t keno_payout(const keno_ticket_t *ticket, const keno_draw_t *draw, int64_t stake);

// One ticket in this many has exactly these hits, to the nearest whole number.
int64_t keno_one_in(int pick_count, int hits);
// In hundredths of a percent, to the nearest.
int keno_return(int pick_count);
double keno_exact_return(int pick_count);
double keno_loss_chance(int pick_count); // No prize is less than the stake.
#endif
