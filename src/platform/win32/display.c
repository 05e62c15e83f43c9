// The window's size and place, and getting the picture into it. No GDI object is ever created.
#include "platform/win32/window_parts.h"

#ifndef WM_DPICHANGED
#define WM_DPICHANGED 0x02e0 // Declared only when building for Windows 8.1 or later.
#endif

static RECT frame_around(rect_t client)
{
    RECT frame = {client.x, client.y, client.x + client.width, client.y + client.height};
    AdjustWindowRect(&frame, FRAMED_STYLE, FALSE);
    return frame;
}

RECT display_first_frame(void)
{
    RECT work = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
    SystemParametersInfoW(SPI_GETWORKAREA, 0, &work, 0);
    rect_t desktop = {work.left, work.top, work.right - work.left, work.bottom - work.top};
    return frame_around(viewport_first_window(desktop));
}

rect_t display_viewport(const window_t *window)
{
    RECT client;
    GetClientRect(window->handle, &client);
    return viewport_fit(client.right, client.bottom);
}

// ---- Painting

static void paint_bars(const window_t *window, HDC context, rect_t view)
{
    RECT client;
    GetClientRect(window->handle, &client);
    int right = view.x + view.width;
    int bottom = view.y + view.height;
    PatBlt(context, 0, 0, client.right, view.y, BLACKNESS);
    PatBlt(context, 0, bottom, client.right, client.bottom - bottom, BLACKNESS);
    PatBlt(context, 0, 0, view.x, client.bottom, BLACKNESS);
    PatBlt(context, right, 0, client.right - right, client.bottom, BLACKNESS);
}

static void paint_picture(window_t *window, HDC context, rect_t view)
{
    const uint32_t *pixels = window->pixels;
    int width = SCREEN_WIDTH;
    int height = SCREEN_HEIGHT;
    // At other scales GDI would make some pixels wider than their neighbours, and text uneven.
    if (!viewport_is_whole_multiple(view)) {
        width = view.width;
        height = view.height;
        pixels = scaler_run(&window->scaler, pixels, width, height);
    }
    BITMAPINFO layout = {.bmiHeader = {.biSize = sizeof layout.bmiHeader,
                                       .biWidth = width,
                                       .biHeight = -height, // Top row first.
                                       .biPlanes = 1,
                                       .biBitCount = 32,
                                       .biCompression = BI_RGB}};
    SetStretchBltMode(context, COLORONCOLOR);
    StretchDIBits(context, view.x, view.y, view.width, view.height, 0, 0, width, height, pixels,
                  &layout, DIB_RGB_COLORS, SRCCOPY);
    GdiFlush();
}

void window_present(window_t *window)
{
    HDC context = GetDC(window->handle);
    if (context) {
        paint_picture(window, context, display_viewport(window));
        ReleaseDC(window->handle, context);
    }
}

// Also what keeps the picture whole while Windows runs its own loop for a resize.
static void repaint(window_t *window)
{
    PAINTSTRUCT paint;
    HDC context = BeginPaint(window->handle, &paint);
    if (context) {
        rect_t view = display_viewport(window);
        paint_bars(window, context, view);
        paint_picture(window, context, view);
    }
    EndPaint(window->handle, &paint);
}

// ---- Placement

static void move_to(const window_t *window, RECT place)
{
    SetWindowPos(window->handle, NULL, place.left, place.top, place.right - place.left,
                 place.bottom - place.top, SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED);
}

static void cover_monitor(window_t *window)
{
    MONITORINFO monitor = {.cbSize = sizeof monitor};
    RECT place;
    if (!IsIconic(window->handle) && GetWindowRect(window->handle, &place) &&
        GetMonitorInfoW(MonitorFromWindow(window->handle, MONITOR_DEFAULTTONEAREST), &monitor) &&
        !EqualRect(&place, &monitor.rcMonitor)) {
        move_to(window, monitor.rcMonitor);
    }
    window->has_moved = false;
}

// Full screen is a frameless window: the display mode stays, so Alt+Tab is instant.
void window_set_full_screen(window_t *window, bool full_screen)
{
    if (full_screen == window->is_full_screen) {
        // A shortcut may have sent it to another monitor, or a window manager put it back.
        if (full_screen && window->has_moved) {
            cover_monitor(window);
        }
        return;
    }
    window->is_full_screen = full_screen;
    LONG_PTR visible = GetWindowLongPtrW(window->handle, GWL_STYLE) & WS_VISIBLE;
    if (full_screen) {
        window->framed_placement.length = sizeof window->framed_placement;
        GetWindowPlacement(window->handle, &window->framed_placement);
        SetWindowLongPtrW(window->handle, GWL_STYLE,
                          visible | WS_POPUP | WS_SYSMENU | WS_MINIMIZEBOX);
        cover_monitor(window);
    } else {
        SetWindowLongPtrW(window->handle, GWL_STYLE, visible | FRAMED_STYLE);
        SetWindowPlacement(window->handle, &window->framed_placement);
    }
    SetWindowPos(window->handle, NULL, 0, 0, 0, 0,
                 SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED);
}

bool display_handle(window_t *window, UINT message, LPARAM lparam)
{
    switch (message) {
    case WM_PAINT:
        repaint(window);
        return true;
    case WM_GETMINMAXINFO: {
        RECT frame = frame_around((rect_t){0, 0, SCREEN_WIDTH / 2, SCREEN_HEIGHT / 2});
        ((MINMAXINFO *)lparam)->ptMinTrackSize =
            (POINT){frame.right - frame.left, frame.bottom - frame.top};
        return true;
    }
    case WM_DPICHANGED:
    case WM_DISPLAYCHANGE:
        if (window->is_full_screen) {
            cover_monitor(window);
        } else if (message == WM_DPICHANGED) {
            move_to(window, *(const RECT *)lparam);
        }
        timing_read_monitor(window);
        return true;
    case WM_WINDOWPOSCHANGED:
        window->has_moved = true;
        mouse_update_clip(window);
        timing_read_monitor(window);
        return false;
    default:
        return false;
    }
}
