// A worker thread that sleeps between jobs.
#include "profile/errand.h"

static void serve(void *context)
{
    errand_t *errand = context;
    for (;;) {
        platform_semaphore_wait(errand->started);
        if (errand->is_closing) {
            return;
        }
        errand->job(errand->context);
        platform_atomic_store(&errand->is_running, false);
        platform_semaphore_post(errand->finished);
    }
}

void errand_open(errand_t *errand, void (*job)(void *context), void *context, bool on_thread)
{
    *errand = (errand_t){.job = job, .context = context};
    errand->started = platform_semaphore_create(0);
    errand->finished = platform_semaphore_create(0);
    errand->thread = on_thread ? platform_thread_start(serve, errand) : NULL;
}

void errand_close(errand_t *errand)
{
    errand_collect(errand, true);
    if (errand->thread) {
        errand->is_closing = true;
        platform_semaphore_post(errand->started);
        platform_thread_join(errand->thread);
    }
    platform_semaphore_destroy(errand->started);
    platform_semaphore_destroy(errand->finished);
}

void errand_start(errand_t *errand)
{
    errand->is_out = true;
    if (errand->thread) {
        platform_atomic_store(&errand->is_running, true);
        platform_semaphore_post(errand->started);
    } else {
        errand->job(errand->context);
    }
}

bool errand_collect(errand_t *errand, bool waits)
{
    if (!errand->is_out || (!waits && platform_atomic_load(&errand->is_running))) {
        return false;
    }
    if (errand->thread) {
        platform_semaphore_wait(errand->finished);
    }
    errand->is_out = false;
    return true;
}
