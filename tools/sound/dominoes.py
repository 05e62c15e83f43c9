"""Dominoes on a plank table: laid, slammed, washed and drawn; knuckles, and chalk on slate."""
import numpy as np

from sound import kit
from sound.kit import Random, Signal
from sound.objects import knock, puff, solid
from sound.wav import save_effect, save_variants

RATE = 22050


def _tile(random: Random) -> Signal:
    """Carbolite is hard and dead: a bright click with no ring."""
    return knock(random, solid(random, random.uniform(1300, 1900), 6500, 0.03), 0.00012, 0.4)


def _planks(random: Random, contact: float, duration: float) -> Signal:
    return knock(random, solid(random, random.uniform(95, 125), 1700, duration), contact, 0.05)


def _clatter(random: Random, count: int, start: float, end: float) -> Signal:
    return kit.at_peak(kit.mix((time, _tile(random) * random.uniform(0.25, 1))
                               for time in random.uniform(start, end, count)), 0)


def _lay(random: Random) -> Signal:
    return kit.mix([(0, _tile(random)), (0, 0.6 * _planks(random, 0.0006, 0.12)),
                    (random.uniform(0.05, 0.08), 0.35 * _tile(random))])


def _slam(random: Random) -> Signal:
    """The crack, the table's boom, and every other tile landing again and bouncing."""
    blow = kit.mix([(0, _tile(random)), (0, 1.1 * _planks(random, 0.0005, 0.3)),
                    (0, 0.5 * puff(random, 500, 3500, 0.001, 0.05)),
                    (0, 0.3 * _clatter(random, 9, 0.16, 0.21)),
                    (0, 0.12 * _clatter(random, 6, 0.25, 0.3))])
    return kit.in_room(blow, random, 0.35, 0.18)


def _slither(random: Random, seconds: float, clicks: int) -> Signal:
    """Many tiles pushed over the wood and into each other."""
    rumble = kit.noise(random, seconds, 180, 1800, -2) * (1 + 0.4 * kit.wander(random, seconds, 5))
    swell = np.sin(np.linspace(0, np.pi, kit.frames(seconds))) ** 0.5
    return kit.mix([(0, 0.07 * rumble * swell), (0, _clatter(random, clicks, 0.04, seconds))])


def _chalk(random: Random) -> Signal:
    parts = []
    for start in 0, 0.15, 0.33:
        drag = kit.noise(random, 0.11, 1800, 6500) * (1 + 0.6 * kit.wander(random, 0.11, 240))
        parts += [(start, 0.6 * _tile(random)), (start + 0.01, 0.16 * kit.fade(drag, 0.01, 0.05))]
    return kit.mix(parts)


def generate() -> None:
    """Write the table's sounds."""
    random = kit.stream("dominoes")
    save_variants("domino_lay", [_lay(random) for _ in range(4)], -13, RATE)
    save_variants("domino_slam", [_slam(random) for _ in range(3)], -6, RATE)
    save_variants("domino_knock", [kit.mix((start, _planks(random, 0.0016, 0.13))
                                           for start in (0, 0.17)) for _ in range(3)], -12, 12000)
    save_effect("domino_wash", _slither(random, 1.45, 130), -13, RATE)
    save_variants("domino_draw", [_slither(random, 0.7, 26) for _ in range(2)], -15, RATE)
    save_effect("domino_chalk", _chalk(random), -18, RATE)
