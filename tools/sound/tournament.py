"""The tournament's desk bell, applause, and the brass that announces the owner."""
from sound import kit
from sound.drums import cymbal
from sound.instruments import double_bass, pitch_of, pitches_of, trumpet
from sound.kit import Random, Signal
from sound.objects import puff
from sound.wav import save_effect

RATE = 22050
CLAPPERS, APPLAUSE_SECONDS = 9, 3.2
# Start, length and note: footsteps on the stairs, in D minor.
FOOTSTEPS = [(0, 0.5, "D2"), (0.55, 0.5, "F2"), (1.1, 0.5, "G#2"), (1.65, 0.5, "A2"),
             (2.2, 1.6, "D2")]
CHORDS = [(1.1, 0.3, "D4 F4 G#4"), (1.65, 0.3, "C#4 G4 A4"), (2.2, 1.5, "D4 F4 B4 E5")]


def _bell() -> Signal:
    modes = [(1760, 1, 1.0), (1766, 0.7, 1.0), (4410, 0.4, 0.45), (7050, 0.15, 0.2)]
    ding = kit.strike(kit.ring(modes, 1.0), 0.00015)
    return kit.mix([(0, 0.8 * ding), (0.17, ding)])


def _clapper(random: Random) -> Signal:
    """One pair of hands keeps its own pitch and pace, and tires."""
    pitch, pace = random.uniform(700, 1500), random.uniform(0.19, 0.27)
    time, last = random.uniform(0, 0.35), APPLAUSE_SECONDS * random.uniform(0.6, 1)
    claps = []
    while time < last:
        strength = random.uniform(0.6, 1) * min(1, 0.25 + last - time)
        claps.append((time, strength * puff(random, pitch, 2.6 * pitch, 0.0008, 0.06)))
        time += pace * random.uniform(0.9, 1.1)
    return kit.mix(claps)


def _entrance(random: Random) -> Signal:
    bass = kit.mix((start, double_bass(random, pitch_of(note), length))
                   for start, length, note in FOOTSTEPS)
    brass = kit.mix((start, trumpet(random, pitch, length))
                    for start, length, chord in CHORDS for pitch in pitches_of(chord))
    return kit.mix([(0, kit.at_peak(bass, 0)), (0, kit.at_peak(kit.low_pass(brass, 2400), -3)),
                    (CHORDS[-1][0], kit.at_peak(cymbal(random, 1.8), -14))])


def generate() -> None:
    """Write the effects."""
    random = kit.stream("tournament")
    applause = kit.mix((0, _clapper(random)) for _ in range(CLAPPERS))
    save_effect("tournament_bell", _bell(), -15, RATE)
    save_effect("tournament_applause", kit.in_room(applause, random, 0.7, 0.35), -9, RATE)
    save_effect("tournament_entrance", kit.in_room(_entrance(random), random, 0.9), -7, RATE)
