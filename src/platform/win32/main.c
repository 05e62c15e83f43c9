// The entry point of kazik.exe.
#include "platform/win32/console.h"
#include "platform/win32/system.h"

#include <shellapi.h>

// NOLINTNEXTLINE(readability-*): Windows chose the name and the parameters.
int WINAPI WinMain(HINSTANCE instance, HINSTANCE previous, LPSTR narrow_command_line, int show)
{
    (void)instance, (void)previous, (void)narrow_command_line, (void)show;
    SetErrorMode(SEM_FAILCRITICALERRORS); // An empty drive is an error code, not a dialog.

    arena_t arena = {NULL};
    int count = 0;
    wchar_t **wide_arguments = CommandLineToArgvW(GetCommandLineW(), &count);
    char **arguments = ARENA_NEW(&arena, char *, count + 1);
    for (int i = 0; i < count; i++) {
        arguments[i] = utf8_from_wide(wide_arguments[i], &arena);
    }
    LocalFree(wide_arguments);

    int exit_code = kazik_main(count, arguments);
    // After a double click there is no other way to say why nothing happened.
    if (exit_code != 0 && count <= 1 && *console_unseen_error()) {
        MessageBoxW(NULL, wide_from_utf8(console_unseen_error(), &arena), L"KAZIK", MB_ICONERROR);
    }
    arena_release(&arena);
    return exit_code;
}
