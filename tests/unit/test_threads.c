// The platform's threads, semaphores and atomic counters.
#include "check.h"
#include "platform/platform.h"

enum { THREAD_COUNT = 4, ROUNDS = 20000 };

typedef struct {
    semaphore_t *lock, *finished;
    int guarded;
    atomic_counter_t counter;
} shared_t;

static void count_up(void *context)
{
    shared_t *shared = context;
    for (int round = 0; round < ROUNDS; round++) {
        platform_atomic_add(&shared->counter, 1);
        platform_semaphore_wait(shared->lock);
        shared->guarded++;
        platform_semaphore_post(shared->lock);
    }
    platform_semaphore_post(shared->finished);
}

static void test_no_increment_is_lost(void)
{
    shared_t shared = {platform_semaphore_create(1), platform_semaphore_create(0), 0, {0}};
    thread_t *threads[THREAD_COUNT];
    for (int i = 0; i < THREAD_COUNT; i++) {
        threads[i] = platform_thread_start(count_up, &shared);
    }
    for (int i = 0; i < THREAD_COUNT; i++) {
        platform_semaphore_wait(shared.finished);
    }
    CHECK_EQ(shared.guarded, THREAD_COUNT * ROUNDS);
    CHECK_EQ(platform_atomic_load(&shared.counter), THREAD_COUNT * ROUNDS);
    for (int i = 0; i < THREAD_COUNT; i++) {
        platform_thread_join(threads[i]);
    }
    platform_semaphore_destroy(shared.lock);
    platform_semaphore_destroy(shared.finished);
}

int main(void)
{
    RUN(test_no_increment_is_lost);
    return check_finish();
}
