// Temporary: lets the program link before the world exists.
#ifndef APP_STANDINS_H
#define APP_STANDINS_H
#include "app/app.h"
#if __has_include("world/route.h")
#include "world/route.h"
#else
#define STANDIN_ROUTE
typedef struct {
    int unused;
} route_t;
typedef struct {
    bool arrived, forward;
    int turn;
} route_step_t;
bool route_plan(route_t *route, const world_t *world, const char *place_id);
route_step_t route_next(route_t *route, const world_t *world);
#endif
#if __has_include("scenes/hall/hall_scene.h")
#include "scenes/hall/hall_scene.h"
#else
extern const scene_t hall_scene;
int hall_look_counts(const settings_t *settings, int turn);
#endif
int bench_run(app_t *app);
#endif
