// Does a piece of work once: on a thread, or else when it is first needed.
#include "assets/preload.h"

static void run(void *context)
{
    preload_t *preload = context;
    preload->work(preload->context);
    platform_atomic_store(&preload->is_done, true);
}

void preload_start(preload_t *preload, const asset_store_t *assets)
{
    if (!preload->thread && !platform_atomic_load(&preload->is_done) &&
        !asset_store_has_loose_files(assets)) {
        preload->thread = platform_thread_start(run, preload);
    }
}

bool preload_is_running(const preload_t *preload)
{
    return preload->thread && !platform_atomic_load(&preload->is_done);
}

void preload_finish(preload_t *preload)
{
    preload_stop(preload);
    if (!platform_atomic_load(&preload->is_done)) {
        run(preload);
    }
}

void preload_stop(preload_t *preload)
{
    if (preload->thread) {
        platform_thread_join(preload->thread);
        preload->thread = NULL;
    }
}
