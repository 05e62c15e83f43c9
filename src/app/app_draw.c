// Stacks up a frame: the room, the scene, the overlay and the notices.
#include "app/machine.h"

#include "platform/platform.h"
#include "ui/pad_hints.h"
#include "ui/text_faults.h"

// A scene that covers the room dissolves in over the last part of the glide to its seat.
#define DISSOLVE_START FIXED_FROM_THOUSANDTHS(700)

// From 0, the room alone, to OPAQUE_ALPHA, the scene alone.
static int cover_amount(const app_t *app)
{
    if (app->current->is_opening) {
        return OPAQUE_ALPHA;
    }
    fixed_t progress = world_glide_progress(app->stage.world);
    int amount = (progress - DISSOLVE_START) * OPAQUE_ALPHA / (FIXED_ONE - DISSOLVE_START);
    return clamp_int(amount, 0, OPAQUE_ALPHA);
}

static canvas_t screen_canvas(const app_t *app, uint32_t *pixels)
{
    canvas_t canvas = canvas_over(pixels, SCREEN_WIDTH, SCREEN_HEIGHT);
    canvas.scalar = app->options.world.scalar;
    canvas.crew = renderer_crew(world_renderer(app->stage.world));
    return canvas;
}

static void draw_slot(app_t *app, slot_t *slot, canvas_t canvas)
{
    text_faults_begin_layer(ui_text_faults(app->stage.ui));
    slot->scene->draw(slot->state, machine_stage_for(app, slot), &canvas);
}

static void draw_room(app_t *app, canvas_t canvas)
{
    const settings_t *settings = app->stage.settings;
    world_view_t view = {
        .between_ticks = app->stage.between_ticks,
        .field_of_view_degrees = settings->field_of_view_degrees,
        .brightness_percent = settings->brightness_percent,
        .head_bob = settings->head_bob && !settings->reduced_motion,
        .language = strings_language(app->stage.strings),
    };
    slot_t *seated = app->departed ? app->departed : app->current;
    prop_list_t *props = world_begin_props(app->stage.world);
    for (slot_t *slot = app->slots; props && slot < app->slots + app->slot_count; slot++) {
        if (slot->ambient && slot->ambient->dress) {
            slot->ambient->dress(slot->ambient_state, machine_stage_for(app, slot), props);
        }
    }
    if (world_is_at_set(app->stage.world) && seated->scene->dress) {
        seated->scene->dress(seated->state, machine_stage_for(app, seated), props);
    }
    if (app->hides_scenery) {
        canvas_fill(&canvas, canvas.clip, 0, OPAQUE_ALPHA);
    } else {
        world_expect_house(app->stage.world); // If it must be waited for, two threads are quicker.
        world_draw(app->stage.world, &view, &canvas);
    }
    if (world_is_at_set(app->stage.world) && seated->scene->glaze) {
        seated->scene->glaze(seated->state, &canvas);
    }
    if (!app->current->scene->covers_room) {
        draw_slot(app, app->current, canvas);
    }
}

static bool scene_draws_pointer(const app_t *app)
{
    const slot_t *slot = machine_top(app);
    const scene_t *scene = slot->scene;
    bool is_seen = !scene->covers_room || cover_amount(app) > 0;
    return is_seen && scene->draws_pointer && scene->draws_pointer(slot->state, &app->stage);
}

// Spreads what is still packed over the frames before it shows. A scene's first has done enough.
static void unpack_ahead(app_t *app, bool has_arrived)
{
    enum { LONG_CHORE_US = 3000 };
    int64_t start_us = platform_time_us();
    while (has_arrived && asset_store_unpack_one(app->stage.assets)) {
        // Once the scene shows, it needs them all.
    }
    if (!app->has_just_entered) {
        world_expect_house(app->stage.world); // Its threads would hold up the launch's first frame.
        asset_store_unpack_one(app->stage.assets);
        if (platform_time_us() - start_us < LONG_CHORE_US) {
            world_unpack_set(app->stage.world);
        }
    }
    app->has_just_entered = false;
}

void app_draw(app_t *app, uint32_t *pixels, float between_ticks)
{
    app->stage.between_ticks =
        app->overlay ? 1 : between_ticks; // What is stopped must not tremble.
    canvas_t canvas = screen_canvas(app, pixels);
    ui_text_faults(app->stage.ui)->watched_pixels = app->hides_scenery ? pixels : NULL;
    rect_t lane = machine_top(app)->scene->notice_lane;
    lane = lane.width > 0 ? lane : canvas.clip;
    bool is_unsaved = saves_are_failing(app->stage.saves);
    app->notices.covered = notices_area(&app->notices, app->stage.ui, lane, is_unsaved);
    slot_t *seated = app->departed ? app->departed : app->current;
    int cover = seated->scene->covers_room ? cover_amount(app) : 0;
    bool has_arrived = cover > 0 || app->overlay || world_is_at_set(app->stage.world) ||
                       world_glide_progress(app->stage.world) == FIXED_ONE;
    unpack_ahead(app, has_arrived);
    const scene_t *current = app->current->scene;
    if (current->is_elsewhere && current->is_elsewhere(app->current->state)) {
        draw_slot(app, app->current, canvas);
    } else if (cover == OPAQUE_ALPHA) {
        draw_slot(app, seated, canvas);
    } else {
        draw_room(app, canvas);
    }
    if (cover > 0 && cover < OPAQUE_ALPHA) {
        canvas_t scene = screen_canvas(app, app->dissolve_pixels);
        draw_slot(app, seated, scene);
        canvas_dissolve(&canvas, &scene, cover);
    }
    if (app->overlay) {
        draw_slot(app, app->overlay, canvas);
    }
    if (!app->overlay && !app->current->is_opening) {
        news_draw(&app->news, &app->stage, &canvas, lane, app->current->scene->is_walking);
    }
    if (!machine_hides_notices(app)) {
        notices_draw(&app->notices, app->stage.ui, &canvas, lane, is_unsaved);
    }
    if (app->pad.is_pointing && !scene_draws_pointer(app)) {
        ui_pad_pointer(app->stage.ui, &canvas, app->pad.x / FIXED_ONE, app->pad.y / FIXED_ONE);
    }
}

bool app_wants_hidden_cursor(const app_t *app)
{
    return machine_top(app)->scene->is_walking || app->pad.is_active || scene_draws_pointer(app);
}
