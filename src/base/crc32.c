// Slicing by sixteen. Building the tables takes microseconds, so each call builds its own.
#include "base/crc32.h"

#define POLYNOMIAL 0xedb88320U

enum { SLICES = 16 };

// Table n gives the effect of a byte that has n more bytes after it.
static void build_tables(uint32_t tables[SLICES][256])
{
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t crc = byte;
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? POLYNOMIAL : 0);
        }
        tables[0][byte] = crc;
    }
    for (int slice = 1; slice < SLICES; slice++) {
        for (int byte = 0; byte < 256; byte++) {
            uint32_t crc = tables[slice - 1][byte];
            tables[slice][byte] = crc >> 8 ^ tables[0][crc & 0xff];
        }
    }
}

static inline uint32_t word_effect(uint32_t (*tables)[256], uint32_t word)
{
    return tables[3][word & 0xff] ^ tables[2][word >> 8 & 0xff] ^ tables[1][word >> 16 & 0xff] ^
           tables[0][word >> 24];
}

uint32_t crc32_of(bytes_t bytes)
{
    uint32_t tables[SLICES][256];
    build_tables(tables);
    uint32_t crc = UINT32_MAX;
    size_t done = 0;
    for (; bytes.size - done >= SLICES; done += SLICES) {
        const uint8_t *next = bytes.data + done;
        crc = word_effect(tables, read_le32(next + 12)) ^
              word_effect(tables + 4, read_le32(next + 8)) ^
              word_effect(tables + 8, read_le32(next + 4)) ^
              word_effect(tables + 12, read_le32(next) ^ crc);
    }
    for (; done < bytes.size; done++) {
        crc = crc >> 8 ^ tables[0][(crc ^ bytes.data[done]) & 0xff];
    }
    return ~crc;
}
