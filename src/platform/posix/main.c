// The entry point of kazik-headless.
#include "platform/platform.h"

#include <signal.h>

int main(int argument_count, char **arguments)
{
    // A file size limit should be a failed write to report, as a full disk is.
    signal(SIGXFSZ, SIG_IGN);
    return kazik_main(argument_count, arguments);
}
