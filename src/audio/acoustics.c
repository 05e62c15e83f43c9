// The room is a feedback delay network: eight echoes, each fed back into all the others.
#include "audio/acoustics.h"

#include <math.h>

// Primes, so that the echoes seldom coincide.
static const int ECHO_FRAMES[ECHO_COUNT] = {1031, 1327, 1523, 1871, 2053, 2311, 2677, 3079};

static const float ECHO_SURVIVAL = 0.77f; // Of each trip round the room.
static const float TREBLE_SURVIVAL = 0.5f;
static const float BASS_FOLLOWING = 0.03f; // Keeps what is below 200 Hz out of the echoes.
static const float WETNESS = 0.13f;
static const float THICKEST_WALL = 0.07f; // The share of each step that gets through: 500 Hz.
// Far below hearing. Without it a dying echo ends in denormal numbers, which are very slow.
static const float FLOOR = 1e-6f;

// A Hadamard matrix, without its scale of 1 / sqrt(ECHO_COUNT).
static void scatter(float values[ECHO_COUNT])
{
    for (int span = 1; span < ECHO_COUNT; span *= 2) {
        for (int i = 0; i < ECHO_COUNT; i++) {
            if (!(i & span)) {
                float difference = values[i] - values[i + span];
                values[i] += values[i + span];
                values[i + span] = difference;
            }
        }
    }
}

void acoustics_reverberate(acoustics_t *acoustics, stereo_t *frames, int frame_count)
{
    float feedback = ECHO_SURVIVAL / sqrtf(ECHO_COUNT);
    for (stereo_t *frame = frames; frame < frames + frame_count; frame++) {
        float input = (frame->left + frame->right) / 2 + FLOOR;
        acoustics->bass += (input - acoustics->bass) * BASS_FOLLOWING;
        input += FLOOR - acoustics->bass;

        float heard[ECHO_COUNT];
        for (int i = 0; i < ECHO_COUNT; i++) {
            int then = (acoustics->position + ECHO_CAPACITY - ECHO_FRAMES[i]) % ECHO_CAPACITY;
            acoustics->dulled[i] +=
                (acoustics->echoes[i][then] - acoustics->dulled[i]) * TREBLE_SURVIVAL;
            heard[i] = acoustics->dulled[i];
        }
        frame->left += WETNESS * (heard[0] - heard[3] + heard[4] - heard[7]);
        frame->right += WETNESS * (heard[1] - heard[2] + heard[5] - heard[6]);

        scatter(heard);
        for (int i = 0; i < ECHO_COUNT; i++) {
            acoustics->echoes[i][acoustics->position] = input + heard[i] * feedback;
        }
        acoustics->position = (acoustics->position + 1) % ECHO_CAPACITY;
    }
}

void acoustics_muffle(acoustics_t *acoustics, float amount, stereo_t *frames, int frame_count)
{
    float passing = powf(THICKEST_WALL, amount);
    for (stereo_t *frame = frames; frame < frames + frame_count; frame++) {
        for (stereo_t *pole = acoustics->wall; pole < acoustics->wall + WALL_POLES; pole++) {
            pole->left += (frame->left + FLOOR - pole->left) * passing;
            pole->right += (frame->right + FLOOR - pole->right) * passing;
            *frame = *pole;
        }
    }
}
