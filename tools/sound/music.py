"""The hall's tune: a slow swing in D minor for vibraphone, electric piano, bass and brushes."""
from collections.abc import Iterator

from sound.instruments import (brush_sweep, brush_tap, cymbal, double_bass, electric_piano,
                               pitch_of, pitches_of, vibraphone)
from sound.kit import Random, Signal, at_rms, in_room, mix, pan, stream, wrap
from sound.wav import save_loop

BEAT = 60 / 96  # Seconds.
BEATS_IN_BAR = 4
SWING = 0.64  # Where in a beat its second half begins.
BARS_BEFORE_WALKING = 8

# For the bass: root, third and fifth. For the piano: a voicing without the root.
CHORDS = {
    "Dm9": ("D2 F2 A2", "F3 A3 C4 E4"),
    "Bbmaj7": ("Bb1 D2 F2", "F3 A3 Bb3 D4"),
    "Gm7": ("G2 Bb2 D2", "F3 A3 Bb3 D4"),
    "A7": ("A1 C#2 E2", "G3 A3 C#4 E4"),
    "Fmaj7": ("F2 A2 C2", "E3 A3 C4 G4"),
    "Em7b5": ("E2 G2 Bb2", "G3 Bb3 D4 E4"),
    "C7": ("C2 E2 G2", "E3 G3 Bb3 D4"),
    "D7": ("D2 F#2 A2", "F#3 A3 C4 D4"),
}

# A bar to a row: its chord, then the melody as note:beats, with "-" for a rest.
TUNE = [
    ("Dm9", "-:1 A4:.5 D5:.5 E5:.5 F5:1 E5:.5"),
    ("Bbmaj7", "D5:1.5 A4:2.5"),
    ("Gm7", "-:1 G4:.5 Bb4:.5 D5:.5 F5:1 D5:.5"),
    ("A7", "E5:1.5 C#5:2.5"),
    ("Dm9", "-:1 A4:.5 D5:.5 E5:.5 F5:1 G5:.5"),
    ("Fmaj7", "A5:1.5 E5:1.5 C5:1"),
    ("Em7b5", "D5:1 Bb4:.5 G4:1 Bb4:.5 D5:1"),
    ("A7", "C#5:3 -:1"),

    ("Dm9", "-:1 A4:.5 D5:.5 E5:.5 F5:1 E5:.5"),
    ("Bbmaj7", "D5:1.5 A4:2.5"),
    ("Gm7", "-:1 G4:.5 Bb4:.5 D5:.5 F5:1 D5:.5"),
    ("C7", "E5:1.5 G5:2.5"),
    ("Fmaj7", "A5:1 G5:.5 E5:1 C5:.5 E5:1"),
    ("Bbmaj7", "D5:2.5 F5:.5 D5:.5 Bb4:.5"),
    ("A7", "A4:1 C#5:.5 E5:1.5 G5:1"),
    ("D7", "F#5:3 -:1"),

    ("Gm7", "-:.5 Bb5:1 A5:.5 G5:1 D5:1"),
    ("C7", "E5:1.5 D5:.5 E5:.5 G5:1.5"),
    ("Fmaj7", "-:.5 A5:1 G5:.5 F5:1 C5:1"),
    ("Bbmaj7", "D5:1.5 C5:.5 D5:.5 F5:1.5"),
    ("Em7b5", "G5:1 E5:.5 D5:1 Bb4:1.5"),
    ("A7", "A4:1 C#5:.5 E5:1 C#5:1.5"),
    ("Dm9", "D5:4"),
    ("A7", "-:4"),
]
# The piano's chords as (beat, beats held); the patterns take turns.
COMPING = [[(0, 1.2), (1.5, 2.0)], [(0, 2.3), (2.5, 1.0)], [(0, 3.5)], [(0.5, 1.0), (2, 1.6)]]

Part = Iterator[tuple[float, Signal]]  # Beats from the beginning, and what sounds then.


def melody(random: Random) -> Part:
    beat = 0.0
    for word in " ".join(notes for _, notes in TUNE).split():
        note, beats = word.split(":")
        if note != "-":
            yield beat, vibraphone(random, pitch_of(note), float(beats) * BEAT)
        beat += float(beats)


def piano(random: Random) -> Part:
    for bar, (chord, _) in enumerate(TUNE):
        for beat, held in COMPING[bar % len(COMPING)]:
            keys = [(random.uniform(0, 0.018), electric_piano(pitch, held * BEAT))
                    for pitch in pitches_of(CHORDS[chord][1])]
            yield bar * BEATS_IN_BAR + beat, mix(keys)


def bass(random: Random) -> Part:
    """Two notes to the bar at first; then it walks, reaching each root from a semitone below."""
    for bar, (chord, _) in enumerate(TUNE):
        root, third, fifth = pitches_of(CHORDS[chord][0])
        next_root = pitches_of(CHORDS[TUNE[(bar + 1) % len(TUNE)][0]][0])[0]
        line = [root, fifth] if bar < BARS_BEFORE_WALKING else [root, third, fifth, next_root - 1]
        beats = BEATS_IN_BAR / len(line)
        for number, pitch in enumerate(line):
            yield (bar * BEATS_IN_BAR + number * beats,
                   double_bass(random, pitch, beats * BEAT * 0.92))


def brushes(random: Random) -> Part:
    ride = [cymbal(random, 1.3) for _ in range(4)]
    for beat in range(len(TUNE) * BEATS_IN_BAR):
        is_backbeat = beat % 2 == 1
        yield beat, 0.33 * brush_sweep(random, BEAT * 1.1)
        yield beat, (1 if is_backbeat else 0.3) * brush_tap(random)
        if is_backbeat:
            yield beat + 0.5, 0.35 * brush_tap(random)
        if beat >= BARS_BEFORE_WALKING * BEATS_IN_BAR:
            yield beat, 0.3 * ride[random.integers(len(ride))]


def perform(part: Part, random: Random) -> Signal:
    """Swings the half beats, and is as loose in time and touch as a player."""
    notes = []
    for beat, sound in part:
        swung = int(beat) + (SWING if beat % 1 else 0)
        lag = random.uniform(0, 0.014)
        notes.append((swung * BEAT + lag, sound * random.uniform(0.75, 1)))
    return mix(notes)


def generate() -> None:
    band = []
    for play, level, side, wet in ((melody, -34, 0.25, 0.4), (piano, -38, -0.35, 0.35),
                                   (bass, -35.5, 0.0, 0.1), (brushes, -48, -0.1, 0.3)):
        random = stream(f"hall_music {play.__name__}")
        dry = at_rms(perform(play(random), random), level)
        band.append((0.0, in_room(pan(dry, side), random, 1.3, wet)))
    save_loop("hall_music", wrap(mix(band), len(TUNE) * BEATS_IN_BAR * BEAT), 32000)
