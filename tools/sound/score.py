"""Reads a lead sheet from scores/. docs/sound.md describes the notation."""
import re
from dataclasses import dataclass, field
from pathlib import Path

from sound.instruments import pitch_of

FOLDER = Path(__file__).parent / "scores"

# Semitones above the root: third, fifth, and whatever else the chord has.
QUALITIES = {
    "": (4, 7), "m": (3, 7), "7": (4, 7, 10), "m6": (3, 7, 9), "m7": (3, 7, 10),
    "maj7": (4, 7, 11), "m7b5": (3, 6, 10), "m9": (3, 7, 10, 14),
}


def place(pitch: int, lowest: int) -> int:
    """The same note in the octave that begins at `lowest`."""
    return lowest + (pitch - lowest) % 12


@dataclass(frozen=True)
class Chord:
    root: int
    intervals: tuple[int, ...]

    def voicing(self, lowest: int) -> list[int]:
        """Up to four notes within an octave; the richest chords leave the root to the bass."""
        return sorted(place(self.root + step, lowest) for step in (0, *self.intervals)[-4:])


@dataclass(frozen=True)
class Bar:
    chords: list[Chord]  # They share the bar equally.
    melody: list[tuple[int | None, float]]  # Pitch, or None for a rest, and beats.

    @property
    def beats(self) -> float:
        return sum(beats for _, beats in self.melody)

    def chord_at(self, beat: float) -> Chord:
        return self.chords[int(beat * len(self.chords) / self.beats)]


@dataclass(frozen=True)
class Passage:
    bars: list[Bar]
    lead: str  # The instrument that has the melody.
    energy: int  # 1 to 3: how much the rest of the band plays.


@dataclass
class Score:
    style: str = ""
    tempo: int = 0
    passages: list[Passage] = field(default_factory=list)
    ending: Bar = Bar([], [])


def parse_chord(symbol: str) -> Chord:
    match = re.fullmatch(r"([A-G][#b]?)(.*)", symbol)
    if not match or match[2] not in QUALITIES:
        raise ValueError(f"{symbol} is not a chord")
    return Chord(pitch_of(match[1] + "4"), QUALITIES[match[2]])


def parse_bar(line: str) -> Bar:
    symbols, words = line.split("|")
    melody = []
    beats = 1.0
    for word in words.split():
        note, _, length = word.partition(":")
        beats = float(length or beats)
        melody.append((None if note == "-" else pitch_of(note), beats))
    return Bar([parse_chord(symbol) for symbol in symbols.split()], melody)


def _read_line(line: str, score: Score, sections: dict[str, list[Bar]]) -> None:
    match line.split():
        case ["style", style]:
            score.style = style
        case ["tempo", tempo]:
            score.tempo = int(tempo)
        case ["section", name]:
            sections[name] = []
        case ["play", name, lead, energy] if name in sections:
            score.passages.append(Passage(sections[name], lead, int(energy)))
        case ["end", chord, note]:
            score.ending = parse_bar(f"{chord} | {note}:4")
        case [*_] if "|" in line and sections:
            bars = [*sections.values()][-1]
            bars.append(parse_bar(line))
            if bars[-1].beats != [*sections.values()][0][0].beats:
                raise ValueError("this bar is not as long as the first")
        case _:
            raise ValueError("this line is not understood")


def read_score(path: Path) -> Score:
    score = Score()
    sections: dict[str, list[Bar]] = {}
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
        try:
            if line.strip() and not line.startswith("#"):
                _read_line(line, score, sections)
        except ValueError as error:
            raise ValueError(f"{path}:{number}: {error}") from error
    return score
