"""The cabaret's audience and stage. Its three numbers are in scores/."""
import numpy as np

from sound import drums, kit
from sound.kit import Random, Signal
from sound.objects import knock, puff, solid
from sound.wav import save_effect, save_variants

ROOM_SECONDS = 0.9
DULL_RATE, DULLEST_RATE = 16000, 11025


def _clap(random: Random, pitch: float) -> Signal:
    return puff(random, pitch, pitch * 2.2, 0.0005, 0.05)


def _whistle(random: Random) -> Signal:
    """Two fingers in the mouth: up, and up again."""
    seconds = 0.8
    hertz = kit.envelope(seconds, [(0, 1500), (0.12, 2500), (0.3, 1700), (0.5, 2700), (0.8, 2000)])
    tone = np.sin(2 * np.pi * np.cumsum(hertz * (1 + 0.01 * kit.wander(random, seconds, 30)))
                  / kit.RATE)
    return kit.fade(tone, 0.06, 0.25)


def _ovation(random: Random, seconds: float) -> Signal:
    """Twenty pairs of hands that join in and tire one by one, and a whistle from the back."""
    parts = [(random.uniform(0.7, 1.4), 0.12 * _whistle(random))]
    for _ in range(20):
        pitch, gap, nearness = random.uniform((700, 0.16, 0.3), (1900, 0.27, 1))
        for time in np.arange(random.uniform(0, 0.5), seconds * random.uniform(0.55, 1), gap):
            parts.append((time + random.uniform(0, 0.025),
                          _clap(random, pitch) * nearness * random.uniform(0.6, 1)))
    return kit.in_room(kit.mix(parts), random, ROOM_SECONDS, 0.6)


def _curtain(random: Random) -> Signal:
    """Heavy cloth dragged on runners that rattle along their track."""
    seconds = 1.8
    speed = np.sin(np.pi * kit.timeline(seconds) / seconds) ** 2
    runners = kit.band_pass(kit.crackle(random, seconds, 90), 1200, 4200)
    cloth = kit.noise(random, seconds, 200, 2400, -3)
    return (kit.at_peak(runners, 0) + 0.1 * cloth) * speed


def _drum_roll(random: Random) -> Signal:
    strokes = [(time, drums.brush_tap(random) * (0.2 + 0.5 * time) * random.uniform(0.8, 1))
               for time in np.arange(0, 1.6, 0.045)]
    return kit.in_room(kit.mix(strokes), random, ROOM_SECONDS, 0.3)


def _heels(random: Random) -> Signal:
    """Five dancers land almost together on hollow boards."""
    return kit.mix([(random.uniform(0, 0.03), knock(random, solid(random, 90, 1500, 0.14),
                                                    0.0004, 0.3)) for _ in range(5)])


def _bouquet(random: Random) -> Signal:
    """Cellophane."""
    crinkle = kit.band_pass(kit.crackle(random, 0.45, 500), 2000, 7000)
    return kit.at_peak(crinkle, 0) * kit.decay(0.45, 0.02, 0.9)


def generate() -> None:
    random = kit.stream("cabaret")
    save_variants("cabaret_ovation", [_ovation(random, seconds) for seconds in (4.2, 3.6)], -10,
                  DULL_RATE)
    save_variants("cabaret_clap", [kit.in_room(_clap(random, pitch), random, 0.3, 0.3)
                                   for pitch in (820, 900, 980)], -12, DULL_RATE)
    save_variants("cabaret_heels", [_heels(random) for _ in range(3)], -21, DULL_RATE)
    save_effect("cabaret_curtain", _curtain(random), -21, DULLEST_RATE)
    save_effect("cabaret_roll", _drum_roll(random), -17, DULLEST_RATE)
    save_effect("cabaret_bouquet", _bouquet(random), -17, DULL_RATE)
