// Whole games of Durak between the bot and simple players, for the referee and the unit tests.
#ifndef REFEREE_DURAK_MATCH_H
#define REFEREE_DURAK_MATCH_H
#include "bots/durak_bot.h"

// After the three grades of the bot.
enum { PLAYS_AT_RANDOM = GRADE_COUNT, PLAYS_LOWEST, PLAYER_KINDS };

static inline durak_move_t random_durak_move(const durak_t *game, random_t *random)
{
    durak_move_t moves[DURAK_MOST_MOVES];
    int count = durak_list_moves(game, moves);
    return moves[random_below(random, count)];
}

// Plays its lowest legal card, trumps last, and gives up only when it has none.
static inline durak_move_t lowest_durak_move(const durak_t *game)
{
    durak_move_t moves[DURAK_MOST_MOVES];
    int count = durak_list_moves(game, moves);
    int best = count - 1;
    int least = INT32_MAX;
    for (int index = 0; index < count; index++) {
        if (durak_count(moves[index].cards) == 1) {
            card_t card = durak_lowest(moves[index].cards);
            int worth = card_rank(card) + (card_suit(card) == game->trump) * RANK_ACE;
            best = worth < least ? index : best;
            least = min_int(least, worth);
        }
    }
    return moves[best];
}

static inline durak_move_t durak_move_of(int kind, const durak_t *game, random_t *random)
{
    if (kind >= GRADE_COUNT) {
        return kind == PLAYS_LOWEST ? lowest_durak_move(game) : random_durak_move(game, random);
    }
    durak_bot_t bot;
    durak_bot_start(&bot, durak_view(game), (grade_t)kind, random_next(random));
    while (!durak_bot_think(&bot)) {
    }
    return durak_bot_move(&bot);
}

typedef struct {
    int wins, draws, losses;
} durak_tally_t;

// For the first kind. Each deal is played from both seats; a game that goes round in circles is a
// draw.
static inline durak_tally_t durak_match(const int kinds[2], bool allows_transfer, int games,
                                        uint64_t seed)
{
    enum { LONGEST_GAME = 2000 };
    durak_tally_t tally = {0};
    random_t choices = random_stream(seed, "choices");
    for (int number = 0; number < games; number++) {
        random_t deals = random_stream(seed + (uint64_t)number / 2, "deals");
        durak_t game = durak_deal(allows_transfer, DURAK_NOBODY, &deals);
        int seat = number % 2;
        for (int moves = 0; !game.is_over && moves < LONGEST_GAME; moves++) {
            durak_play(&game, durak_move_of(kinds[durak_turn(&game) != seat], &game, &choices));
        }
        tally.wins += game.loser == 1 - seat;
        tally.draws += game.loser == DURAK_NOBODY;
        tally.losses += game.loser == seat;
    }
    return tally;
}
#endif
