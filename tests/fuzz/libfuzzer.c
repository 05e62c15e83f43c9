// libFuzzer's way in. KAZIK_FUZZ_TARGET names the target.
#include "targets.h"

#include <signal.h>
#include <stdlib.h>

static void ask_to_stop(int number)
{
    (void)number;
    raise(SIGUSR1); // NOLINT(bugprone-signal-handler): POSIX allows it.
}

// A run ends at its limit of processor time, which a busy machine does not shorten.
// NOLINTNEXTLINE(readability-identifier-naming)
int LLVMFuzzerInitialize(const int *count, char ***arguments)
{
    (void)count;
    (void)arguments;
    return signal(SIGXCPU, ask_to_stop) == SIG_ERR;
}

// NOLINTNEXTLINE(readability-identifier-naming)
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_run(getenv("KAZIK_FUZZ_TARGET"), (bytes_t){data, size});
    return 0;
}
