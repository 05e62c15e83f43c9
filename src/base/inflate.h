// Unpacks DEFLATE data (RFC 1951) whose unpacked size is known.
#ifndef BASE_INFLATE_H
#define BASE_INFLATE_H
#include "base/problem.h"

// Succeeds only if all of the input gives exactly `size` bytes.
bool inflate_exactly(bytes_t input, uint8_t *output, size_t size, problem_t *problem);
#endif
