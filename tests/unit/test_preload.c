// Loading on threads: it happens once, changes no pixel, and leaves no street behind.
#include "app_fixture.h"
#include "base/hash.h"
#include "reporters.h"
#include "world/world_parts.h"

enum { INTRO_MS = 7000, FILM_MS = 26000, STREET_IS_EXPECTED_MS = 3000, LONGEST_LUCK_MS = 200000 };

static asset_store_t *store;

typedef struct {
    semaphore_t *gate;
    int runs;
} job_t;

static void work(void *context)
{
    job_t *job = context;
    if (job->gate) {
        platform_semaphore_wait(job->gate);
    }
    job->runs++;
}

static void test_started_work_runs_beside_the_caller_and_only_once(void)
{
    job_t job = {platform_semaphore_create(0), 0};
    preload_t preload = {.work = work, .context = &job};
    preload_start(&preload, store);
    preload_start(&preload, store);
    CHECK(preload_is_running(&preload));
    platform_semaphore_post(job.gate);
    platform_semaphore_post(job.gate);
    preload_finish(&preload);
    preload_start(&preload, store);
    CHECK(!preload_is_running(&preload));
    preload_finish(&preload);
    CHECK_EQ(job.runs, 1);
    platform_semaphore_destroy(job.gate);
}

static void test_with_loose_files_work_waits_until_it_is_needed(void)
{
    asset_store_t *loose =
        asset_store_create("tests/fixtures/loose", (reporter_t){count_report, 0});
    job_t job = {NULL, 0};
    preload_t preload = {.work = work, .context = &job};
    preload_start(&preload, loose);
    preload_stop(&preload);
    CHECK_EQ(job.runs, 0);
    preload_finish(&preload);
    CHECK_EQ(job.runs, 1);
    asset_store_destroy(loose);
}

static bool are_equal(const void *first, const void *second, size_t size, int count)
{
    return memcmp(first, second, size * (size_t)count) == 0;
}

static void test_a_room_has_its_solids_at_once_and_its_meshes_and_light_later(void)
{
    static const char PATH[] = "street/street.room";
    arena_t arena = {NULL};
    const material_set_t *materials = material_set_open(store, "street/materials.txt", &arena);
    const room_t *whole = room_load(store, PATH, materials, &arena);
    bare_room_t bare;
    if (CHECK(room_open(&bare, store, PATH, materials, &arena) && whole)) {
        const room_t *room = bare.room;
        CHECK_EQ(room->solid_count, whole->solid_count);
        CHECK(are_equal(room->solids, whole->solids, sizeof(solid_t), whole->solid_count));
        CHECK(are_equal(room->cells, whole->cells, sizeof(cell_t), whole->width * whole->depth));
        CHECK_EQ(room->pieces[0].mesh->packet_count, 0);

        CHECK(room_furnish(&bare, store, &arena));
        CHECK(are_equal(room->light, whole->light, sizeof(light_texel_t), whole->light_count));
        for (int index = 0; index < whole->piece_count; index++) {
            const mesh_t *mesh = whole->pieces[index].mesh;
            CHECK(room->pieces[index].mesh->packet_count == mesh->packet_count &&
                  are_equal(room->pieces[index].mesh->packets, mesh->packets, sizeof(packet_t),
                            mesh->packet_count));
        }
    }
    arena_release(&arena);
}

static uint64_t add_frame(uint64_t hash, app_t *app)
{
    static uint32_t pixels[SCREEN_WIDTH * SCREEN_HEIGHT];
    app_draw(app, pixels, 0);
    return hash_bytes(hash, pixels, sizeof pixels);
}

// As far as its second frame, which starts the threads.
static app_t *launch(bool loads_ahead)
{
    app_t *app = app_create(&(app_options_t){.is_scripted = true,
                                             .plays_opening = true,
                                             .seed = 1,
                                             .language = LANGUAGE_CHOICE_ENGLISH,
                                             .world = {.threads = 1, .loads_ahead = loads_ahead}});
    add_frame(HASH_START, app);
    CHECK(!world_is_loading(app->stage.world));
    add_frame(HASH_START, app);
    return app;
}

static uint64_t watch_opening(bool loads_ahead)
{
    app_t *app = launch(loads_ahead);
    app_wait(app, INTRO_MS + 5000);
    CHECK(app_says(app, "scene", "arrival"));
    uint64_t hash = add_frame(HASH_START, app);
    app_wait(app, FILM_MS - 5000 + 1000);
    CHECK(app_says(app, "scene", "guards"));
    CHECK(!app->stage.world->street);
    hash = add_frame(hash, app);
    app_destroy(app);
    return hash;
}

static void test_the_street_and_the_house_look_the_same_when_loaded_ahead(void)
{
    CHECK(watch_opening(true) == watch_opening(false));
}

static void test_the_intro_leaves_the_house_unloaded_in_a_script(void)
{
    app_t *app = launch(false);
    app_wait(app, INTRO_MS - TICK_MS);
    CHECK_EQ(app->stage.world->scenery.room->pieces[0].mesh->packet_count, 0);
    app_destroy(app);
}

static void test_a_street_that_is_skipped_while_it_loads_is_freed(void)
{
    app_t *app = launch(true);
    app_wait(app, STREET_IS_EXPECTED_MS);
    CHECK(app->stage.world->street);
    app_tap(app, KEY_ENTER);
    while (world_is_loading(app->stage.world)) {
        platform_thread_sleep(1);
    }
    app_tick(app);
    CHECK(!app->stage.world->street);
    app_destroy(app);
}

static uint64_t look_at_table(bool loads_street)
{
    app_t *app = app_for_test();
    problem_t problem;
    CHECK(remote_stand_at(app, "revolver", &problem));
    app_tap(app, app->stage.settings->keys[ACTION_USE]);
    app_wait(app, 2000);
    add_frame(HASH_START, app);
    if (loads_street) {
        CHECK(world_street(app->stage.world));
    }
    uint64_t hash = add_frame(HASH_START, app);
    app_destroy(app);
    return hash;
}

static void test_the_memory_that_the_house_gives_up_for_the_street_is_not_missed(void)
{
    CHECK(look_at_table(true) == look_at_table(false));
}

// The sanitizers are the judges of what the threads leave behind.
static void test_closing_during_the_blackout_waits_for_the_street(void)
{
    app_t *app = launch(true);
    problem_t problem;
    CHECK(remote_stand_at(app, "revolver", &problem));
    app_tap(app, app->stage.settings->keys[ACTION_USE]);
    for (int ms = 0; ms < LONGEST_LUCK_MS && !app->stage.world->street; ms += TICK_MS) {
        app_tap(app, KEY_SPACE);
    }
    CHECK(app->stage.world->street);
    CHECK_EQ(app_number(app, "revolver.street"), 0); // It is not shown yet.
    app_destroy(app);
}

int main(void)
{
    store = asset_store_create(NULL, (reporter_t){fail_on_report, NULL});
    RUN(test_started_work_runs_beside_the_caller_and_only_once);
    RUN(test_with_loose_files_work_waits_until_it_is_needed);
    RUN(test_a_room_has_its_solids_at_once_and_its_meshes_and_light_later);
    RUN(test_the_street_and_the_house_look_the_same_when_loaded_ahead);
    RUN(test_the_intro_leaves_the_house_unloaded_in_a_script);
    RUN(test_a_street_that_is_skipped_while_it_loads_is_freed);
    RUN(test_the_memory_that_the_house_gives_up_for_the_street_is_not_missed);
    RUN(test_closing_during_the_blackout_waits_for_the_street);
    asset_store_destroy(store);
    return check_finish();
}
