// The baker's ray queries, called from tracer.py. Every point seeds its own random numbers, so
// the result does not depend on the number of threads.
#include "bvh.h"

#include <math.h>
#include <stddef.h>

enum { MOST_LIGHTS = 1024 };
#define GOLDEN_TURN 3.883222F // Radians; spreads successive rays evenly round the normal.
#define LONGEST_BOUNCE 30.0F  // Metres.
#define OCCLUSION_REACH 0.6F
#define WRAPPED_LIGHT 0.2F // The share that reaches a surface however slanted it is.

typedef struct {
    float position[3], colour[3], aim[3];
    float outer_cosine, inner_cosine, softness, reach;
} light_t;

// Where a triangle's light is kept, and the colour that it gives to light bouncing off it.
typedef struct {
    float columns[3], rows[3]; // Of its corners in their patch's samples.
    float width;               // Samples in a row.
    float albedo[3];
    int32_t first_samples[2]; // For its back and its front; -1 for a side that is never seen.
} bouncer_t;

typedef struct {
    const float *positions, *normals; // A zero normal gathers light from all round.
    int count;
} points_t;

static float random_fraction(uint32_t *state)
{
    *state = *state * 747796405U + 2891336453U;
    uint32_t mixed = (*state >> ((*state >> 28) + 4) ^ *state) * 277803737U;
    return (float)((mixed >> 22 ^ mixed) >> 8) / (1 << 24);
}

static uint32_t seed_of(int point)
{
    return (uint32_t)point * 2654435761U;
}

static void vector_store(float *values, vector_t vector)
{
    for (int axis = 0; axis < 3; axis++) {
        values[axis] = vector[axis];
    }
}

static float brightness(vector_t colour)
{
    return colour[0] + colour[1] + colour[2];
}

static float unshadowed_share(const light_t *light, vector_t position, vector_t normal)
{
    vector_t toward = vector_load(light->position) - position;
    float square = vector_dot(toward, toward);
    float window = 1 - square / (light->reach * light->reach);
    if (window <= 0) {
        return 0;
    }
    toward /= sqrtf(square + 1e-9F);
    float facing = vector_dot(normal, normal) > 0 ? vector_dot(toward, normal) : 0.4F;
    float cone = (-vector_dot(toward, vector_load(light->aim)) - light->outer_cosine) /
                 (light->inner_cosine - light->outer_cosine);
    if (facing <= 0 || cone <= 0) {
        return 0;
    }
    cone = cone < 1 ? cone * cone * (3 - 2 * cone) : 1;
    return window * window * cone * (WRAPPED_LIGHT + (1 - WRAPPED_LIGHT) * facing) /
           (square + 0.25F);
}

// The lights that reach a point, each with the running total of their brightness.
typedef struct {
    const light_t *lights[MOST_LIGHTS];
    vector_t colours[MOST_LIGHTS];
    float totals[MOST_LIGHTS];
    int count;
} reaching_t;

// The share of each colour that is not in shadow. Brighter lights get more of the rays.
static vector_t visible_share(const bvh_t *bvh, const reaching_t *reaching, vector_t position,
                              int rays, uint32_t seed)
{
    vector_t lit = {0};
    vector_t all = {0};
    float offset = random_fraction(&seed);
    int chosen = 0;
    for (int ray = 0; ray < rays; ray++) {
        float mark = ((float)ray + offset) / (float)rays * reaching->totals[reaching->count - 1];
        while (chosen < reaching->count - 1 && reaching->totals[chosen] < mark) {
            chosen++;
        }
        const light_t *light = reaching->lights[chosen];
        vector_t target = vector_load(light->position);
        for (int axis = 0; axis < 3; axis++) {
            target[axis] += (2 * random_fraction(&seed) - 1) * light->softness;
        }
        vector_t hue = reaching->colours[chosen] / brightness(reaching->colours[chosen]) + 0.02F;
        all += hue;
        if (!bvh_is_blocked(bvh, (ray_t){position, target - position, 0.99F})) {
            lit += hue;
        }
    }
    return lit / all;
}

// Six floats a point: the light without shadows, then the share of it that arrives. They are kept
// apart so that only the noisy share needs blurring.
void trace_direct(const bvh_t *bvh, const points_t *points, const light_t *lights, int light_count,
                  int rays, float *results)
{
#pragma omp parallel for schedule(dynamic, 512)
    for (int point = 0; point < points->count; point++) {
        vector_t position = vector_load(points->positions + (size_t)point * 3);
        vector_t normal = vector_load(points->normals + (size_t)point * 3);
        reaching_t reaching;
        reaching.count = 0;
        vector_t sum = {0};
        for (int index = 0; index < light_count && reaching.count < MOST_LIGHTS; index++) {
            vector_t colour = vector_load(lights[index].colour) *
                              unshadowed_share(&lights[index], position, normal);
            if (brightness(colour) > 1e-7F) {
                sum += colour;
                reaching.lights[reaching.count] = &lights[index];
                reaching.colours[reaching.count] = colour;
                reaching.totals[reaching.count++] = brightness(sum);
            }
        }
        vector_t share = reaching.count
                             ? visible_share(bvh, &reaching, position, rays, seed_of(point))
                             : (vector_t){1, 1, 1};
        vector_store(results + (size_t)point * 6, sum);
        vector_store(results + (size_t)point * 6 + 3, share);
    }
}

static float at_hit(const float corners[3], const hit_t *hit)
{
    return corners[0] + (corners[1] - corners[0]) * hit->weights[0] +
           (corners[2] - corners[0]) * hit->weights[1];
}

static vector_t light_leaving(const bouncer_t *bouncer, const hit_t *hit, const float *direct)
{
    int32_t first = bouncer->first_samples[hit->is_front];
    if (first < 0) {
        return (vector_t){0};
    }
    size_t column = (size_t)lrintf(at_hit(bouncer->columns, hit));
    size_t row = (size_t)lrintf(at_hit(bouncer->rows, hit));
    return vector_load(direct + 3 * (first + row * (size_t)bouncer->width + column)) *
           vector_load(bouncer->albedo);
}

// A direction on a spiral: cosine-weighted about the normal, or even all round without one.
static vector_t spiral_direction(vector_t normal, float fraction, float angle)
{
    if (vector_dot(normal, normal) == 0) {
        float height = 2 * fraction - 1;
        float radius = sqrtf(1 - height * height);
        return (vector_t){radius * cosf(angle), height, radius * sinf(angle), 0};
    }
    vector_t side =
        vector_cross(normal, fabsf(normal[1]) < 0.9F ? (vector_t){0, 1, 0} : (vector_t){1, 0, 0});
    side /= sqrtf(vector_dot(side, side));
    vector_t outward = side * cosf(angle) + vector_cross(normal, side) * sinf(angle);
    return outward * sqrtf(fraction) + normal * sqrtf(1 - fraction);
}

// Four floats a point: one bounce of the `direct` light of all points, then how open it lies.
void trace_bounce(const bvh_t *bvh, const points_t *points, const bouncer_t *bouncers,
                  const float *direct, int rays, float *results)
{
#pragma omp parallel for schedule(dynamic, 512)
    for (int point = 0; point < points->count; point++) {
        vector_t position = vector_load(points->positions + (size_t)point * 3);
        vector_t normal = vector_load(points->normals + (size_t)point * 3);
        uint32_t seed = ~seed_of(point);
        float offset = random_fraction(&seed);
        float turn = random_fraction(&seed) * 6.2831853F;
        vector_t sum = {0};
        float openness = 0;
        for (int ray = 0; ray < rays; ray++) {
            vector_t direction = spiral_direction(normal, ((float)ray + offset) / (float)rays,
                                                  turn + (float)ray * GOLDEN_TURN);
            hit_t hit;
            if (bvh_find_nearest(bvh, (ray_t){position, direction, LONGEST_BOUNCE}, &hit)) {
                sum += light_leaving(&bouncers[hit.triangle], &hit, direct);
            }
            openness += fminf(1, hit.distance / OCCLUSION_REACH);
        }
        vector_store(results + (size_t)point * 4, sum / (float)rays);
        results[(size_t)point * 4 + 3] = openness / (float)rays;
    }
}

// Whether each point has a clear line to its own target.
void trace_sight(const bvh_t *bvh, const float *from, const float *to, int count, bool *is_clear)
{
#pragma omp parallel for schedule(dynamic, 512)
    for (int point = 0; point < count; point++) {
        vector_t origin = vector_load(from + (size_t)point * 3);
        is_clear[point] =
            !bvh_is_blocked(bvh, (ray_t){origin, vector_load(to + (size_t)point * 3) - origin, 1});
    }
}
