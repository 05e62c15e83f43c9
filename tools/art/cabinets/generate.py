"""Writes the packs that the cabinets' displays are painted with."""
from pathlib import Path

from art.cabinets import hook_paint, pixel_font, poker_cards, poker_case, slot_glass
from art.paint.files import write_anm
from art.paint.symbols import symbol


def generate(assets: Path) -> None:
    """Rebuild assets/cabinets/."""
    packs = {
        "dots": pixel_font.frames(),
        "digits": slot_glass.digits(),
        "meters": [slot_glass.meter_plate(lambda russian, _: russian),
                   slot_glass.meter_plate(lambda _, english: english)],
        "symbols": slot_glass.reel_symbols(),
        "icons": [symbol(name, 24) for name in slot_glass.SYMBOLS],
        "reel_shade": [slot_glass.reel_shade()],
        "cards": poker_cards.deck(),
        "tube_glass": [poker_case.tube_glass()],
        "dial": [hook_paint.dial()],
        "dial_legend": [hook_paint.dial_legend("КРЮК-10", "× 0,1 с"),
                        hook_paint.dial_legend("HOOK-10", "× 0.1 s")],
    }
    for name, frames in packs.items():
        write_anm(assets / "cabinets" / f"{name}.anm.gz", frames)
