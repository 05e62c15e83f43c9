"""The bar, placed by the middle of its back wall."""
from functools import cache

import numpy as np

from art.house.builder import Builder, around
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.furniture.small_tables import table_top
from art.house.furniture.tableware import BOTTLES, bottle
from art.house.textures.common import (
    AMBER, black, brass, chrome, dark_wood, oxblood, plain, wainscot, wood)
from art.house.textures.drinks import DRINKS, name_card
from art.paint.compose import mix
from art.paint.fields import grid, mirror, mirror4
from art.paint.noise import noise, stream
from art.paint.palette import GOLD, GREEN, WOOD, ramp
from art.paint.pen import Pen
from art.paint.relief import relief

COUNTER_TOP = 1.11
SHELVES = (1.26, 1.68, 2.1)
SHELF_GAP = 0.42
RUNNER_TOP = COUNTER_TOP + 0.006
WARES_X = (-0.61, -0.44, -0.27, 0.27, 0.44, 0.61)  # Of the price cards.
CARD_HALF, CARD_Z = (0.079, 0.042, 0.0), -0.095
BOTTLE_SPREAD, BOTTLE_Z = 1.24, 0.14  # Each is seen right above its card.


@cache
def _lit_shelf() -> Material:
    """The glow behind a shelf, with its back row of bottles painted in."""
    random = stream("lit_shelf")
    _, y = grid(256, 54)
    picture = ramp(0.2 + 0.54 * (y / 54) ** 2 + 0.04 * noise(random, 256, 54, 2, 12), AMBER)
    for x in np.arange(12, 250, 26) + random.uniform(-4, 4, 10):
        glass, _ = BOTTLES[random.integers(len(BOTTLES))]
        top = random.uniform(12, 22)
        shape = Pen(256, 54).rect(x - 4.5, top + 12, x + 4.5, 58, 3).rect(x - 1.5, top, x + 1.5, 40)
        picture = mix(picture, glass, shape.mask * 0.6)
    return Material("lit_shelf", [picture], tile_size=(2, SHELF_GAP), glow=1.1)


@cache
def _frieze() -> Material:
    """Gilt scrolls on green lacquer, between beaded mouldings."""
    x, y = grid(96, 48)
    scrolls = Pen(96, 48).scroll(45, 37, np.pi + 0.25, 62, 1, 1.6, 3).mask
    scrolls = mirror(np.maximum(scrolls, Pen(96, 48).leaf(48, 35, -np.pi / 2, 22, 4).mask))
    border = abs(y - 24) > 18
    gilding = np.maximum(scrolls * ~border, border * (0.7 + 0.3 * (x % 4 < 2)))
    picture = mix(ramp(0.16 + 0.08 * y / 48, GREEN), ramp(0.46 + 0.3 * relief(2 * gilding), GOLD),
                  gilding)
    return Material("bar_frieze", [picture], tile_size=(0.42, 0.21), glow=0.16, gloss=1)


@cache
def _fluting() -> Material:
    x, _ = grid(24, 2)
    flutes = 0.42 + 0.22 * np.sin(x * np.pi / 3) * (abs(x - 12) < 9)
    return Material("bar_fluting", [mix(ramp(flutes, WOOD, dither=0), "c09840", abs(x - 12) > 10)],
                    glow=0.1, gloss=1)


@furniture
def back_bar(build: Builder) -> None:
    """Four bays of lit shelves over cupboards."""
    random = stream("back_bar")
    build.face(_lit_shelf(), around(2), (SHELVES[0], 2.52), -0.1)
    build.box(dark_wood(), around(2.1), (0, SHELVES[0]), (-0.45, 0), sides="flrt")
    build.face(wainscot(), around(2.1), (0, 1.05), -0.454)
    build.face(_frieze(), around(2.1), (1.05, SHELVES[0]), -0.454)
    build.box(wood(), around(2.15), (2.5, 2.62), (-0.45, 0), sides="flru")
    for x in range(-2, 3):
        build.box(dark_wood(), around(0.05, x), (SHELVES[0], 2.5), (-0.4, 0), front=_fluting(),
                  sides="flr")
    for shelf in SHELVES[1:]:
        build.box(dark_wood(), around(2), (shelf - 0.03, shelf), (-0.36, -0.1), sides="ftu")
    for shelf in SHELVES:
        for bay in range(-2, 2):
            build.tube(brass(), [(bay + x, shelf + 0.03, -0.35) for x in (0.05, 0.95)], 0.006)
            for across in np.linspace(0.13, 0.87, 6) + random.uniform(-0.025, 0.025, 6):
                with build.at(bay + across, shelf, -0.26):
                    bottle(build, int(random.integers(len(BOTTLES))), random.uniform(0.24, 0.35))
    for middle in np.arange(-1.5, 2):
        build.light((float(middle), 1.9, -0.9), "ffcc98", 0.8, 4.5, softness=0.25)
    build.solid(around(2.1), (-0.45, 0))


@furniture
def bar_counter(build: Builder) -> None:
    """A panelled counter with a padded edge, a foot rail, beer taps and a flap at its left."""
    build.box(wainscot(), around(2.1), (0, 1.05), (-1.75, -1.3), sides="fblr")
    build.box(wood(), around(2.2), (1.05, COUNTER_TOP), (-1.9, -1.25), sides="blru")
    build.deck(table_top(), around(2.2), (-1.9, -1.25), COUNTER_TOP)
    build.box(wainscot(), (-2.1, -2.05), (0, 1.05), (-1.3, -0.45), sides="lr")
    build.box(wood(), (-2.2, -1.85), (1.05, COUNTER_TOP), (-1.25, -0.45), sides="lrt")
    build.tube(oxblood(), [(-2.2, 1.09, -1.9), (2.2, 1.09, -1.9)], 0.04, 6)
    build.tube(brass(), [(-2.1, 0.2, -1.75), (-2.05, 0.2, -1.92), (2.05, 0.2, -1.92),
                         (2.1, 0.2, -1.75)], 0.02, 5)
    for x in np.arange(-1.5, 2):
        build.light((float(x), 0.9, -2.05), "ffc088", 0.4, 1.8)
    for x in 0.95, 1.09:
        with build.at(x, COUNTER_TOP, -1.42):
            build.tube(chrome(), [(0, 0, 0), (0, 0.26, 0), (0, 0.29, 0.06), (0, 0.22, 0.1)], 0.016)
            build.lathe(black(), [(0.008, 0.28), (0.018, 0.4), (0, 0.42)], sides=5)
    build.solid(around(2.15), (-1.87, 0), 0.05)


def runner(build: Builder, cloth: Material) -> None:
    """The towel along the middle of either counter."""
    build.box(plain("102818"), around(0.84), (COUNTER_TOP, RUNNER_TOP), (-0.12, 0.22), sides="flr")
    build.deck(cloth, around(0.84), (-0.12, 0.22), RUNNER_TOP)


def price_stand(build: Builder, card: Material) -> None:
    """An upright card in a brass foot."""
    build.face(card, around(CARD_HALF[0]), (0, 2 * CARD_HALF[1]), 0)
    build.box(brass(), around(0.05), (0, 0.004), (-0.008, 0.02))


@furniture
def bar_wares(build: Builder) -> None:
    """A bottle of each drink behind its price, as the set `bar` has them."""
    runner(build, plain("185030"))
    for x, name, kind in zip(WARES_X, DRINKS, (1, 0, 1, 2, 6, 4)):
        with build.at(x, RUNNER_TOP, CARD_Z):
            price_stand(build, name_card(name))
        with build.at(x * BOTTLE_SPREAD, RUNNER_TOP, BOTTLE_Z):
            bottle(build, kind, 0.28)


@furniture
def samovar(build: Builder) -> None:
    """With its tap, its handles and a teapot on the crown."""
    build.lathe(brass(), [(0.11, 0), (0.1, 0.03), (0.04, 0.08), (0.14, 0.17), (0.175, 0.3),
                          (0.15, 0.41), (0.06, 0.45), (0.075, 0.51)], sides=12)
    build.lathe(plain("d8d8e0", 2), [(0.04, 0.5), (0.075, 0.55), (0.05, 0.61), (0, 0.635)], sides=8)
    build.tube(plain("d8d8e0", 2), [(0.06, 0.54, 0), (0.12, 0.6, 0)], [0.016, 0.008])
    build.tube(brass(), [(0, 0.19, -0.13), (0, 0.19, -0.22), (0, 0.13, -0.24)], 0.012)
    for side in -1, 1:
        build.tube(black(), [(side * 0.15, 0.39, 0), (side * 0.23, 0.38, 0),
                             (side * 0.23, 0.3, 0), (side * 0.17, 0.27, 0)], 0.01, 3)


@cache
def _till_keys() -> Material:
    x, y = grid(40, 24)
    keys = np.hypot(x % 6 - 2, y % 6 - 3) < 2.1
    return Material("till_keys", [mix(mix(ramp(0.25 + 0 * x, AMBER), "d8d0b8", keys), "b02820",
                                      keys & (x > 34))], gloss=1)


@cache
def _chased_brass() -> Material:
    scrolls = mirror4(Pen(32, 32).scroll(16, 16, 0.2, 26, 1, 1.2, 2).mask)
    return Material("chased_brass", [ramp(0.3 + 0.2 * scrolls + 0.3 * relief(2 * scrolls), GOLD)],
                    tile_size=(0.09, 0.09), gloss=1.5)


@furniture
def till(build: Builder) -> None:
    """A brass cash register."""
    build.box(dark_wood(), around(0.19), (0, 0.08), around(0.19), sides="fblrt")
    build.prism(_chased_brass(), [(-0.17, 0.08), (-0.17, 0.11), (0, 0.27), (0.15, 0.27),
                                  (0.17, 0.08)], around(0.16))
    build.mould(_till_keys(), [(-0.165, 0.122), (-0.015, 0.263)], around(0.14))
    build.box(_chased_brass(), around(0.12), (0.27, 0.36), (0.04, 0.11), sides="fblrt")
    for z in 0.036, 0.114:
        build.face(_till_keys(), around(0.095), (0.29, 0.345), z, (0.125, 0, 0.725, 0.25))
    build.tube(chrome(), [(0.16, 0.18, 0.05), (0.2, 0.18, 0.05), (0.2, 0.1, -0.03),
                          (0.25, 0.1, -0.03)], 0.008, 3)
