// Keno and bingo against their rule book.
#include "check.h"
#include "rules/bingo.h"
#include "rules/keno.h"

static void test_keno_returns_are_the_published_ones(void)
{
    const int returns[] = {9250, 9209, 9296, 9298, 9241, 9239, 9267, 9208, 9311, 9243};
    for (int picks = 1; picks <= KENO_MOST_PICKS; picks++) {
        CHECK_EQ(keno_return(picks), returns[picks - 1]);
    }
    CHECK_EQ(keno_one_in(1, 1), 4);
    CHECK_EQ(keno_one_in(10, 10), 8911711); // C(80, 10) / C(20, 10).
}

static void test_a_keno_ticket_takes_ten_marks_and_gives_them_back(void)
{
    keno_ticket_t ticket = {0};
    CHECK(!keno_toggle(&ticket, 0));
    CHECK(!keno_toggle(&ticket, 81));
    for (int number = 71; number <= 80; number++) {
        CHECK(keno_toggle(&ticket, number));
    }
    CHECK(!keno_toggle(&ticket, 1));
    CHECK(!keno_is_picked(&ticket, 1));
    CHECK(keno_toggle(&ticket, 75));
    CHECK(!keno_is_picked(&ticket, 75));
    CHECK(keno_is_picked(&ticket, 80));
    CHECK_EQ(ticket.pick_count, 9);
}

static void test_keno_pays_by_picks_and_hits(void)
{
    keno_draw_t draw;
    for (int ball = 0; ball < KENO_BALLS_DRAWN; ball++) {
        draw.balls[ball] = (uint8_t)(ball + 1);
    }
    CHECK_EQ(keno_payout(&(keno_ticket_t){{20}, 1}, &draw, 10), 37);
    CHECK_EQ(keno_payout(&(keno_ticket_t){{21}, 1}, &draw, 10), 0);
    CHECK_EQ(keno_payout(&(keno_ticket_t){{1, 2, 3, 4, 50}, 5}, &draw, 30), 420);
    keno_ticket_t all = {{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, 10};
    CHECK_EQ(keno_payout(&all, &draw, 500), 5000000);
    CHECK_EQ(keno_hits(&all, &draw, 3), 3);
    keno_ticket_t none = {{31, 32, 33, 34, 35, 36, 37, 38, 39, 40}, 10};
    CHECK_EQ(keno_payout(&none, &draw, 10), 20);
}

static void test_keno_draws_twenty_different_balls_evenly(void)
{
    random_t random = random_stream(1, "keno");
    int counts[KENO_NUMBERS + 1] = {0};
    for (int round = 0; round < 4000; round++) {
        keno_draw_t draw = keno_draw(&random);
        bool is_out[KENO_NUMBERS + 1] = {false};
        for (int ball = 0; ball < KENO_BALLS_DRAWN; ball++) {
            CHECK(!is_out[draw.balls[ball]]);
            is_out[draw.balls[ball]] = true;
            counts[draw.balls[ball]]++;
        }
    }
    for (int number = 1; number <= KENO_NUMBERS; number++) {
        CHECK(counts[number] > 880 && counts[number] < 1120); // 1,000, with a deviation of 27.
    }
}

static void test_the_bingo_return_is_the_published_one(void)
{
    CHECK_EQ(bingo_return(), 9319);
}

// Its columns read 1-5, 16-20, 31-35, 46-50 and 61-65 downwards.
static bingo_game_t game_with_calls(const int *numbers, int count, int last_call)
{
    bingo_game_t game = {.card_count = 1};
    for (int cell = 0; cell < BINGO_CELLS; cell++) {
        game.cards[0].numbers[cell] = (uint8_t)(cell % 5 * 15 + cell / 5 + 1);
    }
    game.cards[0].numbers[BINGO_FREE_CELL] = 0;
    for (int call = 0; call < BINGO_CALLS; call++) {
        game.balls[call] = (uint8_t)(call % 5 * 15 + call / 5 + 6); // None is on the card.
    }
    for (int index = 0; index < count; index++) {
        game.balls[last_call - 1 - index] = (uint8_t)numbers[index];
    }
    return game;
}

static void test_the_ladder_steps_after_every_fifth_call(void)
{
    const int top_row[] = {1, 16, 31, 46, 61};
    const int prizes[][2] = {{5, 400}, {15, 400}, {16, 120}, {20, 120}, {21, 50},
                             {25, 50}, {26, 20},  {30, 20},  {31, 10},  {35, 10}};
    for (int index = 0; index < COUNT_OF(prizes); index++) {
        bingo_game_t game = game_with_calls(top_row, 5, prizes[index][0]);
        CHECK_EQ(bingo_winning_call(&game, 0), prizes[index][0]);
        CHECK_EQ(bingo_payout(&game, 10), prizes[index][1]);
    }
}

static void test_lines_run_through_the_free_centre_and_corners_are_none(void)
{
    const int lines[][4] = {{3, 18, 48, 63}, {31, 32, 34, 35}, {1, 17, 49, 65}, {5, 19, 47, 61}};
    for (int index = 0; index < COUNT_OF(lines); index++) {
        bingo_game_t game = game_with_calls(lines[index], 4, 4);
        CHECK_EQ(bingo_winning_call(&game, 0), 4);
    }
    bingo_game_t corners = game_with_calls((const int[]){1, 5, 61, 65}, 4, 4);
    CHECK_EQ(bingo_payout(&corners, 10), 0);
}

static void test_a_card_pays_once_and_each_card_for_itself(void)
{
    bingo_game_t game = game_with_calls((const int[]){3, 18, 48, 63, 31, 32, 34, 35}, 8, 18);
    CHECK_EQ(bingo_payout(&game, 10), 400);
    game.cards[game.card_count++] = game.cards[0];
    CHECK_EQ(bingo_payout(&game, 10), 800);
}

static void test_one_to_go_names_the_missing_cells(void)
{
    bingo_game_t game = game_with_calls((const int[]){3, 18, 48, 31, 32, 35}, 6, 6);
    CHECK_EQ(bingo_one_to_go(bingo_marks(&game, 0, 2)), 0);
    CHECK_EQ(bingo_one_to_go(bingo_marks(&game, 0, 6)), 1U << 14 | 1U << 17);
}

static void test_played_cards_win_as_often_as_the_odds_say(void)
{
    enum { GAMES = 10000 };
    random_t random = random_stream(1, "bingo");
    int wins[BINGO_RUNGS] = {0};
    for (int round = 0; round < GAMES; round++) {
        bingo_game_t game = {.cards = {bingo_print_card(&random)}, .card_count = 1};
        bingo_draw_balls(&game, &random);
        for (int cell = 0; cell < BINGO_CELLS; cell++) {
            int number = game.cards[0].numbers[cell];
            CHECK(cell == BINGO_FREE_CELL ? number == 0 : (number + 14) / 15 == cell % 5 + 1);
        }
        int call = bingo_winning_call(&game, 0);
        wins[bingo_rung(call)] += call > 0;
    }
    for (int rung = 0; rung < BINGO_RUNGS; rung++) {
        int64_t expected = (int64_t)GAMES * bingo_rung_chance(rung) / BINGO_CERTAIN;
        CHECK((wins[rung] - expected) * (wins[rung] - expected) < 16 * expected);
    }
}

int main(void)
{
    RUN(test_keno_returns_are_the_published_ones);
    RUN(test_a_keno_ticket_takes_ten_marks_and_gives_them_back);
    RUN(test_keno_pays_by_picks_and_hits);
    RUN(test_keno_draws_twenty_different_balls_evenly);
    RUN(test_the_bingo_return_is_the_published_one);
    RUN(test_the_ladder_steps_after_every_fifth_call);
    RUN(test_lines_run_through_the_free_centre_and_corners_are_none);
    RUN(test_a_card_pays_once_and_each_card_for_itself);
    RUN(test_one_to_go_names_the_missing_cells);
    RUN(test_played_cards_win_as_often_as_the_odds_say);
    return check_finish();
}
