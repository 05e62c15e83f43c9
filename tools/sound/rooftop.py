"""On the roof: wind, a tram and a train going by, pigeons and paper."""
import numpy as np

from sound.interface import swish
from sound.kit import (RATE, Random, Signal, at_rms, band_pass, crackle, envelope, in_room,
                       low_pass, mix, noise, ring, stream, timeline, wander)
from sound.objects import knock, puff, solid
from sound.steps import scuff
from sound.wav import save_effect, save_loop, save_variants

WIND_SECONDS = 13


def wind(random: Random) -> Signal:
    """A low buffeting, and the aerials' wires singing in the stronger gusts."""
    gusts = np.exp(0.45 * wander(random, WIND_SECONDS, 0.35))
    wires = sum(noise(random, WIND_SECONDS, hertz * 0.985, hertz * 1.015)
                * np.exp(0.6 * wander(random, WIND_SECONDS, 0.3)) for hertz in (520, 690, 935))
    return at_rms(gusts * noise(random, WIND_SECONDS, 60, 650, -3) + 0.07 * gusts ** 2 * wires, -36)


def _rolling(random: Random, seconds: float, beat: float, pitch: float) -> Signal:
    """Wheels rumbling, and each bogie's two axles over a joint."""
    joint = knock(random, solid(random, pitch, 1300, 0.13), 0.001, 0.2)
    knocks = mix((start + axle * beat * 0.16, joint * random.uniform(0.6, 1))
                 for start in np.arange(0, seconds - beat, beat) for axle in (0, 1, 2.6, 3.6))
    sound = mix([(0, 0.3 * noise(random, seconds, 45, 520, -3)),
                 (0, knocks)])[:round(seconds * RATE)]
    return sound * envelope(seconds, [(0, 0), (seconds * 0.4, 1), (seconds * 0.6, 0.9),
                                      (seconds, 0)]) ** 2


def tram(random: Random) -> Signal:
    """Its motor whines, and its driver rings twice."""
    seconds = 8
    time = timeline(seconds)
    whine = np.sin(2 * np.pi * (410 * time - 1.5 * time ** 2)) * np.sin(np.pi * time / seconds) ** 4
    bell = ring([(1180, 1, 1), (1770, 0.5, 0.7), (2790, 0.4, 0.4)], 1)
    return in_room(mix([(0, _rolling(random, seconds, 1.5, 110)), (0, 0.07 * whine),
                        (2.4, 0.3 * bell), (2.62, 0.3 * bell)]), random, 1.2, 0.6)


def train(random: Random) -> Signal:
    """A horn of two notes, then eight carriages on the viaduct."""
    time = timeline(1.6)
    horn = sum(np.sin(2 * np.pi * hertz * partial * time) / partial ** 1.3
               for hertz in (311, 370) for partial in range(1, 6))
    horn = horn * envelope(1.6, [(0, 0), (0.15, 1), (1.2, 0.9), (1.6, 0)])
    passing = mix([(0, 0.13 * horn), (0.5, _rolling(random, 14, 1.37, 80))])
    return in_room(low_pass(passing, 1300), random, 2.2, 1.2)


def coo(random: Random) -> Signal:
    """A rolled first syllable, a swelling second and a falling third."""
    seconds = random.uniform(0.8, 1)
    shape = [(0, 0.86, 0), (0.1, 0.9, 0.6), (0.34, 0.96, 0.5), (0.42, 1, 0.15), (0.56, 1.2, 1),
             (0.74, 1.02, 0.4), (0.84, 0.95, 0.55), (1, 0.82, 0)]
    pitch = envelope(seconds, [(at * seconds, value) for at, value, _ in shape])
    level = envelope(seconds, [(at * seconds, value) for at, _, value in shape])
    phase = 2 * np.pi * np.cumsum(pitch * random.uniform(290, 350)) / RATE
    time = timeline(seconds)
    roll = 1 - 0.8 * (time < 0.4 * seconds) * np.sin(np.pi * 27 * time) ** 2
    return np.asarray(low_pass((np.sin(phase) + 0.22 * np.sin(2 * phase)) * level * roll, 1200))


def wings(random: Random) -> Signal:
    """Two claps, then beats that fade."""
    return mix((beat * random.uniform(0.118, 0.124),
                puff(random, 350, 4200 if beat < 2 else 1900, 0.004 if beat < 2 else 0.025, 0.09)
                * 0.8 ** beat) for beat in range(8))


def fold(random: Random) -> Signal:
    """Card buckles, and a thumbnail runs down the crease."""
    return mix([(0, 0.7 * scuff(random, 0.08, 1200, 6000)),
                (0.07, puff(random, 500, 4000, 0.002, 0.03)),
                (0.12, 0.5 * scuff(random, random.uniform(0.2, 0.28), 2400, 7500))])


def crumbs(random: Random) -> Signal:
    """Bread pattering on tin."""
    patter = band_pass(crackle(random, 0.4, 130), 1400, 6000) * envelope(0.4, [(0, 1), (0.4, 0)])
    return np.asarray(patter)


def generate() -> None:
    save_loop("roof_wind", wind(stream("roof_wind")), 8000)
    save_effect("roof_tram", tram(stream("roof_tram")), -17, 8000, is_packed=True)
    save_effect("roof_train", train(stream("roof_train")), -17, 8000, is_packed=True)
    save_effect("plane_throw", swish(stream("plane_throw"), 0.45, 500, 1700), -17, 16000,
                is_packed=True)
    for name, make, count, peak, rate in (
            ("pigeon_coo", coo, 3, -19, 8000), ("pigeon_wings", wings, 2, -16, 12000),
            ("paper_fold", fold, 3, -15, 22050), ("crumbs", crumbs, 2, -18, 16000)):
        random = stream(name)
        save_variants(name, [make(random) for _ in range(count)], peak, rate, is_packed=True)
