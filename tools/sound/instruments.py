"""The house band. Pitches are MIDI note numbers; `seconds` is how long a note is held."""
import re
from collections.abc import Callable

import numpy as np

from sound.kit import (RATE, Random, Signal, at_peak, decay, envelope, fade, mix, noise, resonate,
                       ring, strike, timeline, wander)
from sound.objects import puff, solid

HIGHEST_OVERTONE = 9000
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


def electric_piano(random: Random, pitch: int, seconds: float) -> Signal:
    """A struck tine before a pickup, which adds overtones while the swing is wide."""
    damping = 0.12
    length = seconds + damping
    phase = 2 * np.pi * hertz(pitch) * timeline(length)
    tone = np.sin(phase + (0.3 + 1.1 * decay(length, 0.002, 2.0)) * np.sin(phase))
    tine = 0.04 * np.sin(phase * 7.1) * decay(length, 0.001, 0.25)
    hammer = 0.04 * puff(random, 150, 900, 0.001, 0.04)
    return mix([(0, fade(tone * decay(length, 0.005, 5.0) + tine, 0, damping)), (0, hammer)])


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
    breath = envelope(length, [(0, 0), (0.025, 1), (min(0.1, seconds * 0.8), 0.8),
                               (seconds, 0.85), (length, 0)])
    bend = (-0.7 * np.exp(-timeline(length) / 0.018) + vibrato(length, 0.12)
            + random.normal(0, 0.04) + 0.03 * wander(random, length, 25))

    def bell(number: int, frequency: float) -> Signal:
        height = frequency / 1300  # Where the bell radiates best.
        return height ** 0.7 / (1 + height ** 2.7) * breath ** (1 + 0.35 * number)

    tone = overtones(pitch + bend, bell) + 0.012 * noise(random, length, 900, 5000) * breath
    return at_peak(tone, 0)


def guitar(random: Random, pitch: int, seconds: float) -> Signal:
    """Plucked a sixth of the way along; each overtone swings in two planes that beat slowly."""
    modes = [(hertz(pitch) * number * (1 + 0.00004 * number ** 2) * plane,
              share * np.sin(number * np.pi / 6.3) / number ** 1.15,
              4.5 * share / (1 + (hertz(pitch) * number / 1100) ** 1.3))
             for number in range(1, 30) for plane, share in ((1, 1), (1.0009, 0.4))]
    string = at_peak(ring(modes, seconds), 0)
    body = at_peak(resonate(string, solid(random, 100, 3000, 0.05)), 0)
    return mix([(0, string), (0, 0.3 * body), (0, 0.1 * puff(random, 900, 5000, 0.0005, 0.02)),
                (0, 0.12 * solid(random, 100, 600, 0.1))])


def overtones(semitones: Signal, strength: Callable[[int, float], Signal | float]) -> Signal:
    """A tone that follows a curve of pitch. `strength` takes an overtone's number and frequency."""
    phase = 2 * np.pi * np.cumsum(440 * 2 ** ((semitones - 69) / 12)) / RATE
    base = hertz(float(np.median(semitones)))
    return np.sum([strength(number, number * base) * np.sin(number * phase + number ** 2)
                   for number in range(1, int(HIGHEST_OVERTONE / base))], axis=0)


def vibrato(seconds: float, depth: float) -> Signal:
    """In semitones. A player lets a note settle before shaking it."""
    time = timeline(seconds)
    return depth * np.sin(2 * np.pi * 5.3 * time) * np.clip(time / 0.45 - 0.4, 0, 1)


def accordion(random: Random, pitch: int, seconds: float) -> Signal:
    """Three reeds to a key, tuned a little apart so that the note shimmers."""
    def reed(number: int, frequency: float) -> float:
        return (1 if number % 2 else 0.6) / number ** 0.75 / (1 + (frequency / 3000) ** 3)

    reeds = [share * overtones(pitch + offset + 0.012 * wander(random, seconds, 9), reed)
             for offset, share in ((0, 1), (0.11, 0.55), (-0.09, 0.45))]
    bellows = envelope(seconds, [(0, 0.8), (0.4, 1), (seconds, 0.7)])
    return fade(np.sum(reeds, axis=0) * bellows, 0.035, 0.3)


def clarinet(random: Random, pitch: int, seconds: float) -> Signal:
    """A closed pipe: its low even overtones are nearly missing."""
    breath = envelope(seconds, [(0, 0), (0.045, 0.9), (0.3, 1), (seconds - 0.3, 0.75),
                                (seconds, 0)])

    def pipe(number: int, frequency: float) -> Signal:
        evenness = 1 if number % 2 else min(0.06 + (frequency / 3200) ** 2, 1)
        return evenness / number ** 0.8 / (1 + (frequency / 2400) ** 3) * breath ** (1 + number / 3)

    bend = (vibrato(seconds, 0.09) - 0.3 * np.exp(-timeline(seconds) / 0.03)
            + 0.02 * wander(random, seconds, 12))
    air = 0.014 * noise(random, seconds, 1000, 4500) * breath
    return (overtones(pitch + bend, pipe) + air) * (1 + 0.5 * vibrato(seconds, 0.12))


def saxophone(random: Random, pitch: int, seconds: float) -> Signal:
    """A conical pipe with every overtone, two nasal resonances, a scoop and plenty of breath."""
    breath = envelope(seconds, [(0, 0), (0.03, 1), (0.15, 0.85), (seconds - 0.3, 0.8),
                                (seconds, 0)])

    def horn(number: int, frequency: float) -> Signal:
        body = 1 + 1.6 * np.exp(-((frequency - 750) / 350) ** 2)
        edge = 1.4 * np.exp(-((frequency - 2300) / 700) ** 2)
        return ((body + edge) / number ** 0.95 / (1 + (frequency / 4200) ** 3)
                * breath ** (1 + number / 5))

    bend = (vibrato(seconds, 0.2) - 0.7 * np.exp(-timeline(seconds) / 0.028)
            + 0.03 * wander(random, seconds, 16))
    air = 0.05 * noise(random, seconds, 1200, 6000) * breath
    return (overtones(pitch + bend, horn) + air) * (1 + 0.05 * wander(random, seconds, 60))
