"""Small things left on tables. Chips and cards are a third over life size, so that they read."""
from functools import cache

import numpy as np

from art.house.builder import Builder, Region, around, circle
from art.house.catalogue import furniture
from art.house.description import Array, Material, Vector
from art.house.textures.common import black, brass, chrome, glowing, plain, shaded
from art.house.textures.paper import CARD_BACK, column_of, newspaper, playing_cards
from art.paint.compose import flat, mix
from art.paint.fields import grid, step
from art.paint.noise import Random

CHIP_COLOURS = ("b82028", "2048a0", "202024", "d8a830", "d8d0b8")
CHIP_RADIUS, CHIP_THICKNESS, TALLEST_STACK = 0.027, 0.007, 14
# Glass and label.
BOTTLES = (("1c5820", "e0d0a8"), ("804010", "181410"), ("a8c0c0", "b82820"), ("601018", "d8d8d0"),
           ("c88828", "e0d0a8"), ("203018", "c8a040"), ("284888", "d8d8d0"))
SMOKE_FRAME_MS = 90


@cache
def _chips() -> Material:
    """For each colour, a chip's face over the edges of a stack."""
    x, y = grid(24, 2 * TALLEST_STACK)
    across, down = (axis - 12 for axis in grid(24, 24))
    radius = np.hypot(across, down)
    inlay = (radius < 5.5) | (radius > 9) & (np.cos(6 * np.arctan2(down, across)) > 0.6)
    columns = []
    for colour in CHIP_COLOURS:
        edges = mix(flat(24, 2 * TALLEST_STACK, colour), "e8dcc0", (x + y // 2 * 3) % 6 < 1.5)
        columns.append(np.vstack([mix(flat(24, 24, colour), "d8d0b8", inlay),
                                  shaded(edges, 1 - 0.3 * (y % 2 > 1))]))
    return Material("chips", [np.hstack(columns)])


def chip_stack(build: Builder, foot: Vector, count: int, colour: int) -> None:
    """A stack in one of CHIP_COLOURS."""
    left, _, right, _ = column_of(colour % len(CHIP_COLOURS), len(CHIP_COLOURS))
    rows = 24 + 2 * TALLEST_STACK
    edges: Region = (left, 24 / rows, right, (24 + 2 * count) / rows)
    height = count * CHIP_THICKNESS
    build.lathe(_chips(), [(CHIP_RADIUS, 0), (CHIP_RADIUS, height)], foot, 8, edges)
    build.plate(_chips(), circle(CHIP_RADIUS, height, 8) + foot, (left, 0, right, 24 / rows))


def chip_tray(build: Builder, random: Random, columns: int) -> None:
    """The dealer's float."""
    half = columns * 0.031
    build.box(black(), around(half + 0.02), (0, 0.02), around(0.09), sides="fblrt")
    for column in range(columns):
        for z, fewest in (-0.04, 3), (0.04, 8):
            chip_stack(build, (column * 0.062 + 0.031 - half, 0.02, z),
                       int(random.integers(fewest, fewest + 5)), column // 2)


def card(build: Builder, face: int, centre: Vector, yaw: float) -> None:
    """One of the faces, or CARD_BACK."""
    with build.at(*centre, yaw=yaw):
        build.deck(playing_cards(), around(0.04), around(0.056), 0, column_of(face, CARD_BACK + 1))


def _unrolled_bottle(kind: int) -> Array:
    """Light shines through its middle. Labels are square, oval and tall in turn."""
    glass, paper = BOTTLES[kind]
    x, y = grid(48, 64)
    aside, down = abs(x - 24), abs(y - 47)
    core = np.cos(aside * np.pi / 24) ** 4
    picture = shaded(flat(48, 64, glass), 0.3 + core * (0.45 + 0.6 * step(y, 14, 40)))
    picture = mix(picture, "fff0d0", 0.7 * (abs(x - 19.5) < 1) * (abs(y - 40) < 20))
    outline = (np.maximum(aside / 8, down / 7), np.hypot(aside / 7, down / 10),
               np.maximum(aside / 6, down / 11))[kind % 3]
    ink = (aside + abs(y - 43) < 3) | (abs(y - 48) < 1) & (aside < 5) & (x % 3 < 2)
    ink |= (abs(y - 51.5) < 0.6) & (aside < 3)
    label = mix(flat(48, 64, paper), "801818" if paper[0] in "cde" else "e0d0a0", ink)
    label = shaded(mix(label, "b89038", (outline > 0.85) | (y < 8)), 0.5 + 0.45 * core)
    return mix(picture, label, (outline < 1) | (y < 8) | (abs(y - 18) < 2)).clip(0, 1)


@cache
def _bottles() -> Material:
    columns = [_unrolled_bottle(kind) for kind in range(len(BOTTLES))]
    return Material("bottles", [np.hstack(columns)], glow=0.1, gloss=1.5, casts_shadow=False)


@furniture
def bottle(build: Builder, kind: float, height: float = 0.29) -> None:
    """One of BOTTLES."""
    radius, shoulder = 0.034 + kind % 3 * 0.005, height * (0.52 + kind % 2 * 0.12)
    build.lathe(_bottles(), [(radius, 0), (radius, shoulder), (0.014, height * 0.77),
                             (0.013, height)], sides=6,
                region=column_of(int(kind), len(BOTTLES)))


@cache
def _drink() -> Material:
    x, y = grid(28, 16)
    picture = mix(flat(28, 16, "984c10"), "485458", (y < 6) | (y > 14))
    facets = shaded(picture, 0.75 + 0.5 * (x % 4) / 4)
    picture = mix(facets, "c0ccc8", 0.7 * ((y < 1) | (x % 14 < 1)))
    return Material("drink", [picture], glow=0.2, gloss=3)


@furniture
def tumbler(build: Builder) -> None:
    """Brandy in a faceted glass."""
    build.lathe(_drink(), [(0.029, 0), (0.036, 0.085)], sides=7)
    build.plate(plain("904810", 3), circle(0.032, 0.055, 7))


@furniture
def ashtray(build: Builder) -> None:
    """A brass dish in which a cigarette has been left to burn."""
    build.lathe(brass(), [(0.055, 0), (0.068, 0.025), (0.052, 0.022)], sides=12)
    build.plate(plain("383430"), circle(0.054, 0.018, 12))
    build.tube(plain("d8d0c0"), [(-0.09, 0.036, -0.02), (-0.015, 0.028, 0)], 0.005, 3)
    build.tube(glowing("ff5010", 5), [(-0.015, 0.028, 0), (-0.005, 0.027, 0.003)], 0.005, 3)
    build.tube(plain("b87838"), [(0.01, 0.022, -0.03), (0.035, 0.026, 0.01)], 0.005, 3)
    build.sprite("smoke", (-0.008, 0.03, 0), 0.6, SMOKE_FRAME_MS, is_translucent=True)


@furniture
def snack(build: Builder) -> None:
    """A plate of pickled cucumbers with a fork."""
    build.lathe(plain("c0bcb0", 2), [(0, 0.006), (0.07, 0.006), (0.11, 0.022)])
    for yaw in 10, 60, 150:
        with build.at(yaw=yaw):
            build.tube(plain("486020", 2), [(-0.05, 0.02, 0.02), (-0.03, 0.024, 0.035),
                                            (0.03, 0.024, 0.035), (0.05, 0.02, 0.02)],
                       [0.003, 0.016, 0.016, 0.003])
    build.tube(chrome(), [(0, 0.03, -0.02), (0.15, 0.02, -0.08)], 0.004, 3)


@furniture
def evening_paper(build: Builder) -> None:
    """Folded and forgotten."""
    build.deck(newspaper(), around(0.16), around(0.11), 0.005)
