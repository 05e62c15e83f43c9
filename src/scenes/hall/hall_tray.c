// The tray is held at the bottom right, and sways and rattles in step with the feet.
#include "scenes/hall/hall_tray.h"

#include "render/canvas_posed.h"
#include "ui/ui.h"

#define SEEN_WITHIN (16 * FIXED_ONE)
#define GLINT_HEIGHT 0.15F

enum {
    RAISING_MS = 260,
    FLIGHT_MS = 320,
    GLINT_PERIOD_MS = 1700,
    GLINT_MS = 700,
    GLINT_STAGGER_MS = 530
};
enum { TRAY_X = 778, TRAY_Y = 484, LOWERED_BY = 210, GLASS_RISE = 46, SWAY_PIXELS = 5 };

// Where each glass stands on the tray. They are filled, and drawn, from the far side.
static const struct {
    int x, y;
} SLOTS[TRAY_CAPACITY] = {{-38, -22}, {44, -20}, {-92, 4}, {98, 8}, {2, 22}};

void hall_tray_load(hall_tray_t *tray, stage_t *stage)
{
    tray->tray = asset_animation(stage->assets, "glasses/tray.anm");
    tray->glasses = asset_animation(stage->assets, "glasses/clear.anm");
}

void hall_tray_take(hall_tray_t *tray, stage_t *stage, int mark)
{
    if (!glasses_take(stage, mark)) {
        stage_refuse(stage, "hall.glasses.full");
        return;
    }
    tray->shown = glasses_tray(stage);
    tray->flight_ms = FLIGHT_MS;
    mixer_play(stage->mixer, "glass_lift");
    if (tray->shown.count == TRAY_CAPACITY) {
        stage->guided_to = "bar";
    }
}

const char *hall_tray_hand_in(stage_t *stage)
{
    bool is_full = glasses_tray(stage).count == TRAY_CAPACITY;
    glasses_hand_in(stage);
    mixer_play(stage->mixer, "glass_tray");
    mixer_play(stage->mixer, "chips_gather");
    if (!glasses_are_wanted(stage)) {
        return "hall.glasses.enough";
    }
    return is_full ? "hall.glasses.paid_full" : "hall.glasses.paid";
}

// A glint keeps its size on the screen, so that a glass is noticed from across a room.
static void show_glasses(const stage_t *stage, trinkets_t *trinkets)
{
    const plan_t *plan = world_obstacles(stage->world)->plan;
    point_t player = point_of(world_player(stage->world));
    uint64_t standing = glasses_standing(stage);
    for (int index = 0; standing >> index; index++) {
        const plan_mark_t *mark = &plan->marks[index];
        if (!(standing >> index & 1) ||
            !point_is_within(player, point_of(mark->pose), SEEN_WITHIN)) {
            continue;
        }
        int ms =
            (int)((stage->tick * TICK_MS + (int64_t)index * GLINT_STAGGER_MS) % GLINT_PERIOD_MS);
        float flare =
            fixed_to_float(fixed_sin((angle_t)(min_int(ms, GLINT_MS) * ANGLE_HALF / GLINT_MS)));
        float distance = fixed_to_float(point_distance(player, point_of(mark->pose)));
        float size = (0.03F + 0.045F * distance) *
                     (stage->settings->reduced_flashing ? 0.7F : 0.35F + 0.65F * flare);
        point_t rim = point_toward(point_of(mark->pose),
                                   (angle_t)(world_player(stage->world).heading - ANGLE_QUARTER),
                                   FIXED_ONE / 28);
        trinkets_add_glass(trinkets, mark, glasses_kind_at(index));
        trinkets_add_spark(trinkets, rim, fixed_to_float(mark->height) + GLINT_HEIGHT, size);
    }
}

void hall_tray_tick(hall_tray_t *tray, stage_t *stage, trinkets_t *trinkets)
{
    show_glasses(stage, trinkets);
    tray_t held = glasses_tray(stage);
    tray->shown = held.count > 0 ? held : tray->shown;
    tray->raised_ms =
        clamp_int(tray->raised_ms + (held.count > 0 ? TICK_MS : -TICK_MS), 0, RAISING_MS);
    if (tray->flight_ms == TICK_MS) {
        mixer_play(stage->mixer, "bar_glass");
    }
    tray->flight_ms = max_int(tray->flight_ms - TICK_MS, 0);
    const stance_t *stance = &world_walker(stage->world)->now;
    bool is_left_foot = stance->stride < ANGLE_HALF;
    if (is_left_foot != tray->is_left_foot && held.count > 1 && stance->sway > FIXED_ONE / 2) {
        mixer_play(stage->mixer, "glass_rattle");
    }
    tray->is_left_foot = is_left_foot;
}

void hall_tray_draw(const hall_tray_t *tray, const stage_t *stage, canvas_t *canvas)
{
    if (tray->raised_ms == 0) {
        return;
    }
    const stance_t *stance = &world_walker(stage->world)->now;
    fixed_t swing =
        stage->settings->reduced_motion ? 0 : fixed_mul(fixed_sin(stance->stride), stance->sway);
    int x = TRAY_X + fixed_mul(swing, SWAY_PIXELS);
    int y = TRAY_Y + fixed_mul(fixed_mul(swing, swing), SWAY_PIXELS) +
            fixed_mul(FIXED_ONE - fixed_smoothstep(tray->raised_ms, RAISING_MS), LOWERED_BY);
    canvas_blit_posed(canvas, animation_frame(tray->tray, 0), placing_at(x, y));
    for (int slot = 0; slot < tray->shown.count; slot++) {
        placing_t glass = placing_at(x + SLOTS[slot].x, y + SLOTS[slot].y - GLASS_RISE);
        if (slot == tray->shown.count - 1) { // It comes from the middle of the screen, in an arc.
            fixed_t left = fixed_smoothstep(tray->flight_ms, FLIGHT_MS);
            glass.x += fixed_mul(SCREEN_WIDTH / 2 * FIXED_ONE - glass.x, left);
            glass.y += fixed_mul((SCREEN_HEIGHT * 3 / 4) * FIXED_ONE - glass.y, left) -
                       fixed_hump(left) * GLASS_RISE;
        }
        canvas_blit_posed(canvas, animation_frame(tray->glasses, tray->shown.kinds[slot]), glass);
    }
}

void hall_tray_draw_plate(const stage_t *stage, canvas_t *canvas, rect_t bank)
{
    enum { PADDING = 12, GAP = 6, TITLE_HEIGHT = 22 };
    if (stage->ledger->bank >= BROKE_BELOW) {
        return;
    }
    int count = glasses_tray(stage).count;
    const char *key = count == TRAY_CAPACITY ? "hall.glasses.deliver" : "hall.glasses.offer";
    phrase_t text =
        STRINGS_FORMAT(stage->strings, glasses_are_wanted(stage) ? key : "hall.glasses.finish",
                       NUMBER_ARGUMENT("chips", GLASS_WAGE));
    phrase_t title =
        STRINGS_FORMAT(stage->strings, count ? "hall.glasses.count" : "hall.glasses.title",
                       NUMBER_ARGUMENT("count", count), NUMBER_ARGUMENT("most", TRAY_CAPACITY));
    rect_t box = {bank.x + PADDING, 0, bank.width - 2 * PADDING, 0};
    box.height = ui_paragraph_height(stage->ui, FONT_SMALL, box.width, text.text);
    box.y = bank.y - GAP - PADDING - box.height;
    int top = box.y - TITLE_HEIGHT - PADDING;
    ui_panel(stage->ui, canvas, (rect_t){bank.x, top, bank.width, bank.y - GAP - top});
    ui_text_in(stage->ui, canvas, (rect_t){box.x, top + PADDING, box.width, TITLE_HEIGHT - 4},
               STYLE(FONT_NAME, INK_GOLD, ALIGN_LEFT), title.text);
    ui_paragraph(stage->ui, canvas, box, STYLE(FONT_SMALL, INK_TEXT, ALIGN_LEFT), text.text);
}
