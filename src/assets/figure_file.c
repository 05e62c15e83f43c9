// Checks a FIG1 file's tables, and finds each picture's data.
#include "assets/figure_file.h"

#include "assets/figure_decoder.h"
#include "assets/reader.h"
#include "base/crc32.h"
#include "base/hash.h"
#include "platform/platform.h"

#include <string.h>

#define FULL_ALPHA 0xff000000U

static const char MAGIC[] = "FIG1";
enum { MAGIC_SIZE = sizeof MAGIC - 1, CHECKSUM_SIZE = 4 };

typedef struct {
    uint32_t width, height, frame_count, colour_count;
} header_t;

typedef struct {
    uint16_t x, y, width, height;
    int32_t model;
    uint32_t size;
} record_t;

bool figure_file_is(bytes_t contents)
{
    return contents.size >= MAGIC_SIZE && memcmp(contents.data, MAGIC, MAGIC_SIZE) == 0;
}

static bool is_from_one_to(uint32_t value, uint32_t most)
{
    return value >= 1 && value <= most;
}

static bool read_header(reader_t *reader, figure_pack_t *pack, problem_t *problem)
{
    const header_t *header = reader_take(reader, sizeof *header, 1);
    if (!header) {
        return reader_close(reader, problem);
    }
    if (!is_from_one_to(header->width, FIGURE_LARGEST_SIDE) ||
        !is_from_one_to(header->height, FIGURE_LARGEST_SIDE) ||
        !is_from_one_to(header->frame_count, ANM1_MOST_FRAMES) ||
        !is_from_one_to(header->colour_count, FIGURE_COLOURS)) {
        return problem_set(problem, "a figure may have %d frames, %d colours and %d pixels a side",
                           ANM1_MOST_FRAMES, FIGURE_COLOURS, FIGURE_LARGEST_SIDE);
    }
    pack->width = (int)header->width;
    pack->height = (int)header->height;
    pack->frame_count = (int)header->frame_count;
    pack->colour_count = (int)header->colour_count;
    const uint32_t *colours = reader_take(reader, sizeof *colours, header->colour_count);
    for (int index = 0; colours && index < pack->colour_count; index++) {
        pack->palette[index + 1] = colours[index] | FULL_ALPHA;
    }
    return true;
}

static bool has_sound_model(const figure_frame_t *frames, int index)
{
    int chain = 0;
    for (int link = index; frames[link].model != -1; link = frames[link].model) {
        if (frames[link].model < 0 || frames[link].model >= link ||
            ++chain > FIGURE_LONGEST_CHAIN) {
            return false;
        }
    }
    return true;
}

static bool read_frames(reader_t *reader, figure_pack_t *pack, arena_t *arena, problem_t *problem)
{
    const record_t *records = reader_take(reader, sizeof *records, (uint32_t)pack->frame_count);
    pack->followers = reader_take(reader, FIGURE_FOLLOWERS, (uint32_t)pack->colour_count + 1);
    pack->odds = reader_take(reader, figure_odds_size(), 1);
    figure_frame_t *frames = ARENA_NEW(arena, figure_frame_t, pack->frame_count);
    for (int index = 0; !reader->ran_out && index < pack->frame_count; index++) {
        record_t record = records[index];
        frames[index] = (figure_frame_t){{record.x, record.y, record.width, record.height},
                                         record.model,
                                         {reader_take(reader, 1, record.size), record.size},
                                         NULL};
        if (record.x + record.width > pack->width || record.y + record.height > pack->height) {
            return problem_set(problem, "frame %d lies outside the picture", index);
        }
        if (!has_sound_model(frames, index)) {
            return problem_set(problem, "frame %d is packed against one that cannot serve", index);
        }
    }
    pack->frames = frames;
    return reader_close(reader, problem);
}

static bool has_known_followers(const figure_pack_t *pack, problem_t *problem)
{
    for (int at = 0; at < (pack->colour_count + 1) * FIGURE_FOLLOWERS; at++) {
        if (pack->followers[at] > pack->colour_count) {
            return problem_set(problem, "it names a colour that its palette lacks");
        }
    }
    return true;
}

figure_pack_t *figure_file_parse(bytes_t contents, arena_t *arena, problem_t *problem)
{
    bytes_t body = {contents.data,
                    contents.size < CHECKSUM_SIZE ? 0 : contents.size - CHECKSUM_SIZE};
    if (body.size == 0 || crc32_of(body) != read_le32(body.data + body.size)) {
        problem_set(problem, "it is damaged or cut short: its checksum does not match");
        return NULL;
    }
    figure_pack_t *pack = ARENA_NEW(arena, figure_pack_t, 1);
    pack->identity = hash_integer(hash_integer(HASH_START, read_le32(body.data + body.size)),
                                  (int64_t)body.size);
    reader_t reader;
    bool is_valid =
        reader_open(&reader, body, MAGIC, problem) && read_header(&reader, pack, problem) &&
        read_frames(&reader, pack, arena, problem) && has_known_followers(pack, problem);
    return is_valid ? pack : NULL;
}

static const uint8_t *kept(const uint8_t *bytes, size_t size, arena_t *arena)
{
    return memcpy(arena_allocate(arena, size), bytes, size);
}

figure_pack_t *figure_file_parse_built_in(bytes_t file, arena_t *arena)
{
    arena_t scratch = {NULL};
    uint8_t *copy = arena_allocate(&scratch, file.size);
    platform_copy_embedded(copy, file);
    bytes_t contents = {copy, file.size};
    problem_t problem;
    figure_pack_t *pack =
        figure_file_is(contents) ? figure_file_parse(contents, arena, &problem) : NULL;
    if (pack) {
        pack->is_in_program = true;
        pack->odds = kept(pack->odds, figure_odds_size(), arena);
        pack->followers =
            kept(pack->followers, (size_t)(pack->colour_count + 1) * FIGURE_FOLLOWERS, arena);
        figure_frame_t *frames = (figure_frame_t *)pack->frames;
        for (int index = 0; index < pack->frame_count; index++) {
            frames[index].data.data = file.data + (frames[index].data.data - copy);
        }
    }
    arena_release(&scratch);
    return pack;
}
