// Meshes cannot be see-through, so the glass and its drink are ray-traced over the finished room:
// an open cylinder with facets that bend what lies behind, and a liquid cut off by a plane.
#include "scenes/bar/bar.h"

#include "base/turning.h"

#include <math.h>
#include <string.h>

#define BELT 0.022F // The smooth band under the rim.
#define RIM 0.0016F

enum { FACETS_IN_VIEW = 7, GLASS_TINT = 0x486870, GLEAM = 0xf0faff, DEEP = 0x100804 };

typedef struct {
    float x, y, z;
} triple_t;

// One line of sight, in the glass's own frame: y runs up its axis from the foot.
typedef struct {
    triple_t eye, way;
    float enters, leaves; // The walls of the endless cylinder, as multiples of `way`.
    float across;         // -1 to 1, from the left edge of the glass to the right.
} ray_t;

static float unit_range(float value)
{
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

static float bump(float value, float middle, float reach)
{
    float share = (value - middle) / reach;
    return unit_range(1 - share * share);
}

static uint32_t tinted(uint32_t under, uint32_t colour, float share)
{
    return blend_pixel(under, colour, (uint32_t)(unit_range(share) * OPAQUE_ALPHA));
}

static float height_at(const ray_t *ray, float along)
{
    return ray->eye.y + ray->way.y * along;
}

static float depth_in_drink(const glass_t *glass, const ray_t *ray, float along)
{
    return glass->level - glass->slope * (ray->eye.z + ray->way.z * along) - height_at(ray, along);
}

// Narrows a stretch of the ray to where a value that changes evenly along it is above 0.
static void keep_positive(float *from, float *to, float at_from, float at_to)
{
    if (at_from < 0 && at_to < 0) {
        *to = *from;
    } else if (at_from < 0 || at_to < 0) {
        *(at_from < 0 ? from : to) = *from + (*to - *from) * at_from / (at_from - at_to);
    }
}

// From -1 to 1 across each facet, which crowd together toward the edges; 0 on the belt.
static float facet_at(const ray_t *ray, float along)
{
    float turn = ray->across * (0.7F + 0.3F * ray->across * ray->across);
    float place = (turn + 1) * FACETS_IN_VIEW / 2;
    float share = 2 * (place - (float)(int)place) - 1;
    return height_at(ray, along) < GLASS_HEIGHT - BELT - 0.004F * share * share ? share : 0;
}

// Strings of bubbles, each rising at its own pace.
static float bubble_at(const glass_t *glass, const ray_t *ray)
{
    enum { STRINGS = 11 };
    float place = (ray->across + 1) * STRINGS / 2;
    int string = (int)place;
    float climb = (height_at(ray, ray->enters) + 1) * 55 + (float)(string * string) * 0.37F +
                  (float)(BAR_DONE_MS - glass->ms) * (0.002F + 0.0005F * (float)(string * 7 % 5));
    return bump(place - (float)string, 0.5F, 0.13F) * bump(climb - (float)(int)climb, 0.5F, 0.05F);
}

static uint32_t through_drink(const glass_t *glass, const ray_t *ray, float from, float to,
                              uint32_t pixel)
{
    const drink_t *drink = glass->drink;
    keep_positive(&from, &to, height_at(ray, from) - GLASS_FOOT, height_at(ray, to) - GLASS_FOOT);
    float depth = depth_in_drink(glass, ray, from);
    keep_positive(&from, &to, depth, depth_in_drink(glass, ray, to));
    if (to <= from) {
        return pixel;
    }
    float thickness = (to - from) * 1000 + 8;
    pixel = tinted(pixel, drink->colour, thickness / (thickness + (float)drink->clarity_mm));
    pixel = tinted(pixel, DEEP, 0.4F * ray->across * ray->across);
    pixel = tinted(pixel, drink->head,
                   0.25F * bump(ray->across, 0.25F, 0.5F) * bump(depth, 0.1F, 0.08F));
    if (depth < 0) { // The surface, seen from above.
        return tinted(pixel, drink->head, drink->foam_mm > 0 ? 0.92F - 0.15F * ray->across : 0.3F);
    }
    float foam = unit_range(((float)drink->foam_mm + 1 - depth * 1000) * 0.6F);
    return tinted(pixel, drink->head,
                  0.85F * foam + (drink->is_fizzy ? 0.7F * bubble_at(glass, ray) : 0));
}

static uint32_t through_wall(const ray_t *ray, float along, float strength, uint32_t pixel)
{
    float height = height_at(ray, along);
    if (height < 0 || height > GLASS_HEIGHT) {
        return pixel;
    }
    float facet = facet_at(ray, along);
    float edge = ray->across * ray->across * ray->across * ray->across;
    float lamps = 0.75F * bump(ray->across, -0.58F, 0.085F) +
                  0.16F * bump(ray->across, -0.45F, 0.35F) +
                  0.35F * bump(ray->across, 0.74F, 0.05F);
    float gleam =
        lamps * unit_range((GLASS_HEIGHT - 0.006F - height) * 120) * unit_range(height * 22) +
        0.4F * edge * edge + 0.09F * facet * fabsf(facet) + 0.12F * bump(facet, -1, 0.25F) +
        (height < GLASS_FOOT ? 0.14F + 0.3F * bump(height, 0.002F, 0.002F) : 0);
    pixel = tinted(pixel, GLASS_TINT,
                   strength * (0.1F + 0.45F * edge + (height < GLASS_FOOT ? 0.3F : 0)));
    return tinted(pixel, GLEAM,
                  strength * (0.04F + gleam) + 0.7F * bump(height, GLASS_HEIGHT - RIM, RIM));
}

// False if the ray misses the cylinder.
static bool meet_walls(ray_t *ray)
{
    float level = ray->way.x * ray->way.x + ray->way.z * ray->way.z;
    float aside = ray->way.x * ray->eye.z - ray->way.z * ray->eye.x;
    float spare = GLASS_RADIUS * GLASS_RADIUS * level - aside * aside;
    if (spare <= 0) {
        return false;
    }
    float nearest = -(ray->eye.x * ray->way.x + ray->eye.z * ray->way.z) / level;
    float half = sqrtf(spare) / level;
    ray->enters = nearest - half;
    ray->leaves = nearest + half;
    ray->across = -aside / (GLASS_RADIUS * sqrtf(level));
    return true;
}

static void trace_row(const glass_t *glass, ray_t ray, triple_t step, rect_t row, canvas_t *canvas)
{
    uint32_t behind[SCREEN_WIDTH];
    uint32_t *pixels = canvas->pixels + (ptrdiff_t)row.y * canvas->width;
    memcpy(behind, pixels, sizeof behind);
    float pixel_angle = sqrtf(step.x * step.x + step.z * step.z);
    for (int x = row.x; x < row.x + row.width; x++) {
        ray.way = (triple_t){ray.way.x + step.x, ray.way.y + step.y, ray.way.z + step.z};
        if (!meet_walls(&ray)) {
            continue;
        }
        float from = ray.enters, to = ray.leaves;
        keep_positive(&from, &to, height_at(&ray, from), height_at(&ray, to));
        keep_positive(&from, &to, GLASS_HEIGHT - height_at(&ray, from),
                      GLASS_HEIGHT - height_at(&ray, to));
        if (to > from) {
            float radius = GLASS_RADIUS / (pixel_angle * from); // In pixels.
            float bend =
                0.1F * facet_at(&ray, ray.enters) + 0.25F * ray.across * ray.across * ray.across;
            uint32_t pixel = behind[clamp_int(x - (int)(bend * radius), 0, SCREEN_WIDTH - 1)];
            pixel = through_wall(&ray, ray.leaves, 0.45F, pixel);
            pixel = to < ray.leaves && ray.way.y < 0 ? tinted(pixel, GLASS_TINT, 0.45F) : pixel;
            pixel = through_wall(&ray, ray.enters, 1, through_drink(glass, &ray, from, to, pixel));
            pixels[x] = tinted(behind[x], pixel, (1 - fabsf(ray.across)) * radius + 0.3F);
        }
    }
}

static triple_t in_glass_frame(const glass_t *glass, vector_t vector, float scale)
{
    vector = vector_raised(vector, (angle_t)-glass->tip);
    return (triple_t){fixed_to_float(vector.x) * scale, fixed_to_float(vector.y) * scale,
                      fixed_to_float(vector.z) * scale};
}

typedef struct {
    const glass_t *glass;
    set_shot_t camera;
} sighting_t;

static void trace_rows(canvas_t *canvas, const void *context)
{
    const sighting_t *sighting = context;
    const glass_t *glass = sighting->glass;
    set_shot_t camera = sighting->camera;
    ray_t ray = {.eye = in_glass_frame(glass, vector_minus(camera.eye, glass->middle), 1)};
    ray.eye.y += GLASS_HEIGHT / 2;
    triple_t step = in_glass_frame(glass, vector_turned((vector_t){FIXED_ONE, 0, 0}, camera.yaw),
                                   1 / (float)camera.focal_length);
    rect_t area = canvas->clip;
    for (rect_t row = {area.x, area.y, area.width, 1}; row.y < area.y + area.height; row.y++) {
        vector_t sight = {fixed_div(row.x - 1 - SCREEN_WIDTH / 2, camera.focal_length),
                          fixed_div(camera.horizon - row.y, camera.focal_length), FIXED_ONE};
        ray.way =
            in_glass_frame(glass, vector_turned(vector_raised(sight, camera.pitch), camera.yaw), 1);
        trace_row(glass, ray, step, row, canvas);
    }
}

void bar_trace_glass(const glass_t *glass, const closeup_t *closeup, canvas_t *canvas)
{
    sighting_t sighting = {glass, closeup_drawn_camera(closeup)};
    screen_point_t middle = closeup_project_drawn(closeup, glass->middle);
    if (!middle.is_ahead) {
        return;
    }
    float focal = (float)sighting.camera.focal_length;
    int reach = (int)(GLASS_HEIGHT * 0.8F * focal / fixed_to_float(middle.depth));
    int aside = reach * 2 / 3;
    canvas_share(canvas, (rect_t){middle.x - aside, middle.y - reach, 2 * aside, 2 * reach},
                 trace_rows, &sighting);
}
