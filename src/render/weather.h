// What the renderer needs to draw a place under the open sky, in the rain.
//
// In such a place, surface 0 of the shell is the sky, and a ray that passes over the walls or off
// the map ends on it.
#ifndef RENDER_WEATHER_H
#define RENDER_WEATHER_H
#include "assets/store.h"

// Metres, as in the street's plan.
#define EAVES_HEIGHT 15.2F
#define KERB_HEIGHT 0.12F

enum { SKY_SURFACE = 0, SKY_SHADES = 256 };
enum { FIELD_BITS = 9, FIELD_SIDE = 1 << FIELD_BITS, PUDDLE_MAP_METRES = 64 };
enum { RIPPLE_BITS = 7, RIPPLE_SIDE = 1 << RIPPLE_BITS };

// A box that the rain keeps out of, in metres.
typedef struct {
    float west, east, south, north, height;
} shelter_t;

typedef struct {
    // Tiling fields. Each word holds its own value and those to the right, below, and below right,
    // so that one load serves a bilinear sample.
    int32_t clouds[FIELD_SIDE * FIELD_SIDE], puddles[FIELD_SIDE * FIELD_SIDE];
    // Blue is the asphalt's grit, green the water's slope and red the crests of the rings.
    const animation_t *ripples;
    int32_t sky_shades[SKY_SHADES]; // From the darkest cloud to the glow on the horizon.
    shelter_t shelter;
    float ground; // The lowest that a drop falls.
} weather_t;

// NULL without valid files; the store reports it.
weather_t *weather_load(asset_store_t *store, arena_t *arena);
// Lights the clouds from behind, by 0 to 100 per cent.
void weather_set_lightning(weather_t *weather, int percent);
#endif
