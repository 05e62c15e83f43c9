// The picture of the coin table: the coin, the hand, the call and the row of past tosses.
#include "scenes/coin/coin.h"

enum { KEYCAP_DROP = 14, CALL_GLOW = 0x041028, HOVER_GLOW = 0x08101c };
#define TALLY_SCALE 0.53F
#define FLYING_GLOW 0.15F // It catches the lamp as it turns.

static const struct {
    const char *spot;
    int amount;
} FLOATS[COIN_FLOATS] = {{"float1", 485}, {"float2", 3990}, {"float3", 190}, {"float4", 18880}};

const char *coin_side_name(coin_side_t side)
{
    return side == COIN_HEADS ? "heads" : "tails";
}

scan_code_t coin_side_key(coin_side_t side)
{
    return side == COIN_HEADS ? KEY_LEFT : KEY_RIGHT;
}

static toss_step_t step_of(const coin_t *coin)
{
    return coin->table.phase == TABLE_PLAYING ? (toss_step_t)coin->table.step : TOSS_REST;
}

coin_pose_t coin_shown(const coin_t *coin)
{
    return toss_coin(&coin->toss, step_of(coin), coin->table.step_ms);
}

void coin_load(void *state, stage_t *stage, closeup_t *closeup)
{
    static const char *const SOUNDS[] = {"coin_pick_up", "coin_flick", "coin_strike",
                                         "coin_wobble"};
    coin_t *coin = state;
    coin->model = closeup_model(closeup, "coin");
    coin->marker = closeup_model(closeup, "marker");
    for (int index = 0; index < COIN_FLOATS; index++) {
        coin->floats[index] = (chip_pile_t){.at = closeup_spot(closeup, FLOATS[index].spot)->centre,
                                            .amount = FLOATS[index].amount};
    }
    coin->tally_row = closeup_spot(closeup, "tally");
    for (int side = 0; side < COIN_SIDES; side++) {
        coin->calls[side] = closeup_spot(closeup, coin_side_name((coin_side_t)side));
    }
    coin->pinch = gesture_load(stage->assets, "chip");
    coin->flip = gesture_load(stage->assets, "flip");
    for (int sound = 0; sound < COUNT_OF(SOUNDS); sound++) {
        mixer_load(stage->mixer, SOUNDS[sound]);
    }
}

static prop_t *add_coin(const coin_t *coin, prop_list_t *props, coin_pose_t pose, float scale)
{
    prop_t *prop = props_add(props, coin->model, pose.centre);
    prop_scale(prop, scale, scale, scale);
    prop_turn(prop, AXIS_Y, pose.yaw);
    prop_turn(prop, AXIS_X, pose.flip);
    prop_turn(prop, AXIS_Y, (angle_t)-pose.tilt_turn);
    prop_turn(prop, AXIS_X, pose.tilt);
    prop_turn(prop, AXIS_Y, pose.tilt_turn);
    vector_t below = {pose.centre.x, COIN_TABLE_TOP, pose.centre.z};
    props_add_shadow(props, below, fixed_to_float(COIN_RADIUS) * scale,
                     fixed_to_float(pose.centre.y - COIN_TABLE_TOP) / 3);
    return prop;
}

static void dress_calls(const coin_t *coin, prop_list_t *props)
{
    const table_t *table = &coin->table;
    coin_side_t other = coin->call == COIN_HEADS ? COIN_TAILS : COIN_HEADS;
    props_add(props, coin->marker, coin->calls[coin->call]->centre);
    props_add_glow(props, coin->calls[coin->call], CALL_GLOW);
    rect_t area = closeup_rect(table->closeup, coin->calls[other]);
    if (table->phase == TABLE_BETTING &&
        table_look_of(table, coin_side_name(other), area).hovered) {
        props_add_glow(props, coin->calls[other], HOVER_GLOW);
    }
}

void coin_dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    (void)stage;
    const coin_t *coin = state;
    dress_calls(coin, props);
    for (int index = 0; index < COIN_FLOATS; index++) {
        chips_dress_pile(&coin->table.chips, props, &coin->floats[index]);
    }
    const set_spot_t *row = coin->tally_row;
    for (int index = 0; index < coin->tally_count; index++) {
        fixed_t x = row->half_size.x * (2 * index + 1 - COIN_TALLY_LENGTH) / COIN_TALLY_LENGTH;
        add_coin(coin, props, coin_lying(coin->tally[index], x, row->centre.z, 0), TALLY_SCALE);
    }
    coin_pose_t pose = coin_shown(coin);
    fixed_t aloft = clamp_int(4 * (pose.centre.y - COIN_TABLE_TOP), 0, FIXED_ONE);
    add_coin(coin, props, pose, 1)->glow = FLYING_GLOW * fixed_to_float(aloft);
    if (step_of(coin) == TOSS_FETCH) {
        vector_t grip = toss_hand(&coin->toss, TOSS_FETCH, coin->table.step_ms).grip;
        hand_add_shadow(props, coin->table.closeup, grip, COIN_TABLE_TOP);
    }
}

void coin_draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const coin_t *coin = state;
    const table_t *table = &coin->table;
    for (int side = 0; side < COIN_SIDES && table->phase == TABLE_BETTING; side++) {
        vector_t edge = coin->calls[side]->centre;
        edge.z -= coin->calls[side]->half_size.z;
        screen_point_t seen = closeup_project(table->closeup, edge);
        scan_code_t key = coin_side_key((coin_side_t)side);
        ui_keycap(stage->ui, canvas, seen.x - ui_keycap_width(stage->ui, key) / 2,
                  seen.y + KEYCAP_DROP, key);
    }
    toss_hand_t hand = toss_hand(&coin->toss, step_of(coin), table->step_ms);
    if (step_of(coin) == TOSS_FETCH) {
        // Letting go of a chip, played backward.
        int frame = gesture_frame_at(coin->pinch, TOSS_REACH_MS + TOSS_PINCH_MS - table->step_ms,
                                     2 * TOSS_PINCH_MS);
        hand_draw(hand_in_set(coin->pinch, frame, table->closeup, hand.grip), canvas);
    } else if (hand.is_shown) {
        hand_draw(hand_in_set(coin->flip, hand.pose, table->closeup, hand.grip), canvas);
    }
}
