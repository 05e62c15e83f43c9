// What a game tells the table kit about itself. docs/table-kit.md shows each kind of game.
#ifndef SCENES_TABLE_GAME_H
#define SCENES_TABLE_GAME_H
#include "scenes/scene.h"

enum { TABLE_MOST_SPOTS = 160, TABLE_NAME_CAPACITY = 28 };

// The kit's own moves. A game numbers its kinds from 0.
enum {
    TABLE_MOVE_PLAY = -1,      // Starts a round with what is staked, or else with the last bets.
    TABLE_MOVE_LEAST_BET = -2, // Starts a round with only the lowest stake, on spot `target`.
    TABLE_MOVE_BET = -3,       // Adds `amount`, or with 0 the chosen chip, to spot `target`.
    TABLE_MOVE_TAKE = -4,      // Takes the chips off spot `target`.
    TABLE_MOVE_UNDO = -5,
    TABLE_MOVE_CLEAR = -6,
    TABLE_MOVE_REPEAT = -7,
    TABLE_MOVE_CHIP = -8,       // Chooses the chip, or the stake, that is `target` in the row.
    TABLE_MOVE_STAKE_STEP = -9, // `target` is 1 or -1.
    TABLE_MOVE_PRACTISE = -10,  // Starts a round with no stake.
    TABLE_MOVE_AUTO = -11,
    TABLE_MOVE_PACE = -12,
    TABLE_MOVE_ADVICE = -13,
    TABLE_MOVE_HELP = -14,
    TABLE_MOVE_LEAVE = -15,
    TABLE_MOVE_STAY = -16,
    TABLE_MOVE_CONFIRM = -17,
    TABLE_MOVE_TAKING = -18, // Switches a click between placing chips and taking them.
};

// A place for a bet, as things stand. The kit fills in the game's limits and a step of 10 first.
typedef struct {
    // The set's spot, and the control ID.NAME. It never changes. Chips stand in its middle, or on
    // the spot NAME.chips if there is one. Without a name no chips are drawn.
    char name[TABLE_NAME_CAPACITY];
    int64_t lowest, highest, step; // For the spot's total. A chip is rounded up to fit.
    refusal_t refusal;             // Why it takes no chips just now.
    bool is_hidden;                // No control: only the game puts chips here.
    fixed_t corner_radius;         // Rounds the glow on it.
    bool is_locked;                // Its standing bet cannot be taken down.
} table_spot_t;

typedef struct {
    int64_t chips;
    int rank; // That opens it; 0 if anybody may stake it.
} table_stake_t;

// Every hook gets the game's state, whose first member is a `table_t`. Only `begin` and `play` are
// required. The kit reads these strings, each after "ID.": title, play (the red button), advice
// (what H says between rounds), help.1, help.2 and so on, and, if there is one, invitation (its own
// words for how to make a first bet).
typedef struct {
    const char *id;     // Of the place, its strings and, unless `set` is given, its set.
    const char *set;    // It needs the spots "dealer" and "player" if any chips are drawn.
    const char *dealer; // An ID in the cast, or NULL.
    // 0 gives one stake with a selector, which counts as spot 0. Otherwise chips go on a layout.
    int spot_count;
    int64_t lowest, highest; // Stakes; 0 means 10 and 5,000.
    bool has_high_stakes;    // Ranks raise `highest`, and add a chip to the row.
    bool has_own_chips; // Its hands are not played for money, so their sums stay out of the books.
    bool shows_stake;   // The one stake stands as chips on the set's spot "stake".
    bool has_main_spot; // On a bare layout with no last bets, Space stakes a chip on spot 0.
    bool is_free;       // No stake and no bank on the screen. Every round is like practice.
    bool has_practice;  // Offers a round with no stake.
    bool has_auto;      // Offers to repeat the round until stopped.
    bool is_dexterity;  // One pace; H gives tips only; a pause or a question hides the table.
    // Keeps the middle of the screen clear. Of the bar only the bank and the keys remain; the game
    // gives them places with `table_add_area` under the same names.
    bool is_cabinet;
    bool has_low_advice;           // The advice stands above the bank, as it does beside a cabinet.
    const char *const *step_names; // By step, for the value ID.step.
    int result_x, result_y;        // The result plate's top left; 0, 0 is the screen's corner.

    // Looks up models and spots and loads sounds: on sitting down and when the language or the deck
    // changes.
    void (*load)(void *state, stage_t *stage, closeup_t *closeup);
    // On sitting down, after `load`. No round is open, so clear away whatever the last one left.
    void (*enter)(void *state, stage_t *stage);
    void (*exit)(void *state, stage_t *stage);

    // For a game with a few fixed stakes and none between: each in turn, then one of 0 chips.
    table_stake_t (*list_stake)(int index);
    void (*describe_spot)(const void *state, int index, table_spot_t *spot);
    // What hovering says: the bet's name, a line feed and what it pays.
    phrase_t (*name_spot)(const void *state, const stage_t *stage, int index);
    // Why a round cannot begin yet, such as a ticket with no marks; otherwise NULL.
    refusal_t (*check)(const void *state);
    // The stakes are accepted and readable with `table_bet`. Decides all that can be decided and
    // returns what leaving now would pay. The step is 0. Bets are settled later, in `play`.
    int64_t (*begin)(void *state, stage_t *stage);
    // Advances the round by TICK_MS; twice a tick at the fast pace. It is not called while a save
    // is under way, bets are being paid or the exit question is up, so it may reveal freely.
    void (*play)(void *state, stage_t *stage);
    // Once a tick in every phase, except under the exit question: idle motion and the camera.
    void (*tick)(void *state, stage_t *stage);

    // Adds the game's buttons, after the kit's. Called in every phase.
    void (*list_controls)(const void *state, const stage_t *stage, control_list_t *list);
    // The game's own moves. Called only in TABLE_BETTING and TABLE_DECIDING.
    refusal_t (*submit)(void *state, stage_t *stage, move_t move);
    void (*input)(void *state, stage_t *stage, const input_event_t *event);
    // Called in the same two phases. `move` comes filled with TABLE_MOVE_LEAST_BET on spot 0, and
    // the kit notices a bank that cannot cover it.
    advice_t (*advise)(const void *state, const stage_t *stage, move_t *move);
    // The advice in words. An empty phrase gives ID.advice between rounds, else the button's label.
    phrase_t (*explain)(const void *state, const stage_t *stage, move_t move);
    // For an advised move that takes several presses: the move of the control to press next.
    move_t (*first_step)(const void *state, move_t move);
    // Asked while a stake is down: the key of a sentence saying what leaving would cost, which may
    // use {stake}. NULL if it costs nothing. It must not depend on anything still hidden.
    const char *(*leaving_warning)(const void *state);

    // What a bet on the spot returns on average, as a share such as 0.973, for the journal's graph
    // of luck. Asked as the bet is settled. Games of skill leave it out.
    double (*true_return)(const void *state, int spot);

    // May change the caption and the sum on the stake's plate, as for a buy-in.
    void (*describe_stake)(const void *state, const char **caption, int64_t *chips);
    void (*dress)(const void *state, const stage_t *stage, prop_list_t *props);
    // Lays glass over the set whenever that is shown, so also in the glides. It must project with
    // `closeup_project_drawn`.
    void (*glaze)(const void *state, canvas_t *canvas);
    // Over the room and under the kit's plates. Called only once the glide has ended.
    void (*draw)(const void *state, const stage_t *stage, canvas_t *canvas);
    // True while `draw` paints every pixel. The room is then not drawn.
    bool (*is_elsewhere)(const void *state);
    // Adds the pay table, the return and the game's own keys.
    void (*help)(const void *state, const stage_t *stage, help_page_t *page);
    void (*inspect)(const void *state, const stage_t *stage, inspector_t *inspector);
} table_game_t;
#endif
