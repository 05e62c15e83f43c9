// Turns ANM1 packs into palette-indexed spans, and frames back into pixels.
#include "assets/figure.h"

#include "base/hash.h"

#include <string.h>

enum { LONGEST_SPAN = UINT8_MAX, PALETTE_SLOTS = 4 * FIGURE_COLOURS };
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
        builder->colours[slot] = builder->palette[builder->count - 1] = colour;
        builder->indices[slot] = (uint8_t)(builder->count - 1);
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

static int run_length(const uint32_t *pixels, int count, uint32_t solid_bit)
{
    int length = 0;
    while (length < min_int(count, LONGEST_SPAN) && (pixels[length] & SOLID_BIT) == solid_bit) {
        length++;
    }
    return length;
}

static uint8_t *encode_row(const uint32_t *pixels, int width, palette_builder_t *builder,
                           uint8_t *next)
{
    for (int x = 0; x < width;) {
        int gap = run_length(pixels + x, width - x, 0);
        x += gap;
        int length = run_length(pixels + x, width - x, SOLID_BIT);
        *next++ = (uint8_t)gap;
        *next++ = (uint8_t)length;
        for (; length > 0; length--) {
            *next++ = index_of(builder, pixels[x++]);
        }
    }
    return next;
}

// Encodes into the buffer and returns the number of bytes.
static size_t encode_frame(image_t image, rect_t bounds, palette_builder_t *builder,
                           uint8_t *buffer)
{
    uint8_t *next = buffer;
    for (int y = bounds.y; y < bounds.y + bounds.height; y++) {
        next = encode_row(image.pixels + (size_t)y * (size_t)image.width + bounds.x, bounds.width,
                          builder, next);
    }
    return (size_t)(next - buffer);
}

figure_pack_t *figure_pack_create(const animation_t *animation, arena_t *arena, problem_t *problem)
{
    enum { MOST_BYTES_PER_PIXEL = 3 };
    if (max_int(animation->width, animation->height) > FIGURE_LARGEST_SIDE) {
        problem_set(problem, "a figure may be at most %d pixels a side", FIGURE_LARGEST_SIDE);
        return NULL;
    }
    figure_frame_t *frames = ARENA_NEW(arena, figure_frame_t, animation->frame_count);
    figure_pack_t *pack = ARENA_NEW(arena, figure_pack_t, 1);
    *pack = (figure_pack_t){animation->width, animation->height, animation->frame_count,
                            frames,           HASH_START,        {0}};
    palette_builder_t builder = {.palette = pack->palette};
    arena_t scratch = {NULL};
    uint8_t *buffer =
        ARENA_NEW(&scratch, uint8_t, pack->width * pack->height * MOST_BYTES_PER_PIXEL);
    for (int index = 0; index < pack->frame_count; index++) {
        image_t image = animation_frame(animation, index);
        rect_t bounds = solid_bounds(image);
        size_t size = encode_frame(image, bounds, &builder, buffer);
        frames[index] = (figure_frame_t){bounds, memcpy(arena_allocate(arena, size), buffer, size)};
        pack->identity =
            hash_bytes(hash_bytes(pack->identity, &bounds, sizeof bounds), buffer, size);
    }
    arena_release(&scratch);
    pack->identity = hash_bytes(pack->identity, pack->palette, sizeof pack->palette);
    if (builder.count > FIGURE_COLOURS) {
        problem_set(problem, "a figure may have at most %d colours", FIGURE_COLOURS);
        return NULL;
    }
    return pack;
}

// The pixels are dropped with the arena that they were unpacked into; the spans go to `context`.
static void *parse_pack(bytes_t contents, arena_t *scratch, const void *context, problem_t *problem)
{
    (void)scratch;
    arena_t *const *keep = context;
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
    static const figure_frame_t NOTHING = {{0}, NULL};
    static const figure_pack_t EMPTY = {
        .width = 1, .height = 1, .frame_count = 1, .frames = &NOTHING};
    arena_t scratch = {NULL};
    const figure_pack_t *pack = asset_load_into(store, path, &FORMAT, &arena, &scratch);
    arena_release(&scratch);
    return pack ? pack : &EMPTY;
}

void figure_unpack(const figure_pack_t *pack, int frame, uint32_t *pixels, int stride)
{
    rect_t bounds = pack->frames[frame].bounds;
    const uint8_t *next = pack->frames[frame].spans;
    for (int y = 0; y < bounds.height; y++, pixels += stride) {
        for (int x = 0; x < bounds.width;) {
            x += *next++;
            for (int length = *next++; length > 0; length--) {
                pixels[x++] = pack->palette[*next++];
            }
        }
    }
}
