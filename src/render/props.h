// What a scene adds to one frame of its set: loose things, the shadows and glows under them, and
// changes of material. All of it is drawing, so it may use floats. Coordinates are the set's.
#ifndef RENDER_PROPS_H
#define RENDER_PROPS_H
#include "assets/set.h"
#include "render/actors.h"

enum { MOST_PROPS = 1024, MOST_STAINS = 384, MOST_BALLS = 384 };
enum { MOST_PERFORMERS = 12, MOST_BEAMS = 6 };

typedef enum { AXIS_X, AXIS_Y, AXIS_Z } axis_t;

// A model, placed. It is lit by the set's lamps wherever it goes.
typedef struct {
    const mesh_t *model;
    float position[3];
    float axes[3][3];       // Where the model's own x, y and z point, and how long they are.
    int swap_from, swap_to; // Shows one material in place of another, such as a card's face.
    float light;            // 1 as lit; less dims it.
    float glow;             // Light of its own, as a share of white.
} prop_t;

// A soft-edged patch on whatever lies level at the height of its centre: a rectangle grown by a
// radius, so also a disc.
typedef struct {
    float centre[3];
    float half_width, half_depth, radius;
    float softness;  // The width of its edge, in metres.
    float thickness; // How far above the centre a surface still takes it.
    angle_t yaw;
    float darkness; // 0 to 1.
    uint32_t glow;  // 0xRRGGBB of light to add.
} stain_t;

// A spotlight's cone in smoky air, which shines downward.
typedef struct {
    float lamp[3], target[3];
    float radius;   // At the target.
    float strength; // 0 to 1.
    uint32_t colour;
} beam_t;

typedef struct {
    prop_t props[MOST_PROPS + 1]; // What does not fit goes into the last, which is never drawn.
    stain_t stains[MOST_STAINS + 1];
    prop_t balls[MOST_BALLS + 1]; // Without a model; `swap_to` is the material.
    int prop_count, stain_count, ball_count;
    int16_t shown[MOST_SET_MATERIALS]; // The material shown for each material.
    // These two are in the house's coordinates. Performers are people who are not of the cast.
    actor_t performers[MOST_PERFORMERS];
    beam_t beams[MOST_BEAMS];
    int performer_count, beam_count;
} prop_list_t;

void props_clear(prop_list_t *list);
// Upright, unturned and at its own size.
prop_t *props_add(prop_list_t *list, const mesh_t *model, vector_t position);
// A ray-traced sphere with a globe's picture round it. Scaled and turned it is an ellipsoid.
prop_t *props_add_ball(prop_list_t *list, int material, vector_t centre, float radius);
// Shows one material in place of another everywhere, the furniture included.
void props_swap(prop_list_t *list, int from, int to);
// Both return the stain, for the caller to turn or reshape. `centre` lies on the surface.
// `lift` is how far above it the thing is, which blurs and fades its shadow.
stain_t *props_add_shadow(prop_list_t *list, vector_t centre, float radius, float lift);
stain_t *props_add_glow(prop_list_t *list, const set_spot_t *spot, uint32_t colour);

// Turns the prop about one of the set's axes through its own origin, after any earlier turns.
// About y the turn is clockwise from above; about x the top leans away; about z it leans left.
void prop_turn(prop_t *prop, axis_t axis, angle_t angle);
// Along the model's own axes. Sizes must be above 0.
void prop_scale(prop_t *prop, float x, float y, float z);
// Moves the prop along the model's own axes, as they now point.
void prop_shift(prop_t *prop, float x, float y, float z);
#endif
