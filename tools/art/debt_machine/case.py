"""The Debt Machine's case, for both the house and the set. The wall is 0.5 m behind its front."""
from dataclasses import replace
from functools import cache

import numpy as np

from art.cabinets.parts import for_hall, polished
from art.debt_machine import paint
from art.debt_machine.layout import (
    BOARD, DECK, FRONT, RECEIPT, TUBE_COLUMN, TUBE_FOOT, TUBE_MARK, TUBE_TOP, VIEW)
from art.house.builder import Builder, around, circle, points
from art.house.description import Array, Material
from art.house.textures.cellar import RED_LEAD, old_iron, raw_iron
from art.house.textures.common import bilingual, black, brass, glowing, plain, wood
from art.paint.pen import spline

BACK = 0.46
(LEFT, RIGHT), (WAIST, TOP) = VIEW.spans(FRONT)
MIDDLE = (LEFT + RIGHT) / 2
SHELF = TOP + 0.012
TUBE_X = VIEW.x(TUBE_COLUMN)
DRAWER_FACE, DRAWER_TOP, DRAWER_HALF = -0.09, 0.885, 0.48
WELLS = (-0.305, 0, 0.305)
WELL_Z = 0.09


@cache
def _front() -> Material:
    return bilingual("debt_front", paint.front, glow=0.12, light_density=48)


@cache
def _drawer_front() -> Material:
    return bilingual("debt_drawer", paint.drawer_front, glow=0.1)


def _plate(name: str, russian: str, english: str, width: int) -> Material:
    return bilingual(f"debt_{name}", lambda say: paint.nameplate(say(russian, english), width),
                     glow=0.2)


def _frame(build: Builder, is_fine: bool) -> None:
    """Angle iron, on four legs."""
    pegboard = Material("debt_pegboard", [paint.pegboard()], has_lettering=True, light_density=32)
    build.box(old_iron(), (LEFT, RIGHT), (WAIST, TOP), (0.002, BACK), sides="lrt")
    build.box(old_iron(), around(0.56), (0.22, WAIST - 0.045), (-0.07, BACK), sides="flr")
    build.box(raw_iron(), around(DECK.half), (0.895, DECK.near[1]), (DECK.near[0], 0), sides="flru")
    for x in around(DECK.half):
        build.cheek(raw_iron(), [DECK.far, DECK.near, (0, DECK.near[1])], x)
        for z in -0.06, BACK - 0.03:
            build.box(raw_iron(), around(0.025, x * 0.96), (0, 0.89), around(0.025, z), sides="flr")
    build.box(wood(), (LEFT - 0.02, RIGHT + 0.02), (TOP - 0.008, SHELF), (-0.025, 0.2),
              sides="flrtu")
    build.box(old_iron(), (LEFT, RIGHT), (SHELF, SHELF + 0.22), (0.08, BACK),
              front=pegboard if is_fine else for_hall(pegboard))
    for y in np.linspace(0.3, 0.56, 6):
        build.prism(raw_iron(), [(-0.07, y + 0.03), (-0.095, y), (-0.07, y)], around(0.3))


def bulbs() -> Array:
    """Where the sockets hang along the top of the pegboard: one between each two charms."""
    return points(np.linspace(LEFT + 0.025, RIGHT - 0.025, 6), SHELF + 0.175, 0.05)


def _festoon(build: Builder, sides: int) -> None:
    """One of its bulbs has blown."""
    sockets = bulbs()
    for start, end in zip(sockets, sockets[1:]):
        build.tube(black(), spline([start, (start + end) / 2 - (0, 0.018, 0), end], 3), 0.003)
    for index, (x, y, z) in enumerate(sockets):
        build.lathe(brass(), [(0.009, -0.022), (0.009, 0), (0, 0.005)], (x, y, z), sides // 2)
        build.lathe(plain("484038", 3) if index == 4 else glowing("ffb860", 3),
                    [(0, -0.062), (0.012, -0.057), (0.016, -0.045), (0.007, -0.022)], (x, y, z),
                    sides // 2 + 2)


def _hopper(build: Builder, sides: int) -> None:
    """A funnel, a cage for the stack of tokens, and the strongbox that they drop into."""
    top, mark, foot = VIEW.y(TUBE_TOP), VIEW.y(TUBE_MARK), VIEW.y(TUBE_FOOT)
    build.box(plain("14100e"), (TUBE_X - 0.042, LEFT), (foot, top), (0.04, 0.08), sides="fl")
    build.lathe(brass(), [(0.036, top - 0.02), (0.036, top), (0.058, top + 0.05)], (TUBE_X, 0, 0),
                sides)
    for x in around(0.037, TUBE_X):
        build.tube(brass(), [(x, foot, 0), (x, top, 0)], 0.004)
    with build.at(TUBE_X):
        build.tube(glowing("ff3018", 2), circle(0.04, mark, sides), 0.004)
    build.box(old_iron(RED_LEAD), (TUBE_X - 0.06, LEFT), (foot - 0.3, foot), (-0.04, 0.2))
    build.face(_plate("deposit", "КАССА", "DEPOSIT", 70), around(0.056, TUBE_X - 0.001),
               around(0.019, foot - 0.028), -0.044)
    build.deck(black(), around(0.036, TUBE_X), around(0.034), foot + 0.002)


def _printer(build: Builder, sides: int) -> None:
    """A till's printer on a locker, which hides the paper until it is fed."""
    (left, right), (mouth, _) = VIEW.spans(RECEIPT)
    left, right = left - 0.015, right + 0.015
    build.box(old_iron(), (left, right), (0, mouth - 0.15), (-0.04, BACK))
    build.prism(plain("282428", 2), [(0.12, mouth - 0.15), (0.12, mouth), (-0.02, mouth),
                                     (-0.06, mouth - 0.03), (-0.06, mouth - 0.15)], (left, right))
    middle = (left + right) / 2
    build.tube(black(), [(left, mouth + 0.004, 0.024), (right, mouth + 0.004, 0.024)], 0.02, sides)
    build.tube(polished(), [(left, mouth, -0.016), (left, mouth + 0.022, -0.012),
                            (right, mouth + 0.022, -0.012), (right, mouth, -0.016)], 0.004, sides)
    for x, roll in (left, 90), (right, -90):
        with build.at(x, mouth + 0.004, 0.024, roll=roll):
            build.lathe(brass(), [(0.012, 0), (0.012, 0.008), (0.032, 0.01), (0.032, 0.024),
                                  (0, 0.028)], sides=sides)
    build.tube(brass(), [(left, mouth - 0.03, -0.06), (right, mouth - 0.03, -0.06)], 0.004, sides)
    build.face(_plate("printer", "БУХГАЛТЕРИЯ", "ACCOUNTS", 120), around(0.105, middle),
               around(0.02, mouth - 0.056), -0.064)
    for x, colour in zip(around(0.145, middle), ("40e060", "ff4020")):
        build.ball(glowing(colour, 1.5), (x, mouth - 0.056, -0.06), 0.011, sides)
    for reach, colour in (0.05, "181418"), (0.11, "782018"):
        build.tube(plain(colour, 1), spline([
            (RIGHT, TOP - reach, 0.25), (RIGHT + 0.12, TOP - 0.1 - reach, 0.27),
            (RIGHT + reach + 0.1, mouth + 0.1, 0.25), (left + 0.2, mouth - 0.15, 0.25)], 3), 0.008)


def drawer(build: Builder, is_fine: bool) -> None:
    """Shut."""
    face = _drawer_front() if is_fine else for_hall(_drawer_front())
    build.box(raw_iron(), around(DRAWER_HALF), (DRAWER_TOP - 0.192, DRAWER_TOP),
              (DRAWER_FACE, 0.36), front=face)
    y = DRAWER_TOP - 0.135
    build.tube(brass(), [(-0.13, y, DRAWER_FACE), (-0.12, y, DRAWER_FACE - 0.035),
                         (0.12, y, DRAWER_FACE - 0.035), (0.13, y, DRAWER_FACE)], 0.008, 6)


def case(build: Builder, is_fine: bool) -> None:
    """All but the drawer, the deck and the displays."""
    sides = 12 if is_fine else 6
    front = _front() if is_fine else replace(for_hall(_front()), glow=0.2)
    VIEW.pane(build, front, FRONT)
    VIEW.rim(build, raw_iron(), FRONT, 0.006)
    VIEW.rim(build, brass(), (BOARD[0] - 2, BOARD[1] - 2, BOARD[2] + 4, BOARD[3] + 4), 0.004)
    _frame(build, is_fine)
    _festoon(build, sides)
    _hopper(build, sides)
    _printer(build, sides)
