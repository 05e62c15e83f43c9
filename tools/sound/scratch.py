"""The ticket counter: paper sliding over baize, a coin on foil, and chips being paid."""
import numpy as np

from sound import kit
from sound.kit import Random, Signal
from sound.wav import save_effect, save_variants

SCRAPE_VARIANTS = 6
SCRAPE_SECONDS = 0.2  # Longer than the 150 ms between scrapes, so that rubbing sounds unbroken.
# When the game's five tokens reach the bank.
TOKEN_ARRIVALS = [1.1 + 0.15 * token for token in range(5)]


def _slide(random: Random) -> Signal:
    """A ticket torn along its perforation and pushed across the mat."""
    tear = kit.band_pass(kit.crackle(random, 0.13, 900), 900, 6000)
    tear *= kit.envelope(0.13, [(0, 0.3), (0.09, 1), (0.13, 0)])
    seconds = 0.7
    swish = kit.noise(random, seconds, 500, 7500, -2) * (1 + 0.2 * kit.wander(random, seconds, 30))
    swish *= kit.envelope(seconds, [(0, 0), (0.12, 0.5), (0.3, 1), (0.52, 0.4), (seconds, 0)])
    pat = kit.noise(random, 0.09, 110, 700) * kit.decay(0.09, 0.004, 0.09)
    return kit.mix([(0, kit.at_peak(tear, -3)), (0.07, kit.at_peak(swish, -5)),
                    (0.62, kit.at_peak(pat, -10))])


def _scrape(random: Random) -> Signal:
    """Grit under a milled edge, which chatters faster in the middle of the stroke."""
    seconds = SCRAPE_SECONDS
    stroke = kit.envelope(seconds, [(0, 0), (0.02, 0.8), (random.uniform(0.05, 0.1), 1),
                                    (0.15, 0.6), (seconds, 0)])
    ridges = np.cumsum(random.uniform(170, 290) * (0.5 + stroke)) / kit.RATE
    chatter = 1 + 0.45 * np.sin(2 * np.pi * ridges)
    rasp = kit.noise(random, seconds, random.uniform(1000, 1600), random.uniform(6000, 8500), -1.5)
    grit = kit.at_rms(kit.band_pass(kit.crackle(random, seconds, 1500), 2000, 9000), -4)
    desk = 0.3 * kit.noise(random, seconds, 180, 600)
    return (rasp * chatter + grit + desk) * stroke


def _clack(random: Random, level: float) -> Signal:
    """One clay chip landing on another."""
    pitch = random.uniform(0.92, 1.1)
    body = kit.ring([(2350 * pitch, 1, 0.045), (3900 * pitch, 0.8, 0.035),
                     (6100 * pitch, 0.5, 0.02), (820 * pitch, 0.35, 0.03)], 0.06)
    click = kit.at_peak(kit.strike(body, 0.00012), level)
    return kit.mix([(0, click), (random.uniform(0.018, 0.03), click * 0.35)])


def _payout(random: Random) -> Signal:
    """A stack set down on the left, then five chips dropping into the bank on the right."""
    stack = [(0.14 + 0.028 * chip, kit.pan(_clack(random, -2.0 * chip), -0.5)) for chip in range(6)]
    tokens = [(time, kit.pan(_clack(random, -3), 0.5)) for time in TOKEN_ARRIVALS]
    return kit.in_room(kit.mix(stack + tokens), random, 0.3, 0.1)


def generate() -> None:
    """Write the three effects."""
    random = kit.stream("scratch")
    save_effect("scratch_slide", _slide(random), -14)
    save_variants("scratch_scrape", [_scrape(random) for _ in range(SCRAPE_VARIANTS)], -15)
    save_effect("scratch_payout", _payout(random), -10)
