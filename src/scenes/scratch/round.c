// A round from purchase to result. The ledger learns the payout when the ticket is bought, so
// nothing that happens afterwards, a kill included, can change it.
#include "scenes/scratch/counter.h"

#include <string.h>

#include "bots/scratch_adviser.h"
#include "scenes/journal/events.h"

#define KIND_KEY "scratch.ticket"
#define PRICE_KEY "scratch.stake"
#define PACE_KEY "scratch.fast"

enum { MEDIUM_WIN_TIMES = 3, LARGE_WIN_TIMES = 10 };

static void lay_specimen(counter_t *counter, stage_t *stage)
{
    counter_load_ticket(&counter->art, counter->kind, stage->assets, stage->arena);
    counter->sheet = (sheet_t){{.kind = counter->kind, .price = counter->price}, true, 0};
    counter->wants_enlarged = false;
    foil_reset(&counter->foil);
    debris_clear(&counter->debris);
}

void counter_recall_choices(counter_t *counter, stage_t *stage)
{
    counter->is_fast = profile_number(stage->profile, PACE_KEY, 0) == 1;
    if (counter_holds_ticket(counter)) {
        return;
    }
    int64_t kind = profile_number(stage->profile, KIND_KEY, 0);
    counter->kind = kind >= 0 && kind < SCRATCH_KIND_COUNT ? (scratch_kind_t)kind : 0;
    // The last stake, or the dearest below it that the bank still covers.
    int64_t stake = profile_number(stage->profile, PRICE_KEY, 0);
    counter->price = scratch_price(0);
    for (int tier = 1; tier < SCRATCH_TIER_COUNT; tier++) {
        if (scratch_price(tier) <= stake && scratch_price(tier) <= stage->ledger->bank) {
            counter->price = scratch_price(tier);
        }
    }
    if (counter->phase == PHASE_CHOOSING || counter->sheet.is_specimen) {
        lay_specimen(counter, stage);
    }
}

void counter_toggle_pace(counter_t *counter, stage_t *stage)
{
    counter->is_fast = !counter->is_fast;
    profile_set_number(stage->profile, PACE_KEY, counter->is_fast);
}

// ---- Moves

static refusal_t check_choice(const counter_t *counter, move_t move)
{
    if (counter_holds_ticket(counter)) {
        return "scratch.refusal.unfinished";
    }
    bool is_kind = move.target >= 0 && move.target < SCRATCH_KIND_COUNT;
    return is_kind && scratch_is_price(move.amount) ? NULL : "scratch.refusal.not_sold";
}

refusal_t counter_check(const counter_t *counter, const stage_t *stage, move_t move)
{
    switch (move.kind) {
    case MOVE_CHOOSE:
        return check_choice(counter, move);
    case MOVE_BUY: {
        refusal_t refusal = check_choice(counter, move);
        return !refusal && move.amount > stage->ledger->bank ? "scratch.refusal.chips" : refusal;
    }
    case MOVE_SCRATCH_NEXT:
    case MOVE_SCRATCH_ALL:
        return counter_holds_ticket(counter) ? NULL : "scratch.refusal.no_ticket";
    default:
        return "scratch.refusal.not_sold";
    }
}

static void remember_choice(counter_t *counter, stage_t *stage, move_t move)
{
    counter->kind = (scratch_kind_t)move.target;
    counter->price = (int)move.amount;
    profile_set_number(stage->profile, KIND_KEY, counter->kind);
    profile_set_number(stage->profile, PRICE_KEY, counter->price);
}

static void choose(counter_t *counter, stage_t *stage, move_t move)
{
    remember_choice(counter, stage, move);
    if (counter->kind != counter->sheet.ticket.kind) {
        lay_specimen(counter, stage);
    } else if (counter->sheet.is_specimen) {
        counter->sheet.ticket.price = counter->price;
    }
}

static void coat(foil_t *foil, const ticket_art_t *art)
{
    foil_reset(foil);
    for (int field = 0; field < art->layout->field_count; field++) {
        image_t shape = animation_frame(art->foil, field);
        foil_add_panel(foil, art->layout->fields[field], shape.pixels, shape.width);
    }
}

static refusal_t buy(counter_t *counter, stage_t *stage, move_t move)
{
    enum { LUCKY_MULTIPLE = 5 };
    scratch_kind_t kind = (scratch_kind_t)move.target;
    counter_load_ticket(&counter->art, kind, stage->assets, stage->arena);
    random_t outcomes = *stage->outcomes; // A refused purchase must not use up an outcome.
    scratch_ticket_t ticket = scratch_issue(kind, (int)move.amount, &outcomes);
    if (!counter->art.tickets[kind].layout ||
        !ledger_open_round(stage->ledger, SCRATCH_ID, ticket.price, scratch_payout(&ticket))) {
        return "scratch.refusal.not_sold";
    }
    *stage->outcomes = outcomes;
    counter->rebate = rebate_book(stage->profile, rebate_terms(stage->profile, SCRATCH_ID),
                                  ticket.price, scratch_payout(&ticket));
    ledger_set_leaving(stage->ledger, SCRATCH_ID, scratch_payout(&ticket) + counter->rebate.chips);
    if (scratch_payout(&ticket) >= LUCKY_MULTIPLE * ticket.price) {
        journal_foresee(stage, "scratch.fivefold");
    }
    remember_choice(counter, stage, move);

    counter->phase = PHASE_PAYING;
    counter->outgoing = counter->sheet;
    counter->sheet = (sheet_t){.ticket = ticket};
    counter->result = (result_t){0};
    coat(&counter->foil, &counter->art.tickets[kind]);
    debris_clear(&counter->debris);
    memset(counter->sweep_ms, 0, sizeof counter->sweep_ms);
    counter->wants_enlarged = true;
    counter->delivery_ms = 0;
    counter->payout_ms = 0;
    return NULL;
}

static void send_coin(counter_t *counter, bool everywhere)
{
    coin_t *coin = &counter->coin;
    scratch_fields_t left =
        scratch_every_field(counter->kind) & ~foil_clean_panels(&counter->foil) & ~coin->errand;
    scratch_fields_t first = left & ~(left - 1);
    coin->errand |= everywhere ? left : first;
    coin->hurries |= everywhere;
}

refusal_t counter_submit(counter_t *counter, stage_t *stage, move_t move)
{
    refusal_t refusal = counter_check(counter, stage, move);
    if (refusal) {
        return refusal;
    }
    counter->is_catalogue_open = false;
    counter->advice_left_ms = 0;
    if (move.kind == MOVE_BUY) {
        return buy(counter, stage, move);
    }
    if (move.kind == MOVE_CHOOSE) {
        choose(counter, stage, move);
    } else {
        send_coin(counter, move.kind == MOVE_SCRATCH_ALL);
    }
    return NULL;
}

// ---- Advice

static scratch_advice_t ask_adviser(const counter_t *counter, const stage_t *stage)
{
    return scratch_advise((scratch_seat_t){stage->ledger->bank, counter_holds_ticket(counter)});
}

advice_t counter_advise(const counter_t *counter, const stage_t *stage, move_t *move)
{
    scratch_advice_t advice = ask_adviser(counter, stage);
    switch (advice.action) {
    case SCRATCH_ADVICE_BUY:
        *move = (move_t){MOVE_BUY, (int)counter->kind, advice.price};
        return ADVICE_READY;
    case SCRATCH_ADVICE_UNCOVER:
        *move = (move_t){.kind = MOVE_SCRATCH_ALL};
        return counter->phase == PHASE_SCRATCHING && !counter->coin.hurries ? ADVICE_READY
                                                                            : ADVICE_WAIT;
    default:
        return ADVICE_BROKE;
    }
}

phrase_t counter_advice_text(const counter_t *counter, const stage_t *stage)
{
    static const char *const keys[] = {
        [SCRATCH_ADVICE_BUY] = "scratch.advice.buy",
        [SCRATCH_ADVICE_UNCOVER] = "scratch.advice.uncover",
        [SCRATCH_ADVICE_WALK_AWAY] = "scratch.advice.walk_away",
    };
    scratch_advice_t advice = ask_adviser(counter, stage);
    phrase_t best_return = counter_return_text(stage, advice.best_kind);
    return STRINGS_FORMAT(
        stage->strings, keys[advice.action], NUMBER_ARGUMENT("price", advice.price),
        TEXT_ARGUMENT("best", counter_ticket_text(stage, advice.best_kind, "name")),
        TEXT_ARGUMENT("return", best_return.text));
}

// ---- Phases

win_size_t counter_win_size(result_t result)
{
    if (result.payout >= LARGE_WIN_TIMES * result.price) {
        return result.payout > 0 ? WIN_LARGE : WIN_NONE;
    }
    if (result.payout >= MEDIUM_WIN_TIMES * result.price) {
        return WIN_MEDIUM;
    }
    if (result.payout > result.price) {
        return WIN_SMALL;
    }
    return result.payout > 0 ? WIN_PRICE_BACK : WIN_NONE;
}

static void show_result_once_saved(counter_t *counter, stage_t *stage)
{
    static const char *const fanfares[] = {
        [WIN_SMALL] = "win_small", [WIN_MEDIUM] = "win_medium", [WIN_LARGE] = "win_large"};
    if (counter->phase != PHASE_SETTLING || !stage_is_saved(stage)) {
        return;
    }
    counter->phase = PHASE_RESULT;
    win_size_t size = counter_win_size(counter->result);
    if (size != WIN_NONE && counter->payout_ms < PAYOUT_MS) {
        mixer_play_as(stage->mixer, SOUND_PAYOUT, (playback_t){.channel = SCRATCH_ID});
        if (fanfares[size]) {
            mixer_play(stage->mixer, fanfares[size]);
        }
    }
}

void counter_settle_if_bare(counter_t *counter, stage_t *stage)
{
    const scratch_ticket_t *ticket = &counter->sheet.ticket;
    if (counter->phase != PHASE_SCRATCHING ||
        foil_clean_panels(&counter->foil) != scratch_every_field(ticket->kind)) {
        return;
    }
    int payout = scratch_payout(ticket);
    int64_t credited = ledger_settle(stage->ledger, SCRATCH_ID, payout + counter->rebate.chips);
    journal_bet(stage, SCRATCH_ID, ticket->price, payout,
                (double)scratch_return(ticket->kind) / SCRATCH_CERTAIN);
    journal_bet(stage, SCRATCH_ID, 0, counter->rebate.chips, -1);
    journal_round(stage, SCRATCH_ID, ticket->price, payout + counter->rebate.chips);
    counter->result = (result_t){ticket->price, payout, credited};
    counter->phase = PHASE_SETTLING;
    counter->advice_left_ms = 0;
    counter->coin.errand = 0;
    counter->coin.hurries = false;
    counter->coin.progress = 0;
    counter->coin.grip = GRIP_LIFTED;
    show_result_once_saved(counter, stage);
}

static void advance(int *clock_ms, int step_ms, int end_ms)
{
    *clock_ms = min_int(*clock_ms + step_ms, end_ms);
}

static void advance_sweeps(counter_t *counter, int step_ms)
{
    scratch_fields_t clean = foil_clean_panels(&counter->foil);
    for (int field = 0; field < counter->foil.panel_count; field++) {
        advance(&counter->sweep_ms[field], scratch_has(clean, field) ? step_ms : 0, SWEEP_MS);
    }
}

void counter_tick_round(counter_t *counter, stage_t *stage)
{
    int step_ms = counter_step_ms(counter);
    if (counter->phase == PHASE_PAYING && stage_is_saved(stage)) {
        counter->phase = PHASE_DELIVERY;
        mixer_play_as(stage->mixer, SOUND_SLIDE, (playback_t){.channel = SCRATCH_ID});
    }
    if (counter->phase == PHASE_DELIVERY) {
        advance(&counter->delivery_ms, step_ms, DELIVERY_MS);
        counter->phase = counter->delivery_ms < DELIVERY_MS ? PHASE_DELIVERY : PHASE_SCRATCHING;
    }
    if (counter->phase == PHASE_RESULT) {
        advance(&counter->payout_ms, TICK_MS, PAYOUT_MS);
    }
    advance_sweeps(counter, step_ms);
    counter_settle_if_bare(counter, stage);
    show_result_once_saved(counter, stage);
}

void counter_cut_presentation(counter_t *counter)
{
    if (counter_is_delivering(counter)) {
        counter->delivery_ms = DELIVERY_MS;
    }
    if (counter->phase == PHASE_DELIVERY) {
        counter->phase = PHASE_SCRATCHING;
    }
    if (counter->phase == PHASE_SETTLING || counter->phase == PHASE_RESULT) {
        counter->payout_ms = PAYOUT_MS;
    }
    counter->sheet.zoom_ms = counter->wants_enlarged ? ZOOM_MS : 0;
    advance_sweeps(counter, SWEEP_MS);
    counter->coin = (coin_t){0};
    counter->is_catalogue_open = false;
    counter->advice_left_ms = 0;
    debris_clear(&counter->debris);
}

int counter_open_fields(const counter_t *counter)
{
    int count = 0;
    for (scratch_fields_t clean = foil_clean_panels(&counter->foil); clean; clean &= clean - 1) {
        count++;
    }
    return count;
}

int64_t counter_shown_bank(const counter_t *counter, const stage_t *stage)
{
    enum { FIRST_ARRIVAL_MS = TOKEN_FIRST_MS + TOKEN_FLIGHT_MS };
    int since_ms = counter->payout_ms - FIRST_ARRIVAL_MS;
    int arrived = since_ms < 0 ? 0 : min_int(since_ms / TOKEN_GAP_MS + 1, TOKEN_COUNT);
    int64_t in_flight = counter->result.credited * (TOKEN_COUNT - arrived) / TOKEN_COUNT;
    return in_flight < stage->ledger->bank ? stage->ledger->bank - in_flight : 0;
}
