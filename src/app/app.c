// Puts the services together, and advances them tick by tick.
#include "app/machine.h"

#include "platform/platform.h"

enum { SCRIPT_START_MINUTE = 21 * 60, MINUTES_PER_DAY = 24 * 60 };
enum { TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND, SAVE_RETRY_TICKS = 5 * TICKS_PER_SECOND };

static const date_t SCRIPT_START_DATE = {1998, 8, 14};

static asset_store_t *open_assets(reporter_t reporter)
{
    char folder[PATH_CAPACITY];
    if (!platform_known_folder(FOLDER_PROGRAM, folder)) {
        return asset_store_create(NULL, reporter);
    }
    utf8_append(folder, sizeof folder, "/assets");
    return asset_store_create(folder, reporter);
}

static void read_clock(app_t *app)
{
    stage_t *stage = &app->stage;
    if (app->options.is_scripted) {
        int64_t minutes = SCRIPT_START_MINUTE + stage->tick / TICKS_PER_MINUTE;
        bool is_next_day = minutes % MINUTES_PER_DAY < stage->minute_of_day;
        stage->minute_of_day = (int)(minutes % MINUTES_PER_DAY);
        stage->today += is_next_day;
    } else {
        stage->minute_of_day = platform_minute_of_day();
        stage->today = calendar_day(platform_date());
    }
}

app_t *app_create(const app_options_t *options)
{
    arena_t arena = {0};
    app_t *app = ARENA_NEW(&arena, app_t, 1);
    app->arena = arena;
    app->options = *options;
    app->has_focus = true;
    app->stage.language_override = options->language;
    app->dissolve_pixels = ARENA_NEW(&app->arena, uint32_t, SCREEN_WIDTH * SCREEN_HEIGHT);

    stage_t *stage = &app->stage;
    reporter_t reporter = troubles_reporter(&app->troubles);
    stage->assets = open_assets(reporter);
    stage->strings = strings_create(stage->assets, &app->arena);
    machine_open(app);
    stage->mixer = mixer_create(stage->assets, options->seed);
    stage->ui = ui_create(stage->assets, stage->strings, stage->mixer, &app->arena);
    stage->saves_in_background = !options->is_scripted;
    app->stage.saves = saves_open(options->data_folder, stage->saves_in_background, reporter);
    stage->settings = saves_settings(app->stage.saves);
    app->options.world.language = machine_language(app);
    app->options.world.seed = options->seed;
    stage->world = world_create(stage->assets, stage->mixer, app->options.world);
    if (!stage->ui || !stage->world) {
        app_destroy(app);
        return NULL;
    }

    if (!options->plays_opening) {
        world_expect_house(stage->world);
    }
    app->applied_settings = *stage->settings;
    machine_apply_settings(app);
    stage->today = calendar_day(SCRIPT_START_DATE);
    read_clock(app);
    const char *default_name = strings_get(stage->strings, "app.default_profile");
    machine_play_as(app, saves_resume(app->stage.saves, default_name),
                    options->plays_opening ? INTRO_SCENE_ID : HALL_SCENE_ID);
    return app;
}

void app_destroy(app_t *app)
{
    machine_stop(app);
    saves_close(app->stage.saves);
    if (app->stage.world) {
        world_destroy(app->stage.world);
    }
    mixer_destroy(app->stage.mixer);
    asset_store_destroy(app->stage.assets);
    arena_release(&app->profile_arena);
    arena_t arena = app->arena;
    arena_release(&arena);
}

stage_t *app_stage(app_t *app)
{
    return &app->stage;
}

void app_set_pad(app_t *app, gamepad_t pad)
{
    app->pad.pad = pad;
}

void app_tick(app_t *app)
{
    app_handle_input(app);
    pad_driver_tick(app);
    stage_t *stage = &app->stage;
    stage->tick++;
    if (stage->tick % TICKS_PER_SECOND == 0) {
        read_clock(app);
    }
    if (stage->saves_in_background && stage->tick % SAVE_RETRY_TICKS == 0) {
        saves_retry(app->stage.saves);
    }
    if (!app->overlay) {
        world_tick(stage->world);
    }
    for (slot_t *each = app->slots; each < app->slots + app->slot_count; each++) {
        if (each->ambient) {
            each->ambient->tick(each->ambient_state, machine_stage_for(app, each));
        }
    }
    slot_t *slot = machine_top(app);
    if (slot->scene->tick) {
        slot->scene->tick(slot->state, machine_stage_for(app, slot));
    }
    control_tracker_tick(&slot->tracker);
    if (!machine_hides_notices(app)) {
        notices_tick(&app->notices);
    }
    bool is_busy = app->overlay || app->current->is_opening;
    news_tick(&app->news, stage, app->current->scene, is_busy);
    app->notices.reserved_height = is_busy ? 0 : news_height(&app->news);
    machine_follow_up(app);
}

void app_save_now(app_t *app)
{
    saves_flush(app->stage.saves);
}

bool app_wants_mouse_look(const app_t *app)
{
    return machine_top(app)->scene->is_walking;
}

bool app_wants_full_screen(const app_t *app)
{
    return app->stage.settings->full_screen;
}

bool app_wants_quit(const app_t *app)
{
    return app->stage.wants_quit;
}
