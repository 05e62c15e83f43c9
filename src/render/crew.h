// Threads that share a list of jobs. The list is cut into phases, and no job starts until
// every job of the earlier phases has ended.
#ifndef RENDER_CREW_H
#define RENDER_CREW_H
#include "base/arena.h"

typedef struct crew crew_t;

typedef struct {
    int job_count;
    // `job` counts from 0 in each phase; `member` tells the threads apart.
    void (*run)(void *context, int job, int member);
} crew_phase_t;

// The thread that calls crew_run is member 0. If a thread cannot start, the rest do its share.
crew_t *crew_create(int members, arena_t *arena);
void crew_destroy(crew_t *crew);
// Returns when every job has run once.
void crew_run(crew_t *crew, const crew_phase_t *phases, int phase_count, void *context);
#endif
