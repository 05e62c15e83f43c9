"""Arranges each lead sheet in scores/ for the band, and writes the songs and their samples."""
import gzip
import struct
from collections.abc import Iterator
from dataclasses import dataclass, replace

from sound.kit import Random, decibels, stream
from sound.samples import INSTRUMENTS, loudness, sample, sample_name
from sound.score import FOLDER, Bar, Score, place, read_score
from sound.styles import BASS_FLOOR, PIANO_FLOOR, STYLES, Cue, Note, Notes, Style
from sound.wav import ASSETS, save_sample

SECONDS_AFTER_LAST_CHORD = 4.5
ECHOES = ((0.75, -11, -0.9), (1.5, -17, 0.9))  # Beats later, decibels and pan.
FULL_GAIN = 65535


@dataclass(frozen=True)
class Played:
    """A note as the file has it."""
    start_ms: int
    length_ms: int
    sample: tuple[str, int]  # Instrument and recorded pitch.
    semitones: int
    gains: tuple[int, int]


def melody(bar: Bar, lead: str) -> Notes:
    beat = 0.0
    for pitch, beats in bar.melody:
        if pitch is not None:
            yield Note(lead, beat, beats - 0.06, pitch, accent=-1.5 * (beats < 1))
        beat += beats


def last_chord(score: Score, style: Style) -> Notes:
    [chord] = score.ending.chords
    yield from melody(score.ending, score.passages[-1].lead)
    yield Note(style.bass, 0, 4, place(chord.root, BASS_FLOOR))
    yield Note("crash" if style.is_machine else "ride", 0, 8)
    for finger, pitch in enumerate(chord.voicing(PIANO_FLOOR)):
        yield Note(style.harmony, 0, 4, pitch, 0 if style.is_machine else -6, lag=0.07 * finger)


def arrange(score: Score, style: Style) -> Iterator[tuple[Note, bool]]:
    """Every note, counted in beats from the beginning, and whether it is the melody's."""
    bars = [(passage, number, bar) for passage in score.passages
            for number, bar in enumerate(passage.bars)]
    next_chords = [bar.chords[0] for _, _, bar in bars[1:]] + score.ending.chords
    start = 0.0
    for (passage, number, bar), next_chord in zip(bars, next_chords):
        cue = Cue(bar, next_chord, number, number == len(passage.bars) - 1, passage.energy)
        for notes, is_melody in ((melody(bar, passage.lead), True), (style.accompany(cue), False)):
            yield from ((replace(note, beat=start + note.beat), is_melody) for note in notes)
        start += bar.beats
    yield from ((replace(note, beat=start), False) for note in last_chord(score, style))


def play(note: Note, pan: float, tempo: int, style: Style, random: Random) -> Played:
    def moment_ms(beat: float) -> float:
        part = beat % 1
        swung = min(2 * part, 1) * style.offbeat + max(2 * part - 1, 0) * (1 - style.offbeat)
        return (beat - part + swung + note.lag) * 60000 / tempo

    instrument = INSTRUMENTS[note.instrument]
    recorded = min(instrument.pitches, key=lambda pitch: abs(pitch - note.pitch))
    looseness = 0 if style.is_machine else 1
    touch = note.accent + looseness * random.uniform(-1.3, 1.3)
    gain = FULL_GAIN * decibels(instrument.level + touch) / loudness(note.instrument, recorded)
    return Played(round(moment_ms(note.beat) + looseness * random.uniform(0, 12)),
                  round(moment_ms(note.beat + note.beats) - moment_ms(note.beat)),
                  (note.instrument, recorded), note.pitch - recorded,
                  (round(gain * (1 - pan) ** 0.5), round(gain * (1 + pan) ** 0.5)))


def perform(score: Score, random: Random) -> list[Played]:
    style = STYLES[score.style]
    played = []
    for note, is_melody in arrange(score, style):
        pan = INSTRUMENTS[note.instrument].pan
        if note.instrument == "strings":  # Neighbouring notes sit apart, which widens the chord.
            pan = 0.7 * (note.pitch % 3 - 1)
        played.append(play(note, pan, score.tempo, style, random))
        for later, quieter, side in ECHOES if is_melody and style.is_machine else ():
            echo = replace(note, beat=note.beat + later, beats=min(note.beats, 0.5), accent=quieter)
            played.append(play(echo, side, score.tempo, style, random))
    return sorted(played, key=lambda note: note.start_ms)


def encode(notes: list[Played]) -> bytes:
    samples = sorted({note.sample for note in notes})
    length_ms = notes[-1].start_ms + round(SECONDS_AFTER_LAST_CHORD * 1000)
    parts = [struct.pack("<4sIII", b"SNG1", length_ms, len(samples), len(notes))]
    parts += [struct.pack("<28sI", sample_name(name, pitch).encode(), INSTRUMENTS[name].release_ms)
              for name, pitch in samples]
    parts += [struct.pack("<IHBbHH", note.start_ms, note.length_ms, samples.index(note.sample),
                          note.semitones, *note.gains) for note in notes]
    return b"".join(parts)


def generate() -> None:
    songs = {path.stem: perform(read_score(path), stream(path.stem))
             for path in FOLDER.glob("*.txt")}
    for name, pitch in {note.sample for notes in songs.values() for note in notes}:
        save_sample(sample_name(name, pitch), sample(name, pitch), INSTRUMENTS[name].rate)
    for name, notes in songs.items():
        (ASSETS / f"music/{name}.song.gz").write_bytes(gzip.compress(encode(notes), mtime=0))
