// The floor plan of the house: its grid, rooms and places. docs/house.md describes the file.
#ifndef ASSETS_PLAN_H
#define ASSETS_PLAN_H
#include "assets/fields.h"
#include "assets/store.h"

enum { PLAN_SIZE_LIMIT = 64 << 10, PLAN_LARGEST_SIDE = 64, PLAN_MOST_ENTRIES = 64 };

// Cells east and north of the plan's corner; headings run clockwise from north.
typedef struct {
    fixed_t x, y;
    angle_t heading;
} pose_t;

typedef struct {
    const char *id;
    bool is_open;  // The cells of a closed room count as solid.
    bool is_apart; // It is upstairs: baked on its own, and reached across the seam.
} plan_room_t;

// What a character of the grid stands for.
typedef struct {
    const plan_room_t *room;
    const char *area; // The part of the room, as the player is told it.
    fixed_t floor;
} plan_cell_t;

// Where the camera glides to when the player takes a place.
typedef struct {
    pose_t pose;
    fixed_t height;
    angle_t pitch;
} plan_seat_t;

typedef struct {
    const char *id;
    pose_t spot;                // Where the player stands.
    fixed_t target_x, target_y; // What they look at.
    bool has_seat;
    plan_seat_t seat;
} plan_place_t;

typedef struct {
    fixed_t west, south, east, north;
} plan_carpet_t;

typedef struct {
    const char *name;
    fixed_t x, y, range;
} plan_sound_t;

// Leaves that hang across one end of a passage a cell deep, and swing into it.
typedef struct {
    const char *kind; // Names its sounds.
    pose_t sill;      // The middle of that end, facing along the passage.
    int leaves;       // Each is a cell wide.
} plan_door_t;

// A flight that climbs east or west, or with no steps a landing.
typedef struct {
    plan_carpet_t area;
    fixed_t west_height, east_height;
    int count;
} plan_steps_t;

// The grid has one storey, so the flight to the roof is in it twice. The player changes from one
// copy to the other half way up.
typedef struct {
    fixed_t x, y;        // The middle of the house's copy, which is a cell wide and climbs east.
    fixed_t east, north; // From there to the other. Both are 0 if the plan has no seam.
} plan_seam_t;

// A point that a film or a test refers to by name.
typedef struct {
    const char *id;
    pose_t pose;
    fixed_t height;
} plan_mark_t;

typedef struct {
    int width, depth;                    // Tiles.
    int tile_shift;                      // A tile is 2 to this power cells a side.
    const char *rows[PLAN_LARGEST_SIDE]; // From the north.
    plan_cell_t cells[128];              // By character.
    pose_t entrance;
    plan_room_t rooms[PLAN_MOST_ENTRIES];
    plan_place_t places[PLAN_MOST_ENTRIES];
    plan_carpet_t carpets[PLAN_MOST_ENTRIES];
    plan_carpet_t polished; // Floors shine more to a camera in here. Empty if there is none.
    plan_sound_t sounds[PLAN_MOST_ENTRIES];
    plan_mark_t marks[PLAN_MOST_ENTRIES];
    plan_door_t doors[PLAN_MOST_ENTRIES];
    plan_steps_t steps[PLAN_MOST_ENTRIES];
    plan_seam_t seam;
    int room_count, place_count, carpet_count, sound_count, mark_count, door_count, steps_count;
} plan_t;

pose_t plan_read_pose(fields_t *fields); // X Y HEADING
plan_t *plan_parse(bytes_t contents, arena_t *arena, problem_t *problem);
// NULL, and reported, without a valid file.
const plan_t *plan_load(asset_store_t *store, const char *path);

// NULL for a wall, a closed room or anything off the grid.
const plan_cell_t *plan_open_cell(const plan_t *plan, int x, int y);
const plan_cell_t *plan_open_cell_at(const plan_t *plan, fixed_t x, fixed_t y);
// The first of that ID, or NULL if the plan has none.
const plan_place_t *plan_find_place(const plan_t *plan, const char *id);
#endif
