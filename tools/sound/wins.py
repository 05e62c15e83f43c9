"""Three sizes of celebration, all in F major so that they agree with the hall's music."""
from sound.drums import cymbal
from sound.instruments import chime, double_bass, pitch_of, pitches_of, trumpet, vibraphone
from sound.kit import Random, Signal, at_peak, in_room, mix, pan, stream
from sound.objects import coins_into_tray
from sound.wav import save_effect

# Start, length and chord.
FANFARE = [
    (0.00, 0.09, "F4 A4 C5"), (0.14, 0.09, "F4 A4 C5"), (0.28, 0.22, "F4 Bb4 D5"),
    (0.56, 0.09, "G4 Bb4 D5"), (0.70, 0.1, "G4 C5 E5"), (0.84, 1.05, "F4 A4 C5 F5"),
]


def run_of_chimes(notes: str, gap: float, ringing: float) -> Signal:
    """Rises from left to right, as the bars lie."""
    pitches = pitches_of(notes)
    return at_peak(mix((number * gap, pan(chime(pitch, ringing), number / len(pitches) - 0.4))
                       for number, pitch in enumerate(pitches)), 0)


def small(random: Random) -> Signal:
    return mix([(0, run_of_chimes("C6 F6", 0.1, 1.0)),
                (0.08, 0.9 * coins_into_tray(random, 4, 0.35))])


def medium(random: Random) -> Signal:
    chord = mix((0.012 * number, vibraphone(random, pitch, 1.0))
                for number, pitch in enumerate(pitches_of("F4 A4 D5 G5")))
    return mix([(0, run_of_chimes("F5 A5 C6 F6 A6", 0.08, 1.4)),
                (0.32, 0.55 * pan(at_peak(chord, 0), 0)),
                (0.2, 1.1 * coins_into_tray(random, 18, 1.1))])


def large(random: Random) -> Signal:
    brass = mix((start + random.uniform(0, 0.012),
                 pan(trumpet(random, pitch, length), 0.3 * seat - 0.45))
                for start, length, chord in FANFARE for seat, pitch in enumerate(pitches_of(chord)))
    climax = FANFARE[-1][0]
    return mix([(0, at_peak(brass, 0)),
                (0.28, 0.3 * pan(double_bass(random, pitch_of("Bb2"), 0.4), 0)),
                (climax, 0.45 * pan(double_bass(random, pitch_of("F2"), 1.3), 0)),
                (climax, 0.3 * pan(cymbal(random, 2.4), 0.3)),
                (climax, 0.4 * run_of_chimes("F5 A5 C6 D6 F6 A6 C7 F7", 0.07, 1.6)),
                (climax, 0.85 * coins_into_tray(random, 55, 2.1))])


def generate() -> None:
    for name, make, peak in (("win_small", small, -11), ("win_medium", medium, -6),
                             ("win_large", large, -4)):
        random = stream(name)
        save_effect(name, in_room(make(random), random, 0.9, 0.28), peak, 32000)
