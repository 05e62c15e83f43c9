// The headless build has no window, sound device or gamepad: opening fails, and the rest is never
// reached.
#include "platform/pad_port.h"
#include "platform/speaker.h"
#include "platform/window.h"

window_t *window_open(const uint32_t *pixels, bool full_screen, window_listener_t listener,
                      problem_t *problem)
{
    (void)pixels, (void)full_screen, (void)listener;
    problem_set(problem, "this build has no window; give it --script, or play kazik.exe");
    return NULL;
}

void window_close(window_t *window)
{
    (void)window;
}

void window_wait_until(window_t *window, int64_t deadline_us)
{
    (void)window, (void)deadline_us;
}

void window_sleep(window_t *window)
{
    (void)window;
}

void window_present(window_t *window)
{
    (void)window;
}

window_state_t window_state(const window_t *window)
{
    (void)window;
    return WINDOW_MINIMISED;
}

refresh_t window_refresh(const window_t *window)
{
    (void)window;
    return (refresh_t){.period_us = TICK_US};
}

void window_set_full_screen(window_t *window, bool full_screen)
{
    (void)window, (void)full_screen;
}

void window_set_pointer_mode(window_t *window, pointer_mode_t mode)
{
    (void)window, (void)mode;
}

speaker_t *speaker_create(sound_source_t source)
{
    (void)source;
    return NULL;
}

void speaker_destroy(speaker_t *speaker)
{
    (void)speaker;
}

void speaker_set_paused(speaker_t *speaker, bool is_paused)
{
    (void)speaker, (void)is_paused;
}

pad_port_t *pad_port_open(void)
{
    return NULL;
}

void pad_port_close(pad_port_t *port)
{
    (void)port;
}

gamepad_t pad_port_read(pad_port_t *port)
{
    (void)port;
    return (gamepad_t){0};
}
