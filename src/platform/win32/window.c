// Opens and closes the window, and follows its focus and the end of the session.
#include "platform/win32/window_parts.h"

enum { ICON_RESOURCE = 1 };

static const wchar_t CLASS_NAME[] = L"KAZIK";

// From here on, releases will go elsewhere.
static void let_go_of_input(window_t *window)
{
    mouse_release_button(window);
    mouse_update_clip(window);
    translator_signal(&window->translator, INPUT_RELEASE_ALL);
}

static bool handle_activity(window_t *window, UINT message, WPARAM wparam)
{
    const window_listener_t *listener = &window->translator.listener;
    switch (message) {
    case WM_SETFOCUS:
    case WM_KILLFOCUS:
        window->has_focus = message == WM_SETFOCUS;
        let_go_of_input(window);
        translator_signal(&window->translator,
                          window->has_focus ? INPUT_FOCUS_GAINED : INPUT_FOCUS_LOST);
        return true;
    case WM_ENTERSIZEMOVE:
    case WM_EXITSIZEMOVE:
    case WM_ENTERMENULOOP:
    case WM_EXITMENULOOP:
        window->is_being_dragged = message == WM_ENTERSIZEMOVE || message == WM_ENTERMENULOOP;
        let_go_of_input(window);
        return true;
    case WM_CLOSE:
        if (IsIconic(window->handle)) {
            ShowWindow(window->handle, SW_RESTORE); // The game may have a question first.
        }
        translator_signal(&window->translator, INPUT_CLOSE);
        return true;
    case WM_ENDSESSION:
        if (wparam) {
            listener->session_ending(listener->context);
        }
        return true;
    default:
        return false;
    }
}

static LRESULT CALLBACK handle_message(HWND handle, UINT message, WPARAM wparam, LPARAM lparam)
{
    window_t *window = (window_t *)GetWindowLongPtrW(handle, GWLP_USERDATA);
    if (message == WM_ERASEBKGND) {
        return 1; // Erasing before painting would flicker.
    }
    if (message == WM_MENUCHAR) {
        return MAKELRESULT(0, MNC_CLOSE); // Otherwise Alt with a letter beeps.
    }
    if (message == WM_MOUSEACTIVATE && LOWORD(lparam) == HTCLIENT) {
        return MA_ACTIVATEANDEAT; // The click that brings the game back presses nothing in it.
    }
    if (window &&
        (keyboard_handle(window, message, wparam, lparam) ||
         mouse_handle(window, message, wparam, lparam) || display_handle(window, message, lparam) ||
         handle_activity(window, message, wparam))) {
        return message == WM_SETCURSOR;
    }
    return DefWindowProcW(handle, message, wparam, lparam);
}

static HWND create_window(void)
{
    HINSTANCE program = GetModuleHandleW(NULL);
    WNDCLASSEXW window_class = {
        .cbSize = sizeof window_class,
        .style = CS_HREDRAW | CS_VREDRAW,
        .lpfnWndProc = handle_message,
        .hInstance = program,
        .hIcon = LoadIconW(program, MAKEINTRESOURCEW(ICON_RESOURCE)),
        .lpszClassName = CLASS_NAME,
    };
    RegisterClassExW(&window_class);
    RECT frame = display_first_frame();
    return CreateWindowExW(0, CLASS_NAME, L"KAZIK", FRAMED_STYLE, frame.left, frame.top,
                           frame.right - frame.left, frame.bottom - frame.top, NULL, NULL, program,
                           NULL);
}

window_t *window_open(const uint32_t *pixels, bool full_screen, window_listener_t listener,
                      problem_t *problem)
{
    HWND handle = create_window();
    if (!handle) {
        explain_error(problem, "the window cannot be opened", GetLastError());
        return NULL;
    }
    arena_t memory = {NULL};
    window_t *window = ARENA_NEW(&memory, window_t, 1);
    *window = (window_t){.memory = memory, .handle = handle, .pixels = pixels};
    window->translator.listener = listener;
    SetWindowLongPtrW(handle, GWLP_USERDATA, (LONG_PTR)window);
    mouse_start(window);
    timing_start(window);
    window_set_full_screen(window, full_screen);
    ShowWindow(handle, SW_SHOW);
    SetForegroundWindow(handle);
    return window;
}

void window_close(window_t *window)
{
    window_set_pointer_mode(window, POINTER_SHOWN);
    SetWindowLongPtrW(window->handle, GWLP_USERDATA, 0);
    DestroyWindow(window->handle);
    timing_stop(window);
    scaler_release(&window->scaler);
    arena_t memory = window->memory;
    arena_release(&memory);
}

window_state_t window_state(const window_t *window)
{
    if (IsIconic(window->handle)) {
        return WINDOW_MINIMISED;
    }
    return window->has_focus ? WINDOW_ACTIVE : WINDOW_IN_BACKGROUND;
}
