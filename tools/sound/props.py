"""Things that people handle: a petrol lighter, a cigarette, doors, a till, paper and glass."""
from collections.abc import Callable

import numpy as np

from sound.instruments import chime, pitch_of
from sound.interface import swish
from sound.kit import (RATE, Random, Signal, at_peak, band_pass, crackle, envelope, in_room, mix,
                       noise, resonate, ring, stream, timeline, wander)
from sound.objects import coins_into_tray, knock, puff, solid
from sound.steps import scuff
from sound.wav import save_effect


def latch(random: Random) -> Signal:
    return knock(random, solid(random, 1100, 7000, 0.05), 0.0001, 0.4)


def lighter_open(random: Random) -> Signal:
    """The rocker flips over, and the hollow lid is left ringing."""
    lid = ring([(2870, 1, 0.55), (2891, 0.5, 0.5), (4630, 0.6, 0.35), (7350, 0.5, 0.22),
                (9800, 0.25, 0.12)], 0.55)
    return mix([(0, 0.4 * latch(random)), (0.028, knock(random, lid, 0.00005, 0.7))])


def lighter_close(random: Random) -> Signal:
    case = solid(random, 780, 6500, 0.075)
    return mix([(0, 0.3 * latch(random)), (0.022, knock(random, case, 0.00015, 0.5))])


def lighter_wheel(random: Random) -> Signal:
    """Steel teeth rasping over flint, faster and faster, then the thumb slipping off."""
    tooth = solid(random, 2200, 10000, 0.01)
    teeth = [(0.085 * (number / 34) ** 0.75, tooth * random.uniform(0.3, 1))
             for number in range(34)]
    return mix([*teeth, (0.02, 0.8 * scuff(random, 0.13, 3500, 11000)),
                (0.09, 0.5 * puff(random, 300, 1500, 0.002, 0.04))])


def lighter_flame(random: Random) -> Signal:
    seconds = 1.5
    flutter = np.exp(0.4 * wander(random, seconds, 16))
    burning = (noise(random, seconds, 90, 750, -2) * flutter
               + 0.15 * noise(random, seconds, 1500, 5000))
    life = envelope(seconds, [(0, 0), (0.1, 1), (1.1, 0.6), (seconds, 0)])
    return mix([(0, puff(random, 90, 800, 0.03, 0.35)), (0, 0.06 * burning * life)])


def breath(random: Random, seconds: float, resonances: tuple[float, ...]) -> Signal:
    mouth = sum(noise(random, seconds, hertz * 0.85, hertz * 1.18) / number
                for number, hertz in enumerate(resonances, 1))
    return (mouth + 0.4 * noise(random, seconds, 400, 6000, -3)) * (
        1 + 0.1 * wander(random, seconds, 20))


def inhale(random: Random) -> Signal:
    """Tobacco crackles during the drag; then the lips part and the breath is drawn in."""
    drag = envelope(0.9, [(0, 0), (0.25, 1), (0.7, 0.9), (0.9, 0)])
    embers = at_peak(band_pass(crackle(random, 0.9, 260), 1800, 8000), 0)
    gasp = envelope(0.42, [(0, 0), (0.12, 1), (0.42, 0)]) ** 1.5
    return mix([(0, drag * (embers + 0.025 * breath(random, 0.9, (2400, 3900)))),
                (0.88, 0.25 * puff(random, 500, 2200, 0.001, 0.02)),
                (0.9, 0.1 * breath(random, 0.42, (1500, 2600, 3600)) * gasp)])


def exhale(random: Random) -> Signal:
    seconds = 1.7
    flow = envelope(seconds, [(0, 0), (0.14, 1), (0.6, 0.75), (seconds, 0)]) ** 1.4
    closing = timeline(seconds) / seconds
    return flow * (breath(random, seconds, (950, 1900, 3100)) * (1 - closing)
                   + breath(random, seconds, (720, 1500, 2700)) * closing)


def cigarette_flick(random: Random) -> Signal:
    return mix([(0, 0.4 * swish(random, 0.16, 500, 900)),
                (0.1, knock(random, solid(random, 900, 4000, 0.02), 0.0004, 0.4)),
                (0.11, 0.2 * swish(random, 0.25, 1800, 800))])


def dumpster_hit(random: Random) -> Signal:
    """Two light taps on a big sheet of steel, and the ember dying in the wet."""
    sheet = knock(random, solid(random, 170, 3600, 0.7), 0.0004, 0.2)
    hiss = puff(random, 3200, 9500, 0.03, 0.9)
    return mix([(0, sheet), (0.15, 0.4 * sheet), (0.26, 0.3 * hiss)])


def creak(random: Random, seconds: float) -> Signal:
    """A hinge sticks and slips some hundred times a second, and the door sounds each slip."""
    slips = envelope(seconds, [(0, 45), (seconds * 0.4, 230), (seconds * 0.7, 310), (seconds, 120)])
    count = np.floor(np.cumsum(slips * (1 + 0.07 * wander(random, seconds, 25))) / RATE)
    force = envelope(seconds, [(0, 0), (seconds * 0.3, 1), (seconds, 0)])
    return at_peak(resonate(np.diff(count, prepend=0) * force, solid(random, 420, 3200, 0.04)), 0)


def door_open(random: Random) -> Signal:
    return mix([(0, 0.5 * latch(random)), (0.11, 0.8 * latch(random)),
                (0.12, 0.7 * knock(random, solid(random, 110, 1400, 0.18), 0.0015, 0.1)),
                (0.25, 0.4 * creak(random, 0.75)), (0.2, 0.15 * swish(random, 0.8, 120, 250))])


def door_close(random: Random) -> Signal:
    return mix([(0, 0.12 * swish(random, 0.25, 250, 120)), (0.2, 0.3 * latch(random)),
                (0.23, knock(random, solid(random, 70, 1500, 0.3), 0.0016, 0.1)),
                (0.27, 0.4 * latch(random))])


def till(random: Random) -> Signal:
    """A key, the crank, the bell, and the drawer running out with its change."""
    crank = [(0.09 + 0.024 * number, 0.3 * latch(random)) for number in range(6)]
    return mix([(0, 0.7 * knock(random, solid(random, 350, 4000, 0.08), 0.0003, 0.4)), *crank,
                (0.26, 0.8 * chime(pitch_of("C7"), 1.3)),
                (0.28, 0.4 * scuff(random, 0.24, 300, 2200)),
                (0.5, 0.8 * knock(random, solid(random, 150, 2200, 0.14), 0.0008, 0.2)),
                (0.51, 0.5 * coins_into_tray(random, 6, 0.12)[:, 0])])


def page_turn(random: Random) -> Signal:
    return mix([(0, 0.6 * scuff(random, 0.14, 1800, 8000)),
                (0.06, 0.4 * swish(random, 0.28, 700, 1900)),
                (0.2, 0.5 * scuff(random, 0.16, 1200, 7000)),
                (0.33, 0.5 * puff(random, 300, 3000, 0.003, 0.06))])


# How each is made, its peak in decibels and its sample rate.
PROPS: list[tuple[Callable[[Random], Signal], float, int]] = [
    (lighter_open, -11, 32000), (lighter_close, -10, 32000), (lighter_wheel, -12, 32000),
    (lighter_flame, -12, 12000), (inhale, -13, 22050), (exhale, -16, 16000),
    (cigarette_flick, -14, 22050), (dumpster_hit, -13, 22050), (door_open, -10, 22050),
    (door_close, -8, 22050), (till, -9, 32000), (page_turn, -16, 22050),
]


def generate() -> None:
    for make, peak, rate in PROPS:
        random = stream(make.__name__)
        save_effect(make.__name__, in_room(make(random), random, 0.4, 0.14), peak, rate)
