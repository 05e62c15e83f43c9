// Reads and checks a song.
#include "assets/song.h"

#include <string.h>

enum { HEADER_SIZE = 16, SAMPLE_SIZE = SONG_NAME_SIZE + 4, NOTE_SIZE = 12 };
enum { SHORTEST_MS = 1000, LONGEST_RELEASE_MS = 10000, FULL_GAIN = 65535 };

static bool read_sample(const uint8_t *bytes, song_sample_t *sample, problem_t *problem)
{
    memcpy(sample->name, bytes, SONG_NAME_SIZE - 1);
    if (!sample->name[0] ||
        sample->name[strspn(sample->name, "abcdefghijklmnopqrstuvwxyz0123456789_")]) {
        return problem_set(problem, "a sample's name must be small letters, digits and `_`");
    }
    uint32_t release_ms = read_le32(bytes + SONG_NAME_SIZE);
    sample->release_ms = (int)release_ms;
    return (release_ms >= 1 && release_ms <= LONGEST_RELEASE_MS) ||
           problem_set(problem, "the release of %s must be 1 to %d ms", sample->name,
                       LONGEST_RELEASE_MS);
}

static bool read_note(const uint8_t *bytes, song_t *song, int index, problem_t *problem)
{
    uint32_t start_ms = read_le32(bytes);
    uint32_t earliest_ms = index > 0 ? song->notes[index - 1].start_ms : 0;
    if (start_ms < earliest_ms || start_ms >= (uint32_t)song->length_ms) {
        return problem_set(problem, "note %d is out of order or after the end", index + 1);
    }
    song->notes[index] = (song_note_t){
        .start_ms = (int)start_ms,
        .length_ms = read_le16(bytes + 4),
        .sample = bytes[6],
        .semitones = bytes[7] > INT8_MAX ? bytes[7] - 256 : bytes[7],
        .left = (float)read_le16(bytes + 8) / FULL_GAIN,
        .right = (float)read_le16(bytes + 10) / FULL_GAIN,
    };
    return song->notes[index].sample < song->sample_count ||
           problem_set(problem, "note %d asks for a sample that the song lacks", index + 1);
}

static bool read_header(bytes_t contents, song_t *song, problem_t *problem)
{
    if (contents.size < HEADER_SIZE || memcmp(contents.data, "SNG1", 4) != 0) {
        return problem_set(problem, "is not a SNG1 song");
    }
    uint32_t length_ms = read_le32(contents.data + 4);
    uint64_t sample_count = read_le32(contents.data + 8);
    uint64_t note_count = read_le32(contents.data + 12);
    if (length_ms < SHORTEST_MS || length_ms > SONG_LONGEST_MS) {
        return problem_set(problem, "must last %d to %d ms", SHORTEST_MS, SONG_LONGEST_MS);
    }
    if (sample_count > SONG_MOST_SAMPLES) {
        return problem_set(problem, "has more than %d samples", SONG_MOST_SAMPLES);
    }
    if (contents.size != HEADER_SIZE + sample_count * SAMPLE_SIZE + note_count * NOTE_SIZE) {
        return problem_set(problem, "has another size than its header states");
    }
    song->length_ms = (int)length_ms;
    song->sample_count = (int)sample_count;
    song->note_count = (int)note_count;
    return true;
}

song_t *song_parse(bytes_t contents, arena_t *arena, problem_t *problem)
{
    song_t *song = ARENA_NEW(arena, song_t, 1);
    if (!read_header(contents, song, problem)) {
        return NULL;
    }
    const uint8_t *next = contents.data + HEADER_SIZE;
    for (int index = 0; index < song->sample_count; index++, next += SAMPLE_SIZE) {
        if (!read_sample(next, &song->samples[index], problem)) {
            return NULL;
        }
    }
    song->notes = ARENA_NEW(arena, song_note_t, song->note_count);
    for (int index = 0; index < song->note_count; index++, next += NOTE_SIZE) {
        if (!read_note(next, song, index, problem)) {
            return NULL;
        }
    }
    return song;
}

static void *parse_asset(bytes_t contents, arena_t *arena, const void *context, problem_t *problem)
{
    (void)context;
    return song_parse(contents, arena, problem);
}

const song_t *song_load(asset_store_t *store, const char *path)
{
    static const asset_format_t format = {.size_limit = SONG_SIZE_LIMIT, .parse = parse_asset};
    return asset_load(store, path, &format, NULL);
}
