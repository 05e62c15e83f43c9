// What is said and written at the craps table: the stickman's calls, guidance, hints and the help.
#include <stdio.h>

#include "scenes/craps/tub.h"

static const char *text_of(const tub_t *tub, const char *group, const char *name, int number)
{
    char key[CONTROL_ID_CAPACITY];
    snprintf(key, sizeof key, "%s.%s%.0d", group, name, number);
    return table_text(&tub->table, key);
}

static phrase_t phrase_of(const tub_t *tub, const char *group, const char *name,
                          const string_argument_t *arguments, int count)
{
    char key[CONTROL_ID_CAPACITY];
    snprintf(key, sizeof key, "craps.%s.%s", group, name);
    return strings_format(tub->table.stage->strings, key, arguments, count);
}

// What the roll means for the line.
static const char *event_of(const tub_t *tub)
{
    int point = tub->rules.point;
    craps_fate_t fate = craps_fate(point, CRAPS_PASS, tub->faces);
    if (fate == CRAPS_STAYS) {
        return point ? "other" : "point";
    }
    if (fate == CRAPS_WINS) {
        return point ? "made" : "natural";
    }
    return point ? "seven_out" : "craps";
}

phrase_t tub_call(const tub_t *tub)
{
    int total = tub->faces[0] + tub->faces[1];
    bool is_hard = tub->faces[0] == tub->faces[1] && craps_is_point(total);
    const string_argument_t arguments[] = {
        TEXT_ARGUMENT("call", text_of(tub, "call", is_hard ? "hard" : "total", total)),
        NUMBER_ARGUMENT("total", total), NUMBER_ARGUMENT("point", tub->rules.point)};
    return phrase_of(tub, "says", event_of(tub), arguments, COUNT_OF(arguments));
}

phrase_t tub_headline(const tub_t *tub)
{
    const string_argument_t arguments[] = {NUMBER_ARGUMENT("first", tub->faces[0]),
                                           NUMBER_ARGUMENT("second", tub->faces[1]),
                                           NUMBER_ARGUMENT("total", tub->faces[0] + tub->faces[1])};
    return phrase_of(tub, "result", event_of(tub), arguments, COUNT_OF(arguments));
}

static const char *situation(const tub_t *tub)
{
    const table_t *table = &tub->table;
    bool is_with = table_bet(table, CRAPS_PASS) > 0;
    bool is_against = !is_with && table_bet(table, CRAPS_DONT_PASS) > 0;
    if (!tub->rules.point) {
        return is_with ? "come_out" : is_against ? "come_out_against" : "start";
    }
    if (is_with) {
        return table_bet(table, CRAPS_PASS_ODDS) > 0 ? "point" : "odds";
    }
    return is_against ? "point_against" : "no_line";
}

phrase_t tub_guidance(const tub_t *tub)
{
    const string_argument_t point = NUMBER_ARGUMENT("point", tub->rules.point);
    return phrase_of(tub, "guide", situation(tub), &point, 1);
}

phrase_t tub_name_spot(const void *state, const stage_t *stage, int spot)
{
    (void)stage;
    const tub_t *tub = state;
    craps_bet_t bet = craps_bet_at(spot);
    int number = bet.number ? bet.number : tub->rules.point;
    dice_odds_t price = craps_price(bet.kind, number);
    const string_argument_t arguments[] = {
        NUMBER_ARGUMENT("number", number), NUMBER_ARGUMENT("half", number / 2),
        NUMBER_ARGUMENT("win", price.win), NUMBER_ARGUMENT("stake", price.stake),
        NUMBER_ARGUMENT("limit", craps_limit(&tub->rules, spot))};
    const char *name = craps_kind_name(bet.kind);
    if (craps_spot_verdict(&tub->rules, spot) == CRAPS_NO_BASE) {
        name = "idle_odds";
    } else if (tub->rules.point && (spot == CRAPS_PASS || spot == CRAPS_DONT_PASS)) {
        name = craps_kind_name(spot == CRAPS_PASS ? CRAPS_PASS_ODDS : CRAPS_DONT_PASS_ODDS);
        return phrase_of(tub, "line", name, arguments, COUNT_OF(arguments));
    }
    return phrase_of(tub, "spot", name, arguments, COUNT_OF(arguments));
}

phrase_t tub_explain(const void *state, const stage_t *stage, move_t move)
{
    (void)stage;
    const char *name = "roll";
    if (move.kind == TABLE_MOVE_LEAST_BET) {
        name = craps_base_of(move.target) >= 0 ? "odds"
               : move.target == CRAPS_PASS     ? "pass"
                                               : "come";
    }
    return phrase_of(state, "advice", name, NULL, 0);
}

static double edge_of(craps_kind_t kind, int number)
{
    enum { ANY_POINT = 6 };
    int point = kind == CRAPS_PASS || kind == CRAPS_DONT_PASS ? 0 : ANY_POINT;
    return (double)craps_edge(craps_spot_of(kind, number), point) / DICE_EDGE_UNIT;
}

// A come bet that has travelled is judged as it was made.
double tub_true_return(const void *state, int spot)
{
    (void)state;
    craps_bet_t bet = craps_bet_at(spot);
    if (bet.kind == CRAPS_COME_POINT || bet.kind == CRAPS_DONT_COME_POINT) {
        bet = (craps_bet_t){bet.kind == CRAPS_COME_POINT ? CRAPS_COME : CRAPS_DONT_COME, 0};
    }
    return 1 - edge_of(bet.kind, bet.number);
}

// The number is that of the bet, the point behind odds, or a total that wins the field.
static void add_row(const tub_t *tub, help_page_t *page, craps_kind_t kind, int number)
{
    bool is_numbered = kind == CRAPS_PLACE || kind == CRAPS_HARD;
    dice_odds_t odds = craps_price(kind, number);
    char price[HELP_CELL_CAPACITY];
    snprintf(price, sizeof price, "%d:%d", odds.win, odds.stake);
    help_add_row(page, text_of(tub, "row", craps_kind_name(kind), number),
                 table_percent(&tub->table, edge_of(kind, is_numbered ? number : 0)).text, price);
}

void tub_help(const void *state, const stage_t *stage, help_page_t *page)
{
    static const craps_bet_t rows[] = {{CRAPS_PASS, 0},
                                       {CRAPS_DONT_PASS, 0},
                                       {CRAPS_PASS_ODDS, 4},
                                       {CRAPS_PASS_ODDS, 5},
                                       {CRAPS_PASS_ODDS, 6},
                                       {CRAPS_DONT_PASS_ODDS, 4},
                                       {CRAPS_DONT_PASS_ODDS, 5},
                                       {CRAPS_DONT_PASS_ODDS, 6},
                                       {CRAPS_PLACE, 4},
                                       {CRAPS_PLACE, 5},
                                       {CRAPS_PLACE, 6},
                                       {CRAPS_FIELD, 3},
                                       {CRAPS_FIELD, 2},
                                       {CRAPS_FIELD, 12},
                                       {CRAPS_HARD, 6},
                                       {CRAPS_HARD, 4},
                                       {CRAPS_ANY_CRAPS, 0},
                                       {CRAPS_THREE, 0},
                                       {CRAPS_TWO, 0},
                                       {CRAPS_ANY_SEVEN, 0}};
    const tub_t *tub = state;
    for (int row = 0; row < COUNT_OF(rows); row++) {
        add_row(tub, page, rows[row].kind, rows[row].number);
    }
    phrase_t share = table_percent(&tub->table, 1 - edge_of(CRAPS_PASS, 0));
    help_set_return(
        page,
        STRINGS_FORMAT(stage->strings, "craps.return", TEXT_ARGUMENT("return", share.text)).text);
}
