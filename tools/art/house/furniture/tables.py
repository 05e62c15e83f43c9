"""The dealt tables. Players stand at -z and the dealer at +z."""
from functools import cache

import numpy as np

from art.house.builder import Builder, around, circle, oval, points
from art.house.catalogue import furniture
from art.house.description import Array, Material
from art.house.furniture.tableware import card, chip_stack, chip_tray, die, scattered_chips
from art.house.textures.cabinets import game_marquee
from art.house.textures.common import (
    black, brass, chrome, dark_wood, oxblood, plain, studded, wainscot, wood)
from art.house.textures.felts import BLACKJACK_SPOTS, RED_NUMBERS, felt
from art.house.textures.paper import CARD_BACK, column_of, playing_cards
from art.paint.compose import flat, mix
from art.paint.fields import grid
from art.paint.noise import stream
from art.paint.pen import Pen

TOP = 0.78
ON_TOP = TOP + 0.003
WHEEL_ORDER = (0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16,
               33, 1, 20, 14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26)
# Across a padded rail, as (outwards, height) from the edge of the cloth.
RAIL = [(-0.016, 0), (-0.008, 0.045), (0.025, 0.07), (0.065, 0.066), (0.094, 0.03), (0.075, -0.025)]
PEDESTAL = [(0.3, 0), (0.29, 0.06), (0.12, 0.12), (0.08, 0.2), (0.15, 0.38), (0.08, 0.54),
            (0.2, 0.7)]


class Outline:
    """The edge of a table's cloth, from which the rings round it are offset."""

    def __init__(self, half_width: float, half_depth: float, squareness: float = 0.78) -> None:
        self.half_width, self.half_depth, self.squareness = half_width, half_depth, squareness

    def ring(self, outwards: float, y: float) -> Array:
        """A closed path parallel to the edge."""
        return oval(self.half_width + outwards, self.half_depth + outwards, y, self.squareness)

    def rail(self, build: Builder, y: float) -> None:
        """A padded leather rail."""
        build.skin(oxblood(), [self.ring(outwards, y + rise) for outwards, rise in RAIL])

    def solid(self, build: Builder) -> None:
        """A footprint whose corners are about as round as the table's."""
        corner = self.half_depth * self.squareness
        build.solid(around(self.half_width - corner), around(self.half_depth - corner),
                    corner + 0.09)


def _dealt_table(build: Builder, outline: Outline, cloth: Material) -> None:
    build.plate(cloth, outline.ring(-0.03, TOP))  # It runs on under the rim, to leave no crack.
    build.skin(brass(), [outline.ring(-0.085, ON_TOP), outline.ring(-0.075, ON_TOP + 0.002)])
    build.skin(wood(), [outline.ring(-0.075, ON_TOP + 0.002), outline.ring(0.02, ON_TOP)])
    outline.rail(build, TOP)
    build.skin(studded(), [outline.ring(0.06, TOP - 0.125), outline.ring(0.072, TOP - 0.025)])
    for x in around(outline.half_width * 0.55):
        build.lathe(wood(), PEDESTAL, (x, 0, 0), 8)
    outline.solid(build)


def _shoe(build: Builder) -> None:
    build.prism(wood(), [(-0.13, 0), (-0.05, 0.075), (0.12, 0.09), (0.12, 0)], around(0.05))
    build.quad(playing_cards(), points([-0.035, 0.035, 0.035, -0.035], [0.012, 0.012, 0.072, 0.072],
                                       [-0.123, -0.123, -0.059, -0.059]),
               column_of(CARD_BACK, CARD_BACK + 1))


@furniture
def blackjack_table(build: Builder) -> None:
    """Five boxes, in the middle of a deal."""
    random = stream("blackjack_table")
    _dealt_table(build, Outline(1.08, 0.66), felt("blackjack"))
    for seat, (across, down) in enumerate(BLACKJACK_SPOTS):
        with build.at((across - 0.5) * 2.1, ON_TOP, (0.5 - down) * 1.26):
            if seat != 3:
                chip_stack(build, (0, 0, 0), int(random.integers(2, 6)), seat)
                chip_stack(build, (0.06, 0, -0.05), int(random.integers(2, 8)), seat + 2)
            if seat % 2 == 0:
                for dealt in range(2):
                    card(build, (seat + dealt) % CARD_BACK,
                         (dealt * 0.06 + (0.11 if seat == 0 else -0.2), dealt * 0.003, 0.02),
                         random.normal(0, 14))
    with build.at(0, TOP, 0.44):
        chip_tray(build, random, 9)
    with build.at(0.58, TOP, 0.36, yaw=60):
        _shoe(build)


@furniture
def roulette_table(build: Builder) -> None:
    """The layout and the bowl. The rotor is a piece of its own, 0.68 m left of the middle."""
    _dealt_table(build, Outline(1.24, 0.66, 0.66), felt("roulette"))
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


@cache
def _pyramid_rubber() -> Material:
    x, y = grid(8, 8)
    return Material("pyramid_rubber", [mix(flat(8, 8, "0c2824"), "24584c", x + y < 8)],
                    tile_size=(0.05, 0.05))


@furniture
def craps_table(build: Builder) -> None:
    """A deep tub with a chip rack round its rim."""
    outline, bed, rim = Outline(1.3, 0.58, 0.36), 0.72, 0.86
    build.plate(felt("craps"), outline.ring(0.02, bed))
    build.skin(_pyramid_rubber(), [outline.ring(0, bed - 0.01), outline.ring(0, rim)])
    build.skin(wood(), [outline.ring(outwards, rim + rise) for outwards, rise in
                        ((0, 0), (0.015, 0.02), (0.045, 0.002), (0.08, 0.02))])
    Outline(1.39, 0.67, 0.36).rail(build, rim - 0.01)
    build.skin(studded(), [outline.ring(0.15, rim - 0.13), outline.ring(0.16, rim - 0.03)])
    build.skin(wood(), [outline.ring(0.02, 0.55), outline.ring(0.15, rim - 0.13)])
    build.box(wainscot(), around(1), (0, 0.6), around(0.4), sides="fblr")
    build.solid(around(1.12), around(0.4), 0.36)
    random = stream("craps_table")
    with build.at(y=bed + 0.003):
        scattered_chips(build, random, 10, (1.05, 0.42))
        die(build, (0.72, 0, 0.1), 20)
        die(build, (0.84, 0, 0.02), 65)
        build.lathe(plain("e0dcd0", 1), [(0.05, 0), (0.05, 0.025), (0, 0.026)], (-0.7, 0, 0.34), 8)
        build.tube(plain("c09850", 1), [(-0.7, 0.19, 0.62), (0.3, 0.01, 0.1), (0.36, 0.01, 0.04),
                                        (0.3, 0.01, -0.01)], 0.007, 3)
        with build.at(z=0.47):
            chip_tray(build, random, 8)


@furniture
def sic_bo_table(build: Builder) -> None:
    """Red cloth, and three dice under a ribbed dome."""
    _dealt_table(build, Outline(0.8, 0.48, 0.4), felt("sicbo"))
    with build.at(0, TOP, 0.25):
        build.lathe(brass(), [(0.15, 0), (0.125, 0.03), (0.14, 0.07), (0.125, 0.075)], sides=12)
        build.plate(black(), circle(0.127, 0.072, 12))
        for x, z, yaw in (-0.05, 0, 10), (0.03, -0.05, 50), (0.04, 0.04, 75):
            die(build, (x, 0.073, z), yaw)
        arc = np.linspace(0, np.pi, 9)
        for yaw in 0, 60, 120:
            with build.at(yaw=yaw):
                build.tube(chrome(), points(0.128 * np.cos(arc), 0.07 + 0.2 * np.sin(arc) ** 0.6,
                                            0), 0.003, 3)
        build.ball(brass(), (0, 0.285, 0), 0.018, 4)
    with build.at(0, ON_TOP, -0.15):
        scattered_chips(build, stream("sic_bo_table"), 6, (0.55, 0.15))
    with build.at(-0.52, TOP + 0.06, 0.5):
        build.tube(brass(), [(0, 0, 0.02), (0, 0.3, 0.02)], 0.01)
        build.box(dark_wood(), around(0.23), (0.3, 0.44), (0, 0.04), front=game_marquee("sicbo"),
                  sides="fblrt")
