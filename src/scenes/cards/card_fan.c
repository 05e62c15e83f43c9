// Lays out a hand of cards before the eyes.
#include "scenes/cards/card_fan.h"

#include "scenes/cards/card_pose.h"
#include "ui/pad_hints.h"

// Held cards are small and near, so that they never reach into the table.
enum { HELD_SIZE_PERCENT = 40, HELD_WIDTH = MILLIMETRES(CARD_WIDTH_MM * HELD_SIZE_PERCENT / 100) };
enum { HELD_LAYER = CARD_LAYER / 2 };
enum { WIDEST_STEP_PERCENT = 56 }; // Of a card's width.
enum { PIVOT_PIXELS = 900 };       // How far below the cards their fan would close.
enum { TURN_RADIANS_PERCENT = 628 };

static int step_of(card_fan_t fan)
{
    int widest = fan.card_width * WIDEST_STEP_PERCENT / 100;
    return clamp_int((fan.most_width - fan.card_width) / max_int(fan.count - 1, 1), 1, widest);
}

static int offset_of(card_fan_t fan, int index)
{
    return (2 * index - (fan.count - 1)) * step_of(fan) / 2;
}

static int droop_at(int offset)
{
    return offset * offset / (2 * PIVOT_PIXELS);
}

card_place_t card_fan_place(const card_kit_t *kit, card_fan_t fan, int index, int raised_pixels)
{
    set_shot_t camera = closeup_camera(kit->closeup);
    int offset = offset_of(fan, index);
    int right = fan.x + offset - SCREEN_WIDTH / 2;
    int up = camera.horizon - fan.y - droop_at(offset) + raised_pixels;
    fixed_t depth = HELD_WIDTH * camera.focal_length / fan.card_width - index * HELD_LAYER;
    return (card_place_t){
        .position = {right * depth / camera.focal_length, up * depth / camera.focal_length, depth},
        .spin = (angle_t)(offset * (ANGLE_TURN * 100 / TURN_RADIANS_PERCENT) / PIVOT_PIXELS),
        .tilt = ANGLE_QUARTER,
        .size_percent = HELD_SIZE_PERCENT,
        .is_face_up = true,
        .is_held = true,
    };
}

// The left edge of a card, at the height of its index.
static int left_of(card_fan_t fan, int index)
{
    int offset = offset_of(fan, index);
    return fan.x + offset + offset * fan.card_width / (3 * PIVOT_PIXELS) - fan.card_width / 2;
}

rect_t card_fan_rect(card_fan_t fan, int index)
{
    int height = fan.card_width * CARD_HEIGHT_MM / CARD_WIDTH_MM;
    int left = left_of(fan, index);
    int width = index == fan.count - 1 ? fan.card_width : left_of(fan, index + 1) - left;
    int top = fan.y + droop_at(offset_of(fan, index)) - height / 2 - FAN_HOVER_PIXELS;
    return (rect_t){left, top, width, min_int(height + FAN_HOVER_PIXELS, SCREEN_HEIGHT - top)};
}

void card_fan_draw_key(const ui_t *ui, canvas_t *canvas, card_fan_t fan, int index, int row)
{
    scan_code_t key = (scan_code_t)(KEY_1 + index);
    if (!ui_shows_pad(ui)) {
        ui_keycap(ui, canvas, left_of(fan, index) + (step_of(fan) - ui_keycap_width(ui, key)) / 2,
                  row, key);
    }
}
