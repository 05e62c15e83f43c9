// The course of a hand. The rules move first, and each step then lets the table catch up.
//
// The deal and the player's bets change what leaving would pay. They are made on a copy, which is
// played out to find that sum, and take effect only together with it. Every other move is one that
// the forecast has already allowed for.
#include "scenes/poker/sitting.h"

enum {
    DEAL_GAP_MS = DEAL_RELEASE_MS + 20,
    AFTER_DEAL_MS = 200,
    AFTER_MOVE_MS = 320,
    SHUFFLE_MS = 520
};
enum { BEFORE_GATHERING_MS = 240, RUN_OUT_MS = 1100, HUM_PERCENT = 45 };

void course_go(sitting_t *sitting, poker_step_t step, int pause_ms)
{
    table_await(&sitting->table, step);
    sitting->pause_ms = pause_ms;
}

static void note(sitting_t *sitting, deed_t deed)
{
    sitting->chairs[deed.chair].deed = deed;
    hand_log_add(&sitting->log, deed);
}

// ---- Moves.

static void act_out(sitting_t *sitting, deed_t deed)
{
    static const struct {
        act_t act;
        remark_t remark;
    } manners[DEED_COUNT] = {
        [DEED_BRING_IN] = {ACT_PLAY, REMARK_COUNT},   [DEED_FOLD] = {ACT_FOLD, REMARK_GIVE_WAY},
        [DEED_CHECK] = {ACT_KNOCK, REMARK_COUNT},     [DEED_CALL] = {ACT_PLAY, REMARK_CALL},
        [DEED_BET] = {ACT_PLAY, REMARK_ATTACK},       [DEED_RAISE] = {ACT_PLAY, REMARK_ATTACK},
        [DEED_ALL_IN] = {ACT_PLAY, REMARK_ALL_IN},    [DEED_REPLACE] = {ACT_FOLD, REMARK_COUNT},
        [DEED_STAND_PAT] = {ACT_KNOCK, REMARK_COUNT},
    };
    if (deed.chair != PLAYER_CHAIR) {
        opponents_act(&sitting->opponents, sitting_guest(sitting, deed.chair),
                      manners[deed.kind].act);
        if (manners[deed.kind].remark != REMARK_COUNT) {
            opponents_remark(&sitting->opponents, sitting_guest(sitting, deed.chair),
                             manners[deed.kind].remark);
        }
    } else if (manners[deed.kind].act == ACT_KNOCK) {
        own_hand_rap(&sitting->own_hand, sitting->chairs[PLAYER_CHAIR].bet.at);
    }
    if (manners[deed.kind].act == ACT_KNOCK) {
        mixer_play(sitting->table.stage->mixer, "poker_knock");
    } else if (deed.kind == DEED_ALL_IN) {
        mixer_play(sitting->table.stage->mixer, "poker_all_in");
    }
}

static void show_move(sitting_t *sitting, poker_move_t move, deed_t deed)
{
    note(sitting, deed);
    act_out(sitting, deed);
    if (move.action == POKER_FOLD) {
        felt_fold(sitting, deed.chair);
    } else if (move.action == POKER_REPLACE) {
        sitting->marked_cards = 0;
        felt_replace(sitting, deed.chair, move.amount);
    } else {
        felt_match_bet(sitting, deed.chair);
    }
    course_go(sitting, STEP_MOVING, AFTER_MOVE_MS);
}

static void make_foreseen_move(sitting_t *sitting, poker_move_t move)
{
    deed_t deed = deed_of(&sitting->ring, move);
    poker_ring_play(&sitting->ring, move);
    show_move(sitting, move, deed);
}

static void foresee(sitting_t *sitting)
{
    int work = POKER_WORK_PER_TICK;
    int64_t stack = 0;
    if (!poker_forecast(&sitting->forecast, &work, &stack)) {
        return;
    }
    sitting->format->foreseen(sitting, stack);
    sitting->ring = sitting->next_ring;
    if (sitting->table.step == STEP_FORESEEING_MOVE) {
        course_go(sitting, STEP_COMMITTING, 0); // The move shows once the kit has saved this.
        return;
    }
    table_clear_result(&sitting->table);
    felt_clear(sitting);
    table_dealer_does(&sitting->table, "collect");
    mixer_play(sitting->table.stage->mixer, "card_shuffle");
    course_go(sitting, STEP_CLEARING, sitting->awaits_newcomer ? PARTY_ARRIVAL_MS : SHUFFLE_MS);
}

static void begin_foreseeing(sitting_t *sitting, poker_step_t step)
{
    poker_forecast_begin(&sitting->forecast, &sitting->next_ring, PLAYER_CHAIR);
    course_go(sitting, step, 0);
    foresee(sitting);
}

void course_deal(sitting_t *sitting)
{
    sitting->format->deal(sitting);
    begin_foreseeing(sitting, STEP_FORESEEING_DEAL);
}

void course_move(sitting_t *sitting, poker_move_t move)
{
    sitting->checks_or_folds = false;
    sitting->next_move = move;
    sitting->next_deed = deed_of(&sitting->ring, move);
    sitting->next_ring = sitting->ring;
    poker_ring_play(&sitting->next_ring, move);
    begin_foreseeing(sitting, STEP_FORESEEING_MOVE);
}

// ---- Turns.

static void begin_turn(sitting_t *sitting)
{
    const poker_table_t *table = sitting_table(sitting);
    int chair = poker_chair_of(&sitting->ring, table->turn);
    poker_ring_begin_thought(&sitting->ring, &sitting->thought);
    if (chair != PLAYER_CHAIR) {
        int pause_ms = opponents_think(&sitting->opponents, sitting_guest(sitting, chair),
                                       table->raise_count == 0);
        course_go(sitting, STEP_THINKING, pause_ms);
    } else if (sitting->checks_or_folds && table->phase == POKER_BETTING) {
        sitting->checks_or_folds = false;
        make_foreseen_move(sitting, poker_passive_move(table));
    } else {
        sitting->raise_to = poker_options(table).least;
        sitting->is_log_open = false;
        mixer_play(sitting->table.stage->mixer, "poker_turn");
        course_go(sitting, STEP_TURN, 0);
    }
}

static bool think(sitting_t *sitting)
{
    int work = POKER_WORK_PER_TICK;
    return poker_think(&sitting->thought, &work);
}

// The one true tell at the table.
static void hum_if_pleased(sitting_t *sitting, int chair)
{
    if (sitting->opponents.seats[sitting_guest(sitting, chair)].regular == REGULAR_MAESTRO &&
        sitting->thought.is_strong &&
        random_below(sitting->table.stage->cosmetics, 100) < HUM_PERCENT) {
        opponents_say(&sitting->opponents, sitting_guest(sitting, chair),
                      words_text(sitting, "hum"));
    }
}

static void finish_thinking(sitting_t *sitting)
{
    hum_if_pleased(sitting, poker_chair_of(&sitting->ring, sitting_table(sitting)->turn));
    make_foreseen_move(sitting, sitting->thought.move);
}

static void go_on(sitting_t *sitting)
{
    felt_pick_up(sitting);
    if (sitting_table(sitting)->phase != POKER_DEALER_DUE) {
        begin_turn(sitting);
        return;
    }
    for (int chair = 0; chair < sitting->ring.chair_count; chair++) {
        felt_match_bet(sitting, chair);
    }
    course_go(sitting, STEP_RETURNING, BEFORE_GATHERING_MS);
}

// ---- The dealer.

static void post(sitting_t *sitting)
{
    sitting->log.count = 0;
    sitting->checks_or_folds = false;
    felt_post(sitting);
    for (int step = 0; step < sitting->ring.chair_count; step++) {
        // Heads-up the button's small blind comes first.
        int seat = sitting->ring.chair_count == POKER_FEWEST_SEATS ? 1 - step : step;
        int64_t blind = sitting_table(sitting)->seats[seat].bet;
        if (blind > 0) {
            note(sitting, (deed_t){DEED_BLIND, poker_chair_of(&sitting->ring, seat), 0, blind});
        }
    }
    course_go(sitting, STEP_POSTING, 0);
}

static void deal(sitting_t *sitting)
{
    felt_deal(sitting, DEAL_GAP_MS);
    course_go(sitting, STEP_DEALING, AFTER_DEAL_MS);
}

static void forget_street(sitting_t *sitting)
{
    sitting->checks_or_folds = false;
    for (int chair = 0; chair < sitting->ring.chair_count; chair++) {
        sitting->chairs[chair].deed.kind = DEED_NONE;
    }
}

static void gather(sitting_t *sitting)
{
    felt_gather_bets(sitting);
    if (chips_are_moving(&sitting->table.chips)) {
        table_dealer_does(&sitting->table, "collect");
    }
    forget_street(sitting);
    bool is_run_out = false;
    for (int chair = 0; chair < sitting->ring.chair_count; chair++) {
        is_run_out |= sitting_seat(sitting, chair)->is_shown;
        if (sitting_seat(sitting, chair)->is_shown && !sitting->chairs[chair].is_shown) {
            felt_show(sitting, chair);
            table_say(&sitting->table, words_text(sitting, "says.all_in"));
        }
    }
    course_go(sitting, STEP_GATHERING, is_run_out ? RUN_OUT_MS : 0);
}

static void advance(sitting_t *sitting)
{
    poker_ring_advance(&sitting->ring);
    if (sitting_table(sitting)->phase == POKER_OVER) {
        showdown_begin(sitting);
    } else {
        deal(sitting);
    }
}

// One decision's slice a tick, with nothing shown until the hand is over.
static void skip(sitting_t *sitting)
{
    const poker_table_t *table = sitting_table(sitting);
    if (table->phase == POKER_OVER) {
        forget_street(sitting);
        felt_jump_to_pots(sitting);
        for (int chair = 1; chair < sitting->ring.chair_count; chair++) {
            if (sitting_seat(sitting, chair)->has_folded && !sitting->chairs[chair].is_out) {
                felt_fold(sitting, chair);
            }
        }
        felt_deal(sitting, 0);
        showdown_begin(sitting);
        return;
    }
    if (table->phase == POKER_DEALER_DUE) {
        poker_ring_advance(&sitting->ring);
    } else if (think(sitting)) {
        hand_log_add(&sitting->log, deed_of(&sitting->ring, sitting->thought.move));
        poker_ring_play(&sitting->ring, sitting->thought.move);
    } else {
        return;
    }
    course_skip(sitting);
}

void course_skip(sitting_t *sitting)
{
    poker_phase_t phase = sitting_table(sitting)->phase;
    if (phase == POKER_BETTING || phase == POKER_REPLACING) {
        poker_ring_begin_thought(&sitting->ring, &sitting->thought);
    }
    course_go(sitting, STEP_SKIPPING, 0);
}

static bool has_caught_up(const sitting_t *sitting)
{
    return sitting->table.step_ms >= sitting->pause_ms && !cards_are_moving(&sitting->cards) &&
           !chips_are_moving(&sitting->table.chips);
}

void course_play(void *state, stage_t *stage)
{
    static void (*const once_caught_up[STEP_COUNT])(sitting_t *) = {
        [STEP_BUYING_IN] = course_deal,
        [STEP_CLEARING] = post,
        [STEP_POSTING] = deal,
        [STEP_DEALING] = go_on,
        [STEP_MOVING] = go_on,
        [STEP_RETURNING] = gather,
        [STEP_GATHERING] = advance,
        [STEP_SHOWING] = showdown_show_next,
        [STEP_LIGHTING] = showdown_award,
        [STEP_AWARDING] = showdown_go_on,
    };
    (void)stage;
    sitting_t *sitting = state;
    switch (sitting->table.step) {
    case STEP_FORESEEING_DEAL:
    case STEP_FORESEEING_MOVE:
        foresee(sitting);
        break;
    case STEP_COMMITTING:
        show_move(sitting, sitting->next_move, sitting->next_deed);
        break;
    case STEP_THINKING:
        if (think(sitting) && has_caught_up(sitting)) {
            finish_thinking(sitting);
        }
        break;
    case STEP_TURN:
        think(sitting);
        break;
    case STEP_SKIPPING:
        skip(sitting);
        break;
    default:
        if (once_caught_up[sitting->table.step] && has_caught_up(sitting)) {
            once_caught_up[sitting->table.step](sitting);
        }
    }
}
