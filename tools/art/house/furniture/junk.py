"""Sidorovich's stock: nobody knows where he gets it."""
from collections.abc import Callable
from functools import cache

import numpy as np

from art.house.builder import DOWN, Builder, around, circle, points
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.furniture.bar import samovar
from art.house.furniture.keepsakes import ornaments
from art.house.furniture.small_tables import table_top
from art.house.furniture.tableware import bottle
from art.house.textures import goods
from art.house.textures.carpets import rug_weave
from art.house.textures.common import (
    OLIVE, black, brass, chrome, dark_wood, enamel, glowing, plain, wainscot, wood)
from art.house.textures.paper import column_of
from art.paint.compose import rgba
from art.paint.fields import grid
from art.paint.noise import Random, stream
from art.paint.palette import STEEL, WOOD, ramp
from art.paint.pen import Pen, spline

SHOP_CEILING = 2.8
SHELF_HEIGHTS = (0.2, 0.62, 1.04, 1.46, 1.88, 2.3)
SHELF_DEPTH = 0.34
SLOT = 0.29  # The length of shelf that one lot takes.


def _carton(build: Builder, kind: int, half: float, height: float) -> None:
    build.box(plain("786040"), around(half), (0, height), around(0.1), sides="lrt")
    build.face(goods.cartons(), around(half), (0, height), -0.1, column_of(kind, len(goods.BRANDS)))


def _cartons(build: Builder, random: Random) -> None:
    for level in range(int(random.integers(1, 3))):
        with build.at(y=level * 0.16, yaw=random.normal(0, 7)):
            _carton(build, int(random.integers(len(goods.BRANDS))), 0.125, 0.16)


def _tins(build: Builder, _: Random) -> None:
    for x, level in (-0.09, 0), (0, 0), (0.09, 0), (-0.045, 1), (0.045, 1), (0, 2):
        build.lathe(goods.tin_label(), [(0.042, 0), (0.042, 0.085), (0, 0.086)],
                    (x, level * 0.086, 0), 6)


def _jars(build: Builder, random: Random) -> None:
    for x in around(0.07):
        height = random.uniform(0.17, 0.25)
        build.lathe(goods.pickles(), [(0.062, 0), (0.066, height * 0.75), (0.04, height * 0.9),
                                      (0.043, height), (0, height)], (x, 0, 0), 7,
                    column_of(int(random.integers(2)), 2))


def _bottles(build: Builder, random: Random) -> None:
    for x in -0.09, 0, 0.09:
        with build.at(x):
            bottle(build, int(random.integers(5)), random.uniform(0.24, 0.32))


def _decks(build: Builder, random: Random) -> None:
    for x in around(0.065):
        for level in range(int(random.integers(1, 3))):
            build.box(plain("a09880"), around(0.055, x), around(0.078, 0.078 + level * 0.157),
                      around(0.03), sides="lrt")
            build.face(goods.deck_boxes(), around(0.055, x), around(0.078, 0.078 + level * 0.157),
                       -0.03, column_of(int(random.integers(goods.DECKS)), goods.DECKS))


def _ornament(build: Builder, random: Random) -> None:
    ornaments(build, "bbdpt"[random.integers(5)])


def _small_samovar(build: Builder, _: Random) -> None:
    with build.at(scale=0.55):
        samovar(build)


LOTS: tuple[Callable[[Builder, Random], None], ...] = (
    _cartons, _cartons, _cartons, _tins, _jars, _jars, _bottles, _decks, _decks, _ornament,
    _ornament, _ornament, _small_samovar)


@furniture
def junk_shelves(build: Builder, lots: float, lowest: float) -> None:
    """Shelves to the ceiling, filled upwards from shelf number `lowest`."""
    random = stream(f"junk_shelves {lots} {lowest}")
    half = lots * SLOT / 2
    build.face(dark_wood(), around(half), (0, 2.7), -0.02)
    for x in around(half + 0.02):
        build.box(wood(), around(0.02, x), (0, 2.7), (-SHELF_DEPTH, 0), sides="flr")
    for number, y in enumerate(SHELF_HEIGHTS):
        build.box(wood(), around(half), (y - 0.03, y), (-SHELF_DEPTH, 0), sides="ftu")
        if number >= lowest:
            for slot, lot in enumerate(random.permutation(len(LOTS))[:int(lots)]):
                with build.at((slot + 0.5) * SLOT - half, y, -0.22):
                    LOTS[lot](build, random)
    build.solid(around(half + 0.04), (-SHELF_DEPTH, 0))


@furniture
def shop_counter(build: Builder) -> None:
    """A counter 3.1 m long whose lit front shows packs of cards."""
    half, top = 1.55, 0.98
    build.box(wainscot(), around(half), (0, top - 0.04), around(0.26), sides="fblr")
    build.box(wood(), around(half), (top - 0.04, top), around(0.33), sides="fblr")
    build.deck(table_top(), around(half), around(0.33), top)
    build.box(brass(), around(1), (0.42, 0.88), (-0.28, -0.25))
    build.face(glowing("183820", 1), around(0.98), (0.44, 0.86), -0.284)
    for index in range(2 * goods.DECKS):
        row, column = divmod(index, goods.DECKS)
        build.face(goods.deck_boxes(), around(0.06, (column - 6) * 0.148),
                   around(0.085, 0.55 + row * 0.2), -0.288,
                   column_of((column + row * 5) % goods.DECKS, goods.DECKS))
    build.light((0, 0.8, -0.75), "ffe0b0", 0.5, 2.2, softness=0.2)
    build.solid(around(half), around(0.33))


@furniture
def tin_lamp(build: Builder, power: float) -> None:
    """A bulb under an enamel cone, on a flex from the shop's ceiling."""
    with build.at(y=2.2):
        build.lathe(_lamp_enamel(), [(0.19, 0), (0.05, 0.09), (0.03, 0.16), (0, 0.165)], sides=12)
        build.plate(glowing("ffe0a8", 1.8), circle(0.175, 0.006, 12))
        build.ball(glowing("ffe0a8", 7), (0, -0.015, 0), 0.036)
        build.tube(black(), [(0, 0.16, 0), (0, SHOP_CEILING - 2.2, 0)], 0.005, 3)
        build.light((0, -0.1, 0), "ffd090", power, 4.5, aim=DOWN, cone=(88, 25), softness=0.05)
        build.light((0, 0.3, -0.1), "ffc890", 0.25, 3)


@cache
def _lamp_enamel() -> Material:
    return Material("lamp_enamel", enamel(OLIVE).frames, glow=0.6, gloss=2, casts_shadow=False)


@furniture
def radio(build: Builder) -> None:
    """A valve set with its dial lit."""
    build.box(wood(), around(0.22), (0, 0.27), around(0.1), sides="fblrt")
    build.face(goods.radio_front(), around(0.2), (0.02, 0.25), -0.104)


@furniture
def scales(build: Builder) -> None:
    """A brass balance that favours the house."""
    build.lathe(brass(), [(0.08, 0), (0.015, 0.04), (0.009, 0.36), (0.02, 0.38), (0, 0.41)],
                sides=8)
    build.tube(brass(), [(-0.17, 0.33, 0), (0.17, 0.38, 0)], 0.006)
    for x, y in (-0.17, 0.33), (0.17, 0.38):
        build.lathe(brass(), [(0, -0.26), (0.05, -0.252), (0.075, -0.23)], (x, y, 0))
        for rim in circle(0.072, y - 0.23, 3)[:3]:
            build.tube(brass(), [rim + (x, 0, 0), (x, y, 0)], 0.002, 3)


@furniture
def gramophone(build: Builder) -> None:
    """With a brass horn."""
    build.box(wood(), around(0.17), (0, 0.14), around(0.17), sides="fblrt")
    build.plate(black(), circle(0.14, 0.15, 12))
    neck = spline([(0.03, 0.16, -0.03), (0.1, 0.2, 0.16), (0.04, 0.36, 0.2), (0, 0.46, 0.08)], 2)
    build.tube(brass(), neck, np.linspace(0.01, 0.032, len(neck)), 5)
    with build.at(0, 0.45, 0.09, pitch=-62):
        build.lathe(brass(), [(0.03, 0), (0.06, 0.14), (0.12, 0.25), (0.22, 0.31)], sides=12)


@furniture
def suitcases(build: Builder) -> None:
    """Three, stacked 0.62 m high."""
    for level, (half, yaw) in enumerate(((0.38, 0), (0.33, 9), (0.29, -6))):
        with build.at(y=level * 0.207, yaw=yaw):
            build.box(plain(goods.CASE_COLOURS[level], 1), around(half), (0, 0.205),
                      around(half * 0.62), sides="blrt")
            build.face(goods.suitcase_fronts(), around(half), (0, 0.205), -half * 0.62,
                       column_of(level, len(goods.CASE_COLOURS)))
    build.solid(around(0.37), around(0.23), 0.02)


@furniture
def safe(build: Builder) -> None:
    """A green strongbox 0.9 m high."""
    build.box(enamel(OLIVE), around(0.32), (0, 0.9), around(0.28), sides="fblrt")
    build.box(enamel(OLIVE), around(0.26), (0.1, 0.83), (-0.3, -0.27))
    build.tube(brass(), points([-0.22, 0.22, 0.22, -0.22, -0.22], [0.15, 0.15, 0.78, 0.78, 0.15],
                               -0.302), 0.005, 3)
    with build.at(0, 0.52, -0.34, pitch=-90):
        build.tube(chrome(), circle(0.09, 0, 10), 0.009)
        for yaw in 0, 60, 120:
            with build.at(yaw=yaw):
                build.tube(chrome(), [(-0.12, 0, 0), (0.12, 0, 0)], 0.007, 3)
    build.solid(around(0.32), around(0.3))


@furniture
def rolled_rugs(build: Builder) -> None:
    """Stood in a corner."""
    for x, z, height, lean, colours in ((-0.1, 0.03, 1.9, 3, "red"), (0.12, 0, 1.55, -4, "blue"),
                                        (0, -0.17, 1.2, 1, "red")):
        with build.at(x, 0, z, roll=lean, pitch=2):
            build.lathe(rug_weave(colours), [(0.1, 0), (0.1, height), (0.03, height + 0.02)],
                        sides=8, region=(0.02, 0, 0.26, 1))
    build.solid(radius=0.26)


@cache
def _guitar_face() -> Material:
    body = Pen(48, 128).ellipse(24, 104, 23, 22).ellipse(24, 72, 17, 16).rect(11, 72, 37, 104).mask
    neck = Pen(48, 128).rect(21, 10, 27, 70).rect(19, 0, 29, 17, 2).rect(15, 106, 33, 110).mask
    x, y = grid(48, 128)
    value = np.where(neck > 0.5, 0.22 + 0.4 * (y % 5 < 1) * (abs(y - 42) < 25),
                     0.95 - np.hypot(x - 24, (y - 94) * 0.6) / 48)
    value = np.where(np.hypot(x - 24, y - 80) < 6, 0.04, value)
    strings = (abs(x - 24) < 2.6) & (x % 2 < 1) & (y > 16) & (y < 108)
    return Material("guitar", [rgba(ramp(value + 0.3 * strings, WOOD), np.maximum(body, neck))],
                    gloss=1.5)


@furniture
def guitar(build: Builder) -> None:
    """Hung on a nail."""
    with build.at(roll=8):
        for z in -0.02, -0.04, -0.06:
            build.face(_guitar_face(), around(0.18), around(0.48), z)


@cache
def _dried_fish() -> Material:
    x, y = grid(20, 64)
    fish = Pen(20, 64).leaf(10, 64, -1.57, 54, 8).polygon([(10, 16), (3, 2), (10, 6), (17, 2)])
    value = 0.3 + x / 60 + 0.07 * ((x + y) % 3 < 1) - 0.4 * (np.hypot(x - 9, y - 54) < 1.6)
    return Material("dried_fish", [rgba(ramp(value, STEEL) * (1, 0.88, 0.64), fish.mask)])


@furniture
def fish_line(build: Builder, length: float) -> None:
    """Roach drying on a string along +x."""
    along = np.linspace(0, 1, round(length / 0.14))
    line = points(along * length, -0.4 * along * (1 - along), 0)
    build.tube(plain("988860"), line, 0.003, 3)
    for (x, y, _), yaw in zip(line[1:-1], stream("fish_line").uniform(-40, 40, len(line))):
        with build.at(x, y, yaw=yaw):
            build.face(_dried_fish(), around(0.04), (-0.25, 0.01), 0)


@furniture
def pipe(build: Builder, length: float) -> None:
    """A heating main along +x, with its joints."""
    iron = plain("605848", 1.5)
    build.tube(iron, [(0, 0, 0), (length, 0, 0)], 0.045, 6)
    for x in np.arange(0.5, length, 1.3):
        build.tube(iron, points(x + np.array([0, 0.005, 0.055, 0.06]), 0, 0),
                   [0.04, 0.068, 0.068, 0.04], 6)
