// The cup on the table: on show before a tournament, and handed to the winner after it.
#include "scenes/tournament/contest.h"

#include <stdio.h>

#include "render/canvas_posed.h"
#include "scenes/journal/events.h"

enum { SLIDE_MS = 800, LIFT_MS = 900, TAKE_AWAY_MS = 600, WORDS_MS = 400 };
enum { HELD_X = SCREEN_WIDTH / 2, HELD_Y = 424, HELD_DEPTH = MILLIMETRES(760) };
enum { SWAY = ANGLE_TURN / 14, SWAY_PER_MS = 11 };
enum { SPARK_COUNT = 22, SPARK_MS = 1100, SPARK_SPREAD_X = 420, SPARK_SPREAD_Y = 330 };
enum { WORDS_WIDTH = 460, WORDS_TOP = 444, WORDS_HEIGHT = 86 };
#define CUP_METRES 0.36F
#define HELD_GLOW 0.06F

void trophy_load(closeup_t *closeup, const mesh_t *models[TOURNAMENT_KIND_COUNT])
{
    static const char *const names[TOURNAMENT_KIND_COUNT] = {"bronze_cup", "silver_cup", "gold_cup",
                                                             "crowned_cup"};
    for (int kind = 0; kind < TOURNAMENT_KIND_COUNT; kind++) {
        models[kind] = closeup_model(closeup, names[kind]);
    }
}

// `out` runs from the dealer's side of the table to its middle, and `lifted` from there to the
// eyes.
static void dress_cup(const contest_t *contest, prop_list_t *props, tournament_kind_t kind,
                      fixed_t out, fixed_t lifted)
{
    const closeup_t *closeup = contest->sitting.table.closeup;
    vector_t middle = closeup_spot(closeup, "cup")->centre;
    vector_t on_cloth = vector_between(closeup_spot(closeup, "dealer")->centre, middle, out);
    vector_t at =
        vector_between(on_cloth, closeup_point_at(closeup, HELD_X, HELD_Y, HELD_DEPTH), lifted);
    float size = CUP_METRES * fixed_to_float(min_int(3 * out, FIXED_ONE));
    if (size <= 0) {
        return;
    }
    props_add_shadow(props, on_cloth, size / 3, fixed_to_float(at.y - on_cloth.y));
    prop_t *cup = props_add(props, contest->cups[kind], at);
    prop_scale(cup, size, size, size);
    fixed_t sway = fixed_sin((angle_t)(contest->clock_ms * SWAY_PER_MS));
    prop_turn(cup, AXIS_Y, (angle_t)fixed_mul(lifted, ANGLE_TURN + fixed_mul(sway, SWAY)));
    prop_turn(cup, AXIS_X, (angle_t)fixed_mul(lifted, SWAY / 2));
    cup->glow = HELD_GLOW * fixed_to_float(lifted);
}

void trophy_dress(const contest_t *contest, prop_list_t *props)
{
    const table_t *table = &contest->sitting.table;
    int ms = table_paced(table, table->step_ms);
    tournament_kind_t kind = contest->field.standings.kind;
    if (!contest_is_on(contest)) {
        dress_cup(contest, props, rounds_chosen_kind(contest),
                  fixed_smoothstep(table->show.idle_ms, SLIDE_MS), 0);
    } else if (contest_is_in(contest, INTERLUDE_ARRIVAL) && contest->field.standings.hands == 0) {
        dress_cup(contest, props, kind,
                  FIXED_ONE - fixed_smoothstep(ms - 2 * SLIDE_MS, TAKE_AWAY_MS), 0);
    } else if (contest_is_in(contest, INTERLUDE_CUP)) {
        dress_cup(contest, props, kind, fixed_smoothstep(ms, SLIDE_MS),
                  fixed_smoothstep(ms - SLIDE_MS, LIFT_MS));
    }
}

static void draw_sparks(const table_t *table, canvas_t *canvas, int ms)
{
    for (int spark = 0; spark < SPARK_COUNT; spark++) {
        int own_ms = ms - spark * SPARK_MS / SPARK_COUNT;
        if (own_ms < 0) {
            continue;
        }
        random_t random = {(uint64_t)spark + (uint64_t)(own_ms / SPARK_MS) * SPARK_COUNT};
        int x = HELD_X - SPARK_SPREAD_X / 2 + random_below(&random, SPARK_SPREAD_X);
        placing_t placing = placing_at(x, HELD_Y - random_below(&random, SPARK_SPREAD_Y));
        placing.across = placing.down =
            fixed_sin((angle_t)(own_ms % SPARK_MS * ANGLE_HALF / SPARK_MS));
        placing.is_light = true;
        if (placing.across > 0) {
            canvas_blit_posed(
                canvas,
                animation_frame(table->show.sparks, spark % table->show.sparks->frame_count),
                placing);
        }
    }
}

void trophy_draw_presentation(const contest_t *contest, canvas_t *canvas)
{
    const table_t *table = &contest->sitting.table;
    const stage_t *stage = table->stage;
    int ms = table_paced(table, table->step_ms) - SLIDE_MS - LIFT_MS / 2;
    if (ms < 0) {
        return;
    }
    draw_sparks(table, canvas, ms);
    rect_t plate = {(SCREEN_WIDTH - WORDS_WIDTH) / 2, WORDS_TOP, WORDS_WIDTH, WORDS_HEIGHT};
    plate.y += fixed_mul(SCREEN_HEIGHT - WORDS_TOP, FIXED_ONE - fixed_smoothstep(ms, WORDS_MS));
    canvas_t sliding = canvas_window(canvas, canvas->clip);
    canvas = ms < WORDS_MS ? &sliding : canvas;
    ui_panel(stage->ui, canvas, plate);
    char name[POKER_KEY_CAPACITY];
    snprintf(name, sizeof name, "cup.%d", (int)contest->field.standings.kind + 1);
    rect_t row = {plate.x + UI_MARGIN, plate.y + 8, plate.width - 2 * UI_MARGIN, 42};
    ui_text_in(stage->ui, canvas, row, STYLE(FONT_BANNER, INK_GOLD, ALIGN_CENTRE),
               table_text(table, name));
    phrase_t words = STRINGS_FORMAT(
        stage->strings, contest_is_final(contest) ? "tournament.cup.rank" : "tournament.cup.prize",
        TEXT_ARGUMENT("name", stage->profile->name),
        TEXT_ARGUMENT("rank", journal_rank_name(stage, RANK_LAST)),
        NUMBER_ARGUMENT("chips", tournament_winnings(&contest->field.standings, PLAYER_CHAIR)));
    row.y += row.height;
    row.height = plate.y + plate.height - 10 - row.y;
    ui_text_in(stage->ui, canvas, row, STYLE(FONT_LARGE, INK_TEXT, ALIGN_CENTRE), words.text);
}
