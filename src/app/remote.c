// The script runner's way into the state machine, and the values that every scene shares.
#include "app/remote.h"

#include "app/machine.h"
#include "base/hash.h"
#include "platform/platform.h"
#include "scenes/journal/events.h"
#include "ui/text_faults.h"

#include <inttypes.h>
#include <stdio.h>

uint64_t remote_seed(const app_t *app)
{
    return app->options.seed;
}

bool remote_stores_profiles(const app_t *app)
{
    return app->options.data_folder != NULL;
}

bool remote_has_focus(const app_t *app)
{
    return app->has_focus;
}

bool remote_is_in_hall(const app_t *app)
{
    return app->current == machine_find_slot(app, HALL_SCENE_ID);
}

bool remote_is_in_opening(const app_t *app)
{
    return app->current->is_opening;
}

void remote_skip_opening(app_t *app)
{
    if (app->current->is_opening) {
        machine_play_as(app, app->stage.profile, HALL_SCENE_ID);
    }
}

bool remote_start_at(app_t *app, const char *id, problem_t *problem)
{
    const slot_t *slot = machine_find_slot(app, id);
    if (!slot) {
        return problem_set(problem, "--start: unknown place or scene \"%.60s\"", id);
    }
    if (slot->is_place) {
        return remote_stand_at(app, slot->id, problem);
    }
    stage_go(&app->stage, slot->id);
    machine_follow_up(app);
    return true;
}

bool remote_choose_profile(app_t *app, const char *name, problem_t *problem)
{
    profile_t *profile = saves_choose(app->stage.saves, name, problem);
    if (profile) {
        machine_play_as(app, profile, HALL_SCENE_ID);
    }
    return profile != NULL;
}

static void drop_into_hall(app_t *app)
{
    remote_skip_opening(app);
    app->is_help_over_pause = false;
    stage_show_overlay(&app->stage, OVERLAY_NONE);
    stage_go(&app->stage, HALL_SCENE_ID);
    machine_follow_up(app);
    app->departed = NULL;
}

bool remote_stand(app_t *app, pose_t pose, problem_t *problem)
{
    world_t *world = app->stage.world;
    if (!collision_is_free(world_obstacles(world), (point_t){pose.x, pose.y}, BODY_RADIUS)) {
        return problem_set(problem, "cannot stand there: a wall or furniture is in the way");
    }
    drop_into_hall(app);
    world_stand_at(world, pose);
    return true;
}

bool remote_stand_at(app_t *app, const char *place_id, problem_t *problem)
{
    drop_into_hall(app);
    return world_stand_at_place(app->stage.world, place_id) ||
           problem_set(problem, "%s has no spot in a room that is open", place_id);
}

void remote_raise_tally(app_t *app, const char *name, int64_t value)
{
    remote_skip_opening(app);
    journal_best(&app->stage, name, value);
    news_start(&app->news, &app->stage);
}

void remote_show_scenery(app_t *app, bool is_shown)
{
    app->hides_scenery = !is_shown;
}

void remote_step_out(app_t *app)
{
    machine_step_out(app);
    machine_follow_up(app);
}

void remote_list_controls(app_t *app, control_list_t *list)
{
    machine_list_controls(app, machine_top(app), list);
}

bool remote_act(app_t *app, bool *has_moved, problem_t *problem)
{
    slot_t *slot = app->current;
    const scene_t *scene = slot->scene;
    if (!scene->advise || !scene->submit) {
        return problem_set(problem, "there is no game to play in the scene \"%s\"", slot->id);
    }
    move_t move = {0};
    advice_t advice = scene->advise(slot->state, machine_stage_for(app, slot), &move);
    if (advice == ADVICE_BROKE) {
        return problem_set(problem, "out of chips: a bank of %" PRId64 " covers no stake",
                           app->stage.ledger->bank);
    }
    *has_moved = advice == ADVICE_READY;
    refusal_t refusal = *has_moved ? scene->submit(slot->state, &app->stage, move) : NULL;
    machine_follow_up(app);
    return !refusal || problem_set(problem, "the game refused the adviser's move: %s", refusal);
}

void inspect_hash(inspector_t *inspector, const char *name, uint64_t hash)
{
    char text[sizeof hash * 2 + 1];
    snprintf(text, sizeof text, "%016" PRIx64, hash);
    inspect_word(inspector, name, text);
}

// Every scene publishes its values at any time; only the current one's fields enter `state`.
static void inspect_scenes(app_t *app, inspector_t *inspector)
{
    uint64_t state = world_hash(app->stage.world, ledger_hash(app->stage.ledger, HASH_START));
    for (slot_t *slot = app->slots; slot < app->slots + app->slot_count; slot++) {
        state = hash_integer(state, (int64_t)slot->outcomes.state);
        inspector->hash = hash_text(state, slot->id);
        if (slot->scene->inspect) {
            slot->scene->inspect(slot->state, machine_stage_for(app, slot), inspector);
        }
        if (slot->ambient) {
            slot->ambient->inspect(slot->ambient_state, inspector);
        }
        if (slot == app->current) {
            state = inspector->hash;
        }
    }
    inspect_hash(inspector, "state", state);
}

// The control under the pad's pointer.
static control_t pad_over(app_t *app)
{
    control_list_t list;
    const control_t *under = NULL;
    if (app->pad.is_pointing) {
        remote_list_controls(app, &list);
        under = control_at(&list, app->pad.x / FIXED_ONE, app->pad.y / FIXED_ONE);
    }
    return under ? *under : (control_t){.id = "none"};
}

static void inspect_settings(const settings_t *settings, inspector_t *inspector)
{
    inspect_number(inspector, "settings.master_volume", settings->master_volume);
    inspect_number(inspector, "settings.effects_volume", settings->effects_volume);
    inspect_number(inspector, "settings.music_volume", settings->music_volume);
    inspect_number(inspector, "settings.brightness", settings->brightness_percent);
    inspect_number(inspector, "settings.sensitivity", settings->sensitivity_percent);
    inspect_number(inspector, "settings.field_of_view", settings->field_of_view_degrees);
    inspect_number(inspector, "settings.inverted_look", settings->inverted_look);
    inspect_number(inspector, "settings.head_bob", settings->head_bob);
    inspect_number(inspector, "settings.four_colours", settings->four_colour_deck);
    inspect_number(inspector, "settings.full_screen", settings->full_screen);
    inspect_number(inspector, "settings.gun_games", settings->gun_games);
    inspect_number(inspector, "settings.reduced_flashing", settings->reduced_flashing);
    inspect_number(inspector, "settings.reduced_motion", settings->reduced_motion);
    inspect_number(inspector, "settings.frame_cap", settings->frame_cap);
}

static void inspect_text(const stage_t *stage, inspector_t *inspector)
{
    const text_faults_t *faults = ui_text_faults(stage->ui);
    const string_misses_t *misses = strings_misses(stage->strings);
    inspect_number(inspector, "text.lines", faults->lines);
    inspect_number(inspector, "text.clipped", faults->counts[TEXT_CLIPPED]);
    inspect_number(inspector, "text.overlapping", faults->counts[TEXT_OVERLAPPING]);
    inspect_number(inspector, "text.unfilled", faults->counts[TEXT_UNFILLED]);
    inspect_number(inspector, "text.missing_glyphs", faults->counts[TEXT_MISSING_GLYPH]);
    inspect_word(inspector, "text.at_fault", faults->latest);
    inspect_number(inspector, "text.missing_strings", misses->count);
    inspect_word(inspector, "text.missing_key", misses->latest);
}

inspector_t remote_inspect(app_t *app, const char *name)
{
    const stage_t *stage = &app->stage;
    inspector_t inspector = {.wanted = name};
    pose_t player = world_player(stage->world);
    inspect_word(&inspector, "scene", stage->scene_id);
    inspect_word(&inspector, "overlay", app->overlay ? app->overlay->id : "none");
    inspect_word(&inspector, "room", world_room_id(stage->world));
    inspect_fixed(&inspector, "x", player.x);
    inspect_fixed(&inspector, "y", player.y);
    inspect_fixed(&inspector, "heading", player.heading * (360 * FIXED_ONE / ANGLE_TURN));
    inspect_word(&inspector, "profile", stage->profile->name);
    inspect_word(&inspector, "language", strings_language_code(strings_language(stage->strings)));
    inspect_number(&inspector, "bank", stage->ledger->bank);
    inspect_number(&inspector, "pending", ledger_pending(stage->ledger));
    inspect_number(&inspector, "debits", stage->ledger->debits);
    inspect_number(&inspector, "credits", stage->ledger->credits);
    inspect_number(&inspector, "rounds", stage->ledger->rounds);
    inspect_number(&inspector, "rank", journal_rank(stage));
    inspect_number(&inspector, "time", stage->tick * TICK_MS);
    inspect_number(&inspector, "notices", app->notices.count);
    inspect_number(&inspector, "unsaved", saves_are_failing(app->stage.saves));
    inspect_number(&inspector, "pad.active", app->pad.is_active);
    control_t over = pad_over(app);
    inspect_word(&inspector, "pad.over", over.id);
    inspect_number(&inspector, "sounds", mixer_play_count(stage->mixer, NULL));
    inspect_text(stage, &inspector);
    inspect_settings(stage->settings, &inspector);
    news_inspect(&app->news, &inspector);
    inspect_scenes(app, &inspector);
    return inspector;
}

void remote_print(const inspector_t *inspector)
{
    char line[2 * INSPECTOR_VALUE_CAPACITY];
    snprintf(line, sizeof line, "%.100s=%s\n", inspector->wanted, inspector->value);
    platform_print(line);
}
