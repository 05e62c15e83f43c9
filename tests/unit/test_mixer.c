// The mixer, fed with loose files of known shape: steady levels show gains, a sine shows clicks.
#include "audio/mixer.h"
#include "check.h"
#include "platform/platform.h"
#include "wav_builder.h"

#include <math.h>
#include <stdlib.h>

enum { LEVEL = 10000, TENTH = MIXER_RATE / 10, STEP_VARIANTS = 6 };
enum { SINE_RATE = 32000, SINE_HERTZ = 500, SINE_FRAMES = 3 * SINE_RATE / SINE_HERTZ };
#define TURN 6.283185307179586

static char folder[PATH_CAPACITY / 2];
static asset_store_t *assets;
static mixer_t *mixer;
static int report_count;
static int16_t heard[MIXER_RATE][2];

static void count_report(void *context, trouble_t trouble, const char *path, const problem_t *cause)
{
    (void)context, (void)trouble, (void)path, (void)cause;
    report_count++;
}

static void write_sound(const char *name, int rate, const int16_t *samples, int count)
{
    arena_t arena = {NULL};
    problem_t problem;
    char path[PATH_CAPACITY];
    snprintf(path, sizeof path, "%s/sounds", folder);
    CHECK(platform_make_folders(path, &problem));
    snprintf(path, sizeof path, "%s/sounds/%s.wav", folder, name);
    bytes_t file =
        build_wav(&arena, (wav_layout_t){1, 1, rate, 2, 16}, samples, count * sizeof *samples);
    CHECK(platform_replace_file(path, file, &problem));
    arena_release(&arena);
}

static void write_steady(const char *name, int level)
{
    int16_t samples[TENTH];
    for (int i = 0; i < TENTH; i++) {
        samples[i] = (int16_t)(level / MIXER_OUTPUT_GAIN);
    }
    write_sound(name, MIXER_RATE, samples, TENTH);
}

// Loose files stand in for built-in ones, so they borrow real names.
#define STEADY "ui_open"
#define SINE "neon_hum"

static void write_sounds(void)
{
    write_steady(STEADY, LEVEL);
    int16_t sine[SINE_FRAMES];
    for (int i = 0; i < SINE_FRAMES; i++) {
        sine[i] =
            (int16_t)lround(LEVEL * sin(TURN * SINE_HERTZ * i / SINE_RATE) / MIXER_OUTPUT_GAIN);
    }
    write_sound(SINE, SINE_RATE, sine, SINE_FRAMES);
    for (int number = 1; number <= STEP_VARIANTS; number++) {
        char name[MIXER_NAME_CAPACITY];
        snprintf(name, sizeof name, "step_wood_%d", number);
        write_steady(name, number * MIXER_OUTPUT_GAIN);
    }
}

static void start(void)
{
    if (mixer) {
        mixer_destroy(mixer);
    }
    mixer = mixer_create(assets, 1);
}

static void render(int frame_count)
{
    mixer_render(mixer, heard[0], frame_count);
}

// Plays the steady sound to its end.
static bool sounds_at(playback_t playback, int left, int right)
{
    mixer_play_as(mixer, STEADY, playback);
    render(TENTH);
    return abs(heard[0][0] - left) <= 2 && abs(heard[0][1] - right) <= 2;
}

static void test_a_sound_plays_once_as_recorded(void)
{
    start();
    mixer_play(mixer, STEADY);
    render(2 * TENTH);
    CHECK(heard[0][0] == LEVEL && heard[TENTH - 1][1] == LEVEL);
    CHECK(heard[TENTH][0] == 0 && heard[2 * TENTH - 1][1] == 0);
}

static void test_volumes_and_pan(void)
{
    start();
    CHECK(sounds_at((playback_t){.volume_percent = 40, .pan_percent = -100}, 4000, 0));
    CHECK(sounds_at((playback_t){.pan_percent = 50}, 5000, LEVEL));
    mixer_set_volumes(mixer, (mixer_volumes_t){.master = 50, .effects = 100, .music = 0});
    CHECK(sounds_at((playback_t){.is_music = false}, 2500, 2500));
    CHECK(sounds_at((playback_t){.is_music = true}, 0, 0));
    mixer_set_volumes(mixer, (mixer_volumes_t){.master = 100, .effects = 0, .music = 100});
    CHECK(sounds_at((playback_t){.is_music = false}, 0, 0));
    CHECK(sounds_at((playback_t){.is_music = true}, LEVEL, LEVEL));
}

static void test_a_placed_sound_has_distance_and_direction(void)
{
    // Half its range to the east: a quarter as strong, 85% to one side.
    playback_t east = {.x = 15 * FIXED_ONE, .y = 7 * FIXED_ONE, .range = 10 * FIXED_ONE};
    start();
    mixer_set_listener(mixer, 10 * FIXED_ONE, 7 * FIXED_ONE, 0);
    CHECK(sounds_at(east, 375, 2500));
    mixer_set_listener(mixer, 10 * FIXED_ONE, 7 * FIXED_ONE, ANGLE_QUARTER);
    CHECK(sounds_at(east, 2500, 2500));
    mixer_set_listener(mixer, 15 * FIXED_ONE, 2 * FIXED_ONE, ANGLE_QUARTER);
    CHECK(sounds_at(east, 2500, 375));
    mixer_set_listener(mixer, east.x, east.y, 0);
    CHECK(sounds_at(east, LEVEL, LEVEL));
    mixer_set_listener(mixer, 0, 0, 0);
    CHECK(sounds_at(east, 0, 0));
}

static void test_every_variant_plays_and_none_twice_running(void)
{
    start();
    int previous = 0;
    unsigned seen = 0;
    for (int step = 0; step < 200; step++) {
        mixer_play(mixer, "step_wood");
        render(TENTH);
        CHECK(heard[0][0] != previous);
        previous = heard[0][0];
        seen |= 1u << previous / MIXER_OUTPUT_GAIN;
    }
    CHECK_EQ(seen, 0x7e);
    CHECK_EQ(mixer_play_count(mixer, "step_wood"), 200);
}

static void test_a_resampled_loop_is_one_unbroken_sine(void)
{
    start();
    mixer_play_as(mixer, SINE, (playback_t){.channel = "tone", .loops = true});
    render(MIXER_RATE); // Fades in, and ends on a whole number of cycles.
    for (int done = 0; done < MIXER_RATE; done += 441) {
        mixer_play_as(mixer, SINE, (playback_t){.channel = "tone", .loops = true});
        mixer_render(mixer, heard[done], 441);
    }
    for (int i = 0; i < MIXER_RATE; i++) {
        CHECK(fabs(heard[i][0] - LEVEL * sin(TURN * SINE_HERTZ * i / MIXER_RATE)) < 4);
    }
    CHECK_EQ(mixer_play_count(mixer, SINE), 1);
}

static void test_a_pause_silences_only_what_is_in_motion(void)
{
    start();
    mixer_play_as(mixer, STEADY, (playback_t){.channel = "room", .loops = true});
    mixer_play_as(mixer, STEADY, (playback_t){.channel = "ball", .loops = true, .is_motion = true});
    mixer_set_paused(mixer, true);
    render(MIXER_RATE);
    CHECK(abs(heard[MIXER_RATE - 1][0] - LEVEL) < 4);
    mixer_set_paused(mixer, false);
    render(MIXER_RATE);
    CHECK(abs(heard[MIXER_RATE - 1][0] - 2 * LEVEL) < 4);
}

static void test_stopping_fades_out(void)
{
    start();
    mixer_play_as(mixer, STEADY, (playback_t){.channel = "tone", .loops = true});
    render(MIXER_RATE);
    mixer_stop(mixer, "another");
    render(MIXER_RATE);
    mixer_stop(mixer, "tone");
    render(MIXER_RATE);
    CHECK(heard[0][0] == LEVEL && heard[4 * TENTH][0] == 0);
    for (int i = 1; i < MIXER_RATE; i++) {
        CHECK(abs(heard[i][0] - heard[i - 1][0]) <= 2);
    }
}

static void test_a_channel_holds_one_sound(void)
{
    start();
    mixer_play_as(mixer, STEADY, (playback_t){.channel = "coin"});
    mixer_play_as(mixer, STEADY, (playback_t){.channel = "coin", .volume_percent = 30});
    render(TENTH);
    CHECK_EQ(heard[TENTH / 2][0], 3000);
}

static void test_a_flood_of_effects_neither_overflows_nor_evicts_a_loop(void)
{
    start();
    mixer_play_as(mixer, STEADY, (playback_t){.channel = "tone", .loops = true});
    for (int i = 0; i < 1000; i++) {
        mixer_play(mixer, STEADY);
    }
    render(MIXER_RATE);
    CHECK(heard[0][0] > 31000 && heard[TENTH - 1][0] > 31000);
    CHECK(heard[MIXER_RATE - 1][0] > LEVEL * 99 / 100);
    CHECK_EQ(mixer_play_count(mixer, NULL), 1001);
}

static void test_a_missing_sound_is_silent_counted_and_reported_once(void)
{
    start();
    CHECK_EQ(report_count, 0);
    mixer_play(mixer, "nothing");
    mixer_play(mixer, "nothing");
    render(1);
    CHECK_EQ(heard[0][0], 0);
    CHECK_EQ(mixer_play_count(mixer, "nothing"), 2);
    CHECK_EQ(report_count, 1);
}

static void render_until_told(void *is_done)
{
    while (!platform_atomic_load(is_done)) {
        render(441);
        platform_thread_yield();
    }
}

static void test_ticks_may_play_while_the_device_mixes(void)
{
    start();
    atomic_counter_t is_done = {0};
    thread_t *device = platform_thread_start(render_until_told, &is_done);
    for (int i = 0; i < 20000; i++) {
        mixer_play_as(mixer, i % 2 ? SINE : STEADY,
                      (playback_t){.channel = "a", .loops = i % 3 == 0});
        mixer_set_listener(mixer, i, i, (angle_t)i);
    }
    mixer_stop(mixer, "a");
    platform_atomic_store(&is_done, true);
    platform_thread_join(device);
    render(MIXER_RATE);
    CHECK_EQ(heard[MIXER_RATE - 1][0], 0);
    CHECK_EQ(mixer_play_count(mixer, NULL), 20000);
}

int main(void)
{
    char program[PATH_CAPACITY];
    CHECK(platform_known_folder(FOLDER_PROGRAM, program));
    snprintf(folder, sizeof folder, "%.2000s/mixer test", program);
    write_sounds();
    assets = asset_store_create(folder, (reporter_t){count_report, NULL});
    RUN(test_a_sound_plays_once_as_recorded);
    RUN(test_volumes_and_pan);
    RUN(test_a_placed_sound_has_distance_and_direction);
    RUN(test_every_variant_plays_and_none_twice_running);
    RUN(test_a_resampled_loop_is_one_unbroken_sine);
    RUN(test_a_pause_silences_only_what_is_in_motion);
    RUN(test_stopping_fades_out);
    RUN(test_a_channel_holds_one_sound);
    RUN(test_a_flood_of_effects_neither_overflows_nor_evicts_a_loop);
    RUN(test_a_missing_sound_is_silent_counted_and_reported_once);
    RUN(test_ticks_may_play_while_the_device_mixes);
    mixer_destroy(mixer);
    asset_store_destroy(assets);
    return check_finish();
}
