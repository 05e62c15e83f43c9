"""Writes assets/draws/."""
from pathlib import Path

from art.draws import lights, paper
from art.house.textures.common import Translate
from art.paint.files import write_anm

LANGUAGES: tuple[Translate, Translate] = (lambda russian, _: russian, lambda _, english: english)


def generate(assets: Path) -> None:
    """Lettered packs hold their Russian frames first."""
    packs = {
        "keno_ticket": [paper.keno_ticket(say) for say in LANGUAGES],
        "bingo_cards": [paper.bingo_card(ink, say) for say in LANGUAGES for ink in paper.CARD_INKS],
        "cross": paper.cross(),
        "ring": paper.ring(),
        "daubs": paper.daubs(),
        "keno_lamps": lights.keno_lamps(),
        "bingo_lamps": lights.bingo_lamps(),
        "glass": [lights.glass()],
        "monitor": lights.monitor(),
        "shown_balls": lights.shown_balls(),
    }
    for name, frames in packs.items():
        write_anm(assets / "draws" / f"{name}.anm.gz", frames)
