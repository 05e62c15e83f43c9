// The buttons of each moment. They keep to the right, leaving the middle to the player's cards.
#include "scenes/poker/sitting.h"

#include <stdio.h>

#include "base/utf8.h"

enum { BAR_BUTTON_TOP = TABLE_BAR_TOP + 8, BUTTON_HEIGHT = 38, SLIM_HEIGHT = 26, GAP = 4 };
enum { PANEL_PADDING = 8, SHORTCUT_COUNT = 4, SHORTCUT_WIDTH = 59 };

static const rect_t LEFT_BUTTON = {536, BAR_BUTTON_TOP, 88, BUTTON_HEIGHT};
static const rect_t RIGHT_BUTTON = {628, BAR_BUTTON_TOP, 146, BUTTON_HEIGHT};
static const rect_t CALL_BUTTON = {786, TABLE_BAR_TOP + 3, 168, 48};
// Clear of the buttons that replace it, so that a click made as the turn comes bets nothing.
static const rect_t IN_ADVANCE_BUTTON = {786, 440, 168, BUTTON_HEIGHT};
static const rect_t CASH_OUT_BUTTON = {536, BAR_BUTTON_TOP, 114, BUTTON_HEIGHT};
static const rect_t REBUY_BUTTON = {654, BAR_BUTTON_TOP, 120, BUTTON_HEIGHT};
static const rect_t RAISE_PANEL = {690, 408, 264, 72};
static const rect_t LOG_BUTTON = {6, 6, 118, SLIM_HEIGHT};

static control_t *add(const sitting_t *sitting, control_list_t *list, const char *name,
                      scan_code_t key, move_t move, const char *label)
{
    control_t *button = table_add_button(&sitting->table, list, name, key, move.kind, move.target);
    utf8_copy(button->label, sizeof button->label, label);
    return button;
}

static control_t *add_plain(const sitting_t *sitting, control_list_t *list, const char *name,
                            scan_code_t key, poker_move_kind_t kind)
{
    return add(sitting, list, name, key, (move_t){kind, 0, 0}, words_text(sitting, name));
}

static control_t *add_action(const sitting_t *sitting, control_list_t *list, const char *name,
                             scan_code_t key, poker_move_t move)
{
    refusal_t refusal = moves_judge(sitting, move);
    phrase_t label = words_offer(sitting, move);
    control_t *button =
        add(sitting, list, name, key, (move_t){MOVE_ACT, move.action, 0},
            refusal && move.action == POKER_RAISE ? words_text(sitting, name) : label.text);
    button->refusal = refusal;
    return button;
}

rect_t controls_raise_panel(const sitting_t *sitting)
{
    poker_options_t options = poker_options(sitting_table(sitting));
    return sitting_is_at(sitting, STEP_TURN) && options.most > options.least ? RAISE_PANEL
                                                                             : (rect_t){0};
}

static int within(poker_options_t options, int64_t amount)
{
    return (int)(amount < options.least  ? options.least
                 : amount > options.most ? options.most
                                         : amount);
}

static void list_raise_panel(const sitting_t *sitting, control_list_t *list)
{
    static const char *const names[SHORTCUT_COUNT] = {"half", "three_quarters", "pot", "most"};

    const poker_table_t *table = sitting_table(sitting);
    poker_options_t options = poker_options(table);
    int64_t pot = poker_pot_total(table) + options.call;
    rect_t place = {RAISE_PANEL.x + PANEL_PADDING, RAISE_PANEL.y + PANEL_PADDING, SHORTCUT_WIDTH,
                    SLIM_HEIGHT};
    for (int index = 0; index < SHORTCUT_COUNT; index++) {
        int64_t amount =
            index == SHORTCUT_COUNT - 1 ? options.most : table->bet + pot * (index + 2) / 4;
        control_t *shortcut = add(sitting, list, names[index], (scan_code_t)(KEY_1 + index),
                                  (move_t){MOVE_SET_RAISE, within(options, amount), 0},
                                  words_text(sitting, names[index]));

        shortcut->rect = place;
        shortcut->hides_key = true;
        shortcut->selected = amount == sitting->raise_to;
        place.x += place.width + GAP;
    }
    control_t *slider = add(sitting, list, "amount", KEY_NONE,
                            (move_t){MOVE_SET_RAISE, (int)sitting->raise_to, 0}, "");
    slider->style = CONTROL_SLIDER;
    slider->rect = (rect_t){RAISE_PANEL.x + PANEL_PADDING, place.y + SLIM_HEIGHT + GAP,
                            RAISE_PANEL.width - 2 * PANEL_PADDING, SLIM_HEIGHT};
    slider->lowest = (int)options.least;
    slider->highest = (int)options.most;
    slider->step = (int)table->stakes.small;
}

static void list_turn(const sitting_t *sitting, control_list_t *list)
{
    const poker_table_t *table = sitting_table(sitting);
    if (table->phase == POKER_REPLACING) {
        for (int index = 0; index < POKER_HAND_SIZE; index++) {
            char name[TABLE_NAME_CAPACITY];
            int slot = felt_slot(sitting, PLAYER_CHAIR, index);
            snprintf(name, sizeof name, "card%d", slot + 1);
            table_add_rect(&sitting->table, list, name, card_fan_rect(felt_fan(sitting), slot),
                           MOVE_MARK_CARD, index)
                ->key = (scan_code_t)(KEY_1 + slot);
        }
        add_action(sitting, list, "replace", KEY_SPACE,
                   (poker_move_t){POKER_REPLACE, sitting->marked_cards});
        return;
    }
    add_action(sitting, list, "fold", KEY_X, (poker_move_t){POKER_FOLD, 0})->rect = LEFT_BUTTON;
    add_action(sitting, list, "raise", KEY_R, (poker_move_t){POKER_RAISE, sitting->raise_to})
        ->rect = RIGHT_BUTTON;
    add_action(sitting, list, "call", KEY_SPACE,
               (poker_move_t){table->is_bring_in_due ? POKER_BRING_IN : POKER_CALL, 0})
        ->rect = CALL_BUTTON;
    if (controls_raise_panel(sitting).width > 0) {
        list_raise_panel(sitting, list);
    }
}

static void list_waiting(const sitting_t *sitting, control_list_t *list)
{
    const chair_show_t *own = &sitting->chairs[PLAYER_CHAIR];
    bool is_betting_on = sitting_is_in_hand(sitting) && sitting->table.step < STEP_SKIPPING;
    if (moves_may_skip(sitting)) {
        add_plain(sitting, list, "skip", KEY_SPACE, MOVE_SKIP);
        return;
    }
    add_plain(sitting, list, "wait", KEY_SPACE, MOVE_NEXT_HAND)->refusal = "poker.no_turn";
    if (is_betting_on && own->dealt > 0 && own->stack.amount > 0 && !own->is_out) {
        control_t *toggle = add_plain(sitting, list, "check_fold", KEY_X, MOVE_IN_ADVANCE);
        toggle->rect = IN_ADVANCE_BUTTON;
        toggle->selected = sitting->checks_or_folds;
    }
}

static void list_between_hands(const sitting_t *sitting, control_list_t *list)
{
    bool is_bust = sitting->ring.chairs[PLAYER_CHAIR].stack == 0;
    int64_t chips = 0;
    refusal_t refusal = moves_judge_rebuy(sitting, &chips);
    add_plain(sitting, list, "cash_out", KEY_C, MOVE_CASH_OUT)->rect = CASH_OUT_BUTTON;
    phrase_t label = words_with_chips(sitting, refusal || !is_bust ? "rebuy" : "rebuy_for", chips);
    control_t *rebuy = add(sitting, list, "rebuy", is_bust ? KEY_SPACE : KEY_R,
                           (move_t){MOVE_REBUY, 0, 0}, label.text);
    rebuy->refusal = refusal;
    if (!is_bust) {
        rebuy->rect = REBUY_BUTTON;
        add_plain(sitting, list, "next", KEY_SPACE, MOVE_NEXT_HAND);
    }
}

static void list_table_choices(const sitting_t *sitting, control_list_t *list)
{
    const poker_ring_t *ring = &sitting->ring;
    phrase_t stakes = STRINGS_FORMAT(sitting->table.stage->strings,
                                     ring->variant == POKER_STUD ? "poker.limits" : "poker.blinds",
                                     NUMBER_ARGUMENT("small", ring->stakes.small),
                                     NUMBER_ARGUMENT("big", ring->stakes.big));
    add(sitting, list, "level", KEY_B, (move_t){MOVE_LEVEL, 0, 0}, stakes.text);
    add(sitting, list, "seats", KEY_N, (move_t){MOVE_SEATS, 0, 0},
        words_with_chips(sitting, "seats", ring->chair_count).text);
}

void controls_list_log(const sitting_t *sitting, control_list_t *list)
{
    if (sitting->last_log.count > 0) {
        control_t *log = add_plain(sitting, list, "log", KEY_I, MOVE_LOG);
        log->rect = LOG_BUTTON;
        log->selected = sitting->is_log_open;
        if (sitting->is_log_open) { // Escape closes it before it leaves the table.
            for (control_t *other = list->items; other < log; other++) {
                other->key = other->key == KEY_ESCAPE ? KEY_NONE : other->key;
            }
            log->other_key = KEY_ESCAPE;
        }
    }
}

void controls_list(const void *state, const stage_t *stage, control_list_t *list)
{
    (void)stage;
    const sitting_t *sitting = state;
    controls_list_log(sitting, list);
    if (sitting->table.phase == TABLE_BETTING) {
        list_table_choices(sitting, list);
    } else if (sitting_is_at(sitting, STEP_RESULT)) {
        list_between_hands(sitting, list);
    } else if (sitting_is_at(sitting, STEP_TURN)) {
        list_turn(sitting, list);
    } else if (sitting->table.phase == TABLE_DECIDING) {
        list_waiting(sitting, list);
    }
}

// The arrows, and the keys that step any stake, move the raise by a big blind.
void controls_input(void *state, stage_t *stage, const input_event_t *event)
{
    (void)stage;
    sitting_t *sitting = state;
    if (event->kind != INPUT_KEY_DOWN || controls_raise_panel(sitting).width == 0) {
        return;
    }
    scan_code_t key = event->key;
    int direction =
        (key == KEY_RIGHT || key == KEY_UP || key == KEY_EQUALS || key == KEY_PAD_PLUS) -
        (key == KEY_LEFT || key == KEY_DOWN || key == KEY_MINUS || key == KEY_PAD_MINUS);
    if (direction != 0) {
        int amount = within(poker_options(sitting_table(sitting)),
                            sitting->raise_to + direction * sitting->ring.stakes.big);
        table_submit(&sitting->table, (move_t){MOVE_SET_RAISE, amount, 0});
    }
}
