// What the teller makes of three cards and of a profile's history. It is talk, and decides nothing.
#ifndef SCENES_FORTUNE_READING_H
#define SCENES_FORTUNE_READING_H
#include "base/random.h"
#include "profile/profile.h"

enum { OMEN_COUNT = 12, SPREAD_SIZE = 3, LINE_KEY_CAPACITY = 48 };
// A reading is a line for each card, one about the player, and a verdict.
enum { READING_HISTORY = SPREAD_SIZE, READING_VERDICT, READING_LINES };

typedef struct {
    char key[LINE_KEY_CAPACITY]; // Of a string, which may use {number} and {game}.
    int64_t number;
    char game[GAME_ID_CAPACITY];
    const char *gesture; // One of her actions.
} teller_line_t;

const char *omen_id(int omen);
teller_line_t reading_of_card(int omen, int position);
// One of the things that are true of the profile. They take turns as `turn` grows.
teller_line_t reading_of_history(const profile_t *profile, int turn);
teller_line_t reading_verdict(const int omens[SPREAD_SIZE], random_t *random);
#endif
