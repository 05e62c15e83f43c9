"""The Debt Machine, as the back room shows it."""
from functools import cache

import numpy as np

from art.cabinets.parts import deck_print, for_hall, glass
from art.cabinets.pixel_font import dots
from art.debt_machine import case, layout, paint
from art.debt_machine.layout import CELL_PITCH, VIEW
from art.house.builder import Builder, around
from art.house.catalogue import furniture
from art.house.description import Array, Material
from art.house.textures.cellar import raw_iron
from art.house.textures.common import Translate, bilingual
from art.paint.compose import blit, flat, tinted
from art.paint.lettering import label
from art.paint.noise import stream
from art.paint.symbols import symbol


def _board() -> Array:
    cards = paint.cards()
    picture = flat(*layout.BOARD[2:], "060406")
    for cell, face in enumerate(stream("debt board").integers(len(paint.SYMBOLS), size=15)):
        blit(picture, cards[face], cell % 5 * CELL_PITCH, cell // 5 * CELL_PITCH)
    return picture


def _invitation(say: Translate) -> Array:
    letters = dots(say("ДАЕМ В ДОЛГ БЕЗ СПРАВОК", "CREDIT, NO QUESTIONS ASKED"))
    picture = flat(260, 11, "100c0c")
    blit(picture, tinted(letters, "ffb040"), (260 - letters.shape[1]) / 2, 2)
    return picture


def _ladder() -> Array:
    picture = flat(260, 21, "100c0c")
    for rung in range(5):
        blit(picture, flat(50, 21, "402814"), rung * 52 + 1, 0)
        label(picture, rung * 52 + 26, 11, str(rung + 1), 16, "e0a860", anchor="mm", edge=None)
    return picture


@cache
def _displays() -> list[Material]:
    """The board, the values and the meters of a machine that is waiting."""
    values = flat(*layout.VALUES[2:], "100c0c")
    for row, name in enumerate(reversed(paint.SYMBOLS)):
        blit(values, symbol(name, 24), 23, 4 + row * 31)
    return [for_hall(glass("debt_board", [_board()], 0.7)),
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
    VIEW.pane(build, glass("debt_ladder", [_ladder()]), layout.LADDER, 0.004)
    VIEW.pane(build, bilingual("debt_readout", _invitation, glow=1.3), layout.READOUT, 0.004)
    build.light((0, 1.2, -0.4), "ff9848", 0.4, 2.4, aim=(0, -0.4, -1), cone=(85, 40))
    build.solid((-0.64, 0.96), (-0.14, 0.5))


@furniture
def bailiff_lightbox(build: Builder) -> None:
    """The Bailiff's portrait, lit from behind, for the top of the machine."""
    build.box(raw_iron(), around(0.33), (0, 0.41), (0, 0.14))
    build.face(for_hall(glass("bailiff_lightbox", [paint.bailiff()])), around(0.31),
               (0.02, 0.39), -0.004)
    build.light((0, 0.25, -0.25), "ff4830", 0.35, 2)
