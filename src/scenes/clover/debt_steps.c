// Acts out each move of a run, which the rules have already made and the ledger has saved.
#include "scenes/clover/debt.h"
#include "scenes/journal/events.h"

#include <stdio.h>

enum { DEMAND_MS = 440, BAILIFF_MS = 1700, CHANGE_MS = 720, DEPOSIT_MS = 1360 };
enum { COLLECT_MS = 520, DEFAULT_MS = 1100, SUSPENSE_MS = 720 };
enum { FIRST_TRACE_MS = 600, TRACE_HASTE_MS = 40, SHORTEST_TRACE_MS = 320, TRACE_NOTES = 8 };
enum { COUNT_TICKS = 8, COUNT_SHARE = 6, PAPER_REWIND = 4, COLUMN_PAN_PERCENT = 15 };

static void sound(const debt_t *debt, const char *name)
{
    mixer_play(debt->table.stage->mixer, name);
}

// Of these charms, those that stand on the shelf.
static void fire(debt_t *debt, int charms)
{
    charms &= debt->shown.charms;
    for (int charm = 0; charm < CLOVER_CHARMS; charm++) {
        if (clover_has(charms, (charm_t)charm)) {
            debt->firing_ms[charm] = FIRING_MS;
        }
    }
    if (charms) {
        sound(debt, "clover_charm");
    }
}

static void open_drawer(debt_t *debt)
{
    debt->shown = debt->run;
    debt->score.count = debt->line = 0;
    table_go(&debt->table, STEP_OFFER);
}

int64_t debt_begin(void *state, stage_t *stage)
{
    debt_t *debt = state;
    debt->run = clover_start(stage->outcomes);
    debt->stake = table_bet(&debt->table, 0);
    debt->has_run = true;
    debt->due_tokens = 0;
    open_drawer(debt);
    return 0;
}

// Whether the last column could make a row of five. It does not look at that column.
static bool is_teasing(const clover_board_t *board)
{
    for (int first = 0; first < CLOVER_CELLS; first += CLOVER_COLUMNS) {
        const uint8_t *row = &board->cells[first];
        if (row[0] == row[1] && row[1] == row[2] && row[2] == row[3]) {
            return true;
        }
    }
    return false;
}

static void start_flaps(debt_t *debt)
{
    const clover_t *run = &debt->run;
    debt->flaps = (flaps_t){.from = debt->flaps.to, .to = run->board};
    debt->score.count = debt->line = 0;
    debt->is_seized = false;
    debt->shown.spins_left--;
    if (run->is_bailiff) {
        for (int cell = 0; cell < CLOVER_CELLS; cell++) {
            debt->flaps.to.cells[cell] = (uint8_t)(CLOVER_SYMBOLS + cell);
        }
    } else {
        clover_score(&run->board, run->charms, &debt->score);
        debt->flaps.suspense_ms = is_teasing(&run->board) ? SUSPENSE_MS : 0;
    }
    sound(debt, "clover_relay");
    table_go(&debt->table, STEP_FLIP);
}

static void close_run(debt_t *debt)
{
    debt->shown = debt->run;
    sound(debt, debt->run.phase == CLOVER_DEFAULTED ? "clover_overdue" : "till");
    table_go(&debt->table, STEP_CLOSE);
}

void debt_act_out(debt_t *debt, clover_move_t move, int choice)
{
    switch (move) {
    case CLOVER_KEEP:
        debt->choice = choice;
        sound(debt, "clover_drawer");
        table_look(&debt->table, "seat", SHELVE_MS);
        table_go(&debt->table, STEP_SHELVE);
        break;
    case CLOVER_SPIN:
        start_flaps(debt);
        break;
    case CLOVER_PAY:
        debt->due_tokens -= clover_debt(debt->shown.charms, debt->shown.deadline);
        sound(debt, "clover_deposit");
        table_go(&debt->table, STEP_DEPOSIT);
        break;
    case CLOVER_CONTINUE:
        open_drawer(debt);
        break;
    default:
        close_run(debt);
    }
}

static void end_spin(debt_t *debt)
{
    if (debt->run.phase == CLOVER_DEFAULTED) {
        close_run(debt);
        return;
    }
    if (clover_is_covered(&debt->run) && !clover_is_covered(&debt->shown)) {
        sound(debt, "clover_covered");
    }
    debt->shown = debt->run;
    table_await(&debt->table, STEP_READY);
}

int debt_trace_ms(const debt_t *debt)
{
    return max_int(FIRST_TRACE_MS - debt->line * TRACE_HASTE_MS, SHORTEST_TRACE_MS);
}

// Each line rings a note higher than the last.
static void trace_next(debt_t *debt)
{
    if (debt->line == debt->score.count) {
        end_spin(debt);
        return;
    }
    const clover_line_t *line = &debt->score.lines[debt->line];
    if (line->kind != LINE_CONSOLATION) {
        char note[MIXER_NAME_CAPACITY];
        snprintf(note, sizeof note, "clover_line%d", min_int(debt->line + 1, TRACE_NOTES));
        sound(debt, note);
    }
    if (line->length == CLOVER_COLUMNS) {
        sound(debt, "slots_bell");
    }
    fire(debt, line->charms);
    table_go(&debt->table, STEP_TRACE);
}

static void play_flip(debt_t *debt, mixer_t *mixer)
{
    flaps_t *flaps = &debt->flaps;
    flaps->elapsed_ms = debt->table.step_ms;
    if (flaps->elapsed_ms % (FLAP_MS / 2) == 0) {
        sound(debt, "clover_flap");
    }
    for (int column = 0; column < CLOVER_COLUMNS; column++) {
        if (flaps->elapsed_ms == flaps_stop_ms(flaps, CLOVER_CELLS - CLOVER_COLUMNS + column)) {
            int pan_percent = (column - CLOVER_COLUMNS / 2) * COLUMN_PAN_PERCENT;
            mixer_play_as(mixer, "slots_stop", (playback_t){.pan_percent = pan_percent});
        }
    }
    if (flaps->suspense_ms > 0 && flaps->elapsed_ms == flaps_stop_ms(flaps, CLOVER_CELLS - 2)) {
        sound(debt, "clover_strain");
    }
    if (flaps->elapsed_ms < flaps_stop_ms(flaps, CLOVER_CELLS - 1)) {
        return;
    }
    if (debt->run.is_bailiff) {
        sound(debt, "clover_bailiff");
        journal_count(debt->table.stage, "clover.bailiff");
        table_go(&debt->table, STEP_BAILIFF);
    } else {
        trace_next(debt);
    }
}

static void play_deposit(debt_t *debt, stage_t *stage)
{
    if (debt->table.step_ms == CHANGE_MS) {
        fire(debt, debt->due_tokens > 0 ? 1 << CHARM_MATTRESS : 0);
        debt->due_tokens = debt->run.tokens;
        debt->shown.spins_left = 0;
        sound(debt, "clover_stamp");
        journal_best(stage, "clover.deadlines", debt->run.deadline + 1);
    } else if (debt->table.step_ms == DEPOSIT_MS && debt->run.phase == CLOVER_COLLECTED) {
        journal_count(stage, "clover.finished");
        close_run(debt);
    } else if (debt->table.step_ms == DEPOSIT_MS) {
        debt->shown = debt->run;
        table_await(&debt->table, STEP_PAID);
    }
}

static void play_close(debt_t *debt)
{
    const clover_t *run = &debt->run;
    bool is_lost = run->phase == CLOVER_DEFAULTED;
    if (debt->table.step_ms >= (is_lost ? DEFAULT_MS : COLLECT_MS)) {
        const char *won = run->deadline == CLOVER_DEADLINES - 1 ? "cleared" : "collected";
        table_settle_bet(&debt->table, 0, clover_leaving_pays(run, debt->stake));
        table_finish(&debt->table, debt_say(debt, run, is_lost ? "defaulted" : won).text);
    }
}

static void play_drawer(debt_t *debt, stage_t *stage)
{
    table_t *table = &debt->table;
    if (table->step == STEP_OFFER && table->step_ms == TICK_MS) {
        sound(debt, "clover_drawer");
        table_look(table, "drawer", OFFER_MS - 2 * TICK_MS);
    } else if (table->step == STEP_OFFER && table->step_ms == OFFER_MS) {
        table_await(table, STEP_CHOOSE);
    } else if (table->step == STEP_SHELVE && table->step_ms == SHELVE_MS) {
        debt->shown = debt->run;
        sound(debt, "wood_peg");
        journal_count(stage, "clover.charm");
        fire(debt, 1 << CHARM_NIGHT | 1 << CHARM_STAMP);
        table_go(table, STEP_DEMAND);
    } else if (table->step == STEP_DEMAND && table->step_ms == DEMAND_MS) {
        table_await(table, STEP_READY);
    }
}

void debt_play(void *state, stage_t *stage)
{
    debt_t *debt = state;
    int step_ms = debt->table.step_ms;
    switch ((debt_step_t)debt->table.step) {
    case STEP_FLIP:
        play_flip(debt, stage->mixer);
        break;
    case STEP_TRACE:
        if (step_ms == debt_trace_ms(debt)) {
            debt->due_tokens += debt->score.lines[debt->line++].tokens;
            trace_next(debt);
        }
        break;
    case STEP_BAILIFF:
        if (step_ms == SEAL_HIT_MS) {
            debt->is_seized = true;
            debt->due_tokens = debt->run.tokens;
            sound(debt, "clover_stamp");
        } else if (step_ms == BAILIFF_MS) {
            end_spin(debt);
        }
        break;
    case STEP_DEPOSIT:
        play_deposit(debt, stage);
        break;
    case STEP_CLOSE:
        play_close(debt);
        break;
    default:
        play_drawer(debt, stage);
    }
}

static receipt_kind_t due_receipt(const debt_t *debt)
{
    switch (debt->shown.phase) {
    case CLOVER_CHOOSING:
        return RECEIPT_TERMS;
    case CLOVER_PAID:
        return RECEIPT_PAID;
    case CLOVER_COLLECTED:
        return RECEIPT_SETTLED;
    default:
        return RECEIPT_DEMAND;
    }
}

// The old slip is wound back before a new one is fed. None is out while a charm is being chosen.
static void feed_paper(debt_t *debt)
{
    receipt_t *receipt = &debt->receipt;
    receipt_kind_t due = due_receipt(debt);
    if (receipt->kind != due || (due == RECEIPT_TERMS && debt->has_run)) {
        receipt->fed_ms = max_int(receipt->fed_ms - PAPER_REWIND * TICK_MS, 0);
        receipt->kind = receipt->fed_ms == 0 ? due : receipt->kind;
        return;
    }
    if (receipt->fed_ms == 0) {
        receipt->run = debt->shown;
        sound(debt, "clover_printer");
    }
    receipt->fed_ms = min_int(receipt->fed_ms + TICK_MS, PAPER_MS);
}

void debt_tick(void *state, stage_t *stage)
{
    debt_t *debt = state;
    clover_plan_think(&debt->plan);
    feed_paper(debt);
    for (int charm = 0; charm < CLOVER_CHARMS; charm++) {
        debt->firing_ms[charm] = max_int(debt->firing_ms[charm] - TICK_MS, 0);
    }
    int owed = debt->due_tokens - debt->counted_tokens;
    if (owed != 0 && stage->tick % COUNT_TICKS == 0) {
        debt->counted_tokens += owed / COUNT_SHARE + (owed > 0 ? 1 : -1);
        sound(debt, owed > 0 ? "slots_coin" : "slots_tick");
    }
}
