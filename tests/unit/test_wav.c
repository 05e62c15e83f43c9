// The WAV loader: what it accepts, what it refuses, and what it decodes.
#include "assets/wav.h"
#include "base/gzip.h"
#include "base/random.h"
#include "check.h"
#include "platform/platform.h"
#include "wav_builder.h"

#include <stdlib.h>

enum { PCM = 1, FLOAT = 3, ADPCM = 0x11 };

static arena_t arena;
static problem_t problem;

static bool parse(wav_layout_t layout, const char *data, size_t size, wav_t *wav)
{
    return wav_parse(build_wav(&arena, layout, data, size), wav, &problem);
}

static void check_first_frame(wav_layout_t layout, const char *data, int left, int right)
{
    wav_t wav;
    wav_frame_t frame;
    if (CHECK(parse(layout, data, layout.block_size, &wav))) {
        wav_decode(&wav, 0, 1, &frame);
        CHECK_EQ(wav.frame_count, 1);
        CHECK_EQ(frame.left, left);
        CHECK_EQ(frame.right, right);
    }
}

static void test_pcm_of_every_width(void)
{
    check_first_frame((wav_layout_t){PCM, 2, 8000, 2, 8}, "\x00\x81", -32768, 256);
    check_first_frame((wav_layout_t){PCM, 1, 44100, 2, 16}, "\xfe\xff", -2, -2);
    check_first_frame((wav_layout_t){PCM, 2, 48000, 6, 24}, "\x99\x34\x12\x99\x00\x80", 0x1234,
                      -32768);
    check_first_frame((wav_layout_t){PCM, 1, 96000, 4, 32}, "\x99\x99\x01\x02", 0x0201, 0x0201);
}

// Worked by hand from the IMA rules, starting at sample 100 with step 7: code 7 adds 7 + 3 + 1 and
// raises the step to 16; code 7 again adds 16 + 8 + 4 + 2; at step 34, code 12 takes away 34 + 4.
static void test_adpcm_follows_the_standard(void)
{
    wav_t wav;
    wav_frame_t frames[4];
    if (CHECK(parse((wav_layout_t){ADPCM, 1, 8000, 8, 4}, "\x64\0\0\0\x77\x0c\0", 8, &wav))) {
        CHECK_EQ(wav.frame_count, 9);
        wav_decode(&wav, 0, 4, frames);
        CHECK_EQ(frames[0].left, 100);
        CHECK_EQ(frames[1].left, 111);
        CHECK_EQ(frames[2].left, 141);
        CHECK_EQ(frames[3].right, 103);
    }
}

static void test_adpcm_decodes_the_same_from_any_starting_point(void)
{
    enum { LENGTH = 3000 };
    static wav_frame_t whole[LENGTH];
    static wav_frame_t part[LENGTH];
    bytes_t contents;
    wav_t wav;
    if (!CHECK(gzip_unpack(platform_embedded_file("sounds/hall_tone.wav.gz"), SIZE_MAX, &arena,
                           &contents, &problem) &&
               wav_parse(contents, &wav, &problem))) {
        return;
    }
    CHECK_EQ(wav.frame_count, 32 * wav.rate); // Not the padded length.
    wav_decode(&wav, 0, LENGTH, whole);
    random_t random = random_stream(1, "adpcm");
    for (int round = 0; round < 200; round++) {
        int first = random_below(&random, LENGTH);
        int count = random_between(&random, 1, LENGTH - first);
        wav_decode(&wav, first, count, part);
        CHECK(memcmp(part, whole + first, count * sizeof *part) == 0);
    }
    arena_release(&arena);
}

static void test_a_refusal_names_its_cause(void)
{
    static const struct {
        wav_layout_t layout;
        size_t size;
        const char *cause;
    } cases[] = {
        {{FLOAT, 1, 44100, 4, 32}, 4, "encoding 3"},
        {{PCM, 6, 44100, 12, 16}, 12, "6 channels"},
        {{PCM, 1, 0, 2, 16}, 2, "0 Hz"},
        {{PCM, 1, 44100, 2, 12}, 2, "12-bit"},
        {{PCM, 2, 44100, 0, 16}, 4, "frame size"},
        {{ADPCM, 2, 44100, 12, 4}, 12, "ADPCM blocks"},
        {{PCM, 1, 44100, 2, 16}, 0, "no samples"},
    };
    wav_t wav;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        CHECK(!parse(cases[i].layout, "twelve bytes", cases[i].size, &wav));
        CHECK_CONTAINS(problem.text, cases[i].cause);
    }
    bytes_t file = build_wav(&arena, (wav_layout_t){PCM, 1, 44100, 2, 16}, "four", 4);
    CHECK(!wav_parse((bytes_t){file.data, file.size - 1}, &wav, &problem));
    CHECK_CONTAINS(problem.text, "cut short");
    CHECK(!wav_parse((bytes_t){file.data + 1, file.size - 1}, &wav, &problem));
    CHECK_CONTAINS(problem.text, "not a WAV");
}

// Each copy has exactly its size, so the sanitizers see any read past it.
static void test_a_damaged_file_is_refused_or_decodes_within_bounds(void)
{
    static const char data[64] = "any sixty-four bytes serve as samples, and as ADPCM blocks too";
    static wav_frame_t frames[2 * (WAV_HEADER_SIZE + sizeof data)];
    bytes_t originals[] = {
        build_wav(&arena, (wav_layout_t){PCM, 2, 44100, 4, 16}, data, sizeof data),
        build_wav(&arena, (wav_layout_t){ADPCM, 2, 8000, 32, 4}, data, sizeof data)};
    random_t random = random_stream(1, "damage");
    int accepted = 0;
    for (int round = 0; round < 20000; round++) {
        bytes_t original = originals[round % 2];
        int size = round % 5 ? (int)original.size : random_between(&random, 1, (int)original.size);
        uint8_t *copy = memcpy(malloc(size), original.data, size);
        int offset = random_below(&random, size);
        copy[offset] = (uint8_t)random_below(&random, 256);
        wav_t wav;
        if (wav_parse((bytes_t){copy, size}, &wav, &problem)) {
            wav_decode(&wav, 0, wav.frame_count, frames);
            accepted++;
        }
        free(copy);
    }
    CHECK(accepted > 5000 && accepted < 15000);
}

int main(void)
{
    RUN(test_pcm_of_every_width);
    RUN(test_adpcm_follows_the_standard);
    RUN(test_adpcm_decodes_the_same_from_any_starting_point);
    RUN(test_a_refusal_names_its_cause);
    RUN(test_a_damaged_file_is_refused_or_decodes_within_bounds);
    arena_release(&arena);
    return check_finish();
}
