// Threads and semaphores, on Windows.
#include "platform/win32/system.h"

#include <process.h>
#include <stdlib.h>

struct thread {
    HANDLE handle;
    void (*run)(void *context);
    void *context;
};

// Unlike the kernel's own semaphore, this one costs no system call while nobody has to sleep.
struct semaphore {
    SRWLOCK lock;
    CONDITION_VARIABLE posted;
    int count;
    arena_t memory;
};

static unsigned __stdcall run_thread(void *argument)
{
    const thread_t *thread = argument;
    thread->run(thread->context);
    return 0;
}

thread_t *platform_thread_start(void (*run)(void *context), void *context)
{
    thread_t *thread = malloc(sizeof *thread);
    if (!thread) {
        return NULL;
    }
    *thread = (thread_t){.run = run, .context = context};
    thread->handle = (HANDLE)_beginthreadex(NULL, 0, run_thread, thread, 0, NULL);
    if (!thread->handle) {
        free(thread);
        return NULL;
    }
    return thread;
}

void platform_thread_join(thread_t *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

void platform_thread_yield(void)
{
    SwitchToThread();
}

void platform_thread_sleep(int duration_ms)
{
    Sleep((DWORD)duration_ms);
}

semaphore_t *platform_semaphore_create(int count)
{
    arena_t memory = {NULL};
    semaphore_t *semaphore = ARENA_NEW(&memory, semaphore_t, 1);
    semaphore->memory = memory;
    semaphore->count = count;
    InitializeSRWLock(&semaphore->lock);
    InitializeConditionVariable(&semaphore->posted);
    return semaphore;
}

void platform_semaphore_destroy(semaphore_t *semaphore)
{
    arena_t memory = semaphore->memory;
    arena_release(&memory);
}

void platform_semaphore_post(semaphore_t *semaphore)
{
    AcquireSRWLockExclusive(&semaphore->lock);
    semaphore->count++;
    ReleaseSRWLockExclusive(&semaphore->lock);
    WakeConditionVariable(&semaphore->posted);
}

void platform_semaphore_wait(semaphore_t *semaphore)
{
    AcquireSRWLockExclusive(&semaphore->lock);
    while (semaphore->count == 0) {
        SleepConditionVariableSRW(&semaphore->posted, &semaphore->lock, INFINITE, 0);
    }
    semaphore->count--;
    ReleaseSRWLockExclusive(&semaphore->lock);
}
