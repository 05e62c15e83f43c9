// A person's figure.txt: which packs and actions there are, and how to play them. docs/figures.md
// has the format.
#ifndef ASSETS_FIGURE_SHEET_H
#define ASSETS_FIGURE_SHEET_H
#include "assets/store.h"
#include "base/vector.h"

enum { FIGURE_DIRECTIONS = 8, FIGURE_MOST_PACKS = 16, FIGURE_MOST_ACTIONS = 48 };
enum { FIGURE_MOST_FRAMES = 64, FIGURE_MOST_STEPS = 24, FIGURE_PATH_CAPACITY = 96 };

// What a pack's pictures show.
typedef struct {
    char path[FIGURE_PATH_CAPACITY];
    int direction_count; // All round, or an odd number that fans out from the front.
    int degrees_apart;
    int layer_count; // A second layer repeats what reaches over a table.
    int frame_count;
    int pixels_per_metre, anchor_x, anchor_y;
} figure_views_t;

typedef struct {
    int frame, duration_ms;
    vector_t grip; // The right hand: to the person's right, up and ahead. Zero if not given.
} figure_step_t;

typedef struct figure_action {
    const char *name;
    const struct figure_sheet *sheet;
    const figure_views_t *views;
    fixed_t stride; // The ground that one cycle covers; 0 unless it is a walk.
    figure_step_t steps[FIGURE_MOST_STEPS];
    int step_count, duration_ms;
    uint8_t settle_percent[FIGURE_MOST_FRAMES];
    // The same at portrait resolution, and as it is seen from a player's seat. Either may be NULL.
    const struct figure_action *near, *table;
} figure_action_t;

typedef struct figure_sheet {
    const char *id;
    fixed_t seat_height, seat_reach;
    figure_views_t packs[FIGURE_MOST_PACKS];
    figure_action_t actions[FIGURE_MOST_ACTIONS];
    int pack_count, action_count;
} figure_sheet_t;

figure_sheet_t *figure_sheet_parse(bytes_t contents, const char *id, arena_t *arena,
                                   problem_t *problem);
// NULL, and reported, without a valid file.
const figure_sheet_t *figure_sheet_load(asset_store_t *store, const char *id);
// True for a short name of small letters, digits and `_`, which is safe in a path.
bool figure_name_is_valid(const char *name);
// NULL if the person has no such action.
const figure_action_t *figure_find_action(const figure_sheet_t *sheet, const char *name);

// The timeline's step at a time from its start, and its last one ever after.
const figure_step_t *figure_step_at(const figure_action_t *action, int elapsed_ms);
// A walk's frame after this much ground.
int figure_frame_after(const figure_action_t *action, fixed_t distance);

// In these two, `viewer` is the angle clockwise from the way the person faces to whoever looks.
// The number of the picture that is nearest to their view.
int figure_picture(const figure_views_t *views, int viewer, int layer, int frame);
// True if that picture was taken from within `tolerance` of them.
bool figure_is_shown_to(const figure_views_t *views, int viewer, int tolerance);
#endif
