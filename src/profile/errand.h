// Runs one job at a time, on a thread of its own or inline. Between errand_start and its
// collection, whatever the job touches belongs to the job.
#ifndef PROFILE_ERRAND_H
#define PROFILE_ERRAND_H
#include "platform/platform.h"

typedef struct {
    void (*job)(void *context);
    void *context;
    thread_t *thread; // NULL runs the job inline.
    semaphore_t *started, *finished;
    atomic_counter_t is_running;
    bool is_out; // Started and not yet collected.
    bool is_closing;
} errand_t;

// The errand must stay where it is until it is closed.
void errand_open(errand_t *errand, void (*job)(void *context), void *context, bool on_thread);
void errand_close(errand_t *errand);

void errand_start(errand_t *errand);
// True once for each job, when it has finished.
bool errand_collect(errand_t *errand, bool waits);
#endif
