"""Sets a number's choreography, band, curtain and lights against its song, as tracks of cues.

Places are metres: x to the audience's right, y up from the room's floor, z upstage from the arch.
"""
import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from art.figures.rig import MODEL_HEIGHT
from art.house.description import Vector
from art.house.furniture.cabaret_stage import BAND, BEAM_LAMPS, OPENING, SPOT_LAMP, STAGE
from art.revue import moves, studio
from sound.score import FOLDER, read_score

# The evening's order, in milliseconds from the start of a number.
COMPERE_APPEARS, SPEAKS, PRESENTS, COMPERE_LEAVES = 500, 2100, 7500, 9300
CURTAIN_RISES, STRIKES_UP = 11000, 12800
CURTAIN_MS, PARTING_MS, COMPERE_BEAT_MS = 1800, 500, 400
POSE_HELD_MS, AFTER_LAST_CHORD_MS = 1400, 8200
PARTING = 0.5  # How far the curtain opens for the compere.
COMPERE_WAITS_Z, COMPERE_PACE = 0.62, 0.225  # Far enough back for the curtain to hide him.
LINE_Z, LINE_SPACING, PACE = 0.85, 0.9, 0.16  # PACE is a beat's way upstage or downstage.
DANCERS = 5
SOLOISTS = {"saxophone": "saxophonist", "accordion": "accordionist", "synth_lead": "keyboardist",
            "synth_bell": "keyboardist"}
Aim = tuple[float, float, float, float, str]  # A beam's moment, x, z, strength and colour.


@dataclass(frozen=True)
class Step:
    """One picture of a performer, shown from its moment to the next one's."""

    ms: float
    move: str  # Empty off stage.
    pose: int = 0
    is_mirrored: bool = False
    x: float = 0
    y: float = STAGE
    z: float = 0


@dataclass
class Performer:
    """Someone's way through a number. `now` is where they have got to, and when."""

    role: str
    now: Step
    steps: list[Step] = field(default_factory=list)
    stamps: list[float] = field(default_factory=list)

    def perform(self, name: str, beat_ms: float, is_mirrored: bool = False, upstage: float = 0,
                hold_ms: float = 0) -> None:
        """The picture is carried exactly as far as the body in it has moved off its feet."""
        move, start = moves.moves_of(self.role)[name], self.now
        metres = studio.person(self.role)["height"] / MODEL_HEIGHT / 100 * (1 - 2 * is_mirrored)
        length_ms, count = move.beats * beat_ms, len(move.poses)
        for index, pose in enumerate(move.poses):
            ms = start.ms + length_ms * index / count + hold_ms * (index > count // 2)
            self.steps.append(Step(ms, name, index, is_mirrored,
                                   start.x + float(pose.values["along"]) * metres, start.y,
                                   start.z + upstage * index / count))
        self.stamps += [start.ms + beat * beat_ms for beat in move.stamps]
        self.now = replace(start, ms=start.ms + length_ms + hold_ms, move=name,
                           x=start.x + move.travel * metres, z=start.z + upstage)

    def stand(self, until_ms: float) -> None:
        """In the home pose."""
        self.steps.append(self.now)
        self.now = replace(self.now, ms=until_ms)

    def leave(self) -> None:
        """Out of sight."""
        self.steps.append(Step(self.now.ms, ""))


class Number:
    """One song's staging."""

    def __init__(self, name: str) -> None:
        self.name, self.plan = name, moves.read("numbers")[name]
        self.score = read_score(FOLDER / f"{name}.txt")
        self.beat_ms = 60000 / self.score.tempo
        beats = sum(bar.beats for passage in self.score.passages for bar in passage.bars)
        danced = sum(phrase[0] for phrase in self.plan["phrases"])
        if danced != beats:
            raise ValueError(f"{name}: the phrases have {danced} beats and the song {beats:g}")
        self.last_chord = STRIKES_UP + beats * self.beat_ms
        self.length = self.last_chord + AFTER_LAST_CHORD_MS
        self.dancers = [self._dancer(index) for index in range(DANCERS)]
        self.band = [self._musician(role) for role in BAND]

    def _dance(self, dancer: Performer, beats: int, part: str, is_mirrored: bool) -> None:
        known, done, words = moves.moves_of(dancer.role), dict[str, int](), part.split()
        for word in itertools.cycle(words):
            name = word.lstrip("-").removesuffix("^").removesuffix("v")
            is_second = known[name].alternates and done.get(name, 0) % 2 == 1
            done[name] = done.get(name, 0) + 1
            upstage = PACE * known[name].beats * (word.endswith("^") - word.endswith("v"))
            dancer.perform(name, self.beat_ms, is_mirrored ^ is_second ^ (word[0] == "-"), upstage)
            beats -= known[name].beats
            if beats <= 0:
                break
        if beats < 0 or sum(done.values()) % len(words):
            raise ValueError(f"{self.name}: '{part}' does not fit its phrase")

    def _dancer(self, index: int) -> Performer:
        aside = index - DANCERS // 2
        # A shallow bow keeps neighbours' arms from lying in one plane.
        mark = Step(CURTAIN_RISES, "prance", x=aside * LINE_SPACING, z=LINE_Z + 0.05 * abs(aside))
        dancer = Performer(self.plan["dancer"], mark)
        dancer.stand(STRIKES_UP)
        for beats, _, *parts in self.plan["phrases"]:
            is_symmetric = len(parts) == DANCERS // 2 + 1
            part = parts[-1 - abs(aside)] if is_symmetric else parts[index % len(parts)]
            self._dance(dancer, beats, part, is_symmetric and aside < 0)
        dancer.perform("present", self.beat_ms, aside < 0, hold_ms=POSE_HELD_MS)
        dancer.perform("bow", self.beat_ms, aside < 0, hold_ms=POSE_HELD_MS / 2)
        dancer.perform("present", self.beat_ms, aside < 0, hold_ms=POSE_HELD_MS)
        dancer.stand(self.length)
        return dancer

    def _musician(self, role: str) -> Performer:
        x, riser, z = BAND[role]
        musician = Performer(role, Step(CURTAIN_RISES, "play", x=x, y=STAGE + riser, z=z))
        musician.stand(STRIKES_UP)
        for passage in self.score.passages:
            name = "solo" if SOLOISTS[passage.lead] == role else "play"
            beats = round(sum(bar.beats for bar in passage.bars))
            for _ in range(beats // moves.moves_of(role)[name].beats):
                musician.perform(name, self.beat_ms)
        musician.stand(self.length)
        return musician

    def curtain(self) -> list[tuple[float, float]]:
        """How far each half is drawn back. The game eases between cues."""
        cues: list[tuple[float, float]] = []
        for ms in COMPERE_APPEARS, COMPERE_LEAVES:
            cues += [(ms - PARTING_MS, 0), (ms, PARTING), (ms + 2 * PARTING_MS, PARTING),
                     (ms + 3 * PARTING_MS, 0)]
        return [*cues, (CURTAIN_RISES, 0), (STRIKES_UP, OPENING),
                (self.length - CURTAIN_MS, OPENING), (self.length, 0)]

    def sounds(self) -> list[tuple[float, str]]:
        """What is heard besides the song. Heels are, when most of the line lands together."""
        stamps = sorted(round(ms) for dancer in self.dancers for ms in dancer.stamps)
        return sorted([*((ms, "talk_man") for ms in range(SPEAKS, PRESENTS + 1, 900)),
                       *((ms, "cabaret_heels") for ms in set(stamps) if stamps.count(ms) > 2),
                       (CURTAIN_RISES - 1500, "cabaret_roll"), (CURTAIN_RISES, "cabaret_curtain"),
                       (CURTAIN_RISES + 500, "bowling_applause"),
                       (self.last_chord + 500, "cabaret_ovation"),
                       (self.last_chord + 3200, "cabaret_ovation"),
                       (self.length - CURTAIN_MS, "cabaret_curtain")])

    def _bars(self) -> Iterator[tuple[float, int, list[str]]]:
        """Each bar's moment, number and look. Light takes a bar to change, so never flashes."""
        looks = [look for beats, look, *_ in self.plan["phrases"] for _ in range(beats // 4)]
        for bar, look in enumerate([*looks, "gold"]):
            yield STRIKES_UP + 4 * bar * self.beat_ms, bar, moves.read("numbers")["looks"][look]

    def wash(self) -> list[tuple[float, str]]:
        """The colour of the light on the performers."""
        return [(0, "706050"), (CURTAIN_RISES, "706050"),
                *((ms, look[0]) for ms, _, look in self._bars())]

    def beam(self, index: int) -> list[Aim]:
        """Where one of the batten's lamps points, how strongly and in what colour."""
        lamp_x = BEAM_LAMPS[index][0]
        is_inner = 0 < index < len(BEAM_LAMPS) - 1
        followed = self.dancers[index + (lamp_x > 0)].steps
        cues = []
        for ms, bar, (_, outer, inner, motion) in self._bars():
            swing = 1 - 2 * (bar % 2)
            dancer = next(step for step in followed if step.ms >= ms - 1)
            x = {"fan": lamp_x * (0.75 + 0.3 * swing), "follow": dancer.x,
                 "cross": lamp_x * 0.2 - math.copysign(1.3, lamp_x) * swing,
                 "sweep": lamp_x * 0.55 + 1.3 * swing * (1 - 2 * is_inner)}[motion]
            cues.append((ms, x, dancer.z + 0.1, 1.0, inner if is_inner else outer))
        _, x, z, _, colour = cues[0]
        return [(CURTAIN_RISES, x, z, 0, colour), *cues]


def compere() -> Performer:
    """He slips out between the curtains, announces the number and backs in again."""
    host = Performer("compere", Step(0, "prance", z=COMPERE_WAITS_Z))
    host.stand(COMPERE_APPEARS)
    for name in ("prance", "stride") * 2:
        host.perform(name, COMPERE_BEAT_MS, upstage=-COMPERE_PACE)
    for name in "talk", "talk", "confide", "talk", "confide", "talk":
        host.perform(name, (PRESENTS - SPEAKS) / 12)
    host.perform("present", (COMPERE_LEAVES - PRESENTS - COMPERE_BEAT_MS) / 4)
    for name in ("prance", "stride") * 2:
        host.perform(name, COMPERE_BEAT_MS, upstage=COMPERE_PACE)
    host.stand(CURTAIN_RISES - 100)
    host.leave()
    return host


def follow_spot() -> tuple[Vector, list[Aim]]:
    """The lamp that picks the compere out, and its cues."""
    levels = (0, 0), (SPEAKS - 600, 0.7), (COMPERE_LEAVES, 0.7), (CURTAIN_RISES, 0)
    return SPOT_LAMP, [(ms, 0.35, -0.1, level, "ffe8c8") for ms, level in levels]
