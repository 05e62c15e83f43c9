// Every block stands alone, so decoding keeps no state between calls.
#include "assets/wav_adpcm.h"

static const int16_t STEPS[] = {
    7,     8,     9,     10,    11,    12,    13,    14,    16,    17,    19,   21,    23,
    25,    28,    31,    34,    37,    41,    45,    50,    55,    60,    66,   73,    80,
    88,    97,    107,   118,   130,   143,   157,   173,   190,   209,   230,  253,   279,
    307,   337,   371,   408,   449,   494,   544,   598,   658,   724,   796,  876,   963,
    1060,  1166,  1282,  1411,  1552,  1707,  1878,  2066,  2272,  2499,  2749, 3024,  3327,
    3660,  4026,  4428,  4871,  5358,  5894,  6484,  7132,  7845,  8630,  9493, 10442, 11487,
    12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767};
static const int INDEX_CHANGES[] = {-1, -1, -1, -1, 2, 4, 6, 8};

enum { LAST_INDEX = COUNT_OF(STEPS) - 1, CODE_SIGN = 8 };

typedef struct {
    const uint8_t *words; // This channel's first word of codes.
    int word_stride;
    int sample, index;
} channel_t;

static channel_t start_channel(const wav_t *wav, const uint8_t *block, int channel)
{
    const uint8_t *header = block + channel * ADPCM_WORD_SIZE;
    int word_stride = wav->channel_count * ADPCM_WORD_SIZE;
    return (channel_t){header + word_stride, word_stride, (int16_t)read_le16(header),
                       min_int(header[2], LAST_INDEX)};
}

static void apply_code(channel_t *channel, int number)
{
    uint32_t word =
        read_le32(channel->words + number / ADPCM_FRAMES_PER_WORD * channel->word_stride);
    int code = (int)(word >> number % ADPCM_FRAMES_PER_WORD * 4 & 15);
    int step = STEPS[channel->index];
    int change =
        step / 8 + (code & 1) * (step / 4) + (code >> 1 & 1) * (step / 2) + (code >> 2 & 1) * step;
    channel->sample += code & CODE_SIGN ? -change : change;
    channel->sample = clamp_int(channel->sample, INT16_MIN, INT16_MAX);
    channel->index = clamp_int(channel->index + INDEX_CHANGES[code % CODE_SIGN], 0, LAST_INDEX);
}

static void decode_block(const wav_t *wav, const uint8_t *block, int first, int count,
                         wav_frame_t *frames)
{
    int last_channel = wav->channel_count - 1;
    channel_t channels[2] = {start_channel(wav, block, 0), start_channel(wav, block, last_channel)};
    for (int frame = 0; frame < first + count; frame++) {
        for (int channel = 0; frame > 0 && channel <= last_channel; channel++) {
            apply_code(&channels[channel], frame - 1);
        }
        if (frame >= first) {
            frames[frame - first].left = (int16_t)channels[0].sample;
            frames[frame - first].right = (int16_t)channels[last_channel].sample;
        }
    }
}

void adpcm_decode(const wav_t *wav, int first, int count, wav_frame_t *frames)
{
    for (int done = 0; done < count;) {
        int block = (first + done) / wav->frames_per_block;
        int skipped = (first + done) % wav->frames_per_block;
        int wanted = min_int(count - done, wav->frames_per_block - skipped);
        decode_block(wav, wav->blocks + (size_t)block * wav->block_size, skipped, wanted,
                     frames + done);
        done += wanted;
    }
}
