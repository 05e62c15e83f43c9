"""Writes the packs that the Debt Machine's displays are painted with."""
from pathlib import Path

from art.debt_machine import paint
from art.debt_machine.layout import CELL
from art.paint.compose import tinted
from art.paint.files import write_anm
from art.paint.symbols import symbol

# Russian, then English, as the game numbers its languages.
VERDICTS = (("ОПЛАЧЕНО", "286838"), ("PAID", "286838"), ("ПРОСРОЧЕНО", "b01c14"),
            ("OVERDUE", "b01c14"))


def generate(assets: Path) -> None:
    """Rebuild assets/clover/."""
    packs = {
        "flaps": [half for card in paint.cards() for half in (card[:CELL // 2], card[CELL // 2:])],
        "tubes": paint.glow_tubes(),
        "icons": [symbol(name, 24) for name in paint.SYMBOLS],
        "paper": [paint.paper()],
        "ticket": [paint.pawn_ticket()],
        "verdicts": [tinted(paint.imprint(text, (150, 50), 6), ink) for text, ink in VERDICTS],
        "seizure": [paint.seizure("ВЗЫСКАНО"), paint.seizure("SEIZED")],
    }
    for name, frames in packs.items():
        write_anm(assets / "clover" / f"{name}.anm.gz", frames)
