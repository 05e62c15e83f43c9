// Unpacks a gzip file (RFC 1952) of one member.
#ifndef BASE_GZIP_H
#define BASE_GZIP_H
#include "base/arena.h"
#include "base/problem.h"

bool gzip_is_packed(bytes_t file);
// Checks the stated size against the limit before allocating, and the CRC afterwards.
bool gzip_unpack(bytes_t file, size_t size_limit, arena_t *arena, bytes_t *contents,
                 problem_t *problem);
// The same without the CRC, which takes a third of the time.
bool gzip_unpack_trusted(bytes_t file, size_t size_limit, arena_t *arena, bytes_t *contents,
                         problem_t *problem);
// Unpacks only the beginning, unchecked. It may stop up to the slack short, or write nothing.
enum { GZIP_PEEK_SLACK = 512 };
void gzip_peek(bytes_t file, uint8_t *beginning, size_t size);
#endif
