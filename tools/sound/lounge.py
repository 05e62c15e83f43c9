"""The bowling lounge's room tone, and a drink: poured, swallowed and set down."""
import numpy as np

from sound import kit
from sound.ambience import MAINS, hum
from sound.kit import Random, Signal
from sound.objects import knock, puff, solid
from sound.wav import save_effect, save_loop, save_variants

TONE_SECONDS = 6
POUR_SECONDS = 1.5
DULL_RATE = 22050


def _machine_room(random: Random) -> Signal:
    """Eight idling pinsetters behind a wall, and the neon's transformers."""
    belts = 1 + 0.25 * np.sin(2 * np.pi * 3.5 * kit.timeline(TONE_SECONDS))
    return (kit.noise(random, TONE_SECONDS, 45, 700, -5) * belts
            + hum(random, TONE_SECONDS, MAINS, [0.2, 0.3, 0.05, 0.1, 0.02, 0.05]))


def _bubble(pitch: float, seconds: float) -> Signal:
    """Its note rises as it nears the surface."""
    time = kit.timeline(seconds)
    return np.asarray(np.sin(2 * np.pi * pitch * time * (1 + 0.35 * time / seconds))
                      * kit.decay(seconds, 0.003, seconds))


def _pour(random: Random) -> Signal:
    """The bottle glugs lower as it empties, and the glass rings higher as it fills."""
    swell = kit.envelope(POUR_SECONDS, [(0, 0), (0.08, 1), (1.3, 0.7), (POUR_SECONDS, 0)])
    parts = [(0.0, 0.06 * kit.noise(random, POUR_SECONDS, 900, 6000, -3) * swell)]
    parts += [(time, 0.8 * _bubble(330 - 50 * time + random.uniform(-20, 20), 0.13))
              for time in np.arange(0.05, 1.35, 0.145)]
    parts += [(time, random.uniform(0.1, 0.4)
               * _bubble((800 + 700 * time) * random.uniform(0.8, 1.5), 0.04))
              for time in random.uniform(0.05, 1.4, 90)]
    return kit.mix(parts)


def _gulp(random: Random) -> Signal:
    return kit.mix([(0, 0.15 * puff(random, 500, 2200, 0.004, 0.03)),
                    (0.03, _bubble(random.uniform(150, 180), 0.16)),
                    (0.11, 0.5 * _bubble(random.uniform(260, 320), 0.09))])


def _glass(random: Random) -> Signal:
    pitch = random.uniform(2100, 2500)
    bell = kit.ring([(pitch, 1, 0.3), (pitch * 2.32, 0.5, 0.2), (pitch * 3.9, 0.2, 0.1)], 0.3)
    return kit.mix([(0, knock(random, solid(random, 140, 1400, 0.1), 0.0008, 0.2)),
                    (0, 0.35 * knock(random, bell, 0.0002, 0))])


def _clink(random: Random) -> Signal:
    """One glass touching another."""
    pitch = random.uniform(2300, 3300)
    bell = kit.ring([(pitch, 1, 0.16), (pitch * 1.13, 0.7, 0.13), (pitch * 2.4, 0.3, 0.08)], 0.16)
    return knock(random, bell, 0.0001, 0)


def _clinks(random: Random, count: int, seconds: float) -> Signal:
    return kit.mix([(time, random.uniform(0.4, 1) * _clink(random))
                    for time in [0, *random.uniform(0.03, seconds, count - 1)]])


def _lift(random: Random) -> Signal:
    """A wet foot slides, and lets go of the table."""
    return kit.mix([(0, puff(random, 900, 4000, 0.02, 0.07)), (0.05, 0.5 * _clink(random))])


def generate() -> None:
    """Write the loop and the effects."""
    random = kit.stream("lounge")
    save_loop("lounge_tone", kit.at_rms(_machine_room(random), -44), 11025)
    save_effect("bar_pour", _pour(random), -13, DULL_RATE)
    save_variants("bar_gulp", [_gulp(random) for _ in range(2)], -15, DULL_RATE)
    save_variants("bar_glass", [_glass(random) for _ in range(2)], -13, DULL_RATE)
    save_variants("glass_lift", [_lift(random) for _ in range(2)], -20, DULL_RATE)
    save_variants("glass_rattle", [_clinks(random, 2, 0.08) for _ in range(4)], -27, DULL_RATE)
    save_effect("glass_tray", kit.mix([(0, _glass(random)), (0.01, 0.5 * _clinks(random, 9, 0.4))]),
                -13, DULL_RATE)
