// Craps with 3-4-5 odds, the twelve barred and a field that pays triple on twelve.
#ifndef RULES_CRAPS_H
#define RULES_CRAPS_H
#include "rules/dice.h"

enum { CRAPS_DICE = 2, CRAPS_SEVEN = 7, CRAPS_POINTS = 6, CRAPS_SPOTS = 47 };

typedef enum {
    CRAPS_PASS,
    CRAPS_DONT_PASS,
    CRAPS_PASS_ODDS,
    CRAPS_DONT_PASS_ODDS,
    CRAPS_COME,
    CRAPS_DONT_COME,
    // These last one roll.
    CRAPS_FIELD,
    CRAPS_ANY_SEVEN,
    CRAPS_ANY_CRAPS,
    CRAPS_TWO,
    CRAPS_THREE,
    CRAPS_ELEVEN,
    CRAPS_TWELVE,
    // These have a spot for each point.
    CRAPS_PLACE,
    CRAPS_COME_POINT, // Where a come bet travels to.
    CRAPS_COME_ODDS,
    CRAPS_DONT_COME_POINT,
    CRAPS_DONT_COME_ODDS,
    CRAPS_HARD, // For each even point.
    CRAPS_KINDS
} craps_kind_t;

typedef struct {
    craps_kind_t kind;
    int number; // 0 for a kind with one spot. Such a kind is also the number of its spot.
} craps_bet_t;

typedef struct { // All zeroes is an empty table before a come-out roll.
    int point;
    int64_t stakes[CRAPS_SPOTS];
    int64_t high_limit; // For each bet but the odds; 0 is the usual one.
} craps_t;

typedef struct {
    char text[24];
} craps_name_t;

craps_bet_t craps_bet_at(int spot);
// -1 if the layout has no such bet.
int craps_spot_of(craps_kind_t kind, int number);
const char *craps_kind_name(craps_kind_t kind);
// The kind's name joined to its number: "pass", "place6".
craps_name_t craps_spot_name(int spot);
bool craps_is_point(int total);
// True for pass, come and their opposites, with or without a number.
bool craps_is_line_bet(int spot);

// ---- Betting.

typedef enum {
    CRAPS_ALLOWED,
    CRAPS_POINT_IS_ON,  // Line bets wait for a come-out.
    CRAPS_POINT_IS_OFF, // Come bets wait for a point.
    CRAPS_NO_BASE,      // Odds need a bet with a number.
    CRAPS_ONLY_TRAVELS, // The dice alone put chips there.
    CRAPS_WRONG_STEP,
    CRAPS_OVER_LIMIT,
    CRAPS_CONTRACT, // A pass or come bet with a number stays.
    CRAPS_NOTHING_THERE,
    CRAPS_VERDICTS
} craps_verdict_t;

// A spot's total is a multiple of its step, up to its limit.
int craps_step(int spot);
int64_t craps_limit(const craps_t *table, int spot);
// Whether the spot takes any chips just now.
craps_verdict_t craps_spot_verdict(const craps_t *table, int spot);
// Both leave the table as it was unless they answer CRAPS_ALLOWED.
craps_verdict_t craps_add(craps_t *table, int spot, int64_t chips);
bool craps_is_contract(const craps_t *table, int spot);
// Takes a whole bet down, and the odds that stand on it.
craps_verdict_t craps_take_down(craps_t *table, int spot);
// The spot of the bet that these odds back; -1 for any other spot.
int craps_base_of(int spot);
int64_t craps_on_table(const craps_t *table);
// The chips that cannot come down.
int64_t craps_committed(const craps_t *table);

// ---- Rolling.

typedef enum {
    CRAPS_STAYS, // Also the fate of an empty spot.
    CRAPS_LOSES,
    CRAPS_WINS,
    CRAPS_WINS_AND_STAYS,
    CRAPS_RETURNS,
    CRAPS_TRAVELS,
} craps_fate_t;

typedef struct {
    craps_fate_t fate;
    int64_t profit;  // Of a winner.
    int destination; // Of a traveller.
} craps_decision_t;

typedef struct {
    craps_decision_t decisions[CRAPS_SPOTS];
    int64_t payout; // All that goes to the bank.
    int64_t net;    // Profits less lost stakes.
} craps_roll_t;

// What a bet pays when it wins on this total, or with this total as its point.
dice_odds_t craps_price(craps_kind_t kind, int total);
// What these dice would do to a bet on the spot, whether or not there is one.
craps_fate_t craps_fate(int point, int spot, const int faces[CRAPS_DICE]);
void craps_roll(craps_t *table, const int faces[CRAPS_DICE], craps_roll_t *roll);
// Returns what can come down and rolls out the rest, with the dice that the stream holds in store.
int64_t craps_leaving_pays(const craps_t *table, random_t dice);

// The loss expected by a bet's decision, in DICE_EDGE_UNIT, found by paying it on every roll.
// `point` is the table's when the bet is made.
int64_t craps_edge(int spot, int point);
#endif
