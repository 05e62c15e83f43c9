// Kozyol: double-six dominoes for two pairs who sit crosswise. Seats count clockwise, and a seat's
// pair is its number modulo 2. Points are penalties.
#ifndef RULES_DOMINOES_H
#define RULES_DOMINOES_H
#include "base/random.h"

enum { DOMINO_NUMBERS = 7, DOMINO_TILES = 28, DOMINO_HAND = 7 };
enum { DOMINO_SEATS = 4, DOMINO_PAIRS = 2, DOMINO_ENDS = 2, DOMINO_NOBODY = -1 };
enum { DOMINO_LONE_BLANK = 25, DOMINO_THRESHOLD = 13, DOMINO_LOSING_SCORE = 101 };
enum { DOMINO_MOST_MOVES = DOMINO_HAND * DOMINO_ENDS + 1 };

// ---- Tiles. A tile is a number from 0 to 27: 0-0, 0-1, 1-1, 0-2 and so on.

typedef uint32_t domino_tiles_t; // A bit for each tile.

int domino_tile(int one, int other);
int domino_low(int tile);
int domino_high(int tile);
bool domino_is_double(int tile);
// The number at the other end of a tile from `number`.
int domino_other(int tile, int number);
domino_tiles_t domino_suit(int number); // The seven tiles that show it.
int domino_count(domino_tiles_t tiles);
// What a hand is worth at the end of a deal.
int domino_penalty(domino_tiles_t hand);
// Five doubles, or six of one number.
bool domino_needs_redeal(domino_tiles_t hand);

static inline domino_tiles_t domino_only(int tile)
{
    return 1U << tile;
}

// ---- A match.

typedef enum { DOMINO_PLAY, DOMINO_TWO_DOUBLES, DOMINO_KNOCK } domino_move_kind_t;

typedef struct {
    domino_move_kind_t kind;
    int tile, end; // For DOMINO_PLAY. The lead goes to end 0.
} domino_move_t;

typedef enum {
    DOMINO_ACCEPTED,
    DOMINO_DEAL_IS_OVER,
    DOMINO_NOT_HELD,
    DOMINO_MUST_OPEN_WITH_ONES,
    DOMINO_DOES_NOT_FIT,
    DOMINO_NO_TWO_DOUBLES,
    DOMINO_MUST_PLAY,
} domino_verdict_t;

typedef enum { DOMINO_IN_PLAY, DOMINO_WENT_OUT, DOMINO_FISH, DOMINO_EGGS } domino_ending_t;

typedef struct {
    uint8_t tile, end, seat;
    uint8_t outer; // The number that it left open. The lead leaves its low one at end 0.
} domino_link_t;

// All that anybody at the table can know.
typedef struct {
    bool is_one_deal;
    int deal_number; // From 1.
    int scores[DOMINO_PAIRS];
    int eggs;                          // Left by tied fish for the next losers.
    domino_link_t chain[DOMINO_TILES]; // In the order of play.
    int chain_length;
    int ends[DOMINO_ENDS];
    int turn; // Once the deal is over, whoever played last.
    uint8_t held[DOMINO_SEATS];
    uint8_t knocked_on[DOMINO_SEATS]; // A bit for each number that a seat has shown it lacks.

    domino_ending_t ending;
    int losing_pair; // Of the deal that has ended; DOMINO_NOBODY after eggs.
    int amount;      // What it came to, with any eggs.
    bool is_ignored; // It fell short of the threshold.
} domino_table_t;

typedef struct { // All zeroes is a match to 101 before its first deal.
    domino_table_t table;
    domino_tiles_t hands[DOMINO_SEATS];
} domino_match_t;

// What the seat whose turn it is knows.
typedef struct {
    domino_table_t table;
    domino_tiles_t hand;
} domino_view_t;

// Begins the next deal, and returns how many times the tiles had to be dealt again.
int domino_deal(domino_match_t *match, random_t *random);
domino_view_t domino_view(const domino_match_t *match);
// Every legal move of the seat whose turn it is; while both ends are alike, those at end 0 only.
int domino_list_moves(const domino_table_t *table, domino_tiles_t hand,
                      domino_move_t moves[DOMINO_MOST_MOVES]);
domino_verdict_t domino_judge(const domino_table_t *table, domino_tiles_t hand, domino_move_t move);
// Makes a move for the seat whose turn it is, and scores the deal if that ends it.
domino_verdict_t domino_move(domino_match_t *match, domino_move_t move);

bool domino_match_is_over(const domino_table_t *table);
// Gross. A one-deal game that ends in eggs pushes; leaving an unfinished match pays nothing.
int64_t domino_payout(const domino_table_t *table, int pair, int64_t stake);
#endif
