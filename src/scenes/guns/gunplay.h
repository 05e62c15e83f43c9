// What the two gun games share: the arms that hold a gun, its cloth, its blaze, and what fear and a
// shot do to the player's sight.
#ifndef SCENES_GUNS_GUNPLAY_H
#define SCENES_GUNS_GUNPLAY_H
#include "scenes/guns/joints.h"
#include "scenes/table/table.h"

// tools/art/house/furniture/revolver.py builds both tables to this height.
enum { GUN_TABLE_TOP = MILLIMETRES(760) };

// Notices keep to the left, off the face across the table.
#define GUNS_NOTICE_LANE                                                                           \
    {                                                                                              \
        0, 140, 392, SCREEN_HEIGHT                                                                 \
    }

// The first two are right hands.
typedef enum { HOLD_GRIP, HOLD_PINCH, HOLD_LEFT_PINCH, HOLD_CRADLE, HOLD_COUNT } hold_t;

typedef struct {
    const motions_t *motions;
    const mesh_t *hands[HOLD_COUNT], *finger, *bones[2], *frame, *trigger, *blaze, *cloth;
    int skins[HOLD_COUNT], gloves[HOLD_COUNT], coat, velvet_coat;
    int seated_ms;
} gunplay_t;

typedef struct {
    joint_t eyes; // Looking level, across the table.
    bool is_hare;
    float squeeze; // Of the trigger, from 0 to 1.
} shooter_t;

// In `load`. `path` is the game's file of motions.
void gunplay_load(gunplay_t *gunplay, const table_t *table, const char *path);
// In `tick`: runs the motion `welcome`, which takes the cloth away.
void gunplay_tick(gunplay_t *gunplay, const table_t *table);
moment_t gunplay_welcome(const gunplay_t *gunplay);
// True once in a motion, in the tick when its effect is shown.
bool gunplay_is_beat(moment_t moment);

// A named pose within a joint, or within the set.
joint_t gunplay_join(const gunplay_t *gunplay, joint_t parent, const char *pose);
joint_t gunplay_place(const gunplay_t *gunplay, const char *pose);
// From -1 to 1 and back in so many ticks.
float gunplay_swing(const stage_t *stage, int period_ticks);
// Between the table and the shooter's hands, by the tracks `gun` and `lift`. `nerves` shake it.
joint_t gunplay_gun(const gunplay_t *gunplay, const table_t *table, moment_t moment,
                    const shooter_t *shooter, int nerves);

void gunplay_add_shadow(prop_list_t *props, joint_t joint, float radius);
// The frame, the trigger, the blaze, the shadow and the cloth.
void gunplay_dress_gun(const gunplay_t *gunplay, const table_t *table, prop_list_t *props,
                       moment_t moment, joint_t gun);
// One whole arm, with its hand so much of the way from its rest to holding something.
void gunplay_dress_arm(const gunplay_t *gunplay, prop_list_t *props, const shooter_t *shooter,
                       hold_t hold, joint_t held, float share);
// The tracks `fear`, `flash`, `eyes` and `light`.
void gunplay_draw_sight(moment_t moment, const stage_t *stage, canvas_t *canvas);
#endif
