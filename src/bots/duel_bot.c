#include "bots/duel_bot.h"

#include <stdlib.h>

enum { CERTAIN = 1 << 20 }; // A value runs from minus this, a sure loss, to a sure win.
// In hundredths of a life.
enum { LIFE_WORTH = 100, TURN_WORTH = 35, HOT_WORTH = 40, STUCK_WORTH = 50, EVEN_SPREAD = 90 };
static const int ITEM_WORTH[DUEL_ITEM_KINDS] = {35, 15, 25, 55, 90, 50};

// No order of items for one shell does better than this one, so no other is searched.
static const int ORDER[DUEL_MOVES] = {DUEL_IODINE,         DUEL_MIRROR,    DUEL_RAMROD,
                                      DUEL_COIN,           DUEL_TAR,       DUEL_POWDER,
                                      DUEL_SHOOT_OPPONENT, DUEL_SHOOT_SELF};

typedef struct {
    int move, value;
} choice_t;

static int worth_of(const duel_side_t *side)
{
    int worth = side->lives * LIFE_WORTH - (side->tar == DUEL_STUCK) * STUCK_WORTH;
    for (int item = 0; item < DUEL_ITEM_KINDS; item++) {
        worth += side->items[item] * ITEM_WORTH[item];
    }
    return worth;
}

// For the side to move. A lead counts for more as the end draws near.
static int estimate(const duel_view_t *view)
{
    int own = worth_of(&view->sides[view->turn]) + TURN_WORTH + view->is_hot * HOT_WORTH;
    int other = worth_of(&view->sides[!view->turn]);
    int lead = own - other;
    return (int)((int64_t)CERTAIN * lead / (abs(lead) + EVEN_SPREAD + min_int(own, other) / 3));
}

static choice_t choose(const duel_view_t *view, int first, int shells, int *positions);

// What the move at this place in ORDER is worth to whoever makes it, given the next shell.
// NOLINTNEXTLINE(misc-no-recursion): at most DUEL_MOVES calls deep for each shell.
static int outcome(const duel_view_t *view, int place, duel_shell_t loaded, int shells,
                   int *positions)
{
    duel_view_t next = *view;
    duel_suppose(&next, ORDER[place], loaded);
    --*positions;
    if (duel_is_over(&next)) {
        // A win is taken at once rather than toyed with.
        return next.sides[view->turn].lives > 0 ? CERTAIN + shells : -CERTAIN;
    }
    if (duel_shells_left(&next) == duel_shells_left(view)) {
        return choose(&next, place + (ORDER[place] != DUEL_IODINE), shells, positions).value;
    }
    bool is_last = shells == 1 || duel_shells_left(&next) == 0;
    int value = is_last ? estimate(&next) : choose(&next, 0, shells - 1, positions).value;
    return next.turn == view->turn ? value : -value;
}

// NOLINTNEXTLINE(misc-no-recursion)
static int expectation(const duel_view_t *view, int place, int shells, int *positions)
{
    if (view->seen != DUEL_UNSEEN || !duel_reveals(ORDER[place])) {
        return outcome(view, place, (duel_shell_t)view->seen, shells, positions);
    }
    int total = 0;
    for (int loaded = DUEL_BLANK; loaded <= DUEL_LIVE; loaded++) {
        if (view->left[loaded] > 0) {
            total +=
                view->left[loaded] * outcome(view, place, (duel_shell_t)loaded, shells, positions);
        }
    }
    return total / duel_shells_left(view);
}

// Among equals the later move wins, so nothing is spent for nothing.
// NOLINTNEXTLINE(misc-no-recursion)
static choice_t choose(const duel_view_t *view, int first, int shells, int *positions)
{
    choice_t best = {DUEL_SHOOT_OPPONENT, -2 * CERTAIN};
    for (int place = DUEL_MOVES - 1; place >= first && *positions > 0; place--) {
        if (duel_check(view, ORDER[place]) == DUEL_ALLOWED) {
            int value = expectation(view, place, shells, positions);
            best = value > best.value ? (choice_t){ORDER[place], value} : best;
        }
    }
    return best;
}

int duel_bot_move(const duel_view_t *view, int positions)
{
    int move = DUEL_SHOOT_OPPONENT;
    for (int shells = 1; shells <= duel_shells_left(view); shells++) {
        choice_t choice = choose(view, 0, shells, &positions);
        if (positions <= 0) {
            break; // That search was cut short.
        }
        move = choice.move;
    }
    return move;
}
