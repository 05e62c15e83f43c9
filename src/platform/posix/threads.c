// Threads and semaphores, on POSIX.
#include "platform/platform.h"

#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <stdlib.h>
#include <unistd.h>

struct thread {
    pthread_t handle;
    void (*run)(void *context);
    void *context;
};

struct semaphore {
    sem_t handle;
    arena_t memory;
};

static void *run_thread(void *argument)
{
    const thread_t *thread = argument;
    thread->run(thread->context);
    return NULL;
}

thread_t *platform_thread_start(void (*run)(void *context), void *context)
{
    thread_t *thread = malloc(sizeof *thread);
    if (!thread) {
        return NULL;
    }
    *thread = (thread_t){.run = run, .context = context};
    if (pthread_create(&thread->handle, NULL, run_thread, thread) != 0) {
        free(thread);
        return NULL;
    }
    return thread;
}

void platform_thread_join(thread_t *thread)
{
    pthread_join(thread->handle, NULL);
    free(thread);
}

void platform_thread_yield(void)
{
    sched_yield();
}

void platform_thread_sleep(int duration_ms)
{
    usleep((useconds_t)duration_ms * 1000);
}

semaphore_t *platform_semaphore_create(int count)
{
    arena_t memory = {0};
    semaphore_t *semaphore = ARENA_NEW(&memory, semaphore_t, 1);
    semaphore->memory = memory;
    sem_init(&semaphore->handle, 0, (unsigned)count);
    return semaphore;
}

void platform_semaphore_destroy(semaphore_t *semaphore)
{
    sem_destroy(&semaphore->handle);
    arena_t memory = semaphore->memory;
    arena_release(&memory);
}

void platform_semaphore_post(semaphore_t *semaphore)
{
    sem_post(&semaphore->handle);
}

void platform_semaphore_wait(semaphore_t *semaphore)
{
    while (sem_wait(&semaphore->handle) != 0 && errno == EINTR) {
    }
}
