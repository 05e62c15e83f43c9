// The bar, in the hall or in the bowling lounge: a drink is bought, poured and drunk.
#ifndef SCENES_BAR_BAR_SCENE_H
#define SCENES_BAR_BAR_SCENE_H
#include "scenes/scene.h"

extern const scene_t bar_scene;

// The lounge's barman in the lounge, and elsewhere the hall's. NULL if the cast lacks him.
const person_t *bar_barman(const stage_t *stage);
// Lays what is left of the last drink over the picture. The hall and the bar show it; no game does.
void bar_draw_haze(const stage_t *stage, canvas_t *canvas);
#endif
