// The pointer, the wheel, raw mouse look and the cursor's visibility and confinement.
#include "platform/win32/window_parts.h"

#include <windowsx.h>

enum { USAGE_PAGE_DESKTOP = 1, USAGE_MOUSE = 2 };
// Confining the cursor can move it, which Wine and remote desktops report as the player's doing.
enum { SETTLING_FRAMES = 4 };

void mouse_start(const window_t *window)
{
    RAWINPUTDEVICE mouse = {USAGE_PAGE_DESKTOP, USAGE_MOUSE, 0, window->handle};
    RegisterRawInputDevices(&mouse, 1, sizeof mouse);
}

static bool is_looking(const window_t *window)
{
    return window->pointer_mode == POINTER_CAPTURED && window->has_focus &&
           !window->is_being_dragged;
}

static RECT client_on_screen(const window_t *window)
{
    RECT client;
    GetClientRect(window->handle, &client);
    MapWindowPoints(window->handle, NULL, (POINT *)&client, 2);
    return client;
}

static window_point_t pixel_at(const window_t *window, POINT in_client)
{
    return viewport_to_picture(display_viewport(window),
                               (window_point_t){in_client.x, in_client.y});
}

static window_point_t pixel_on_screen(const window_t *window, POINT point)
{
    ScreenToClient(window->handle, &point);
    return pixel_at(window, point);
}

// Signed: a drag may leave the window, and a monitor may lie left of the main one.
static POINT point_of(LPARAM lparam)
{
    return (POINT){GET_X_LPARAM(lparam), GET_Y_LPARAM(lparam)};
}

// Looking around begins and ends with the cursor in the middle. Putting it there is not a move of
// the player's, and must not hover over anything.
static void centre_cursor(window_t *window)
{
    RECT client = client_on_screen(window);
    POINT middle = {(client.left + client.right) / 2, (client.top + client.bottom) / 2};
    window->translator.pointer = pixel_on_screen(window, middle);
    // The system skips a move to where it believes the cursor is, even if it is wrong.
    SetCursorPos(middle.x + 1, middle.y);
    SetCursorPos(middle.x, middle.y);
}

void mouse_update_clip(window_t *window)
{
    if (is_looking(window)) {
        RECT client = client_on_screen(window);
        ClipCursor(&client);
        centre_cursor(window);
        window->settling_frames = SETTLING_FRAMES;
    } else if (window->is_clipping) { // The clip is shared, so another program's is left alone.
        ClipCursor(NULL);
    }
    window->is_clipping = is_looking(window);
}

static void choose_cursor(const window_t *window)
{
    bool is_shown = window->pointer_mode == POINTER_SHOWN || !window->has_focus;
    SetCursor(is_shown ? LoadCursorW(NULL, IDC_ARROW) : NULL);
}

void window_set_pointer_mode(window_t *window, pointer_mode_t mode)
{
    if (mode == window->pointer_mode) {
        return;
    }
    if (is_looking(window)) {
        centre_cursor(window);
    }
    window->pointer_mode = mode;
    mouse_update_clip(window);

    POINT cursor;
    RECT client = client_on_screen(window);
    if (GetCursorPos(&cursor) && PtInRect(&client, cursor)) {
        choose_cursor(window); // WM_SETCURSOR would come only with the next move.
    }
}

// The device handle is not looked at: a touchpad's is null.
static void read_raw_motion(window_t *window, HRAWINPUT handle)
{
    RAWINPUT input;
    UINT size = sizeof input;
    if (GetRawInputData(handle, RID_INPUT, &input, &size, sizeof input.header) == (UINT)-1 ||
        input.header.dwType != RIM_TYPEMOUSE) {
        return;
    }
    const RAWMOUSE *mouse = &input.data.mouse;
    if (mouse->usFlags & MOUSE_MOVE_ABSOLUTE) {
        bool spans_monitors = mouse->usFlags & MOUSE_VIRTUAL_DESKTOP;
        translator_absolute_look(
            &window->translator, (window_point_t){mouse->lLastX, mouse->lLastY},
            GetSystemMetrics(spans_monitors ? SM_CXVIRTUALSCREEN : SM_CXSCREEN),
            GetSystemMetrics(spans_monitors ? SM_CYVIRTUALSCREEN : SM_CYSCREEN));
    } else {
        translator_look(&window->translator, mouse->lLastX, mouse->lLastY);
    }
}

void mouse_release_button(window_t *window)
{
    if (window->is_button_down) {
        window->is_button_down = false;
        ReleaseCapture();
    }
}

static void report_pointer(window_t *window, input_kind_t kind, LPARAM lparam)
{
    window_point_t middle = {SCREEN_WIDTH / 2, SCREEN_HEIGHT / 2};
    if (!is_looking(window)) {
        translator_pointer(&window->translator, kind, pixel_at(window, point_of(lparam)));
    } else if (kind != INPUT_POINTER_MOVE) {
        translator_pointer(&window->translator, kind, middle);
    }
}

bool mouse_handle(window_t *window, UINT message, WPARAM wparam, LPARAM lparam)
{
    switch (message) {
    case WM_INPUT:
        if (is_looking(window) && window->settling_frames == 0) {
            read_raw_motion(window, (HRAWINPUT)lparam);
        }
        return false; // Windows frees the data.
    case WM_MOUSEMOVE:
        report_pointer(window, INPUT_POINTER_MOVE, lparam);
        return true;
    case WM_LBUTTONDOWN:
        window->is_button_down = true;
        SetCapture(window->handle); // So that a release outside the window still arrives.
        report_pointer(window, INPUT_POINTER_DOWN, lparam);
        return true;
    case WM_LBUTTONUP:
        if (window->is_button_down) {
            mouse_release_button(window);
            report_pointer(window, INPUT_POINTER_UP, lparam);
        }
        return true;
    case WM_CAPTURECHANGED:
        if (window->is_button_down && (HWND)lparam != window->handle) {
            window->is_button_down = false;
            translator_signal(&window->translator, INPUT_RELEASE_ALL);
        }
        return true;
    case WM_MOUSEWHEEL:
        translator_wheel(&window->translator, GET_WHEEL_DELTA_WPARAM(wparam),
                         pixel_on_screen(window, point_of(lparam)));
        return true;
    case WM_SETCURSOR:
        if (LOWORD(lparam) == HTCLIENT) {
            choose_cursor(window);
        }
        return LOWORD(lparam) == HTCLIENT;
    default:
        return false;
    }
}
