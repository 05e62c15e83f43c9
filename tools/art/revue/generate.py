"""Writes a pack for each role, a cue sheet for each number, and the applause."""
from collections.abc import Iterator
from pathlib import Path

from art.house.furniture.cabaret_stage import BEAM_LAMPS
from art.paint.files import write_gzip
from art.revue import audience, moves, staging, studio
from art.revue.staging import Number, Performer

UNDYED = "000000"
Roles = dict[str, tuple[studio.Album, tuple[int, int]]]  # Each one's pictures and their anchor.


def _millimetres(*lengths: float) -> str:
    return " ".join(str(round(1000 * length)) for length in lengths)


def _channels(colour: str) -> str:
    return " ".join(map(str, bytes.fromhex(colour)))


def _performer(performer: Performer, roles: Roles, dye: str = UNDYED,
               hair: str = UNDYED) -> Iterator[str]:
    album, (x, y) = roles[performer.role]
    yield (f"performer {performer.role} {x} {y} {moves.roles()[performer.role]['pixels']} "
           f"{_channels(dye)} {_channels(hair)}")
    shown = ""
    for step in performer.steps:
        frame = album.frames[step.move][step.pose] if step.move else -1
        cue = f"{frame} {int(step.is_mirrored)} {_millimetres(step.x, step.y, step.z)}"
        if cue != shown:
            yield f"at {round(step.ms)} {cue}"
        shown = cue


def cue_sheet(number: Number, roles: Roles) -> Iterator[str]:
    """The lines of a number's file. docs/games/cabaret.md describes them."""
    yield (f"times {staging.SPEAKS} {staging.COMPERE_LEAVES} {staging.STRIKES_UP} "
           f"{round(number.last_chord)} {round(number.length)}")
    hairs = moves.read("numbers")["hair"]
    for dancer, dye, hair in zip(number.dancers, number.plan["dyes"], hairs):
        yield from _performer(dancer, roles, dye, hair)
    for performer in *number.band, staging.compere():
        yield from _performer(performer, roles)
    yield "curtain"
    yield from (f"at {round(ms)} {_millimetres(drawn)}" for ms, drawn in number.curtain())
    yield "wash"
    yield from (f"at {round(ms)} {_channels(colour)}" for ms, colour in number.wash())
    beams = [(lamp, number.beam(index)) for index, lamp in enumerate(BEAM_LAMPS)]
    for lamp, cues in *beams, staging.follow_spot():
        yield f"beam {_millimetres(*lamp)}"
        yield from (f"at {round(ms)} {_channels(colour)} {_millimetres(strength, x, z)}"
                    for ms, x, z, strength, colour in cues)
    yield from (f"sound {round(ms)} {name}" for ms, name in number.sounds())


def numbers() -> list[Number]:
    """The whole programme."""
    return [Number(name) for name, entry in moves.read("numbers").items() if "phrases" in entry]


def generate(assets: Path) -> None:
    """Renders only the poses that have changed."""
    audience.generate(assets)
    folder, programme = assets / "cabaret", numbers()
    folder.mkdir(exist_ok=True)
    roles: Roles = {}
    for name in moves.roles():
        album = studio.shoot(name)
        roles[name] = album, studio.write_pack(name, album, folder / f"{name}.anm.fig")
    for number in programme:
        write_gzip(folder / f"{number.name}.txt.gz", "\n".join(cue_sheet(number, roles)).encode())
