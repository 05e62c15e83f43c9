// Chooses each mover's picture for the side that it is seen from.
#include "world/street_actors.h"

#include <stdio.h>
#include <stdlib.h>

// As in tools/art/street/cars.py. A street is mostly seen lengthwise, so the three-quarter views
// lie nearer the ends than the sides.
static const int CAR_VIEW_DEGREES[FIGURE_DIRECTIONS] = {0, 28, 90, 152, 180, 208, 270, 332};
#define CAR_PIXELS_PER_METRE 64.0F
#define CAR_ANCHOR_ABOVE_BOTTOM 28.0F

#define CAR_DEPTH_BIAS 2.1F // To its nearest wheel, which the road would otherwise hide.
#define WALKER_DEPTH_BIAS 0.25F
#define LAMP_GLOW 8.0F

static const figure_pack_t *load_car(asset_store_t *store, const char *name, const char *ending,
                                     arena_t *arena)
{
    char path[FIGURE_PATH_CAPACITY];
    snprintf(path, sizeof path, "street/cars/%s%s.anm", name, ending);
    return figure_pack_load(store, path, arena);
}

void traffic_find_walks(const traffic_t *traffic, asset_store_t *store,
                        traffic_pictures_t *pictures)
{
    for (int index = 0; index < traffic->count; index++) {
        const mover_t *mover = &traffic->movers[index];
        const figure_sheet_t *sheet =
            mover->kind == MOVER_WALKING ? figure_sheet_load(store, mover->name) : NULL;
        pictures->movers[index].walk = sheet ? figure_find_action(sheet, "walk") : NULL;
    }
}

void traffic_load_pictures(const traffic_t *traffic, asset_store_t *store,
                           traffic_pictures_t *pictures, arena_t *arena)
{
    for (int index = 0; index < traffic->count; index++) {
        const mover_t *mover = &traffic->movers[index];
        mover_pictures_t *own = &pictures->movers[index];
        if (mover->kind == MOVER_WALKING) {
            own->body = own->walk ? figure_pack_load(store, own->walk->views->path, arena) : NULL;
        } else {
            own->body = load_car(store, mover->name, "", arena);
        }
        if (mover->kind == MOVER_DRIVING) {
            own->lamps = load_car(store, mover->name, "_lamps", arena);
        }
    }
}

int car_direction(angle_t heading, angle_t toward_viewer, int picture_count)
{
    if (picture_count > FIGURE_DIRECTIONS) {
        int turned = (angle_t)(toward_viewer - heading);
        return (turned * picture_count + ANGLE_TURN / 2) / ANGLE_TURN % picture_count;
    }
    int best = 0;
    int least = ANGLE_TURN;
    for (int direction = 0; direction < FIGURE_DIRECTIONS; direction++) {
        angle_t side = (angle_t)(heading + ANGLE_FROM_DEGREES(CAR_VIEW_DEGREES[direction]));
        int error = abs(angle_between(side, toward_viewer));
        if (error < least) {
            least = error;
            best = direction;
        }
    }
    return best;
}

static void dress_walker(actor_t *actor, const figure_action_t *walk, int viewer, fixed_t distance)
{
    const figure_views_t *views = walk->views;
    actor->frame = figure_picture(views, viewer, 0, figure_frame_after(walk, distance));
    actor->anchor[0] = (float)views->anchor_x;
    actor->anchor[1] = (float)views->anchor_y;
    actor->metres_per_pixel = 1 / (float)views->pixels_per_metre;
    actor->depth_bias = WALKER_DEPTH_BIAS;
    actor->shadow_radius = 0.45F;
}

static void dress_car(actor_t *actor, int direction)
{
    actor->frame = direction;
    actor->anchor[0] = (float)actor->pack->width / 2;
    actor->anchor[1] = (float)actor->pack->height - CAR_ANCHOR_ABOVE_BOTTOM;
    actor->metres_per_pixel = 1 / CAR_PIXELS_PER_METRE;
    actor->depth_bias = CAR_DEPTH_BIAS;
    actor->shadow_radius = 2.4F;
}

int traffic_actors(const traffic_t *traffic, const traffic_pictures_t *pictures, const view_t *view,
                   actor_t actors[MOST_TRAFFIC_ACTORS])
{
    int count = 0;
    for (int index = 0; index < traffic->count; index++) {
        const mover_t *mover = &traffic->movers[index];
        const mover_pictures_t *own = &pictures->movers[index];
        if (!own->body) {
            continue;
        }
        pose_t pose = mover_pose(mover, view->time_ms);
        angle_t toward = fixed_atan2((fixed_t)(view->camera.x * FIXED_ONE) - pose.x,
                                     (fixed_t)(view->camera.z * FIXED_ONE) - pose.y);
        actor_t actor = {own->body, .foot = {fixed_to_float(pose.x), 0, fixed_to_float(pose.y)}};
        actor.foot[1] = room_floor_at(view->room, actor.foot[0], actor.foot[2]);
        if (own->walk) {
            dress_walker(&actor, own->walk, angle_between(pose.heading, toward),
                         mover_distance(mover, view->time_ms));
        } else {
            dress_car(&actor, car_direction(pose.heading, toward, own->body->frame_count));
        }
        actors[count++] = actor;
        if (own->lamps) {
            actor.pack = own->lamps;
            actor.glow = LAMP_GLOW;
            actor.depth_bias += 0.05F;
            actor.shadow_radius = 0;
            actors[count++] = actor;
        }
    }
    return count;
}
