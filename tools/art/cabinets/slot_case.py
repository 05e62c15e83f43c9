"""The case of the 777: an enamelled one-armed bandit on a panelled stand."""
from functools import cache

from art.cabinets import slot_glass
from art.cabinets.parts import Button, Deck, View, edging, glass, polished, shell
from art.house.builder import Builder, around, points
from art.house.description import Material, Vector
from art.house.textures.common import black, dark_wood, panel, plain
from art.paint.palette import BLUE, CREAM, GOLD, GREEN

VIEW = View(eye=(0, 1.3, -1.2), focal_length=700, horizon=190, face=-0.2)
HALF, GLASS_HALF, BACK = 0.342, 0.31, 0.3
FRONT = [(-0.24, 1.88), (-0.2, 1.59), (-0.2, 1.055), (-0.28, 0.995), (-0.28, 0.983),
         (-0.2, 0.975), (-0.2, 0.55)]
BULB_X = 0.324
BULB_ROWS = range(14, 356, 28)
LEVER_PIVOT: Vector = (0.385, 1.04, -0.16)
LEVER_LENGTH = 0.33
TRAY_FLOOR, TRAY_RIM, TRAY_FRONT, TRAY_HALF = 0.872, 0.897, -0.36, 0.255

DECK = Deck("slot_deck", FRONT[2], FRONT[3], HALF, (500, 62), (
    Button("less", (20, 9, 78, 44), CREAM, ("СТАВКА −", "BET −"), ("−", "−")),
    Button("more", (106, 9, 78, 44), CREAM, ("СТАВКА +", "BET +"), ("+", "+")),
    Button("most", (192, 9, 72, 44), GOLD, ("МАКС.", "MAX BET"), ("M", "M")),
    Button("auto", (272, 9, 72, 44), BLUE, ("АВТО", "AUTO"), ("A", "A")),
    Button("play", (356, 9, 124, 44), GREEN, ("ПУСК", "SPIN"), ("Пробел", "Space"))))


@cache
def _chute() -> Material:
    material = glass("slot_chute", [slot_glass.chute_plate()], glow=0.3)
    material.gloss = 0.8
    return material


def _tray(build: Builder, sides: int) -> None:
    steel = plain("9098a4", 2)
    inner, mouth = TRAY_HALF - 0.02, TRAY_FRONT + 0.018
    build.deck(plain("686c78", 1.5), around(inner), (mouth, VIEW.face), TRAY_FLOOR)
    floor = points([-inner, -inner, inner, inner], TRAY_FLOOR,
                   [VIEW.face, mouth, mouth, VIEW.face])
    rim = points([-TRAY_HALF, -TRAY_HALF, TRAY_HALF, TRAY_HALF],
                 [TRAY_RIM + 0.025, TRAY_RIM, TRAY_RIM, TRAY_RIM + 0.025],
                 [VIEW.face, TRAY_FRONT, TRAY_FRONT, VIEW.face])
    for side in range(3):
        build.quad(steel, [floor[side], floor[side + 1], rim[side + 1], rim[side]])
        build.tube(polished(), rim[side:side + 2], 0.006, sides)
    for corner in rim[1:3]:
        build.ball(polished(), (corner[0], corner[1], corner[2]), 0.0075, sides)


def case(build: Builder, paint: Material, sides: int) -> None:
    """Everything but the glass, the deck and the lever. Round things get so many sides."""
    shell(build, paint, FRONT, HALF, BACK)
    build.mould(black(), FRONT[3:6], around(HALF))
    build.tube(polished(), points(around(HALF), 0.989, FRONT[3][0]), 0.0075, sides)
    for inner, outer in (-GLASS_HALF, -HALF), (GLASS_HALF, HALF):
        span = (min(inner, outer), max(inner, outer))
        build.mould(paint, FRONT[:3], span)
        build.mould(paint, FRONT[5:], span)
    edging(build, FRONT, HALF, sides)
    for y, radius in (1.578, 0.014), (VIEW.y(171), 0.006), (1.056, 0.005), (0.79, 0.008):
        build.tube(polished(), [(-GLASS_HALF, y, VIEW.face), (GLASS_HALF, y, VIEW.face)], radius,
                   sides)
    build.face(_chute(), around(GLASS_HALF), (0.855, 0.975), VIEW.face)
    _tray(build, sides)
    build.box(black(), around(HALF), (0.52, 0.57), (-0.215, BACK), sides="fblrt")
    build.box(dark_wood(), around(0.335), (0, 0.52), (-0.2, BACK), front=panel(), sides="fblr")
    with build.at(HALF, *LEVER_PIVOT[1:], roll=-90):
        boss = [(0.05, 0), (0.046, 0.018), (0.028, 0.024), (0.026, 0.058), (0, 0.062)]
        build.lathe(polished(is_turned=True), boss, sides=sides * 2)


def signs(build: Builder, marquee: Material, belly: Material) -> None:
    """The two panes that a seated player cannot see."""
    build.mould(marquee, FRONT[1::-1], around(GLASS_HALF))
    build.face(belly, around(GLASS_HALF), (0.57, 0.79), VIEW.face)
    build.face(black(), around(GLASS_HALF), (0.79, 0.855), VIEW.face)


def lever(build: Builder, sides: int) -> None:
    """Upright, about its pivot."""
    shaft = [(0.013, 0), (0.011, 0.07), (0.007, 0.08), (0.006, LEVER_LENGTH - 0.04),
             (0.012, LEVER_LENGTH - 0.024)]
    build.lathe(polished(is_turned=True), shaft, sides=sides)
    build.ball(plain("c01818", 5), (0, LEVER_LENGTH, 0), 0.029, sides * 2)
