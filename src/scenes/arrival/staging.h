// Where the camera, the hands and the cigarette are at any moment. Nothing here has a memory: all
// is a function of the time, so the film looks the same at every frame rate.
#ifndef SCENES_ARRIVAL_STAGING_H
#define SCENES_ARRIVAL_STAGING_H
#include "scenes/arrival/film.h"
#include "scenes/arrival/props.h"
#include "world/street.h"

typedef struct {
    const film_t *film;
    props_t props;
    const street_t *street; // Without one, the cigarette is thrown off the bottom of the screen.
} film_set_t;

typedef struct {
    float x, y;
} screen_spot_t;

// A prop on the screen: `spot` is where the frame's anchor lands.
typedef struct {
    prop_id_t prop;
    int frame;
    screen_spot_t spot;
    float degrees; // Anticlockwise from the right.
    float scale;   // Screen pixels to one of the prop's.
} placement_t;

typedef enum {
    CIGARETTE_IN_LIPS,
    CIGARETTE_HELD,
    CIGARETTE_FLYING,
    CIGARETTE_GONE
} cigarette_phase_t;

camera_t staging_camera(const film_t *film, float time_ms, bool bobs);
placement_t staging_lighter(const film_set_t *set, float time_ms);
placement_t staging_hand(const film_set_t *set, float time_ms);
cigarette_phase_t staging_cigarette_phase(const film_t *film, float time_ms);
// Once it is gone, it stays at the dumpster's mouth.
placement_t staging_cigarette(const film_set_t *set, float time_ms);
screen_spot_t staging_ember(const film_set_t *set, float time_ms);

// By table, so that every build gives the same bits.
float staging_sine(float turns);

static inline int nearest_int(float value)
{
    return (int)(value < 0 ? value - 0.5F : value + 0.5F);
}
#endif
