"""Writes the layers of the card faces to assets/cards/."""
from pathlib import Path

import numpy as np
from PIL import Image

from art.deck import pips
from art.deck.courts import FIGURES, court
from art.deck.sheet import PAPER
from art.interface.materials import rounded_depth
from art.paint.compose import flat, mix, rgba, tinted
from art.paint.fields import Array, resize, saturate, step
from art.paint.files import write_anm
from art.paint.pen import Pen
from art.scratch.guilloche import rosette

CORNER_RADIUS = 7.2  # Texels, as on the backs.
COLOUR_STEPS = 51  # Coarser colour packs to half the size.
RANKS = range(2, pips.ACE + 1)


def _cut(picture: Array) -> Array:
    """Rounds the corners, and darkens the edge so that cards in a heap stay apart."""
    depth = rounded_depth(*pips.SIZE, CORNER_RADIUS)
    picture = np.round(saturate(picture) * COLOUR_STEPS) / COLOUR_STEPS
    thumbed = mix(picture, "b8a078", 0.22 * step(depth, 6, 0))
    return rgba(mix(thumbed, "584838", 0.7 * step(depth, 1.9, 0.7)), saturate(depth + 0.5))


def _ace() -> Array:
    pen = rosette(Pen(*pips.SIZE, pips.SCALE), 50, 70, (25, 31), 12, 0.5, 3)
    for y, turn in (36, -np.pi / 2), (104, np.pi / 2):
        pen.leaf(50, y, turn, 17, 2.4).ellipse(50, y, 1.8)
        for side in -1, 1:
            pen.leaf(50, y, turn + side * 0.6, 14, 1.7, side * 1.3)
    return mix(flat(*pips.SIZE, PAPER), "c09840", pen.mask)


def generate(assets: Path) -> None:
    """The stock is plain paper, the twelve courts and the aces' ornament."""
    courts = [resize(court(index), *pips.SIZE, Image.Resampling.LANCZOS)
              for index in range(len(FIGURES))]
    packs = {
        "stock": [_cut(picture) for picture in (flat(*pips.SIZE, PAPER), *courts, _ace())],
        "pips": [tinted(pips.face(rank, suit), "000000") for rank in RANKS for suit in range(4)],
        "indices": [tinted(pips.index(rank, language), "000000")
                    for language in range(len(pips.LETTERS)) for rank in RANKS],
    }
    for name, frames in packs.items():
        write_anm(assets / "cards" / f"{name}.anm.gz", frames)
