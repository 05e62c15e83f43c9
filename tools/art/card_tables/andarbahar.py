"""Andar Bahar: aubergine cloth, a saffron row and a peacock one, oil lamps and marigolds."""
import numpy as np

from art.card_tables.cloth import CREAM, GOLD, Area, Cloth, at
from art.card_tables.frame import Style
from art.house.builder import Builder, circle
from art.house.description import Material
from art.house.textures.common import Translate, brass, glowing
from art.paint.noise import noise, stream
from art.paint.palette import ramp
from art.paint.pen import Pen

BETS = {"andar": Area(-0.235, -0.213, 0.215, 0.066), "bahar": Area(0.235, -0.213, 0.215, 0.066)}
ROWS = {"andar": Area(0.125, 0.21, 0.585, 0.104), "bahar": Area(0.105, -0.012, 0.565, 0.104)}
EXPOSED_X, EXPOSED_Z = -0.68, 0.12
SAFFRON, PEACOCK = "d06810", "107878"


def _lotus(pen: Pen, x: float, y: float, radius: float, petals: int, length: float) -> None:
    for turn in np.arange(petals) * 2 * np.pi / petals:
        pen.leaf(x + radius * np.cos(turn), y + radius * np.sin(turn), turn, length, length * 0.3)


def _layout(cloth: Cloth, say: Translate) -> None:
    for x in np.arange(-0.98, 1, 0.09):
        for line, z in enumerate(np.arange(-0.42, 0.55, 0.07)):
            _lotus(cloth.ink("d878d0", 0.13), *at(x + line % 2 * 0.045, z), 0.3, 4, 1.7)
    for name, fill, title, odds in (("andar", SAFFRON, say("АНДАР", "ANDAR"), "9:10"),
                                    ("bahar", PEACOCK, say("БАХАР", "BAHAR"), "1:1")):
        row, bet = ROWS[name], BETS[name]
        cloth.box(row, fill, corner=5)
        cloth.ink(CREAM, 0.75).text(*at(row.x, row.z), title, 13, gap=3)
        for side in -1, 1:
            _lotus(cloth.ink(GOLD), *at(row.x + side * 0.43, row.z), 1.6, 10, 5.4)
        cloth.box(bet, fill, corner=6)
        side = int(np.sign(bet.x))
        cloth.text(bet.x - side * 0.075, bet.z + 0.022, title, 6, CREAM)
        cloth.text(bet.x - side * 0.075, bet.z - 0.03, odds, 4.8, CREAM)
    middle = at(EXPOSED_X, EXPOSED_Z)
    _lotus(cloth.ink("e04888"), *middle, 13, 24, 6)
    cloth.ink(GOLD).ring(*middle, 13.4, 0.6).ring(*middle, 12, 0.25).ring(*middle, 3, 0.6)
    _lotus(cloth.ink(GOLD), *middle, 3.4, 12, 8)


def _oil_lamp(build: Builder) -> None:
    build.lathe(brass(), [(0.06, 0), (0.05, 0.015), (0.014, 0.035), (0.024, 0.07), (0.01, 0.09),
                          (0.02, 0.13), (0.009, 0.15), (0.06, 0.19), (0.052, 0.186), (0.008, 0.18),
                          (0.014, 0.23), (0, 0.29)], sides=10)
    for x, y, z in circle(0.052, 0.19, 5)[:-1]:
        build.lathe(glowing("ffb840", 4), [(0, 0), (0.008, 0.01), (0.005, 0.024), (0, 0.044)],
                    (x, y, z), 4)
    build.light((0, 0.3, -0.06), "ffa850", 0.12, 1)


def _garlands(build: Builder) -> None:
    """Marigolds, threaded two orange to one yellow."""
    random = stream("marigolds")
    blooms = [Material(f"marigold_{name}", [ramp(0.6 + 0.2 * noise(random, 16, 8, 1), stops)])
              for name, stops in (("orange", "601800 d05808 f89018 ffb840"),
                                  ("yellow", "704000 d8a010 f8d030 fff080"))]
    for index, x in enumerate(np.arange(0.4, 0.96, 0.042)):
        for side in -1, 1:
            build.ball(blooms[index % 3 == 2], (side * x, 0.032, 0.515 + 0.012 * np.sin(x * 19)),
                       0.025, 5)


def _fittings(build: Builder) -> None:
    _garlands(build)
    for side in -1, 1:
        with build.at(side * 0.85, 0, 0.41):
            _oil_lamp(build)


STYLE = Style("andarbahar", "100618 301040 582070 884098 c888d0", 0.42,
              "041012 0c3030 185c54 409078 98d8b0", _layout, _fittings)
