// Who sits at the table, where, and for what stakes.
#include "scenes/poker/sitting.h"

#include <stdio.h>

#include "scenes/journal/events.h"

enum { POT_SPACING = MILLIMETRES(105), POTS_IN_ROW = 2 };
enum { KEENNESS_PER_HIGH_LEVEL = 50 };
enum { GUEST_BUY_IN_TENTHS = 4 }; // Guests bring at least so much of the highest buy-in.

typedef struct {
    char text[POKER_KEY_CAPACITY];
} name_t;

static name_t setting_key(const sitting_t *sitting, const char *setting)
{
    name_t key;
    snprintf(key.text, sizeof key.text, "%s.%s", sitting->table.game->id, setting);
    return key;
}

static name_t spot_name(const sitting_t *sitting, int chair, const char *part)
{
    name_t name;
    if (chair == PLAYER_CHAIR) {
        snprintf(name.text, sizeof name.text, "own%s", part);
    } else {
        snprintf(name.text, sizeof name.text, "chair%d%s", sitting_guest(sitting, chair), part);
    }
    return name;
}

static vector_t place_point(const sitting_t *sitting, int chair, const char *part)
{
    return closeup_spot(sitting->table.closeup, spot_name(sitting, chair, part).text)->centre;
}

void company_find_places(sitting_t *sitting)
{
    for (int chair = 0; chair < sitting->ring.chair_count; chair++) {
        chair_show_t *show = &sitting->chairs[chair];
        show->hidden_at = place_point(sitting, chair, ".cards");
        show->shown_at = place_point(sitting, chair, ".shown");
        show->button_at = place_point(sitting, chair, ".button");
        show->bet.at = place_point(sitting, chair, ".bet");
        show->stack.at = place_point(sitting, chair, ".stack");
        show->stack.is_spread = true;
    }
    vector_t pot = closeup_spot(sitting->table.closeup, "pot")->centre;
    for (int index = 0; index < POKER_MOST_SEATS; index++) {
        vector_t aside = {index % POTS_IN_ROW * POT_SPACING, 0, index / POTS_IN_ROW * POT_SPACING};
        sitting->pots[index].at = vector_add(pot, aside);
    }
    sitting->pots[0].is_spread = true;
}

static void give_chips(sitting_t *sitting, int chair)
{
    enum { TENTHS = 10 };
    int tenths = random_between(sitting->table.stage->outcomes, GUEST_BUY_IN_TENTHS, TENTHS);
    sitting->ring.chairs[chair].stack =
        poker_most_buy_in(sitting->ring.variant, sitting->level) * tenths / TENTHS;
    felt_fill_stack(sitting, chair);
}

void company_seat(sitting_t *sitting, int chair, regular_t regular)
{
    opponents_seat(&sitting->opponents, sitting_guest(sitting, chair), regular,
                   spot_name(sitting, chair, "").text);
}

// `departed` has a bit for each guest who has only just left. Five at most, of ten, are seated.
static void invite(sitting_t *sitting, int chair, unsigned departed)
{
    regular_t regular = REGULAR_COUNT;
    do {
        regular = opponents_pick(&sitting->opponents, GRADE_COUNT, sitting->table.stage->outcomes);
    } while (departed >> regular & 1);
    company_seat(sitting, chair, regular);
}

static void deal_in(sitting_t *sitting, int chair)
{
    regular_t regular = sitting->opponents.seats[sitting_guest(sitting, chair)].regular;
    sitting->ring.chairs[chair] =
        (poker_chair_t){.style = poker_style(regular),
                        .keenness = KEENNESS_PER_HIGH_LEVEL *
                                    poker_level_height(sitting->ring.variant, sitting->level)};
    give_chips(sitting, chair);
}

void company_clear_table(sitting_t *sitting)
{
    chips_land_all(&sitting->table.chips);
    felt_clear(sitting);
    for (int chair = 0; chair < POKER_MOST_SEATS; chair++) {
        chair_show_t *show = &sitting->chairs[chair];
        show->stack.amount = show->bet.amount = sitting->pots[chair].amount = 0;
    }
}

// Those whose chairs are still in play keep them.
static void fill_chairs(sitting_t *sitting, int count)
{
    company_clear_table(sitting);
    sitting->ring.chair_count = count;
    sitting->ring.button = 0;
    sitting->ring.hand = (poker_hand_t){.pot_count = 0};
    sitting->ring.chairs[PLAYER_CHAIR].stack = 0;
    int empty = poker_design(sitting->ring.variant)->most_seats - count;
    for (int chair = 1; chair < count; chair++) { // A short table takes the middle chairs.
        sitting->chairs[chair].guest = chair - 1 + (empty + 1) / 2;
    }
    company_find_places(sitting);
    sitting->button_at = sitting->chairs[PLAYER_CHAIR].button_at;
    for (int guest = 0; guest < MOST_OPPONENTS; guest++) {
        if (guest < sitting_guest(sitting, 1) || guest > sitting_guest(sitting, count - 1)) {
            opponents_dismiss(&sitting->opponents, guest);
        }
    }
    for (int chair = 1; chair < count; chair++) {
        if (!sitting->opponents.seats[sitting_guest(sitting, chair)].is_seated) {
            invite(sitting, chair, 0);
        }
        deal_in(sitting, chair);
    }
}

static int recall(const sitting_t *sitting, const char *setting, int lowest, int highest, int usual)
{
    int64_t value =
        profile_number(sitting->table.stage->profile, setting_key(sitting, setting).text, usual);
    return value >= lowest && value <= highest ? (int)value : usual;
}

int company_level_rank(poker_variant_t variant, int level)
{
    static const int ranks[] = {RANK_FIRST, 2, 4};
    return ranks[poker_level_height(variant, level)];
}

void company_gather(sitting_t *sitting)
{
    poker_variant_t variant = sitting->ring.variant;
    int most = poker_design(variant)->most_seats;
    sitting->level = recall(sitting, "level", 0, poker_level_count(variant) - 1, 0);
    // Nobody is kept from the table by stakes that they chose in richer days.
    while (sitting->level > 0 &&
           (poker_least_buy_in(variant, sitting->level) > sitting->table.stage->ledger->bank ||
            company_level_rank(variant, sitting->level) > journal_rank(sitting->table.stage))) {
        sitting->level--;
    }
    sitting->ring.stakes = poker_level_stakes(variant, sitting->level);
    sitting->ring.chairs[PLAYER_CHAIR].style = poker_adviser_style();
    opponents_open(&sitting->opponents, &sitting->table, "cards");
    fill_chairs(sitting, recall(sitting, "seats", POKER_FEWEST_SEATS, most, most));
}

void company_set_level(sitting_t *sitting, int level)
{
    sitting->level = level;
    sitting->ring.stakes = poker_level_stakes(sitting->ring.variant, level);
    profile_set_number(sitting->table.stage->profile, setting_key(sitting, "level").text, level);
    company_clear_table(sitting);
    for (int chair = 1; chair < sitting->ring.chair_count; chair++) {
        deal_in(sitting, chair);
    }
}

void company_set_seats(sitting_t *sitting, int count)
{
    profile_set_number(sitting->table.stage->profile, setting_key(sitting, "seats").text, count);
    fill_chairs(sitting, count);
}

// True if anybody new is on their way.
static bool replace_busted(sitting_t *sitting)
{
    unsigned departed = 0;
    for (int chair = 1; chair < sitting->ring.chair_count; chair++) {
        if (sitting->ring.chairs[chair].stack > 0) {
            continue;
        }
        regular_t regular = sitting->opponents.seats[sitting_guest(sitting, chair)].regular;
        if (regular == REGULAR_KABAN ||
            regular == REGULAR_MAESTRO) { // They never know when to stop.
            give_chips(sitting, chair);
        } else {
            invite(sitting, chair, departed);
            departed |= 1U << regular;
            deal_in(sitting, chair);
        }
    }
    return departed != 0;
}

static void deal(sitting_t *sitting)
{
    sitting->awaits_newcomer = replace_busted(sitting);
    sitting->next_ring = sitting->ring;
    poker_ring_deal(&sitting->next_ring, sitting->table.stage->outcomes);
}

static void foreseen(sitting_t *sitting, int64_t stack)
{
    table_set_leaving(&sitting->table, stack);
}

const poker_format_t CASH_FORMAT = {deal, foreseen, NULL, REMARK_BUST};
