// One flood from the goal, spread over a few frames, gives the way from wherever the player goes.
#include "scenes/hall/hall_trail.h"

#include "render/canvas_posed.h"
#include "scenes/map/map_scene.h"
#include "ui/ui.h"
#include "world/storeys.h"

#include <string.h>

#define SPARK_STEP (FIXED_FROM_THOUSANDTHS(4600) / TICKS_PER_SECOND) // Faster than running.
#define SPARK_SIZE 0.26F
#define SPARK_HEIGHT 0.95F
#define ANOTHER_ROOM (10 * FIXED_ONE)
#define WORTH_AIMING_AT FIXED_FROM_THOUSANDTHS(700)

enum { NODES_PER_METRE = 6, NODES_PER_TICK = 160 };
enum { SPARK_EVERY_MS = 200, SPARK_LIFE_MS = TRAIL_SPARKS * SPARK_EVERY_MS, SWELLING_MS = 400 };

// Of a place's spots, the nearest; the bar has two.
static point_t goal_of(const stage_t *stage, point_t player)
{
    const plan_t *plan = world_obstacles(stage->world)->plan;
    const plan_place_t *first = plan_find_place(plan, stage->guided_to);
    point_t goal = point_of(first->spot);
    for (const plan_place_t *place = first; place < plan->places + plan->place_count; place++) {
        if (strcmp(place->id, first->id) == 0 &&
            !point_is_within(point_of(place->spot), point_of(first->spot), ANOTHER_ROOM) &&
            point_is_within(player, point_of(place->spot), point_distance(player, goal))) {
            goal = point_of(place->spot);
        }
    }
    return storeys_make_for(plan, player, goal);
}

static void start(hall_trail_t *trail, stage_t *stage, point_t source)
{
    if (!trail->flood.steps) {
        trail->flood = flood_create(world_obstacles(stage->world), BODY_RADIUS,
                                    FIXED_ONE / NODES_PER_METRE, stage->arena);
    }
    flood_clear(&trail->flood);
    flood_start(&trail->flood, source);
    *trail = (hall_trail_t){.arrow = asset_animation(stage->assets, "map/player.anm"),
                            .flood = trail->flood,
                            .is_started = true,
                            .source = source};
}

// The way from a point, or from beside it where it is close to the furniture. Empty if none is
// known.
static void trace(const flood_t *flood, point_t from, path_t *path)
{
    enum { TRIES = 9 };
    path->count = 0;
    for (int side = 0; side < TRIES; side++) {
        point_t node = point_toward(from, (angle_t)(side * ANGLE_TURN / (TRIES - 1)),
                                    side ? flood->spacing * 3 / 2 : 0);
        if (flood_steps(flood, node) > 0) {
            flood_trace(flood, node, path);
            return;
        }
    }
}

static void launch_spark(hall_trail_t *trail, point_t player)
{
    path_t path;
    trace(&trail->flood, player, &path);
    if (path.count < 2) {
        return;
    }
    fixed_t length = 0;
    trail->next = trail->source;
    for (int corner = path.count - 1; corner > 0; corner--) {
        length += point_distance(path.corners[corner], path.corners[corner - 1]);
        if (!point_is_within(player, path.corners[corner], WORTH_AIMING_AT)) {
            trail->next = path.corners[corner];
        }
    }
    trail->metres = length / FIXED_ONE + 1;
    trail->sparks[trail->ms / SPARK_EVERY_MS % TRAIL_SPARKS] =
        (trail_spark_t){player, path.corners[1], SPARK_LIFE_MS};
}

// At the goal it waits, and dwindles.
static void move_spark(const hall_trail_t *trail, trail_spark_t *spark)
{
    spark->life_ms -= TICK_MS;
    if (!point_is_within(spark->at, spark->toward, SPARK_STEP)) {
        spark->at = point_toward(spark->at, point_bearing(spark->at, spark->toward), SPARK_STEP);
    } else if (flood_steps(&trail->flood, spark->toward) > 1) {
        path_t path;
        trace(&trail->flood, spark->toward, &path);
        spark->toward = path.corners[1];
    } else {
        spark->life_ms = min_int(spark->life_ms, SWELLING_MS);
    }
}

void hall_trail_tick(hall_trail_t *trail, stage_t *stage, trinkets_t *trinkets)
{
    if (!stage->guided_to) {
        trail->is_started = false;
        trail->metres = 0;
        return;
    }
    point_t player = point_of(world_player(stage->world));
    point_t source = goal_of(stage, player);
    if (!trail->is_started || source.x != trail->source.x || source.y != trail->source.y) {
        start(trail, stage, source);
    }
    if (flood_steps(&trail->flood, player) <= 0) {
        flood_spread(&trail->flood, NODES_PER_TICK);
    }
    trail->ms += TICK_MS;
    if (trail->ms % SPARK_EVERY_MS == 0) {
        launch_spark(trail, player);
    }
    for (trail_spark_t *spark = trail->sparks; spark < trail->sparks + TRAIL_SPARKS; spark++) {
        if (spark->life_ms > 0) {
            move_spark(trail, spark);
            fixed_t swell = fixed_smoothstep(
                min_int(spark->life_ms, SPARK_LIFE_MS - spark->life_ms), SWELLING_MS);
            float floor =
                fixed_to_float(storeys_floor(world_obstacles(stage->world)->plan, spark->at));
            trinkets_add_spark(trinkets, spark->at, floor + SPARK_HEIGHT,
                               SPARK_SIZE * fixed_to_float(swell));
        }
    }
}

void hall_trail_draw(const hall_trail_t *trail, const stage_t *stage, canvas_t *canvas, int bottom)
{
    enum { ARROW_ROOM = 46, GAP = 12 };
    if (!stage->guided_to || trail->metres == 0) {
        return;
    }
    const plan_t *plan = world_obstacles(stage->world)->plan;
    pose_t player = world_player(stage->world);
    bool is_upstairs =
        storeys_is_upstairs(plan, point_of(plan_find_place(plan, stage->guided_to)->spot));
    const char *detail = is_upstairs == storeys_is_upstairs(plan, point_of(player))
                             ? "hall.way.metres"
                             : "hall.way.stairs";
    const char *name = map_place_name(stage, stage->guided_to);
    phrase_t distance =
        STRINGS_FORMAT(stage->strings, detail, NUMBER_ARGUMENT("metres", trail->metres));
    int width = ARROW_ROOM + ui_text_width(stage->ui, FONT_HEADING, name) + GAP +
                ui_text_width(stage->ui, FONT_BODY, distance.text) + UI_MARGIN;
    rect_t plate = {(SCREEN_WIDTH - width) / 2, bottom - TRAIL_PLATE_HEIGHT, width,
                    TRAIL_PLATE_HEIGHT};
    int y = plate.y + plate.height / 2;
    ui_panel(stage->ui, canvas, plate);
    placing_t arrow = placing_at(plate.x + ARROW_ROOM / 2 + 2, y);
    arrow.turn = (angle_t)(point_bearing(point_of(player), trail->next) - player.heading);
    arrow.across = arrow.down = FIXED_ONE * 7 / 8;
    canvas_blit_posed(canvas, animation_frame(trail->arrow, 0), arrow);
    ui_text(stage->ui, canvas, plate.x + ARROW_ROOM, y, STYLE(FONT_HEADING, INK_TEXT, ALIGN_LEFT),
            name);
    ui_text(stage->ui, canvas, plate.x + width - UI_MARGIN, y,
            STYLE(FONT_BODY, INK_BRASS, ALIGN_RIGHT), distance.text);
}
