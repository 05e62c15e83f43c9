"""Writes assets/intro/. It is loaded before the first frame, so it stays small."""
from pathlib import Path

from art.intro import emblem, letters
from art.paint.files import write_anm


def generate(assets: Path) -> None:
    """Write the pieces of the studio's logo."""
    chrome, sheen = letters.chrome_letters()
    packs = {
        "chrome": chrome,
        "sheen": sheen,
        "gold": letters.gold_letters(),
        "chip": emblem.chip(),
        "shadow": [emblem.shadow()],
        "aces": [emblem.ace(suit) for suit in "♦♣♥♠"],
        "pips": [emblem.pip(suit) for suit in emblem.SUITS],
        "flares": emblem.flares(),
    }
    for name, frames in packs.items():
        write_anm(assets / "intro" / f"{name}.anm.gz", frames)
