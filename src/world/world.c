// Holds the house together: its plan and scenery, the player, the cast, the glide and the renderer.
#include "world/world.h"

#include "assets/painter.h"
#include "base/hash.h"
#include "base/utf8.h"
#include "world/camera.h"
#include "world/cast/company.h"
#include "world/cast/wardrobe.h"
#include "world/closeup_parts.h"
#include "world/door_leaves.h"
#include "world/perch.h"
#include "world/rooftop.h"

#include <stdlib.h>
#include <string.h>

#define PLACE_REACH FIXED_FROM_THOUSANDTHS(1300) // From its spot.
// Where someone who uses a machine is: so far in front of its prompt's point, give or take.
#define STOOL_DISTANCE FIXED_FROM_THOUSANDTHS(580)
#define STOOL_RADIUS FIXED_FROM_THOUSANDTHS(380)

enum { PLACE_AIM = ANGLE_TURN / 8, GLIDE_TICKS = 720 / TICK_MS };
enum { SET_CHANGE_TICKS = GLIDE_TICKS * 2 / 5 }; // Where the glide is fastest, which hides it.
enum { SQUARE_AIM = ANGLE_TURN / 60 };           // As one faces a place after `goto`.
enum { HEARING_TICKS = 60 / TICK_MS };           // Gains glide for longer than this.

struct world {
    arena_t arena;
    mixer_t *mixer;
    ambience_t *ambience;
    renderer_t *renderer;
    view_t scenery; // What every frame's view has in common.
    painter_t *painter;
    obstacles_t obstacles;
    walker_t walker;
    steering_t steering;
    const plan_cell_t *cell; // The one the player is in.
    int64_t ticks;
    doors_t doors;
    door_leaves_t *leaves;
    rooftop_t *rooftop;

    cast_t *cast;
    wardrobe_t *wardrobe;

    const plan_place_t *glide_place;
    int glide_ticks, glide_ticks_before; // 0 at the eyes, GLIDE_TICKS in the seat.
    bool is_gliding_in;
    closeup_t *closeup;
    bool glides_to_set;
    const char *kept_set;
    perch_t perch;
    actor_t trinkets[WORLD_MOST_TRINKETS];
    int trinket_count;
};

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
    material_set_t *materials = material_set_open(assets, "house/materials.txt", &world->arena);
    if (!materials || !material_set_append(materials, assets, "rooftop/materials.txt")) {
        return false;
    }
    world->painter =
        painter_start(materials, assets, options.language, options.in_real_time, &world->arena);
    const room_t *room = room_load(assets, "house/hall.room", materials, &world->arena);
    const room_t *roof = room_load(assets, "rooftop/rooftop.room", materials, &world->arena);
    if (!plan || !room || !roof || sphere_map->width != SPHERE_MAP_SIDE ||
        sphere_map->height != SPHERE_MAP_SIDE) {
        return false;
    }
    world->scenery =
        (view_t){.room = room, .materials = materials, .sphere_map = sphere_map->pixels};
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
    if (world->painter) {
        painter_destroy(world->painter);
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

static int aim_off_place(pose_t player, const plan_place_t *place)
{
    point_t target = {place->target_x, place->target_y};
    return abs(angle_between(player.heading, point_bearing(point_of(player), target)));
}

// Of a place's spots within reach, the one looked at most squarely; or NULL.
static const plan_place_t *faced_spot(const world_t *world, const char *place_id)
{
    const plan_t *plan = world->obstacles.plan;
    pose_t player = world_player(world);
    const plan_place_t *faced = NULL;
    for (const plan_place_t *place = plan->places; place < plan->places + plan->place_count;
         place++) {
        if (point_is_within(point_of(player), point_of(place->spot), PLACE_REACH) &&
            utf8_equal_ignoring_case(place->id, place_id) &&
            aim_off_place(player, place) <= (faced ? aim_off_place(player, faced) : PLACE_AIM)) {
            faced = place;
        }
    }
    return faced;
}

static const plan_place_t *chosen_spot(const world_t *world, const char *place_id)
{
    const plan_place_t *faced = faced_spot(world, place_id);
    return faced ? faced : plan_find_place(world->obstacles.plan, place_id);
}

int world_aim_at_place(const world_t *world, const char *place_id)
{
    const plan_place_t *faced = faced_spot(world, place_id);
    return faced ? aim_off_place(world_player(world), faced) : ANGLE_HALF;
}

bool world_place_is_taken(const world_t *world, const char *place_id)
{
    const plan_place_t *place = chosen_spot(world, place_id);
    if (place == plan_find_place(world->obstacles.plan, place_id)) {
        return false;
    }
    point_t target = {place->target_x, place->target_y};
    point_t stool = point_toward(target, place->spot.heading, -STOOL_DISTANCE);
    for (int index = 0; index < cast_count(world->cast); index++) {
        const person_t *person = cast_person(world->cast, index);
        if (person->posture != POSTURE_WALKING &&
            point_is_within(person_centre(person), stool, STOOL_RADIUS)) {
            return true;
        }
    }
    return false;
}

bool world_prefers_person(const world_t *world, const char *place_id, const person_t *person)
{
    const plan_place_t *place = chosen_spot(world, place_id);
    pose_t player = world_player(world);
    if (point_is_within(point_of(player), point_of(place->spot), BODY_RADIUS) &&
        abs(angle_between(player.heading, place->spot.heading)) <= SQUARE_AIM) {
        return false;
    }
    angle_t toward = point_bearing(point_of(player), person_centre(person));
    return abs(angle_between(player.heading, toward)) + SQUARE_AIM < aim_off_place(player, place);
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

void world_glide_to(world_t *world, const char *place_id)
{
    world->is_gliding_in = place_id != NULL;
    if (place_id) {
        world->glide_place = chosen_spot(world, place_id);
        world->glides_to_set = false;
    }
}

closeup_t *world_open_closeup(world_t *world, const char *set_name, language_t language)
{
    closeup_open(world->closeup, set_name, language);
    if (!world->glides_to_set) {
        closeup_stand(world->closeup, world->glide_place);
    }
    world->glides_to_set = true;
    return world->closeup;
}

closeup_t *world_closeup(const world_t *world)
{
    return world->closeup;
}

bool world_is_at_set(const world_t *world)
{
    return world->glides_to_set && world->glide_ticks >= SET_CHANGE_TICKS;
}

bool world_has_set(const world_t *world, const char *set_name)
{
    return strcmp(world->closeup->name, set_name) == 0;
}

void world_keep_set(world_t *world, const char *place_id, language_t language)
{
    closeup_t *closeup = world->closeup;
    world->kept_set = place_id;
    if (place_id && !world->is_gliding_in && world->glide_ticks == 0 &&
        !(world_has_set(world, place_id) && closeup->stock.sets[0].language == language)) {
        closeup_open(closeup, place_id, language);
        closeup_stand(closeup, plan_find_place(world->obstacles.plan, place_id));
    }
}

static bool shows_set(const world_t *world)
{
    return world_is_at_set(world) || (world->kept_set && world_has_set(world, world->kept_set));
}

prop_list_t *world_begin_props(const world_t *world)
{
    if (!shows_set(world)) {
        return NULL;
    }
    props_clear(&world->closeup->props);
    return &world->closeup->props;
}

fixed_t world_glide_progress(const world_t *world)
{
    return world->glide_ticks * FIXED_ONE / GLIDE_TICKS;
}

void world_set_cuts(world_t *world, bool cuts)
{
    world->closeup->cuts = cuts;
}

void world_show_trinkets(world_t *world, const actor_t *trinkets, int count)
{
    world->trinket_count = min_int(count, WORLD_MOST_TRINKETS);
    for (int index = 0; index < world->trinket_count; index++) {
        world->trinkets[index] = trinkets[index];
    }
}

static camera_t find_camera(const world_t *world, const world_view_t *settings)
{
    camera_options_t options = {settings->between_ticks, settings->field_of_view_degrees,
                                settings->head_bob};
    camera_t eyes = camera_at_eyes(&world->walker, options);
    eyes = perch_camera(&world->perch, eyes, settings->between_ticks);
    const plan_place_t *place = world->glide_place;
    if (world->glide_ticks == 0 || !(world->glides_to_set || (place && place->has_seat))) {
        return eyes;
    }
    float ticks = (float)world->glide_ticks_before +
                  (float)(world->glide_ticks - world->glide_ticks_before) * settings->between_ticks;
    camera_t seat =
        world->glides_to_set ? closeup_house_camera(world->closeup) : camera_in_seat(&place->seat);
    if (world->cell->room->is_apart) {
        seat = camera_leaning(seat, &world->walker);
    } else if (world->closeup->cuts) {
        return world->glide_ticks < SET_CHANGE_TICKS ? eyes : seat;
    }
    return camera_toward_seat(eyes, seat, ticks / GLIDE_TICKS);
}

void world_draw(const world_t *world, const world_view_t *settings, canvas_t *canvas)
{
    painter_finish(world->painter, settings->language);
    view_t view = world->scenery;
    view.camera = find_camera(world, settings);
    view.room =
        door_leaves_pose(world->leaves, &world->doors, &view.camera, settings->between_ticks);
    actor_t actors[MOST_ACTORS];
    view.actors = actors;
    view.actor_count =
        wardrobe_dress(world->wardrobe, world->cast, world->obstacles.plan,
                       world->cell->room->is_apart, &view.camera, settings->between_ticks, actors);
    int trinket_count = world->cell->room->is_apart ? 0 : world->trinket_count;
    for (int index = 0; index < trinket_count && view.actor_count < MOST_ACTORS; index++) {
        actors[view.actor_count++] = world->trinkets[index];
    }
    stock_unpack(&world->closeup->stock, SPARE_TEXELS / 16); // A glide has 18 frames to do it in.
    if (shows_set(world) && !world->cell->room->is_apart) {
        closeup_show(world->closeup, &view);
        const prop_list_t *props = &world->closeup->props;
        int count = min_int(props->performer_count, MOST_ACTORS - view.actor_count);
        memcpy(&actors[view.actor_count], props->performers, sizeof *actors * (size_t)count);
        view.actor_count += count;
    }
    if (world_is_at_set(world)) {
        closeup_make_room(world->closeup, &view, actors);
    }
    view.time_ms = world->ticks * TICK_MS;
    view.polish = camera_polish(&view.camera, world->obstacles.plan);
    view.language = settings->language;
    view.brightness_percent = settings->brightness_percent;
    if (world->cell->room->is_apart) {
        rooftop_show(world->rooftop, &world->doors, settings->between_ticks, &view);
    }
    renderer_draw(world->renderer, &view, canvas->pixels);
}

bool world_card_grip(const world_t *world, const char *guest_id, vector_t *grip)
{
    const person_t *guest = cast_find_guest(world->cast, guest_id);
    set_shot_t camera = closeup_camera(world->closeup);
    vector_t seen;
    if (!guest ||
        !wardrobe_card_grip(world->wardrobe, guest,
                            closeup_to_house(world->closeup, camera.eye, camera.yaw), &seen)) {
        return false;
    }
    *grip = closeup_from_house(world->closeup, seen.x, seen.z, 0);
    grip->y = seen.y;
    return true;
}

image_t world_portrait(const world_t *world, const person_t *person, int frame)
{
    return wardrobe_portrait(world->wardrobe, person, frame);
}
