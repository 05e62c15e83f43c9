// Pictures are appended to one half. When it is full the other half is emptied and takes over, and
// a picture that is wanted from the older half is copied across, so those in use survive.
#include "assets/figure_shelf.h"

#include "assets/figure_decoder.h"
#include "base/hash.h"
#include "platform/platform.h"

#include <string.h>

enum { SLOTS = 4096, LARGEST_COPIED = 32 << 10 };

typedef struct {
    uint64_t key;
    uint32_t generation;
    uint8_t *memory;
} slot_t;

struct figure_shelf {
    uint8_t *memory;
    size_t half_size, used;
    uint32_t generation; // How often a half has been emptied. Its parity is the half in use.
    slot_t slots[SLOTS]; // A newer picture simply takes an older one's slot.
    uint8_t packed[LARGEST_COPIED]; // The picture being unpacked, if it lies in the program.
};

figure_shelf_t *figure_shelf_create(size_t size, arena_t *arena)
{
    figure_shelf_t *shelf = ARENA_NEW(arena, figure_shelf_t, 1);
    shelf->memory = arena_allocate(arena, size);
    shelf->half_size = size / 2;
    return shelf;
}

static uint8_t *claim(figure_shelf_t *shelf, size_t size)
{
    if (shelf->used + size > shelf->half_size) {
        shelf->generation++;
        shelf->used = 0;
    }
    shelf->used += size;
    return &shelf->memory[shelf->generation % 2 * shelf->half_size + shelf->used - size];
}

static void copy_overlap(figure_plane_t from, figure_plane_t to)
{
    rect_t source = from.bounds;
    rect_t target = to.bounds;
    int left = max_int(source.x, target.x);
    int width = min_int(source.x + source.width, target.x + target.width) - left;
    int bottom = min_int(source.y + source.height, target.y + target.height);
    for (int y = max_int(source.y, target.y); width > 0 && y < bottom; y++) {
        memcpy(&to.indices[(y - target.y) * to.stride + left - target.x],
               &from.indices[(y - source.y) * from.stride + left - source.x], (size_t)width);
    }
}

static uint64_t key_of(const figure_pack_t *pack, int frame)
{
    return hash_integer(pack->identity, frame);
}

static slot_t *slot_of(figure_shelf_t *shelf, uint64_t key)
{
    return &shelf->slots[(key >> 32) % SLOTS];
}

// Leaves it in the half in use, where it outlasts one more claim. NULL if it is not here.
static uint8_t *find(figure_shelf_t *shelf, const figure_pack_t *pack, int frame)
{
    slot_t *slot = slot_of(shelf, key_of(pack, frame));
    if (slot->key != key_of(pack, frame) || shelf->generation - slot->generation > 1) {
        return NULL;
    }
    if (slot->generation != shelf->generation) {
        size_t size = figure_plane_size(pack->frames[frame].bounds);
        // If this empties the picture's own half, nothing has been written over it yet.
        slot->memory = memmove(claim(shelf, size), slot->memory, size);
        slot->generation = shelf->generation;
    }
    return slot->memory;
}

static uint8_t *unpack(figure_shelf_t *shelf, const figure_pack_t *pack, int frame,
                       figure_plane_t model)
{
    const figure_frame_t *picture = &pack->frames[frame];
    size_t size = figure_plane_size(picture->bounds);
    uint8_t *memory = memset(claim(shelf, size), 0, size);
    figure_plane_t plane = figure_plane_over(memory, picture->bounds);
    if (model.indices) {
        copy_overlap(model, plane);
    }
    bytes_t data = picture->data;
    if (pack->is_in_program && data.size <= sizeof shelf->packed) {
        platform_copy_embedded(shelf->packed, data);
        data.data = shelf->packed;
    }
    figure_decode(pack, data, plane);
    *slot_of(shelf, key_of(pack, frame)) = (slot_t){key_of(pack, frame), shelf->generation, memory};
    return memory;
}

figure_plane_t figure_shelf_get(figure_shelf_t *shelf, const figure_pack_t *pack, int frame)
{
    if (!pack->odds) {
        const figure_frame_t *plain = &pack->frames[frame];
        return (figure_plane_t){plain->bounds, plain->indices, plain->bounds.width};
    }
    int missing[FIGURE_LONGEST_CHAIN + 1];
    int count = 0;
    figure_plane_t plane = {{0}, NULL, 0};
    for (; frame >= 0 && !plane.indices; frame = pack->frames[frame].model) {
        uint8_t *memory = find(shelf, pack, frame);
        if (memory) {
            plane = figure_plane_over(memory, pack->frames[frame].bounds);
        } else {
            missing[count++] = frame;
        }
    }
    while (count > 0) {
        frame = missing[--count];
        plane = figure_plane_over(unpack(shelf, pack, frame, plane), pack->frames[frame].bounds);
    }
    return plane;
}
