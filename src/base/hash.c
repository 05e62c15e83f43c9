// 64-bit FNV-1a.
#include "base/hash.h"

#include <string.h>

#define FNV_PRIME UINT64_C(1099511628211)

uint64_t hash_bytes(uint64_t hash, const void *data, size_t size)
{
    const uint8_t *bytes = data;
    for (size_t index = 0; index < size; index++) {
        hash = (hash ^ bytes[index]) * FNV_PRIME;
    }
    return hash;
}

uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_bytes(hash, text, strlen(text));
}

uint64_t hash_integer(uint64_t hash, int64_t value)
{
    for (int shift = 0; shift < 64; shift += 8) {
        hash = (hash ^ (uint8_t)((uint64_t)value >> shift)) * FNV_PRIME;
    }
    return hash;
}
