// The state of the scene at the parapet, shared by its logic and its picture.
#ifndef SCENES_ROOFTOP_PARAPET_H
#define SCENES_ROOFTOP_PARAPET_H
#include "scenes/arrival/staging.h"
#include "scenes/hands/hand.h"
#include "scenes/rooftop/paper_plane.h"
#include "scenes/scene.h"

#define PARAPET_RECORD_KEY "rooftop.plane_metres"

typedef enum {
    PASTIME_NONE,
    PASTIME_RUMMAGING, // For a cigarette, while its pictures are unpacked.
    PASTIME_SMOKING,
    PASTIME_FEEDING,
    PASTIME_FOLDING,
    PASTIME_AIMING,
    PASTIME_THROWING,
    PASTIME_WATCHING,
    PASTIME_COUNT
} pastime_t;

enum {
    PARAPET_SMOKE,
    PARAPET_FEED,
    PARAPET_PLANE,
    PARAPET_TURN,
    PARAPET_NOD,
    PARAPET_HELP,
    PARAPET_LEAVE
};

enum { RAISE_MS = 350, FOLD_MS = 620, FOLDS = 3, THROW_MS = 420, THROW_RELEASE_MS = 240 };
enum { FEED_MS = 1100, FEED_RELEASE_MS = 520, HELD_MILLIMETRES = 520 };

typedef struct {
    pastime_t pastime;
    int pastime_ms, stay_ms;
    int wind_ticks;
    int wanted_turn; // From north, in angle units.
    fixed_t wanted_gaze;
    paper_plane_t plane;
    bool is_record;
    int news_ms; // How much longer the last flight is reported.

    const gesture_t *holding, *creasing, *tossing;
    arena_t arena;      // For the cigarette's pictures.
    film_set_t smoking; // Its film is NULL unless they are loaded.
} parapet_t;

// Where the paper is held, in pixels from the middle of the screen: x right and y down.
point_t parapet_paper_spot(const parapet_t *parapet);
void parapet_list_controls(const void *state, const stage_t *stage, control_list_t *list);
void parapet_draw(const void *state, const stage_t *stage, canvas_t *canvas);
void parapet_help(const void *state, const stage_t *stage, help_page_t *page);
#endif
