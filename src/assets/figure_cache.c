// Textures are appended until half the space is used, and then all dropped at once. The other half
// is what a single picture can count on, so nothing drawn depends on what was drawn before.
#include "assets/figure_cache.h"

#include "assets/figure_shelf.h"
#include "assets/upscale.h"
#include "base/hash.h"
#include "platform/platform.h"

#include <string.h>

enum { SLOTS = 4096, SHELF_SIZE = 10 << 20 };
enum { LARGEST_DOUBLED = 40000 }; // Pixels. A larger frame would take over a millisecond.

typedef struct {
    uint64_t key;
    figure_texture_t value;
} slot_t;

struct figure_cache {
    texel_pool_t pool;
    figure_shelf_t *shelf;
    int32_t first_texel;
    int asked_texels;    // For this picture, whether they were here already or not.
    slot_t slots[SLOTS]; // A newer frame simply takes an older one's slot.
};

figure_cache_t *figure_cache_create(texel_pool_t pool, arena_t *arena)
{
    figure_cache_t *cache = ARENA_NEW(arena, figure_cache_t, 1);
    cache->pool = pool;
    cache->shelf = figure_shelf_create(SHELF_SIZE, arena);
    cache->first_texel = pool.used;
    return cache;
}

static void drop_textures(figure_cache_t *cache)
{
    cache->pool.used = cache->first_texel;
    memset(cache->slots, 0, sizeof cache->slots);
}

void figure_cache_begin(figure_cache_t *cache)
{
    cache->asked_texels = 0;
    if (cache->pool.used - cache->first_texel > FIGURE_CACHE_TEXELS / 2) {
        drop_textures(cache);
    }
}

void figure_cache_discard(figure_cache_t *cache)
{
    drop_textures(cache);
    platform_discard_memory(&cache->pool.texels[cache->first_texel],
                            sizeof(int32_t) * FIGURE_CACHE_TEXELS);
}

void figure_cache_prepare(figure_cache_t *cache, const figure_pack_t *pack, int frame)
{
    figure_shelf_get(cache->shelf, pack, frame);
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

// Figures are painted as they should look, and the tone curve's shoulder would flatten their faces.
// This cubic undoes most of it. Texels are square roots of light, and 255 is above white.
static uint32_t to_roots(uint32_t colour)
{
    enum { WHITE_SQUARED = UINT8_MAX * UINT8_MAX, BEND_PERCENT = 42 };
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t value = colour >> shift & UINT8_MAX;
        colour -= value * (WHITE_SQUARED - value * value) / WHITE_SQUARED * BEND_PERCENT / 100
                  << shift;
    }
    return colour;
}

static image_t paint(figure_cache_t *cache, figure_request_t request, rect_t bounds,
                     uint32_t *pixels)
{
    uint32_t roots[FIGURE_INDICES] = {0};
    const uint32_t *palette = request.pack->dyes ? request.pack->dyes : request.pack->palette;
    for (int index = 1; index <= request.pack->colour_count; index++) {
        roots[index] = to_roots(palette[index]);
    }
    figure_plane_t plane = figure_shelf_get(cache->shelf, request.pack, request.frame);
    memset(pixels, 0, sizeof *pixels * (size_t)bounds.width * (size_t)bounds.height);
    int corner = (plane.bounds.y - bounds.y) * bounds.width + plane.bounds.x - bounds.x;
    figure_paint(plane, roots, &pixels[corner], bounds.width);
    return (image_t){bounds.width, bounds.height, pixels};
}

static void dissolve(uint32_t *pixels, int width, int height, int dissolved)
{
    static const uint8_t ORDER[4][4] = {{0, 4, 1, 5}, {6, 2, 7, 3}, {1, 5, 0, 4}, {7, 3, 6, 2}};
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            pixels[y * width + x] *= ORDER[y / 2 % 4][x / 2 % 4] >= dissolved;
        }
    }
}

static void mirror(uint32_t *pixels, int width, int height)
{
    for (uint32_t *row = pixels; row < pixels + (ptrdiff_t)width * height; row += width) {
        for (int left = 0, right = width - 1; left < right; left++, right--) {
            uint32_t kept = row[left];
            row[left] = row[right];
            row[right] = kept;
        }
    }
}

static texture_t make_texture(figure_cache_t *cache, figure_request_t request, rect_t bounds)
{
    uint32_t *pixels = (uint32_t *)cache->pool.texels + cache->pool.used;
    ptrdiff_t past_doubled = (ptrdiff_t)bounds.width * bounds.height * 4;
    image_t image =
        request.level == FIGURE_DOUBLED
            ? upscale_twice(paint(cache, request, bounds, pixels + past_doubled), pixels)
            : paint(cache, request, bounds, pixels);
    for (int level = request.level; level > 0; level--) {
        image = texture_halve(image, pixels);
    }
    if (request.is_mirrored) {
        mirror(pixels, image.width, image.height);
    }
    if (request.dissolved > 0) {
        dissolve(pixels, image.width, image.height, request.dissolved);
    }
    return texel_pool_claim_cut_out(&cache->pool, image.width, image.height);
}

bool figure_cache_get(figure_cache_t *cache, figure_request_t request, figure_texture_t *found)
{
    rect_t solid = request.pack->frames[request.frame].bounds;
    rect_t bounds = snapped(solid, max_int(request.level, 0));
    int full_size = bounds.width * bounds.height;
    if (full_size > LARGEST_DOUBLED ||
        max_int(bounds.width, bounds.height) * 2 > TEXTURE_LARGEST_SIDE) {
        request.level = max_int(request.level, 0);
    }
    int size = request.level == FIGURE_DOUBLED ? full_size * 4 : full_size >> 2 * request.level;
    // On its way to that size it is also painted at its own.
    if (solid.width == 0 || cache->asked_texels + size + full_size > FIGURE_CACHE_TEXELS / 2) {
        return false;
    }
    cache->asked_texels += size;
    uint64_t key = hash_integer(
        hash_integer(request.pack->identity + request.pack->dye_identity, request.frame),
        2 * (request.level * FIGURE_DISSOLVED + request.dissolved) + request.is_mirrored);
    slot_t *slot = &cache->slots[(key >> 32) % SLOTS];
    if (slot->key != key) {
        *slot = (slot_t){key, {make_texture(cache, request, bounds), bounds}};
    }
    *found = slot->value;
    return true;
}
