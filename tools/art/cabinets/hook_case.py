"""The Hook: a full-height cabinet with a gauge, one great button, and a shaft in which a chest is
winched up from the sea bed."""
from functools import cache

import numpy as np

from art.cabinets import hook_paint
from art.cabinets.hook_paint import DIAL, PANEL, PRIZES, SHAFT, SIGN
from art.cabinets.parts import Button, Deck, View, edging, for_hall, glass, polished, shell
from art.house.builder import Builder, around, circle, points
from art.house.description import Material, Vector
from art.house.textures.common import (
    TEAL, bilingual, black, brass, enamel, glowing, plain)
from art.paint.palette import BLUE, CREAM, GOLD, GREEN
from art.paint.pen import spline

VIEW = View(eye=(0, 1.58, -1.55), focal_length=700, horizon=230, face=-0.2)
HALF, BACK, SHAFT_DEPTH = 0.49, 0.3, 0.15
FRONT = [(-0.26, 2.14), (-0.2, 2.024), (-0.2, 1.176), (-0.36, 1.06), (-0.36, 0.98),
         (-0.22, 0.9), (-0.22, 0)]
DIAL_CENTRE: Vector = (VIEW.x(DIAL[0] + DIAL[2] / 2), VIEW.y(DIAL[1] + DIAL[3] / 2), VIEW.face)
DIAL_RADIUS = DIAL[2] / 2 * VIEW.pixel
CHEST_FOOT: Vector = (VIEW.x(SHAFT[0] + 66), VIEW.y(SHAFT[1] + SHAFT[3]), VIEW.face + 0.07)
HOOK_EYE = 0.165  # Above the chest's foot.

DECK = Deck("hook_deck", FRONT[2], FRONT[3], HALF, (540, 96), (
    Button("less", (18, 7, 84, 38), CREAM, ("СТАВКА −", "BET −"), ("−", "−")),
    Button("more", (110, 7, 84, 38), CREAM, ("СТАВКА +", "BET +"), ("+", "+")),
    Button("play", (18, 53, 176, 38), GREEN, ("ИГРАТЬ", "PLAY"), ("Пробел", "Space")),
    Button("practice", (346, 7, 176, 38), BLUE, ("ТРЕНИРОВКА", "PRACTICE"), ("P", "P")),
    Button("calibrate", (346, 53, 176, 38), GOLD, ("УЧЕСТЬ ЗАДЕРЖКУ", "CALIBRATE"), ("C", "C"))))
PLUNGER = DECK.point(270, 50)
DECK_PITCH = -36


def lamp_position(check: int) -> Vector:
    """The first check's lamp is the lowest."""
    return (VIEW.x(hook_paint.LAMP_COLUMN),
            VIEW.y(hook_paint.LOWEST_LAMP - check * hook_paint.LAMP_PITCH), VIEW.face)


@cache
def prize_panes(is_lit: bool) -> Material:
    """The pay table."""
    return bilingual(f"hook_prizes_{is_lit:d}", lambda say: hook_paint.prizes(say, is_lit),
                     glow=0.65)


@cache
def _stripes() -> Material:
    return Material("hook_stripes", [hook_paint.hazard_stripes(24, 24)], tile_size=(0.1, 0.1),
                    gloss=1)


@cache
def _boards() -> Material:
    return Material("hook_chest", [hook_paint.chest_boards()], glow=0.5, gloss=0.6)


def _shaft(build: Builder, sea: Material) -> None:
    (left, right), (bottom, top) = VIEW.spans(SHAFT)
    right += 0.02
    depth = (VIEW.face, VIEW.face + SHAFT_DEPTH)
    build.face(sea, (left, right), (bottom, top), depth[1])
    for x in left, right:
        build.quad(sea, points(x, [bottom, bottom, top, top], [*depth, *depth[::-1]]),
                   (1, 0, 0.82, 1))
    build.deck(sea, (left, right), depth, bottom, (0, 0.955, 1, 1))
    build.deck(black(), (left, right), depth, top)


def _porthole(build: Builder, sides: int) -> None:
    with build.at(*DIAL_CENTRE, pitch=-90):
        build.lathe(brass(), [(DIAL_RADIUS + 0.022, 0), (DIAL_RADIUS + 0.016, 0.018),
                              (DIAL_RADIUS + 0.002, 0.02), (DIAL_RADIUS - 0.005, 0.003)],
                    sides=sides * 6)


def dial(build: Builder, face: Material, sides: int) -> None:
    """The face of the gauge."""
    with build.at(*DIAL_CENTRE, pitch=-90):
        build.plate(face, circle(DIAL_RADIUS, 0.003, sides * 4))


def case(build: Builder, is_fine: bool) -> None:
    """Everything but the displays, the deck and what moves."""
    sides = 8 if is_fine else 4
    panes = [bilingual("hook_sign", hook_paint.sign, glow=1),
             glass("hook_panel", [hook_paint.panel()], 0.35),
             glass("hook_sea", [hook_paint.sea()], 0.8), prize_panes(False)]
    sign, panel, sea, prizes = panes if is_fine else map(for_hall, panes)
    shell(build, enamel(TEAL), FRONT, HALF, BACK)
    build.mould(_stripes(), FRONT[:2], around(HALF))
    build.mould(_stripes(), FRONT[3:5], around(HALF))
    build.mould(enamel(TEAL), FRONT[4:], around(HALF))
    VIEW.pane(build, sign, SIGN)
    VIEW.pierced(build, panel, PANEL, [SHAFT])
    VIEW.pane(build, prizes, PRIZES, 0.003)
    _shaft(build, sea)
    _porthole(build, sides)
    VIEW.rim(build, brass(), SHAFT, 0.007)
    edging(build, FRONT, HALF, sides)
    for z, y in FRONT[1], (VIEW.face, VIEW.y(64)), FRONT[2], FRONT[3]:
        build.tube(polished(), [(-HALF, y, z), (HALF, y, z)], 0.008, sides)
    with build.at(*PLUNGER, pitch=DECK_PITCH):
        build.lathe(brass(), [(0.094, 0), (0.086, 0.014), (0.07, 0.016)], sides=sides * 3)
    build.face(glass("hook_belly", [hook_paint.belly()], 0.8), around(0.4), (0.06, 0.86), -0.224)
    build.lathe(glowing("ff4020", 1.5), [(0.07, 0), (0.07, 0.12), (0, 0.17)], (0, 2.14, -0.1), 8)


def plunger(build: Builder, material: Material, sides: int) -> None:
    """The great red button, where it stands."""
    with build.at(*PLUNGER, pitch=DECK_PITCH):
        build.lathe(material, [(0.07, 0), (0.072, 0.028), (0.062, 0.042), (0.036, 0.053),
                               (0, 0.057)], sides=sides * 3)


def needle(build: Builder) -> None:
    """Pointing up from its hub, which is the origin."""
    build.quad(glowing("ff2010", 1), [(-0.009, -0.05, -0.006), (0.009, -0.05, -0.006),
                                      (0.0022, 0.232, -0.006), (-0.0022, 0.232, -0.006)])
    with build.at(pitch=-90):
        build.lathe(brass(), [(0.026, 0.004), (0.024, 0.016), (0.012, 0.024), (0, 0.026)], sides=16)


def chest(build: Builder, sides: int) -> None:
    """Standing on the origin, with a ring on its lid."""
    build.box(_boards(), around(0.066), (0, 0.055), around(0.035), sides="flru")
    arch = np.linspace(0, np.pi, sides // 2 + 2)
    build.skin(_boards(), [points([-0.068, 0.068], 0.056 + 0.032 * np.sin(a), -0.037 * np.cos(a))
                           for a in arch], (0, 0.55, 1, 1))
    for x in around(0.067):
        build.cheek(plain("4c2e1a"), [(-0.036 * np.cos(a), 0.055 + 0.032 * np.sin(a))
                                      for a in arch], x)
    with build.at(y=0.098, pitch=90, roll=50):
        build.tube(brass(), circle(0.014, 0, sides), 0.0035)


def hook(build: Builder, sides: int) -> None:
    """With its bend through the ring of a chest that stands on the origin."""
    bend = spline([(0, HOOK_EYE), (0.002, 0.146), (0.021, 0.128), (0.016, 0.106), (-0.004, 0.1),
                   (-0.021, 0.113), (-0.02, 0.136)], sides // 2)
    build.tube(plain("d8e0e8", 4), points(bend[:, 0], bend[:, 1], 0),
               np.interp(np.linspace(0, 1, len(bend)), [0, 0.5, 0.8, 1], [5, 7.5, 5.5, 1]) / 1000,
               sides)
    build.ball(plain("d8a020", 2), (0, HOOK_EYE, 0), 0.014, sides)
