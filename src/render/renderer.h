// Draws a room: raycast shell, meshes, sprites, baked light, reflections and bloom.
// docs/renderer.md explains how.
#ifndef RENDER_RENDERER_H
#define RENDER_RENDERER_H
#include "assets/room.h"
#include "render/actors.h"
#include "render/crew.h"
#include "render/props.h"
#include "render/weather.h"

typedef struct renderer renderer_t;

typedef struct {
    float x, y, z; // Metres east, up and north.
    angle_t yaw;   // Clockwise from north.
    // Upward. Walking keeps this 0 and moves the horizon instead, so that verticals stay upright
    // and the grid can be raycast. A pitched camera draws the shell as a mesh.
    angle_t pitch;
    float focal_length; // Pixels.
    float horizon;      // The screen row that the camera points at.
} camera_t;

// A set standing in the room.
typedef struct {
    const set_t *set;
    const material_set_t *materials;
    piece_t furniture;   // Its position and yaw are the whole set's.
    int32_t ramp_origin; // Of the chart that lights the props.
    const prop_list_t *props;
    bool hides_piece[MOST_ROOM_PIECES];
} set_view_t;

typedef struct {
    camera_t camera;
    const room_t *room;
    const material_set_t *materials;
    const uint32_t *sphere_map; // SPHERE_MAP_SIDE squared: what glossy things reflect.
    const weather_t *weather;   // NULL indoors.
    const set_view_t *set;      // Or NULL.
    const actor_t *actors;
    int actor_count; // Up to MOST_ACTORS.
    int64_t time_ms; // For animated textures and spinning pieces.
    float polish;    // Indoor floors reflect this much more, as a share of the usual.
    language_t language;
    int brightness_percent; // 100 is the picture as it was lit.
} view_t;

enum { SPHERE_MAP_SIDE = 64, MOST_RENDER_THREADS = 16 };

// The most that the kernels may ask of the processor.
typedef enum { INSTRUCTIONS_BEST, INSTRUCTIONS_SSE2, INSTRUCTIONS_PLAIN } instructions_t;

// Neither choice changes a pixel. With 0 threads it picks a number to suit the machine.
renderer_t *renderer_create(int threads, instructions_t instructions);
void renderer_destroy(renderer_t *renderer);
// Holds the pictures that would blink, such as chasing bulbs and failing neon.
void renderer_set_steady(renderer_t *renderer, bool is_steady);
// Fills SCREEN_WIDTH by SCREEN_HEIGHT pixels. Allocates nothing.
void renderer_draw(renderer_t *renderer, const view_t *view, uint32_t *pixels);
// Its threads, which flat drawing may borrow between pictures.
crew_t *renderer_crew(const renderer_t *renderer);
// Quads in view in the last frame; negative if some did not fit and were left out.
int renderer_quads_drawn(const renderer_t *renderer);
#endif
