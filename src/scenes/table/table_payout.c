// Settling bets, and the dealer's work that shows it: losers are collected, winners paid, and the
// winnings come to the player.
#include "scenes/table/kit.h"

// The first two are when the croupier's hand reaches the chips, and lets go of them.
enum { COLLECT_DELAY_MS = 250, PAY_DELAY_MS = 300, TAKE_IN_MS = 450, ADMIRE_MS = 1250 };
enum { STAGGER_MS = 45, LONGEST_STAGGER_MS = 360 };

static void enter_stage(table_t *table, payout_stage_t stage)
{
    table->payout.stage = stage;
    table->payout.stage_ms = 0;
}

// A bet that wins and stays counts as returned and made again.
static void report_bet(table_t *table, int spot, int64_t stake, int64_t gross)
{
    const table_game_t *game = table->game;
    int64_t at_risk = table->layout.bets[spot].standing;
    journal_bet(table->stage, game->id, at_risk, gross + at_risk - stake,
                game->true_return ? game->true_return(table, spot) : -1);
}

static void credit(table_t *table, int spot, int64_t stake, int64_t gross)
{
    table_bet_t *bet = &table->layout.bets[spot];
    int64_t credited = ledger_pay_part(table->stage->ledger, table->game->id, stake, gross);
    report_bet(table, spot, stake, gross);
    bet->standing -= stake;
    table->payout.staked += stake;
    table->payout.gross += gross;
    if (bet->area) {
        int64_t returned = gross < stake ? gross : stake;
        bet->to_collect += stake - returned;
        bet->to_pay += gross - returned;
        bet->to_return += returned;
        table->payout.withheld += credited;
        enter_stage(table, PAYOUT_DUE);
    }
}

void table_settle_bet(table_t *table, int spot, int64_t gross)
{
    if (table->layout.bets[spot].standing > 0) {
        credit(table, spot, table->layout.bets[spot].standing, gross);
    }
}

void table_pay_bet(table_t *table, int spot, int64_t profit)
{
    if (table->layout.bets[spot].standing > 0) {
        credit(table, spot, 0, profit);
    }
}

void table_move_bet(table_t *table, int from, int to)
{
    table_bet_t *source = &table->layout.bets[from];
    if (source->standing > 0) {
        source->to_move = source->standing;
        source->destination = to;
        source->standing = 0;
        table->layout.bets[to].standing += source->to_move;
        enter_stage(table, PAYOUT_DUE);
    }
}

static int stagger(int count)
{
    return min_int(count * STAGGER_MS, LONGEST_STAGGER_MS);
}

static void collect(table_t *table)
{
    table_layout_t *layout = &table->layout;
    int count = 0;
    for (table_bet_t *bet = layout->bets; bet < layout->bets + table_spot_count(table); bet++) {
        chips_send(&table->chips, &bet->pile, &layout->dealer, bet->to_collect, CHIPS_SLIDE,
                   COLLECT_DELAY_MS + stagger(count));
        count += bet->to_collect > 0;
        bet->to_collect = 0;
    }
    if (count > 0) {
        table_dealer_does(table, "collect");
    }
    enter_stage(table, PAYOUT_COLLECT);
}

static void pay(table_t *table)
{
    table_layout_t *layout = &table->layout;
    int count = 0;
    for (table_bet_t *bet = layout->bets; bet < layout->bets + table_spot_count(table); bet++) {
        chips_send(&table->chips, &layout->dealer, &bet->winnings, bet->to_pay, CHIPS_SLIDE,
                   PAY_DELAY_MS + stagger(count));
        count += bet->to_pay > 0;
        bet->to_pay = 0;
    }
    enter_stage(table, PAYOUT_PAY);
    if (count > 0) {
        table_dealer_does(table, "pay");
        table->payout.stage_ms = -stagger(count - 1);
    } else {
        table->payout.stage_ms = ADMIRE_MS;
    }
}

// The hand fetches the largest winnings, and the rest come with them.
static void hand_over(table_t *table)
{
    table_layout_t *layout = &table->layout;
    chips_t *chips = &table->chips;
    table_bet_t *best = layout->bets;
    for (table_bet_t *bet = layout->bets; bet < layout->bets + table_spot_count(table); bet++) {
        best = bet->winnings.amount > best->winnings.amount ? bet : best;
    }
    int delay_ms = best->winnings.amount > 0 ? CHIPS_CARRY_MS : 0;
    for (table_bet_t *bet = layout->bets; bet < layout->bets + table_spot_count(table); bet++) {
        chips_send(chips, &bet->winnings, &layout->player, bet->winnings.amount,
                   bet == best ? CHIPS_RAKE : CHIPS_SLIDE, delay_ms);
        chips_send(chips, &bet->pile, &layout->player, bet->to_return, CHIPS_SLIDE, delay_ms);
        chips_send(chips, &bet->pile, &layout->bets[bet->destination].pile, bet->to_move, CHIPS_ARC,
                   0);
        bet->to_return = bet->to_move = 0;
    }
    enter_stage(table, PAYOUT_LAND);
}

static void come_to_rest(table_t *table)
{
    table->payout.withheld = 0;
    enter_stage(table, PAYOUT_IDLE);
    if (table->phase == TABLE_PAYING) {
        table->phase = TABLE_BETTING;
    }
}

void table_tick_payout(table_t *table)
{
    table_payout_t *payout = &table->payout;
    if (payout->stage == PAYOUT_IDLE) {
        return;
    }
    payout->stage_ms += TICK_MS;
    if (chips_are_moving(&table->chips) || !stage_is_saved(table->stage)) {
        return;
    }
    if (payout->stage == PAYOUT_DUE && payout->stage_ms >= TAKE_IN_MS) {
        collect(table);
    } else if (payout->stage == PAYOUT_COLLECT) {
        pay(table);
    } else if (payout->stage == PAYOUT_PAY && payout->stage_ms >= ADMIRE_MS) {
        hand_over(table);
    } else if (payout->stage == PAYOUT_LAND) {
        come_to_rest(table);
    }
}

// Leaves on each spot just what is staked there.
void table_cut_payout(table_t *table)
{
    chips_land_all(&table->chips);
    table->chips.hand.left_ms = 0;
    for (int spot = 0; spot < table_spot_count(table); spot++) {
        table_bet_t *bet = &table->layout.bets[spot];
        bet->to_collect = bet->to_pay = bet->to_return = bet->to_move = bet->winnings.amount = 0;
        bet->pile.amount = bet->area ? table_bet(table, spot) : 0;
    }
    come_to_rest(table);
}

bool table_shows_winnings(const table_t *table)
{
    return table->payout.stage == PAYOUT_PAY && table->payout.stage_ms > 2 * PAY_DELAY_MS &&
           table->payout.withheld > 0;
}

int64_t table_due_bank(const table_t *table)
{
    int64_t bank = table->stage->ledger->bank - table_total_fresh(table) - table->payout.withheld;
    return bank > 0 ? bank : 0;
}
