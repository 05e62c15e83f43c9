"""The Debt Machine from its manual alone: a scorer, and best play by backward induction.

As a program it prints the return and the share of runs that finish, from so many sampled boards.
"""
import sys
from functools import cache
from math import comb

import numpy as np

LETTERS = "LCVBD7"
JUICER, PLUMB, RULER, LODESTONE, CUP, NIGHT, MATTRESS, STAMP = (1 << bit for bit in range(8))
DEBTS = (10, 40, 85, 130, 195)
BONUSES = (2, 4, 6, 10, 0)
PRIZES = (0.5, 1, 2, 4, 10)
BAILIFF = 1 / 25
MOST = 330  # Any more tokens count as so many.
TOKENS = np.arange(MOST + 1)


def debt(charms, deadline):
    return DEBTS[deadline] * (70 if charms & STAMP else 100) // 100


def payouts(boards, charms):
    """For boards laid out as rows by columns by any number."""
    values = np.array([2, 2, 3, 5, 8, 15], np.int16)
    values[:2] += 3 * bool(charms & JUICER)
    top, middle, bottom = boards
    worth = values[middle]
    pairs = boards[:, 1:] == boards[:, :-1]
    triples = (pairs[:, 1:] & pairs[:, :-1]).sum(1, dtype=np.int8)
    # Every run of three or more crosses the middle column.
    total = (np.array([0, 1, 3, 10], np.int16)[triples] * values[boards[:, 2]]).sum(0)
    total += (worth * ((top == middle) & (bottom == middle))).sum(0) * (3 if charms & PLUMB else 1)
    for left, right in [(top, bottom), (bottom, top)] if charms & RULER else []:
        total += 2 * (worth[1:4] * ((left[:3] == middle[1:4]) & (right[2:] == middle[1:4]))).sum(0)
    return np.where(total == 0, 3, total) if charms & CUP else total


def best_play(samples):
    @cache
    def boards(has_lodestone):
        drum = np.repeat(np.arange(6, dtype=np.int8), (5, 5, 4, 3, 2, 5 if has_lodestone else 1))
        return drum[np.random.default_rng(1).integers(len(drum), size=(3, 5, samples), dtype="i1")]

    @cache
    def spin(charms):
        """The chance of going from each number of tokens to each other."""
        paid = np.minimum(payouts(boards(charms & LODESTONE), charms), MOST)
        chances = np.bincount(paid, minlength=MOST + 1) / samples * (1 - BAILIFF)
        matrix = np.triu(chances[TOKENS - TOKENS[:, None]])
        matrix[:, MOST] += 1 - BAILIFF - matrix.sum(1)
        matrix[TOKENS, TOKENS // 2] += BAILIFF
        return matrix

    # Both of these give, for each number of tokens, the payout and the chance of finishing.
    @cache
    def deadline_with(charms):
        deadline = bin(charms).count("1") - 1
        once_paid = np.tile([PRIZES[deadline], deadline == 4], (MOST + 1, 1))
        if deadline < 4:
            onward = offer_to(charms)
            once_paid = np.where(onward[:, :1] > PRIZES[deadline], onward, once_paid)
        spare = (TOKENS - debt(charms, deadline)) * (2 if charms & MATTRESS else 1)
        worth = np.zeros((MOST + 1, 2))
        for spins in range(12 if charms & NIGHT else 9):
            worth = spin(charms % NIGHT) @ worth
            paying = once_paid[np.clip(spare + spins * BONUSES[deadline], 0, MOST)]
            worth = np.where(((spare >= 0) & (paying[:, 0] >= worth[:, 0]))[:, None], paying, worth)
        return worth

    def offer_to(charms):
        options = np.array([deadline_with(charms | 1 << bit) for bit in range(8)
                            if not charms >> bit & 1])
        rising = np.argsort(options[..., 0], axis=0)
        return sum(comb(place, 2) * options[order, TOKENS]
                   for place, order in enumerate(rising)) / comb(len(options), 3)

    return offer_to(0)[0]


if __name__ == "__main__":
    print("return {:.2%}, finished {:.2%}".format(*best_play(int(sys.argv[1]))))
