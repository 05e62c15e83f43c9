"""Clutter for walls and corners: photographs, shelves, antlers, a piano and the bar's empties."""
from functools import cache

import numpy as np

from art.house.builder import Builder, around, circle
from art.house.catalogue import furniture
from art.house.description import Array, Material
from art.house.furniture.joinery import frieze
from art.house.furniture.tableware import bottle
from art.house.textures.common import (
    black, brass, dark_wood, edge_distance, glowing, panel, plain, wood)
from art.house.textures.paintings import PAINTERS
from art.house.textures.paper import column_of, newspaper
from art.paint.compose import flat, mix
from art.paint.fields import grid, mirror, resize
from art.paint.noise import Random, fbm, noise, stream
from art.paint.palette import CREAM, GOLD, ramp
from art.paint.pen import Pen, spline
from art.paint.relief import relief

PHOTOGRAPHS = 6
PHOTO = (48, 60)


def _sitters(random: Random, sitters: int) -> Array:
    """Past winners, as tones."""
    _, y = grid(*PHOTO)
    value = 0.5 - y / 300 + 0.06 * fbm(random, *PHOTO, 12)
    size = 7.5 - 1.2 * sitters
    for x in np.linspace(5, 43, sitters + 2)[1:-1]:
        head = 25 + random.uniform(-3, 3)
        suit = Pen(*PHOTO).rect(x - 1.8 * size, head + size, x + 1.8 * size, 70, size)
        suit.ellipse(x, head - 1.5, size * 0.95, size)
        skin = Pen(*PHOTO).ellipse(x, head + 0.5, size * 0.8, size)
        skin.polygon([(x - size / 2, head + size), (x + size / 2, head + size), (x, head + 15)])
        for eye in around(size * 0.35, x):
            skin.ellipse(eye, head, 0.8, value=0.2)
        value += (random.uniform(0.05, 0.25) - value) * suit.mask
        value += (0.68 - value) * skin.mask
    return np.asarray(value)


def _view(subject: str) -> Array:
    """A postcard of one of the paintings' subjects."""
    return 0.85 * resize(PAINTERS[subject](stream(subject))[:, 10:80].mean(axis=2), *PHOTO)


def _mounted(value: Array, is_gilt: bool) -> Array:
    inset = edge_distance(*PHOTO)
    frame = ramp(0.14 + 0.3 * is_gilt + 0.3 * relief(2 - abs(inset - 2)), GOLD)
    return mix(ramp(np.where(inset < 8, 0.6, value), CREAM), frame, inset < 4)


@cache
def _photographs() -> Material:
    random = stream("photographs")
    values = [_sitters(random, 1), _view("ship"), _sitters(random, 3), _view("church"),
              _sitters(random, 2), _view("winter")]
    return Material("photographs", [np.hstack([_mounted(value, index % 3 == 0)
                                               for index, value in enumerate(values)])], gloss=0.6)


@furniture
def photographs(build: Builder, count: float) -> None:
    """Small frames hung in two staggered rows, 0.2 m of wall to each."""
    random = stream(f"photographs {count}")
    for index in range(int(count)):
        half = random.uniform(0.11, 0.15)
        with build.at((index - (count - 1) / 2) * 0.2, 0.2 - index % 2 * 0.4,
                      roll=random.normal(0, 2.5)):
            build.box(dark_wood(), around(half), around(half * 1.25), (-0.02, 0), sides="lrtu")
            build.face(_photographs(), around(half), around(half * 1.25), -0.02,
                       column_of(int(index + count) % PHOTOGRAPHS, PHOTOGRAPHS))


@cache
def _gzhel() -> Material:
    pen = Pen(40, 40).ring(20, 20, 19.5, 2.5).ring(20, 20, 14, 0.8).ellipse(20, 20, 2)
    for angle in np.arange(8) * np.pi / 4:
        pen.leaf(20 + 3 * np.cos(angle), 20 + 3 * np.sin(angle), angle, 9, 2, 0.6)
    return Material("gzhel", [mix(flat(40, 40, "c8ccd0"), "2040a0", pen.mask)], gloss=2)


@cache
def _doll_paint() -> Material:
    picture = mix(flat(48, 32, "b82020"), "d8a030", Pen(48, 32).ellipse(24, 22, 7, 7).mask)
    picture = mix(picture, "e8c8a0", Pen(48, 32).ellipse(24, 9, 6, 3.5).mask)
    marks = mirror(Pen(48, 32).ellipse(26.5, 8.5, 0.9).leaf(24, 27, -1.1, 8, 1.3).mask)
    return Material("doll_paint", [mix(picture, "201410", marks)], gloss=2)


@cache
def _spines() -> Material:
    x, y = grid(48, 24)
    colours = np.array([(0.4, 0.1, 0.1), (0.12, 0.25, 0.18), (0.35, 0.24, 0.12), (0.12, 0.16, 0.3)])
    picture = colours[stream("spines").integers(4, size=9)[(x // 6).astype(int)]]
    picture = mix(picture, "b89048", (abs(y - 6) < 1.5) | (abs(y - 20) < 0.6))
    return Material("spines", [mix(picture, "0c0808", x % 6 < 1)])


def _trophy(build: Builder) -> None:
    build.lathe(black(), [(0.05, 0), (0.045, 0.05), (0, 0.05)], sides=6)
    build.lathe(brass(), [(0.035, 0.05), (0.01, 0.11), (0.055, 0.17), (0.07, 0.28)], sides=8)
    for side in -1, 1:
        build.tube(brass(), [(side * 0.06, 0.26, 0), (side * 0.115, 0.25, 0),
                             (side * 0.045, 0.16, 0)], 0.006, 3)


def _plate(build: Builder) -> None:
    with build.at(0, 0.115, 0.04, pitch=-78):
        build.plate(_gzhel(), circle(0.115, 0, 12))


def _dolls(build: Builder) -> None:
    for x, scale in (-0.08, 1), (0.025, 0.75), (0.1, 0.52):
        with build.at(x, scale=scale):
            build.lathe(_doll_paint(), [(0.035, 0), (0.056, 0.07), (0.036, 0.135), (0.038, 0.17),
                                        (0, 0.205)], sides=7)


def _books(build: Builder) -> None:
    build.box(plain("482018"), around(0.12), (0, 0.21), around(0.07), front=_spines())


@furniture
def ornaments(build: Builder, things: str) -> None:
    """A row 0.28 m to a letter: b(ooks), d(olls), p(late) or t(rophy)."""
    makers = {"b": _books, "d": _dolls, "p": _plate, "t": _trophy}
    for index, letter in enumerate(things):
        with build.at((index - (len(things) - 1) / 2) * 0.28):
            makers[letter](build)


@furniture
def shelf(build: Builder, things: str) -> None:
    """Ornaments on a bracketed board."""
    half = len(things) * 0.14 + 0.04
    build.box(wood(), around(half), (-0.03, 0), (-0.2, 0), sides="flrtu")
    for x in around(half - 0.12):
        build.prism(dark_wood(), [(0, -0.2), (-0.16, -0.03), (0, -0.03)], around(0.015, x))
    with build.at(z=-0.1):
        ornaments(build, things)


@furniture
def antlers(build: Builder) -> None:
    """A stag's, on a shield."""
    horn = plain("a89870", 0.8)
    with build.at(pitch=-90, scale=(0.75, 1, 1)):
        build.lathe(wood(), [(0.17, 0), (0.15, 0.025), (0, 0.03)], sides=8)
    build.tube(horn, [(0, 0.08, -0.03), (0, 0.04, -0.08), (0, -0.12, -0.09)], [0.03, 0.055, 0.018],
               5)
    for side in -1, 1:
        main = spline([(side * 0.03, 0.06, -0.08), (side * 0.2, 0.16, -0.14),
                       (side * 0.36, 0.34, -0.18), (side * 0.33, 0.56, -0.26)], 2)
        build.tube(horn, main, np.linspace(0.02, 0.005, len(main)))
        for root in main[1:6]:
            build.tube(horn, root + np.array([(0, 0, 0), (-side * 0.04, 0.05, -0.07),
                                              (-side * 0.06, 0.16, -0.1)]),
                       [0.012, 0.009, 0.003], 3)


@cache
def _keys() -> Material:
    x, y = grid(28, 16)
    is_sharp = np.isin((x + 2) // 4 % 7, (1, 2, 4, 5, 6)) & (abs((x + 2) % 4 - 2) < 1) & (y < 10)
    picture = mix(flat(28, 16, "c8bc98"), "686048", x % 4 < 1)
    return Material("keys", [mix(picture, "100c0c", is_sharp)], tile_size=(0.18, 0.15), gloss=1)


@furniture
def piano(build: Builder) -> None:
    """An upright with candle brackets, 1.3 m high, against a wall."""
    build.box(dark_wood(), around(0.72), (0, 1.26), (-0.38, -0.08), sides="flr")
    build.box(wood(), around(0.75), (1.26, 1.3), (-0.41, -0.08))
    for left in -0.66, -0.22, 0.22:
        build.face(panel(), (left, left + 0.44), (0.12, 0.6), -0.384)
    frieze(build, around(0.66), 1, -0.384)
    build.box(dark_wood(), around(0.72), (0.62, 0.71), (-0.64, -0.38))
    build.box(black(), around(0.66), (0.71, 0.8), (-0.47, -0.38), sides="ft")
    with build.at(0, 0.722, -0.62):
        build.deck(_keys(), around(0.65), (0, 0.15), 0)
    with build.at(0, 0.8, -0.46, pitch=14):
        build.face(newspaper(), around(0.17), (0, 0.22), 0, (0, 0.3, 0.52, 1))
    for x in around(0.685):
        build.box(wood(), around(0.035, x), (0.71, 0.8), (-0.64, -0.38))
        build.lathe(wood(), [(0.04, 0), (0.022, 0.12), (0.045, 0.46), (0.028, 0.62)],
                    (x, 0, -0.58), 6)
    for x in around(0.5):
        build.tube(brass(), [(x, 0.95, -0.38), (x, 0.9, -0.46), (x, 0.96, -0.52)], 0.009, 3)
        candle(build, x, 0.96, -0.52)
    for x in around(0.06):
        build.box(brass(), around(0.018, x), (0.04, 0.055), (-0.48, -0.38))
    build.solid(around(0.73), (-0.63, 0))


def candle(build: Builder, x: float, y: float, z: float) -> None:
    """A lit stub in a brass dish."""
    with build.at(x, y, z):
        build.lathe(brass(), [(0.01, 0), (0.04, 0.012)], sides=6)
        build.lathe(glowing("e0c090", 0.5), [(0.012, 0), (0.011, 0.11), (0, 0.11)], sides=5)
        build.lathe(glowing("ffc060", 7), [(0, 0.11), (0.009, 0.125), (0, 0.155)], sides=4)
        build.light((0, 0.14, 0), "ffb060", 0.16, 1.6, softness=0.02)


@furniture
def candlestick(build: Builder) -> None:
    """For a table that no lamp hangs over."""
    build.lathe(brass(), [(0.05, 0), (0.012, 0.025), (0.02, 0.07), (0.008, 0.13)], sides=6)
    candle(build, 0, 0.13, 0)


@cache
def _slats() -> Material:
    x, y = grid(56, 36)
    value = 0.4 + 0.04 * noise(stream("slats"), 56, 36, 12, 1)
    value -= 0.36 * ((y % 13 > 10) & (abs(x - 28) < 23))
    stencil = Pen(56, 36).text(28, 18, "ПИВО", 11, "sans", gap=1).mask
    return Material("slats", [mix(ramp(value, CREAM), "301410", 0.8 * stencil)])


@furniture
def crates(build: Builder) -> None:
    """Two crates of beer, the upper one open."""
    for level, yaw in enumerate((0, 12)):
        with build.at(y=level * 0.28, yaw=yaw):
            build.box(_slats(), around(0.23), (0, 0.28), around(0.17), sides="fblr")
            build.deck(plain("181008"), around(0.23), around(0.17), 0.27 - 0.08 * level)
    with build.at(y=0.36, yaw=12):
        for x, z in (-0.16, -0.08), (-0.06, -0.08), (0.15, -0.08), (-0.15, 0.08), (0.05, 0.08):
            with build.at(x, 0, z):
                bottle(build, 0)
    build.solid(around(0.22), around(0.16), 0.03)


@furniture
def standing_ashtray(build: Builder) -> None:
    """A brass column with a bowl of sand and ends."""
    build.lathe(brass(), [(0.13, 0), (0.03, 0.05), (0.02, 0.56), (0.11, 0.63), (0.12, 0.68)],
                sides=8)
    build.plate(plain("787060"), circle(0.114, 0.665, 8))
    for x, z in stream("standing_ashtray").uniform(-0.06, 0.06, (5, 2)):
        build.tube(plain("c08848"), [(x, 0.66, z), (x * 1.3, 0.7, z * 0.7)], 0.005, 3)
    build.solid(radius=0.12)
