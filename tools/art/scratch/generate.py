"""Prints the tickets and writes assets/scratch/."""
from pathlib import Path

import numpy as np

from art.paint.compose import blit, rgba
from art.paint.fields import Array
from art.paint.files import write_anm
from art.paint.pen import Pen
from art.scratch import desk, foil, marks, money, signs
from art.scratch.design import LANGUAGES, MARGIN, Design, layout_text
from art.scratch.sheet import Sheet, sparkle
from art.scratch.tickets import DESIGNS

THUMBNAIL_SIZE = (58, 48)
SPARKLE_FRAMES = 6


def _die_cut(design: Design) -> Array:
    width, height = design.size
    if not design.is_perforated:
        return Pen(width, height).rect(0, 0, width, height, 9).mask
    pen = Pen(width, height).rect(0, 0, width, height, 2)
    for y in range(5, height, 8):
        pen.ellipse(0, y, 2.2, value=0).ellipse(width, y, 2.2, value=0)
    return pen.mask


def papers(design: Design) -> list[Array]:
    """The uncoated ticket as a sprite, in each language."""
    plate = Sheet(design.name, *design.size)
    design.paint(plate)
    prints = []
    for language in LANGUAGES:
        sheet = plate.copy()
        design.letter(sheet, language)
        prints.append(rgba(sheet.picture, _die_cut(design)))
    return prints


def _coated(design: Design, paper: Array) -> Array:
    ticket = paper.copy()
    for field, coating in zip(design.fields, foil.coatings(design)):
        blit(ticket, coating, field.box.x, field.box.y)
    return ticket


def _fitted(ticket: Array, width: int, height: int) -> Array:
    scale = min(width / ticket.shape[1], height / ticket.shape[0])
    return money.shrink(ticket, round(ticket.shape[1] * scale), round(ticket.shape[0] * scale))


def _centred(sprite: Array, width: int, height: int, shadow: float = 0) -> Array:
    frame = np.zeros((height, width, 4))
    blit(frame, sprite, (width - sprite.shape[1]) // 2, (height - sprite.shape[0]) // 2, shadow,
         2.8, 0.75)
    return frame


def ticket_thumbnails(width: int, height: int) -> list[Array]:
    """The seven unscratched tickets in Russian, as sprites that fit this size."""
    return [_fitted(_coated(design, papers(design)[0]), width, height) for design in DESIGNS]


def _write_ticket(folder: Path, design: Design) -> list[Array]:
    """Write one ticket's packs and layout, and return its thumbnails."""
    prints = papers(design)
    width, height = (side + 2 * MARGIN for side in design.size)
    write_anm(folder / f"{design.name}_paper.anm.gz",
              [_centred(paper, width, height, 4) for paper in prints])
    write_anm(folder / f"{design.name}_foil.anm.gz", foil.coatings(design))
    if design.digit_ramp:
        write_anm(folder / f"{design.name}_marks.anm.gz", marks.marks(design))
    layout = layout_text(design, marks.digit_advance(design))
    (folder / f"{design.name}.txt").write_text(layout, encoding="utf-8")
    return [_centred(_fitted(_coated(design, paper), *THUMBNAIL_SIZE), *THUMBNAIL_SIZE)
            for paper in prints]


def generate(assets: Path) -> None:
    """Write everything that the ticket counter shows."""
    folder = assets / "scratch"
    thumbnails = [frame for design in DESIGNS for frame in _write_ticket(folder, design)]
    packs = {
        "thumbnails": thumbnails,
        "desk": [desk.desk(language) for language in LANGUAGES],
        "specimen": signs.specimen_stamps(),
        "banner": signs.banners(),
        "symbols": marks.symbols(),
        "icons": marks.icons(),
        "coin": money.coin_poses(),
        "payout": money.payout_stacks(),
        "token": money.tokens(),
        "sparkle": [sparkle(3 + 3 * frame) for frame in range(SPARKLE_FRAMES)],
    }
    for name, frames in packs.items():
        write_anm(folder / f"{name}.anm.gz", frames)
