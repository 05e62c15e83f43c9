// Output of a program that has no console of its own. A pipe or a file gets UTF-8; failing those,
// the console of whoever started the game gets wide text, whatever its code page.
#include "platform/win32/console.h"
#include "platform/win32/system.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>

static char unseen_error[1024];

static bool write_to_console(HANDLE console, const char *text)
{
    arena_t arena = {NULL};
    const wchar_t *wide = wide_from_utf8(text, &arena);
    DWORD written;
    bool is_written = WriteConsoleW(console, wide, (DWORD)wcslen(wide), &written, NULL);
    arena_release(&arena);
    return is_written;
}

static bool write_to_calling_console(const char *text)
{
    // Attaching only now keeps a game that prints nothing alive when that console is closed.
    AttachConsole(ATTACH_PARENT_PROCESS);
    HANDLE console = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                 FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    if (console == INVALID_HANDLE_VALUE) {
        return false;
    }
    bool is_written = write_to_console(console, text);
    CloseHandle(console);
    return is_written;
}

static bool write_text(DWORD stream, const char *text)
{
    HANDLE output = GetStdHandle(stream);
    DWORD mode;
    if (GetConsoleMode(output, &mode)) {
        return write_to_console(output, text);
    }
    DWORD written;
    if (WriteFile(output, text, (DWORD)strlen(text), &written, NULL)) {
        return true;
    }
    return GetLastError() == ERROR_INVALID_HANDLE && write_to_calling_console(text);
}

void platform_print(const char *text)
{
    write_text(STD_OUTPUT_HANDLE, text);
}

void platform_print_error(const char *text)
{
    if (!write_text(STD_ERROR_HANDLE, text)) {
        snprintf(unseen_error, sizeof unseen_error, "%s", text);
    }
}

const char *console_unseen_error(void)
{
    return unseen_error;
}
