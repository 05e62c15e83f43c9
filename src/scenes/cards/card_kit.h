// Cards on a table: the scene says where each belongs, and the kit flies, slides and turns it
// there, with its shadow and its sound. Nothing here decides anything. docs/cards.md has examples.
#ifndef SCENES_CARDS_CARD_KIT_H
#define SCENES_CARDS_CARD_KIT_H
#include "scenes/cards/deck.h"

// The scene numbers its cards as it likes, from 0 to CARD_KIT_SIZE - 1.
enum { CARD_KIT_SIZE = 64 };
enum { CARD_FLIGHT_MS = 360, CARD_SLIDE_MS = 240, CARD_FLIP_MS = 320 };
// Over life size, so that an index reads. An index is over a fifth of the height, and shows when
// CARD_INDEX_MM of the left side does.
enum { CARD_WIDTH_MM = 100, CARD_HEIGHT_MM = 140, CARD_INDEX_MM = 29 };

// All zeroes lies face down at the origin, its top away from the player.
typedef struct {
    vector_t position; // Of its middle.
    angle_t spin;      // In its own plane, clockwise.
    angle_t tilt;      // Raises its top edge; ANGLE_QUARTER stands it up, facing the player.
    angle_t heading;   // Then turns it all about the upright, clockwise from above.
    int size_percent;  // 0 means 100.
    bool is_face_up;
    bool is_held; // The position and angles are the camera's: x right, y up, z ahead.
} card_place_t;

typedef enum { CARD_PLAIN, CARD_LIT, CARD_DIMMED } card_look_t;

typedef enum {
    CARD_ABSENT,
    CARD_AT_REST,
    CARD_DEALT,
    CARD_TOSSED,
    CARD_SLID,
    CARD_TURNED,
    CARD_SWEPT,
} card_motion_t;

// A card at one moment, in the set's coordinates.
typedef struct {
    vector_t position;
    angle_t spin, tilt, heading;
    fixed_t size;
    fixed_t openness;  // 0 face down to FIXED_ONE face up.
    fixed_t closeness; // 0 on the table to FIXED_ONE before the eyes.
} card_pose_t;

// Scenes may read these; only the functions below change them.
typedef struct {
    card_t card;
    card_motion_t motion;
    card_place_t to;
    card_pose_t from, now;
    int elapsed_ms; // Negative while it waits its turn.
    int duration_ms;
    card_look_t look;
    fixed_t emphasis; // Follows the look: -FIXED_ONE dimmed to FIXED_ONE lit.
} table_card_t;

typedef struct {
    table_card_t cards[CARD_KIT_SIZE];
    fixed_t cloth_height;
    const char *dealer_id; // Whose hands `cards_deal` moves; NULL for nobody's.
    closeup_t *closeup;
    const mesh_t *card_model, *stack_model;
    int face_blank, back_blank, first_face, back; // Materials.
} card_kit_t;

// ---- The scene's own functions call these.

// Each time the set has been opened. Cards that are on the table stay there.
void cards_open(card_kit_t *kit, stage_t *stage, fixed_t cloth_height, const char *dealer_id);
// Leaves the table bare at once.
void cards_clear(card_kit_t *kit);
// `step_ms` is TICK_MS, or more at a fast pace. Delays are in the same time.
void cards_tick(card_kit_t *kit, stage_t *stage, int step_ms);
void cards_dress(const card_kit_t *kit, prop_list_t *props);
// A squared-up pile whose bottom card has this place: a deck, a shoe's load, the discards.
void cards_dress_stack(const card_kit_t *kit, prop_list_t *props, card_place_t place, int count);
// Backs spread round a point of their lower edge, which is the place's position.
void cards_dress_fan(const card_kit_t *kit, prop_list_t *props, card_place_t pivot, int count);

// ---- Places.

// On a spot of the set, turned as the spot is.
card_place_t card_place_at(const set_spot_t *spot, bool is_face_up);
// The place of a row's card number `index`: that many steps to the first one's own right and
// towards its top, in millimetres at size 100, and lying over those before it.
card_place_t card_place_in_row(card_place_t first, int index, int right_mm, int up_mm);
// Propped up on its lower edge, so that it reads from further off.
card_place_t card_place_leaning(card_place_t place, int degrees);
// A little askew, as a hand leaves it; always the same for one `salt`.
card_place_t card_place_askew(card_place_t place, int salt, int most_degrees);
// The top of a pile that cards_dress_stack draws.
card_place_t card_place_on_stack(card_place_t place, int count);

// ---- Moves. Each starts from wherever the card is, and turns it over if its place says so.
// A card that the player may not know is NO_CARD until cards_reveal.

// Appears at once, without a sound.
void cards_put(card_kit_t *kit, int id, card_t card, card_place_t place);
// Appears at `from` after the delay and flies for CARD_FLIGHT_MS, out of the dealer's hand.
void cards_deal(card_kit_t *kit, int id, card_t card, card_place_t from, card_place_t to,
                int delay_ms);
// Through the air in CARD_FLIGHT_MS, landing with a slap: a card played or drawn.
void cards_toss(card_kit_t *kit, int id, card_place_t to, int delay_ms);
// Straight there, in CARD_SLIDE_MS. Does nothing if it is bound there already, and only redirects
// one in flight, so a whole layout may be restated on every tick.
void cards_slide(card_kit_t *kit, int id, card_place_t to);
// Names the card and turns it face up where it lies. A duration well over CARD_FLIP_MS is a
// squeeze.
void cards_reveal(card_kit_t *kit, int id, card_t card, int delay_ms, int duration_ms);
// Goes there and vanishes: to the muck, or into a pile.
void cards_muck(card_kit_t *kit, int id, card_place_t to, int delay_ms);
// Mucks every card, in one sweep. Returns how many there were.
int cards_gather(card_kit_t *kit, card_place_t to);
void cards_set_look(card_kit_t *kit, int id, card_look_t look);

// ---- Questions.

bool cards_are_moving(const card_kit_t *kit);
// True once it lies still, or at least has landed, with its face showing.
bool cards_is_shown(const card_kit_t *kit, int id);
// The smallest rectangle of the screen round a place.
rect_t cards_rect(const card_kit_t *kit, card_place_t place);
#endif
