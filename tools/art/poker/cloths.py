"""The printed cloth of each poker table, laid out in millimetres from its far left corner."""
from collections.abc import Callable
from functools import cache

import numpy as np

from art.house.description import Array, Material, Vector
from art.house.textures.common import OLIVE, Translate, bilingual, with_burns_and_rings
from art.paint.compose import mix
from art.paint.fields import grid, step
from art.paint.noise import fbm, noise, stream
from art.paint.palette import BLUE, GREEN, RED, ramp
from art.paint.pen import Pen
from art.poker.plan import BOARD, BOARD_PITCH, OUTLINE, SEATINGS, on_cloth

WIDTH, DEPTH = 2000 * OUTLINE.half_width, 2000 * OUTLINE.half_depth
CENTRE = WIDTH / 2
HALL_TEXELS, SET_TEXELS = 300, 840
LIGHT_DENSITY = 48


def _millimetres(point: Vector) -> tuple[float, float]:
    return CENTRE + 1000 * point[0], DEPTH / 2 - 1000 * point[2]


def _line_round(pen: Pen, inset: float, width: float) -> None:
    pen.line([_millimetres(point) for point in OUTLINE.ring(-inset, 0)], width)


def _star(pen: Pen, x: float, y: float, radius: float, points: int = 5, waist: float = 0.4) -> None:
    turns = np.arange(2 * points) * np.pi / points
    reach = np.where(np.arange(2 * points) % 2, waist * radius, radius)
    pen.polygon(list(zip(x + reach * np.sin(turns), y - reach * np.cos(turns))))


def wreath(pen: Pen, x: float, y: float, size: float) -> None:
    """Two laurel branches, 380 apart at a size of 1."""
    for side in -1, 1:
        for turn in np.linspace(0.15, 2.5, 11):
            heading = np.arctan2(-np.sin(turn), side * np.cos(turn))
            for splay in -0.6, 0.5:
                pen.leaf(x + side * size * 190 * np.sin(turn), y + size * 170 * np.cos(turn),
                         heading + splay, size * 64, size * 11)


def _board_boxes(pen: Pen) -> float:
    """Returns the row of their middles."""
    _, y = _millimetres(on_cloth(BOARD))
    for index in range(-2, 3):
        x = CENTRE + index * 1000 * BOARD_PITCH
        pen.frame(x - 72, y - 100, x + 72, y + 100, 12, 4)
    return y


def _holdem(pen: Pen, say: Translate) -> None:
    """A ranch brand: stars in a lariat."""
    _line_round(pen, 0.13, 5)
    y = _board_boxes(pen)
    for index, suit in enumerate("♠♥★♦♣"):
        pen.text(CENTRE + (index - 2) * 1000 * BOARD_PITCH, y, suit, 80, "symbols")
    pen.arc_text(CENTRE, y + 1130, 1350, say("ТЕХАССКИЙ ХОЛДЕМ", "TEXAS HOLD’EM"), 76, gap=8)
    for side in -1, 1:
        x = CENTRE + side * 540
        _star(pen.ring(x, y + 60, 66, 5).ring(x, y + 60, 54, 2), x, y + 62, 46)


def _omaha(pen: Pen, say: Translate) -> None:
    """A river steamer's saloon: paddle wheels and waves."""
    _line_round(pen, 0.16, 4)
    y = _board_boxes(pen)
    pen.text(CENTRE, y - 226, say("ОМАХА", "OMAHA"), 112, "italic", gap=26)
    motto = say("ДВЕ СВОИ · ТРИ ОБЩИЕ", "TWO OF YOURS · THREE OF OURS")
    pen.text(CENTRE, y + 136, motto, 30, gap=6)
    along = np.linspace(0, 100, 24)
    for index in range(-2, 3):
        for row in -26, 0, 26:
            pen.line(list(zip(CENTRE + index * 1000 * BOARD_PITCH - 50 + along,
                              y + row + 6 * np.sin(along / 8))), 4)
    for side in -1, 1:
        x = CENTRE + side * 540
        _star(pen.ring(x, y + 60, 58, 9), x, y + 60, 84, 8, 0.16)


def _stud(pen: Pen, say: Translate) -> None:
    """A picture palace: a sunburst under seven stars."""
    _line_round(pen, 0.11, 8)
    _line_round(pen, 0.13, 3)
    y = DEPTH / 2 - 10
    for index, turn in enumerate(np.linspace(-1.35, 1.35, 19)):
        reach = 270 if index % 3 == 0 else 220
        pen.polygon([(CENTRE + far * np.sin(turn + aside), y - far * np.cos(turn + aside))
                     for far, aside in ((120, 0), (reach, -0.022), (reach, 0.022))])
        if index % 3 == 0:
            _star(pen, CENTRE + 310 * np.sin(turn), y - 310 * np.cos(turn), 30)
    pen.ring(CENTRE, y - 10, 96, 6).text(CENTRE, y - 14, "7", 150, "fat")
    pen.arc_text(CENTRE, y - 1110, -1236, say("СЕМИКАРТОЧНЫЙ СТАД", "SEVEN-CARD STUD"), 62, "tall",
                 gap=16)


def _draw(pen: Pen, say: Translate) -> None:
    """An officers' club: a wreath round the pot."""
    _line_round(pen, 0.09, 3)
    x, y = _millimetres(on_cloth(SEATINGS["draw"].pot))
    wreath(pen, x, y, 1)
    for side in -1, 1:
        pen.scroll(x + side * 270, y - 50, np.pi / 2 - side * 1.75, 330, side, 5)
    pen.text(x, y, "♠", 190, "symbols")
    pen.arc_text(x, y - 920, -1150, say("ПОКЕР С ОБМЕНОМ", "FIVE-CARD DRAW"), 66, "italic", gap=8)


def _tournament(pen: Pen, say: Translate) -> None:
    """The cloth for great occasions: laurels round the two paid places."""
    _line_round(pen, 0.11, 3)
    _line_round(pen, 0.13, 7)
    y = _board_boxes(pen)
    for index in range(-2, 3):
        _star(pen, CENTRE + index * 1000 * BOARD_PITCH, y, 40)
    pen.arc_text(CENTRE, y + 1130, 1350, say("КУБОК КАЗИКА", "THE KAZIK CUP"), 84, gap=18)
    for side, place in (-1, "I"), (1, "II"):
        wreath(pen, CENTRE + side * 560, y + 60, 0.42)
        pen.text(CENTRE + side * 560, y + 58, place, 76)


Print = Callable[[Pen, Translate], None]
# A ramp, the tone on it, the ink, what is printed, and how many burns the years have left.
CLOTHS: dict[str, tuple[str, float, str, Print, int]] = {
    "holdem": (GREEN, 0.45, "c8b468", _holdem, 4),
    "omaha": (BLUE, 0.3, "b8c4c8", _omaha, 3),
    "stud": (RED, 0.27, "c89c50", _stud, 4),
    "draw": (OLIVE, 0.47, "c8bc88", _draw, 11),
    "tournament": ("0c0812 2a1a3c 52346c 9878b8", 0.44, "e0b858", _tournament, 1),
}


def _paint(game: str, width: int, say: Translate) -> Array:
    stops, tone, ink, print_on, burns = CLOTHS[game]
    random = stream(f"cloth_{game}")
    height = round(width * DEPTH / WIDTH)
    pen = Pen(width, height, width / WIDTH)
    print_on(pen, say)
    x, y = grid(width, height)
    rim = step(np.hypot(x / width - 0.5, y / height - 0.5), 0.25, 0.6)
    rubbed = fbm(random, width, height, width / 12)
    nap = 0.009 * noise(random, width, height, 1.6)
    picture = ramp(tone + nap + 0.014 * rubbed - 0.1 * rim, stops, 56, 0)
    wear = np.clip(0.62 - 0.07 * rubbed, 0, 1)
    picture = mix(picture, ink, np.round(6 * pen.mask * wear) / 6)
    return with_burns_and_rings(picture, random, burns, width / 52)


@cache
def cloth(game: str, width: int) -> Material:
    """A table's cloth, so many texels wide."""
    return bilingual(f"cloth_{game}", lambda say: _paint(game, width, say),
                     light_density=LIGHT_DENSITY)
