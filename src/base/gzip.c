// The gzip wrapper around DEFLATE.
#include "base/gzip.h"

#include "base/crc32.h"
#include "base/inflate.h"

enum { MAGIC = 0x8b1f, METHOD_DEFLATE = 8, HEADER_SIZE = 10, TRAILER_SIZE = 8 };
enum { HAS_HEADER_CRC = 2, HAS_EXTRA = 4, HAS_NAME = 8, HAS_COMMENT = 16, RESERVED_FLAGS = 0xe0 };

bool gzip_is_packed(bytes_t file)
{
    return file.size >= 2 && read_le16(file.data) == MAGIC;
}

static size_t skip_string(bytes_t file, size_t position)
{
    while (position < file.size && file.data[position]) {
        position++;
    }
    return position + 1;
}

// May lie beyond the end of a damaged file.
static size_t find_data(bytes_t file)
{
    int flags = file.data[3];
    size_t position = HEADER_SIZE;
    if (flags & HAS_EXTRA) {
        position += 2 + (size_t)read_le16(file.data + position);
    }
    if (flags & HAS_NAME) {
        position = skip_string(file, position);
    }
    if (flags & HAS_COMMENT) {
        position = skip_string(file, position);
    }
    return position + (flags & HAS_HEADER_CRC ? 2 : 0);
}

bool gzip_unpack_trusted(bytes_t file, size_t size_limit, arena_t *arena, bytes_t *contents,
                         problem_t *problem)
{
    if (file.size < HEADER_SIZE + TRAILER_SIZE || find_data(file) > file.size - TRAILER_SIZE) {
        return problem_set(problem, "the gzip file is cut short");
    }
    if (!gzip_is_packed(file) || file.data[2] != METHOD_DEFLATE || file.data[3] & RESERVED_FLAGS) {
        return problem_set(problem, "the gzip header is damaged");
    }
    const uint8_t *trailer = file.data + file.size - TRAILER_SIZE;
    uint32_t size = read_le32(trailer + 4);
    if (size > size_limit) {
        return problem_set(problem,
                           "the gzip file is cut short or too large: it states %u bytes, and the "
                           "limit is %u",
                           (unsigned)size, (unsigned)size_limit);
    }
    const uint8_t *data = file.data + find_data(file);
    uint8_t *output = arena_allocate(arena, size);
    if (!inflate_exactly((bytes_t){data, (size_t)(trailer - data)}, output, size, problem)) {
        return false;
    }
    *contents = (bytes_t){output, size};
    return true;
}

bool gzip_unpack(bytes_t file, size_t size_limit, arena_t *arena, bytes_t *contents,
                 problem_t *problem)
{
    return gzip_unpack_trusted(file, size_limit, arena, contents, problem) &&
           (crc32_of(*contents) == read_le32(file.data + file.size - TRAILER_SIZE) ||
            problem_set(problem, "the gzip checksum does not match: the file is damaged"));
}

void gzip_peek(bytes_t file, uint8_t *beginning, size_t size)
{
    if (gzip_is_packed(file) && file.size >= HEADER_SIZE + TRAILER_SIZE &&
        find_data(file) < file.size) {
        problem_t ran_out_of_room;
        inflate_exactly((bytes_t){file.data + find_data(file), file.size - find_data(file)},
                        beginning, size, &ran_out_of_room);
    }
}
