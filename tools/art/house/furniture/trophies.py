"""The card room's case of tournament cups, and the tournament's board."""
from functools import cache

import numpy as np

from art.house.builder import Builder, around, points
from art.house.catalogue import furniture
from art.house.description import Array, Material
from art.house.furniture.joinery import dentils
from art.house.textures.common import (
    Translate, bilingual, brass, chrome, dark_wood, glowing, panel, velvet, wood)
from art.paint.compose import flat, mix
from art.paint.pen import Pen
from art.poker.cloths import wreath

HALF_WIDTH, DEPTH = 0.7, 0.4
SHELVES = (0.9, 1.5)
TOP = 2.1
CUP = [(0.3, 0.14), (0.08, 0.22), (0.06, 0.42), (0.13, 0.48), (0.27, 0.62), (0.33, 0.85),
       (0.31, 0.96), (0.37, 1)]
# The lower shelf's cups: across, height, and whether it is gold.
CUPS = ((-0.42, 0.26, False), (0, 0.42, True), (0.42, 0.3, False))
# The upper shelf is kept for the player's.
STANDS, STAND_HEIGHT, SHELF_MIDDLE = (-0.48, -0.16, 0.16, 0.48), 0.04, -0.25

BOARD_HALF_WIDTH, BOARD_DEPTH = 0.88, 0.09
DISPLAY = (1.59, 1.865)  # The heights that a seated player sees above the name plates.
CREST = (1.905, 2.275)


def _cup(build: Builder, metal: Material) -> None:
    """One metre tall, for the caller to scale."""
    build.box(dark_wood(), around(0.3), (0, 0.14), around(0.3))
    build.lathe(metal, CUP, sides=8)
    for side in -1, 1:
        build.tube(metal, points([side * x for x in (0.31, 0.52, 0.48, 0.22)],
                                 (0.9, 0.93, 0.7, 0.57), 0), 0.03, 3)


@furniture
def trophy_case(build: Builder) -> None:
    """Two lit shelves of cups over a cupboard, against a wall."""
    across, along = around(HALF_WIDTH), (-DEPTH, 0)
    for half in (-HALF_WIDTH, 0), (0, HALF_WIDTH):
        build.box(wood(), half, (0, SHELVES[0]), along, front=panel())
    build.face(velvet(), across, (SHELVES[0], TOP), -0.1)
    build.box(wood(), across, (SHELVES[1] - 0.03, SHELVES[1]), along, sides="ftu")
    for side in -1, 1:
        build.box(wood(), around(0.03, side * HALF_WIDTH), (0, TOP), (-DEPTH - 0.01, 0))
    build.box(wood(), around(HALF_WIDTH + 0.06), (TOP, TOP + 0.19), (-DEPTH - 0.05, 0),
              front=dentils(), sides="flru")
    for roof in SHELVES[1] - 0.03, TOP:
        build.face(glowing("ffe8b0", 2), around(HALF_WIDTH - 0.08), (roof - 0.015, roof), -0.3)
        build.light((0, roof - 0.1, -0.6), "ffe0b0", 0.7, 2)
    for x, height, is_gold in CUPS:
        with build.at(x, SHELVES[0], SHELF_MIDDLE, scale=height):
            _cup(build, brass() if is_gold else chrome())
    for x in STANDS:
        build.box(velvet(), around(0.12, x), (SHELVES[1], SHELVES[1] + STAND_HEIGHT),
                  around(0.12, SHELF_MIDDLE), front=brass())
    build.solid(across, along)


def _paint_crest(say: Translate) -> Array:
    width, height = 304, 64
    pen = Pen(width, height).frame(3, 3, width - 3, height - 3, 4, 1.2)
    pen.text(width / 2, 25, say("ТУРНИР", "TOURNAMENT"), 34 if say("ru", "") else 23, gap=2)
    pen.text(width / 2, 50, say("ОСЕНЬ 1998", "AUTUMN 1998"), 11, gap=3)
    for x, suit in (30, "♠"), (width - 30, "♣"):
        wreath(pen, x, 32, 0.105)
        pen.text(x, 31, suit, 24, "symbols")
    return mix(flat(width, height, "2c1440"), "f0c860", np.round(5 * pen.mask) / 5)


@cache
def _idle_display() -> Material:
    pen = Pen(152, 24).text(76, 12, "200 · 2 000 · 20 000", 13, "tall", gap=1)
    return Material("tournament_idle", [mix(flat(152, 24, "100808"), "ffa030", pen.mask)],
                    glow=0.9, has_lettering=True)


def scoreboard(build: Builder, display: Material) -> None:
    """A lit crest over a display, in an oak case with a row of bulbs."""
    across = around(BOARD_HALF_WIDTH)
    frame = around(BOARD_HALF_WIDTH + 0.03)
    build.box(dark_wood(), frame, (DISPLAY[0] - 0.03, CREST[1] + 0.03), (-BOARD_DEPTH, 0),
              sides="flru")
    front = -BOARD_DEPTH - 0.004
    build.face(brass(), around(BOARD_HALF_WIDTH + 0.012), (DISPLAY[0] - 0.012, CREST[1] + 0.012),
               front)
    build.face(display, across, DISPLAY, front - 0.004)
    build.face(bilingual("tournament_crest", _paint_crest, glow=0.45), across, CREST, front - 0.004)
    build.box(wood(), around(BOARD_HALF_WIDTH + 0.06), (CREST[1] + 0.03, CREST[1] + 0.12),
              (-BOARD_DEPTH - 0.04, 0), front=dentils(), sides="flru")
    for x in np.linspace(-0.84, 0.84, 15):
        build.ball(glowing("ffd890", 2), (x, (DISPLAY[1] + CREST[0]) / 2, front - 0.01), 0.013, 4)


@furniture
def tournament_board(build: Builder) -> None:
    """Between tournaments it shows the entries."""
    scoreboard(build, _idle_display())
    build.light((0, 2.4, -0.5), "ffd8a0", 0.8, 3)
