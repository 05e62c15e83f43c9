// Shows a film of dice: the cubes with their shadows, and the sound of each knock.
#ifndef SCENES_DICE_DICE_SHOW_H
#define SCENES_DICE_DICE_SHOW_H
#include "physics/dice_film.h"
#include "scenes/table/table.h"

enum { DIE_HALF = MILLIMETRES(19) };

typedef struct {
    const mesh_t *model;
    const char *wall_sound;
    dice_tray_t tray;
    dice_film_t film;
    int next_knock;                   // Set it to 0 with each new film.
    die_pose_t poses[FILM_MOST_DICE]; // As shown.
} dice_show_t;

// Takes the model "die" and the box of the spot "tray" from the set. The tray is round and smooth.
void dice_show_load(dice_show_t *show, const table_t *table, int die_count, const char *wall_sound);
// Shows the film's frame for this moment, counted from 0. False once the dice are at rest.
bool dice_show_play(dice_show_t *show, const table_t *table, int elapsed_ms);
// The point midway between the dice.
vector_t dice_show_middle(const dice_show_t *show, const die_pose_t *poses);
void dice_show_dress(const dice_show_t *show, prop_list_t *props);
// Publishes the faces that lie on top as one number, such as 261, and hashes the poses.
void dice_show_inspect(const dice_show_t *show, inspector_t *inspector, const char *name);
// The same digits for faces as the rules have them.
int dice_digits(const int *faces, int count);
#endif
