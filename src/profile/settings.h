// The player's preferences, shared by all profiles. A scene just changes the fields: the state
// machine notices, applies and saves them.
#ifndef PROFILE_SETTINGS_H
#define PROFILE_SETTINGS_H
#include "base/input.h"

typedef enum {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_LOOK_UP,
    ACTION_LOOK_DOWN,
    ACTION_RUN,
    ACTION_USE,
    ACTION_MAP,
    ACTION_JOURNAL,
    ACTION_COUNT // Also "no action".
} action_t;

typedef enum {
    LANGUAGE_CHOICE_SYSTEM,
    LANGUAGE_CHOICE_RUSSIAN,
    LANGUAGE_CHOICE_ENGLISH,
    LANGUAGE_CHOICE_COUNT
} language_choice_t;

enum { VOLUME_HIGHEST = 100 };
enum { BRIGHTNESS_LOWEST = 50, BRIGHTNESS_HIGHEST = 200 };
enum { SENSITIVITY_LOWEST = 10, SENSITIVITY_HIGHEST = 400 };
enum { FIELD_OF_VIEW_LOWEST = 60, FIELD_OF_VIEW_HIGHEST = 100 };
enum { FRAME_CAP_NONE = 0, FRAME_CAP_LOWEST = 20, FRAME_CAP_HIGHEST = 240 };

typedef struct {
    int master_volume, effects_volume, music_volume; // Percent.
    language_choice_t language; // For the language in force, ask strings_language.
    int brightness_percent;
    int sensitivity_percent;
    int field_of_view_degrees;
    bool inverted_look;
    bool head_bob;
    bool four_colour_deck;
    bool full_screen;
    bool gun_games;        // Off closes the games that are played with a gun.
    bool reduced_flashing; // No flashes or strobes, and lamps burn steadily.
    bool reduced_motion;   // The camera never shakes or sways, and cuts where it would fly.
    int frame_cap;         // Frames a second, or FRAME_CAP_NONE.
    scan_code_t keys[ACTION_COUNT]; // All different. Change them through settings_bind.
} settings_t;

settings_t settings_default(void);

// The action's name in the settings file, such as "turn_left".
const char *settings_action_name(action_t action);
// ACTION_COUNT if the key does nothing. Unless they are bound to something else, the up and down
// arrows also walk and the right Shift also runs.
action_t settings_action_of(const settings_t *settings, scan_code_t key);
// An action that had the key gets this action's old one. Refuses a key that has no name, and
// those that work everywhere: Escape, F1 and F11.
bool settings_bind(settings_t *settings, action_t action, scan_code_t key);
#endif
