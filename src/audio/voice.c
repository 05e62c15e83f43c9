// Decodes just the frames that one call needs and interpolates among them.
#include "audio/voice.h"
#include "audio/mixer.h"

#include <math.h>

#define WHOLE_FRAME (INT64_C(1) << 32)

enum { TAP_COUNT = 4 }; // One frame before the position and two after it.
enum { LONGEST_STEP = WAV_HIGHEST_RATE / MIXER_RATE + 1 };
enum { WINDOW_CAPACITY = VOICE_MOST_FRAMES * LONGEST_STEP + TAP_COUNT };

voice_t voice_start(const wav_t *wav, bool loops, int first_frame, stereo_t gain)
{
    int64_t step = wav->rate * WHOLE_FRAME / MIXER_RATE;
    return (voice_t){wav, loops, first_frame * WHOLE_FRAME, step, gain};
}

void voice_transpose(voice_t *voice, int semitones)
{
    double step = (double)voice->step * pow(2, semitones / 12.0);
    voice->step = (int64_t)fmin(step, (double)(LONGEST_STEP * WHOLE_FRAME));
}

bool voice_is_silent(const voice_t *voice)
{
    return voice->gain.left == 0 && voice->gain.right == 0;
}

// Outside the file a loop repeats and anything else is silent.
static void fetch(const voice_t *voice, int first, int count, wav_frame_t *window)
{
    int length = voice->wav->frame_count;
    for (int done = 0; done < count;) {
        int frame = voice->loops ? (first + done + length) % length : first + done;
        if (frame < 0 || frame >= length) {
            window[done++] = (wav_frame_t){0, 0};
            continue;
        }
        int run = min_int(count - done, length - frame);
        wav_decode(voice->wav, frame, run, window + done);
        done += run;
    }
}

// A Catmull-Rom curve from b to c. It passes through b exactly, so a file at the mixer's own rate
// is played unchanged.
static float interpolate(float a, float b, float c, float d, float t)
{
    return b + 0.5f * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

float glide_toward(float value, float target, float most)
{
    return fabsf(target - value) <= most ? target : value + copysignf(most, target - value);
}

static void add_frames(const voice_t *voice, stereo_t end_gain, stereo_t *bus, int frame_count)
{
    wav_frame_t window[WINDOW_CAPACITY];
    int64_t step = voice->step;
    int64_t offset = voice->position % WHOLE_FRAME;
    int span = (int)((offset + step * (frame_count - 1)) / WHOLE_FRAME) + TAP_COUNT;
    fetch(voice, (int)(voice->position / WHOLE_FRAME) - 1, span, window);

    stereo_t gain = voice->gain;
    stereo_t slope = {(end_gain.left - gain.left) / (float)frame_count,
                      (end_gain.right - gain.right) / (float)frame_count};
    for (int i = 0; i < frame_count; i++, offset += step) {
        const wav_frame_t *tap = window + offset / WHOLE_FRAME;
        float t = (float)(offset % WHOLE_FRAME) / (float)WHOLE_FRAME;
        bus[i].left += (gain.left + slope.left * (float)i) *
                       interpolate(tap[0].left, tap[1].left, tap[2].left, tap[3].left, t);
        bus[i].right += (gain.right + slope.right * (float)i) *
                        interpolate(tap[0].right, tap[1].right, tap[2].right, tap[3].right, t);
    }
}

bool voice_mix(voice_t *voice, stereo_t target, float glide, stereo_t *bus, int frame_count)
{
    stereo_t end_gain = {glide_toward(voice->gain.left, target.left, glide),
                         glide_toward(voice->gain.right, target.right, glide)};
    if (!voice_is_silent(voice) || end_gain.left != 0 || end_gain.right != 0) {
        add_frames(voice, end_gain, bus, frame_count);
    }
    voice->gain = end_gain;
    voice->position += voice->step * frame_count;

    int64_t end = voice->wav->frame_count * WHOLE_FRAME;
    if (voice->loops) {
        voice->position %= end;
    }
    return voice->position < end;
}
