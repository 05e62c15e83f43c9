// What the intro's files share. Every picture is a function of the time alone.
#ifndef SCENES_INTRO_INTRO_H
#define SCENES_INTRO_INTRO_H
#include "render/canvas_posed.h"
#include "scenes/scene.h"

// The jingle swells to a hit, sparkles, and has died away before the end.
enum { HIT_MS = 2000, SPARKLE_MS = 4000, FADE_MS = 6200, BLACK_MS = 6900, INTRO_MS = 7000 };
// The light comes from behind the chip, and the logo stands on a polished floor.
enum { HUB_X = SCREEN_WIDTH / 2, HUB_Y = 172, FLOOR_Y = 424 };

// One point of the sky, which is painted in blocks of two pixels by two.
typedef struct {
    uint16_t bearing, distance; // From the hub.
} sky_point_t;

typedef struct {
    int elapsed_ms;
    const settings_t *settings;
    const animation_t *chrome, *sheen, *gold, *chip, *shadow, *aces, *pips, *flares;
    const sky_point_t *sky;
} intro_t;

enum { FLARE_STAR, FLARE_GLOW, FLARE_GHOST };

// From 0 at `start_ms` evenly to FIXED_ONE, `length_ms` later.
static inline fixed_t intro_part(int now_ms, int start_ms, int length_ms)
{
    return fixed_progress(now_ms - start_ms, length_ms);
}

// Rises from 0 to FIXED_ONE and falls back, over the same span.
static inline fixed_t intro_pulse(int now_ms, int start_ms, int length_ms)
{
    return fixed_hump(intro_part(now_ms, start_ms, length_ms));
}

const sky_point_t *intro_map_sky(arena_t *arena);
// Everything above the floor: the rays, the shock wave and the stream of stars.
void intro_draw_sky(const intro_t *intro, canvas_t *canvas);
// Mirrors what has been drawn above it.
void intro_draw_floor(const intro_t *intro, canvas_t *canvas);
void intro_draw_logo(const intro_t *intro, canvas_t *canvas);
// Sparks and lens flares, which lie over the floor too.
void intro_draw_lights(const intro_t *intro, canvas_t *canvas);
#endif
