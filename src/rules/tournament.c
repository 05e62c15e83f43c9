// The structure of a sit-and-go, and its standings.
#include "rules/tournament.h"

enum { MOST_HANDS = 1000000 };
enum { FINAL_LEVELS_AHEAD = 2 }; // Its stacks are three times as deep.

static const int SMALL_BLINDS[] = {10, 15, 25, 50, 75, 100, 150, 200, 300, 500, 750, 1000};

int64_t tournament_entry(tournament_kind_t kind)
{
    static const int64_t entries[TOURNAMENT_KIND_COUNT] = {200, 2000, 20000, 0};
    return entries[kind];
}

int tournament_chair_count(tournament_kind_t kind)
{
    return kind == TOURNAMENT_FINAL ? POKER_FEWEST_SEATS : POKER_MOST_SEATS;
}

int64_t tournament_prize(tournament_kind_t kind, int place)
{
    static const int percents[TOURNAMENT_PAID_PLACES] = {65, 35};
    int64_t pool = tournament_entry(kind) * tournament_chair_count(kind);
    return place >= 1 && place <= TOURNAMENT_PAID_PLACES ? pool * percents[place - 1] / 100 : 0;
}

tournament_t tournament_begin(tournament_kind_t kind, int big_blind)
{
    tournament_t tournament = {kind, .big_blind = big_blind};
    for (int chair = 0; chair < tournament_chair_count(kind); chair++) {
        tournament.stacks[chair] = TOURNAMENT_CHIPS / tournament_chair_count(kind);
    }
    return tournament;
}

bool tournament_is_sound(const tournament_t *tournament)
{
    int count = tournament_chair_count(tournament->kind);
    int64_t chips = 0;
    for (int chair = 0; chair < count; chair++) {
        int64_t stack = tournament->stacks[chair];
        int place = tournament->places[chair];
        if (stack < 0 || stack > TOURNAMENT_CHIPS || place < 0 || place > count ||
            (stack == 0 && place == 0)) {
            return false;
        }
        chips += stack;
    }
    return chips == TOURNAMENT_CHIPS && tournament->hands >= 0 && tournament->hands < MOST_HANDS &&
           tournament->big_blind >= 0 && tournament->big_blind < count &&
           tournament_players_left(tournament) != 1;
}

int tournament_players_left(const tournament_t *tournament)
{
    int left = 0;
    for (int chair = 0; chair < tournament_chair_count(tournament->kind); chair++) {
        left += tournament->places[chair] == 0;
    }
    return left;
}

static int levels_skipped(const tournament_t *tournament)
{
    return tournament->kind == TOURNAMENT_FINAL ? FINAL_LEVELS_AHEAD : 0;
}

static int last_level(const tournament_t *tournament)
{
    return COUNT_OF(SMALL_BLINDS) - levels_skipped(tournament);
}

int tournament_level(const tournament_t *tournament)
{
    return min_int(1 + tournament->hands / HANDS_PER_LEVEL, last_level(tournament));
}

int tournament_hands_to_rise(const tournament_t *tournament)
{
    return tournament_level(tournament) == last_level(tournament)
               ? 0
               : HANDS_PER_LEVEL - tournament->hands % HANDS_PER_LEVEL;
}

poker_stakes_t tournament_stakes(const tournament_t *tournament)
{
    int64_t small = SMALL_BLINDS[tournament_level(tournament) - 1 + levels_skipped(tournament)];
    return (poker_stakes_t){small, 2 * small, 0, 0};
}

// The nearest chair that is still in play, clockwise with 1 and the other way with -1.
static int neighbour(const tournament_t *tournament, int chair, int direction)
{
    int count = tournament_chair_count(tournament->kind);
    do {
        chair = (chair + count + direction) % count;
    } while (tournament->places[chair] != 0);
    return chair;
}

int tournament_button(const tournament_t *tournament)
{
    int small_blind = neighbour(tournament, neighbour(tournament, tournament->big_blind, 1), -1);
    return tournament_players_left(tournament) == POKER_FEWEST_SEATS
               ? small_blind
               : neighbour(tournament, small_blind, -1);
}

static void crown_the_last(tournament_t *tournament)
{
    if (tournament_players_left(tournament) == 1) {
        tournament->places[neighbour(tournament, 0, 1)] = 1;
    }
}

void tournament_record_hand(tournament_t *tournament, const int64_t *stacks)
{
    const tournament_t before = *tournament;
    int count = tournament_chair_count(tournament->kind);
    tournament->hands++;
    tournament->big_blind = neighbour(&before, before.big_blind, 1);
    for (int chair = 0; chair < count; chair++) {
        tournament->stacks[chair] = stacks[chair];
        if (before.places[chair] != 0 || stacks[chair] > 0) {
            continue;
        }
        tournament->places[chair] = 1;
        for (int other = 0; other < count; other++) {
            tournament->places[chair] +=
                stacks[other] > 0 || before.stacks[other] > before.stacks[chair];
        }
    }
    crown_the_last(tournament);
}

void tournament_resign(tournament_t *tournament, int chair)
{
    tournament->places[chair] = tournament_players_left(tournament);
    crown_the_last(tournament);
}

int64_t tournament_winnings(const tournament_t *tournament, int chair)
{
    int place = tournament->places[chair];
    int64_t prizes = 0;
    int sharers = 0;
    for (int other = 0; other < tournament_chair_count(tournament->kind); other++) {
        if (tournament->places[other] == place) {
            prizes += tournament_prize(tournament->kind, place + sharers++);
        }
    }
    return place == 0 || sharers == 0 ? 0 : prizes / sharers;
}
