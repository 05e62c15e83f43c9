#include "rules/duel.h"

duel_t duel_begin(random_t *random)
{
    return (duel_t){.view = {.sides = {{.lives = DUEL_LIVES}, {.lives = DUEL_LIVES}},
                             .turn = (uint8_t)random_below(random, DUEL_SIDES),
                             .seen = DUEL_UNSEEN}};
}

int duel_shells_left(const duel_view_t *view)
{
    return view->left[DUEL_BLANK] + view->left[DUEL_LIVE];
}

int duel_items_held(const duel_side_t *side)
{
    int count = 0;
    for (int item = 0; item < DUEL_ITEM_KINDS; item++) {
        count += side->items[item];
    }
    return count;
}

bool duel_is_over(const duel_view_t *view)
{
    return view->sides[DUEL_PLAYER].lives == 0 || view->sides[DUEL_DEALER].lives == 0;
}

void duel_load(duel_t *duel, random_t *random)
{
    int count = random_between(random, DUEL_FEWEST_SHELLS, DUEL_MOST_SHELLS);
    // At least a third are of each kind: a more lopsided load plays itself.
    int fewest = (count + 2) / 3;
    int live = random_between(random, fewest, count - fewest);
    for (int shell = 0; shell < count; shell++) {
        duel->shells[shell] = shell < live ? DUEL_LIVE : DUEL_BLANK;
    }
    random_shuffle(random, duel->shells, count);
    duel->view.left[DUEL_LIVE] = (uint8_t)live;
    duel->view.left[DUEL_BLANK] = (uint8_t)(count - live);
    for (duel_side_t *side = duel->view.sides; side < duel->view.sides + DUEL_SIDES; side++) {
        int room = DUEL_SLOTS - duel_items_held(side);
        for (int dealt = 0; dealt < min_int(room, DUEL_ITEMS_PER_LOAD); dealt++) {
            side->items[random_below(random, DUEL_ITEM_KINDS)]++;
        }
    }
}

duel_verdict_t duel_check(const duel_view_t *view, int move)
{
    const duel_side_t *own = &view->sides[view->turn];
    if (move < 0 || move >= DUEL_MOVES || duel_is_over(view) || duel_shells_left(view) == 0) {
        return DUEL_NOT_NOW;
    }
    if (move < DUEL_ITEM_KINDS && own->items[move] == 0) {
        return DUEL_NOT_HELD;
    }
    switch (move) {
    case DUEL_MIRROR:
        return view->seen == DUEL_UNSEEN ? DUEL_ALLOWED : DUEL_ALREADY_SEEN;
    case DUEL_POWDER:
        return view->is_hot ? DUEL_ALREADY_HOT : DUEL_ALLOWED;
    case DUEL_IODINE:
        return own->lives < DUEL_LIVES ? DUEL_ALLOWED : DUEL_UNHURT;
    case DUEL_TAR:
        return view->sides[!view->turn].tar == DUEL_CLEAN ? DUEL_ALLOWED : DUEL_ALREADY_TARRED;
    default:
        return DUEL_ALLOWED;
    }
}

static duel_shell_t as_it_is(const duel_view_t *view, int loaded)
{
    return (loaded == DUEL_LIVE) != view->is_inverted ? DUEL_LIVE : DUEL_BLANK;
}

static void eject(duel_view_t *view, duel_shell_t loaded)
{
    view->left[loaded]--;
    view->seen = DUEL_UNSEEN;
    view->is_inverted = false;
}

static void shoot(duel_view_t *view, bool at_self, duel_shell_t loaded)
{
    duel_side_t *own = &view->sides[view->turn];
    duel_side_t *other = &view->sides[!view->turn];
    duel_side_t *target = at_self ? own : other;
    bool is_live = as_it_is(view, loaded) == DUEL_LIVE;
    if (is_live) {
        target->lives = (uint8_t)max_int(target->lives - (view->is_hot ? 2 : 1), 0);
    }
    eject(view, loaded);
    view->is_hot = false;
    own->tar = DUEL_CLEAN;
    if (at_self && !is_live) {
        return;
    }
    if (other->tar == DUEL_STUCK) {
        other->tar = DUEL_FREED;
    } else {
        view->turn = !view->turn;
    }
}

void duel_suppose(duel_view_t *view, int move, duel_shell_t loaded)
{
    if (move >= DUEL_ITEM_KINDS) {
        shoot(view, move == DUEL_SHOOT_SELF, loaded);
        return;
    }
    view->sides[view->turn].items[move]--;
    switch ((duel_item_t)move) {
    case DUEL_MIRROR:
        view->seen = (uint8_t)loaded;
        break;
    case DUEL_RAMROD:
        eject(view, loaded);
        break;
    case DUEL_COIN:
        view->is_inverted = !view->is_inverted;
        break;
    case DUEL_POWDER:
        view->is_hot = true;
        break;
    case DUEL_IODINE:
        view->sides[view->turn].lives++;
        break;
    default:
        view->sides[!view->turn].tar = DUEL_STUCK;
        break;
    }
}

bool duel_reveals(int move)
{
    return move == DUEL_MIRROR || move == DUEL_RAMROD || move >= DUEL_ITEM_KINDS;
}

duel_shell_t duel_known_shell(const duel_view_t *view)
{
    if (view->seen != DUEL_UNSEEN) {
        return as_it_is(view, view->seen);
    }
    if ((view->left[DUEL_LIVE] > 0) == (view->left[DUEL_BLANK] > 0)) {
        return DUEL_UNSEEN;
    }
    return as_it_is(view, view->left[DUEL_LIVE] > 0 ? DUEL_LIVE : DUEL_BLANK);
}

static duel_shell_t loaded_next(const duel_t *duel)
{
    return (duel_shell_t)duel->shells[duel_shells_left(&duel->view) - 1];
}

duel_shell_t duel_next_shell(const duel_t *duel)
{
    return as_it_is(&duel->view, loaded_next(duel));
}

duel_verdict_t duel_play(duel_t *duel, int move)
{
    duel_verdict_t verdict = duel_check(&duel->view, move);
    if (verdict == DUEL_ALLOWED) {
        duel_suppose(&duel->view, move, loaded_next(duel));
    }
    return verdict;
}

int64_t duel_payout(const duel_view_t *view, int64_t stake)
{
    return view->sides[DUEL_DEALER].lives == 0 ? stake * DUEL_PAYOUT_TENTHS / 10 : 0;
}

double duel_return(void)
{
    return DUEL_PAYOUT_TENTHS / (10.0 * DUEL_SIDES);
}
