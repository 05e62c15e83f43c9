// What scripts can do to the game besides sending input and letting time pass.
#ifndef APP_REMOTE_H
#define APP_REMOTE_H
#include "app/app.h"

uint64_t remote_seed(const app_t *app);
bool remote_stores_profiles(const app_t *app);
bool remote_has_focus(const app_t *app);
bool remote_is_in_hall(const app_t *app);
bool remote_is_in_opening(const app_t *app);

// Goes to the hall's entrance with the profile used last. After the opening it does nothing.
void remote_skip_opening(app_t *app);
// Stands at a place, or begins the hall or a scene of the opening.
bool remote_start_at(app_t *app, const char *id, problem_t *problem);
bool remote_choose_profile(app_t *app, const char *name, problem_t *problem);
// Drops any menu and place, and faces the place from its spot.
bool remote_stand_at(app_t *app, const char *place_id, problem_t *problem);
// The same for any point of the floor that is free.
bool remote_stand(app_t *app, pose_t pose, problem_t *problem);
// What this earns is not announced.
void remote_raise_tally(app_t *app, const char *name, int64_t value);
// One step of closing the overlay or leaving the place.
void remote_step_out(app_t *app);
// Without the 3D picture a frame is far cheaper; its text is all there, and checked for overlaps.
void remote_show_scenery(app_t *app, bool is_shown);
// Those of the overlay, if there is one.
void remote_list_controls(app_t *app, control_list_t *list);
// Submits the adviser's move if the game is ready for one. False if there will never be one.
bool remote_act(app_t *app, bool *has_moved, problem_t *problem);

// Looks up any value but `frame`.
inspector_t remote_inspect(app_t *app, const char *name);
void remote_print(const inspector_t *inspector); // As NAME=VALUE.
void inspect_hash(inspector_t *inspector, const char *name, uint64_t hash);
#endif
