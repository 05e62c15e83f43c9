// What is heard of a lane, and the frames of the player's throw.
#include "check.h"
#include "reporters.h"
#include "scenes/bowling/lane_show.h"
#include "scenes/hands/gesture.h"

#include <stdlib.h>

static const mixer_volumes_t FULL = {100, 100, 100};
static asset_store_t *assets;
static int troubles;

// The highest sample in a tenth of a second, once a tenth has passed for fading.
static int peak_of(mixer_t *mixer)
{
    enum { FRAMES = MIXER_RATE / 10 };
    int16_t samples[2 * FRAMES];
    mixer_render(mixer, samples, FRAMES);
    mixer_render(mixer, samples, FRAMES);
    int peak = 0;
    for (int index = 0; index < COUNT_OF(samples); index++) {
        peak = max_int(peak, abs(samples[index]));
    }
    return peak;
}

static lane_t bowl_until(mixer_t *mixer, int32_t aim, lane_phase_t phase, int phase_ms)
{
    lane_t lane = {.index = 4};
    lane_start_game(&lane, LANE_PLAYER, REGULAR_KABAN);
    lane_throw(&lane, (bowling_throw_t){6, aim, 700, HOOK_NONE});
    while (lane.phase != phase || lane.phase_ms < phase_ms) {
        lane_tick(&lane);
        lane_sound(&lane, mixer);
    }
    return lane;
}

static void test_a_hit_crashes_once_and_a_gutter_ball_never(void)
{
    static const char *const ONCE[] = {"bowling_release", "bowling_heavy", "bowling_pinsetter",
                                       "bowling_return", "bowling_applause"};
    mixer_t *mixer = mixer_create(assets, 1);
    lane_t lane = bowl_until(mixer, 70 * MILLIMETRE, LANE_READY, 0);
    lane_applaud(&lane, mixer);
    for (int sound = 0; sound < COUNT_OF(ONCE); sound++) {
        CHECK_EQ(mixer_play_count(mixer, ONCE[sound]), 1);
    }
    int clatters = mixer_play_count(mixer, "bowling_light");
    CHECK(clatters >= 3 && clatters <= 20);
    bowl_until(mixer, 2 * METRE, LANE_READY, 0);
    CHECK_EQ(mixer_play_count(mixer, "bowling_light"), clatters);
    CHECK_EQ(mixer_play_count(mixer, "bowling_heavy"), 1);
    CHECK_EQ(mixer_play_count(mixer, "bowling_pinsetter"), 1);
    CHECK_EQ(mixer_play_count(mixer, "bowling_return"), 2);
    CHECK_EQ(troubles, 0);
    mixer_destroy(mixer);
}

static void test_every_phase_can_be_hushed_resumed_and_muted(void)
{
    for (lane_phase_t phase = LANE_ROLLING; phase <= LANE_RETURNING; phase++) {
        mixer_t *mixer = mixer_create(assets, 1);
        mixer_set_volumes(mixer, FULL);
        lane_t lane = bowl_until(mixer, 0, phase, 500);
        CHECK(peak_of(mixer) > 100);
        lane_hush(&lane, mixer);
        peak_of(mixer);
        CHECK_EQ(peak_of(mixer), 0);
        lane_sound(&lane, mixer);
        CHECK(peak_of(mixer) > 100);
        lane_hush(&lane, mixer);
        peak_of(mixer);
        mixer_set_volumes(mixer, (mixer_volumes_t){100, 0, 100});
        bowl_until(mixer, 0, phase, 500);
        CHECK_EQ(peak_of(mixer), 0);
        mixer_destroy(mixer);
    }
}

static void test_the_throw_has_33_different_frames(void)
{
    const gesture_t *swing = gesture_load(assets, "bowl");
    CHECK(asset_store_unpack_one(assets));
    size_t size = (size_t)swing->width * (size_t)swing->height;
    CHECK_EQ(swing->frame_count, 33);
    for (int first = 0; first < swing->frame_count; first++) {
        for (int second = 0; second < first; second++) {
            CHECK(memcmp(swing->pixels + first * size, swing->pixels + second * size, size) != 0);
        }
    }
}

int main(void)
{
    assets = asset_store_create(NULL, (reporter_t){count_report, &troubles});
    RUN(test_a_hit_crashes_once_and_a_gutter_ball_never);
    RUN(test_every_phase_can_be_hushed_resumed_and_muted);
    RUN(test_the_throw_has_33_different_frames);
    asset_store_destroy(assets);
    return check_finish();
}
