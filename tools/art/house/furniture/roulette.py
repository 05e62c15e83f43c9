"""The roulette table and its wheel, as seen from the hall."""
from functools import cache

import numpy as np

from art.house.builder import Builder, circle
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.furniture.tables import ON_TOP, TOP, Outline, dealt_table
from art.house.furniture.tableware import chip_tray, scattered_chips
from art.house.textures.common import brass, plain, wood
from art.house.textures.felts import RED_NUMBERS, felt
from art.paint.compose import flat, mix
from art.paint.fields import grid
from art.paint.noise import stream
from art.paint.pen import Pen

WHEEL_ORDER = (0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16,
               33, 1, 20, 14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26)


@furniture
def roulette_table(build: Builder) -> None:
    """The layout and the bowl. The rotor is a piece of its own, 0.68 m left of the middle."""
    dealt_table(build, Outline(1.24, 0.66, 0.66), felt("roulette"))
    build.lathe(wood(), [(0.36, 0), (0.39, 0.06), (0.375, 0.1), (0.345, 0.1), (0.335, 0.08),
                         (0.265, 0.055)], (-0.68, TOP, 0), 24)
    build.tube(brass(), circle(0.36, TOP + 0.101, 24) - (0.68, 0, 0), 0.005, 3)
    random = stream("roulette_table")
    with build.at(0.38, ON_TOP, 0):
        scattered_chips(build, random, 9, (0.5, 0.3))
    with build.at(0.2, TOP, 0.46):
        chip_tray(build, random, 6)


@cache
def _pockets() -> Material:
    width = 12 * len(WHEEL_ORDER)
    x, y = grid(width, 28)
    pocket = np.array(WHEEL_ORDER)[(x // 12).astype(int)]
    picture = mix(flat(width, 28, "181418"), "c02028", np.isin(pocket, list(RED_NUMBERS)))
    numbers = Pen(width, 28)
    for index, number in enumerate(WHEEL_ORDER):
        numbers.text(index * 12 + 6.5, 7, str(number), 11, "narrow")
    picture = mix(mix(picture, "187838", pocket == 0), "e8e0c8", numbers.mask)
    frets = (x % 12 < 1) | (abs(y - 14) < 1)
    return Material("pockets", [mix(picture, "b89048", frets)], has_lettering=True, gloss=1)


@furniture
def roulette_rotor(build: Builder) -> None:
    """Thirty-seven pockets, the turret and a ball at rest."""
    build.lathe(_pockets(), [(0.17, 0.052), (0.27, 0.06)], sides=24)
    build.lathe(wood(), [(0.17, 0.052), (0.16, 0.07), (0.04, 0.1)], sides=12)
    build.lathe(brass(), [(0.05, 0.095), (0.015, 0.14), (0.028, 0.19), (0, 0.23)], sides=6)
    for x, z in (0.1, 0), (0, 0.1):
        build.tube(brass(), [(-x, 0.185, -z), (x, 0.185, z)], 0.007, 3)
    build.ball(plain("f0ece0", 2), (0.19, 0.066, 0.016), 0.012, 4)
