"""The roulette table and its wheel, as seen from the hall."""
from functools import cache

import numpy as np

from art.house.builder import Builder, around, circle
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.furniture.tables import TOP, Outline, dealt_table
from art.house.furniture.tableware import chip_tray
from art.house.textures.common import black, brass, plain, wood
from art.house.textures.roulette import CLOTH_LEFT, RED_NUMBERS, WHEEL_ORDER, printed
from art.paint.compose import flat, mix
from art.paint.fields import grid, resize
from art.paint.noise import grain, stream
from art.paint.palette import WOOD, ramp
from art.paint.pen import Pen

OUTLINE = Outline(1.24, 0.66, 0.42)
HUB = (-0.68, TOP, 0)
DISPLAY = (0.74, TOP, 0.36)


def display_stand(build: Builder, screen: Material) -> None:
    """The board of recent numbers, leaning back on its foot."""
    build.box(black(), around(0.25), (0, 0.012), (0, 0.11), sides="fblrt")
    with build.at(y=0.012, pitch=32):
        build.box(black(), around(0.31), (0, 0.142), (0, 0.035), sides="fblrt")
        build.face(brass(), around(0.303), (0.008, 0.134), -0.001)
        build.face(screen, around(0.297), (0.0155, 0.1265), -0.002)


@furniture
def roulette_table(build: Builder) -> None:
    """The layout and the bowl. The rotor is a piece of its own, at the hub."""
    dealt_table(build, OUTLINE, _cloth())
    with build.at(*HUB):
        build.lathe(plain("581c0c", 2), [(0.385, 0), (0.41, 0.085), (0.39, 0.117), (0.354, 0.112),
                                         (0.35, 0.09), (0.324, 0.08)], sides=24)
        build.lathe(plain("986430", 1), [(0.324, 0.08), (0.26, 0.056)], sides=24)
        build.tube(brass(), circle(0.356, 0.115, 24), 0.004, 3)
    with build.at(0.12, TOP, 0.47):
        chip_tray(build, stream("roulette_table"), 7)
    with build.at(*DISPLAY):
        display_stand(build, _figures())


@cache
def _cloth() -> Material:
    """The set's own cloth, reduced, beside the wheel's deck."""
    width, height = 480, 252
    picture = ramp(0.36 + grain(stream("roulette_deck"), height, width).T, WOOD)
    left = round((CLOTH_LEFT / OUTLINE.half_width + 1) / 2 * width)
    cloth = printed("", "", "KAZIK")
    picture[:, left:] = np.round(resize(cloth, width - left, height) * 42) / 42
    return Material("roulette_hall_cloth", [picture], has_lettering=True, light_density=32)


@cache
def _figures() -> Material:
    red = Pen(110, 20).text(12, 10, "32", 19, "narrow").text(66, 5, "7  21     9", 9)
    amber = Pen(110, 20).text(68, 15, "26    4  17", 9)
    picture = mix(mix(flat(110, 20, "040404"), "ff4030", red.mask), "ffd880", amber.mask)
    return Material("roulette_figures", [picture], glow=1.3, has_lettering=True)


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
