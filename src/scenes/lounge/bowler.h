// A guest at a lane: waits, fetches the ball, throws, watches, reacts and walks back. The timing is
// the bowler's own, so that nothing in a game depends on where the cast happened to be.
#ifndef SCENES_LOUNGE_BOWLER_H
#define SCENES_LOUNGE_BOWLER_H
#include "bots/regulars.h"
#include "world/cast/troupe.h"

typedef enum {
    BOWLER_WAITING,
    BOWLER_FETCHING,
    BOWLER_REACHING,
    BOWLER_LIFTING,
    BOWLER_CARRYING,
    BOWLER_SWINGING,
    BOWLER_FOLLOWING,
    BOWLER_WATCHING,
    BOWLER_REACTING,
    BOWLER_RETURNING,
    BOWLER_PHASE_COUNT
} bowler_phase_t;

typedef enum { BOWLER_NOTHING, BOWLER_PICKS_UP, BOWLER_RELEASES } bowler_event_t;

typedef struct {
    person_t *body; // NULL in a house that has no such guest; the game goes on without.
    int lane;
    pose_t mark; // Where they wait.
    bowler_phase_t phase;
    int phase_ms, tempo;
    point_t from, at;     // When the phase began, and now.
    mannerism_t reaction; // To the roll being watched, once it is known.
    bool is_turned_about; // For pictures whose first direction is the back.
} bowler_t;

void bowler_call(bowler_t *bowler, cast_t *cast, regular_t regular, int lane, pose_t mark);
// True unless they are in the middle of a throw or of reacting to it.
bool bowler_is_free(const bowler_t *bowler);
void bowler_begin(bowler_t *bowler, int tempo);
// Someone who waits makes the gesture now; someone who has thrown, when they have straightened up.
void bowler_react(bowler_t *bowler, mannerism_t gesture);
// They wait for a `player` who is in their way; NULL is nobody.
bowler_event_t bowler_tick(bowler_t *bowler, const point_t *player);
void bowler_release(bowler_t *bowler);
#endif
