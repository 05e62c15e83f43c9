// Each bird has one perch and one place on the coping, and flies a curve out over the street
// between the two.
#include "scenes/rooftop/flock.h"

// As in tools/art/rooftop/.
#define PERCH MILLIMETRES(1200)
#define COPING MILLIMETRES(1050)
#define COO_RANGE MILLIMETRES(7000)

enum { MEAL_TICKS = 16000 / TICK_MS, CRUMBS_FALL_TICKS = 240 / TICK_MS };
enum { FLIGHT_TICKS = 1700 / TICK_MS, WINGBEAT_TICKS = 64 / TICK_MS, PECK_TICKS = 130 / TICK_MS };
enum { TURN_EASING_TICKS = 14, WIDEST_TURN = ANGLE_TURN / 9 };

typedef enum { POSE_STAND, POSE_PECK, POSE_UP, POSE_DOWN, POSE_COUNT } pose_id_t;

static const char *const GREY[POSE_COUNT] = {"grey_stand", "grey_peck", "grey_up", "grey_down"};
static const char *const WHITE[POSE_COUNT] = {"white_stand", "white_peck", "white_up",
                                              "white_down"};

// In millimetres east and north, and the way that it faces to eat.
static const struct {
    const char *const *poses;
    int perch[2], table[2], degrees;
} BIRDS[FLOCK_SIZE] = {
    {GREY, {41500, 43550}, {38930, 47400}, 110},  {WHITE, {41560, 43900}, {39250, 47470}, 135},
    {GREY, {41480, 44300}, {39760, 47480}, 235},  {GREY, {41550, 44750}, {40010, 47330}, 265},
    {WHITE, {41500, 45120}, {40300, 47470}, 250},
};

static vector_t perch_of(int bird)
{
    return (vector_t){MILLIMETRES(BIRDS[bird].perch[0]), PERCH, MILLIMETRES(BIRDS[bird].perch[1])};
}

static vector_t table_of(int bird)
{
    return (vector_t){MILLIMETRES(BIRDS[bird].table[0]), COPING, MILLIMETRES(BIRDS[bird].table[1])};
}

flock_t flock_create(uint64_t seed)
{
    flock_t flock = {.random = random_stream(seed, "pigeons")};
    for (int bird = 0; bird < FLOCK_SIZE; bird++) {
        angle_t heading = (angle_t)random_between(&flock.random, ANGLE_HALF, ANGLE_TURN - 1);
        flock.pigeons[bird] =
            (pigeon_t){.position = perch_of(bird), .heading = heading, .wanted_heading = heading};
    }
    return flock;
}

void flock_scatter_crumbs(flock_t *flock)
{
    flock->crumb_ticks = MEAL_TICKS;
}

static void play_at(const pigeon_t *pigeon, mixer_t *mixer, const char *sound)
{
    mixer_play_as(
        mixer, sound,
        (playback_t){.x = pigeon->position.x, .y = pigeon->position.z, .range = COO_RANGE});
}

// `share` runs from 0, on the perch, to FIXED_ONE, on the coping.
static vector_t on_the_way(int bird, fixed_t share)
{
    vector_t bend = {MILLIMETRES(42000 - 900 * bird), MILLIMETRES(2500), MILLIMETRES(51500)};
    return vector_between(vector_between(perch_of(bird), bend, share),
                          vector_between(bend, table_of(bird), share), share);
}

static void fly(pigeon_t *pigeon, int bird, mixer_t *mixer)
{
    bool is_coming = pigeon->state == PIGEON_COMING;
    fixed_t share = fixed_smoothstep(++pigeon->flown_ticks, FLIGHT_TICKS);
    vector_t next = on_the_way(bird, is_coming ? share : FIXED_ONE - share);
    pigeon->wanted_heading = fixed_atan2(next.x - pigeon->position.x, next.z - pigeon->position.z);
    pigeon->position = next;
    if (pigeon->flown_ticks == (is_coming ? FLIGHT_TICKS * 2 / 3 : 1)) {
        play_at(pigeon, mixer, "pigeon_wings");
    }
    if (pigeon->flown_ticks == FLIGHT_TICKS) {
        pigeon->state = is_coming ? PIGEON_FEEDING : PIGEON_ROOSTING;
        pigeon->wanted_heading = ANGLE_FROM_DEGREES(is_coming ? BIRDS[bird].degrees : 270);
        pigeon->pause_ticks = 4 * PECK_TICKS;
    }
}

static void decide(flock_t *flock, int bird, mixer_t *mixer)
{
    enum { CHOICES = 24, TURNS = 7 }; // One choice is to coo; the rest of them are pecks.
    pigeon_t *pigeon = &flock->pigeons[bird];
    bool is_feeding = pigeon->state == PIGEON_FEEDING;
    int choice = random_below(&flock->random, CHOICES);
    pigeon->pause_ticks =
        random_between(&flock->random, 2 * PECK_TICKS, (is_feeding ? 6 : 18) * PECK_TICKS);
    if (is_feeding != (flock->crumb_ticks > 0)) {
        pigeon->state = is_feeding ? PIGEON_LEAVING : PIGEON_COMING;
        pigeon->flown_ticks = 0;
    } else if (choice == 0) {
        play_at(pigeon, mixer, "pigeon_coo");
    } else if (choice <= TURNS || (!is_feeding && choice % 4 != 0)) {
        int turn = random_between(&flock->random, -WIDEST_TURN, WIDEST_TURN);
        pigeon->wanted_heading =
            (angle_t)(ANGLE_FROM_DEGREES(is_feeding ? BIRDS[bird].degrees : 270) + turn);
    } else {
        pigeon->peck_ticks = PECK_TICKS;
    }
}

void flock_tick(flock_t *flock, mixer_t *mixer)
{
    flock->crumb_ticks = max_int(flock->crumb_ticks - 1, 0);
    if (flock->crumb_ticks == MEAL_TICKS - CRUMBS_FALL_TICKS) {
        mixer_play(mixer, "crumbs");
    }
    for (int bird = 0; bird < FLOCK_SIZE; bird++) {
        pigeon_t *pigeon = &flock->pigeons[bird];
        pigeon->peck_ticks = max_int(pigeon->peck_ticks - 1, 0);
        if (pigeon->state == PIGEON_COMING || pigeon->state == PIGEON_LEAVING) {
            fly(pigeon, bird, mixer);
        } else if (--pigeon->pause_ticks <= 0) {
            decide(flock, bird, mixer);
        }
        pigeon->heading =
            (angle_t)(pigeon->heading +
                      angle_between(pigeon->heading, pigeon->wanted_heading) / TURN_EASING_TICKS);
    }
}

int flock_feeding_count(const flock_t *flock)
{
    int count = 0;
    for (int bird = 0; bird < FLOCK_SIZE; bird++) {
        count += flock->pigeons[bird].state == PIGEON_FEEDING;
    }
    return count;
}

// A pinch falls before each bird's beak, and they are eaten up in turn.
static void show_crumbs(const flock_t *flock, int bird, rooftop_t *rooftop)
{
    const vector_t hand = {MILLIMETRES(39550), MILLIMETRES(1340), MILLIMETRES(47050)};
    if (flock->crumb_ticks <= bird * MEAL_TICKS / (3 * FLOCK_SIZE)) {
        return;
    }
    vector_t table = table_of(bird);
    point_t beak = point_toward((point_t){table.x, table.z},
                                ANGLE_FROM_DEGREES(BIRDS[bird].degrees), MILLIMETRES(150));
    fixed_t share =
        min_int(MEAL_TICKS - flock->crumb_ticks, CRUMBS_FALL_TICKS) * FIXED_ONE / CRUMBS_FALL_TICKS;
    vector_t position = vector_between(hand, (vector_t){beak.x, COPING, beak.y}, share);
    position.y += fixed_mul(share, FIXED_ONE - share) / 2;
    rooftop_add_loose(rooftop,
                      (loose_t){"crumbs", position, (angle_t)(bird * ANGLE_TURN / FLOCK_SIZE)});
}

void flock_show(const flock_t *flock, rooftop_t *rooftop)
{
    for (int bird = 0; bird < FLOCK_SIZE; bird++) {
        const pigeon_t *pigeon = &flock->pigeons[bird];
        pose_id_t pose = pigeon->peck_ticks > 0 ? POSE_PECK : POSE_STAND;
        if (pigeon->state == PIGEON_COMING || pigeon->state == PIGEON_LEAVING) {
            pose = pigeon->flown_ticks / WINGBEAT_TICKS % 2 ? POSE_DOWN : POSE_UP;
        }
        rooftop_add_loose(rooftop,
                          (loose_t){BIRDS[bird].poses[pose], pigeon->position, pigeon->heading});
        show_crumbs(flock, bird, rooftop);
    }
}
