"""The rhythm section: what bass, chords and drums play under one bar, in each style."""
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from sound.score import Bar, Chord, place

BASS_FLOOR = 33  # A1.
GUITAR_FLOOR = 53
PIANO_FLOOR = 53
PAD_FLOOR = 55
STRUM_BEATS = 0.022  # From one string to the next.
# A jazz pianist's chords as (beat, beats held); the patterns take turns.
COMPING: list[list[tuple[float, float]]] = [
    [(0, 1.2), (1.5, 2)], [(0, 1.8), (2.5, 1)], [(0, 3.5)], [(0.5, 1), (2, 1.6)]]


@dataclass(frozen=True)
class Note:
    instrument: str
    beat: float
    beats: float
    pitch: int = 0  # Drums have none.
    accent: float = 0  # Decibels above the instrument's usual level.
    lag: float = 0  # Beats, added after swinging.


@dataclass(frozen=True)
class Cue:
    """All that the players know at the start of a bar."""
    bar: Bar
    next_chord: Chord
    number: int  # Within the passage, from 0.
    is_last: bool
    energy: int


Notes = Iterator[Note]


def hits(drum: str, beats: Iterable[float], accent: float = 0) -> Notes:
    return (Note(drum, beat, 8, accent=accent) for beat in beats)


def eighths(count: int) -> list[float]:
    return [number / 2 for number in range(count)]


def chords(instrument: str, cue: Cue, lowest: int, rhythm: Iterable[tuple[float, float]],
           accent: float = 0) -> Notes:
    """Strikes the harmony at each (beat, beats held), stopping short of a change of chord."""
    span = cue.bar.beats / len(cue.bar.chords)
    for beat, held in rhythm:
        for string, pitch in enumerate(cue.bar.chord_at(beat).voicing(lowest)):
            yield Note(instrument, beat, min(held, span - beat % span), pitch, accent,
                       STRUM_BEATS * string * (instrument == "guitar"))


def sustain(instrument: str, cue: Cue, lowest: int, accent: float) -> Notes:
    span = cue.bar.beats / len(cue.bar.chords)
    return chords(instrument, cue, lowest,
                  [(number * span, span) for number in range(len(cue.bar.chords))], accent)


def bass_note(cue: Cue, beat: float, degree: int) -> int:
    """Degree 0 is the root, 1 the third and 2 the fifth. A new chord always gets its root."""
    chord = cue.bar.chord_at(beat)
    is_new = beat > 0 and chord != cue.bar.chord_at(beat - 0.5)
    return place(chord.root + (0, *chord.intervals)[0 if is_new else degree], BASS_FLOOR)


def swing(cue: Cue) -> Notes:
    if cue.energy == 1:
        yield from (Note("double_bass", beat, 1.85, bass_note(cue, beat, beat)) for beat in (0, 2))
    else:  # Walks, reaching the next root from a semitone below.
        line = [bass_note(cue, beat, beat) for beat in range(3)]
        line.append(place(cue.next_chord.root, BASS_FLOOR) - 1)
        yield from (Note("double_bass", beat, 0.92, pitch) for beat, pitch in enumerate(line))
    yield from chords("electric_piano", cue, PIANO_FLOOR, COMPING[cue.number % len(COMPING)], -8)
    yield from hits("brush_sweep", range(4))
    yield from hits("brush_tap", (1, 3))
    yield from hits("brush_tap", (2.5, 3.5) if cue.is_last else (3.5,), -1 if cue.is_last else -8)
    if cue.energy > 1:
        yield from hits("ride", range(4))
        yield from hits("ride", (1.5, 3.5), -5)
    if cue.energy > 2:
        yield from chords("guitar", cue, GUITAR_FLOOR, [(beat, 0.4) for beat in range(4)], -12)


def bossa(cue: Cue) -> Notes:
    for beat, held, degree in ((0, 1.4, 0), (1.5, 0.4, 0), (2, 1.4, 2), (3.5, 0.4, 2)):
        yield Note("double_bass", beat, held, bass_note(cue, beat, degree), -5 * (held < 1))
    strums = [[(0, 0.8), (1, 0.4), (2.5, 0.8), (3.5, 0.4)], [(0.5, 0.8), (2, 0.8), (3, 0.6)]]
    yield from chords("guitar", cue, GUITAR_FLOOR, strums[cue.number % 2], -9)
    yield from hits("shaker", range(4))
    yield from hits("shaker", (0.5, 1.5, 2.5, 3.5), -5)
    if cue.energy > 1:
        yield from hits("rim", [(0, 1.5, 3), (1, 2.5)][cue.number % 2])
        yield from hits("kick", (0, 2), -7)
    if cue.energy > 2:
        yield from sustain("strings", cue, PAD_FLOOR + 5, -2)
        yield from hits("ride", (0, 2), -2)


def chanson(cue: Cue) -> Notes:
    """Bass on the beat and guitar after it, with a run up to each new passage."""
    yield Note("double_bass", 0, 0.9, bass_note(cue, 0, 0), 1)
    if cue.is_last:
        root = place(cue.next_chord.root, BASS_FLOOR + 5)
        yield from (Note("double_bass", beat, 0.8, root - below)
                    for beat, below in ((2, 5), (3, 1)))
    else:
        yield Note("double_bass", 2, 0.9, bass_note(cue, 2, 2), 1)
    yield from chords("guitar", cue, GUITAR_FLOOR, [(1, 0.55), (3, 0.4)], -6)
    yield from hits("brush_tap", (1, 3), 2)
    if cue.energy > 1:
        yield from chords("guitar", cue, GUITAR_FLOOR, [(1.5, 0.25), (3.5, 0.3)], -12)
        yield from hits("kick", (0, 2), -5)
        yield from hits("hat", eighths(8), -3)
    if cue.energy > 2:
        yield from sustain("strings", cue, PAD_FLOOR, -1)
        yield from hits("snare", (1, 3, 3.5, 3.75) if cue.is_last else (1, 3), -7)


def waltz(cue: Cue) -> Notes:
    is_repeat = cue.number % 2 == 1 and cue.next_chord != cue.bar.chords[0]
    yield Note("double_bass", 0, 1.6, bass_note(cue, 0, 2 if is_repeat else 0), 1)
    yield from chords("guitar", cue, GUITAR_FLOOR, [(1, 0.7), (2, 0.6)], -7)
    yield from hits("brush_tap", (1, 2), -2)
    if cue.energy > 1:
        yield from chords("accordion", cue, PIANO_FLOOR, [(1, 0.35), (2, 0.3)], -13)
        yield from hits("kick", (0,), -7)
    if cue.energy > 2:
        yield from sustain("strings", cue, PAD_FLOOR + 5, -2)
        yield from hits("ride", (0,))


def arpeggio(cue: Cue, step: float) -> Notes:
    for number in range(int(cue.bar.beats / step)):
        notes = cue.bar.chord_at(number * step).voicing(PAD_FLOOR + 5)
        pitch = [*notes[:3], notes[0] + 12][(0, 1, 2, 3, 2, 1, 3, 1)[number % 8]]
        yield Note("synth_pluck", number * step, step * 0.8, pitch, -3 * (number % 2))


def drum_machine(cue: Cue, kicks: Iterable[float]) -> Notes:
    yield from hits("hat", eighths(8))
    if cue.energy > 1:
        yield from hits("kick", kicks)
        yield from hits("snare", (1, 3))
    if cue.is_last:
        yield from hits("snare", (2.5, 3.25, 3.5, 3.75), -5)
    if cue.energy > 2 and cue.number == 0:
        yield from hits("crash", (0,))


def disco(cue: Cue) -> Notes:
    for beat in eighths(8):
        octave = 12 if beat % 1 and cue.energy > 1 else 0
        yield Note("synth_bass", beat, 0.36, bass_note(cue, beat, 0) + octave, -2 * (octave > 0))
    yield from sustain("strings", cue, PAD_FLOOR, 0)
    yield from drum_machine(cue, range(4))
    if cue.energy > 2:
        yield from arpeggio(cue, 0.25)
        yield from hits("open_hat", (0.5, 1.5, 2.5, 3.5))


def boogie(cue: Cue) -> Notes:
    """Four on the floor, a galloping bass and a scratched guitar."""
    for beat, held, degree, octave in ((0, 0.4, 0, 0), (0.5, 0.2, 0, 12), (0.75, 0.2, 0, 12),
                                       (1, 0.4, 0, 0), (1.5, 0.3, 0, 12), (2, 0.4, 0, 0),
                                       (2.5, 0.2, 0, 12), (2.75, 0.2, 0, 12), (3, 0.4, 2, 0),
                                       (3.5, 0.3, 2, 12)):
        yield Note("synth_bass", beat, held, bass_note(cue, beat, degree) + octave, -octave / 4)
    yield from chords("guitar", cue, GUITAR_FLOOR + 7,
                      [(beat, 0.14) for beat in (0.5, 1, 1.75, 2.5, 3, 3.25)], -11)
    yield from hits("kick", range(4))
    yield from hits("open_hat", (0.5, 1.5, 2.5, 3.5), -1)
    if cue.energy > 1:
        yield from hits("snare", (1, 3, 3.5, 3.75) if cue.is_last else (1, 3), -1)
        yield from hits("shaker", [beat + 0.25 for beat in eighths(8)], -3)
        yield from sustain("strings", cue, PAD_FLOOR + 5 * (cue.energy - 2), 2 * cue.energy - 5)
    if cue.energy > 2:
        yield from arpeggio(cue, 0.25)
        yield from hits("crash", (0,) if cue.number == 0 else ())


def ballad(cue: Cue) -> Notes:
    for beat, held, degree in ((0, 1.3, 0), (1.5, 0.4, 0), (2, 0.9, 0), (3, 0.4, 2), (3.5, 0.4, 0)):
        yield Note("synth_bass", beat, held, bass_note(cue, beat, degree))
    yield from sustain("strings", cue, PAD_FLOOR, 1)
    yield from drum_machine(cue, (0, 1.5, 2))
    if cue.energy > 1:
        yield from arpeggio(cue, 0.5 if cue.energy == 2 else 0.25)
    if cue.energy > 2:
        yield from hits("shaker", [beat + 0.25 for beat in eighths(8)], -4)


def vigil(cue: Cue) -> Notes:
    """A heartbeat on the bass, and a clock."""
    for beat, accent in (0, 0), (0.4, -6):
        yield Note("double_bass", beat, 0.35 + 3 * beat, bass_note(cue, 0, 0), accent)
        yield from hits("kick", (beat,), accent - 8)
    if cue.number % 2:
        yield from hits("rim", (2, 3), -9)
    if cue.energy > 1:
        yield from chords("strings", cue, PAD_FLOOR, [(0.5, 3)], -4)


def galop(cue: Cue) -> Notes:
    """Oom-pah at a run, with the snare galloping and a cymbal for every kick."""
    for beat in range(4):
        yield Note("double_bass", beat, 0.5, bass_note(cue, beat, 2 * (beat % 2)), 1)
    offbeats = [(beat + 0.5, 0.22) for beat in range(4)]
    yield from chords("electric_piano", cue, PIANO_FLOOR + 2, offbeats, -7)
    yield from hits("kick", range(4), -4)
    yield from hits("brush_tap", (beat + 0.5 for beat in range(4)), 4)
    if cue.energy > 1:
        yield from hits("snare", (0.5, 0.75, 1.5, 2.5, 2.75, 3.5), -8)
    if cue.energy > 2:
        yield from sustain("strings", cue, PAD_FLOOR + 5, 0)
        yield from hits("open_hat", (1, 3), 4)
    if cue.is_last:
        yield from hits("snare", (3, 3.25, 3.75), -5)
    if cue.number == 0:
        yield from hits("crash", (0,))


def tango(cue: Cue) -> Notes:
    """A bar of habanera answers a bar of four clipped beats, which drags into the next."""
    is_habanera = cue.number % 2 == 1
    steps = (((0, 1.2, 0), (1.5, 0.4, 2), (2, 0.6, 1), (3, 0.6, 2)) if is_habanera else
             ((0, 0.5, 0), (1, 0.5, 2), (2, 0.5, 0), (3, 0.4, 2), (3.5, 0.45, 2)))
    for beat, held, degree in steps:
        yield Note("double_bass", beat, held, bass_note(cue, beat, degree), 1)
    rhythm = [(beat, 0.3) for beat, _, _ in steps]
    yield from chords("electric_piano", cue, PIANO_FLOOR, rhythm, -6)
    yield from hits("rim", (beat for beat, _ in rhythm), -3)
    yield from hits("brush_tap", (3.5, 3.625, 3.75, 3.875), 1)
    yield from hits("kick", (0,), -6)
    if cue.energy > 1:
        yield from sustain("strings", cue, PAD_FLOOR + 5, cue.energy - 3)
        yield from hits("ride", (0,))
    if cue.energy > 2:
        yield from hits("snare", (0, 1, 2, 3, 3.5), -10)


def eurodance(cue: Cue) -> Notes:
    """The bass between the kicks, and piano stabs in threes against them."""
    for beat in (0.5, 1.5, 2.5, 3.5):
        yield Note("synth_bass", beat, 0.4, bass_note(cue, beat - 0.5, 0), 2)
    yield from sustain("strings", cue, PAD_FLOOR, 0)
    yield from drum_machine(cue, range(4))
    if cue.energy > 1:
        stabs = [(beat, 0.3) for beat in (0, 0.75, 1.5, 2, 2.75, 3.5)]
        yield from chords("electric_piano", cue, PIANO_FLOOR + 4, stabs, -8)
    if cue.energy > 2:
        yield from arpeggio(cue, 0.25)
        yield from hits("open_hat", (0.5, 1.5, 2.5, 3.5), 1)


@dataclass(frozen=True)
class Style:
    accompany: Callable[[Cue], Notes]
    bass: str  # These two hold the last chord.
    harmony: str
    offbeat: float = 0.5  # Where in a beat its second half begins.
    is_machine: bool = False  # Keeps perfect time, and has an echo on the melody.


STYLES = {
    "swing": Style(swing, "double_bass", "electric_piano", offbeat=0.64),
    "bossa": Style(bossa, "double_bass", "guitar"),
    "chanson": Style(chanson, "double_bass", "guitar"),
    "vigil": Style(vigil, "double_bass", "electric_piano"),
    "waltz": Style(waltz, "double_bass", "guitar"),
    "galop": Style(galop, "double_bass", "electric_piano"),
    "tango": Style(tango, "double_bass", "electric_piano"),
    "eurodance": Style(eurodance, "synth_bass", "strings", is_machine=True),
    "disco": Style(disco, "synth_bass", "strings", is_machine=True),
    "boogie": Style(boogie, "synth_bass", "strings", is_machine=True),
    "ballad": Style(ballad, "synth_bass", "strings", is_machine=True),
}
