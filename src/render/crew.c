// Jobs are taken in order from one counter. Threads spin between phases, which last microseconds,
// and sleep between runs. Nobody ever waits for a thread that has not woken yet.
#include "render/crew.h"

#include "platform/platform.h"

enum { SPINS_BEFORE_YIELDING = 20000 };

typedef struct {
    crew_t *crew;
    int number;
    thread_t *thread;
} member_t;

struct crew {
    atomic_counter_t jobs_left, jobs_done, is_closing;
    const crew_phase_t *phases;
    int job_count;
    void *context;
    semaphore_t *wake;
    member_t *members;
    int member_count;
};

static void wait_for_jobs(const crew_t *crew, int count)
{
    for (int spins = 0; platform_atomic_load(&crew->jobs_done) < count;) {
        if (spins < SPINS_BEFORE_YIELDING) {
            spins++;
        } else {
            platform_thread_yield();
        }
    }
}

static void take_jobs(crew_t *crew, int member)
{
    for (;;) {
        // Counting down, a thread that comes late reads nothing of a list that is being replaced.
        int left = platform_atomic_add(&crew->jobs_left, -1);
        if (left <= 0) {
            return;
        }
        int job = crew->job_count - left;
        const crew_phase_t *phase = crew->phases;
        int earlier_jobs = 0;
        for (; job >= earlier_jobs + phase->job_count; phase++) {
            earlier_jobs += phase->job_count;
        }
        wait_for_jobs(crew, earlier_jobs);
        phase->run(crew->context, job - earlier_jobs, member);
        platform_atomic_add(&crew->jobs_done, 1);
    }
}

static void serve(void *context)
{
    member_t *member = context;
    crew_t *crew = member->crew;
    for (;;) {
        platform_semaphore_wait(crew->wake);
        if (platform_atomic_load(&crew->is_closing)) {
            return;
        }
        take_jobs(crew, member->number);
    }
}

crew_t *crew_create(int members, arena_t *arena)
{
    crew_t *crew = ARENA_NEW(arena, crew_t, 1);
    crew->wake = platform_semaphore_create(0);
    crew->members = ARENA_NEW(arena, member_t, members);
    for (crew->member_count = 1; crew->member_count < members; crew->member_count++) {
        member_t *member = &crew->members[crew->member_count];
        *member = (member_t){crew, crew->member_count, NULL};
        member->thread = platform_thread_start(serve, member);
        if (!member->thread) {
            break;
        }
    }
    return crew;
}

static void wake_members(crew_t *crew)
{
    for (int member = 1; member < crew->member_count; member++) {
        platform_semaphore_post(crew->wake);
    }
}

void crew_destroy(crew_t *crew)
{
    platform_atomic_store(&crew->is_closing, 1);
    wake_members(crew);
    for (int member = 1; member < crew->member_count; member++) {
        platform_thread_join(crew->members[member].thread);
    }
    platform_semaphore_destroy(crew->wake);
}

void crew_run(crew_t *crew, const crew_phase_t *phases, int phase_count, void *context)
{
    crew->phases = phases;
    crew->context = context;
    crew->job_count = 0;
    for (int phase = 0; phase < phase_count; phase++) {
        crew->job_count += phases[phase].job_count;
    }
    platform_atomic_store(&crew->jobs_done, 0);
    platform_atomic_store(&crew->jobs_left, crew->job_count);
    wake_members(crew);
    take_jobs(crew, 0);
    wait_for_jobs(crew, crew->job_count);
}
