// Chooses a move by playing it out in imagined deals.
#include "bots/durak_bot.h"

#include "base/fixed.h"

enum { LOSS_SCORE = 0, DRAW_SCORE = 1, WIN_SCORE = 2, UNSOLVED = -1 };
enum { PLAYOUTS_PER_TICK = 16, SOLVER_NODES = 4000, LONGEST_PLAYOUT = 600 };
enum { MOST_PLAYOUTS = PLAYOUTS_PER_TICK * (DURAK_BOT_MOST_TICKS - 1) };
enum { SPARE_RANK = RANK_QUEEN }; // Plain cards up to this are thrown in at any time.

static const int DEALS[GRADE_COUNT] = {12, 48, 320};

durak_view_t durak_view(const durak_t *game)
{
    durak_view_t view = {*game, 0};
    int other = 1 - durak_turn(game);
    view.hidden_in_hand = durak_count(game->hands[other] & ~game->shown[other]);
    view.game.hands[other] = game->shown[other];
    for (int index = 1; index < DURAK_CARDS; index++) {
        view.game.stock[index] = NO_CARD;
    }
    return view;
}

static durak_cards_t cheapest(const durak_t *game, durak_cards_t cards)
{
    durak_cards_t plain = cards & ~durak_suit(game->trump);
    return durak_card(durak_lowest(plain ? plain : cards));
}

static durak_move_t thrifty_attack(const durak_t *game)
{
    durak_cards_t hand = game->hands[game->attacker];
    if (game->attack_count == 0) {
        return (durak_move_t){DURAK_ATTACK, cheapest(game, hand), 0};
    }
    durak_cards_t spare = hand & durak_matching(game);
    bool is_going_out = game->stock_count == 0 && spare == hand;
    if (!is_going_out) {
        spare &= ~durak_suit(game->trump);
    }
    if (game->stock_count > 0) {
        spare &= durak_card(card_of(SPARE_RANK + 1, SUIT_CLUBS)) - 1;
    }
    if (spare && game->attack_count < game->attack_limit) {
        return (durak_move_t){DURAK_ATTACK, cheapest(game, spare), 0};
    }
    return (durak_move_t){.kind = DURAK_FINISH};
}

static durak_move_t thrifty_defence(const durak_t *game)
{
    durak_cards_t hand = game->hands[1 - game->attacker];
    durak_cards_t same = hand & durak_same_rank(game->attacks[0]);
    if (game->allows_transfer && same) {
        durak_move_t transfer = {DURAK_TRANSFER, cheapest(game, same), 0};
        if (durak_check(game, transfer) == DURAK_LEGAL) {
            return transfer;
        }
    }
    int target = durak_first_unbeaten(game);
    durak_cards_t beaters = hand & durak_beaters(game->trump, game->attacks[target]);
    return beaters ? (durak_move_t){DURAK_BEAT, cheapest(game, beaters), target}
                   : (durak_move_t){.kind = DURAK_TAKE};
}

durak_move_t durak_thrifty_move(const durak_t *game)
{
    return durak_turn(game) == game->attacker ? thrifty_attack(game) : thrifty_defence(game);
}

static int score_of(const durak_t *game, int player)
{
    return game->loser == DURAK_NOBODY ? DRAW_SCORE
           : game->loser == player     ? LOSS_SCORE
                                       : WIN_SCORE;
}

// Transfers can pass the same cards to and fro for ever, which counts as a draw.
static int play_out(durak_t game, int player)
{
    for (int moves = 0; !game.is_over && moves < LONGEST_PLAYOUT; moves++) {
        durak_play(&game, durak_thrifty_move(&game));
    }
    return score_of(&game, player);
}

enum { DEEPEST_ENDING = 48 };

// A position of the search, and how far its moves have been tried.
typedef struct {
    durak_t game;
    int next_move, best;
} level_t;

static level_t level_at(durak_t game, int player)
{
    return (level_t){game, 0, durak_turn(&game) == player ? LOSS_SCORE : WIN_SCORE};
}

// The score with best play by both, or UNSOLVED if that takes too many positions.
static int solve(const durak_t *start, int player)
{
    level_t levels[DEEPEST_ENDING];
    levels[0] = level_at(*start, player);
    for (int depth = 0, nodes = 0; nodes < SOLVER_NODES; nodes++) {
        level_t *level = &levels[depth];
        durak_move_t moves[DURAK_MOST_MOVES];
        int count = durak_list_moves(&level->game, moves);
        int ideal = durak_turn(&level->game) == player ? WIN_SCORE : LOSS_SCORE;
        if (level->next_move < count && level->best != ideal) {
            if (depth + 1 == DEEPEST_ENDING) {
                return UNSOLVED;
            }
            durak_t next = level->game;
            durak_play(&next, moves[level->next_move++]);
            levels[++depth] = level_at(next, player);
            continue;
        }
        int score = level->game.is_over ? score_of(&level->game, player) : level->best;
        if (depth == 0) {
            return score;
        }
        level = &levels[--depth];
        level->best = durak_turn(&level->game) == player ? max_int(level->best, score)
                                                         : min_int(level->best, score);
    }
    return UNSOLVED;
}

static durak_t imagine_deal(const durak_view_t *view, random_t *random)
{
    durak_t deal = view->game;
    durak_cards_t seen = deal.hands[0] | deal.hands[1] | deal.discards | durak_on_table(&deal) |
                         durak_card(deal.stock[0]);
    card_t hidden[DURAK_CARDS];
    int count = 0;
    for (durak_cards_t rest = DURAK_PACK & ~seen; rest; rest &= rest - 1) {
        hidden[count++] = durak_lowest(rest);
    }
    random_shuffle(random, hidden, count);
    int other = 1 - durak_turn(&deal);
    for (int index = 0; index < count; index++) {
        if (index < view->hidden_in_hand) {
            deal.hands[other] |= durak_card(hidden[index]);
        } else {
            deal.stock[1 + index - view->hidden_in_hand] = hidden[index];
        }
    }
    return deal;
}

static bool is_same_move(durak_move_t first, durak_move_t second)
{
    return first.kind == second.kind && first.cards == second.cards;
}

void durak_bot_start(durak_bot_t *bot, durak_view_t view, grade_t grade, uint64_t seed)
{
    *bot = (durak_bot_t){.view = view, .random = random_stream(seed, "durak")};
    bot->deal = imagine_deal(&view, &bot->random);
    bot->move_count = durak_list_moves(&bot->deal, bot->moves);
    bool knows_every_card = view.game.stock_count <= 1;
    bot->solves_endings = knows_every_card && grade != GRADE_WEAK;
    int deals = knows_every_card ? 1 : min_int(DEALS[grade], MOST_PLAYOUTS / bot->move_count);
    bot->deals_left = bot->move_count > 1 ? deals : 0;
    // A head start of about one standard error for the thrifty move, so that luck in the imagined
    // deals does not throw good cards away.
    durak_move_t thrifty = durak_thrifty_move(&bot->deal);
    for (int index = 0; index < bot->move_count; index++) {
        bot->scores[index] =
            is_same_move(bot->moves[index], thrifty) * (int)integer_sqrt((uint64_t)deals * 2);
    }
}

// Doubled, so that the head start breaks only ties where one deal is all there is. What is proved
// counts for more than a playout, in either direction.
static int score_move(const durak_bot_t *bot, durak_move_t move)
{
    int player = durak_turn(&bot->deal);
    durak_t next = bot->deal;
    durak_play(&next, move);
    int proved = bot->solves_endings ? solve(&next, player) : UNSOLVED;
    if (proved != UNSOLVED) {
        return 4 * proved - 2 * DRAW_SCORE;
    }
    return play_out(next, player) * (bot->view.game.stock_count <= 1 ? 2 : 1);
}

bool durak_bot_think(durak_bot_t *bot)
{
    int work = bot->solves_endings ? 1 : PLAYOUTS_PER_TICK;
    for (; work > 0 && bot->deals_left > 0; work--) {
        bot->scores[bot->next_move] += score_move(bot, bot->moves[bot->next_move]);
        if (++bot->next_move == bot->move_count) {
            bot->next_move = 0;
            bot->deals_left--;
            bot->deal = imagine_deal(&bot->view, &bot->random);
        }
    }
    return bot->deals_left == 0;
}

durak_move_t durak_bot_move(const durak_bot_t *bot)
{
    int best = 0;
    for (int index = 1; index < bot->move_count; index++) {
        best = bot->scores[index] > bot->scores[best] ? index : best;
    }
    return bot->moves[best];
}
