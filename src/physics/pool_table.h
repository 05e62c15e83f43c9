// The billiard tables as the balls meet them: cushions, jaws and holes.
//
// Lengths are 16.16 millimetres from the middle of the cloth: x across, y from the head (where
// the break is played) to the foot, z up, right-handed.
#ifndef PHYSICS_POOL_TABLE_H
#define PHYSICS_POOL_TABLE_H
#include "base/fixed.h"

#define POOL_MM(millimetres) ((fixed_t)((millimetres)*FIXED_ONE))

enum { POOL_POCKETS = 6, POOL_JAWS = 12, POOL_FACES = 18 };
enum { POOL_UNIT = 1 << 30 }; // The length of a direction.

typedef enum {
    POOL_NINE_FOOT,
    POOL_PYRAMID_AMATEUR,
    POOL_PYRAMID_REGULATION,
    POOL_TABLE_KINDS
} pool_table_kind_t;

typedef struct {
    fixed_t x, y;
} pool_point_t;

// The end of a cushion: a knuckle, sharp when its radius is 0, then a facing into the pocket.
typedef struct {
    pool_point_t knuckle;
    fixed_t radius;
    pool_point_t facing_from, facing_to;
    int cushion;
} pool_jaw_t;

// A straight stretch of rubber: a cushion's nose or a jaw's facing.
typedef struct {
    pool_point_t from, to;
    pool_point_t normal; // A direction, into the rubber.
    int cushion;         // 0 and 1 on the left, 2 and 3 on the right, 4 the head, 5 the foot.
    bool is_jaw;
} pool_face_t;

typedef struct {
    pool_point_t hole; // A ball drops when its centre is over the hole.
    fixed_t radius;
    pool_point_t mouth; // Halfway between the knuckles.
    fixed_t width;      // The gap between them.
    pool_point_t axis;  // A direction, straight into it.
} pool_pocket_t;

typedef struct {
    pool_table_kind_t kind;
    fixed_t half_width, half_length; // To the cushions' noses.
    fixed_t ball_radius, nose_height;
    fixed_t spot;  // The foot spot is at y = spot, the head line at y = -spot.
    int top_speed; // Of a full stroke, in mm/s.
    pool_pocket_t pockets[POOL_POCKETS]; // Left (x < 0) head, middle, foot, then the same right.
    pool_jaw_t jaws[POOL_JAWS];
    pool_face_t faces[POOL_FACES];
} pool_table_t;

void pool_table_build(pool_table_t *table, pool_table_kind_t kind);
// What a ball is sent at: the mouth, or the hole when it is already that near.
pool_point_t pool_pocket_target(const pool_pocket_t *pocket, pool_point_t from);
#endif
