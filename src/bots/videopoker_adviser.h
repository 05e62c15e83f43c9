// The exact best hold in video poker. Draws are counted, not dealt, so all 32 holds together take
// far less than a tick.
#ifndef BOTS_VIDEOPOKER_ADVISER_H
#define BOTS_VIDEOPOKER_ADVISER_H
#include "rules/videopoker.h"

// The least multiple of the numbers of ways to draw 0 to 5 cards from 47.
enum { VIDEOPOKER_DRAW_PARTS = 7669695, VIDEOPOKER_DEALS = 2598960 };

// The chance of ending with each class, in parts of some whole.
typedef struct {
    int64_t parts[VIDEOPOKER_CLASSES];
} videopoker_chances_t;

// Of VIDEOPOKER_DRAW_PARTS.
videopoker_chances_t videopoker_chances(const card_t cards[VIDEOPOKER_CARDS], int hold);
// The expected gross payout, in the same parts of a stake.
int64_t videopoker_value(const videopoker_chances_t *chances);
// Of equally good holds, the one with the highest number, so that a made hand is kept whole.
int videopoker_best_hold(const card_t cards[VIDEOPOKER_CARDS]);

// Over every deal, each with its best hold, in parts of VIDEOPOKER_DEALS * VIDEOPOKER_DRAW_PARTS.
// Working it out takes seconds, so it is stored; the query `video-poker-return` checks it.
extern const videopoker_chances_t videopoker_best_play;
#endif
