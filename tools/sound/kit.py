"""A small synthesis kit. A signal is an array of samples at RATE, full scale being 1; a stereo
signal has two columns. Times are seconds and frequencies hertz."""
import zlib
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal as dsp

RATE = 44100

Signal = NDArray[np.float64]
Random = np.random.Generator
Mode = tuple[float, float, float]  # Frequency, amplitude, seconds to fall by 60 dB.


def stream(name: str) -> Random:
    """A random stream of its own for each sound, so that changing one leaves the others alone."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Signal:
    return np.arange(frames(seconds)) / RATE


def decibels(level: float) -> float:
    """The amplitude that is `level` decibels above 1."""
    return 10 ** (level / 20)


def rms(sound: Signal) -> float:
    return float(np.sqrt(np.mean(sound ** 2)))


def at_peak(sound: Signal, level: float) -> Signal:
    """Scaled so that its highest sample is at `level` decibels."""
    return sound * (decibels(level) / np.abs(sound).max())


def at_rms(sound: Signal, level: float) -> Signal:
    return sound * (decibels(level) / rms(sound))


# ---- Sources

def noise(random: Random, seconds: float, low: float, high: float, tilt: float = 0) -> Signal:
    """Noise between two frequencies, with an RMS of 1, sloping by `tilt` decibels an octave.
    It is shaped as a spectrum, so its end joins its beginning."""
    count = frames(seconds)
    hertz = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1e-3)
    shape = hertz ** (tilt / 6.02) / np.sqrt((1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6))
    return at_rms(np.fft.irfft(np.fft.rfft(random.standard_normal(count)) * shape, count), 0)


def crackle(random: Random, seconds: float, per_second: float) -> Signal:
    """Sparse clicks, a few loud among many faint: grit, fibres and raindrops before filtering."""
    count = frames(seconds)
    is_click = random.random(count) < per_second / RATE
    return is_click * random.standard_normal(count) * random.random(count) ** 2


def ring(modes: Iterable[Mode], seconds: float) -> Signal:
    """How an object answers a perfectly sharp tap: a sum of dying sine waves."""
    time = timeline(seconds)
    sound = np.zeros_like(time)
    for frequency, amplitude, duration in modes:
        if frequency < RATE * 0.45:
            sound += amplitude * np.sin(2 * np.pi * frequency * time) * 1000 ** (-time / duration)
    return fade(sound, 0, seconds / 4)


def strike(body: Signal, contact: float) -> Signal:
    """Softens a tap. The longer the contact, the duller: 0.0001 is steel, 0.003 felt."""
    pulse = np.hanning(max(frames(contact), 1) + 2)
    return dsp.fftconvolve(body, pulse / pulse.sum())


# ---- Shapes in time

def envelope(seconds: float, points: Sequence[tuple[float, float]]) -> Signal:
    """Straight lines through (time, level) points."""
    times, levels = zip(*points)
    return np.interp(timeline(seconds), times, levels)


def decay(seconds: float, attack: float, duration: float) -> Signal:
    """Rises over `attack`, and falls by 60 dB over `duration`."""
    time = timeline(seconds)
    return (1 - np.exp(-3 * time / attack)) * 1000 ** (-time / duration)


def wander(random: Random, seconds: float, speed: float) -> Signal:
    """A smooth random curve with an RMS of 1 and up to `speed` swings a second. It loops."""
    return noise(random, seconds, 0.5 / seconds, speed)


def fade(sound: Signal, rise: float, fall: float) -> Signal:
    """Brings both ends to zero, so that they do not click."""
    gain = np.ones(len(sound))
    gain[:frames(rise)] *= np.sin(np.linspace(0, np.pi / 2, frames(rise))) ** 2
    gain[len(sound) - frames(fall):] *= np.cos(np.linspace(0, np.pi / 2, frames(fall))) ** 2
    return (sound.T * gain).T


# ---- Filters and space

def _filter(sound: Signal, kind: str, hertz: float | tuple[float, float]) -> Signal:
    return dsp.sosfilt(dsp.butter(2, hertz, kind, fs=RATE, output="sos"), sound, axis=0)


def low_pass(sound: Signal, hertz: float) -> Signal:
    return _filter(sound, "lowpass", hertz)


def high_pass(sound: Signal, hertz: float) -> Signal:
    return _filter(sound, "highpass", hertz)


def band_pass(sound: Signal, low: float, high: float) -> Signal:
    return _filter(sound, "bandpass", (low, high))


def resonate(sound: Signal, body: Signal) -> Signal:
    """Plays a mono sound through a body made by `ring`; it grows by the body's length."""
    return dsp.fftconvolve(sound, body)


def pan(sound: Signal, position: float) -> Signal:
    """Mono to stereo at equal power: -1 is left, 1 is right."""
    angle = (position + 1) * np.pi / 4
    return np.outer(sound, [np.cos(angle), np.sin(angle)]) * np.sqrt(2)


def _echoes(random: Random, seconds: float) -> Signal:
    """A furnished room's answer to a click: carpet and curtains swallow the treble first."""
    bands = [(90, 500, 1.0), (500, 2000, 0.85), (2000, 5000, 0.55), (5000, 10000, 0.3)]
    tail = sum((noise(random, seconds, low, high) * decay(seconds, 0.012, seconds * share)
                * np.sqrt(high - low) for low, high, share in bands), np.zeros(frames(seconds)))
    return np.concatenate([np.zeros(frames(0.008)), tail / np.sqrt(np.sum(tail ** 2))])


def in_room(sound: Signal, random: Random, seconds: float = 0.6, wet: float = 0.2) -> Signal:
    """Adds reverberation that dies away in `seconds`; the sound grows by about as much."""
    if sound.ndim == 2:
        return np.stack([in_room(side, random, seconds, wet) for side in sound.T], axis=1)
    return mix([(0, sound), (0, wet * resonate(sound, _echoes(random, seconds)))])


# ---- Putting sounds together

def mix(parts: Iterable[tuple[float, Signal]]) -> Signal:
    """Sums (start time, sound) pairs, all mono or all stereo."""
    placed = [(frames(start), sound) for start, sound in parts]
    length = max(start + len(sound) for start, sound in placed)
    total = np.zeros((length, *placed[0][1].shape[1:]))
    for start, sound in placed:
        total[start:start + len(sound)] += sound
    return total


def wrap(sound: Signal, seconds: float) -> Signal:
    """Makes a seamless loop: whatever rings on past the end is added to the beginning."""
    length = frames(seconds)
    pieces = [(0.0, sound[start:start + length]) for start in range(0, len(sound), length)]
    return mix([(0.0, np.zeros((length, *sound.shape[1:]))), *pieces])
