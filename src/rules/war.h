// Casino war from six fresh decks: the higher card wins, and a tie is surrendered or fought.
#ifndef RULES_WAR_H
#define RULES_WAR_H
#include "rules/cards.h"

enum { WAR_DECKS = 6, WAR_TIE_ODDS = 10 };

// The cards, in the order they leave the shoe.
enum {
    WAR_PLAYER,
    WAR_DEALER,
    WAR_BURNT,
    WAR_PLAYER_AGAIN = WAR_BURNT + 3,
    WAR_DEALER_AGAIN,
    WAR_CARD_COUNT
};

typedef enum { WAR_STAKE, WAR_TIE_BET, WAR_RAISE, WAR_BET_COUNT } war_bet_t;

// Until `is_fought` is set a tie counts as surrendered, which is also what leaving does.
typedef struct {
    card_t cards[WAR_CARD_COUNT];
    int64_t stake, tie_stake;
    bool is_fought;
} war_t;

war_t war_deal(int64_t stake, int64_t tie_stake, shoe_t *shoe);
bool war_is_tie(const war_t *round);
// Ranks by which the player leads in the cards that decide.
int war_lead(const war_t *round);
// Both are gross.
int64_t war_bet_payout(const war_t *round, war_bet_t bet);
int64_t war_payout(const war_t *round);

// Exact, for each first stake.
double war_return(bool fights);
double war_tie_return(void);
double war_mean_loss(void); // Fighting every tie, and counting a win as 0.
#endif
