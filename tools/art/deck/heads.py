"""Faces in three-quarter view, looking left, with their hair and beards.

The origin is between the eyes' level and the head's axis; the chin is 12 units below it.
"""
from art.deck.sheet import LINE, PEARL, SKIN, Sheet, any_of
from art.paint.fields import Array, blur

Hair = tuple[str, str]  # Its colour, and that of its strands.
WHITE: Hair = ("ece8e0", "8c8898")
GREY: Hair = ("b0b0b4", "585868")
BLACK: Hair = ("302838", "686088")
BROWN: Hair = ("7c4824", "3c2014")
AUBURN: Hair = ("b85424", "682410")
BLOND: Hair = ("f0c860", "a87020")
SHADE, BLUSH, LIPS = "c8865c", "f07868", "c8283c"


def _eyes(sheet: Sheet, iris: str, lash: float) -> None:
    for x, half in (-5.2, 1.8), (2.2, 2.4):
        white = sheet.blob((x - half, 0.2), (x - 0.2, -1.1), (x + half, 0.2), (x, 1.15))
        sheet.ink(white, PEARL)
        sheet.ink(sheet.oval(x - 0.4, 0, 1.25) * white, iris)
        sheet.ink(sheet.oval(x - 0.4, 0, 0.7))
        sheet.ink(sheet.stroke(lash, (x - half - 0.2, 0.3), (x - 0.2, -1.1), (x + half + 0.4, 0.2)))


def _skin(sheet: Sheet, outline: Array, blush: float) -> None:
    sheet.part(sheet.polygon((-3.6, 8), (5.6, 4), (6.2, 17), (1, 20), (-4.2, 17)), SKIN,
               (sheet.oval(0, 9, 8, 5.6) * 0.7, SHADE), roundness=0.4)
    cheeks = blur(sheet.oval(3.8, 4.8, 2.6) + sheet.oval(-6.8, 4.6, 1.6), 4) * blush
    sheet.part(outline, SKIN, (cheeks, BLUSH), roundness=0.45, line=0.42)


def man(sheet: Sheet, hair: Hair, frown: float = 0, iris: str = "486888") -> None:
    """A man's neck and face. A frown of 1 is stern, and -1 mild."""
    _skin(sheet,
          sheet.blob((-7.6, -8), (0, -11), (8, -7), (8.8, 1), (7, 8), (1.6, 12), (-3.4, 12.2),
                     (-7, 7.6), (-8.4, 2), (-8, -2)), 0.45)
    _eyes(sheet, iris, 0.7)
    brows = (sheet.stroke(1.1, (-7.6, -2.6), (-5.6, -3.4), (-3.2, -2.8 + frown * 0.6))
             + sheet.stroke(1.2, (-0.6, -2.8 + frown * 0.6), (2.6, -3.6), (5.6, -2.6)))
    sheet.ink(brows, LINE if hair is BLACK else hair[1])
    sheet.ink(sheet.polygon((-1.8, -1), (-0.6, -1), (0.4, 4.8), (-1.8, 5.2)), SHADE, 0.4)
    sheet.ink(sheet.stroke(0.55, (-2.6, -1.6), (-3.2, 1.6), (-4.3, 4.4), (-2.6, 5.3), (-0.2, 4.8)),
              "70402c")
    sheet.ink(sheet.oval(-2, 8.6, 2, 0.9), "d8645c")
    sheet.ink(sheet.stroke(0.55, (-4.6, 7.7), (-2.2, 8), (1, 7.5)), "702828")


def woman(sheet: Sheet, hair: Hair, iris: str = "3870a8") -> None:
    """A woman's neck and face."""
    _skin(sheet, sheet.blob((-7.2, -8), (0, -11), (7.6, -7), (8.4, 1), (6.2, 7.2), (1, 11.2),
                            (-2.8, 11.6), (-6.2, 7.4), (-7.9, 2), (-7.7, -2)), 0.7)
    _eyes(sheet, iris, 0.85)
    sheet.ink(sheet.stroke(0.6, (-7.2, -2.8), (-5.4, -3.8), (-3.2, -3.1))
              + sheet.stroke(0.6, (-0.4, -3.1), (2.4, -4), (5.4, -2.7)),
              LINE if hair is BLACK else hair[1])
    sheet.ink(sheet.stroke(0.5, (-2.7, -1), (-3, 2), (-3.6, 4.1), (-2.3, 4.8), (-0.9, 4.5)),
              "b07050")
    sheet.ink(sheet.blob((-4.2, 7.4), (-2.8, 6.5), (-2, 6.8), (-1, 6.5), (0.9, 7.3), (-1.8, 8.9)),
              LIPS)
    sheet.ink(sheet.stroke(0.3, (-4.2, 7.4), (-2, 7.6), (0.9, 7.3)), "701420")


def locks(sheet: Sheet, hair: Hair, length: float) -> None:
    """Hair that falls behind the face on both sides."""
    mass = sheet.blob((-8, -9), (0, -12), (10, -9), (12.4, 0), (14, length - 3), (11, length),
                      (0, length - 2), (-8.6, length), (-11.4, length - 3), (-10.2, 0))
    strands = any_of(sheet.stroke(0.45, (x * 0.85, -7), (x, 0), (x * 1.02, length / 2),
                                  (x * 1.1, length - 2)) for x in (-9.4, 7.6, 9.6, 11.2))
    sheet.part(mass, hair[0], (strands, hair[1]))


def curls(sheet: Sheet, hair: Hair, length: float) -> None:
    """Ringlets behind the face."""
    for x, y in (-9, -4), (-9.6, 0), (-9.4, 4), (-8.6, 8), (-8.4, 12), (8, 13), (11.6, 11), \
            (8.6, 8), (12, 6), (9, 3), (11.6, 1), (10.4, -4):
        if y <= length:
            sheet.part(sheet.oval(x, y, 2.9), hair[0], line=0.35)
            sheet.ink(sheet.stroke(0.45, (x + 1.4, y - 0.8), (x + 0.4, y + 1.3), (x - 1.2, y + 0.2),
                                   (x, y - 0.6)), hair[1])


def parting(sheet: Sheet, hair: Hair) -> None:
    """Hair combed to either side over the brow."""
    for sweep, strand in (
            (((-2, -8), (-2, -12), (5, -11.6), (9.8, -6), (10, 3), (7.6, 1), (5, -4.6)),
             ((-0.6, -9.6), (5.4, -7.4), (8.6, -1))),
            (((-2, -8), (-2, -12), (-7, -10.4), (-9.4, -5), (-8.8, 1), (-7.6, -3.6), (-5, -6)),
             ((-3, -9.6), (-6.6, -7.4), (-8.4, -3)))):
        sheet.part(sheet.blob(*sweep), hair[0], (sheet.stroke(0.45, *strand), hair[1]), line=0.35)


def braid(sheet: Sheet, hair: Hair) -> None:
    """A plait brought forward over the near shoulder."""
    for link in range(8, -1, -1):
        x, y = 8.6 + link * 0.35 + link % 2 * 1.5, 5 + link * 2.7
        sheet.part(sheet.oval(x, y, 2.3, 2.6), hair[0], line=0.32)


def moustache(sheet: Sheet, hair: Hair, droop: float, reach: float = 6.4) -> None:
    """Its tips hang by `droop`, or turn up."""
    for side in -0.8, 1:
        tip = (-2.2 + side * reach, 6.8 + droop)
        sheet.part(sheet.blob((-2.2, 5.7), (-2.2 + side * 2.6, 5.6), tip, tip,
                              (-2.2 + side * 2.8, 7.6), (-2.2, 6.9)), hair[0], line=0.3)


def beard(sheet: Sheet, hair: Hair, length: float, width: float, fork: float = 0) -> None:
    """From ear to ear, `width` wide near its end; a fork parts the end."""
    mass = sheet.blob((-8.3, 3), (-6, 6.4), (-2, 6), (3.6, 6.4), (7.2, 3), (8.8, 0), (8.8, 8),
                      (width - 1, length * 0.72), (fork - 1.6, length), (-2, length - fork * 1.3),
                      (-fork - 2.6, length), (-width - 2, length * 0.68), (-8.4, 8))
    strands = any_of(sheet.stroke(0.42, (x - 1, 10.4 - abs(x) * 0.4),
                                  (x * 0.95 - 1.2, length * 0.66),
                                  (x * (0.3 + fork / 8) - 2, length - 2))
                     for x in (-5, -2.4, 0, 2.6, 5.4))
    sheet.part(mass, hair[0], (strands, hair[1]), line=0.42)
    sheet.part(sheet.oval(-2, 8.3, 2, 0.9), "d05050", line=0.2)
