// Loading that would take many frames, done on a thread before it is needed.
#ifndef ASSETS_PRELOAD_H
#define ASSETS_PRELOAD_H
#include "assets/store.h"
#include "platform/platform.h"

// The work may use the store only as store.h allows any thread to, and needs an arena of its own.
// Nothing may read what it writes until preload_finish has returned.
typedef struct {
    void (*work)(void *context);
    void *context;
    thread_t *thread;
    atomic_counter_t is_done;
} preload_t;

// Optional. It does nothing if the work has begun, or with loose files, which are for one thread.
void preload_start(preload_t *preload, const asset_store_t *assets);
bool preload_is_running(const preload_t *preload);
// Returns once the work is done, and does it here if nobody has begun.
void preload_finish(preload_t *preload);
// Waits for work that has begun, so that its memory can be released.
void preload_stop(preload_t *preload);
#endif
