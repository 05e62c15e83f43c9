// The CRC-32 of gzip and PNG.
#ifndef BASE_CRC32_H
#define BASE_CRC32_H
#include "base/common.h"

uint32_t crc32_of(bytes_t bytes);
#endif
