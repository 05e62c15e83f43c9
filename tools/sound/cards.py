"""Playing cards: drawn, landing, slapped, turned, slid, swept up and shuffled."""
import numpy as np

from sound import kit
from sound.kit import Random, Signal
from sound.wav import save_variants

RATE = 32000


def _hiss(random: Random, seconds: float, low: float, high: float, swell: float) -> Signal:
    """Card on card or on cloth, loudest at the share `swell` of its length."""
    grain = kit.noise(random, seconds, low, high, -1.5)
    grain *= 1 + 0.3 * kit.wander(random, seconds, 90)
    shape = kit.envelope(seconds, [(0, 0), (seconds * swell, 1), (seconds, 0)])
    return kit.at_peak(grain * shape ** 1.5, 0)


def _snap(random: Random) -> Signal:
    """A bent corner springing free."""
    pitch = random.uniform(0.85, 1.2)
    board = kit.ring([(1150 * pitch, 0.7, 0.018), (2500 * pitch, 1, 0.012),
                      (4700 * pitch, 0.6, 0.008)], 0.03)
    burst = kit.noise(random, 0.012, 900, 9000) * kit.decay(0.012, 0.0003, 0.01)
    return kit.at_peak(kit.resonate(burst, board), 0)


def _pat(random: Random, seconds: float) -> Signal:
    """Air pressed out from under a card, and the padded table answering."""
    puff = kit.noise(random, seconds, 130, random.uniform(900, 1400), -3)
    return kit.at_peak(puff * kit.decay(seconds, 0.002, seconds), 0)


def _draw(random: Random) -> Signal:
    seconds = random.uniform(0.11, 0.14)
    return kit.mix([(0, 0.6 * _hiss(random, seconds, 1600, 8000, 0.75)),
                    (seconds * 0.85, _snap(random))])


def _land(random: Random) -> Signal:
    return kit.mix([(0, _pat(random, 0.07)), (0, 0.35 * _snap(random)),
                    (0.01, 0.25 * _hiss(random, 0.09, 700, 5000, 0.15))])


def _slap(random: Random) -> Signal:
    slap = kit.mix([(0, _pat(random, 0.12)), (0, 0.9 * _snap(random))])
    return kit.in_room(slap, random, 0.18, 0.1)


def _flip(random: Random) -> Signal:
    return kit.mix([(0, _snap(random)), (random.uniform(0.015, 0.03), 0.7 * _pat(random, 0.06))])


def _sweep(random: Random) -> Signal:
    edges = [(time, 0.3 * _snap(random)) for time in random.uniform(0.08, 0.3, 4)]
    return kit.mix([(0, _hiss(random, 0.32, 500, 6000, 0.45)), *edges,
                    (0.3, 0.6 * _pat(random, 0.06))])


def _riffle(random: Random) -> Signal:
    """Two halves run off the thumbs ever faster, cascade together and are knocked square."""
    times = 0.11 + 0.42 * np.linspace(0, 1, 40) ** 0.75 + random.normal(0, 0.002, 40).clip(0)
    snaps = [(time, random.uniform(0.3, 0.8) * _snap(random)) for time in times]
    return kit.mix([(0, 0.3 * _hiss(random, 0.1, 900, 7000, 0.5)), *snaps,
                    (0.55, 0.5 * _hiss(random, 0.2, 900, 7000, 0.3)), (0.75, _pat(random, 0.08))])


def generate() -> None:
    """Write the effects, with variants of those that repeat."""
    random = kit.stream("cards")
    for name, make, count, peak in (("draw", _draw, 4, -17), ("land", _land, 4, -16),
                                    ("slap", _slap, 3, -11), ("flip", _flip, 3, -13),
                                    ("sweep", _sweep, 2, -17), ("shuffle", _riffle, 2, -13)):
        save_variants(f"card_{name}", [make(random) for _ in range(count)], peak, RATE)
    save_variants("card_slide", [_hiss(random, 0.14, 700, 6000, 0.3) for _ in range(3)], -23, RATE)
