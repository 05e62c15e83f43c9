"""A jazz kit played with brushes, and a drum machine."""
import numpy as np

from sound.kit import (RATE, Random, Signal, at_peak, decay, fade, in_room, mix, noise, ring,
                       timeline, wander)
from sound.objects import knock, puff, solid


def brush_tap(random: Random) -> Signal:
    skin = ring([(185, 0.25, 0.12), (330, 0.15, 0.08)], 0.15)
    return mix([(0, puff(random, 1300, 8000, 0.006, 0.26)), (0.002, skin)])


def brush_sweep(random: Random, seconds: float = 0.68) -> Signal:
    """One stir of the wires around the drum's head."""
    pressure = np.sin(np.pi * (timeline(seconds) / seconds) ** 0.7) ** 2
    grain = 1 + 0.2 * wander(random, seconds, 70)
    return at_peak(noise(random, seconds, 1500, 7500, -2) * pressure * grain, 0)


def cymbal(random: Random, duration: float) -> Signal:
    modes = [(frequency, random.normal(), duration * random.uniform(0.3, 1))
             for frequency in random.uniform(2600, 11500, 120)]
    return at_peak(mix([(0, at_peak(ring(modes, duration), 0)),
                        (0, 0.7 * puff(random, 3500, 12000, 0.004, duration * 0.8))]), 0)


def shaker(random: Random) -> Signal:
    return puff(random, 4000, 11000, 0.03, 0.14)


def rim(random: Random) -> Signal:
    """A stick laid across the drum and clicked on its hoop."""
    wood = mix([(0, ring([(480, 0.6, 0.07), (1650, 1, 0.05)], 0.08)),
                (0, 0.6 * solid(random, 700, 4500, 0.06))])
    return knock(random, wood, 0.0002, 0.3)


def falling_tone(first: float, last: float, fall: float, duration: float) -> Signal:
    """A drumhead is tighter, and so higher, while it swings wide."""
    frequency = last + (first - last) * np.exp(-timeline(duration) / fall)
    tone = np.sin(2 * np.pi * np.cumsum(frequency) / RATE)
    return fade(tone * decay(duration, 0.001, duration), 0, duration / 4)


def kick(random: Random) -> Signal:
    return mix([(0, np.tanh(1.8 * falling_tone(190, 54, 0.022, 0.4))),
                (0, 0.3 * puff(random, 700, 4000, 0.0004, 0.025))])


def snare(random: Random) -> Signal:
    """With a hand clap on top, in a large room that is cut off short."""
    claps = [(0.009 * hand, 0.5 * puff(random, 900, 2800, 0.0005, 0.04)) for hand in range(3)]
    hit = mix([(0, 0.6 * falling_tone(280, 185, 0.012, 0.18)),
               (0, puff(random, 1200, 9000, 0.001, 0.24)), *claps])
    return fade(in_room(hit, random, 1.4, 0.55)[:RATE * 3 // 10], 0, 0.08)
