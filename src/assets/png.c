// A PNG whose rows are stored DEFLATE blocks, one each.
#include "assets/png.h"

#include "base/crc32.h"

#include <string.h>

enum { FIXED_PARTS_SIZE = 128, BLOCK_HEADER_SIZE = 5, ADLER_MODULUS = 65521 };

static uint8_t *put_bytes(uint8_t *next, const void *bytes, size_t size)
{
    memcpy(next, bytes, size);
    return next + size;
}

static uint8_t *put_be32(uint8_t *next, uint32_t value)
{
    for (int shift = 24; shift >= 0; shift -= 8) {
        *next++ = (uint8_t)(value >> shift);
    }
    return next;
}

// Leaves room for the length, which end_chunk fills in.
static uint8_t *begin_chunk(uint8_t *chunk, const char *type)
{
    return put_bytes(chunk + 4, type, 4);
}

static uint8_t *end_chunk(uint8_t *chunk, uint8_t *next)
{
    bytes_t typed_data = {chunk + 4, (size_t)(next - chunk) - 4};
    put_be32(chunk, (uint32_t)typed_data.size - 4);
    return put_be32(next, crc32_of(typed_data));
}

static uint32_t adler_add(uint32_t adler, const uint8_t *bytes, size_t size)
{
    uint64_t low = adler & 0xffff;
    uint64_t high = adler >> 16;
    for (size_t index = 0; index < size; index++) {
        low += bytes[index];
        high += low;
    }
    return (uint32_t)(high % ADLER_MODULUS << 16 | low % ADLER_MODULUS);
}

static uint8_t *put_rows(uint8_t *next, const image_t *image, size_t row_size)
{
    static const uint8_t ZLIB_HEADER[] = {0x78, 0x01};
    next = put_bytes(next, ZLIB_HEADER, sizeof ZLIB_HEADER);
    const uint32_t *pixel = image->pixels;
    uint32_t adler = 1;
    for (int y = 0; y < image->height; y++) {
        uint8_t block[BLOCK_HEADER_SIZE] = {y == image->height - 1, (uint8_t)row_size,
                                            (uint8_t)(row_size >> 8), (uint8_t)~row_size,
                                            (uint8_t)(~row_size >> 8)};
        next = put_bytes(next, block, sizeof block);
        *next++ = 0; // No filter.
        for (int x = 0; x < image->width; x++, pixel++) {
            *next++ = (uint8_t)(*pixel >> 16);
            *next++ = (uint8_t)(*pixel >> 8);
            *next++ = (uint8_t)*pixel;
        }
        adler = adler_add(adler, next - row_size, row_size);
    }
    return put_be32(next, adler);
}

bytes_t png_encode(const image_t *image, arena_t *arena)
{
    static const uint8_t SIGNATURE[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    static const uint8_t EIGHT_BIT_RGB[] = {8, 2, 0, 0, 0};
    size_t row_size = 1 + 3 * (size_t)image->width;
    uint8_t *start =
        arena_allocate(arena, FIXED_PARTS_SIZE + (BLOCK_HEADER_SIZE + row_size) * image->height);

    uint8_t *chunk = put_bytes(start, SIGNATURE, sizeof SIGNATURE);
    uint8_t *next = put_be32(begin_chunk(chunk, "IHDR"), image->width);
    next = put_be32(next, image->height);
    chunk = end_chunk(chunk, put_bytes(next, EIGHT_BIT_RGB, sizeof EIGHT_BIT_RGB));
    chunk = end_chunk(chunk, put_rows(begin_chunk(chunk, "IDAT"), image, row_size));
    next = end_chunk(chunk, begin_chunk(chunk, "IEND"));
    return (bytes_t){start, (size_t)(next - start)};
}
