// Runs the people tick by tick, and stands between them and the player's body.
#include "world/cast/company.h"

#include "base/hash.h"

#include <string.h>

// Those who are drawn from the front alone keep their eyes on a player who is this near.
#define WATCHING FIXED_FROM_THOUSANDTHS(4500)

// Leaned on, a guest first looks for somewhere else to be, and failing that lets the player by.
enum { GIVE_WAY_TICKS = 700 / TICK_MS, LET_BY_TICKS = 3 * TICKS_PER_SECOND };

static void take_post(person_t *person)
{
    const role_t *role = person->role;
    person->pose = role->post;
    person->before = point_of(role->post);
    person->posture = role->seat_height > 0 ? POSTURE_SEATED : POSTURE_STANDING;
    person_play(person, role->idle, PLAY_LOOP);
}

static void add_person(cast_t *cast, const role_t *role)
{
    person_t *person = &cast->people[cast->count];
    *person = (person_t){.role = role};
    if (role->is_guest) {
        const spot_t *spot = planner_pick_anywhere(cast, person);
        if (!spot) {
            return; // The spots are too close together for everyone to come.
        }
        guest_place(cast, person, spot);
        person->stay_ticks = random_below(&cast->random, person->stay_ticks);
    } else {
        take_post(person);
    }
    person->action_ms = random_between(&cast->random, 0, person->action->duration_ms);
    cast->count++;
}

cast_t *cast_create(const cast_list_t *list, const obstacles_t *obstacles, uint64_t seed,
                    arena_t *arena)
{
    cast_t *cast = ARENA_NEW(arena, cast_t, 1);
    cast->list = list;
    cast->plan = obstacles->plan;
    cast->random = random_stream(seed, "cast");
    cast->player = point_of(cast->plan->entrance);
    aisles_create(cast, obstacles, arena);
    for (int guests = 0; guests <= 1; guests++) { // Posts first, for guests to keep clear of.
        for (const role_t *role = list->roles; role < list->roles + list->role_count; role++) {
            if (role->is_guest == guests && !role->is_visitor) {
                add_person(cast, role);
            }
        }
    }
    return cast;
}

const role_t *cast_role(const cast_t *cast, const char *id)
{
    const cast_list_t *list = cast->list;
    for (const role_t *role = list->roles; role < list->roles + list->role_count; role++) {
        if (strcmp(role->id, id) == 0) {
            return role;
        }
    }
    return NULL;
}

// The visitor is last among the people, so coming and going moves nobody else.
person_t *cast_admit_visitor(cast_t *cast, const char *id)
{
    const role_t *role = cast_role(cast, id);
    if (!role || !role->is_visitor) {
        return NULL;
    }
    cast->people[cast->count] = (person_t){.role = role};
    return &cast->people[cast->count++];
}

static void see_off_visitor(cast_t *cast, person_t *visitor)
{
    guest_halt(cast, visitor);
    cast->listener = cast->listener == visitor ? NULL : cast->listener;
    cast->count--;
}

static void post_tick(const cast_t *cast, person_t *person)
{
    const role_t *role = person->role;
    if (person_animate(person) && person->play == PLAY_ONCE) {
        person_play(person, role->idle, PLAY_LOOP);
    }
    if (person == cast->listener) {
        person_heed(person, cast->speaking_ticks > 0);
    } else if (person_is_heeding(person)) {
        person_play(person, role->idle, PLAY_LOOP);
    }
    point_t position = point_of(person->pose);
    bool watches =
        person->posture == POSTURE_STANDING &&
        (person == cast->listener || (role->idle->views->direction_count == 1 &&
                                      point_is_within(position, cast->player, WATCHING)));
    if (watches && (cast->has_player_moved || !person->has_turned_to_player)) {
        person->has_turned_to_player =
            person_turn(person, point_bearing(position, cast->player)) == 0;
    } else if (!watches && person->pose.heading != role->post.heading) {
        person->has_turned_to_player = false;
        person_turn(person, role->post.heading);
    }
}

static void feel_push(cast_t *cast, person_t *guest, point_t urge)
{
    point_t position = person_body(guest);
    if (!point_is_within(position, cast->player, TOUCHING)) {
        guest->pushed_ticks = 0;
        return;
    }
    int64_t pressure = (int64_t)urge.x * (position.x - cast->player.x) +
                       (int64_t)urge.y * (position.y - cast->player.y);
    bool is_walking = guest->action == guest->role->habits.walk;
    if (pressure <= 0 || is_walking || guest->pushed_ticks == LET_BY_TICKS) {
        return;
    }
    if (++guest->pushed_ticks == GIVE_WAY_TICKS) {
        guest->stay_ticks = 0;
        cast->listener = cast->listener == guest ? NULL : cast->listener;
    }
}

static void put_elsewhere(cast_t *cast, person_t *guest)
{
    const spot_t *spot = planner_pick_anywhere(cast, guest);
    if (spot) {
        guest_place(cast, guest, spot);
    }
}

// A post who has faded stays away only for as long as the party asks again on every tick.
static void fade(cast_t *cast, person_t *person)
{
    bool is_fading = person->is_fading;
    person->faded_ticks = clamp_int(person->faded_ticks + (is_fading ? 1 : -1), 0, FADING_TICKS);
    bool is_gone = is_fading && person->faded_ticks == FADING_TICKS;
    person->is_fading = is_fading && !is_gone && person->role->is_guest;
    if (is_gone && person->is_in_troupe) {
        troupe_enter(person);
    } else if (is_gone && person->party.seat) {
        entrance_from_wings(cast, person);
    } else if (is_gone && person->role->is_visitor) {
        see_off_visitor(cast, person);
    } else if (is_gone && person->role->is_guest) {
        put_elsewhere(cast, person);
    }
}

void cast_tick(cast_t *cast, point_t player, point_t urge)
{
    cast->has_player_moved = player.x != cast->player.x || player.y != cast->player.y;
    cast->player = player;
    cast->speaking_ticks -= cast->speaking_ticks > 0;
    for (person_t *person = cast->people; person < cast->people + cast->count; person++) {
        if (!person->role->is_guest) {
            post_tick(cast, person);
        } else if (!person->is_in_troupe) {
            feel_push(cast, person, urge);
            guest_tick(cast, person);
        }
        if (person->is_fading || person->faded_ticks > 0) {
            fade(cast, person);
        }
    }
    party_tick(cast);
    planner_tick(cast);
}

void cast_make_room(cast_t *cast, point_t player)
{
    cast->player = player;
    for (person_t *person = cast->people; person < cast->people + cast->count; person++) {
        person->has_turned_to_player = false;
        if (!person->role->is_guest || person->party.seat || person->is_in_troupe ||
            !(point_is_within(point_of(person->pose), player, TOUCHING) ||
              point_is_within(person_centre(person), player, TOUCHING))) {
            continue;
        }
        put_elsewhere(cast, person);
    }
}

int cast_footprints(const cast_t *cast, point_t player, bool with_guests, solid_t *footprints)
{
    int count = 0;
    for (const person_t *person = cast->people; person < cast->people + cast->count; person++) {
        point_t position = person_body(person);
        fixed_t radius = PERSON_RADIUS;
        if (point_is_within(position, player, BODY_RADIUS + PERSON_RADIUS)) {
            // Someone who has come too close stops the player without shoving them.
            radius = point_distance(position, player) - BODY_RADIUS;
        }
        if (radius > 0 && person->pushed_ticks < LET_BY_TICKS &&
            (with_guests || !person->role->is_guest)) {
            footprints[count++] = (solid_t){.x = position.x, .y = position.y, .radius = radius};
        }
    }
    return count;
}

uint64_t cast_hash(const cast_t *cast, uint64_t hash)
{
    for (const person_t *person = cast->people; person < cast->people + cast->count; person++) {
        const int32_t fields[] = {person->pose.x, person->pose.y, person->pose.heading,
                                  (int32_t)person->posture, person->action_ms};
        for (int field = 0; field < COUNT_OF(fields); field++) {
            hash = hash_integer(hash, fields[field]);
        }
    }
    return hash_integer(hash, (int64_t)cast->random.state);
}

int cast_count(const cast_t *cast)
{
    return cast->count;
}

const person_t *cast_person(const cast_t *cast, int index)
{
    return &cast->people[index];
}

const char *cast_haunt_of(const cast_t *cast, const person_t *person)
{
    return person->is_settled ? cast->list->haunts[person->spot->haunt].name : NULL;
}

void cast_address(cast_t *cast, const person_t *person, int speaking_ms)
{
    cast->listener = person ? &cast->people[person - cast->people] : NULL;
    cast->speaking_ticks = speaking_ms / TICK_MS;
    if (person && person->role->is_guest) {
        guest_halt(cast, cast->listener);
    } else if (person && speaking_ms > 0) {
        cast_perform(cast, person->role->id, "talk");
    }
}

person_t *cast_find_guest(cast_t *cast, const char *id)
{
    for (person_t *person = cast->people; id && person < cast->people + cast->count; person++) {
        if (person->role->is_guest && strcmp(person->role->id, id) == 0) {
            return person;
        }
    }
    return NULL;
}

// -1 if nobody of that name has a post.
static int find_post(const cast_t *cast, const char *person_id)
{
    int index = cast->count - 1;
    while (index >= 0 && (cast->people[index].role->is_guest ||
                          strcmp(cast->people[index].role->id, person_id) != 0)) {
        index--;
    }
    return index;
}

// Returns whoever has begun the action, or NULL.
static person_t *direct(cast_t *cast, const char *person_id, const char *name, play_t play)
{
    int index = find_post(cast, person_id);
    if (index < 0) {
        return NULL;
    }
    person_t *person = &cast->people[index];
    const figure_action_t *action =
        name ? figure_find_action(person->role->figure, name) : person->role->idle;
    bool is_repeating_it = play == PLAY_LOOP && person->play == play && person->action == action;
    if (!action || is_repeating_it) {
        return NULL;
    }
    person_play(person, action, play);
    return person;
}

void cast_perform(cast_t *cast, const char *person_id, const char *action)
{
    direct(cast, person_id, action, PLAY_ONCE);
}

void cast_perform_at(cast_t *cast, const char *person_id, const char *action, int tempo)
{
    person_t *person = direct(cast, person_id, action, PLAY_ONCE);
    if (person) {
        person->tempo = tempo;
    }
}

void cast_hold(cast_t *cast, const char *person_id, const char *action)
{
    direct(cast, person_id, action, PLAY_AND_HOLD);
}

void cast_repeat(cast_t *cast, const char *person_id, const char *action)
{
    direct(cast, person_id, action, PLAY_LOOP);
}

bool cast_is_performing(const cast_t *cast, const char *person_id)
{
    int index = find_post(cast, person_id);
    const person_t *person = index >= 0 ? &cast->people[index] : NULL;
    return person && person->action != person->role->idle &&
           person->action_ms < person->action->duration_ms;
}

bool cast_grip(const cast_t *cast, const char *person_id, const char *action, int elapsed_ms,
               vector_t *point)
{
    int index = find_post(cast, person_id);
    const role_t *role = index >= 0 ? cast->people[index].role : NULL;
    const figure_action_t *found = role ? figure_find_action(role->figure, action) : NULL;
    if (!found) {
        return false;
    }
    vector_t grip = figure_step_at(found->table ? found->table : found, elapsed_ms)->grip;
    point_t ahead = point_toward(point_of(role->post), role->post.heading, grip.z);
    point_t hand = point_toward(ahead, (angle_t)(role->post.heading + ANGLE_QUARTER), grip.x);
    *point = (vector_t){hand.x, grip.y, hand.y};
    return true;
}
