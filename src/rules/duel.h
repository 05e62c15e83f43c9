// The shotgun duel: two sides, a gun loaded with live and blank shells, and six kinds of item.
#ifndef RULES_DUEL_H
#define RULES_DUEL_H
#include "base/random.h"

enum { DUEL_LIVES = 4, DUEL_SLOTS = 6, DUEL_ITEMS_PER_LOAD = 2, DUEL_PAYOUT_TENTHS = 19 };
enum { DUEL_FEWEST_SHELLS = 3, DUEL_MOST_SHELLS = 8 };
enum { DUEL_PLAYER, DUEL_DEALER, DUEL_SIDES };

typedef enum {
    DUEL_MIRROR, // Shows its user the next shell.
    DUEL_RAMROD, // Ejects it, for both to see.
    DUEL_COIN,   // Inverts it, unseen.
    DUEL_POWDER, // The next shot takes two lives.
    DUEL_IODINE, // Gives a life back.
    DUEL_TAR,    // The opponent skips a turn.
    DUEL_ITEM_KINDS,
    DUEL_NO_ITEM = DUEL_ITEM_KINDS
} duel_item_t;

// A move is an item or one of these.
enum { DUEL_SHOOT_SELF = DUEL_ITEM_KINDS, DUEL_SHOOT_OPPONENT, DUEL_MOVES };

typedef enum { DUEL_BLANK, DUEL_LIVE, DUEL_UNSEEN } duel_shell_t;
// Whoever has sat a turn out cannot be tarred again until they have fired.
typedef enum { DUEL_CLEAN, DUEL_STUCK, DUEL_FREED } duel_tar_t;

typedef enum {
    DUEL_ALLOWED,
    DUEL_NOT_NOW, // The duel is over, the gun is empty, or there is no such move.
    DUEL_NOT_HELD,
    DUEL_ALREADY_SEEN,
    DUEL_ALREADY_HOT,
    DUEL_UNHURT,
    DUEL_ALREADY_TARRED,
} duel_verdict_t;

typedef struct {
    uint8_t lives, tar;
    uint8_t items[DUEL_ITEM_KINDS]; // How many of each.
} duel_side_t;

// All that the side to move may know. Only `seen` is private, and it never outlasts a turn.
typedef struct {
    duel_side_t sides[DUEL_SIDES];
    uint8_t turn;
    uint8_t left[2]; // Blank and live shells in the gun, as they were loaded.
    uint8_t seen;    // The next one as it was loaded, after a look in the mirror.
    bool is_inverted, is_hot;
} duel_view_t;

typedef struct {
    duel_view_t view;
    uint8_t shells[DUEL_MOST_SHELLS]; // Fired from the end.
} duel_t;

// Tosses for the first turn. The gun is empty.
duel_t duel_begin(random_t *random);
// Fills an empty gun and deals the items.
void duel_load(duel_t *duel, random_t *random);
// A refused move changes nothing.
duel_verdict_t duel_play(duel_t *duel, int move);
// What the next shell would do now. Not for bots.
duel_shell_t duel_next_shell(const duel_t *duel);
// Gross. Leaving an unfinished duel pays the same: nothing.
int64_t duel_payout(const duel_view_t *view, int64_t stake);
// Between equals: the rules treat both sides alike, so each wins half of all duels.
double duel_return(void);

duel_verdict_t duel_check(const duel_view_t *view, int move);
// Makes an allowed move, supposing that the next shell was loaded as `loaded`.
void duel_suppose(duel_view_t *view, int move, duel_shell_t loaded);
// Whether the move shows the next shell to whoever makes it.
bool duel_reveals(int move);
// What the side to move can tell the next shell would do, from the mirror or by counting.
duel_shell_t duel_known_shell(const duel_view_t *view);
int duel_shells_left(const duel_view_t *view);
int duel_items_held(const duel_side_t *side);
bool duel_is_over(const duel_view_t *view);
#endif
