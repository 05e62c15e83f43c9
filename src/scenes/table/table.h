// The table kit: all that games have in common, from the glide to the safe exit. A game's state
// begins with a `table_t`; it fills in a `table_game_t` and declares its scene with TABLE_SCENE.
#ifndef SCENES_TABLE_TABLE_H
#define SCENES_TABLE_TABLE_H
#include "scenes/table/chips.h"
#include "scenes/table/game.h"
#include "scenes/table/parts.h"
#include "ui/ui.h"

// The bar of bank, chips and buttons covers the screen from this row down.
enum { TABLE_BAR_TOP = 482 };
// The middle of a face, for spoken lines.
enum { TABLE_FACE_ABOVE_FEET = MILLIMETRES(1570), TABLE_FACE_ABOVE_SEAT = MILLIMETRES(710) };
// Notices hang from the very top, between the result and the corner's buttons.
#define TABLE_NOTICE_LANE                                                                          \
    {                                                                                              \
        233, -8, 392, SCREEN_HEIGHT                                                                \
    }
// For a table with a face up there: they hang in the left corner, and push the result down.
#define TABLE_SIDE_NOTICE_LANE                                                                     \
    {                                                                                              \
        -7, -8, 344, SCREEN_HEIGHT                                                                 \
    }
// For one whose whole top is in use: they rise from just above the bank.
#define TABLE_LOW_NOTICE_LANE                                                                      \
    {                                                                                              \
        -7, SCREEN_HEIGHT / 2, 344, TABLE_BAR_TOP + 8 - SCREEN_HEIGHT / 2                          \
    }

typedef enum {
    TABLE_BETTING,  // Between rounds. The last result may still be showing.
    TABLE_PLAYING,  // The game is showing something, and takes no move.
    TABLE_DECIDING, // The game waits for the player.
    TABLE_PAYING,   // The round is over, and the kit is clearing its chips.
} table_phase_t;

typedef struct {
    // A game reads these.
    const table_game_t *game;
    stage_t *stage;
    closeup_t *closeup;
    table_phase_t phase;
    int step, step_ms; // The game's own stage of a round, and how long `play` has run in it.
    int64_t stake;     // On the selector, or the chosen chip.
    bool is_fast, is_practice, is_auto;
    int hovered_spot; // Under the pointer or the keyboard's cursor; -1 for none.
    table_result_t result;
    chips_t chips;

    // A game may set this: how many times the selector's stake a round costs. It starts at 1.
    int stake_count;
    // And this, to have the screen to itself: the kit then shows no plate or button of its own.
    bool is_bare;

    // The rest is the kit's.
    table_layout_t layout;
    table_payout_t payout;
    table_talk_t talk;
    table_exit_t exit;
    table_show_t show;
    language_t language; // These two as they were when the set was opened.
    bool has_four_colours;
    int greeted_rank;
} table_t;

static inline bool table_is_in_round(const table_t *table)
{
    return table->phase == TABLE_PLAYING || table->phase == TABLE_DECIDING;
}

static inline bool table_awaits(const table_t *table, int step)
{
    return table->phase == TABLE_DECIDING && table->step == step;
}

// ---- The course of a round. Both of the first two restart `step_ms`.

void table_go(table_t *table, int step);    // TABLE_PLAYING.
void table_await(table_t *table, int step); // TABLE_DECIDING. `play` goes on being called.
// Ends and counts the round. The plate shows the headline and the sum of the bets settled in it.
// Bets that were not settled stand.
void table_finish(table_t *table, const char *headline);
// The same without counting a round: a roll that decides no line bet, or a lost buy-in.
void table_carry_on(table_t *table, const char *headline);
// Counts a hand played from a buy-in and shows its result, while play goes on and no chips leave
// the table. The plate stays until `table_clear_result`.
void table_count_hand(table_t *table, int64_t staked, int64_t gross, const char *headline);
void table_clear_result(table_t *table);

// ---- Money. Each change is saved before `play` is called again.

int64_t table_bet(const table_t *table, int spot); // Standing and fresh chips together.
// What was put on the spot since the last round; in `begin`, what has just been accepted.
int64_t table_fresh_bet(const table_t *table, int spot);
int64_t table_total_bet(const table_t *table);
// NULL if the bank covers so many more chips; otherwise the refusal, also good for a button.
refusal_t table_check_funds(const table_t *table, int64_t chips);
// Debits more in mid-round and puts it on a spot: a double, insurance or a rebuy. Check the funds
// before changing the rules' state.
void table_raise(table_t *table, int spot, int64_t chips, int64_t leaving_pays);
// Ends a round that outlasts sittings, and that the game has settled in the ledger itself.
void table_wind_up(table_t *table, int64_t staked, int64_t gross, const char *headline);
// The most that the player's rank allows on a spot, before the game's own `describe_spot`.
int64_t table_limit(const table_t *table);
// Call it after every move that changes what leaving would pay from now on.
void table_set_leaving(table_t *table, int64_t leaving_pays);
// Decides a spot's bet: credits the gross payout, 0 for a loss, and takes it off what leaving pays.
// The dealer then collects and pays all that was settled together. A bare spot is ignored.
void table_settle_bet(table_t *table, int spot, int64_t gross);
// Pays a profit and leaves the bet standing.
void table_pay_bet(table_t *table, int spot, int64_t profit);
// The dealer moves a standing bet, such as a come bet to its number.
void table_move_bet(table_t *table, int from, int to);
// Gives a standing bet back between rounds. TABLE_MOVE_TAKE on an unlocked one goes to the game's
// `submit`, which updates its rules and calls this.
void table_return_bet(table_t *table, int spot, int64_t leaving_pays);

// ---- Controls, for `list_controls`. Each gets the ID "ID.NAME" and submits a move of this kind
// and target. The control is returned, for a refusal, a style, `selected` or another label.

// A name that is already listed is taken over, keeping its refusal and, with KEY_NONE, its key.

// A button in the bar, labelled with the string ID.NAME. The kit lays the bar out; give the button
// a rectangle to put it elsewhere. One with KEY_SPACE is red and stands at the right end.
control_t *table_add_button(const table_t *table, control_list_t *list, const char *name,
                            scan_code_t key, int kind, int target);
// An unseen button over the set's spot NAME: part of a cabinet, a card or a cup. It may carry one
// of the kit's moves. A slider made from either submits its value as the target.
control_t *table_add_area(const table_t *table, control_list_t *list, const char *name,
                          scan_code_t key, int kind, int target);
// The same over any part of the screen.
control_t *table_add_rect(const table_t *table, control_list_t *list, const char *name, rect_t rect,
                          int kind, int target);
// Whether the control ID.NAME is hovered or pressed, for drawing it. Needs its rectangle.
control_look_t table_look_of(const table_t *table, const char *name, rect_t rect);
// The way in for every move, the kit's or the game's; for `input` to use. Shows any refusal.
void table_submit(table_t *table, move_t move);

// ---- Presentation.

// How long something lasts by the clock, if it takes so long in `play`.
int table_paced(const table_t *table, int duration_ms);
// Eases the camera to a shot, sooner at the fast pace. Asking for the same one again does nothing.
void table_look(table_t *table, const char *shot, int duration_ms);
// Between rounds, once the dealer has had a moment to be seen or a chip is down: the time for a
// game that starts on a wide shot to lean over its layout.
bool table_is_past_greeting(const table_t *table);
// The dealer has let go of the winnings, and they lie beside their bets.
bool table_shows_winnings(const table_t *table);
void table_dealer_does(table_t *table, const char *action);
// A spoken line: the dealer's, or that of someone whose head is at a point. The text is copied.
void table_say(table_t *table, const char *text);
void table_say_at(table_t *table, vector_t head, const char *text);
// Keeps a line with a head that has moved since it was said.
void table_move_speaker(table_t *table, vector_t from, vector_t to);
// Ends every line, when a bubble would hide the action.
void table_hush(table_t *table);
// The string ID.NAME.
const char *table_text(const table_t *table, const char *name);
// For `dress`: a glow on a betting spot, in its shape.
void table_light_spot(const table_t *table, prop_list_t *props, int spot, uint32_t colour);
// For `draw`: a small plate centred on a point of the set, or on a pixel. It stays on the screen.
void table_label(const table_t *table, canvas_t *canvas, vector_t point, uint32_t ink,
                 const char *text);
void table_label_at(const table_t *table, canvas_t *canvas, int x, int y, uint32_t ink,
                    const char *text);
// The same with a padlock, for stakes that a rank has yet to open.
void table_label_locked(const table_t *table, canvas_t *canvas, int x, int y, const char *stakes,
                        int rank);
// For `help`: "Return 97.30%, house edge 2.70%" from a share such as 0.973; and "2.70%" alone.
void table_help_return(const table_t *table, help_page_t *page, double share);
phrase_t table_percent(const table_t *table, double share);

// ---- const scene_t coin_scene = TABLE_SCENE(coin_t, &COIN);

#define TABLE_SCENE(state_type, table_game)                                                        \
    TABLE_SCENE_WITH(state_type, table_game, .notice_lane = TABLE_NOTICE_LANE)

// For a game whose plates fill the notices' usual lane, or the whole screen. The last arguments
// set the scene's `notice_lane`, and may set `is_crowded`.
#define TABLE_SCENE_WITH(state_type, table_game, ...)                                              \
    {                                                                                              \
        .state_size = sizeof(state_type), .definition = (table_game), .start = table_scene_start,  \
        __VA_ARGS__, .enter = table_scene_enter, .exit = table_scene_exit,                         \
        .tick = table_scene_tick, .dress = table_scene_dress, .glaze = table_scene_glaze,          \
        .draw = table_scene_draw, .list_controls = table_scene_list_controls,                      \
        .activate = table_scene_activate, .input = table_scene_input,                              \
        .step_out = table_scene_step_out, .may_close = table_scene_may_close,                      \
        .help = table_scene_help, .advise = table_scene_advise, .submit = table_scene_submit,      \
        .inspect = table_scene_inspect, .is_elsewhere = table_scene_is_elsewhere,                  \
    }

void table_scene_start(void *state, stage_t *stage, const void *definition);
void table_scene_enter(void *state, stage_t *stage);
void table_scene_exit(void *state, stage_t *stage);
void table_scene_tick(void *state, stage_t *stage);
bool table_scene_is_elsewhere(const void *state);
void table_scene_dress(const void *state, const stage_t *stage, prop_list_t *props);
void table_scene_glaze(const void *state, canvas_t *canvas);
void table_scene_draw(const void *state, const stage_t *stage, canvas_t *canvas);
void table_scene_list_controls(const void *state, const stage_t *stage, control_list_t *list);
void table_scene_activate(void *state, stage_t *stage, const control_t *control);
void table_scene_input(void *state, stage_t *stage, const input_event_t *event);
void table_scene_step_out(void *state, stage_t *stage);
bool table_scene_may_close(void *state, stage_t *stage);
void table_scene_help(const void *state, const stage_t *stage, help_page_t *page);
advice_t table_scene_advise(const void *state, const stage_t *stage, move_t *move);
refusal_t table_scene_submit(void *state, stage_t *stage, move_t move);
void table_scene_inspect(const void *state, const stage_t *stage, inspector_t *inspector);
#endif
