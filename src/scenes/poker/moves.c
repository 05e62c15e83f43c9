// The player's moves, and the adviser's.
#include "scenes/poker/sitting.h"

#include "base/text_builder.h"
#include "scenes/journal/events.h"

refusal_t moves_judge(const sitting_t *sitting, poker_move_t move)
{
    static const refusal_t refusals[POKER_VERDICT_COUNT] = {
        [POKER_NO_TURN] = "poker.no_turn",
        [POKER_MUST_BRING_IN] = "poker.must_bring_in",
        [POKER_NO_BRING_IN] = "poker.not_now",
        [POKER_MUST_REPLACE] = "poker.must_replace",
        [POKER_NO_REPLACING] = "poker.not_now",
        [POKER_CHECK_IS_FREE] = "poker.check_is_free",
        [POKER_TOO_FEW_CHIPS] = "poker.too_few_chips",
        [POKER_NOBODY_TO_RAISE] = "poker.nobody_to_raise",
        [POKER_NOT_REOPENED] = "poker.not_reopened",
        [POKER_CAPPED] = "poker.capped",
        [POKER_RAISE_TOO_SMALL] = "poker.raise_too_small",
        [POKER_RAISE_TOO_LARGE] = "poker.raise_too_large",
    };
    return refusals[sitting_is_at(sitting, STEP_TURN) ? poker_judge(sitting_table(sitting), move)
                                                      : POKER_NO_TURN];
}

bool moves_may_skip(const sitting_t *sitting)
{
    if (!sitting_is_in_hand(sitting) || sitting->table.step < STEP_DEALING ||
        sitting->table.step >= STEP_SKIPPING) {
        return false;
    }
    const poker_table_t *table = sitting_table(sitting);
    const poker_seat_t *own = sitting_seat(sitting, PLAYER_CHAIR);
    bool may_yet_draw =
        table->variant == POKER_DRAW && (table->street == 0 || table->phase == POKER_REPLACING);
    return own->has_folded || own->is_shown || (own->stack == 0 && !may_yet_draw);
}

// Tops the stack up to the buy-in that the player chose, or as near as the bank allows.
refusal_t moves_judge_rebuy(const sitting_t *sitting, int64_t *chips)
{
    int64_t stack = sitting->ring.chairs[PLAYER_CHAIR].stack;
    int64_t bank = sitting->table.stage->ledger->bank;
    *chips = sitting->table.stake - stack;
    if (*chips <= 0) {
        return "poker.stack_is_full";
    }
    if (bank == 0 || stack + bank < poker_least_buy_in(sitting->ring.variant, sitting->level)) {
        return "poker.no_chips_to_rebuy";
    }
    *chips = *chips < bank ? *chips : bank;
    return NULL;
}

static refusal_t act(sitting_t *sitting, move_t asked)
{
    poker_move_t move = {(poker_action_t)asked.target, asked.amount};
    if (move.action == POKER_REPLACE) {
        move.amount = asked.amount ? asked.amount - THESE_CARDS : sitting->marked_cards;
    } else if (move.action == POKER_RAISE && !asked.amount) {
        move.amount = sitting->raise_to;
    }
    refusal_t refusal = moves_judge(sitting, move);
    if (!refusal) {
        course_move(sitting, move);
    }
    return refusal;
}

static refusal_t submit_in_hand(sitting_t *sitting, move_t move)
{
    bool has_folded = sitting->chairs[PLAYER_CHAIR].is_out;
    refusal_t refusal = NULL;
    switch (move.kind) {
    case MOVE_ACT:
        return act(sitting, move);
    case MOVE_SET_RAISE:
        refusal = moves_judge(sitting, (poker_move_t){POKER_RAISE, move.target});
        sitting->raise_to = refusal ? sitting->raise_to : move.target;
        return refusal;
    case MOVE_MARK_CARD:
        refusal = moves_judge(sitting, (poker_move_t){POKER_REPLACE, 0});
        sitting->marked_cards ^= refusal ? 0 : 1 << move.target;
        return refusal;
    case MOVE_IN_ADVANCE:
        sitting->checks_or_folds = !has_folded && !sitting->checks_or_folds;
        return has_folded ? "poker.not_now" : NULL;
    case MOVE_SKIP:
        if (!moves_may_skip(sitting)) {
            return "poker.not_now";
        }
        course_skip(sitting);
        return NULL;
    default:
        return "poker.hand_is_on";
    }
}

static refusal_t rebuy(sitting_t *sitting)
{
    int64_t chips = 0;
    refusal_t refusal = moves_judge_rebuy(sitting, &chips);
    if (!refusal) {
        int64_t *stack = &sitting->ring.chairs[PLAYER_CHAIR].stack;
        *stack += chips;
        table_raise(&sitting->table, 0, chips, *stack);
        felt_fill_stack(sitting, PLAYER_CHAIR);
    }
    return refusal;
}

static void cash_out(sitting_t *sitting)
{
    int64_t *stack = &sitting->ring.chairs[PLAYER_CHAIR].stack;
    table_settle_bet(&sitting->table, 0, *stack);
    table_carry_on(&sitting->table, words_text(sitting, "result.cashed_out"));
    *stack = 0;
    felt_clear(sitting);
    felt_fill_stack(sitting, PLAYER_CHAIR);
}

static refusal_t submit_between_hands(sitting_t *sitting, move_t move)
{
    switch (move.kind) {
    case MOVE_NEXT_HAND:
        if (sitting->ring.chairs[PLAYER_CHAIR].stack == 0) {
            return "poker.no_stack";
        }
        sitting->is_log_open = false;
        course_deal(sitting);
        return NULL;
    case MOVE_REBUY:
        return rebuy(sitting);
    case MOVE_CASH_OUT:
        cash_out(sitting);
        return NULL;
    default:
        return "poker.not_now";
    }
}

static refusal_t submit_before_buying_in(sitting_t *sitting, move_t move)
{
    poker_variant_t variant = sitting->ring.variant;
    if (move.kind == MOVE_LEVEL) {
        int level = (sitting->level + 1) % poker_level_count(variant);
        bool is_open = company_level_rank(variant, level) <= journal_rank(sitting->table.stage);
        company_set_level(sitting, is_open ? level : 0);
    } else if (move.kind == MOVE_SEATS) {
        int fewer = sitting->ring.chair_count - 1;
        company_set_seats(sitting,
                          fewer < POKER_FEWEST_SEATS ? poker_design(variant)->most_seats : fewer);
    } else {
        return "poker.not_now";
    }
    return NULL;
}

refusal_t moves_submit(void *state, stage_t *stage, move_t move)
{
    (void)stage;
    sitting_t *sitting = state;
    if (move.kind == MOVE_LOG) {
        sitting->is_log_open = !sitting->is_log_open && sitting->last_log.count > 0;
        return sitting->last_log.count > 0 ? NULL : "poker.no_log";
    }
    if (sitting->table.phase == TABLE_BETTING) {
        return submit_before_buying_in(sitting, move);
    }
    if (sitting_is_at(sitting, STEP_RESULT)) {
        return submit_between_hands(sitting, move);
    }
    return sitting_is_in_hand(sitting) ? submit_in_hand(sitting, move) : "poker.hand_is_on";
}

advice_t moves_advise(const void *state, const stage_t *stage, move_t *move)
{
    (void)stage;
    const sitting_t *sitting = state;
    if (sitting_is_at(sitting, STEP_RESULT)) {
        int64_t chips = 0;
        bool is_bust = sitting->ring.chairs[PLAYER_CHAIR].stack == 0;
        *move = (move_t){is_bust ? MOVE_REBUY : MOVE_NEXT_HAND, 0, 0};
        return is_bust && moves_judge_rebuy(sitting, &chips) ? ADVICE_BROKE : ADVICE_READY;
    }
    if (sitting_is_at(sitting, STEP_TURN) && sitting->thought.is_done) {
        poker_move_t best = sitting->thought.move;
        *move = (move_t){MOVE_ACT, best.action,
                         best.amount + (best.action == POKER_REPLACE ? THESE_CARDS : 0)};
        return ADVICE_READY;
    }
    return sitting->table.phase == TABLE_BETTING ? ADVICE_READY : ADVICE_WAIT;
}

static phrase_t explain_draw(const sitting_t *sitting, const strings_t *strings)
{
    int64_t chosen = 0; // By place in the fan.
    for (int index = 0; index < POKER_HAND_SIZE; index++) {
        chosen |= (sitting->thought.move.amount >> index & 1)
                  << felt_slot(sitting, PLAYER_CHAIR, index);
    }
    char numbers[POKER_KEY_CAPACITY];
    text_builder_t list = text_builder_over(numbers, sizeof numbers);
    for (int index = 0; index < POKER_HAND_SIZE; index++) {
        if (chosen >> index & 1) {
            text_builder_add(&list, "%s%d", list.size ? ", " : "", index + 1);
        }
    }
    return STRINGS_FORMAT(strings, chosen ? "poker.advice.replace" : "poker.advice.stand_pat",
                          TEXT_ARGUMENT("places", numbers),
                          NUMBER_ARGUMENT("count", card_set_size((card_set_t)chosen)));
}

phrase_t moves_explain(const void *state, const stage_t *stage, move_t move)
{
    enum { PER_CENT = PER_MILLE / 100 };
    const sitting_t *sitting = state;
    const poker_thought_t *thought = &sitting->thought;
    if (move.kind != MOVE_ACT) {
        return (phrase_t){""};
    }
    if (move.target == POKER_REPLACE) {
        return explain_draw(sitting, stage->strings);
    }
    bool weighs_price =
        thought->price > 0 && move.target != POKER_RAISE && move.target != POKER_BRING_IN;
    bool is_too_thin = move.target == POKER_FOLD && thought->share >= thought->price;
    const char *key = thought->is_bluff ? "poker.advice.bluff"
                      : is_too_thin     ? "poker.advice.thin"
                      : weighs_price    ? "poker.advice.price"
                                        : "poker.advice.share";
    phrase_t deed = words_offer(sitting, thought->move);
    return STRINGS_FORMAT(stage->strings, key, TEXT_ARGUMENT("move", deed.text),
                          NUMBER_ARGUMENT("share", (thought->share + PER_CENT / 2) / PER_CENT),
                          NUMBER_ARGUMENT("price", (thought->price + PER_CENT / 2) / PER_CENT));
}
