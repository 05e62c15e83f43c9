// The state of a sitting at a poker table, and what the scene's files ask of one another.
#ifndef SCENES_POKER_SITTING_H
#define SCENES_POKER_SITTING_H
#include "bots/poker_ring.h"
#include "scenes/cards/card_fan.h"
#include "scenes/opponents/opponents.h"

enum {
    PLAYER_CHAIR = 0,
    LOG_CAPACITY = 192,
    POKER_KEY_CAPACITY = 48,
    OWN_HAND_REACH_MS = ACT_KNOCK_MS
};

enum { SITTING_RESULT_X = 6, SITTING_RESULT_Y = 370 };
enum { FIRST_BOARD_ID = POKER_MOST_SEATS * POKER_MOST_CARDS }; // In the card kit.

typedef enum {
    STEP_BUYING_IN,
    STEP_FORESEEING_DEAL, // These two work out what leaving will pay, before anything happens.
    STEP_FORESEEING_MOVE,
    STEP_COMMITTING,
    STEP_CLEARING,
    STEP_POSTING,
    STEP_DEALING,
    STEP_THINKING,
    STEP_TURN,
    STEP_MOVING,
    STEP_RETURNING,
    STEP_GATHERING,
    STEP_SKIPPING,
    STEP_SHOWING,
    STEP_LIGHTING,
    STEP_AWARDING,
    STEP_RESULT,
    STEP_INTERLUDE, // A tournament's own.
    STEP_COUNT
} poker_step_t;

typedef enum {
    MOVE_ACT, // `target` is a poker_action_t. With no `amount`, the slider or the marked cards give
              // it.
    MOVE_SET_RAISE,
    MOVE_MARK_CARD,
    MOVE_IN_ADVANCE,
    MOVE_SKIP,
    MOVE_NEXT_HAND,
    MOVE_REBUY,
    MOVE_CASH_OUT,
    MOVE_LEVEL,
    MOVE_SEATS,
    MOVE_LOG,
    POKER_MOVE_KIND_COUNT
} poker_move_kind_t;

// Added to the cards of a POKER_REPLACE, so that standing pat has an amount too.
enum { THESE_CARDS = 1 << POKER_HAND_SIZE };

typedef enum {
    DEED_NONE,
    DEED_BLIND,
    DEED_BRING_IN,
    DEED_FOLD,
    DEED_CHECK,
    DEED_CALL,
    DEED_BET,
    DEED_RAISE,
    DEED_ALL_IN,
    DEED_REPLACE,
    DEED_STAND_PAT,
    DEED_COUNT
} deed_kind_t;

// A move as the table would call it.
typedef struct {
    deed_kind_t kind;
    int chair, street;
    int64_t amount;
} deed_t;

typedef struct {
    deed_t deeds[LOG_CAPACITY];
    int count;
    regular_t guests[POKER_MOST_SEATS]; // By chair.
    poker_ring_t ring;                  // As the hand ended.
} hand_log_t;

// What can be seen of a chair. It follows the rules' state, one movement behind.
typedef struct {
    int guest; // The number of its guest, and of its spots in the set.
    vector_t hidden_at, shown_at, button_at;
    chip_pile_t stack, bet;
    deed_t deed; // The latest on this street.
    int dealt;
    bool is_out, is_shown, has_drawn;
    int64_t won;
    phrase_t verdict; // On the plate of one who is out of a tournament.
} chair_show_t;

typedef struct {
    const gesture_t *knock, *push, *rake;
    const gesture_t *gesture; // The one being made, or NULL.
    vector_t from, to;
    int age_ms, hold_ms;
} own_hand_t;

typedef struct sitting sitting_t;

// Where a cash table and a tournament differ.
typedef struct {
    // Readies the chairs for a hand, and deals it on `next_ring`.
    void (*deal)(sitting_t *sitting);
    // Records what leaving now comes to. `forecast` has ended with this stack for the player.
    void (*foreseen)(sitting_t *sitting, int64_t stack);
    void (*finish)(sitting_t *sitting); // The result is showing. May be NULL.
    remark_t bust_remark;
} poker_format_t;

struct sitting {
    table_t table;
    const poker_format_t *format;
    card_kit_t cards;
    opponents_t opponents;
    poker_ring_t ring;
    int level;

    // The deal or move that is waiting for its forecast.
    poker_ring_t next_ring;
    deed_t next_deed;
    poker_move_t next_move;
    poker_forecast_t forecast;

    poker_thought_t thought; // Of whoever's turn it is; on the player's, the adviser's.
    int pause_ms;            // The least that this step lasts.
    int64_t raise_to;
    int marked_cards;
    bool checks_or_folds;
    bool awaits_newcomer;
    int pot_in_hand; // The one being awarded.
    hand_log_t log, last_log;
    bool is_log_open;

    chair_show_t chairs[POKER_MOST_SEATS];
    chip_pile_t pots[POKER_MOST_SEATS], purse;
    int board_dealt;
    const set_spot_t *board, *deck, *muck;
    const mesh_t *button_model;
    vector_t button_at;
    own_hand_t own_hand;
};

static inline const poker_table_t *sitting_table(const sitting_t *sitting)
{
    return &sitting->ring.hand.table;
}

static inline const poker_seat_t *sitting_seat(const sitting_t *sitting, int chair)
{
    return &sitting_table(sitting)->seats[poker_seat_of(&sitting->ring, chair)];
}

static inline int sitting_guest(const sitting_t *sitting, int chair)
{
    return sitting->chairs[chair].guest;
}

static inline bool sitting_is_at(const sitting_t *sitting, poker_step_t step)
{
    return table_awaits(&sitting->table, (int)step);
}

static inline bool sitting_is_marking(const sitting_t *sitting)
{
    return sitting_is_at(sitting, STEP_TURN) && sitting_table(sitting)->phase == POKER_REPLACING;
}

// From the first card to the last pot.
static inline bool sitting_is_in_hand(const sitting_t *sitting)
{
    int step = sitting->table.step;
    return sitting->table.phase == TABLE_DECIDING && step > STEP_FORESEEING_DEAL &&
           step < STEP_RESULT;
}

// ---- company.c: who sits where, for what stakes.

extern const poker_format_t CASH_FORMAT;
void company_find_places(sitting_t *sitting);
void company_clear_table(sitting_t *sitting);
void company_seat(sitting_t *sitting, int chair, regular_t regular);
void company_gather(sitting_t *sitting);
void company_set_level(sitting_t *sitting, int level);
void company_set_seats(sitting_t *sitting, int count);
// The rank that opens one of a game's levels of stakes.
int company_level_rank(poker_variant_t variant, int level);

// ---- course.c: a hand, step by step.

void course_go(sitting_t *sitting, poker_step_t step, int pause_ms);
void course_play(void *state, stage_t *stage);
void course_deal(sitting_t *sitting);
void course_skip(sitting_t *sitting);
// The player's move, which must be legal.
void course_move(sitting_t *sitting, poker_move_t move);

// ---- showdown.c

void showdown_begin(sitting_t *sitting);
void showdown_show_next(sitting_t *sitting);
void showdown_award(sitting_t *sitting);
void showdown_go_on(sitting_t *sitting);

// ---- felt_cards.c: each returns at once, and the cards follow.

card_fan_t felt_fan(const sitting_t *sitting);
void felt_clear(sitting_t *sitting);
void felt_deal(sitting_t *sitting, int gap_ms);
void felt_pick_up(sitting_t *sitting);
void felt_fold(sitting_t *sitting, int chair);
void felt_replace(sitting_t *sitting, int chair, int64_t chosen);
void felt_show(sitting_t *sitting, int chair);
void felt_light(sitting_t *sitting, unsigned winning_seats);
void felt_hold_own(sitting_t *sitting);
void felt_dress_shadows(const sitting_t *sitting, prop_list_t *props);
void felt_dress_fans(const sitting_t *sitting, prop_list_t *props);
int felt_card_id(int chair, int index);
// A card's place in a hand whose faces show, from the left: the highest comes first. In stud the
// order of the deal is kept, but the last card joins the first two.
int felt_slot(const sitting_t *sitting, int chair, int index);

// ---- felt_chips.c: each moves piles until they agree with the rules.

void felt_match_bet(sitting_t *sitting, int chair);
void felt_post(sitting_t *sitting);
void felt_gather_bets(sitting_t *sitting);
void felt_jump_to_pots(sitting_t *sitting);
void felt_fill_stack(sitting_t *sitting, int chair);

// ---- own_hand.c

void own_hand_load(own_hand_t *hand, asset_store_t *assets);
void own_hand_rap(own_hand_t *hand, vector_t point);
// Sends the chips, and the hand along with them.
void own_hand_slide(own_hand_t *hand, chips_t *chips, chip_pile_t *from, chip_pile_t *to,
                    int64_t amount);
void own_hand_tick(own_hand_t *hand, int step_ms);
void own_hand_dress(const own_hand_t *hand, const closeup_t *closeup, prop_list_t *props);
void own_hand_draw(const own_hand_t *hand, const closeup_t *closeup, canvas_t *canvas);

// ---- words.c

const char *words_text(const sitting_t *sitting, const char *name); // The string poker.NAME.
phrase_t words_with_chips(const sitting_t *sitting, const char *name, int64_t chips);
phrase_t words_hand(const sitting_t *sitting, poker_rank_t rank);
phrase_t words_hand_briefly(const sitting_t *sitting, poker_rank_t rank);
const char *words_category(const sitting_t *sitting, poker_category_t category);
phrase_t words_deed(const sitting_t *sitting, deed_t deed);
uint32_t deed_ink(deed_kind_t kind);
// What a legal move by the seat whose turn it is would be called.
deed_t deed_of(const poker_ring_t *ring, poker_move_t move);

// The same for the player to choose, in which a call names only what it costs.
phrase_t words_offer(const sitting_t *sitting, poker_move_t move);

// ---- hand_log.c

void hand_log_add(hand_log_t *log, deed_t deed);
void hand_log_draw(const sitting_t *sitting, canvas_t *canvas);

// ---- moves.c, controls.c and the kit's other hooks.

refusal_t moves_judge(const sitting_t *sitting, poker_move_t move);
// True while the betting goes on and the player has no further part in it.
bool moves_may_skip(const sitting_t *sitting);
refusal_t moves_judge_rebuy(const sitting_t *sitting, int64_t *chips);
refusal_t moves_submit(void *state, stage_t *stage, move_t move);
advice_t moves_advise(const void *state, const stage_t *stage, move_t *move);
phrase_t moves_explain(const void *state, const stage_t *stage, move_t move);
void controls_list_log(const sitting_t *sitting, control_list_t *list);
void controls_list(const void *state, const stage_t *stage, control_list_t *list);
void controls_input(void *state, stage_t *stage, const input_event_t *event);
// The panel behind the slider; empty while there is none.
rect_t controls_raise_panel(const sitting_t *sitting);
extern const char *const SITTING_STEP_NAMES[STEP_COUNT];
void sitting_load(void *state, stage_t *stage, closeup_t *closeup);
void sitting_tick(void *state, stage_t *stage);
void sitting_describe_stake(const void *state, const char **caption, int64_t *chips);
const char *sitting_leaving_warning(const void *state);
void sitting_inspect(const void *state, const stage_t *stage, inspector_t *inspector);
void sitting_dress(const void *state, const stage_t *stage, prop_list_t *props);
int sitting_shown_odds(const sitting_t *sitting); // The pince-nez's, per mille; 0 for none.
void sitting_draw(const void *state, const stage_t *stage, canvas_t *canvas);
// The part that a tournament shares, and the whole page of a cash table.
void sitting_help_with_hands(const void *state, const stage_t *stage, help_page_t *page);
void sitting_help(const void *state, const stage_t *stage, help_page_t *page);
#endif
