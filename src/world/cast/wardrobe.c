// Picks each person's picture for a camera. This is drawing, so it may use floats.
#include "world/cast/wardrobe.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define NEAR_METRES 4.5F  // Within this, a front view is drawn at portrait resolution.
#define WIDEST_REACH 1.0F // Metres from a person's centre that any picture of them may cover.
#define SHADOW_RADIUS 0.36F
#define STANDING_BIAS 0.12F
#define SEATED_BIAS 0.3F
#define BACKREST_BIAS 0.13F // Leaves the back of a chair in front of whoever sits on it.
#define LOWEST_STOOL FIXED_FROM_THOUSANDTHS(550) // Lower seats have backs.

// A front view at portrait resolution is worth showing from a little further round than its share.
enum { FRONTAL_ANGLE = ANGLE_TURN / 11 };
enum { PORTRAIT_MOST_PIXELS = 256 * 256 };

static const char PORTRAIT[] = "portrait";

typedef struct {
    const figure_sheet_t *figure;
    const figure_pack_t *packs[FIGURE_MOST_ACTIONS];
} outfit_t;

struct wardrobe {
    asset_store_t *assets;
    arena_t *arena;
    const cast_list_t *list;
    outfit_t outfits[CAST_MOST_PEOPLE]; // One for each figure, however many people wear it.
    int next_to_unpack;
    uint32_t portrait[PORTRAIT_MOST_PIXELS];
};

wardrobe_t *wardrobe_create(const cast_list_t *list, asset_store_t *assets, arena_t *arena)
{
    wardrobe_t *wardrobe = ARENA_NEW(arena, wardrobe_t, 1);
    wardrobe->assets = assets;
    wardrobe->arena = arena;
    wardrobe->list = list;
    return wardrobe;
}

static const figure_pack_t **pack_slot(wardrobe_t *wardrobe, const figure_sheet_t *figure,
                                       const figure_action_t *action)
{
    outfit_t *outfit = wardrobe->outfits;
    while (outfit->figure && outfit->figure != figure) {
        outfit++;
    }
    outfit->figure = figure;
    return &outfit->packs[action - figure->actions];
}

static const figure_pack_t *pack_of(wardrobe_t *wardrobe, const figure_sheet_t *figure,
                                    const figure_action_t *action)
{
    const figure_pack_t **slot = pack_slot(wardrobe, figure, action);
    if (!*slot) {
        *slot = figure_pack_load(wardrobe->assets, action->path, wardrobe->arena);
    }
    return *slot;
}

// Everybody's idle action comes first, then everybody's first action, second action and so on.
bool wardrobe_unpack_next(wardrobe_t *wardrobe)
{
    const cast_list_t *list = wardrobe->list;
    while (wardrobe->next_to_unpack < (1 + FIGURE_MOST_ACTIONS) * list->role_count) {
        const role_t *role = &list->roles[wardrobe->next_to_unpack % list->role_count];
        int round = wardrobe->next_to_unpack++ / list->role_count;
        if (round > role->figure->action_count) {
            continue;
        }
        const figure_action_t *action = round ? &role->figure->actions[round - 1] : role->idle;
        if (action && !*pack_slot(wardrobe, role->figure, action)) {
            pack_of(wardrobe, role->figure, action);
            return true;
        }
    }
    return false;
}

image_t wardrobe_portrait(wardrobe_t *wardrobe, const person_t *person, int frame)
{
    const figure_sheet_t *figure = person->role->figure;
    const figure_action_t *action = figure_find_action(figure, PORTRAIT);
    const figure_pack_t *pack = action ? pack_of(wardrobe, figure, action) : NULL;
    if (!pack || pack->width * pack->height > PORTRAIT_MOST_PIXELS) {
        return (image_t){0};
    }
    frame = min_int(frame, pack->frame_count - 1);
    rect_t bounds = pack->frames[frame].bounds;
    memset(wardrobe->portrait, 0, sizeof(uint32_t) * pack->width * pack->height);
    figure_unpack(pack, frame, wardrobe->portrait + bounds.y * pack->width + bounds.x, pack->width);
    return (image_t){pack->width, pack->height, wardrobe->portrait};
}

static fixed_t seat_height_of(const person_t *person)
{
    return person->spot ? person->spot->seat_height : person->role->seat_height;
}

static float depth_bias_of(const person_t *person, int angle_from_front)
{
    if (!person_is_on_seat(person)) {
        return STANDING_BIAS;
    }
    bool is_behind = angle_from_front > ANGLE_QUARTER + ANGLE_QUARTER / 4;
    return is_behind && seat_height_of(person) < LOWEST_STOOL ? BACKREST_BIAS : SEATED_BIAS;
}

// How far a seat that is higher than the pictures' own lifts the person.
static fixed_t lift_of(const person_t *person, int frame)
{
    if (!person_is_on_seat(person)) {
        return 0;
    }
    int percent = person->posture == POSTURE_SEATED ? 100 : person->action->settle_percent[frame];
    return (seat_height_of(person) - person->role->figure->seat_height) * percent / 100;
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

static void dress(wardrobe_t *wardrobe, const person_t *person, float east, float north,
                  actor_t *actor)
{
    angle_t toward_viewer =
        fixed_atan2((fixed_t)(-east * FIXED_ONE), (fixed_t)(-north * FIXED_ONE));
    int direction = figure_direction(person->pose.heading, toward_viewer);
    const figure_action_t *action = person->action;
    int frame = person_frame(person);
    actor->foot[1] += fixed_to_float(lift_of(person, frame));
    int angle_from_front = abs(angle_between(person->pose.heading, toward_viewer));
    bool is_frontal = angle_from_front <= FRONTAL_ANGLE;
    bool is_close_up = is_frontal && east * east + north * north < NEAR_METRES * NEAR_METRES;
    if (is_close_up && !action->near && person->gesture == GESTURE_TALK &&
        person->posture == POSTURE_SEATED) {
        action = person->role->habits.seated[GESTURE_NONE]; // Better still and sharp than coarse.
        frame = 0;
    }
    if (is_close_up && action->near) {
        action = action->near;
    }
    if (action->direction_count == 1 && is_frontal) {
        direction = 0;
    } else if (action->direction_count == 1) {
        action = person->role->all_round;
        frame = 0;
    }
    actor->pack = pack_of(wardrobe, person->role->figure, action);
    actor->frame = min_int(direction * action->frame_count + frame, actor->pack->frame_count - 1);
    actor->anchor[0] = (float)action->anchor_x;
    actor->anchor[1] = (float)action->anchor_y;
    actor->metres_per_pixel = 1.0F / (float)action->pixels_per_metre;
    actor->depth_bias = depth_bias_of(person, angle_from_front);
    actor->shadow_radius = person_is_on_seat(person) ? 0 : SHADOW_RADIUS;
}

int wardrobe_dress(wardrobe_t *wardrobe, const cast_t *cast, const plan_t *plan,
                   const camera_t *camera, float between_ticks, actor_t *actors)
{
    int count = 0;
    for (int index = 0; index < cast_count(cast); index++) {
        const person_t *person = cast_person(cast, index);
        point_t centre = anchor_of(person);
        const plan_cell_t *cell = plan_open_cell_at(plan, centre.x, centre.y);
        float behind = 1 - between_ticks;
        float x =
            fixed_to_float(centre.x) + fixed_to_float(person->before.x - person->pose.x) * behind;
        float y =
            fixed_to_float(centre.y) + fixed_to_float(person->before.y - person->pose.y) * behind;
        if (cell && may_be_seen(camera, x - camera->x, y - camera->z)) {
            actors[count] = (actor_t){.foot = {x, fixed_to_float(cell->floor), y}};
            dress(wardrobe, person, x - camera->x, y - camera->z, &actors[count++]);
        }
    }
    return count;
}
