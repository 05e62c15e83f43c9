// Kozyol against its rule book, and its bots.
#include "../referee/domino_match.h"
#include "check.h"

// Such as "01 66".
static domino_tiles_t tiles(const char *text)
{
    domino_tiles_t set = 0;
    for (size_t at = 0; at < strlen(text); at += 3) {
        set |= domino_only(domino_tile(text[at] - '0', text[at + 1] - '0'));
    }
    return set;
}

// Late in a second deal, with seat 0 to play.
static domino_match_t position(int left, int right, const char *south, const char *west,
                               const char *north, const char *east)
{
    return (domino_match_t){{.deal_number = 2, .chain_length = 1, .ends = {left, right}},
                            {tiles(south), tiles(west), tiles(north), tiles(east)}};
}

static domino_verdict_t play(domino_match_t *match, int one, int other, int end)
{
    return domino_move(match, (domino_move_t){DOMINO_PLAY, domino_tile(one, other), end});
}

static domino_verdict_t make(domino_match_t *match, domino_move_kind_t kind)
{
    return domino_move(match, (domino_move_t){.kind = kind});
}

static void test_the_set_has_each_pair_of_numbers_once(void)
{
    domino_tiles_t all = 0;
    for (int high = 0; high <= 6; high++) {
        for (int low = 0; low <= high; low++) {
            int tile = domino_tile(high, low);
            all |= domino_only(tile);
            CHECK(domino_low(tile) == low && domino_high(tile) == high);
            CHECK_EQ(domino_is_double(tile), low == high);
            for (int number = 0; number <= 6; number++) {
                CHECK_EQ(domino_suit(number) >> tile & 1, number == low || number == high);
            }
        }
    }
    CHECK_EQ(domino_count(all), 28);
    CHECK_EQ(domino_penalty(all), 168);
}

static void test_five_doubles_or_six_of_a_number_are_redealt(void)
{
    CHECK(domino_needs_redeal(tiles("00 11 22 33 44 56 12")));
    CHECK(!domino_needs_redeal(tiles("00 11 22 33 45 56 12")));
    CHECK(domino_needs_redeal(tiles("30 31 32 33 34 35 12")));
    CHECK(!domino_needs_redeal(tiles("30 31 32 33 34 56 12")));
}

static void test_the_first_deal_opens_with_ones_and_the_next_with_anything(void)
{
    random_t random = random_stream(1, "opening");
    domino_match_t match = {0};
    domino_deal(&match, &random);
    domino_tiles_t hand = match.hands[match.table.turn];
    for (int tile = 0; tile < DOMINO_TILES; tile++) {
        if (hand & domino_only(tile) && tile != domino_tile(1, 1)) {
            CHECK_EQ(domino_move(&match, (domino_move_t){DOMINO_PLAY, tile, 0}),
                     DOMINO_MUST_OPEN_WITH_ONES);
        }
    }
    CHECK_EQ(play(&match, 1, 1, 0), DOMINO_ACCEPTED);

    match = position(1, 2, "56", "13", "44", "66 34");
    make(&match, DOMINO_KNOCK);
    play(&match, 1, 3, 0);
    domino_deal(&match, &random);
    CHECK_EQ(match.table.turn, 1);
    domino_move_t moves[DOMINO_MOST_MOVES];
    CHECK_EQ(domino_list_moves(&match.table, match.hands[1], moves), 7);
}

static void test_a_refused_move_changes_nothing(void)
{
    domino_match_t match = position(1, 2, "13 45 22", "66", "44", "34");
    CHECK_EQ(play(&match, 4, 5, 0), DOMINO_DOES_NOT_FIT);
    CHECK_EQ(play(&match, 1, 3, 1), DOMINO_DOES_NOT_FIT);
    CHECK_EQ(play(&match, 1, 3, 2), DOMINO_DOES_NOT_FIT);
    CHECK_EQ(play(&match, 1, 2, 0), DOMINO_NOT_HELD);
    CHECK_EQ(make(&match, DOMINO_KNOCK), DOMINO_MUST_PLAY);
    CHECK_EQ(make(&match, DOMINO_TWO_DOUBLES), DOMINO_NO_TWO_DOUBLES);
    CHECK(match.hands[0] == tiles("13 45 22") && match.table.turn == 0);
    CHECK_EQ(play(&match, 1, 3, 0), DOMINO_ACCEPTED);
    CHECK(match.table.ends[0] == 3 && match.table.ends[1] == 2 && match.table.turn == 1);
}

static void test_two_doubles_go_down_together_or_singly(void)
{
    domino_match_t match = position(1, 2, "11 22", "66", "44", "14");
    domino_match_t singly = match;
    CHECK_EQ(make(&match, DOMINO_TWO_DOUBLES), DOMINO_ACCEPTED);
    CHECK_EQ(match.table.ending, DOMINO_WENT_OUT);
    CHECK_EQ(play(&singly, 2, 2, 1), DOMINO_ACCEPTED);
    CHECK_EQ(singly.table.ending, DOMINO_IN_PLAY);
    match = position(1, 1, "11 22", "66", "44", "14");
    CHECK_EQ(make(&match, DOMINO_TWO_DOUBLES), DOMINO_NO_TWO_DOUBLES);
}

static void test_going_out_charges_the_other_pair_alone_even_on_a_blocked_chain(void)
{
    domino_match_t match = position(1, 2, "12", "34 05", "66 55", "33");
    play(&match, 1, 2, 0);
    CHECK_EQ(match.table.ending, DOMINO_WENT_OUT);
    CHECK(match.table.scores[0] == 0 && match.table.scores[1] == 18);
    CHECK_EQ(make(&match, DOMINO_KNOCK), DOMINO_DEAL_IS_OVER);
}

static void test_a_fish_charges_the_heavier_pair_with_all_four_hands(void)
{
    domino_match_t match = position(1, 2, "12 66", "34", "01", "05");
    play(&match, 1, 2, 0);
    CHECK_EQ(match.table.ending, DOMINO_FISH);
    CHECK(match.table.scores[0] == 25 && match.table.scores[1] == 0);
}

static void test_eggs_pile_up_for_the_next_losers(void)
{
    domino_match_t match = position(1, 2, "12 56", "34", "01", "05");
    match.table.eggs = 10;
    play(&match, 1, 2, 0);
    CHECK_EQ(match.table.ending, DOMINO_EGGS);
    CHECK(match.table.scores[0] == 0 && match.table.scores[1] == 0 && match.table.eggs == 34);
    random_t random = random_stream(1, "eggs");
    domino_deal(&match, &random);
    CHECK(match.table.eggs == 34 && match.table.turn == 0);

    match = position(1, 2, "12", "01", "66", "03");
    match.table.eggs = 34;
    play(&match, 1, 2, 0);
    CHECK(match.table.scores[1] == 38 && match.table.eggs == 0);
}

static void test_double_blank_counts_25_only_alone(void)
{
    CHECK_EQ(domino_penalty(tiles("00")), 25);
    CHECK_EQ(domino_penalty(tiles("00 01")), 1);
    domino_match_t match = position(1, 2, "12 56", "00", "01", "03");
    play(&match, 1, 2, 0);
    CHECK_EQ(match.table.scores[1], 40);
}

static int score_after(int before, const char *west, bool *is_over)
{
    domino_match_t match = position(1, 2, "12", west, "66", "01");
    match.table.scores[1] = before;
    play(&match, 1, 2, 0);
    *is_over = domino_match_is_over(&match.table);
    CHECK_EQ(domino_payout(&match.table, 0, 50), *is_over ? 100 : 0);
    CHECK_EQ(domino_payout(&match.table, 1, 50), 0);
    return match.table.scores[1];
}

static void test_a_score_opens_at_13_and_loses_at_101(void)
{
    bool is_over = false;
    CHECK_EQ(score_after(0, "56", &is_over), 0);
    CHECK_EQ(score_after(0, "56 10", &is_over), 13);
    CHECK_EQ(score_after(13, "03", &is_over), 17);
    CHECK(score_after(96, "03", &is_over) == 100 && !is_over);
    CHECK(score_after(97, "03", &is_over) == 101 && is_over);
}

static void test_one_deal_is_won_by_any_amount_and_pushes_on_eggs(void)
{
    domino_match_t match = position(1, 2, "12", "01", "66", "03");
    match.table.is_one_deal = true;
    CHECK_EQ(domino_payout(&match.table, 0, 50), 0);
    play(&match, 1, 2, 0);
    CHECK_EQ(domino_payout(&match.table, 0, 50), 100);
    match = position(1, 2, "12 56", "34", "01", "05");
    match.table.is_one_deal = true;
    play(&match, 1, 2, 0);
    CHECK_EQ(domino_payout(&match.table, 0, 50), 50);
}

// Also holds the bot to half a second of thought.
static domino_move_t timed_move(const domino_match_t *match, int grade, uint64_t seed)
{
    domino_view_t view = domino_view(match);
    domino_bot_t bot;
    domino_bot_begin(&bot, &view, (grade_t)grade, seed);
    for (int ticks = 0; !domino_bot_think(&bot); ticks++) {
        CHECK(ticks < TICKS_PER_SECOND / 2);
    }
    return domino_bot_choice(&bot);
}

static void check_tiles_are_conserved(const domino_match_t *match)
{
    domino_tiles_t all = 0;
    int count = match->table.chain_length;
    for (int link = 0; link < match->table.chain_length; link++) {
        all |= domino_only(match->table.chain[link].tile);
    }
    for (int seat = 0; seat < DOMINO_SEATS; seat++) {
        CHECK_EQ(domino_count(match->hands[seat]), match->table.held[seat]);
        count += match->table.held[seat];
        all |= match->hands[seat];
        for (int number = 0; number < DOMINO_NUMBERS; number++) {
            bool knocked = match->table.knocked_on[seat] >> number & 1;
            CHECK(!knocked || !(match->hands[seat] & domino_suit(number)));
        }
    }
    CHECK(count == DOMINO_TILES && domino_count(all) == DOMINO_TILES);
}

// An imagined world is another way that the hidden tiles might lie.
static void test_hidden_tiles_never_change_a_move_and_knocks_are_remembered(void)
{
    random_t random = random_stream(1, "hidden");
    domino_match_t match = {0};
    int redeals = 0;
    int different_worlds = 0;
    for (int deal = 0; deal < 150; deal++) {
        redeals += domino_deal(&match, &random);
        for (int seat = 0; seat < DOMINO_SEATS; seat++) {
            CHECK(!domino_needs_redeal(match.hands[seat]));
        }
        while (match.table.ending == DOMINO_IN_PLAY) {
            domino_view_t view = domino_view(&match);
            domino_match_t other = domino_imagine(&view, &random);
            check_tiles_are_conserved(&other);
            different_worlds += memcmp(other.hands, match.hands, sizeof match.hands) != 0;
            int grade = deal < GRADE_COUNT ? deal : GRADE_WEAK;
            uint64_t seed = random_next(&random);
            domino_move_t move = timed_move(&match, grade, seed);
            domino_move_t twin = timed_move(&other, grade, seed);
            CHECK(move.kind == twin.kind && move.tile == twin.tile && move.end == twin.end);
            CHECK_EQ(domino_move(&match, move), DOMINO_ACCEPTED);
            check_tiles_are_conserved(&match);
        }
    }
    CHECK(redeals > 0 && different_worlds > 2000);
}

// The stronger ones take longer: the referee's `domino-duel` plays those.
static void test_even_the_weak_pair_beats_a_random_one(void)
{
    CHECK(play_domino_matches((int[]){GRADE_WEAK, RANDOM_PLAYER}, 300) >= 200);
}

int main(void)
{
    RUN(test_the_set_has_each_pair_of_numbers_once);
    RUN(test_five_doubles_or_six_of_a_number_are_redealt);
    RUN(test_the_first_deal_opens_with_ones_and_the_next_with_anything);
    RUN(test_a_refused_move_changes_nothing);
    RUN(test_two_doubles_go_down_together_or_singly);
    RUN(test_going_out_charges_the_other_pair_alone_even_on_a_blocked_chain);
    RUN(test_a_fish_charges_the_heavier_pair_with_all_four_hands);
    RUN(test_eggs_pile_up_for_the_next_losers);
    RUN(test_double_blank_counts_25_only_alone);
    RUN(test_a_score_opens_at_13_and_loses_at_101);
    RUN(test_one_deal_is_won_by_any_amount_and_pushes_on_eggs);
    RUN(test_hidden_tiles_never_change_a_move_and_knocks_are_remembered);
    RUN(test_even_the_weak_pair_beats_a_random_one);
    return check_finish();
}
