"""Red dog: tobacco cloth, a scale of ranks, a ladder of odds and a china dachshund."""
import numpy as np

from art.card_tables.cloth import CREAM, GOLD, Area, Cloth, at
from art.card_tables.frame import Style
from art.deck.pips import LETTERS
from art.house.builder import Builder
from art.house.textures.common import Translate, brass, plain
from art.paint.pen import Pen, spline

MAIN, SECOND = Area(-0.1, -0.228, 0.085, 0.056), Area(0.1, -0.228, 0.085, 0.056)
CARD_X, CARD_Z = 0.195, 0.205
RANKS = [Area((index - 6) * 0.082, 0.042, 0.041, 0.04) for index in range(13)]
RUNGS = [Area((index - 2.5) * 0.21, -0.08, 0.102, 0.062) for index in range(6)]
KENNEL = Area(-0.66, 0.07, 0.05, 0.05)
MARKER_ASIDE = -0.058  # From the middle of a rung.
RUST, DARK = "c03820", "281408"


def paw(pen: Pen, x: float, y: float, size: float) -> None:
    """A dog's print."""
    pen.blob([(x + across * size, y + down * size)
              for across,
              down in ((0, -0.08), (0.3, 0.3), (0.16, 0.44), (-0.16, 0.44), (-0.3, 0.3))])
    for across, down in (-0.4, -0.06), (-0.15, -0.32), (0.15, -0.32), (0.4, -0.06):
        pen.ellipse(x + across * size, y + down * size, 0.115 * size, 0.16 * size)


def _hound(pen: Pen, x: float, y: float, facing: int) -> None:
    outline = np.array([
        (13.6, -3.6), (10.4, -5), (8.4, -6.4), (6.2, -5.4), (4.4, -2.6), (-2, -2.2), (-8, -2.4),
        (-11, -4), (-13, -7), (-12, -3.2), (-9.6, -0.6), (-10, 2.4), (-10.4, 5), (-7.6, 5.2),
        (-8.2, 3.6), (-6, 1.6), (-1, 2.4), (3, 3.2), (3.4, 5.2), (6.6, 5.2), (5.6, 3.6), (7.2, 0.6),
        (8.6, -2), (12.6, -2.4)])
    pen.blob(list(outline * (facing, 1) + (x, y)))
    pen.ellipse(x + facing * 9.4, y - 4.4, 0.4, value=0)
    pen.line(spline([(x + facing * across, y + down) for across, down in
                     ((7.8, -5), (7.6, -1.8), (6, -1.4), (5.8, -4))]), 0.3, 0)


def _layout(cloth: Cloth, say: Translate) -> None:
    cloth.box(Area(0, RANKS[0].z, 13 * 0.041 + 0.012, 0.052), DARK, corner=1.5)
    for area, name in zip(RANKS, [*map(str, range(2, 11)), *say(*LETTERS)]):
        cloth.text(area.x, area.z, name, 6.6, CREAM)
        if area is not RANKS[0]:
            x, y = at(area.x - area.half_width, area.z)
            cloth.ink(GOLD).line([(x, y - 4), (x, y + 4)], 0.25)
    spread = say("СПРЕД", "SPREAD")
    for area, title, odds in zip(RUNGS, (say("ТРОЙКА", "TRIPS"), say("ПОДРЯД", "NO GAP"),
                                         f"{spread} 1", f"{spread} 2", f"{spread} 3",
                                         f"{spread} 4+"),
                                 ("11:1", say("ничья", "push"), "5:1", "4:1", "2:1", "1:1")):
        cloth.box(area, "701c10")
        cloth.text(area.x, area.z + 0.028, title, 4, CREAM, 17)
        cloth.text(area.x + 0.03, area.z - 0.021, odds, 6, room=10.5)
    for area, title in (MAIN, say("СТАВКА", "BET")), (SECOND, "×2"):
        cloth.roundel(area, DARK)
        cloth.text(area.x, area.z, title, 4.6, CREAM, 13)
    cloth.roundel(KENNEL, DARK)
    for side in -1, 1:
        _hound(cloth.ink("781808"), *at(side * 0.38, -0.225), -side)
        cloth.box(Area(side * CARD_X, CARD_Z + 0.012, 0.088, 0.112), line=CREAM)
    cloth.box(Area(0, CARD_Z + 0.012, 0.088, 0.112), "701c10")
    paw(cloth.ink(GOLD), *at(0, CARD_Z + 0.012), 11)
    cloth.text(-CARD_X, CARD_Z + 0.012, say("РЕД", "RED"), 7.5, CREAM, 14)
    cloth.text(CARD_X, CARD_Z + 0.012, say("ДОГ", "DOG"), 7.5, CREAM, 14)
    for step, (x, z) in enumerate(((0.36, 0.15), (0.42, 0.21), (0.5, 0.15), (0.57, 0.2))):
        for side in -1, 1:
            paw(cloth.ink(DARK, 0.35), *at(side * x, z), 5 + step % 2 * 0.3)


def _dachshund(build: Builder) -> None:
    """It stands along x, its nose towards +x."""
    coat, ears, tip = plain("a83c18", 3), plain("60200c", 3), plain("140c0c", 3)

    def limb(path: list[tuple[float, float, float]], radii: list[float], sides: int = 7) -> None:
        build.tube(coat, spline(path, 2), spline([(radius, 0) for radius in radii], 2)[:, 0], sides)

    limb([(-0.135, 0.07, 0), (-0.11, 0.07, 0), (-0.04, 0.072, 0), (0.05, 0.066, 0),
          (0.095, 0.078, 0),
          (0.115, 0.07, 0)], [0.003, 0.03, 0.027, 0.038, 0.033, 0.003], 8)
    limb([(0.08, 0.075, 0), (0.105, 0.115, 0), (0.118, 0.15, 0)], [0.028, 0.022, 0.019])
    limb([(-0.125, 0.082, 0), (-0.165, 0.1, 0), (-0.185, 0.145, 0)], [0.01, 0.007, 0.002], 4)
    with build.at(0.12, 0.155, 0, yaw=30):
        limb([(-0.027, 0, 0), (-0.015, 0.002, 0), (0.01, 0.002, 0), (0.038, -0.006, 0),
              (0.075, -0.012, 0)], [0.003, 0.021, 0.025, 0.015, 0.009])
        build.ball(tip, (0.077, -0.01, 0), 0.009)
        for side in -1, 1:
            build.ball(tip, (0.026, 0.012, side * 0.016), 0.005, 4)
            with build.at(-0.006, -0.018, side * 0.027, scale=(0.55, 1, 0.22)):
                build.ball(ears, (0, 0, 0), 0.036)
    build.tube(brass(), [(0.099, 0.104, 0), (0.104, 0.113, 0)], 0.026, 8)
    for x, z in (0.07, -0.022), (0.076, 0.022), (-0.105, -0.02), (-0.112, 0.02):
        limb([(x, 0.07, z * 0.8), (x - 0.006, 0.03, z), (x, 0.009, z), (x + 0.022, 0.006, z)],
             [0.021, 0.011, 0.01, 0.005], 5)


def _fittings(build: Builder) -> None:
    with build.at(-0.68, 0, 0.34, yaw=8, scale=1.3):
        _dachshund(build)


STYLE = Style("reddog", "180e04 48300c 80581c b08838 e0c478", 0.47,
              "140604 3c140c 70301c a86038 e0a870", _layout, _fittings)
