"""Writes finished sounds under assets/."""
import struct
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from scipy import signal as dsp

from packing import write_gzip
from sound import adpcm
from sound.kit import RATE, Signal, at_peak, decibels, fade, high_pass

ASSETS = Path(__file__).resolve().parents[2] / "assets"
FULL_SCALE = 32767
MOST_PLAIN_SAMPLES = 60_000  # A longer effect is stored as ADPCM, at a quarter of the size.
EFFECT_LEVELS, NOTE_LEVELS = 256, 512  # Rounding is then 59 and 65 dB below the peak.
INAUDIBLE = -54  # Decibels below an effect's peak at which its tail is cut.


def _chunk(name: bytes, body: bytes) -> bytes:
    return name + struct.pack("<I", len(body)) + body


def _write(name: str, chunks: bytes) -> None:
    write_gzip(ASSETS / f"{name}.wav.gz", _chunk(b"RIFF", b"WAVE" + chunks))


def _quantise(sound: Signal) -> adpcm.Samples:
    if np.abs(sound).max() > 1:
        raise ValueError("the sound clips")
    return np.round(sound.reshape(len(sound), -1) * FULL_SCALE).astype("<i2")


def _coarsen(samples: adpcm.Samples, levels: int) -> adpcm.Samples:
    """Keeps about this many levels between silence and the peak, for gzip's sake."""
    step = max(1, int(np.abs(samples).max()) // levels)
    return (np.round(samples / step) * step).astype("<i2")


def _write_pcm(name: str, sound: Signal, rate: int, levels: int) -> None:
    samples = _coarsen(_quantise(sound), levels)
    channels = samples.shape[1]
    layout = struct.pack("<HHIIHH", 1, channels, rate, rate * channels * 2, channels * 2, 16)
    _write(name, _chunk(b"fmt ", layout) + _chunk(b"data", samples.tobytes()))


def _write_adpcm(name: str, sound: Signal, rate: int) -> None:
    samples = _quantise(sound)
    channels = samples.shape[1]
    block_size = adpcm.BLOCK_SIZE * channels
    layout = struct.pack("<HHIIHHHH", 0x11, channels, rate, rate * block_size // adpcm.BLOCK_FRAMES,
                         block_size, 4, 2, adpcm.BLOCK_FRAMES)
    _write(name, _chunk(b"fmt ", layout) + _chunk(b"fact", struct.pack("<I", len(samples)))
           + _chunk(b"data", adpcm.encode(samples)))


def _at_rate(sound: Signal, rate: int) -> Signal:
    """Resamples a sound that begins and ends in silence, and keeps it so."""
    if rate == RATE:
        return sound
    resampled = dsp.resample_poly(sound, rate, RATE)
    resampled[[0, -1]] = 0
    return resampled


def save_effect(name: str, sound: Signal, peak: float, rate: int = RATE,
                is_packed: bool = False) -> None:
    """With its peak at `peak` decibels, free of rumble, end clicks and a dead tail.
    Footsteps and controls peak between -19 and -11, and the largest win at -4. A long effect is
    always packed as ADPCM."""
    sound = at_peak(high_pass(sound, 30), 0)
    is_audible = np.abs(sound).reshape(len(sound), -1).max(axis=1) > decibels(INAUDIBLE)
    sound = sound[:np.flatnonzero(is_audible)[-1] + 1]
    sound = _at_rate(fade(sound, 0.0002, len(sound) / RATE / 10), rate)
    if is_packed or sound.size > MOST_PLAIN_SAMPLES:
        _write_adpcm(f"sounds/{name}", at_peak(sound, peak), rate)
    else:
        _write_pcm(f"sounds/{name}", at_peak(sound, peak), rate, EFFECT_LEVELS)


def save_variants(name: str, sounds: Iterable[Signal], peak: float, rate: int = RATE,
                  is_packed: bool = False) -> None:
    """NAME_1, NAME_2 and so on, among which the mixer chooses."""
    for number, sound in enumerate(sounds, 1):
        save_effect(f"{name}_{number}", sound, peak, rate, is_packed)


def save_sample(name: str, sound: Signal, rate: int) -> None:
    """One of the notes that songs are played on."""
    _write_pcm(f"music/samples/{name}", _at_rate(sound, rate), rate, NOTE_LEVELS)


def save_loop(name: str, sound: Signal, rate: int = RATE) -> None:
    """ADPCM at the level given. Resampling goes through the spectrum, which keeps the seam."""
    _write_adpcm(f"sounds/{name}", dsp.resample(sound, round(len(sound) * rate / RATE)), rate)
