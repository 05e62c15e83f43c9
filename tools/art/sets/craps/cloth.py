"""The craps layout, screen-printed on teal cloth."""
from functools import cache

import numpy as np

from art.house.description import Array
from art.house.furniture.dice import Cell, Plate
from art.house.textures.common import TEAL, Translate, edge_distance
from art.paint.compose import mix
from art.paint.fields import grid, step
from art.paint.noise import fbm, noise, stream
from art.paint.palette import ramp
from art.paint.pen import Pen
from art.sets.craps import layout
from art.sets.craps.layout import CELLS, CLOTH

TEXELS_PER_MM = 0.52
LINE = 4.5
CAPTION_MARGIN, CAPTION_HEIGHT = 22, 46
PLACE_PRICES = {4: "9:5", 5: "7:5", 6: "7:6", 8: "7:6", 9: "7:5", 10: "9:5"}
PICTURED_PRICES = ("7:1", "7:1", "9:1", "9:1", "30:1", "30:1", "15:1", "15:1")
CREST = (935, 20)


class Inks:
    """The plates of the print, in the order that they go on."""

    def __init__(self) -> None:
        self.shade, self.claret, self.faint, self.white, self.gold, self.black = (
            Plate(CLOTH, TEXELS_PER_MM) for _ in range(6))

    def die(self, x: float, z: float, half: float, face: int) -> None:
        """A white die with black pips."""
        self.white.square(x, z, half)
        self.black.pips(x, z, half, face)

    def barred(self, x: float, z: float, half: float) -> None:
        """The double six, on which bets against the dice stand off."""
        for side in -1, 1:
            self.die(x + side * (half + 3), z, half, 6)

    def print_on(self, picture: Array, strength: Array) -> Array:
        """The cloth with every ink on it."""
        for plate, colour, cover in ((self.shade, "041c24", 0.7), (self.claret, "58101c", 1.1),
                                     (self.faint, "98d0c0", 0.8), (self.white, "ece6d0", 1),
                                     (self.gold, "e8b840", 1), (self.black, "10181c", 1)):
            mask = np.round(plate.pen.mask * 6) / 6
            picture = mix(picture, colour, mask * np.minimum(cover * strength, 1))
        return picture


def _caption(plate: Plate, cell: Cell, word: str) -> None:
    """Capitals drawn out to fill a small cell, which is seen foreshortened."""
    letters = Pen(400, 100).text(200, 50, word, 80, "narrow", gap=4).mask
    rows, columns = np.nonzero(letters)
    width = (cell.right - cell.left - CAPTION_MARGIN) * min(len(word) / 4, 1)
    plate.pen.stamp(letters[rows.min():rows.max() + 1, columns.min():columns.max() + 1],
                    *plate.at(cell.x, cell.z), width, CAPTION_HEIGHT)


def _lines(inks: Inks, say: Translate) -> None:
    middle = -660
    inks.white.text(middle, CELLS["pass"].z, say("ПАСС-ЛАЙН", "PASS LINE"), 84, gap=16)
    against = CELLS["dontpass"]
    inks.shade.fill(against)
    inks.white.text(middle - 110, against.z, say("ДОНТ ПАСС", "DON’T PASS"), 54, gap=8)
    inks.white.text(-488, against.z, say("ничья", "bar"), 46, "sans")
    inks.barred(-365, against.z, 24)
    inks.shade.fill(CELLS["dontpassodds"])
    for name in "passodds", "dontpassodds":
        inks.gold.text(CELLS[name].x - 30, CELLS[name].z, say("ОДДС", "ODDS"), 46, gap=4)
    come = CELLS["come"]
    inks.claret.fill(come)
    inks.gold.text(-410, come.z, say("КАМ", "COME"), 104, gap=22)
    for x in -830, 80:
        inks.gold.text(x, come.z, "♦", 70, "symbols")
    box = CELLS["dontcome"]
    inks.shade.fill(box)
    inks.white.text(box.x, 345, say("ДОНТ", "DON’T"), 50)
    inks.white.text(box.x, 290, say("КАМ", "COME"), 50)
    inks.barred(box.x, 222, 24)


def _field(inks: Inks, say: Translate) -> None:
    cell = CELLS["field"]
    inks.gold.text(cell.x, cell.far - 42, "3 · 4 · 9 · 10 · 11", 72, gap=3)
    inks.gold.text(cell.x, cell.near + 36, say("ПОЛЕ", "FIELD"), 56, gap=16)
    for side, total, price in (-1, "2", "2:1"), (1, "12", "3:1"):
        x = cell.x + side * 440
        inks.gold.pen.ring(*inks.gold.at(x, cell.z), 56, LINE)
        inks.gold.text(x, cell.z + 2, total, 74)
        inks.white.text(x + side * 135, cell.z + 32, say("платит", "pays"), 42, "sans")
        inks.white.text(x + side * 135, cell.z - 22, price, 58, "sans")


def _numbers(inks: Inks, say: Translate) -> None:
    for point in layout.POINTS:
        cell = CELLS[f"place{point}"]
        # Spelled out, so that a six is not read as a nine from across the table.
        word = {6: say("6", "SIX"), 9: say("9", "NINE")}.get(point, str(point))
        inks.gold.text(cell.x, cell.far - 76, word, {3: 96, 4: 70}.get(len(word), 140))
        inks.white.text(cell.left + 56, cell.near + 44, PLACE_PRICES[point], 62, "sans")
        for kind, caption in ("come", say("КАМ", "COME")), ("dontcome", say("ДОНТ", "DON’T")):
            base, odds = CELLS[f"{kind}point{point}"], CELLS[f"{kind}odds{point}"]
            both = Cell(base.left, odds.right, base.near, base.far)
            inks.white.frame(both, LINE)
            (inks.shade if kind == "dontcome" else inks.claret).fill(both)
            _caption(inks.white, base, caption)
            _caption(inks.faint, odds, say("ОДДС", "ODDS"))
    inks.faint.pen.ring(*inks.faint.at(*layout.PUCK_OFF), 62, 3)


def _propositions(inks: Inks, say: Translate) -> None:
    for cell, title in ((layout.HARD_HEADING, say("ХАРДВЕИ", "HARDWAYS")),
                        (layout.ONE_ROLL_HEADING, say("НА ОДИН БРОСОК", "ONE ROLL"))):
        inks.gold.fill(cell)
        inks.black.text(cell.x, cell.z, title, 42, "sans", 2)
    for (name, faces), price in zip(layout.PICTURED.items(), PICTURED_PRICES):
        cell = CELLS[name]
        for index, face in enumerate(faces):
            inks.die(cell.left + 44 + index * 60, cell.far - 33, 23, face)
        inks.gold.text(cell.left + 74, cell.near + 30, price, 52, "sans")
        inks.shade.fill(cell)
    for name, title, price in (("any7", say("СЕМЬ", "SEVEN"), "4:1"),
                               ("anycraps", say("КРЭПС", "CRAPS"), "7:1")):
        cell = CELLS[name]
        inks.claret.fill(cell)
        inks.white.text(cell.left + 118, cell.z, title, 60)
        inks.gold.text(cell.left + 275, cell.z, price, 50, "sans")
    home = Cell(layout.PROPS_LEFT, layout.PROPS_RIGHT, -490, -325)
    inks.faint.frame(home, 3, radius=80)


def _crest(inks: Inks, say: Translate) -> None:
    """The house's mark, at the end where the dice land."""
    pen = inks.gold.pen
    x, y = inks.gold.at(*CREST)
    inks.claret.pen.ellipse(x, y, 128)
    inks.shade.pen.ellipse(x, y, 235)
    pen.ring(x, y, 235, 6).ring(x, y, 220, 2.5).ring(x, y, 128, 2.5)
    pen.arc_text(x, y, 174, say("КАЗИК", "KAZIK"), 76, gap=18)
    pen.arc_text(x, y, -174, say("КРЭПС", "CRAPS"), 60, gap=18)
    for side in -1, 1:
        pen.text(x + side * 174, y, "★", 50, "symbols")
    pen.text(x, y - 8, "♛", 200, "symbols")


def _bare_cloth(width: int, height: int) -> tuple[Array, Array]:
    """The cloth, and how much ink is left on it. Dice have scuffed the end that they land in."""
    random = stream("craps cloth")
    x, y = grid(width, height)
    rubbed = fbm(random, width, height, 90)
    landing = step(np.hypot(x / width - 0.87, (y / height - 0.45) * 0.6), 0.2, 0)
    by_the_wall = step(edge_distance(width, height), 80, 0)
    tone = (0.4 + 0.007 * noise(random, width, height, 1.2) + 0.011 * rubbed + 0.03 * landing
            - 0.1 * by_the_wall)
    strength = np.round(np.clip(0.92 - 0.05 * rubbed - 0.3 * landing, 0, 1) * 10) / 10
    return ramp(tone, TEAL, 48), strength


@cache
def cloth_picture(is_english: bool) -> Array:
    """The whole bed of the table."""
    def say(russian: str, english: str) -> str:
        return english if is_english else russian

    inks = Inks()
    for name, cell in CELLS.items():
        if "come" not in name or not name[-1].isdigit():
            inks.white.frame(cell, LINE)
    inks.gold.frame(CLOTH, 3, 42, 180)
    for part in _lines, _field, _numbers, _propositions, _crest:
        part(inks, say)
    return inks.print_on(*_bare_cloth(inks.white.pen.width, inks.white.pen.height))
