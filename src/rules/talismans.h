// The talismans: what each costs and how strong it is, and the arithmetic of a rebate. None of
// them has any part in a draw.
#ifndef RULES_TALISMANS_H
#define RULES_TALISMANS_H
#include "base/common.h"

// Profiles store these numbers, so the order never changes.
typedef enum {
    TALISMAN_NONE = -1,
    TALISMAN_PYATAK,    // Faster feet.
    TALISMAN_CORK,      // Cheaper drinks.
    TALISMAN_TICKET,    // A rebate on tickets, keno and bingo.
    TALISMAN_WATCH,     // Slower gates in bowling.
    TALISMAN_EYE,       // A longer guide line at billiards for a stake.
    TALISMAN_TOAD,      // Cheaper card backs.
    TALISMAN_PINCE_NEZ, // Pot odds at poker.
    TALISMAN_HORSESHOE, // A rebate on the 777.
    TALISMAN_ELEPHANT,  // A rebate on the house's card games of pure chance.
    TALISMAN_HAGSTONE,  // A rebate on roulette, sic bo and the coin.
    TALISMAN_COUNT
} talisman_t;

enum { TALISMAN_WHOLE = 1000, TALISMAN_MOST_GAMES = 5 };

typedef struct {
    const char *id;
    int price;
    int per_mille; // Its strength, where that is a share of something.
    bool is_rebate;
    const char *places[TALISMAN_MOST_GAMES]; // Where it works; none means in the hall.
} talisman_design_t;

extern const talisman_design_t talisman_designs[TALISMAN_COUNT];

bool talisman_works_at(talisman_t talisman, const char *place_id);
// The share of a round's net loss that comes back, per mille; 0 if none does.
int talisman_rebate_rate(talisman_t talisman, const char *game_id);

// Parts of a chip are carried from round to round, so no choice of stakes gains or loses by
// rounding.
typedef struct {
    int64_t chips;
    int carry; // Thousandths of a chip.
} rebate_t;

rebate_t talisman_rebate(int rate, int carry, int64_t staked, int64_t gross);
// `mean_loss` is what a round loses on average, counting wins as 0. All three are per stake.
double talisman_return(int rate, double plain_return, double mean_loss);
#endif
