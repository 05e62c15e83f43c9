// The duelling table's state, shared by its course, its controls and its picture.
#ifndef SCENES_BUCKSHOT_BUCKSHOT_H
#define SCENES_BUCKSHOT_BUCKSHOT_H
#include "rules/duel.h"
#include "scenes/guns/gunplay.h"

// Each is a motion of assets/guns/buckshot.txt. The first eight are the rules' moves.
typedef enum {
    STEP_AIM_SELF = DUEL_SHOOT_SELF,
    STEP_AIM_OTHER = DUEL_SHOOT_OPPONENT,
    STEP_BLANK_SELF,
    STEP_BLANK_OTHER,
    STEP_LIVE_SELF,
    STEP_LIVE_OTHER,
    STEP_RACK,
    STEP_TOSS,
    STEP_TREATS,
    STEP_SHELLS,
    STEP_GATHER,
    STEP_INSERT, // Once for each shell.
    STEP_LOADED,
    STEP_TURN,
    STEP_THINK,
    STEP_END,
    STEP_COUNT
} buckshot_step_t;

extern const char *const BUCKSHOT_STEP_NAMES[STEP_COUNT];

typedef struct {
    const mesh_t *items[DUEL_ITEM_KINDS], *shells[2];
    const mesh_t *pump, *heat, *box, *lid, *candle, *flame, *puddle, *trunk, *mask, *ear;
    const animation_t *smoke;
    int face; // The mask's material, with a frame for each life lost.
    const set_spot_t *slots[DUEL_SLOTS], *candles;
} buckshot_models_t;

typedef struct {
    table_t table;
    gunplay_t gunplay;
    buckshot_models_t models;
    duel_t duel;

    // What the player has seen, which follows the rules at each motion's beat.
    duel_view_t shown;
    uint8_t slots[DUEL_SIDES][DUEL_SLOTS];
    bool is_fresh[DUEL_SIDES][DUEL_SLOTS]; // Came with the latest load.
    uint8_t spent[DUEL_MOST_SHELLS];
    int spent_count;
    bool was_hare_beaten; // In the duel before this one.

    // The move being shown.
    int mover, slot;
    duel_shell_t shell; // As it was when fired, ejected or looked at.
    int inserted;
} buckshot_t;

// The step's motion, or `idle` between duels.
moment_t buckshot_moment(const buckshot_t *game);
bool buckshot_is_at(const buckshot_t *game, int step);
// Whom the shot being shown hits, or -1.
int buckshot_victim(const buckshot_t *game);
// The string buckshot.GROUP.NAME.
const char *buckshot_text(const buckshot_t *game, const char *group, const char *name);
// The first of a side's slots that holds the item, or -1.
int buckshot_slot_of(const buckshot_t *game, int side, int item);

void buckshot_clear(buckshot_t *game);
int64_t buckshot_begin(void *state, stage_t *stage);
void buckshot_play(void *state, stage_t *stage);
// Makes an allowed move for the side whose turn it is, and starts showing it.
void buckshot_move(buckshot_t *game, int move, int slot);

// A point of the player's half of the table, or its twin in the Hare's.
vector_t buckshot_on_side(vector_t point, int side);
vector_t buckshot_candle(const buckshot_t *game, int side, int life); // Its foot.
shooter_t buckshot_hare(const buckshot_t *game);
joint_t buckshot_gun(const buckshot_t *game);
void buckshot_load(void *state, stage_t *stage, closeup_t *closeup);
void buckshot_dress(const void *state, const stage_t *stage, prop_list_t *props);
void buckshot_dress_hare(const buckshot_t *game, prop_list_t *props); // His head and trunk.
void buckshot_draw(const void *state, const stage_t *stage, canvas_t *canvas);
#endif
