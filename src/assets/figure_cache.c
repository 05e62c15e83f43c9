// Textures are appended until half the space is used, and then all dropped at once. The other half
// is what a single picture can count on, so nothing drawn depends on what was drawn before.
#include "assets/figure_cache.h"

#include "assets/upscale.h"
#include "base/hash.h"

#include <string.h>

enum { SLOTS = 4096 };
enum { LARGEST_DOUBLED = 40000 }; // Pixels. A larger frame would take over a millisecond.

typedef struct {
    uint64_t key;
    figure_texture_t value;
} slot_t;

struct figure_cache {
    texel_pool_t pool;
    int32_t first_texel;
    int asked_texels;    // For this picture, whether they were here already or not.
    slot_t slots[SLOTS]; // A newer frame simply takes an older one's slot.
};

figure_cache_t *figure_cache_create(texel_pool_t pool, arena_t *arena)
{
    figure_cache_t *cache = ARENA_NEW(arena, figure_cache_t, 1);
    cache->pool = pool;
    cache->first_texel = pool.used;
    return cache;
}

void figure_cache_begin(figure_cache_t *cache)
{
    cache->asked_texels = 0;
    if (cache->pool.used - cache->first_texel > FIGURE_CACHE_TEXELS / 2) {
        cache->pool.used = cache->first_texel;
        memset(cache->slots, 0, sizeof cache->slots);
    }
}

// Grows the bounds to whole texels of the level, so that all frames of a pack share one grid, and
// by one clear texel all round for the filter.
static rect_t snapped(rect_t bounds, int level)
{
    int step = 1 << level;
    int left = (bounds.x / step - 1) * step;
    int top = (bounds.y / step - 1) * step;
    int right = ((bounds.x + bounds.width - 1) / step + 2) * step;
    int bottom = ((bounds.y + bounds.height - 1) / step + 2) * step;
    return (rect_t){left, top, right - left, bottom - top};
}

// Figures are sRGB and texels are square roots of light: a power of 1.1, here within 1%.
static uint32_t to_roots(uint32_t colour)
{
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t value = colour >> shift & UINT8_MAX;
        colour -= value * (UINT8_MAX - value) / 1750 << shift;
    }
    return colour;
}

static image_t unpack(const figure_pack_t *pack, int frame, rect_t bounds, uint32_t *pixels)
{
    figure_pack_t converted = *pack;
    for (int index = 0; index < FIGURE_COLOURS; index++) {
        converted.palette[index] = to_roots(pack->palette[index]);
    }
    rect_t solid = pack->frames[frame].bounds;
    memset(pixels, 0, sizeof *pixels * (size_t)bounds.width * (size_t)bounds.height);
    figure_unpack(&converted, frame,
                  &pixels[(solid.y - bounds.y) * bounds.width + solid.x - bounds.x], bounds.width);
    return (image_t){bounds.width, bounds.height, pixels};
}

static texture_t make_texture(figure_cache_t *cache, const figure_pack_t *pack, int frame,
                              rect_t bounds, int level)
{
    uint32_t *pixels = (uint32_t *)cache->pool.texels + cache->pool.used;
    ptrdiff_t past_doubled = (ptrdiff_t)bounds.width * bounds.height * 4;
    image_t image = level == FIGURE_DOUBLED
                        ? upscale_twice(unpack(pack, frame, bounds, pixels + past_doubled), pixels)
                        : unpack(pack, frame, bounds, pixels);
    for (; level > 0; level--) {
        image = texture_halve(image, pixels);
    }
    return texel_pool_claim_cut_out(&cache->pool, image.width, image.height);
}

bool figure_cache_get(figure_cache_t *cache, const figure_pack_t *pack, int frame, int level,
                      figure_texture_t *found)
{
    rect_t bounds = snapped(pack->frames[frame].bounds, max_int(level, 0));
    int full_size = bounds.width * bounds.height;
    level = full_size > LARGEST_DOUBLED ||
                    max_int(bounds.width, bounds.height) * 2 > TEXTURE_LARGEST_SIDE
                ? max_int(level, 0)
                : level;
    int size = level == FIGURE_DOUBLED ? full_size * 4 : full_size >> 2 * level;
    // On its way to that size it is also unpacked at its own.
    if (pack->frames[frame].bounds.width == 0 ||
        cache->asked_texels + size + full_size > FIGURE_CACHE_TEXELS / 2) {
        return false;
    }
    cache->asked_texels += size;
    uint64_t key = hash_integer(hash_integer(pack->identity, frame), level);
    slot_t *slot = &cache->slots[(key >> 32) % SLOTS];
    if (slot->key != key) {
        *slot = (slot_t){key, {make_texture(cache, pack, frame, bounds, level), bounds}};
    }
    *found = slot->value;
    return true;
}
