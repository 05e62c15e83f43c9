"""Clothes. The origin is at the foot of the neck; the card's middle is 24 units below it."""
from art.deck.sheet import (
    AZURE, CRIMSON, DARK_GILT, EMERALD, ERMINE, GILT, LINE, PEARL, SABLE, SKIN, STEEL, Sheet,
    any_of, dots,
    lattice, scales, stripes, tails)
from art.paint.fields import Array

Print = tuple[Array, str]


def torso(sheet: Sheet, colour: str, pattern: Print, half: float = 31) -> None:
    """Shoulders and sleeves."""
    seams = any_of(sheet.stroke(0.6, (side * (half - 11), 9), (side * (half - 12), 17),
                                (side * (half - 11), 27)) for side in (-1, 1))
    sheet.part(sheet.blob((-6, -2), (-half + 12, 1.6), (-half + 3, 7), (-half, 17), (-half, 34),
                          (half, 34), (half, 17), (half - 3, 7), (half - 12, 1.6), (7, -2)),
               colour, pattern, (seams, LINE))


def placket(sheet: Sheet, colour: str, half: float) -> None:
    """The garment that shows between a mantle's edges."""
    sheet.part(sheet.polygon((-half - 1, 0), (half, 0), (half, 30), (-half - 1, 30)), colour,
               (lattice(3.6), GILT if colour != GILT else DARK_GILT))


def lapels(sheet: Sheet, is_ermine: bool) -> None:
    """Broad fur facings."""
    for side in -1, 1:
        with sheet.at(0, 0, facing=side):
            shape = sheet.blob((6, -3), (15, -1.6), (21, 3), (17.6, 12), (14, 30), (7, 30), (8, 12))
            if is_ermine:
                sheet.part(shape, ERMINE, (tails(), LINE), roundness=0.6)
            else:
                sheet.part(shape, SABLE, (scales(2.2) * 0.7, "b08050"))


def chain(sheet: Sheet, stone: str) -> None:
    """A chain of office and its badge."""
    sheet.part(sheet.beads(1.35, 15, (-16, 4), (-10, 13), (-0.5, 17), (9, 13), (16, 4)), GILT,
               line=0.3)
    sheet.part(sheet.polygon((-0.5, 14), (3.6, 18.4), (-0.5, 22.8), (-4.6, 18.4)), GILT, line=0.35)
    sheet.jewel(-0.5, 18.4, 1.8, stone)


def yoke(sheet: Sheet, half: float, depth: float) -> None:
    """The jewelled collar of old Muscovy."""
    edge = ((-half, 3.6), (-half * 0.68, depth * 0.78), (-0.5, depth), (half * 0.68, depth * 0.78),
            (half, 3.6))
    sheet.part(sheet.blob((-6, -2), *edge, (7, -2), (0, 1)), GILT, (dots(1.7, 0.4), DARK_GILT))
    sheet.pearls(0.9, int(half * 1.1), *edge)
    for index, (x, y) in enumerate(((-0.7, 0.3), (-0.42, 0.56), (-0.02, 0.68), (0.4, 0.56),
                                    (0.7, 0.3))):
        sheet.jewel(x * half, y * depth, 1.9, EMERALD if index % 2 else CRIMSON)


def bodice(sheet: Sheet, colour: str, sleeve: str, pattern: Print) -> None:
    """Bare shoulders, puffed sleeves and a lace edge."""
    sheet.part(sheet.blob((-4, -3), (-8, 1), (-18, 4.4), (-16, 16), (16, 16), (18, 4.4), (9, 1),
                          (5.6, -3)), SKIN, roundness=0.4, line=0.42)
    neckline = ((-17, 4), (-11, 10), (-1, 12.6), (10, 10), (17, 4))
    for side in -1, 1:
        sheet.part(sheet.oval(side * 22, 23, 7, 12), colour, pattern)
        sheet.part(sheet.oval(side * 21, 11, 8.4, 8), sleeve,
                   (stripes(3.6, 1.1, -side * 0.35), colour))
    sheet.part(sheet.blob(*neckline, (17, 14), (14, 34), (-14, 34), (-17, 14)), colour, pattern)
    sheet.part(sheet.polygon((-7, 12), (5, 12), (2, 30), (-4, 30)), GILT, (lattice(2.6), DARK_GILT),
               line=0.35)
    sheet.part(sheet.beads(1.6, 17, *neckline), PEARL, line=0.3, roundness=0.4)
    sheet.jewel(-1, 13.6, 2, CRIMSON)


def necklace(sheet: Sheet, stone: str) -> None:
    """Pearls and a drop."""
    sheet.pearls(0.8, 9, (-5, 0.6), (-0.6, 4.4), (6.4, 0.4))
    sheet.jewel(-0.6, 6.4, 1.3, stone)


def wide_sleeves(sheet: Sheet) -> None:
    """The white linen that shows beside a sarafan."""
    for side in -1, 1:
        folds = any_of(sheet.stroke(0.4, (side * x, 8), (side * (x + 2), 16), (side * (x + 1), 26))
                       for x in (18, 21.4, 24.6))
        band = sheet.stroke(2.6, (side * 14, 20), (side * 22, 19), (side * 31, 16))
        sheet.part(sheet.oval(side * 21, 19, 8.6, 15), PEARL, (folds * 0.6, "8088a8"),
                   (band, CRIMSON), (band * dots(2, 0.55), GILT))


def frogging(sheet: Sheet, colour: str) -> None:
    """Braid across a kaftan's chest, under its standing collar."""
    for y in 6, 11, 16, 21:
        sheet.part(sheet.stroke(1.6, (-11, y), (-1, y + 0.8), (9, y))
                   + sheet.beads(1.5, 2, (-11.6, y), (9.6, y)) > 0, colour, line=0.3)
        sheet.jewel(-1, y + 0.8, 1.2, GILT)
    sheet.part(sheet.polygon((-6.6, -5), (-1, -1), (8.4, -6.4), (9, 0), (-1, 3.4), (-7, 0.6)),
               colour,
               (dots(2, 0.5), GILT))


def ruff(sheet: Sheet) -> None:
    """A starched collar."""
    sheet.part(sheet.beads(2.5, 9, (-9, -3), (-6, 0), (0, 1.2), (7, -0.6), (11, -4.6)), PEARL,
               (stripes(2.4, 0.4) * 0.6, "8088a8"), line=0.35)


def baldric(sheet: Sheet, colour: str) -> None:
    """A belt over one shoulder."""
    path = ((-17, 2), (-4, 14), (13, 27))
    sheet.part(sheet.stroke(4.6, *path), colour, (sheet.beads(0.8, 11, *path), GILT))


def cuirass(sheet: Sheet) -> None:
    """A round breastplate and shoulder guards, over mail."""
    for side in -1, 1:
        for y, x in (13, 25), (9.4, 23.4), (6, 21):
            sheet.part(sheet.oval(side * x, y, 7, 4.6), STEEL, roundness=1.4)
        sheet.jewel(side * 21, 5.6, 1.2, GILT)
    sheet.part(sheet.oval(-1, 14, 9.6), GILT)
    sheet.part(sheet.oval(-1, 14, 7.2), STEEL, line=0.3, roundness=1.6)
    sheet.part(sheet.beads(1.7, 5, (-1, 10.6), (2.4, 14), (-1, 17.4), (-4.4, 14), (-1, 10.6)), GILT,
               line=0.25)
    sheet.jewel(-1, 14, 1.7, AZURE)
    sheet.part(sheet.blob((-13, -1), (0, 0), (14, -2), (11, 3), (-1, 5.6), (-10, 3.6)), CRIMSON)
