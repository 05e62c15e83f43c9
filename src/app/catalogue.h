// Every place that is built, and the scene that runs it.
#ifndef APP_CATALOGUE_H
#define APP_CATALOGUE_H
#include "scenes/scene.h"

typedef struct {
    place_t place;
    const scene_t *scene;
    const ambient_t *ambient; // Or NULL.
} catalogue_row_t;

int catalogue_count(void);
const catalogue_row_t *catalogue_row(int index);
// Ignores letter case. NULL if no such place is built.
const catalogue_row_t *catalogue_find(const char *place_id);

// The scenes of the opening, in order; NULL after the last. They are not places: no prompt or glide
// leads to them.
const catalogue_row_t *catalogue_opening(int index);
#endif
