// Inflate, gzip and CRC-32. The packed samples were made by zlib.
#include "base/crc32.h"
#include "base/gzip.h"
#include "base/inflate.h"
#include "base/random.h"
#include "base/sha256.h"
#include "check.h"
#include "platform/platform.h"

#include <stdlib.h>

enum { SAMPLE_SIZE = 16238, SAMPLE_HEADER_SIZE = 21, TRAILER_SIZE = 8 };

static arena_t arena;
static problem_t problem;
static bytes_t sample; // Has codes longer than the table, and matches of every short period.

static void test_crc_gives_the_published_check_values(void)
{
    const char *fox = "The quick brown fox jumps over the lazy dog";
    CHECK_EQ(crc32_of((bytes_t){(const uint8_t *)"123456789", 9}), 0xcbf43926);
    CHECK_EQ(crc32_of((bytes_t){(const uint8_t *)fox, strlen(fox)}), 0x414fa339);
}

static void test_stored_and_fixed_blocks_give_exactly_their_size(void)
{
    static const uint8_t STORED[] = "\x01\x0d\x00\xf2\xff"
                                    "abcabcabcabc!";
    static const uint8_t FIXED[] = {0x4b, 0x4c, 0x4a, 0x4e, 0x84, 0x21, 0x45, 0x00};
    const bytes_t inputs[] = {{STORED, sizeof STORED - 1}, {FIXED, sizeof FIXED}};
    for (int index = 0; index < COUNT_OF(inputs); index++) {
        char output[15] = {0};
        CHECK(inflate_exactly(inputs[index], (uint8_t *)output, 13, &problem));
        CHECK_TEXT(output, "abcabcabcabc!");
        CHECK(!inflate_exactly(inputs[index], (uint8_t *)output, 12, &problem));
        CHECK(!inflate_exactly(inputs[index], (uint8_t *)output, 14, &problem));
    }
}

static void test_a_dynamic_block_unpacks_within_an_exact_limit(void)
{
    bytes_t contents;
    if (CHECK(gzip_unpack(sample, SAMPLE_SIZE, &arena, &contents, &problem))) {
        char digest[DIGEST_TEXT_CAPACITY];
        digest_to_text(sha256(contents), digest);
        CHECK_TEXT(digest, "c781976eb42d217f1bd64bc221783be2f1e3fdf595f33cc14629c73f4366a091");
    }
    arena_t untouched = {0};
    CHECK(!gzip_unpack(sample, SAMPLE_SIZE - 1, &untouched, &contents, &problem));
    CHECK(untouched.newest == NULL);
}

// Buffers of the exact size let the sanitizers see a single byte of overrun.
static bool inflates_whole(const uint8_t *data, size_t size, size_t flipped_bit)
{
    uint8_t *input = malloc(size);
    uint8_t *output = malloc(SAMPLE_SIZE);
    memcpy(input, data, size);
    if (flipped_bit < size * 8) {
        input[flipped_bit / 8] ^= (uint8_t)(1 << flipped_bit % 8);
    }
    bool is_whole = inflate_exactly((bytes_t){input, size}, output, SAMPLE_SIZE, &problem) &&
                    crc32_of((bytes_t){output, SAMPLE_SIZE}) ==
                        read_le32(sample.data + sample.size - TRAILER_SIZE);
    free(input);
    free(output);
    return is_whole;
}

static void test_cuts_and_flipped_bits_never_pass_or_overrun(void)
{
    const uint8_t *data = sample.data + SAMPLE_HEADER_SIZE;
    size_t size = sample.size - SAMPLE_HEADER_SIZE - TRAILER_SIZE;
    CHECK(inflates_whole(data, size, SIZE_MAX));
    for (size_t cut = 1; cut < size; cut += 1 + cut / 50) {
        CHECK(!inflates_whole(data, cut, SIZE_MAX));
    }
    for (size_t bit = 0; bit < 800; bit++) { // The description of the codes.
        CHECK(!inflates_whole(data, size, bit));
    }
    // A flip can turn a match into an equal one, so a few of these are harmless.
    random_t random = random_stream(1, "flips");
    int harmless = 0;
    for (int trial = 0; trial < 1000; trial++) {
        harmless += inflates_whole(data, size, random_below(&random, (int)size * 8));
    }
    CHECK(harmless < 20);
}

static void test_a_cut_header_is_refused(void)
{
    for (size_t size = 0; size < SAMPLE_HEADER_SIZE + TRAILER_SIZE; size++) {
        bytes_t contents;
        CHECK(!gzip_unpack((bytes_t){sample.data, size}, SAMPLE_SIZE, &arena, &contents, &problem));
        CHECK_CONTAINS(problem.text, "cut short");
    }
}

int main(void)
{
    const char *path = "tests/fixtures/gzip/sample.gz";
    if (CHECK_EQ(platform_read_file(path, SAMPLE_SIZE, &arena, &sample, &problem), FILE_READ)) {
        RUN(test_crc_gives_the_published_check_values);
        RUN(test_stored_and_fixed_blocks_give_exactly_their_size);
        RUN(test_a_dynamic_block_unpacks_within_an_exact_limit);
        RUN(test_cuts_and_flipped_bits_never_pass_or_overrun);
        RUN(test_a_cut_header_is_refused);
    }
    arena_release(&arena);
    return check_finish();
}
