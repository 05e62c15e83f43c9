"""The house band. Pitches are MIDI note numbers; `seconds` is how long a note is held."""
import re

import numpy as np

from sound.kit import (Random, Signal, at_peak, decay, envelope, fade, mix, noise, ring, strike,
                       timeline, wander)
from sound.objects import puff, solid

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch_of(name: str) -> int:
    """The pitch of a note such as A4, Bb2 or C#5."""
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if not match:
        raise ValueError(f"{name} is not a note")
    letter, accidental, octave = match.groups()
    return 12 * (int(octave) + 1) + SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[accidental]


def pitches_of(names: str) -> list[int]:
    return [pitch_of(name) for name in names.split()]


def hertz(pitch: float) -> float:
    return 440 * 2 ** ((pitch - 69) / 12)


def vibraphone(random: Random, pitch: int, seconds: float) -> Signal:
    """The bars are tuned to ring two octaves up as well; fans in the tubes make the note throb."""
    damping = 0.35
    length = seconds + damping
    base = hertz(pitch)
    throb = 1 - 0.22 * (1 + np.sin(2 * np.pi * 4.6 * timeline(length) + random.uniform(0, 6)))
    bar = (ring([(base, 1, 5.5)], length) * throb
           + ring([(base * 4, 0.42, 1.5), (base * 10.05, 0.2, 0.3)], length))
    mallet = 0.07 * puff(random, 300, 2200, 0.001, 0.03)
    return mix([(0, strike(fade(bar, 0, damping), 0.00025)), (0, mallet)])


def chime(pitch: int, seconds: float) -> Signal:
    """A small steel bar, as in a glockenspiel or an old slot machine."""
    base = hertz(pitch)
    modes = [(base, 1, seconds), (base * 1.003, 0.3, seconds), (base * 2.76, 0.4, seconds * 0.4),
             (base * 5.4, 0.22, seconds * 0.15), (base * 8.93, 0.12, seconds * 0.06)]
    return at_peak(strike(ring(modes, seconds), 0.0001), 0)


def electric_piano(pitch: int, seconds: float) -> Signal:
    """A struck tine before a pickup, which adds overtones while the swing is wide."""
    damping = 0.12
    length = seconds + damping
    phase = 2 * np.pi * hertz(pitch) * timeline(length)
    tone = np.sin(phase + (0.3 + 1.1 * decay(length, 0.002, 2.0)) * np.sin(phase))
    tine = 0.04 * np.sin(phase * 7.1) * decay(length, 0.001, 0.25)
    return fade(tone * decay(length, 0.005, 5.0) + tine, 0, damping)


def double_bass(random: Random, pitch: int, seconds: float) -> Signal:
    """Plucked. The overtones are strong enough to carry the line on a laptop's speakers."""
    damping = 0.07
    length = seconds + damping
    base = hertz(pitch)
    strengths = (1, 0.85, 0.5, 0.32, 0.14, 0.13, 0.1, 0.06, 0.04, 0.03)
    modes = [(base * number * (1 + 0.0002 * number ** 2), strength, 3.4 / number ** 0.8)
             for number, strength in enumerate(strengths, 1)]
    string = fade(ring(modes, length), 0.007, damping)
    finger = 0.22 * strike(solid(random, 90, 1400, 0.12), 0.001)
    return at_peak(mix([(0, string), (0, finger)]), 0)


def trumpet(random: Random, pitch: int, seconds: float) -> Signal:
    """Brass grows brighter as it grows louder, and finds each note from just below."""
    length = seconds + 0.09
    time = timeline(length)
    breath = envelope(length, [(0, 0), (0.025, 1), (min(0.1, seconds * 0.8), 0.8),
                               (seconds, 0.85), (length, 0)])
    vibrato = 0.12 * np.sin(2 * np.pi * 5.5 * time) * np.clip(time / 0.5 - 0.3, 0, 1)
    bend = (-0.7 * np.exp(-time / 0.018) + vibrato + random.normal(0, 0.04)
            + 0.03 * wander(random, length, 25))
    phase = 2 * np.pi * np.cumsum(hertz(pitch) * 2 ** (bend / 12)) * time[1]
    tone = 0.012 * noise(random, length, 900, 5000) * breath
    for number in range(1, int(9000 / hertz(pitch))):
        height = hertz(pitch) * number / 1300  # The bell radiates best near 1.3 kHz.
        strength = height ** 0.7 / (1 + height ** 2.7)
        tone += strength * breath ** (1 + 0.35 * number) * np.sin(number * phase + number ** 2)
    return at_peak(tone, 0)


def brush_tap(random: Random) -> Signal:
    skin = ring([(185, 0.25, 0.12), (330, 0.15, 0.08)], 0.15)
    return mix([(0, puff(random, 1300, 8000, 0.006, 0.26)), (0.002, skin)])


def brush_sweep(random: Random, seconds: float) -> Signal:
    """One stir of the wires around the drum's head."""
    pressure = np.sin(np.pi * (timeline(seconds) / seconds) ** 0.7) ** 2
    grain = 1 + 0.2 * wander(random, seconds, 70)
    return at_peak(noise(random, seconds, 1500, 7500, -2) * pressure * grain, 0)


def cymbal(random: Random, duration: float) -> Signal:
    modes = [(frequency, random.normal(), duration * random.uniform(0.3, 1))
             for frequency in random.uniform(2600, 11500, 120)]
    return at_peak(mix([(0, at_peak(ring(modes, duration), 0)),
                        (0, 0.7 * puff(random, 3500, 12000, 0.004, duration * 0.8))]), 0)
