// What the kit's own files share. Games include table.h instead.
#ifndef SCENES_TABLE_KIT_H
#define SCENES_TABLE_KIT_H
#include "scenes/journal/events.h"
#include "scenes/table/table.h"
#include "ui/bubbles.h"

enum { TABLE_MOST_CHOICES = 10, TABLE_KEY_CAPACITY = 64 };
enum { TABLE_LONGEST_MS = 1 << 30 }; // Where clocks stop, rather than overflow.
enum { TABLE_EDGE = 8, TABLE_BAR_HEIGHT = UI_BANK_HEIGHT, TABLE_STAKE_WIDTH = 92 };

enum { TABLE_GAP = 4, TABLE_BAR_PADDING = 8, TABLE_ANSWERS_TOP = 296 };
enum { TABLE_TALK_TOP = 40 }; // Under the corner's buttons.

#define REFUSAL_BUSY "table.busy"
#define REFUSAL_LOCKED "table.locked" // table_submit names the stake and the rank.

typedef struct {
    char text[TABLE_KEY_CAPACITY];
} table_key_t;

// The chips, or the stakes, that the digits choose.
typedef struct {
    int64_t values[TABLE_MOST_CHOICES];
    int count;
    table_stake_t locked; // Shown after them, if it has any chips.
} table_choices_t;

static inline bool table_has_layout(const table_t *table)
{
    return table->game->spot_count > 0;
}

// A few boxes, as at a card table, rather than a cloth full of bets.
static inline bool table_has_boxes(const table_t *table)
{
    enum { MOST_BOXES = 16 };
    return table_has_layout(table) && table->game->spot_count <= MOST_BOXES;
}

static inline int table_spot_count(const table_t *table)
{
    return max_int(table->game->spot_count, 1);
}

// A bet made while the last round is still being paid cuts the paying short.
static inline bool table_takes_bets(const table_t *table)
{
    return table->phase == TABLE_BETTING || table->phase == TABLE_PAYING;
}

// table_scene.c
table_key_t table_key(const table_t *table, const char *name); // "ID.NAME".

// table_stakes.c
table_spot_t table_describe(const table_t *table, int spot);
table_choices_t table_choices(const table_t *table);
refusal_t table_choose(table_t *table, int choice);
refusal_t table_step_stake(table_t *table, int direction);
void table_fit_stake(table_t *table);
void table_recall(table_t *table);
void table_remember_bets(table_t *table);

// table_ranks.c
table_stake_t table_high_chip(const table_t *table);
void table_greet(table_t *table);
void table_draw_padlock(canvas_t *canvas, int x, int y);
void table_help_with_ranks(const table_t *table, help_page_t *page);

// table_bets.c
int64_t table_total_fresh(const table_t *table);
refusal_t table_check_bet(const table_t *table, int spot, int64_t amount);
void table_put_down(table_t *table, int spot, int64_t amount, bool joins_previous);
refusal_t table_place(table_t *table, int spot, int64_t amount);
refusal_t table_take(table_t *table, int spot);
refusal_t table_undo(table_t *table);
void table_clear_bets(table_t *table);
int64_t table_repeated_amount(const table_t *table, int spot);
refusal_t table_check_repeat(const table_t *table);
refusal_t table_repeat(table_t *table);

// table_round.c
refusal_t table_check_start(const table_t *table);
refusal_t table_start(table_t *table);
int64_t table_least_cost(const table_t *table, int spot);
refusal_t table_start_least(table_t *table, int spot);
refusal_t table_practise(table_t *table);

// table_payout.c
void table_tick_payout(table_t *table);
void table_cut_payout(table_t *table);
int64_t table_due_bank(const table_t *table); // What the bank plate is counting towards.

// table_exit.c
bool table_is_at_rest(const table_t *table); // It takes a move now.
void table_ask_to_leave(table_t *table);
void table_confirm_leaving(table_t *table);
void table_tick_exit(table_t *table);
void table_abandon(table_t *table);

// table_cursor.c
int table_spot_at(const table_t *table, int x, int y); // -1 for none.
void table_measure_spots(table_t *table);
rect_t table_spot_rect(const table_t *table, int spot);
void table_use_spot(table_t *table, int spot);
void table_update_hover(table_t *table);
bool table_take_cursor_key(table_t *table, scan_code_t key);

// table_controls.c and table_bar.c
void table_list_buttons(const table_t *table, control_list_t *list); // All but the spots.
rect_t table_bank_plate(const table_t *table);
void table_arrange(const table_t *table, control_list_t *list);

// table_labels.c
void table_draw_amounts(const table_t *table, canvas_t *canvas);

// table_speech.c
void table_tick_speeches(table_t *table);
void table_draw_speeches(const table_t *table, canvas_t *canvas, bubble_room_t *room);

// table_talk.c
void table_tick_talk(table_t *table);
void table_draw_talk(const table_t *table, canvas_t *canvas, const control_list_t *list,
                     rect_t result);

// table_result.c
void table_show_result(table_t *table, int64_t staked, int64_t gross, const char *headline);
rect_t table_draw_result(const table_t *table, canvas_t *canvas); // Returns its plate.
#endif
