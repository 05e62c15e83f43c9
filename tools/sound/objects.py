"""Things being knocked and dropped, each as the set of frequencies at which it rings."""
import numpy as np

from sound.kit import (Random, Signal, at_peak, decay, fade, high_pass, mix, noise, pan, ring,
                       strike)

# A free disc rings at these multiples of its lowest note.
DISC_RATIOS = (1, 1.73, 2.33, 3.91, 4.11)


def solid(random: Random, low: float, high: float, duration: float) -> Signal:
    """An irregular body such as a board: many modes, the higher ones weaker and shorter."""
    modes = []
    for frequency in np.geomspace(low, high, 36) * random.uniform(0.93, 1.07, 36):
        lowness = low / frequency
        modes.append((frequency, random.normal() * lowness ** 0.3, duration * lowness ** 0.5))
    return at_peak(ring(modes, duration), 0)


def puff(random: Random, low: float, high: float, attack: float, duration: float) -> Signal:
    """A burst of noise: the part of a blow that has no pitch."""
    seconds = attack + duration
    burst = noise(random, seconds, low, high) * decay(seconds, attack, duration)
    return at_peak(fade(burst, 0, seconds / 4), 0)


def knock(random: Random, body: Signal, contact: float, snap: float) -> Signal:
    """A blow on a body, with `snap` of the click that the two surfaces make."""
    return mix([(0, at_peak(strike(body, contact), 0)),
                (0, snap * puff(random, 1200, 7000, 0.0003, 0.014))])


def clay_chip(random: Random) -> Signal:
    """One chip touching another: bright, dry and very short."""
    pitch = random.uniform(2300, 2900)
    modes = [(pitch * ratio, random.uniform(0.5, 1) / ratio, 0.028) for ratio in DISC_RATIOS]
    return knock(random, ring([*modes, (pitch * 0.37, 0.5, 0.02)], 0.04), 0.00015, 0.35)


def coin(random: Random) -> Signal:
    """A token that lands and bounces. No disc is quite round, so each of its notes beats."""
    pitch = random.uniform(2700, 4300)
    duration = random.uniform(0.12, 0.4)
    modes = [(pitch * ratio * split, random.uniform(0.3, 1) / ratio ** 0.7, duration / ratio ** 0.4)
             for ratio in DISC_RATIOS for split in (1, random.uniform(1.002, 1.009))]
    tap = knock(random, ring(modes, duration), 0.00005, 0.4)
    first_hop = random.uniform(0.035, 0.075)
    times = first_hop * (1 - 0.62 ** np.arange(4)) / 0.38
    return mix((time, tap * 0.45 ** hop) for hop, time in enumerate(times))


def coins_into_tray(random: Random, count: int, seconds: float) -> Signal:
    """A payout, in stereo. The tin tray booms less as it fills."""
    tray = high_pass(solid(random, 420, 4200, 0.22), 300)
    drops = []
    for number in range(count):
        share = number / count
        time = seconds * (share ** 1.25 + random.uniform(0, 0.9) / count)
        drop = mix([(0, coin(random)), (0, tray * 0.7 * (1 - share) ** 2)])
        loudness = random.uniform(0.4, 1) * (1 - 0.55 * share)
        drops.append((time, pan(drop * loudness, random.uniform(-0.55, 0.55))))
    return at_peak(mix(drops), 0)
