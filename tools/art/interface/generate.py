"""Writes assets/fonts/ and assets/interface/."""
from pathlib import Path

from art.interface import boards, chips, crest, fittings, skin
from art.interface.fonts import write_fonts
from art.paint.fields import Array
from art.paint.files import write_anm


def menu_pieces() -> dict[str, list[Array]]:
    """The packs that the pause menu and the help page load, by name."""
    return {
        "pause": [boards.board(480)],
        "help": [boards.board(960)],
        "sign": [boards.sign()],
        "lamp": boards.lamps(),
        "crest": [crest.crest(*words) for words in crest.WORDS],
        "switch": [fittings.switch(is_on, is_lit)
                   for is_on in (False, True) for is_lit in (False, True)],
        "paper": [fittings.paper()],
        "tailpiece": [fittings.tailpiece()],
        "felt": [fittings.felt()],
        "mouse": [fittings.mouse()],
    }


def generate(assets: Path) -> None:
    """Rebuild the fonts and the pictures of the interface."""
    write_fonts(assets / "fonts")
    for name, frames in (skin.pieces() | menu_pieces() | chips.pieces()).items():
        write_anm(assets / "interface" / f"{name}.anm.gz", frames)
