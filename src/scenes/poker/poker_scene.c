// What the four poker games tell the table kit. The stake is the buy-in, and its round lasts until
// the player cashes out or leaves.
#include "scenes/poker/poker_scene.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "scenes/poker/sitting.h"

enum { BUTTON_EASE_TICKS = 24, CHIP_SCALE_PERCENT = 135 };

const char *const SITTING_STEP_NAMES[STEP_COUNT] = {
    "buying_in", "foreseeing", "foreseeing", "committing", "clearing",  "posting",
    "dealing",   "thinking",   "turn",       "moving",     "returning", "gathering",
    "skipping",  "showing",    "lighting",   "awarding",   "result",    "interlude"};

static poker_variant_t variant_of(const table_t *table)
{
    poker_variant_t variant = POKER_HOLDEM;
    while (strcmp(poker_design(variant)->id, table->game->id) != 0) {
        variant++;
    }
    return variant;
}

void sitting_load(void *state, stage_t *stage, closeup_t *closeup)
{
    static const char *const sounds[] = {"poker_knock", "poker_turn", "poker_pot", "poker_all_in",
                                         "card_shuffle"};
    sitting_t *sitting = state;
    sitting->table.chips.scale = FIXED_ONE * CHIP_SCALE_PERCENT / 100;
    sitting->board = closeup_spot(closeup, "board");
    sitting->deck = closeup_spot(closeup, "deck");
    sitting->muck = closeup_spot(closeup, "muck");
    sitting->purse =
        (chip_pile_t){.at = closeup_spot(closeup, "dealer")->centre, .is_unseen = true};
    sitting->button_model = closeup_model(closeup, "button");
    own_hand_load(&sitting->own_hand, stage->assets);
    cards_open(&sitting->cards, stage, sitting->board->centre.y, sitting->table.game->dealer);
    for (int index = 0; index < COUNT_OF(sounds); index++) {
        mixer_load(stage->mixer, sounds[index]);
    }
}

static void load(void *state, stage_t *stage, closeup_t *closeup)
{
    sitting_t *sitting = state;
    sitting->format = &CASH_FORMAT;
    sitting->ring.variant = variant_of(&sitting->table);
    sitting_load(state, stage, closeup);
}

static void enter(void *state, stage_t *stage)
{
    (void)stage;
    sitting_t *sitting = state;
    cards_clear(&sitting->cards);
    sitting->is_log_open = false;
    company_gather(sitting);
}

static void leave(void *state, stage_t *stage)
{
    (void)stage;
    opponents_dismiss_all(&((sitting_t *)state)->opponents);
}

static void describe_buy_in(const void *state, int index, table_spot_t *spot)
{
    (void)index;
    const sitting_t *sitting = state;
    spot->lowest = poker_least_buy_in(variant_of(&sitting->table), sitting->level);
    spot->highest = poker_most_buy_in(variant_of(&sitting->table), sitting->level);
}

void sitting_describe_stake(const void *state, const char **caption, int64_t *chips)
{
    const sitting_t *sitting = state;
    bool is_playing = sitting->table.phase == TABLE_DECIDING;
    *caption = words_text(sitting, is_playing ? "stack" : "buy_in");
    *chips = is_playing ? sitting->chairs[PLAYER_CHAIR].stack.amount : sitting->table.stake;
}

// A newcomer starts in the big blind, so getting up and sitting down again saves nothing.
static int64_t begin(void *state, stage_t *stage)
{
    sitting_t *sitting = state;
    poker_ring_t *ring = &sitting->ring;
    int big_blind = ring->chair_count == POKER_FEWEST_SEATS ? 0 : 1;
    ring->button = (2 * ring->chair_count - 2 - big_blind) % ring->chair_count;
    ring->chairs[PLAYER_CHAIR].stack = table_bet(&sitting->table, 0);
    sitting->is_log_open = false;
    felt_fill_stack(sitting, PLAYER_CHAIR);
    int host = random_between(stage->cosmetics, 1, ring->chair_count - 1);
    opponents_remark(&sitting->opponents, sitting_guest(sitting, host), REMARK_GREET);
    course_go(sitting, STEP_BUYING_IN, 0);
    return ring->chairs[PLAYER_CHAIR].stack;
}

void sitting_tick(void *state, stage_t *stage)
{
    sitting_t *sitting = state;
    int step_ms = sitting->table.is_fast ? 2 * TICK_MS : TICK_MS;
    felt_hold_own(sitting);
    cards_tick(&sitting->cards, stage, step_ms);
    opponents_tick(&sitting->opponents);
    if (sitting->is_log_open) { // The bubbles would be drawn over it.
        table_hush(&sitting->table);
    }
    own_hand_tick(&sitting->own_hand, step_ms);
    if (sitting_is_in_hand(sitting)) {
        sitting->button_at =
            vector_between(sitting->button_at, sitting->chairs[sitting->ring.button].button_at,
                           FIXED_ONE * step_ms / (BUTTON_EASE_TICKS * TICK_MS));
    }
}

const char *sitting_leaving_warning(const void *state)
{
    const sitting_t *sitting = state;
    if (!sitting_is_in_hand(sitting) || sitting_table(sitting)->phase == POKER_OVER) {
        return NULL;
    }
    const poker_seat_t *own = sitting_seat(sitting, PLAYER_CHAIR);
    return own->has_folded || own->committed == 0 ? NULL
           : own->stack == 0                      ? "poker.leaving_all_in"
                                                  : "poker.leaving";
}

static void publish(const sitting_t *sitting, inspector_t *inspector, const char *name,
                    int64_t value)
{
    char key[POKER_KEY_CAPACITY];
    snprintf(key, sizeof key, "%s.%s", sitting->table.game->id, name);
    inspect_number(inspector, key, value);
}

static int64_t chips_in_sight(const sitting_t *sitting)
{
    int64_t chips = 0;
    for (int chair = 0; chair < sitting->ring.chair_count; chair++) {
        chips += sitting->chairs[chair].stack.amount + sitting->chairs[chair].bet.amount +
                 sitting->pots[chair].amount;
    }
    return chips;
}

void sitting_inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const sitting_t *sitting = state;
    const poker_ring_t *ring = &sitting->ring;
    const poker_table_t *table = sitting_table(sitting);
    bool is_in_hand = sitting_is_in_hand(sitting);
    int64_t chips = 0;
    for (int chair = 0; chair < ring->chair_count; chair++) {
        chips += ring->chairs[chair].stack;
        inspect_state(inspector, "stack", ring->chairs[chair].stack);
    }
    publish(sitting, inspector, "seats", ring->chair_count);
    publish(sitting, inspector, "big", ring->stakes.big);
    publish(sitting, inspector, "stack",
            is_in_hand ? sitting_seat(sitting, PLAYER_CHAIR)->stack
                       : ring->chairs[PLAYER_CHAIR].stack);
    publish(sitting, inspector, "shown_stack", sitting->chairs[PLAYER_CHAIR].stack.amount);
    publish(sitting, inspector, "chips", chips);
    publish(sitting, inspector, "shown_chips", chips_in_sight(sitting));
    publish(sitting, inspector, "pot_odds", sitting_shown_odds(sitting));
    publish(sitting, inspector, "street", table->street + 1);
    publish(sitting, inspector, "live", poker_live_count(table));
    publish(sitting, inspector, "pot", poker_pot_total(table));
    publish(sitting, inspector, "pots", ring->hand.pot_count);
    publish(sitting, inspector, "to_call",
            sitting_is_at(sitting, STEP_TURN) ? poker_options(table).call : 0);
    publish(sitting, inspector, "raise_to", sitting->raise_to);
    publish(sitting, inspector, "marked", card_set_size((card_set_t)sitting->marked_cards));
    publish(sitting, inspector, "log", sitting->is_log_open);
    inspect_state(inspector, "hand", (int64_t)poker_hash(&ring->hand, HASH_START));
}

#define POKER_GAME(name)                                                                           \
    {                                                                                              \
        .id = (name), .dealer = (name), .step_names = SITTING_STEP_NAMES,                          \
        .result_x = SITTING_RESULT_X, .result_y = SITTING_RESULT_Y, .has_low_advice = true,        \
        .load = load, .enter = enter, .exit = leave, .describe_spot = describe_buy_in,             \
        .describe_stake = sitting_describe_stake, .begin = begin, .play = course_play,             \
        .tick = sitting_tick, .list_controls = controls_list, .submit = moves_submit,              \
        .input = controls_input, .advise = moves_advise, .explain = moves_explain,                 \
        .leaving_warning = sitting_leaving_warning, .dress = sitting_dress, .draw = sitting_draw,  \
        .help = sitting_help, .inspect = sitting_inspect,                                          \
    }

static const table_game_t GAMES[POKER_VARIANT_COUNT] = {POKER_GAME("holdem"), POKER_GAME("omaha"),
                                                        POKER_GAME("stud"), POKER_GAME("draw")};

const scene_t holdem_scene = TABLE_SCENE_WITH(
    sitting_t, &GAMES[POKER_HOLDEM], .notice_lane = TABLE_LOW_NOTICE_LANE, .is_crowded = true);
const scene_t omaha_scene = TABLE_SCENE_WITH(
    sitting_t, &GAMES[POKER_OMAHA], .notice_lane = TABLE_LOW_NOTICE_LANE, .is_crowded = true);
const scene_t stud_scene = TABLE_SCENE_WITH(
    sitting_t, &GAMES[POKER_STUD], .notice_lane = TABLE_LOW_NOTICE_LANE, .is_crowded = true);
const scene_t draw_scene = TABLE_SCENE_WITH(
    sitting_t, &GAMES[POKER_DRAW], .notice_lane = TABLE_LOW_NOTICE_LANE, .is_crowded = true);
