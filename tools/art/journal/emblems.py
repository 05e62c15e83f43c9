"""The signs on the badges, drawn in a square of 100 units."""
from collections.abc import Callable

import numpy as np

from art.paint.pen import Pen, spline


def star(x: float, y: float, outer: float, inner: float,
         points: int = 5) -> list[tuple[float, float]]:
    """A star's corners, with a point upwards."""
    angles = np.arange(2 * points) * np.pi / points
    radii = np.resize([outer, inner], 2 * points)
    return list(zip(x + radii * np.sin(angles), y - radii * np.cos(angles)))


def _chips(pen: Pen) -> None:
    for y in (72, 56, 40):
        pen.ellipse(50, y + 3, 38, 17, 0).ellipse(50, y, 36, 14)
    pen.ellipse(50, 39, 20, 7, 0).ellipse(50, 39, 14, 4)


def _jacket(pen: Pen) -> None:
    pen.polygon([(34, 12), (10, 24), (4, 80), (20, 82), (25, 46), (25, 90), (75, 90), (75, 46),
                 (80, 82), (96, 80), (90, 24), (66, 12)])
    pen.polygon([(36, 10), (64, 10), (50, 60)], 0).polygon([(50, 18), (55, 38), (50, 48), (45, 38)])
    pen.ellipse(50, 72, 4, value=0)


def _car(pen: Pen) -> None:
    pen.rect(0, 46, 100, 70, 7).polygon([(20, 48), (31, 26), (68, 26), (82, 48)])
    pen.polygon([(29, 46), (35, 32), (47, 32), (47, 46)], 0)
    pen.polygon([(53, 46), (53, 32), (65, 32), (73, 46)], 0)
    for x in (24, 77):
        pen.ellipse(x, 70, 15, value=0).ellipse(x, 70, 10)


def _ticket(pen: Pen) -> None:
    pen.rect(4, 24, 96, 76, 3).ellipse(4, 50, 9, value=0).ellipse(96, 50, 9, value=0)
    pen.polygon(star(50, 52, 22, 9), 0)


def _target(pen: Pen) -> None:
    pen.ring(50, 50, 46, 9).ring(50, 50, 29, 9).ellipse(50, 50, 11)


def _cups(pen: Pen) -> None:
    pen.polygon([(24, 10), (56, 10), (66, 68), (14, 68)]).rect(8, 73, 72, 83, 4).ellipse(86, 76, 11)


def _die(pen: Pen, x: float, y: float, half: float, pips: tuple[tuple[int, int], ...]) -> None:
    pen.rect(x - half - 4, y - half - 4, x + half + 4, y + half + 4, 9, 0)
    pen.rect(x - half, y - half, x + half, y + half, 7)
    for across, down in pips:
        pen.ellipse(x + across * half * 0.52, y + down * half * 0.52, half * 0.24, value=0)


def _dice(pen: Pen) -> None:
    _die(pen, 30, 32, 26, ((-1, -1), (0, 0), (1, 1)))
    _die(pen, 69, 68, 26, ((-1, -1), (1, -1), (-1, 1), (1, 1)))


def _three_dice(pen: Pen) -> None:
    for x, y in ((50, 26), (25, 72), (75, 72)):
        _die(pen, x, y, 20, ((-1, -1), (1, 1)))


def _needle(pen: Pen) -> None:
    pen.line([(12, 92), (66, 34)], 9).ring(73, 25, 18, 8)
    pen.line(spline([(73, 25), (40, 16), (14, 28), (20, 50)]), 5)


def _screen(pen: Pen) -> None:
    pen.frame(6, 12, 94, 76, 10, 8).rect(28, 82, 72, 92, 2)
    for x in (22, 42, 62):
        pen.rect(x, 30, x + 15, 58, 2)


def _mask(pen: Pen) -> None:
    pen.blob([(50, 10), (84, 12), (84, 56), (50, 94), (16, 56), (16, 12)])
    pen.rect(24, 34, 44, 44, 3, 0).rect(56, 34, 76, 44, 3, 0).rect(36, 66, 64, 73, 0, 0)


def _cap(pen: Pen) -> None:
    pen.blob([(18, 78), (26, 50), (8, 30), (36, 40), (50, 14), (64, 40), (92, 30), (74, 50),
              (82, 78)]).rect(0, 72, 100, 100, 0, 0).rect(16, 77, 84, 90, 3)
    for x, y in ((9, 34), (50, 11), (91, 34)):
        pen.ellipse(x, y, 9)


def _epaulette(pen: Pen) -> None:
    pen.polygon([(28, 20), (50, 2), (72, 20), (72, 96), (28, 96)]).ellipse(50, 20, 6, value=0)
    pen.polygon(star(50, 47, 17, 7), 0).polygon(star(50, 78, 17, 7), 0)


def _domino(pen: Pen) -> None:
    pen.rect(26, 2, 74, 98, 6).rect(26, 47, 74, 53, 0, 0)
    for x, y in ((50, 25), (39, 65), (61, 65), (39, 86), (61, 86)):
        pen.ellipse(x, y, 6.5, value=0)


def _pyramid(pen: Pen) -> None:
    for row in range(3):
        for place in range(row + 1):
            pen.ellipse(50 + 33 * (place - row / 2), 19 + 29 * row, 14)


def _pin(pen: Pen) -> None:
    pen.blob([(34, 2), (45, 13), (41, 34), (53, 64), (45, 96), (23, 96), (15, 64), (27, 34),
              (23, 13)]).rect(20, 28, 48, 34, 0, 0).ellipse(70, 73, 28, value=0).ellipse(70, 73, 23)
    pen.ellipse(66, 64, 4.5, value=0).ellipse(79, 68, 4.5, value=0)


def _hook(pen: Pen) -> None:
    pen.ring(52, 16, 14, 7).line(spline([(52, 28), (54, 44), (74, 62), (68, 86), (42, 90),
                                         (24, 72), (28, 54)]), 12)


def _cylinder(pen: Pen) -> None:
    pen.ellipse(50, 50, 47).ellipse(50, 50, 6, value=0)
    for x, y in star(50, 50, 29, 29, 3):
        pen.ellipse(x, y, 11, value=0)
    pen.ellipse(50, 21, 6)


def _shells(pen: Pen) -> None:
    for x in (16, 56):
        pen.rect(x, 8, x + 28, 62, 5).rect(x, 68, x + 28, 86).rect(x - 4, 84, x + 32, 92, 2)


def _faces(pen: Pen) -> None:
    for x, y in ((68, 26), (36, 38)):
        pen.ellipse(x, y, 22, value=0).rect(x - 34, y + 17, x + 34, y + 58, 20, 0)
        pen.ellipse(x, y, 17).rect(x - 29, y + 22, x + 29, y + 54, 14)


def _speech(pen: Pen) -> None:
    pen.ellipse(50, 42, 46, 33).polygon([(24, 62), (14, 94), (52, 70)])
    for x in (28, 50, 72):
        pen.ellipse(x, 42, 7, value=0)


def _cocktail(pen: Pen) -> None:
    pen.polygon([(8, 12), (92, 12), (50, 58)]).rect(46, 50, 54, 88).rect(26, 84, 74, 93, 4)
    pen.ellipse(56, 27, 7, value=0)


def _tumbler(pen: Pen) -> None:
    pen.polygon([(20, 8), (80, 8), (72, 94), (28, 94)]).rect(10, 22, 90, 27, 0, 0)
    for x in (37, 50, 63):
        pen.line([(x, 34), (50 + (x - 50) * 0.8, 86)], 4, 0)


def _card(pen: Pen) -> None:
    pen.rect(18, 4, 82, 96, 8).polygon([(50, 16), (73, 50), (50, 84), (27, 50)], 0)
    pen.polygon([(50, 32), (62, 50), (50, 68), (38, 50)])


def _crystal(pen: Pen) -> None:
    pen.polygon([(30, 70), (70, 70), (82, 96), (18, 96)]).ellipse(50, 40, 41, value=0)
    pen.ellipse(50, 40, 36).polygon(star(50, 40, 25, 7, 4), 0)


def _trophy(pen: Pen) -> None:
    pen.ring(22, 30, 17, 7).ring(78, 30, 17, 7).rect(44, 56, 56, 84).rect(26, 82, 74, 94, 2)
    pen.rect(25, -20, 75, 64, 24).rect(0, -20, 100, 7, 0, 0)


def _key(pen: Pen) -> None:
    pen.ring(30, 30, 26, 11).line([(44, 44), (90, 90)], 11)
    pen.line([(68, 68), (55, 81)], 9).line([(83, 83), (70, 96)], 9)


DRAWN: dict[str, Callable[[Pen], None]] = {
    "chips": _chips, "jacket": _jacket, "car": _car, "ticket": _ticket, "target": _target,
    "cups": _cups, "dice": _dice, "three_dice": _three_dice, "needle": _needle, "screen": _screen,
    "mask": _mask, "cap": _cap, "epaulette": _epaulette, "domino": _domino, "pyramid": _pyramid,
    "pin": _pin, "hook": _hook, "cylinder": _cylinder, "shells": _shells, "faces": _faces,
    "speech": _speech, "cocktail": _cocktail, "tumbler": _tumbler, "card": _card,
    "crystal": _crystal, "trophy": _trophy, "key": _key,
}
