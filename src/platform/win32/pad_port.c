// XInput, loaded at run time so that the game starts without it. Asking an empty slot can take
// milliseconds, so a thread does that, and frames ask only the slots that have answered.
#include "platform/pad_port.h"
#include "platform/win32/system.h"

#include <stdlib.h>

enum { SLOTS = 4, PROBE_EVERY_MS = 1500, TRIGGER_PULLED = 60, XINPUT_BUTTONS = 0xf3ff };

// XINPUT_STATE, which not every compiler has a header for.
typedef struct {
    DWORD packet;
    WORD buttons;
    BYTE left_trigger, right_trigger;
    SHORT left_x, left_y, right_x, right_y;
} xinput_state_t;

typedef DWORD(WINAPI *get_state_t)(DWORD slot, xinput_state_t *state);

struct pad_port {
    arena_t memory;
    thread_t *thread;
    HANDLE closing;
    get_state_t get_state; // Set before any slot is marked.
    atomic_counter_t is_plugged[SLOTS];
};

// By its full path, so that no DLL beside the game or in the working folder is taken for it.
static get_state_t load_xinput(void)
{
    static const wchar_t *const NAMES[] = {L"\\xinput1_4.dll", L"\\xinput1_3.dll",
                                           L"\\xinput9_1_0.dll"};
    for (int name = 0; name < COUNT_OF(NAMES); name++) {
        wchar_t path[2 * MAX_PATH];
        UINT length = GetSystemDirectoryW(path, MAX_PATH);
        HMODULE library =
            length > 0 && length < MAX_PATH ? LoadLibraryW(lstrcatW(path, NAMES[name])) : NULL;
        if (library) {
            return (get_state_t)(void (*)(void))GetProcAddress(library, "XInputGetState");
        }
    }
    return NULL;
}

static void look_for_pads(void *context)
{
    pad_port_t *port = context;
    port->get_state = load_xinput();
    for (bool is_open = port->get_state != NULL; is_open;) {
        for (DWORD slot = 0; slot < SLOTS; slot++) {
            xinput_state_t state;
            if (!platform_atomic_load(&port->is_plugged[slot]) &&
                port->get_state(slot, &state) == ERROR_SUCCESS) {
                platform_atomic_store(&port->is_plugged[slot], true);
            }
        }
        is_open = WaitForSingleObject(port->closing, PROBE_EVERY_MS) == WAIT_TIMEOUT;
    }
}

pad_port_t *pad_port_open(void)
{
    arena_t memory = {NULL};
    pad_port_t *port = ARENA_NEW(&memory, pad_port_t, 1);
    port->memory = memory;
    port->closing = CreateEventW(NULL, TRUE, FALSE, NULL);
    port->thread = port->closing ? platform_thread_start(look_for_pads, port) : NULL;
    return port;
}

void pad_port_close(pad_port_t *port)
{
    if (port->thread) {
        SetEvent(port->closing);
        platform_thread_join(port->thread);
    }
    if (port->closing) {
        CloseHandle(port->closing);
    }
    arena_t memory = port->memory;
    arena_release(&memory);
}

static stick_t further(stick_t first, stick_t second)
{
    return abs(first.right) + abs(first.down) >= abs(second.right) + abs(second.down) ? first
                                                                                      : second;
}

gamepad_t pad_port_read(pad_port_t *port)
{
    gamepad_t pad = {0};
    for (DWORD slot = 0; slot < SLOTS; slot++) {
        xinput_state_t state;
        if (!platform_atomic_load(&port->is_plugged[slot])) {
            continue;
        }
        if (port->get_state(slot, &state) != ERROR_SUCCESS) {
            platform_atomic_store(&port->is_plugged[slot], false);
            continue;
        }
        pad.buttons |= (state.buttons & XINPUT_BUTTONS) |
                       (unsigned)(state.left_trigger > TRIGGER_PULLED) << PAD_LT |
                       (unsigned)(state.right_trigger > TRIGGER_PULLED) << PAD_RT;
        pad.left = further(pad.left, stick_from_axes(state.left_x, state.left_y));
        pad.right = further(pad.right, stick_from_axes(state.right_x, state.right_y));
    }
    if (pad.buttons || pad.left.right || pad.left.down) {
        SetThreadExecutionState(ES_DISPLAY_REQUIRED); // Windows does not count a pad as activity.
    }
    return pad;
}
