// A hold'em sit-and-go between hands: the entries and prizes, the rising blinds, whose turn it is
// to post them, and who finished where. The hands themselves are rules/poker.h's.
#ifndef RULES_TOURNAMENT_H
#define RULES_TOURNAMENT_H
#include "rules/poker.h"

enum { TOURNAMENT_CHIPS = 9000 }; // In play, and shared equally at the start.
enum { TOURNAMENT_PAID_PLACES = 2, HANDS_PER_LEVEL = 10 };

typedef enum {
    TOURNAMENT_BRONZE,
    TOURNAMENT_SILVER,
    TOURNAMENT_GOLD,
    TOURNAMENT_FINAL, // Heads-up, with no entry and no prize in chips.
    TOURNAMENT_KIND_COUNT
} tournament_kind_t;

// Chairs count clockwise, and keep their numbers when others leave.
typedef struct {
    tournament_kind_t kind;
    int hands;     // Played so far.
    int big_blind; // The chair that posted it last.
    int64_t stacks[POKER_MOST_SEATS];
    int places[POKER_MOST_SEATS]; // From 1; 0 while still playing. Those who tie have the same.
} tournament_t;

int64_t tournament_entry(tournament_kind_t kind);
int tournament_chair_count(tournament_kind_t kind);
int64_t tournament_prize(tournament_kind_t kind, int place);

// The first big blind falls on the chair after `big_blind`.
tournament_t tournament_begin(tournament_kind_t kind, int big_blind);
// False for one that play could not have led to, such as a damaged save's.
bool tournament_is_sound(const tournament_t *tournament);
int tournament_players_left(const tournament_t *tournament);

// These four describe the next hand. Levels count from 1, and the last one lasts for good.
int tournament_level(const tournament_t *tournament);
int tournament_hands_to_rise(const tournament_t *tournament); // 0 at the last level.
poker_stakes_t tournament_stakes(const tournament_t *tournament);
// The big blind moves on by one player a hand and the button follows, so whoever goes out, nobody
// misses a big blind or posts two running. Heads-up the button is the other player.
int tournament_button(const tournament_t *tournament);

// Takes the stacks that a hand ended with, by chair. Of those who lost everything in it, whoever
// began it with more finishes higher.
void tournament_record_hand(tournament_t *tournament, const int64_t *stacks);
// The chair takes the lowest place that is left.
void tournament_resign(tournament_t *tournament, int chair);
// What a chair has won: 0 until it has a place. Those who tie share their places' prizes.
int64_t tournament_winnings(const tournament_t *tournament, int chair);
#endif
