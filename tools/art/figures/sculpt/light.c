#include "light.h"

// Directions in the camera's space.
static const vec_t RIM = {0.82f, 0.29f, -0.49f}, FILL = {0.7f, -0.05f, 0.71f};

static float blocker_distance(field_t *field, vec_t point, float travelled)
{
    return travelled > 1.4f * field->model->cell ? field_rough_distance(field, point)
                                                 : field_distance(field, point, field->shading);
}

static float soft_shadow(field_t *field, const hit_t *hit, vec_t toward, float reach, float limit)
{
    if (dot(hit->normal, toward) < -0.4f) {
        return 0;
    }
    vec_t start = hit->point + hit->normal * (reach * 0.06f);
    float lit = 1, travelled = reach * 0.12f;
    while (travelled < limit && lit > 0.02f) {
        float d = blocker_distance(field, start + toward * travelled, travelled);
        lit = fminf(lit, 0.35f + 7 * d / travelled);
        travelled += clamp(d, reach * 0.1f + travelled * 0.08f, 6);
    }
    return ramp(0, 1, lit);
}

exposure_t light_exposure(field_t *field, const camera_t *camera, const hit_t *hit)
{
    static const float TAPS[] = {0.14f, 0.42f, 1.02f};
    float reach = camera->occlusion_reach;
    exposure_t exposure = {.ambient = 1};
    for (int tap = 0; tap < 3; tap++) {
        float height = reach * TAPS[tap];
        float d = blocker_distance(field, hit->point + hit->normal * height, height);
        exposure.ambient -= 0.38f * fmaxf(1 - d / (0.72f * height), 0);
    }
    exposure.ambient = fmaxf(exposure.ambient, 0.05f);
    exposure.key = soft_shadow(field, hit, along(&camera->frame, camera->toward_key), reach, 36);
    if (camera->flame[0] > 0) {
        vec_t way = camera->flame_place - hit->point;
        exposure.flame = soft_shadow(field, hit, unit(way), reach, length(way) - 2);
    }
    return exposure;
}

static colour_t diffuse_light(const camera_t *camera, const hit_t *hit, exposure_t exposure)
{
    vec_t normal = hit->normal;
    float skin = hit->surface.skin, wrap = 0.2f * skin, open = exposure.ambient;
    float key = fmaxf(dot(normal, along(&camera->frame, camera->toward_key)) + wrap, 0) /
                (1 + wrap) * exposure.key;
    float hanging_lamp = 1 - camera->floor_dimming * ramp(150, 10, hit->point[1]);
    colour_t light = camera->key * (key * (0.6f + 0.4f * key) * mix(open, 1, 0.5f) * hanging_lamp);

    colour_t sky =
        mix_vec(vec(0.14f, 0.095f, 0.07f), vec(0.16f, 0.17f, 0.22f), 0.5f + 0.5f * normal[1]);
    float fill = fmaxf(dot(normal, along(&camera->frame, FILL)), 0);
    colour_t under_skin =
        vec(0.11f, 0.025f, 0.01f) * bell(key, 0.2f, 0.22f) + vec(0.045f, 0.02f, 0.01f);
    light += camera->ambient * ((sky + vec(0.17f, 0.18f, 0.22f) * fill) * open + under_skin * skin);

    vec_t way = camera->flame_place - hit->point;
    float flame = fmaxf(dot(normal, unit(way)) + 2 * wrap, 0) * exposure.flame;
    return light + camera->flame * (flame * 125 / (25 + dot(way, way)));
}

vec_t light_shade(const camera_t *camera, const hit_t *hit, exposure_t exposure)
{
    const surface_t *surface = &hit->surface;
    const frame_t *view = &camera->frame;
    vec_t colour = surface->colour * (diffuse_light(camera, hit, exposure) + surface->glow);

    float mirror = fmaxf(dot(hit->normal, unit(along(view, camera->toward_key) + view->z)), 1e-4f);
    colour_t glint = mix_vec(camera->key * 0.64f, unit(surface->colour) * camera->key[1], 0.3f);
    colour += glint * (surface->shine * exposure.key * powf(mirror, surface->gloss));

    float edge = 1 - fmaxf(dot(hit->normal, view->z), 0);
    float rim =
        ramp(0.1f, 0.8f, dot(hit->normal, along(view, RIM))) * edge * square(exposure.ambient);
    colour += camera->rim * (surface->colour * 0.9f + 0.055f + 0.25f * surface->shine) * rim;
    for (int channel = 0; channel < 3; channel++) { // Highlights roll off rather than clip.
        float value = fmaxf(colour[channel], 0);
        colour[channel] = sqrtf(value / sqrtf(sqrtf(1 + square(square(value)))));
    }
    return colour;
}
