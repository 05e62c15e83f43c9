// Songs, the sequencer and the jukebox. The test's own songs hold one steady note, each at its own
// level, so the level that is heard tells which is playing.
#include "audio/band.h"
#include "audio/mixer.h"
#include "base/random.h"
#include "check.h"
#include "platform/platform.h"
#include "reporters.h"
#include "wav_builder.h"

#include <math.h>
#include <stdlib.h>

enum { SONG_MS = 4000, NOTE_OFFSET = 48, SONG_SIZE = NOTE_OFFSET + 12 };
enum { SAMPLE_RATE = 8000, SAMPLE_FRAMES = 5 * SAMPLE_RATE, LEVEL = 8000 };
enum { TENTH = MIXER_RATE / 10 };

// Loose files stand in for built-in ones, so they borrow real names.
#define LOUD "late_shift"
#define SOFT "green_baize"
#define FAINT "last_tram"
#define BRIEF "courtyard"

static char folder[PATH_CAPACITY / 2];
static arena_t arena;
static problem_t problem;
static asset_store_t *assets;
static int16_t heard[TENTH][2];

static uint8_t *build_song(int start_ms, int length_ms, int semitones, int gain)
{
    uint8_t *song = arena_allocate(&arena, SONG_SIZE);
    snprintf((char *)song, SONG_SIZE, "SNG1");
    put_number(song + 4, SONG_MS, 4);
    put_number(song + 8, 1, 4);
    put_number(song + 12, 1, 4);
    snprintf((char *)song + 16, SONG_NAME_SIZE, "kick");
    put_number(song + 44, 100, 4);
    put_number(song + NOTE_OFFSET, start_ms, 4);
    put_number(song + NOTE_OFFSET + 4, length_ms, 2);
    put_number(song + NOTE_OFFSET + 7, semitones, 1);
    put_number(song + NOTE_OFFSET + 8, gain, 2);
    put_number(song + NOTE_OFFSET + 10, gain, 2);
    return song;
}

static void write_file(const char *name, bytes_t contents)
{
    char path[PATH_CAPACITY];
    snprintf(path, sizeof path, "%s/music/samples", folder);
    CHECK(platform_make_folders(path, &problem));
    snprintf(path, sizeof path, "%s/music/%s", folder, name);
    CHECK(platform_replace_file(path, contents, &problem));
}

static void write_songs(void)
{
    int16_t *steady = ARENA_NEW(&arena, int16_t, SAMPLE_FRAMES);
    for (int i = 0; i < SAMPLE_FRAMES; i++) {
        steady[i] = LEVEL;
    }
    wav_layout_t layout = {1, 1, SAMPLE_RATE, 2, 16};
    write_file("samples/kick.wav",
               build_wav(&arena, layout, steady, SAMPLE_FRAMES * sizeof *steady));
    write_file(LOUD ".song", (bytes_t){build_song(0, SONG_MS, 0, 65535), SONG_SIZE});
    write_file(SOFT ".song", (bytes_t){build_song(0, SONG_MS, 0, 32768), SONG_SIZE});
    write_file(FAINT ".song", (bytes_t){build_song(0, SONG_MS, 12, 16384), SONG_SIZE});
    write_file(BRIEF ".song", (bytes_t){build_song(1010, 500, 0, 65535), SONG_SIZE});
}

// The level, before the output gain, at the end of so many tenths of a second.
static int listen(mixer_t *mixer, int tenths)
{
    for (int tenth = 0; tenth < tenths; tenth++) {
        mixer_render(mixer, heard[0], TENTH);
    }
    return heard[TENTH - 1][0] / MIXER_OUTPUT_GAIN;
}

static bool is_near(int level, int expected)
{
    return abs(level - expected) < LEVEL / 50;
}

static stereo_t *play_alone(const char *name)
{
    enum { BLOCK = 441, FRAMES = SONG_MS * MIXER_RATE / 1000 };
    band_t *band = ARENA_NEW(&arena, band_t, 1);
    stereo_t *bus = ARENA_NEW(&arena, stereo_t, FRAMES);
    CHECK(band_load(band, assets, name));
    for (int frame = 0; band->song && frame < FRAMES; frame += BLOCK) {
        CHECK_EQ(band_mix(band, bus + frame, BLOCK), frame + BLOCK < FRAMES);
    }
    return bus;
}

static void test_a_note_starts_on_its_frame_and_dies_after_its_release(void)
{
    const stereo_t *bus = play_alone(BRIEF);
    CHECK(bus[44540].left == 0 && bus[44541].left == LEVEL); // 1010 ms.
    CHECK(is_near((int)bus[1510 * MIXER_RATE / 1000].right, LEVEL));
    CHECK(is_near((int)bus[1560 * MIXER_RATE / 1000].right, LEVEL / 2));
    CHECK(bus[1630 * MIXER_RATE / 1000].right == 0);
}

static void test_an_octave_up_takes_half_the_time(void)
{
    const stereo_t *bus = play_alone(FAINT);
    CHECK(is_near((int)bus[25 * TENTH - 20].left, LEVEL / 4));
    CHECK(bus[25 * TENTH + 20].left == 0);
}

static void test_songs_take_turns_and_the_first_depends_on_the_seed(void)
{
    unsigned openers = 0;
    for (int seed = 0; seed < 12; seed++) {
        mixer_t *mixer = mixer_create(assets, seed);
        mixer_set_music(mixer, &(music_t){{LOUD, SOFT, BRIEF}, 3, 100, 0, false, false, 0});
        openers |= 1u << (mixer_song(mixer)[0] - 'a');
        const char *played[5];
        for (int turn = 0; seed == 0 && turn < COUNT_OF(played); turn++) {
            played[turn] = mixer_song(mixer);
            CHECK(turn < 1 || played[turn] != played[turn - 1]);
            CHECK(turn < 2 || played[turn] != played[turn - 2]);
            listen(mixer, SONG_MS / 100 + 1);
        }
        mixer_destroy(mixer);
        mixer = mixer_create(assets, seed);
        mixer_set_music(mixer, &(music_t){{SOFT, LOUD}, 2, 100, 0, true, false, 0});
        CHECK_TEXT(mixer_song(mixer), SOFT);
        mixer_destroy(mixer);
    }
    CHECK_EQ(openers, 1u << ('l' - 'a') | 1u << ('g' - 'a') | 1u << ('c' - 'a'));
}

static void test_another_list_crossfades_and_an_interrupted_song_goes_on(void)
{
    mixer_t *mixer = mixer_create(assets, 1);
    mixer_set_music(mixer, &(music_t){{LOUD}, 1, 100, 0, false, false, 0});
    CHECK(is_near(listen(mixer, 19), LEVEL));
    mixer_set_music(mixer, &(music_t){{SOFT}, 1, 100, 0, false, false, 0});
    CHECK(is_near(listen(mixer, 9), (int)(1.5 * LEVEL * sqrt(0.5)))); // Half way.
    CHECK(is_near(listen(mixer, 15), LEVEL / 2));

    mixer_set_music(mixer, &(music_t){{BRIEF, LOUD, FAINT}, 3, 100, 0, false, false, 0});
    CHECK_TEXT(mixer_song(mixer), LOUD);
    listen(mixer, 4); // It had 0.3 s left.
    CHECK(strcmp(mixer_song(mixer), LOUD) != 0);
    mixer_set_music(mixer, &(music_t){.song_count = 0});
    CHECK_TEXT(mixer_song(mixer), "");
    CHECK_EQ(listen(mixer, 40), 0);
    mixer_destroy(mixer);
}

static void test_a_song_on_both_lists_plays_on_and_obeys_the_music_slider(void)
{
    mixer_t *mixer = mixer_create(assets, 1);
    mixer_set_music(mixer, &(music_t){{LOUD}, 1, 100, 0, false, false, 0});
    listen(mixer, 19);
    mixer_set_music(mixer, &(music_t){{SOFT, LOUD}, 2, 50, 0, false, false, 0});
    CHECK(is_near(listen(mixer, 10), LEVEL / 2));
    CHECK_TEXT(mixer_song(mixer), LOUD);
    mixer_set_volumes(mixer, (mixer_volumes_t){.master = 100, .effects = 0, .music = 50});
    CHECK(is_near(listen(mixer, 2), LEVEL / 8));
    mixer_destroy(mixer);
}

static void test_a_live_song_strikes_up_at_once_and_is_kept_to_the_games_clock(void)
{
    mixer_t *mixer = mixer_create(assets, 1);
    music_t live = {.songs = {BRIEF}, .song_count = 1, .volume_percent = 100, .is_live = true};
    mixer_set_music(mixer, &live);
    CHECK(listen(mixer, 14) > LEVEL / 2); // Its one note sounds from 1.01 to 1.51 s.
    live.live_ms = 1300;                  // Near enough: the note is not cut off.
    mixer_set_music(mixer, &live);
    CHECK(listen(mixer, 1) > LEVEL / 2);
    CHECK(listen(mixer, 20) < LEVEL / 20);
    live.live_ms = 900;
    mixer_set_music(mixer, &live);
    CHECK(listen(mixer, 3) > LEVEL / 2);
    mixer_destroy(mixer);
}

static void test_a_bad_song_is_refused_with_its_cause(void)
{
    static const struct {
        int offset, byte;
        const char *cause;
    } faults[] = {
        {3, '2', "not a SNG1"},
        {7, 1, "must last"},
        {8, 65, "more than 64"},
        {12, 2, "another size"},
        {16, '/', "sample's name"},
        {44, 0, "release"},
        {NOTE_OFFSET + 2, 1, "after the end"},
        {NOTE_OFFSET + 6, 1, "song lacks"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        uint8_t *song = build_song(0, 100, 0, 1);
        song[faults[i].offset] = (uint8_t)faults[i].byte;
        CHECK(!song_parse((bytes_t){song, SONG_SIZE}, &arena, &problem));
        CHECK_CONTAINS(problem.text, faults[i].cause);
    }
}

static void test_any_note_that_is_accepted_can_be_played(void)
{
    random_t random = random_stream(1, "notes");
    const wav_t *sample = wav_load(assets, "music/samples/ride.wav");
    for (int semitones = -128; semitones < 128; semitones++) {
        uint8_t *bytes = build_song(0, random_below(&random, 65536), semitones, 65535);
        band_t band = {.song = song_parse((bytes_t){bytes, SONG_SIZE}, &arena, &problem),
                       .samples = {sample}};
        stereo_t bus[VOICE_MOST_FRAMES] = {{0, 0}};
        CHECK(band.song && band_mix(&band, bus, VOICE_MOST_FRAMES) &&
              band_mix(&band, bus, VOICE_MOST_FRAMES));
    }
}

int main(void)
{
    char program[PATH_CAPACITY];
    CHECK(platform_known_folder(FOLDER_PROGRAM, program));
    snprintf(folder, sizeof folder, "%.2000s/music test", program);
    write_songs();
    assets = asset_store_create(folder, (reporter_t){fail_on_report, NULL});
    RUN(test_a_note_starts_on_its_frame_and_dies_after_its_release);
    RUN(test_an_octave_up_takes_half_the_time);
    RUN(test_songs_take_turns_and_the_first_depends_on_the_seed);
    RUN(test_another_list_crossfades_and_an_interrupted_song_goes_on);
    RUN(test_a_song_on_both_lists_plays_on_and_obeys_the_music_slider);
    RUN(test_a_live_song_strikes_up_at_once_and_is_kept_to_the_games_clock);
    RUN(test_a_bad_song_is_refused_with_its_cause);
    RUN(test_any_note_that_is_accepted_can_be_played);
    asset_store_destroy(assets);
    arena_release(&arena);
    return check_finish();
}
