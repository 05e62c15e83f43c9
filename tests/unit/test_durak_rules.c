// Durak's rules, from the rule book, and its bot.
#include "../referee/durak_match.h"
#include "check.h"

// From names such as "6c Td".
static durak_cards_t cards(const char *names)
{
    durak_cards_t set = 0;
    for (int card = 0; card < DECK_SIZE; card++) {
        char name[CARD_NAME_SIZE];
        set |= strstr(names, card_name((card_t)card, name)) ? durak_card((card_t)card) : 0;
    }
    return set;
}

// A later bout with spades as trumps and no stock; player 0 attacks.
static durak_t ending(const char *attacker, const char *defender, bool allows_transfer)
{
    durak_t game = {.allows_transfer = allows_transfer,
                    .hands = {cards(attacker), cards(defender)},
                    .trump = SUIT_SPADES,
                    .bouts_done = 3,
                    .loser = DURAK_NOBODY};
    game.stock[0] = card_of(RANK_ACE, SUIT_SPADES);
    game.discards = DURAK_PACK & ~game.hands[0] & ~game.hands[1];
    game.attack_limit = min_int(DURAK_MOST_ATTACKS, durak_count(game.hands[1]));
    return game;
}

static durak_verdict_t play(durak_t *game, durak_move_kind_t kind, const char *names)
{
    return durak_play(game, (durak_move_t){kind, cards(names), durak_first_unbeaten(game)});
}

static void test_all_5184_comparisons(void)
{
    int beaten = 0;
    for (int pair = 0; pair < SUIT_COUNT * DURAK_CARDS * DURAK_CARDS; pair++) {
        int trump = pair % SUIT_COUNT;
        int first = pair / SUIT_COUNT % DURAK_CARDS;
        int second = pair / SUIT_COUNT / DURAK_CARDS;
        bool expected = first / 9 == second / 9 ? second % 9 > first % 9 : second / 9 == trump;
        CHECK_EQ(durak_beats((suit_t)trump, card_of(6 + first % 9, (suit_t)(first / 9)),
                             card_of(6 + second % 9, (suit_t)(second / 9))),
                 expected);
        beaten += expected;
    }
    CHECK_EQ(beaten, 4 * (4 * 36 + 27 * 9));
}

static void test_a_lead_is_one_rank_and_additions_match_the_table(void)
{
    durak_t game = ending("7c 7d 9h Kc", "9c Td Jd", false);
    CHECK_EQ(play(&game, DURAK_FINISH, ""), DURAK_MUST_LEAD);
    CHECK_EQ(play(&game, DURAK_ATTACK, "7c 9h"), DURAK_MIXED_RANKS);
    CHECK_EQ(play(&game, DURAK_ATTACK, "9c"), DURAK_NOT_HELD);
    CHECK_EQ(play(&game, DURAK_ATTACK, "7c 7d"), DURAK_LEGAL);
    CHECK_EQ(play(&game, DURAK_FINISH, ""), DURAK_NOT_NOW);
    CHECK_EQ(play(&game, DURAK_BEAT, "Td"), DURAK_DOES_NOT_BEAT);
    CHECK_EQ(play(&game, DURAK_BEAT, "9c"), DURAK_LEGAL);
    CHECK_EQ(play(&game, DURAK_BEAT, "Td"), DURAK_LEGAL);
    CHECK_EQ(play(&game, DURAK_ATTACK, "Kc"), DURAK_RANK_NOT_ON_TABLE);
    CHECK_EQ(play(&game, DURAK_FINISH, ""), DURAK_LEGAL);
    CHECK_EQ(game.attacker, 1);
    CHECK_EQ(game.discards & cards("7c 7d 9c Td"), cards("7c 7d 9c Td"));
}

static void test_a_taker_gets_additions_up_to_the_hand_they_began_with(void)
{
    durak_t game = ending("8c 8d 8h Ac", "6c 7c", false);
    CHECK_EQ(play(&game, DURAK_ATTACK, "8c 8d 8h"), DURAK_TOO_MANY_ATTACKS);
    play(&game, DURAK_ATTACK, "8c");
    play(&game, DURAK_TAKE, "");
    CHECK_EQ(play(&game, DURAK_ATTACK, "8d"), DURAK_LEGAL);
    CHECK_EQ(play(&game, DURAK_ATTACK, "8h"), DURAK_TOO_MANY_ATTACKS);
    play(&game, DURAK_FINISH, "");
    CHECK_EQ(game.hands[1], cards("6c 7c 8c 8d"));
    CHECK_EQ(game.shown[1], cards("8c 8d"));
    CHECK_EQ(game.attacker, 0);
}

static void test_transfers(void)
{
    durak_t game = ending("7c 7h Ac Kc", "7d 7s 8c 9d Td", false);
    play(&game, DURAK_ATTACK, "7c");
    CHECK_EQ(play(&game, DURAK_TRANSFER, "7d"), DURAK_NO_TRANSFERS);
    game.allows_transfer = true;
    durak_t first_bout = game;
    first_bout.bouts_done = 0;
    CHECK_EQ(play(&first_bout, DURAK_TRANSFER, "7d"), DURAK_FIRST_BOUT);
    durak_t begun = game;
    play(&begun, DURAK_BEAT, "8c");
    play(&begun, DURAK_ATTACK, "7h");
    CHECK_EQ(play(&begun, DURAK_TRANSFER, "7d"), DURAK_ALREADY_BEATEN);

    CHECK_EQ(play(&game, DURAK_TRANSFER, "8c"), DURAK_OTHER_RANK);
    CHECK_EQ(play(&game, DURAK_TRANSFER, "7d"), DURAK_LEGAL);
    CHECK_EQ(game.attack_limit, 3);
    CHECK_EQ(play(&game, DURAK_TRANSFER, "7h"), DURAK_LEGAL);
    CHECK_EQ(game.attack_limit, 4);
    CHECK_EQ(play(&game, DURAK_TRANSFER, "7s"), DURAK_TOO_FEW_TO_TRANSFER_TO);
}

static void test_the_final_attacker_draws_first_and_the_trump_comes_last(void)
{
    durak_t game = ending("7c 8h 9h", "7d Kc", true);
    game.stock[1] = card_of(6, SUIT_HEARTS);
    game.stock_count = 2;
    play(&game, DURAK_ATTACK, "7c");
    play(&game, DURAK_TRANSFER, "7d");
    play(&game, DURAK_TAKE, "");
    play(&game, DURAK_FINISH, "");
    CHECK_EQ(game.hands[1], cards("Kc 6h As"));
    CHECK_EQ(game.shown[1], cards("As"));
}

static void test_the_end_is_judged_after_the_bout(void)
{
    durak_t game = ending("7c", "8c", false);
    play(&game, DURAK_ATTACK, "7c");
    CHECK(!game.is_over);
    CHECK_EQ(durak_payout(&game, 0, 100), 0);
    play(&game, DURAK_BEAT, "8c");
    play(&game, DURAK_FINISH, "");
    CHECK_EQ(durak_payout(&game, 0, 100), 100);

    game = ending("6c 6d", "7h 8h", false);
    play(&game, DURAK_ATTACK, "6c 6d");
    play(&game, DURAK_TAKE, "");
    play(&game, DURAK_FINISH, "");
    CHECK_EQ(game.epaulettes, 2);
    CHECK_EQ(durak_payout(&game, 0, 100), 200);
    CHECK_EQ(durak_payout(&game, 1, 100), 0);
}

static void test_the_lowest_trump_leads_unless_there_was_a_winner(void)
{
    random_t random = random_stream(1, "deals");
    int tossed[2] = {0};
    for (int deal = 0; deal < 2000; deal++) {
        durak_t game = durak_deal(false, DURAK_NOBODY, &random);
        int lowest[2] = {99, 99};
        for (int rank = RANK_ACE; rank >= DURAK_LOWEST_RANK; rank--) {
            for (int player = 0; player < 2; player++) {
                bool holds = game.hands[player] & durak_card(card_of(rank, game.trump));
                lowest[player] = holds ? rank : lowest[player];
            }
        }
        CHECK(lowest[game.attacker] <= lowest[1 - game.attacker]);
        tossed[game.attacker] += lowest[0] == lowest[1];
        CHECK_EQ(game.attack_limit, 5);
        CHECK_EQ(durak_deal(false, deal % 2, &random).attacker, deal % 2);
    }
    CHECK(tossed[0] > 0 && tossed[1] > 0);
}

static bool holds_each_card_once(const durak_t *game)
{
    durak_cards_t parts[5] = {game->hands[0], game->hands[1], game->discards, durak_on_table(game)};
    for (int index = 0; index < game->stock_count; index++) {
        parts[4] |= durak_card(game->stock[index]);
    }
    durak_cards_t all = 0;
    int count = 0;
    for (int part = 0; part < COUNT_OF(parts); part++) {
        all |= parts[part];
        count += durak_count(parts[part]);
    }
    return all == DURAK_PACK && count == DURAK_CARDS;
}

static void try_a_wild_move(const durak_t *game, random_t *random)
{
    durak_move_t move = {.kind = (durak_move_kind_t)random_below(random, DURAK_FINISH + 2)};
    move.cards = durak_card((card_t)random_below(random, DECK_SIZE));
    move.target = random_between(random, -1, DURAK_MOST_ATTACKS);
    durak_t copy = *game;
    if (durak_play(&copy, move) != DURAK_LEGAL) {
        CHECK(copy.hands[0] == game->hands[0] && copy.hands[1] == game->hands[1] &&
              copy.attacker == game->attacker && copy.is_taking == game->is_taking &&
              durak_on_table(&copy) == durak_on_table(game));
    }
    CHECK(holds_each_card_once(&copy));
}

static void test_500_games_in_each_mode_conserve_the_pack(void)
{
    random_t random = random_stream(2, "games");
    for (int number = 0; number < 1000; number++) {
        durak_t game = durak_deal(number % 2, DURAK_NOBODY, &random);
        for (int moves = 0; !game.is_over && CHECK(moves < 5000); moves++) {
            try_a_wild_move(&game, &random);
            CHECK_EQ(durak_play(&game, random_durak_move(&game, &random)), DURAK_LEGAL);
            CHECK(holds_each_card_once(&game));
            CHECK(game.attack_count <= game.attack_limit);
        }
        CHECK_EQ(game.stock_count, 0);
    }
}

static durak_move_t decide(const durak_t *game, grade_t grade)
{
    durak_bot_t bot;
    durak_bot_start(&bot, durak_view(game), grade, 7);
    for (int ticks = 1; !durak_bot_think(&bot); ticks++) {
        CHECK(ticks < DURAK_BOT_MOST_TICKS);
    }
    CHECK_EQ(durak_check(game, durak_bot_move(&bot)), DURAK_LEGAL);
    return durak_bot_move(&bot);
}

static void test_hidden_cards_never_change_a_move(void)
{
    random_t random = random_stream(3, "hidden");
    for (int number = 0; number < GRADE_COUNT; number++) {
        durak_t game = durak_deal(true, DURAK_NOBODY, &random);
        while (game.stock_count > 1) {
            durak_t changed = game;
            int other = 1 - durak_turn(&game);
            durak_cards_t hidden = game.hands[other] & ~game.shown[other];
            if (hidden) {
                changed.hands[other] ^=
                    durak_card(durak_lowest(hidden)) | durak_card(game.stock[1]);
                changed.stock[1] = durak_lowest(hidden);
            }
            random_shuffle(&random, changed.stock + 1, changed.stock_count - 1);
            durak_move_t move = decide(&game, (grade_t)number);
            durak_move_t twin = decide(&changed, (grade_t)number);
            CHECK(move.kind == twin.kind && move.cards == twin.cards);
            durak_play(&game, move);
        }
    }
}

// The seven would be beaten by the other player's last card; the ace has to be picked up.
static void test_the_bot_uses_what_it_remembers_in_an_ending(void)
{
    durak_t game = ending("7c Ah", "8c", false);
    CHECK_EQ(durak_thrifty_move(&game).cards, cards("7c"));
    for (int grade = 0; grade < GRADE_COUNT; grade++) {
        CHECK_EQ(decide(&game, (grade_t)grade).cards, cards("Ah"));
    }
}

static void test_even_the_weak_bot_beats_simple_players(void)
{
    enum { GAMES = 60 };
    durak_tally_t tally = durak_match((int[]){GRADE_WEAK, PLAYS_AT_RANDOM}, true, GAMES / 3, 1);
    CHECK(tally.wins >= GAMES / 3 * 80 / 100);
    tally = durak_match((int[]){GRADE_WEAK, PLAYS_LOWEST}, false, GAMES, 1);
    CHECK(tally.wins >= GAMES * 55 / 100);
}

int main(void)
{
    RUN(test_all_5184_comparisons);
    RUN(test_a_lead_is_one_rank_and_additions_match_the_table);
    RUN(test_a_taker_gets_additions_up_to_the_hand_they_began_with);
    RUN(test_transfers);
    RUN(test_the_final_attacker_draws_first_and_the_trump_comes_last);
    RUN(test_the_end_is_judged_after_the_bout);
    RUN(test_the_lowest_trump_leads_unless_there_was_a_winner);
    RUN(test_500_games_in_each_mode_conserve_the_pack);
    RUN(test_hidden_cards_never_change_a_move);
    RUN(test_the_bot_uses_what_it_remembers_in_an_ending);
    RUN(test_even_the_weak_bot_beats_simple_players);
    return check_finish();
}
