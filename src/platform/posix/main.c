// The entry point of kazik-headless.
#include "platform/platform.h"

#include <signal.h>

int main(int argument_count, char **arguments)
{
    // A file size limit or a closed pipe should be a failed write, as it is on Windows.
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    return kazik_main(argument_count, arguments);
}
