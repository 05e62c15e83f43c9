// Sic bo's layout and what each bet pays.
#include "rules/sicbo.h"

enum { COMBO_SPOTS = DIE_FACES * (DIE_FACES - 1) / 2 };

static const struct {
    const char *name;
    int spot_count, first_number, price;
} kinds[SICBO_KINDS] = {
    [SICBO_SMALL] = {"small", 1, 0, 1},
    [SICBO_BIG] = {"big", 1, 0, 1},
    [SICBO_ANY_TRIPLE] = {"anytriple", 1, 0, 30},
    [SICBO_TOTAL] = {"total", SICBO_HIGHEST_TOTAL - SICBO_LOWEST_TOTAL + 1, SICBO_LOWEST_TOTAL, 0},
    [SICBO_SINGLE] = {"single", DIE_FACES, 1, 1},
    [SICBO_DOUBLE] = {"double", DIE_FACES, 1, 10},
    [SICBO_TRIPLE] = {"triple", DIE_FACES, 1, 180},
    [SICBO_COMBO] = {"combo", COMBO_SPOTS, 1, 5},
};

static const int total_prices[] = {60, 30, 17, 12, 8, 6, 6, 6, 6, 8, 12, 17, 30, 60};

static sicbo_bet_t combination(int index)
{
    int low = 1;
    for (; index >= DIE_FACES - low; low++) {
        index -= DIE_FACES - low;
    }
    return (sicbo_bet_t){SICBO_COMBO, low, low + 1 + index};
}

sicbo_bet_t sicbo_bet_at(int spot)
{
    for (int kind = 0; kind < SICBO_COMBO; kind++) {
        if (spot < kinds[kind].spot_count) {
            return (sicbo_bet_t){(sicbo_kind_t)kind, kinds[kind].first_number + spot, 0};
        }
        spot -= kinds[kind].spot_count;
    }
    return combination(spot);
}

int sicbo_spot_of(sicbo_bet_t bet)
{
    for (int spot = 0; spot < SICBO_SPOTS; spot++) {
        sicbo_bet_t here = sicbo_bet_at(spot);
        bool is_same = here.number == bet.number && here.other == bet.other;
        bool is_swapped = here.number == bet.other && here.other == bet.number;
        if (here.kind == bet.kind && (is_same || (bet.kind == SICBO_COMBO && is_swapped))) {
            return spot;
        }
    }
    return -1;
}

const char *sicbo_kind_name(sicbo_kind_t kind)
{
    return kinds[kind].name;
}

int sicbo_total(const int faces[SICBO_DICE])
{
    return faces[0] + faces[1] + faces[2];
}

static int showing(const int faces[SICBO_DICE], int face)
{
    return (faces[0] == face) + (faces[1] == face) + (faces[2] == face);
}

bool sicbo_is_triple(const int faces[SICBO_DICE])
{
    return showing(faces, faces[0]) == SICBO_DICE;
}

int sicbo_price(sicbo_bet_t bet)
{
    if (bet.kind != SICBO_TOTAL) {
        return kinds[bet.kind].price;
    }
    int index = bet.number - SICBO_LOWEST_TOTAL;
    return index >= 0 && index < COUNT_OF(total_prices) ? total_prices[index] : 0;
}

static int times_won(sicbo_bet_t bet, const int faces[SICBO_DICE])
{
    switch (bet.kind) {
    case SICBO_SMALL:
        return !sicbo_is_triple(faces) && sicbo_total(faces) <= SICBO_HIGHEST_SMALL;
    case SICBO_BIG:
        return !sicbo_is_triple(faces) && sicbo_total(faces) > SICBO_HIGHEST_SMALL;
    case SICBO_ANY_TRIPLE:
        return sicbo_is_triple(faces);
    case SICBO_TOTAL:
        return sicbo_total(faces) == bet.number;
    case SICBO_SINGLE:
        return showing(faces, bet.number);
    case SICBO_DOUBLE:
        return showing(faces, bet.number) >= 2;
    case SICBO_TRIPLE:
        return showing(faces, bet.number) == SICBO_DICE;
    default:
        return showing(faces, bet.number) > 0 && showing(faces, bet.other) > 0;
    }
}

int64_t sicbo_payout(sicbo_bet_t bet, int64_t stake, const int faces[SICBO_DICE])
{
    int times = times_won(bet, faces);
    return times > 0 ? stake + stake * times * sicbo_price(bet) : 0;
}

int64_t sicbo_edge(sicbo_bet_t bet)
{
    int64_t paid = 0;
    for (int shake = 0; shake < SICBO_SHAKES; shake++) {
        int faces[SICBO_DICE] = {1 + shake % DIE_FACES, 1 + shake / DIE_FACES % DIE_FACES,
                                 1 + shake / (DIE_FACES * DIE_FACES)};
        paid += sicbo_payout(bet, 1, faces);
    }
    return (SICBO_SHAKES - paid) * DICE_EDGE_UNIT / SICBO_SHAKES;
}
