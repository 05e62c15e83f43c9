// Waiting for the next frame while handling each message the moment it arrives.
#include "platform/win32/window_parts.h"

#include <dwmapi.h>
#include <mmsystem.h>

#ifndef CREATE_WAITABLE_TIMER_HIGH_RESOLUTION
#define CREATE_WAITABLE_TIMER_HIGH_RESOLUTION 2 // Windows 10 1803 and later.
#endif

enum { SLOWEST_HERTZ = 24, USUAL_HERTZ = 60, FASTEST_HERTZ = 1000 };
enum { TIMER_UNITS_PER_US = 10 };

void timing_start(window_t *window)
{
    window->timer =
        CreateWaitableTimerExW(NULL, NULL, CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    timing_read_monitor(window);
}

// Without a precise timer, waits are 15.6 ms coarse unless the system's clock is sped up. That
// costs battery, so it lasts only while the game is being played.
static void set_fast_clock(window_t *window, bool is_wanted)
{
    if (is_wanted != window->has_raised_clock_rate) {
        window->has_raised_clock_rate = is_wanted;
        if (is_wanted) {
            timeBeginPeriod(1);
        } else {
            timeEndPeriod(1);
        }
    }
}

void timing_stop(window_t *window)
{
    set_fast_clock(window, false);
    if (window->timer) {
        CloseHandle(window->timer);
    }
}

static bool is_believable(int64_t hertz)
{
    return hertz >= SLOWEST_HERTZ && hertz <= FASTEST_HERTZ;
}

void timing_read_monitor(window_t *window)
{
    MONITORINFOEXW monitor;
    MONITORINFO *header = (MONITORINFO *)&monitor;
    header->cbSize = sizeof monitor;
    DEVMODEW mode = {.dmSize = sizeof mode};
    bool is_known =
        GetMonitorInfoW(MonitorFromWindow(window->handle, MONITOR_DEFAULTTONEAREST), header) &&
        EnumDisplaySettingsW(monitor.szDevice, ENUM_CURRENT_SETTINGS, &mode) &&
        is_believable(mode.dmDisplayFrequency);
    window->monitor_hertz = is_known ? (int)mode.dmDisplayFrequency : USUAL_HERTZ;
}

// The compositor's own beat gives what DwmFlush would, without blocking input for a frame.
refresh_t window_refresh(const window_t *window)
{
    DWM_TIMING_INFO timing = {.cbSize = sizeof timing};
    if (DwmGetCompositionTimingInfo(NULL, &timing) == S_OK) {
        int64_t period_us = microseconds_from_counter((int64_t)timing.qpcRefreshPeriod);
        if (period_us > 0 && is_believable(US_PER_SECOND / period_us)) {
            return (refresh_t){period_us, microseconds_from_counter((int64_t)timing.qpcVBlank)};
        }
    }
    return (refresh_t){.period_us = US_PER_SECOND / window->monitor_hertz};
}

static void handle_messages(window_t *window)
{
    MSG message;
    while (PeekMessageW(&message, NULL, 0, 0, PM_REMOVE)) {
        if (message.message == WM_QUIT) {
            translator_signal(&window->translator, INPUT_CLOSE);
        }
        TranslateMessage(&message);
        DispatchMessageW(&message);
    }
    keyboard_settle(window);
}

static void wait_for_message(const window_t *window, int64_t most_us)
{
    LARGE_INTEGER delay = {.QuadPart = -most_us * TIMER_UNITS_PER_US};
    bool is_timed = window->timer && SetWaitableTimer(window->timer, &delay, 0, NULL, NULL, FALSE);
    DWORD most_ms = (DWORD)(most_us / 1000 + 1);
    MsgWaitForMultipleObjectsEx(is_timed, &window->timer, is_timed ? INFINITE : most_ms,
                                QS_ALLINPUT, MWMO_INPUTAVAILABLE);
}

void window_wait_until(window_t *window, int64_t deadline_us)
{
    set_fast_clock(window, !window->timer && window->has_focus);
    window->settling_frames = max_int(window->settling_frames - 1, 0);
    handle_messages(window);
    for (int64_t left_us; (left_us = deadline_us - platform_time_us()) > 0;) {
        wait_for_message(window, left_us);
        handle_messages(window);
    }
}

void window_sleep(window_t *window)
{
    set_fast_clock(window, false);
    MsgWaitForMultipleObjectsEx(0, NULL, INFINITE, QS_ALLINPUT, MWMO_INPUTAVAILABLE);
    handle_messages(window);
}
