// A person's figure.txt: which actions there are and how to play them. docs/figures.md has the
// format.
#ifndef ASSETS_FIGURE_SHEET_H
#define ASSETS_FIGURE_SHEET_H
#include "assets/store.h"
#include "base/fixed.h"

enum { FIGURE_DIRECTIONS = 8, FIGURE_MOST_ACTIONS = 24, FIGURE_MOST_FRAMES = 32 };
enum { FIGURE_MOST_STEPS = 48, FIGURE_PATH_CAPACITY = 96 };

typedef struct {
    int frame, duration_ms;
} figure_step_t;

typedef struct figure_action {
    const char *name;
    char path[FIGURE_PATH_CAPACITY]; // Of its pack.
    int direction_count, frame_count;
    int pixels_per_metre, anchor_x, anchor_y;
    fixed_t stride; // The ground that one cycle covers; 0 unless it is a walk.
    figure_step_t steps[FIGURE_MOST_STEPS];
    int step_count, duration_ms;
    uint8_t settle_percent[FIGURE_MOST_FRAMES];
    const struct figure_action *near; // Its front view at portrait resolution, or NULL.
} figure_action_t;

typedef struct {
    const char *id;
    fixed_t seat_height, seat_reach;
    figure_action_t actions[FIGURE_MOST_ACTIONS];
    int action_count;
} figure_sheet_t;

figure_sheet_t *figure_sheet_parse(bytes_t contents, const char *id, arena_t *arena,
                                   problem_t *problem);
// NULL, and reported, without a valid file.
const figure_sheet_t *figure_sheet_load(asset_store_t *store, const char *id);
// True for a short name of small letters, digits and `_`, which is safe in a path.
bool figure_name_is_valid(const char *name);
// NULL if the person has no such action.
const figure_action_t *figure_find_action(const figure_sheet_t *sheet, const char *name);

// The timeline's frame at a time from its start, and its last one ever after.
int figure_frame_at(const figure_action_t *action, int elapsed_ms);
// A walk's frame after this much ground.
int figure_frame_after(const figure_action_t *action, fixed_t distance);
// Which side of someone facing `heading` is seen by a viewer on the bearing `toward_viewer`.
int figure_direction(angle_t heading, angle_t toward_viewer);
#endif
