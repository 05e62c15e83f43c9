// Putting chips on the layout and taking them back. Nothing is debited until the round begins.
#include "scenes/table/kit.h"

#include <string.h>

int64_t table_bet(const table_t *table, int spot)
{
    return table->layout.bets[spot].standing + table->layout.bets[spot].fresh;
}

int64_t table_fresh_bet(const table_t *table, int spot)
{
    return table->layout.bets[spot].fresh;
}

int64_t table_total_bet(const table_t *table)
{
    int64_t total = 0;
    for (int spot = 0; spot < table_spot_count(table); spot++) {
        total += table_bet(table, spot);
    }
    return total;
}

int64_t table_total_fresh(const table_t *table)
{
    return table->layout.fresh_total;
}

refusal_t table_check_funds(const table_t *table, int64_t chips)
{
    return chips <= table->stage->ledger->bank - table_total_fresh(table) ? NULL : "table.no_chips";
}

// Whether the spot may hold so much more, whatever the bank holds.
refusal_t table_check_bet(const table_t *table, int spot, int64_t amount)
{
    table_spot_t limits = table_describe(table, spot);
    int64_t total = table_bet(table, spot) + amount;
    if (limits.refusal || limits.is_hidden) {
        return limits.refusal ? limits.refusal : "table.no_such_bet";
    }
    if (total > limits.highest) {
        return "table.above_limit";
    }
    return total < limits.lowest || total % limits.step != 0 ? "table.uneven_bet" : NULL;
}

void table_put_down(table_t *table, int spot, int64_t amount, bool joins_previous)
{
    table_layout_t *layout = &table->layout;
    if (layout->placing_count == TABLE_MOST_UNDOS) {
        layout->placing_count--;
        memmove(layout->placings, layout->placings + 1,
                sizeof layout->placings - sizeof layout->placings[0]);
    }
    layout->placings[layout->placing_count++] =
        (table_placing_t){spot, (int)amount, joins_previous};
    table_bet_t *bet = &layout->bets[spot];
    // A bet stays in the chips it was made with, and is paid in them.
    int kind =
        max_int(chip_kind_of(amount), table_bet(table, spot) > 0 ? bet->pile.largest_kind : 0);
    bet->pile.largest_kind = bet->winnings.largest_kind = kind;
    bet->fresh += amount;
    layout->fresh_total += amount;
    if (bet->area) {
        chips_send(&table->chips, &layout->player, &bet->pile, amount,
                   joins_previous ? CHIPS_ARC : CHIPS_CARRY, 0);
    }
}

static void pick_up(table_t *table, int spot, int64_t amount)
{
    table_bet_t *bet = &table->layout.bets[spot];
    bet->fresh -= amount;
    table->layout.fresh_total -= amount;
    if (bet->area) {
        chips_send(&table->chips, &bet->pile, &table->layout.player, amount, CHIPS_ARC, 0);
    }
}

// The chosen chip, with what it takes to reach the spot's least bet and a whole step.
static int64_t fitted_chip(const table_t *table, int spot)
{
    table_spot_t limits = table_describe(table, spot);
    int64_t total = table_bet(table, spot) + table->stake;
    total = (total + limits.step - 1) / limits.step * limits.step;
    return (total < limits.lowest ? limits.lowest : total) - table_bet(table, spot);
}

refusal_t table_place(table_t *table, int spot, int64_t amount)
{
    amount = amount > 0 ? amount : fitted_chip(table, spot);
    refusal_t refusal = table_check_bet(table, spot, amount);
    refusal = refusal ? refusal : table_check_funds(table, amount);
    if (!refusal) {
        table_put_down(table, spot, amount, false);
    }
    return refusal;
}

refusal_t table_take(table_t *table, int spot)
{
    table_layout_t *layout = &table->layout;
    if (layout->bets[spot].fresh > 0) {
        pick_up(table, spot, layout->bets[spot].fresh);
        int kept = 0;
        for (int index = 0; index < layout->placing_count; index++) {
            if (layout->placings[index].spot != spot) {
                layout->placings[kept++] = layout->placings[index];
            }
        }
        layout->placing_count = kept;
        return NULL;
    }
    if (layout->bets[spot].standing == 0) {
        return "table.nothing_there";
    }
    if (table_describe(table, spot).is_locked || !table->game->submit) {
        return "table.locked_bet";
    }
    return table->game->submit(table, table->stage, (move_t){TABLE_MOVE_TAKE, spot, 0});
}

refusal_t table_undo(table_t *table)
{
    table_layout_t *layout = &table->layout;
    if (layout->placing_count == 0) {
        return "table.nothing_to_undo";
    }
    bool goes_on = true;
    while (goes_on && layout->placing_count > 0) {
        table_placing_t placing = layout->placings[--layout->placing_count];
        pick_up(table, placing.spot, placing.amount);
        goes_on = placing.joins_previous;
    }
    return NULL;
}

void table_clear_bets(table_t *table)
{
    for (int spot = 0; spot < table_spot_count(table); spot++) {
        pick_up(table, spot, table->layout.bets[spot].fresh);
    }
    table->layout.placing_count = 0;
}

// What repeating adds to a spot. One that is closed just now is passed over.
int64_t table_repeated_amount(const table_t *table, int spot)
{
    int64_t last = table->layout.bets[spot].last;
    return last > 0 && !table_check_bet(table, spot, last) ? last : 0;
}

refusal_t table_check_repeat(const table_t *table)
{
    int64_t total = 0;
    for (int spot = 0; spot < table->game->spot_count; spot++) {
        total += table_repeated_amount(table, spot);
    }
    return total > 0 ? table_check_funds(table, total) : "table.nothing_to_repeat";
}

refusal_t table_repeat(table_t *table)
{
    refusal_t refusal = table_check_repeat(table);
    int64_t amounts[TABLE_MOST_SPOTS] = {0}; // As checked: one bet may open the spot of another.
    for (int spot = 0; !refusal && spot < table->game->spot_count; spot++) {
        amounts[spot] = table_repeated_amount(table, spot);
    }
    bool has_begun = false;
    for (int spot = 0; spot < table->game->spot_count; spot++) {
        if (amounts[spot] > 0) {
            table_put_down(table, spot, amounts[spot], has_begun);
            has_begun = true;
        }
    }
    return refusal;
}
