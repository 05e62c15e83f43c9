// Places sprites for a frame and blends the translucent ones.
#include "render/sprites.h"

#include "render/canvas_blend.h"

#include <math.h>
#include <string.h>

#define NEAREST_VEIL 0.3F // Metres. Closer than this, a few texels would cover the screen.

static int texture_width(texture_t texture)
{
    return texture.size & TEXTURE_LARGEST_SIDE;
}

static int texture_height(texture_t texture)
{
    return texture.size >> TEXTURE_HEIGHT_SHIFT & TEXTURE_LARGEST_SIDE;
}

// A position in the chart of light probes, in 64ths of a texel.
static int probe_position(float metres, int cells)
{
    int per_metre = PROBES_PER_METRE << LIGHT_FRACTION_BITS;
    return clamp_int((int)(metres * (float)per_metre), 0, cells * per_metre);
}

static void add_cut_out(frame_t *frame, const sprite_t *sprite, texture_t texture, int number)
{
    // Clockwise from the bottom left corner.
    static const float ACROSS[4] = {0, 0, 1, 1};
    static const float UP[4] = {0, 1, 1, 0};
    const room_t *room = frame->view.room;
    quads_t *quads = &frame->sprite_packets[number / PACKET_QUADS].quads;
    int quad = number % PACKET_QUADS;
    if (quad == 0) {
        memset(quads, 0, sizeof *quads);
    }
    float width = sprite->height * (float)texture_width(texture) / (float)texture_height(texture);
    for (int corner = 0; corner < 4; corner++) {
        float right = (ACROSS[corner] - 0.5F) * width;
        quads->corners[corner][0][quad] = sprite->foot[0] + right * frame->cos_yaw;
        quads->corners[corner][1][quad] = sprite->foot[1] + UP[corner] * sprite->height;
        quads->corners[corner][2][quad] = sprite->foot[2] - right * frame->sin_yaw;
    }
    for (int corner = 0; corner < 3; corner++) {
        corner_attributes_t *attributes = &quads->attributes[corner];
        attributes->u[quad] = ACROSS[corner];
        attributes->v[quad] = 1 - UP[corner];
        attributes->light[quad] = probe_position(sprite->foot[0], room->width) |
                                  probe_position(sprite->foot[2], room->depth) << 16;
    }
    // Each sprite has a texture slot of its own, since each is at its own frame.
    quads->materials[quad] = MOST_MATERIALS + number;
    frame->textures[MOST_MATERIALS + number] = texture;
}

static void choose_level(veil_t *veil, const int32_t *pool, texture_t texture, float pixels_tall)
{
    int level = 0;
    while (level < (texture.mip & TEXTURE_LAST_LEVEL_MASK) &&
           (float)(texture_height(texture) >> (level + 1)) >= pixels_tall) {
        level++;
    }
    int stored = texture_width(texture) * (int)((uint32_t)texture.size >> TEXTURE_ROWS_SHIFT);
    veil->texels = pool + texture.end - (stored >> 2 * level);
    veil->width = texture_width(texture) >> level;
    veil->height = texture_height(texture) >> level;
}

static void light_veil(veil_t *veil, const room_t *room, const sprite_t *sprite)
{
    int column = probe_position(sprite->foot[0], room->width) >> LIGHT_FRACTION_BITS;
    int row = probe_position(sprite->foot[2], room->depth) >> LIGHT_FRACTION_BITS;
    const light_texel_t *probe = &room->light[room->probe_origin + row * LIGHTMAP_WIDTH + column];
    for (int channel = 0; channel < 3; channel++) {
        veil->light[channel] = probe->channels[channel][0] * 3 / 2; // 85 there is 128 here.
    }
}

static int first_pixel_from(float position, int count)
{
    return position <= 0 ? 0 : position >= (float)count ? count : (int)ceilf(position);
}

static void insert_by_depth(frame_t *frame, const veil_t *veil)
{
    int place = frame->veil_count++;
    for (; place > 0 && frame->veils[place - 1].nearness > veil->nearness; place--) {
        frame->veils[place] = frame->veils[place - 1];
    }
    frame->veils[place] = *veil;
}

static void add_veil(frame_t *frame, const sprite_t *sprite, texture_t texture)
{
    const camera_t *camera = &frame->view.camera;
    float east = sprite->foot[0] - camera->x;
    float north = sprite->foot[2] - camera->z;
    float ahead = east * frame->sin_yaw + north * frame->cos_yaw;
    float scale = camera->focal_length / ahead;
    float tall = sprite->height * scale;
    if (ahead < NEAREST_VEIL || tall < 2) {
        return;
    }
    veil_t veil = {.nearness = 1 / ahead};
    choose_level(&veil, frame->view.materials->texels, texture, tall);
    light_veil(&veil, frame->view.room, sprite);
    float texels_per_pixel = (float)veil.height / tall;
    float wide = (float)veil.width / texels_per_pixel;
    float left =
        (east * frame->cos_yaw - north * frame->sin_yaw) * scale - wide / 2 - column_centre(0);
    float top = (camera->y - sprite->foot[1]) * scale - tall + frame->level_horizon - 0.5F;
    veil.area.x = first_pixel_from(left, SCREEN_WIDTH);
    veil.area.y = first_pixel_from(top, SCREEN_HEIGHT);
    veil.area.width = first_pixel_from(left + wide, SCREEN_WIDTH) - veil.area.x;
    veil.area.height = first_pixel_from(top + tall, SCREEN_HEIGHT) - veil.area.y;
    if (veil.area.width > 0 && veil.area.height > 0) {
        veil.texels_per_pixel = (int32_t)(texels_per_pixel * FIXED_ONE);
        veil.first_u = (int32_t)(((float)veil.area.x - left) * texels_per_pixel * FIXED_ONE);
        veil.first_v = (int32_t)(((float)veil.area.y - top) * texels_per_pixel * FIXED_ONE);
        insert_by_depth(frame, &veil);
    }
}

void sprites_place(frame_t *frame)
{
    const view_t *view = &frame->view;
    int cut_outs = 0;
    frame->veil_count = 0;
    for (int index = 0; index < view->room->sprite_count; index++) {
        const sprite_t *sprite = &view->room->sprites[index];
        texture_t texture = material_texture(&view->materials->materials[sprite->material],
                                             view->language, view->time_ms + sprite->phase_ms);
        if (!(texture.flags & TEXTURE_TRANSLUCENT)) {
            add_cut_out(frame, sprite, texture, cut_outs++);
        } else if (frame->levelness > 0) {
            add_veil(frame, sprite, texture);
        }
    }
    frame->sprite_packet_count = (cut_outs + PACKET_QUADS - 1) / PACKET_QUADS;
    for (int index = 0; index < frame->sprite_packet_count; index++) {
        packet_find_planes(&frame->sprite_packets[index]);
    }
}

static uint32_t lit_texel(const veil_t *veil, uint32_t texel)
{
    uint32_t colour = 0;
    for (int channel = 0; channel < 3; channel++) {
        int value = (int)(texel >> 8 * channel & UINT8_MAX) * veil->light[channel] >> 8;
        colour |= (uint32_t)min_int(value, UINT8_MAX) << 8 * channel;
    }
    return colour;
}

static void blend_row(frame_t *frame, const band_t *band, const veil_t *veil, int y)
{
    int v = (veil->first_v + (y - veil->area.y) * veil->texels_per_pixel) / FIXED_ONE;
    const int32_t *texels = veil->texels + (ptrdiff_t)min_int(v, veil->height - 1) * veil->width;
    const float *nearness = &band->nearness[(ptrdiff_t)(y % BAND_ROWS) * TILE_COLUMNS];
    uint32_t opacity = (uint32_t)(frame->levelness * OPAQUE_ALPHA);
    int32_t u = veil->first_u;
    for (int x = veil->area.x; x < veil->area.x + veil->area.width; x++) {
        uint32_t texel = (uint32_t)texels[min_int(u >> 16, veil->width - 1)];
        u += veil->texels_per_pixel;
        if (texel >> 24 && nearness[(x >> 2) * TILE_PIXELS + (x & 3)] < veil->nearness) {
            int32_t *pixel = &frame->lit[y >> 2][x >> 2][(y & 3) * TILE_COLUMNS + (x & 3)];
            uint32_t blended = blend_pixel((uint32_t)*pixel, lit_texel(veil, texel),
                                           blend_scale(texel >> 24, opacity));
            *pixel = (int32_t)(blended & ~ALPHA_MASK) | (*pixel & TEXTURE_MIRROR);
        }
    }
}

void sprites_blend_veils(frame_t *frame, const band_t *band, int number)
{
    for (int index = 0; index < frame->veil_count; index++) {
        const veil_t *veil = &frame->veils[index];
        int end = min_int(veil->area.y + veil->area.height, (number + 1) * BAND_ROWS);
        for (int y = max_int(veil->area.y, number * BAND_ROWS); y < end; y++) {
            blend_row(frame, band, veil, y);
        }
    }
}
