// The ticket counter's state, and what the scene's files ask of one another:
//
//   scratch_scene.c  the scene's table, entering, leaving and script values
//   round.c          moves, money and the phases of a round
//   coin.c           strokes, by the pointer or by key
//   view.c           where a ticket lies on the screen
//   controls.c       the buttons and keys, and what they do
//   pay_table.c      odds and rules, beside the ticket and on the help page
//   draw_*.c         the desk, a ticket, the panel
#ifndef SCENES_SCRATCH_COUNTER_H
#define SCENES_SCRATCH_COUNTER_H
#include "audio/mixer.h"
#include "physics/debris.h"
#include "physics/foil.h"
#include "scenes/scene.h"
#include "scenes/scratch/art.h"
#include "scenes/talismans/rebates.h"

#define SCRATCH_ID "scratch" // Names the round in the ledger, and the channel of its sounds.
#define SOUND_SLIDE "scratch_slide"
#define SOUND_SCRAPE "scratch_scrape"
#define SOUND_PAYOUT "scratch_payout"

// At the normal pace; the fast one runs these clocks at twice the speed.
enum { DELIVERY_MS = 900, ZOOM_MS = 350, SWEEP_MS = 200 };
// At any pace: nobody has to wait for them.
enum { PAYOUT_MS = 1800, ADVICE_MS = 7000 };

// The payout's tokens leave the stack one after another, and each brings its share to the bank.
enum { TOKEN_COUNT = 5, TOKEN_FIRST_MS = 350, TOKEN_GAP_MS = 150, TOKEN_FLIGHT_MS = 750 };

typedef enum {
    PHASE_CHOOSING,   // Nothing has been bought yet.
    PHASE_PAYING,     // The debit is on its way to the disk.
    PHASE_DELIVERY,   // The ticket slides in.
    PHASE_SCRATCHING, // Lasts through any number of walks into the hall.
    PHASE_SETTLING,   // The credit is on its way to the disk.
    PHASE_RESULT,
} phase_t;

// Moves and the other things that a control can do. `target` is a scratch_kind_t and `amount` a
// price, where a move needs them.
typedef enum {
    MOVE_CHOOSE,
    MOVE_BUY,
    MOVE_SCRATCH_NEXT,
    MOVE_SCRATCH_ALL,
    REQUEST_CATALOGUE,
    REQUEST_ZOOM,
    REQUEST_PACE,
    REQUEST_ADVICE,
    REQUEST_HELP,
    REQUEST_LEAVE,
} counter_action_t;

typedef enum { WIN_NONE, WIN_PRICE_BACK, WIN_SMALL, WIN_MEDIUM, WIN_LARGE } win_size_t;

// A ticket as it lies on the mat.
typedef struct {
    scratch_ticket_t ticket; // A specimen has only a kind and a price.
    bool is_specimen;
    int zoom_ms; // 0 shows all of a portrait ticket, ZOOM_MS its playing fields.
} sheet_t;

typedef enum {
    GRIP_LIFTED,
    GRIP_HELD,    // The button is down.
    GRIP_LATCHED, // A click put the coin down, and the next one lifts it.
} grip_t;

typedef struct {
    grip_t grip;
    int x, y;             // The pointer's last position.
    int press_x, press_y; // Where the button went down.
    bool has_travelled;   // Far enough from there to be a drag rather than a click.
    int lean;             // Recent sideways travel, which picks the pose.
    int scrape_wait_ms, flake_wait_ms;

    // Scratching by key: the coin zigzags over these fields in turn.
    scratch_fields_t errand;
    bool hurries;
    int progress;       // Along the present field's zigzag, in FOIL_UNITs of one stroke.
    foil_point_t place; // On the ticket.
} coin_t;

typedef struct {
    int price, payout;
    int64_t credited; // Less than the payout when the bank is full.
} result_t;

typedef struct {
    counter_art_t art;
    scratch_kind_t kind; // What Buy would buy.
    int price;
    bool is_fast;

    phase_t phase;
    sheet_t sheet;
    sheet_t outgoing; // Slides away as `sheet` arrives.
    foil_t foil;
    result_t result; // From PHASE_SETTLING until the next purchase.
    rebate_t rebate; // On the ticket last bought.

    coin_t coin;
    debris_t debris;
    bool wants_enlarged;
    bool is_catalogue_open;
    int delivery_ms, payout_ms;
    int advice_left_ms;
    int sweep_ms[SCRATCH_MOST_FIELDS]; // Since each field came clean, up to SWEEP_MS.
} counter_t;

static inline bool counter_holds_ticket(const counter_t *counter)
{
    return counter->phase != PHASE_CHOOSING && counter->phase != PHASE_RESULT;
}

static inline bool counter_is_delivering(const counter_t *counter)
{
    return counter->phase == PHASE_PAYING || counter->phase == PHASE_DELIVERY;
}

// How far the paced clocks move in one tick.
static inline int counter_step_ms(const counter_t *counter)
{
    return counter->is_fast ? 2 * TICK_MS : TICK_MS;
}

static inline const ticket_art_t *counter_art_of(const counter_t *counter, const sheet_t *sheet)
{
    return &counter->art.tickets[sheet->ticket.kind];
}

// ---- round.c

void counter_recall_choices(counter_t *counter, stage_t *stage);
void counter_toggle_pace(counter_t *counter, stage_t *stage);
// Why `counter_submit` would refuse the move; NULL if it would not.
refusal_t counter_check(const counter_t *counter, const stage_t *stage, move_t move);
refusal_t counter_submit(counter_t *counter, stage_t *stage, move_t move);
advice_t counter_advise(const counter_t *counter, const stage_t *stage, move_t *move);
phrase_t counter_advice_text(const counter_t *counter, const stage_t *stage);
void counter_tick_round(counter_t *counter, stage_t *stage);
// Settles the ticket if no coating is left on it.
void counter_settle_if_bare(counter_t *counter, stage_t *stage);
// Skips to the end of whatever is being shown. The round itself stays as it is.
void counter_cut_presentation(counter_t *counter);
win_size_t counter_win_size(result_t result);
int counter_open_fields(const counter_t *counter);
// The bank, less winnings that the player has not seen arrive.
int64_t counter_shown_bank(const counter_t *counter, const stage_t *stage);

// ---- coin.c

void counter_point(counter_t *counter, stage_t *stage, const input_event_t *event);
void counter_tick_coin(counter_t *counter, stage_t *stage);
// True while the coin scratches by itself instead of following the pointer.
bool counter_coin_is_busy(const counter_t *counter);
coin_pose_t counter_coin_pose(const counter_t *counter);
bool counter_coin_is_pointer(const counter_t *counter, const stage_t *stage);
// The player's number that the lifted coin points at, if it is fully uncovered; otherwise -1.
int counter_hovered_field(const counter_t *counter, const stage_t *stage);

// ---- view.c

enum { TICKET_CENTRE_X = 442 };

typedef struct {
    int x, y;
} pixel_t;

// The screen rectangle that a ticket's whole picture is stretched over.
typedef struct {
    rect_t area;
    int source_width, source_height;
} ticket_view_t;

bool counter_can_zoom(const counter_t *counter);
refusal_t counter_zoom_refusal(const counter_t *counter);
void counter_zoom(counter_t *counter, bool enlarges);
void counter_tick_zoom(counter_t *counter);
ticket_view_t counter_view(const counter_t *counter);
ticket_view_t counter_outgoing_view(const counter_t *counter);
// The point of the ticket under the middle of a screen pixel, and the other way round.
foil_point_t view_to_ticket(ticket_view_t view, int x, int y);
pixel_t view_to_screen(ticket_view_t view, foil_point_t point);
rect_t view_box(ticket_view_t view, rect_t box);

// ---- controls.c

enum { PANEL_X = 730, PANEL_WIDTH = 222, PANEL_INSET = 14 };
enum { COLUMN_X = PANEL_X + PANEL_INSET, COLUMN_WIDTH = PANEL_WIDTH - 2 * PANEL_INSET };

void counter_list_panel(const counter_t *counter, const stage_t *stage, control_list_t *list);
void counter_list_catalogue(const counter_t *counter, const stage_t *stage, control_list_t *list);
void counter_activate(counter_t *counter, stage_t *stage, const control_t *control);
void counter_input(counter_t *counter, stage_t *stage, const input_event_t *event);
void counter_step_out(counter_t *counter, stage_t *stage);

// ---- pay_table.c

// One of a design's strings, such as its "name".
const char *counter_ticket_text(const stage_t *stage, scratch_kind_t kind, const char *part);
phrase_t counter_return_text(const stage_t *stage, scratch_kind_t kind);
void counter_draw_pay_table(const counter_t *counter, const stage_t *stage, canvas_t *canvas,
                            rect_t area);
void counter_help(const counter_t *counter, const stage_t *stage, help_page_t *page);

// ---- draw_*.c

void counter_draw(const counter_t *counter, const stage_t *stage, canvas_t *canvas);
void counter_draw_sheet(const counter_t *counter, const stage_t *stage, canvas_t *canvas,
                        const sheet_t *sheet, ticket_view_t view);
void counter_draw_panel(const counter_t *counter, const stage_t *stage, canvas_t *canvas);
// What is left of a field's coating, with its top left corner at `corner`.
void counter_draw_coating(const counter_t *counter, canvas_t *canvas, int field, pixel_t corner);
#endif
