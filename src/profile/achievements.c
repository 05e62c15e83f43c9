// The table of achievements. docs/journal.md says what raises each tally.
#include "profile/achievements.h"

#include <stdio.h>
#include <string.h>

const aim_t achievements[ACHIEVEMENT_COUNT] = {
    // The house.
    {"first_round", "round", 1, 50},
    {"first_win", "win", 1, 50},
    {"five_games", "games", 5, 200},
    {"hundred_rounds", "round", 100, 200},
    {"streak", "streak", 5, 300},
    {"all_in", "all_in", 1, 500},
    {"big_win", "multiple", 50, 1000},
    {"many_wins", "games_won", 18, 1000},
    {"jacket", "bank", 10000, 1000},
    {"thousand_rounds", "round", 1250, 1500},
    {"every_game", "games", 26, 2500},
    {"limousine", "bank", 100000, 5000},
    // Chance.
    {"tickets", "scratch.round", 25, 200},
    {"lucky_ticket", "scratch.fivefold", 1, 400},
    {"three_alike", "slots.triple", 3, 200},
    {"sevens", "slots.sevens", 1, 5000},
    {"straight_up", "roulette.straight", 1, 500},
    {"zero", "roulette.zero", 1, 1000},
    {"heads", "coin.win", 15, 150},
    {"cups", "cups.win", 10, 250},
    {"point", "craps.point", 5, 300},
    {"triple", "sicbo.triple", 1, 300},
    {"keno", "keno.five", 1, 500},
    {"bingo", "bingo.win", 3, 250},
    // Cards.
    {"natural", "blackjack.natural", 1, 200},
    {"doubles", "blackjack.double", 3, 400},
    {"nine", "baccarat.nine", 3, 250},
    {"war", "war.victory", 1, 300},
    {"needle", "reddog.narrow", 1, 400},
    {"long_deal", "andarbahar.long", 1, 200},
    {"terminal", "videopoker.full", 1, 400},
    {"pots", "poker.pot", 25, 600},
    {"four_pokers", "holdem.win omaha.win stud.win draw.win", 4, 800},
    {"monster", "poker.monster", 1, 600},
    {"fool", "durak.win", 3, 400},
    {"epaulettes", "durak.epaulettes", 1, 1000},
    // Skill and nerve.
    {"goat", "dominoes.win", 1, 300},
    {"black_ball", "eightball.win", 1, 400},
    {"pyramid", "pyramid.win", 1, 500},
    {"strikes", "bowling.strike", 10, 300},
    {"high_score", "bowling.score", 170, 1000},
    {"hook", "skillcheck.landed", 1, 400},
    {"misfires", "revolver.streak", 3, 500},
    {"alley", "revolver.alley", 1, 100},
    {"duel", "buckshot.win", 1, 500},
    {"blanks", "buckshot.blank", 5, 300},
    {"deadlines", "clover.deadlines", 3, 500},
    {"debt_free", "clover.finished", 1, 5000},
    // People and rooms.
    {"ten_faces", "people", 10, 150},
    {"many_faces", "people", 28, 1000},
    {"listener", "talk", 100, 500},
    {"drinks", "bar.drink", 5, 150},
    {"glasses", "bar.glass", 20, 200},
    {"backs", "shop.back", 3, 500},
    {"front_row", "cabaret.number", 3, 200},
    {"reading", "fortune.reading", 1, 100},
    {"roof", "rooftop.stay", 1, 100},
    {"plan", "task", 19, 1500},
    {"champion", "tournament.won", 1, 1500},
    {"owner", "rank", 5, 5000},
};

bool game_is_poker(const char *game)
{
    return strcmp(game, "holdem") == 0 || strcmp(game, "omaha") == 0 || strcmp(game, "stud") == 0 ||
           strcmp(game, "draw") == 0;
}

static int64_t count_begun(const journal_t *journal, const char *names)
{
    int64_t count = 0;
    while (*names) {
        int size = (int)strcspn(names, " ");
        char name[JOURNAL_NAME_CAPACITY];
        snprintf(name, sizeof name, "%.*s", size, names);
        count += tally_value(journal, name) > 0;
        names += size + (names[size] == ' ');
    }
    return count;
}

int achievement_progress(const journal_t *journal, int index)
{
    const aim_t *aim = &achievements[index];
    int64_t value = strchr(aim->tally, ' ') ? count_begun(journal, aim->tally)
                                            : tally_value(journal, aim->tally);
    return value < aim->goal ? (int)value : aim->goal;
}

aim_state_t achievement_state(const journal_t *journal, int index)
{
    int64_t state = tally_value(journal, tally_name("award", achievements[index].id).text);
    return state < AIM_CLAIMED ? (aim_state_t)state : AIM_CLAIMED;
}

int achievements_earned(const journal_t *journal)
{
    int count = 0;
    for (int index = 0; index < ACHIEVEMENT_COUNT; index++) {
        count += achievement_state(journal, index) != AIM_OPEN;
    }
    return count;
}

bool achievement_advance(journal_t *journal, int index, aim_state_t state)
{
    return tally_raise(journal, tally_name("award", achievements[index].id).text, state);
}
