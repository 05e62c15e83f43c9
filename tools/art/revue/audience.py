"""Photographs the audience's applause from all round, into assets/people/ID/applause/."""
from pathlib import Path

from art.figures import catalogue, shots
from art.figures.generate import source_hash
from art.figures.packing import Folder
from art.figures.script import Pack, Still
from art.revue import moves

NAME = "applause"  # Of the folder, the pack and the action.
# One size serves near and far, since it is over in seconds and the hands never stand still.
FRAMING = {"pixels_per_metre": 140, "colours": 32, "stickiness": 14}


def _pack(who: catalogue.Table, manner: catalogue.Table) -> Pack:
    pack = Pack({**catalogue.entry("framings", "distant"), **FRAMING})
    frames = [pack.frame_of(Still(moves.pose_of(f"seated {key}"), who.get("holds", {})))
              for key in manner["keys"]]
    pack.actions[NAME] = {"timeline": [(frame, manner["beat_ms"]) for frame in frames]
                          * manner["beats"]}
    return pack


def generate(assets: Path) -> None:
    """Renders only the people who have changed."""
    audience = moves.read("audience")
    for name, manner in audience["people"].items():
        who, folder = catalogue.person(name), Folder(assets / "people" / name / NAME)
        pack = _pack(who, audience[manner])
        source = source_hash(who, pack)
        if not folder.is_current(NAME, source):
            folder.store(who, NAME, pack, shots.shoot(who, pack), source)
        folder.write_text(who, [NAME])
