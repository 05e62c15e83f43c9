// Sic bo on the table kit: the course of a round.
#include "scenes/sicbo/sicbo_scene.h"

#include <stdio.h>
#include <string.h>

#include "scenes/journal/events.h"
#include "scenes/sicbo/shaker.h"

enum { CALL_MS = 900, LEAN_MS = 620, READ_MS = 1000, LIGHT_MS = 680 };
enum { LONGEST_LIT_MS = 60000 };

static void describe_spot(const void *state, int index, table_spot_t *spot)
{
    (void)state;
    sicbo_bet_t bet = sicbo_bet_at(index);
    // With a precision of 0, the number 0 prints as nothing.
    snprintf(spot->name, sizeof spot->name, "%s%.0d%.0d", sicbo_kind_name(bet.kind), bet.number,
             bet.other);
}

static void load(void *state, stage_t *stage, closeup_t *closeup)
{
    shaker_t *shaker = state;
    dice_show_load(&shaker->show, &shaker->table, SICBO_DICE, "dice_glass");
    shaker->show.tray.has_lid = true;
    shaker->table.chips.scale = FIXED_FROM_THOUSANDTHS(1150);
    shaker->dome = closeup_model(closeup, "dome");
    shaker->display = closeup_material(closeup, "sic_bo_display");
    shaker->board = asset_animation_for_visit(stage->assets, "sicbo/board.anm");
    for (int index = 0; index < SICBO_SPOTS; index++) {
        table_spot_t spot;
        describe_spot(state, index, &spot);
        shaker->panes[index] = closeup_model(closeup, spot.name);
        shaker->cells[index] = closeup_spot(closeup, spot.name);
    }
    for (int ring = 0; ring < SHAKER_GLASS_RINGS; ring++) {
        char name[TABLE_NAME_CAPACITY];
        snprintf(name, sizeof name, "glass%d", ring);
        shaker->glass_rings[ring] = closeup_spot(closeup, name);
    }
    mixer_load(stage->mixer, "sicbo_gong");
}

static void enter(void *state, stage_t *stage)
{
    (void)stage;
    // Millimetres from the plate's middle, and degrees, as the hall's own table has them.
    static const int places[SICBO_DICE][3] = {{-55, 0, 10}, {25, -45, 50}, {35, 45, 75}};
    shaker_t *shaker = state;
    for (int die = 0; die < SICBO_DICE; die++) {
        int face = shaker->history_count > 0 ? shaker->history[0].faces[die] : 2 + die;
        shaker->show.poses[die] =
            die_lying(&shaker->show.tray, MILLIMETRES(places[die][0]), MILLIMETRES(places[die][1]),
                      face, ANGLE_FROM_DEGREES(places[die][2]));
    }
    shaker->lit_ms = 0;
    table_say(&shaker->table, table_text(&shaker->table, "says.welcome"));
}

static int64_t payout_of(const shaker_t *shaker, int spot)
{
    return sicbo_payout(sicbo_bet_at(spot), table_bet(&shaker->table, spot), shaker->faces);
}

static int64_t begin(void *state, stage_t *stage)
{
    shaker_t *shaker = state;
    dice_draw(stage->outcomes, shaker->faces, SICBO_DICE);
    shaker->lit_ms = 0;
    table_say(&shaker->table, table_text(&shaker->table, "says.closed"));
    table_dealer_does(&shaker->table, "call");
    if (sicbo_is_triple(shaker->faces)) {
        journal_foresee(stage, "sicbo.triple");
    }
    int64_t pays = 0;
    for (int spot = 0; spot < SICBO_SPOTS; spot++) {
        pays += payout_of(shaker, spot);
    }
    return pays;
}

static void start_shaking(shaker_t *shaker, stage_t *stage)
{
    dice_show_t *show = &shaker->show;
    dice_film_shake(&show->film, &show->tray, show->poses, shaker->faces, stage->cosmetics);
    show->next_knock = 0;
    table_dealer_does(&shaker->table, "shake");
    table_go(&shaker->table, STEP_SHAKE);
}

static void call_the_dice(shaker_t *shaker)
{
    const int *faces = shaker->faces;
    int lowest = min_int(faces[0], min_int(faces[1], faces[2]));
    int highest = max_int(faces[0], max_int(faces[1], faces[2]));
    memmove(shaker->history + 1, shaker->history, sizeof shaker->history - sizeof(shake_t));
    shaker->history[0] = (shake_t){{lowest, sicbo_total(faces) - lowest - highest, highest}};
    shaker->history_count = min_int(shaker->history_count + 1, SHAKER_HISTORY);
    table_say(&shaker->table, shaker_announce(shaker, "says").text);
    table_dealer_does(&shaker->table, "talk");
    table_go(&shaker->table, STEP_READ);
}

static void settle(shaker_t *shaker, stage_t *stage)
{
    shaker->lit_ms = TICK_MS;
    mixer_play(stage->mixer, "sicbo_gong");
    for (int spot = 0; spot < SICBO_SPOTS; spot++) {
        table_settle_bet(&shaker->table, spot, payout_of(shaker, spot));
    }
    table_finish(&shaker->table, shaker_announce(shaker, "result").text);
}

static void play(void *state, stage_t *stage)
{
    shaker_t *shaker = state;
    table_t *table = &shaker->table;
    int ms = table->step_ms;
    if (table->step == STEP_CALL) {
        table_look(table, "dealer", LIGHT_MS);
        if (ms >= CALL_MS) {
            start_shaking(shaker, stage);
        }
    } else if (table->step == STEP_SHAKE) {
        // The dealer is watched while he shakes, and the dice as they come to rest.
        if (ms >= shaker->show.film.frame_count * TICK_MS - LEAN_MS) {
            table_look(table, "read", LEAN_MS);
        }
        if (!dice_show_play(&shaker->show, table, ms)) {
            call_the_dice(shaker);
        }
    } else if (table->step == STEP_READ) {
        if (ms >= READ_MS) {
            table_look(table, "layout", LIGHT_MS);
            table_go(table, STEP_LIGHT);
        }
    } else if (ms >= LIGHT_MS) {
        settle(shaker, stage);
    }
}

static void tick(void *state, stage_t *stage)
{
    (void)stage;
    shaker_t *shaker = state;
    if (table_is_past_greeting(&shaker->table)) {
        table_look(&shaker->table, "layout", LIGHT_MS);
    }
    if (shaker->table.phase == TABLE_BETTING && table_total_bet(&shaker->table) > 0) {
        shaker->lit_ms = 0; // Old winners would be mistaken for the pane under the pointer.
    } else if (shaker->lit_ms > 0 && shaker->lit_ms < LONGEST_LIT_MS) {
        shaker->lit_ms += TICK_MS;
    }
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const shaker_t *shaker = state;
    inspect_number(inspector, "sicbo.dice", dice_digits(shaker->faces, SICBO_DICE));
    inspect_number(inspector, "sicbo.history", shaker->history_count);
    dice_show_inspect(&shaker->show, inspector, "sicbo.shown");
    inspect_state(inspector, "dice", dice_digits(shaker->faces, SICBO_DICE));
}

static const char *const STEP_NAMES[STEP_COUNT] = {"call", "shake", "read", "light"};

// The kit's own advice, the lowest stake on the first spot, is right: no bet is cheaper than small.
static double true_return(const void *state, int spot)
{
    (void)state;
    return 1 - (double)sicbo_edge(sicbo_bet_at(spot)) / DICE_EDGE_UNIT;
}

static const table_game_t SICBO = {
    .id = "sicbo",
    .dealer = "sicbo",
    .has_high_stakes = true,
    .spot_count = SICBO_SPOTS,
    .step_names = STEP_NAMES,
    .load = load,
    .enter = enter,
    .describe_spot = describe_spot,
    .name_spot = shaker_name_spot,
    .begin = begin,
    .play = play,
    .tick = tick,
    .dress = shaker_dress,
    .glaze = shaker_draw_glass,
    .true_return = true_return,
    .help = shaker_help,
    .inspect = inspect,
};

const scene_t sicbo_scene =
    TABLE_SCENE_WITH(shaker_t, &SICBO, .notice_lane = TABLE_NOTICE_LANE, .is_crowded = true);
