// Validates a WAV file's chunks, so that decoding needs no checks.
#include "assets/wav.h"
#include "assets/wav_adpcm.h"

#include <string.h>

enum { RIFF_HEADER_SIZE = 12, CHUNK_HEADER_SIZE = 8 };
enum { FORMAT_SIZE = 16, EXTENSIBLE_FORMAT_SIZE = 40, SUBFORMAT_OFFSET = 24 };
enum { ENCODING_PCM = 1, ENCODING_IMA_ADPCM = 0x11, ENCODING_EXTENSIBLE = 0xfffe };
enum { LARGEST_ADPCM_BLOCK = 8192 };

typedef struct {
    bytes_t format, length, samples;
} chunks_t;

// The size in the RIFF header is ignored: editors get it wrong, and the chunks say the same.
static bool find_chunks(bytes_t contents, chunks_t *chunks, problem_t *problem)
{
    if (contents.size < RIFF_HEADER_SIZE || memcmp(contents.data, "RIFF", 4) != 0 ||
        memcmp(contents.data + 8, "WAVE", 4) != 0) {
        return problem_set(problem, "is not a WAV file");
    }
    size_t offset = RIFF_HEADER_SIZE;
    while (!chunks->samples.data && offset + CHUNK_HEADER_SIZE <= contents.size) {
        const uint8_t *header = contents.data + offset;
        bytes_t body = {header + CHUNK_HEADER_SIZE, read_le32(header + 4)};
        offset += CHUNK_HEADER_SIZE;
        if (body.size > contents.size - offset) {
            return problem_set(problem, "is cut short: a chunk runs past the end of the file");
        }
        if (memcmp(header, "fmt ", 4) == 0) {
            chunks->format = body;
        } else if (memcmp(header, "fact", 4) == 0) {
            chunks->length = body;
        } else if (memcmp(header, "data", 4) == 0) {
            chunks->samples = body;
        }
        offset += body.size + body.size % 2;
    }
    return true;
}

static bool check_pcm_layout(wav_t *wav, int bits, problem_t *problem)
{
    if (bits < 8 || bits > 32 || bits % 8 != 0) {
        return problem_set(problem, "has %d-bit samples; use 8, 16, 24 or 32 bits", bits);
    }
    wav->frames_per_block = 1;
    return wav->block_size == wav->channel_count * bits / 8 ||
           problem_set(problem, "has a frame size that does not match its samples");
}

static bool check_adpcm_layout(wav_t *wav, int bits, problem_t *problem)
{
    int group_size = ADPCM_WORD_SIZE * wav->channel_count;
    if (bits != 4 || wav->block_size <= group_size || wav->block_size > LARGEST_ADPCM_BLOCK ||
        wav->block_size % group_size != 0) {
        return problem_set(problem, "has ADPCM blocks of an impossible size");
    }
    wav->is_adpcm = true;
    wav->frames_per_block = 1 + (wav->block_size / group_size - 1) * ADPCM_FRAMES_PER_WORD;
    return true;
}

static bool parse_format(bytes_t format, wav_t *wav, problem_t *problem)
{
    if (format.size < FORMAT_SIZE) {
        return problem_set(problem, "has no format chunk before its samples");
    }
    int encoding = read_le16(format.data);
    if (encoding == ENCODING_EXTENSIBLE && format.size >= EXTENSIBLE_FORMAT_SIZE) {
        encoding = read_le16(format.data + SUBFORMAT_OFFSET);
    }
    wav->channel_count = read_le16(format.data + 2);
    uint32_t rate = read_le32(format.data + 4);
    wav->block_size = read_le16(format.data + 12);
    int bits = read_le16(format.data + 14);

    if (wav->channel_count < 1 || wav->channel_count > 2) {
        return problem_set(problem, "has %d channels; use mono or stereo", wav->channel_count);
    }
    if (rate < WAV_LOWEST_RATE || rate > WAV_HIGHEST_RATE) {
        return problem_set(problem, "has a sample rate of %u Hz; use %d to %d", (unsigned)rate,
                           WAV_LOWEST_RATE, WAV_HIGHEST_RATE);
    }
    wav->rate = (int)rate;
    switch (encoding) {
    case ENCODING_PCM:
        return check_pcm_layout(wav, bits, problem);
    case ENCODING_IMA_ADPCM:
        return check_adpcm_layout(wav, bits, problem);
    default:
        return problem_set(problem, "has encoding %d; use integer PCM or IMA ADPCM", encoding);
    }
}

bool wav_parse(bytes_t contents, wav_t *wav, problem_t *problem)
{
    chunks_t chunks = {{NULL, 0}, {NULL, 0}, {NULL, 0}};
    *wav = (wav_t){.blocks = NULL};
    if (!find_chunks(contents, &chunks, problem) || !parse_format(chunks.format, wav, problem)) {
        return false;
    }
    wav->blocks = chunks.samples.data;
    size_t frame_count = chunks.samples.size / wav->block_size * wav->frames_per_block;
    // The last ADPCM block is padded, and a loop has to end where the sound does.
    if (wav->is_adpcm && chunks.length.size >= 4 && read_le32(chunks.length.data) < frame_count) {
        frame_count = read_le32(chunks.length.data);
    }
    wav->frame_count = (int)frame_count;
    return frame_count > 0 || problem_set(problem, "has no samples");
}

static void *parse_asset(bytes_t contents, arena_t *arena, const void *context, problem_t *problem)
{
    (void)context;
    wav_t *wav = ARENA_NEW(arena, wav_t, 1);
    return wav_parse(contents, wav, problem) ? wav : NULL;
}

const wav_t *wav_load(asset_store_t *store, const char *path)
{
    static const asset_format_t format = {.size_limit = WAV_SIZE_LIMIT, .parse = parse_asset};
    return asset_load(store, path, &format, NULL);
}

// 8-bit samples are unsigned; of wider ones the top 16 bits are kept.
static int16_t read_pcm_sample(const uint8_t *bytes, int size)
{
    return (int16_t)(size == 1 ? (bytes[0] - 128) * 256 : read_le16(bytes + size - 2));
}

void wav_decode(const wav_t *wav, int first, int count, wav_frame_t *frames)
{
    if (wav->is_adpcm) {
        adpcm_decode(wav, first, count, frames);
        return;
    }
    int sample_size = wav->block_size / wav->channel_count;
    for (int i = 0; i < count; i++) {
        const uint8_t *frame = wav->blocks + (size_t)(first + i) * wav->block_size;
        frames[i].left = read_pcm_sample(frame, sample_size);
        frames[i].right = read_pcm_sample(frame + wav->block_size - sample_size, sample_size);
    }
}
