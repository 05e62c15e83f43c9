// Commands that play: they choose a profile, get about the house and follow the adviser.
#include "app/commands.h"

#include "app/catalogue.h"
#include "scenes/glasses/glasses.h"
#include "scenes/hall/hall_scene.h"
#include "scenes/journal/events.h"

// The tick lets the hall notice where the player now stands.
static step_t finish_after_tick(bool has_worked)
{
    return has_worked ? STEP_WAIT : STEP_FAILED;
}

step_t step_profile(script_t *script, const command_t *command)
{
    if (script->progress.ticks > 0) {
        return STEP_DONE;
    }
    return finish_after_tick(remote_choose_profile(script->app, command->text, &script->problem));
}

static bool may_enter(script_t *script, const command_t *command)
{
    const catalogue_row_t *row = command->text ? catalogue_find(command->text) : NULL;
    return !row || !stage_is_closed(app_stage(script->app), &row->place) ||
           problem_set(&script->problem, "%s is closed: the setting gun_games is off",
                       row->place.id);
}

step_t step_goto(script_t *script, const command_t *command)
{
    if (script->progress.ticks > 0) {
        return STEP_DONE;
    }
    return finish_after_tick(may_enter(script, command) &&
                             remote_stand_at(script->app, command->text, &script->problem));
}

step_t step_stand(script_t *script, const command_t *command)
{
    if (script->progress.ticks > 0) {
        return STEP_DONE;
    }
    pose_t pose = {command->numbers[0], command->numbers[1],
                   ANGLE_FROM_DEGREES(command->numbers[2])};
    return finish_after_tick(remote_stand(script->app, pose, &script->problem));
}

step_t step_bank(script_t *script, const command_t *command)
{
    remote_skip_opening(script->app);
    ledger_set_bank(app_stage(script->app)->ledger, command->numbers[0]);
    return STEP_DONE;
}

step_t step_tally(script_t *script, const command_t *command)
{
    remote_raise_tally(script->app, command->text, command->numbers[0]);
    return STEP_DONE;
}

step_t step_date(script_t *script, const command_t *command)
{
    app_stage(script->app)->today = command->numbers[0];
    journal_today(app_stage(script->app));
    return STEP_DONE;
}

static bool has_time_and_focus(script_t *script, const command_t *command)
{
    const char *name = command->kind->name;
    if (!remote_has_focus(script->app)) {
        return problem_set(&script->problem, "cannot %s: the game is paused without focus", name);
    }
    return script->progress.ticks - script->progress.ticks_at_mark < PATIENCE_TICKS ||
           problem_set(&script->problem, "%s got nowhere in two virtual hours", name);
}

static bool can_play(script_t *script, const command_t *command)
{
    return has_time_and_focus(script, command) &&
           (app_stage(script->app)->overlay == OVERLAY_NONE ||
            problem_set(&script->problem, "cannot %s: the game is paused under a menu",
                        command->kind->name));
}

step_t step_leave(script_t *script, const command_t *command)
{
    const stage_t *stage = app_stage(script->app);
    if (!has_time_and_focus(script, command)) {
        return STEP_FAILED;
    }
    bool is_at_place = !remote_is_in_hall(script->app) && !remote_is_in_opening(script->app);
    if (stage->overlay != OVERLAY_NONE || is_at_place) {
        remote_step_out(script->app);
        return STEP_WAIT;
    }
    return world_glide_progress(stage->world) > 0 ? STEP_WAIT : STEP_DONE;
}

static step_t follow_route(script_t *script)
{
    const stage_t *stage = app_stage(script->app);
    route_step_t next = route_next(&script->progress.route, stage->world);
    int counts = hall_look_counts(stage->settings, next.turn);
    if (counts != 0) {
        script_send(script, (input_event_t){.kind = INPUT_LOOK, .x = counts});
    }
    bool holds = next.forward && !next.arrived;
    if (holds != script->progress.is_holding) {
        script_send_key(script, holds ? INPUT_KEY_DOWN : INPUT_KEY_UP,
                        stage->settings->keys[ACTION_FORWARD]);
        script->progress.is_holding = holds;
    }
    return next.arrived ? STEP_DONE : STEP_WAIT;
}

// Without a place, the way is to the nearest empty glass.
static bool plan_walk(script_t *script, const char *place_id)
{
    const stage_t *stage = app_stage(script->app);
    if (place_id) {
        return route_plan(&script->progress.route, stage->world, place_id);
    }
    int glass = glasses_nearest(stage);
    pose_t stance;
    return glass >= 0 && glasses_find_stance(stage->world, glass, &stance) &&
           route_plan_to(&script->progress.route, stage->world, stance);
}

step_t step_walk(script_t *script, const command_t *command)
{
    progress_t *progress = &script->progress;
    if (!can_play(script, command) || !may_enter(script, command)) {
        return STEP_FAILED;
    }
    if (!progress->is_underway) {
        remote_skip_opening(script->app);
        step_t leaving = step_leave(script, command);
        if (leaving != STEP_DONE) {
            return leaving;
        }
        script_send(script, (input_event_t){.kind = INPUT_RELEASE_ALL});
        if (!plan_walk(script, command->text)) {
            return script_fail(script, "there is no way from here to %s",
                               command->text ? command->text : "an empty glass");
        }
        progress->is_underway = true;
    }
    return follow_route(script);
}

step_t step_act(script_t *script, const command_t *command)
{
    progress_t *progress = &script->progress;
    bool has_moved = false;
    if (progress->count < command->numbers[0] &&
        !(can_play(script, command) && remote_act(script->app, &has_moved, &script->problem))) {
        return STEP_FAILED;
    }
    if (has_moved) {
        progress->count++;
        progress->ticks_at_mark = progress->ticks;
    }
    return progress->count < command->numbers[0] ? STEP_WAIT : STEP_DONE;
}

step_t step_autoplay(script_t *script, const command_t *command)
{
    progress_t *progress = &script->progress;
    int64_t rounds = app_stage(script->app)->ledger->rounds;
    if (progress->ticks == 0) {
        progress->first_round = rounds;
    }
    if (rounds - progress->first_round > progress->count) {
        progress->count = rounds - progress->first_round;
        progress->ticks_at_mark = progress->ticks;
    }
    if (progress->count >= command->numbers[0]) {
        return STEP_DONE;
    }
    bool has_moved = false;
    return can_play(script, command) && remote_act(script->app, &has_moved, &script->problem)
               ? STEP_WAIT
               : STEP_FAILED;
}
