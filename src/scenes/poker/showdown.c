// The end of a hand: cards turned up in order, each pot lit and pushed, and the result.
#include "scenes/poker/sitting.h"

#include "scenes/journal/events.h"

enum { SHOW_MS = 620, MUCK_MS = 300, LIGHT_MS = 900, AWARD_MS = 350 };
enum { HEADLINE_WIDTH = 200 };   // A third line would cover a guest's cards.
enum { NOTABLE_BIG_BLINDS = 8 }; // Smaller wins and losses pass without a stir.

static bool is_contested(const sitting_t *sitting)
{
    return poker_live_count(sitting_table(sitting)) > 1;
}

void showdown_begin(sitting_t *sitting)
{
    sitting->pot_in_hand = sitting->ring.hand.pot_count;
    for (int chair = 0; chair < sitting->ring.chair_count; chair++) {
        if (sitting_seat(sitting, chair)->is_shown && !sitting->chairs[chair].is_shown) {
            table_say(&sitting->table, words_text(sitting, "says.showdown"));
        }
    }
    course_go(sitting, STEP_SHOWING, 0);
}

void showdown_show_next(sitting_t *sitting)
{
    const poker_table_t *table = sitting_table(sitting);
    for (int step = 0; step < table->seat_count && is_contested(sitting); step++) {
        int seat = (table->first_to_show + step) % table->seat_count;
        int chair = poker_chair_of(&sitting->ring, seat);
        if (sitting->chairs[chair].is_out || sitting->chairs[chair].is_shown) {
            continue;
        }
        // The player keeps a beaten hand in sight, to compare it.
        if (table->seats[seat].is_shown || chair == PLAYER_CHAIR) {
            felt_show(sitting, chair);
            course_go(sitting, STEP_SHOWING, chair == PLAYER_CHAIR ? 0 : SHOW_MS);
        } else {
            felt_fold(sitting, chair);
            course_go(sitting, STEP_SHOWING, MUCK_MS);
        }
        if (chair != PLAYER_CHAIR) {
            opponents_act(&sitting->opponents, sitting_guest(sitting, chair),
                          table->seats[seat].is_shown ? ACT_PLAY : ACT_FOLD);
        }
        return;
    }
    showdown_go_on(sitting);
}

void showdown_award(sitting_t *sitting)
{
    const poker_pot_t *pot = &sitting->ring.hand.pots[sitting->pot_in_hand];
    chip_pile_t *pile = &sitting->pots[sitting->pot_in_hand];
    for (int seat = 0; seat < sitting->ring.chair_count; seat++) {
        int chair = poker_chair_of(&sitting->ring, seat);
        int64_t share = poker_share(pot, seat);
        chip_pile_t *stack = &sitting->chairs[chair].stack;
        if (chair == PLAYER_CHAIR && share > 0) {
            own_hand_slide(&sitting->own_hand, &sitting->table.chips, pile, stack, share);
        } else {
            chips_send(&sitting->table.chips, pile, stack, share, CHIPS_SLIDE, ACT_PLAY_MS);
        }
        sitting->chairs[chair].won += share;
    }
    table_dealer_does(&sitting->table, "pay");
    mixer_play(sitting->table.stage->mixer, "poker_pot");
    course_go(sitting, STEP_AWARDING, ACT_PLAY_MS + AWARD_MS);
}

static int first_winner(const poker_pot_t *pot)
{
    int seat = 0;
    while (!(pot->winners >> seat & 1)) {
        seat++;
    }
    return seat;
}

// Of the main pot, unless the player has won only another.
static phrase_t headline(const sitting_t *sitting)
{
    const poker_hand_t *hand = &sitting->ring.hand;
    int own = poker_seat_of(&sitting->ring, PLAYER_CHAIR);
    int told = 0;
    for (int index = hand->pot_count - 1; index >= 0; index--) {
        told = hand->pots[index].winners >> own & 1 ? index : told;
    }
    const poker_pot_t *pot = &hand->pots[told];
    int winner = first_winner(pot);
    int chair = poker_chair_of(&sitting->ring, winner);
    const char *key = !is_contested(sitting)
                          ? (winner == own ? "poker.result.left_to_you" : "poker.result.left_to")
                      : told > 0                     ? "poker.result.side_pot"
                      : pot->winners != 1U << winner ? "poker.result.split"
                      : winner == own                ? "poker.result.yours"
                                                     : "poker.result.theirs";
    poker_rank_t rank = poker_seat_rank(&hand->table, winner);
    phrase_t in_full = words_hand(sitting, rank);
    bool fits = ui_text_width(sitting->table.stage->ui, FONT_NAME, in_full.text) <= HEADLINE_WIDTH;
    const char *name =
        winner == own ? "" : opponents_name(&sitting->opponents, sitting_guest(sitting, chair));
    return STRINGS_FORMAT(
        sitting->table.stage->strings, key, TEXT_ARGUMENT("name", name),
        TEXT_ARGUMENT("hand", fits ? in_full.text : words_hand_briefly(sitting, rank).text));
}

static void react(sitting_t *sitting, int chair)
{
    const poker_seat_t *seat = sitting_seat(sitting, chair);
    int64_t notable = NOTABLE_BIG_BLINDS * sitting->ring.stakes.big /
                      (sitting->ring.variant == POKER_STUD ? 2 : 1);
    int64_t net = sitting->chairs[chair].won - seat->committed;
    opponents_t *opponents = &sitting->opponents;
    if (seat->stack == 0) {
        opponents_act(opponents, sitting_guest(sitting, chair), ACT_LOSE);
        opponents_remark(opponents, sitting_guest(sitting, chair), sitting->format->bust_remark);
    } else if (net >= notable || net <= -notable) {
        opponents_remark(opponents, sitting_guest(sitting, chair),
                         net > 0 ? REMARK_WIN : REMARK_LOSE);
    } else if (net > 0) {
        opponents_act(opponents, sitting_guest(sitting, chair), ACT_PLAY);
    } else if (sitting->chairs[PLAYER_CHAIR].won >= 2 * notable) {
        opponents_remark(opponents, sitting_guest(sitting, chair), REMARK_PRAISE);
    }
}

static void report_pot(const sitting_t *sitting)
{
    if (sitting->chairs[PLAYER_CHAIR].won <= sitting_seat(sitting, PLAYER_CHAIR)->committed) {
        return;
    }
    stage_t *stage = sitting->table.stage;
    journal_count(stage, "poker.pot");
    int own = poker_seat_of(&sitting->ring, PLAYER_CHAIR);
    if (is_contested(sitting) &&
        poker_category(poker_seat_rank(sitting_table(sitting), own)) >= POKER_FULL_HOUSE) {
        journal_count(stage, "poker.monster");
    }
}

static void finish(sitting_t *sitting)
{
    int guests = sitting->ring.chair_count - 1;
    int first = random_below(sitting->table.stage->cosmetics, guests);
    for (int step = 0; step < guests; step++) {
        int chair = 1 + (first + step) % guests;
        react(sitting, chair);
        sitting->log.guests[chair] =
            sitting->opponents.seats[sitting_guest(sitting, chair)].regular;
    }
    sitting->log.ring = sitting->ring;
    sitting->last_log = sitting->log;
    report_pot(sitting);
    table_count_hand(&sitting->table, sitting_seat(sitting, PLAYER_CHAIR)->committed,
                     sitting->chairs[PLAYER_CHAIR].won, headline(sitting).text);
    course_go(sitting, STEP_RESULT, 0);
    if (sitting->format->finish) {
        sitting->format->finish(sitting);
    }
}

// Side pots go first, so the main pot's five cards are those that stay lit.
void showdown_go_on(sitting_t *sitting)
{
    if (sitting->pot_in_hand == 0) {
        finish(sitting);
        return;
    }
    const poker_pot_t *pot = &sitting->ring.hand.pots[--sitting->pot_in_hand];
    if (is_contested(sitting)) {
        felt_light(sitting, pot->winners);
    }

    course_go(sitting, STEP_LIGHTING, is_contested(sitting) ? LIGHT_MS : 0);
}
