// SHA-256 (FIPS 180-4) and its HMAC (RFC 2104).
#ifndef BASE_SHA256_H
#define BASE_SHA256_H
#include "base/common.h"

enum { DIGEST_SIZE = 32, DIGEST_TEXT_CAPACITY = 2 * DIGEST_SIZE + 1 };

typedef struct {
    uint8_t bytes[DIGEST_SIZE];
} digest_t;

digest_t sha256(bytes_t message);
digest_t hmac_sha256(bytes_t key, bytes_t message);
void digest_to_text(digest_t digest, char text[DIGEST_TEXT_CAPACITY]); // Lower-case hexadecimal.
#endif
