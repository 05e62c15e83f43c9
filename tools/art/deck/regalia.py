"""What the court holds. The origin is the middle of the hand, and up is negative."""
from art.deck.sheet import (
    AZURE, CRIMSON, DARK_GILT, EMERALD, GILT, LINE, NAVY, PEARL, SABLE, SKIN, STEEL, VIOLET, Sheet,
    any_of,
    dots, scales, stripes)

LEAF = "409848"


def hand(sheet: Sheet, cuff: str, colour: str = SKIN, size: float = 1) -> None:
    """A fist, closed round whatever was drawn before it."""
    with sheet.at(0, 0, size):
        sheet.part(sheet.blob((0, 3), (5.4, 1), (7, 7), (3, 12), (-3, 9)), cuff,
                   (dots(2, 0.5), DARK_GILT))
        fingers = any_of(sheet.stroke(0.38, (-3.6, y), (0.8, y + 0.2)) for y in (-1.5, 0.3, 2.1))
        sheet.part(sheet.blob((-3.2, -3), (1, -3.8), (4.2, -1.6), (4, 3), (0, 4.2), (-3.4, 3.2)),
                   colour, (fingers, "70402c"), roundness=0.5, line=0.42)
        sheet.part(sheet.blob((-1.6, -4.4), (2, -4.8), (3.8, -2.4), (1, -2.6)), colour,
                   roundness=0.3, line=0.3)


def _staff(sheet: Sheet, top: float, colour: str, width: float = 1.8) -> None:
    sheet.part(sheet.stroke(width, (0, top), (0, 12)), colour, line=0.4)


def sword(sheet: Sheet) -> None:
    """Held upright."""
    sheet.part(sheet.polygon((-2.5, -6), (-2.3, -45), (0, -52), (2.3, -45), (2.5, -6)), STEEL,
               (sheet.polygon((0, -6), (0, -52), (3, -46), (3, -6)), "7888a8"))
    sheet.part(sheet.stroke(2.2, (-7, -7.6), (0, -5.8), (7, -7.6)) + sheet.oval(0, 6, 2.3) > 0,
               GILT)
    sheet.jewel(0, -6, 1.5, CRIMSON)


def sceptre(sheet: Sheet) -> None:
    """Gold, with a lily for its head."""
    _staff(sheet, -34, GILT, 2.2)
    sheet.part(sheet.beads(2, 3, (0, -10), (0, -29)), GILT, line=0.35)
    for side in -1, 1:
        sheet.part(sheet.blob((0, -34), (side * 3, -41), (side * 6.2, -40), (side * 5, -36.6),
                              (side * 3.4, -37)), GILT, line=0.4)
    sheet.part(sheet.blob((0, -33), (-2.4, -41), (0, -48), (0, -48), (2.4, -41)), GILT, line=0.4)
    sheet.jewel(0, -34, 2.3, CRIMSON)


def scimitar(sheet: Sheet) -> None:
    """Curved and widening."""
    sheet.part(sheet.blob((-1.6, -6), (-1.6, -6), (0.6, -22), (-0.6, -36), (-5, -48), (-5, -48),
                          (4, -39), (5.2, -23), (2, -6), (2, -6)), STEEL, roundness=1.5)
    sheet.part(sheet.stroke(2, (-5.6, -4), (-3, -6.2), (3, -5.6), (6, -8)), GILT)
    sheet.jewel(0, -6, 1.4, EMERALD)


def orb(sheet: Sheet) -> None:
    """The globe and cross."""
    sheet.part(sheet.stroke(1.9, (0, -27), (0, -16)) + sheet.stroke(1.9, (-3.8, -23),
                                                                    (3.8, -23)) > 0,
               GILT)
    bands = sheet.stroke(2, (-8, -11), (0, -9), (8, -11)) + sheet.stroke(2, (0, -18), (0, -9)) > 0
    sheet.part(sheet.oval(0, -10, 7.4), AZURE, (bands, GILT), roundness=1.5)
    sheet.jewel(0, -9.2, 1.3, CRIMSON)


def _stem(sheet: Sheet) -> None:
    sheet.part(sheet.stroke(0.9, (0, 5), (0.6, -8), (1.4, -20)), LEAF, line=0.3)
    for side, y in (-1, -7), (1, -10):
        sheet.part(sheet.blob((0.6, y), (side * 3, y - 5), (side * 7, y - 6), (side * 7, y - 6),
                              (side * 5, y - 1.4)), LEAF, line=0.35)


def rose(sheet: Sheet) -> None:
    """In full bloom."""
    _stem(sheet)
    for x, y in (-2, -24), (1.6, -26), (4.8, -23.4), (3.8, -19.6), (-1, -19.8):
        sheet.part(sheet.oval(x, y, 3), CRIMSON, line=0.35)
    sheet.part(sheet.oval(1.4, -22.6, 2.7), "e85058", line=0.3)
    sheet.ink(sheet.stroke(0.4, (0, -22), (1.4, -24), (2.8, -22.4), (1.4, -21.6)), LINE)


def goblet(sheet: Sheet) -> None:
    """Gold, and full of wine."""
    sheet.part(sheet.polygon((-4, 7), (-1, 4), (-1, -8), (1, -8), (1, 4), (4, 7)), GILT)
    sheet.part(sheet.blob((-6, -20), (-6, -20), (-5, -12), (0, -7.4), (5, -12), (6, -20), (6, -20)),
               GILT, (stripes(2.4, 0.5), DARK_GILT), roundness=1.4)
    sheet.part(sheet.oval(0, -20, 5.8, 1.6), "881830", line=0.4)
    sheet.jewel(0, -14, 1.6, EMERALD)


def fan(sheet: Sheet) -> None:
    """Open, of black lace."""
    rim = ((-15, -10), (-11, -17), (-3.6, -21), (4, -20), (9.6, -15))
    sticks = any_of(sheet.stroke(0.45, (0, -1), tip) for tip in rim)
    sheet.part(sheet.beads(1.8, 12, *rim), LINE, line=0.2)
    sheet.part(sheet.blob((0, 0), (0, 0), *rim), VIOLET,
               (sheet.stroke(3, *((x * 0.74, y * 0.74) for x, y in rim)), "c898d8"),
               (sticks, GILT))


def mirror(sheet: Sheet) -> None:
    """A looking glass."""
    _staff(sheet, -10, GILT)
    sheet.jewel(0, -26.6, 1.7, CRIMSON)
    sheet.part(sheet.oval(0, -17, 6.6, 8.6), GILT, (dots(1.6, 0.4), DARK_GILT))
    sheet.part(sheet.oval(0, -17, 4.4, 6.4), "a0d0e8", (stripes(7, 1.8, 0.8), PEARL), line=0.3)


def spear(sheet: Sheet) -> None:
    """With a tassel under its head."""
    _staff(sheet, -38, SABLE)
    sheet.part(sheet.blob((0, -38), (3.4, -29), (0, -28), (-3.4, -29)), CRIMSON,
               (stripes(1.4, 0.35) * 0.6, LINE))
    sheet.part(sheet.polygon((0, -37), (-3.4, -42), (0, -54), (3.4, -42)), STEEL,
               (sheet.polygon((0, -37), (0, -54), (4, -42)), "7888a8"))
    sheet.jewel(0, -37, 1.6, GILT)


def poleaxe(sheet: Sheet) -> None:
    """The crescent axe of the tsar's musketeers."""
    _staff(sheet, -44, SABLE)
    sheet.part(sheet.blob((1, -53), (1, -53), (7.4, -45), (8.4, -35), (5, -26), (0.6, -22),
                          (0.6, -22), (3, -31), (-1, -36), (-1, -36), (-1, -41), (-1, -41),
                          (2, -44)), STEEL,
               (sheet.beads(0.6, 5, (4, -44), (5, -37), (4.6, -31)), LINE),
               roundness=1.5)


def lute(sheet: Sheet) -> None:
    """Its neck in the hand."""
    sheet.part(sheet.polygon((-1.8, -24), (0, -33), (4.6, -32), (2, -24)), SABLE)
    sheet.part(sheet.beads(0.9, 3, (-2.4, -26), (-1.2, -32)) + sheet.beads(0.9, 3, (3.8, -25),
                                                                           (5.6, -31)),
               PEARL, line=0.3)
    sheet.part(sheet.blob((0, -8), (-6, 0), (-9, 10), (0, 18), (9, 10), (6, 0)), "e0a050")
    sheet.part(sheet.oval(0, 6, 3), SABLE, (dots(1.4, 0.4), GILT), line=0.3)
    sheet.part(sheet.polygon((-1.9, -24), (1.9, -24), (2.2, -1), (-2.2, -1)), "482818")
    sheet.ink(any_of(sheet.stroke(0.25, (x, -24), (x * 1.4, 12)) for x in (-1, 0, 1)), PEARL)


def falcon(sheet: Sheet) -> None:
    """On the fist, looking at its master."""
    sheet.part(sheet.polygon((2, -8), (8.4, 3), (5, 4), (0, -5)), SABLE,
               (stripes(2, 0.6, 3), PEARL))
    sheet.part(sheet.blob((-4, -22), (-5.4, -14), (-2, -5), (3, -5), (5, -14), (2, -23)), PEARL,
               (dots(2.1, 0.45), SABLE))
    sheet.part(sheet.blob((0, -20), (4.4, -20), (7, -11), (7.6, -2), (7.6, -2), (1, -10)), "8c6038",
               (scales(2.4), LINE))
    sheet.part(sheet.polygon((-4, -26), (-7.2, -24.4), (-6.8, -22.4), (-4, -23.2)), GILT, line=0.35)
    sheet.part(sheet.oval(-1.2, -24.6, 3.7), NAVY, (sheet.oval(-2.4, -22, 2.6, 1.8), PEARL))
    sheet.ink(sheet.oval(-2.4, -25.2, 1.15), GILT)
    sheet.ink(sheet.oval(-2.5, -25.2, 0.6))
