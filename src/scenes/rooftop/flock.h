// The pigeons. They sit on the dovecote's board, and come to the parapet for crumbs.
#ifndef SCENES_ROOFTOP_FLOCK_H
#define SCENES_ROOFTOP_FLOCK_H
#include "base/random.h"
#include "world/rooftop.h"

enum { FLOCK_SIZE = 5 };

typedef enum { PIGEON_ROOSTING, PIGEON_COMING, PIGEON_FEEDING, PIGEON_LEAVING } pigeon_state_t;

typedef struct {
    pigeon_state_t state;
    vector_t position;
    angle_t heading, wanted_heading;
    int flown_ticks;
    int pause_ticks; // Until its next small decision.
    int peck_ticks;
} pigeon_t;

typedef struct {
    pigeon_t pigeons[FLOCK_SIZE];
    int crumb_ticks; // Until the last crumb is gone.
    random_t random;
} flock_t;

flock_t flock_create(uint64_t seed);
void flock_scatter_crumbs(flock_t *flock);
void flock_tick(flock_t *flock, mixer_t *mixer);
int flock_feeding_count(const flock_t *flock);
void flock_show(const flock_t *flock, rooftop_t *rooftop);
#endif
