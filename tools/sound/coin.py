"""The coin table: a thumb's flick, the coin striking wood, and its last wobble."""
import numpy as np

from sound import kit
from sound.kit import Random, Signal
from sound.objects import DISC_RATIOS, knock, puff, solid
from sound.wav import save_variants

PITCH = 2350  # It is always the same coin.
# TOSS_LAND_MS, and TOSS_WOBBLE_MS to TOSS_FLIGHT_MS, in src/scenes/coin/toss.h.
FLIGHT_SECONDS, WOBBLE_SECONDS = 0.76, 0.56


def _ringing(random: Random, duration: float, seconds: float) -> Signal:
    modes = [(PITCH * ratio * split, random.uniform(0.5, 1) / ratio, duration / ratio ** 0.4)
             for ratio in DISC_RATIOS for split in (1, 1.004)]
    return kit.ring(modes, seconds)


def _flick(random: Random) -> Signal:
    """The nail's click, and a note that flutters as the coin turns over."""
    turning = np.sin(2 * np.pi * random.uniform(14, 17) * kit.timeline(FLIGHT_SECONDS))
    note = _ringing(random, 2.2, FLIGHT_SECONDS) * (0.7 + 0.3 * turning)
    return kit.mix([(0, kit.at_peak(note, -4)), (0, puff(random, 700, 6000, 0.0005, 0.02))])


def _strike(random: Random) -> Signal:
    board = knock(random, solid(random, 190, 1900, 0.09), 0.0005, 0.3)
    return kit.mix([(0, board), (0, kit.at_peak(_ringing(random, 0.3, 0.24), -3))])


def _wobble(random: Random) -> Signal:
    """The rim's taps crowd together and stop dead."""
    shares = 1 - np.linspace(1, 0, 24) ** 1.7
    taps = [(share * WOBBLE_SECONDS, kit.at_peak(_ringing(random, 0.06, 0.05), -7 - 5 * share))
            for share in shares]
    rumble = [(time, 0.3 * solid(random, 260, 1500, 0.03)) for time, _ in taps]
    first = _strike(random)
    last = knock(random, solid(random, 300, 2400, 0.04), 0.0004, 0.3)
    return kit.mix([(0, first / 2), *taps, *rumble, (WOBBLE_SECONDS, last / 2)])


def _pick_up(random: Random) -> Signal:
    return kit.mix([(0, puff(random, 1500, 6000, 0.02, 0.05) * 0.4),
                    (0.04, kit.at_peak(_ringing(random, 0.08, 0.08), -4))])


def generate() -> None:
    """Write the four effects."""
    random = kit.stream("coin")
    for name, make, count, level in (("flick", _flick, 2, -14), ("strike", _strike, 3, -11),
                                     ("wobble", _wobble, 2, -15), ("pick_up", _pick_up, 2, -22)):
        save_variants(f"coin_{name}", [make(random) for _ in range(count)], level)
