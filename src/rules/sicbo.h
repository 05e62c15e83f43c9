// Sic bo: fifty bets on one shake of three dice.
#ifndef RULES_SICBO_H
#define RULES_SICBO_H
#include "rules/dice.h"

enum { SICBO_DICE = 3, SICBO_SHAKES = DIE_FACES * DIE_FACES * DIE_FACES, SICBO_SPOTS = 50 };
enum { SICBO_LOWEST_TOTAL = 4, SICBO_HIGHEST_SMALL = 10, SICBO_HIGHEST_TOTAL = 17 };

typedef enum {
    SICBO_SMALL,
    SICBO_BIG,
    SICBO_ANY_TRIPLE,
    SICBO_TOTAL,
    SICBO_SINGLE,
    SICBO_DOUBLE,
    SICBO_TRIPLE,
    SICBO_COMBO,
    SICBO_KINDS
} sicbo_kind_t;

typedef struct {
    sicbo_kind_t kind;
    int number; // The total or the face, where the kind has one.
    int other;  // A combination's higher face.
} sicbo_bet_t;

// The layout's spots run through the kinds in order, and through each kind's numbers.
sicbo_bet_t sicbo_bet_at(int spot);
// -1 if the layout has no such bet.
int sicbo_spot_of(sicbo_bet_t bet);
const char *sicbo_kind_name(sicbo_kind_t kind);

int sicbo_total(const int faces[SICBO_DICE]);
bool sicbo_is_triple(const int faces[SICBO_DICE]);
// The profit on each chip that the layout prints. A single face earns it for each die.
int sicbo_price(sicbo_bet_t bet);
// The gross payout, which is also what leaving pays once the dice are drawn.
int64_t sicbo_payout(sicbo_bet_t bet, int64_t stake, const int faces[SICBO_DICE]);

// The loss to expect, in DICE_EDGE_UNIT, found by paying the bet on every shake.
int64_t sicbo_edge(sicbo_bet_t bet);
#endif
