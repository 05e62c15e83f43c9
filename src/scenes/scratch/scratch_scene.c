// The counter as the state machine sees it.
#include "scenes/scratch/scratch_scene.h"

#include "base/hash.h"
#include "scenes/scratch/counter.h"

#include <string.h>

static void enter(void *state, stage_t *stage)
{
    counter_t *counter = state;
    counter_load_art(&counter->art, stage->assets);
    const sheet_t *shown[] = {&counter->sheet, &counter->outgoing};
    for (int index = 0; index < COUNT_OF(shown); index++) {
        if (counter_art_of(counter, shown[index])->layout) {
            counter_load_ticket(&counter->art, shown[index]->ticket.kind, stage->assets,
                                stage->arena);
        }
    }
    mixer_load(stage->mixer, SOUND_SLIDE);
    mixer_load(stage->mixer, SOUND_SCRAPE);
    mixer_load(stage->mixer, SOUND_PAYOUT);
    counter->debris.random = (random_t){random_next(stage->cosmetics)};
    counter_recall_choices(counter, stage);
}

static void leave(void *state, stage_t *stage)
{
    mixer_stop(stage->mixer, SCRATCH_ID);
    counter_cut_presentation(state);
}

static void tick(void *state, stage_t *stage)
{
    counter_t *counter = state;
    counter_tick_round(counter, stage);
    counter_tick_zoom(counter);
    counter_tick_coin(counter, stage);
    debris_advance(&counter->debris, TICK_MS);
    counter->advice_left_ms = max_int(counter->advice_left_ms - TICK_MS, 0);
}

static void draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    counter_draw(state, stage, canvas);
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    const counter_t *counter = state;
    if (counter->is_catalogue_open) {
        counter_list_catalogue(counter, stage, list);
    } else {
        counter_list_panel(counter, stage, list);
    }
}

static void activate(void *state, stage_t *stage, const control_t *control)
{
    counter_activate(state, stage, control);
}

static void input(void *state, stage_t *stage, const input_event_t *event)
{
    counter_input(state, stage, event);
}

static bool draws_pointer(const void *state, const stage_t *stage)
{
    return counter_coin_is_pointer(state, stage);
}

static void step_out(void *state, stage_t *stage)
{
    counter_step_out(state, stage);
}

static void help(const void *state, const stage_t *stage, help_page_t *page)
{
    counter_help(state, stage, page);
}

static advice_t advise(const void *state, const stage_t *stage, move_t *move)
{
    return counter_advise(state, stage, move);
}

static refusal_t submit(void *state, stage_t *stage, move_t move)
{
    return counter_submit(state, stage, move);
}

static int64_t hash_of_round(const counter_t *counter)
{
    const scratch_ticket_t *ticket = &counter->sheet.ticket;
    const int choices[] = {(int)counter->phase, (int)counter->kind, counter->price, ticket->serial};
    uint64_t hash = HASH_START;
    for (int index = 0; index < COUNT_OF(choices); index++) {
        hash = hash_integer(hash, choices[index]);
    }
    for (int field = 0; field < counter->foil.panel_count; field++) {
        hash = hash_integer(hash, ticket->fields[field].mark);
        hash = hash_integer(hash, ticket->fields[field].value);
        hash = hash_integer(hash, ticket->fields[field].amount);
        hash = hash_integer(hash, counter->foil.panels[field].removed);
    }
    return (int64_t)(hash >> 1);
}

static void inspect_round(const counter_t *counter, inspector_t *inspector)
{
    int64_t hash = hash_of_round(counter);
    inspect_number(inspector, "scratch.round", hash);
    inspect_state(inspector, "round", hash);
    inspect_state_bytes(inspector, "foil", counter->foil.cells, (size_t)counter->foil.cell_count);
}

static void inspect_presentation(const counter_t *counter, const stage_t *stage,
                                 inspector_t *inspector)
{
    static const char *const poses[] = {"hover", "pressed", "left", "right"};
    bool is_enlarged = counter->wants_enlarged && counter_can_zoom(counter);
    // The ticket's pictures, which give its size, are dropped once another place is entered.
    bool is_here = strcmp(stage->scene_id, SCRATCH_ID) == 0;
    int hovered = is_here ? counter_hovered_field(counter, stage) : -1;
    inspect_word(inspector, "scratch.view", is_enlarged ? "enlarged" : "whole");
    inspect_word(inspector, "scratch.pace", counter->is_fast ? "fast" : "normal");
    inspect_word(inspector, "scratch.pose", poses[counter_coin_pose(counter)]);
    inspect_number(inspector, "scratch.catalogue", counter->is_catalogue_open);
    inspect_number(inspector, "scratch.advice", counter->advice_left_ms > 0);
    inspect_number(inspector, "scratch.award",
                   hovered < 0 ? -1 : scratch_award(&counter->sheet.ticket, hovered));
    inspect_number(inspector, "scratch.debris", debris_count(&counter->debris));
    inspect_number(inspector, "scratch.shown_bank", counter_shown_bank(counter, stage));
    const mixer_t *mixer = stage->mixer;
    inspect_number(inspector, "scratch.sounds.slide", mixer_play_count(mixer, SOUND_SLIDE));
    inspect_number(inspector, "scratch.sounds.scrape", mixer_play_count(mixer, SOUND_SCRAPE));
    inspect_number(inspector, "scratch.sounds.payout", mixer_play_count(mixer, SOUND_PAYOUT));
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    static const char *const phases[] = {"choosing",   "paying",   "delivery",
                                         "scratching", "settling", "result"};
    static const char *const wins[] = {"none", "price", "small", "medium", "large"};
    const counter_t *counter = state;
    result_t result = counter->result;
    int64_t rebate = result.price > 0 ? counter->rebate.chips : 0;
    inspect_word(inspector, "scratch.phase", phases[counter->phase]);
    inspect_word(inspector, "scratch.ticket", scratch_design(counter->kind)->id);
    inspect_number(inspector, "scratch.price", counter->price);
    inspect_number(inspector, "scratch.coverage", foil_coverage(&counter->foil));
    inspect_number(inspector, "scratch.fields", scratch_design(counter->kind)->field_count);
    inspect_number(inspector, "scratch.open", counter_open_fields(counter));
    inspect_number(inspector, "scratch.payout", result.payout);
    inspect_number(inspector, "scratch.net", result.payout + rebate - result.price);
    inspect_number(inspector, "scratch.rebate", rebate);
    inspect_word(inspector, "scratch.win", wins[counter_win_size(result)]);
    inspect_presentation(counter, stage, inspector);
    inspect_round(counter, inspector);
}

const scene_t scratch_scene = {
    .state_size = sizeof(counter_t),
    .covers_room = true,
    .is_crowded = true,
    .enter = enter,
    .exit = leave,
    .tick = tick,
    .draw = draw,
    .list_controls = list_controls,
    .activate = activate,
    .input = input,
    .draws_pointer = draws_pointer,
    .step_out = step_out,
    .help = help,
    .advise = advise,
    .submit = submit,
    .inspect = inspect,
};
