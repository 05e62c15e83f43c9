"""The three cabinets: clockwork for the 777, a sound chip for the poker, a winch for the Hook."""
import numpy as np

from sound.instruments import chime, hertz, pitch_of, pitches_of
from sound.kit import (RATE, Random, Signal, at_peak, decay, envelope, fade, high_pass, low_pass,
                       mix, noise, stream, timeline)
from sound.objects import coin, knock, puff, solid
from sound.wav import save_effect, save_variants

DULL_RATE, BRIGHT_RATE = 16000, 24000


def pawl(random: Random) -> Signal:
    """One tooth of a ratchet."""
    return knock(random, solid(random, 900, 5200, 0.03), 0.0001, 0.6)


def clunk(random: Random, low: float, seconds: float) -> Signal:
    """A catch that drops home inside a steel case."""
    return mix([(0, knock(random, solid(random, low, 1500, seconds), 0.0012, 0.35)),
                (0.012, 0.4 * pawl(random))])


def reel_stop(random: Random) -> Signal:
    """A reel brought up short."""
    return clunk(random, 90, 0.16)


def ratchet(random: Random, teeth: int, seconds: float) -> Signal:
    """Teeth that pass faster and faster."""
    return mix((seconds * (tooth / teeth) ** 0.8, pawl(random) * random.uniform(0.4, 0.8))
               for tooth in range(teeth))


def lever(random: Random) -> Signal:
    """Wound down, tripped, and thrown back by its spring."""
    spring = 0.25 * solid(random, 180, 900, 0.3)
    return mix([(0, ratchet(random, 7, 0.24)), (0.25, clunk(random, 70, 0.16)), (0.3, spring),
                (0.5, 0.5 * clunk(random, 160, 0.08))])


def token(random: Random) -> Signal:
    """One coin into the tin tray."""
    tray = 0.6 * high_pass(solid(random, 420, 4200, 0.16), 300)
    return fade(mix([(0, coin(random)), (0, tray)])[:round(0.2 * RATE)], 0, 0.08)


def square(frequency: Signal) -> Signal:
    """A sound chip's voice, through a small loudspeaker."""
    phase = 2 * np.pi * np.cumsum(frequency) / RATE
    return low_pass(np.sum([np.sin(phase * odd) / odd for odd in (1, 3, 5)], axis=0), 5000)


def beeps(notes: str, gap: float, seconds: float) -> Signal:
    """A few notes of the chip, one after another."""
    return mix((number * gap, fade(square(np.full(len(timeline(seconds)), hertz(pitch)))
                                   * decay(seconds, 0.001, seconds * 4), 0.001, seconds / 3))
               for number, pitch in enumerate(pitches_of(notes)))


def suspense() -> Signal:
    """A trill that climbs while the last reel holds out."""
    seconds = 1.5
    time = timeline(seconds)
    pitch = 65 + np.floor(time * 9) + 7 * (time * 18 % 2 > 1)
    swell = envelope(seconds, [(0, 0), (0.05, 0.4), (1.4, 1), (seconds, 0)])
    return square(440 * 2 ** ((pitch - 69) / 12)) * swell


def bell() -> Signal:
    """The gong that calls attention to a winner."""
    return mix((0.06 * blow, chime(pitch_of("C6"), 0.45) * (1 - 0.08 * blow)) for blow in range(6))


def warning(random: Random) -> Signal:
    """A ship's bell, struck once."""
    return mix([(0, at_peak(chime(pitch_of("A5"), 0.6), 0)),
                (0, 0.5 * at_peak(chime(pitch_of("Eb6"), 0.4), 0)), (0, 0.3 * pawl(random))])


def hoist(random: Random) -> Signal:
    """The winch takes in a length of chain."""
    motor = noise(random, 0.3, 70, 260) * envelope(0.3, [(0, 0), (0.08, 0.12), (0.3, 0)])
    return mix([(0, motor), (0, ratchet(random, 6, 0.26))])


def plunge(random: Random) -> Signal:
    """A buzzer, the chain running out, and the chest striking the sea bed."""
    return mix([(0, 0.5 * beeps("D3 Ab2", 0.16, 0.2)), (0.05, 0.8 * ratchet(random, 16, 0.45)),
                (0.5, 1.4 * clunk(random, 45, 0.4)),
                (0.5, 0.4 * puff(random, 200, 2500, 0.02, 0.4))])


def generate() -> None:
    random = stream("machines")
    for name, make, count, peak, rate in (
            ("slots_lever", lever, 2, -10, DULL_RATE), ("slots_tick", pawl, 4, -24, BRIGHT_RATE),
            ("slots_stop", reel_stop, 3, -9, DULL_RATE), ("slots_coin", token, 5, -14, BRIGHT_RATE),
            ("hook_hoist", hoist, 3, -13, DULL_RATE)):
        save_variants(name, [make(random) for _ in range(count)], peak, rate)
    for name, sound, peak in (
            ("slots_suspense", suspense(), -17), ("slots_bell", bell(), -13),
            ("tube_hold", beeps("C6 F6", 0.035, 0.045), -18),
            ("tube_release", beeps("F6 C6", 0.035, 0.045), -20),
            ("tube_made", beeps("F5 A5 C6", 0.06, 0.09), -17),
            ("tube_nothing", beeps("C4 F3", 0.09, 0.11), -21),
            ("hook_warning", warning(random), -10), ("hook_plunge", plunge(random), -8),
            ("hook_good", beeps("F5", 0, 0.12), -16),
            ("hook_great", beeps("F5 C6 F6", 0.045, 0.13), -13),
            ("hook_miss", beeps("D3", 0, 0.22), -16)):
        save_effect(name, sound, peak, DULL_RATE)
    for name, notes in ("tube_card", "F5 G5 A5"), ("tube_credit", "C6 F6"):
        save_variants(name, [beeps(note, 0, 0.045) for note in notes.split()], -20, DULL_RATE)
