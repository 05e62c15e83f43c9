// Marches rays: one fat ray for a tile, a thinner one for each of its pixels, then the samples.
#include "light.h"

enum { TILE = 4, MOST_STEPS = 120 };
#define PLAIN_CONTRAST 0.07f

typedef struct {
    field_t *field;
    const camera_t *camera;
    const uint8_t *wanted;
    float far; // Where rays leave the field.
} view_t;

// Writes red, green, blue and a binary alpha for each pixel, and its distance from the eye.
// Only the pixels whose byte in `wanted` is set are rendered; the rest are left alone.
void render_view(field_t *field, const camera_t *camera, const uint8_t *wanted, vec_t *pixels,
                 float *depths);

static vec_t ray_through(const camera_t *camera, float x, float y)
{
    vec_t way = vec(x - camera->centre_x, camera->centre_y - y, -camera->focal_length);
    return along(&camera->frame, unit(way));
}

// Advances until the surface is within `pixels` of the ray.
static float approach(const view_t *view, vec_t way, float travelled, float pixels)
{
    while (travelled < view->far) {
        float radius = pixels * travelled / view->camera->focal_length;
        float d = field_step(view->field, view->camera->frame.origin + way * travelled, radius);
        if (d < radius) {
            break;
        }
        travelled += fmaxf(d - radius * 0.6f, radius * 0.4f);
    }
    return travelled;
}

// The last steps are stretched by the slope seen so far, and may turn back.
static float land(const view_t *view, vec_t way, float travelled)
{
    float pixel = view->field->model->pixel, previous = 0, step = 0;
    for (int i = 0; i < MOST_STEPS && travelled < view->far; i++) {
        float d = field_step(view->field, view->camera->frame.origin + way * travelled, 0);
        if (fabsf(d) < pixel * 0.08f || (d < 0 && i > MOST_STEPS / 4)) {
            return travelled;
        }
        float slope = 1;
        if (i > 0 && fabsf(d) < pixel && (previous - d) / step > 0.1f) {
            slope = clamp((previous - d) / step, 0.4f, 2);
        }
        previous = d;
        step = d / slope;
        travelled += step;
    }
    return view->far;
}

static bool is_on_face(const view_t *view, vec_t point)
{
    const model_t *model = view->field->model;
    return model->head.size > 0 && length(to_local(&model->body.skull, point) - vec(0, -3, 8)) < 11;
}

// What the samples of one pixel have found so far.
typedef struct {
    hit_t lit; // Samples close to this one share its shadows.
    exposure_t exposure;
    vec_t colour; // Their sum, with the number of hits as its alpha.
    float depth;
} tally_t;

// Most samples lie on the plane that touches the surface at the last, which saves the march.
static bool find_hit(const view_t *view, vec_t way, float start, const hit_t *last, hit_t *hit)
{
    vec_t eye = view->camera->frame.origin;
    if (last->part && dot(last->normal, way) < -0.35f) {
        float travelled = dot(last->point - eye, last->normal) / dot(way, last->normal);
        *hit = field_hit(view->field, eye + way * travelled, last->nearby);
        if (fabsf(hit->distance) < view->field->model->pixel * 0.12f) {
            return true;
        }
    }
    float travelled = land(view, way, start);
    if (travelled >= view->far) {
        return false;
    }
    vec_t point = eye + way * travelled;
    *hit = field_hit(view->field, point, field_parts_at(view->field, point));
    return true;
}

// Returns the sample's colour and alpha.
static vec_t take_sample(const view_t *view, vec_t way, float start, tally_t *tally)
{
    hit_t hit;
    if (!find_hit(view, way, start, &tally->lit, &hit) || hit.part->role == ROLE_MASK) {
        return (vec_t){0};
    }
    float apart = length(hit.point - tally->lit.point);
    if (hit.part != tally->lit.part || apart > 2 * view->field->model->pixel) {
        tally->lit = hit;
        tally->exposure = light_exposure(view->field, view->camera, &hit);
    }
    vec_t colour = light_shade(view->camera, &hit, tally->exposure);
    colour[3] = 1;
    tally->colour += colour;
    tally->depth += length(hit.point - view->camera->frame.origin);
    return colour;
}

// The diagonal's samples come first; where they agree, the rest are spared.
static vec_t render_pixel(const view_t *view, float x, float y, float start, float *depth)
{
    const camera_t *camera = view->camera;
    vec_t centre = ray_through(camera, x + 0.5f, y + 0.5f), first = {0};
    start = approach(view, centre, start, 0.6f);
    if (start >= view->far) {
        return first;
    }
    int side = camera->samples + is_on_face(view, camera->frame.origin + centre * start), taken = 0;
    tally_t tally = {0};
    float contrast = 0;
    for (; taken < side * side && (taken < side || contrast > PLAIN_CONTRAST); taken++) {
        int row = taken % side, column = (row + taken / side) % side;
        vec_t way = ray_through(camera, x + ((float)column + 0.5f) / (float)side,
                                y + ((float)row + 0.5f) / (float)side);
        vec_t colour = take_sample(view, way, start, &tally);
        first = taken == 0 ? colour : first;
        contrast = fmaxf(contrast, length(colour - first) + 1 - colour[3]);
    }
    float hits = tally.colour[3];
    if (hits * 2 < (float)taken) {
        return (vec_t){0};
    }
    *depth = tally.depth / hits;
    vec_t colour = tally.colour / hits;
    colour[3] = 1;
    return colour;
}

// Where a ray is inside the field's box, widened by a margin. Returns false if it never is.
static bool clip_to_field(const view_t *view, vec_t way, float *near, float *far)
{
    float margin = TILE * view->field->model->pixel;
    *near = 1;
    *far = 10 * FAR_AWAY;
    for (int axis = 0; axis < 3; axis++) {
        float speed = copysignf(fmaxf(fabsf(way[axis]), 1e-6f), way[axis]);
        float from = view->camera->frame.origin[axis];
        float low = (view->field->low[axis] - margin - from) / speed;
        float high = (view->field->high[axis] + margin - from) / speed;
        *near = fmaxf(*near, fminf(low, high));
        *far = fminf(*far, fmaxf(low, high));
    }
    return *near < *far;
}

static bool is_tile_wanted(const view_t *view, int left, int top)
{
    bool is_wanted = false;
    for (int y = top; y < top + TILE && y < view->camera->height; y++) {
        for (int x = left; x < left + TILE && x < view->camera->width; x++) {
            is_wanted |= view->wanted[y * view->camera->width + x];
        }
    }
    return is_wanted;
}

static void render_tile(view_t view, int left, int top, vec_t *pixels, float *depths)
{
    const camera_t *camera = view.camera;
    vec_t way = ray_through(camera, (float)left + TILE / 2.0f, (float)top + TILE / 2.0f);
    float start = 0;
    if (!is_tile_wanted(&view, left, top) || !clip_to_field(&view, way, &start, &view.far)) {
        return;
    }
    start = approach(&view, way, start, TILE * 0.75f);
    for (int y = top; y < top + TILE && y < camera->height; y++) {
        for (int x = left; x < left + TILE && x < camera->width; x++) {
            int at = y * camera->width + x;
            if (view.wanted[at]) {
                pixels[at] = render_pixel(&view, (float)x, (float)y, start, &depths[at]);
            }
        }
    }
}

void render_view(field_t *field, const camera_t *camera, const uint8_t *wanted, vec_t *pixels,
                 float *depths)
{
    for (int top = 0; top < camera->height; top += TILE) {
        for (int left = 0; left < camera->width; left += TILE) {
            render_tile((view_t){field, camera, wanted, 0}, left, top, pixels, depths);
        }
    }
}
