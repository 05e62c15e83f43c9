// Builds small WAV files in memory, for the loader's and the mixer's tests.
#ifndef TESTS_WAV_BUILDER_H
#define TESTS_WAV_BUILDER_H
#include "base/arena.h"

#include <string.h>

enum { WAV_HEADER_SIZE = 44 };

typedef struct {
    int encoding, channel_count, rate, block_size, bits;
} wav_layout_t;

static inline void put_number(uint8_t *bytes, size_t value, int size)
{
    for (int i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(value >> 8 * i);
    }
}

static inline bytes_t build_wav(arena_t *arena, wav_layout_t layout, const void *data, size_t size)
{
    static const char outline[WAV_HEADER_SIZE] = "RIFF....WAVEfmt ....................data...";
    uint8_t *file = arena_allocate(arena, WAV_HEADER_SIZE + size);
    memcpy(file, outline, sizeof outline);
    put_number(file + 4, WAV_HEADER_SIZE - 8 + size, 4);
    put_number(file + 16, 16, 4);
    put_number(file + 20, layout.encoding, 2);
    put_number(file + 22, layout.channel_count, 2);
    put_number(file + 24, layout.rate, 4);
    put_number(file + 32, layout.block_size, 2);
    put_number(file + 34, layout.bits, 2);
    put_number(file + 40, size, 4);
    memcpy(file + WAV_HEADER_SIZE, data, size);
    return (bytes_t){file, WAV_HEADER_SIZE + size};
}
#endif
