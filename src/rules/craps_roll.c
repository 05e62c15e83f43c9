// What a roll does to each craps bet, and what follows from that: leaving and the edges.
#include <stdlib.h>

#include "rules/craps.h"

enum { ROLLS = DIE_FACES * DIE_FACES };
enum { EDGE_STAKE = 300 }; // A multiple of every step.

// The rolls, of 36, that make a total.
static int ways(int total)
{
    return DIE_FACES - abs(total - CRAPS_SEVEN);
}

dice_odds_t craps_price(craps_kind_t kind, int total)
{
    // For 4 or 10, 5 or 9, and 6 or 8.
    static const dice_odds_t taken[] = {{2, 1}, {3, 2}, {6, 5}};
    static const dice_odds_t placed[] = {{9, 5}, {7, 5}, {7, 6}};
    int pair = craps_is_point(total) ? ways(total) - ways(4) : 0;
    switch (kind) {
    case CRAPS_PASS_ODDS:
    case CRAPS_COME_ODDS:
        return taken[pair];
    case CRAPS_DONT_PASS_ODDS:
    case CRAPS_DONT_COME_ODDS:
        return (dice_odds_t){taken[pair].stake, taken[pair].win};
    case CRAPS_PLACE:
        return placed[pair];
    case CRAPS_HARD:
        return (dice_odds_t){pair == 0 ? 7 : 9, 1};
    case CRAPS_FIELD:
        return (dice_odds_t){1 + (total == 2) + 2 * (total == 12), 1};
    case CRAPS_ANY_SEVEN:
        return (dice_odds_t){4, 1};
    case CRAPS_ANY_CRAPS:
        return (dice_odds_t){7, 1};
    case CRAPS_THREE:
    case CRAPS_ELEVEN:
        return (dice_odds_t){15, 1};
    case CRAPS_TWO:
    case CRAPS_TWELVE:
        return (dice_odds_t){30, 1};
    default:
        return (dice_odds_t){1, 1};
    }
}

static bool is_craps(int total)
{
    return total == 2 || total == 3 || total == 12;
}

static bool wins_one_roll(craps_kind_t kind, int total)
{
    switch (kind) {
    case CRAPS_FIELD:
        return total <= 4 || total >= 9;
    case CRAPS_ANY_SEVEN:
        return total == CRAPS_SEVEN;
    case CRAPS_ANY_CRAPS:
        return is_craps(total);
    case CRAPS_TWO:
        return total == 2;
    case CRAPS_THREE:
        return total == 3;
    case CRAPS_ELEVEN:
        return total == 11;
    default:
        return total == 12;
    }
}

static craps_fate_t race(int total, int winner, int loser)
{
    if (total == winner) {
        return CRAPS_WINS;
    }
    return total == loser ? CRAPS_LOSES : CRAPS_STAYS;
}

// A line or come bet's first roll.
static craps_fate_t come_out(int total, bool is_against, craps_fate_t on_a_point)
{
    if (craps_is_point(total)) {
        return on_a_point;
    }
    if (is_against && total == 12) {
        return CRAPS_RETURNS;
    }
    return is_craps(total) == is_against ? CRAPS_WINS : CRAPS_LOSES;
}

static craps_fate_t numbered_fate(int point, craps_bet_t bet, const int faces[CRAPS_DICE])
{
    int total = faces[0] + faces[1];
    craps_fate_t backed = race(total, bet.number, CRAPS_SEVEN);
    if (backed == CRAPS_STAYS) {
        return CRAPS_STAYS;
    }
    switch (bet.kind) {
    case CRAPS_PLACE:
        if (!point) {
            return CRAPS_STAYS;
        }
        return backed == CRAPS_WINS ? CRAPS_WINS_AND_STAYS : CRAPS_LOSES;
    case CRAPS_COME_POINT:
        return backed;
    case CRAPS_COME_ODDS:
        return point ? backed : CRAPS_RETURNS;
    case CRAPS_HARD:
        return faces[0] == faces[1] ? backed : CRAPS_LOSES;
    default:
        return race(total, CRAPS_SEVEN, bet.number);
    }
}

craps_fate_t craps_fate(int point, int spot, const int faces[CRAPS_DICE])
{
    craps_bet_t bet = craps_bet_at(spot);
    int total = faces[0] + faces[1];
    if (bet.number) {
        return numbered_fate(point, bet, faces);
    }
    switch (bet.kind) {
    case CRAPS_PASS:
    case CRAPS_PASS_ODDS:
        return point ? race(total, point, CRAPS_SEVEN) : come_out(total, false, CRAPS_STAYS);
    case CRAPS_DONT_PASS:
    case CRAPS_DONT_PASS_ODDS:
        return point ? race(total, CRAPS_SEVEN, point) : come_out(total, true, CRAPS_STAYS);
    case CRAPS_COME:
    case CRAPS_DONT_COME:
        return come_out(total, bet.kind == CRAPS_DONT_COME, CRAPS_TRAVELS);
    default:
        return wins_one_roll(bet.kind, total) ? CRAPS_WINS : CRAPS_LOSES;
    }
}

static craps_decision_t decide(const craps_t *table, int spot, const int faces[CRAPS_DICE])
{
    craps_bet_t bet = craps_bet_at(spot);
    int total = faces[0] + faces[1];
    craps_decision_t decision = {.fate = craps_fate(table->point, spot, faces)};
    if (decision.fate == CRAPS_TRAVELS) {
        craps_kind_t kind = spot == CRAPS_COME ? CRAPS_COME_POINT : CRAPS_DONT_COME_POINT;
        decision.destination = craps_spot_of(kind, total);
    } else if (decision.fate == CRAPS_WINS || decision.fate == CRAPS_WINS_AND_STAYS) {
        int number = bet.number ? bet.number : table->point;
        dice_odds_t price = craps_price(bet.kind, spot == CRAPS_FIELD ? total : number);
        decision.profit = table->stakes[spot] * price.win / price.stake;
    }
    return decision;
}

static int next_point(int point, int total)
{
    if (point) {
        return total == point || total == CRAPS_SEVEN ? 0 : point;
    }
    return craps_is_point(total) ? total : 0;
}

void craps_roll(craps_t *table, const int faces[CRAPS_DICE], craps_roll_t *roll)
{
    craps_t after = {.point = next_point(table->point, faces[0] + faces[1])};
    *roll = (craps_roll_t){0};
    for (int spot = 0; spot < CRAPS_SPOTS; spot++) {
        int64_t stake = table->stakes[spot];
        if (stake == 0) {
            continue;
        }
        craps_decision_t decision = decide(table, spot, faces);
        roll->decisions[spot] = decision;
        roll->payout += decision.profit;
        roll->net += decision.profit;
        if (decision.fate == CRAPS_LOSES) {
            roll->net -= stake;
        } else if (decision.fate == CRAPS_WINS || decision.fate == CRAPS_RETURNS) {
            roll->payout += stake;
        } else {
            after.stakes[decision.fate == CRAPS_TRAVELS ? decision.destination : spot] += stake;
        }
    }
    *table = after;
}

int64_t craps_leaving_pays(const craps_t *table, random_t dice)
{
    craps_t rest = *table;
    for (int spot = 0; spot < CRAPS_SPOTS; spot++) {
        craps_take_down(&rest, spot);
    }
    int64_t pays = craps_on_table(table) - craps_on_table(&rest);
    while (craps_on_table(&rest) > 0) {
        int faces[CRAPS_DICE];
        craps_roll_t roll;
        dice_draw(&dice, faces, CRAPS_DICE);
        craps_roll(&rest, faces, &roll);
        pays += roll.payout;
    }
    return pays;
}

// Rolls one of the 36 rolls on a lone bet, and says what became of it.
static craps_decision_t try_roll(int spot, int point, int index, int *total)
{
    int faces[CRAPS_DICE] = {1 + index % DIE_FACES, 1 + index / DIE_FACES};
    craps_t table = {.point = point};
    table.stakes[spot] = EDGE_STAKE;
    *total = faces[0] + faces[1];
    return decide(&table, spot, faces);
}

static int64_t loss_of(craps_decision_t decision)
{
    return decision.fate == CRAPS_LOSES ? DICE_EDGE_UNIT
                                        : -decision.profit * DICE_EDGE_UNIT / EDGE_STAKE;
}

// For a bet that every roll either decides or leaves as it is.
static int64_t standing_edge(int spot, int point)
{
    int64_t loss = 0;
    int deciding = 0;
    for (int index = 0; index < ROLLS; index++) {
        int total = 0;
        craps_decision_t decision = try_roll(spot, point, index, &total);
        deciding += decision.fate != CRAPS_STAYS;
        loss += loss_of(decision);
    }
    return deciding > 0 ? loss / deciding : 0;
}

int64_t craps_edge(int spot, int point)
{
    if (!craps_is_line_bet(spot) || craps_bet_at(spot).number) {
        return standing_edge(spot, point);
    }
    int64_t loss = 0;
    for (int index = 0; index < ROLLS; index++) {
        int total = 0;
        craps_decision_t decision = try_roll(spot, point, index, &total);
        if (decision.fate == CRAPS_TRAVELS) {
            loss += standing_edge(decision.destination, point);
        } else if (decision.fate == CRAPS_STAYS) {
            loss += standing_edge(spot, next_point(point, total));
        } else {
            loss += loss_of(decision);
        }
    }
    return loss / ROLLS;
}
