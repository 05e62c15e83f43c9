// Places for tiles in the heap, the hands and the chain, and their motion between them.
#include "scenes/dominoes/tiles.h"

#include <stdlib.h>

enum { QUARTER = MILLIMETRES(25), HALF_THICKNESS = MILLIMETRES(8), CLEARANCE = FIXED_ONE / 2000 };
enum { OWN_PITCH = MILLIMETRES(60), OTHERS_PITCH = MILLIMETRES(53) };
enum { SHOWN_APART = MILLIMETRES(40) }; // Keeps the side hands from seeming part of the chain.
enum { OWN_TILT = ANGLE_FROM_DEGREES(38), MOST_SKEW = ANGLE_FROM_DEGREES(2) };
enum { LAY_ARC = MILLIMETRES(70), SLAM_HEIGHT = MILLIMETRES(240), SLAM_FALL_MS = 90 };
enum { HURL_MS = 110, HOP_MS = 190, BOUNCE_MS = 90, HOP_REACH = MILLIMETRES(350), STIR_SPEED = 22 };

// The middle of each seat's row of tiles. The seat faces a quarter turn further round each time.
static const vector_t rows[DOMINO_SEATS] = {{0, 0, -MILLIMETRES(318)},
                                            {-MILLIMETRES(557), 0, MILLIMETRES(40)},
                                            {0, 0, MILLIMETRES(350)},
                                            {MILLIMETRES(557), 0, MILLIMETRES(40)}};

static const struct {
    int count;
    fixed_t radius;
} heap_rings[] = {{4, MILLIMETRES(72)}, {10, MILLIMETRES(176)}, {14, MILLIMETRES(282)}};

static fixed_t resting_height(const tiles_t *tiles, int tilt)
{
    return tiles->top + CLEARANCE + fixed_mul(2 * QUARTER, fixed_sin((angle_t)tilt)) +
           fixed_mul(HALF_THICKNESS, abs(fixed_cos((angle_t)tilt)));
}

static tile_pose_t pose_on_the_way(const tile_t *tile)
{
    int age_ms = max_int(tile->age_ms, 0);
    if (age_ms >= tile->duration_ms) {
        return tile->to;
    }
    fixed_t even = age_ms * FIXED_ONE / tile->duration_ms;
    fixed_t share = fixed_smoothstep(age_ms, tile->duration_ms);
    fixed_t lift = 0;
    if (tile->motion == TILE_IS_STIRRED) {
        share = even;
    } else if (tile->motion == TILE_IS_SLAMMED) {
        int rise_ms = tile->duration_ms - SLAM_FALL_MS;
        fixed_t fallen = max_int(age_ms - rise_ms, 0) * FIXED_ONE / SLAM_FALL_MS;
        share = fixed_smoothstep(age_ms, rise_ms);
        lift = fixed_mul(SLAM_HEIGHT, share - fixed_mul(fallen, fallen));
    } else if (tile->motion == TILE_IS_HURLED) {
        share = max_int(age_ms - (tile->duration_ms - HURL_MS), 0) * FIXED_ONE / HURL_MS;
        lift = fixed_mul(SLAM_HEIGHT, FIXED_ONE - share);
    } else if (tile->motion == TILE_IS_LAID || tile->from.tilt != tile->to.tilt) {
        fixed_t arc = tile->motion == TILE_IS_LAID ? LAY_ARC : 2 * QUARTER;
        lift = fixed_mul(arc, fixed_hump(even));
    }
    int turn = angle_between(tile->from.heading, tile->to.heading);
    tile_pose_t pose = {vector_between(tile->from.at, tile->to.at, share),
                        (angle_t)(tile->from.heading + fixed_mul(turn, share)),
                        tile->from.tilt + fixed_mul(tile->to.tilt - tile->from.tilt, share)};
    pose.at.y += lift;
    return pose;
}

// One hop and a small bounce.
static fixed_t hop_of(const tile_t *tile)
{
    bool is_bounce = tile->hop_ms >= HOP_MS;
    int length_ms = is_bounce ? BOUNCE_MS : HOP_MS;
    int ms = min_int(tile->hop_ms - (is_bounce ? HOP_MS : 0), length_ms);
    return tile->hop_height * (is_bounce ? 1 : 4) * ms * (length_ms - ms) / (length_ms * length_ms);
}

tile_pose_t tiles_pose(const tiles_t *tiles, int tile)
{
    const tile_t *piece = &tiles->tiles[tile];
    tile_pose_t pose = pose_on_the_way(piece);
    fixed_t hop = hop_of(piece);
    pose.at.y += hop;
    pose.heading = (angle_t)(pose.heading + piece->skew);
    pose.tilt += piece->skew < 0 ? -hop : hop;
    return pose;
}

static void send(tile_t *tile, tile_pose_t to, tile_motion_t motion, int duration_ms, int delay_ms)
{
    tile->from = pose_on_the_way(tile);
    tile->to = to;
    tile->motion = motion;
    tile->duration_ms = duration_ms;
    tile->age_ms = -delay_ms;
}

// Three loose rings, which turn against each other.
static tile_pose_t heap_pose(const tiles_t *tiles, int place, int stirred_ms)
{
    int ring = 0;
    int within = place;
    for (; within >= heap_rings[ring].count; ring++) {
        within -= heap_rings[ring].count;
    }
    int stirred = stirred_ms * STIR_SPEED * (ring == 1 ? -1 : 1);
    angle_t bearing = (angle_t)(within * ANGLE_TURN / heap_rings[ring].count + stirred);
    fixed_t whim = fixed_sin((angle_t)(place * place * 7919 + 2 * stirred));
    fixed_t radius = heap_rings[ring].radius + fixed_mul(whim, ring * MILLIMETRES(8));
    vector_t at = {fixed_mul(radius + radius * ring / 12, fixed_sin(bearing)) - MILLIMETRES(20),
                   resting_height(tiles, ANGLE_HALF) + place,
                   fixed_mul(radius, fixed_cos(bearing)) + MILLIMETRES(45)};
    fixed_t twist = fixed_sin((angle_t)(place * 25000 + stirred));
    return (tile_pose_t){at, (angle_t)(bearing + twist * (1 + ring) / 17), ANGLE_HALF};
}

void tiles_gather(tiles_t *tiles, random_t *random, int duration_ms)
{
    for (int place = 0; place < DOMINO_TILES; place++) {
        tiles->order[place] = (uint8_t)place;
    }
    random_shuffle(random, tiles->order, DOMINO_TILES);
    for (int place = 0; place < DOMINO_TILES; place++) {
        send(&tiles->tiles[tiles->order[place]], heap_pose(tiles, place, 0), TILE_SLIDES,
             duration_ms, 0);
    }
    tiles->chain = (chain_layout_t){.middle = 0};
}

void tiles_stir(tiles_t *tiles, int elapsed_ms, int duration_ms)
{
    for (int place = 0; place < DOMINO_TILES; place++) {
        send(&tiles->tiles[tiles->order[place]], heap_pose(tiles, place, elapsed_ms),
             TILE_IS_STIRRED, duration_ms, 0);
    }
}

void tiles_shuffle(tiles_t *tiles, random_t *random)
{
    for (int tile = DOMINO_TILES - 1; tile > 0; tile--) {
        tile_t *other = &tiles->tiles[random_below(random, tile + 1)];
        tile_t kept = tiles->tiles[tile];
        tiles->tiles[tile] = *other;
        *other = kept;
    }
    random_shuffle(random, tiles->order, DOMINO_TILES);
}

vector_t tiles_point(const tiles_t *tiles, chain_place_t place)
{
    return (vector_t){place.x * QUARTER, tiles->top, place.z * QUARTER};
}

static tile_pose_t hand_pose(const tiles_t *tiles, int seat, int place, int count, hands_t hands)
{
    angle_t facing = (angle_t)(seat * ANGLE_QUARTER);
    int held_tilt = seat == 0 ? OWN_TILT : ANGLE_QUARTER;
    int tilt = hands == HANDS_HELD ? held_tilt : hands == HANDS_SHOWN ? 0 : ANGLE_HALF;
    fixed_t right = (2 * place + 1 - count) * (seat == 0 ? OWN_PITCH : OTHERS_PITCH) / 2;
    vector_t offset = {fixed_mul(right, fixed_cos(facing)), resting_height(tiles, tilt),
                       -fixed_mul(right, fixed_sin(facing))};
    offset.x -= hands == HANDS_SHOWN ? fixed_mul(SHOWN_APART, fixed_sin(facing)) : 0;
    return (tile_pose_t){vector_add(rows[seat], offset), facing, tilt};
}

static void settle(tile_t *tile, tile_pose_t pose, bool is_secret, int delay_ms)
{
    tile->is_secret = is_secret;
    if (tile->to.at.x != pose.at.x || tile->to.at.z != pose.at.z || tile->to.tilt != pose.tilt) {
        send(tile, pose, TILE_SLIDES, TILE_SLIDE_MS, delay_ms);
    }
}

void tiles_arrange(tiles_t *tiles, const domino_match_t *match, hands_t hands, int stagger_ms)
{
    const domino_table_t *table = &match->table;
    chain_lay_out(&tiles->chain, table);
    for (int link = 0; link < table->chain_length; link++) {
        chain_place_t place = tiles->chain.places[link];
        tile_pose_t pose = {tiles_point(tiles, place), place.heading, 0};
        pose.at.y = resting_height(tiles, 0);
        settle(&tiles->tiles[table->chain[link].tile], pose, false, 0);
    }
    for (int seat = 0; seat < DOMINO_SEATS; seat++) {
        bool is_secret = hands == HANDS_UNSEEN || (hands == HANDS_HELD && seat != 0);
        for (int index = 0, place = 0; index < DOMINO_TILES; index++) {
            int tile = seat == 0 ? index : tiles->order[index];
            if (match->hands[seat] & domino_only(tile)) {
                settle(&tiles->tiles[tile], hand_pose(tiles, seat, place, table->held[seat], hands),
                       is_secret, place * stagger_ms);
                place++;
            }
        }
    }
}

void tiles_put_down(tiles_t *tiles, int tile, tile_motion_t motion)
{
    tiles->tiles[tile].motion = motion;
    tiles->tiles[tile].duration_ms = motion == TILE_IS_LAID ? TILE_LAY_MS : TILE_SLAM_MS;
}

void tiles_jolt(tiles_t *tiles, vector_t blow, fixed_t height, random_t *random)
{
    for (tile_t *tile = tiles->tiles; tile < tiles->tiles + DOMINO_TILES; tile++) {
        fixed_t distance = fixed_length(tile->to.at.x - blow.x, tile->to.at.z - blow.z);
        if (distance > QUARTER) { // The hand holds its own tile down.
            fixed_t share = fixed_div(HOP_REACH, HOP_REACH + distance);
            tile->hop_height = random_between(random, height / 2, height);
            tile->hop_height = fixed_mul(tile->hop_height, share);
            tile->hop_ms = 0;
        }
        int nudge = random_between(random, -height / 4, height / 4);
        tile->skew = clamp_int(tile->skew + nudge, -MOST_SKEW, MOST_SKEW);
    }
}

void tiles_tick(tiles_t *tiles, int elapsed_ms)
{
    for (tile_t *tile = tiles->tiles; tile < tiles->tiles + DOMINO_TILES; tile++) {
        tile->age_ms = min_int(tile->age_ms + elapsed_ms, tile->duration_ms);
        tile->hop_ms = min_int(tile->hop_ms + elapsed_ms, HOP_MS + BOUNCE_MS);
    }
}

// Far tiles that lie face up are tipped a little towards the player, or their pips would not read.
static angle_t lean_of(tile_pose_t pose)
{
    enum { MOST_LEAN = ANGLE_FROM_DEGREES(11), CORNER_Z = 3 * QUARTER };
    fixed_t farness = fixed_div(clamp_int(pose.at.z - CORNER_Z, 0, CORNER_Z), CORNER_Z);
    fixed_t flatness = max_int(fixed_cos((angle_t)pose.tilt), 0);
    return (angle_t)fixed_mul(MOST_LEAN, fixed_mul(farness, flatness));
}

void tiles_dress(const tiles_t *tiles, prop_list_t *props, int tile, fixed_t lift, float light)
{
    const tile_t *piece = &tiles->tiles[tile];
    if (piece->motion == TILE_IS_HURLED && piece->age_ms < piece->duration_ms - HURL_MS) {
        return;
    }
    tile_pose_t pose = tiles_pose(tiles, tile);
    pose.at.y += lift;
    float above = fixed_to_float(max_int(pose.at.y - resting_height(tiles, pose.tilt), 0));
    stain_t *shadow =
        props_add_shadow(props, (vector_t){pose.at.x, tiles->top, pose.at.z}, 0.01F, above);
    shadow->half_width = fixed_to_float(QUARTER) * 0.75F;
    shadow->half_depth =
        fixed_to_float(fixed_mul(QUARTER, abs(fixed_cos((angle_t)pose.tilt)))) * 1.75F;
    shadow->yaw = pose.heading;

    angle_t lean = lean_of(pose);
    pose.at.y += fixed_mul(QUARTER, fixed_sin(lean)); // On its near edge.
    prop_t *prop = props_add(props, tiles->model, pose.at);
    prop->swap_from = tiles->first_face;
    prop->swap_to = tiles->first_face + (piece->is_secret ? 0 : tile);
    prop_turn(prop, AXIS_Y, 3 * ANGLE_QUARTER);
    prop_turn(prop, AXIS_X, (angle_t)-pose.tilt);
    prop_turn(prop, AXIS_Y, pose.heading);
    prop_turn(prop, AXIS_X, (angle_t)-lean);
    prop->light = light;
}
