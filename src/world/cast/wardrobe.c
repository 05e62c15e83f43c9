// Picks each person's picture for a camera. This is drawing, so it may use floats.
#include "world/cast/wardrobe.h"

#include "assets/figure_shelf.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Small pictures are used until a pixel of theirs would cover this many of the screen's.
#define LARGEST_SMALL_PIXEL 1.0F
#define TABLE_METRES 3.2F // Within this, a croupier is drawn as from a player's seat.
#define WIDEST_REACH 1.0F // Metres from a person's centre that any picture of them may cover.
#define SHADOW_RADIUS 0.36F
#define STANDING_BIAS 0.12F
#define SEATED_BIAS 0.3F
#define AT_TABLE_BIAS 0.2F  // Short of the table's edge, which hides the lap.
#define REACHING_BIAS 0.7F  // Past the furthest fingertip.
#define BACKREST_BIAS 0.13F // Leaves the back of a chair in front of whoever sits on it.
#define LOWEST_STOOL FIXED_FROM_THOUSANDTHS(550) // Lower seats have backs.

// How far from where it was taken a picture may be shown: one that has a stand-in, and any other.
enum { CLOSE_ENOUGH = ANGLE_TURN / 11, BETTER_THAN_NOTHING = ANGLE_TURN / 7 };
enum { MOST_ACTORS_EACH = 2 };
enum { PORTRAIT_MOST_PIXELS = 256 * 256 };

static const char PORTRAIT[] = "portrait";
static const char HELD_CARDS[] = "table_cards";

typedef struct {
    const figure_sheet_t *figure;
    const figure_pack_t *packs[FIGURE_MOST_PACKS];
} outfit_t;

struct wardrobe {
    asset_store_t *assets;
    arena_t *arena;
    // One for each figure, however many people wear it, and one for its applause.
    outfit_t outfits[2 * CAST_MOST_PEOPLE];
    figure_shelf_t *portraits;
    uint32_t portrait[PORTRAIT_MOST_PIXELS];
};

wardrobe_t *wardrobe_create(asset_store_t *assets, arena_t *arena)
{
    wardrobe_t *wardrobe = ARENA_NEW(arena, wardrobe_t, 1);
    wardrobe->assets = assets;
    wardrobe->arena = arena;
    wardrobe->portraits = figure_shelf_create(FIGURE_SMALLEST_SHELF, arena);
    return wardrobe;
}

static const figure_pack_t *pack_of(wardrobe_t *wardrobe, const figure_action_t *action)
{
    const figure_sheet_t *figure = action->sheet;
    outfit_t *outfit = wardrobe->outfits;
    while (outfit->figure && outfit->figure != figure) {
        outfit++;
    }
    outfit->figure = figure;
    const figure_pack_t **slot = &outfit->packs[action->views - figure->packs];
    if (!*slot) {
        *slot = figure_pack_load(wardrobe->assets, action->views->path, wardrobe->arena);
    }
    return *slot;
}

image_t wardrobe_portrait(wardrobe_t *wardrobe, const person_t *person, int frame)
{
    const figure_sheet_t *figure = person->role->figure;
    const figure_action_t *action = figure_find_action(figure, PORTRAIT);
    const figure_pack_t *pack = action ? pack_of(wardrobe, action) : NULL;
    if (!pack || pack->width * pack->height > PORTRAIT_MOST_PIXELS) {
        return (image_t){0};
    }
    figure_plane_t plane =
        figure_shelf_get(wardrobe->portraits, pack, min_int(frame, pack->frame_count - 1));
    memset(wardrobe->portrait, 0, sizeof(uint32_t) * pack->width * pack->height);
    figure_paint(plane, pack->palette,
                 &wardrobe->portrait[plane.bounds.y * pack->width + plane.bounds.x], pack->width);
    return (image_t){pack->width, pack->height, wardrobe->portrait};
}

static float depth_bias_of(const person_t *person, const figure_views_t *views,
                           int angle_from_front)
{
    if (views->layer_count > 1) {
        return AT_TABLE_BIAS;
    }
    if (!person_is_on_seat(person)) {
        return STANDING_BIAS;
    }
    bool is_behind = angle_from_front > ANGLE_QUARTER + ANGLE_QUARTER / 4;
    return is_behind && person_seat_height(person) < LOWEST_STOOL ? BACKREST_BIAS : SEATED_BIAS;
}

// How far a seat that is higher than the pictures' own lifts the person.
static fixed_t lift_of(const person_t *person)
{
    if (!person_is_on_seat(person)) {
        return 0;
    }
    const figure_action_t *action = person->action;
    int percent = person->posture == POSTURE_SEATED
                      ? 100
                      : action->settle_percent[person_frame(person, action)];
    return (person_seat_height(person) - person->role->figure->seat_height) * percent / 100;
}

// The pictures of sitting down begin a step in front of their anchor. That step is put where the
// person stands, and the anchor slides from there onto the seat.
static point_t anchor_of(const person_t *person)
{
    point_t centre = person_centre(person);
    if (!person_is_on_seat(person) || person->posture == POSTURE_SEATED) {
        return centre;
    }
    point_t standing = point_toward(point_of(person->pose), person->pose.heading,
                                    -person->role->figure->seat_reach);
    int duration_ms = max_int(person->action->duration_ms, 1);
    int seated_ms =
        person->posture == POSTURE_RISING ? duration_ms - person->action_ms : person->action_ms;
    return point_along(standing, centre, fixed_smoothstep(seated_ms, duration_ms), FIXED_ONE);
}

static bool may_be_seen(const camera_t *camera, float east, float north)
{
    float sine = fixed_to_float(fixed_sin(camera->yaw));
    float cosine = fixed_to_float(fixed_cos(camera->yaw));
    float ahead = east * sine + north * cosine + WIDEST_REACH;
    float aside = fabsf(east * cosine - north * sine) - WIDEST_REACH;
    return camera->pitch != 0 || aside * camera->focal_length < ahead * SCREEN_WIDTH / 2;
}

// Where the camera is, as a person sees it.
typedef struct {
    int angle; // Clockwise from the way they face.
    float distance, pixels_per_metre;
} viewer_t;

static viewer_t viewer_of(const person_t *person, const camera_t *camera, const float foot[3])
{
    float east = camera->x - foot[0];
    float north = camera->z - foot[2];
    float distance = sqrtf(east * east + north * north);
    angle_t bearing = fixed_atan2((fixed_t)(east * FIXED_ONE), (fixed_t)(north * FIXED_ONE));
    return (viewer_t){angle_between(person->pose.heading, bearing), distance,
                      camera->focal_length / fmaxf(distance, SHADOW_RADIUS)};
}

static bool suits(const figure_action_t *variant, viewer_t viewer, int tolerance)
{
    return variant && figure_is_shown_to(variant->views, viewer.angle, tolerance);
}

// The sharpest form of the person's action that shows this side of them, or else a stand-in.
static const figure_action_t *choose_action(const person_t *person, viewer_t viewer)
{
    const figure_action_t *action = person->action;
    if (!suits(action, viewer, BETTER_THAN_NOTHING)) {
        const role_t *role = person->role;
        action = role->is_guest && person_is_on_seat(person) ? role->habits.seated[GESTURE_NONE]
                                                             : role->all_round;
    }
    if (viewer.distance < TABLE_METRES && suits(action->table, viewer, CLOSE_ENOUGH)) {
        return action->table;
    }
    bool is_too_small =
        viewer.pixels_per_metre > LARGEST_SMALL_PIXEL * (float)action->views->pixels_per_metre;
    return is_too_small && suits(action->near, viewer, CLOSE_ENOUGH) ? action->near : action;
}

// Fills in the actor, whose foot is set, and any that is laid over it. Returns how many.
static int dress(wardrobe_t *wardrobe, const person_t *person, viewer_t viewer, actor_t *actors)
{
    const figure_action_t *action = choose_action(person, viewer);
    const figure_views_t *views = action->views;
    int frame = person_frame(person, action);
    actor_t actor = actors[0];
    actor.foot[1] += fixed_to_float(lift_of(person));
    actor.pack = pack_of(wardrobe, action);
    actor.frame = figure_picture(views, viewer.angle, 0, frame);
    actor.anchor[0] = (float)views->anchor_x;
    actor.anchor[1] = (float)views->anchor_y;
    actor.metres_per_pixel = 1.0F / (float)views->pixels_per_metre;
    actor.depth_bias = depth_bias_of(person, views, abs(viewer.angle));
    actor.shadow_radius = person_is_on_seat(person) ? 0 : SHADOW_RADIUS;
    actor.faded = (float)person->faded_ticks / FADING_TICKS;
    int count = 0;
    actors[count++] = actor;
    actor.shadow_radius = 0;
    if (views->layer_count > 1) {
        actor.frame = figure_picture(views, viewer.angle, 1, frame);
        actor.depth_bias = REACHING_BIAS;
        actor.is_patch = true;
        actors[count++] = actor;
    }
    return count;
}

bool wardrobe_card_grip(wardrobe_t *wardrobe, const person_t *person, pose_t viewer, vector_t *grip)
{
    const figure_action_t *cards = figure_find_action(person->role->figure, HELD_CARDS);
    if (!cards || !person_is_at_table(person)) {
        return false;
    }
    const figure_views_t *views = cards->views;
    const figure_pack_t *pack = pack_of(wardrobe, cards);
    point_t seat = person_centre(person);
    angle_t bearing = fixed_atan2(viewer.x - seat.x, viewer.y - seat.y);
    int picture = figure_picture(views, angle_between(person->pose.heading, bearing), 0,
                                 cards->steps[0].frame);
    rect_t bounds = pack->frames[min_int(picture, pack->frame_count - 1)].bounds;
    fixed_t pixel = FIXED_ONE / views->pixels_per_metre;
    point_t under = point_toward(seat, (angle_t)(viewer.heading + ANGLE_QUARTER),
                                 (bounds.x + bounds.width / 2 - views->anchor_x) * pixel);
    fixed_t height = (views->anchor_y - bounds.y - bounds.height) * pixel + lift_of(person);
    *grip = (vector_t){under.x, height, under.y};
    return true;
}

int wardrobe_dress(wardrobe_t *wardrobe, const cast_t *cast, const plan_t *plan, bool is_upstairs,
                   const camera_t *camera, float between_ticks, actor_t *actors)
{
    int count = 0;
    for (int index = 0; index < cast_count(cast) && count + MOST_ACTORS_EACH <= MOST_ACTORS;
         index++) {
        const person_t *person = cast_person(cast, index);
        point_t centre = anchor_of(person);
        const plan_cell_t *cell = plan_open_cell_at(plan, centre.x, centre.y);
        float behind = 1 - between_ticks;
        float x =
            fixed_to_float(centre.x) + fixed_to_float(person->before.x - person->pose.x) * behind;
        float y =
            fixed_to_float(centre.y) + fixed_to_float(person->before.y - person->pose.y) * behind;
        if (cell && cell->room->is_apart == is_upstairs &&
            may_be_seen(camera, x - camera->x, y - camera->z)) {
            actors[count] = (actor_t){.foot = {x, fixed_to_float(cell->floor), y}};
            viewer_t viewer = viewer_of(person, camera, actors[count].foot);
            count += dress(wardrobe, person, viewer, &actors[count]);
        }
    }
    return count;
}
