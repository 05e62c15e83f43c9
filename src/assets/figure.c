// Loads packs, turning the pixels of ANM1 into palette indices, and paints indices back.
#include "assets/figure.h"

#include "assets/figure_file.h"
#include "base/hash.h"

#include <string.h>

enum { PALETTE_SLOTS = 4 * FIGURE_INDICES };
#define SOLID_BIT 0x80000000U
#define FULL_ALPHA 0xff000000U

// Finds a colour's index by open addressing.
typedef struct {
    uint32_t colours[PALETTE_SLOTS]; // 0 is a free slot, since stored colours are opaque.
    uint8_t indices[PALETTE_SLOTS];
    uint32_t *palette;
    int count; // Goes past FIGURE_COLOURS when there are too many.
} palette_builder_t;

static uint8_t index_of(palette_builder_t *builder, uint32_t pixel)
{
    uint32_t colour = pixel | FULL_ALPHA;
    uint32_t slot = (colour * 2654435761U >> 16) % PALETTE_SLOTS;
    while (builder->colours[slot] != colour && builder->colours[slot] != 0) {
        slot = (slot + 1) % PALETTE_SLOTS;
    }
    if (builder->colours[slot] == 0 && builder->count++ < FIGURE_COLOURS) {
        builder->colours[slot] = builder->palette[builder->count] = colour;
        builder->indices[slot] = (uint8_t)builder->count;
    }
    return builder->indices[slot];
}

static rect_t solid_bounds(image_t image)
{
    uint32_t columns[FIGURE_LARGEST_SIDE] = {0};
    int top = image.height;
    int bottom = 0;
    for (int y = 0; y < image.height; y++) {
        const uint32_t *row = image.pixels + (size_t)y * (size_t)image.width;
        uint32_t any = 0;
        for (int x = 0; x < image.width; x++) {
            any |= row[x];
            columns[x] |= row[x];
        }
        if (any & SOLID_BIT) {
            top = min_int(top, y);
            bottom = y + 1;
        }
    }
    if (bottom == 0) {
        return (rect_t){0};
    }
    int left = 0;
    int right = image.width;
    while (!(columns[left] & SOLID_BIT)) {
        left++;
    }
    while (!(columns[right - 1] & SOLID_BIT)) {
        right--;
    }
    return (rect_t){left, top, right - left, bottom - top};
}

static figure_frame_t index_frame(image_t image, palette_builder_t *builder, arena_t *arena)
{
    rect_t bounds = solid_bounds(image);
    uint8_t *indices = ARENA_NEW(arena, uint8_t, bounds.width * bounds.height);
    for (int y = 0; y < bounds.height; y++) {
        const uint32_t *row = &image.pixels[(bounds.y + y) * image.width + bounds.x];
        for (int x = 0; x < bounds.width; x++) {
            indices[y * bounds.width + x] = row[x] & SOLID_BIT ? index_of(builder, row[x]) : 0;
        }
    }
    return (figure_frame_t){.bounds = bounds, .model = -1, .indices = indices};
}

figure_pack_t *figure_pack_create(const animation_t *animation, arena_t *arena, problem_t *problem)
{
    if (max_int(animation->width, animation->height) > FIGURE_LARGEST_SIDE) {
        problem_set(problem, "a figure may be at most %d pixels a side", FIGURE_LARGEST_SIDE);
        return NULL;
    }
    figure_frame_t *frames = ARENA_NEW(arena, figure_frame_t, animation->frame_count);
    figure_pack_t *pack = ARENA_NEW(arena, figure_pack_t, 1);
    *pack = (figure_pack_t){.width = animation->width,
                            .height = animation->height,
                            .frame_count = animation->frame_count,
                            .frames = frames,
                            .identity = HASH_START};
    palette_builder_t builder = {.palette = pack->palette};
    for (int index = 0; index < pack->frame_count; index++) {
        frames[index] = index_frame(animation_frame(animation, index), &builder, arena);
        rect_t bounds = frames[index].bounds;
        pack->identity =
            hash_bytes(hash_bytes(pack->identity, &bounds, sizeof bounds), frames[index].indices,
                       (size_t)bounds.width * (size_t)bounds.height);
    }
    pack->colour_count = builder.count;
    pack->identity = hash_bytes(pack->identity, pack->palette, sizeof pack->palette);
    if (builder.count > FIGURE_COLOURS) {
        problem_set(problem, "a figure may have at most %d colours", FIGURE_COLOURS);
        return NULL;
    }
    return pack;
}

// The file is dropped with the arena that it was read into; the pack goes to `context`.
static void *parse_pack(bytes_t contents, arena_t *scratch, const void *context, problem_t *problem)
{
    (void)scratch;
    arena_t *const *keep = context;
    if (figure_file_is(contents)) {
        contents.data = memcpy(arena_allocate(*keep, contents.size), contents.data, contents.size);
        return figure_file_parse(contents, *keep, problem);
    }
    animation_t animation;
    return animation_parse(contents, &animation, problem)
               ? figure_pack_create(&animation, *keep, problem)
               : NULL;
}

// Anchors and frame numbers were written for the built-in pack.
static bool has_same_shape(void *loose, const void *built_in, problem_t *problem)
{
    const figure_pack_t *changed = loose;
    const figure_pack_t *original = built_in;
    return (changed->width == original->width && changed->height == original->height &&
            changed->frame_count == original->frame_count) ||
           problem_set(problem, "must have %d frames of %d by %d pixels", original->frame_count,
                       original->width, original->height);
}

const figure_pack_t *figure_pack_load(asset_store_t *store, const char *path, arena_t *arena)
{
    static const asset_format_t FORMAT = {ANM1_SIZE_LIMIT, parse_pack, has_same_shape};
    static const figure_frame_t NOTHING = {.model = -1};
    static const figure_pack_t EMPTY = {
        .width = 1, .height = 1, .frame_count = 1, .frames = &NOTHING};
    // People are over a third of the program, so the built-in ones' pictures stay where they lie.
    bytes_t built_in = asset_in_place(store, path);
    const figure_pack_t *pack = built_in.data ? figure_file_parse_built_in(built_in, arena) : NULL;
    if (pack) {
        return pack;
    }
    arena_t scratch = {NULL};
    pack = asset_load_into(store, path, &FORMAT, &arena, &scratch);
    arena_release(&scratch);
    return pack ? pack : &EMPTY;
}

void figure_paint(figure_plane_t plane, const uint32_t *palette, uint32_t *pixels, int stride)
{
    for (int y = 0; y < plane.bounds.height; y++, pixels += stride) {
        const uint8_t *row = &plane.indices[y * plane.stride];
        for (int x = 0; x < plane.bounds.width; x++) {
            pixels[x] = palette[row[x]];
        }
    }
}
