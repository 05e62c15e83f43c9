// Who is in the house and where they may go: assets/house/cast.txt, as docs/cast.md describes it.
#ifndef WORLD_CAST_CAST_LIST_H
#define WORLD_CAST_CAST_LIST_H
#include "assets/figure_sheet.h"
#include "world/collision.h"

enum { CAST_MOST_PEOPLE = 64, CAST_MOST_SPOTS = 96, CAST_MOST_HAUNTS = 16, CAST_MOST_ZONES = 16 };

// No two people's centres come nearer than this.
#define PERSON_GAP FIXED_FROM_THOUSANDTHS(440)
// Guests walk on a lattice of nodes that are this far apart and this far from all furniture.
#define AISLE_SPACING (FIXED_ONE / 8)
#define AISLE_CLEARANCE FIXED_FROM_THOUSANDTHS(270)
// Their ways keep the gap from others, and the furthest that a leg strays from its nodes.
#define PERSON_BERTH (PERSON_GAP + AISLE_SPACING)

typedef enum {
    GESTURE_NONE,
    GESTURE_TALK,
    GESTURE_DRINK,
    GESTURE_CHEER,
    GESTURE_COUNT
} mannerism_t;

// A kind of spot, such as the bar.
typedef struct {
    const char *name;
    bool is_game; // There is something to cheer about.
} haunt_t;

// Somewhere for one guest to stand or sit.
typedef struct {
    int haunt;
    pose_t pose;         // Of the feet, or of the seat's centre.
    fixed_t seat_height; // 0 for standing.
    point_t footing;     // Where one stands: in front of a seat, or beside one that is at a table.
    point_t entry;       // The node of the lattice from which it is stepped into.
} spot_t;

// Floor that guests keep off.
typedef struct {
    point_t south_west, north_east;
} zone_t;

// A guest's character, and the actions that show it.
typedef struct {
    fixed_t speed; // Metres a second.
    int stay_seconds;
    int urges[GESTURE_COUNT];     // Weights against each other and against doing nothing.
    int tastes[CAST_MOST_HAUNTS]; // Weights too; 0 is never.
    const figure_action_t *walk, *sit;
    const figure_action_t *standing[GESTURE_COUNT], *seated[GESTURE_COUNT];
} habits_t;

typedef struct {
    const char *id;
    const char *voice;  // Whose name and lines they have: extras share them.
    const char *murmur; // The sound of their speech, or NULL.
    const figure_sheet_t *figure;
    const figure_action_t *heed, *answer; // For when they are spoken to on a seat; may be NULL.
    bool is_guest;
    bool is_visitor; // A guest who is in the house only while invited to a table. At most one.
    habits_t habits;
    // Everyone else stays at a post.
    pose_t post;
    fixed_t seat_height;
    const figure_action_t *idle;
    const figure_action_t *all_round; // Stands in for an action that lacks the side being seen.
} role_t;

typedef struct {
    role_t roles[CAST_MOST_PEOPLE];
    spot_t spots[CAST_MOST_SPOTS];
    haunt_t haunts[CAST_MOST_HAUNTS];
    zone_t zones[CAST_MOST_ZONES];
    int role_count, spot_count, haunt_count, zone_count;
} cast_list_t;

// What the list is checked against.
typedef struct {
    asset_store_t *assets;
    const obstacles_t *obstacles;
} cast_setting_t;

cast_list_t *cast_list_parse(bytes_t contents, const cast_setting_t *setting, arena_t *arena,
                             problem_t *problem);
// Without a valid file, which is reported, the list is empty.
const cast_list_t *cast_list_load(const cast_setting_t *setting, arena_t *arena);
// -1 if there is none of that name.
int cast_list_find_haunt(const cast_list_t *list, const char *name);
// Sets a spot's footing and entry. False, with the spot unchanged, if it cannot be walked up to.
bool cast_list_find_way_in(const cast_list_t *list, const obstacles_t *obstacles, spot_t *spot);
#endif
