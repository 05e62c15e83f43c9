// Key and text messages. Keys are known by scan code, so bindings ignore the layout.
#include "platform/win32/window_parts.h"

static scan_code_t scan_code_of(WPARAM virtual_key, WORD flags)
{
    UINT code = LOBYTE(flags);
    if (code == 0) { // On-screen keyboards and remappers may send the virtual key alone.
        code = LOBYTE(MapVirtualKeyW((UINT)virtual_key, MAPVK_VK_TO_VSC));
    }
    return (scan_code_t)(code != 0 && (flags & KF_EXTENDED) ? code | KEY_EXTENDED : code);
}

static void report_key(window_t *window, WPARAM virtual_key, WORD flags, bool is_down)
{
    key_report_t report = {
        .key = scan_code_of(virtual_key, flags),
        .is_down = is_down,
        .is_repeat = (flags & KF_REPEAT) != 0,
        .is_alt_held = (flags & KF_ALTDOWN) != 0,
        .time_ms = (uint32_t)GetMessageTime(),
    };
    translator_key(&window->translator, report);
}

bool keyboard_handle(window_t *window, UINT message, WPARAM wparam, LPARAM lparam)
{
    switch (message) {
    case WM_KEYDOWN:
    case WM_SYSKEYDOWN:
        if (wparam == VK_F4 && (HIWORD(lparam) & KF_ALTDOWN)) {
            return false; // Windows turns it into WM_CLOSE.
        }
        report_key(window, wparam, HIWORD(lparam), true);
        return true;
    case WM_KEYUP:
    case WM_SYSKEYUP:
        report_key(window, wparam, HIWORD(lparam), false);
        return true;
    case WM_CHAR:
        translator_text(&window->translator, (uint16_t)wparam);
        return true;
    case WM_SYSCOMMAND:
        // Alt or F10 would enter the loop of a menu that is not there, and freeze the game.
        return (wparam & 0xfff0) == SC_KEYMENU;
    default:
        return false;
    }
}

// With both Shifts down, Windows reports only the later release.
static void recheck_shift(window_t *window, scan_code_t key, int virtual_key)
{
    if (window->translator.is_held[key] && GetKeyState(virtual_key) >= 0) {
        translator_key(&window->translator, (key_report_t){.key = key, .is_down = false});
    }
}

void keyboard_settle(window_t *window)
{
    translator_flush(&window->translator);
    recheck_shift(window, KEY_LEFT_SHIFT, VK_LSHIFT);
    recheck_shift(window, KEY_RIGHT_SHIFT, VK_RSHIFT);
}
