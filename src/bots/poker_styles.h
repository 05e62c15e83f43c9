// How each guest plays poker. The figures bend one shared line of reasoning.
#ifndef BOTS_POKER_STYLES_H
#define BOTS_POKER_STYLES_H
#include "bots/regulars.h"

typedef enum {
    QUIRK_NONE,
    QUIRK_DOUBLES,       // Raises to twice the bet, and opens for the whole pot.
    QUIRK_RAISES_LATE,   // Often only calls with a strong hand until the last street.
    QUIRK_KEEPS_RESERVE, // Bets at most half the stack, unless all but sure.
    QUIRK_COUNTS_CARDS,  // Remembers the upcards of those who have folded.
    QUIRK_MOODY,         // Swings between bold and meek, and goes all in when bored.
    QUIRK_SEES_IT_OUT,   // Calls more readily on each later street.
    QUIRK_CHASES_LOSSES, // Grows loose and wild when behind.
} poker_quirk_t;

typedef struct {
    int deals;   // Imagined for one decision.
    int price;   // Percent of the equity that the pot odds ask for, at which they call.
    int edge;    // Per mille of the way from an even share to certainty, at which they bet.
    int bluffs;  // Percent of fair chances taken.
    int size;    // Percent of the pot that they usually bet.
    int respect; // Percent of a rival's credit that they believe.
    poker_quirk_t quirk;
    // Percent: how often they open from a chart and take unwanted pots, and how much more they ask
    // of a caller when far ahead.
    int craft;
} poker_style_t;

const poker_style_t *poker_style(regular_t regular);
const poker_style_t *poker_adviser_style(void);
// A guest who is trying, as at high stakes: with a keenness of 100 the figures are the owner's.
poker_style_t poker_sharpened(const poker_style_t *style, int keenness);
#endif
