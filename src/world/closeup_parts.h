// The close-up as the world sees it. Scenes use closeup.h alone.
#ifndef WORLD_CLOSEUP_PARTS_H
#define WORLD_CLOSEUP_PARTS_H
#include "assets/stock.h"
#include "render/renderer.h"
#include "world/closeup.h"

struct closeup {
    const room_t *room;
    const char *name;
    stock_t stock;
    prop_list_t props;
    set_view_t view;
    uint64_t screen_contents[MOST_SET_MATERIALS];
    pose_t origin; // In the house.
    fixed_t floor;
    const char *piece_name;

    set_shot_t camera, from, to;
    set_shot_t drawn; // The camera of the latest picture, which a glide has moved off `camera`.
    int move_ticks, move_duration;
    bool cuts; // The camera is at once where a move ends.
};

closeup_t *closeup_create(asset_store_t *assets, const view_t *scenery, arena_t *arena);
void closeup_destroy(closeup_t *closeup);
void closeup_open(closeup_t *closeup, const char *set_name, language_t language);
// Stands the open set where the place's furniture is, with the camera at its first shot.
void closeup_stand(closeup_t *closeup, const plan_place_t *place);
// Puts the set into a view of the house.
void closeup_show(closeup_t *closeup, view_t *view);
// Takes out the view's actors who are in the camera's way.
void closeup_make_room(const closeup_t *closeup, view_t *view, actor_t *actors);
void closeup_report_lack(const closeup_t *closeup, const char *kind, const char *name);

void closeup_tick(closeup_t *closeup);
camera_t closeup_house_camera(const closeup_t *closeup);
set_shot_t closeup_shot_of(const closeup_t *closeup, const camera_t *house_camera);
#endif
