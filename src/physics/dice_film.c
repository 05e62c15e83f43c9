// Films throws until one is good, as a stickman calls "no roll", and steers it to its faces.
#include "physics/dice_film.h"

#include "physics/dice_bodies.h"

// Millimetres a second squared. The dice are twice life size, and fall gently enough to be
// followed.
enum { GRAVITY = 5500 };
enum { FINE_BITS = WHOLE / FIXED_ONE };
enum { FLAT = WHOLE - WHOLE / 5000 }; // The cosine of a little over one degree.
enum { SHORTEST_STEER = 30 };         // Frames. Keeps the extra spin below the throw's own.
enum { KNOCK_GAP = 7, LOUDEST_BLOW = PERCENT(55) };
enum { TAKES_WITH_STACKS = 24 }; // After so many bad throws the chips stop counting.
enum { FLIGHT_TICKS = 92, HAND_SPREAD = PERCENT(180), AIM_ERROR = PERCENT(350) };
enum { THROW_SPIN = PERCENT(9), KICK_SPIN = PERCENT(8) };
enum { KICKS = 10, KICK_TICKS = 36, KICK_REACH = PERCENT(210), KICK_DRIFT = PERCENT(7) };
enum { LOWEST_KICK = PERCENT(16), HIGHEST_KICK = PERCENT(23) };

// The outward direction of each face on an unturned die.
static const triple_t face_normals[] = {{0, WHOLE, 0},  {WHOLE, 0, 0},  {0, 0, WHOLE},
                                        {0, 0, -WHOLE}, {-WHOLE, 0, 0}, {0, -WHOLE, 0}};

typedef struct {
    int start, length;
} flight_t;

// One attempt at a throw.
typedef struct {
    dice_world_t world;
    const dice_tray_t *tray;
    dice_film_t *film;
    flight_t flight[FILM_MOST_DICE], longest[FILM_MOST_DICE];
    int quiet_until[FILM_MOST_DICE];
    bool has_hit_wall[FILM_MOST_DICE];
    bool has_left_tray;
} take_t;

static triple_t from_metres(const dice_tray_t *tray, vector_t point)
{
    vector_t offset = vector_minus(point, tray->centre);
    return (triple_t){over(offset.x, tray->die_half), over(offset.y, tray->die_half),
                      over(offset.z, tray->die_half)};
}

static vector_t to_metres(const dice_tray_t *tray, triple_t point)
{
    triple_t offset = scaled(point, tray->die_half);
    return vector_add(tray->centre,
                      (vector_t){(fixed_t)offset.x, (fixed_t)offset.y, (fixed_t)offset.z});
}

static vector_t coarse(triple_t a)
{
    return (vector_t){(fixed_t)(a.x / FINE_BITS), (fixed_t)(a.y / FINE_BITS),
                      (fixed_t)(a.z / FINE_BITS)};
}

static die_turn_t packed(quaternion_t turn)
{
    vector_t v = coarse(turn.v);
    return (die_turn_t){(fixed_t)(turn.w / FINE_BITS), v.x, v.y, v.z};
}

static quaternion_t unpacked(die_turn_t turn)
{
    const int64_t fine = FINE_BITS;
    return (quaternion_t){turn.w * fine, {turn.x * fine, turn.y * fine, turn.z * fine}};
}

static quaternion_t turn_about(triple_t axis, int angle)
{
    angle_t half = (angle_t)(angle / 2);
    return (quaternion_t){(int64_t)fixed_cos(half) * FINE_BITS,
                          scaled(axis, (int64_t)fixed_sin(half) * FINE_BITS)};
}

// `done` parts in `whole` of the turn that brings one face to where another was.
static quaternion_t face_to_face(int from, int to, int done, int whole)
{
    triple_t start = face_normals[from - 1];
    triple_t end = face_normals[to - 1];
    if (dot(start, end) == 0) {
        return turn_about(cross(start, end), ANGLE_QUARTER * done / whole);
    }
    return turn_about((triple_t){start.y, start.z, start.x},
                      from == to ? 0 : ANGLE_HALF * done / whole);
}

void die_axes(die_turn_t turn, vector_t axes[3])
{
    die_body_t body;
    die_set_turn(&body, unpacked(turn));
    for (int axis = 0; axis < 3; axis++) {
        axes[axis] = coarse(body.axes[axis]);
    }
}

static triple_t own_upward(const die_body_t *die)
{
    return (triple_t){die->axes[0].y, die->axes[1].y, die->axes[2].y};
}

int die_face_up(die_turn_t turn)
{
    die_body_t body;
    die_set_turn(&body, unpacked(turn));
    triple_t up = own_upward(&body);
    int best = 0;
    for (int face = 1; face < COUNT_OF(face_normals); face++) {
        best = dot(face_normals[face], up) > dot(face_normals[best], up) ? face : best;
    }
    return best + 1;
}

die_pose_t die_lying(const dice_tray_t *tray, fixed_t x, fixed_t z, int face, angle_t yaw)
{
    quaternion_t turn = product(turn_about(face_normals[0], yaw), face_to_face(face, 1, 1, 1));
    return (die_pose_t){vector_add(tray->centre, (vector_t){x, tray->die_half, z}), packed(turn)};
}

static void begin_take(take_t *take, dice_film_t *film, const dice_tray_t *tray, bool has_stacks)
{
    *take = (take_t){.tray = tray, .film = film};
    dice_world_t *world = &take->world;
    fixed_t half = tray->die_half;
    world->die_count = tray->die_count;
    world->gravity = over(MILLIMETRES(GRAVITY), half) / TICKS_PER_SECOND / TICKS_PER_SECOND;
    world->half_width = over(tray->half_width, half);
    world->half_depth = over(tray->half_depth, half);
    world->corner_radius = over(tray->corner_radius, half);
    world->lid_height = tray->has_lid ? over(tray->wall_height, half) : 0;
    world->stud_pitch = over(tray->stud_pitch, half);
    world->stack_radius = over(tray->stack_radius, half);
    world->stack_count = has_stacks ? tray->stack_count : 0;
    for (int stack = 0; stack < world->stack_count; stack++) {
        world->stacks[stack] = from_metres(tray, tray->stacks[stack]);
    }
    film->frame_count = film->knock_count = 0;
}

static void note_knock(dice_film_t *film, knock_t kind, int die, int64_t blow)
{
    int strength = clamp_int((int)(100 * blow / LOUDEST_BLOW), 1, 100);
    if (film->knock_count < FILM_MOST_KNOCKS) {
        film->knocks[film->knock_count++] = (dice_knock_t){film->frame_count, kind, die, strength};
    }
}

// Keeps the present frame and steps on. False once the dice sleep or the film has run out.
static bool shoot_frame(take_t *take)
{
    dice_film_t *film = take->film;
    int frame = film->frame_count;
    bool is_moving = false;
    for (int index = 0; index < take->world.die_count; index++) {
        const die_body_t *die = &take->world.dice[index];
        film->frames[frame][index] =
            (die_pose_t){to_metres(take->tray, die->centre), packed(die->turn)};
        if (die->blow > 0 && (frame >= take->quiet_until[index] || die->blow > LOUDEST_BLOW / 2)) {
            note_knock(film, die->blow_kind, index, die->blow);
            take->quiet_until[index] = frame + KNOCK_GAP;
        }
        if (die->blow > 0 && die->blow_kind == KNOCK_WALL) {
            take->has_hit_wall[index] = true;
            take->has_left_tray |=
                times(die->centre.y + WHOLE, take->tray->die_half) > take->tray->wall_height;
        }
        flight_t *flight = &take->flight[index];
        flight->length = die_is_clear(&take->world, index) ? flight->length + 1 : 0;
        flight->start = frame + 1 - flight->length;
        if (flight->length > take->longest[index].length) {
            take->longest[index] = *flight;
        }
        is_moving |= !die_is_asleep(die);
    }
    film->frame_count++;
    dice_step(&take->world);
    return is_moving && film->frame_count < FILM_MOST_FRAMES;
}

static bool lies_flat(const dice_world_t *world, const die_body_t *die)
{
    triple_t up = own_upward(die);
    bool is_flat = size_of(up.x) > FLAT || size_of(up.y) > FLAT || size_of(up.z) > FLAT;
    for (int stack = 0; is_flat && stack < world->stack_count; stack++) {
        triple_t apart = minus(die->centre, world->stacks[stack]);
        apart.y = 0;
        is_flat = !is_within(apart, world->stack_radius + CORNER_REACH);
    }
    return is_flat && size_of(die->centre.y - WHOLE) < PERCENT(2);
}

static bool is_good(const take_t *take)
{
    bool is_fit = take->film->frame_count < FILM_MOST_FRAMES;
    for (int die = 0; is_fit && die < take->world.die_count; die++) {
        is_fit = lies_flat(&take->world, &take->world.dice[die]) &&
                 take->longest[die].length > SHORTEST_STEER;
    }
    return is_fit;
}

static void steer(const take_t *take, const int *faces)
{
    dice_film_t *film = take->film;
    for (int die = 0; die < take->world.die_count; die++) {
        int landed = die_face_up(film->frames[film->frame_count - 1][die].turn);
        flight_t flight = take->longest[die];
        int span = flight.length - 1;
        for (int frame = flight.start; frame < film->frame_count; frame++) {
            int done = min_int(frame - flight.start, span);
            die_turn_t *turn = &film->frames[frame][die].turn;
            *turn = packed(product(unpacked(*turn), face_to_face(faces[die], landed, done, span)));
        }
    }
}

static triple_t scatter(random_t *style, int most)
{
    triple_t result;
    result.x = random_between(style, -most, most);
    result.y = random_between(style, -most, most);
    result.z = random_between(style, -most, most);
    return result;
}

// The dice leave the fingers one behind the other.
static void launch(dice_world_t *world, triple_t hand, triple_t target, random_t *style)
{
    triple_t ahead = resized((triple_t){target.x - hand.x, 0, target.z - hand.z}, HAND_SPREAD);
    triple_t aside = {ahead.z / 3, 0, -ahead.x / 3};
    triple_t aim = plus(target, scatter(style, AIM_ERROR));
    for (int index = 0; index < world->die_count; index++) {
        die_body_t *die = &world->dice[index];
        int64_t side = index % 2 ? -WHOLE : WHOLE;
        triple_t landing = plus(aim, scatter(style, AIM_ERROR / 2));
        landing = plus(landing, scaled(plus(ahead, scaled(aside, PERCENT(500))), side));
        landing.y = WHOLE;
        die->centre = plus(hand, scaled(plus(ahead, aside), side));
        die->velocity = scaled(minus(landing, die->centre), WHOLE / FLIGHT_TICKS);
        die->velocity.y += world->gravity * FLIGHT_TICKS / 2;
        die->spin = scatter(style, THROW_SPIN);
        die_set_turn(die, (quaternion_t){PERCENT(30), scatter(style, WHOLE)});
    }
}

static bool is_fair_throw(const take_t *take, fixed_t foul_line)
{
    const die_pose_t *resting = take->film->frames[take->film->frame_count - 1];
    bool is_fair = !take->has_left_tray;
    for (int die = 0; is_fair && die < take->world.die_count; die++) {
        is_fair = take->has_hit_wall[die] && resting[die].centre.x > foul_line;
    }
    return is_fair;
}

void dice_film_throw(dice_film_t *film, const dice_tray_t *tray, dice_throw_t aim, const int *faces,
                     random_t *style)
{
    take_t take;
    int takes = 0;
    do {
        begin_take(&take, film, tray, takes++ < TAKES_WITH_STACKS);
        launch(&take.world, from_metres(tray, aim.hand), from_metres(tray, aim.target), style);
        bool is_rolling = true;
        while (is_rolling) {
            is_rolling = shoot_frame(&take);
        }
    } while (!is_good(&take) || !is_fair_throw(&take, aim.foul_line));
    steer(&take, faces);
}

// The floor jumps and rocks, which throws up whatever is on it or nearly so.
static void kick(take_t *take, random_t *style)
{
    note_knock(take->film, KNOCK_KICK, 0, LOUDEST_BLOW);
    for (int index = 0; index < take->world.die_count; index++) {
        die_body_t *die = &take->world.dice[index];
        if (die->centre.y < KICK_REACH) {
            die->velocity = scatter(style, KICK_DRIFT);
            die->velocity.y = random_between(style, LOWEST_KICK, HIGHEST_KICK);
            die->spin = scatter(style, KICK_SPIN);
            die->calm_ticks = 0;
        }
    }
}

void dice_film_shake(dice_film_t *film, const dice_tray_t *tray, const die_pose_t *lying,
                     const int *faces, random_t *style)
{
    take_t take;
    do {
        begin_take(&take, film, tray, false);
        for (int index = 0; index < tray->die_count; index++) {
            take.world.dice[index].centre = from_metres(tray, lying[index].centre);
            die_set_turn(&take.world.dice[index], unpacked(lying[index].turn));
        }
        bool is_rolling = true;
        while (is_rolling) {
            if (film->frame_count % KICK_TICKS == 0 && film->frame_count < KICKS * KICK_TICKS) {
                kick(&take, style);
            }
            is_rolling = shoot_frame(&take);
        }
    } while (!is_good(&take));
    steer(&take, faces);
}
