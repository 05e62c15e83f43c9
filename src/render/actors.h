// People and cars: cut-out pictures that stand upright, face the camera, take the light where they
// stand and are depth-tested against everything else.
#ifndef RENDER_ACTORS_H
#define RENDER_ACTORS_H
#include "assets/figure.h"

enum { MOST_ACTORS = 80 };

typedef struct {
    const figure_pack_t *pack;
    int frame;
    float foot[3];   // Metres east, up and north.
    float anchor[2]; // The point of the frame, in its pixels, that is at `foot`.
    float metres_per_pixel;
    // Moves the picture this far toward the camera without changing its size or place on screen,
    // so that a seated person is not cut by the stool that they sit on.
    float depth_bias;
    float shadow_radius; // Of the soft shadow on the floor beneath; 0 for none.
    float glow;          // Light of its own, as a share of white: 0 for a person.
    float faded;         // The share of it that is left out, from 0 to 1.
    // It repeats part of another actor. Filtering would darken its edge, and show as a seam.
    bool is_patch;
    bool is_mirrored;   // Left for right, about its anchor.
    uint32_t spotlight; // 0xRRGGBB of light that falls on it besides the room's.
} actor_t;
#endif
