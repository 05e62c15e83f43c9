// The shotgun duel's rules and its bot. `test_duel DUELS POSITIONS` instead plays the dealer
// against a bot that searches so many positions, and prints how the duels went.
#include <stdlib.h>

#include "bots/duel_bot.h"
#include "check.h"

// The player is to move. Shells are fired from the left: L is live and b blank.
static duel_t loaded_with(const char *shells, int item, int count)
{
    duel_t duel = {.view = {.sides = {{.lives = 4}, {.lives = 4}}, .seen = DUEL_UNSEEN}};
    int length = (int)strlen(shells);
    for (int index = 0; index < length; index++) {
        duel.shells[length - 1 - index] = shells[index] == 'L';
        duel.view.left[shells[index] == 'L']++;
    }
    duel.view.sides[DUEL_PLAYER].items[item] = (uint8_t)count;
    return duel;
}

static void test_only_a_blank_at_oneself_keeps_the_turn(void)
{
    static const struct {
        const char *shells;
        int move, turn, lives, other_lives;
    } SHOTS[] = {{"bL", DUEL_SHOOT_SELF, DUEL_PLAYER, 4, 4},
                 {"Lb", DUEL_SHOOT_SELF, DUEL_DEALER, 3, 4},
                 {"bL", DUEL_SHOOT_OPPONENT, DUEL_DEALER, 4, 4},
                 {"Lb", DUEL_SHOOT_OPPONENT, DUEL_DEALER, 4, 3}};
    for (int shot = 0; shot < COUNT_OF(SHOTS); shot++) {
        duel_t duel = loaded_with(SHOTS[shot].shells, 0, 0);
        CHECK_EQ(duel_play(&duel, SHOTS[shot].move), DUEL_ALLOWED);
        CHECK_EQ(duel.view.turn, SHOTS[shot].turn);
        CHECK_EQ(duel.view.sides[DUEL_PLAYER].lives, SHOTS[shot].lives);
        CHECK_EQ(duel.view.sides[DUEL_DEALER].lives, SHOTS[shot].other_lives);
    }
}

static void test_the_mirror_the_coin_and_the_ramrod_act_on_one_shell(void)
{
    duel_t duel = loaded_with("bbLL", DUEL_MIRROR, 2);
    duel.view.sides[DUEL_PLAYER].items[DUEL_COIN] = duel.view.sides[0].items[DUEL_RAMROD] = 1;
    CHECK_EQ(duel_known_shell(&duel.view), DUEL_UNSEEN);
    duel_play(&duel, DUEL_MIRROR);
    CHECK_EQ(duel_known_shell(&duel.view), DUEL_BLANK);
    CHECK_EQ(duel_play(&duel, DUEL_MIRROR), DUEL_ALREADY_SEEN);
    duel_play(&duel, DUEL_COIN);
    CHECK(duel_known_shell(&duel.view) == DUEL_LIVE && duel_next_shell(&duel) == DUEL_LIVE);
    duel_play(&duel, DUEL_RAMROD);
    CHECK(duel_known_shell(&duel.view) == DUEL_UNSEEN && duel_next_shell(&duel) == DUEL_BLANK);
    CHECK(duel.view.left[DUEL_BLANK] == 1 && duel.view.turn == DUEL_PLAYER);
}

static void test_powder_doubles_one_shot_and_is_spent_on_a_blank(void)
{
    duel_t duel = loaded_with("bLL", DUEL_POWDER, 3);
    duel_play(&duel, DUEL_POWDER);
    CHECK_EQ(duel_play(&duel, DUEL_POWDER), DUEL_ALREADY_HOT);
    duel_play(&duel, DUEL_SHOOT_SELF);
    CHECK_EQ(duel_play(&duel, DUEL_POWDER), DUEL_ALLOWED);
    duel_play(&duel, DUEL_SHOOT_OPPONENT);
    duel_play(&duel, DUEL_SHOOT_OPPONENT);
    CHECK(duel.view.sides[DUEL_DEALER].lives == 2 && duel.view.sides[DUEL_PLAYER].lives == 3);
}

static void test_iodine_stops_at_four_lives(void)
{
    duel_t duel = loaded_with("bL", DUEL_IODINE, 2);
    duel.view.sides[DUEL_PLAYER].lives = 3;
    duel_play(&duel, DUEL_IODINE);
    CHECK_EQ(duel_play(&duel, DUEL_IODINE), DUEL_UNHURT);
    CHECK_EQ(duel.view.sides[DUEL_PLAYER].lives, 4);
}

static void test_tar_takes_one_turn_and_waits_for_a_shot(void)
{
    duel_t duel = loaded_with("bbbbL", DUEL_TAR, 2);
    duel_play(&duel, DUEL_TAR);
    duel_play(&duel, DUEL_SHOOT_OPPONENT);
    CHECK_EQ(duel.view.turn, DUEL_PLAYER);
    CHECK_EQ(duel_play(&duel, DUEL_TAR), DUEL_ALREADY_TARRED);
    duel_play(&duel, DUEL_SHOOT_OPPONENT);
    CHECK_EQ(duel.view.turn, DUEL_DEALER);
    duel_play(&duel, DUEL_SHOOT_OPPONENT);
    CHECK_EQ(duel_play(&duel, DUEL_TAR), DUEL_ALLOWED);
}

static void check_load(const duel_t *duel, const duel_view_t *before)
{
    int count = duel_shells_left(&duel->view);
    int live = 0;
    for (int shell = 0; shell < count; shell++) {
        live += duel->shells[shell];
    }
    CHECK(count >= 3 && count <= 8 && live == duel->view.left[DUEL_LIVE]);
    CHECK(3 * live >= count && 3 * (count - live) >= count);
    CHECK(duel->view.turn == before->turn && duel->view.is_hot == before->is_hot);
    for (int side = 0; side < DUEL_SIDES; side++) {
        CHECK_EQ(duel_items_held(&duel->view.sides[side]),
                 min_int(duel_items_held(&before->sides[side]) + 2, 6));
    }
}

static void test_random_play_keeps_the_rules_and_pays_only_a_win(void)
{
    random_t random = random_stream(1, "monkey");
    for (int game = 0; game < 2000; game++) {
        duel_t duel = duel_begin(&random);
        while (!duel_is_over(&duel.view)) {
            duel_view_t before = duel.view;
            CHECK_EQ(duel_payout(&before, 100), 0);
            if (duel_shells_left(&before) == 0) {
                duel_load(&duel, &random);
                check_load(&duel, &before);
            } else if (duel_play(&duel, random_between(&random, -1, DUEL_MOVES)) != DUEL_ALLOWED) {
                CHECK(memcmp(&before, &duel.view, sizeof before) == 0);
            }
            CHECK(duel.view.turn == before.turn || duel.view.seen == DUEL_UNSEEN);
        }
        CHECK_EQ(duel_payout(&duel.view, 100), duel.view.sides[DUEL_PLAYER].lives > 0 ? 190 : 0);
    }
}

static void test_the_bot_takes_a_sure_win_and_a_sure_blank(void)
{
    duel_t duel = loaded_with("bbb", DUEL_COIN, 1);
    duel.view.sides[DUEL_PLAYER].items[DUEL_POWDER] = 1;
    duel.view.sides[DUEL_DEALER].lives = 2;
    for (int move = 0; move < 3; move++) {
        duel_play(&duel, duel_bot_move(&duel.view, DUEL_BOT_POSITIONS));
    }
    CHECK_EQ(duel.view.sides[DUEL_DEALER].lives, 0);
    duel = loaded_with("bL", DUEL_MIRROR, 1);
    duel_play(&duel, DUEL_MIRROR);
    CHECK_EQ(duel_bot_move(&duel.view, DUEL_BOT_POSITIONS), DUEL_SHOOT_SELF);
}

typedef struct {
    int wins, starter_wins, shots;
} tally_t;

// With no positions the player only ever shoots the dealer.
static tally_t play_duels(int duels, int positions, int dealer_positions)
{
    random_t random = random_stream(1, "duels");
    tally_t tally = {0};
    for (int game = 0; game < duels; game++) {
        duel_t duel = duel_begin(&random);
        int starter = duel.view.turn;
        while (!duel_is_over(&duel.view)) {
            if (duel_shells_left(&duel.view) == 0) {
                duel_load(&duel, &random);
            }
            int move = duel_bot_move(&duel.view,
                                     duel.view.turn == DUEL_PLAYER ? positions : dealer_positions);
            tally.shots += move >= DUEL_ITEM_KINDS;
            if (!CHECK_EQ(duel_play(&duel, move), DUEL_ALLOWED)) {
                return tally;
            }
        }
        tally.wins += duel.view.sides[DUEL_PLAYER].lives > 0;
        tally.starter_wins += duel.view.sides[starter].lives > 0;
    }
    return tally;
}

static void test_equals_win_half_and_the_careless_far_less(void)
{
    int wins = play_duels(3000, 500, 500).wins;
    CHECK(wins > 1400 && wins < 1600); // Over three and a half deviations.
    CHECK(play_duels(100, 0, DUEL_BOT_POSITIONS).wins < 25);
    CHECK_EQ(duel_return() * 10000 + 0.5, 9500);
}

int main(int argument_count, char **arguments)
{
    if (argument_count == 3) {
        int duels = max_int((int)strtol(arguments[1], NULL, 10), 1);
        tally_t tally = play_duels(duels, (int)strtol(arguments[2], NULL, 10), DUEL_BOT_POSITIONS);
        printf("wins %.4f, starter wins %.4f, shots %.1f\n", (double)tally.wins / duels,
               (double)tally.starter_wins / duels, (double)tally.shots / duels);
        return check_finish();
    }
    RUN(test_only_a_blank_at_oneself_keeps_the_turn);
    RUN(test_the_mirror_the_coin_and_the_ramrod_act_on_one_shell);
    RUN(test_powder_doubles_one_shot_and_is_spent_on_a_blank);
    RUN(test_iodine_stops_at_four_lives);
    RUN(test_tar_takes_one_turn_and_waits_for_a_shot);
    RUN(test_random_play_keeps_the_rules_and_pays_only_a_win);
    RUN(test_the_bot_takes_a_sure_win_and_a_sure_blank);
    RUN(test_equals_win_half_and_the_careless_far_less);
    return check_finish();
}
