"""Wordless speech: one person talking, and a room full of them."""
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d

from sound.kit import (RATE, Random, Signal, at_rms, fade, frames, in_room, low_pass, mix, noise,
                       pan, stream, wander, wrap)
from sound.wav import save_loop, save_variants

CROWD_SECONDS = 27
CURVE_RATE = 400  # Points a second in the curves that steer a voice.
HIGHEST_OVERTONE = 3800

# The first three resonances of a man's throat and mouth.
VOWELS = [(700, 1200, 2500), (520, 900, 2450), (330, 750, 2350), (480, 1750, 2500),
          (310, 2100, 2800), (350, 1450, 2350), (560, 1300, 2450), (560, 1300, 2450)]
# What comes between vowels, with how much voice it has and how much hiss.
CONSONANTS = [((260, 950, 2300), 0.4, 0.0), ((260, 1600, 2600), 0.4, 0.0),
              ((350, 1100, 2600), 0.55, 0.0), ((220, 1700, 2600), 0.06, 0.0),
              ((220, 800, 2200), 0.05, 0.0), ((300, 1800, 2500), 0.04, 1.0)]
BANDWIDTHS = (110, 140, 220)


@dataclass(frozen=True)
class Speaker:
    hertz: float
    smallness: float  # Of the throat: it raises every resonance.
    syllable: float  # Seconds.
    roughness: float


MAN = Speaker(116, 1.0, 0.17, 0.25)
WOMAN = Speaker(208, 1.16, 0.16, 0.12)
OLD_MAN = Speaker(92, 0.95, 0.21, 0.7)


def articulate(random: Random, speaker: Speaker, syllables: int) -> Signal:
    """Rows of three resonances, voice, hiss and semitones, gliding from sound to sound."""
    rows: list[tuple[float, ...]] = []
    stressed = random.integers(3)
    for number in range(syllables):
        is_stressed = number % 3 == stressed
        tune = 1.5 - 4 * number / syllables + (3 if is_stressed else 0) + random.normal(0, 0.7)
        closure, voice, hiss = CONSONANTS[random.integers(len(CONSONANTS))]
        vowel = VOWELS[random.integers(len(VOWELS))]
        length = speaker.syllable * CURVE_RATE * random.uniform(0.8, 1.2)
        rows += [(*closure, voice, hiss, tune - 1)] * round(length * 0.35)
        rows += ([(*vowel, 1 if is_stressed else 0.65, 0, tune)]
                 * round(length * (0.9 if is_stressed or number == syllables - 1 else 0.55)))
    curves = np.array(rows)
    for column, seconds in enumerate((0.016, 0.02, 0.02, 0.009, 0.009, 0.04)):
        curves[:, column] = gaussian_filter1d(curves[:, column], seconds * CURVE_RATE)
    return curves


def phrase(random: Random, speaker: Speaker, syllables: int) -> Signal:
    """Each overtone of the vocal folds is as strong as the throat's resonances let it be."""
    curves = articulate(random, speaker, syllables)
    seconds = len(curves) / CURVE_RATE
    moments = np.arange(frames(seconds)) * CURVE_RATE / RATE

    def each_frame(curve: Signal) -> Signal:
        return np.interp(moments, np.arange(len(curve)), curve)

    pitch = speaker.hertz * 2 ** (curves[:, 5] / 12)
    jitter = 1 + 0.025 * speaker.roughness * wander(random, seconds, 70)
    phase = 2 * np.pi * np.cumsum(each_frame(pitch) * jitter) / RATE
    tone = np.zeros(len(phase))
    for number in range(1, int(HIGHEST_OVERTONE / speaker.hertz)):
        strength = curves[:, 3] / number ** 1.25
        for resonance, width in zip(curves.T[:3] * speaker.smallness, BANDWIDTHS):
            ratio = number * pitch / resonance
            strength = strength / np.hypot(1 - ratio ** 2, ratio * width / resonance)
        tone += each_frame(strength) * np.sin(number * phase)
    tone = at_rms(tone, 0) * (1 + 0.3 * speaker.roughness * wander(random, seconds, 50))
    air = noise(random, seconds, 1500, 5000) * each_frame(0.13 * curves[:, 4] + 0.02 * curves[:, 3])
    return fade(tone + air, 0.03, 0.09)


def crowd(random: Random) -> Signal:
    """Sixteen people, none near enough to follow, each speaking and listening by turns."""
    phrases = []
    for number in range(16):
        kind = (MAN, WOMAN, MAN, OLD_MAN)[number % 4]
        speaker = Speaker(kind.hertz * random.uniform(0.88, 1.15), kind.smallness, kind.syllable,
                          kind.roughness)
        side, nearness = random.uniform(-0.9, 0.9), random.uniform(0.45, 1)
        first = time = random.uniform(0, CROWD_SECONDS)
        while time < first + CROWD_SECONDS - 2:
            words = phrase(random, speaker, int(random.integers(4, 14)))
            phrases.append((time, pan(low_pass(words, 1200 + 1500 * nearness) * nearness, side)))
            time += len(words) / RATE + random.uniform(0.3, 3.2)
    return at_rms(wrap(in_room(mix(phrases), random, 1.2, 1.5), CROWD_SECONDS), -36.5)


def generate() -> None:
    save_loop("crowd", crowd(stream("crowd")), 16000)
    for name, speaker in (("talk_man", MAN), ("talk_woman", WOMAN), ("talk_old", OLD_MAN)):
        random = stream(name)
        lines = [in_room(low_pass(phrase(random, speaker, syllables), 2200), random, 0.4, 0.2)
                 for syllables in (3, 4, 5, 4)]
        save_variants(name, lines, -17, 12000)
