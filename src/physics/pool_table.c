// Each table is one quarter's measurements, mirrored.
#include "physics/pool_table.h"

#include "physics/pool_math.h"

// clang-format off
#define AT(x, y) {POOL_MM(x), POOL_MM(y)}
#define JAW(x, y, r, from_x, from_y, to_x, to_y) \
    {AT(x, y), POOL_MM(r), AT(from_x, from_y), AT(to_x, to_y), 0}
// clang-format on

enum { MIDDLE_JAW, LONG_JAW, SHORT_JAW, QUARTER_JAWS };
enum { HEAD_CUSHION = 4, POCKETS_A_SIDE = 3 };

typedef struct {
    pool_point_t half_size;
    fixed_t ball_radius, nose_height;
    int top_speed;
    pool_point_t middle_hole, corner_hole;
    fixed_t middle_radius, corner_radius;
} bed_t;

static const bed_t NINE_FOOT_BED = {AT(635, 1270), POOL_MM(28.575),   POOL_MM(36.576), 10000,
                                    AT(699, 0),    AT(667.5, 1302.5), POOL_MM(58),     POOL_MM(62)};
static const bed_t TWELVE_FOOT_BED = {AT(887.5, 1775), POOL_MM(34),     POOL_MM(42), 8000,
                                      AT(944, 0),      AT(908, 1795.5), POOL_MM(45), POOL_MM(45)};

static const pool_jaw_t QUARTERS[POOL_TABLE_KINDS][QUARTER_JAWS] = {
    // Mouths of 128 and 116 mm, cut at 104 and 142 degrees.
    [POOL_NINE_FOOT] = {JAW(635, 64, 0, 635, 64, 685, 51.53),
                        JAW(635, 1187.98, 0, 635, 1187.98, 685, 1251.98),
                        JAW(552.98, 1270, 0, 552.98, 1270, 616.98, 1320)},
    // 90 and 80 mm, with parallel facings.
    [POOL_PYRAMID_AMATEUR] = {JAW(898.5, 56, 11, 898.5, 45, 932.5, 45),
                              JAW(892.5, 1716.36, 5, 888.96, 1719.9, 932.5, 1763.44),
                              JAW(828.86, 1780, 5, 832.4, 1776.46, 875.94, 1820)},
    // 82.5 and 72.5 mm.
    [POOL_PYRAMID_REGULATION] = {JAW(898.5, 52.25, 11, 898.5, 41.25, 932.5, 41.25),
                                 JAW(892.5, 1721.66, 5, 888.96, 1725.2, 932.5, 1768.74),
                                 JAW(834.16, 1780, 5, 837.7, 1776.46, 881.24, 1820)},
};

static pool_point_t mirrored(pool_point_t point, bool is_right, bool is_foot)
{
    return (pool_point_t){is_right ? point.x : -point.x, is_foot ? point.y : -point.y};
}

// `open` is any point on the side from which balls come.
static pool_face_t face_between(pool_point_t from, pool_point_t to, pool_point_t open, int cushion)
{
    pool_point_t run = pool_unit(pool_between(from, to));
    pool_point_t normal = {run.y, -run.x};
    if (pool_along(pool_between(from, open), normal) > 0) {
        normal = (pool_point_t){-run.y, run.x};
    }
    return (pool_face_t){.from = from, .to = to, .normal = normal, .cushion = cushion};
}

static pool_pocket_t pocket_between(pool_point_t first, pool_point_t second, fixed_t knuckle_radius)
{
    return (pool_pocket_t){.mouth = {(first.x + second.x) / 2, (first.y + second.y) / 2},
                           .width = pool_distance(first, second) - 2 * knuckle_radius};
}

static void build_pockets(pool_table_t *table, const bed_t *bed, const pool_jaw_t *jaws)
{
    pool_point_t knuckle = jaws[MIDDLE_JAW].knuckle;
    pool_pocket_t middle =
        pocket_between(knuckle, mirrored(knuckle, true, false), jaws[MIDDLE_JAW].radius);
    middle.hole = bed->middle_hole;
    middle.radius = bed->middle_radius;
    pool_pocket_t corner =
        pocket_between(jaws[LONG_JAW].knuckle, jaws[SHORT_JAW].knuckle, jaws[LONG_JAW].radius);
    corner.hole = bed->corner_hole;
    corner.radius = bed->corner_radius;
    for (int index = 0; index < POOL_POCKETS; index++) {
        int row = index % POCKETS_A_SIDE;
        pool_pocket_t pocket = row == 1 ? middle : corner;
        pocket.hole = mirrored(pocket.hole, index >= POCKETS_A_SIDE, row > 0);
        pocket.mouth = mirrored(pocket.mouth, index >= POCKETS_A_SIDE, row > 0);
        pocket.axis = pool_unit(pool_between(pocket.mouth, pocket.hole));
        table->pockets[index] = pocket;
    }
}

// A quarter has the long cushion of its own number, and three jaws.
static void build_quarter(pool_table_t *table, int quarter, const pool_jaw_t *plans)
{
    bool is_right = quarter >= 2;
    bool is_foot = quarter % 2 == 1;
    pool_jaw_t *jaws = &table->jaws[quarter * QUARTER_JAWS];
    for (int index = 0; index < QUARTER_JAWS; index++) {
        const pool_jaw_t *plan = &plans[index];
        pool_jaw_t jaw = {mirrored(plan->knuckle, is_right, is_foot), plan->radius,
                          mirrored(plan->facing_from, is_right, is_foot),
                          mirrored(plan->facing_to, is_right, is_foot),
                          index == SHORT_JAW ? HEAD_CUSHION + is_foot : quarter};
        int pocket = is_right * POCKETS_A_SIDE + (index == MIDDLE_JAW ? 1 : 2 * is_foot);
        pool_face_t facing =
            face_between(jaw.facing_from, jaw.facing_to, table->pockets[pocket].mouth, jaw.cushion);
        facing.is_jaw = true;
        jaws[index] = jaw;
        table->faces[POOL_FACES - POOL_JAWS + quarter * QUARTER_JAWS + index] = facing;
    }
    pool_point_t centre = {0, 0};
    pool_point_t corner =
        mirrored((pool_point_t){table->half_width, table->half_length}, is_right, is_foot);
    table->faces[quarter] =
        face_between((pool_point_t){corner.x, jaws[MIDDLE_JAW].knuckle.y},
                     (pool_point_t){corner.x, jaws[LONG_JAW].knuckle.y}, centre, quarter);
    fixed_t reach = plans[SHORT_JAW].knuckle.x;
    table->faces[HEAD_CUSHION + is_foot] =
        face_between((pool_point_t){-reach, corner.y}, (pool_point_t){reach, corner.y}, centre,
                     HEAD_CUSHION + is_foot);
}

void pool_table_build(pool_table_t *table, pool_table_kind_t kind)
{
    const bed_t *bed = kind == POOL_NINE_FOOT ? &NINE_FOOT_BED : &TWELVE_FOOT_BED;
    *table = (pool_table_t){.kind = kind,
                            .half_width = bed->half_size.x,
                            .half_length = bed->half_size.y,
                            .ball_radius = bed->ball_radius,
                            .nose_height = bed->nose_height,
                            .spot = bed->half_size.y / 2,
                            .top_speed = bed->top_speed};
    build_pockets(table, bed, QUARTERS[kind]);
    for (int quarter = 0; quarter < 4; quarter++) {
        build_quarter(table, quarter, QUARTERS[kind]);
    }
}

pool_point_t pool_pocket_target(const pool_pocket_t *pocket, pool_point_t from)
{
    return pool_is_within(from, pocket->mouth, pocket->width / 2) ? pocket->hole : pocket->mouth;
}
