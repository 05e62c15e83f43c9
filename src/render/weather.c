// Loads the maps of clouds and water, and mixes the sky's colours.
#include "render/weather.h"

#include "render/frame.h"

// Square roots of blue, green and red light, in 255ths of white.
static const uint8_t SKY_RAMP[][3] = {{26, 12, 8},   {52, 28, 18},   {88, 50, 32},
                                      {118, 76, 54}, {142, 102, 92}, {160, 128, 138}};
static const uint8_t LIGHTNING[3] = {190, 170, 140}; // What it adds to the thinnest cloud.

static bool load_field(asset_store_t *store, const char *path, int32_t *field)
{
    arena_t scratch = {NULL};
    const animation_t *picture = asset_animation_into(store, path, &scratch);
    bool fits = picture->width == FIELD_SIDE && picture->height == FIELD_SIDE;
    for (int at = 0; fits && at < FIELD_SIDE * FIELD_SIDE; at++) {
        uint32_t corners = 0;
        for (int corner = 0; corner < 4; corner++) {
            int x = (at + corner % 2) % FIELD_SIDE;
            int y = (at / FIELD_SIDE + corner / 2) % FIELD_SIDE;
            corners |= (picture->pixels[y * FIELD_SIDE + x] & UINT8_MAX) << 8 * corner;
        }
        field[at] = (int32_t)corners;
    }
    arena_release(&scratch);
    return fits;
}

static int32_t sky_shade(int shade, int lightning)
{
    int along = shade * (COUNT_OF(SKY_RAMP) - 1);
    const uint8_t *darker = SKY_RAMP[along / SKY_SHADES];
    const uint8_t *lighter = SKY_RAMP[along / SKY_SHADES + 1];
    int share = along % SKY_SHADES;
    int32_t colour = 0;
    for (int channel = 0; channel < 3; channel++) {
        int root = darker[channel] * (SKY_SHADES - share) + lighter[channel] * share;
        root += LIGHTNING[channel] * shade * lightning / 100;
        colour |= root * LIT_WHITE / (SKY_SHADES * UINT8_MAX) << 8 * channel;
    }
    return colour;
}

void weather_set_lightning(weather_t *weather, int percent)
{
    for (int shade = 0; shade < SKY_SHADES; shade++) {
        weather->sky_shades[shade] = sky_shade(shade, percent);
    }
}

weather_t *weather_load(asset_store_t *store, arena_t *arena)
{
    weather_t *weather = ARENA_NEW(arena, weather_t, 1);
    weather_set_lightning(weather, 0);
    weather->ripples = asset_animation_into(store, "street/ripples.anm", arena);
    bool is_whole = weather->ripples->width == RIPPLE_SIDE &&
                    weather->ripples->height == RIPPLE_SIDE &&
                    load_field(store, "street/clouds.anm", weather->clouds) &&
                    load_field(store, "street/puddles.anm", weather->puddles);
    return is_whole ? weather : NULL;
}
