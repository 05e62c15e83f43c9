// Places translucent sprites on the screen and blends them over the shaded bands.
#include "render/veils.h"

#include "render/canvas_blend.h"

#define NEAREST_VEIL 0.3F // Metres. Closer than this, a few texels would cover the screen.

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

static void insert_by_depth(frame_t *frame, const veil_t *veil)
{
    int place = frame->veil_count++;
    for (; place > 0 && frame->veils[place - 1].nearness > veil->nearness; place--) {
        frame->veils[place] = frame->veils[place - 1];
    }
    frame->veils[place] = *veil;
}

void veils_add(frame_t *frame, const sprite_t *sprite, texture_t texture, const float light[3])
{
    sight_t foot = sight_of(frame, sprite->foot);
    float scale = frame->view.camera.focal_length / foot.ahead;
    float tall = sprite->height * scale;
    if (foot.ahead < NEAREST_VEIL || tall < 2 || frame->levelness == 0) {
        return;
    }
    veil_t veil = {.nearness = 1 / foot.ahead};
    choose_level(&veil, frame->view.materials->texels, texture, tall);
    for (int channel = 0; channel < 3; channel++) {
        veil.light[channel] = (int)(light[channel] * LIT_WHITE);
    }
    float texels_per_pixel = (float)veil.height / tall;
    float wide = (float)veil.width / texels_per_pixel;
    float left = foot.right * scale - wide / 2 - column_centre(0);
    float top = frame->level_horizon - foot.above * scale - tall - 0.5F;
    veil.area = pixels_within(left, top, left + wide, top + tall);
    if (veil.area.width > 0 && veil.area.height > 0) {
        veil.texels_per_pixel = (int32_t)(texels_per_pixel * FIXED_ONE);
        veil.first_u = (int32_t)(((float)veil.area.x - left) * texels_per_pixel * FIXED_ONE);
        veil.first_v = (int32_t)(((float)veil.area.y - top) * texels_per_pixel * FIXED_ONE);
        insert_by_depth(frame, &veil);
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

void veils_blend(frame_t *frame, const band_t *band, int number)
{
    for (int index = 0; index < frame->veil_count; index++) {
        const veil_t *veil = &frame->veils[index];
        int end = min_int(veil->area.y + veil->area.height, (number + 1) * BAND_ROWS);
        for (int y = max_int(veil->area.y, number * BAND_ROWS); y < end; y++) {
            blend_row(frame, band, veil, y);
        }
    }
}
