// Places and lights sprites and actors.
#include "render/sprites.h"

#include "render/culling.h"
#include "render/veils.h"

#include <string.h>

#define LIGHTMAP_WHITE 85.0F
// Figures are painted already lit, so the room only tints them, from this much up. The values are
// square roots of light.
static const float DIMMEST_FIGURE[3] = {0.38F, 0.41F, 0.44F};
#define FIGURE_RESPONSE 0.62F
#define BRIGHTEST_FIGURE 0.95F
#define FIGURE_WHITE 1.3F // What the figure cache's brightest texel stands for.
#define LIGHT_AT_FEET 0.8F
#define NEAREST_ACTOR 0.1F
// Halve a figure when a pixel would cover more texels than this, and filter it so that it does not
// crawl. When a texel covers more pixels than the other, double it instead.
#define MOST_TEXELS_PER_PIXEL 1.5F
#define LARGEST_PLAIN_TEXEL 2.0F
#define FINEST_DOUBLED 0.005F // Metres a pixel. Finer figures are filtered however near they are.

typedef struct {
    float roots[3]; // Of blue, green and red; 1 is white.
} light_t;

// An upright rectangle about a foot, in metres, and what it shows.
typedef struct {
    const float *foot;
    float left, right, bottom, top;
    float shrink; // Toward the camera: 1 leaves it in place.
    texture_t texture;
    light_t light;
    float light_at_bottom;
} cut_out_t;

static float smaller(float first, float second)
{
    return first < second ? first : second;
}

// The probe before a position, and how far the position is toward the next.
static int probe_before(float metres, int cells, float *share)
{
    float position = smaller(metres > 0 ? metres : 0, (float)cells) * PROBES_PER_METRE;
    *share = position - floorf(position);
    return (int)position;
}

static light_t light_at(const room_t *room, const float foot[3])
{
    float east;
    float north;
    int column = probe_before(foot[0], room->width, &east);
    int row = probe_before(foot[2], room->depth, &north);
    const light_texel_t *probes = &room->light[room->probe_origin + row * LIGHTMAP_WIDTH + column];
    light_t light;
    for (int channel = 0; channel < 3; channel++) {
        float sides[2];
        for (int side = 0; side < 2; side++) {
            const uint8_t *pair = probes[side].channels[channel];
            sides[side] = (float)pair[0] + (float)(pair[1] - pair[0]) * north;
        }
        light.roots[channel] = (sides[0] + (sides[1] - sides[0]) * east) / LIGHTMAP_WHITE;
    }
    return light;
}

// Two texels side by side, each holding the light at the top and at the bottom.
static void store_light(light_texel_t texels[2], const cut_out_t *cut_out)
{
    texels[0] = (light_texel_t){{{0}}};
    for (int channel = 0; channel < 3; channel++) {
        float top = smaller(cut_out->light.roots[channel] * LIGHTMAP_WHITE, UINT8_MAX);
        texels[0].channels[channel][0] = (uint8_t)top;
        texels[0].channels[channel][1] = (uint8_t)(top * cut_out->light_at_bottom);
    }
    texels[1] = texels[0];
}

static void add_cut_out(frame_t *frame, const cut_out_t *cut_out)
{
    // Clockwise from the bottom left corner.
    static const bool IS_RIGHT[4] = {false, false, true, true};
    static const bool IS_TOP[4] = {false, true, true, false};
    enum { LIGHT_TEXEL = 1 << LIGHT_FRACTION_BITS, LIGHT_INSET = 2 };
    const camera_t *camera = &frame->view.camera;
    const float eye[3] = {camera->x, camera->y, camera->z};
    int number = frame->cut_out_count++;
    quads_t *quads = &frame->sprite_packets[number / PACKET_QUADS].quads;
    int quad = number % PACKET_QUADS;
    if (quad == 0) {
        memset(quads, 0, sizeof *quads);
    }
    for (int corner = 0; corner < 4; corner++) {
        float right = IS_RIGHT[corner] ? cut_out->right : cut_out->left;
        const float offset[3] = {right * frame->cos_yaw,
                                 IS_TOP[corner] ? cut_out->top : cut_out->bottom,
                                 -right * frame->sin_yaw};
        for (int axis = 0; axis < 3; axis++) {
            float from_eye = cut_out->foot[axis] + offset[axis] - eye[axis];
            quads->corners[corner][axis][quad] = eye[axis] + from_eye * cut_out->shrink;
        }
    }
    for (int corner = 0; corner < 3; corner++) {
        corner_attributes_t *attributes = &quads->attributes[corner];
        int light_row = IS_TOP[corner] ? LIGHT_INSET : LIGHT_TEXEL - LIGHT_INSET;
        attributes->u[quad] = IS_RIGHT[corner];
        attributes->v[quad] = !IS_TOP[corner];
        attributes->light[quad] = (2 * number * LIGHT_TEXEL + LIGHT_TEXEL / 2) | light_row << 16;
    }
    store_light(&frame->view.room->sprite_light[number + number], cut_out);
    quads->materials[quad] = MOST_MATERIALS + number;
    frame->textures[MOST_MATERIALS + number] = cut_out->texture;
}

static void add_sprite(frame_t *frame, const sprite_t *sprite)
{
    const view_t *view = &frame->view;
    texture_t texture = material_texture(&view->materials->materials[sprite->material],
                                         view->language, view->time_ms + sprite->phase_ms);
    float half =
        sprite->height * (float)texture_width(texture) / (float)texture_height(texture) / 2;
    if (is_out_of_sight(frame, sight_of(frame, sprite->foot), half)) {
        return;
    }
    if (texture_height(texture) == 0) {
        return; // The pool had no room for it.
    }
    light_t light = light_at(view->room, sprite->foot);
    if (texture.flags & TEXTURE_TRANSLUCENT) {
        veils_add(frame, sprite, texture, light.roots);
        return;
    }
    add_cut_out(frame,
                &(cut_out_t){sprite->foot, -half, half, 0, sprite->height, 1, texture, light, 1});
}

static void add_shadow(frame_t *frame, sight_t centre, float radius)
{
    float focal = frame->view.camera.focal_length;
    float farthest = centre.ahead + radius;
    float nearest = centre.ahead - radius > NEAREST_ACTOR ? centre.ahead - radius : NEAREST_ACTOR;
    float left = centre.right - radius;
    float right = centre.right + radius;
    rect_t area = pixels_within(left * focal / (left < 0 ? nearest : farthest) - column_centre(0),
                                -centre.above * focal / farthest - row_centre(frame, 0),
                                right * focal / (right > 0 ? nearest : farthest) - column_centre(0),
                                -centre.above * focal / nearest - row_centre(frame, 0));
    if (area.width > 0 && area.height > 0) {
        frame->shadows[frame->shadow_count++] = (shadow_t){centre, radius, area};
    }
}

static light_t light_on_actor(const room_t *room, const actor_t *actor, float share)
{
    light_t light = light_at(room, actor->foot);
    // Felt and green lampshades would turn skin sallow.
    light.roots[1] = smaller(light.roots[1], (light.roots[0] + light.roots[2]) / 2);
    for (int channel = 0; channel < 3; channel++) {
        float root = smaller(DIMMEST_FIGURE[channel] + FIGURE_RESPONSE * light.roots[channel],
                             BRIGHTEST_FIGURE);
        float spot = (float)(actor->spotlight >> 8 * channel & UINT8_MAX) / UINT8_MAX;
        light.roots[channel] =
            sqrtf(root * root + spot * spot + actor->glow) * share * FIGURE_WHITE;
    }
    return light;
}

// Light falls off down the pack's whole frame, so that pictures laid over one another match.
static float light_on_row(const actor_t *actor, int row)
{
    return 1 - (1 - LIGHT_AT_FEET) * (float)row / (float)actor->pack->height;
}

static figure_request_t request_for(const actor_t *actor, float texels_per_pixel)
{
    int level = 0;
    while (level < FIGURE_SMALLEST_LEVEL &&
           texels_per_pixel > MOST_TEXELS_PER_PIXEL * (float)(1 << level)) {
        level++;
    }
    if (texels_per_pixel * LARGEST_PLAIN_TEXEL < 1 && actor->metres_per_pixel > FINEST_DOUBLED) {
        level = FIGURE_DOUBLED;
    }
    return (figure_request_t){actor->pack, clamp_int(actor->frame, 0, actor->pack->frame_count - 1),
                              level, (int)(actor->faded * FIGURE_DISSOLVED), actor->is_mirrored};
}

static void add_actor(frame_t *frame, const actor_t *actor)
{
    sight_t foot = sight_of(frame, actor->foot);
    float focal = frame->view.camera.focal_length;
    float scale = actor->metres_per_pixel;
    float reach = fmaxf(actor->anchor[0], (float)actor->pack->width - actor->anchor[0]) * scale;
    pillar_t pillar = {fmaxf(reach, fmaxf(actor->depth_bias, actor->shadow_radius)),
                       smaller((actor->anchor[1] - (float)actor->pack->height) * scale, 0),
                       fmaxf(actor->anchor[1] * scale, 0)};
    if (foot.ahead < NEAREST_ACTOR || pillar_is_out_of_sight(frame, foot, pillar)) {
        return;
    }
    if (actor->shadow_radius > 0 && frame->sin_pitch == 0) {
        add_shadow(frame, foot, actor->shadow_radius);
    }
    figure_request_t request = request_for(actor, foot.ahead / (focal * scale));
    figure_texture_t figure;
    if (request.dissolved >= FIGURE_DISSOLVED ||
        !figure_cache_get(frame->view.materials->figures, request, &figure)) {
        return;
    }
    if (request.level != FIGURE_DOUBLED && !actor->is_patch) {
        figure.texture.flags |= TEXTURE_LETTERING;
    }
    float light_at_top = light_on_row(actor, figure.bounds.y);
    float light_at_bottom = light_on_row(actor, figure.bounds.y + figure.bounds.height);
    float left = ((float)figure.bounds.x - actor->anchor[0]) * scale;
    left = actor->is_mirrored ? -left - (float)figure.bounds.width * scale : left;
    float top = (actor->anchor[1] - (float)figure.bounds.y) * scale;
    add_cut_out(frame, &(cut_out_t){.foot = actor->foot,
                                    .left = left,
                                    .right = left + (float)figure.bounds.width * scale,
                                    .bottom = top - (float)figure.bounds.height * scale,
                                    .top = top,
                                    .shrink = 1 - smaller(actor->depth_bias / foot.ahead, 0.5F),
                                    .texture = figure.texture,
                                    .light = light_on_actor(frame->view.room, actor, light_at_top),
                                    .light_at_bottom = light_at_bottom / light_at_top});
}

void sprites_place(frame_t *frame)
{
    const view_t *view = &frame->view;
    frame->cut_out_count = frame->veil_count = frame->shadow_count = 0;
    for (int index = 0; index < view->room->sprite_count; index++) {
        add_sprite(frame, &view->room->sprites[index]);
    }
    figure_cache_begin(view->materials->figures);
    for (int index = 0; index < min_int(view->actor_count, MOST_ACTORS); index++) {
        add_actor(frame, &view->actors[index]);
    }
    for (int first = 0; first < frame->cut_out_count; first += PACKET_QUADS) {
        packet_find_planes(&frame->sprite_packets[first / PACKET_QUADS]);
    }
}
