// The sit-and-go: prizes, blinds, the button, places, short stacks, and what a profile keeps.

#include "../referee/poker_guest.h"
#include "bots/poker_openings.h"
#include "check.h"
#include "scenes/tournament/record.h"

static tournament_t standings_with(int big_blind, const int64_t stacks[POKER_MOST_SEATS])
{
    tournament_t tournament = tournament_begin(TOURNAMENT_BRONZE, big_blind);
    int last = POKER_MOST_SEATS;
    for (int chair = 0; chair < POKER_MOST_SEATS; chair++) {
        tournament.stacks[chair] = stacks[chair];
        tournament.places[chair] = stacks[chair] > 0 ? 0 : last--;
    }
    return tournament;
}

static void test_two_places_share_all_the_entries(void)
{
    static const int64_t prizes[][2] = {{780, 420}, {7800, 4200}, {78000, 42000}, {0, 0}};
    for (tournament_kind_t kind = 0; kind < TOURNAMENT_KIND_COUNT; kind++) {
        CHECK_EQ(tournament_prize(kind, 1), prizes[kind][0]);
        CHECK_EQ(tournament_prize(kind, 2), prizes[kind][1]);
        CHECK_EQ(tournament_prize(kind, 3), 0);
    }
}

static void test_the_blinds_rise_by_hands_and_stop_at_the_last_level(void)
{
    tournament_t tournament = tournament_begin(TOURNAMENT_SILVER, 0);
    tournament.hands = HANDS_PER_LEVEL - 1;
    CHECK_EQ(tournament_stakes(&tournament).big, 20);
    CHECK_EQ(tournament_hands_to_rise(&tournament), 1);
    tournament.hands++;
    CHECK_EQ(tournament_stakes(&tournament).big, 30);
    CHECK_EQ(tournament_level(&tournament), 2);
    for (tournament.kind = 0; tournament.kind < TOURNAMENT_KIND_COUNT; tournament.kind++) {
        tournament.hands = 100000;
        CHECK_EQ(tournament_stakes(&tournament).big, 2000);
        CHECK_EQ(tournament_hands_to_rise(&tournament), 0);
    }
}

static void test_of_several_who_bust_the_one_who_had_more_finishes_higher(void)
{
    tournament_t tournament = standings_with(0, (int64_t[]){900, 0, 300, 6000, 1800, 0});
    tournament_record_hand(&tournament, (int64_t[]){0, 0, 0, 9000, 0, 0});
    CHECK_EQ(tournament.places[3], 1);
    CHECK_EQ(tournament.places[4], 2);
    CHECK_EQ(tournament.places[0], 3);
    CHECK_EQ(tournament.places[2], 4);
    CHECK_EQ(tournament_winnings(&tournament, 4), 420);
    CHECK_EQ(tournament_winnings(&tournament, 0), 0);
}

static void test_equal_stacks_that_bust_together_share_their_prizes(void)
{
    tournament_t tournament = tournament_begin(TOURNAMENT_BRONZE, 0);
    tournament_record_hand(&tournament, (int64_t[]){0, 9000, 0, 0, 0, 0});
    CHECK_EQ(tournament.places[0], 2);
    CHECK_EQ(tournament_winnings(&tournament, 0), 84); // A fifth of 420.
    CHECK_EQ(tournament_winnings(&tournament, 1), 780);
}

static void test_resigning_takes_the_lowest_place_left(void)
{
    tournament_t three = standings_with(0, (int64_t[]){8000, 0, 500, 0, 500, 0});
    tournament_resign(&three, 0);
    CHECK_EQ(three.places[0], 3);
    tournament_t two = standings_with(0, (int64_t[]){1, 0, 0, 0, 8999, 0});
    tournament_resign(&two, 0);
    CHECK_EQ(tournament_winnings(&two, 0), 420);
    CHECK(tournament_is_sound(&three) && tournament_is_sound(&two));
}

static void play_out(poker_ring_t *ring)
{
    while (ring->hand.table.phase != POKER_OVER) {
        if (ring->hand.table.phase == POKER_DEALER_DUE) {
            poker_ring_advance(ring);
        } else if (!CHECK_EQ(poker_ring_play(ring, guest_move(ring)), POKER_LEGAL)) {
            return;
        }
    }
}

// Returns the field's chair that has posted the big blind, which must be the first in play after
// the last one's. Heads-up the button posts the small blind and opens.
static int check_blinds(const poker_field_t *field, const poker_ring_t *ring, int last)
{
    const poker_table_t *table = &ring->hand.table;
    bool is_heads_up = ring->chair_count == POKER_FEWEST_SEATS;
    const poker_seat_t *big = &table->seats[is_heads_up ? 0 : 1];
    int chair = field_chair(field, poker_chair_of(ring, is_heads_up ? 0 : 1));
    do {
        last = (last + 1) % tournament_chair_count(field->standings.kind);
    } while (field->standings.stacks[last] == 0);
    CHECK_EQ(chair, last);
    if (table->phase == POKER_BETTING) {
        CHECK(big->bet == table->stakes.big || big->stack == 0);
        CHECK(!is_heads_up || table->seats[1].stack == 0 ||
              (table->turn == 1 && table->seats[1].bet == table->stakes.small));
    }
    return chair;
}

static void play_tournament(tournament_kind_t kind, random_t *random)
{
    static profile_t profile;
    poker_field_t field = field_draw(kind, 1, random);
    field.standings.hands = 3 * HANDS_PER_LEVEL; // The slow start would only cost time.
    int big_blind = field.standings.big_blind;
    poker_ring_t ring;
    field_seat(&field, &ring);
    while (tournament_players_left(&field.standings) > 0) {
        field_prepare(&field, &ring);
        poker_ring_deal(&ring, random);
        big_blind = check_blinds(&field, &ring, big_blind);
        play_out(&ring);
        field_record(&field, &ring);
        poker_field_t kept;
        record_save(&profile, &field);
        CHECK(record_load(&profile, &kept) && kept.standings.hands == field.standings.hands);
        CHECK(memcmp(kept.standings.stacks, field.standings.stacks, sizeof kept.standings.stacks) ==
              0);
        CHECK(memcmp(kept.rivals, field.rivals, sizeof kept.rivals) == 0);
    }
    int64_t paid = 0;
    for (int chair = 0; chair < tournament_chair_count(kind); chair++) {
        paid += tournament_winnings(&field.standings, chair);
    }
    CHECK_EQ(paid, tournament_entry(kind) * POKER_MOST_SEATS);
}

static void test_whole_tournaments_keep_their_chips_blinds_and_prizes(void)
{
    random_t random = random_stream(1, "tournaments");
    for (int played = 0; played < 8; played++) {
        play_tournament(played % TOURNAMENT_KIND_COUNT, &random);
    }
}

static void test_a_short_stack_goes_all_in_or_folds_and_more_often_the_shorter(void)
{
    random_t random = random_stream(2, "short stacks");
    int shoves[2] = {0};
    for (int deal = 0; deal < 200; deal++) {
        int64_t stack = deal % 2 ? 60 : 220; // 3 and 11 big blinds.
        poker_field_t field = field_draw(TOURNAMENT_BRONZE, 1, &random);
        field.standings = standings_with(1, (int64_t[]){0, 3000, 3000, 3000 - stack, stack, 0});
        poker_ring_t ring;
        field.standings.big_blind = 2; // So the short stack opens.
        field_seat(&field, &ring);
        poker_ring_deal(&ring, &random);
        poker_move_t move = guest_move(&ring);
        CHECK(move.action == POKER_FOLD || (move.action == POKER_RAISE && move.amount == stack));
        shoves[deal % 2] += move.action == POKER_RAISE;
    }
    CHECK(shoves[0] >= 12 && shoves[0] < shoves[1] && shoves[1] <= 60);
}

static int standing_of(int high, int low, bool is_suited)
{
    return opening_standing((card_t[]){card_of(high, 0), card_of(low, !is_suited)});
}

static void test_starting_hands_stand_in_the_usual_order(void)
{
    CHECK_EQ(standing_of(14, 14, false), 0);
    CHECK(standing_of(14, 13, true) < 50);
    CHECK(standing_of(2, 2, false) < 300);
    CHECK(standing_of(13, 9, true) < standing_of(13, 9, false));
    CHECK(standing_of(7, 2, false) > 850);
}

static void test_dearer_entries_and_higher_ranks_bring_better_company(void)
{
    random_t random = random_stream(3, "company");
    int grades[3] = {0};
    for (int draw = 0; draw < 300; draw++) {
        int step = draw % 3;
        poker_field_t field =
            field_draw(step == 2 ? TOURNAMENT_GOLD : TOURNAMENT_BRONZE, step == 0 ? 1 : 3, &random);
        CHECK(field_is_sound(&field));
        for (int chair = 1; chair < POKER_MOST_SEATS; chair++) {
            grades[step] += (int)regular_grade(field.rivals[chair]);
        }
    }
    CHECK(grades[0] < grades[1] && grades[1] < grades[2]);
}

static void test_a_record_that_makes_no_sense_is_no_tournament(void)
{
    static const struct {
        const char *key;
        int64_t value;
    } faults[] = {{"tournament.kind", 9},      {"tournament.kind", 3},
                  {"tournament.hands", -5},    {"tournament.stack2", 1},
                  {"tournament.place3", 7},    {"tournament.rival2", 10},
                  {"tournament.big_blind", 6}, {"tournament.stack1", INT64_MAX}};
    static profile_t profile;
    random_t random = random_stream(4, "records");
    for (int fault = 0; fault < COUNT_OF(faults); fault++) {
        poker_field_t field = field_draw(TOURNAMENT_BRONZE, 1, &random);
        record_save(&profile, &field);
        profile_set_number(&profile, faults[fault].key, faults[fault].value);
        CHECK(!record_load(&profile, &field));
    }
}

int main(void)
{
    RUN(test_two_places_share_all_the_entries);
    RUN(test_the_blinds_rise_by_hands_and_stop_at_the_last_level);
    RUN(test_of_several_who_bust_the_one_who_had_more_finishes_higher);
    RUN(test_equal_stacks_that_bust_together_share_their_prizes);
    RUN(test_resigning_takes_the_lowest_place_left);
    RUN(test_whole_tournaments_keep_their_chips_blinds_and_prizes);
    RUN(test_a_short_stack_goes_all_in_or_folds_and_more_often_the_shorter);
    RUN(test_starting_hands_stand_in_the_usual_order);
    RUN(test_dearer_entries_and_higher_ranks_bring_better_company);
    RUN(test_a_record_that_makes_no_sense_is_no_tournament);
    return check_finish();
}
