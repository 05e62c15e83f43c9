"""Dice on cloth, rubber, glass and each other, and the fittings of their two tables."""
import numpy as np

from sound import kit
from sound.kit import Random, Signal
from sound.objects import knock, puff, solid
from sound.wav import save_effect, save_variants

VARIANTS = 4
LOW_RATE = 22050  # Enough for the dull sounds.


def _click(random: Random) -> Signal:
    """Acetate on acetate: higher and harder than a clay chip."""
    pitch = random.uniform(3100, 4200)
    modes = [(pitch * ratio, random.uniform(0.5, 1) / ratio, 0.02)
             for ratio in (0.46, 1, 1.41, 2.2)]
    return knock(random, kit.ring(modes, 0.03), 0.0001, 0.5)


def _felt(random: Random) -> Signal:
    """A corner on cloth over a wooden bed."""
    return kit.mix([(0, knock(random, solid(random, 170, 1900, 0.07), 0.0009, 0.07)),
                    (0, 0.12 * _click(random))])


def _wall(random: Random) -> Signal:
    """Rubber studs, and the tub booming behind them."""
    return kit.mix([(0, knock(random, solid(random, 105, 1100, 0.15), 0.0018, 0.05)),
                    (0, 0.45 * puff(random, 500, 1700, 0.001, 0.035))])


def _glass(random: Random) -> Signal:
    """The dome, whose clamp stops it from ringing long."""
    modes = [(1480 * ratio * random.uniform(0.995, 1.005), random.uniform(0.3, 1),
              0.2 / ratio ** 0.6) for ratio in (1, 1.006, 2.31, 3.9, 5.6)]
    return kit.mix([(0, knock(random, kit.ring(modes, 0.2), 0.0001, 0.3)),
                    (0, 0.6 * _click(random))])


def _kick(random: Random) -> Signal:
    """A solenoid striking the shaker's plate, and the brass chattering after it."""
    thump = knock(random, solid(random, 85, 700, 0.11), 0.002, 0.1)
    chatter = knock(random, solid(random, 900, 4200, 0.05), 0.0002, 0.2)
    return kit.mix([(0, thump), (0.004, 0.3 * chatter),
                    (random.uniform(0.03, 0.04), 0.14 * chatter)])


def _rattle(random: Random) -> Signal:
    """One jerk of a fist with two dice in it."""
    times = np.cumsum(random.uniform(0.008, 0.028, 4))
    clicks = [(time, _click(random) * random.uniform(0.4, 1)) for time in times - times[0]]
    return kit.low_pass(kit.mix(clicks), 3200)


def _rake(random: Random) -> Signal:
    """The stick drawing the dice over the cloth."""
    seconds = 0.6
    swish = kit.noise(random, seconds, 350, 3800, -2) * (1 + 0.25 * kit.wander(random, seconds, 40))
    swish *= kit.envelope(seconds, [(0, 0), (0.25, 1), (0.45, 0.6), (seconds, 0)])
    return kit.mix([(0, 0.5 * _click(random)), (0.01, kit.at_peak(swish, -5))])


def _puck(random: Random) -> Signal:
    """Thick plastic slapped down on the cloth."""
    slap = knock(random, solid(random, 240, 2600, 0.09), 0.0006, 0.25)
    return kit.mix([(0, slap), (0.035, 0.25 * slap)])


def _gong(random: Random) -> Signal:
    """The small gong that sounds as the winning panes light."""
    modes = [(392 * ratio * split, random.uniform(0.5, 1) / ratio, 1.3 / ratio ** 0.7)
             for ratio in (1, 1.52, 2.09, 2.76, 3.61, 4.8) for split in (1, 1.006)]
    return knock(random, kit.ring(modes, 1.2), 0.0007, 0.03)


def generate() -> None:
    """Write the effects."""
    random = kit.stream("dice")
    for name, make, peak, rate in (
            ("click", _click, -12, kit.RATE), ("felt", _felt, -10, LOW_RATE),
            ("wall", _wall, -8, LOW_RATE), ("glass", _glass, -14, kit.RATE),
            ("kick", _kick, -12, LOW_RATE), ("rattle", _rattle, -13, LOW_RATE)):
        save_variants(f"dice_{name}", [make(random) for _ in range(VARIANTS)], peak, rate)
    save_variants("craps_rake", [_rake(random) for _ in range(2)], -19, LOW_RATE)
    save_variants("craps_puck", [_puck(random) for _ in range(2)], -11, LOW_RATE)
    save_effect("sicbo_gong", _gong(random), -15, LOW_RATE)
