// Bets when well ahead of an even share, sometimes bluffs those who can fold, and otherwise calls
// if the pot odds allow. Acting last lowers every bar.
#include "bots/poker_bot.h"

#include "bots/poker_discards.h"
#include "bots/poker_openings.h"

// Per mille of equity asked for beyond the pot odds while more bets may follow.
enum { LAST_TO_ACT_MARGIN = 15, EARLY_MARGIN = 45 };
// Per mille of edge.
enum {
    EDGE_PER_RAISE = 190,
    EDGE_FOR_STACK = 200,
    EDGE_ON_LAST_STREET = 70,
    EDGE_FOR_POSITION = 40
};
enum { HIGHEST_EDGE_ASKED = 820, STRONG_EDGE = 450, SURE_EDGE = 800, BORED_EDGE = 120 };
enum { FAIR_FOLD_CHANCE = 400, LEAST_FOLD_CHANCE = 120 };
enum { SIZE_SPREAD = 20, ALL_IN_PERCENT = 75, TRAP_PERCENT = 60 };
enum { MOOD_HANDS = 3, BORED_HANDS = 4, TILT_BIG_BLINDS = 25, PRICE_PER_STREET = 9 };
enum { BUBBLE_MARGIN = 70, COMMITTED_PERCENT = 40, OPENING_TENTHS = 25 };
enum { STAB_FOLD_CHANCE = 450, STAB_PERCENT = 50 };
enum { GREED_DIVISOR = 500 }; // Full craft adds a pot to a bet that is all but sure to win.

static void embolden(poker_style_t *style, int steps)
{
    style->price -= 12 * steps;
    style->edge -= 60 * steps;
    style->bluffs += style->bluffs * steps * 3 / 4;
}

static void set_mood(poker_thought_t *thought, const poker_table_t *table,
                     const poker_habits_t *own)
{
    poker_style_t *style = &thought->style;
    if (style->quirk == QUIRK_MOODY) {
        embolden(style, own->hands / MOOD_HANDS % 3 - 1);
        thought->is_bored = own->idle_hands >= BORED_HANDS;
    } else if (style->quirk == QUIRK_CHASES_LOSSES &&
               own->net < -TILT_BIG_BLINDS * table->stakes.big) {
        embolden(style, 1);
    } else if (style->quirk == QUIRK_SEES_IT_OUT) {
        style->price -= PRICE_PER_STREET * table->street;
    }
}

static card_set_t dead_cards(const poker_view_t *view, bool counts_folded)
{
    const poker_table_t *table = &view->table;
    const poker_seat_t *own = &table->seats[view->seat];
    card_set_t dead = card_set_from(table->board, table->board_count) |
                      card_set_from(own->discards, own->discard_count);
    for (int seat = 0; seat < table->seat_count; seat++) {
        const poker_seat_t *other = &table->seats[seat];
        if (!other->has_folded || counts_folded) {
            dead |= card_set_from(other->cards, other->card_count);
        }
    }
    return dead;
}

static void size_up_rivals(poker_thought_t *thought, const poker_habits_t *habits)
{
    poker_equity_t *equity = &thought->equity;
    const poker_table_t *table = &equity->view.table;
    thought->fold_chance = PER_MILLE;
    for (int seat = 0; seat < table->seat_count; seat++) {
        const poker_seat_t *other = &table->seats[seat];
        if (seat == equity->view.seat || other->has_folded) {
            continue;
        }
        int folds = other->stack > 0 ? poker_fold_rate(&habits[seat], table->street) : 0;
        thought->fold_chance = thought->fold_chance * folds / PER_MILLE;
        poker_rival_t rival = {seat, habits[seat].credit, PER_MILLE};
        if (table->street == 0 && !other->has_acted) {
            rival.stay_chance -= folds;
            rival.credit += poker_call_credit(&habits[seat], 0);
        }
        rival.credit = rival.credit * thought->style.respect / 100;
        equity->rivals[equity->rival_count++] = rival;
    }
}

void poker_think_begin(poker_thought_t *thought, const poker_view_t *view,
                       const poker_habits_t *habits, const poker_style_t *style, random_t random)
{
    const poker_table_t *table = &view->table;
    *thought = (poker_thought_t){.equity = {.view = *view, .random = random}, .style = *style};
    if (table->phase == POKER_REPLACING) {
        thought->move =
            (poker_move_t){POKER_REPLACE, poker_discards(table->seats[view->seat].cards)};
        thought->is_done = true;
        return;
    }
    set_mood(thought, table, &habits[view->seat]);
    size_up_rivals(thought, habits);
    thought->equity.dead = dead_cards(view, style->quirk == QUIRK_COUNTS_CARDS);
    thought->equity.deals_wanted = style->deals;
}

// What the decision turns on, once the deals are done.
typedef struct {
    const poker_table_t *table;
    const poker_seat_t *own;
    poker_options_t options;
    int edge; // Per mille of the way from an even share to certainty; below 0 when behind.
    bool is_last_to_act, is_last_street;
} situation_t;

// On the later streets. In stud the order changes with the upcards, so this round's is taken.
static bool acts_last(const poker_view_t *view)
{
    const poker_table_t *table = &view->table;
    for (int seat = 0; seat < table->seat_count; seat++) {
        const poker_seat_t *other = &table->seats[seat];
        bool is_behind = table->variant == POKER_STUD ? seat != view->seat && !other->has_acted
                                                      : seat > view->seat;
        if (is_behind && !other->has_folded && other->stack > 0) {
            return false;
        }
    }
    return true;
}

// A short stack can win from each rival only as much as it puts in.
static int pot_odds(const poker_equity_t *equity, const situation_t *now)
{
    int64_t level = now->own->committed + now->options.call;
    bool is_all_in = now->options.call == now->own->stack;
    int64_t pot = now->options.call + (is_all_in ? 0 : equity->calls / equity->deals);
    for (int seat = 0; seat < now->table->seat_count; seat++) {
        int64_t committed = now->table->seats[seat].committed;
        pot += committed < level ? committed : level;
    }
    return (int)(now->options.call * PER_MILLE / pot);
}

static int64_t within(poker_options_t options, int64_t amount)
{
    return amount < options.least ? options.least : amount > options.most ? options.most : amount;
}

static int64_t raise_size(poker_thought_t *thought, const situation_t *now)
{
    const poker_style_t *style = &thought->style;
    const poker_table_t *table = now->table;
    int64_t pot = poker_pot_total(table) + now->options.call;
    int percent = style->size + random_between(&thought->equity.random, -SIZE_SPREAD, SIZE_SPREAD);
    percent += style->craft * max_int(now->edge - STRONG_EDGE, 0) / GREED_DIVISOR;
    int64_t amount = table->bet + pot * percent / 100;
    if (style->quirk == QUIRK_DOUBLES) {
        amount = table->bet > 0 ? 2 * table->bet : pot;
    }
    int64_t all_in = now->own->bet + now->own->stack;
    if (style->quirk == QUIRK_KEEPS_RESERVE && now->edge < SURE_EDGE && amount > all_in / 2) {
        amount = all_in / 2;
    }
    int most_percent = thought->paid_places > 0 ? COMMITTED_PERCENT : ALL_IN_PERCENT;
    amount = amount * 100 > all_in * most_percent ? all_in : amount - amount % table->stakes.small;
    return within(now->options, amount);
}

static int edge_asked(const poker_style_t *style, const situation_t *now, int64_t amount)
{
    int asked = now->table->street == 0 ? style->edge / 2 : style->edge;
    asked += EDGE_PER_RAISE * now->table->raise_count;
    asked += (int)(EDGE_FOR_STACK * amount / (now->own->bet + now->own->stack));
    asked += now->is_last_street ? EDGE_ON_LAST_STREET : 0;
    asked -= now->is_last_to_act ? EDGE_FOR_POSITION : 0;
    return min_int(asked, HIGHEST_EDGE_ASKED);
}

// Per mille. A bluff needs rivals who fold, and goes best from the last seat into an unbet pot.
static int bluff_chance(const poker_thought_t *thought, const situation_t *now)
{
    if (thought->fold_chance < LEAST_FOLD_CHANCE || now->table->raise_count > 1) {
        return 0;
    }
    int chance =
        thought->style.bluffs * (PER_MILLE / 100) * thought->fold_chance / FAIR_FOLD_CHANCE;
    chance = now->is_last_to_act ? chance * 3 / 2 : chance;
    return now->table->raise_count > 0 ? chance / 4 : chance;
}

static bool chooses_raise(poker_thought_t *thought, const situation_t *now)
{
    int64_t amount = raise_size(thought, now);
    int roll = random_below(&thought->equity.random, PER_MILLE);
    if (thought->is_bored && now->edge >= BORED_EDGE) {
        amount = now->options.most;
    } else if (now->edge >= edge_asked(&thought->style, now, amount)) {
        bool traps = thought->style.quirk == QUIRK_RAISES_LATE && !now->is_last_street;
        if (traps && now->edge >= STRONG_EDGE && roll < TRAP_PERCENT * (PER_MILLE / 100)) {
            return false;
        }
    } else if (roll < bluff_chance(thought, now)) {
        thought->is_bluff = now->edge < 0;
    } else {
        return false;
    }
    thought->move = (poker_move_t){POKER_RAISE, amount};
    return true;
}

// ---- Set pieces. Each is true if it has chosen the move.

static bool is_unopened(const poker_table_t *table)
{
    return table->variant == POKER_HOLDEM && table->street == 0 && table->raise_count == 0;
}

// A short stack in a tournament has one bet left, so it never limps. Tight guests wait longer.
static bool shoves_or_folds(poker_thought_t *thought, const situation_t *now)
{
    const poker_table_t *table = now->table;
    int seat = thought->equity.view.seat;
    if (thought->paid_places == 0 || !is_unopened(table) ||
        opening_depth(table, seat) > SHORT_STACK_BIG_BLINDS * table->stakes.big) {
        return false;
    }
    int range = opening_shove_range(table, seat) * 100 / thought->style.price;
    thought->move = opening_standing(now->own->cards) < range
                        ? (poker_move_t){POKER_RAISE, now->options.most}
                        : poker_passive_move(table);
    return true;
}

// Raises first in with a range that suits the seat, and takes pots that the others will give up.
static bool shows_craft(poker_thought_t *thought, const situation_t *now)
{
    const poker_table_t *table = now->table;
    if (thought->style.craft == 0 ||
        random_below(&thought->equity.random, 100) >= thought->style.craft) {
        return false;
    }
    int64_t pot = poker_pot_total(table);
    int64_t amount = 0;
    if (is_unopened(table) && pot <= table->stakes.small + table->stakes.big &&
        opening_standing(now->own->cards) < opening_raise_range(table)) {
        amount = table->stakes.big * OPENING_TENTHS / 10;
    } else if (table->street > 0 && table->bet == 0 && now->edge < 0 &&
               thought->fold_chance >= STAB_FOLD_CHANCE) {
        amount = pot * STAB_PERCENT / 100;
        thought->is_bluff = true;
    }
    thought->move =
        (poker_move_t){POKER_RAISE, within(now->options, amount - amount % table->stakes.small)};
    return amount > 0;
}

// One place short of the prizes, chips that are lost are worth more than chips that are won.
static int bubble_margin(const poker_thought_t *thought, const situation_t *now)
{
    bool is_bubble = thought->paid_places > 1 && now->table->seat_count == thought->paid_places + 1;
    return is_bubble ? (int)(BUBBLE_MARGIN * now->options.call / now->own->stack) : 0;
}

static void decide(poker_thought_t *thought)
{
    const poker_equity_t *equity = &thought->equity;
    const poker_table_t *table = &equity->view.table;
    int even = PER_MILLE * equity->deals / (equity->deals + equity->stayers);
    thought->share = equity->shares / equity->deals;
    situation_t now = {table,
                       &table->seats[equity->view.seat],
                       poker_options(table),
                       (thought->share - even) * PER_MILLE / (PER_MILLE - even),
                       acts_last(&equity->view),
                       table->street == poker_design(table->variant)->street_count - 1};
    thought->price = pot_odds(equity, &now);
    thought->is_strong = now.edge >= STRONG_EDGE;
    thought->is_done = true;
    if (now.options.raising == POKER_LEGAL &&
        (shoves_or_folds(thought, &now) || shows_craft(thought, &now) ||
         chooses_raise(thought, &now))) {
        return;
    }
    int margin = now.is_last_street || now.options.call == now.own->stack ? 0
                 : now.is_last_to_act                                     ? LAST_TO_ACT_MARGIN
                                                                          : EARLY_MARGIN;
    int asked =
        (thought->price + margin + bubble_margin(thought, &now)) * thought->style.price / 100;
    bool calls = !table->is_bring_in_due && thought->share >= asked;
    thought->move = calls ? (poker_move_t){POKER_CALL, 0} : poker_passive_move(table);
}

bool poker_think(poker_thought_t *thought, int *work)
{
    if (!thought->is_done && poker_equity_sample(&thought->equity, work)) {
        decide(thought);
    }
    return thought->is_done;
}
