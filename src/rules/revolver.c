#include "rules/revolver.h"

static const int PRIZE_TENTHS[REVOLVER_MOST_PULLS] = {11, 14, 19, 29, 58};

revolver_t revolver_spin(int64_t stake, random_t *random)
{
    return (revolver_t){.stake = stake, .loaded = random_below(random, REVOLVER_CHAMBERS)};
}

bool revolver_has_fired(const revolver_t *round)
{
    return round->pulls > round->loaded;
}

bool revolver_pull(revolver_t *round)
{
    if (revolver_has_fired(round) || round->pulls == REVOLVER_MOST_PULLS) {
        return false;
    }
    round->pulls++;
    return true;
}

int revolver_prize_tenths(int pulls)
{
    return PRIZE_TENTHS[pulls - 1];
}

int64_t revolver_payout(const revolver_t *round)
{
    int pulls = max_int(round->pulls, 1);
    return pulls > round->loaded ? 0 : round->stake * revolver_prize_tenths(pulls) / 10;
}

// Tenths of the stake paid, summed over the cartridge's six places.
static int total_tenths(int pulls)
{
    return revolver_prize_tenths(pulls) * (REVOLVER_CHAMBERS - pulls);
}

double revolver_return(int pulls)
{
    return total_tenths(pulls) / (10.0 * REVOLVER_CHAMBERS);
}

int revolver_best_pulls(void)
{
    int best = 1;
    for (int pulls = 2; pulls <= REVOLVER_MOST_PULLS; pulls++) {
        best = total_tenths(pulls) > total_tenths(best) ? pulls : best;
    }
    return best;
}
