// What a scene is: the table of functions through which the state machine runs it.
#ifndef SCENES_SCENE_H
#define SCENES_SCENE_H
#include "base/input.h"
#include "render/canvas.h"
#include "scenes/inspector.h"
#include "scenes/stage.h"
#include "ui/controls.h"
#include "ui/help.h"

// A player's decision as plain data. Each game gives the fields their meaning.
typedef struct {
    int kind;
    int target;
    int64_t amount;
} move_t;

// NULL when a move was accepted; otherwise the key of the string that says why it was not.
typedef const char *refusal_t;

typedef enum {
    ADVICE_READY, // The move is filled in.
    ADVICE_WAIT,  // The game accepts no move just now.
    ADVICE_BROKE, // The bank does not cover the lowest stake.
} advice_t;

// A scene's state starts zeroed when a profile is chosen and lasts while that profile plays, so a
// round stays open during a walk to another table. Any function but `draw` may be NULL.
typedef struct {
    size_t state_size;
    bool is_walking;  // The mouse looks around instead of pointing.
    bool covers_room; // `draw` paints every pixel, so the room behind it need not be drawn.
    // The journal would hide a stack or a button here: it hangs no goal, and its slips wait.
    bool is_crowded;
    // The part of the screen where notices hide least. An empty one means all of it.
    rect_t notice_lane;

    // For scenes that share their functions: `start` hands each new state what sets it apart.
    const void *definition;
    void (*start)(void *state, stage_t *stage, const void *definition);

    void (*enter)(void *state, stage_t *stage); // Also loads art and sound: drawing never does.
    void (*exit)(void *state, stage_t *stage);
    void (*tick)(void *state, stage_t *stage);
    // True while `draw` paints every pixel of a scene that otherwise shows the room.
    bool (*is_elsewhere)(const void *state);
    // Places the loose things of the scene's set, before the room is drawn.
    void (*dress)(const void *state, const stage_t *stage, prop_list_t *props);
    // Lays glass over the set, straight after the room is drawn and in both glides too.
    void (*glaze)(const void *state, canvas_t *canvas);
    void (*draw)(const void *state, const stage_t *stage, canvas_t *canvas);

    // The visible controls. The state machine tracks hover and press, matches their keys and
    // calls `activate`; `input` gets only the events that no control took.
    void (*list_controls)(const void *state, const stage_t *stage, control_list_t *list);
    void (*activate)(void *state, stage_t *stage, const control_t *control);
    void (*input)(void *state, stage_t *stage, const input_event_t *event);
    // True while the scene draws a pointer of its own, such as a coin.
    bool (*draws_pointer)(const void *state, const stage_t *stage);

    // One step of leaving, exactly as Escape takes it: close the scene's own menu, confirm, or
    // call stage_go. The `leave` command repeats it until the scene has changed.
    void (*step_out)(void *state, stage_t *stage);
    // The player is closing the window. A scene that answers false asks them, and quits itself.
    bool (*may_close)(void *state, stage_t *stage);
    void (*help)(const void *state, const stage_t *stage, help_page_t *page);

    // Controls, the H key and scripts all speak in moves.
    advice_t (*advise)(const void *state, const stage_t *stage, move_t *move);
    refusal_t (*submit)(void *state, stage_t *stage, move_t move);
    // Publishes script values and the fields of the `state` hash.
    void (*inspect)(const void *state, const stage_t *stage, inspector_t *inspector);
} scene_t;

// What goes on at a place with nobody playing. Its state lasts as a scene's does, and it is called
// under every scene and overlay, before them. It never changes `state`.
typedef struct {
    size_t state_size;
    void (*start)(void *state, stage_t *stage, uint64_t seed);
    void (*tick)(void *state, stage_t *stage);
    // Whenever any set is shown; `world_has_set` says which.
    void (*dress)(const void *state, const stage_t *stage, prop_list_t *props);
    void (*inspect)(const void *state, inspector_t *inspector); // Values only.
} ambient_t;
#endif
