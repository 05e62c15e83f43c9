// Starts cards on their way, and advances them.
#include "scenes/cards/card_pose.h"

#include <string.h>

enum { SWEEP_MS = 420, SWEEP_SPREAD_MS = 160, EMPHASIS_MS = 160 };
enum { DEALT_ARC = MILLIMETRES(30), TOSSED_ARC = MILLIMETRES(70) };
enum { STRAIGHT_AHEAD = MILLIMETRES(170) }; // Either side of the dealer.
enum { PIXELS_PER_PAN_PERCENT = 8 };
enum { PEEK = FIXED_ONE * 3 / 10 }; // How far a squeezed card has risen when it is snapped over.

_Static_assert((int)CARD_FLIGHT_MS == (int)DEAL_MS, "a card flies in step with the dealer's hand");

static void start(table_card_t *card, card_motion_t motion, card_place_t to, int delay_ms,
                  int duration_ms)
{
    if (card->motion == CARD_ABSENT) {
        return;
    }
    card->motion = motion;
    card->from = card->now;
    card->to = to;
    card->elapsed_ms = -delay_ms;
    card->duration_ms = duration_ms;
}

void cards_clear(card_kit_t *kit)
{
    memset(kit->cards, 0, sizeof kit->cards);
}

void cards_put(card_kit_t *kit, int id, card_t card, card_place_t place)
{
    kit->cards[id] = (table_card_t){
        .card = card, .motion = CARD_AT_REST, .to = place, .now = card_pose_of(kit, place)};
}

void cards_deal(card_kit_t *kit, int id, card_t card, card_place_t from, card_place_t to,
                int delay_ms)
{
    cards_put(kit, id, card, from);
    start(&kit->cards[id], CARD_DEALT, to, delay_ms, CARD_FLIGHT_MS);
}

void cards_toss(card_kit_t *kit, int id, card_place_t to, int delay_ms)
{
    start(&kit->cards[id], CARD_TOSSED, to, delay_ms, CARD_FLIGHT_MS);
}

static bool is_same_place(card_place_t a, card_place_t b)
{
    return a.position.x == b.position.x && a.position.y == b.position.y &&
           a.position.z == b.position.z && a.spin == b.spin && a.tilt == b.tilt &&
           a.heading == b.heading && a.size_percent == b.size_percent &&
           a.is_face_up == b.is_face_up && a.is_held == b.is_held;
}

void cards_slide(card_kit_t *kit, int id, card_place_t to)
{
    table_card_t *card = &kit->cards[id];
    if (card->motion == CARD_SWEPT || is_same_place(card->to, to)) {
        return;
    }
    if (card->motion == CARD_DEALT || card->motion == CARD_TOSSED) {
        card->to = to;
    } else {
        start(card, CARD_SLID, to, 0, CARD_SLIDE_MS);
    }
}

void cards_reveal(card_kit_t *kit, int id, card_t card, int delay_ms, int duration_ms)
{
    card_place_t place = kit->cards[id].to;
    place.is_face_up = true;
    kit->cards[id].card = card;
    start(&kit->cards[id], CARD_TURNED, place, delay_ms, duration_ms);
}

static bool is_in_shoe(const table_card_t *card)
{
    return card->motion == CARD_DEALT && card->elapsed_ms < 0;
}

void cards_muck(card_kit_t *kit, int id, card_place_t to, int delay_ms)
{
    table_card_t *card = &kit->cards[id];
    if (is_in_shoe(card)) {
        card->motion = CARD_ABSENT;
    }
    card->look = CARD_PLAIN;
    start(card, CARD_SWEPT, to, delay_ms, SWEEP_MS);
}

int cards_gather(card_kit_t *kit, card_place_t to)
{
    int count = 0;
    for (int id = 0; id < CARD_KIT_SIZE; id++) {
        count += kit->cards[id].motion != CARD_ABSENT;
    }
    for (int id = 0, taken = 0; taken < count; id++) {
        if (kit->cards[id].motion != CARD_ABSENT) {
            cards_muck(kit, id, card_place_on_stack(to, taken), SWEEP_SPREAD_MS * taken / count);
            taken++;
        }
    }
    return count;
}

void cards_set_look(card_kit_t *kit, int id, card_look_t look)
{
    kit->cards[id].look = look;
}

bool cards_are_moving(const card_kit_t *kit)
{
    for (int id = 0; id < CARD_KIT_SIZE; id++) {
        if (kit->cards[id].motion > CARD_AT_REST) {
            return true;
        }
    }
    return false;
}

bool cards_is_shown(const card_kit_t *kit, int id)
{
    const table_card_t *card = &kit->cards[id];
    bool has_landed = card->motion == CARD_AT_REST || card->motion == CARD_SLID;
    return has_landed && card->now.openness == FIXED_ONE;
}

// ---- Ticks.

// Sets off at full speed and comes to rest, as a thing does on cloth.
static fixed_t coasting(int elapsed_ms, int duration_ms)
{
    fixed_t left = FIXED_ONE - fixed_progress(elapsed_ms, duration_ms);
    return FIXED_ONE - fixed_mul(left, left);
}

static const char *deal_action(card_pose_t to)
{
    if (to.position.x < -STRAIGHT_AHEAD) {
        return "deal_left";
    }
    return to.position.x > STRAIGHT_AHEAD ? "deal_right" : "deal_centre";
}

// Out of the shoe into the dealer's fingers, along with them, and on from where they let go.
static card_pose_t dealt_pose(const card_kit_t *kit, const cast_t *cast, const table_card_t *card,
                              card_pose_t to)
{
    int held_ms = min_int(card->elapsed_ms, DEAL_RELEASE_MS);
    card_pose_t carried = card_pose_between(card->from, to, FIXED_ONE / 3);
    vector_t grip;
    if (kit->dealer_id && cast_grip(cast, kit->dealer_id, deal_action(to), held_ms, &grip)) {
        carried.position = closeup_from_house(kit->closeup, grip.x, grip.z, grip.y);
    }
    carried.position.y = max_int(carried.position.y, kit->cloth_height + DEALT_ARC);
    carried.openness = card->from.openness;
    fixed_t taken = fixed_smoothstep(held_ms - DEAL_GRAB_MS / 2, DEAL_GRAB_MS);
    fixed_t flown = coasting(card->elapsed_ms - DEAL_RELEASE_MS, DEAL_MS - DEAL_RELEASE_MS);
    card_pose_t pose = card_pose_between(card_pose_between(card->from, carried, taken), to, flown);
    pose.position.y += fixed_arc(flown, DEALT_ARC);
    return pose;
}

static fixed_t turned_share(const table_card_t *card)
{
    int squeeze_ms = card->duration_ms - CARD_FLIP_MS;
    if (squeeze_ms < CARD_FLIP_MS) {
        return fixed_smoothstep(card->elapsed_ms, card->duration_ms);
    }
    return fixed_mul(PEEK, coasting(card->elapsed_ms, squeeze_ms)) +
           fixed_mul(FIXED_ONE - PEEK,
                     fixed_smoothstep(card->elapsed_ms - squeeze_ms, CARD_FLIP_MS));
}

static card_pose_t moving_pose(const card_kit_t *kit, const cast_t *cast, const table_card_t *card)
{
    card_pose_t to = card_pose_of(kit, card->to);
    switch (card->motion) {
    case CARD_DEALT:
        return dealt_pose(kit, cast, card, to);
    case CARD_TURNED:
        return card_pose_between(card->from, to, turned_share(card));
    case CARD_SLID:
        return card_pose_between(card->from, to, coasting(card->elapsed_ms, card->duration_ms));
    default:
        break;
    }
    fixed_t share = fixed_smoothstep(card->elapsed_ms, card->duration_ms);
    card_pose_t pose = card_pose_between(card->from, to, share);
    pose.position.y += fixed_arc(share, card->motion == CARD_TOSSED ? TOSSED_ARC : DEALT_ARC);
    return pose;
}

// A channel keeps a sweep of fifty cards from being fifty times as loud.
static void sound(const card_kit_t *kit, mixer_t *mixer, const table_card_t *card, const char *name)
{
    int x = closeup_project(kit->closeup, card->now.position).x;
    int pan = clamp_int((x - SCREEN_WIDTH / 2) / PIXELS_PER_PAN_PERCENT, -60, 60);
    mixer_play_as(mixer, name, (playback_t){.channel = name, .pan_percent = pan});
}

static void set_off(const card_kit_t *kit, stage_t *stage, const table_card_t *card, int step_ms)
{
    if (card->motion == CARD_DEALT && kit->dealer_id) {
        cast_perform_at(world_cast(stage->world), kit->dealer_id,
                        deal_action(card_pose_of(kit, card->to)), 100 * step_ms / TICK_MS);
    }
    if (card->motion == CARD_SWEPT) {
        sound(kit, stage->mixer, card, "card_sweep");
    } else if (card->motion == CARD_DEALT || card->motion == CARD_TOSSED) {
        sound(kit, stage->mixer, card, "card_draw");
    } else if (card->motion == CARD_SLID && !card->to.is_held) {
        sound(kit, stage->mixer, card, "card_slide");
    }
}

static void arrive(const card_kit_t *kit, stage_t *stage, table_card_t *card)
{
    static const char *const sounds[CARD_SWEPT + 1] = {
        [CARD_DEALT] = "card_land", [CARD_TOSSED] = "card_slap", [CARD_TURNED] = "card_flip"};
    if (sounds[card->motion]) {
        sound(kit, stage->mixer, card, card->to.is_held ? "card_slide" : sounds[card->motion]);
    }
    card->motion = card->motion == CARD_SWEPT ? CARD_ABSENT : CARD_AT_REST;
}

static void advance(const card_kit_t *kit, stage_t *stage, table_card_t *card, int step_ms)
{
    card->elapsed_ms += step_ms;
    if (card->elapsed_ms <= 0) {
        return;
    }
    if (card->elapsed_ms <= step_ms) {
        set_off(kit, stage, card, step_ms);
    }
    if (card->elapsed_ms >= card->duration_ms) {
        arrive(kit, stage, card);
    } else {
        card->now = moving_pose(kit, world_cast(stage->world), card);
    }
}

void cards_tick(card_kit_t *kit, stage_t *stage, int step_ms)
{
    static const fixed_t emphases[] = {[CARD_LIT] = FIXED_ONE, [CARD_DIMMED] = -FIXED_ONE};
    fixed_t most = step_ms * FIXED_ONE / EMPHASIS_MS;
    for (table_card_t *card = kit->cards; card < kit->cards + CARD_KIT_SIZE; card++) {
        if (card->motion > CARD_AT_REST) {
            advance(kit, stage, card, step_ms);
        }
        if (card->motion == CARD_AT_REST) {
            card->now = card_pose_of(kit, card->to);
        }
        card->emphasis += clamp_int(emphases[card->look] - card->emphasis, -most, most);
    }
}
