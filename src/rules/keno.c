// Keno's ticket, draw and pay table, and the odds that follow from the table.
#include "rules/keno.h"

#include <string.h>

enum { TENTHS = 10, WHOLE_RETURN = 10000 };

// By picks, then by hits.
static const int prize_tenths[KENO_MOST_PICKS + 1][KENO_MOST_PICKS + 1] = {
    [1] = {[1] = 37},
    [2] = {[1] = 10, 90},
    [3] = {[2] = 20, 470},
    [4] = {[2] = 20, 60, 800},
    [5] = {[3] = 30, 140, 7800},
    [6] = {[3] = 20, 80, 700, 17000},
    [7] = {[3] = 10, 40, 250, 2800, 50000},
    [8] = {[4] = 30, 120, 1000, 11000, 100000},
    [9] = {[4] = 20, 50, 450, 3000, 30000, 100000},
    [10] = {[0] = 20, [5] = 50, 200, 1400, 7000, 40000, 100000},
};

bool keno_is_picked(const keno_ticket_t *ticket, int number)
{
    for (int pick = 0; pick < ticket->pick_count; pick++) {
        if (ticket->picks[pick] == number) {
            return true;
        }
    }
    return false;
}

bool keno_toggle(keno_ticket_t *ticket, int number)
{
    keno_ticket_t others = {0};
    for (int pick = 0; pick < ticket->pick_count; pick++) {
        if (ticket->picks[pick] != number) {
            others.picks[others.pick_count++] = ticket->picks[pick];
        }
    }
    if (others.pick_count < ticket->pick_count) {
        *ticket = others;
        return true;
    }
    if (number < 1 || number > KENO_NUMBERS || ticket->pick_count == KENO_MOST_PICKS) {
        return false;
    }
    ticket->picks[ticket->pick_count++] = (uint8_t)number;
    return true;
}

keno_draw_t keno_draw(random_t *random)
{
    uint8_t balls[KENO_NUMBERS];
    for (int ball = 0; ball < KENO_NUMBERS; ball++) {
        balls[ball] = (uint8_t)(ball + 1);
    }
    random_shuffle(random, balls, KENO_NUMBERS);
    keno_draw_t draw;
    memcpy(draw.balls, balls, sizeof draw.balls);
    return draw;
}

keno_ticket_t keno_quick_pick(random_t *random, int pick_count)
{
    keno_ticket_t ticket = {.pick_count = pick_count};
    keno_draw_t draw = keno_draw(random);
    memcpy(ticket.picks, draw.balls, (size_t)pick_count);
    return ticket;
}

int keno_hits(const keno_ticket_t *ticket, const keno_draw_t *draw, int ball_count)
{
    int hits = 0;
    for (int ball = 0; ball < ball_count; ball++) {
        hits += keno_is_picked(ticket, draw->balls[ball]);
    }
    return hits;
}

int keno_prize_tenths(int pick_count, int hits)
{
    return prize_tenths[pick_count][hits];
}

int64_t keno_payout(const keno_ticket_t *ticket, const keno_draw_t *draw, int64_t stake)
{
    int hits = keno_hits(ticket, draw, KENO_BALLS_DRAWN);
    return stake * keno_prize_tenths(ticket->pick_count, hits) / TENTHS;
}

static int64_t choose(int count, int taken)
{
    int64_t ways = 1;
    for (int step = 1; step <= taken; step++) {
        ways = ways * (count - taken + step) / step;
    }
    return ways;
}

// Of all the tickets with this many picks, those that one draw gives exactly these hits.
static int64_t tickets_hitting(int pick_count, int hits)
{
    return choose(KENO_BALLS_DRAWN, hits) *
           choose(KENO_NUMBERS - KENO_BALLS_DRAWN, pick_count - hits);
}

int64_t keno_one_in(int pick_count, int hits)
{
    int64_t hitting = tickets_hitting(pick_count, hits);
    return (choose(KENO_NUMBERS, pick_count) + hitting / 2) / hitting;
}

static int64_t tenths_paid(int pick_count)
{
    int64_t paid = 0;
    for (int hits = 0; hits <= pick_count; hits++) {
        paid += tickets_hitting(pick_count, hits) * keno_prize_tenths(pick_count, hits);
    }
    return paid;
}

double keno_exact_return(int pick_count)
{
    return (double)tenths_paid(pick_count) / (double)(choose(KENO_NUMBERS, pick_count) * TENTHS);
}

int keno_return(int pick_count)
{
    int64_t paid = tenths_paid(pick_count);
    int64_t staked = choose(KENO_NUMBERS, pick_count) * TENTHS;
    return (int)((paid * WHOLE_RETURN + staked / 2) / staked);
}

double keno_loss_chance(int pick_count)
{
    int64_t losers = 0;
    for (int hits = 0; hits <= pick_count; hits++) {
        losers += keno_prize_tenths(pick_count, hits) == 0 ? tickets_hitting(pick_count, hits) : 0;
    }
    return (double)losers / (double)choose(KENO_NUMBERS, pick_count);
}
