// Kozyol by sampling: see the header.
#include "bots/domino_bot.h"

enum { WORLDS_A_TICK = 3, SEAT_SETS = 1 << DOMINO_SEATS };
// In points: what losing is reckoned to cost beyond the amount written down.
enum { DEAL_WORTH = 12, MATCH_WORTH = 60 };
// How a quick move is chosen within a world, against one point for each pip shed.
enum { DOUBLE_URGE = 6, FOLLOW_UP_URGE = 3, TWO_DOUBLES_URGE = 100 };

static const int world_counts[GRADE_COUNT] = {3, 20, 240};

typedef struct {
    domino_tiles_t tiles;
    domino_tiles_t possible[DOMINO_SEATS];
    int room[DOMINO_SEATS];
} unseen_t;

static unseen_t unseen_from(const domino_view_t *view)
{
    const domino_table_t *table = &view->table;
    unseen_t unseen = {.tiles = (domino_only(DOMINO_TILES) - 1) & ~view->hand};
    for (int link = 0; link < table->chain_length; link++) {
        unseen.tiles &= ~domino_only(table->chain[link].tile);
    }
    for (int seat = 0; seat < DOMINO_SEATS; seat++) {
        unseen.room[seat] = seat == table->turn ? 0 : table->held[seat];
        unseen.possible[seat] = unseen.room[seat] ? unseen.tiles : 0;
        for (int number = 0; number < DOMINO_NUMBERS; number++) {
            if (table->knocked_on[seat] >> number & 1) {
                unseen.possible[seat] &= ~domino_suit(number);
            }
        }
    }
    return unseen;
}

// Hall's condition: every group of seats can still be filled from the tiles open to it.
static bool can_be_dealt(const unseen_t *unseen)
{
    for (int group = 1; group < SEAT_SETS; group++) {
        domino_tiles_t open = 0;
        int room = 0;
        for (int seat = 0; seat < DOMINO_SEATS; seat++) {
            if (group >> seat & 1) {
                open |= unseen->possible[seat];
                room += unseen->room[seat];
            }
        }
        if (domino_count(open & unseen->tiles) < room) {
            return false;
        }
    }
    return true;
}

// Gives the tile to a seat, the likelier the more room it has, and never so that the rest cannot
// be dealt. The true hands show that some seat will do.
static int give_away(unseen_t *unseen, int tile, bool must_look_ahead, random_t *random)
{
    int weights[DOMINO_SEATS] = {0};
    int total = 0;
    unseen->tiles &= ~domino_only(tile);
    for (int seat = 0; seat < DOMINO_SEATS; seat++) {
        if (unseen->room[seat] > 0 && unseen->possible[seat] & domino_only(tile)) {
            unseen->room[seat]--;
            weights[seat] = !must_look_ahead || can_be_dealt(unseen) ? unseen->room[seat] + 1 : 0;
            unseen->room[seat]++;
            total += weights[seat];
        }
    }
    int seat = 0;
    for (int lot = random_below(random, total); lot >= weights[seat]; seat++) {
        lot -= weights[seat];
    }
    unseen->room[seat]--;
    return seat;
}

domino_match_t domino_imagine(const domino_view_t *view, random_t *random)
{
    domino_match_t world = {.table = view->table};
    world.hands[view->table.turn] = view->hand;
    unseen_t unseen = unseen_from(view);
    domino_tiles_t barred = 0;
    for (int seat = 0; seat < DOMINO_SEATS; seat++) {
        barred |= unseen.room[seat] ? ~unseen.possible[seat] : 0;
    }
    // Tiles that somebody cannot hold go first; those that are left then fit anywhere.
    for (int pass = 0; pass < 2; pass++) {
        bool is_barred_pass = pass == 0;
        for (int tile = 0; tile < DOMINO_TILES; tile++) {
            if (unseen.tiles & domino_only(tile) & (is_barred_pass ? barred : ~barred)) {
                world.hands[give_away(&unseen, tile, is_barred_pass, random)] |= domino_only(tile);
            }
        }
    }
    return world;
}

// The yard's habits: shed doubles and heavy tiles, and leave open what you hold more of.
static int urge(const domino_table_t *table, domino_tiles_t hand, domino_move_t move)
{
    if (move.kind != DOMINO_PLAY) {
        return TWO_DOUBLES_URGE;
    }
    int left_open = domino_other(move.tile, table->ends[move.end]);
    return domino_low(move.tile) + domino_high(move.tile) +
           DOUBLE_URGE * domino_is_double(move.tile) +
           FOLLOW_UP_URGE * domino_count(hand & domino_suit(left_open));
}

static void play_out(domino_match_t *world)
{
    const domino_table_t *table = &world->table;
    while (table->ending == DOMINO_IN_PLAY) {
        domino_move_t moves[DOMINO_MOST_MOVES];
        domino_tiles_t hand = world->hands[table->turn];
        int count = domino_list_moves(table, hand, moves);
        int best = 0;
        for (int index = 1; index < count; index++) {
            if (urge(table, hand, moves[index]) > urge(table, hand, moves[best])) {
                best = index;
            }
        }
        domino_move(world, moves[best]);
    }
}

static int merit(const domino_table_t *ended, int pair)
{
    if (ended->losing_pair == DOMINO_NOBODY) {
        return 0;
    }
    int loss = DEAL_WORTH + (domino_match_is_over(ended) ? MATCH_WORTH : 0);
    loss += ended->is_ignored || ended->is_one_deal ? 0 : ended->amount;
    return ended->losing_pair == pair ? -loss : loss;
}

void domino_bot_begin(domino_bot_t *bot, const domino_view_t *view, grade_t grade, uint64_t seed)
{
    *bot = (domino_bot_t){.view = *view, .random = {seed}};
    bot->move_count = domino_list_moves(&view->table, view->hand, bot->moves);
    bot->worlds_left = bot->move_count > 1 ? world_counts[grade] : 0;
    // Habit settles what a few worlds leave in doubt.
    for (int index = 0; index < bot->move_count && view->table.chain_length > 0; index++) {
        bot->merits[index] = urge(&view->table, view->hand, bot->moves[index]);
    }
}

bool domino_bot_think(domino_bot_t *bot)
{
    for (int done = 0; done < WORLDS_A_TICK && bot->worlds_left > 0; done++, bot->worlds_left--) {
        domino_match_t imagined = domino_imagine(&bot->view, &bot->random);
        for (int index = 0; index < bot->move_count; index++) {
            domino_match_t world = imagined;
            domino_move(&world, bot->moves[index]);
            play_out(&world);
            bot->merits[index] += merit(&world.table, bot->view.table.turn % DOMINO_PAIRS);
        }
    }
    return bot->worlds_left == 0;
}

domino_move_t domino_bot_choice(const domino_bot_t *bot)
{
    int best = 0;
    for (int index = 1; index < bot->move_count; index++) {
        if (bot->merits[index] > bot->merits[best]) {
            best = index;
        }
    }
    return bot->moves[best];
}
