// One waveOut stream. A single thread makes every call to the device and is woken by an event,
// because calling it from its own callback deadlocks.
#include "platform/speaker.h"
#include "platform/win32/system.h"

#include <mmsystem.h>
#include <process.h>

enum { BUFFER_FRAMES = 441, BUFFER_COUNT = 20 }; // 10 ms each at 44.1 kHz.
enum { FIRST_QUEUE_LENGTH = 7, QUEUE_GROWTH = 2 };
enum { FADE_FRAMES = 12 * BUFFER_FRAMES };
enum { STALL_MS = 2000, REOPEN_MS = 2000, SHUTDOWN_MS = 1000 };
enum { STALE_SECONDS = 5 }; // Longer than any effect.

struct speaker {
    arena_t memory;
    sound_source_t source;
    HANDLE thread;
    HANDLE wake; // Set by the device for each finished buffer, and by the game for each request.
    atomic_counter_t is_paused, is_closing;

    // The rest belongs to the thread.
    HWAVEOUT device;
    WAVEHDR headers[BUFFER_COUNT];
    int16_t samples[BUFFER_COUNT][2 * BUFFER_FRAMES];
    int oldest, queued_count, queue_length;
    int loudness; // 0 to FADE_FRAMES.
};

static bool is_wanted(const speaker_t *speaker)
{
    return !platform_atomic_load(&speaker->is_paused) &&
           !platform_atomic_load(&speaker->is_closing);
}

static bool open_device(speaker_t *speaker)
{
    WAVEFORMATEX format = {.wFormatTag = WAVE_FORMAT_PCM,
                           .nChannels = 2,
                           .nSamplesPerSec = speaker->source.rate,
                           .nBlockAlign = 2 * sizeof(int16_t),
                           .wBitsPerSample = 16};
    format.nAvgBytesPerSec = format.nSamplesPerSec * format.nBlockAlign;
    speaker->oldest = speaker->queued_count = speaker->loudness = 0;
    return waveOutOpen(&speaker->device, WAVE_MAPPER, &format, (DWORD_PTR)speaker->wake, 0,
                       CALLBACK_EVENT) == MMSYSERR_NOERROR;
}

// Returns how many buffers the device has finished with.
static int reclaim_buffers(speaker_t *speaker)
{
    int count = 0;
    while (speaker->queued_count > 0 && (speaker->headers[speaker->oldest].dwFlags & WHDR_DONE)) {
        waveOutUnprepareHeader(speaker->device, &speaker->headers[speaker->oldest],
                               sizeof(WAVEHDR));
        speaker->oldest = (speaker->oldest + 1) % BUFFER_COUNT;
        speaker->queued_count--;
        count++;
    }
    return count;
}

static void close_device(speaker_t *speaker)
{
    waveOutReset(speaker->device);
    reclaim_buffers(speaker);
    waveOutClose(speaker->device);
}

// False if the game has gone, which it does without waiting for a driver that hangs.
static bool render(speaker_t *speaker, int16_t *samples)
{
    if (platform_atomic_load(&speaker->is_closing)) {
        return false;
    }
    speaker->source.render(speaker->source.context, samples, BUFFER_FRAMES);
    return true;
}

static void fade(speaker_t *speaker, int16_t *samples)
{
    int step = is_wanted(speaker) ? 1 : -1;
    for (int i = 0; i < 2 * BUFFER_FRAMES; i += 2) {
        speaker->loudness = clamp_int(speaker->loudness + step, 0, FADE_FRAMES);
        samples[i] = (int16_t)(samples[i] * speaker->loudness / FADE_FRAMES);
        samples[i + 1] = (int16_t)(samples[i + 1] * speaker->loudness / FADE_FRAMES);
    }
}

static bool queue_buffer(speaker_t *speaker)
{
    int slot = (speaker->oldest + speaker->queued_count) % BUFFER_COUNT;
    if (!render(speaker, speaker->samples[slot])) {
        return false;
    }
    fade(speaker, speaker->samples[slot]);
    WAVEHDR *header = &speaker->headers[slot];
    *header = (WAVEHDR){.lpData = (char *)speaker->samples[slot],
                        .dwBufferLength = sizeof speaker->samples[slot]};
    if (waveOutPrepareHeader(speaker->device, header, sizeof *header) != MMSYSERR_NOERROR) {
        return false;
    }
    if (waveOutWrite(speaker->device, header, sizeof *header) != MMSYSERR_NOERROR) {
        waveOutUnprepareHeader(speaker->device, header, sizeof *header);
        return false;
    }
    speaker->queued_count++;
    return true;
}

// Feeds the device until a pause has faded out (true) or something has gone wrong (false).
static bool play(speaker_t *speaker)
{
    for (;;) {
        if (reclaim_buffers(speaker) > 0 && speaker->queued_count == 0 && is_wanted(speaker)) {
            // The device ran dry, so this machine needs more in hand.
            speaker->queue_length = min_int(speaker->queue_length + QUEUE_GROWTH, BUFFER_COUNT);
        }
        while (speaker->queued_count < speaker->queue_length &&
               (is_wanted(speaker) || speaker->loudness > 0)) {
            if (!queue_buffer(speaker)) {
                return false;
            }
        }
        if (speaker->queued_count == 0) {
            return true;
        }
        // An unplugged device may simply stop answering.
        if (WaitForSingleObject(speaker->wake, STALL_MS) != WAIT_OBJECT_0) {
            return false;
        }
    }
}

// What was started while nothing could be heard must not all burst out at once.
static void skip_stale_sounds(speaker_t *speaker)
{
    int left = STALE_SECONDS * speaker->source.rate / BUFFER_FRAMES;
    while (left > 0 && render(speaker, speaker->samples[0])) {
        left--;
    }
}

static unsigned __stdcall run(void *argument)
{
    speaker_t *speaker = argument;
    bool has_failed = false;
    while (!platform_atomic_load(&speaker->is_closing)) {
        if (!is_wanted(speaker)) {
            WaitForSingleObject(speaker->wake, INFINITE);
            continue;
        }
        if (open_device(speaker)) {
            if (has_failed) {
                skip_stale_sounds(speaker);
            }
            has_failed = !play(speaker);
            close_device(speaker);
            ResetEvent(speaker->wake); // Closing sets it too.
        } else {
            has_failed = true;
        }
        if (has_failed && is_wanted(speaker)) {
            WaitForSingleObject(speaker->wake, REOPEN_MS);
        }
    }
    return 0;
}

static void release(speaker_t *speaker)
{
    CloseHandle(speaker->wake);
    arena_t memory = speaker->memory;
    arena_release(&memory);
}

speaker_t *speaker_create(sound_source_t source)
{
    HANDLE wake = CreateEventW(NULL, FALSE, FALSE, NULL);
    if (!wake) {
        return NULL;
    }
    arena_t memory = {NULL};
    speaker_t *speaker = ARENA_NEW(&memory, speaker_t, 1);
    speaker->memory = memory;
    speaker->source = source;
    speaker->wake = wake;
    speaker->queue_length = FIRST_QUEUE_LENGTH;
    platform_atomic_store(&speaker->is_paused, true);
    speaker->thread = (HANDLE)_beginthreadex(NULL, 0, run, speaker, 0, NULL);
    if (!speaker->thread) {
        release(speaker);
        return NULL;
    }
    SetThreadPriority(speaker->thread, THREAD_PRIORITY_TIME_CRITICAL);
    return speaker;
}

void speaker_destroy(speaker_t *speaker)
{
    if (!speaker) {
        return;
    }
    platform_atomic_store(&speaker->is_closing, true);
    SetEvent(speaker->wake);
    // A thread that is stuck in a driver keeps its memory until the process ends.
    if (WaitForSingleObject(speaker->thread, SHUTDOWN_MS) == WAIT_OBJECT_0) {
        CloseHandle(speaker->thread);
        release(speaker);
    }
}

void speaker_set_paused(speaker_t *speaker, bool is_paused)
{
    if (speaker && platform_atomic_load(&speaker->is_paused) != is_paused) {
        platform_atomic_store(&speaker->is_paused, is_paused);
        SetEvent(speaker->wake);
    }
}
