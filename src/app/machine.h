// The state machine's insides, shared by the files that implement app.h and remote.h.
#ifndef APP_MACHINE_H
#define APP_MACHINE_H
#include "app/app.h"
#include "app/pad_driver.h"
#include "app/screenshot.h"
#include "app/troubles.h"
#include "profile/saves.h"
#include "scenes/journal/news.h"

enum { INPUT_QUEUE_CAPACITY = 256 };

// A scene or an overlay, with what belongs to it alone.
typedef struct {
    const char *id;
    const scene_t *scene;
    bool is_place, is_opening;
    void *state;
    const ambient_t *ambient;
    void *ambient_state;
    random_t outcomes, cosmetics;
    control_tracker_t tracker;
} slot_t;

struct app {
    app_options_t options;
    arena_t arena;
    arena_t profile_arena; // Scenes' states, dropped when another profile is chosen.
    stage_t stage;

    // The overlays, the escort, the hall, then the catalogue's places and its opening.
    slot_t *slots;
    int slot_count;
    slot_t *current;
    slot_t *overlay;            // NULL if there is none.
    const slot_t *last_visited; // The place whose pictures the store still holds.
    slot_t *departed;           // The place just left, which dissolves back into the room; or NULL.
    bool has_just_entered;      // No frame has been drawn since.
    help_page_t help_page;
    bool is_help_over_pause; // Closing it returns to the menu.

    input_event_t queue[INPUT_QUEUE_CAPACITY];
    int queue_count;
    bool has_focus;
    bool is_paused_by_focus; // The menu opened by itself and has not been used since.
    bool is_alt_held;
    pad_driver_t pad;

    settings_t applied_settings;
    language_choice_t applied_language;
    troubles_t troubles;
    notices_t notices;
    news_t news;
    uint32_t *dissolve_pixels;
    bool hides_scenery;
};

// Creates the slots and loads their strings.
void machine_open(app_t *app);
// Exits the running scenes. machine_play_as does it too.
void machine_stop(app_t *app);
// Settles what the profile left open, and starts afresh in that scene.
void machine_play_as(app_t *app, profile_t *profile, const char *scene_id);
slot_t *machine_find_slot(const app_t *app, const char *id); // NULL if there is none.

// The slot that gets input: the overlay if there is one.
slot_t *machine_top(const app_t *app);
// Points the stage at the slot's streams and tracker, ready for a call into its scene.
stage_t *machine_stage_for(app_t *app, slot_t *slot);
void machine_list_controls(app_t *app, slot_t *slot, control_list_t *list);
void machine_send(app_t *app, slot_t *slot, const input_event_t *event);
// One step of what Escape does to an overlay or a place.
void machine_step_out(app_t *app);

// Follows every call that may have changed something: switches scenes, applies settings and saves.
void machine_follow_up(app_t *app);
// Notices wait while the opening's films play.
bool machine_hides_notices(const app_t *app);
language_t machine_language(const app_t *app); // As the flag, the setting or the system has it.
void machine_apply_settings(app_t *app);
#endif
