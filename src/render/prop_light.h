// Lights props through the ordinary lightmap. Each corner works out two numbers, its lamplight and
// its other light, and those are its position in a chart called the ramp.
#ifndef RENDER_PROP_LIGHT_H
#define RENDER_PROP_LIGHT_H
#include "assets/room.h"
#include "render/props.h"

// The ramp has so many texels for each unit of a light's square root. Its margin is for a quad's
// fourth corner, whose position is extrapolated from the other three.
enum { RAMP_STEPS = 12, RAMP_BRIGHTEST = 3, RAMP_MARGIN = 5 };
enum { RAMP_SIDE = RAMP_BRIGHTEST * RAMP_STEPS + 2 * RAMP_MARGIN };

#define WRAPPED_LIGHT 0.2F  // The share that reaches a surface however slanted, as in the baker.
#define AMBIENT_SLOPE 0.35F // What faces up gets this much more of the ambient light.

// The lamps as they reach one prop.
typedef struct {
    float toward[SET_MOST_LAMPS][3], strength[SET_MOST_LAMPS];
    int lamp_count;
    float ambient;
    float normal_axes[3][3]; // Where the model's normals along x, y and z point.
} prop_lighting_t;

prop_lighting_t prop_find_lighting(const prop_t *prop, const set_t *set);
// Fills RAMP_SIDE rows and columns of a lightmap.
void prop_paint_ramp(const set_t *set, light_texel_t *ramp);
#endif
