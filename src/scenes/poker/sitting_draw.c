// Puts the cards, chips and button in the room, and the plates and labels over it.
#include "scenes/poker/sitting.h"

#include <string.h>

#include "scenes/journal/events.h"
#include "ui/text_faults.h"

enum {
    BET_LABEL_DROP = 15,
    POT_LABEL_DROP = 18,
    HAND_LABEL_DROP = -14,
    LABEL_PITCH = 21,
    OWN_LABEL_X = 396,
    OWN_LABEL_Y = 524
};
enum { DECK_CARDS = 30 };
enum { DRAW_HINT_X = 660, DRAW_HINT_Y = 508, DRAW_KEY_ROW = 490 };
enum { TOTAL_X = 870, TOTAL_RISE = 14, LOCKED_LEVEL_X = 420 };
#define BUTTON_SHADOW_RADIUS 0.044F

static bool has_turn(const sitting_t *sitting, int chair)
{
    return (sitting_is_at(sitting, STEP_THINKING) || sitting_is_at(sitting, STEP_TURN)) &&
           poker_chair_of(&sitting->ring, sitting_table(sitting)->turn) == chair;
}

static bool is_awarding(const sitting_t *sitting)
{
    return sitting_is_at(sitting, STEP_LIGHTING) || sitting_is_at(sitting, STEP_AWARDING);
}

static bool is_winning(const sitting_t *sitting, int chair)
{
    if (!is_awarding(sitting)) {
        return sitting->chairs[chair].won > 0;
    }
    return sitting->ring.hand.pots[sitting->pot_in_hand].winners >>
               poker_seat_of(&sitting->ring, chair) &
           1;
}

void sitting_dress(const void *state, const stage_t *stage, prop_list_t *props)
{
    (void)stage;
    const sitting_t *sitting = state;
    const chips_t *chips = &sitting->table.chips;
    for (int chair = 0; chair < sitting->ring.chair_count; chair++) {
        chips_dress_pile(chips, props, &sitting->chairs[chair].stack);
        chips_dress_pile(chips, props, &sitting->chairs[chair].bet);
        chips_dress_pile(chips, props, &sitting->pots[chair]);
    }
    if (sitting->ring.variant != POKER_STUD && table_is_in_round(&sitting->table)) {
        props_add_shadow(props, sitting->button_at, BUTTON_SHADOW_RADIUS, 0);
        props_add(props, sitting->button_model, sitting->button_at);
    }
    cards_dress_stack(&sitting->cards, props, card_place_at(sitting->deck, false), DECK_CARDS);
    cards_dress(&sitting->cards, props);
    felt_dress_fans(sitting, props);
    felt_dress_shadows(sitting, props);
    own_hand_dress(&sitting->own_hand, sitting->table.closeup, props);
}

static void label_below(const sitting_t *sitting, canvas_t *canvas, vector_t point, int drop,
                        uint32_t ink, const char *text)
{
    screen_point_t at = closeup_project(sitting->table.closeup, point);
    table_label_at(&sitting->table, canvas, at.x, at.y + drop, ink, text);
}

// Of the cards that have come to rest, so that the name never runs ahead of them.
static bool rank_on_view(const sitting_t *sitting, int chair, poker_rank_t *rank)
{
    const chair_show_t *show = &sitting->chairs[chair];
    if (show->is_out || show->dealt == 0 || sitting->table.step == STEP_SKIPPING) {
        return false;
    }
    poker_table_t table = {.variant = sitting->ring.variant};
    for (int index = 0; index < show->dealt; index++) {
        if (cards_is_shown(&sitting->cards, felt_card_id(chair, index))) {
            table.seats[0].cards[table.seats[0].card_count++] =
                sitting->cards.cards[felt_card_id(chair, index)].card;
        }
    }
    for (; table.board_count < sitting->board_dealt &&
           cards_is_shown(&sitting->cards, FIRST_BOARD_ID + table.board_count);
         table.board_count++) {
        table.board[table.board_count] =
            sitting->cards.cards[FIRST_BOARD_ID + table.board_count].card;
    }
    table.board_count = table.board_count < FLOP_SIZE ? 0 : table.board_count;
    if (table.seats[0].card_count < poker_design(table.variant)->first_cards) {
        return false;
    }
    *rank = poker_seat_rank(&table, 0);
    return true;
}

// A hand's label, which explains a win over one that goes by the same name.
static phrase_t hand_label(const sitting_t *sitting, int chair, poker_rank_t rank, const char *name)
{
    bool is_close = false;
    for (int other = 0; other < sitting->ring.chair_count && is_winning(sitting, chair); other++) {
        poker_rank_t beaten = 0;
        is_close |= sitting->chairs[other].is_shown && rank_on_view(sitting, other, &beaten) &&
                    beaten < rank &&
                    strcmp(words_hand(sitting, beaten).text, words_hand(sitting, rank).text) == 0;
    }
    return STRINGS_FORMAT(sitting->table.stage->strings,
                          is_close ? "poker.label.kicker" : "poker.label.hand",
                          TEXT_ARGUMENT("hand", name));
}

static void draw_deed(const sitting_t *sitting, canvas_t *canvas, int chair)
{
    const chair_show_t *show = &sitting->chairs[chair];
    if (show->deed.kind != DEED_NONE && show->deed.kind != DEED_FOLD) {
        label_below(sitting, canvas, show->bet.at, BET_LABEL_DROP, deed_ink(show->deed.kind),
                    words_deed(sitting, show->deed).text);
    }
}

static bool is_all_in(const sitting_t *sitting, const chair_show_t *show)
{
    return sitting_is_in_hand(sitting) && show->stack.amount == 0 && show->dealt > 0;
}

static const char *plate_key(const sitting_t *sitting, const chair_show_t *show)
{
    if (show->won > 0) {
        return sitting_is_in_hand(sitting) ? "poker.plate.winning" : "poker.plate.won";
    }
    if (is_all_in(sitting, show)) {
        return "poker.plate.all_in";
    }
    if (show->deed.kind == DEED_FOLD) {
        return "poker.plate.folded";
    }
    return show->has_drawn && !show->is_out ? "poker.plate.drawn" : "poker.plate.stack";
}

static void draw_guest(const sitting_t *sitting, canvas_t *canvas, int chair)
{
    const chair_show_t *show = &sitting->chairs[chair];
    phrase_t stack = STRINGS_FORMAT(
        sitting->table.stage->strings, plate_key(sitting, show),
        NUMBER_ARGUMENT("chips", show->stack.amount), NUMBER_ARGUMENT("won", show->won),
        NUMBER_ARGUMENT("drawn", sitting_seat(sitting, chair)->discard_count));
    nameplate_t plate = {show->verdict.text[0] ? show->verdict.text : stack.text,
                         show->won > 0              ? INK_WIN
                         : is_all_in(sitting, show) ? INK_LOSS
                                                    : 0,
                         has_turn(sitting, chair) || is_winning(sitting, chair), show->is_out};
    opponents_draw_plate(&sitting->opponents, canvas, sitting_guest(sitting, chair), plate);
    poker_rank_t rank = 0;
    if (show->is_shown && rank_on_view(sitting, chair, &rank)) {
        label_below(
            sitting, canvas, show->shown_at, HAND_LABEL_DROP,
            is_winning(sitting, chair) ? INK_WIN : INK_TEXT,
            hand_label(sitting, chair, rank, words_category(sitting, poker_category(rank))).text);
    }
}

// Side pots are listed upwards, in the dealer's part of the picture.
static void draw_pots(const sitting_t *sitting, canvas_t *canvas)
{
    for (int index = 0; index < POKER_MOST_SEATS; index++) {
        int64_t chips = sitting->pots[index].amount;
        if (chips > 0) {
            label_below(
                sitting, canvas, sitting->pots[0].at,
                index == 0 ? POT_LABEL_DROP : -POT_LABEL_DROP - index * LABEL_PITCH,
                is_awarding(sitting) && index == sitting->pot_in_hand ? INK_WIN : INK_BRASS,
                words_with_chips(sitting, index == 0 ? "label.pot" : "label.side_pot", chips).text);
        }
    }
}

int sitting_shown_odds(const sitting_t *sitting)
{
    bool is_worn = talisman_worn(sitting->table.stage->profile) == TALISMAN_PINCE_NEZ;
    bool is_betting = sitting_is_at(sitting, STEP_TURN) && !sitting_is_marking(sitting);
    return is_worn && is_betting ? poker_pot_odds(sitting_table(sitting)) : 0;
}

// What a call stands to win: the pot together with the bets that have not been gathered yet.
static void draw_total(const sitting_t *sitting, canvas_t *canvas)
{
    const poker_table_t *table = sitting_table(sitting);
    if (!sitting_is_at(sitting, STEP_TURN) || sitting_is_marking(sitting) || table->bet == 0) {
        return;
    }
    rect_t panel = controls_raise_panel(sitting);
    int y = (panel.width > 0 ? panel.y : TABLE_BAR_TOP) - TOTAL_RISE;
    table_label_at(&sitting->table, canvas, TOTAL_X, y, INK_BRASS,
                   words_with_chips(sitting, "label.total", poker_pot_total(table)).text);
    if (sitting_shown_odds(sitting) > 0) {
        const strings_t *strings = sitting->table.stage->strings;
        phrase_t percent = strings_decimal(strings, sitting_shown_odds(sitting), 1);
        table_label_at(
            &sitting->table, canvas, TOTAL_X, y - LABEL_PITCH, INK_WIN,
            STRINGS_FORMAT(strings, "talismans.pot_odds", TEXT_ARGUMENT("percent", percent.text))
                .text);
    }
}

static void draw_own(const sitting_t *sitting, canvas_t *canvas)
{
    poker_rank_t rank = 0;
    if (rank_on_view(sitting, PLAYER_CHAIR, &rank)) {
        table_label_at(
            &sitting->table, canvas, OWN_LABEL_X, OWN_LABEL_Y,
            is_winning(sitting, PLAYER_CHAIR) ? INK_WIN : INK_TEXT,
            hand_label(sitting, PLAYER_CHAIR, rank, words_hand(sitting, rank).text).text);
    }
    if (sitting_is_marking(sitting)) {
        table_label_at(&sitting->table, canvas, DRAW_HINT_X, DRAW_HINT_Y, INK_BRASS,
                       words_text(sitting, "mark_cards"));
        for (int slot = 0; slot < POKER_HAND_SIZE; slot++) {
            card_fan_draw_key(sitting->table.stage->ui, canvas, felt_fan(sitting), slot,
                              DRAW_KEY_ROW);
        }
    }
    own_hand_draw(&sitting->own_hand, sitting->table.closeup, canvas);
}

// Before a buy-in: the lowest stakes that the player's rank does not open yet.
static void draw_locked_level(const sitting_t *sitting, canvas_t *canvas)
{
    const table_t *table = &sitting->table;
    poker_variant_t variant = sitting->ring.variant;
    for (int level = 0; level < poker_level_count(variant); level++) {
        int rank = company_level_rank(variant, level);
        if (rank > journal_rank(table->stage)) {
            poker_stakes_t stakes = poker_level_stakes(variant, level);
            phrase_t name = STRINGS_FORMAT(table->stage->strings, "poker.high_table",
                                           NUMBER_ARGUMENT("small", stakes.small),
                                           NUMBER_ARGUMENT("big", stakes.big));
            table_label_locked(table, canvas, LOCKED_LEVEL_X, TABLE_BAR_TOP - TOTAL_RISE, name.text,
                               rank);
            return;
        }
    }
}

void sitting_draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const sitting_t *sitting = state;
    for (int chair = 0; chair < sitting->ring.chair_count; chair++) {
        draw_deed(sitting, canvas, chair);
        if (chair != PLAYER_CHAIR) {
            draw_guest(sitting, canvas, chair);
        }
    }
    draw_pots(sitting, canvas);
    draw_total(sitting, canvas);
    draw_own(sitting, canvas);
    if (stage->overlay != OVERLAY_NONE || sitting->table.exit.warning) {
        return;
    }
    if (sitting->format == &CASH_FORMAT && sitting->table.phase == TABLE_BETTING) {
        draw_locked_level(sitting, canvas);
    }
    if (controls_raise_panel(sitting).width > 0) {
        ui_panel(stage->ui, canvas, controls_raise_panel(sitting));
    }
    if (sitting->is_log_open) {
        text_faults_begin_layer(ui_text_faults(stage->ui));
        hand_log_draw(sitting, canvas);
        text_faults_begin_layer(ui_text_faults(stage->ui)); // A notice has nowhere else to go.
    }
}
