"""The studio's jingle: a swell, one huge chord, and a sparkle as the light crosses the logo."""
import numpy as np

from sound.drums import cymbal, falling_tone, snare
from sound.instruments import pitches_of, trumpet
from sound.kit import (Random, Signal, at_peak, envelope, fade, frames, in_room, mix, noise,
                       pan, stream)
from sound.synths import strings, synth_bass, synth_bell
from sound.wav import save_effect
from sound.wins import run_of_chimes

HIT, SPARKLE, END = 2.0, 4.0, 6.8  # Seconds.


def spread(sounds: list[Signal]) -> Signal:
    """A chord's notes, seated alternately left and right."""
    return at_peak(mix((0, pan(sound, 0.6 * (-1) ** seat)) for seat, sound in enumerate(sounds)), 0)


def swell(random: Random) -> Signal:
    chord = spread([strings(random, pitch, HIT + 0.2) for pitch in pitches_of("C3 G3 Bb3 D4 F4")])
    growth = envelope(HIT + 0.2, [(0, 0.15), (HIT, 1), (HIT + 0.2, 0)]) ** 2
    air = pan(noise(random, HIT + 0.2, 500, 6000, -2) * growth ** 2, 0)
    climb = [(HIT - 0.96 + 0.12 * step, pan(synth_bell(random, pitch, 0.6), 0) * (4 + step) / 50)
             for step, pitch in enumerate(pitches_of("C4 F4 G4 Bb4 C5 F5 G5 Bb5"))]
    return mix([(0, chord * growth[:, None] + 0.1 * air), *climb])


def hit(random: Random) -> Signal:
    seconds = END - HIT - 0.6
    dying = envelope(seconds, [(0, 1), (1.2, 0.6), (seconds, 0)])[:, None]
    pad = spread([strings(random, pitch, seconds) for pitch in pitches_of("F3 C4 G4 A4 C5 F5")])
    brass = spread([trumpet(random, pitch, 1.1) for pitch in pitches_of("F3 C4 F4 A4 C5 F5")])
    centre = mix([(0, 0.8 * falling_tone(150, 44, 0.05, 1.8)), (0, 0.5 * at_peak(snare(random), 0)),
                  (0, 0.45 * at_peak(synth_bass(random, pitches_of("F2")[0], 2.2), 0))])
    return mix([(0, 0.6 * pad * dying), (0, 0.9 * brass), (0, pan(centre, 0)),
                (0, 0.4 * spread([cymbal(random, 3), cymbal(random, 3)]))])


def generate() -> None:
    random = stream("intro_jingle")
    jingle = mix([(0, 0.7 * swell(random)), (HIT, hit(random)),
                  (SPARKLE, 0.35 * run_of_chimes("C6 F6 G6 A6 C7 F7", 0.07, 1.9))])
    echoing = in_room(jingle, random, 1.8, 0.35)[:frames(END)]
    taped = np.tanh(at_peak(echoing, 6))  # Tape rounds off the drum, and the chord can be louder.
    save_effect("intro_jingle", fade(taped, 0.05, 1.2), -6, 24000)
