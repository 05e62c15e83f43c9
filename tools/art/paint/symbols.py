"""The seven lucky symbols of tickets and reels, each drawn on a square of 100 units."""
import functools

import numpy as np

from art.paint.compose import flat, mix, rgba
from art.paint.fields import Array, grid, grow, resize
from art.paint.palette import BLUE, GOLD, GREEN, RED, WOOD, Colour, ramp
from art.paint.pen import Pen, as_points, spline
from art.paint.relief import puff

SIDE = 128  # Texels of the master picture, from which every size is reduced.
CONTOUR = "1c0c0c"
YELLOW = "302008 806010 c8a418 f0d830 fcf490 ffffff"


def _pen() -> Pen:
    return Pen(SIDE, SIDE, SIDE / 100, 2)


class _Figure:
    """A symbol being built from back to front."""

    def __init__(self) -> None:
        self.picture = flat(SIDE, SIDE, CONTOUR)
        self.cover = np.zeros((SIDE, SIDE))

    def paint(self, mask: Array, ink: Colour) -> None:
        """Add a flat detail."""
        self.picture = mix(self.picture, ink, mask)
        self.cover = np.maximum(self.cover, mask)

    def solid(self, mask: Array, stops: str, base: float = 0.5, depth: float = 99,
              shine: float = 0.5, contour: float = 2) -> None:
        """Add a glossy part inside a dark contour."""
        self.paint(grow(mask, contour), CONTOUR)
        self.paint(mask, puff(mask, stops, depth, base, shine))


def _cherry(figure: _Figure) -> None:
    stalks = _pen().line(spline([(30, 55), (42, 28), (60, 10)]), 4.5)
    stalks.line(spline([(70, 60), (67, 32), (60, 10)]), 4.5)
    figure.solid(stalks.mask, GREEN, 0.7)
    figure.solid(_pen().leaf(60, 13, 3.5, 46, 10, -0.9).mask, GREEN, 0.66)
    figure.solid(_pen().ellipse(29, 67, 22, 21).mask, RED, 0.54)
    figure.solid(_pen().ellipse(69, 73, 23, 22).mask, RED, 0.58)


def _bell(figure: _Figure) -> None:
    figure.solid(_pen().ring(50, 13, 9, 4).mask, GOLD)
    figure.solid(_pen().ellipse(50, 86, 9).mask, GOLD)
    left = spline([(50, 16), (34, 22), (27, 40), (23, 60), (11, 76)])
    right = (left * (-1, 1) + (100, 0))[::-1]
    figure.solid(_pen().polygon([*left, *right]).mask, GOLD, 0.7)
    figure.solid(_pen().rect(8, 72, 92, 83, 5).mask, GOLD, 0.72)
    figure.paint(_pen().line(spline([(25, 59), (50, 56), (75, 59)]), 2).mask, "94621c")


def _seven(figure: _Figure) -> None:
    outer = spline([(86, 26), (66, 54), (59, 90)])
    inner = spline([(30, 90), (40, 58), (61, 32)])
    digit = _pen().polygon([(16, 12), (86, 12), *outer, *inner, (30, 32), (27, 41), (16, 41)]).mask
    figure.solid(grow(digit, 6), GOLD, 0.75, depth=4)
    figure.solid(digit, RED, 0.58, depth=7, contour=1)


def _clover(figure: _Figure) -> None:
    figure.solid(_pen().line(spline([(50, 50), (54, 76), (66, 94)]), 6).mask, GREEN)
    t = np.linspace(0, 2 * np.pi, 50)
    rise = 13 * np.cos(t) - 5 * np.cos(2 * t) - 2 * np.cos(3 * t) - np.cos(4 * t) + 17
    heart = (16 * np.sin(t) ** 3 + 1j * rise) * 1.45
    centre = 50 + 46j
    for leaf in range(4):
        turn = np.exp(1j * (leaf * np.pi / 2 + 0.7))
        figure.solid(_pen().polygon(as_points(heart * turn + centre)).mask, GREEN, 0.66, shine=0.3)
        vein = np.array([centre, centre + 24j * turn])
        figure.paint(_pen().line(as_points(vein), 1.6).mask, "b8e088")


def _lemon(figure: _Figure) -> None:
    rind = [(6, 62), (16, 44), (42, 24), (72, 26), (93, 38), (86, 56), (62, 78), (28, 76)]
    figure.solid(_pen().blob(rind).mask, YELLOW, 0.62)
    figure.solid(_pen().leaf(80, 28, 3.9, 38, 7, -1).mask, GREEN, 0.62)


def _chest(figure: _Figure) -> None:
    figure.solid(_pen().rect(12, 12, 88, 60, 16).mask, WOOD, 0.66, depth=12)
    figure.solid(_pen().rect(10, 50, 90, 88, 3).mask, WOOD, 0.7, depth=5)
    for x, y in (24, 44), (76, 44), (38, 39), (62, 38), (50, 43):
        figure.solid(_pen().ellipse(x, y, 10, 8).mask, GOLD, 0.82, contour=1)
    straps = _pen().rect(8, 49, 92, 58, 2).rect(18, 50, 28, 89).rect(72, 50, 82, 89)
    figure.solid(straps.rect(41, 50, 59, 74, 4).mask, GOLD, 0.7, depth=4, contour=1)
    figure.paint(_pen().ellipse(50, 64, 3.5).mask, CONTOUR)


def _diamond(figure: _Figure) -> None:
    table = [(26, 18), (42, 18), (58, 18), (74, 18)]
    girdle = [(5, 42), (28, 42), (50, 42), (72, 42), (95, 42)]
    point = (50, 92)
    figure.solid(_pen().polygon([table[0], table[-1], girdle[-1], point, girdle[0]]).mask, BLUE)
    facets = [(girdle[at], girdle[at + 1], table[at]) for at in range(4)]
    facets += [(table[at], table[at + 1], girdle[at + 1]) for at in range(3)]
    facets += [(girdle[at], girdle[at + 1], point) for at in range(4)]
    tones = [0.8, 0.95, 0.7, 0.45, 0.66, 0.85, 0.56, 0.55, 0.8, 0.5, 0.3]
    _, y = grid(SIDE, SIDE)
    for facet, tone in zip(facets, tones):
        figure.paint(_pen().polygon(facet).mask, ramp(tone + (45 - y) / 500, BLUE))
        figure.paint(_pen().line([*facet, facet[0]], 1).mask, "d8f8ff")


_PAINTERS = {"cherry": _cherry, "bell": _bell, "seven": _seven, "clover": _clover,
             "lemon": _lemon, "chest": _chest, "diamond": _diamond}
SYMBOLS = tuple(_PAINTERS)


@functools.cache
def _master(name: str) -> Array:
    figure = _Figure()
    _PAINTERS[name](figure)
    return rgba(figure.picture, figure.cover)


def symbol(name: str, size: int) -> Array:
    """One of SYMBOLS as a square sprite."""
    return resize(_master(name), size, size)
