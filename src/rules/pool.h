// The rules of eight-ball and Free Pyramid, as a judge of finished shots. They know no geometry:
// bots/pool_match.h joins them to a table. Ball 0 is the cue ball, or Pyramid's coloured one.
#ifndef RULES_POOL_H
#define RULES_POOL_H
#include "base/random.h"

enum { POOL_OBJECT_BALLS = 15, POOL_CUE_BALL = 0, POOL_EIGHT = 8, PYRAMID_WINNING_SCORE = 8 };
enum { POOL_SOLIDS = 0x00fe, POOL_STRIPES = 0xfe00 }; // Sets of balls have a bit for each.

typedef enum { POOL_EIGHTBALL, POOL_PYRAMID } pool_game_t;

typedef enum {
    POOL_TO_SHOOT,
    POOL_TO_CHOOSE,       // Eight-ball, after a weak break: accept the table or rerack.
    POOL_TO_TAKE_PENALTY, // Pyramid, after a foul: take any ball as a point, then shoot.
    POOL_OVER
} pool_phase_t;

typedef enum { POOL_NOT_IN_HAND, POOL_IN_HAND_BEHIND_LINE, POOL_IN_HAND_ANYWHERE } pool_hand_t;

typedef enum {
    POOL_NO_FOUL,
    POOL_FOUL_OFF_TABLE,
    POOL_FOUL_NO_CONTACT,
    POOL_FOUL_SCRATCH,    // Eight-ball.
    POOL_FOUL_WRONG_BALL, // Eight-ball.
    POOL_FOUL_NO_CUSHION, // Eight-ball: no pot or cushion after contact.
    POOL_FOUL_WEAK_SHOT,  // Pyramid: no pot, two cushions, or a cushion and the centre line.
    POOL_FOUL_WEAK_BREAK, // Pyramid.
    POOL_FOULS
} pool_foul_t;

typedef enum {
    POOL_NOT_ENDED,
    POOL_WON_ON_EIGHT,
    POOL_WON_ON_POINTS,
    POOL_LOST_EIGHT_EARLY,
    POOL_LOST_EIGHT_WITH_LAST_BALL,
    POOL_LOST_EIGHT_WRONG_POCKET,
    POOL_LOST_EIGHT_ON_FOUL,
    POOL_LOST_EIGHT_OFF_TABLE,
    POOL_ENDINGS
} pool_ending_t;

typedef struct {
    pool_game_t game;
    pool_phase_t phase;
    int turn; // 0 or 1: who acts now.
    bool is_break;
    pool_hand_t hand;
    uint16_t on_table;
    uint16_t groups[2]; // POOL_SOLIDS or POOL_STRIPES; 0 while the table is open.
    // Each player's balls in the order they went down. In Pyramid the count is the score.
    uint8_t shelves[2][POOL_OBJECT_BALLS + 1];
    int shelf_counts[2];
    pool_ending_t ending;
    int winner;
} pool_rules_t;

// A finished shot. Cushions and the centre line count only after the first contact.
typedef struct {
    int struck;
    int first_hit; // Negative without a contact.
    int called;
    bool is_call_made; // The called ball is in the called pocket.
    uint16_t potted, jumped;
    uint16_t cushioned, twice_cushioned, crossed;
} pool_facts_t;

typedef struct {
    int shooter;
    pool_foul_t foul;
    uint16_t down;      // The balls that went down and stay down.
    uint16_t respotted; // Those that come back to the foot spot.
    bool keeps_turn, took_group;
} pool_verdict_t;

void pool_rules_start(pool_rules_t *rules, pool_game_t game, int breaker);
// The balls of a new rack, row by row from its apex.
void pool_rules_rack(pool_game_t game, random_t *random, uint8_t order[POOL_OBJECT_BALLS]);
// The balls that the player to shoot may strike with the cue, and those he may hit first and call.
uint16_t pool_rules_strikable(const pool_rules_t *rules);
uint16_t pool_rules_targets(const pool_rules_t *rules);
pool_verdict_t pool_rules_judge(pool_rules_t *rules, const pool_facts_t *facts);
void pool_rules_take_penalty(pool_rules_t *rules, int ball);

static inline bool pool_set_has(unsigned set, int ball)
{
    return ball >= 0 && ball <= POOL_OBJECT_BALLS && (set >> ball & 1);
}

#endif
