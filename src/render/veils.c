// Places translucent sprites on the screen.
#include "render/veils.h"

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
