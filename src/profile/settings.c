// Defaults and key bindings.
#include "profile/settings.h"

#include "base/key_names.h"

static const struct {
    const char *name;
    scan_code_t key, spare_key;
} ACTIONS[ACTION_COUNT] = {
    [ACTION_FORWARD] = {"forward", KEY_W, KEY_UP},
    [ACTION_BACK] = {"back", KEY_S, KEY_DOWN},
    [ACTION_LEFT] = {"left", KEY_A, KEY_NONE},
    [ACTION_RIGHT] = {"right", KEY_D, KEY_NONE},
    [ACTION_TURN_LEFT] = {"turn_left", KEY_LEFT, KEY_NONE},
    [ACTION_TURN_RIGHT] = {"turn_right", KEY_RIGHT, KEY_NONE},
    [ACTION_LOOK_UP] = {"look_up", KEY_PAGE_UP, KEY_NONE},
    [ACTION_LOOK_DOWN] = {"look_down", KEY_PAGE_DOWN, KEY_NONE},
    [ACTION_RUN] = {"run", KEY_LEFT_SHIFT, KEY_RIGHT_SHIFT},
    [ACTION_USE] = {"use", KEY_E, KEY_NONE},
    [ACTION_MAP] = {"map", KEY_M, KEY_NONE},
    [ACTION_JOURNAL] = {"journal", KEY_J, KEY_NONE},
};

settings_t settings_default(void)
{
    settings_t settings = {
        .master_volume = 80,
        .effects_volume = 100,
        .music_volume = 70,
        .language = LANGUAGE_CHOICE_SYSTEM,
        .brightness_percent = 100,
        .sensitivity_percent = 100,
        .field_of_view_degrees = 78,
        .head_bob = true,
        .full_screen = true,
        .gun_games = true,
    };
    for (int action = 0; action < ACTION_COUNT; action++) {
        settings.keys[action] = ACTIONS[action].key;
    }
    return settings;
}

const char *settings_action_name(action_t action)
{
    return ACTIONS[action].name;
}

action_t settings_action_of(const settings_t *settings, scan_code_t key)
{
    action_t spare = ACTION_COUNT;
    for (int action = 0; key != KEY_NONE && action < ACTION_COUNT; action++) {
        if (settings->keys[action] == key) {
            return (action_t)action;
        }
        if (ACTIONS[action].spare_key == key) {
            spare = (action_t)action;
        }
    }
    return spare;
}

bool settings_bind(settings_t *settings, action_t action, scan_code_t key)
{
    if (!key_name(key) || key == KEY_ESCAPE || key == KEY_F1 || key == KEY_F11) {
        return false;
    }
    for (int other = 0; other < ACTION_COUNT; other++) {
        if (settings->keys[other] == key) {
            settings->keys[other] = settings->keys[action];
        }
    }
    settings->keys[action] = key;
    return true;
}
