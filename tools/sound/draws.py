"""Keno and bingo: hollow balls in a blower and a cage, relays, a pencil and a dauber."""
import numpy as np

from sound import kit
from sound.kit import Random, Signal
from sound.objects import knock, puff, solid
from sound.voices import WOMAN, phrase
from sound.wav import save_effect, save_loop, save_variants

RATE = 22050
LOOP_SECONDS = 2.5


def _ball(random: Random) -> Signal:
    """One hollow ball touching another."""
    pitch = random.uniform(1500, 2300)
    modes = [(pitch, 1, 0.035), (pitch * 1.9, 0.6, 0.025), (pitch * 0.42, 0.5, 0.03)]
    return knock(random, kit.ring(modes, 0.05), 0.0002, 0.25)


def _rattle(random: Random, per_second: float, wall: Signal) -> Signal:
    """Balls striking each other, and one time in four the wall of their drum."""
    hits = []
    for index in range(round(per_second * LOOP_SECONDS)):
        hit = kit.mix([(0, _ball(random)), (0, wall * (index % 4 == 0))])
        hits.append((random.uniform(0, LOOP_SECONDS), hit * random.uniform(0.3, 1) ** 2))
    return kit.at_rms(kit.wrap(kit.mix(hits), LOOP_SECONDS), 0)


def _blower(random: Random) -> Signal:
    air = kit.noise(random, LOOP_SECONDS, 160, 3000, -3)
    time = kit.timeline(LOOP_SECONDS)
    motor = np.sin(2 * np.pi * 100 * time) + 0.4 * np.sin(2 * np.pi * 300 * time)
    glass = 0.5 * solid(random, 900, 5200, 0.09)
    return kit.at_rms(_rattle(random, 70, glass) + 0.6 * air + 0.25 * motor, -33)


def _cage(random: Random) -> Signal:
    wires = 0.6 * solid(random, 1700, 7000, 0.2)
    axle = kit.noise(random, LOOP_SECONDS, 90, 420)
    return kit.at_rms(_rattle(random, 46, wires) + 0.3 * axle, -33)


def _ball_out(random: Random) -> Signal:
    """A pop through the neck, and a run down wire rails."""
    neck = kit.ring([(random.uniform(380, 460), 1, 0.07), (1150, 0.3, 0.04)], 0.09)
    pop = kit.strike(neck, 0.001)
    run = kit.noise(random, 0.5, 700, 2600) * (1 + 0.6 * np.sin(kit.timeline(0.5) ** 1.4 * 260))
    run *= kit.envelope(0.5, [(0, 0), (0.1, 1), (0.3, 0.7), (0.5, 0)])
    return kit.mix([(0, kit.at_peak(pop, 0)), (0.08, kit.at_peak(run, -13))])


def _relay(random: Random) -> Signal:
    contact = knock(random, solid(random, 500, 3800, 0.05), 0.0003, 0.5)
    return kit.mix([(0, contact), (random.uniform(0.012, 0.02), 0.4 * contact)])


def _bell(notes: list[float], gap: float, duration: float) -> Signal:
    """A small desk bell struck once for each note."""
    return kit.mix((index * gap, kit.ring([(note, 1, duration), (note * 2.76, 0.25, duration / 2),
                                           (note * 1.003, 0.5, duration)], duration))
                   for index, note in enumerate(notes))


def _strokes(random: Random, lengths: list[float], low: float, high: float) -> Signal:
    """Something drawn over paper, once for each length in seconds."""
    parts, start = [], 0.0
    for seconds in lengths:
        swell = np.sin(np.linspace(0, np.pi, kit.frames(seconds))) ** 0.7
        tooth = 1 + 0.4 * kit.wander(random, seconds, 300)
        parts.append((start, kit.noise(random, seconds, low, high) * tooth * swell))
        start += seconds + 0.015
    return kit.mix(parts)


def _daub(random: Random) -> Signal:
    """A wet sponge on pasteboard, over a wooden ledge."""
    return kit.mix([(0, knock(random, solid(random, 140, 900, 0.11), 0.003, 0)),
                    (0.004, 0.3 * puff(random, 700, 3500, 0.004, 0.06))])


def _call(random: Random, syllables: int) -> Signal:
    """The caller, through a small loudspeaker."""
    return kit.in_room(kit.band_pass(phrase(random, WOMAN, syllables), 300, 2800), random, 0.3, 0.3)


def generate() -> None:
    """Write both games' sounds."""
    random = kit.stream("draws")
    save_loop("keno_blower", _blower(random), RATE)
    save_loop("bingo_cage", _cage(random), RATE)
    save_variants("ball_click", [_ball(random) for _ in range(4)], -17, RATE)
    save_variants("ball_out", [_ball_out(random) for _ in range(3)], -16, 12000)
    save_variants("lamp_relay", [_relay(random) for _ in range(3)], -19, RATE)
    save_variants("pencil_cross", [_strokes(random, [0.06, 0.08], 2000, 7000) for _ in range(3)],
                  -20, RATE)
    save_variants("pencil_ring", [_strokes(random, [0.24], 1600, 6000) for _ in range(2)],
                  -21, RATE)
    save_effect("pencil_rub", _strokes(random, [0.06] * 3, 400, 2200), -20, 12000)
    save_variants("bingo_daub", [_daub(random) for _ in range(4)], -13, RATE)
    save_variants("bingo_card", [_strokes(random, [0.22], 500, 5000) for _ in range(2)], -18, RATE)
    save_effect("keno_hit", _bell([1318.5], 0, 0.6), -14, RATE)
    save_effect("bingo_waiting", _bell([880, 987.8], 0.09, 0.4), -17, RATE)
    save_effect("bingo_line", _bell([784, 987.8, 1174.7, 1568], 0.07, 0.7), -11, RATE)
    save_variants("caller", [_call(random, 3 + index % 2) for index in range(6)], -18, 8000)
