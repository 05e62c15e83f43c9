// The party: guests who sit down to play against the player. While at the table they are nowhere
// else. Nothing here tells a game where anybody was, so no outcome can depend on the wandering.
#ifndef WORLD_CAST_PARTY_H
#define WORLD_CAST_PARTY_H
#include "base/random.h"
#include "world/cast/cast.h"

// Whoever is invited has walked up and sat down after at most this long. Until then they do not
// act.
enum { PARTY_ARRIVAL_MS = 4500 };

// Thinking lasts until the next act. The others play once.
typedef enum {
    ACT_WAIT,
    ACT_THINK,
    ACT_PLAY, // Puts out a card, a tile or chips; also for taking them in.
    ACT_KNOCK,
    ACT_FOLD,
    ACT_SLAM,
    ACT_WIN,
    ACT_LOSE,
    ACT_TALK,
    ACT_DRINK,
    ACT_COUNT
} act_t;

// When, from the start of an act, the hand lets go or meets the table.
enum { ACT_PLAY_MS = 240, ACT_KNOCK_MS = 200, ACT_FOLD_MS = 240, ACT_SLAM_MS = 420 };

// Draws a guest who is none of the `taken_count` IDs in `taken`, favouring those with a taste for
// the haunt ("cards", "yard"). The ID is also their voice. NULL if there is nobody left.
const char *party_pick(const cast_t *cast, const char *haunt, const char *const *taken,
                       int taken_count, random_t *random);
// Calls a guest to a seat, given by its centre and the way it faces. Anyone else who is there makes
// way. Calls with an unknown ID, here and below, do nothing.
void party_invite(cast_t *cast, const char *guest_id, pose_t seat, fixed_t seat_height);
bool party_has_arrived(cast_t *cast, const char *guest_id); // And has sat down.
// The guest gets up and goes back to their evening. NULL dismisses everybody.
void party_dismiss(cast_t *cast, const char *guest_id);

// `tempo` is a percentage of the usual speed.
void party_act(cast_t *cast, const char *guest_id, act_t act, int tempo);
#endif
