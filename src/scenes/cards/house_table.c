// The dealer's side of a card table, and what is drawn over it.
#include "scenes/cards/house_table.h"

#include "base/text_builder.h"
#include "scenes/hands/hand.h"

enum { CHIP_SCALE = FIXED_ONE * 4 / 3 }; // In keeping with the cards.
enum { SHOE_FRONT_CARDS = 10 };          // The casing hides the rest.
enum {
    RIFFLE_MS = 850,
    RIFFLE_PARTING_MS = 110,
    RIFFLE_FALLING_MS = 430,
    RIFFLE_SQUARING_MS = 200
};
enum { RIFFLE_APART_MM = 96, RIFFLE_BEND_DEGREES = 24, CARRY_MS = 160 };
enum { SIGNAL_IN_MS = 110, SIGNAL_HOLD_MS = 300, SIGNAL_OUT_MS = 150 };
enum { SIGNAL_MS = SIGNAL_IN_MS + SIGNAL_HOLD_MS + SIGNAL_OUT_MS, LONGEST_REST_MS = 60000 };
enum { BADGE_HEIGHT = 26, BADGE_PADDING = 9, BADGE_GAP = 6, NAME_CAPACITY = 48 };

card_place_t house_table_place(const house_table_t *house, const char *spot)
{
    const set_spot_t *box = closeup_spot(house->table.closeup, spot);
    card_place_t place = card_place_at(box, true);
    place.tilt = fixed_atan2(box->half_size.y, box->half_size.z);
    place.size_percent = 100 * box->half_size.x / MILLIMETRES(CARD_WIDTH_MM / 2);
    return place;
}

static card_place_t face_down(card_place_t place)
{
    place.is_face_up = false;
    return place;
}

void house_table_load(void *state, stage_t *stage, closeup_t *closeup)
{
    house_table_t *house = state;
    cards_open(&house->cards, stage, closeup_spot(closeup, "player")->centre.y,
               house->table.game->dealer);
    house->table.chips.scale = CHIP_SCALE;
    house->shoe = face_down(house_table_place(house, "shoe"));
    house->discards = face_down(house_table_place(house, "discards"));
    house->shuffle = face_down(house_table_place(house, "shuffle"));
    house->gestures[SIGNAL_TAP] = gesture_load(stage->assets, "tap");
    house->gestures[SIGNAL_WAVE] = gesture_load(stage->assets, "wave");
    mixer_load(stage->mixer, "card_shuffle");
    mixer_load(stage->mixer, "felt_tap");
}

void house_table_enter(void *state, stage_t *stage)
{
    (void)stage;
    house_table_t *house = state;
    cards_clear(&house->cards);
    house->shoe_load = SHOE_FRONT_CARDS;
    house->shuffle_left_ms = house->signal_left_ms = 0;
}

static bool is_busy(const house_table_t *house)
{
    return cards_are_moving(&house->cards) || house->shuffle_left_ms > 0;
}

void house_table_tick(void *state, stage_t *stage)
{
    house_table_t *house = state;
    int step_ms = house->table.is_fast ? 2 * TICK_MS : TICK_MS;
    house->still_ms = is_busy(house) ? 0 : min_int(house->still_ms + step_ms, LONGEST_REST_MS);
    cards_tick(&house->cards, stage, step_ms);
    house->signal_left_ms = max_int(house->signal_left_ms - step_ms, 0);
    int riffles_left = (house->shuffle_left_ms - CARRY_MS) / RIFFLE_MS;
    house->shuffle_left_ms = max_int(house->shuffle_left_ms - step_ms, 0);
    if ((house->shuffle_left_ms - CARRY_MS) / RIFFLE_MS != riffles_left) {
        table_dealer_does(&house->table, "collect");
        mixer_play(stage->mixer, "card_shuffle");
    }
}

bool house_table_has_rested(const house_table_t *house, int pause_ms)
{
    return !is_busy(house) && house->still_ms >= pause_ms;
}

bool house_table_sweep(house_table_t *house)
{
    card_place_t pile = card_place_on_stack(house->discards, house->discarded);
    if (is_busy(house)) {
        return false;
    }
    if (cards_gather(&house->cards, pile) == 0) {
        return true;
    }
    table_dealer_does(&house->table, "collect");
    return false;
}

void house_table_shuffle(house_table_t *house, int count, int riffles)
{
    house->shuffled = count;
    house->shuffle_ms = house->shuffle_left_ms = riffles * RIFFLE_MS + 2 * CARRY_MS;
}

void house_table_deal(house_table_t *house, int id, card_t card, card_place_t to)
{
    cards_deal(&house->cards, id, to.is_face_up ? card : NO_CARD,
               card_place_on_stack(house->shoe, house->shoe_load), to, 0);
}

void house_table_deal_askew(house_table_t *house, int id, card_t card, card_place_t to,
                            int most_degrees)
{
    int salt = random_below(house->table.stage->cosmetics, INT16_MAX);
    house_table_deal(house, id, card, card_place_askew(to, salt, most_degrees));
}

void house_table_signal(house_table_t *house, signal_t signal, vector_t at)
{
    house->signal = signal;
    house->signal_at = at;
    house->signal_left_ms = SIGNAL_MS;
    mixer_play(house->table.stage->mixer, signal == SIGNAL_TAP ? "felt_tap" : "card_slide");
}

void house_table_say(house_table_t *house, const char *name)
{
    table_say(&house->table, table_text(&house->table, name));
}

// The halves part, bend up at their inner ends, run off into the middle and are squared.
static void dress_riffle(const house_table_t *house, prop_list_t *props, int ms)
{
    int falling_ms = clamp_int(ms - RIFFLE_PARTING_MS, 0, RIFFLE_FALLING_MS);
    int squaring_ms = max_int(ms - RIFFLE_PARTING_MS - RIFFLE_FALLING_MS, 0);
    fixed_t parted =
        fixed_smoothstep(ms, RIFFLE_PARTING_MS) - fixed_smoothstep(squaring_ms, RIFFLE_SQUARING_MS);
    int apart_mm = fixed_mul(RIFFLE_APART_MM, parted);
    int half = house->shuffled / 2;
    int fallen = half * falling_ms / RIFFLE_FALLING_MS;
    for (int side = 0; side < 2; side++) {
        card_place_t middle = card_place_in_row(house->shuffle, side, 0, 0);
        middle.heading = (angle_t)(middle.heading + side * ANGLE_HALF);
        cards_dress_stack(&house->cards, props, card_place_in_row(middle, 1, 0, -apart_mm / 2),
                          fallen);
        card_place_t held = card_place_on_stack(card_place_in_row(middle, 1, 0, -apart_mm), fallen);
        cards_dress_stack(&house->cards, props,
                          card_place_leaning(held, fixed_mul(RIFFLE_BEND_DEGREES, parted)),
                          half - fallen);
    }
}

// The pack is fetched from the discards, riffled, and put where cards are dealt from.
static void dress_shuffle(const house_table_t *house, prop_list_t *props)
{
    int riffling_ms = house->shuffle_ms - house->shuffle_left_ms - CARRY_MS;
    if (riffling_ms >= 0 && house->shuffle_left_ms > CARRY_MS) {
        dress_riffle(house, props, riffling_ms % RIFFLE_MS);
        return;
    }
    bool is_fetched = riffling_ms < 0;
    card_place_t home = is_fetched ? house->discards : house->shoe;
    card_place_t place = house->shuffle;
    fixed_t share =
        fixed_smoothstep(is_fetched ? -riffling_ms : CARRY_MS - house->shuffle_left_ms, CARRY_MS);
    place.position = vector_between(place.position, home.position, share);
    place.heading = angle_toward(place.heading, home.heading, share);
    cards_dress_stack(&house->cards, props, place, house->shuffled);
}

static vector_t signalling_hand(const house_table_t *house)
{
    fixed_t reach =
        hand_reach(SIGNAL_MS - house->signal_left_ms, SIGNAL_IN_MS, SIGNAL_HOLD_MS, SIGNAL_OUT_MS);
    return hand_approach(house->table.closeup, house->signal_at, reach);
}

void house_table_dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    (void)stage;
    const house_table_t *house = state;
    cards_dress(&house->cards, props);
    if (house->shuffle_left_ms > 0) {
        dress_shuffle(house, props);
    } else {
        cards_dress_stack(&house->cards, props, house->shoe, house->shoe_load);
        cards_dress_stack(&house->cards, props, house->discards, house->discarded);
    }
    if (house->signal_left_ms > 0) {
        hand_add_shadow(props, house->table.closeup, signalling_hand(house), house->signal_at.y);
    }
}

void house_table_draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    (void)stage;
    const house_table_t *house = state;
    if (house->signal_left_ms > 0) {
        const gesture_t *gesture = house->gestures[house->signal];
        int held_ms = max_int(SIGNAL_MS - house->signal_left_ms - SIGNAL_IN_MS, 0);
        hand_draw(hand_in_set(gesture, gesture_frame_at(gesture, held_ms, SIGNAL_HOLD_MS),
                              house->table.closeup, signalling_hand(house)),
                  canvas);
    }
}

void house_table_badge(const house_table_t *house, canvas_t *canvas, card_place_t place,
                       badge_side_t side, uint32_t ink, const char *text)
{
    const ui_t *ui = house->table.stage->ui;
    rect_t card = cards_rect(&house->cards, place);
    int width = max_int(ui_text_width(ui, FONT_HEADING, text) + 2 * BADGE_PADDING, BADGE_HEIGHT);
    int x = side == BADGE_BELOW ? card.x + card.width / 2 : card.x - BADGE_GAP - width / 2;
    int y = card.y + (side == BADGE_BELOW ? card.height : card.height / 2);
    ui_tag(canvas, (rect_t){x - width / 2, y - BADGE_HEIGHT / 2, width, BADGE_HEIGHT});
    ui_text(ui, canvas, x, y, STYLE(FONT_HEADING, ink, ALIGN_CENTRE), text);
}

phrase_t house_table_odds(int64_t profit, int64_t stake)
{
    int64_t divisor = profit;
    for (int64_t rest = stake; rest != 0;) {
        int64_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    phrase_t odds;
    text_builder_t text = text_builder_over(odds.text, sizeof odds.text);
    text_builder_add(&text, "%d:%d", (int)(profit / divisor), (int)(stake / divisor));
    return odds;
}

phrase_t house_table_hint(const house_table_t *house, const char *name, phrase_t odds)
{
    phrase_t hint;
    text_builder_t text = text_builder_over(hint.text, sizeof hint.text);
    text_builder_add(&text, "%s\n%s", table_text(&house->table, name), odds.text);
    return hint;
}

void house_table_help_row(const house_table_t *house, help_page_t *page, const char *name,
                          phrase_t odds, double share)
{
    const table_t *table = &house->table;
    phrase_t label = STRINGS_FORMAT(table->stage->strings, "table.bet_returns",
                                    TEXT_ARGUMENT("bet", table_text(table, name)),
                                    TEXT_ARGUMENT("return", table_percent(table, share).text));
    help_add_row(page, label.text, "", odds.text);
}

void house_table_inspect(const house_table_t *house, inspector_t *inspector, const card_t *cards,
                         int count)
{
    char name[NAME_CAPACITY];
    char shown[INSPECTOR_VALUE_CAPACITY];
    text_builder_t key = text_builder_over(name, sizeof name);
    text_builder_t list = text_builder_over(shown, sizeof shown);
    text_builder_add(&key, "%s.cards", house->table.game->id);
    int listed = 0;
    for (int id = 0; id < CARD_KIT_SIZE; id++) {
        char card[CARD_NAME_SIZE];
        if (cards_is_shown(&house->cards, id)) {
            text_builder_add(&list, "%s%s", listed++ ? "," : "",
                             card_name(house->cards.cards[id].card, card));
        }
    }
    inspect_word(inspector, name, listed > 0 ? shown : "none");
    inspect_state_bytes(inspector, "cards", cards, (size_t)count);
}
