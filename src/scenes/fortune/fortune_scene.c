// The teller's table as the state machine sees it.
#include "scenes/fortune/fortune_scene.h"

#include "scenes/fortune/fortune.h"
#include "scenes/journal/events.h"

#include <stdio.h>

enum { LONGEST_STEP_MS = 60000, TRANCE_TICKS = 90, GREETING_MS = 600, NOTICE_LANE_WIDTH = 420 };

void fortune_go(fortune_t *fortune, fortune_step_t step)
{
    fortune->step = step;
    fortune->step_ms = 0;
}

const set_spot_t *fortune_spot(const fortune_t *fortune, const char *name, int number)
{
    char numbered[LINE_KEY_CAPACITY];
    snprintf(numbered, sizeof numbered, "%s%d", name, number);
    return closeup_spot(fortune->closeup, numbered);
}

static void open_set(fortune_t *fortune, stage_t *stage)
{
    fortune->language = strings_language(stage->strings);
    fortune->closeup = world_open_closeup(stage->world, FORTUNE_ID, fortune->language);
}

static void enter(void *state, stage_t *stage)
{
    static const char *const SOUNDS[] = {"fortune_ball", "fortune_omen", "fortune_case",
                                         "fortune_charm"};
    fortune_t *fortune = state;
    fortune->stage = stage;
    open_set(fortune, stage);
    for (int index = 0; index < COUNT_OF(SOUNDS); index++) {
        mixer_load(stage->mixer, SOUNDS[index]);
    }
    spread_lay_out(fortune);
    showcase_lay_out(fortune);
    fortune_go(fortune, FORTUNE_WAITING);
    fortune->has_greeted = false;
    journal_meet(stage, TELLER_ID);
}

static void leave(void *state, stage_t *stage)
{
    fortune_t *fortune = state;
    fortune->teller.line.key[0] = '\0';
    spread_lay_out(fortune);
    showcase_lay_out(fortune);
    fortune_go(fortune, FORTUNE_WAITING);
    mixer_stop(stage->mixer, "speech");
    mixer_stop(stage->mixer, FORTUNE_ID);
}

static bool is_in_trance(const fortune_t *fortune)
{
    return fortune->step == FORTUNE_SHUFFLING ||
           (fortune->step == FORTUNE_READING && fortune->spread.lines_read == READING_HISTORY + 1);
}

static void tick(void *state, stage_t *stage)
{
    fortune_t *fortune = state;
    if (fortune->language != strings_language(stage->strings)) {
        open_set(fortune, stage);
        bool is_seated = fortune->step == FORTUNE_WAITING || fortune->step == FORTUNE_READING;
        closeup_go_to(fortune->closeup, is_seated ? "seat" : "close", 0);
    }
    fortune->step_ms = min_int(fortune->step_ms + TICK_MS, LONGEST_STEP_MS);
    if (!fortune->has_greeted && fortune->step_ms >= GREETING_MS) {
        fortune->has_greeted = true;
        if (!fortune->teller.line.key[0]) {
            teller_remark(fortune, TOPIC_WELCOME, 0);
        }
    }
    fortune->trance += ((is_in_trance(fortune) ? FIXED_ONE : 0) - fortune->trance) / TRANCE_TICKS;
    teller_tick(fortune);
    spread_tick(fortune);
    showcase_tick(fortune);
}

static const char *id_of(talisman_t talisman)
{
    return talisman == TALISMAN_NONE ? "none" : talisman_designs[talisman].id;
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    static const char *const STEPS[] = {"waiting", "shuffling", "picking", "reading", "browsing"};
    const fortune_t *fortune = state;
    const spread_t *spread = &fortune->spread;
    int last = min_int(spread->lines_read, spread->pick_count) - 1;
    inspect_word(inspector, "fortune.step", STEPS[fortune->step]);
    inspect_word(inspector, "fortune.line",
                 fortune->teller.line.key[0] ? fortune->teller.line.key : "none");
    inspect_number(inspector, "fortune.picks", spread->pick_count);
    inspect_word(inspector, "fortune.card",
                 last < 0 ? "none" : omen_id(spread->omens[spread->picks[last]]));
    inspect_word(inspector, "fortune.held",
                 id_of(fortune->step == FORTUNE_BROWSING ? fortune->showcase.held : TALISMAN_NONE));
    inspect_word(inspector, "fortune.worn", id_of(talisman_worn(stage->profile)));
    inspect_number(inspector, "fortune.owned", talismans_owned(stage->profile));
    inspect_state(inspector, "step", fortune->step);
    inspect_state(inspector, "worn", talisman_worn(stage->profile));
}

const scene_t fortune_scene = {
    .state_size = sizeof(fortune_t),
    .notice_lane = {0, 0, NOTICE_LANE_WIDTH, SCREEN_HEIGHT},
    .enter = enter,
    .exit = leave,
    .tick = tick,
    .dress = fortune_dress,
    .draw = fortune_draw,
    .list_controls = fortune_list_controls,
    .activate = fortune_activate,
    .input = fortune_input,
    .help = fortune_help,
    .inspect = inspect,
};
