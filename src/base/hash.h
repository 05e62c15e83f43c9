// 64-bit FNV-1a, for look-ups and for the `state` and `frame` values. Not for signatures.
#ifndef BASE_HASH_H
#define BASE_HASH_H
#include "base/common.h"

#define HASH_START UINT64_C(14695981039346656037)

uint64_t hash_bytes(uint64_t hash, const void *data, size_t size);
uint64_t hash_text(uint64_t hash, const char *text);
// Takes the value rather than its memory, so padding and field widths never matter.
uint64_t hash_integer(uint64_t hash, int64_t value);
#endif
