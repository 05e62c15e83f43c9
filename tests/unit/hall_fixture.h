// The built-in hall, loaded for tests.
#ifndef TESTS_HALL_FIXTURE_H
#define TESTS_HALL_FIXTURE_H
#include "assets/plan.h"
#include "assets/room.h"
#include "check.h"
#include "reporters.h"

typedef struct {
    arena_t arena;
    asset_store_t *store;
    const plan_t *plan;
    const material_set_t *materials;
    const room_t *room;
} hall_fixture_t;

static inline hall_fixture_t hall_fixture_open(void)
{
    hall_fixture_t hall = {.store = asset_store_create(NULL, (reporter_t){fail_on_report, NULL})};
    hall.plan = plan_load(hall.store, "house/plan.txt");
    hall.materials = material_set_load(hall.store, "house/materials.txt", &hall.arena);
    hall.room = room_load(hall.store, "house/hall.room", hall.materials, &hall.arena);
    return hall;
}

static inline void hall_fixture_close(hall_fixture_t *hall)
{
    arena_release(&hall->arena);
    asset_store_destroy(hall->store);
}
#endif
