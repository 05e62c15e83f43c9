// The wind on the roof, and the flight of a paper plane that is thrown into it.
#ifndef SCENES_ROOFTOP_PAPER_PLANE_H
#define SCENES_ROOFTOP_PAPER_PLANE_H
#include "world/rooftop.h"

typedef enum { LANDING_NONE, LANDING_STREET, LANDING_WALL, LANDING_ROOFS } landing_t;

typedef struct {
    vector_t start, position;
    angle_t course; // It weaves to either side of this.
    angle_t heading;
    fixed_t wind; // As it was at the throw.
    int ticks;
    landing_t landing;
} paper_plane_t;

// From 0, a lull, to FIXED_ONE, the strongest gust.
fixed_t roof_wind(int ticks);

// The course is kept to the street's side of the roof.
paper_plane_t paper_plane_throw(vector_t from, angle_t heading, fixed_t wind);
void paper_plane_tick(paper_plane_t *plane);
int paper_plane_metres(const paper_plane_t *plane); // Over the ground.
loose_t paper_plane_shown(const paper_plane_t *plane);
#endif
