// A rack of eight-ball or Pyramid in play: the rules joined to a table. People and bots act on it
// through the same moves. It is plain data.
#ifndef BOTS_POOL_MATCH_H
#define BOTS_POOL_MATCH_H
#include "physics/pool_balls.h"
#include "rules/pool.h"

typedef struct {
    int ball, pocket;
} pool_call_t;

typedef enum {
    POOL_MOVE_PLACE, // Ball 0, while it is in hand; as often as the player likes.
    POOL_MOVE_SHOOT,
    POOL_MOVE_ACCEPT,
    POOL_MOVE_RERACK, // The chooser then breaks.
    POOL_MOVE_TAKE
} pool_move_kind_t;

typedef struct {
    pool_move_kind_t kind;
    pool_point_t at;  // PLACE
    pool_shot_t shot; // SHOOT
    pool_call_t call; // SHOOT, when pool_match_needs_call
    int ball;         // TAKE
} pool_move_t;

typedef enum {
    POOL_ALLOWED,
    POOL_REFUSED_MOVING,
    POOL_REFUSED_OVER,
    POOL_REFUSED_CHOOSE_FIRST,
    POOL_REFUSED_PENALTY_FIRST,
    POOL_REFUSED_NOT_DUE, // No choice or penalty is owed.
    POOL_REFUSED_NOT_IN_HAND,
    POOL_REFUSED_OFF_CLOTH,
    POOL_REFUSED_PAST_HEAD_LINE,
    POOL_REFUSED_TOUCHES_BALL,
    POOL_REFUSED_BALL_GONE,
    POOL_REFUSED_CUE_BALL_ONLY, // In Pyramid, the coloured ball on the break.
    POOL_REFUSED_NOT_YOUR_BALL, // Called.
    POOL_REFUSED_EIGHT_TOO_SOON,
    POOL_REFUSED_NO_POCKET,
    POOL_REFUSED_SPEED,
    POOL_REFUSED_TIP,
    POOL_REFUSALS
} pool_refusal_t;

typedef struct {
    pool_rules_t rules;
    pool_balls_t balls; // A ball in hand always lies on a legal place.
    bool is_moving;
    int falling_ms;         // Until the last ball that left the cloth is out of sight.
    pool_call_t call;       // Of the last shot.
    pool_verdict_t verdict; // Of the last shot that has stopped.
    int shots;
    random_t random; // For racks.
} pool_match_t;

// The nine-foot table plays eight-ball and the others Pyramid. A coin picks the breaker.
void pool_match_start(pool_match_t *match, pool_table_kind_t table, random_t *random);
pool_refusal_t pool_match_check(const pool_match_t *match, const pool_move_t *move);
// A refused move changes nothing.
pool_refusal_t pool_match_play(pool_match_t *match, const pool_move_t *move);
// Moves the balls for a tick and leaves what was heard in balls.events. True on the tick when they
// have stopped or fallen: the shot has then been judged and its balls respotted.
bool pool_match_tick(pool_match_t *match);
// The same, from one event to the next, for those who do not watch.
bool pool_match_next(pool_match_t *match);

bool pool_match_needs_call(const pool_match_t *match);
// The ball that the shot is aimed at and the pocket that it sends it toward; always a legal call.
// It does not tell whether the ball will drop.
pool_call_t pool_match_obvious_call(const pool_match_t *match, pool_shot_t shot);
#endif
