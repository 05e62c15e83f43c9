// What is seen at the domino table: tiles, the player's hands, name plates and the reckoning.
#include "base/text_builder.h"

#include "scenes/dominoes/yard.h"
#include "ui/pad_hints.h"

enum { PLAYABLE_LIFT = MILLIMETRES(8), POINTED_LIFT = MILLIMETRES(20) };
enum { PICKED_LIFT = MILLIMETRES(36), END_GLOW = 0x705818, CHOICE_GLOW = 0xc09828 };
enum { REACH_MS = 110, WITHDRAW_MS = 200, LET_GO_MS = 90, WASH_TURN_MS = 620 };
enum { RECKONING_Y = TABLE_BAR_TOP + 24, KEYCAP_DROP = 12, END_KEYCAP_RISE = 25 };

static bool is_in_step(const yard_t *yard, yard_step_t step)
{
    return yard->table.phase == TABLE_PLAYING && yard->table.step == (int)step;
}

static bool is_playable(const yard_t *yard, int tile)
{
    return yard_fits(yard, tile, 0) || yard_fits(yard, tile, 1);
}

static void dress_choice(const yard_t *yard, const stage_t *stage, prop_list_t *props, int tile)
{
    if (!is_playable(yard, tile)) {
        tiles_dress(&yard->tiles, props, tile, 0, 0.42F);
        return;
    }
    const control_tracker_t *tracker = stage->tracker;
    bool is_pointed_at =
        rect_contains(yard_tile_rect(yard, tile), tracker->pointer_x, tracker->pointer_y);
    fixed_t lift = is_pointed_at ? POINTED_LIFT : PLAYABLE_LIFT;
    tiles_dress(&yard->tiles, props, tile, tile == yard->picked ? PICKED_LIFT : lift, 1);
}

void yard_dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    const yard_t *yard = state;
    bool is_choosing = yard_is_choosing(yard);
    slate_paint(yard, stage);
    for (int tile = 0; tile < DOMINO_TILES; tile++) {
        if (is_choosing && yard->match.hands[PLAYER_SEAT] & domino_only(tile)) {
            dress_choice(yard, stage, props, tile);
        } else {
            tiles_dress(&yard->tiles, props, tile, 0, 1);
        }
    }
    for (int end = 0; end < DOMINO_ENDS && is_choosing && yard->match.table.chain_length; end++) {
        set_spot_t open = {.centre = tiles_point(&yard->tiles, yard->tiles.chain.ends[end])};
        stain_t *glow =
            props_add_glow(props, &open, yard->picked == NO_TILE ? END_GLOW : CHOICE_GLOW);
        glow->radius = 0.036F;
        glow->softness = 0.03F;
    }
}

static void draw_hand(const yard_t *yard, canvas_t *canvas, const gesture_t *gesture, int frame,
                      vector_t at, int away_at_ms, bool is_left)
{
    const closeup_t *closeup = yard->table.closeup;
    screen_point_t grip = closeup_project(closeup, at);
    hand_t hand = hand_on_screen(gesture, frame, grip.x, grip.y);
    hand.is_left = is_left;
    int hold_ms = away_at_ms - REACH_MS - WITHDRAW_MS;
    hand_draw(hand_reaching(hand, hand_reach(yard->table.step_ms, REACH_MS, hold_ms, WITHDRAW_MS)),
              canvas);
}

static void draw_laying_hands(const yard_t *yard, canvas_t *canvas)
{
    const domino_table_t *table = &yard->match.table;
    int ms = yard->table.step_ms;
    const gesture_t *gesture = yard->is_slam ? yard->slam_hand : yard->lay_hand;
    int frame = yard->is_slam ? gesture_frame_at(gesture, ms, TILE_SLAM_MS * 3 / 2)
                              : gesture_frame_at(gesture, max_int(ms - TILE_LAY_MS, 0), LET_GO_MS);
    const chain_place_t *last = &yard->tiles.chain.places[table->chain_length - 1];
    for (int back = 0; back < yard->laid_count; back++) {
        vector_t at =
            tiles_pose(&yard->tiles, table->chain[table->chain_length - 1 - back].tile).at;
        bool is_left = yard->laid_count > 1 && (last[0].x < last[-1].x) == (back == 0);
        draw_hand(yard, canvas, gesture, frame, at, YARD_LAYING_MS, is_left);
    }
}

static void draw_hands(const yard_t *yard, canvas_t *canvas)
{
    int ms = yard->table.step_ms;
    fixed_t top = yard->tiles.top;
    if (is_in_step(yard, STEP_WASHING)) {
        angle_t round = (angle_t)(ms * ANGLE_TURN / WASH_TURN_MS);
        for (int side = -1; side <= 1; side += 2) {
            vector_t at = {side * (MILLIMETRES(150) + fixed_mul(MILLIMETRES(70), fixed_sin(round))),
                           top, side * fixed_mul(MILLIMETRES(90), fixed_cos(round))};
            draw_hand(yard, canvas, yard->slam_hand, yard->slam_hand->frame_count * 2 / 3, at,
                      YARD_WASH_MS, side < 0);
        }
    } else if (yard->mover == PLAYER_SEAT && is_in_step(yard, STEP_KNOCKING)) {
        draw_hand(yard, canvas, yard->knock_hand,
                  gesture_frame_at(yard->knock_hand, max_int(ms - REACH_MS, 0),
                                   YARD_KNOCK_MS - REACH_MS - WITHDRAW_MS),
                  (vector_t){MILLIMETRES(120), top, -MILLIMETRES(220)}, YARD_KNOCK_MS, false);
    } else if (yard->mover == PLAYER_SEAT && is_in_step(yard, STEP_LAYING) && yard->cue > 0) {
        draw_laying_hands(yard, canvas);
    }
}

// After a deal, what the hand counts; during one, what the seat has knocked on.
static phrase_t detail_of(const yard_t *yard, const strings_t *strings, int seat)
{
    if (yard->are_hands_shown) {
        int pips = domino_penalty(yard->match.hands[seat]);
        return STRINGS_FORMAT(strings,
                              yard->match.hands[seat] ? "dominoes.pips" : "dominoes.is_out",
                              NUMBER_ARGUMENT("points", pips));
    }
    char numbers[TABLE_NAME_CAPACITY];
    text_builder_t lacked = text_builder_over(numbers, sizeof numbers);
    for (int number = 0; number < DOMINO_NUMBERS; number++) {
        if (yard->match.table.knocked_on[seat] >> number & 1) {
            text_builder_add(&lacked, "%s%d", lacked.size ? ", " : "", number);
        }
    }
    const char *role = seat == PARTNER_SEAT ? "dominoes.partner" : "dominoes.rival";
    int held = yard->match.table.held[seat];
    const char *counted = lacked.size ? "dominoes.lacks" : "dominoes.holds";
    return STRINGS_FORMAT(strings, yard->match.table.chain_length ? counted : role,
                          NUMBER_ARGUMENT("tiles", held), TEXT_ARGUMENT("numbers", numbers));
}

static void draw_plates(const yard_t *yard, const stage_t *stage, canvas_t *canvas)
{
    bool is_moving = is_in_step(yard, STEP_LAYING) || is_in_step(yard, STEP_KNOCKING);
    int thinker = is_in_step(yard, STEP_THINKING) ? yard->match.table.turn : DOMINO_NOBODY;
    for (int seat = 1; seat < DOMINO_SEATS; seat++) {
        phrase_t detail = detail_of(yard, stage->strings, seat);
        opponents_draw_plate(&yard->opponents, canvas, seat - 1,
                             (nameplate_t){.detail = detail.text,
                                           .ink = seat == PARTNER_SEAT ? INK_WIN : 0,
                                           .is_lit = seat == (is_moving ? yard->mover : thinker)});
    }
}

// The keys of the tiles that can be played, and each open end's number.
static void draw_choices(const yard_t *yard, const stage_t *stage, canvas_t *canvas)
{
    const domino_table_t *table = &yard->match.table;
    control_list_t list = {.count = 0};
    yard_list_controls(yard, stage, &list);
    for (const control_t *control = list.items; control < list.items + list.count; control++) {
        rect_t rect = control->rect;
        int x = rect.x + (rect.width - ui_keycap_width(stage->ui, control->key)) / 2;
        if (control->action == MOVE_END) {
            ui_keycap(stage->ui, canvas, x, rect.y + rect.height / 2 - END_KEYCAP_RISE,
                      control->key);
        } else if (control->action == MOVE_PICK && rect.width > 0 && !ui_shows_pad(stage->ui) &&
                   is_playable(yard, control->argument)) {
            ui_keycap(stage->ui, canvas, x, rect.y + rect.height + KEYCAP_DROP, control->key);
        }
    }
    for (int end = 0; end < DOMINO_ENDS && table->chain_length > 0; end++) {
        table_label(&yard->table, canvas, tiles_point(&yard->tiles, yard->tiles.chain.ends[end]),
                    INK_BRASS, strings_number(stage->strings, table->ends[end]).text);
    }
}

static void draw_reckoning(const yard_t *yard, const stage_t *stage, canvas_t *canvas)
{
    static const char *const keys[2][DOMINO_PAIRS] = {
        {"dominoes.we_record", "dominoes.they_record"},
        {"dominoes.we_are_spared", "dominoes.they_are_spared"}};
    const domino_table_t *table = &yard->match.table;
    bool is_eggs = table->losing_pair == DOMINO_NOBODY;
    phrase_t text = STRINGS_FORMAT(
        stage->strings, is_eggs ? "dominoes.eggs" : keys[table->is_ignored][table->losing_pair],
        NUMBER_ARGUMENT("points", table->amount));
    uint32_t ink = table->losing_pair == PLAYER_PAIR ? INK_LOSS : INK_WIN;
    table_label_at(&yard->table, canvas, SCREEN_WIDTH / 2, RECKONING_Y,
                   is_eggs || table->is_ignored ? INK_TEXT : ink, text.text);
}

void yard_draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const yard_t *yard = state;
    draw_plates(yard, stage, canvas);
    draw_hands(yard, canvas);
    if (yard_is_choosing(yard)) {
        draw_choices(yard, stage, canvas);
    } else if (yard->table.phase == TABLE_DECIDING) {
        draw_reckoning(yard, stage, canvas);
    }
}
