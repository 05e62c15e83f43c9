// What a scene works with, and how it asks the state machine for things. Requests are carried out
// once the current event or tick has been handled, never in the middle of one.
#ifndef SCENES_STAGE_H
#define SCENES_STAGE_H
#include "assets/strings.h"
#include "base/random.h"
#include "profile/saves.h"
#include "ui/controls.h"
#include "ui/help.h"
#include "ui/notices.h"
#include "world/world.h"

// The opening runs through the first three, and a chosen profile leads to the hall.
#define INTRO_SCENE_ID "intro"
#define ARRIVAL_SCENE_ID "arrival"
#define GUARDS_SCENE_ID "guards"
#define HALL_SCENE_ID "hall"

typedef struct ui ui_t;

// An overlay lies over the scene, takes all input and stops the scene's and the world's ticks.
typedef enum {
    OVERLAY_NONE,
    OVERLAY_PAUSE,
    OVERLAY_HELP,
    OVERLAY_MAP,
    OVERLAY_JOURNAL,
    OVERLAY_COUNT
} overlay_t;

typedef struct {
    const char *id; // Also the ID of its scene and the name of its group of strings.
    bool is_game;
    bool has_gun; // The setting `gun_games` closes it.
} place_t;

typedef struct {
    profile_t *profile;
    ledger_t *ledger; // The profile's. Changes to either are saved without being asked.
    settings_t *settings;
    language_choice_t language_override; // From --lang; LANGUAGE_CHOICE_SYSTEM when there is none.
    saves_t *saves;                      // For the guards, who choose the profile.
    world_t *world;
    mixer_t *mixer;
    asset_store_t *assets;
    strings_t *strings;
    ui_t *ui;
    arena_t *arena; // Lasts as long as the scenes' states do.

    // The current scene's own streams. Only what decides a round may draw on `outcomes`.
    random_t *outcomes;
    random_t *cosmetics;
    void *ambient; // The state of its catalogue row's ambient, or NULL.

    int64_t tick;        // Since the launch. It keeps counting under an overlay.
    float between_ticks; // For `draw` alone: how far the clock is into the next tick, 0 to 1.
    int since_tick_us;   // While an event is handled: how long after the last tick it came.
    int minute_of_day;   // Local time; a script starts at 21:00 on its virtual clock.
    int today;           // The local date, as base/calendar.h counts days.
    const char *scene_id;
    overlay_t overlay;
    const place_t *places; // Those that are built.
    int place_count;
    // The tracker of the scene or overlay being called. It also knows where the pointer is.
    const control_tracker_t *tracker;
    const notices_t *notices;     // Those on the screen, for a scene to keep its words clear of.
    const help_page_t *help_page; // Filled by the scene when OVERLAY_HELP opens.

    const char *guided_to; // The place that the hall shows the way to, or NULL.
    int64_t tipsy_until;   // The tick at which the last drink wears off.

    // An overlay sets this while it waits for a key to bind. Escape and F1 then reach its `input`.
    bool is_capturing_key;
    // Set together with stage_go, this hands the current event to the next scene as well.
    bool passes_event_on;
    // A table sets this in each tick in which the next goal may hang in its notices' lane.
    bool has_room_for_goal;
    // A scene sets this in each tick in which a new slip from the journal would be in the way.
    bool delays_slips;
    // Tells `exit` that the program or the profile's sitting is ending, not just the scene.
    bool is_stopping;

    // The rest is between the functions below and the state machine.
    const char *wanted_scene_id;
    overlay_t wanted_overlay;
    profile_t *admitted;
    bool wants_quit;
    const char *refusal;
    phrase_t notice;
    bool saves_in_background;
    uint32_t saved_revision;
} stage_t;

// Enters a scene by its ID, which must outlive the call. The state machine starts the camera's
// glide to a place.
void stage_go(stage_t *stage, const char *scene_id);
// Starts playing as a profile just chosen through `saves`, and walks it into the hall.
void stage_admit(stage_t *stage, profile_t *profile);
// Replaces the overlay; OVERLAY_NONE closes it.
void stage_show_overlay(stage_t *stage, overlay_t overlay);
void stage_quit(stage_t *stage);
// Tells the player why a move was not accepted. Takes a string's key; NULL does nothing.
void stage_refuse(stage_t *stage, const char *refusal);
// Shows a passing message, which outlasts the scene.
void stage_notify(stage_t *stage, phrase_t notice);

// Alternates every `half_period_ms` from true, and stays true under reduced flashing.
bool stage_blinks(const stage_t *stage, int64_t time_ms, int half_period_ms);
// Whether the player's settings keep them out of the place.
bool stage_is_closed(const stage_t *stage, const place_t *place);
// The choice in force: the override, or else the setting.
language_choice_t stage_language_choice(const stage_t *stage);
// False while the profile's latest change is on its way to the disk: hold a reveal until it is
// true. A write that failed counts as over, since play goes on under a notice.
bool stage_is_saved(const stage_t *stage);
#endif
