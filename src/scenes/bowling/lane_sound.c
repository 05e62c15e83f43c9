// A lane's seven channels. Impacts follow the energy of the contacts, not the picture.
#include "scenes/bowling/lane_show.h"

#include "scenes/bowling/machinery.h"

#include <stdio.h>

typedef enum {
    CHANNEL_RELEASE,
    CHANNEL_ROLLING,
    CHANNEL_LIGHT,
    CHANNEL_HEAVY,
    CHANNEL_APPLAUSE,
    CHANNEL_PINSETTER,
    CHANNEL_RETURN,
    CHANNEL_COUNT
} channel_t;

static const char *const SOUNDS[CHANNEL_COUNT] = {
    "bowling_release",  "bowling_rolling",   "bowling_light", "bowling_heavy",
    "bowling_applause", "bowling_pinsetter", "bowling_return"};

// Millijoules. A square hit at a usual speed loses about 20 joules.
enum { FAINTEST_IMPACT = 25, LOUD_LIGHT_IMPACT = 5000, HEAVY_IMPACT = 6000, LOUDEST = 26000 };
enum { IMPACT_REST_MS = 64, PINS_FOR_A_CRASH = 4, NEIGHBOUR_PERCENT = 70 };
#define EARSHOT (52 * FIXED_ONE)

typedef struct {
    char text[MIXER_NAME_CAPACITY];
} channel_name_t;

static channel_name_t name_of(const lane_t *lane, channel_t channel)
{
    channel_name_t name;
    snprintf(name.text, sizeof name.text, "%s %d", SOUNDS[channel], lane->index);
    return name;
}

// `z` is how far up the lane the sound is made.
static void play(const lane_t *lane, mixer_t *mixer, channel_t channel, int percent, int32_t z)
{
    channel_name_t name = name_of(lane, channel);
    playback_t playback = {.channel = name.text,
                           .volume_percent = percent,
                           .loops = channel == CHANNEL_ROLLING,
                           .is_motion = channel == CHANNEL_ROLLING,
                           .fade_ms = channel == CHANNEL_ROLLING ? IMPACT_REST_MS : 0};
    if (channel == CHANNEL_PINSETTER || channel == CHANNEL_RETURN) {
        playback.start_ms = lane->phase_ms;
    }
    if (lane->bowlers[0] != LANE_PLAYER) {
        playback.volume_percent = percent * NEIGHBOUR_PERCENT / 100;
        playback.x = alley_lane_x(lane->index);
        playback.y = ALLEY_FOUL_LINE + from_micrometres(z);
        playback.range = z > 0 ? EARSHOT : EARSHOT / 3;
    }
    mixer_play_as(mixer, SOUNDS[channel], playback);
}

void lane_sounds_load(mixer_t *mixer)
{
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        mixer_load(mixer, SOUNDS[channel]);
    }
}

// Amplitude goes as the root of energy.
static int loudness(int32_t energy, int32_t full)
{
    return 15 + (int)integer_sqrt((uint64_t)min_int(energy, full) * 85 * 85 / (uint64_t)full);
}

static void sound_impacts(lane_t *lane, mixer_t *mixer)
{
    const pin_deck_t *deck = &lane->deck;
    lane->unheard_energy += deck->ball_energy + deck->pin_energy;
    lane->impact_rest_ms = max_int(lane->impact_rest_ms - TICK_MS, 0);
    if (!lane->has_crashed && deck->ball_energy >= HEAVY_IMPACT &&
        count_bits(deck->racked) >= PINS_FOR_A_CRASH) {
        play(lane, mixer, CHANNEL_HEAVY, loudness(deck->ball_energy, LOUDEST), LANE_HEAD_PIN);
        lane->has_crashed = true;
    }
    if (lane->impact_rest_ms == 0 && lane->unheard_energy >= FAINTEST_IMPACT) {
        play(lane, mixer, CHANNEL_LIGHT, loudness(lane->unheard_energy, LOUD_LIGHT_IMPACT),
             LANE_HEAD_PIN);
        lane->unheard_energy = 0;
        lane->impact_rest_ms = IMPACT_REST_MS;
    }
}

static void sound_roll(lane_t *lane, mixer_t *mixer)
{
    const bowling_ball_t *ball = &lane->deck.ball;
    if (lane->phase_ms == TICK_MS) {
        play(lane, mixer, CHANNEL_RELEASE, 100, 0);
        lane->has_crashed = false;
    }
    if (lane->deck.has_ball) {
        int percent = 30 + ball->velocity.z / (METRE / 7) + (ball->is_in_gutter ? 25 : 0);
        play(lane, mixer, CHANNEL_ROLLING, max_int(percent, 10), ball->at.z);
    } else {
        mixer_stop(mixer, name_of(lane, CHANNEL_ROLLING).text);
    }
    sound_impacts(lane, mixer);
}

void lane_sound(lane_t *lane, mixer_t *mixer)
{
    if (lane->phase == LANE_ROLLING) {
        sound_roll(lane, mixer);
    } else if (lane->phase != LANE_READY && !lane->is_motor_heard) {
        lane->is_motor_heard = true;
        bool is_resetting = lane->phase == LANE_RESETTING;
        mixer_stop(mixer, name_of(lane, CHANNEL_ROLLING).text);
        play(lane, mixer, is_resetting ? CHANNEL_PINSETTER : CHANNEL_RETURN, 100,
             is_resetting ? LANE_HEAD_PIN : -2 * METRE);
    }
}

void lane_applaud(const lane_t *lane, mixer_t *mixer)
{
    play(lane, mixer, CHANNEL_APPLAUSE, lane->last.mark == 'X' ? 100 : 60, -5 * METRE);
}

void lane_hush(lane_t *lane, mixer_t *mixer)
{
    lane->is_motor_heard = false;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        mixer_stop(mixer, name_of(lane, (channel_t)channel).text);
    }
}
