// The 28 tiles as things on the table: where each rests, how it gets there, and how it jumps.
#ifndef SCENES_DOMINOES_TILES_H
#define SCENES_DOMINOES_TILES_H
#include "render/props.h"
#include "scenes/dominoes/chain_layout.h"

enum { TILE_LAY_MS = 380, TILE_SLAM_MS = 420, TILE_SLIDE_MS = 260 };

typedef struct {
    vector_t at;
    angle_t heading; // Towards its high number.
    int tilt;        // 0 is face up, ANGLE_QUARTER standing and ANGLE_HALF face down.
} tile_pose_t;

typedef enum {
    TILE_SLIDES,
    TILE_IS_STIRRED,
    TILE_IS_LAID,
    TILE_IS_SLAMMED,
    TILE_IS_HURLED, // A guest's slam: the tile is in their fist until the arm comes down.
} tile_motion_t;

typedef struct {
    tile_pose_t from, to;
    tile_motion_t motion;
    int age_ms, duration_ms; // The age is negative while it waits.
    int hop_ms, hop_height;  // Since a blow on the table, and how high that threw it.
    int skew;                // Nobody lays a tile quite straight.
    bool is_secret;
} tile_t;

typedef struct {
    tile_t tiles[DOMINO_TILES];
    uint8_t order[DOMINO_TILES]; // In the heap and in others' hands; it tells nothing.
    chain_layout_t chain;
    fixed_t top; // The height of the table.
    const mesh_t *model;
    int first_face;
} tiles_t;

// How the hands stand.
typedef enum { HANDS_UNSEEN, HANDS_HELD, HANDS_SHOWN } hands_t;

// Sends every tile, face down, to a new place in the heap. With 0 ms they are there at once.
void tiles_gather(tiles_t *tiles, random_t *random, int duration_ms);
// Moves the heap on to how it lies after this long under the hands.
void tiles_stir(tiles_t *tiles, int elapsed_ms, int duration_ms);
// Swaps the face-down tiles about unseen, so that following one through the heap tells nothing.
void tiles_shuffle(tiles_t *tiles, random_t *random);
// Slides every tile that is not in its place there. Seat 0 is the player's.
void tiles_arrange(tiles_t *tiles, const domino_match_t *match, hands_t hands, int stagger_ms);
// Makes the way of a tile that has just been sent to the chain that of a hand putting it down.
void tiles_put_down(tiles_t *tiles, int tile, tile_motion_t motion);
// The nearer a tile is to the blow, the higher it jumps.
void tiles_jolt(tiles_t *tiles, vector_t blow, fixed_t height, random_t *random);
void tiles_tick(tiles_t *tiles, int elapsed_ms);

tile_pose_t tiles_pose(const tiles_t *tiles, int tile);
vector_t tiles_point(const tiles_t *tiles, chain_place_t place);
// Adds the tile and its shadow. `light` is 1 as lit.
void tiles_dress(const tiles_t *tiles, prop_list_t *props, int tile, fixed_t lift, float light);
#endif
