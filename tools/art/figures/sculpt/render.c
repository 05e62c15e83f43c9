// Marches rays: one fat ray for a tile, a thinner one for each of its pixels, then the samples.
#include "light.h"
#include <string.h>

enum { TILE = 4, MOST_STEPS = 120 };

typedef struct {
    field_t *field;
    const camera_t *camera;
    float far; // Where rays leave the field.
} view_t;

// Writes red, green, blue and a binary alpha for each pixel, and its distance from the eye.
void render_view(field_t *field, const camera_t *camera, vec_t *pixels, float *depths);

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
        if (fabsf(d) < pixel * 0.05f || (d < 0 && i > MOST_STEPS / 4)) {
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

static vec_t render_pixel(const view_t *view, float x, float y, float start, float *depth)
{
    const camera_t *camera = view->camera;
    vec_t eye = camera->frame.origin, centre = ray_through(camera, x + 0.5f, y + 0.5f), sum = {0};
    start = approach(view, centre, start, 0.6f);
    if (start >= view->far) {
        return sum;
    }
    int side = camera->samples + is_on_face(view, eye + centre * start), hits = 0;
    hit_t lit = {0}; // Neighbouring samples share the shadows found for this one.
    exposure_t exposure = {0};
    for (int sample = 0; sample < side * side; sample++) {
        int column = sample % side, row = sample / side;
        vec_t way = ray_through(camera, x + ((float)column + 0.5f) / (float)side,
                                y + ((float)row + 0.5f) / (float)side);
        float travelled = land(view, way, start);
        if (travelled >= view->far) {
            continue;
        }
        hit_t hit = field_hit(view->field, eye + way * travelled);
        if (hit.part->role == ROLE_MASK) {
            continue;
        }
        if (hit.part != lit.part || length(hit.point - lit.point) > 2 * view->field->model->pixel) {
            lit = hit;
            exposure = light_exposure(view->field, camera, &hit);
        }
        sum += light_shade(camera, &hit, exposure);
        *depth += travelled;
        hits++;
    }
    if (hits * 2 < side * side) {
        return (vec_t){0};
    }
    *depth /= (float)hits;
    sum /= (float)hits;
    sum[3] = 1;
    return sum;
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

static void render_tile(view_t view, int left, int top, vec_t *pixels, float *depths)
{
    const camera_t *camera = view.camera;
    vec_t way = ray_through(camera, (float)left + TILE / 2.0f, (float)top + TILE / 2.0f);
    float start = 0;
    if (!clip_to_field(&view, way, &start, &view.far)) {
        return;
    }
    start = approach(&view, way, start, TILE * 0.75f);
    for (int y = top; y < top + TILE && y < camera->height; y++) {
        for (int x = left; x < left + TILE && x < camera->width; x++) {
            int at = y * camera->width + x;
            pixels[at] = render_pixel(&view, (float)x, (float)y, start, &depths[at]);
        }
    }
}

void render_view(field_t *field, const camera_t *camera, vec_t *pixels, float *depths)
{
    size_t count = (size_t)camera->width * camera->height;
    memset(pixels, 0, count * sizeof *pixels);
    memset(depths, 0, count * sizeof *depths);
    for (int top = 0; top < camera->height; top += TILE) {
        for (int left = 0; left < camera->width; left += TILE) {
            render_tile((view_t){field, camera, 0}, left, top, pixels, depths);
        }
    }
}
