// The rainy quarter outside the house. It has no state that changes: traffic, walkers, clouds and
// rain are functions of the time. docs/street.md describes it.
#ifndef WORLD_STREET_H
#define WORLD_STREET_H
#include "render/actors.h"
#include "render/canvas.h"
#include "render/renderer.h"

typedef struct street street_t;

// The lens and horizon that the street was composed for.
#define STREET_FOCAL_LENGTH 500.0F
#define STREET_HORIZON 330.0F

typedef enum {
    LANDMARK_WAKE,     // In the alley, facing its dead end.
    LANDMARK_DUMPSTER, // The middle of the open dumpster's mouth.
    LANDMARK_EXIT,     // On the pavement at the alley's mouth, facing out.
    LANDMARK_VIEW,     // The corner from which the whole front is first seen.
    LANDMARK_DOOR,     // At the foot of the steps, facing the door.
    LANDMARK_COUNT
} landmark_id_t;

// Metres east, up and north. All but the dumpster are where the eyes are.
typedef struct {
    float x, y, z;
    angle_t heading;
} landmark_t;

// Reads the street's small files. NULL, and reported, if the built-in ones are invalid.
street_t *street_open(asset_store_t *assets);
// Unpacks the rest, which takes many frames' time, on a thread.
void street_load_ahead(street_t *street);
bool street_is_loading(const street_t *street);
// Waits for the rest, or unpacks it here. The functions below need this to have returned true.
bool street_finish(street_t *street);
void street_destroy(street_t *street);

landmark_t street_landmark(const street_t *street, landmark_id_t id);
// Whether a circle on the map, at most a metre in radius, is clear of walls, street furniture and
// parked cars.
bool street_is_clear(const street_t *street, float x, float z, float radius);

typedef struct {
    camera_t camera;
    int64_t time_ms; // From the start of the opening, for which the traffic is timed.
    int brightness_percent;
    const actor_t *extras; // Drawn with the street's own; at most STREET_MOST_EXTRAS.
    int extra_count;
} street_view_t;

enum { STREET_MOST_EXTRAS = 8 };

// Paints every pixel of a full-screen canvas.
void street_draw(const street_t *street, renderer_t *renderer, const street_view_t *settings,
                 canvas_t *canvas);

typedef struct {
    float x, y; // Pixels from the screen's top left corner.
    float pixels_per_metre;
} street_point_t;

// Where a point (east, up, north) appears. False if it is behind the camera.
bool street_project(const camera_t *camera, const float point[3], street_point_t *result);
#endif
