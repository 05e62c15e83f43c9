"""The domino table, as seen from the hall."""
from functools import cache

import numpy as np

from art.house.builder import Builder, around
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.furniture.small_tables import four_legged
from art.house.furniture.tables import TOP
from art.house.textures.common import plain
from art.house.textures.felts import PIPS
from art.house.textures.paper import column_of
from art.paint.compose import flat, mix
from art.paint.pen import Pen

DOMINO_CHAIN = (3, 5, 5, 2, 2, 6, 6, 1, 1, 4, 4, 3)  # Six tiles, which close into a ring.


DOMINO_LENGTH = 0.076


@cache
def _domino_faces() -> Material:
    pen = Pen(16 * len(DOMINO_CHAIN), 16)
    for half, spots in enumerate(DOMINO_CHAIN):
        for across, down in PIPS[spots]:
            pen.ellipse(half * 16 + 8 + across * 4, 8 + down * 4, 1.6)
        if half % 2:
            pen.rect(half * 16 - 0.5, 2, half * 16 + 0.5, 14)
    return Material("domino_faces", [mix(flat(pen.width, 16, "c8c0a8"), "141010", pen.mask)],
                    gloss=1, has_lettering=True)


def _domino(build: Builder, tile: int) -> None:
    across, along = around(DOMINO_LENGTH / 2 - 0.002), around(DOMINO_LENGTH / 4)
    build.box(plain("28201c", 1), across, (0, 0.012), along, sides="fblr")
    build.deck(_domino_faces(), across, along, 0.012, column_of(tile, len(DOMINO_CHAIN) // 2))


@furniture
def domino_table(build: Builder) -> None:
    """Bare planks for slamming tiles on, with a chain that has turned a corner."""
    four_legged(build, 0.5, 0.5)
    with build.at(-0.2, TOP, 0.08, yaw=6):
        for tile in range(4):
            with build.at(tile * DOMINO_LENGTH):
                _domino(build, tile)
        for tile in 4, 5:
            with build.at(3.75 * DOMINO_LENGTH, 0, (3.75 - tile) * DOMINO_LENGTH, yaw=90):
                _domino(build, tile)
    for player in range(4):
        with build.at(y=TOP, yaw=player * 90 + 4):
            for left in np.arange(3 + player % 2) * 0.044 - 0.08:
                build.box(plain("c8c0a8", 1), (left, left + 0.038), (0, 0.072), (-0.38, -0.368),
                          sides="fblrt")
