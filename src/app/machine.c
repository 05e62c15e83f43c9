// Switches scenes and overlays. Nothing else does, and never while one of them is being called.
#include "app/machine.h"

#include "app/catalogue.h"
#include "platform/platform.h"
#include "profile/settings_file.h"
#include "scenes/credits/credits_scene.h"
#include "scenes/glasses/glasses.h"
#include "scenes/guards/guards_scene.h"
#include "scenes/hall/hall_scene.h"
#include "scenes/help/help.h"
#include "scenes/journal/events.h"
#include "scenes/journal/notebook_scene.h"
#include "scenes/map/map_scene.h"
#include "scenes/pause/pause.h"
#include "scenes/talismans/talismans.h"

#include <string.h>

// An overlay's slot has the overlay's number, and the escort takes that of OVERLAY_NONE.
enum { SLOT_ESCORT = OVERLAY_NONE, SLOT_HALL = OVERLAY_COUNT, SLOT_CREDITS, SLOT_FIRST_PLACE };

static const struct {
    const char *id;
    const scene_t *scene;
} OVERLAYS[OVERLAY_COUNT] = {
    [OVERLAY_PAUSE] = {"pause", &pause_scene},
    [OVERLAY_HELP] = {"help", &help_scene},
    [OVERLAY_MAP] = {"map", &map_scene},
    [OVERLAY_JOURNAL] = {"journal", &notebook_scene},
};

static const input_event_t RELEASE_ALL = {.kind = INPUT_RELEASE_ALL};

static slot_t new_slot(const app_t *app, const char *id, const scene_t *scene)
{
    uint64_t seed = app->options.seed;
    return (slot_t){.id = id,
                    .scene = scene,
                    .outcomes = random_stream(seed, id),
                    .cosmetics = random_stream(~seed, id)};
}

void machine_open(app_t *app)
{
    static const char *const COMMON_GROUPS[] = {"awards",  "bestiary",  "journal",   "app",
                                                "ui",      "pause",     "map",       "cast",
                                                "table",   "opponents", "poker",     HALL_SCENE_ID,
                                                "cabinet", "billiards", "talismans", "greetings"};
    stage_t *stage = &app->stage;
    for (int index = 0; index < COUNT_OF(COMMON_GROUPS); index++) {
        strings_add_group(stage->strings, COMMON_GROUPS[index]);
    }
    talisman_icons(stage); // Now, since drawing never loads.
    int opening_count = 0;
    while (catalogue_opening(opening_count)) {
        opening_count++;
    }
    app->slot_count = SLOT_FIRST_PLACE + catalogue_count() + opening_count;
    app->slots = ARENA_NEW(&app->arena, slot_t, app->slot_count);
    for (int overlay = OVERLAY_PAUSE; overlay < OVERLAY_COUNT; overlay++) {
        app->slots[overlay] = new_slot(app, OVERLAYS[overlay].id, OVERLAYS[overlay].scene);
    }
    app->slots[SLOT_ESCORT] = new_slot(app, HALL_SCENE_ID, &escort_scene);
    app->slots[SLOT_HALL] = new_slot(app, HALL_SCENE_ID, &hall_scene);
    app->slots[SLOT_CREDITS] = new_slot(app, CREDITS_SCENE_ID, &credits_scene);
    strings_add_group(stage->strings, CREDITS_SCENE_ID);

    place_t *places = ARENA_NEW(&app->arena, place_t, catalogue_count());
    for (int index = 0; index < catalogue_count() + opening_count; index++) {
        bool is_place = index < catalogue_count();
        const catalogue_row_t *row =
            is_place ? catalogue_row(index) : catalogue_opening(index - catalogue_count());
        slot_t *slot = &app->slots[SLOT_FIRST_PLACE + index];
        *slot = new_slot(app, row->place.id, row->scene);
        slot->ambient = row->ambient;
        slot->is_place = is_place;
        slot->is_opening = !is_place;
        strings_add_group(stage->strings, slot->id);
        if (is_place) {
            places[index] = row->place;
        }
    }
    stage->places = places;
    stage->place_count = catalogue_count();
    stage->notices = &app->notices;
    stage->help_page = &app->help_page;
    stage->arena = &app->profile_arena;
}

slot_t *machine_find_slot(const app_t *app, const char *id)
{
    for (int index = SLOT_HALL; index < app->slot_count; index++) {
        if (utf8_equal_ignoring_case(app->slots[index].id, id)) {
            return &app->slots[index];
        }
    }
    return NULL;
}

slot_t *machine_top(const app_t *app)
{
    return app->overlay ? app->overlay : app->current;
}

stage_t *machine_stage_for(app_t *app, slot_t *slot)
{
    app->stage.outcomes = &slot->outcomes;
    app->stage.cosmetics = &slot->cosmetics;
    app->stage.tracker = &slot->tracker;
    app->stage.ambient = slot->ambient_state;
    return &app->stage;
}

void machine_list_controls(app_t *app, slot_t *slot, control_list_t *list)
{
    memset(list, 0, sizeof *list);
    if (slot->scene->list_controls) {
        slot->scene->list_controls(slot->state, machine_stage_for(app, slot), list);
    }
}

void machine_send(app_t *app, slot_t *slot, const input_event_t *event)
{
    if (slot->scene->input) {
        slot->scene->input(slot->state, machine_stage_for(app, slot), event);
    }
}

void machine_step_out(app_t *app)
{
    slot_t *slot = machine_top(app);
    if (slot->scene->step_out) {
        slot->scene->step_out(slot->state, machine_stage_for(app, slot));
    } else if (app->overlay) {
        stage_show_overlay(&app->stage, OVERLAY_NONE);
    } else if (slot->is_opening) {
        stage_go(&app->stage, GUARDS_SCENE_ID);
    } else {
        stage_go(&app->stage, HALL_SCENE_ID);
    }
}

static void enter_slot(app_t *app, slot_t *slot)
{
    if (slot->scene->enter) {
        slot->scene->enter(slot->state, machine_stage_for(app, slot));
    }
}

static void exit_slot(app_t *app, slot_t *slot)
{
    if (slot && slot->scene->exit) {
        slot->scene->exit(slot->state, machine_stage_for(app, slot));
    }
}

// The keys that are down will come up in another slot, which inherits only the pointer.
static void hand_over_input(app_t *app, slot_t *from, slot_t *to)
{
    machine_send(app, from, &RELEASE_ALL);
    control_tracker_reset(&from->tracker);
    to->tracker = from->tracker;
}

static void switch_overlay(app_t *app, overlay_t overlay)
{
    if (overlay == OVERLAY_NONE && app->is_help_over_pause) {
        overlay = OVERLAY_PAUSE;
    }
    app->is_help_over_pause = overlay == OVERLAY_HELP && app->stage.overlay == OVERLAY_PAUSE;
    slot_t *next = overlay == OVERLAY_NONE ? NULL : &app->slots[overlay];
    hand_over_input(app, machine_top(app), next ? next : app->current);
    exit_slot(app, app->overlay);
    app->overlay = next;
    mixer_set_paused(app->stage.mixer, next != NULL);
    app->stage.overlay = app->stage.wanted_overlay = overlay;
    app->stage.is_capturing_key = false;
    if (next && overlay != OVERLAY_PAUSE) {
        app->notices.count = 0; // They would cover what the player has asked to read.
    }
    if (overlay == OVERLAY_HELP) {
        slot_t *helper = app->current->scene->help ? app->current : &app->slots[SLOT_HALL];
        memset(&app->help_page, 0, sizeof app->help_page);
        if (helper->scene->help) {
            helper->scene->help(helper->state, machine_stage_for(app, helper), &app->help_page);
        }
    }
    if (next) {
        enter_slot(app, next);
    }
}

static void begin_scene(app_t *app, slot_t *slot)
{
    if (slot->is_place && slot != app->last_visited) {
        asset_store_end_visit(app->stage.assets);
        app->last_visited = slot;
    }
    app->current = slot;
    app->has_just_entered = true;
    app->stage.scene_id = slot->id;
    world_glide_to(app->stage.world, slot->is_place ? slot->id : NULL);
    if (slot->is_place) {
        journal_best(&app->stage, tally_name(slot->id, "visit").text, 1);
    }
    enter_slot(app, slot);
}

static void switch_scene(app_t *app, slot_t *next)
{
    if (!next || next == app->current) {
        return;
    }
    if (app->current->is_place) {
        app->notices.count = 0; // They were about that place.
    }
    hand_over_input(app, app->current, next);
    exit_slot(app, app->current);
    app->departed = app->current->is_place && next == &app->slots[SLOT_HALL] ? app->current : NULL;
    begin_scene(app, next);
}

language_t machine_language(const app_t *app)
{
    language_choice_t choice = stage_language_choice(&app->stage);
    language_t chosen = choice == LANGUAGE_CHOICE_RUSSIAN ? LANGUAGE_RUSSIAN : LANGUAGE_ENGLISH;
    return choice == LANGUAGE_CHOICE_SYSTEM ? platform_language() : chosen;
}

void machine_apply_settings(app_t *app)
{
    const settings_t *settings = app->stage.settings;
    app->applied_language = stage_language_choice(&app->stage);
    strings_set_language(app->stage.strings, machine_language(app));
    mixer_set_volumes(app->stage.mixer,
                      (mixer_volumes_t){settings->master_volume, settings->effects_volume,
                                        settings->music_volume});
    world_set_cuts(app->stage.world, settings->reduced_motion);
    renderer_set_steady(world_renderer(app->stage.world), settings->reduced_flashing);
    app->applied_settings = *settings;
}

void machine_stop(app_t *app)
{
    app->stage.is_stopping = true;
    exit_slot(app, app->overlay);
    exit_slot(app, app->current);
    app->stage.is_stopping = false;
    app->overlay = app->current = app->departed = NULL;
    if (app->stage.mixer) {
        mixer_set_paused(app->stage.mixer, false);
    }
    app->stage.overlay = app->stage.wanted_overlay = OVERLAY_NONE;
    app->stage.is_capturing_key = app->is_help_over_pause = false;
    app->stage.wanted_scene_id = NULL;
}

// A close, a shutdown and a kill all end here, at the next launch.
static void settle_open_rounds(app_t *app, ledger_t *ledger)
{
    if (ledger->open_count > 0) {
        int64_t paid = 0;
        while (ledger->open_count > 0) {
            open_round_t round = ledger->open[0];
            int64_t gross = ledger_settle(ledger, round.game, round.leaving_pays);
            journal_round_left(&app->stage, round.game, round.stake, gross);
            paid += gross;
        }
        phrase_t notice =
            STRINGS_FORMAT(app->stage.strings, paid > 0 ? "app.settled" : "app.settled_nothing",
                           NUMBER_ARGUMENT("chips", paid));
        notices_post(&app->notices, notice.text);
    }
    ledger_set_bank(ledger, ledger->bank);
}

// Returns the former profile's arena, for the caller to release.
static arena_t start_afresh(app_t *app, profile_t *profile)
{
    machine_stop(app);
    arena_t former = app->profile_arena;
    app->profile_arena = (arena_t){NULL};
    for (slot_t *slot = app->slots; slot < app->slots + app->slot_count; slot++) {
        slot->state = arena_allocate(&app->profile_arena, slot->scene->state_size);
        control_tracker_reset(&slot->tracker);
        if (slot->ambient) {
            slot->ambient_state = arena_allocate(&app->profile_arena, slot->ambient->state_size);
            slot->ambient->start(slot->ambient_state, &app->stage, app->options.seed);
        }
        if (slot->scene->start) {
            slot->scene->start(slot->state, &app->stage, slot->scene->definition);
        }
    }
    app->stage.guided_to = NULL;
    app->stage.tipsy_until = 0;
    app->stage.profile = profile;
    app->stage.ledger = &profile->ledger;
    news_start(&app->news, &app->stage);
    settle_open_rounds(app, &profile->ledger);
    return former;
}

// The player stays where they stand, and the escort carries on from the guards' state.
static void admit(app_t *app)
{
    slot_t *escort = &app->slots[SLOT_ESCORT];
    const void *guards_state = app->current->state;
    arena_t former = start_afresh(app, app->stage.admitted);
    app->stage.admitted = NULL;
    memcpy(escort->state, guards_state, escort->scene->state_size);
    arena_release(&former);
    begin_scene(app, escort);
}

// A scene that has a question to ask first needs the menus out of its way.
static void consult_about_quitting(app_t *app)
{
    slot_t *slot = app->current;
    if (slot->scene->may_close &&
        !slot->scene->may_close(slot->state, machine_stage_for(app, slot))) {
        app->stage.wants_quit = app->is_help_over_pause = false;
        stage_show_overlay(&app->stage, OVERLAY_NONE);
    }
}

// By convention, the key of every refusal for want of chips has that word in it.
static void post_refusal(app_t *app)
{
    const stage_t *stage = &app->stage;
    char text[NOTICE_CAPACITY];
    utf8_copy(text, sizeof text, strings_get(stage->strings, stage->refusal));
    if (strstr(stage->refusal, "chips") && glasses_advice(stage)) {
        utf8_append(text, sizeof text, "\n");
        utf8_append(text, sizeof text, strings_get(stage->strings, glasses_advice(stage)));
    }
    notices_post(&app->notices, text);
    ui_sound(stage->ui, UI_SOUND_REFUSE);
}

void machine_follow_up(app_t *app)
{
    stage_t *stage = &app->stage;
    if (stage->wants_quit) {
        consult_about_quitting(app);
    }
    if (stage->admitted) {
        admit(app);
    }
    if (stage->wanted_overlay != stage->overlay) {
        switch_overlay(app, stage->wanted_overlay);
    }
    if (stage->wanted_scene_id) {
        const char *scene_id = stage->wanted_scene_id;
        stage->wanted_scene_id = NULL;
        switch_scene(app, machine_find_slot(app, scene_id));
    }
    if (stage->refusal) {
        post_refusal(app);
        stage->refusal = NULL;
    }
    if (stage->notice.text[0]) {
        notices_post(&app->notices, stage->notice.text);
        stage->notice.text[0] = '\0';
    }
    if (!settings_equal(stage->settings, &app->applied_settings) ||
        stage_language_choice(stage) != app->applied_language) {
        machine_apply_settings(app);
    }
    saves_update(app->stage.saves);
    stage->saved_revision = saves_finished_revision(app->stage.saves);
    troubles_post(&app->troubles, stage->strings, &app->notices);
}

void machine_play_as(app_t *app, profile_t *profile, const char *scene_id)
{
    arena_t former = start_afresh(app, profile);
    arena_release(&former);
    world_stand_at_entrance(app->stage.world);
    begin_scene(app, machine_find_slot(app, scene_id));
    machine_follow_up(app);
}

bool machine_hides_notices(const app_t *app)
{
    return app->current->is_opening && app->current->scene->covers_room;
}
