// The state of the teller's table, shared by its files.
#ifndef SCENES_FORTUNE_FORTUNE_H
#define SCENES_FORTUNE_FORTUNE_H
#include "scenes/fortune/mover.h"
#include "scenes/fortune/reading.h"
#include "scenes/scene.h"
#include "scenes/talismans/rebates.h"

#define FORTUNE_ID "fortune"
#define TELLER_ID "teller"

typedef enum {
    FORTUNE_WAITING,
    FORTUNE_SHUFFLING,
    FORTUNE_PICKING,
    FORTUNE_READING,
    FORTUNE_BROWSING
} fortune_step_t;

typedef enum {
    FORTUNE_READ,
    FORTUNE_PICK, // The card at a place in the fan; -1 leaves the choice to her.
    FORTUNE_GO_ON,
    FORTUNE_OPEN_CASE,
    FORTUNE_HOLD, // A talisman.
    FORTUNE_TURN,
    FORTUNE_TAKE, // Buys the held talisman, or puts it on or takes it off.
    FORTUNE_CHAT,
    FORTUNE_BACK,
    FORTUNE_HELP,
    FORTUNE_LEAVE
} fortune_action_t;

typedef enum {
    TOPIC_WELCOME,
    TOPIC_CHAT,
    TOPIC_SHUFFLE,
    TOPIC_PICK,
    TOPIC_SALE,
    TOPIC_SHORT,
    TOPIC_WEAR,
    TOPIC_BARE,
    TOPIC_COUNT
} teller_topic_t;

enum { SALE_MS = 1100 };

typedef struct {
    teller_line_t line;
    int age_ms;
    int turns[TOPIC_COUNT]; // How often each has come up.
} teller_t;

typedef struct {
    mover_t cards[OMEN_COUNT]; // By their places in the fan.
    int omens[OMEN_COUNT];
    int picks[SPREAD_SIZE], pick_count;
    int cursor;     // The place that the arrow keys are on, or -1.
    int lines_read; // Of READING_LINES.
} spread_t;

typedef struct {
    mover_t tray, lid;
    mover_t charms[TALISMAN_COUNT];
    talisman_t held;
    // These follow the profile only once a purchase is safely on the disk.
    int64_t bank;
    bool is_owned[TALISMAN_COUNT];
    talisman_t worn, unsaved;
    talisman_t sold;
    int sale_left_ms;
} showcase_t;

typedef struct {
    stage_t *stage;
    closeup_t *closeup;
    language_t language;
    fortune_step_t step;
    int step_ms;
    bool has_greeted;
    fixed_t trance; // How brightly the ball shines, from 0 to FIXED_ONE.
    teller_t teller;
    spread_t spread;
    showcase_t showcase;
} fortune_t;

// fortune_scene.c
void fortune_go(fortune_t *fortune, fortune_step_t step);
const set_spot_t *fortune_spot(const fortune_t *fortune, const char *name, int number);

// teller.c
void teller_say(fortune_t *fortune, teller_line_t line);
void teller_remark(fortune_t *fortune, teller_topic_t topic, int64_t number);
void teller_tick(fortune_t *fortune);
void teller_draw(const fortune_t *fortune, canvas_t *canvas);

// spread.c
void spread_lay_out(fortune_t *fortune);
void spread_shuffle(fortune_t *fortune);
bool spread_is_picked(const spread_t *spread, int place);
void spread_pick(fortune_t *fortune, int place);
void spread_go_on(fortune_t *fortune);
void spread_gather(fortune_t *fortune);
void spread_tick(fortune_t *fortune);

// showcase.c
void showcase_lay_out(fortune_t *fortune);
void showcase_open(fortune_t *fortune);
void showcase_shut(fortune_t *fortune);
void showcase_hold(fortune_t *fortune, talisman_t talisman);
void showcase_turn(fortune_t *fortune);
refusal_t showcase_take(fortune_t *fortune);
void showcase_tick(fortune_t *fortune);

// fortune_controls.c
enum { LABEL_X = 690, LABEL_Y = 196, LABEL_WIDTH = 260, LABEL_HEIGHT = 280 };
enum { FORTUNE_EDGE = 10, FORTUNE_BAR_TOP = 480 };
rect_t fortune_nest_rect(const fortune_t *fortune, talisman_t talisman);
// The card or talisman under the pointer, or -1.
int fortune_pointed_at(const fortune_t *fortune, fortune_action_t action);
void fortune_list_controls(const void *state, const stage_t *stage, control_list_t *list);
void fortune_activate(void *state, stage_t *stage, const control_t *control);
void fortune_input(void *state, stage_t *stage, const input_event_t *event);
void fortune_help(const void *state, const stage_t *stage, help_page_t *page);

// fortune_dress.c and fortune_draw.c
void fortune_dress(const void *state, const stage_t *stage, prop_list_t *props);
void fortune_draw(const void *state, const stage_t *stage, canvas_t *canvas);
#endif
