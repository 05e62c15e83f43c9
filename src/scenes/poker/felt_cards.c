// Where each card lies, and sending it there. A card that the player may not see is never named.
#include "scenes/poker/sitting.h"

enum { FIRST_DISCARD_ID = FIRST_BOARD_ID + POKER_BOARD_SIZE };
// On the screen, in pixels.
enum { SHOWN_WIDTH = 48, SHOWN_ROW_WIDTH = 136, WIDEST_STEP = 40 };
enum { STUD_DOWN_STEP = 6, STUD_UP_STEP = 21 };
enum {
    FAN_X = 396,
    FAN_Y = 492,
    FAN_CARD_WIDTH = 88,
    FAN_WIDTH = 262,
    STUD_FAN_X = 336,
    STUD_FAN_WIDTH = 144
};
enum { BOARD_SIZE_PERCENT = 142, HIDDEN_SIZE_PERCENT = 100, HIDDEN_STEP_MM = 24 };
enum { BOARD_LEAN = 20, SHOWN_LEAN = 52, ASKEW_DEGREES = 7, CARD_GAP_MS = 45, LIT_RISE_MM = 18 };
enum { HAND_HEIGHT = MILLIMETRES(160), HAND_SETBACK = MILLIMETRES(160) };
enum { NEAR_PERCENT = 62 };
enum { STUD_DOWN_CARDS = 3, STUD_LAST_CARD = POKER_MOST_CARDS - 1 };

enum { HALO = 0x342808 };
#define SHADOW_RADIUS 0.095F
#define SHADOW_LIFT 0.05F

int felt_card_id(int chair, int index)
{
    return chair * POKER_MOST_CARDS + index;
}

static bool is_stud(const sitting_t *sitting)
{
    return sitting->ring.variant == POKER_STUD;
}

static bool is_upcard(const sitting_t *sitting, int index)
{
    return is_stud(sitting) && index >= STUD_FIRST_UPCARD && index < STUD_LAST_CARD;
}

static bool is_in_fan(const sitting_t *sitting, int id)
{
    return id < felt_card_id(PLAYER_CHAIR + 1, 0) && !is_upcard(sitting, id);
}

int felt_slot(const sitting_t *sitting, int chair, int index)
{
    if (is_stud(sitting)) {
        return index < STUD_FIRST_UPCARD ? index
               : index == STUD_LAST_CARD ? STUD_FIRST_UPCARD
                                         : index + 1;
    }
    const table_card_t *hand = &sitting->cards.cards[felt_card_id(chair, 0)];
    int slot = 0;
    for (int other = 0; other < sitting->chairs[chair].dealt; other++) {
        int above = card_rank(hand[other].card) - card_rank(hand[index].card);
        slot += above > 0 || (above == 0 && other < index);
    }
    return slot;
}

static card_place_t flat_at(vector_t point, int size_percent)
{
    card_place_t place = card_place_at(&(set_spot_t){.centre = point}, false);
    place.size_percent = size_percent;
    return place;
}

// The guests' arms are drawn in front of whatever stands near them. A card that must be read is
// therefore moved along its line of sight, and made as much smaller. The camera looks straight
// ahead.
static card_place_t brought_near(const sitting_t *sitting, card_place_t place)
{
    vector_t eye = closeup_camera(sitting->table.closeup).eye;
    place.position =
        vector_scaled(vector_minus(place.position, eye), FIXED_ONE * NEAR_PERCENT / 100);
    place.size_percent = place.size_percent * NEAR_PERCENT / 100;
    place.is_held = true;
    return place;
}

// In a row that is read: equally wide wherever it lies, and `offset` pixels from `middle`.
static card_place_t readable_at(const sitting_t *sitting, vector_t middle, int offset, int slot)
{
    const closeup_t *closeup = sitting->table.closeup;
    fixed_t pixel = closeup_project(closeup, middle).depth / closeup_camera(closeup).focal_length;
    middle.x += offset * pixel;
    card_place_t place = flat_at(middle, SHOWN_WIDTH * pixel * 100 / MILLIMETRES(CARD_WIDTH_MM));
    return brought_near(sitting,
                        card_place_in_row(card_place_leaning(place, SHOWN_LEAN), slot, 0, 0));
}

static card_place_t shown_place(const sitting_t *sitting, int chair, int index)
{
    int count = poker_design(sitting->ring.variant)->last_cards;
    int step = min_int((SHOWN_ROW_WIDTH - SHOWN_WIDTH) / (count - 1), WIDEST_STEP);
    int slot = felt_slot(sitting, chair, index);
    card_place_t place = readable_at(sitting, sitting->chairs[chair].shown_at,
                                     (2 * slot - count + 1) * step / 2, slot);
    place.is_face_up = true;
    return place;
}

// A guest's hidden cards peep out from behind the upcards.
static card_place_t stud_place(const sitting_t *sitting, int chair, int index)
{
    enum { LENGTH = STUD_DOWN_CARDS * STUD_DOWN_STEP + (STUD_UPCARDS - 1) * STUD_UP_STEP };
    int slot = felt_slot(sitting, chair, index);
    int ups = max_int(slot - STUD_DOWN_CARDS, 0);
    int along = (slot - ups) * STUD_DOWN_STEP + ups * STUD_UP_STEP;
    card_place_t place =
        readable_at(sitting, sitting->chairs[chair].hidden_at, along - LENGTH / 2, slot);
    place.is_face_up = is_upcard(sitting, index);
    return place;
}

card_fan_t felt_fan(const sitting_t *sitting)
{
    if (is_stud(sitting)) {
        bool has_last = sitting->chairs[PLAYER_CHAIR].dealt == POKER_MOST_CARDS;
        return (card_fan_t){STUD_FAN_X, FAN_Y, FAN_CARD_WIDTH, STUD_FAN_WIDTH,
                            STUD_FIRST_UPCARD + has_last};
    }
    return (card_fan_t){FAN_X, FAN_Y, FAN_CARD_WIDTH, FAN_WIDTH,
                        poker_design(sitting->ring.variant)->last_cards};
}

static int raised_pixels(const sitting_t *sitting, int index)
{
    if (sitting->marked_cards >> index & 1) {
        return FAN_CHOSEN_PIXELS;
    }
    const control_tracker_t *tracker = sitting->table.stage->tracker;
    bool is_hovered =
        sitting_is_marking(sitting) && tracker->is_pointing &&
        rect_contains(card_fan_rect(felt_fan(sitting), felt_slot(sitting, PLAYER_CHAIR, index)),
                      tracker->pointer_x, tracker->pointer_y);
    bool is_lit = sitting->cards.cards[felt_card_id(PLAYER_CHAIR, index)].look == CARD_LIT;
    return is_hovered || is_lit ? FAN_HOVER_PIXELS : 0;
}

static card_place_t place_of(const sitting_t *sitting, int chair, int index)
{
    if (is_in_fan(sitting, felt_card_id(chair, index))) {
        return card_fan_place(&sitting->cards, felt_fan(sitting), felt_slot(sitting, chair, index),
                              raised_pixels(sitting, index));
    }
    if (chair != PLAYER_CHAIR && sitting->chairs[chair].is_shown) {
        return shown_place(sitting, chair, index);
    }
    if (is_stud(sitting)) {
        return stud_place(sitting, chair, index);
    }
    int count = poker_design(sitting->ring.variant)->last_cards;
    card_place_t first = flat_at(sitting->chairs[chair].hidden_at, HIDDEN_SIZE_PERCENT);
    first.position.x -= MILLIMETRES((count - 1) * HIDDEN_STEP_MM / 2);
    return card_place_askew(card_place_in_row(first, index, HIDDEN_STEP_MM, 0),
                            felt_card_id(chair, index) + sitting->ring.button, ASKEW_DEGREES);
}

static void deal_card(sitting_t *sitting, int chair, int index, int delay_ms)
{
    card_place_t place = place_of(sitting, chair, index);
    card_t card = place.is_face_up ? sitting_seat(sitting, chair)->cards[index] : NO_CARD;
    cards_deal(&sitting->cards, felt_card_id(chair, index), card,
               card_place_at(sitting->deck, false), place, delay_ms);
}

static card_place_t board_place(const sitting_t *sitting, int index)
{
    vector_t point = sitting->board->centre;
    point.x += (index - POKER_BOARD_SIZE / 2) * sitting->board->half_size.x;
    card_place_t place = card_place_leaning(flat_at(point, BOARD_SIZE_PERCENT), BOARD_LEAN);
    place.is_face_up = true;
    return place;
}

static void deal_board(sitting_t *sitting, int delay_ms, int gap_ms)
{
    const poker_table_t *table = sitting_table(sitting);
    for (; sitting->board_dealt < table->board_count; sitting->board_dealt++, delay_ms += gap_ms) {
        int index = sitting->board_dealt;
        cards_deal(&sitting->cards, FIRST_BOARD_ID + index, table->board[index],
                   card_place_at(sitting->deck, false), board_place(sitting, index), delay_ms);
    }
}

// Two cards go round one by one. More go to each seat as a packet, or the deal would drag.
void felt_deal(sitting_t *sitting, int gap_ms)
{
    const poker_table_t *table = sitting_table(sitting);
    int passes = table->variant == POKER_HOLDEM ? 2 : 1;
    int delay_ms = 0;
    for (int turn = 0; turn < passes * table->seat_count; turn++) {
        int chair = poker_chair_of(&sitting->ring, turn % table->seat_count);
        chair_show_t *show = &sitting->chairs[chair];
        int due =
            sitting_seat(sitting, chair)->card_count * (1 + turn / table->seat_count) / passes;
        if (show->dealt < due && !show->is_out) {
            int first = show->dealt;
            show->dealt = due;
            for (int index = first; index < due; index++) {
                deal_card(sitting, chair, index, delay_ms);
            }
            delay_ms += due - first > 1 ? gap_ms * 3 / 2 : gap_ms;
        }
    }
    deal_board(sitting, delay_ms, gap_ms);
}

// ---- In draw the guests hold their cards.

static bool holds_cards(const sitting_t *sitting, int chair)
{
    return sitting->ring.variant == POKER_DRAW && chair != PLAYER_CHAIR;
}

static card_place_t in_hand(const sitting_t *sitting, int chair)
{
    vector_t lift = {0, HAND_HEIGHT, HAND_SETBACK};
    return flat_at(vector_add(sitting->chairs[chair].hidden_at, lift), HIDDEN_SIZE_PERCENT);
}

void felt_pick_up(sitting_t *sitting)
{
    for (int chair = 0; chair < sitting->ring.chair_count; chair++) {
        const chair_show_t *show = &sitting->chairs[chair];
        if (!holds_cards(sitting, chair) || show->is_out || show->is_shown) {
            continue;
        }
        for (int index = 0; index < show->dealt; index++) {
            if (sitting->cards.cards[felt_card_id(chair, index)].motion == CARD_AT_REST) {
                cards_muck(&sitting->cards, felt_card_id(chair, index), in_hand(sitting, chair), 0);
            }
        }
    }
}

void felt_dress_fans(const sitting_t *sitting, prop_list_t *props)
{
    for (int chair = 0; chair < sitting->ring.chair_count; chair++) {
        const chair_show_t *show = &sitting->chairs[chair];
        if (!holds_cards(sitting, chair) || show->is_out) {
            continue;
        }
        int count = 0;
        for (int index = 0; index < show->dealt; index++) {
            count += sitting->cards.cards[felt_card_id(chair, index)].motion == CARD_ABSENT;
        }
        opponents_dress_cards(&sitting->opponents, sitting_guest(sitting, chair), &sitting->cards,
                              props, count);
    }
}

static void lay_down(sitting_t *sitting, int chair)
{
    if (holds_cards(sitting, chair)) {
        for (int index = 0; index < sitting->chairs[chair].dealt; index++) {
            cards_put(&sitting->cards, felt_card_id(chair, index), NO_CARD,
                      card_place_in_row(in_hand(sitting, chair), index, 0, 0));
        }
    }
}

// ---- Moves and the showdown.

static void muck(sitting_t *sitting, int id, int order, int delay_ms)
{
    card_place_t place = card_place_in_row(card_place_at(sitting->muck, false), order, 0, 0);
    cards_muck(&sitting->cards, id, card_place_askew(place, id, 2 * ASKEW_DEGREES), delay_ms);
}

void felt_fold(sitting_t *sitting, int chair)
{
    lay_down(sitting, chair);
    sitting->chairs[chair].is_out = true;
    for (int index = 0; index < sitting->chairs[chair].dealt; index++) {
        muck(sitting, felt_card_id(chair, index), index,
             chair == PLAYER_CHAIR ? 0 : ACT_FOLD_MS / 2);
    }
}

void felt_replace(sitting_t *sitting, int chair, int64_t chosen)
{
    sitting->chairs[chair].has_drawn = true;
    int order = 0;
    for (int index = 0; index < POKER_HAND_SIZE; index++) {
        if (chosen >> index & 1) {
            const table_card_t *old = &sitting->cards.cards[felt_card_id(chair, index)];
            cards_put(&sitting->cards, FIRST_DISCARD_ID + index, old->card,
                      holds_cards(sitting, chair) ? in_hand(sitting, chair) : old->to);
            muck(sitting, FIRST_DISCARD_ID + index, order, order * CARD_GAP_MS);
            deal_card(sitting, chair, index, CARD_FLIGHT_MS + order * CARD_FLIGHT_MS / 2);
            order++;
        }
    }
}

void felt_show(sitting_t *sitting, int chair)
{
    sitting->chairs[chair].is_shown = true;
    if (chair == PLAYER_CHAIR) {
        return;
    }
    lay_down(sitting, chair);
    for (int index = 0; index < sitting->chairs[chair].dealt; index++) {
        cards_reveal(&sitting->cards, felt_card_id(chair, index),
                     sitting_seat(sitting, chair)->cards[index], 0, CARD_FLIP_MS);
    }
    for (int index = 0; index < sitting->chairs[chair].dealt; index++) {
        cards_toss(&sitting->cards, felt_card_id(chair, index), shown_place(sitting, chair, index),
                   felt_slot(sitting, chair, index) * CARD_GAP_MS);
    }
}

// The five stand a little out of their rows, since a dimmed card is mostly hidden by the next.
static void set_off(sitting_t *sitting, int id, card_place_t place, card_set_t lit)
{
    card_t card = sitting->cards.cards[id].card;
    bool is_lit = card != NO_CARD && (lit & card_set_of(card));
    cards_set_look(&sitting->cards, id, is_lit ? CARD_LIT : CARD_DIMMED);
    if (!is_in_fan(sitting, id)) {
        cards_slide(&sitting->cards, id, card_place_in_row(place, 1, 0, is_lit * LIT_RISE_MM));
    }
}

void felt_light(sitting_t *sitting, unsigned winning_seats)
{
    const poker_table_t *table = sitting_table(sitting);
    card_set_t lit = 0;
    for (int seat = 0; seat < table->seat_count; seat++) {
        lit |= winning_seats >> seat & 1 ? poker_seat_best_five(table, seat) : 0;
    }
    for (int chair = 0; chair < table->seat_count; chair++) {
        for (int index = 0; sitting->chairs[chair].is_shown && index < sitting->chairs[chair].dealt;
             index++) {
            set_off(sitting, felt_card_id(chair, index), place_of(sitting, chair, index), lit);
        }
    }
    for (int index = 0; index < table->board_count; index++) {
        set_off(sitting, FIRST_BOARD_ID + index, board_place(sitting, index), lit);
    }
}

// Cards that were brought near cast their shadows where they seem to stand.
void felt_dress_shadows(const sitting_t *sitting, prop_list_t *props)
{
    vector_t eye = closeup_camera(sitting->table.closeup).eye;
    for (int id = 0; id < FIRST_BOARD_ID; id++) {
        const table_card_t *card = &sitting->cards.cards[id];
        if (!card->to.is_held || is_in_fan(sitting, id) ||
            (card->motion != CARD_AT_REST && card->motion != CARD_SLID)) {
            continue;
        }
        vector_t foot =
            vector_add(eye, vector_scaled(card->to.position, FIXED_ONE * 100 / NEAR_PERCENT));
        foot.y = sitting->cards.cloth_height;
        stain_t *shadow = props_add_shadow(props, foot, SHADOW_RADIUS, SHADOW_LIFT);
        if (card->look == CARD_LIT) {
            shadow->darkness = 0;
            shadow->glow = HALO;
            shadow->softness = SHADOW_RADIUS;
        }
    }
}

void felt_hold_own(sitting_t *sitting)
{
    const chair_show_t *own = &sitting->chairs[PLAYER_CHAIR];
    for (int index = 0; index < own->dealt && !own->is_out; index++) {
        if (!is_upcard(sitting, index)) {
            cards_slide(&sitting->cards, felt_card_id(PLAYER_CHAIR, index),
                        place_of(sitting, PLAYER_CHAIR, index));
        }
    }
}

void felt_clear(sitting_t *sitting)
{
    cards_gather(&sitting->cards, card_place_at(sitting->muck, false));
    sitting->board_dealt = sitting->marked_cards = 0;
    for (int chair = 0; chair < POKER_MOST_SEATS; chair++) {
        chair_show_t *show = &sitting->chairs[chair];
        show->deed.kind = DEED_NONE;
        show->verdict.text[0] = '\0';
        show->won = show->dealt = 0;
        show->is_out = show->is_shown = show->has_drawn = false;
    }
}
