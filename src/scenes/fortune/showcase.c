// The case of talismans: opening it, picking them up, and the sale. A purchase changes the profile
// in one step, and is shown when it has been saved.
#include "scenes/fortune/fortune.h"

#include "scenes/journal/events.h"

#include <stdio.h>

#define NESTED_SIZE MILLIMETRES(41)
#define HELD_SIZE MILLIMETRES(72)

enum { SLIDE_MS = 520, LID_MS = 420, LIFT_MS = 460, TURN_MS = 520, CAMERA_MS = 700 };
enum { LID_OPEN = ANGLE_TURN * 128 / 360, NESTED_LEAN = ANGLE_TURN * 62 / 360 };
enum { HELD_LEAN = ANGLE_TURN * 14 / 360, HELD_YAW = -ANGLE_TURN * 22 / 360 };

static attitude_t tray_at(const fortune_t *fortune, const char *name)
{
    const set_spot_t *spot = closeup_spot(fortune->closeup, name);
    return (attitude_t){.at = spot->centre, .yaw = spot->yaw, .size = FIXED_ONE};
}

static attitude_t in_nest(const fortune_t *fortune, talisman_t talisman)
{
    vector_t at = vector_add(tray_at(fortune, "case_open").at,
                             fortune_spot(fortune, "nest", talisman)->centre);
    return (attitude_t){at, 0, NESTED_LEAN, 0, NESTED_SIZE};
}

static void take_stock(fortune_t *fortune)
{
    const profile_t *profile = fortune->stage->profile;
    showcase_t *showcase = &fortune->showcase;
    showcase->bank = profile->ledger.bank;
    showcase->worn = talisman_worn(profile);
    for (int talisman = 0; talisman < TALISMAN_COUNT; talisman++) {
        showcase->is_owned[talisman] = talisman_is_owned(profile, (talisman_t)talisman);
    }
}

void showcase_lay_out(fortune_t *fortune)
{
    showcase_t *showcase = &fortune->showcase;
    *showcase = (showcase_t){.held = TALISMAN_NONE, .unsaved = TALISMAN_NONE};
    mover_put(&showcase->tray, tray_at(fortune, "case_shut"));
    mover_put(&showcase->lid, (attitude_t){.lean = 0});
    take_stock(fortune);
}

void showcase_open(fortune_t *fortune)
{
    showcase_t *showcase = &fortune->showcase;
    fortune_go(fortune, FORTUNE_BROWSING);
    spread_gather(fortune);
    mover_send(&showcase->tray, tray_at(fortune, "case_open"), 0, SLIDE_MS, MILLIMETRES(12));
    mover_send(&showcase->lid, (attitude_t){.lean = LID_OPEN}, SLIDE_MS, LID_MS, 0);
    for (int talisman = 0; talisman < TALISMAN_COUNT; talisman++) {
        mover_put(&showcase->charms[talisman], in_nest(fortune, (talisman_t)talisman));
    }
    closeup_go_to(fortune->closeup, "close", CAMERA_MS);
    showcase_hold(fortune, showcase->worn == TALISMAN_NONE ? TALISMAN_PYATAK : showcase->worn);
}

static void put_back(fortune_t *fortune, int duration_ms)
{
    showcase_t *showcase = &fortune->showcase;
    if (showcase->held != TALISMAN_NONE) {
        mover_send(&showcase->charms[showcase->held], in_nest(fortune, showcase->held), 0,
                   duration_ms, 0);
    }
    showcase->held = TALISMAN_NONE;
}

void showcase_shut(fortune_t *fortune)
{
    showcase_t *showcase = &fortune->showcase;
    put_back(fortune, LID_MS / 2);
    mover_send(&showcase->lid, (attitude_t){.lean = 0}, 0, LID_MS, 0);
    mover_send(&showcase->tray, tray_at(fortune, "case_shut"), LID_MS, SLIDE_MS, MILLIMETRES(12));
}

void showcase_hold(fortune_t *fortune, talisman_t talisman)
{
    showcase_t *showcase = &fortune->showcase;
    if (talisman == showcase->held) {
        return;
    }
    put_back(fortune, LIFT_MS);
    showcase->held = talisman;
    attitude_t held = {closeup_spot(fortune->closeup, "held")->centre, 0, HELD_LEAN, HELD_YAW,
                       HELD_SIZE};
    int lid_wait_ms = max_int(SLIDE_MS + LID_MS - fortune->step_ms, 0);
    mover_send(&showcase->charms[talisman], held, lid_wait_ms, LIFT_MS, MILLIMETRES(40));
    mixer_play(fortune->stage->mixer, "fortune_charm");
    teller_line_t line = {.gesture = "offer"};
    snprintf(line.key, sizeof line.key, "fortune.pitch.%s", talisman_designs[talisman].id);
    teller_say(fortune, line);
}

// There and back, so that the way home is never more than half a turn.
void showcase_turn(fortune_t *fortune)
{
    mover_t *charm = &fortune->showcase.charms[fortune->showcase.held];
    attitude_t turned = charm->to;
    turned.spin = ANGLE_HALF - turned.spin;
    mover_send(charm, turned, max_int(-charm->ms, 0), TURN_MS, 0);
    mixer_play(fortune->stage->mixer, "fortune_charm");
}

refusal_t showcase_take(fortune_t *fortune)
{
    showcase_t *showcase = &fortune->showcase;
    stage_t *stage = fortune->stage;
    talisman_t held = showcase->held;
    if (talisman_is_owned(stage->profile, held)) {
        bool is_worn = talisman_worn(stage->profile) == held;
        talisman_wear(stage->profile, is_worn ? TALISMAN_NONE : held);
        mixer_play(stage->mixer, "fortune_charm");
        teller_remark(fortune, is_worn ? TOPIC_BARE : TOPIC_WEAR, 0);
    } else if (talisman_buy(stage->profile, held)) {
        talisman_wear(stage->profile, held);
        journal_count(stage, "fortune.talisman");
        showcase->unsaved = held;
    } else {
        teller_remark(fortune, TOPIC_SHORT, talisman_designs[held].price - stage->ledger->bank);
        return "fortune.refusal.chips";
    }
    return NULL;
}

static void show_sale(fortune_t *fortune)
{
    showcase_t *showcase = &fortune->showcase;
    showcase->sold = showcase->unsaved;
    showcase->unsaved = TALISMAN_NONE;
    showcase->sale_left_ms = SALE_MS;
    mixer_play(fortune->stage->mixer, "chips_gather");
    mixer_play(fortune->stage->mixer, "fortune_omen");
    teller_remark(fortune, TOPIC_SALE, 0);
}

void showcase_tick(fortune_t *fortune)
{
    showcase_t *showcase = &fortune->showcase;
    bool was_shut = mover_attitude(&showcase->lid).lean == 0;
    mover_tick(&showcase->tray);
    mover_tick(&showcase->lid);
    if (was_shut != (mover_attitude(&showcase->lid).lean == 0)) {
        mixer_play(fortune->stage->mixer, "fortune_case");
    }
    for (int talisman = 0; talisman < TALISMAN_COUNT; talisman++) {
        mover_tick(&showcase->charms[talisman]);
    }
    showcase->sale_left_ms = max_int(showcase->sale_left_ms - TICK_MS, 0);
    if (stage_is_saved(fortune->stage)) {
        take_stock(fortune);
        if (showcase->unsaved != TALISMAN_NONE) {
            show_sale(fortune);
        }
    }
}
