"""The roulette cloth: where its cells lie, in metres on the table, and its picture."""
from functools import cache

import numpy as np

from art.house.builder import Span
from art.house.description import Array
from art.house.textures.common import with_burns_and_rings
from art.paint.compose import mix
from art.paint.fields import grid, step
from art.paint.noise import fbm, noise, stream
from art.paint.palette import GREEN, ramp
from art.paint.pen import Pen

Box = tuple[Span, Span]  # Across, and away from the player.

WHEEL_ORDER = (0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16,
               33, 1, 20, 14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26)
RED_NUMBERS = set(WHEEL_ORDER[1::2])
CLOTH_LEFT = -0.25
TEXELS_PER_METRE = 640
CLOTH: Box = ((CLOTH_LEFT, 1.24), (-0.66, 0.66))
LEFT, NEAR = -0.1, -0.195  # The corner of the cell of 1.
WIDTH, DEPTH, OUTSIDE_DEPTH = 0.09, 0.118, 0.092
NAME_AT = (LEFT + 6 * WIDTH, NEAR + 3 * DEPTH + 0.07)
EVEN_CHANCES = ("low", "even", "red", "black", "odd", "high")
LINE = 0.0032
WHITE, GOLD = "e4dec4", "ccb060"


def cell(number: int) -> Box:
    """Zero's runs along all three columns."""
    if number == 0:
        return (LEFT - WIDTH, LEFT), (NEAR, NEAR + 3 * DEPTH)
    left, near = LEFT + (number - 1) // 3 * WIDTH, NEAR + (number - 1) % 3 * DEPTH
    return (left, left + WIDTH), (near, near + DEPTH)


def outside_cells() -> dict[str, Box]:
    """By the name of the bet."""
    cells = {}
    for third in range(3):
        left = LEFT + third * 4 * WIDTH
        cells[f"dozen{third + 1}"] = (left, left + 4 * WIDTH), (NEAR - OUTSIDE_DEPTH, NEAR)
        cells[f"column{third + 1}"] = cell(37 + third)
    for index, name in enumerate(EVEN_CHANCES):
        left = LEFT + index * 2 * WIDTH
        cells[name] = (left, left + 2 * WIDTH), (NEAR - 2 * OUTSIDE_DEPTH, NEAR - OUTSIDE_DEPTH)
    return cells


def middle_of(box: Box) -> tuple[float, float]:
    """A cell's centre."""
    return sum(box[0]) / 2, sum(box[1]) / 2


def _pen() -> Pen:
    width, height = (round((high - low) * TEXELS_PER_METRE) for low, high in CLOTH)
    return Pen(width, height, TEXELS_PER_METRE, 3)


def on_paper(x: float, z: float) -> tuple[float, float]:
    """Metres from the picture's top left."""
    return x - CLOTH[0][0], CLOTH[1][1] - z


def _outline(pen: Pen, box: Box) -> None:
    (left, right), (near, far) = box
    pen.frame(*on_paper(left - LINE / 2, far + LINE / 2),
              *on_paper(right + LINE / 2, near - LINE / 2), width=LINE)


def _print_numbers(white: Pen, red: Pen, black: Pen) -> None:
    for number in range(1, 37):
        x, y = on_paper(*middle_of(cell(number)))
        (red if number in RED_NUMBERS else black).ellipse(x, y, 0.037, 0.049)
        white.text(x, y, str(number), 0.058, "narrow")
        _outline(white, cell(number))
    (left, right), (near, far) = cell(0)
    middle = (near + far) / 2
    prow = [(right, far), (left + 0.025, far), (left - 0.012, middle), (left + 0.025, near),
            (right, near)]
    white.line([on_paper(*corner) for corner in prow], LINE)
    white.text(*on_paper(left + 0.046, middle), "0", 0.085, "serif")


def _print_outside(even: str, odd: str, white: Pen, red: Pen, black: Pen) -> None:
    words = {"low": "1–18", "high": "19–36", "even": even, "odd": odd,
             "dozen1": "1–12", "dozen2": "13–24", "dozen3": "25–36"}
    for name, box in outside_cells().items():
        _outline(white, box)
        x, y = on_paper(*middle_of(box))
        if name in ("red", "black"):
            corners = [(x - 0.068, y), (x, y - 0.035), (x + 0.068, y), (x, y + 0.035)]
            (red if name == "red" else black).polygon(corners)
            white.line(corners + corners[:2], LINE * 0.6)
        else:
            size = 0.052 if name.startswith("dozen") else 0.044
            white.text(x, y, words.get(name, "2:1"), size, "serif")


def _print_ornament(name: str, gold: Pen) -> None:
    x, y = on_paper(*NAME_AT)
    gold.text(x, y, name, 0.062, gap=0.016)
    for side, heading in (-1, np.pi), (1, 0):
        gold.scroll(x + side * 0.145, y + 0.012, heading + side * 0.25, 0.17, -side, 0.003, 4)
        gold.line([(x + side * 0.29, y + 0.008), (x + side * 0.54, y + 0.008)], 0.002)
    for third in range(3):
        x, y = on_paper(*middle_of(outside_cells()[f"dozen{third + 1}"]))
        for side in -1, 1:
            gold.text(x + side * 0.125, y, "♦", 0.03, "symbols")


@cache
def printed(even: str, odd: str, name: str) -> Array:
    """The cloth, with the words that need a language: those of two cells, and the house's name."""
    white, red, black, gold = (_pen() for _ in range(4))
    _print_numbers(white, red, black)
    _print_outside(even, odd, white, red, black)
    _print_ornament(name, gold)
    width, height = white.width, white.height
    random = stream("roulette_cloth")
    x, y = grid(width, height)
    rubbed = fbm(random, width, height, 70)
    rim = step(np.hypot(x / width - 0.45, y / height - 0.56), 0.25, 0.62)
    picture = ramp(0.44 + 0.007 * noise(random, width, height, 1.6) + 0.012 * rubbed - 0.14 * rim,
                   GREEN, 48, 0)
    wear = np.round(np.clip(0.9 - 0.05 * rubbed, 0, 1) * 8) / 8
    for pen, ink in (red, "a4141c"), (black, "121016"), (gold, GOLD), (white, WHITE):
        picture = mix(picture, ink, np.round(pen.mask * 5) / 5 * wear)
    return np.asarray(np.round(with_burns_and_rings(picture, random, 4, 21) * 85) / 85)
