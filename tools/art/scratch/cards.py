"""The three playing cards that somebody left on the mat."""
import numpy as np

from art.paint.compose import flat, mix, rgba
from art.paint.fields import Array, grow, inside, shift, step
from art.paint.palette import Colour
from art.paint.pen import Pen, spline
from art.scratch.guilloche import rosette

SCALE = 3.45  # Texels to a unit of the card's grid of 100 by 142.
SIZE = (int(100 * SCALE), int(142 * SCALE))
LINE, CRIMSON, NAVY, GILT, SKIN = "241c30", "c0282c", "284880", "e8b838", "f4d0a8"
HAIR, HAIR_LINE = "c8c4c0", "686078"
AXIS = 49  # The king is symmetrical about this x.
RANKS = {"ru": ("10", "Т", "К"), "en": ("10", "A", "K")}


def _pen() -> Pen:
    return Pen(*SIZE, SCALE, 2)


class _Card:
    """A face being painted. Only the upper half matters: `finish` turns it into the lower."""

    def __init__(self, rank: str, suit: str) -> None:
        self.picture = flat(*SIZE, "f2e8d0")
        self.suit = suit
        self.ink = "b81c24" if suit in "♥♦" else "1c1824"
        index = _pen().text(9, 12, rank, 17 if len(rank) < 2 else 13)
        self.fill(index.text(9, 27, suit, 14, "symbols"), self.ink)

    def fill(self, pen: Pen, colour: Colour) -> None:
        self.picture = mix(self.picture, colour, pen.mask)

    def part(self, pen: Pen, colour: Colour) -> Array:
        """An outlined piece of the figure, shaded along its right side."""
        mask = pen.mask
        shade = 1 - 0.2 * (mask - shift(mask, -6, -2)).clip(0)
        self.picture = mix(mix(self.picture, LINE, grow(mask, SCALE * 0.6)),
                           flat(*SIZE, colour) * shade[..., None], mask)
        return mask

    def pip(self, x: float, y: float, size: float) -> None:
        self.fill(_pen().text(x, y, self.suit, size, "symbols"), self.ink)

    def double(self) -> None:
        half = SIZE[1] // 2
        self.picture[-half:] = self.picture[:half][::-1, ::-1]

    def sprite(self) -> Array:
        outline = _pen().rect(0, 0, 100, 142, 6).mask
        return rgba(self.picture * (0.86 + 0.14 * step(inside(outline), 0, 9))[..., None], outline)


def _robe(card: _Card) -> None:
    shoulders = spline([(17, 58), (26, 50), (40, 46), (58, 46), (72, 51), (83, 60)])
    robe = card.part(_pen().polygon([(17, 73), *shoulders, (83, 73)]), CRIMSON)
    dots = _pen()
    for x in range(19, 84, 5):
        for y in range(50, 73, 5):
            dots.ellipse(x + y % 2 * 2.5, y, 0.9)
    card.picture = mix(card.picture, GILT, dots.mask * robe)
    card.part(_pen().polygon([(38, 48), (60, 48), (57, 73), (43, 73)]), NAVY)
    for side in -1, 1:
        ermine = np.array([(9, 45), (20, 48), (17, 60), (13, 73), (6, 73), (9, 58)])
        card.part(_pen().polygon(ermine * (side, 1) + (AXIS, 0)), "fffcf0")
        tails = _pen()
        for x, y in (15, 49), (12, 54), (14, 59), (10, 63), (10, 68):
            tails.leaf(AXIS + side * x, y, np.pi / 2, 3.4, 0.8)
        card.fill(tails, LINE)
    card.part(_pen().line(spline([(41, 58), (49.5, 65), (58, 58)]), 1.6), GILT)


def _head(card: _Card) -> None:
    for side in -1, 1:
        locks = np.array([(8, 25), (13, 28), (14, 38), (16, 44), (10, 46), (7, 38)])
        card.part(_pen().blob(locks * (side, 1) + (AXIS, 0)), HAIR)
        card.fill(_pen().scroll(AXIS + side * 11.5, 29, np.pi / 2, 21, -side * 0.8, 0.5, 0),
                  HAIR_LINE)
    card.part(_pen().blob([(40, 25), (49, 23), (58, 25), (58.5, 36), (55, 45), (49, 47), (43, 45),
                           (39.5, 36)]), SKIN)
    card.part(_pen().blob([(40, 37), (44, 41), (49, 40), (54, 41), (58, 37), (58, 47), (53, 55),
                           (49, 59), (45, 55), (40, 47)]), HAIR)
    strands = _pen()
    for x in range(-6, 7, 3):
        strands.line(spline([(AXIS + x, 45.5), (AXIS + x * 0.95, 50),
                             (AXIS + x * 0.45, 56 - abs(x) * 0.4)]), 0.45)
    card.fill(strands, HAIR_LINE)
    card.fill(_pen().ellipse(AXIS, 43, 2.4, 1.1), CRIMSON)
    moustache = _pen().leaf(AXIS, 40, 0.15, 9, 1.5, 0.5).leaf(AXIS, 40, np.pi - 0.15, 9, 1.5, -0.5)
    card.part(moustache, "f4f0e8")
    features = _pen().line([(47.8, 31), (46.8, 37.4), (49, 38.2), (50.8, 37.4)], 0.6)
    for side in -1, 1:
        card.fill(_pen().ellipse(AXIS + side * 4.6, 32.2, 2.5, 1.2), "ffffff")
        arch = spline([(AXIS + side * 2, 32.2), (AXIS + side * 4.6, 31), (AXIS + side * 7.4, 32.2)])
        features.line(arch, 0.7).line(arch - (0, 2.4), 1).ellipse(48.5 + side * 4.6, 32.2, 1.15)
    card.fill(features, LINE)


def _regalia(card: _Card) -> None:
    card.part(_pen().ellipse(AXIS, 19, 11, 7), CRIMSON)
    crown = _pen().polygon([(38, 25), (34, 13.5), (41, 19.5), (42, 13), (46, 18.5), (49, 11.5),
                            (52, 18.5), (56, 13), (57, 19.5), (64, 13.5), (60, 25)])
    card.part(crown.ellipse(34, 13, 1.4).ellipse(64, 13, 1.4).ellipse(AXIS, 11.5, 1.5), GILT)
    card.part(_pen().rect(37.5, 22, 60.5, 26, 1), GILT)
    for place in range(5):
        card.fill(_pen().ellipse(41 + place * 4, 24, 1.2), CRIMSON if place % 2 else NAVY)
    card.part(_pen().polygon([(74, 54), (74, 17), (76.5, 11), (79, 17), (79, 54)]), "c8d4dc")
    card.part(_pen().rect(70, 52, 83, 54.5, 1).rect(75, 54, 78, 66).ellipse(76.5, 67, 2.3), GILT)
    card.part(_pen().rect(72, 56.5, 80, 63.5, 2.5), SKIN)
    creases = _pen().line([(75, 59), (80, 59)], 0.4).line([(75, 61.2), (80, 61.2)], 0.4)
    card.fill(creases.line([(76.5, 17), (76.5, 52)], 0.5), LINE)


def _king(rank: str) -> Array:
    card = _Card(rank, "♥")
    card.fill(_pen().rect(17, 9, 83, 72), "e4dcb4")
    _robe(card)
    _head(card)
    _regalia(card)
    card.pip(25.5, 18, 17)
    card.part(_pen().rect(17, 69.5, 83, 73), GILT)
    card.fill(_pen().frame(17, 9, 83, 133, 0, 0.8), NAVY)
    card.double()
    return card.sprite()


def _ace(rank: str) -> Array:
    card = _Card(rank, "♠")
    card.double()
    card.fill(rosette(_pen(), 50, 71, (25, 35), 12, 0.35, 4), "a88440")
    card.pip(50, 69, 50)
    return card.sprite()


def _ten(rank: str) -> Array:
    card = _Card(rank, "♦")
    for x, y in (32, 24), (68, 24), (50, 40), (32, 55), (68, 55):
        card.pip(x, y, 27)
    card.double()
    return card.sprite()


def hand(language: str) -> list[Array]:
    """The ten, the ace and the king, at three times the size they are shown."""
    ten, ace, king = RANKS[language]
    return [_ten(ten), _ace(ace), _king(king)]
