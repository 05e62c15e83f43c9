"""The Debt Machine, as the back room shows it."""
from functools import cache

import numpy as np

from art.cabinets.parts import deck_print, for_hall, glass
from art.debt_machine import case, layout, paint
from art.debt_machine.layout import CELL_PITCH, VIEW
from art.house.builder import Builder
from art.house.catalogue import furniture
from art.house.description import Array, Material
from art.house.textures.common import glowing
from art.paint.compose import blit, flat
from art.paint.noise import stream
from art.paint.symbols import symbol


def _board(faces: Array) -> Array:
    cards = paint.cards()
    picture = flat(*layout.BOARD[2:], "060406")
    for cell, face in enumerate(faces):
        blit(picture, cards[face], cell % 5 * CELL_PITCH, cell // 5 * CELL_PITCH)
    return picture


@cache
def _displays() -> list[Material]:
    """The board, the values and the meters of a machine that is waiting."""
    values = flat(*layout.VALUES[2:], "100c0c")
    for row, name in enumerate(reversed(paint.SYMBOLS)):
        blit(values, symbol(name, 24), 23, 4 + row * 31)
    return [for_hall(glass("debt_board", [_board(stream("debt board").integers(6, size=15))], 1)),
            for_hall(glass("debt_values", [values])),
            for_hall(glass("debt_meter", [np.hstack(paint.glow_tubes()[:1] * 3)], 1.4))]


@furniture
def debt_machine(build: Builder) -> None:
    """Welded together from a departure board, a till and a locker. Its wall is at z = 0.5."""
    board, values, meter = _displays()
    case.case(build, is_fine=False)
    case.drawer(build, is_fine=False)
    layout.DECK.lay(build, deck_print(layout.DECK))
    VIEW.pane(build, board, layout.BOARD, 0.004)
    VIEW.pane(build, values, layout.VALUES, 0.004)
    for box in layout.METERS:
        VIEW.pane(build, meter, box, 0.004)
    left, top, width, height = layout.LADDER
    for rung in range(5):
        VIEW.pane(build, glowing("503010" if rung else "ffb040", 1),
                  (left + rung * width // 5 + 2, top + 2, width // 5 - 4, height - 4), 0.004)
    build.light((0, 1.2, -0.4), "ff9848", 0.4, 2.4, aim=(0, -0.4, -1), cone=(85, 40))
    build.solid((-0.64, 0.96), (-0.14, 0.5))
