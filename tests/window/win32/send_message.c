// send_message MESSAGE WPARAM LPARAM: sends the game's window what only Windows itself would, such
// as a shutdown, and waits until it has been handled.
#include <stdlib.h>
#include <windows.h>

int main(int argument_count, char **arguments)
{
    HWND window = FindWindowW(L"KAZIK", NULL);
    if (argument_count != 4 || !window) {
        return EXIT_FAILURE;
    }
    SendMessageW(window, strtoul(arguments[1], NULL, 0), strtoul(arguments[2], NULL, 0),
                 strtoul(arguments[3], NULL, 0));
    return EXIT_SUCCESS;
}
