"""Chips on a table: set down, stacked, pushed over the felt and gathered."""
import numpy as np

from sound.kit import Random, Signal, envelope, in_room, low_pass, mix, noise, stream
from sound.objects import clay_chip, puff
from sound.wav import save_variants

VARIANTS = 4
SAMPLE_RATE = 32000


def on_felt(random: Random) -> Signal:
    """The cloth swallows most of the click."""
    return mix([(0, puff(random, 110, 520, 0.001, 0.06)),
                (0, 0.55 * low_pass(clay_chip(random), 2200)),
                (random.uniform(0.018, 0.028), 0.18 * low_pass(clay_chip(random), 2800))])


def on_stack(random: Random) -> Signal:
    """One edge lands first, then the other."""
    second = random.uniform(0.016, 0.03)
    return mix([(0, clay_chip(random)), (0, 0.3 * puff(random, 150, 600, 0.001, 0.04)),
                (second, 0.6 * clay_chip(random)), (second * 1.6, 0.2 * clay_chip(random))])


def rattle(random: Random, count: int, seconds: float) -> Signal:
    """A few chips knocking together, the later ones softer."""
    times = np.sort(random.uniform(0, 1, count)) ** 1.4
    return mix(((time - times[0]) * seconds,
                clay_chip(random) * random.uniform(0.5, 1) * (1 - 0.7 * time)) for time in times)


def slide(random: Random) -> Signal:
    seconds = 0.42
    rub = noise(random, seconds, 500, 3800, -3) * envelope(
        seconds, [(0, 0), (0.1, 0.1), (0.24, 0.08), (seconds, 0)])
    return mix([(0, rub), (0, 0.45 * rattle(random, 4, 0.25))])


def gather(random: Random) -> Signal:
    return mix([(0, rattle(random, 8, 0.17)), (0, 0.4 * puff(random, 120, 500, 0.002, 0.07))])


def generate() -> None:
    for name, make, peak in (("chip_felt", on_felt, -13), ("chip_stack", on_stack, -11),
                             ("chips_slide", slide, -17), ("chips_gather", gather, -12)):
        random = stream(name)
        save_variants(name, [in_room(make(random), random, 0.25, 0.1) for _ in range(VARIANTS)],
                      peak, SAMPLE_RATE)
