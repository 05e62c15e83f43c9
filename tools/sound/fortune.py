"""The fortune room's tone, its crystal ball and the case of talismans."""
import numpy as np

from sound import kit
from sound.instruments import chime
from sound.kit import Random, Signal
from sound.objects import knock, solid
from sound.wav import save_effect, save_loop, save_variants

TONE_SECONDS = 7
DULL_RATE = 22050
OMEN_PITCHES = (76, 77, 80)  # E, F and G sharp, as in the room's song.


def _beads(random: Random, count: int) -> Signal:
    return kit.mix([(time, random.uniform(0.2, 1) * knock(random, solid(random, 1800, 5200, 0.03),
                                                          0.0002, 0.2))
                    for time in random.exponential(0.18, count)])


def _tone(random: Random) -> Signal:
    """The samovar sings, wicks spit, and a draught stirs the bead curtain."""
    singing = kit.noise(random, TONE_SECONDS, 900, 1300) * (
        1 + 0.3 * kit.wander(random, TONE_SECONDS, 1))
    bed = kit.noise(random, TONE_SECONDS, 50, 400, -5) + 0.16 * singing
    wicks = kit.band_pass(kit.crackle(random, TONE_SECONDS, 9), 1200, 5000)
    stirrings = [(time, kit.at_peak(_beads(random, 9), 10)) for time in (1.2, 4.9)]
    return kit.wrap(kit.mix([(0, bed), (0, kit.at_peak(wicks, 8)), *stirrings]), TONE_SECONDS)


def _glass(pitch: float, seconds: float) -> Signal:
    """A wet finger on a rim: two close notes that beat."""
    time = kit.timeline(seconds)
    notes = sum(level * np.sin(2 * np.pi * pitch * ratio * time)
                for ratio, level in ((1, 1), (1.006, 0.7), (1.5, 0.35), (2.003, 0.2)))
    return np.asarray(notes * np.sin(np.pi * time / seconds) ** 2)


def _latch(random: Random) -> Signal:
    return kit.mix([(0, 0.6 * knock(random, solid(random, 2000, 6000, 0.04), 0.0001, 0.4)),
                    (0.09, knock(random, solid(random, 180, 1500, 0.12), 0.001, 0.1))])


def generate() -> None:
    """Write the loop and the effects."""
    random = kit.stream("fortune")
    save_loop("fortune_tone", kit.at_rms(_tone(random), -44), 11025)
    save_effect("fortune_ball", _glass(440, 1.8), -21, 11025)
    omens = [kit.mix([(0, chime(pitch, 1)), (0.1, 0.6 * chime(pitch + 7, 0.9))])
             for pitch in OMEN_PITCHES]
    save_variants("fortune_omen", omens, -19, DULL_RATE)
    save_effect("fortune_case", _latch(random), -14, DULL_RATE)
    save_variants("fortune_charm", [_beads(random, 4) for _ in range(3)], -19, DULL_RATE)
