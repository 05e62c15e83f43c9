// The sic bo table's moving and shining parts: the dome, the winning panes and the results board.
#include "scenes/sicbo/shaker.h"

enum { WARM_UP_MS = 160, BLINK_MS = 300, BLINKING_MS = 6 * BLINK_MS, SPILL = 0x140c00 };
enum { JOLT_FRAMES = 20, JOLT = MILLIMETRES(3) };
enum { NEWEST_INK = 0xffc860, NEWEST_OPACITY = 44 };
enum { SMALL_INK = 0x68b8ff, BIG_INK = 0xff6848, TRIPLE_INK = 0x78f078 };
enum { MINI_DIE = 17, MINI_PIP = 3, MINI_GAP = 2, TOTAL_ROW = 13, CLASS_ROW = 34, DICE_ROW = 50 };

static void paint_die(canvas_t *canvas, int left, int top, int face)
{
    // A bit for each of nine places, in reading order.
    static const int pips[DIE_FACES] = {0x010, 0x044, 0x054, 0x145, 0x155, 0x16d};
    canvas_fill(canvas, (rect_t){left, top, MINI_DIE, MINI_DIE}, 0xb0a080, OPAQUE_ALPHA);
    for (int place = 0; place < 3 * 3; place++) {
        rect_t pip = {left + MINI_GAP + place % 3 * (MINI_PIP + MINI_GAP),
                      top + MINI_GAP + place / 3 * (MINI_PIP + MINI_GAP), MINI_PIP, MINI_PIP};
        if (pips[face - 1] >> place & 1) {
            canvas_fill(canvas, pip, face == 1 || face == 4 ? 0xb00008 : 0x080818, OPAQUE_ALPHA);
        }
    }
}

static void paint_shake(const shaker_t *shaker, canvas_t *canvas, int middle, const int *faces)
{
    const stage_t *stage = shaker->table.stage;
    int total = sicbo_total(faces);
    uint32_t ink = total > SICBO_HIGHEST_SMALL ? BIG_INK : SMALL_INK;
    ink = sicbo_is_triple(faces) ? TRIPLE_INK : ink;
    ui_text(stage->ui, canvas, middle, TOTAL_ROW, STYLE(FONT_HEADING, ink, ALIGN_CENTRE),
            strings_number(stage->strings, total).text);
    ui_text(stage->ui, canvas, middle, CLASS_ROW, STYLE(FONT_BODY, ink, ALIGN_CENTRE),
            shaker_text(shaker, "letter", shaker_class_of(faces)));
    for (int die = 0; die < SICBO_DICE; die++) {
        paint_die(canvas, middle - MINI_DIE / 2, DICE_ROW + die * (MINI_DIE + MINI_GAP),
                  faces[die]);
    }
}

// Each result covers one column of the painted glass.
static void paint_board(const shaker_t *shaker)
{
    canvas_t canvas = closeup_screen(shaker->table.closeup, shaker->display);
    int width = canvas.width / SHAKER_HISTORY;
    image_t lit_column = animation_frame(shaker->board, 1);
    canvas_blit(&canvas, animation_frame(shaker->board, 0), 0, 0);
    if (shaker->history_count == 0) {
        rect_t sky = {0, 0, canvas.width * 3 / 4, canvas.height};
        ui_text_in(shaker->table.stage->ui, &canvas, sky,
                   STYLE(FONT_BANNER, INK_GOLD, ALIGN_CENTRE), table_text(&shaker->table, "board"));
    }
    for (int age = 0; age < shaker->history_count; age++) {
        rect_t column = {age * width, 0, width, canvas.height};
        canvas_blit_part(&canvas, lit_column, column, column.x, 0, OPAQUE_ALPHA);
        canvas_fill(&canvas, column, NEWEST_INK, age == 0 ? NEWEST_OPACITY : 0);
        paint_shake(shaker, &canvas, column.x + width / 2, shaker->history[age].faces);
    }
}

// Every winning pane lights, backed or not. Those that the player backed blink at first.
static void light_panes(const shaker_t *shaker, prop_list_t *props)
{
    float warmth = fixed_to_float(fixed_smoothstep(shaker->lit_ms, WARM_UP_MS));
    bool is_dipped = shaker->lit_ms < BLINKING_MS &&
                     !stage_blinks(shaker->table.stage, shaker->lit_ms, BLINK_MS);
    for (int spot = 0; spot < SICBO_SPOTS; spot++) {
        if (sicbo_payout(sicbo_bet_at(spot), 1, shaker->faces) > 0) {
            bool is_backed = shaker->table.layout.bets[spot].pile.amount > 0;
            prop_t *pane = props_add(props, shaker->panes[spot], shaker->cells[spot]->centre);
            pane->glow = warmth * (is_backed && is_dipped ? 0.6F : 1.5F);
            props_add_glow(props, shaker->cells[spot], SPILL);
        }
    }
}

// The dome jumps on its springs at each kick, and rings down.
static vector_t jolt(const shaker_t *shaker)
{
    const dice_show_t *show = &shaker->show;
    const table_t *table = &shaker->table;
    bool is_shaking = table->phase == TABLE_PLAYING && table->step == STEP_SHAKE;
    for (int index = show->next_knock - 1; is_shaking && index >= 0; index--) {
        int age = table->step_ms / TICK_MS - show->film.knocks[index].frame;
        if (show->film.knocks[index].kind == KNOCK_KICK && age < JOLT_FRAMES) {
            fixed_t size = JOLT * (JOLT_FRAMES - age) / JOLT_FRAMES;
            fixed_t swing = fixed_mul(fixed_sin((angle_t)(age * ANGLE_TURN / JOLT_FRAMES)), size);
            return (vector_t){index % 2 ? swing : -swing, swing > 0 ? swing : 0, 0};
        }
    }
    return (vector_t){0};
}

void shaker_dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    (void)stage;
    const shaker_t *shaker = state;
    paint_board(shaker);
    if (shaker->lit_ms > 0) {
        light_panes(shaker, props);
    }
    props_add(props, shaker->dome, vector_add(shaker->show.tray.centre, jolt(shaker)));
    dice_show_dress(&shaker->show, props);
}
