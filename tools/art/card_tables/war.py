"""Casino war: hussar blue, crossed sabres, and a brass cannon and a drum for company."""
import numpy as np

from art.card_tables.cloth import CREAM, DULL_GOLD, GOLD, Area, Cloth, at
from art.card_tables.frame import Style
from art.house.builder import Builder, around, circle, points
from art.house.description import Material
from art.house.textures.common import Translate, brass, plain, wood
from art.paint.compose import flat, mix
from art.paint.pen import Pen, as_points, spline

BETS = {"tie": Area(-0.29, -0.19, 0.105, 0.085), "main": Area(0, -0.19, 0.125, 0.095),
        "raise": Area(0.29, -0.19, 0.105, 0.085)}
CARD_X, WAR_CARD_X, CARD_Z = 0.125, 0.335, 0.13
SCARLET = "b82428"


def _star(pen: Pen, x: float, y: float, radius: float) -> None:
    turns = np.arange(10)
    reach = radius * (1 - turns % 2 * 0.58)
    pen.polygon(as_points(x + 1j * (y - reach * np.exp(turns * np.pi * 0.2j))))


def _sabres(cloth: Cloth, x: float, y: float) -> None:
    for side in -1, 1:
        def placed(*path: tuple[float, float], facing: int = side) -> np.ndarray:
            return np.asarray(spline(path) * (facing, 1) + (x, y))
        cloth.ink(CREAM).polygon(np.vstack([placed((-6, 6), (2, 0), (8, -10)),
                                            placed((8, -10), (3.4, 0.6), (-5.4, 7.2))]))
        cloth.ink(GOLD).line(placed((-5.7, 6.6), (-9.4, 9.2)), 1.3)
        cloth.ink(GOLD).line(placed((-7.2, 4.4), (-4.6, 8.6), (-6.4, 10.8), (-9.4, 9.6)), 0.6)
    _star(cloth.ink(GOLD), x, y - 7.6, 2.6)


def _layout(cloth: Cloth, say: Translate) -> None:
    x, y = at(0, 0.6)
    for turn in np.linspace(0.12, np.pi - 0.12, 15):
        ray = x + 1j * y + 130 * np.exp(1j * (turn + np.array([-0.05, 0.05])))
        cloth.ink("7098d8", 0.1).polygon([(x, y), *as_points(ray)])
    for name, fill, title, odds in (("tie", "101c38", say("НИЧЬЯ", "TIE"), "10:1"),
                                    ("main", "101c38", say("СТАВКА", "BET"), "1:1"),
                                    ("raise", SCARLET, say("ВОЙНА", "WAR"), "1:1")):
        area = BETS[name]
        cloth.roundel(area, fill)
        cloth.text(area.x, area.z + area.half_depth * 0.42, title, 4.8, CREAM,
                   area.half_width * 150)
        cloth.text(area.x, area.z - area.half_depth * 0.25, odds, 5.4)
    for side, title in (-1, say("ВЫ", "YOU")), (1, say("КРУПЬЕ", "DEALER")):
        cloth.box(Area(side * CARD_X, CARD_Z, 0.1, 0.128), "101c38")
        cloth.box(Area(side * WAR_CARD_X, CARD_Z, 0.1, 0.128), line="d85048")
        _star(cloth.ink("d85048"), *at(side * WAR_CARD_X, CARD_Z), 5)
        _star(cloth.ink(DULL_GOLD), *at(side * CARD_X, CARD_Z), 5)
        cloth.text(side * 0.23, -0.04, title, 6.2, CREAM)
        _sabres(cloth, *at(side * 0.55, -0.12))
    cloth.text(0, 0.305, say("ВОЙНА", "CASINO WAR"), 8.5)
    cloth.flourish(0.28, 0.305, 22)


def _wheel(build: Builder) -> None:
    """It lies about the origin, with its axle upright."""
    build.tube(wood(), circle(0.056, 0, 14), 0.008)
    build.tube(plain("303038", 2), circle(0.063, 0, 14), 0.005, 3)
    for tip in circle(0.054, 0, 8)[:4]:
        build.tube(wood(), [tip, -tip], 0.0045, 3)
    build.ball(brass(), (0, 0, 0), 0.015)


def _cannon(build: Builder) -> None:
    """It points along +x."""
    barrel = [(0, -0.105), (0.012, -0.096), (0.006, -0.085), (0.032, -0.072), (0.034, -0.058),
              (0.028, -0.054), (0.026, 0.03), (0.03, 0.034), (0.024, 0.04), (0.02, 0.13),
              (0.028, 0.146), (0.026, 0.152), (0.015, 0.152)]
    with build.at(y=0.1, roll=-76):
        build.lathe(brass(), barrel, sides=10)
        build.plate(plain("100c0c"), circle(0.016, 0.15, 10))
    with build.at(yaw=90):
        for x in around(0.034):
            build.prism(plain("2c5838", 1), [(0.04, 0.06), (0.03, 0.104), (-0.04, 0.096),
                                             (-0.18, 0.018), (-0.17, 0)], around(0.007, x))
    for z in around(0.058):
        with build.at(0, 0.067, z, pitch=90):
            _wheel(build)


def _drum(build: Builder) -> None:
    cords = Pen(128, 32).line([(x * 8, 5 + x % 2 * 22) for x in range(17)], 1.4).mask
    shell = mix(mix(flat(128, 32, "203870"), "e8e0c8", cords), SCARLET,
                Pen(128, 32).rect(0, 0, 128, 6).rect(0, 26, 128, 32).mask)
    build.lathe(Material("drum_shell", [shell], gloss=1.5), [(0.065, 0), (0.065, 0.09)], sides=14)
    build.plate(plain("d8c8a0"), circle(0.064, 0.084, 14))
    for side in -1, 1:
        build.tube(wood(), points([side * 0.07, side * -0.04], [0.1, 0.092], [-0.05, 0.04]), 0.004,
                   3)


def _fittings(build: Builder) -> None:
    with build.at(-0.62, 0, 0.37, yaw=14, scale=1.2):
        _cannon(build)
    for x, y, z in (-0.018, 0, 0), (0.018, 0, 0), (0, 0, -0.031), (0, 0.029, -0.01):
        build.ball(plain("303038", 3), (x - 0.6, y + 0.018, z + 0.2), 0.018)
    with build.at(-0.8, 0, 0.13):
        _drum(build)


STYLE = Style("war", "060a18 102448 204478 4870a8 98b8e0", 0.45,
              "060608 141418 2c2c34 585864 a0a0b0", _layout, _fittings)
