"""The bar, placed by the middle of its back wall."""
from functools import cache

import numpy as np

from art.house.builder import Builder, around, circle
from art.house.catalogue import furniture
from art.house.description import Array, Material
from art.house.furniture.keepsakes import ornaments
from art.house.furniture.small_tables import table_top
from art.house.furniture.tableware import BOTTLES, bottle, tumbler
from art.house.textures import goods
from art.house.textures.common import (
    AMBER, black, brass, chrome, dark_wood, oxblood, plain, shaded, wainscot, wood)
from art.house.textures.drinks import DRINKS, name_card
from art.house.textures.paper import column_of
from art.paint.compose import mix
from art.paint.fields import grid, mirror, mirror4
from art.paint.noise import Random, stream
from art.paint.palette import GOLD, GREEN, WOOD, ramp
from art.paint.pen import Pen
from art.paint.relief import relief

COUNTER_TOP = 1.11
SHELVES = (1.26, 1.68, 2.1)
RUNNER_TOP = COUNTER_TOP + 0.006
WARES_X = (-0.61, -0.44, -0.27, 0.27, 0.44, 0.61)  # Of the price cards.
CARD_HALF, CARD_Z = (0.079, 0.042, 0.0), -0.095
BOTTLE_SPREAD, BOTTLE_Z = 1.24, 0.14  # Each is seen right above its card.
# What stands in each bay, from the lowest shelf up. A digit is one of BOTTLES; then c(ask),
# f(lask), g(lasses), j(ar), w(ine rack), and the letters of `ornaments`.
STOCK = (("jj 11", "22222 g", "w 33", "0000 j"),
         ("444 ff", "c 141", "66 p 2", "g 555"),
         ("5 t 33", "f 6 d", "1144 f", "b 00 2"))
WIDTHS = {" ": 0.05, "c": 0.36, "f": 0.15, "g": 0.26, "j": 0.15, "w": 0.48, "b": 0.26, "d": 0.28,
          "p": 0.25, "t": 0.24}
BOTTLE_WIDTH = 0.1
NICHE = (96, 40)  # Texels.


def _niche(random: Random, stock: str) -> Array:
    """A lamp's pool, dying away into the corners, behind a back row of bottles."""
    x, y = grid(*NICHE)
    pool = np.exp(-((x - random.uniform(38, 58)) / 40) ** 2) * (0.25 + 0.75 * (y / NICHE[1]) ** 1.5)
    picture = ramp(0.1 + random.uniform(0.5, 0.75) * pool, AMBER, 40, 0)
    for middle in random.choice(np.arange(10, 90, 8), sum(map(str.isdigit, stock)), replace=False):
        glass, _ = BOTTLES[random.integers(len(BOTTLES))]
        top = random.uniform(8, 18)
        shape = Pen(*NICHE).rect(middle - 3.5, top + 9, middle + 3.5, 44, 2.5)
        picture = mix(picture, glass, shape.rect(middle - 1, top, middle + 1, 30).mask * 0.6)
    return picture


@cache
def _lit_shelves() -> Material:
    random = stream("lit_shelves")
    rows = [np.hstack([_niche(random, stock) for stock in shelf]) for shelf in reversed(STOCK)]
    return Material("lit_shelves", [np.vstack(rows)], glow=1.1)


@cache
def _cask_head() -> Material:
    x, y = grid(40, 40)
    radius = np.hypot(x - 20, y - 20)
    boards = ramp(0.6 + 0.06 * (x // 7 % 2) - 0.25 * (x % 7 < 1) - 0.3 * (abs(radius - 16) < 1),
                  WOOD, dither=0)
    year = Pen(40, 40).text(20, 15, "1972", 11, "serif").mask
    return Material("cask_head", [mix(mix(boards, "201008", year), "a88038", radius > 18)],
                    glow=0.15)


@cache
def _wine_rack() -> Material:
    """The ends of bottles in a lattice, from which some have been drunk."""
    x, y = grid(64, 48)
    radius = np.hypot(x % 16 - 8, y % 16 - 8)
    kinds = stream("wine_rack").integers(4, size=(3, 4))[(y // 16).astype(int),
                                                         (x // 16).astype(int)]
    picture = ramp(0.08 + 0.5 * ((x % 16 < 2) | (y % 16 < 2)), WOOD, dither=0)
    picture = mix(picture, "284820", (radius < 6) & (kinds > 0))
    for kind, foil in enumerate(("b02820", "d8b048", "b02820"), 1):
        picture = mix(picture, foil, (radius < 2.8) & (kinds == kind))
    return Material("wine_rack", [shaded(picture, 1.15 - y % 16 / 40).clip(0, 1)], glow=0.2)


def _cask(build: Builder) -> None:
    build.box(dark_wood(), around(0.12), (0, 0.05), around(0.08), sides="flr")
    with build.at(0, 0.18, 0, pitch=-90):
        build.lathe(wood(), [(0.135, -0.12), (0.16, 0), (0.135, 0.12)], sides=12)
        build.plate(_cask_head(), circle(0.135, 0.12, 12))
    build.tube(brass(), [(0, 0.13, -0.12), (0, 0.13, -0.17), (0, 0.08, -0.18)], 0.012)


def _ware(build: Builder, letter: str, random: Random) -> None:
    """One letter of STOCK. Bottles of a kind are of a height."""
    if letter.isdigit():
        with build.at(z=random.uniform(-0.02, 0.05), yaw=random.normal(0, 22)):
            bottle(build, int(letter), (0.26, 0.23, 0.31, 0.34, 0.28, 0.36, 0.3)[int(letter)])
    elif letter == "f":
        with build.at(scale=(1.7, 1, 1.1)):
            bottle(build, int(random.choice([1, 3, 4])), random.uniform(0.19, 0.24))
    elif letter == "g":
        for x, level in (-0.08, 0), (0, 0), (0.08, 0), (-0.04, 1), (0.04, 1), (0, 2):
            with build.at(x, level * 0.085):
                tumbler(build)
    elif letter == "j":
        build.lathe(goods.pickles(), [(0.066, 0), (0.07, 0.18), (0.043, 0.21), (0.046, 0.24)],
                    sides=7, region=column_of(int(random.integers(2)), 2))
    elif letter == "w":
        build.box(dark_wood(), around(0.23), (0, 0.345), (-0.06, 0.15), front=_wine_rack())
    elif letter == "c":
        _cask(build)
    elif letter != " ":
        ornaments(build, letter)


def _stock_bay(build: Builder, stock: str, random: Random) -> None:
    widths = np.array([WIDTHS.get(letter, BOTTLE_WIDTH) for letter in stock])
    for letter, x in zip(stock, np.cumsum(widths) - widths / 2 - widths.sum() / 2):
        with build.at(x):
            _ware(build, letter, random)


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
    build.face(_lit_shelves(), around(2), (SHELVES[0], 2.52), -0.1)
    build.box(dark_wood(), around(2.1), (0, SHELVES[0]), (-0.45, 0), sides="flrt")
    build.face(wainscot(), around(2.1), (0, 1.05), -0.454)
    build.face(_frieze(), around(2.1), (1.05, SHELVES[0]), -0.454)
    build.box(wood(), around(2.15), (2.5, 2.62), (-0.45, 0), sides="flru")
    for x in range(-2, 3):
        build.box(dark_wood(), around(0.05, x), (SHELVES[0], 2.5), (-0.4, 0), front=_fluting(),
                  sides="flr")
    for shelf in SHELVES[1:]:
        build.box(dark_wood(), around(2), (shelf - 0.03, shelf), (-0.36, -0.1), sides="ftu")
    for shelf, bays in zip(SHELVES, STOCK):
        for bay, stock in enumerate(bays, -2):
            build.tube(brass(), [(bay + x, shelf + 0.03, -0.35) for x in (0.05, 0.95)], 0.006)
            with build.at(bay + 0.5, shelf, -0.26):
                _stock_bay(build, stock, random)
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
