// How the air and the floor of a place treat its light. Colours are blue, green, red.
#ifndef RENDER_ATMOSPHERE_H
#define RENDER_ATMOSPHERE_H

typedef struct {
    struct {
        float roots[3];            // Square roots of its light.
        float per_metre, thickest; // Shares of the picture that it replaces.
    } fog;
    float bloom_gain;
    float veil[4]; // Linear light that lifts the blacks a little.
    // The haze under a lamp, in metres.
    struct {
        float length, tip_radius, spread;
        float colour[4];
    } cone;
    struct {
        float reflectance; // Looking down at the floor; twice this at a graze.
        float squash;      // The image's height over the original's.
        float sharpness;   // The share of each row that is its own, in each direction.
        float highlights;  // Of what blooms, added again: lamps are brighter than a pixel holds.
    } mirror;
} atmosphere_t;

extern const atmosphere_t SMOKY_ROOM;
extern const atmosphere_t RAINY_NIGHT;
#endif
