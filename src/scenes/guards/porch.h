// What the files of the guards' scene share.
#ifndef SCENES_GUARDS_PORCH_H
#define SCENES_GUARDS_PORCH_H
#include "assets/font.h"
#include "profile/guest_list.h"
#include "scenes/scene.h"
#include "ui/ui.h"

#define DOORMAN "guard_boris"
#define LIST_KEEPER "guard_gleb"

// The clipboard at rest, in screen pixels.
enum { BOARD_LEFT = 620, BOARD_TOP = 14, BOARD_WIDTH = 324, BOARD_SHADOW = 12 };
enum { PAPER_LEFT = BOARD_LEFT + 14, PAPER_TOP = BOARD_TOP + 24, PAPER_WIDTH = 296 };
enum { ROWS_TOP = PAPER_TOP + 72, ROW_HEIGHT = 42, ROWS_A_PAGE = 6 };
enum { FOOTER_Y = ROWS_TOP + ROWS_A_PAGE * ROW_HEIGHT + 17 };

typedef enum { SHEET_LIST, SHEET_NAME, SHEET_DELETE } sheet_t;

typedef enum {
    PORCH_PICK, // The control's argument is the guest's index.
    PORCH_TURN_PAGE,
    PORCH_ENTER,
    PORCH_SHOW_SHEET,
    PORCH_SIGN,
    PORCH_NICKNAME,
    PORCH_DELETE,
    PORCH_PREVIEW,
} porch_action_t;

typedef struct {
    char text[PROFILE_NAME_CAPACITY];
    const char *fault;   // The key of the string that says what was refused, or NULL.
    bool awaits_release; // The key that opened the sheet is about to arrive as a letter too.
    int erasing_ticks;   // How long Backspace has been held; 0 if it is up.
    int idle_ticks;
    int nicknames; // How many have been offered.
} name_entry_t;

typedef struct {
    const char *speaker, *line; // Strings' keys; no line is silence.
    int ticks;
} remark_t;

typedef struct {
    const animation_t *clipboard, *marker, *pencil, *stamp;
    const font_t *name_font;

    guest_list_t list;
    int selected;
    sheet_t sheet;
    name_entry_t entry;
    remark_t remark;
    char admitted[PROFILE_NAME_CAPACITY]; // Whom the escort's remark addresses.
    bool is_onlooker; // Admitted as the preview, not as the guest who is marked.

    int ticks;       // Since the scene began; the escort counts afresh.
    int board_ticks; // How far the clipboard has come out, up to BOARD_SLIDE_TICKS.
    bool is_board_wanted;
    int stamp_ticks; // 0 until the guest is admitted.
    int look_counts; // Recent mouse travel during the walk in.
} porch_t;

enum { BOARD_SLIDE_TICKS = 360 / TICK_MS };

// How far the eyes have risen with the clipboard, to keep the neon sign in the frame.
static inline int porch_lift(int board_ticks)
{
    return fixed_mul(ANGLE_TURN / 140, fixed_smoothstep(board_ticks, BOARD_SLIDE_TICKS));
}

// In porch_actions.c.
const guest_t *porch_selected(const porch_t *porch); // NULL if the list is empty.
// The key of the string that says why the guest cannot be played, or NULL.
const char *porch_obstacle(const guest_t *guest);
void porch_read_list(porch_t *porch, const stage_t *stage);
void porch_select(porch_t *porch, stage_t *stage, int index);
void porch_show_sheet(porch_t *porch, stage_t *stage, sheet_t sheet);
void porch_activate(porch_t *porch, stage_t *stage, const control_t *control);
void porch_say(porch_t *porch, stage_t *stage, const char *speaker, const char *line);

// In porch_controls.c.
rect_t porch_row(int row);
void porch_list_controls(const porch_t *porch, const stage_t *stage, control_list_t *list);

// In name_entry.c. The font decides which characters can be written.
void name_entry_input(name_entry_t *entry, const font_t *font, const input_event_t *event);
void name_entry_tick(name_entry_t *entry);
// Writes the next nickname that nobody on the list has, for a player without a keyboard.
void name_entry_suggest(name_entry_t *entry, const stage_t *stage);
// Trims the name and sets the fault. True if a new profile may have it.
bool name_entry_finish(name_entry_t *entry, const roster_t *roster);

// In porch_draw.c.
void porch_draw_clipboard(const porch_t *porch, const stage_t *stage, canvas_t *canvas);
void porch_draw_remark(const porch_t *porch, const stage_t *stage, canvas_t *canvas);
#endif
