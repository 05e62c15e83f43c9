// FIG1 packs: what damage does to them, and the shelf that their pictures are unpacked onto.
#include "assets/figure_file.h"
#include "assets/figure_shelf.h"
#include "base/crc32.h"
#include "base/hash.h"
#include "base/random.h"
#include "check.h"
#include "platform/platform.h"

enum { HEADER_SIZE = 20, RECORD_SIZE = 16, CHECKSUM_SIZE = 4, MOST_FRAMES = 128 };

static const char SMALL_PACK[] = "people/kaban/portrait.anm.fig";

static uint64_t hash_of(figure_plane_t plane, const figure_pack_t *pack)
{
    uint64_t hash = HASH_START;
    uint8_t highest = 0;
    for (int y = 0; y < plane.bounds.height; y++) {
        const uint8_t *row = &plane.indices[y * plane.stride];
        hash = hash_bytes(hash, row, (size_t)plane.bounds.width);
        for (int x = 0; x < plane.bounds.width; x++) {
            highest = row[x] > highest ? row[x] : highest;
        }
    }
    CHECK(highest <= pack->colour_count);
    return hash;
}

// The small pack with one byte changed, and a checksum that vouches for the change.
static bytes_t forged(size_t place, uint8_t value, arena_t *arena)
{
    bytes_t original = platform_embedded_file(SMALL_PACK);
    uint8_t *copy = memcpy(arena_allocate(arena, original.size), original.data, original.size);
    copy[place] = value;
    uint32_t checksum = crc32_of((bytes_t){copy, original.size - CHECKSUM_SIZE});
    memcpy(&copy[original.size - CHECKSUM_SIZE], &checksum, CHECKSUM_SIZE);
    return (bytes_t){copy, original.size};
}

static void test_a_damaged_pack_is_refused_with_the_cause(void)
{
    arena_t arena = {NULL};
    problem_t problem;
    bytes_t original = platform_embedded_file(SMALL_PACK);
    const figure_pack_t *pack = figure_file_parse(original, &arena, &problem);
    size_t records = HEADER_SIZE + sizeof(uint32_t) * (size_t)pack->colour_count;
    size_t followers = records + RECORD_SIZE * (size_t)pack->frame_count;
    const struct {
        bytes_t contents;
        const char *cause;
    } damages[] = {
        {{original.data, 4}, "checksum"},
        {{original.data, original.size - 1}, "checksum"},
        {forged(7, 1, &arena), "pixels a side"},
        {forged(16, 0, &arena), "255 colours"},
        {forged(records + 1, 9, &arena), "frame 0 lies outside"},
        {forged(records + 8, 0, &arena), "frame 0 is packed against"},
        {forged(records + RECORD_SIZE + 8, 1, &arena), "frame 1 is packed against"},
        {forged(records + 15, 1, &arena), "shorter than"},
        {forged(followers, UINT8_MAX, &arena), "its palette lacks"},
    };
    for (int index = 0; index < COUNT_OF(damages); index++) {
        CHECK(!figure_file_parse(damages[index].contents, &arena, &problem));
        CHECK_CONTAINS(problem.text, damages[index].cause);
    }
    arena_release(&arena);
}

static void test_a_scrambled_pack_is_refused_or_stays_within_its_palette(void)
{
    enum { TRIALS = 30, TABLES_SIZE = 600 };
    arena_t arena = {NULL};
    figure_shelf_t *shelf = figure_shelf_create(FIGURE_SMALLEST_SHELF, &arena);
    random_t random = random_stream(1, "scramble");
    int size = (int)platform_embedded_file(SMALL_PACK).size;
    int accepted = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        size_t place = (size_t)random_below(&random, trial % 2 ? size : TABLES_SIZE);
        bytes_t contents = forged(place, (uint8_t)random_next(&random), &arena);
        problem_t problem;
        const figure_pack_t *pack = figure_file_parse(contents, &arena, &problem);
        for (int frame = 0; pack && frame < pack->frame_count; frame++) {
            hash_of(figure_shelf_get(shelf, pack, frame), pack);
        }
        accepted += pack != NULL;
    }
    CHECK(accepted > 0 && accepted < TRIALS);
    arena_release(&arena);
}

// The pack is several times the size of the shelf.
static void test_a_picture_is_the_same_whatever_was_unpacked_before(void)
{
    arena_t arena = {NULL};
    problem_t problem;
    const figure_pack_t *pack = figure_file_parse(
        platform_embedded_file("people/croupier_anton/standing_table.anm.fig"), &arena, &problem);
    figure_shelf_t *shelf = figure_shelf_create(FIGURE_SMALLEST_SHELF, &arena);
    uint64_t in_order[MOST_FRAMES] = {0};
    for (int frame = 0; frame < pack->frame_count; frame++) {
        in_order[frame] = hash_of(figure_shelf_get(shelf, pack, frame), pack);
    }
    random_t random = random_stream(1, "shelf");
    for (int trial = 0; trial < 150; trial++) {
        int frame = random_below(&random, pack->frame_count);
        CHECK(hash_of(figure_shelf_get(shelf, pack, frame), pack) == in_order[frame]);
    }
    arena_release(&arena);
}

int main(void)
{
    RUN(test_a_damaged_pack_is_refused_with_the_cause);
    RUN(test_a_scrambled_pack_is_refused_or_stays_within_its_palette);
    RUN(test_a_picture_is_the_same_whatever_was_unpacked_before);
    return check_finish();
}
