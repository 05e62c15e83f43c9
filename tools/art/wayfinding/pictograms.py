"""A pictogram for each place, in the manner of safety signs. Each is drawn on 100 by 100 units."""
from collections.abc import Callable

import numpy as np

from art.paint.fields import Array
from art.paint.pen import Pen, Points, as_points

SIDE = 200


class Stencil:
    """What is inked, less what is then cut out of it."""

    def __init__(self) -> None:
        self.ink = Pen(SIDE, SIDE, SIDE / 100, 2)
        self.cut = Pen(SIDE, SIDE, SIDE / 100, 2)

    def die(self, x: float, y: float, half: float, pips: Points) -> None:
        """Pips are in steps from its middle."""
        self.ink.rect(x - half, y - half, x + half, y + half, half / 4)
        for across, down in pips:
            self.cut.ellipse(x + across * half / 2, y + down * half / 2, half / 4)

    def cards(self, lefts: list[float], top: float, width: float, mark: str) -> None:
        """An overlapping row with a mark on the last."""
        bottom = top + width * 1.4
        for left in lefts:
            self.ink.rect(left - 5, top - 5, left + width, bottom + 5, 6, 0)
            self.ink.rect(left, top, left + width, bottom, 6)
        size = width * (0.95 if len(mark) == 1 else 0.8)
        self.cut.text(lefts[-1] + width / 2, (top + bottom) / 2, mark, size,
                      "sans" if mark.isalnum() else "symbols")


def _star(x: float, y: float, outer: float, inner: float, rays: int) -> Array:
    corners = np.arange(2 * rays)
    return as_points(x + 1j * y - 1j * np.where(corners % 2, inner, outer)
                     * np.exp(1j * np.pi * corners / rays))


def _circle(radius: float, count: int) -> Array:
    return as_points(50 + 50j - 1j * radius * np.exp(2j * np.pi * np.arange(count) / count))


def _scratch(s: Stencil) -> None:
    s.ink.rect(2, 22, 98, 78, 4).ellipse(2, 50, 11, value=0).ellipse(98, 50, 11, value=0)
    s.cut.polygon(_star(50, 52, 25, 11, 5))


def _roulette(s: Stencil) -> None:
    s.ink.ring(50, 50, 48, 20).ellipse(50, 50, 9)
    s.ink.line([(32, 50), (68, 50)], 7).line([(50, 32), (50, 68)], 7)
    for inner, outer in zip(_circle(26, 10), _circle(42, 10)):
        s.cut.line([inner, outer], 8)


def _coin(s: Stencil) -> None:
    s.ink.ellipse(50, 50, 46)
    s.cut.ring(50, 50, 39, 4).text(50, 49, "5", 66, "fat")


def _cups(s: Stencil) -> None:
    s.ink.polygon([(30, 6), (70, 6), (82, 56), (18, 56)]).rect(10, 56, 90, 64).ellipse(50, 84, 13)


def _craps(s: Stencil) -> None:
    s.die(27, 30, 25, [(-1, -1), (1, 1)])
    s.ink.rect(42, 40, 100, 100, 8, 0)
    s.die(73, 71, 25, [(-1, 1), (0, 0), (1, -1)])


def _sicbo(s: Stencil) -> None:
    s.die(50, 26, 21, [(0, 0)])
    s.die(25, 74, 21, [(-1, -1), (1, 1)])
    s.die(75, 74, 21, [(-1, 1), (1, -1)])


def _keno(s: Stencil) -> None:
    s.ink.ellipse(50, 50, 47)
    s.cut.text(50, 50, "80", 62, "sans")


def _bingo(s: Stencil) -> None:
    for row, column in np.ndindex(3, 3):
        x, y = 18 + 32 * column, 18 + 32 * row
        s.ink.rect(x - 13, y - 13, x + 13, y + 13, 3)
        if row == column:
            s.cut.ellipse(x, y, 9)


def _slots(s: Stencil) -> None:
    s.ink.rect(4, 10, 74, 92, 8).line([(74, 68), (89, 68), (89, 24)], 7).ellipse(89, 18, 10)
    s.cut.text(39, 50, "7", 76, "fat")


def _videopoker(s: Stencil) -> None:
    s.ink.rect(4, 8, 96, 76, 12).rect(26, 82, 74, 94, 3)
    s.cut.text(50, 41, "♥", 64, "symbols")


def _skillcheck(s: Stencil) -> None:
    bend = as_points(48 + 66j + 23 * np.exp(1j * np.linspace(-1.4, 3.5, 20)))
    s.ink.ring(52, 16, 15, 8).line([(52, 28), *bend], 13)


def _eightball(s: Stencil) -> None:
    s.ink.ellipse(50, 50, 47).ellipse(50, 50, 31, value=0).text(50, 50, "8", 62, "sans")


def _pyramid(s: Stencil) -> None:
    for row in range(3):
        for ball in range(row + 1):
            s.ink.ellipse(50 + 33 * ball - 16.5 * row, 22 + 29 * row, 14.5)


def _dominoes(s: Stencil) -> None:
    s.ink.rect(2, 24, 98, 76, 7)
    s.cut.line([(50, 28), (50, 72)], 5).ellipse(26, 50, 8).ellipse(66, 38, 7).ellipse(84, 62, 7)


def _durak(s: Stencil) -> None:
    s.ink.blob([(18, 74), (22, 46), (10, 32), (40, 44), (50, 14), (60, 44), (90, 32), (78, 46),
                (82, 74)]).rect(16, 79, 84, 92, 3)
    s.ink.ellipse(9, 30, 9).ellipse(50, 11, 9).ellipse(91, 30, 9)


def _war(s: Stencil) -> None:
    for side in -1, 1:
        s.ink.line([(50 + side * 42, 8), (50 - side * 40, 90)], 11)
        s.ink.line([(50 - side * 10, 86), (50 - side * 36, 60)], 9)


def _reddog(s: Stencil) -> None:
    s.ink.blob([(50, 46), (68, 58), (78, 82), (50, 86), (22, 82), (32, 58)])
    for x, y in (13, 46), (36, 22), (64, 22), (87, 46):
        s.ink.ellipse(x, y, 11, 15)


def _andarbahar(s: Stencil) -> None:
    s.cards([29], 20, 42, "♣")
    for side in -1, 1:
        s.ink.polygon([(50 + side * 50, 50), (50 + side * 28, 28), (50 + side * 28, 72)])


def _tournament(s: Stencil) -> None:
    s.ink.ring(22, 32, 20, 8).ring(78, 32, 20, 8).ellipse(50, 34, 27, 32).rect(0, 0, 100, 9, 0, 0)
    s.ink.rect(22, 9, 78, 34).rect(43, 60, 57, 84).rect(26, 82, 74, 95, 3)


def _bowling(s: Stencil) -> None:
    half = [(0, 2), (11, 12), (7, 34), (19, 64), (12, 96)]
    s.ink.blob([(26 + x, y) for x, y in half] + [(26 - x, y) for x, y in half[:0:-1]])
    s.ink.ellipse(74, 72, 25)
    s.cut.rect(10, 27, 42, 33).ellipse(68, 62, 5).ellipse(83, 65, 5).ellipse(74, 77, 5)


def _revolver(s: Stencil) -> None:
    s.ink.ellipse(50, 50, 48)
    for x, y in _circle(29, 6):
        s.cut.ellipse(x, y, 11.5)


def _buckshot(s: Stencil) -> None:
    for x in 27, 73:
        s.ink.rect(x - 15, 6, x + 15, 88, 5).rect(x - 20, 86, x + 20, 95)
        s.cut.rect(x - 16, 62, x + 16, 68)


def _clover(s: Stencil) -> None:
    for across, down in (-1, -1), (1, -1), (-1, 1), (1, 1):
        s.ink.ellipse(50 + 21 * across, 44 + 21 * down, 19.5)
    s.ink.ellipse(50, 44, 12).line([(50, 44), (50, 98)], 6)


def _shop(s: Stencil) -> None:
    s.ink.ring(50, 34, 26, 8).polygon([(14, 36), (86, 36), (94, 94), (6, 94)])


def _bar(s: Stencil) -> None:
    s.ink.polygon([(6, 8), (94, 8), (50, 58)]).rect(45, 50, 55, 88).rect(26, 85, 74, 95, 4)
    s.cut.ellipse(57, 24, 8)


def _cabaret(s: Stencil) -> None:
    s.ink.ellipse(24, 80, 18, 14).ellipse(72, 72, 18, 14).rect(33, 18, 42, 80).rect(81, 10, 90, 72)
    s.ink.polygon([(33, 14), (90, 4), (90, 24), (33, 34)])


def _fortune(s: Stencil) -> None:
    s.ink.ellipse(50, 39, 37).polygon([(30, 81), (70, 81), (82, 97), (18, 97)])
    s.cut.polygon(_star(50, 39, 28, 9, 4))


def _rooftop(s: Stencil) -> None:
    s.ink.ellipse(50, 52, 47, 46).rect(0, 52, 100, 100, 0, 0)
    s.ink.line([(50, 50), (50, 86), (44, 93), (35, 93), (30, 85)], 9)


def _unknown(s: Stencil) -> None:
    s.ink.polygon(_star(50, 54, 50, 21, 5))


# src/scenes/map/map_card.c lists them in the same order.
PICTOGRAMS: list[Callable[[Stencil], None]] = [
    _scratch, _roulette, _coin, _cups, _craps, _sicbo, _keno, _bingo, _slots, _videopoker,
    _skillcheck, _durak, _eightball, _pyramid,
    lambda s: s.cards([4, 40], 11, 56, "♠"),  # Hold'em.
    lambda s: s.cards([2, 16, 30, 44], 12, 54, "♦"),  # Omaha.
    lambda s: s.cards([4, 22, 40], 11, 56, "7"),  # Stud.
    lambda s: s.cards([4, 22, 40], 11, 56, "5"),  # Draw.
    _tournament, _dominoes,
    lambda s: s.cards([17], 4, 66, "21"),  # Blackjack.
    lambda s: s.cards([17], 4, 66, "9"),  # Baccarat.
    _war, _reddog, _andarbahar, _bowling, _revolver, _buckshot, _clover, _shop, _bar, _cabaret,
    _fortune, _rooftop, _unknown]


def masks() -> list[Array]:
    """Every pictogram, SIDE texels square."""
    stencils = [Stencil() for _ in PICTOGRAMS]
    for draw, stencil in zip(PICTOGRAMS, stencils):
        draw(stencil)
    return [stencil.ink.mask * (1 - stencil.cut.mask) for stencil in stencils]
