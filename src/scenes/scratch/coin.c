// The coin: turns pointer events, or a key's errand, into strokes on the foil.
#include "scenes/scratch/counter.h"

#include <stdlib.h>

// The rim on the screen. It prints every 4.5 pixels along a stroke.
enum { RIM_HALF_WIDTH = 15 * FOIL_UNIT, RIM_HALF_HEIGHT = 8 * FOIL_UNIT };
enum { RIM_STEP = 9 * FOIL_UNIT / 2 };

enum {
    SCRAPE_EVERY_MS = 150,
    FLAKES_EVERY_MS = 24, // A fast mouse would otherwise recycle flakes before they land.
    CLICK_SLACK = 4,      // Pixels that a pointer may slip during a click.
    POINTER_REACH = 2 * SCREEN_WIDTH, // A captured pointer can report any position at all.
    LEAN_PER_PIXEL = 4,
    LEAN_TO_TILT = 8,
    MOST_LEAN = 40,
    STROLL_SPEED = 2, // Pixels a millisecond, when scratching one field by key.
    HURRY_SPEED = 6,
    MAT_BOTTOM = 508,
};

static foil_rim_t rim_in(ticket_view_t view)
{
    int source = view.source_width;
    int shown = view.area.width;
    return (foil_rim_t){RIM_HALF_WIDTH * source / shown, RIM_HALF_HEIGHT * source / shown,
                        RIM_STEP * source / shown};
}

static void lean(coin_t *coin, int pixels)
{
    coin->lean = clamp_int(coin->lean + pixels * LEAN_PER_PIXEL, -MOST_LEAN, MOST_LEAN);
}

// Only coating that actually comes off makes a sound or a flake.
static void scrape(counter_t *counter, stage_t *stage, foil_rim_t rim, foil_point_t from,
                   foil_point_t to)
{
    coin_t *coin = &counter->coin;
    if (foil_stroke(&counter->foil, rim, from, to) == 0) {
        return;
    }
    pixel_t spot = view_to_screen(counter_view(counter), to);
    if (coin->flake_wait_ms <= 0) {
        coin->flake_wait_ms = FLAKES_EVERY_MS;
        debris_emit(&counter->debris, spot.x, spot.y, (to.x - from.x) / FOIL_UNIT,
                    (to.y - from.y) / FOIL_UNIT);
    }
    if (coin->scrape_wait_ms <= 0) {
        coin->scrape_wait_ms = SCRAPE_EVERY_MS;
        int pan = clamp_int((spot.x - SCREEN_WIDTH / 2) / 8, -50, 50);
        mixer_play_as(stage->mixer, SOUND_SCRAPE, (playback_t){.pan_percent = pan});
    }
    counter_settle_if_bare(counter, stage);
}

// ---- By the pointer

static void move_to(counter_t *counter, stage_t *stage, int x, int y)
{
    coin_t *coin = &counter->coin;
    if (coin->grip != GRIP_LIFTED && counter->phase == PHASE_SCRATCHING && !coin->errand) {
        ticket_view_t view = counter_view(counter);
        lean(coin, x - coin->x);
        scrape(counter, stage, rim_in(view), view_to_ticket(view, coin->x, coin->y),
               view_to_ticket(view, x, y));
    }
    coin->has_travelled |= abs(x - coin->press_x) + abs(y - coin->press_y) > CLICK_SLACK;
    coin->x = x;
    coin->y = y;
}

static bool is_on_paper(const counter_t *counter, int x, int y)
{
    const ticket_layout_t *layout = counter_art_of(counter, &counter->sheet)->layout;
    return layout && rect_contains(view_box(counter_view(counter), layout->paper), x, y);
}

static void press(counter_t *counter, stage_t *stage, int x, int y)
{
    coin_t *coin = &counter->coin;
    bool was_latched = coin->grip == GRIP_LATCHED;
    if (was_latched) {
        move_to(counter, stage, x, y);
    }
    if (counter->sheet.is_specimen && is_on_paper(counter, x, y)) {
        stage_refuse(stage, "scratch.refusal.specimen");
    }
    coin->grip = GRIP_HELD;
    coin->x = coin->press_x = x;
    coin->y = coin->press_y = y;
    coin->has_travelled = was_latched; // This click lifts the coin, so it must not latch again.
    move_to(counter, stage, x, y);
}

static void release(counter_t *counter, stage_t *stage, int x, int y)
{
    coin_t *coin = &counter->coin;
    move_to(counter, stage, x, y);
    if (coin->grip == GRIP_HELD) {
        bool latches = !coin->has_travelled && counter->phase == PHASE_SCRATCHING &&
                       is_on_paper(counter, x, y);
        coin->grip = latches ? GRIP_LATCHED : GRIP_LIFTED;
    }
}

void counter_point(counter_t *counter, stage_t *stage, const input_event_t *event)
{
    int x = clamp_int(event->x, -POINTER_REACH, POINTER_REACH);
    int y = clamp_int(event->y, -POINTER_REACH, POINTER_REACH);
    if (event->kind == INPUT_POINTER_DOWN) {
        press(counter, stage, x, y);
    } else if (event->kind == INPUT_POINTER_UP) {
        release(counter, stage, x, y);
    } else {
        move_to(counter, stage, x, y);
    }
}

// ---- By key

static foil_point_t zigzag_point(rect_t box, foil_rim_t rim, int progress)
{
    foil_point_t from = foil_zigzag_corner(box, rim, progress / FOIL_UNIT);
    foil_point_t to = foil_zigzag_corner(box, rim, progress / FOIL_UNIT + 1);
    int part = progress % FOIL_UNIT;
    return (foil_point_t){from.x + (to.x - from.x) * part / FOIL_UNIT,
                          from.y + (to.y - from.y) * part / FOIL_UNIT};
}

static void run_errand(counter_t *counter, stage_t *stage)
{
    const foil_rim_t rim = {RIM_HALF_WIDTH, RIM_HALF_HEIGHT, RIM_STEP};
    coin_t *coin = &counter->coin;
    int field = 0;
    while (!scratch_has(coin->errand, field)) {
        field++;
    }
    rect_t box = counter->foil.panels[field].box;
    int pixels = (coin->hurries ? HURRY_SPEED : STROLL_SPEED) * counter_step_ms(counter);
    int end = (foil_zigzag_corners(box, rim) - 1) * FOIL_UNIT;
    // A step stops at a corner rather than cut it.
    int corner = (coin->progress / FOIL_UNIT + 1) * FOIL_UNIT;
    foil_point_t from = zigzag_point(box, rim, coin->progress);
    coin->progress = min_int(coin->progress + max_int(pixels * FOIL_UNIT / box.height, 1), corner);
    coin->place = zigzag_point(box, rim, coin->progress);
    coin->lean = corner / FOIL_UNIT % 4 < 2 ? MOST_LEAN : -MOST_LEAN;
    scrape(counter, stage, rim, from, coin->place);

    scratch_fields_t clean = foil_clean_panels(&counter->foil);
    if (scratch_has(clean, field) || coin->progress >= end) {
        coin->progress = 0;
    }
    coin->errand &= ~clean;
}

bool counter_coin_is_busy(const counter_t *counter)
{
    return counter->phase == PHASE_SCRATCHING && counter->coin.errand != 0;
}

void counter_tick_coin(counter_t *counter, stage_t *stage)
{
    coin_t *coin = &counter->coin;
    coin->scrape_wait_ms = max_int(coin->scrape_wait_ms - TICK_MS, 0);
    coin->flake_wait_ms = max_int(coin->flake_wait_ms - TICK_MS, 0);
    coin->lean -= clamp_int(coin->lean, -1, 1);
    if (counter_coin_is_busy(counter)) {
        run_errand(counter, stage);
    }
}

// ---- How it looks

coin_pose_t counter_coin_pose(const counter_t *counter)
{
    const coin_t *coin = &counter->coin;
    if (coin->grip == GRIP_LIFTED && !counter_coin_is_busy(counter)) {
        return POSE_HOVER;
    }
    if (abs(coin->lean) < LEAN_TO_TILT) {
        return POSE_PRESSED;
    }
    return coin->lean < 0 ? POSE_LEFT : POSE_RIGHT;
}

static bool points_at_mat(const counter_t *counter, const stage_t *stage)
{
    const control_tracker_t *tracker = stage->tracker;
    rect_t mat = {0, 0, PANEL_X, MAT_BOTTOM};
    return stage->overlay == OVERLAY_NONE && tracker->is_pointing && !counter->is_catalogue_open &&
           !counter_coin_is_busy(counter) &&
           rect_contains(mat, tracker->pointer_x, tracker->pointer_y);
}

bool counter_coin_is_pointer(const counter_t *counter, const stage_t *stage)
{
    // With nothing left to scratch, the coin would only hide the result.
    bool has_coating = counter->sheet.is_specimen || counter_holds_ticket(counter);
    return has_coating && points_at_mat(counter, stage);
}

int counter_hovered_field(const counter_t *counter, const stage_t *stage)
{
    const scratch_design_t *design = scratch_design(counter->sheet.ticket.kind);
    if (design->play != SCRATCH_PLAY_NUMBERS || counter->coin.grip != GRIP_LIFTED ||
        !points_at_mat(counter, stage)) {
        return -1;
    }
    foil_point_t point =
        view_to_ticket(counter_view(counter), stage->tracker->pointer_x, stage->tracker->pointer_y);
    int field = foil_panel_at(&counter->foil, point);
    bool is_readable =
        field >= design->winning_count && scratch_has(foil_clean_panels(&counter->foil), field);
    return is_readable ? field : -1;
}
