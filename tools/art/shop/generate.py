"""Writes the card backs to assets/cards/ and the shop's fittings to assets/shop/."""
from pathlib import Path

from art.paint.files import write_anm
from art.scratch.money import shrink
from art.shop import fittings
from art.shop.backs import PAINTERS
from art.shop.plate import Plate

LARGE, SMALL = (200, 280), (90, 126)


def _write_backs(folder: Path) -> None:
    masters = []
    for paint in PAINTERS:
        plate = Plate(paint.__name__)
        paint(plate)
        masters.append(plate.sprite())
    for name, size in ("backs", LARGE), ("backs_small", SMALL):
        write_anm(folder / f"{name}.anm.gz", [shrink(master, *size) for master in masters])


def generate(assets: Path) -> None:
    """Write everything that the shop shows in front of its room."""
    _write_backs(assets / "cards")
    packs = {
        "tray": [fittings.tray(velvet) for velvet in fittings.VELVETS],
        "showcase": [fittings.showcase()],
        "deck": fittings.deck(SMALL),
        "tag": fittings.tags(),
        "arrow": fittings.arrows(),
        "balloon": fittings.balloon(),
        "stamp": fittings.stamps(),
        "gleam": [fittings.gleam()],
    }
    for name, frames in packs.items():
        write_anm(assets / "shop" / f"{name}.anm.gz", frames)
