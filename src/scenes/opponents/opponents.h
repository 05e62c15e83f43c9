// Guests who play against the player: choosing and seating them, their name plates, their pauses
// for thought and their remarks. What they play is the game's business. See docs/opponents.md.
#ifndef SCENES_OPPONENTS_OPPONENTS_H
#define SCENES_OPPONENTS_OPPONENTS_H
#include "bots/regulars.h"
#include "scenes/cards/card_kit.h"
#include "scenes/table/table.h"
#include "world/cast/party.h"

enum { MOST_OPPONENTS = 5 };
// No pause for thought is longer.
enum { OPPONENT_LONGEST_THOUGHT_MS = 900 };

// Each guest has lines for each of these, under opponents.GUEST.OCCASION.NUMBER.
typedef enum {
    REMARK_GREET, // It waits until the guest has sat down.
    REMARK_THINK,
    REMARK_ATTACK,   // A raise, a strong lead, a tile slammed down.
    REMARK_GIVE_WAY, // A fold, cards picked up, a knock.
    REMARK_WIN,      // These two also make the guest rejoice or grieve.
    REMARK_LOSE,
    REMARK_PRAISE, // The player has done well.
    REMARK_HURRY,  // The player is slow. The kit says it by itself.
    REMARK_CALL,   // The rest are for poker.
    REMARK_ALL_IN,
    REMARK_BUST,
    REMARK_OUT, // Of a tournament. It is always said.
    REMARK_COUNT
} remark_t;

typedef struct {
    bool is_seated;
    regular_t regular;
    vector_t head, plate;
    int idle_ms;
    bool owes_greeting;
} opponent_t;

// Games read `seats`. All zeroes is an empty table.
typedef struct {
    opponent_t seats[MOST_OPPONENTS];
    table_t *table;
    const char *haunt;
    int quiet_ms, waited_ms;
    int64_t rounds_seen;
    uint8_t next_line[RIVAL_COUNT][REMARK_COUNT]; // From 1; 0 before the first is drawn.
} opponents_t;

// ---- In the game's `enter`, `tick` and `exit`.

// Guests with a taste for the haunt, "cards" or "yard", come more often.
void opponents_open(opponents_t *opponents, table_t *table, const char *haunt);
void opponents_tick(opponents_t *opponents);
// Everybody gets up. Also good for a change of company.
void opponents_dismiss_all(opponents_t *opponents);

// ---- Seating.

// Somebody of the grade, or with GRADE_COUNT of any, who is not at the table.
regular_t opponents_pick(const opponents_t *opponents, grade_t grade, random_t *random);
// The guest walks up and takes the place of whoever sat there. The set's spot is the middle of the
// chair's seat, and its yaw the way that the guest faces. The name plate hangs over their head, or
// is centred on the spot NAME.plate if there is one.
void opponents_seat(opponents_t *opponents, int index, regular_t regular, const char *spot_name);
// For a guest who plays on their feet and whom the game moves itself: says where they stand now.
void opponents_stand(opponents_t *opponents, int index, regular_t regular, vector_t feet);
void opponents_dismiss(opponents_t *opponents, int index);

// ---- Acting. All of it follows the table's pace, and none of it touches `stage->outcomes`.

void opponents_act(opponents_t *opponents, int index, act_t act);
// The guest ponders until their next act. Returns how long to let them, in the time of `step_ms`;
// it follows their character, and is shorter for a move that is plain.
int opponents_think(opponents_t *opponents, int index, bool is_plain);
// Now and then the guest says something that suits. Call it on every such occasion: the kit keeps
// the table from chattering, and goes through all of a guest's lines before it repeats one.
void opponents_remark(opponents_t *opponents, int index, remark_t remark);
// Says the game's own words, such as "Бито", without fail.
void opponents_say(opponents_t *opponents, int index, const char *text);

// ---- Showing.

typedef struct {
    const char *detail; // Under the name: a stack, a count of cards, "partner". NULL for none.
    uint32_t ink;       // Of the detail; 0 is plain.
    bool is_lit;        // It is their turn, or they have won.
    bool is_dimmed;     // They are out of the hand.
} nameplate_t;

const char *regular_name(const strings_t *strings, regular_t regular);
const char *opponents_name(const opponents_t *opponents, int index);
// For `dress`: so many cards fanned in the guest's left hand, backs to the player.
void opponents_dress_cards(const opponents_t *opponents, int index, const card_kit_t *cards,
                           prop_list_t *props, int count);
// For `draw`. Returns where the plate is.
rect_t opponents_draw_plate(const opponents_t *opponents, canvas_t *canvas, int index,
                            nameplate_t plate);
// For `list_controls`: a button in the bar, ID.company on the key G, that names the grade and
// submits a move of this kind with the next grade as its target.
control_t *opponents_add_grade_button(const opponents_t *opponents, control_list_t *list,
                                      grade_t grade, int kind);
// For `help`: a paragraph on the grades and their stakes.
void opponents_help_grades(const opponents_t *opponents, help_page_t *page);
#endif
