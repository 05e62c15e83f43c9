// Lays a chain out in three rows. An arm always has room for fourteen tiles, so any chain fits.
#include "scenes/dominoes/chain_layout.h"

enum { HALF_LENGTH = CHAIN_TILE_LENGTH / 2, HALF_WIDTH = CHAIN_TILE_WIDTH / 2 };
enum { CORNER_Z = HALF_WIDTH + HALF_LENGTH, OUTER_ROW_Z = 2 * CORNER_Z };
enum { RIGHTWARDS = ANGLE_QUARTER, LEFTWARDS = 3 * ANGLE_QUARTER, AWAY = 0 };

// The chain from end 0 to end 1.
typedef struct {
    int links[DOMINO_TILES];
    bool ends_high[DOMINO_TILES]; // The tile's high number is the one towards end 1.
    int count;
} line_t;

// The arm that grows to the right and turns away. The other is the same, turned half round.
typedef struct {
    int x; // Of its open end.
    enum { IN_MIDDLE_ROW, AT_CORNER, IN_OUTER_ROW } reached;
} arm_t;

static line_t line_of(const domino_table_t *table)
{
    int first = 0;
    for (int link = 1; link < table->chain_length; link++) {
        first += table->chain[link].end == 0;
    }
    line_t line = {.count = table->chain_length};
    int last = first;
    for (int link = 0; link < table->chain_length; link++) {
        domino_link_t laid = table->chain[link];
        int place = link == 0 ? first : laid.end == 0 ? --first : ++last;
        line.links[place] = link;
        line.ends_high[place] = (laid.outer == domino_high(laid.tile)) == (laid.end == 1);
    }
    return line;
}

// The heading is the way that the arm grows. A double lies across it, except beside the corner.
static chain_place_t grow(arm_t *arm, bool is_double)
{
    bool is_outward = arm->reached == IN_MIDDLE_ROW;
    if (is_outward && arm->x + CHAIN_TILE_LENGTH > CHAIN_HALF_WIDTH) {
        arm->reached = AT_CORNER;
        return (chain_place_t){arm->x - HALF_WIDTH, CORNER_Z, AWAY};
    }
    bool is_across =
        is_double && (is_outward ? arm->x + CHAIN_TILE_WIDTH + CHAIN_TILE_LENGTH <= CHAIN_HALF_WIDTH
                                 : arm->reached == IN_OUTER_ROW);
    int half = (is_across ? HALF_WIDTH : HALF_LENGTH) * (is_outward ? 1 : -1);
    arm->x += 2 * half;
    arm->reached = is_outward ? IN_MIDDLE_ROW : IN_OUTER_ROW;
    int heading = is_outward ? RIGHTWARDS : LEFTWARDS;
    return (chain_place_t){arm->x - half, is_outward ? 0 : OUTER_ROW_Z,
                           (angle_t)(is_across ? AWAY : heading)};
}

static chain_place_t beyond(const arm_t *arm)
{
    if (arm->reached == AT_CORNER) {
        return (chain_place_t){arm->x - HALF_WIDTH, OUTER_ROW_Z, AWAY};
    }
    return arm->reached == IN_MIDDLE_ROW ? (chain_place_t){arm->x + HALF_WIDTH, 0, AWAY}
                                         : (chain_place_t){arm->x - HALF_WIDTH, OUTER_ROW_Z, AWAY};
}

// False if it runs off the table.
static bool lay_arm(chain_layout_t *layout, const domino_table_t *table, const line_t *line,
                    int middle, int end)
{
    int sign = end == 1 ? 1 : -1;
    bool is_double = domino_is_double(table->chain[line->links[middle]].tile);
    arm_t arm = {is_double ? HALF_WIDTH : HALF_LENGTH, IN_MIDDLE_ROW};
    for (int place = middle + sign; place >= 0 && place < line->count; place += sign) {
        int link = line->links[place];
        chain_place_t grown = grow(&arm, domino_is_double(table->chain[link].tile));
        layout->places[link] =
            (chain_place_t){sign * grown.x, sign * grown.z,
                            (angle_t)(grown.heading + (line->ends_high[place] ? 0 : ANGLE_HALF))};
    }
    chain_place_t open = beyond(&arm);
    layout->ends[end] = (chain_place_t){sign * open.x, sign * open.z, AWAY};
    return arm.x >= -CHAIN_HALF_WIDTH;
}

void chain_lay_out(chain_layout_t *layout, const domino_table_t *table)
{
    if (table->chain_length == 0) {
        *layout = (chain_layout_t){.middle = 0};
        return;
    }
    line_t line = line_of(table);
    int middle = 0;
    while (line.links[middle] != layout->middle) {
        middle++;
    }
    while (!lay_arm(layout, table, &line, middle, 0)) {
        middle--;
    }
    while (!lay_arm(layout, table, &line, middle, 1)) {
        middle++;
    }
    lay_arm(layout, table, &line, middle, 0);
    layout->middle = line.links[middle];
    angle_t along = line.ends_high[middle] ? RIGHTWARDS : LEFTWARDS;
    bool is_double = domino_is_double(table->chain[layout->middle].tile);
    layout->places[layout->middle] = (chain_place_t){0, 0, is_double ? AWAY : along};
}
