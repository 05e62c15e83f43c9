"""The two gun games: clockwork, shots, a heartbeat, and the duel's items."""
from collections.abc import Callable

import numpy as np

from sound import kit
from sound.kit import Random, Signal
from sound.objects import knock, puff, solid
from sound.wav import save_variants

LOW_RATE, DULL_RATE = 22050, 8820


def _steel(random: Random, pitch: float, duration: float = 0.05) -> Signal:
    return knock(random, solid(random, pitch, 9000, duration), 0.00006, 0.5)


def _clicks(random: Random, *clicks: tuple[float, float, float]) -> Signal:
    """Each is a time, a pitch and a loudness."""
    return kit.mix((time, loudness * _steel(random, pitch)) for time, pitch, loudness in clicks)


def _thud(random: Random, pitch: float, duration: float) -> Signal:
    return knock(random, solid(random, pitch, 8 * pitch, duration), 0.002, 0.04)


def _slide(random: Random, seconds: float, low: float, high: float) -> Signal:
    return kit.at_peak(kit.noise(random, seconds, low, high) * np.hanning(kit.frames(seconds)), 0)


def _glide(seconds: float, start: float, end: float) -> Signal:
    hertz = np.geomspace(start, end, kit.frames(seconds))
    return np.asarray(np.sin(2 * np.pi * np.cumsum(hertz) / kit.RATE))


def _spin(random: Random) -> Signal:
    """The ratchet's teeth draw apart as the cylinder slows."""
    times = 1.6 * (1 - np.linspace(1, 0.12, 30) ** 0.55) / 0.69
    return _clicks(random, *((time, 2100, 1 - 0.3 * time) for time in times))


def _shot(random: Random, depth: float) -> Signal:
    """A crack over a falling boom, driven into distortion, in a brick room."""
    blast = kit.mix([(0, puff(random, 900, 9000, 0.0002, 0.09)),
                     (0, 1.3 * puff(random, depth, 1400, 0.001, 0.42)),
                     (0, _glide(0.4, 2.6 * depth, 0.6 * depth) * kit.decay(0.4, 0.001, 0.45))])
    return kit.in_room(np.tanh(2.6 * blast), random, 1.1, 0.45)


def _heartbeat(_: Random) -> Signal:
    """With overtones, which are all that a small speaker plays."""
    beats = [(time, np.tanh(2.5 * _glide(0.2, pitch, 42) * kit.decay(0.2, 0.012, 0.24)) * loudness)
             for time, pitch, loudness in ((0, 92, 1), (0.2, 110, 0.7))]
    return kit.mix((time, kit.fade(beat, 0, 0.05)) for time, beat in beats)


def _ringing(_: Random) -> Signal:
    return kit.ring([(3120, 1, 4), (3134, 0.6, 3.5)], 2.2) * kit.envelope(2.2, [(0, 0), (0.3, 1)])


def _rack(random: Random) -> Signal:
    """Back in 0.14 seconds and home at 0.3, as in assets/guns/buckshot.txt."""
    return kit.mix([(0, 0.35 * _slide(random, 0.13, 900, 5000)), (0.12, _steel(random, 620, 0.08)),
                    (0.18, 0.3 * _slide(random, 0.11, 1200, 6000)),
                    (0.28, _steel(random, 430, 0.1)), (0.28, 0.7 * _thud(random, 150, 0.06))])


def _shell_drop(random: Random) -> Signal:
    return kit.mix((time, loudness * knock(random, solid(random, 520, 3800, 0.05), 0.0004, 0.2))
                   for time, loudness in ((0, 1), (0.11, 0.5), (0.18, 0.25), (0.22, 0.12)))


def _powder(random: Random) -> Signal:
    grains = kit.band_pass(kit.crackle(random, 0.6, 2500), 2500, 9000) * np.hanning(kit.frames(0.6))
    return kit.mix([(0, kit.at_peak(grains, -3)), (0.5, 0.6 * puff(random, 2000, 9000, 0.04, 0.6))])


def _tar(random: Random) -> Signal:
    blobs = [(time, _glide(0.09, 130 * size, 330 * size) * np.hanning(kit.frames(0.09)) / size)
             for time, size in ((0.1, 1), (0.27, 1.3), (0.38, 1.1), (0.55, 1.6))]
    return kit.mix([(0, puff(random, 150, 1800, 0.004, 0.2)), *blobs])


def _cork(random: Random) -> Signal:
    return kit.mix([(0, _glide(0.06, 420, 980) * kit.decay(0.06, 0.001, 0.09)),
                    (0, 0.3 * puff(random, 1000, 5000, 0.0005, 0.02))])


def _music_box(_: Random) -> Signal:
    """Five falling notes, counted out on a comb that has gone flat."""
    notes = [(0.24 * count, 1046 * 2 ** (semitones / 12))
             for count, semitones in enumerate((7, 3, 6.8, 2.9, -0.3))]
    return kit.mix((time, kit.ring([(pitch, 1, 1.1), (pitch * 5.4, 0.2, 0.15)], 0.8))
                   for time, pitch in notes)


# How each is made, its variants, its peak in decibels and its sample rate.
EFFECTS: dict[str, tuple[Callable[[Random], Signal], int, float, int]] = {
    "gun_cloth": (lambda r: _slide(r, 0.5, 300, 3500), 2, -25, DULL_RATE),
    "gun_lift": (lambda r: kit.mix([(0, _slide(r, 0.14, 500, 4000) / 2),
                                    (0.08, _steel(r, 700))]), 2, -20, LOW_RATE),
    "gun_down": (lambda r: kit.mix([(0, _thud(r, 110, 0.14)), (0.04, _steel(r, 900) / 3)]),
                 2, -12, DULL_RATE),
    "revolver_open": (lambda r: _clicks(r, (0, 1900, 0.6), (0.17, 1100, 1)), 2, -15, kit.RATE),
    "revolver_cartridge": (lambda r: kit.mix([(0, _slide(r, 0.1, 3000, 8000) / 4),
                                              (0.09, _steel(r, 2600, 0.09))]), 2, -17, kit.RATE),
    "revolver_spin": (_spin, 1, -18, LOW_RATE),
    "revolver_shut": (lambda r: _clicks(r, (0, 760, 1), (0.018, 1500, 0.7)), 2, -11, kit.RATE),
    "revolver_cock": (lambda r: _clicks(r, (0, 2200, 0.4), (0.16, 1700, 0.6), (0.32, 1200, 1)),
                      2, -13, kit.RATE),
    "revolver_click": (lambda r: kit.in_room(_steel(r, 980, 0.07), r, 0.45), 3, -7, LOW_RATE),
    "revolver_shot": (lambda r: _shot(r, 85), 1, -4, LOW_RATE),
    "shotgun_shot": (lambda r: _shot(r, 55), 2, -4, LOW_RATE),
    "shotgun_rack": (_rack, 2, -10, LOW_RATE),
    "shotgun_load": (lambda r: _clicks(r, (0, 1300, 0.4), (0.05, 560, 1)), 3, -15, LOW_RATE),
    "shell_drop": (_shell_drop, 3, -17, LOW_RATE),
    "heartbeat": (_heartbeat, 1, -7, DULL_RATE),
    "ears_ring": (_ringing, 1, -28, DULL_RATE),
    "body_fall": (lambda r: kit.mix([(0, _thud(r, 60, 0.25)), (0.16, _thud(r, 95, 0.18) / 2)]),
                  2, -10, DULL_RATE),
    "duel_box": (lambda r: kit.mix([(0, _slide(r, 0.36, 200, 1800) / 3),
                                    (0.5, _thud(r, 320, 0.07))]), 2, -17, DULL_RATE),
    "duel_item": (lambda r: knock(r, solid(r, 280, 3000, 0.05), 0.0008, 0.1), 3, -19, LOW_RATE),
    "duel_mirror": (lambda r: kit.mix([(0, _steel(r, 1500) / 2),
                                       (0, kit.ring([(2640, 0.5, 0.7), (3960, 0.3, 0.5)], 0.6))]),
                    1, -19, LOW_RATE),
    "duel_ramrod": (lambda r: kit.mix([(0, _slide(r, 0.24, 1500, 7000) / 2),
                                       (0.22, _steel(r, 800))]), 2, -15, LOW_RATE),
    "duel_powder": (_powder, 1, -17, LOW_RATE),
    "duel_cork": (_cork, 2, -15, LOW_RATE),
    "duel_tar": (_tar, 1, -13, DULL_RATE),
    "hare_tune": (_music_box, 1, -19, DULL_RATE),
}


def generate() -> None:
    """Write every effect."""
    for name, (make, count, level, rate) in EFFECTS.items():
        random = kit.stream(name)
        save_variants(name, [make(random) for _ in range(count)], level, rate)
