// Unpacks a gzip file (RFC 1952) of one member.
#ifndef BASE_GZIP_H
#define BASE_GZIP_H
#include "base/arena.h"
#include "base/problem.h"

bool gzip_is_packed(bytes_t file);
// Checks the stated size against the limit before allocating, and the CRC afterwards.
bool gzip_unpack(bytes_t file, size_t size_limit, arena_t *arena, bytes_t *contents,
                 problem_t *problem);
#endif
