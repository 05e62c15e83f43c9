// The beginning and the end of a round, and its record in the ledger.
#include "scenes/table/kit.h"

void table_go(table_t *table, int step)
{
    table->phase = TABLE_PLAYING;
    table->step = step;
    table->step_ms = 0;
    table->talk.has_advice = false;
}

void table_await(table_t *table, int step)
{
    table_go(table, step);
    table->phase = TABLE_DECIDING;
}

static refusal_t ask_game(const table_t *table)
{
    if (table->exit.is_queued) {
        return "table.on_the_way_out";
    }
    return table->game->check ? table->game->check(table) : NULL;
}

// The bets that are down may have lost their footing since, such as odds whose base was undone.
static refusal_t check_bets(const table_t *table)
{
    refusal_t refusal = table_check_funds(table, 0);
    for (int spot = 0; !refusal && spot < table->game->spot_count; spot++) {
        bool is_unfit = table_fresh_bet(table, spot) > 0 && table_check_bet(table, spot, 0);
        refusal = is_unfit ? "table.beyond_limits" : NULL;
    }
    return refusal ? refusal : ask_game(table);
}

static void open_round(table_t *table, bool is_practice)
{
    table_layout_t *layout = &table->layout;
    int64_t debit = layout->fresh_total;
    if (debit > 0 && debit == table_total_bet(table)) {
        table_remember_bets(table);
    }
    table_clear_result(table);
    table->is_practice = is_practice;
    table->payout = (table_payout_t){.stage = PAYOUT_LAND};
    layout->placing_count = 0;
    layout->is_taking = false;
    layout->is_idle = true;
    table_go(table, 0);
    int64_t leaving_pays = table->game->begin(table, table->stage);
    for (int spot = 0; spot < table_spot_count(table); spot++) {
        layout->bets[spot].standing += layout->bets[spot].fresh;
        layout->bets[spot].fresh = 0;
    }
    layout->fresh_total = 0;
    if (!is_practice) {
        ledger_raise(table->stage->ledger, table->game->id, debit, leaving_pays);
        table->payout.rebate_terms = rebate_terms(table->stage->profile, table->game->id);
        table_set_leaving(table, leaving_pays);
    }
}

// What is known to stand in the way before any chip is put down.
refusal_t table_check_start(const table_t *table)
{
    if (table->game->is_free) {
        return ask_game(table);
    }
    if (!table_has_layout(table)) {
        refusal_t refusal = table_describe(table, 0).refusal;
        refusal = refusal ? refusal : ask_game(table);
        return refusal ? refusal : table_check_funds(table, table->stake * table->stake_count);
    }
    if (table_total_bet(table) > 0) {
        return check_bets(table);
    }
    for (int spot = 0; spot < table->game->spot_count; spot++) {
        if (table_repeated_amount(table, spot) > 0) {
            return table_check_repeat(table);
        }
    }
    return table->game->has_main_spot ? NULL : "table.no_bets";
}

// The chips were put down only for this attempt, so a refusal takes them back.
static refusal_t start_or_clear(table_t *table, refusal_t refusal)
{
    refusal = refusal ? refusal : check_bets(table);
    if (refusal) {
        table_clear_bets(table);
    } else {
        open_round(table, false);
    }
    return refusal;
}

refusal_t table_start(table_t *table)
{
    refusal_t refusal = table_check_start(table);
    if (refusal) {
        return refusal;
    }
    if (table->game->is_free) {
        open_round(table, true);
        return NULL;
    }
    if (!table_has_layout(table)) {
        table_put_down(table, 0, table->stake * table->stake_count, false);
    } else if (table_total_bet(table) == 0) {
        bool can_repeat = !table_check_repeat(table);
        return start_or_clear(table, can_repeat ? table_repeat(table) : table_place(table, 0, 0));
    }
    open_round(table, false);
    return NULL;
}

int64_t table_least_cost(const table_t *table, int spot)
{
    if (table->game->list_stake) {
        return table->game->list_stake(0).chips;
    }
    return table->game->is_free ? 0 : table_describe(table, spot).lowest * table->stake_count;
}

refusal_t table_start_least(table_t *table, int spot)
{
    if (!table_has_layout(table)) {
        table_choose(table, 0);
        return table_start(table);
    }
    table_clear_bets(table);
    return start_or_clear(table, table_place(table, spot, table_least_cost(table, spot)));
}

refusal_t table_practise(table_t *table)
{
    refusal_t refusal = table->game->has_practice ? ask_game(table) : "table.no_such_bet";
    if (!refusal) {
        open_round(table, true);
    }
    return refusal;
}

void table_raise(table_t *table, int spot, int64_t chips, int64_t leaving_pays)
{
    table_bet_t *bet = &table->layout.bets[spot];
    if (!ledger_raise(table->stage->ledger, table->game->id, chips, leaving_pays)) {
        return;
    }
    table_set_leaving(table, leaving_pays);
    bet->standing += chips;
    if (bet->area) {
        chips_send(&table->chips, &table->layout.player, &bet->pile, chips, CHIPS_CARRY, 0);
        table->payout.stage =
            table->payout.stage == PAYOUT_IDLE ? PAYOUT_LAND : table->payout.stage;
    }
}

void table_set_leaving(table_t *table, int64_t leaving_pays)
{
    const table_payout_t *payout = &table->payout;
    const open_round_t *round = ledger_round(table->stage->ledger, table->game->id);
    if (round) {
        rebate_t rebate = rebate_book(table->stage->profile, payout->rebate_terms,
                                      payout->staked + round->stake, payout->gross + leaving_pays);
        ledger_set_leaving(table->stage->ledger, table->game->id, leaving_pays + rebate.chips);
    }
}

static rebate_t pay_rebate(table_t *table)
{
    table_payout_t *payout = &table->payout;
    rebate_t rebate =
        rebate_book(table->stage->profile, payout->rebate_terms, payout->staked, payout->gross);
    payout->rebate_terms.rate = 0;
    if (rebate.chips > 0) {
        ledger_pay_part(table->stage->ledger, table->game->id, 0, rebate.chips);
        journal_bet(table->stage, table->game->id, 0, rebate.chips, -1);
    }
    return rebate;
}

static void close_if_bare(table_t *table)
{
    if (table_total_bet(table) == table_total_fresh(table)) {
        ledger_close(table->stage->ledger, table->game->id, 0);
    }
}

void table_return_bet(table_t *table, int spot, int64_t leaving_pays)
{
    table_bet_t *bet = &table->layout.bets[spot];
    ledger_pay_part(table->stage->ledger, table->game->id, bet->standing, bet->standing);
    if (bet->area) {
        chips_send(&table->chips, &bet->pile, &table->layout.player, bet->standing, CHIPS_ARC, 0);
    }
    bet->standing = 0;
    table_set_leaving(table, leaving_pays);
    close_if_bare(table);
}

void table_carry_on(table_t *table, const char *headline)
{
    rebate_t rebate = pay_rebate(table);
    close_if_bare(table);
    table_show_result(table, table->payout.staked, table->payout.gross, headline);
    table->result.rebate = rebate;
    table->phase = table->payout.stage == PAYOUT_IDLE ? TABLE_BETTING : TABLE_PAYING;
    table->step_ms = table->show.idle_ms = 0;
    table->talk.has_advice = false;
}

void table_wind_up(table_t *table, int64_t staked, int64_t gross, const char *headline)
{
    table->layout.bets[0].standing = 0;
    table->payout = (table_payout_t){.stage = PAYOUT_IDLE, .staked = staked, .gross = gross};
    table_carry_on(table, headline);
}

static void count_round(table_t *table)
{
    const table_game_t *game = table->game;
    ledger_count_round(table->stage->ledger);
    table->payout.has_counted = true;
    if (table->is_practice && !game->is_free) {
        journal_count(table->stage, tally_name(game->id, "practice").text);
    } else {
        bool is_money = !game->has_own_chips;
        journal_round(table->stage, game->id, is_money ? table->result.staked : 0,
                      is_money ? table->result.gross + table->result.rebate.chips : 0);
        journal_play_with(table->stage, game->dealer);
    }
}

void table_finish(table_t *table, const char *headline)
{
    table_carry_on(table, headline);
    count_round(table);
}

void table_count_hand(table_t *table, int64_t staked, int64_t gross, const char *headline)
{
    table_show_result(table, staked, gross, headline);
    count_round(table);
}

void table_clear_result(table_t *table)
{
    table->result.is_shown = table->payout.has_counted = false;
}
