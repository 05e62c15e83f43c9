"""Tables for games between people, and tables to put a glass on."""
from functools import cache

import numpy as np

from art.house.builder import Builder, around, circle
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.furniture.tables import ON_TOP, PEDESTAL, TOP
from art.house.furniture.tableware import card, chip_stack
from art.house.textures.common import (
    brass, dark_wood, oxblood, plain, scratches, studded, with_burns_and_rings, wood)
from art.house.textures.felts import PIPS, baize, felt
from art.house.textures.paper import CARD_BACK, column_of
from art.paint.compose import flat, mix
from art.paint.fields import grid
from art.paint.noise import grain, stream
from art.paint.palette import WOOD, ramp
from art.paint.pen import Pen

DOMINO_CHAIN = (3, 5, 5, 2, 2, 6, 6, 1, 1, 4, 4, 3)  # Six tiles, which close into a ring.
DOMINO_LENGTH = 0.076


@cache
def table_top() -> Material:
    """Planks that have seen a great deal."""
    random = stream("table_top")
    _, y = grid(192, 192)
    value = (0.52 + 1.2 * grain(random, 192, 192).T - 0.2 * (y % 48 < 1)
             + 0.16 * scratches(random, 192, 192, 40))
    return Material("table_top", [with_burns_and_rings(ramp(value, WOOD), random, 6, 7)],
                    tile_size=(1.1, 1.1), gloss=0.8, light_density=40)


def four_legged(build: Builder, half_width: float, half_depth: float, height: float = TOP) -> None:
    """A plain table on turned legs."""
    across, along = around(half_width), around(half_depth)
    build.deck(table_top(), across, along, height)
    build.box(wood(), across, (height - 0.035, height), along, sides="fblr")
    build.box(dark_wood(), around(half_width - 0.05), (height - 0.13, height - 0.035),
              around(half_depth - 0.05), sides="fblr")
    leg = [(radius, rise * (height - 0.1)) for radius, rise in
           ((0.018, 0), (0.038, 0.66), (0.022, 0.76), (0.04, 0.86), (0.035, 1))]
    for x in around(half_width - 0.085):
        for z in around(half_depth - 0.085):
            build.lathe(wood(), leg, (x, 0, z), 5)
    build.solid(around(half_width - 0.05), around(half_depth - 0.05), 0.05)


def _pedestal(build: Builder, girth: float, height: float) -> None:
    with build.at(scale=(girth, height / TOP, girth)):
        build.lathe(wood(), [*PEDESTAL, (0.2, TOP - 0.02)], sides=8)


@furniture
def round_table(build: Builder, radius: float, height: float) -> None:
    """A café or coffee table."""
    build.plate(table_top(), circle(radius, height, 16))
    build.lathe(wood(), [(radius - 0.03, height - 0.05), (radius + 0.012, height - 0.02),
                         (radius, height)], sides=16)
    _pedestal(build, radius * 1.7, height)
    build.solid(radius=radius)


@furniture
def coin_table(build: Builder) -> None:
    """A high round table in blue, with one big coin."""
    height, radius = 0.92, 0.38
    build.plate(felt("coin"), circle(radius + 0.01, height, 20))
    with build.at(y=height):
        build.lathe(oxblood(), [(radius - 0.01, -0.005), (radius + 0.01, 0.035),
                                (radius + 0.05, 0.035), (radius + 0.065, -0.01)], sides=20)
        build.lathe(studded(), [(radius + 0.045, -0.11), (radius + 0.06, -0.01)], sides=20)
        build.lathe(brass(), [(0.055, 0), (0.055, 0.012), (0.045, 0.009), (0, 0.014)])
        chip_stack(build, (0.2, 0.003, -0.12), 5, 0)
        chip_stack(build, (-0.22, 0.003, 0.1), 8, 3)
    _pedestal(build, 0.85, height)
    build.solid(radius=radius + 0.06)


@furniture
def cups_table(build: Builder) -> None:
    """A hustler's folding stand: the ball and one cup. The other two are in his hands."""
    height = 0.92
    build.box(wood(), around(0.42), (height - 0.03, height), around(0.26), sides="fblrt")
    build.deck(baize(), around(0.39), around(0.23), height + 0.004)
    for x in around(0.34):
        for z in around(0.22):
            build.tube(wood(), [(x, 0, z), (x + z * 0.1, height - 0.03, -z)], 0.018)
    build.tube(wood(), [(-0.34, height / 2, 0), (0.34, height / 2, 0)], 0.012)
    build.lathe(plain("901c16", 1), [(0.044, 0), (0.029, 0.1), (0, 0.1)], (0, height + 0.004, 0.08))
    build.ball(plain("d8d0b8", 2), (0.09, height + 0.02, -0.04), 0.016)
    build.solid(around(0.38), around(0.22), 0.04)


@furniture
def durak_table(build: Builder) -> None:
    """A card table for two, with the trump under the stock and a bout in progress."""
    four_legged(build, 0.48, 0.44)
    build.deck(baize(), around(0.41), around(0.37), ON_TOP)
    with build.at(y=ON_TOP + 0.004):
        card(build, 2, (-0.24, 0, 0), 90)
        build.box(plain("a8a090"), around(0.04, -0.3), (0, 0.018), around(0.056), sides="fblr")
        card(build, CARD_BACK, (-0.3, 0.018, 0), 0)
        for face, x in (3, -0.04), (4, 0.12):
            card(build, face, (x, 0, 0.01), -6)
        card(build, 1, (0.145, 0.003, -0.02), 18)
        for player in 0, 180:
            with build.at(yaw=player):
                for held in range(4):
                    card(build, CARD_BACK, (held * 0.03 - 0.05, held * 0.003, -0.27),
                         held * 12 - 18)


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
