"""The table that was carried in from the yard, and the slate for its score."""
from functools import cache

from art.house.builder import Builder, around
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.furniture.tables import TOP
from art.house.furniture.tableware import bottle, tumbler
from art.house.textures.common import plain, wood
from art.house.textures.dominoes import (
    nailed_edging, painted_timber, tile_back, tile_face, yard_planks)
from art.paint.fields import resize

HALF_WIDTH, HALF_DEPTH = 0.61, 0.46
EDGING = 0.07
BOTTLE_AT, TUMBLER_AT = (-0.42, TOP, 0.42), (-0.31, TOP, 0.44)
HALF_TILE = 0.0485, 0.008, 0.0238  # Length, thickness and width.
SLATE_FOOT, SLATE_SIZE = (0.42, TOP + 0.016, -0.326), (0.29, 0.112)
IDLE_CHAIN = 3, 5, 2, 6, 1, 4


def _edging(build: Builder) -> None:
    """Bare boards nailed round the planks, with an iron strap over each corner."""
    section = [(0, TOP - 0.05), (0, TOP - 0.008), (0.01, TOP), (EDGING, TOP)]
    across, along = HALF_WIDTH + EDGING, HALF_DEPTH + EDGING
    for yaw in 0, 90, 180, 270:
        half, reach = (along, across) if yaw % 180 else (across, along)
        with build.at(yaw=yaw), build.at(z=-reach):
            build.mould(nailed_edging(), section, around(half), (-1, -1))
            build.box(plain("302c2c", 1), (half - 0.075, half + 0.002), (TOP - 0.04, TOP + 0.002),
                      (-0.002, 0.075), sides="fblrt")


def yard_table(build: Builder, top: Material, slate: Material) -> None:
    """Planks on square legs, with the slate propped up at the near right corner."""
    across, along = around(HALF_WIDTH), around(HALF_DEPTH)
    build.deck(top, across, along, TOP)
    build.box(painted_timber(), around(0.54), (TOP - 0.14, TOP - 0.04), around(0.39), sides="fblr")
    for x in around(0.51):
        for z in around(0.36):
            build.box(painted_timber(), around(0.04, x), (0, TOP - 0.04), around(0.04, z),
                      sides="fblr")
    _edging(build)
    across, along = around(SLATE_SIZE[0] / 2 + 0.012), (-0.012, SLATE_SIZE[1] + 0.012)
    with build.at(*SLATE_FOOT, yaw=3):
        build.box(wood(), around(0.12), (-0.016, 0.036), (0.1, 0.125), sides="fblr")
        build.box(plain("c8c4b8"), (-0.06, 0), (-0.016, -0.003), (-0.05, -0.037))
        with build.at(pitch=-24):
            build.box(wood(), across, (-0.012, -0.003), along, sides="fblrt")
            build.deck(slate, around(SLATE_SIZE[0] / 2), (0, SLATE_SIZE[1]), 0)


def domino(build: Builder, face: Material) -> None:
    """A tile lying face up along x, about its own middle."""
    length, thickness, width = HALF_TILE
    build.box(plain("c0b088", 1), around(length), (-thickness / 3, thickness), around(width),
              sides="fblr")
    build.box(plain("181214", 1), around(length), (-thickness, -thickness / 3), around(width),
              sides="fblr")
    build.deck(face, around(length), around(width), thickness)
    build.deck(tile_back(), around(length), around(width), -thickness)


@cache
def _idle_face(left: int, right: int) -> Material:
    return Material(f"domino_{left}{right}", [resize(tile_face(left, right), 32, 16)],
                    has_lettering=True, casts_shadow=False)


@furniture
def domino_table(build: Builder) -> None:
    """With the beginning of a chain."""
    yard_table(build, yard_planks(3), plain("1c2420"))
    with build.at(*BOTTLE_AT):
        bottle(build, 2, 0.24)
    with build.at(*TUMBLER_AT):
        tumbler(build)
    for index, numbers in enumerate(zip(IDLE_CHAIN, IDLE_CHAIN[1:])):
        with build.at(index * 0.1 - 0.2, TOP + HALF_TILE[1] + 0.003, 0, yaw=index % 3 * 2 - 2):
            domino(build, _idle_face(*numbers))
    build.solid(around(HALF_WIDTH - 0.05), around(HALF_DEPTH - 0.05), 0.05)
