"""The keyboards of a 1990s pop group."""
import numpy as np

from sound.instruments import hertz, overtones, vibrato
from sound.kit import Random, Signal, decay, fade, timeline, wander


def filtered_saw(semitones: Signal, cutoff: Signal | float, resonance: float) -> Signal:
    def strength(number: int, frequency: float) -> Signal:
        ratio = frequency / np.asarray(cutoff)
        return 1 / number / np.hypot(1 - ratio ** 2, ratio / resonance) / np.hypot(1, ratio / 2)

    return overtones(semitones, strength)


def detuned(random: Random, semitones: Signal, seconds: float, spread: float,
            cutoff: Signal | float) -> Signal:
    """Three oscillators that drift about one note."""
    return np.sum([filtered_saw(semitones + side * spread + 0.03 * wander(random, seconds, 3),
                                cutoff, 1.1) * (0.6 if side else 1) for side in (-1, 0, 1)], axis=0)


def synth_bass(random: Random, pitch: int, seconds: float) -> Signal:
    cutoff = 330 + 1700 * np.exp(-timeline(seconds) / 0.06)
    tone = filtered_saw(pitch + 0.01 * wander(random, seconds, 5), cutoff, 1.8)
    return fade(tone * decay(seconds, 0.003, 7), 0, 0.2)


def synth_lead(random: Random, pitch: int, seconds: float) -> Signal:
    cutoff = 2000 + 2200 * np.exp(-timeline(seconds) / 0.15)
    tone = detuned(random, pitch + vibrato(seconds, 0.16), seconds, 0.07, cutoff)
    return fade(tone * decay(seconds, 0.012, 14), 0, 0.3)


def synth_pluck(random: Random, pitch: int, seconds: float) -> Signal:
    cutoff = 600 + 4000 * np.exp(-timeline(seconds) / 0.04)
    tone = filtered_saw(pitch + 0.01 * wander(random, seconds, 5), cutoff, 2)
    return fade(tone * decay(seconds, 0.002, 0.9), 0, 0.1)


def synth_bell(random: Random, pitch: int, seconds: float) -> Signal:
    """Two pairs of sine waves, each bending the other: the glassy sound of FM keyboards."""
    phase = 2 * np.pi * hertz(pitch) * timeline(seconds)
    body = np.sin(phase + (0.6 + 1.4 * decay(seconds, 0.001, 1.5)) * np.sin(2 * phase))
    glass = np.sin(phase * random.uniform(1.002, 1.004)
                   + 1.2 * decay(seconds, 0.001, 0.7) * np.sin(7 * phase))
    return fade((body + 0.6 * glass) * decay(seconds, 0.003, 3.6), 0, 0.4)


def strings(random: Random, pitch: int, seconds: float) -> Signal:
    return fade(detuned(random, np.full(len(timeline(seconds)), float(pitch)), seconds, 0.12, 2300),
                0.16, 0.35)
