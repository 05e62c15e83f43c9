// Loads the house, and moves the player, the doors and the cast through it.
#include "world/world.h"

#include "base/hash.h"
#include "world/cast/company.h"
#include "world/world_parts.h"

#include <string.h>

enum { HEARING_TICKS = 60 / TICK_MS }; // Gains glide for longer than this.

// The storeys lie side by side in the plan, so one list of solids serves both.
static obstacles_t gather_obstacles(const plan_t *plan, const room_t *house, const room_t *roof,
                                    arena_t *arena)
{
    int count = house->solid_count + roof->solid_count;
    solid_t *solids = ARENA_NEW(arena, solid_t, count);
    memcpy(solids, house->solids, sizeof *solids * (size_t)house->solid_count);
    memcpy(solids + house->solid_count, roof->solids, sizeof *solids * (size_t)roof->solid_count);
    return (obstacles_t){.plan = plan, .solids = solids, .solid_count = count};
}

static bool load_scenery(world_t *world, asset_store_t *assets, world_options_t options)
{
    const plan_t *plan = plan_load(assets, "house/plan.txt");
    const animation_t *sphere_map = asset_animation(assets, "house/sphere_map.anm");
    decor_t *decor = world->decor = ARENA_NEW(&world->arena, decor_t, 1);
    if (!decor_open(decor, assets, options.language, &world->arena) || !plan ||
        sphere_map->width != SPHERE_MAP_SIDE || sphere_map->height != SPHERE_MAP_SIDE) {
        return false;
    }
    const room_t *room = decor->house.room;
    const room_t *roof = decor->roof.room;
    world->scenery =
        (view_t){.room = room, .materials = decor->materials, .sphere_map = sphere_map->pixels};
    world->obstacles = gather_obstacles(plan, room, roof, &world->arena);
    world->rooftop = rooftop_create(assets, world->mixer, plan, roof, &world->arena);
    world->doors = (doors_t){.plan = plan, .mixer = world->mixer};
    world->leaves = door_leaves_create(plan, room, &world->arena);
    return true;
}

static void gather_cast(world_t *world, asset_store_t *assets, uint64_t seed)
{
    cast_setting_t setting = {assets, &world->obstacles};
    const cast_list_t *list = cast_list_load(&setting, &world->arena);
    world->cast = cast_create(list, &world->obstacles, seed, &world->arena);
    world->wardrobe = wardrobe_create(assets, &world->arena);
}

static void release(world_t *world)
{
    decor_release(world->decor);
    if (world->street) {
        street_destroy(world->street);
    }
    arena_t arena = world->arena;
    arena_release(&arena);
}

world_t *world_create(asset_store_t *assets, mixer_t *mixer, world_options_t options)
{
    arena_t arena = {NULL};
    world_t *world = ARENA_NEW(&arena, world_t, 1);
    world->arena = arena;
    world->mixer = mixer;
    world->loads_ahead = options.loads_ahead;
    if (load_scenery(world, assets, options)) {
        world->ambience = ambience_create(assets, mixer, world->obstacles.plan, &world->arena);
    }
    if (!world->ambience) {
        release(world);
        return NULL;
    }
    gather_cast(world, assets, options.seed);
    world->closeup = closeup_create(assets, &world->scenery, &world->arena);
    instructions_t vectors = options.sse2 ? INSTRUCTIONS_SSE2 : INSTRUCTIONS_BEST;
    world->renderer =
        renderer_create(options.threads, options.scalar ? INSTRUCTIONS_PLAIN : vectors);
    world_stand_at_entrance(world);
    return world;
}

void world_destroy(world_t *world)
{
    renderer_destroy(world->renderer);
    closeup_destroy(world->closeup);
    release(world);
}

static void notice_position(world_t *world)
{
    pose_t pose = world_player(world);
    const plan_cell_t *cell = plan_open_cell_at(world->obstacles.plan, pose.x, pose.y);
    world->cell = cell ? cell : world->cell;
    mixer_set_listener(world->mixer, pose.x, pose.y, pose.heading);
}

// Returns true when a foot comes down.
static bool move_player(world_t *world)
{
    const walker_t *walker = &world->walker;
    solid_t footprints[CAST_MOST_PEOPLE + PLAN_MOST_ENTRIES];
    obstacles_t obstacles = world->obstacles;
    if (world->steering.forward || world->steering.rightward || walker->velocity.x ||
        walker->velocity.y) {
        obstacles.people = footprints;
        obstacles.people_count =
            cast_footprints(world->cast, point_of(walker->now.pose), true, footprints);
        obstacles.people_count +=
            doors_barriers(&world->doors, footprints + obstacles.people_count);
    }
    steering_t steering = perch_tick(&world->perch, &world->walker, world->steering);
    return walker_tick(&world->walker, steering, &obstacles);
}

static void swing_doors(world_t *world)
{
    doors_notice(&world->doors, point_of(world_player(world)), world->walker.velocity);
    for (int index = 0; index < cast_count(world->cast); index++) {
        const person_t *person = cast_person(world->cast, index);
        if (person->posture == POSTURE_WALKING) {
            doors_notice(&world->doors, point_of(person->pose),
                         point_toward((point_t){0, 0}, person->pose.heading, person->trip.speed));
        }
    }
    doors_tick(&world->doors);
}

void world_tick(world_t *world)
{
    world->ticks++;
    world_sweep_street(world);
    world->glide_ticks_before = world->glide_ticks;
    world->glide_ticks =
        clamp_int(world->glide_ticks + (world->is_gliding_in ? 1 : -1), 0, GLIDE_TICKS);
    closeup_tick(world->closeup);
    swing_doors(world);
    if (move_player(world)) {
        ambience_footstep(world->ambience, world_player(world),
                          world->walker.now.stride < ANGLE_HALF, world->steering.is_running);
    }
    notice_position(world);
    ambience_tick(world->ambience, world_area_id(world));
    if (world->cell->room->is_apart) {
        rooftop_tick(world->rooftop, world_area_id(world), world->ticks * TICK_MS);
    }
    if (world->ticks % HEARING_TICKS == 0) {
        ambience_hear_doors(world->ambience, &world->doors, point_of(world_player(world)));
    }
    cast_tick(world->cast,
              point_of(world->perch.is_sitting ? world->perch.seat : world_player(world)),
              world->walker.velocity);
}

void world_steer(world_t *world, steering_t steering)
{
    world->steering = steering;
}

void world_look(world_t *world, int clockwise, int upward)
{
    walker_look(&world->walker, clockwise, upward);
}

pose_t world_player(const world_t *world)
{
    return world->walker.now.pose;
}

const walker_t *world_walker(const world_t *world)
{
    return &world->walker;
}

const obstacles_t *world_obstacles(const world_t *world)
{
    return &world->obstacles;
}

rooftop_t *world_rooftop(const world_t *world)
{
    return world->rooftop;
}

renderer_t *world_renderer(const world_t *world)
{
    return world->renderer;
}

ambience_t *world_ambience(const world_t *world)
{
    return world->ambience;
}

cast_t *world_cast(const world_t *world)
{
    return world->cast;
}

const char *world_room_id(const world_t *world)
{
    return world->cell->room->id;
}

const char *world_area_id(const world_t *world)
{
    return world->cell->area;
}

bool world_faces_door(const world_t *world)
{
    return doors_faced(&world->doors, world_player(world)) >= 0;
}

void world_open_door(world_t *world)
{
    doors_open_faced(&world->doors, world_player(world));
}

int world_open_door_count(const world_t *world)
{
    int count = 0;
    for (int index = 0; index < world->obstacles.plan->door_count; index++) {
        count += world->doors.swings[index].progress > 0;
    }
    return count;
}

uint64_t world_hash(const world_t *world, uint64_t hash)
{
    const walker_t *walker = &world->walker;
    const int32_t fields[] = {walker->now.pose.x, walker->now.pose.y, walker->now.pose.heading,
                              walker->velocity.x, walker->velocity.y};
    for (int field = 0; field < COUNT_OF(fields); field++) {
        hash = hash_integer(hash, fields[field]);
    }
    return hash;
}

void world_stand_at(world_t *world, pose_t pose)
{
    world->walker = walker_standing(world->obstacles.plan, pose);
    doors_reset(&world->doors, point_of(pose));
    world->perch = (perch_t){.ticks = 0};
    world->is_gliding_in = false;
    world->glide_ticks = world->glide_ticks_before = 0;
    notice_position(world);
    cast_make_room(world->cast, point_of(pose));
}

void world_stand_at_entrance(world_t *world)
{
    world_stand_at(world, world->obstacles.plan->entrance);
}

bool world_stand_at_place(world_t *world, const char *place_id)
{
    const plan_place_t *place = plan_find_place(world->obstacles.plan, place_id);
    if (!place || !plan_open_cell_at(world->obstacles.plan, place->spot.x, place->spot.y)) {
        return false;
    }
    world_stand_at(world, place->spot);
    return true;
}

void world_sit(world_t *world, pose_t seat)
{
    perch_sit(&world->perch, seat, world_player(world).heading);
}

void world_rise(world_t *world)
{
    world->perch.is_sitting = false;
}

bool world_is_sitting(const world_t *world)
{
    return world->perch.is_sitting;
}
