// Targets for the lists that stock the house and the street.
#include "targets.h"

#include "assets/room.h"
#include "world/ambience_areas.h"
#include "world/cast/cast.h"
#include "world/street_traffic.h"

bool fuzz_materials(bytes_t contents, arena_t *arena)
{
    problem_t problem;
    const material_set_t *set = material_list_parse(contents, arena, &problem);
    for (int index = 0; set && index < set->count; index++) {
        fuzz_require(material_set_find(set, &set->materials[index].name, &problem) >= 0,
                     "every material is found");
    }
    return set != NULL;
}

bool fuzz_areas(bytes_t contents, arena_t *arena)
{
    problem_t problem;
    const area_sounds_t *sounds = area_sounds_parse(contents, arena, &problem);
    return sounds && area_sounds_find(sounds, "hall")->id;
}

bool fuzz_traffic(bytes_t contents, arena_t *arena)
{
    static const int64_t TIMES_MS[] = {0, 1234, 60000, 86400000};
    problem_t problem;
    const traffic_t *traffic = traffic_parse(contents, arena, &problem);
    for (int index = 0; traffic && index < traffic->count; index++) {
        for (int time = 0; time < COUNT_OF(TIMES_MS); time++) {
            mover_footprint(&traffic->movers[index], TIMES_MS[time]);
        }
    }
    return traffic != NULL;
}

// The built-in house, loaded once.
static const cast_setting_t *house(void)
{
    static arena_t arena;
    static obstacles_t obstacles;
    static cast_setting_t setting;
    static int troubles;
    if (!setting.assets) {
        asset_store_t *store = asset_store_create(NULL, fuzz_reporter(&troubles));
        const material_set_t *materials = material_list_load(store, "house/materials.txt", &arena);
        const room_t *room = room_load(store, "house/hall.room", materials, &arena);
        obstacles = (obstacles_t){.plan = plan_load(store, "house/plan.txt"),
                                  .solids = room->solids,
                                  .solid_count = room->solid_count};
        setting = (cast_setting_t){store, &obstacles};
    }
    return &setting;
}

bool fuzz_cast(bytes_t contents, arena_t *arena)
{
    enum { TICKS = 10 };
    problem_t problem;
    const obstacles_t *obstacles = house()->obstacles;
    const cast_list_t *list = cast_list_parse(contents, house(), arena, &problem);
    cast_t *cast = list ? cast_create(list, obstacles, 1, arena) : NULL;
    for (int tick = 0; cast && tick < TICKS; tick++) {
        cast_tick(cast, point_of(obstacles->plan->entrance), (point_t){0, 0});
    }
    return list != NULL;
}
