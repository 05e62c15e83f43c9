"""Writes assets/fonts/ and assets/interface/."""
from pathlib import Path

from art.interface import skin
from art.interface.fonts import write_fonts
from art.paint.files import write_anm


def generate(assets: Path) -> None:
    """Rebuild the fonts and the pictures of the interface."""
    write_fonts(assets / "fonts")
    for name, frames in skin.pieces().items():
        write_anm(assets / "interface" / f"{name}.anm.gz", frames)
