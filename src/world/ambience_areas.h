// What each area sounds like, read from assets/sounds/areas.txt; docs/sound.md describes the file.
#ifndef WORLD_AMBIENCE_AREAS_H
#define WORLD_AMBIENCE_AREAS_H
#include "audio/mixer.h"

enum { AREAS_SIZE_LIMIT = 64 << 10, MOST_AREAS = 32, AREA_MOST_LOOPS = 6 };

typedef struct {
    const char *name;
    int volume_percent;
} area_loop_t;

typedef struct {
    const char *id;
    const char *steps; // The sound of a hard floor, or NULL for boards.
    music_t music;
    area_loop_t loops[AREA_MOST_LOOPS];
    int loop_count;
} area_sound_t;

typedef struct {
    area_sound_t areas[MOST_AREAS];
    int count; // At least 1.
} area_sounds_t;

area_sounds_t *area_sounds_parse(bytes_t contents, arena_t *arena, problem_t *problem);
// NULL, and reported, without a valid file.
const area_sounds_t *area_sounds_load(asset_store_t *store);
// An area that is not listed sounds like the first.
const area_sound_t *area_sounds_find(const area_sounds_t *sounds, const char *id);
#endif
