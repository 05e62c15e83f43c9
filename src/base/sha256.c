// SHA-256, written for clarity: it only ever signs a few kilobytes.
#include "base/sha256.h"

#include <string.h>

enum { BLOCK_SIZE = 64, ROUNDS = 64, STATE_WORDS = 8, LENGTH_SIZE = 8 };
enum { INNER_PAD = 0x36, OUTER_PAD = 0x5c };

// The fractional parts of the square roots of the first 8 primes, and the cube roots of the
// first 64.
static const uint32_t FIRST_STATE[STATE_WORDS] = {
    0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
};
static const uint32_t ROUND_CONSTANTS[ROUNDS] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2,
};

typedef struct {
    uint32_t state[STATE_WORDS];
    uint8_t block[BLOCK_SIZE];
    uint64_t size;
} hasher_t;

static uint32_t rotate(uint32_t word, int bits)
{
    return word >> bits | word << (32 - bits);
}

static void expand_block(const uint8_t block[BLOCK_SIZE], uint32_t schedule[ROUNDS])
{
    for (int index = 0; index < BLOCK_SIZE; index++) {
        schedule[index / 4] = schedule[index / 4] << 8 | block[index];
    }
    for (int round = BLOCK_SIZE / 4; round < ROUNDS; round++) {
        uint32_t early = schedule[round - 15];
        uint32_t late = schedule[round - 2];
        schedule[round] = schedule[round - 16] + schedule[round - 7] +
                          (rotate(early, 7) ^ rotate(early, 18) ^ early >> 3) +
                          (rotate(late, 17) ^ rotate(late, 19) ^ late >> 10);
    }
}

static void compress(hasher_t *hasher)
{
    enum { A, B, C, D, E, F, G, H };
    uint32_t schedule[ROUNDS] = {0};
    expand_block(hasher->block, schedule);
    uint32_t work[STATE_WORDS];
    memcpy(work, hasher->state, sizeof work);
    for (int round = 0; round < ROUNDS; round++) {
        uint32_t choice = (work[E] & work[F]) ^ (~work[E] & work[G]);
        uint32_t majority = (work[A] & work[B]) ^ (work[A] & work[C]) ^ (work[B] & work[C]);
        uint32_t first = work[H] +
                         (rotate(work[E], 6) ^ rotate(work[E], 11) ^ rotate(work[E], 25)) + choice +
                         ROUND_CONSTANTS[round] + schedule[round];
        uint32_t second =
            (rotate(work[A], 2) ^ rotate(work[A], 13) ^ rotate(work[A], 22)) + majority;
        memmove(work + 1, work, sizeof work - sizeof work[0]);
        work[E] += first;
        work[A] = first + second;
    }
    for (int index = 0; index < STATE_WORDS; index++) {
        hasher->state[index] += work[index];
    }
}

static void add_byte(hasher_t *hasher, uint8_t byte)
{
    hasher->block[hasher->size++ % BLOCK_SIZE] = byte;
    if (hasher->size % BLOCK_SIZE == 0) {
        compress(hasher);
    }
}

static digest_t hash_joined(bytes_t first, bytes_t second)
{
    hasher_t hasher = {.size = 0};
    memcpy(hasher.state, FIRST_STATE, sizeof hasher.state);
    for (size_t index = 0; index < first.size + second.size; index++) {
        add_byte(&hasher, index < first.size ? first.data[index] : second.data[index - first.size]);
    }
    uint64_t bit_count = hasher.size * 8;
    add_byte(&hasher, 0x80);
    while (hasher.size % BLOCK_SIZE != BLOCK_SIZE - LENGTH_SIZE) {
        add_byte(&hasher, 0);
    }
    for (int shift = 56; shift >= 0; shift -= 8) {
        add_byte(&hasher, (uint8_t)(bit_count >> shift));
    }
    digest_t digest;
    for (int index = 0; index < DIGEST_SIZE; index++) {
        digest.bytes[index] = (uint8_t)(hasher.state[index / 4] >> (24 - index % 4 * 8));
    }
    return digest;
}

digest_t sha256(bytes_t message)
{
    return hash_joined(message, (bytes_t){NULL, 0});
}

static digest_t hash_after_key(bytes_t key, uint8_t pad, bytes_t message)
{
    uint8_t block[BLOCK_SIZE];
    for (size_t index = 0; index < BLOCK_SIZE; index++) {
        block[index] = index < key.size ? key.data[index] ^ pad : pad;
    }
    return hash_joined((bytes_t){block, BLOCK_SIZE}, message);
}

digest_t hmac_sha256(bytes_t key, bytes_t message)
{
    digest_t key_digest;
    if (key.size > BLOCK_SIZE) {
        key_digest = sha256(key);
        key = (bytes_t){key_digest.bytes, DIGEST_SIZE};
    }
    digest_t inner = hash_after_key(key, INNER_PAD, message);
    return hash_after_key(key, OUTER_PAD, (bytes_t){inner.bytes, DIGEST_SIZE});
}

void digest_to_text(digest_t digest, char text[DIGEST_TEXT_CAPACITY])
{
    for (int index = 0; index < DIGEST_SIZE; index++) {
        *text++ = "0123456789abcdef"[digest.bytes[index] >> 4];
        *text++ = "0123456789abcdef"[digest.bytes[index] & 0xf];
    }
    *text = '\0';
}
