"""The notes that the game's sequencer plays songs on, and each instrument's place in the mix."""
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from sound import drums, instruments, synths
from sound.kit import Random, Signal, at_peak, fade, frames, high_pass, rms, stream

PEAK = -4  # Decibels, for every sample.


@dataclass(frozen=True)
class Instrument:
    make: Callable[[Random, int, float], Signal]
    pitches: tuple[int, ...]  # One sample each; other notes stretch the nearest.
    seconds: float
    rate: int  # Dull instruments need fewer samples a second.
    level: float  # Decibels RMS at the start of a note.
    pan: float
    release_ms: int


def drum(make: Callable[[Random], Signal], level: float, pan: float) -> Instrument:
    return Instrument(lambda random, _, __: make(random), (0,), 0, 32000, level, pan, 50)


INSTRUMENTS = {
    "vibraphone": Instrument(instruments.vibraphone, (69, 78), 2.0, 22050, -31, 0.25, 350),
    "clarinet": Instrument(instruments.clarinet, (68, 77), 2.2, 22050, -34, 0.2, 70),
    "saxophone": Instrument(instruments.saxophone, (67, 76), 1.8, 16000, -32.5, 0.3, 70),
    "accordion": Instrument(instruments.accordion, (60, 69, 78), 2.0, 22050, -34.5, 0.2, 60),
    "guitar": Instrument(instruments.guitar, (58, 67, 76), 1.8, 22050, -32, -0.3, 90),
    "electric_piano": Instrument(instruments.electric_piano, (59, 73), 2.3, 16000, -32, -0.25, 120),
    "double_bass": Instrument(instruments.double_bass, (38,), 1.6, 8000, -32, 0, 70),
    "strings": Instrument(synths.strings, (60, 68), 3.2, 16000, -44, -0.1, 300),
    "synth_bass": Instrument(synths.synth_bass, (38, 50), 1.1, 11025, -35, 0, 30),
    "synth_lead": Instrument(synths.synth_lead, (68, 77), 2.2, 22050, -34, 0.05, 90),
    "synth_pluck": Instrument(synths.synth_pluck, (69,), 0.5, 22050, -42, 0.5, 80),
    "synth_bell": Instrument(synths.synth_bell, (79,), 1.8, 32000, -33, -0.1, 400),
    "brush_sweep": drum(drums.brush_sweep, -53, -0.15),
    "brush_tap": drum(drums.brush_tap, -47, -0.1),
    "ride": drum(lambda random: drums.cymbal(random, 1.3), -51, 0.4),
    "crash": drum(lambda random: drums.cymbal(random, 2.2), -41, -0.4),
    "hat": drum(lambda random: drums.cymbal(random, 0.09), -50, 0.3),
    "open_hat": drum(lambda random: drums.cymbal(random, 0.4), -50, 0.3),
    "shaker": drum(drums.shaker, -50, 0.4),
    "rim": drum(drums.rim, -44, -0.2),
    "kick": drum(drums.kick, -33, 0),
    "snare": drum(drums.snare, -39, 0),
}


def sample_name(instrument: str, pitch: int) -> str:
    return f"{instrument}_{pitch}" if pitch else instrument


@cache
def sample(name: str, pitch: int) -> Signal:
    instrument = INSTRUMENTS[name]
    sound = instrument.make(stream(sample_name(name, pitch)), pitch, instrument.seconds)
    return at_peak(fade(high_pass(sound, 30), 0.0003, 0.02), PEAK)


@cache
def loudness(name: str, pitch: int) -> float:
    """Of the sample's beginning, which is what the ear goes by."""
    return rms(sample(name, pitch)[:frames(0.3)])
