"""The loops that the hall is never without: its room tone, neon signs and idle slot machines."""
import numpy as np

from sound.instruments import chime, pitches_of
from sound.kit import (Random, Signal, at_peak, at_rms, crackle, in_room, low_pass, mix, noise, pan,
                       resonate, ring, stream, timeline, wander, wrap)
from sound.objects import clay_chip, coins_into_tray, knock, puff, solid
from sound.wav import save_loop

HALL_SECONDS = 32
NEON_SECONDS = 4
SLOT_SECONDS = 13
MAINS = 50  # Hertz. Loops last whole seconds, so its multiples join at the seam.


def hum(random: Random, seconds: float, base: float, strengths: list[float]) -> Signal:
    phase = 2 * np.pi * base * timeline(seconds)
    return np.sum([strength * np.sin(number * phase + random.uniform(0, 2 * np.pi))
                   for number, strength in enumerate(strengths, 1)], axis=0)


def ventilation(random: Random) -> Signal:
    """Air in ducts, the beat of a slow fan and its motor's hum."""
    blades = 1 + 0.07 * np.sin(2 * np.pi * 5.75 * timeline(HALL_SECONDS))
    air = noise(random, HALL_SECONDS, 55, 900, -4.5) + 0.25 * noise(random, HALL_SECONDS, 210, 290)
    motor = hum(random, HALL_SECONDS, 2 * MAINS, [0.16, 0.06, 0.04])
    return air * blades * (1 + 0.07 * wander(random, HALL_SECONDS, 0.3)) + motor


def rain(random: Random, gusts: Signal) -> Signal:
    """The street's wash, dulled by glass, and single drops on the pane and the tin sill."""
    wash = noise(random, HALL_SECONDS, 500, 3800, -2.5) * gusts
    layers = [wash]
    for low, high, duration, per_second, level in ((1300, 6000, 0.012, 110, -5),
                                                   (800, 4200, 0.03, 14, -7),
                                                   (520, 2600, 0.09, 2.2, -12)):
        drops = crackle(random, HALL_SECONDS, per_second) * gusts ** 2
        surface = solid(random, low, high, duration)
        layers.append(at_rms(wrap(resonate(np.tanh(drops), surface), HALL_SECONDS), level))
    return np.sum(layers, axis=0)


def reels(random: Random) -> Signal:
    """Three reels ticking round and stopping one after another."""
    pawl = knock(random, solid(random, 900, 5000, 0.025), 0.0002, 0.3)
    catch = knock(random, solid(random, 170, 2500, 0.13), 0.0007, 0.3)
    parts = []
    for reel, stop in enumerate((1.1, 1.55, 2.0)):
        ticks = np.arange(0.013 * reel, stop, 0.058 + 0.004 * reel)
        parts += [(time, pawl * random.uniform(0.08, 0.17)) for time in ticks] + [(stop, catch)]
    return mix(parts)


def jingle(notes: str, gap: float) -> Signal:
    return at_peak(mix((number * gap, chime(pitch, 0.9))
                       for number, pitch in enumerate(pitches_of(notes))), 0)


def stacking_chips(random: Random) -> Signal:
    times = np.cumsum(random.uniform(0.035, 0.09, random.integers(4, 9)))
    return mix((time, clay_chip(random) * random.uniform(0.4, 1)) for time in times)


def glasses(random: Random) -> Signal:
    pitches = random.uniform(1300, 1900, 2)
    return at_peak(ring([(pitch * ratio, 1 / ratio, 1.1 / ratio) for pitch in pitches
                         for ratio in (1, 2.32, 4.17)], 1.1), 0)


def far_rooms(random: Random) -> Signal:
    """Machines, tables and the bar, heard through doorways: mostly as echo."""
    events = [
        (1.0, 0.8, -0.7, reels(random)), (3.3, 0.3, -0.7, jingle("C5 F5 A5", 0.12)),
        (6.5, 0.8, 0.5, stacking_chips(random)), (9.2, 0.3, 0.8, glasses(random)),
        (12.0, 0.6, 0.2, reels(random)), (16.4, 0.7, -0.2, stacking_chips(random)),
        (18.5, 0.7, -0.5, reels(random)), (20.8, 0.25, -0.5, jingle("A5 F5 A5 C6", 0.11)),
        (21.2, 0.8, -0.5, coins_into_tray(random, 14, 1.3)[:, 0]),
        (26.3, 0.6, 0.6, stacking_chips(random)), (29.4, 0.2, 0.7, glasses(random)),
    ]
    near = mix((time, pan(low_pass(sound, 2800) * loudness, side))
               for time, loudness, side, sound in events)
    return wrap(in_room(near, random, 1.6, 2.2), HALL_SECONDS)


def hall_tone(random: Random) -> Signal:
    gusts = 1 + 0.17 * wander(random, HALL_SECONDS, 0.22)
    duct = pan(ventilation(random), 0)
    air = np.stack([ventilation(random), ventilation(random)], axis=1) + 0.7 * duct
    windows = np.stack([rain(random, gusts), rain(random, gusts)], axis=1)
    return at_rms(air, -41) + at_rms(windows, -46) + at_peak(far_rooms(random), -22)


def neon_hum(random: Random) -> Signal:
    """A transformer's buzz, and gas that strikes twice in each cycle of the mains."""
    strengths = [random.uniform(0.4, 1) / number ** 0.95 for number in range(1, 46)]
    buzz = at_rms(hum(random, NEON_SECONDS, 2 * MAINS, strengths), 0)
    strikes = np.sin(2 * np.pi * MAINS * timeline(NEON_SECONDS)) ** 12
    sizzle = noise(random, NEON_SECONDS, 2200, 7000) * strikes
    sputter = np.exp(0.45 * wander(random, NEON_SECONDS, 7))
    unsteady = 1 + 0.05 * wander(random, NEON_SECONDS, 3)
    return at_rms(buzz * unsteady + 0.25 * sizzle * sputter, -37)


def slot_attract(random: Random) -> Signal:
    """An idle cabinet: its fan, the relay that blinks its lamps, and a call for a player."""
    relay = knock(random, solid(random, 700, 5000, 0.03), 0.0002, 0.3)
    parts = [(beat / 2, relay * (0.07 if beat % 2 else 0.045)) for beat in range(2 * SLOT_SECONDS)]
    parts += [(1.0, 0.55 * jingle("F5 A5 C6 A5 D6 C6", 0.15)),
              (6.4, 0.4 * puff(random, 150, 1200, 0.004, 0.15)), (6.45, 0.6 * reels(random)),
              (8.7, 0.4 * jingle("C6 F6", 0.13))]
    calls = wrap(in_room(mix(parts), random, 0.7, 0.3), SLOT_SECONDS)
    motor = hum(random, SLOT_SECONDS, 2 * MAINS, [0.4, 0.2])
    fan = noise(random, SLOT_SECONDS, 140, 1300, -3) + motor
    return at_peak(calls, -17) + at_rms(fan, -46)


def generate() -> None:
    save_loop("hall_tone", hall_tone(stream("hall_tone")), 24000)
    save_loop("neon_hum", neon_hum(stream("neon_hum")), 32000)
    save_loop("slot_attract", slot_attract(stream("slot_attract")), 32000)
