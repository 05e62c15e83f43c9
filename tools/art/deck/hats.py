"""Crowns and hats, about the same origin as the face."""
import numpy as np

from art.deck.sheet import (
    AZURE, CRIMSON, DARK_GILT, EMERALD, GILT, LINE, NAVY, PEARL, SABLE, STEEL, Sheet, any_of, dots,
    lattice, scales, stripes)


def _band(sheet: Sheet, *stones: str) -> None:
    sheet.part(sheet.stroke(3.6, (-9.2, -6.2), (-1, -7.6), (10, -6)), GILT)
    for x, stone in zip(np.linspace(-6.8, 7.4, len(stones)), stones):
        sheet.jewel(x, -7.5 + (x + 0.5) ** 2 / 70, 1.15, stone)


def _cross(sheet: Sheet, x: float, y: float) -> None:
    sheet.part(np.maximum(sheet.stroke(1.2, (x, y - 2.2), (x, y + 2.6)),
                          sheet.stroke(1.2, (x - 2, y), (x + 2, y))), GILT, line=0.35)


def _fur_brim(sheet: Sheet) -> None:
    sheet.part(sheet.blob((-10.6, -5), (-10.6, -10), (-1, -11.6), (11, -9.8), (11.6, -4), (8, -3.8),
                          (-1, -5.8)), SABLE, (stripes(1.3, 0.45, 0.2) * 0.7, "301c14"))


def plume(sheet: Sheet, colour: str, *spine: tuple[float, float]) -> None:
    """An ostrich feather along a curve."""
    sheet.part(sheet.beads(2.2, 11, *spine), colour, (stripes(1.5, 0.35, 0.7) * 0.35, LINE),
               line=0.35)
    sheet.ink(sheet.stroke(0.4, *spine), LINE, 0.6)


def spiked_crown(sheet: Sheet) -> None:
    """An open crown of five rays."""
    sheet.part(sheet.oval(0.4, -10, 9, 6), NAVY)
    tips = [(-12, -17), (-6.4, -19), (0, -20), (6.8, -19), (12.8, -17)]
    dips = [(-7, -11), (-3, -12), (3.4, -12), (7.8, -11), (10, -6)]
    sheet.part(sheet.polygon((-9.2, -6), *(p for pair in zip(tips, dips) for p in pair)), GILT)
    for x, y in tips:
        sheet.part(sheet.oval(x, y, 1.15), PEARL, line=0.35)
    _band(sheet, AZURE, CRIMSON, AZURE, CRIMSON)


def tsar_cap(sheet: Sheet) -> None:
    """A dome of gold filigree over sable."""
    _cross(sheet, 0.3, -21)
    ribs = any_of(sheet.stroke(0.5, (0.3, -19), (x * 0.7, -15), (x, -9)) for x in (-7, -2.4, 3,
                                                                                   7.6))
    sheet.part(sheet.blob((-9.4, -8), (-7.4, -14.6), (0.3, -19), (8, -14.6), (10, -8), (0, -7)),
               GILT, (dots(1.5, 0.35), DARK_GILT), (ribs, LINE))
    for x, y, stone in (-4.2, -13.4, EMERALD), (0.3, -14.2, CRIMSON), (4.8, -13.4, EMERALD):
        sheet.jewel(x, y, 1.25, stone)
    _fur_brim(sheet)


def closed_crown(sheet: Sheet) -> None:
    """Pearled arches over velvet."""
    _cross(sheet, 0.3, -21)
    sheet.part(sheet.blob((-9, -7), (-12.4, -14), (-7.6, -18.4), (0.3, -17), (8.4, -18.4),
                          (13, -14), (10, -7)), CRIMSON)
    for side in -1, 1:
        arch = ((0.3 + side * 9, -8), (0.3 + side * 12.2, -14), (0.3 + side * 8, -18.2), (0.3, -17))
        sheet.part(sheet.stroke(2, *arch), GILT, line=0.35)
        sheet.pearls(0.8, 7, *arch)
    sheet.part(sheet.polygon((-2.4, -8), (-1.2, -18.4), (1.8, -18.4), (3, -8)), GILT, line=0.35)
    sheet.jewel(0.3, -13, 1.3, EMERALD)
    _band(sheet, EMERALD, PEARL, CRIMSON, PEARL, EMERALD)


def turban(sheet: Sheet) -> None:
    """Striped silk round a small crown, with an aigrette."""
    sheet.part(sheet.polygon((-4, -14), (-5, -21), (-1.4, -18), (1.6, -22.6), (4.4, -18), (8, -21),
                             (7, -14)), GILT)
    sheet.part(sheet.blob((-10, -4), (-13, -10), (-8, -16), (1, -17), (10, -15.6), (14.2, -9),
                          (10.6, -2), (-1, -6.6)), PEARL, (stripes(5.5, 1.2, -1.7), CRIMSON))
    sheet.part(sheet.blob((-9.4, -4), (-9, -9), (0, -13), (10, -15), (13.6, -11), (6, -8.4),
                          (-2, -6.6)), PEARL, (stripes(7, 1.7, 2.6), CRIMSON), line=0.35)
    plume(sheet, AZURE, (-3, -11), (-5, -16), (-9, -19.4))
    sheet.part(sheet.oval(-2.4, -9.6, 2.6, 3), GILT, line=0.35)
    sheet.jewel(-2.4, -9.6, 1.6, EMERALD)


def kokoshnik(sheet: Sheet, colour: str, peak: float) -> None:
    """The shield that stands behind the head; a peak makes it an onion."""
    edge = ((-10, 2), (-14.6, -4), (-13, -12.6), (-6, -17.4 - peak * 0.1), (0.4, -19 - peak),
            (7, -17.4 - peak * 0.1), (14.4, -12.6), (16, -4), (11, 3))
    sheet.part(sheet.blob(*edge), colour, (lattice(3.4, 0.55), GILT))
    sheet.part(sheet.stroke(2, *edge), GILT, line=0.35)
    sheet.pearls(0.85, 23, *edge)
    for x, y in (-9.6, -10.6), (0.4, -15.2), (10.8, -10.6):
        sheet.part(sheet.oval(x, y, 2.3), GILT, line=0.3)
        sheet.jewel(x, y, 1.45, CRIMSON if colour == EMERALD else AZURE)


def pearl_fringe(sheet: Sheet) -> None:
    """The kokoshnik's band and its pendants."""
    sheet.part(sheet.stroke(2.4, (-8.8, -6), (-5, -9.8), (0, -10.8), (6, -9.4), (9.8, -5)), GILT,
               line=0.35)
    sheet.pearls(0.75, 11, (-8.2, -5), (-5, -8), (0, -8.8), (6, -7.6), (9, -4))
    for x in -9.6, 10:
        sheet.pearls(0.8, 7, (x, -2), (x, 8))


def diadem(sheet: Sheet) -> None:
    """Silver points."""
    sheet.part(sheet.polygon((-7.6, -8.6), (-10, -15.6), (-5.6, -13), (-4.6, -18), (-2, -14),
                             (0, -20.4), (2.2, -14), (5, -18), (6.2, -13), (10.6, -15.6),
                             (8.6, -8.4), (0, -10.4)), STEEL)
    sheet.jewel(0, -13, 1.5, CRIMSON)
    for x, y in (-10, -15.6), (-4.6, -18), (0, -20.4), (5, -18), (10.6, -15.6):
        sheet.part(sheet.oval(x, y, 0.95), PEARL, line=0.3)


def toque(sheet: Sheet) -> None:
    """A roll of silk bound with pearls, under a coronet and a feather."""
    plume(sheet, PEARL, (5, -13), (10, -19), (15.6, -17), (17, -11))
    sheet.part(sheet.polygon((-5.6, -12), (-7.6, -19), (-3.6, -16.6), (-1, -21), (1.6, -16.6),
                             (5.6, -19), (4.6, -12)), GILT)
    sheet.part(sheet.blob((-10, -6), (-9.6, -12), (0, -14.8), (10.4, -12), (12, -5), (8, -6.6),
                          (0, -9.4), (-6, -8)), AZURE, (stripes(4.4, 1.1, 0.7), PEARL))
    sheet.jewel(-1.6, -11.4, 1.7, CRIMSON)


def helmet(sheet: Sheet) -> None:
    """A spired steel cap with a little flag."""
    sheet.part(sheet.polygon((0.4, -23), (8, -22.4), (5.4, -21), (8, -19.4), (0.4, -20)), CRIMSON,
               line=0.35)
    ribs = any_of(sheet.stroke(0.4, (0.3, -19), (x * 0.6, -13.4), (x, -7)) for x in (-5, 0, 5.4))
    sheet.part(sheet.blob((-9.2, -6), (-7.6, -12.4), (-1.8, -17), (0.3, -23), (0.3, -23),
                          (2.4, -17),
                          (8.4, -12.4), (10, -6), (0, -7)), STEEL, (ribs, "586880"),
               roundness=1.5)
    _band(sheet, DARK_GILT, DARK_GILT, CRIMSON, DARK_GILT, DARK_GILT)


def aventail(sheet: Sheet) -> None:
    """The mail that hangs from a helmet."""
    sheet.part(sheet.blob((-9, -6), (10, -6), (13, 5), (15, 15), (1, 16), (-12, 15), (-11, 4)),
               "8898b0", (scales(1.9), "303850"))


def beret(sheet: Sheet) -> None:
    """Slashed velvet, worn aslant."""
    plume(sheet, PEARL, (-4, -14), (3, -19.6), (11, -18.6), (16, -12), (16, -6))
    sheet.part(sheet.blob((-9, -6), (-14.4, -9.6), (-10, -15), (1, -16.6), (11.6, -12.6), (13, -6),
                          (9, -4.6), (0, -7.6)), NAVY, (stripes(4.6, 1.1, 0.3), AZURE))
    sheet.part(sheet.stroke(2.2, (-9, -6.2), (-1, -7.8), (10, -5)), GILT, line=0.35)
    sheet.jewel(-5.4, -11.6, 1.8, CRIMSON)


def fur_cap(sheet: Sheet) -> None:
    """A musketeer's cap, its crown falling to one side."""
    sheet.part(sheet.blob((-8.6, -9), (-6, -17), (2, -21), (10, -19), (15, -12), (11, -13),
                          (9.6, -9)),
               CRIMSON, (sheet.stroke(0.5, (2, -17.6), (7, -16.6), (10, -13)), LINE))
    sheet.part(sheet.oval(15, -10.4, 1.6, 2.4), GILT, line=0.35)
    _fur_brim(sheet)
    sheet.jewel(-2, -8.6, 1.4, GILT)


def hunting_hat(sheet: Sheet) -> None:
    """Peaked felt with a pheasant's feather."""
    sheet.part(sheet.blob((-8, -8), (-4, -16), (4, -19), (4, -19), (8.6, -13), (10, -6)), EMERALD)
    sheet.part(sheet.blob((3, -9), (8, -17.6), (17, -22), (17, -22), (12, -15), (6, -8)), CRIMSON,
               (stripes(2.4, 0.7, -0.8), GILT), line=0.35)
    sheet.part(sheet.blob((-15, -5.4), (-15, -5.4), (-2, -9.6), (10, -12), (12, -5), (9, -3.8),
                          (-1, -6)), "58a860")
    sheet.jewel(4.6, -8, 1.3, GILT)
