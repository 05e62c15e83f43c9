// A move earns credit by its rarity: one who raises a hand in five holds about the best of five,
// and one who always raises holds anything.
#include "bots/poker_habits.h"

// A stranger is taken to have had PRIOR_TURNS turns at these rates, per mille.
enum { PRIOR_TURNS = 6, PRIOR_RAISES = 260, PRIOR_FIRST_FOLDS = 520, PRIOR_LATER_FOLDS = 400 };
enum { MEMORY_TURNS = 80 }; // Tallies are halved here, so a change of gear is noticed.
enum { MOST_CREDIT = 7 * CREDIT_UNIT, MOST_CALL_CREDIT = 3 * CREDIT_UNIT / 2 };
// Percent of full credit: for any raise, and more for each pot's worth of it up to two.
enum { RAISE_WEIGHT = 35, SIZE_WEIGHT = 40, CALL_WEIGHT = 70 };

static int rate(int count, int turns, int prior)
{
    return (count * PER_MILLE + prior * PRIOR_TURNS) / (turns + PRIOR_TURNS);
}

int poker_fold_rate(const poker_habits_t *habits, int street)
{
    const poker_tally_t *tally = street == 0 ? &habits->first_street : &habits->later_streets;
    return rate(tally->folds, tally->bets_faced,
                street == 0 ? PRIOR_FIRST_FOLDS : PRIOR_LATER_FOLDS);
}

static int credit_for(int frequency, int weight)
{
    return CREDIT_UNIT * (PER_MILLE - frequency) * weight / (100 * max_int(frequency, 1));
}

int poker_call_credit(const poker_habits_t *habits, int street)
{
    return min_int(credit_for(PER_MILLE - poker_fold_rate(habits, street), CALL_WEIGHT),
                   MOST_CALL_CREDIT);
}

static void count(int *turns, int *times, bool did)
{
    ++*turns;
    *times += did;
    if (*turns == MEMORY_TURNS) {
        *turns /= 2;
        *times /= 2;
    }
}

void poker_habits_fade(poker_habits_t *habits)
{
    habits->credit = habits->credit * 3 / 5;
}

void poker_habits_note(poker_habits_t *habits, const poker_table_t *table, poker_move_t move)
{
    if (move.action == POKER_REPLACE || table->is_bring_in_due) {
        return;
    }
    poker_tally_t *tally = table->street == 0 ? &habits->first_street : &habits->later_streets;
    poker_options_t options = poker_options(table);
    if (move.action == POKER_RAISE) {
        int64_t pot = poker_pot_total(table) + options.call;
        int64_t size = move.amount - table->bet;
        int weight = RAISE_WEIGHT + (int)(SIZE_WEIGHT * (size < 2 * pot ? size : 2 * pot) / pot);
        habits->credit += credit_for(rate(tally->raises, tally->chances, PRIOR_RAISES), weight);
    } else if (options.call > 0) {
        habits->credit += poker_call_credit(habits, table->street);
    } else {
        poker_habits_fade(habits);
    }
    habits->credit = min_int(habits->credit, MOST_CREDIT);
    if (options.raising == POKER_LEGAL) {
        count(&tally->chances, &tally->raises, move.action == POKER_RAISE);
    }
    if (options.call > 0) {
        count(&tally->bets_faced, &tally->folds, move.action == POKER_FOLD);
    }
    if (table->street == 0) {
        habits->idle_hands = move.action == POKER_FOLD ? habits->idle_hands + 1 : 0;
    }
}
