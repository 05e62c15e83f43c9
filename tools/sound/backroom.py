"""The back room's boiler, fan and drips, and the Debt Machine's relays, flaps and stamps."""
import numpy as np

from sound.instruments import chime, hertz, overtones, pitch_of, pitches_of
from sound.kit import (Random, Signal, at_peak, at_rms, crackle, envelope, in_room, low_pass, mix,
                       noise, ring, stream, timeline, wander, wrap)
from sound.machines import DULL_RATE, clunk, pawl, ratchet, square, token
from sound.objects import knock, puff, solid
from sound.wav import save_effect, save_loop, save_variants

LOW_RATE = 11025
TONE_SECONDS, FAN_SECONDS = 14, 2.8
BLADES_PER_SECOND = 25 / 7  # A whole number of them pass in one loop.
LINE_NOTES = "D5 F5 G5 A5 C6 D6 F6 A6"


def drip(random: Random) -> Signal:
    """Into a bucket. The bubble's note rises as it shrinks."""
    time = timeline(0.09)
    phase = 2 * np.pi * random.uniform(800, 1300) * (time + 4 * time ** 2)
    return np.sin(phase) * envelope(0.09, [(0, 0), (0.002, 1), (0.025, 0.2), (0.09, 0)])


def room_tone(random: Random) -> Signal:
    """The fire's draught, water in the pipes, a leak, and iron ticking as it warms."""
    draught = noise(random, TONE_SECONDS, 40, 170) * (1 + 0.2 * wander(random, TONE_SECONDS, 0.6))
    water = noise(random, TONE_SECONDS, 500, 1500) * np.exp(0.5 * wander(random, TONE_SECONDS, 0.3))
    events = [(time, drip(random) * random.uniform(0.5, 1)) for time in (0.9, 3.7, 6.1, 9.4, 12)]
    events += [(time, loudness * knock(random, solid(random, 170, 1400, 0.5), 0.0008, 0.1))
               for time, loudness in ((4.6, 0.9), (4.95, 0.5), (10.7, 0.7))]
    echoing = wrap(in_room(mix(events), random, 1.5, 0.7), TONE_SECONDS)
    return at_rms(draught, -37) + at_rms(water, -56) + at_peak(echoing, -23)


def fan(random: Random) -> Signal:
    """Blades that chop the air, on a bearing that wants oil."""
    time = timeline(FAN_SECONDS)
    chop = 1 + 0.6 * np.sin(2 * np.pi * BLADES_PER_SECOND * time)
    squeak = np.sin(2 * np.pi * 1750 * time) * np.sin(2 * np.pi * time / FAN_SECONDS) ** 60
    return at_rms(noise(random, FAN_SECONDS, 90, 700, -3) * chop, -34) + at_peak(squeak, -42)


def flap(random: Random) -> Signal:
    """Several leaves of tin falling almost together."""
    return mix((random.uniform(0, 0.025), knock(random, solid(random, 600, 3800, 0.02), 0.0002, 0.8)
                * random.uniform(0.4, 1)) for _ in range(3))


def relay(random: Random) -> Signal:
    """A contactor closes, and the motor takes up its load."""
    motor = noise(random, 0.3, 80, 300) * envelope(0.3, [(0, 0), (0.06, 0.16), (0.3, 0)])
    return mix([(0, clunk(random, 60, 0.14)), (0.03, motor)])


def drawer(random: Random) -> Signal:
    """Steel on dry runners, brought up by its stop."""
    scrape = (noise(random, 0.44, 200, 1800, -3) + 6 * crackle(random, 0.44, 300)) * envelope(
        0.44, [(0, 0), (0.2, 0.16), (0.44, 0.02)])
    return mix([(0, low_pass(scrape, 2500)), (0.42, clunk(random, 75, 0.2)),
                (0.5, 0.3 * ratchet(random, 6, 0.25))])


def printer(random: Random) -> Signal:
    """Twelve lines, each a burst of needles and a pawl."""
    def needles() -> Signal:
        burst = envelope(0.03, [(0, 0), (0.003, 0.4), (0.025, 0.4), (0.03, 0)])
        return mix([(0, square(np.full(len(burst), random.uniform(850, 1100))) * burst),
                    (0.025, pawl(random))])

    return mix((line * 0.04, needles()) for line in range(12))


def stamp(random: Random) -> Signal:
    """Rubber and wood, brought down with feeling on a steel case."""
    return mix([(0, knock(random, solid(random, 55, 700, 0.35), 0.003, 0.25)),
                (0, 0.5 * puff(random, 150, 1500, 0.001, 0.08)), (0.05, 0.2 * flap(random))])


def deposit(random: Random) -> Signal:
    """A trapdoor, and the stack going down into the strongbox."""
    fall = [(0.05 + time, token(random) * 0.5) for time in np.sort(random.uniform(0, 0.5, 16))]
    return low_pass(mix([(0, clunk(random, 110, 0.12)), *fall]), 3500)


def klaxon(notes: str, seconds: float) -> Signal:
    """A motor horn, whose note sags as it runs down."""
    sag = envelope(seconds, [(0, -2), (0.05, 0), (seconds * 0.6, 0), (seconds, -3)])
    swell = envelope(seconds, [(0, 0), (0.03, 1), (seconds * 0.7, 0.8), (seconds, 0)])
    return low_pass(mix((0, overtones(pitch + sag, lambda number, _: 1 / number) * swell)
                        for pitch in pitches_of(notes)), 1800)


def strain(random: Random) -> Signal:
    """The motor winds up while the last column holds out."""
    seconds = 0.8
    whine = overtones(envelope(seconds, [(0, 50), (seconds, 69)]), lambda number, _: number ** -1.5)
    swell = envelope(seconds, [(0, 0), (0.1, 0.3), (0.75, 0.8), (seconds, 0)])
    return mix([(0, whine * swell), (0, ratchet(random, 14, seconds))])


def gong(pitch: int) -> Signal:
    """A telephone's bell, struck once by a solenoid."""
    return ring([(hertz(pitch) * ratio, level, 0.55 / ratio ** 0.5)
                 for ratio, level in ((1, 1), (1.004, 0.5), (2, 0.3), (2.76, 0.25))], 0.4)


def generate() -> None:
    random = stream("backroom")
    save_loop("backroom_tone", room_tone(random), LOW_RATE)
    save_loop("backroom_fan", fan(random), LOW_RATE)
    for name, make, count, peak, rate in (
            ("clover_flap", flap, 5, -19, DULL_RATE), ("clover_relay", relay, 2, -13, LOW_RATE),
            ("clover_drawer", drawer, 2, -12, LOW_RATE), ("clover_stamp", stamp, 2, -6, LOW_RATE)):
        save_variants(name, [make(random) for _ in range(count)], peak, rate)
    shimmer = mix((0.035 * step, chime(pitch, 0.25)) for step, pitch in enumerate(
        pitches_of("A6 D7 E7")))
    covered = mix([(0, gong(pitch_of("A5"))), (0.11, gong(pitch_of("D6")))])
    for name, sound, peak, rate in (
            ("clover_printer", printer(random), -18, LOW_RATE),
            ("clover_deposit", deposit(random), -11, DULL_RATE),
            ("clover_charm", shimmer, -18, DULL_RATE), ("clover_covered", covered, -12, LOW_RATE),
            ("clover_bailiff", klaxon("D3 Ab3", 0.7), -9, LOW_RATE),
            ("clover_overdue", mix([(0, stamp(random)), (0.1, 0.3 * klaxon("D2 Eb2", 0.9))]), -8,
             LOW_RATE),
            ("clover_strain", strain(random), -15, LOW_RATE)):
        save_effect(name, sound, peak, rate)
    for number, pitch in enumerate(pitches_of(LINE_NOTES), 1):
        save_effect(f"clover_line{number}", gong(pitch), -12, LOW_RATE)
